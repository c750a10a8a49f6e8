"""Black out the words that a user typed between `||` and `||`.

The words are removed, since a bar that is drawn over text hides nothing in a PDF.
"""

import re
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import fields, is_dataclass
from typing import Any, TypeVar, cast

from markupsafe import Markup
from pydantic import BaseModel

from spypress.base.text import HIDDEN, Text, place_of

MARK = "||"
_CLOSED = re.compile(r"\|\|(.*?)\|\|", re.DOTALL)
# In a zine, bars pair within a paragraph. From the start of a word or a line, they may also close
# in a later paragraph, and they hide the rest of their own if they never close.
_OPENING = r"(?<![\w|])\|\|(?=[^\s|])|(?<![^\n])\|\|(?=\s)"
_NEXT_OPENING = r"""\s[*_(\["'“‘]*\|\|[^\s|.,;:!?)]"""
BARRED_PARAGRAPHS = re.compile(rf"(?:{_OPENING})(?:(?!{_NEXT_OPENING})[^|]){{1,5000}}\|\|")
HIDDEN_IN_PROSE = re.compile(
    rf"\|\|(?!\|).{{1,5000}}?\|\||{BARRED_PARAGRAPHS.pattern}|(?<![\w|])\|\|[^\s|].*"
)
# One bar, in letters that our fonts have. Props draw their own.
BLOCKS = "█████"
# The most letters that so many bars stand for. With three sizes, width says little of length.
_BARS_UP_TO = {24: 1, 120: 4}
_MOST_BARS = 10
T = TypeVar("T")


class Barred(Text):
    """Text with bars in it, which keeps its `words` for the game master's pages."""

    words: str


def bars_for(hidden: str, bar: str = BLOCKS) -> str:
    """Return the bars that stand for these words."""
    fitting = (bars for most, bars in _BARS_UP_TO.items() if len(hidden) <= most)
    return " ".join([bar] * next(fitting, _MOST_BARS))


def is_left_open(text: str) -> bool:
    """Say whether this text has a `||` with no partner."""
    return MARK in text and MARK in _CLOSED.sub("", text)


def barred(text: str, bar: str = BLOCKS) -> str:
    """Return the text with bars in place of its hidden words."""
    # Finished HTML was made from text that had been barred already.
    if MARK not in text or isinstance(text, Markup) or not HIDDEN.search(text):
        return text
    result = Barred(HIDDEN.sub(lambda found: bars_for(found[1], bar), text), place_of(text))
    result.words = Text(HIDDEN.sub(r"\1", text), place_of(text))
    return result


def bar_beside_words(text: str) -> str:
    """Return the text with a bar for its hidden words, and then those words in brackets."""
    return Text(HIDDEN.sub(rf"{BLOCKS} (\1)", text), place_of(text)) if MARK in text else text


def with_hidden_words(shown: Sequence[str], originals: Sequence[str]) -> list[str]:
    """Put the `||words||` of the originals back in place of their bars, in texts that were edited.

    If a bar was added or removed, nobody can tell which words the others stand for, and so all
    of them stay bars.
    """
    texts = list(shown)
    hidden = [found for original in originals for found in HIDDEN.finditer(original)]
    printed = sum(bars_for(found[1]).count(BLOCKS) for found in hidden)
    if sum(text.count(BLOCKS) for text in texts) != printed:
        return texts
    for found in hidden:
        at = next(at for at, text in enumerate(texts) if BLOCKS in text)
        texts[at] = texts[at].replace(bars_for(found[1]), found[0], 1)
    return texts


def all_barred(value: T) -> T:
    """Bar every text inside a value."""
    return cast(T, _with_texts(value, barred))


def barred_for_good(value: T) -> T:
    """Bar every text inside a value, so that not even a secret part can put the words back."""

    def without_words(text: str) -> str:
        return Text(barred(text), place_of(text)) if MARK in text else text

    return cast(T, _with_texts(value, without_words))


def all_hidden(text: str) -> str:
    """Return a text as it is typed in order to hide all of it."""
    return f"{MARK}{text.replace(MARK, '')}{MARK}"


def all_revealed(value: T) -> T:
    """Put the hidden words back into every text inside a value that was barred."""
    return cast(T, _with_texts(value, lambda text: getattr(text, "words", text)))


def _with_texts(value: Any, change: Callable[[str], str]) -> Any:
    """Change the texts at any depth. A value in which none changes is returned itself."""
    if isinstance(value, str):
        return change(value)
    if isinstance(value, list | tuple):
        items = [_with_texts(item, change) for item in value]
        if all(new is old for new, old in zip(items, value, strict=True)):
            return value
        return getattr(value, "_make", tuple if isinstance(value, tuple) else list)(items)
    if isinstance(value, dict):
        pairs = list(value.items())
        changed = _with_texts(pairs, change)
        return value if changed is pairs else dict(changed)
    if isinstance(value, BaseModel):
        own = vars(value)
    elif is_dataclass(value):
        # Labels are many and are shared by every page, so they are barred when they are said.
        names = (field.name for field in fields(value) if field.name != "labels")
        own = {name: getattr(value, name) for name in names}
    else:
        return value
    if (changed := _with_texts(own, change)) is own:
        return value
    vars(other := copy(value)).update(changed)
    return other


def bar_in_place(frozen: object, *names: str) -> None:
    """Bar these fields of a frozen dataclass that is being made."""
    for name in names:
        object.__setattr__(frozen, name, all_barred(getattr(frozen, name)))
