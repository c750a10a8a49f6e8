"""Read the values of a filled sheet's fields, as a row for each agent."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path

import pikepdf
from pikepdf import Array, Dictionary, Name

from spypress.base.decoding import tidy_text
from spypress.base.document import RECORD, TICKED
from spypress.base.problems import Place, Problems, Refusal, quoted
from spypress.base.reach import read_bytes, shown
from spypress.base.text import Text
from spypress.read.answers import tick_in
from spypress.read.tables import NotOurs, Row

MOST_MEGABYTES = 100
MOST_FIELDS = 100_000
MOST_DEPTH = 8
_ASK = 'ask for the file itself, kept with "Save" rather than "Print" or "Export"'
_APART = "it may be several sheets joined together: give each its own file"
# What programs that join PDFs add to a field's name when it is taken.
_RENAMED = re.compile(r"(?:[+#_]\d+)+$")
_RADIO = 1 << 15


@dataclass
class _Sheet:
    """One agent's pages. A box that is not ticked has an empty value."""

    prefix: str
    page: int
    values: dict[str, str] = field(default_factory=dict)
    boxes: set[str] = field(default_factory=set)
    # The full name of its field "name", which tells how its other fields were renamed.
    naming: str = ""


def read_filled_pdf(path: Path, problems: Problems, asked_at: Place | None = None) -> list[Row]:
    """Read a row for each agent in a PDF.

    A row has its filled fields, and an empty cell for each box that is not ticked.
    """
    data, place = read_bytes(path, MOST_MEGABYTES, asked_at), Place(shown(path))
    try:
        with pikepdf.open(BytesIO(data)) as pdf:
            sheets = _sheets(pdf, place, problems)
            # Flattening may leave the hidden fields behind.
            names = {name for sheet in sheets for name in sheet.values}
            if not names >= {"house_rules", "name"}:
                raise _why_not(pdf, bool(names - set(RECORD)), place)
            _warn_of_comments(pdf, place, problems)
    except pikepdf.PasswordError:
        hint = "ask for a copy saved without a password"
        raise NotOurs("unreadable-pdf", place, "this PDF is encrypted", hint) from None
    except (pikepdf.PdfError, ValueError, TypeError, AttributeError, LookupError, RuntimeError):
        message, hint = "this PDF is damaged, or is not a PDF", "ask for it to be sent again"
        raise NotOurs("unreadable-pdf", place, message, hint) from None
    rows = []
    for sheet in sheets:
        label = sheet.prefix or (f"page {sheet.page}" if len(sheets) > 1 else "")
        cells = {
            name: Text(
                tidy_text(value).strip(),
                Place(place.file, part=f'{label}, field "{name}"'.removeprefix(", ")),
            )
            for name, value in sheet.values.items()
            if value.strip() or name in sheet.boxes
        }
        rows.append(Row(Place(place.file, part=label or None), cells))
    return rows


def _sheets(pdf: pikepdf.Pdf, place: Place, problems: Problems) -> list[_Sheet]:
    """Group a PDF's fields by sheet.

    A page that has a field over again starts a new sheet, however the field was renamed.
    """
    pages = [
        [
            annotation
            for annotation in _dictionaries(page.obj.get("/Annots"))
            if annotation.get("/Subtype") == Name.Widget
        ]
        for page in pdf.pages
    ]
    if sum(map(len, pages)) > MOST_FIELDS:
        raise Refusal("over-limit", place, f"this PDF has over {MOST_FIELDS:,} fields", "split it")
    sheets: list[_Sheet] = []
    latest: dict[str, _Sheet] = {}
    owners: set[tuple[int, int]] = set()
    for number, widgets in enumerate(pages, 1):
        fields: dict[str, list[Dictionary]] = {}
        for widget in widgets:
            names = [str(node.T) for node in _lineage(widget) if "/T" in node]
            fields.setdefault(".".join(reversed(names)), []).append(widget)
        for prefix, name in map(_split, fields):
            if prefix not in latest or name in latest[prefix].values:
                latest[prefix] = _Sheet(prefix, number)
                sheets.append(latest[prefix])
        for full_name, alike in fields.items():
            prefix, name = _split(full_name)
            sheet, at = latest[prefix], Place(place.file, part=f'page {number}, field "{name}"')
            if name == "name":
                sheet.naming = full_name
                owner = next(node for node in _lineage(alike[0]) if "/T" in node)
                if owner.is_indirect and owner.objgen in owners:
                    message = "two sheets share this field, so one has lost its values"
                    raise Refusal("given-twice", at, message, _APART)
                owners.add(owner.objgen)
            is_box = _inherited(alike[0], "/FT") == Name.Btn
            values = [_button_value(alike, at, problems)] if is_box else map(_stored, alike)
            if len(filled := {sheet.values.get(name, ""), *values} - {""}) > 1:
                raise Refusal("given-twice", at, "this has two different values", _APART)
            sheet.values[name] = next(iter(filled), "")
            sheet.boxes |= {name} if is_box else set()
    _add_fields_without_widgets(pdf, sheets)
    return sheets


