"""The schema of game.yaml. A key that a file leaves out keeps its value from the file before."""

from typing import Annotated, Any, Self, TypeVar

from pydantic import BeforeValidator, Field, model_validator

from spypress.base.text import Text, keyword, place_of
from spypress.read.art_values import PictureName
from spypress.read.library import MOST_COPIES, MOST_ENTRIES, ColourToken
from spypress.read.schema import Model, SavedFile
from spypress.read.tree import field_name
from spypress.read.values import (
    Few,
    Flag,
    Id,
    Line,
    Number,
    OneOf,
    ReadingContext,
    ValueReader,
    Words,
)

MOST_DECLARED = 100
# As a list, a field, or a place in the kit.
NONE = "none"
ANY_ID = "id"
PLAIN = "plain"
# templates/cards/layouts.css draws each.
LAYOUTS = (
    *(PLAIN, "banner", "poster", "portrait", "ribbon", "badge", "slate", "letter"),
    *("disc", "panorama", "split", "spine", "stamp", "speech"),
)

_PLAIN_KINDS = ("line", "text", "number", "flag")
# Only a list's entries have these, for a drawn mission to use.
_DRAWN_KINDS = ("coordinates", "face", "site")

T = TypeVar("T")
Name = Annotated[str, Words(most=120)]
Audience = Annotated[str, OneOf("an audience", "everyone", "players", "master")]
LayoutName = Annotated[str, OneOf("a layout of card", *LAYOUTS)]
Count = Annotated[int, Number(1, MOST_ENTRIES)]


def _word_is(key: str, model: type[Model]) -> BeforeValidator:
    """Let a single word stand for this key with that value, and nothing at all for no keys."""

    def spell_out(value: object) -> object:
        return {key: value} if isinstance(value, str) else {} if value is None else value

    either: Any = model | str | None
    return BeforeValidator(spell_out, json_schema_input_type=either)


def _field_word(value: object) -> object:
    if not isinstance(value, str):
        return {} if value is None else value
    return {"optional": True} if keyword(value) == "optional" else {"kind": value}


class FieldDeclaration(Model):
    """One declared field. `least` and `most` bound a number, or the length of a list."""

    kind: Annotated[str, OneOf("a kind of field", *_PLAIN_KINDS, *_DRAWN_KINDS)] = "line"
    label: Name | None = None
    optional: Flag = False
    many: Flag = False
    least: Annotated[int, Number(-9999, 9999)] = 0
    most: Annotated[int, Number(0, 9999)] = 999
    one_of: Few[Name] = []
    term: Id | None = None
    # A line for each id of this term, or with "id" for any ids.
    by: Id | None = None
    # Ids of this list's entries, or else of `term`.
    refers_to: Id | None = None
    # For a generated agent: the text of an entry of this list.
    drawn_from: Id | None = None
    # Whether it only feeds other texts, and so is left out where a whole entry is printed.
    hidden: Flag = False

    @property
    def is_prose(self) -> bool:
        """Say whether this field is text to print, as against what sorts an entry or ties it to
        others.
        """
        return self.kind in ("line", "text") and not (
            self.one_of or self.term or self.by or self.refers_to or self.hidden
        )

    @property
    def is_number(self) -> bool:
        return self.kind == "number"


class _NumberOrRule(ValueReader):
    """A number, or the key of rules.yaml that holds it, so that a house rule can change it."""

    def read(self, value: object, context: ReadingContext | None) -> object:
        if isinstance(value, str) and value[:1].isalpha():
            return Text(field_name(value), place_of(value))
        return Number(0, 999).read(value, context)

    def json_schema(self) -> dict[str, Any]:
        return {"type": ["integer", "string"]}


NumberOrRule = Annotated[int | str, _NumberOrRule()]


