"""Add real form fields to a tagged PDF, with a whole font for the text that will be typed."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import Any

import pikepdf
import uharfbuzz as harfbuzz
from pikepdf import Array, Dictionary, Name, Object, Pdf, String
from PIL import ImageColor

from spypress.base.document import TICKED, Form, FormField
from spypress.pdf.render.form_spots import FieldPlace

# Unlike the name of the subset in the appearances, or PDFium drops newly typed letters.
_NAME = Name("/spypress-typing")
_PAIRS_A_BLOCK = 100


def embed_whole_font(pdf: Pdf, data: bytes) -> Object:
    face = harfbuzz.Face(data)
    font = harfbuzz.Font(face)
    font.scale = (1000, 1000)
    extents = font.get_font_extents("ltr")
    widths = [font.get_glyph_h_advance(glyph) for glyph in range(face.glyph_count)]
    descriptor = Dictionary(
        Type=Name.FontDescriptor,
        FontName=_NAME,
        Flags=4,
        FontBBox=[0, extents.descender, max(widths), extents.ascender],
        ItalicAngle=0,
        Ascent=extents.ascender,
        Descent=extents.descender,
        CapHeight=extents.ascender,
        StemV=80,
        FontFile2=pdf.make_stream(data, Length1=len(data)),
    )
    glyphs = Dictionary(
        Type=Name.Font,
        Subtype=Name.CIDFontType2,
        BaseFont=_NAME,
        CIDSystemInfo=Dictionary(
            Registry=String("Adobe"), Ordering=String("Identity"), Supplement=0
        ),
        CIDToGIDMap=Name.Identity,
        FontDescriptor=pdf.make_indirect(descriptor),
        W=Array([0, widths]),
    )
    # Where letters share a glyph, the lowest code point stands for it.
    letters = {
        font.get_nominal_glyph(code): code
        for code in sorted(face.unicodes, reverse=True)
        if code >= 0x20
    }
    return pdf.make_indirect(
        Dictionary(
            Type=Name.Font,
            Subtype=Name.Type0,
            BaseFont=_NAME,
            Encoding=Name("/Identity-H"),
            DescendantFonts=[pdf.make_indirect(glyphs)],
            ToUnicode=pdf.make_stream(_to_unicode(letters)),
        )
    )


def _to_unicode(letters: dict[int, int]) -> bytes:
    pairs = [
        f"<{glyph:04x}> <{chr(code).encode('utf-16-be').hex()}>"
        for glyph, code in sorted(letters.items())
    ]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
    ]
    for start in range(0, len(pairs), _PAIRS_A_BLOCK):
        block = pairs[start : start + _PAIRS_A_BLOCK]
        lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
    lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
    return "\n".join(lines).encode()


# Flags of annotations and of fields, as the PDF standard numbers them.
HIDDEN, PRINT = 1 << 1, 1 << 2
READ_ONLY, MULTILINE, RADIO, NO_SPELL_CHECK = 1, 1 << 12, 1 << 15, 1 << 22

Sheet = tuple[Form, Mapping[str, list[FieldPlace]], str]


def add_fields(flat: bytes, looks: bytes, sheets: Sequence[Sheet], font: bytes) -> bytes:
    """Return the PDF with its fields.

    Each sheet is its form, its spots by field name, and the colour of its ticks.
    """
    with pikepdf.open(BytesIO(flat)) as pdf, pikepdf.open(BytesIO(looks)) as looks_pdf:
        builder, top = _Builder(pdf, looks_pdf), Array()
        for number, sheet in enumerate(sheets, 1):
            fields = builder.fields(*sheet)
            if len(sheets) == 1:
                top.extend(fields)
                continue
            # Fields of one name would share a value, so each sheet's go under a parent.
            parent = pdf.make_indirect(Dictionary(T=String(f"agent {number}"), Kids=fields))
            for field in fields:
                field.Parent = parent
            top.append(parent)
        fonts = Dictionary(Typing=embed_whole_font(pdf, font))
        form = Dictionary(Fields=top, DR=Dictionary(Font=fonts), DA=String("/Typing 10 Tf 0 g"))
        pdf.Root.AcroForm = pdf.make_indirect(form)
        pdf.save(
            out := BytesIO(),
            deterministic_id=True,
            object_stream_mode=pikepdf.ObjectStreamMode.generate,
        )
    return out.getvalue()


class _Builder:
    def __init__(self, pdf: pikepdf.Pdf, looks: pikepdf.Pdf) -> None:
        self.pdf, self.looks, self.pages = pdf, list(looks.pages), list(pdf.pages)
        self.resources = pdf.copy_foreign(looks.make_indirect(self.looks[0].obj.Resources))
        self.tags = pdf.Root.StructTreeRoot.K[0]
        self.parents = pdf.Root.StructTreeRoot.ParentTree.Nums

    def fields(
        self, form: Form, spots: Mapping[str, list[FieldPlace]], colour: str
    ) -> list[Object]:
        made = []
        unplaced = {
            field.name: field.value
            for field in form.fields
            if field.name not in spots and field.value
        }
        for field in (field for field in form.fields if field.name in spots):
            if field.kind == "choice":
                made.append(self._choice(field, spots[field.name], colour))
            elif field.kind == "tick":
                made.append(self._tick(field, spots[field.name][0], colour))
            else:
                made.append(self._text(field, spots[field.name][0]))
            made[-1].T, made[-1].TU = String(field.name), String(field.tooltip)
        page = spots[form.fields[0].name][0].page
        hidden = {**form.record, **unplaced}
        return made + [self._record(name, value, page) for name, value in hidden.items()]

    def _annotate(self, page_number: int, **entries: Any) -> Object:
        page = self.pages[page_number].obj
        widget = self.pdf.make_indirect(
            Dictionary(Type=Name.Annot, Subtype=Name.Widget, P=page, **entries)
        )
        if "/Annots" not in page:
            page.Annots, page.Tabs = Array(), Name.S
        page.Annots.append(widget)
        return widget

    def _widget(self, spot: FieldPlace, tooltip: str, **entries: Any) -> Object:
        """Make a visible widget, tagged. Viewers tab through widgets in the order of their tags."""
        key = int(self.parents[len(self.parents) - 2]) + 1
        widget = self._annotate(spot.page, Rect=spot.rect, F=PRINT, StructParent=key, **entries)
        link = Dictionary(Type=Name.OBJR, Obj=widget, Pg=widget.P)
        tag = Dictionary(
            Type=Name.StructElem, S=Name.Form, P=self.tags, Pg=widget.P, K=link, Alt=String(tooltip)
        )
        self.tags.K.append(tag := self.pdf.make_indirect(tag))
        self.parents.extend(Array([key, tag]))
        return widget

    def _drawing(
        self, spot: FieldPlace, operators: bytes, resources: Object | None = None
    ) -> Object:
        box, used = [0, 0, *_size(spot)], Dictionary() if resources is None else resources
        return self.pdf.make_stream(
            operators, Type=Name.XObject, Subtype=Name.Form, BBox=box, Resources=used
        )

    def _text(self, field: FormField, spot: FieldPlace) -> Object:
        look = self._drawing(spot, b"/Tx BMC EMC")
        if spot.look is not None:
            page = self.looks[spot.look]
            lowered = f"/Tx BMC q 1 0 0 1 0 {_size(spot)[1] - float(page.mediabox[3]):.2f} cm\n"
            look = self._drawing(
                spot, lowered.encode() + page.obj.Contents.read_bytes() + b"\nQ EMC", self.resources
            )
        wraps = field.kind == "lines" or spot.lines > 1
        return self._widget(
            spot,
            field.tooltip,
            FT=Name.Tx,
            Ff=(MULTILINE if wraps else 0) | (0 if field.kind == "lines" else NO_SPELL_CHECK),
            Q=int(field.kind == "number"),
            V=String(field.value),
            DA=String(f"/Typing {spot.type_size} Tf 0 g"),
            AP=Dictionary(N=look),
        )

    def _button(self, spot: FieldPlace, tooltip: str, state: str, on: bool, mark: str) -> Object:
        states = {f"/{state}": self._drawing(spot, mark.encode()), "/Off": self._drawing(spot, b"")}
        return self._widget(
            spot,
            tooltip,
            AP=Dictionary(N=Dictionary(states)),
            AS=Name(f"/{state}") if on else Name.Off,
        )

    def _tick(self, field: FormField, spot: FieldPlace, colour: str) -> Object:
        width, height = _size(spot)
        a, b, c, d = (round(share * side, 2) for share in (0.2, 0.8) for side in (width, height))
        cross = f"q {_pen(colour)} 1.5 w {a} {b} m {c} {d} l {a} {d} m {c} {b} l S Q"
        widget = self._button(spot, field.tooltip, TICKED, bool(field.value), cross)
        widget.FT, widget.V = Name.Btn, widget.AS
        return widget

    def _choice(self, field: FormField, spots: list[FieldPlace], colour: str) -> Object:
        value = Name(f"/{field.value}") if field.value else Name.Off
        group = self.pdf.make_indirect(Dictionary(FT=Name.Btn, Ff=RADIO, V=value, Kids=Array()))
        for spot in spots:
            centre = _size(spot)[0] / 2
            ring = f"q {_pen(colour)} 2.6 w {_circle(centre, centre - 2.6)} S Q"
            widget = self._button(
                spot,
                f"{field.tooltip} {spot.choice}",
                str(spot.choice),
                spot.choice == field.value,
                ring,
            )
            widget.Parent = group
            group.Kids.append(widget)
        return group

    def _record(self, name: str, value: str, page: int) -> Object:
        """Make a hidden field that holds a note about the sheet.

        Editors drop private metadata far more readily than fields.
        """
        return self._annotate(
            page,
            Rect=[0, 0, 0, 0],
            F=HIDDEN,
            FT=Name.Tx,
            Ff=READ_ONLY,
            T=String(name),
            TU=String(name),
            V=String(value),
        )


def _size(spot: FieldPlace) -> tuple[float, float]:
    left, bottom, right, top = spot.rect
    return round(right - left, 2), round(top - bottom, 2)


def _pen(colour: str) -> str:
    return " ".join(f"{level / 255:.3f}" for level in ImageColor.getrgb(colour)) + " RG"


def _circle(centre: float, radius: float) -> str:
    """Draw a circle as four Bézier quarters."""
    path, handle = [f"{centre + radius:.2f} {centre:.2f} m"], 0.5523
    for turn in (1, 1j, -1, -1j):
        points = (
            complex(centre, centre) + radius * turn * step
            for step in (1 + handle * 1j, handle + 1j, 1j)
        )
        path.append(" ".join(f"{point.real:.2f} {point.imag:.2f}" for point in points) + " c")
    return " ".join(path)
