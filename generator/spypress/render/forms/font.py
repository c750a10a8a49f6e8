"""The whole entry font, embedded for viewers to set newly typed text in."""

import uharfbuzz as harfbuzz
from pikepdf import Array, Dictionary, Name, Object, Pdf, String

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