class AgentFieldDeclaration(FieldDeclaration):
    """One field of a game's agents. With `by` and a `budget` or a `total`, it is a set of ranks."""

    kind: Annotated[str, OneOf("a kind of field", *_PLAIN_KINDS)] = "line"
    required: Flag = False
    # The key of the label that names it, in place of `label`.
    say: Line | None = None
    # For ranks: points to spend, and the whole price of each rank from the least; or dice to share.
    budget: NumberOrRule | None = None
    costs: Few[NumberOrRule] = []
    total: NumberOrRule | None = None
    # How many different choices are made, and whether a player may invent them.
    choose: NumberOrRule | None = None
    or_own: Flag = False
    # How many boxes a sheet has: to tick for a number, or beside the lines of a list.
    boxes: NumberOrRule | None = None
    # Whether a sheet prints every number, for one to be circled.
    circled: Flag = False
    # What one of its numbered boxes or columns is called.
    item: Id | None = None
    # Whether it is cleared for a campaign's next night; or told in the story so far.
    for_one_mission: Flag = False
    in_story: Flag = False
    # Further headings of a roster's column, and words that mark a longer heading as this one's.
    headings: Few[Name] = []
    heading_has: Few[Name] = []

    @property
    def is_ranks(self) -> bool:
        return self.budget is not None or self.total is not None

    @property
    def is_rolled(self) -> bool:
        """Say whether a generated agent is given a value. Any other field is left to a player."""
        if self.is_ranks or self.choose:
            return True
        has_range = self.is_number and "most" in self.model_fields_set
        is_single = not (self.by or self.many or self.boxes)
        return is_single and bool(has_range or self.one_of or self.term or self.drawn_from)

    @model_validator(mode="after")
    def _implied_keys(self) -> Self:
        """Spare a declaration from saying that ranks are numbers, or that choices are a list."""
        if self.is_ranks or self.circled:
            vars(self)["kind"] = "number"
        elif self.choose is not None:
            vars(self)["many"] = True
        elif self.boxes is not None and not self.many:
            vars(self)["kind"] = "number"
        return self


ByName = Annotated[dict[Id, T], Field(max_length=MOST_DECLARED)]
DeclaredField = Annotated[
    FieldDeclaration, BeforeValidator(_field_word, json_schema_input_type=FieldDeclaration | str)
]
DeclaredAgentField = Annotated[
    AgentFieldDeclaration,
    BeforeValidator(_field_word, json_schema_input_type=AgentFieldDeclaration | str),
]


class TermDeclaration(Model):
    """A closed list of ids: those given here, then those under a key of rules.yaml."""

    noun: Name
    ids: Few[Id] = []
    rule: Line | None = None
    # Label keys, with {} for the id. The first that exists is printed, and any may be typed.
    labels: Few[Line] = []
    also: dict[Id, Id] = {}
    # Label keys, with {} for the id, for what the studio shows beside each.
    about: Line | None = None
    symbol: Line | None = None


class CardWords(Model):
    """What goes in one place on a card: a field of the entry, a label, or fixed words."""

    field: Id | None = None
    say: Line | None = None
    words: Line | None = None


Placed = Annotated[CardWords, _word_is("field", CardWords)] | None


class ListDeclaration(Model):
    title: Name | None = None
    fields: ByName[DeclaredField] = {}
    # What sorts an entry, as a zine prints it over its title.
    tag: Placed = None
    # Whether its texts hold {slots}.
    slots: Flag = False
    # Whether its entries are people, who have a face even if they describe none.
    people: Flag = False
    # Whether a night's `returning` brings back one of its entries, and what one is then called.
    returning: Name | None = None


class FrontDeclaration(Model):
    kicker: Placed = None
    tag: Placed = None
    over: Placed = None
    title: Placed = None
    ask: Placed = None
    typed: Placed = None
    text: Placed = None
    facts: Few[Id] = []
    foot_label: Placed = None
    foot: Placed = None
    ruled: Flag = False


class BackDeclaration(Model):
    like: Id | None = None
    title: Name | None = None
    emblem: Id | None = None
    picture: PictureName | None = None


