"""One game under one set of house rules, in one era.

This class is all that a game needs if it is wholly declared in game.yaml. A game with arithmetic
of its own overrides what it must, from "What a game may add" down; nothing there is required.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, reduce
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from pydantic import create_model

from spypress.base.document import Card, Page
from spypress.base.eras import ERAS
from spypress.base.form import Form
from spypress.base.labels import Labels
from spypress.base.problems import WrongCall
from spypress.base.search_path import BUNDLED
from spypress.base.text import in_words, keyword
from spypress.gamekit import declared_agents
from spypress.gamekit.agent_fields import AgentField
from spypress.gamekit.casting import TeamMaker
from spypress.gamekit.dealer import Dealer, Draws
from spypress.gamekit.deck import DealtDeck, Deck
from spypress.gamekit.field_models import field_key, model_with
from spypress.gamekit.files import Agent, HouseRules, Night
from spypress.gamekit.nights import LoadedAgent
from spypress.gamekit.odds import OddsTable
from spypress.gamekit.own_rules import box_names, check_track_marks
from spypress.gamekit.printables import Printables, declared_labels, read_printables
from spypress.gamekit.pronouns import Pronouns, parse_pronouns
from spypress.gamekit.rule_layers import TABLES_OWN, RuleLayers, read_rule_layers
from spypress.gamekit.settled import DealtPrintable, PublicHalf, SecretHalf
from spypress.reading.bundled import our_fields
from spypress.reading.library import Entry
from spypress.reading.schema import Loaded
from spypress.reading.tree import Fields
from spypress.reading.values import Vocabulary

if TYPE_CHECKING:
    from spypress.gamekit.content import Content
    from spypress.gamekit.props.pieces import Prop

R = TypeVar("R")
A = TypeVar("A", bound=Agent)


class Game(Generic[R, A]):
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

    def _with(self, **changes: object) -> Self:
        game = type(self)(self.id, self.content)
        kept = ("era", "pronouns", "printables", "layers", "_rules_tree", "_plain_labels")
        vars(game).update({key: getattr(self, key) for key in kept}, **changes)
        return game

    @cached_property
    def printables(self) -> Printables:
        return read_printables(self.content, self.id, self.entry_checks)

    def flag(self, value: bool) -> str:
        return self.say("flags.yes" if value else "flags.no")

    def entries(self, name: str) -> list[Entry]:
        """Return a list's entries for this era, leaving out any that has no copies."""
        entries = self.entries_of_any_era(name)
        return [entry for entry in entries if entry.era in (None, self.era) and entry.copies]

    def entries_of_any_era(self, name: str) -> list[Entry]:
        return self.content.library.entries(self.printables.lists[name].source)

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
        usual, stated = declared_labels(self.printables)
        own = self.content.library.labels(self.id)
        return Labels({**usual, **self.content.labels.texts, **own, **stated})

    @cached_property
    def labels(self) -> Labels:
        words = self._plain_labels
        values = {**self.layers.in_force, "game": words.say(f"games.{self.id}")}
        return Labels(words.texts, values | self.pronouns.label_values | self.label_values(words))

    def say(self, key: str, /, **values: object) -> str:
        return self.labels.say(key, **values)

    def vocabulary(self, name: str) -> Vocabulary:
        term, labels = self.printables.terms[name], self._plain_labels
        listed = self._rules_tree.find(term.rule) if term.rule else None
        ids = (*term.ids, *map(str, listed if isinstance(listed, list) else ()))
        keys = {key.replace("{}", one): one for one in ids for key in term.labels}
        typed = {keyword(labels.say(key)): one for key, one in keys.items() if key in labels.texts}
        return Vocabulary(term.noun, ids, {**term.also, **typed})

    def term(self, vocabulary: str, name: str) -> str:
        keys = (key.replace("{}", name) for key in self.printables.terms[vocabulary].labels)
        return self.labels.first_of(*keys) or in_words(name)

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
        self, template: str, name: str, form: Form | None = None, /, **context: object
    ) -> Page:
        context = {
            "rules": self.rules,
            "house_rules": self.house_rule_words(),
            "own_rules": self.layers.own_rules,
            "own_tracks": [(track.name, box_names(track)) for track in self.layers.tracks],
            **context,
        }
        return Page(f"{template}.html", context, self.labels, self.id, name, form)

    @cached_property
    def night_model(self) -> type[Night]:
        """Return `night_keys`, with a place under `draws` for all that has a list."""
        printables = self.printables
        lists = dict(printables.lists)
        for name, printable in [*printables.cards.items(), *printables.sheets.items()]:
            if listed := printables.list_of(name, printable):
                lists[printables.draws_key(name, printable)] = listed
        drawn: Any = {}
        for key, drawn_list in lists.items():
            entry: Any = drawn_list.source.entry
            drawn[field_key(key)] = (list[entry], [])
        draws: Any = create_model("Draws", __base__=Draws, **drawn)
        return create_model("Night", __base__=self.night_keys, draws=(draws | None, None))

    def deck(self, size: int | None, dealer: Dealer) -> Deck:
        """Deal and make a pre-rolled deck that belongs to no night."""
        return self.compose_deck(self.deal_deck(size, dealer))

    # What a game may add.

    night_keys: ClassVar[type[Night]] = Night
    house_rules_model: ClassVar[type[HouseRules]] = HouseRules
    rules_file_model: ClassVar[type[HouseRules]] = HouseRules
    # What this game's pages call an agent who has no pronouns, if they call them anything.
    usual_pronouns: ClassVar[str | None] = None
    # The house rules that may differ between agents at one table.
    personal_rules: ClassVar[Sequence[str]] = ()
    # The draws that the tables of a room have in common. None may be a secret.
    room_draws: ClassVar[Sequence[str]] = ()
    team_maker_class: ClassVar[type[TeamMaker]] = TeamMaker
    # The keys of an agent that last for one mission, and are cleared for the next.
    mission_keys: ClassVar[Sequence[str]] = ()
    # By list: a check of a whole entry, and fields that are worked out from one.
    entry_checks: ClassVar[Mapping[str, Callable[[Entry], None]]] = {}
    derived: ClassVar[Mapping[str, Mapping[str, Callable[[Any, Entry], str]]]] = {}
    # By name: the sets and sheets that need arithmetic. Each is given the game, and a night's
    # public half or None.
    card_makers: ClassVar[Mapping[str, Callable[[Any, Any], list[Card]]]] = {}
    sheet_makers: ClassVar[Mapping[str, Callable[[Any, Any], Page]]] = {}
    # By name: those that a kit makes from a draw of their own, or from a secret.
    dealt_cards: ClassVar[Mapping[str, DealtPrintable[list[Card]]]] = {}
    dealt_sheets: ClassVar[Mapping[str, DealtPrintable[Page]]] = {}

    @cached_property
    def agent_model(self) -> type[Agent]:
        return model_with("Agent", Agent, self.printables.agent)

    @cached_property
    def agent_fields(self) -> Sequence[AgentField]:
        return declared_agents.agent_fields(self)

    @cached_property
    def team_maker(self) -> TeamMaker:
        return self.team_maker_class(self)

    def make_rules(self, numbers: dict[str, Any]) -> R:
        return numbers  # type: ignore[return-value]

    def label_values(self, words: Labels) -> dict[str, object]:
        """Return values that any label may use, besides the keys of rules.yaml."""
        return {}

    def check_agent(self, saved: Loaded[A]) -> None:
        """Check whatever the schema cannot see, such as what the ranks cost."""
        check_track_marks(self, saved)

    def check_night(self, night: Loaded[Any]) -> None:
        """Check what can be checked before the team is known."""

    def recruit(self, size: int, seed: int, team: Sequence[A] = (), night: Any = None) -> list[A]:
        """Generate agents, to stand alone or to round out a team."""
        return declared_agents.recruit(self, size, seed, team)

    def agent_page(self, member: LoadedAgent[A] | None) -> Page:
        return declared_agents.agent_page(self, member)

    def pass_fields(self, agent: A) -> dict[str, str | None]:
        """Return what an agent's pass says, besides the name."""
        return {key: str(getattr(agent, key, None) or "") for key in ("alias", "organization")}

    def team_pages(self, team: Sequence[LoadedAgent[A]], leader: str | None) -> list[Page]:
        return [member.game.agent_page(member) for member in team]

    def decide_mission(
        self, night: Loaded[Any], team: Sequence[LoadedAgent[A]], dealer: Dealer
    ) -> tuple[PublicHalf, SecretHalf]:
        """Decide what the night is about. The public half may not depend on its `secrets`."""
        title = night.value.title or self.say("night.untitled")
        return PublicHalf(game=self, team=team, title=title), SecretHalf(decided={"title": title})

    def night_pages(self, night: Any) -> list[Page]:
        """Make the team's own sheets, from a night's public half."""
        return self.team_pages(night.team, None)

    def public_props(self, night: Any) -> list["Prop"]:
        """Make a night's props from its public half, besides the agents' passes."""
        return []

    def secret_props(self, night: Any, secret: Any) -> list["Prop"]:
        """Make the game master's props from both halves of a night."""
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
