"""What every game provides. An instance is one game under one set of house rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Generic, Self, TypeVar

from spypress.base.document import Card, Document, Page
from spypress.base.form import Form
from spypress.base.labels import Labels
from spypress.base.pictures import Picture
from spypress.base.problems import Stop
from spypress.base.search_path import BUNDLED
from spypress.base.text import keyword
from spypress.games.dealer import Dealer
from spypress.games.files import Agent, HouseRules, Night
from spypress.games.products import Deck, OddsTable, Part
from spypress.games.shelf import Shelf
from spypress.games.slots import Slot
from spypress.reading.library import Collection, Entry
from spypress.reading.schema import Loaded, validate
from spypress.reading.tree import Fields, field_name
from spypress.reading.values import Vocabulary
from spypress.reading.yaml_file import read_fields

R = TypeVar("R")
A = TypeVar("A", bound=Agent)
E = TypeVar("E", bound=Entry)


@dataclass(frozen=True)
class Terms:
    """A closed list in rules.yaml. Its ids may also be typed as they are printed."""

    noun: str
    rules_key: str
    label_keys: tuple[str, ...]


@dataclass(frozen=True)
class Member(Generic[A]):
    """A checked agent, with the game under the house rules that apply to them."""

    saved: Loaded[A]
    game: Any
    portrait: Picture | None = None

    @property
    def agent(self) -> A:
        return self.saved.value


class Evening(ABC):
    """A checked night: its team is complete, and what it leaves open is drawn."""

    title: str

    @abstractmethod
    def agent_pages(self) -> list[Page]: ...

    @abstractmethod
    def parts(self) -> list[Part]:
        """All that the kit prints except the deck. Nothing public may depend on `secrets`."""

    @abstractmethod
    def settled(self) -> dict[str, object]:
        """The night's keys that were left open, as they have been decided."""