def _split(full_name: str) -> tuple[str, str]:
    prefix, _, name = full_name.rpartition(".")
    return prefix, _RENAMED.sub("", name[:200])


def _add_fields_without_widgets(pdf: pikepdf.Pdf, sheets: list[_Sheet]) -> None:
    """Add the hidden fields whose widgets an editor has dropped."""
    form = pdf.Root.get("/AcroForm")
    by_naming = {sheet.naming: sheet for sheet in sheets}
    for found in _dictionaries(form.get("/Fields") if isinstance(form, Dictionary) else None):
        if "/T" in found and "/V" in found:
            name = _split(str(found.T))[1]
            sheet = by_naming.get(str(found.T).replace(name, "name", 1))
            if sheet and (name in RECORD or len(sheets) == 1):
                sheet.values.setdefault(name, _as_text(found.V))


def _inherited(widget: Dictionary, key: str) -> pikepdf.Object | None:
    return next((node[key] for node in _lineage(widget) if key in node), None)


def _stored(widget: Dictionary) -> str:
    return _as_text(_inherited(widget, "/V"))


def _button_value(widgets: list[Dictionary], place: Place, problems: Problems) -> str:
    """Return a button's value.

    A button holds its state twice, as a value and as a look, and some editors change one.
    """
    looks = [_as_text(widget.AS) for widget in widgets if "/AS" in widget]
    states = [_stored(widget) for widget in widgets if _inherited(widget, "/V") is not None]
    seen, value = (next(filter(None, values), "") for values in (looks, states or looks))
    if int(_inherited(widgets[0], "/Ff") or 0) & _RADIO:
        return value
    value = "" if tick_in(value) is False else TICKED
    if looks and bool(seen) != bool(value):
        message = "this box is saved as both ticked and not, and is read as not ticked"
        problems.warning("unread-field", place, message, "if that is wrong, tick it and save again")
        return ""
    return value


def _warn_of_comments(pdf: pikepdf.Pdf, place: Place, problems: Problems) -> None:
    """Warn of what was typed or drawn on top of a page, as players do where a viewer shows no
    fields.
    """
    for number, page in enumerate(pdf.pages, 1):
        for note in _dictionaries(page.obj.get("/Annots")):
            if note.get("/Subtype") not in (Name.Widget, Name.Link, Name.Popup):
                said = _as_text(note.get("/Contents"))
                what = f"the comment {quoted(said)}" if said else "a mark drawn on the page"
                problems.warning(
                    "unread-field",
                    Place(place.file, part=f"page {number}"),
                    f"{what} is in no field, so it is not read",
                    "type it into one of the sheet's fields",
                )


def _dictionaries(array: object) -> list[Dictionary]:
    return (
        [item for item in array if isinstance(item, Dictionary)] if isinstance(array, Array) else []
    )


def _lineage(node: pikepdf.Object | None) -> Iterator[Dictionary]:
    for _ in range(MOST_DEPTH):
        if not isinstance(node, Dictionary):
            return
        yield node
        node = node.get("/Parent")


def _as_text(value: object) -> str:
    if isinstance(value, Name):
        return "" if value == Name.Off else str(value)[1:]
    if isinstance(value, pikepdf.Stream):
        value = pikepdf.String(value.read_bytes())
    return "" if value is None or str(value) == "/Off" else str(value)


def _why_not(pdf: pikepdf.Pdf, has_fields: bool, place: Place) -> NotOurs:
    found = [item for item in pdf.objects if isinstance(item, Dictionary | pikepdf.Stream)]
    fonts = [str(item.get("/BaseFont")) for item in found if item.get("/Type") == Name.Font]
    if not has_fields and any("spypress" in font for font in fonts):
        hint = f"{_ASK}; only a sheet made with --fillable has fields"
        return NotOurs(
            "no-form", place, "this sheet is flat, or has been flattened: it has no fields", hint
        )
    if not has_fields and not fonts and any(item.get("/Subtype") == Name.Image for item in found):
        return NotOurs(
            "no-form",
            place,
            "this PDF is a scan: it holds only pictures",
            f"type the agent in, or {_ASK}",
        )
    hint = 'make one with "spypress sheets GAME --fillable"'
    return NotOurs(
        "no-form", place, "this PDF is foreign: it is not one of spypress's fillable sheets", hint
    )
