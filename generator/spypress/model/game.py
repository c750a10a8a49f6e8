"""A `Game`, and the `Content` that holds all the games. Each needs the other.

A `Game` is one game under one set of house rules, in one era. `DeclaredGame` completes it for a
game that its game.yaml declares whole. A game with arithmetic of its own overrides what it must,
from "What a game may add" down.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import chain
from typing import Any, ClassVar, Generic, Self, TypeVar

from pydantic import create_model

from spypress.base.document import Card, Colour, Form, Page, Theme
from spypress.base.eras import ERAS
from spypress.base.labels import Labels
from spypress.base.problems import Problems, Refusal, WrongCall, quoted, suggest
from spypress.base.search_path import BUNDLED, SearchPath, is_ours
from spypress.base.text import in_words, keyword, place_of
from spypress.model.agent_fields import AgentField, Option, Options, box_names, fields_of_agents
from spypress.model.dealer import Dealer, Draws
from spypress.model.dice import DealtDeck, Deck, OddsTable
from spypress.model.files import Agent, HouseRules, Night, Pronouns, parse_pronouns
from spypress.model.printables import (
    Declarations,
    SharedDeclarations,
    declared_labels,
    read_declarations,
    read_shared,
)
from spypress.model.rule_layers import TABLES_OWN, RuleLayers, read_rule_layers
from spypress.model.schemas import DeclaredList, model_with
from spypress.read.library import Entry, Library
from spypress.read.schema import Loaded, our_fields
from spypress.read.tree import Fields
from spypress.read.values import ReadingContext, Vocabulary

PLAIN_WORDS = "other-games."
R = TypeVar("R")
A = TypeVar("A", bound=Agent)
Made = TypeVar("Made")


@dataclass(frozen=True)
class DealtPrintable(Generic[Made]):
    """A game's own set of cards or sheet, for which something is dealt when a night is settled.

    `deal` is given the public half and, for a secret part, the secret half. What it returns is
    kept in the settled night, and is later given to `make` with the public half.
    """

    deal: Callable[[Any, Any, Dealer], Any]
    make: Callable[[Any, Any], Made]


class Game(ABC, Generic[R, A]):
    def __init__(self, name: str, content: "Content") -> None:
        self.id, self.content, self.problems = name, content, content.problems
        self.era, self.pronouns = ERAS[0], Pronouns()

    def under(self, *house_rules: HouseRules | None) -> Self:
        """Return the same game with further house rules, the later winning."""
        given = [rules.given() for rules in house_rules if rules and rules.given()]
        return self._with(layers=reduce(RuleLayers.under, given, self.layers)) if given else self

    def in_era(self, era: str | None) -> Self:
        return self._with(era=era) if era not in (None, self.era) else self

    def speaking_of(self, agent: Agent) -> Self:
        pronouns = parse_pronouns(agent.pronouns)
        return self._with(pronouns=pronouns) if pronouns not in (None, self.pronouns) else self

    def with_labels(self, texts: Mapping[str, str]) -> Self:
        return self._with(_plain_labels=Labels(texts))

    def _with(self, **changes: object) -> Self:
        game = type(self)(self.id, self.content)
        kept = ("era", "pronouns", "declarations", "layers", "_rules_tree", "_plain_labels")
        vars(game).update({key: getattr(self, key) for key in kept}, **changes)
        return game

    @cached_property
    def declarations(self) -> Declarations:
        content, checks = self.content, self.entry_checks
        return read_declarations(
            content.library, content.shared, self.id, content.bundled_games, checks
        )

    def flag(self, value: bool) -> str:
        return self.say("flags.yes" if value else "flags.no")

    def entries(self, name: str) -> list[Entry]:
        """Return a list's entries for this era, leaving out any that has no copies."""
        entries = self.entries_of_any_era(name)
        return [entry for entry in entries if entry.era in (None, self.era) and entry.copies]

    def entries_of_any_era(self, name: str) -> list[Entry]:
        return self.content.library.entries(self.declarations.lists[name].source)

    @cached_property
    def _rules_tree(self) -> Fields:
        path = BUNDLED / "content" / self.id / "rules.yaml"
        return our_fields(path, self.problems) if path.is_file() else Fields()

    @cached_property
    def layers(self) -> RuleLayers:
        models = self.rules_file_model, self.house_rules_model
        return read_rule_layers(self.content.library, self.id, self._rules_tree, *models)

    @cached_property
    def rules(self) -> R:
        numbers = [rule for rule in self.layers.in_force.items() if rule[0] not in TABLES_OWN]
        return self.make_rules({k: tuple(v) if isinstance(v, list) else v for k, v in numbers})

    @cached_property
    def _plain_labels(self) -> Labels:
        """Return the labels with no values, so that terms can be read before the rules that use
        them.
        """
        usual, stated = declared_labels(self.declarations)
        own = self.content.library.labels(self.id)
        shared = dict(self.content.labels.texts)
        if self.id not in self.content.bundled_games:
            # Our shared words are about spies, so a pack's game has plainer ones.
            for key, text in self.content.labels.texts.items():
                usual_key = key.removeprefix(PLAIN_WORDS)
                if usual_key != key and is_ours(shared.get(usual_key, "")):
                    shared[usual_key] = text
        return Labels({**usual, **shared, **own, **stated})

    @cached_property
    def labels(self) -> Labels:
        words = self._plain_labels
        values = {**self.layers.in_force, "game": words.say(f"games.{self.id}")}
        return Labels(words.texts, values | self.pronouns.label_values | self.label_values(words))

    def say(self, key: str, /, **values: object) -> str:
        return self.labels.say(key, **values)

    def vocabulary(self, name: str) -> Vocabulary:
        term, labels = self.declarations.terms[name], self._plain_labels
        listed = self._rules_tree.find(term.rule) if term.rule else None
        ids = (*term.ids, *map(str, listed if isinstance(listed, list) else ()))
        keys = {key.replace("{}", one): one for one in ids for key in term.labels}
        typed = {keyword(labels.say(key)): one for key, one in keys.items() if key in labels.texts}
        return Vocabulary(term.noun, ids, {**term.also, **typed})

    def term(self, vocabulary: str, name: str) -> str:
        keys = (key.replace("{}", name) for key in self.declarations.terms[vocabulary].labels)
        return self.labels.first_of(*keys) or in_words(name)

    def _options_of(self, term: str) -> Options:
        """Return a term's ids with their printed words, whichever game declares it."""
        vocabulary, declared = self.content.vocabulary(term), self.declarations.terms.get(term)

        def beside(key: str | None, name: str) -> str:
            return self.labels.first_of((key or "").replace("{}", name)) or ""

        about, symbol = (declared.about, declared.symbol) if declared else (None, None)
        listed = [
            Option(name, self.content.term(term, name), beside(about, name), beside(symbol, name))
            for name in vocabulary.ids
        ]
        return Options(listed, vocabulary)

    @cached_property
    def agent_model(self) -> Any:
        """Return the schema of this game's agents."""
        base: Any = self.agent_keys
        return model_with(base.__name__, base, self.declarations.agent)

    @cached_property
    def agent_fields(self) -> Sequence[AgentField]:
        """Return the fields of this game's agents, under the rules in force."""
        declared, rules = self.declarations.agent, self.layers.in_force
        return [
            *map(self.adjusted, fields_of_agents(declared, self.labels, rules, self._options_of))
        ]

    @property
    def mission_keys(self) -> list[str]:
        """Return the keys of an agent that last for one mission, and are cleared for the next."""
        return [key for key, field in self.declarations.agent.items() if field.for_one_mission]

    def check_agent(self, saved: Loaded[A]) -> None:
        """Check whatever the schema cannot see, such as what the ranks cost."""
        for field in self.agent_fields:
            field.check(saved, self.problems)

    def house_rule_words(self) -> list[str]:
        def words(key: str, value: object) -> str:
            chosen = f"house.{keyword(key)}.{keyword('none' if value == [] else str(value))}"
            return self.say(chosen if chosen in self.labels.texts else f"house.{keyword(key)}.set")

        return [words(*rule) for rule in self.layers.changed.items() if rule[0] not in TABLES_OWN]

    def own_rule_words(self) -> list[str]:
        """Put the table's own rules and tracks into words, for a page with no room to draw them."""
        tracks = [self.say("own-rules.track", **dict(track)) for track in self.layers.tracks]
        return [*(line.removesuffix(".") for line in self.layers.own_rules), *tracks]

    def page(
        self,
        template: str,
        name: str,
        form: Form | None = None,
        /,
        **context: object,
    ) -> Page:
        context = {
            "rules": self.rules,
            "house_rules": self.house_rule_words(),
            "own_rules": self.layers.own_rules,
            "own_tracks": [(track.name, box_names(track)) for track in self.layers.tracks],
            **context,
        }
        return Page(f"{template}.html", context, self.labels, self.id, name, form)

    def flowing_page(self, template: str, name: str, /, **context: object) -> Page:
        return replace(self.page(template, name, None, **context), flows=True)

    @cached_property
    def night_model(self) -> type[Night]:
        """Return `night_keys`, with a place under `draws` for all that has a list."""
        drawn: Any = {}
        for key, listed in self.declarations.drawn_lists.items():
            entry: Any = listed.source.entry
            drawn[key] = (list[entry], [])
        draws: Any = create_model("Draws", __base__=Draws, **drawn)
        return create_model("Night", __base__=self.night_keys, draws=(draws | None, None))

    def deck(self, size: int | None, dealer: Dealer) -> Deck:
        """Deal and make a pre-rolled deck that belongs to no night."""
        return self.compose_deck(self.deal_deck(size, dealer))

    # What a game may add.

    agent_keys: ClassVar[type[Agent]] = Agent
    night_keys: ClassVar[type[Night]] = Night
    house_rules_model: ClassVar[type[HouseRules]] = HouseRules
    rules_file_model: ClassVar[type[HouseRules]] = HouseRules
    # What this game's pages call an agent who has no pronouns, if they call them anything.
    usual_pronouns: ClassVar[str | None] = None
    # The house rules that may differ between agents at one table.
    personal_rules: ClassVar[Sequence[str]] = ()
    # The draws that the tables of a room have in common. None may be a secret.
    room_draws: ClassVar[Sequence[str]] = ()
    # The keys that its missions lack, each with the one to use instead. With None, it has none.
    not_in_missions: ClassVar[Mapping[str, str] | None] = None
    # By list: a check of a whole entry, and fields that are worked out from one.
    entry_checks: ClassVar[Mapping[str, Callable[[Entry], None]]] = {}
    derived: ClassVar[Mapping[str, Mapping[str, Callable[[Any, Entry], str]]]] = {}
    # By name: the sets and sheets that need arithmetic. Each is given the game, and a night's
    # public half or None.
    card_makers: ClassVar[Mapping[str, Callable[[Any, Any], list[Card]]]] = {}
    sheet_makers: ClassVar[Mapping[str, Callable[[Any, Any], Page]]] = {}
    # By name: those that a kit makes from a draw of their own, or from a secret.
    dealt_cards: ClassVar[Mapping[str, DealtPrintable[list[Card]]]] = {}
    dealt_sheets: ClassVar[Mapping[str, DealtPrintable[list[Page]]]] = {}
    # By a dealt set's name: what makes the sheet that stands in for its cards in a short kit.
    cards_as_slips: ClassVar[Mapping[str, Callable[[Any, Any], Page]]] = {}

    @cached_property
    @abstractmethod
    def team_maker(self) -> Any:
        """Return the `TeamMaker`, which knows how to seat a room for this game."""

    def make_rules(self, numbers: dict[str, Any]) -> R:
        return numbers  # type: ignore[return-value]

    def label_values(self, words: Labels) -> dict[str, object]:
        """Return values that any label may use, besides the keys of rules.yaml."""
        return {}

    def adjusted(self, field: AgentField) -> AgentField:
        """Return one of an agent's fields, changed by any rule that cannot be declared."""
        return field

    def check_night(self, night: Loaded[Any]) -> None:
        """Check what can be checked before the team is known."""

    def check_mission(self, mission: Loaded[Any]) -> None:
        """Refuse the keys of a mission that are for another game."""
        if self.not_in_missions is None:
            message, hint = "this game has no missions", "a pack can give it sheets and cards"
            raise Refusal("wrong-game", mission.place("game"), message, hint)
        for key, instead in self.not_in_missions.items():
            if getattr(mission.value, key):
                message = f'a mission for this game has no "{key}"'
                hint = f'put this under "{instead}", or change "game"'
                self.problems.error("unknown-key", mission.key_place(key), message, hint)

    @abstractmethod
    def recruit(self, size: int, seed: int, team: Sequence[A] = (), night: Any = None) -> list[A]:
        """Generate agents, to stand alone or to round out a team."""

    @abstractmethod
    def agent_page(self, member: Any) -> Page:
        """Make the sheet of a `LoadedAgent`, or for None a blank one."""

    def pass_fields(self, agent: A) -> dict[str, str | None]:
        """Return what an agent's pass says, besides the name."""
        return {key: str(getattr(agent, key, None) or "") for key in ("alias", "organization")}

    def team_pages(self, team: Sequence[Any], leader: str | None) -> list[Page]:
        """Make the sheets of agents who play together, outside any night."""
        return [member.game.agent_page(member) for member in team]

    @abstractmethod
    def decide_mission(
        self, night: Loaded[Any], team: Sequence[Any], dealer: Dealer, own: Any
    ) -> tuple[Any, Any]:
        """Decide what a night is about, as its public and its secret half.

        `own` is its `Mission`, or None to draw one. The public half may not depend on any secret.
        """

    def agent_pages_for_night(self, night: Any) -> list[Page]:
        """Make the team's own sheets, from a night's public half."""
        return self.team_pages(night.team, None)

    def questions_for_player(self, night: Any) -> Sequence[tuple[str, str]]:
        """Return what a player is asked before a night begins, each under a heading."""
        return []

    def private_orders(self, secret: Any, seat: int) -> Sequence[Mapping[str, str]]:
        """Return one agent's own orders, each with its text, subject, earns and earns_label."""
        return []

    def hint_unless_any_team_has(self, name: str) -> str | None:
        """Return None if an order for this is for somebody in every team, or else a hint."""
        return None

    def agents_named(self, night: Any) -> list[str]:
        """Return the names by which a night's own keys speak of its agents."""
        return []

    def following_keys(self, night: Any, team: Sequence[A]) -> dict[str, str]:
        """Return what the night after this one must state for this team to play."""
        return {}

    def deal_deck(self, size: int | None, dealer: Dealer) -> DealtDeck:
        """Roll and balance the dice of a pre-rolled deck, and draw the texts for its cards."""
        raise WrongCall("this game has no pre-rolled deck")

    def compose_deck(self, dealt: DealtDeck) -> Deck:
        """Make the cards of a deck that has been dealt."""
        raise WrongCall("this game has no pre-rolled deck")

    def deck_showing_everything(self) -> int | None:
        """Return a size of deck that uses as many of the deck's texts as one deck can."""
        return None

    def odds(
        self, dice: int | None, penalty: int, setbacks: int | None, resolve: bool
    ) -> OddsTable:
        raise WrongCall("this game has no table of odds")


