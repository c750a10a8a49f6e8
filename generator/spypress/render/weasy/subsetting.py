"""Quick subsetting of whatever fonts a document used."""

from functools import partial
from typing import Any

import uharfbuzz as harfbuzz

_LAYOUT_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"STAT", b"SVG ")


class SubsettingFonts(dict[object, Any]):
    """WeasyPrint's table of used fonts, with subsetting done by the uharfbuzz wheel.

    WeasyPrint's own needs a system library that fresh machines lack; without it, each document
    takes over a second longer.
    """

    def __setitem__(self, key: object, font: Any) -> None:
        font.subset = partial(_subset, font)
        super().__setitem__(key, font)


def _subset(font: Any, glyphs: dict[int, str], hinting: bool) -> None:
    if not glyphs:
        return
    wanted = harfbuzz.SubsetInput()
    wanted.glyph_set.update(set(glyphs))
    wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in _LAYOUT_TABLES})
    flags = harfbuzz.SubsetFlags
    wanted.flags = flags.RETAIN_GIDS | flags.NO_HINTING | flags.DESUBROUTINIZE
    try:
        face = harfbuzz.subset(harfbuzz.Face(font.file_content, font.index), wanted)
    except RuntimeError:
        return  # The whole font is larger, and just as right.
    font.file_content, font.index = face.blob.data, 0