class PrintableDeclaration(Model):
    title: Name | None = None
    # Its line on a kit's first page.
    about: Line | None = None
    list: Id | None = None
    # public, secret, none, or the part of the kit that it joins.
    kit: Id | None = None
    draw: Count | None = None
    audience: Audience | None = None


class CardsDeclaration(PrintableDeclaration):
    kicker: Name | None = None
    layout: LayoutName | None = None
    # For an entry with no picture of its own: the tables of `icons` to look in, and then this one.
    icons: Few[Id] = []
    icon: Name | None = None
    front: FrontDeclaration | None = None
    back: Annotated[BackDeclaration, _word_is("like", BackDeclaration)] | None = None
    copies: Annotated[int, Number(1, MOST_COPIES)] = 1


class SheetDeclaration(PrintableDeclaration):
    stamp: Name | None = None
    template: Id | None = None
    # Whether it is the sheet that an agent is printed on.
    agent: Flag = False
    kit_only: Flag = False
    in_zines: Flag = True


class PartDeclaration(Model):
    title: Name | None = None
    about: Line | None = None
    cards: Few[Id] = []
    sheets: Few[Id] = []
    # The night's props: its secret ones in a secret part, and otherwise its public ones.
    props: Flag = False
    audience: Audience | None = None
    # With real dice, parts are marked as enough from 1 upwards, while the sheets last.
    need: Annotated[int, Number(1, 99)] | None = None
    # Whether a short kit has it. Left out, it has the sheets that have a `need`.
    short: Flag | None = None
    two_sided: Flag = False
    cut: Flag = False
    secret: Flag = False


class GameFile(SavedFile):
    kind: Annotated[str, OneOf("the kind of this file", "game")] = "game"
    title: Name | None = None
    colour: Annotated[ColourToken, _word_is("rgb", ColourToken)] | None = None
    team: Annotated[int, Number(1, 24)] = 4
    agent: ByName[DeclaredAgentField] = {}
    terms: ByName[TermDeclaration] = {}
    # By term, an icon for each of its ids.
    icons: ByName[ByName[Name]] = {}
    lists: ByName[ListDeclaration] = {}
    cards: ByName[Annotated[CardsDeclaration, _word_is("title", CardsDeclaration)]] = {}
    sheets: ByName[Annotated[SheetDeclaration, _word_is("title", SheetDeclaration)]] = {}
    kit: ByName[PartDeclaration] = {}


M = TypeVar("M", bound=Model)


def laid_over(below: M, above: M) -> M:
    """Lay the keys that `above` gives over those of `below`, at every depth of declaration."""
    changes = {}
    for key in above.model_fields_set:
        old, new = getattr(below, key), getattr(above, key)
        if isinstance(old, FrontDeclaration) and new:
            new = laid_over(old, new)
        elif isinstance(above, GameFile) and key in ("cards", "sheets", "kit"):
            new = _each_laid_over(old, new)
        elif isinstance(above, GameFile) and key == "icons":
            new = icons_laid_over(old, new)
        elif isinstance(above, GameFile) and isinstance(old, dict):
            new = old | new
        changes[key] = new
    return below.replace(**changes)


def icons_laid_over(
    below: dict[str, dict[str, str]], above: dict[str, dict[str, str]]
) -> dict[str, dict[str, str]]:
    return below | {term: below.get(term, {}) | icons for term, icons in above.items()}


def _each_laid_over(below: dict[str, M], above: dict[str, M]) -> dict[str, M]:
    """Lay each declaration over the one of its name, in the order of `below`.

    Names are taken from `above`, so that problems lead there.
    """
    as_typed = {name: name for name in above}
    merged = {
        n: laid_over(below[n], declared) if n in below else declared
        for n, declared in above.items()
    }
    return {as_typed.get(name, name): declared for name, declared in (below | merged).items()}
