"""Count numbered paragraphs as Word does. A Word file stores the rules, and not the numbers."""

import re
from dataclasses import dataclass, replace
from string import ascii_lowercase
from xml.etree.ElementTree import Element

from spypress.zine.word.package import is_on, number, twips, value_at
from spypress.zine.word.styles import Settings, Styles, settings_in
from spypress.zine.word.symbols import in_unicode

LEVELS = range(9)
# Word's own limits.
_MOST_NUMBER, _MOST_MARKER_LETTERS = 32_767, 255
# These give way to the zine's own bullet. Any other sign, such as a check box, means something.
_PLAIN_BULLETS = "•·∙●○◦o▪■◼⬛🞍-–—*"
_ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40}
_ROMAN |= {"x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}
# After the last of these signs Word doubles them: y, z, aa, bb.
_ALPHABETS = {
    "lowerLetter": ascii_lowercase,
    "upperLetter": ascii_lowercase.upper(),
    "russianLower": "абвгдежзиклмнопрстуфхцчшщыэюя",
    "russianUpper": "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЫЭЮЯ",
    "chicago": "*†‡§",
}
_IN_WORDS = {
    "cardinalText": """One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve Thirteen
        Fourteen Fifteen Sixteen Seventeen Eighteen Nineteen Twenty""",
    "ordinalText": """First Second Third Fourth Fifth Sixth Seventh Eighth Ninth Tenth Eleventh
        Twelfth Thirteenth Fourteenth Fifteenth Sixteenth Seventeenth Eighteenth Nineteenth
        Twentieth""",
}
_FIGURES = {
    "decimal": "{}",
    "decimalHalfWidth": "{}",
    "decimalFullWidth": "{}",
    "decimalZero": "{:02}",
    "decimalEnclosedParen": "({})",
    "decimalEnclosedFullstop": "{}.",
    "numberInDash": "- {} -",
    "hex": "{:X}",
    "none": "",
    "bullet": "",
}


@dataclass(frozen=True)
class ListMark:
    """A paragraph's place in a list. `marker` is None for a plain bullet."""

    list_id: str
    level: int
    marker: str | None
    is_numbered: bool
    indent: float
    # False if it is in figures because we cannot write it in Word's way.
    is_exact: bool = True


@dataclass(frozen=True)
class _Level:
    start: int = 1
    number_format: str = "decimal"
    # As in "%1.%2)", where each figure stands for that level's number.
    pattern: str = ""
    # It starts again after a paragraph of a level less than this. None means any above its own.
    restarts_after: int | None = None
    all_in_figures: bool = False
    style_id: str = ""
    indent: float = 0
    is_hidden: bool = False
    # A list may restart a count that it shares with others.
    restarts_at: int | None = None


def indent_in(settings: Settings) -> float | None:
    """Return the left indent that these settings state, in twips."""
    stated = settings.get("ind.left") or settings.get("ind.start")
    return twips(stated) if stated else None


class Numbering:
    """The counts of one story: the main text, the text boxes, or the notes."""

    def __init__(self, root: Element, styles: Styles) -> None:
        self._styles = styles
        self._lists = {entry.get("numId"): entry for entry in root.findall("num")}
        self._schemes = {entry.get("abstractNumId"): entry for entry in root.findall("abstractNum")}
        self._levels: dict[str, dict[int, _Level]] = {}
        # Lists that share a scheme share its counts, which are by level.
        self._counts: dict[Element, dict[int, int]] = {}
        self._begun: set[tuple[str, int]] = set()

    def count(self, paragraph: Element, settings: Settings) -> ListMark | None:
        """Give this paragraph the next number of its list, if it is in one."""
        list_id = settings.get("numPr.numId", "")
        if (scheme := self._scheme_of(list_id)) is None:
            return None
        levels = self._levels_of(list_id, scheme)
        depth = self._depth_of(paragraph, settings, levels)
        if (level := levels.get(depth)) is None:
            return None
        counts = self._counts.setdefault(scheme, {})
        for other, other_level in levels.items():
            restarts_after = other_level.restarts_after
            if other < depth:
                counts.setdefault(other, other_level.start)
            elif depth < min(other, other if restarts_after is None else restarts_after):
                counts.pop(other, None)
        if level.restarts_at is not None and (list_id, depth) not in self._begun:
            counts.pop(depth, None)
        self._begun.add((list_id, depth))
        counts[depth] = counts[depth] + 1 if depth in counts else level.start
        own_indent = indent_in(settings_in(paragraph.find("pPr")))
        indent = (level.indent or indent_in(settings) or 0) if own_indent is None else own_indent
        if level.number_format == "bullet":
            sign = None if level.pattern and level.pattern in _PLAIN_BULLETS else level.pattern
            return ListMark(list_id, depth, sign, False, indent)
        is_exact = written(counts[depth], level.number_format) is not None
        return ListMark(list_id, depth, _marker(level, levels, counts), True, indent, is_exact)

    def _scheme_of(self, list_id: str, follow_style: bool = True) -> Element | None:
        entry = self._lists.get(list_id)
        scheme = None if entry is None else self._schemes.get(value_at(entry, "abstractNumId"))
        if scheme is not None and follow_style and (style_id := value_at(scheme, "numStyleLink")):
            styles_list = self._styles.format_of(style_id).paragraph.get("numPr.numId", "")
            return self._scheme_of(styles_list, follow_style=False)
        return scheme

    def _levels_of(self, list_id: str, scheme: Element) -> dict[int, _Level]:
        if list_id not in self._levels:
            entry = self._lists[list_id]
            defined = (*scheme.findall("lvl"), *entry.findall("lvlOverride/lvl"))
            levels = {number(level.get("ilvl")): _read_level(level) for level in defined}
            for override in entry.findall("lvlOverride"):
                depth, start = number(override.get("ilvl")), value_at(override, "startOverride")
                if start and depth in levels:
                    first = number(start)
                    levels[depth] = replace(levels[depth], start=first, restarts_at=first)
            self._levels[list_id] = {depth: levels[depth] for depth in LEVELS if depth in levels}
        return self._levels[list_id]

    def _depth_of(self, paragraph: Element, settings: Settings, levels: dict[int, _Level]) -> int:
        """Take the paragraph's own level, or else the one that is tied to its style."""
        if own := value_at(paragraph, "pPr/numPr/ilvl"):
            return number(own)
        by_style = {level.style_id: depth for depth, level in levels.items()}
        ancestry = self._styles.ancestry(self._styles.style_of(paragraph))
        tied = (by_style[style_id] for style_id in ancestry if style_id in by_style)
        return next(tied, number(settings.get("numPr.ilvl")))


def _read_level(level: Element) -> _Level:
    run, depth = settings_in(level.find("rPr")), number(level.get("ilvl"))
    number_format = value_at(level, ".//numFmt", "format") or value_at(level, ".//numFmt")
    pattern = "•" if number_format == "bullet" else f"%{depth + 1}."
    if level.find("lvlText") is not None:
        pattern = value_at(level, "lvlText")[:_MOST_MARKER_LETTERS].strip()
    restart = value_at(level, "lvlRestart")
    return _Level(
        # A level that states its pattern and no start counts from 0.
        start=number(value_at(level, "start"), 0 if level.find("lvlText") is not None else 1),
        number_format=number_format or "decimal",
        pattern=in_unicode(pattern, run.get("rFonts.ascii", "")) if "%" not in pattern else pattern,
        restarts_after=number(restart) if restart else None,
        all_in_figures=is_on(settings_in(level).get("isLgl")),
        style_id=value_at(level, "pStyle"),
        indent=indent_in(settings_in(level.find("pPr"))) or 0,
        is_hidden=is_on(run.get("vanish")),
    )


def _marker(level: _Level, levels: dict[int, _Level], counts: dict[int, int]) -> str:
    def count_of(placeholder: re.Match[str]) -> str:
        depth = int(placeholder[1]) - 1
        source = levels.get(depth, _Level())
        count = counts.get(depth, source.start)
        in_figures = level.all_in_figures and source.number_format != "decimalZero"
        text = written(count, "decimal" if in_figures else source.number_format)
        return str(count) if text is None else text

    return "" if level.is_hidden else re.sub("%([1-9])", count_of, level.pattern)


def written(count: int, number_format: str) -> str | None:
    """Write a number in one of Word's formats, or return None if we do not have that format."""
    if number_format in _FIGURES:
        return _FIGURES[number_format].format(count)
    if padded := re.match("(0{1,8}1),", number_format):
        return str(count).zfill(len(padded[1]))
    if not 0 < count <= _MOST_NUMBER:
        return str(count)
    if alphabet := _ALPHABETS.get(number_format):
        rounds, index = divmod(count - 1, len(alphabet))
        return alphabet[index] * (rounds % 30 + 1)
    if number_format in ("lowerRoman", "upperRoman"):
        numeral = ""
        for letters, value in _ROMAN.items():
            times, count = divmod(count, value)
            numeral += letters * times
        return numeral if number_format == "lowerRoman" else numeral.upper()
    if number_format == "ordinal":
        endings = {} if count % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
        return f"{count}{endings.get(count % 10, 'th')}"
    if number_format.startswith("decimalEnclosedCircle"):
        return chr(ord("①") + count - 1) if count <= 20 else str(count)
    words = _IN_WORDS.get(number_format, "").split()
    return words[count - 1] if count <= len(words) else None
