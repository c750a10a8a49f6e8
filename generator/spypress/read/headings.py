"""Work out which key a column's heading stands for, as a person wrote it."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property

from spypress.base.text import keyword
from spypress.read.column_uses import MOST_LETTERS

Words = frozenset[str]

# The words of a question that do not say what it asks for.
_FILLER = re.compile(
    r"\b(?:tell (?:us|me)|(?:for|to) (?:the|your) (?:gm|dm|referee|organi[sz]er|host)|if any"
    r"|type(?= (?:in|your|the))"
    r"|what|which|who|how|is|are|do|does|has|have|will|be|would|like|you|your|their|his|her|its"
    r"|they|he|she|my|our|the|an?|any|of|at|in|to|for|s|please|enter|give|choose|pick|select"
    r"|list|rate|good|many|one|two|three|optional|required|full|preferred|other|additional"
    r"|first|second|third|1st|2nd|3rd|\d+)\b"
)
_NAME_PIECE = re.compile(r"\b(?:(?:first|middle|last|given|family) name|surname|forename)\b")
_ASIDE = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]")
_GRID_ROW = re.compile(r"\[([^\[\]]*)\]\W*$|>>(.*)$")
# The key of the columns that are printed under their own headings.
FACTS = "facts"
# The key of the columns that only the game master may read.
PRIVATE_NOTES = "private_notes"
MARKED_KEYS = ("text", "foot", FACTS)


class Fit(IntEnum):
    """How surely a heading means a key. Of two columns for one key, the surer is read."""

    MENTIONED = 1
    REWORDED = 2
    EXACT = 3
    TOLD = 4


@dataclass(frozen=True)
class Key:
    """A key that a column may stand for.

    `words` are other ways to say it. Their order and a question's filler do not matter.
    """

    name: str
    words: Sequence[str] = ()
    # Words so particular that a heading which holds them anywhere means this key.
    telling: Sequence[str] = ()
    # A list: all its columns are read, and joined with line breaks.
    many: bool = False
    # A list's options, for forms that give each a column of ticks.
    options: Sequence[str] = ()
    # Where a column headed with the bare name goes, if another says `words`.
    gives_way_to: str | None = None


@dataclass(frozen=True)
class Meaning:
    key: str
    fit: Fit
    # The heading says only the key's own name.
    bare: bool = False
    # It is a first name or a last name, to be joined to the other.
    piece: bool = False
    option: str | None = None


@dataclass(frozen=True)
class Columns:
    """What a table may hold."""

    keys: Sequence[Key]
    # For names that cannot be listed, such as `asset 7`: the key that a heading spells exactly.
    exact: Callable[[str], str | None] = lambda heading: None
    # Words for what a row is about, which a heading may add: "Agent's alias".
    subjects: Sequence[str] = ()
    # So many known headings make a row the row of headings.
    least: int = 1
    # Whether the user can say what a column is, with --column.
    tellable: bool = True
    # The keys that take mark-up, into which a cell's own bold and italic are turned.
    marked: Sequence[str] = ()
    # The keys for which zero is an answer, even if the cell's format shows nothing for it.
    counts: Sequence[str] = ()
    # The first of these keys that a row has is its name, and striking that out cancels the row.
    names_a_row: Sequence[str] = ("name", "title", "text")
    # Says, by its heading, whether a column that has no key becomes one of the `FACTS`.
    is_fact: Callable[[str], bool] = lambda heading: False
    # The keys whose columns become `PRIVATE_NOTES`, unless the user asks for the key itself.
    private_keys: Sequence[str] = ()
    _meanings: dict[str, Meaning | None] = field(default_factory=dict, init=False, compare=False)

    @cached_property
    def by_name(self) -> Mapping[str, Key]:
        return {key.name: key for key in self.keys}

    def key_spelt(self, text: str) -> str | None:
        return self.exact(text) or self._spellings.get(keyword(text))

    def meaning(self, heading: str) -> Meaning | None:
        if heading not in self._meanings:
            self._meanings[heading] = self._meaning(heading[:MOST_LETTERS])
        return self._meanings[heading]

    def _meaning(self, heading: str) -> Meaning | None:
        if name := self.key_spelt(heading.rstrip(":*? ")):
            return Meaning(name, Fit.EXACT, bare=True)
        for part in _parts(heading):
            if option := self._options.get(_words(part)):
                return Meaning(option[0], Fit.REWORDED, option=option[1])
            words = _words(part)
            for said in (words, words - set(self.subjects)):
                if name := self._phrases.get(said):
                    piece = bool(_NAME_PIECE.search(_spaced(part)))
                    return Meaning(name, Fit.REWORDED, words == _words(name), piece)
        said_in_all = f" {_spaced(heading)} "
        mentioned = {name for phrase, name in self._telling if phrase in said_in_all}
        return Meaning(mentioned.pop(), Fit.MENTIONED) if len(mentioned) == 1 else None

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return {keyword(key.name): key.name for key in self.keys}

    @cached_property
    def _phrases(self) -> dict[Words, str]:
        said = [(text, key.name) for key in self.keys for text in (*key.words, *key.telling)]
        said += [(key.name, key.name) for key in self.keys]
        return {words: name for text, name in said if (words := _words(text))}

    @cached_property
    def _options(self) -> dict[Words, tuple[str, str]]:
        options = ((key.name, option) for key in self.keys for option in key.options)
        return {words: pair for pair in options if (words := _words(pair[1]))}

    @cached_property
    def _telling(self) -> list[tuple[str, str]]:
        return [(f" {_spaced(text)} ", key.name) for key in self.keys for text in key.telling]


def _parts(heading: str) -> Iterator[str]:
    """Return what may name the key: the whole, a grid's row, and then the heading without its
    asides.
    """
    yield heading
    if row := _GRID_ROW.search(heading):
        yield row[1] or row[2] or ""
    plain = _ASIDE.sub(" ", heading)
    yield plain
    # "Name? We print it on the badge", or "Section 2: Alias".
    yield re.split(r"[?\n]|\D[.:] | [-–—] ", plain.replace(": ", " : ").replace(". ", " . "))[0]
    if section := re.fullmatch(r"(?i)(?:section|part|page|q|question) ?\d+\W+(.*)", plain):
        yield section[1]


def _spaced(text: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+|\d+(?:st|nd|rd)?", keyword(text)))


def _words(text: str) -> Words:
    return frozenset(_FILLER.sub(" ", _NAME_PIECE.sub("name", _spaced(text))).split())