class Game(ABC, Generic[R, A]):
    id: ClassVar[str]
    agent_model: ClassVar[type[Agent]]
    night_model: ClassVar[type[Night]]
    house_rules_model: ClassVar[type[HouseRules]]
    rules_file_model: ClassVar[type[HouseRules]]
    collections: ClassVar[Sequence[Collection[Entry]]]
    terms: ClassVar[Mapping[str, Terms]]
    slots: ClassVar[Sequence[Slot]]
    usual_team: ClassVar[int]
    # The house rules that may differ between agents at one table.
    personal_rules: ClassVar[Sequence[str]] = ()

    def __init__(self, shelf: Shelf) -> None:
        self.shelf, self.problems = shelf, shelf.problems
        self._tree = read_fields(BUNDLED / "content" / self.id / "rules.yaml", self.problems)
        self._laid_over: dict[str, object] = {}

    def under(self, *layers: HouseRules | None) -> Self:
        """The same game with further house rules, the later winning."""
        given = {key: value for layer in layers if layer for key, value in layer.given().items()}
        if not given:
            return self
        game = object.__new__(type(self))
        game.shelf, game.problems, game._tree = self.shelf, self.problems, self._tree
        game._ours, game._from_packs = self._ours, self._from_packs
        game._laid_over = self._laid_over | given
        return game

    def vocabulary(self, name: str) -> Vocabulary:
        terms, labels = self.terms[name], Labels(self.shelf.library.labels(self.id))
        listed = self._tree.find(terms.rules_key)
        ids = tuple(str(term) for term in listed) if isinstance(listed, list) else ()
        printed = {labels.say(key.format(term)): term for term in ids for key in terms.label_keys}
        return Vocabulary(terms.noun, ids, {keyword(text): term for text, term in printed.items()})

    @cached_property
    def _ours(self) -> dict[str, object]:
        errors = self.problems.errors
        file = validate(self.rules_file_model, self._tree.without("format"), self.shelf.context)
        if self.problems.errors > errors:
            raise Stop
        return file.given()

    @cached_property
    def _from_packs(self) -> dict[str, object]:
        given: dict[str, object] = {}
        for tree in self.shelf.library.pack_layers(f"content/{self.id}/rules.yaml"):
            given |= self._read_pack_rules(tree)
        return given

    def _read_pack_rules(self, tree: Fields) -> dict[str, object]:
        # A pack may start from a copy of our file; what it leaves alone is not a change.
        fixed = set(self.rules_file_model.model_fields) - set(self.house_rules_model.model_fields)
        same = [field_name(k) for k, v in tree.items() if v == self._tree.find(k)]
        changes = tree.without("format", "kind", *fixed.intersection(same))
        return validate(self.house_rules_model, changes, self.shelf.context).given()

    @cached_property
    def settings(self) -> dict[str, Any]:
        return self._ours | self._from_packs | self._laid_over

    @property
    def house_rules(self) -> dict[str, Any]:
        """Whatever differs from our own rules."""
        return {key: value for key, value in self.settings.items() if value != self._ours[key]}

    @property
    def table_rules(self) -> dict[str, object]:
        """The house rules that files and options have laid over ours and the packs'."""
        return dict(self._laid_over)

    @cached_property
    def rules(self) -> R:
        numbers = {k: tuple(v) if isinstance(v, list) else v for k, v in self.settings.items()}
        return self._make_rules(numbers)

    @cached_property
    def labels(self) -> Labels:
        texts = {**self.shelf.labels.texts, **self.shelf.library.labels(self.id)}
        words = Labels(texts)
        title = words.say(f"games.{self.id}")
        return Labels(texts, {**self.settings, "game": title, **self._label_values(words)})

    def say(self, key: str, /, **values: object) -> str:
        return self.labels.say(key, **values)

    def entries(self, collection: Collection[E]) -> list[E]:
        return self.shelf.library.entries(collection)

    def house_rule_words(self) -> list[str]:
        def words(key: str, value: object) -> str:
            chosen = f"house.{keyword(key)}.{keyword('none' if value == [] else str(value))}"
            return self.say(chosen if chosen in self.labels.texts else f"house.{keyword(key)}.set")

        return [words(key, value) for key, value in self.house_rules.items()]

    def page(
        self, template: str, name: str, form: Form | None = None, /, **context: object
    ) -> Page:
        context = {"rules": self.rules, "house_rules": self.house_rule_words(), **context}
        return Page(f"{template}.html", context, self.labels, self.id, name, form)

    def document(self, part: str, *pages: Page) -> Document:
        return Document(self.say(f"parts.{part}.title"), pages)

    @abstractmethod
    def _make_rules(self, numbers: dict[str, Any]) -> R: ...

    @abstractmethod
    def _label_values(self, words: Labels) -> dict[str, object]:
        """Values that any label may use, besides the keys of rules.yaml."""

    @abstractmethod
    def check_agent(self, saved: Loaded[A]) -> None: ...

    @abstractmethod
    def check_night(self, night: Loaded[Any]) -> None:
        """What can be checked before the team is known."""

    @abstractmethod
    def recruit(self, size: int, seed: int, team: Sequence[A] = (), night: Any = None) -> list[A]:
        """Generated agents, to stand alone or to round out a team."""

    @abstractmethod
    def agent_page(self, member: Member[A]) -> Page: ...

    def team_pages(self, team: Sequence[Member[A]], leader: str | None) -> list[Page]:
        return [member.game.agent_page(member) for member in team]

    @abstractmethod
    def blank_sheets(self) -> dict[str, Document]:
        """By the name of the part."""

    @abstractmethod
    def deck(self, size: int | None, dealer: Dealer) -> Deck: ...

    @abstractmethod
    def deck_showing_everything(self) -> int:
        """A size of deck that uses as many of the deck's texts as one deck can."""

    @abstractmethod
    def card_sets(self) -> Mapping[str, Callable[[], list[Card]]]: ...

    @abstractmethod
    def odds(
        self, dice: int | None, penalty: int, setbacks: int | None, resolve: bool
    ) -> OddsTable: ...

    @abstractmethod
    def convene(self, night: Loaded[Any], team: Sequence[Member[A]], dealer: Dealer) -> Evening: ...


AnyGame = Game[Any, Any]
