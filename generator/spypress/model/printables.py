"""Read a game's lists, card sets, sheets and kit parts from our game.yaml and the packs'."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any, NamedTuple

from spypress.base.labels import Verbatim
from spypress.base.problems import Problems, Refusal, closest, did_you_mean, quoted, suggest
from spypress.base.search_path import BUNDLED
from spypress.base.text import in_words, place_of
from spypress.model.dealer import Draws
from spypress.model.declaration import (
    ANY_ID,
    NONE,
    AgentFieldDeclaration,
    CardsDeclaration,
    GameFile,
    ListDeclaration,
    PartDeclaration,
    PrintableDeclaration,
    SheetDeclaration,
    TermDeclaration,
    icons_laid_over,
    laid_over,
)
from spypress.model.files import Agent
from spypress.model.schemas import (
    DeclaredList,
    check_field_name,
    declared_list,
    field_key,
    implied_fields,
)
from spypress.read.library import Library
from spypress.read.schema import Model, our_file, validate

# In a part of a kit: the agents' filled sheets, and the pre-rolled deck.
AGENTS, DECK = "agents", "deck"
START = "start-here"
# Also in a part of a kit: whatever the mission has for each of these, which may be nothing.
OF_THE_MISSION = (
    "sheet-of-mission",
    "sites-of-mission",
    "cards-of-mission",
    "secret-cards-of-mission",
)
# Where a part of a kit may go, and the name of its folder there.
SECRET = "secret"
# The folders of packets, which are in the secret one.
PLAYERS, MASTER = "players", "game-master"
_PLACES = ("public", SECRET, NONE)
MOST_STEPS = 20
_KINDS_OF_GROUP = ("budget", "total", "choose", "boxes", "circled")
_OWN_FILES = (START, "print-sheets", "print-cards")
_TAKEN = {
    "cards": (DECK, "slip", NONE, *OF_THE_MISSION),
    "sheets": (AGENTS, NONE, *OF_THE_MISSION),
    "lists": ("game", "labels", "rules", NONE),
    "kit": (*_OWN_FILES, *_PLACES),
}


class Declarations(NamedTuple):
    """All that is declared of one game: its agents' fields, its terms, and what it prints.

    `ours` is our own file alone, and `declared` has the packs' laid over it.
    """

    ours: GameFile
    declared: GameFile
    lists: Mapping[str, DeclaredList]
    agent: Mapping[str, AgentFieldDeclaration]
    parts: Mapping[str, PartDeclaration]

    @property
    def cards(self) -> Mapping[str, CardsDeclaration]:
        return self.declared.cards

    @property
    def sheets(self) -> Mapping[str, SheetDeclaration]:
        return self.declared.sheets

    @property
    def terms(self) -> Mapping[str, TermDeclaration]:
        return self.declared.terms

    def list_of(self, name: str, printable: PrintableDeclaration) -> DeclaredList | None:
        listed = list_name(name, printable)
        return self.lists.get(listed) if listed else None

    @property
    def drawn_lists(self) -> dict[str, DeclaredList]:
        """Return the list behind each key of a night's `draws`."""
        lists = {field_key(name): listed for name, listed in self.lists.items()}
        for name, printable in [*self.cards.items(), *self.sheets.items()]:
            if listed := self.list_of(name, printable):
                lists[self.draws_key(name, printable)] = listed
        return lists

    def draws_key(self, name: str, printable: PrintableDeclaration) -> str:
        """Return the key under which a record keeps its entries, apart from the game's own."""
        if isinstance(printable, SheetDeclaration):
            return field_key(f"{name}-sheet")
        in_our_kit = any(name in part.cards for part in self.ours.kit.values())
        is_ours = name in self.lists and not self.lists[name].source.from_pack
        of_another = printable.list not in (None, name)
        return field_key(f"{name}-cards" if of_another or (is_ours and not in_our_kit) else name)


