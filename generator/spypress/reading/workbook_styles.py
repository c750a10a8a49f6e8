"""What the look of an xlsx file's cells says and their values do not: emphasis and striking out."""

import re
from collections.abc import Mapping
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

STYLED = re.compile(rb"<(?:\w+:)?(?:rPr|strike)\b")


class CellStyle(NamedTuple):
    """`marked_up` is its text with stars around what is bold or italic, if only a part is."""

    marked_up: str = ""
    struck: bool = False


class Styles:
    def __init__(self, parts: Mapping[str, bytes]) -> None:
        self._strings = [*map(_style_of, _styled(parts, "xl/sharedstrings.xml"))]
        styles = _styled(parts, "xl/styles.xml")
        fonts = [_is_on(font, "strike") for font in styles.iterfind("{*}fonts/*")]
        formats = enumerate(styles.iterfind("{*}cellXfs/*"))
        self._struck = {str(at) for at, it in formats if fonts[int(it.get("fontId", 0))]}
        self.are_used = bool(self._strings or self._struck)

    def of(self, cell: Element) -> CellStyle:
        style, value = CellStyle(), cell.findtext("{*}v")
        if (inline := cell.find("{*}is")) is not None:
            style = _style_of(inline)
        elif cell.get("t") == "s" and value and self._strings:
            style = self._strings[int(value)]
        return style._replace(struck=style.struck or cell.get("s") in self._struck)


def _styled(parts: Mapping[str, bytes], name: str) -> Element:
    """Empty if it holds nothing of the kind, which spares parsing it."""
    return fromstring(xml) if STYLED.search(xml := parts.get(name, b"")) else Element("none")


def _is_on(font: Element | None, name: str) -> bool:
    found = None if font is None else font.find(f"{{*}}{name}")
    return found is not None and found.get("val") not in ("0", "false")


def _style_of(text: Element) -> CellStyle:
    runs = [(run.findtext("{*}t", ""), run.find("{*}rPr")) for run in text.iterfind("{*}r")]
    starred = [(it, "*" * (2 * _is_on(font, "b") + _is_on(font, "i"))) for it, font in runs]
    # Stars hold only within a line, and only right beside a word.
    parts = (re.sub(r"\S(?:.*\S)?", rf"{stars}\g<0>{stars}", it) for it, stars in _joined(starred))
    return CellStyle(
        "".join(parts) * any(stars for _, stars in starred),
        any(it.strip() and _is_on(font, "strike") for it, font in runs),
    )


def _joined(runs: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """A change of colour starts a new run too."""
    return [("".join(it for it, _ in same), stars) for stars, same in groupby(runs, itemgetter(1))]
