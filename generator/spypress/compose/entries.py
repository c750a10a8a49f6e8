"""Turn an entry's fields into the words that are printed, with their bold, italic and icons.

Only emphasis, lists and backslashes are Markdown here. HTML, links and all the rest stay text.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup, escape

from spypress.art.icons import find_icon
from spypress.base.bars import Barred, barred
from spypress.base.labels import PLACEHOLDER
from spypress.base.problems import Hint, Problems, Refusal, Severity
from spypress.base.text import Text, in_words, keyword, place_of
from spypress.model.declaration import CardWords, FieldDeclaration
from spypress.model.game import AnyGame
from spypress.model.schemas import DeclaredList, field_key
from spypress.model.slots import filled
from spypress.read.library import Entry

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline

# Not between letters or digits, so that 10:30:00 is a time.
_ICON = re.compile(r"(?<![^\W_])(?<!\\):((?=[\d-]*[a-z])[a-z\d][a-z\d-]{1,99}):(?![^\W_])", re.I)
# Markdown would take these for mark-up: the signs of "+ 1 die" and "2*3*4", and "_a_password_".
_NO_MARKUP = re.compile(r"^(?=\+)|(?<=\d)(?=\*\d)|(?<!\\)(?=_)")
_MINUS = re.compile(r"^(?=- \d)")
_BULLET = "•"


class MarkedRun(NamedTuple):
    text: str = ""
    bold: bool = False
    italic: bool = False
    icon: str = ""


class MarkedLine(NamedTuple):
    """One line of marked-up text. `marker` is the bullet or the number of an item in a list."""

    runs: Sequence[MarkedRun]
    marker: str = ""

    def as_html(self) -> Markup:
        """Write the line as HTML, with each icon as its name, for a page that carries no credit for
        icons.
        """
        parts = [f"{self.marker} "] if self.marker else []
        for run in self.runs:
            part = escape(run.icon.replace("-", " ") or run.text)
            for tag in ("b" if run.bold else "") + ("i" if run.italic else ""):
                part = Markup("<{0}>{1}</{0}>").format(tag, part)
            parts.append(part)
        return Markup().join(parts)


class Marked(Text):
    """Text as it was typed, which also has its `lines`."""

    lines: Sequence[MarkedLine]
    # If it has bars: the same with its hidden words, as `Barred` text has.
    words: "Marked"

    def __html__(self) -> Markup:
        return Markup("<br>").join(line.as_html() for line in self.lines)


def marked(text: str, problems: Problems, severity: Severity) -> str:
    """Read the mark-up in a text.

    `severity` is that of an icon's name that is wrong. After a warning it stays as typed.
    """
    if isinstance(text := barred(text), Barred):
        result = _parsed(text, problems, severity)
        result.words = _parsed(text.words, problems, severity)
        return result
    return _parsed(text, problems, severity)


def _parsed(text: str, problems: Problems, severity: Severity) -> Marked:
    for name in _ICON.findall(text):
        try:
            find_icon(name, place_of(text))
        except Refusal as wrong:
            hint = f"{wrong.hint}; for plain text, put a backslash before the first colon"
            wrong.hint = Hint(hint, wrong.as_problem().suggestion)
            problems.add(wrong.as_problem(severity))
    result = Marked(text, place_of(text))
    lines = [_NO_MARKUP.sub(r"\\", line) for line in text.splitlines()]
    # Alone, "- 2 dice" is a sum.
    is_list = sum(line.startswith("- ") for line in lines) > 1
    result.lines = [_line(line if is_list else _MINUS.sub(r"\\", line)) for line in lines]
    return result


def icons_in(text: str) -> set[str]:
    return set(filter(None, map(_icon_named, _ICON.findall(text))))


@cache
def _icon_named(name: str) -> str:
    try:
        return find_icon(name).name
    except Refusal:
        return ""


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("zero").enable(["emphasis", "list", "escape"])
    parser.inline.ruler.before("emphasis", "icon", _read_icon)
    return parser


def _read_icon(state: "StateInline", silent: bool) -> bool:
    found = _ICON.match(state.src, state.pos)
    if not found or not (name := _icon_named(found[1])):
        return False
    if not silent:
        state.push("icon", "", 0).content = name
    state.pos = found.end()
    return True


# The studio checks every card of a file at each keystroke.
@lru_cache(maxsize=5_000)
def _line(line: str) -> MarkedLine:
    """Read one line's mark-up.

    Each line stands alone, as it does in a cell: none continues the list above it.
    """
    tokens = _parser().parse(re.sub(f"^{_BULLET} ?", "- ", line))
    items = [token for token in tokens if token.type == "list_item_open"]
    inline = next((token for token in tokens if token.type == "inline"), None)
    if len(items) != 1 or inline is None:
        return MarkedLine(list(_runs(line)))
    # An item keeps the number that it was given.
    marker = items[0].info + items[0].markup if items[0].info else _BULLET
    return MarkedLine(list(_runs(inline.content)), marker)


def _runs(source: str) -> Iterator[MarkedRun]:
    depth = {"strong": 0, "em": 0}
    for token in _parser().parseInline(source)[0].children or ():
        if token.nesting:
            depth[token.tag] += token.nesting
        elif token.type == "icon":
            yield MarkedRun(icon=token.content)
        elif token.content:
            yield MarkedRun(token.content, bool(depth["strong"]), bool(depth["em"]))


_HEADINGS = ("title", "name", "kicker", "tag", "where", "role")


def printed_fields(game: AnyGame, listed: DeclaredList, entry: Entry) -> dict[str, str]:
    """Return an entry's fields in words, by key, with those that the game works out.

    A field that is left out is empty.
    """
    entry = filled(game, entry) if listed.has_slots else entry
    own = {key: _printed(game, field, getattr(entry, key)) for key, field in listed.fields.items()}
    derived = game.derived.get(listed.name, {})
    return {"id": entry.id, **own, **{key: make(game, entry) for key, make in derived.items()}}


def marked_fields(game: AnyGame, listed: DeclaredList, entry: Entry) -> dict[str, str]:
    """Do as `printed_fields` does, and read the mark-up that a pack's own list may have."""
    fields = printed_fields(game, listed, entry)
    for key, field in listed.fields.items() if listed.source.from_pack else ():
        if field.is_prose and fields[key] and key not in _HEADINGS:
            fields[key] = marked(fields[key], game.problems, "warning")
    return fields


def _printed(game: AnyGame, field: FieldDeclaration, value: object) -> str:
    if isinstance(value, list | dict):
        keys = FieldDeclaration.model_construct(term=field.by) if field.by else field
        return ", ".join(_printed(game, keys, one) for one in value)
    if isinstance(value, bool):
        return game.flag(value)
    if not isinstance(value, str):
        return "" if value is None else str(value)
    if field.term and not field.refers_to:
        return game.content.term(field.term, value)
    # A choice that was declared like an id is tidied, and any other is printed as it was spelt.
    return in_words(value) if field.one_of and value == keyword(value) else value


def field_label(game: AnyGame, listed: DeclaredList, key: str) -> str:
    stated = listed.fields[key].label if key in listed.fields else None
    return stated or game.labels.first_of(f"facts.{key.replace('_', '-')}") or in_words(key)


def worded(game: AnyGame, wording: CardWords | None, fields: Mapping[str, str]) -> str:
    if wording is None:
        return ""
    if wording.say:
        key = PLACEHOLDER.sub(lambda name: fields.get(name[1], name[0]), wording.say)
        return game.say(key, **fields)
    return wording.words or fields.get(field_key(wording.field or ""), "")
