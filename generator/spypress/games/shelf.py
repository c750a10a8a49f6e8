"""Every game, and all content, as they stand under one list of packs."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from spypress.base.labels import Labels
from spypress.base.problems import Problems, quoted, suggest
from spypress.base.search_path import SearchPath
from spypress.base.text import keyword, place_of
from spypress.games.registry import GAMES, game_class
from spypress.games.shared_content import SCHEMES, SHARED, TiedToSchemes
from spypress.reading.library import Collection, Entry, Library
from spypress.reading.values import Context, Vocabulary

if TYPE_CHECKING:
    from spypress.games.game import AnyGame


class Shelf:
    def __init__(self, search: SearchPath, problems: Problems) -> None:
        self.search, self.problems = search, problems
        self.context = Context(problems, self.vocabulary)
        self.library = Library(search, self.context)
        self._games: dict[str, AnyGame] = {}
        self._vocabularies: dict[str, Vocabulary] = {}

    def game(self, name: str) -> "AnyGame":
        """The game under our rules and the packs'."""
        if name not in self._games:
            self._games[name] = game_class(name)(self)
        return self._games[name]

    @cached_property
    def labels(self) -> Labels:
        return Labels(self.library.labels("shared"))

    def vocabulary(self, name: str) -> Vocabulary:
        if name not in self._vocabularies:
            self._vocabularies[name] = self._find_vocabulary(name)
        return self._vocabularies[name]

    def _find_vocabulary(self, name: str) -> Vocabulary:
        if name == "game":
            titles = {keyword(self.labels.say(f"games.{game}")): game for game in GAMES}
            return Vocabulary("a game that spypress knows", GAMES, titles)
        return self._owner(name).vocabulary(name)

    def term(self, vocabulary: str, name: str) -> str:
        """The printed name of an id, whichever game's rules list it."""
        owner = self._owner(vocabulary)
        return owner.say(owner.terms[vocabulary].label_keys[0].format(name))

    def _owner(self, vocabulary: str) -> "AnyGame":
        return self.game(next(game for game in GAMES if vocabulary in game_class(game).terms))

    def collections(self) -> Iterator[Collection[Entry]]:
        yield from SHARED
        for game in GAMES:
            yield from game_class(game).collections

    def check(self, collection: Collection[Entry]) -> None:
        """Read a collection, and see that the schemes it names exist."""
        tied = [e for e in self.library.entries(collection) if isinstance(e, TiedToSchemes)]
        if not tied:
            return
        known = [scheme.id for scheme in self.library.entries(SCHEMES)]
        known += self.vocabulary("scheme-kind").ids
        for name in (name for entry in tied for name in entry.schemes):
            if name not in known and name not in self.library.removed[SCHEMES.name]:
                message = f"{quoted(name)} is neither a scheme nor a kind of scheme"
                self.problems.error(place_of(name), message, suggest(name, known))