def list_name(name: str, printable: PrintableDeclaration) -> str | None:
    """Name the list that a set or a sheet prints.

    A set of cards prints the list of its own name unless told otherwise.
    """
    usual = name if isinstance(printable, CardsDeclaration) else None
    return None if printable.list == NONE else printable.list or usual


class SharedDeclarations(NamedTuple):
    """What content/shared declares for every game."""

    file: GameFile
    lists: Mapping[str, DeclaredList]


def read_shared(library: Library) -> SharedDeclarations:
    file = _read_ours(library, "shared")
    lists = {
        name: declared_list("shared", name, declared, False, library.problems)
        for name, declared in file.lists.items()
    }
    return SharedDeclarations(file, lists)


def _read_ours(library: Library, folder: str) -> GameFile:
    path = BUNDLED / "content" / folder / "game.yaml"
    return our_file(GameFile, path, library.context) if path.is_file() else GameFile()


def read_declarations(
    library: Library,
    shared: SharedDeclarations,
    game: str,
    our_games: Sequence[str],
    entry_checks: Mapping[str, Any],
) -> Declarations:
    """Read a game's own declarations, and lay the packs' over them."""
    own, problems = _read_ours(library, game), library.problems
    trees = library.pack_layers(f"content/{game}/game.yaml")
    files = [validate(GameFile, tree, library.context) for tree in trees]
    layers = [_without_forbidden(file, own, shared.file, problems) for file in files]
    if trees and game not in our_games and not any(file.title for file in layers):
        near = closest(game, our_games)
        hint = did_you_mean(near) if near else 'add a line that starts "title:"'
        message = f"{quoted(game)} is not one of our games, and a new game needs a title"
        problems.error("bad-declaration", trees[0].place, message, hint)
    ours, declared = (_with_shared(shared.file, [own, *more]) for more in ([], layers))
    lists = dict(shared.lists)
    for name, fields, implied in _own_lists(declared, lists):
        check, from_pack = entry_checks.get(name), name not in ours.lists
        made = declared_list(game, name, fields, from_pack, problems, check)
        lists[name] = replace(made, implied=implied)
    agent = {
        field_key(key): field.replace(optional=not field.required)
        for key, field in declared.agent.items()
    }
    return Declarations(ours, declared, lists, agent, _parts(ours, declared, problems))


def _with_shared(shared: GameFile, layers: Sequence[GameFile]) -> GameFile:
    """Add what all games share to one game's declarations.

    A game has all the shared terms, and takes one of the shared sets by naming it.
    """
    merged = reduce(laid_over, layers)
    cards = {
        name: laid_over(shared.cards[name], given) if name in shared.cards else given
        for name, given in merged.cards.items()
    }
    icons = icons_laid_over(shared.icons, merged.icons)
    return merged.replace(cards=cards, terms=shared.terms | merged.terms, icons=icons)


def _without_forbidden(
    file: GameFile, ours: GameFile, shared: GameFile, problems: Problems
) -> GameFile:
    """Return a pack's file, without what it may not declare.

    A copy of our own lines changes nothing.
    """
    fixed: dict[str, Mapping[str, object]] = {
        "lists": shared.lists | ours.lists,
        "terms": shared.terms | ours.terms,
    }
    kept: dict[str, dict[str, object]] = {}
    for section in ("agent", "terms", *_TAKEN):
        kept[section] = {}
        for name, declared in getattr(file, section).items():
            with problems.catching():
                if section == "agent":
                    _check_agent_field(name, declared, ours)
                elif _is_taken(section, name):
                    message = f"{quoted(name)} cannot be a name here: spypress uses it"
                    raise Refusal("bad-declaration", place_of(name), message, "choose another")
                elif fixed.get(section, {}).get(name, declared) != declared:
                    message = f"{quoted(name)} is one of our {section}, which a pack cannot change"
                    hint = "give yours another name; to add entries, write only their file"
                    raise Refusal("bad-declaration", place_of(name), message, hint)
                kept[section][name] = declared
    return file.replace(**kept)


def _is_taken(section: str, name: str) -> bool:
    key = field_key(name)
    return name in _TAKEN.get(section, ()) or hasattr(Model, key) or key in Draws.model_fields