AnyGame = Game[Any, Any]

# The folders in content/ that are no game's.
OTHER_FOLDERS = ("shared", "zine", "studio", "props", "examples")


def is_a_new_game(folder: str, our_games: Sequence[str]) -> bool:
    """Say whether a game.yaml in this folder of a pack's content/ starts a game."""
    return folder == keyword(folder) and folder not in (*OTHER_FOLDERS, *our_games)


class _Games(Mapping[str, AnyGame]):
    """The games, by name.

    Each is made when first asked for, so a job for one game never imports another's code.
    """

    def __init__(self, names: Iterable[str], content: "Content") -> None:
        self._made, self._content = dict[str, AnyGame | None].fromkeys(names), content

    def __getitem__(self, name: str) -> AnyGame:
        if (game := self._made[name]) is None:
            game = self._made[name] = self._content.make_game(name, self._content)
        return game

    def in_use(self) -> list[AnyGame]:
        return [game for game in self._made.values() if game]

    def __contains__(self, name: object) -> bool:
        return name in self._made

    def __iter__(self) -> Iterator[str]:
        return iter(self._made)

    def __len__(self) -> int:
        return len(self._made)


class Content:
    """The games, lists, labels and theme, with one list of packs laid over ours."""

    def __init__(
        self,
        search: SearchPath,
        problems: Problems,
        bundled_games: Sequence[str],
        make_game: Callable[[str, "Content"], AnyGame],
    ) -> None:
        self.search, self.problems = search, problems
        self.bundled_games, self.make_game = bundled_games, make_game
        self.context = ReadingContext(problems, self.vocabulary)
        self.library = Library(search, self.context)
        self._vocabularies: dict[str, Vocabulary] = {}
        self._emblems: dict[str, bool] = {}

    @cached_property
    def games(self) -> _Games:
        """Return ours and then the packs' own, each under our rules and the packs'."""
        files = (sorted(pack.glob("content/*/game.yaml")) for pack in self.search.packs)
        names = [file.parent.name for found in files for file in found]
        more = [name for name in names if is_a_new_game(name, self.bundled_games)]
        return _Games([*self.bundled_games, *more], self)

    @cached_property
    def shared(self) -> SharedDeclarations:
        return read_shared(self.library)

    @cached_property
    def labels(self) -> Labels:
        texts = dict(self.library.labels("shared"))
        for name in self.games:
            if self.search.packs or f"games.{name}" not in texts:
                stated = self.games[name].declarations.declared.title
                texts[f"games.{name}"] = stated or texts.get(f"games.{name}", name)
        return Labels(texts)

    @cached_property
    def theme(self) -> Theme:
        colours = dict(self.library.theme.colours)
        for name in self.games:
            if self.search.packs or name not in colours:
                stated = self.games[name].declarations.declared.colour
                usual = colours.get(name, colours["grey"])
                colours[name] = Colour(stated.rgb, tuple(stated.cmyk)) if stated else usual
        return replace(self.library.theme, colours=colours)

    def emblems(self) -> list[str]:
        """Return the drawings that can stand on a card's back or open a chapter."""
        folders = [top / "templates" / "art" for top in (BUNDLED, *self.search.packs)]
        names = sorted({path.stem for folder in folders for path in folder.glob("*.svg")})
        return [name for name in names if self.has_emblem(name)]

    def has_emblem(self, name: str) -> bool:
        if name not in self._emblems:
            path = self.search.find(f"templates/art/{name}.svg")
            self._emblems[name] = path is not None and b"art/emblem.svg" in path.read_bytes()
        return self._emblems[name]

    @property
    def term_names(self) -> list[str]:
        return list(
            {name: None for game in self.games.values() for name in game.declarations.terms}
        )

    def vocabulary(self, name: str) -> Vocabulary:
        if name not in self._vocabularies:
            self._vocabularies[name] = self._find_vocabulary(name)
        return self._vocabularies[name]

    def _find_vocabulary(self, name: str) -> Vocabulary:
        if name == "game":
            titles = {keyword(self.labels.say(f"games.{game}")): game for game in self.games}
            return Vocabulary("a game that spypress knows", tuple(self.games), titles)
        # A term that nobody declares is reported where it is named.
        owner = self._owner(name)
        return owner.vocabulary(name) if owner else Vocabulary(f"a {name}", (), {})

    def term(self, vocabulary: str, name: str) -> str:
        """Return the printed name of an id, whichever game lists it."""
        owner = self._owner(vocabulary)
        return owner.term(vocabulary, name) if owner else name

    def _owner(self, term: str) -> AnyGame | None:
        # Our games agree on the terms that they share, so one that is in use can answer.
        ours = [game for game in self.games.in_use() if game.id in self.bundled_games]
        games = chain(ours, self.games.values())
        return next((game for game in games if term in game.declarations.terms), None)

    def lists(self) -> Iterator[tuple[AnyGame | None, DeclaredList]]:
        """Yield each list once, with the game that has it to itself."""
        yield from ((None, listed) for listed in self.shared.lists.values())
        for game in self.games.values():
            lists = game.declarations.lists.values()
            yield from ((game, listed) for listed in lists if listed.name not in self.shared.lists)

    def check_entries(self, game: AnyGame | None, listed: DeclaredList) -> None:
        """Read a list, and see that the entries that it refers to exist."""
        entries = self.library.entries(listed.source)
        lists = game.declarations.lists if game else self.shared.lists
        for key, field in listed.fields.items():
            if (other := lists.get(field.refers_to or "")) is None:
                continue
            kinds = self.vocabulary(field.term) if field.term else None
            known = [entry.id for entry in self.library.entries(other.source)]
            known += kinds.ids if kinds else ()
            one = f"a {other.name.removesuffix('s')}"
            what = f"neither {one} nor {kinds.noun}" if kinds else f"not {one}"
            removed = self.library.removed.get(other.source.name, ())
            for value in (getattr(entry, key) for entry in entries):
                for name in value if isinstance(value, list) else filter(None, [value]):
                    if name not in known and name not in removed:
                        message, hint = f"{quoted(name)} is {what}", suggest(name, known)
                        self.problems.error("unknown-id", place_of(name), message, hint)
