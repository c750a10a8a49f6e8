"""Answers as forms write them: a number with its label, a tick, and several ticks in one cell."""

import re

from spypress.base.text import Text, for_matching, keyword

_TICKS = {"yes", "y", "true", "x", "1", "on", "checked", "ticked", "selected", "✓", "✔", "☑", "✅"}
_NO_TICKS = {"", "no", "n", "false", "0", "off", "unchecked", "unticked", "☐"}
_LABELLED_NUMBERS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        # "5 - Superb (13 points)", but not "2 - Fair, 3 - Good".
        r"(\d+) ?[-–—:=.)(] ?[^\W\d](?!.*[,;/] ?\d+ ?[-–—:=.)(]).*",
        r"(\d+) (?:die|dice|points?|box|boxes|stars?)",
        r"[^\W\d]\D*[-–—:=] (\d+)",
        r"[^\W\d]\D*\((\d+)\)",
        r"(?:act|rank|level) (\d+)",
    )
]


def number_in(cell: Text) -> Text:
    """Return the 5 of `5 - Superb`. Anything else stays as it is, for the schema to judge."""
    matches = (pattern.fullmatch(for_matching(cell[:500])) for pattern in _LABELLED_NUMBERS)
    match = next(filter(None, matches), None)
    return Text(match[1], cell.place) if match else cell


def tick_in(cell: str) -> bool | None:
    """Say whether an answer is a tick, or return None if it is neither yes nor no."""
    word = keyword(cell).removesuffix("\ufe0f")
    return True if word in _TICKS else False if word in _NO_TICKS else None


def items_in(cell: Text) -> list[Text]:
    """Split at line breaks, or else at semicolons, or else at commas outside brackets."""
    mark = "\n" if "\n" in cell else ";" if ";" in cell else r",(?![^(),]*(?:,[^(),]*){0,9}\))"
    return [Text(part.strip(), cell.place) for part in re.split(mark, cell) if part.strip()]