def _check_agent_field(name: str, field: AgentFieldDeclaration, ours: GameFile) -> None:
    """Refuse a pack's field that could not be made, checked or printed."""
    if ours.agent.get(name) == field:
        return
    if ours.model_fields_set:
        message = "a pack cannot add fields to the agents of one of our games"
        raise Refusal("bad-declaration", place_of(name), message, 'put it under "notes"')
    check_field_name(name, Agent)
    counts = (field.budget, field.total, field.choose, field.boxes, *field.costs)
    for rule in (count for count in counts if isinstance(count, str)):
        message = f"{quoted(rule)} is not a whole number"
        raise Refusal("bad-value", place_of(rule), message, "use a whole number from 0 to 999")
    if fault := _fault_in(field):
        raise Refusal("bad-declaration", place_of(name), f"{quoted(name)} {fault[0]}", fault[1])


def _fault_in(field: AgentFieldDeclaration) -> tuple[str, str] | None:
    """Say what is wrong with a field's keys taken together, and how to mend it."""
    kinds = [key for key in _KINDS_OF_GROUP if getattr(field, key)]
    ranks = range(field.least, field.most + 1)
    if len(kinds) > 1:
        return f'has both "{kinds[0]}" and "{kinds[1]}"', "keep one of them"
    if field.is_ranks and field.by in (None, ANY_ID):
        return "has no ranks to spend on", 'add "by:" with one of the game\'s terms'
    is_a_row = field.is_ranks or field.circled
    is_a_tally = field.boxes and not field.many
    if (is_a_row or is_a_tally) and (field.one_of or field.term or field.drawn_from or field.many):
        return "is a number, and cannot have choices", f'remove those, or "{kinds[0]}"'
    if (field.by and kinds and not field.is_ranks) or (is_a_tally and field.least):
        return f'cannot have "{kinds[0]}" with "{"by" if field.by else "least"}"', "keep one"
    if is_a_row and (field.least < 0 or not 1 < len(ranks) <= MOST_STEPS):
        return f"needs from 2 to {MOST_STEPS} steps", 'give its "least", from 0, and its "most"'
    if field.required and not field.is_rolled:
        hint = 'remove "required", or give it choices, a "most" or a list to be "drawn_from"'
        return "is required, but a generated agent would have none", hint
    if field.costs and (field.budget is None or len(field.costs) != len(ranks)):
        return f'needs a "budget" and {len(ranks)} costs', "give each rank's price, from the least"
    if field.costs != sorted(set(field.costs)):
        return "has costs that do not rise", "give each rank's whole price, from the least"
    if field.choose is not None and not (field.one_of or field.term):
        return "has nothing to choose from", 'add "one_of:" with the choices'
    if not all(
        0 < int(count) <= MOST_STEPS for count in (field.choose, field.boxes) if count is not None
    ):
        return "has too few or too many boxes", f"give it from 1 to {MOST_STEPS}"
    return None


def _own_lists(
    declared: GameFile, shared: Mapping[str, DeclaredList]
) -> Iterator[tuple[str, ListDeclaration, bool]]:
    """Return each list's name and fields, and whether it is only implied by what prints it."""
    known = set(shared)
    for name, listed in declared.lists.items():
        if name not in known:
            known.add(name)
            yield name, listed, False
    printable: PrintableDeclaration
    for name, printable in [*declared.cards.items(), *declared.sheets.items()]:
        wanted = list_name(name, printable)
        if wanted and wanted not in known and not _is_taken("lists", wanted):
            known.add(wanted)
            fields = implied_fields(getattr(printable, "front", None))
            title = printable.title if wanted == name else None
            yield wanted, ListDeclaration.model_construct(title=title, fields=fields), True


