"""A filled sheet in; the values of its fields out, a row for each agent."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import pikepdf
from pikepdf import Array, Dictionary, Name

from spypress.base.decoding import tidy_text
from spypress.base.form import RECORD
from spypress.base.problems import Place, Refusal
from spypress.base.reach import read_bytes, shown
from spypress.base.text import Text
from spypress.reading.tables import NotOurs, Row

MOST_MEGABYTES = 100
MOST_FIELDS = 100_000
MOST_DEPTH = 8
_ASK = 'ask for the file itself, kept with "Save" rather than "Print" or "Export"'


def read_filled_pdf(path: Path, asked_at: Place | None = None) -> list[Row]:
    data, place = read_bytes(path, MOST_MEGABYTES, asked_at), Place(shown(path))
    try:
        with pikepdf.open(BytesIO(data)) as pdf:
            values = _values(pdf, place)
            # Flattening may leave the hidden fields behind.
            names = {name.rpartition(".")[2] for name in values}
            if not names >= {"house_rules", "name"}:
                raise _why_not(pdf, bool(names - set(RECORD)), place)
    except pikepdf.PasswordError:
        raise NotOurs(
            "unreadable-pdf",
            place,
            "this PDF is encrypted",
            "ask for a copy saved without a password",
        ) from None
    except (pikepdf.PdfError, ValueError, TypeError, AttributeError, LookupError, RuntimeError):
        raise NotOurs(
            "unreadable-pdf",
            place,
            "this PDF is damaged, or is not a PDF",
            "ask for it to be sent again",
        ) from None
    sheets: dict[str, Row] = {}
    for full_name, value in values.items():
        sheet, _, name = full_name.rpartition(".")
        row = sheets.setdefault(sheet, Row(Place(place.file, part=sheet or None), {}))
        if value.strip():
            part = f'{sheet}, field "{name}"' if sheet else f'field "{name}"'
            row.cells[name] = Text(tidy_text(value), Place(place.file, part=part))
    return [row for row in sheets.values() if "game" in row.cells]


def _values(pdf: pikepdf.Pdf, place: Place) -> dict[str, str]:
    """By full name. Widgets come first: some editors change them and not the form's list."""
    widgets = [
        a
        for page in pdf.pages
        for a in _dictionaries(page.obj.get("/Annots"))
        if a.get("/Subtype") == Name.Widget
    ]
    if len(widgets) > MOST_FIELDS:
        raise Refusal("over-limit", place, f"this PDF has over {MOST_FIELDS:,} fields", "split it")
    values: dict[str, str] = {}
    for widget in widgets:
        line = list(_lineage(widget))
        name = ".".join(str(field.T) for field in reversed(line) if "/T" in field)
        stored = next((field.V for field in line if "/V" in field), None)
        value = _as_text(widget.get("/AS") if stored is None else stored)
        if value and values.get(name) not in (None, "", value):
            hint = "it may be several sheets joined together: give each its own file"
            raise Refusal(
                "given-twice", place, f'the field "{name}" has two different values', hint
            )
        values[name] = value or values.get(name, "")
    form = pdf.Root.get("/AcroForm")
    # Some editors drop hidden widgets, and keep their fields.
    for field in _dictionaries(form.get("/Fields") if isinstance(form, Dictionary) else None):
        if "/T" in field and "/V" in field:
            values.setdefault(str(field.T), _as_text(field.V))
    return values


def _dictionaries(array: object) -> list[Dictionary]:
    return (
        [item for item in array if isinstance(item, Dictionary)] if isinstance(array, Array) else []
    )


def _lineage(field: pikepdf.Object | None) -> Iterator[Dictionary]:
    for _ in range(MOST_DEPTH):
        if not isinstance(field, Dictionary):
            return
        yield field
        field = field.get("/Parent")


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