def _parts(ours: GameFile, declared: GameFile, problems: Problems) -> dict[str, PartDeclaration]:
    """Return the kit's parts, with each set and sheet where its own `kit` key puts it."""
    parts = dict(declared.kit)
    if not ours.kit and not any(AGENTS in part.sheets for part in parts.values()):
        parts = {AGENTS: PartDeclaration(sheets=[AGENTS], audience="players", need=1), **parts}
    for section in ("cards", "sheets"):
        for name, printable in getattr(declared, section).items():
            if printable.kit:
                with problems.catching():
                    parts = _moved(parts, section, name, printable)
    for name, part in parts.items():
        if not part.secret and (given_away := _secrets_in(part, ours)):
            held = given_away[0]
            blamed = getattr({**declared.cards, **declared.sheets}.get(held), "kit", None) or name
            message = f"{quoted(held)} would give away the night's secrets"
            hint = "keep it in a secret part of the kit"
            problems.error("bad-declaration", place_of(blamed), message, hint)
            # Checking goes on, and only a secret part can be made from the secret half.
            parts[name] = part.replace(secret=True)
    return {name: part for name, part in parts.items() if part.cards or part.sheets or part.props}


def _secrets_in(part: PartDeclaration, ours: GameFile) -> list[str]:
    """Name the sets and sheets of this part that our own kit keeps secret."""
    secret_parts = [other for other in ours.kit.values() if other.secret]
    return [
        *(name for name in part.cards if any(name in other.cards for other in secret_parts)),
        *(name for name in part.sheets if any(name in other.sheets for other in secret_parts)),
    ]


def _moved(
    parts: Mapping[str, PartDeclaration], section: str, name: str, printable: PrintableDeclaration
) -> dict[str, PartDeclaration]:
    where = printable.kit or NONE
    moved = {
        key: part.replace(**{section: [other for other in getattr(part, section) if other != name]})
        for key, part in parts.items()
    }
    if where in moved:
        moved[where] = moved[where].replace(**{section: [*getattr(moved[where], section), name]})
    elif where not in _PLACES:
        message = f"{quoted(where)} is neither public, secret, none nor a part of the kit"
        raise Refusal("unknown-name", place_of(where), message, suggest(where, [*_PLACES, *parts]))
    elif where != NONE:
        if name in _OWN_FILES or (name in moved and (moved[name].cards or moved[name].sheets)):
            message = f"the kit already has a file called {name}.pdf"
            raise Refusal("bad-declaration", place_of(where), message, "give this another name")
        alone: dict[str, Any] = {section: [name], "audience": printable.audience}
        moved[name] = PartDeclaration.model_construct(**alone, secret=where == SECRET)
    return moved


def declared_labels(declarations: Declarations) -> tuple[dict[str, str], dict[str, str]]:
    """Return the words that game.yaml gives, by label key: those to fall back on, and those it
    states.
    """
    usual: dict[str, str] = {}
    stated: dict[str, str] = {}

    def note(key: str, given: str | None, otherwise: str) -> None:
        usual.setdefault(key, otherwise)
        stated.update({key: given} if given else {})

    for name, cards in declarations.cards.items():
        title = cards.title or in_words(name)
        note(f"sets.{name}.back", cards.title, title)
        note(f"sets.{name}.name", cards.kicker, title)
    named: list[tuple[str, PrintableDeclaration | PartDeclaration]] = [
        *((name, cards) for name, cards in declarations.cards.items() if cards.kit in _PLACES),
        *declarations.sheets.items(),
        *declarations.parts.items(),
    ]
    for name, part in named:
        note(f"parts.{name}.title", part.title, in_words(name))
        note(f"parts.{name}.about", part.about, part.title or in_words(name))
    for name, listed in declarations.lists.items():
        title = listed.title or in_words(name)
        one = declarations.cards[name].kicker if name in declarations.cards else None
        usual |= {f"zine.lists.{name}.many": title, f"zine.lists.{name}.one": one or title}
    for key, field in declarations.agent.items():
        note(f"agent.{key}", field.label, in_words(key))
    return _verbatim(usual), _verbatim(stated)


def _verbatim(texts: dict[str, str]) -> dict[str, str]:
    return {key: Verbatim(text, place_of(text)) for key, text in texts.items()}
