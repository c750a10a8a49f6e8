"""Every game, and all content, as they stand under one list of packs."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain

from spypress.base.document import Colour, Theme
from spypress.base.labels import Labels
from spypress.base.problems import Problems, quoted, suggest
from spypress.base.search_path import BUNDLED, SearchPath
from spypress.base.text import keyword, place_of
from spypress.gamekit.declaration import GameFile
from spypress.gamekit.game import AnyGame
from spypress.gamekit.lists import DeclaredList, declared_list
from spypress.gamekit.printables import read_ours
from spypress.reading.library import Library
from spypress.reading.values import ReadingContext, Vocabulary

# The folders in content/ that are no game's.
OTHER_FOLDERS = ("shared", "zine", "studio", "props", "examples")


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
        more = [name for name in names if name == keyword(name) and name not in OTHER_FOLDERS]
        return _Games([*self.bundled_games, *more], self)

    @cached_property
    def shared(self) -> GameFile:
        return read_ours(self, "shared")

    @cached_property
    def shared_lists(self) -> dict[str, DeclaredList]:
        return {
            name: declared_list("shared", name, declared, False, self.problems)
            for name, declared in self.shared.lists.items()
        }

    @cached_property
    def labels(self) -> Labels:
        texts = dict(self.library.labels("shared"))
        for name in self.games:
            if self.search.packs or f"games.{name}" not in texts:
                stated = self.games[name].printables.declared.title
                texts[f"games.{name}"] = stated or texts.get(f"games.{name}", name)
        return Labels(texts)

    @cached_property
    def theme(self) -> Theme:
        colours = dict(self.library.theme.colours)
        for name in self.games:
            if self.search.packs or name not in colours:
                stated = self.games[name].printables.declared.colour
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
        return list({name: None for game in self.games.values() for name in game.printables.terms})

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
        return next((game for game in games if term in game.printables.terms), None)

    def lists(self) -> Iterator[tuple[AnyGame | None, DeclaredList]]:
        """Yield each list once, with the game that has it to itself."""
        yield from ((None, listed) for listed in self.shared_lists.values())
        for game in self.games.values():
            lists = game.printables.lists.values()
            yield from ((game, listed) for listed in lists if listed.name not in self.shared_lists)

    def check_entries(self, game: AnyGame | None, listed: DeclaredList) -> None:
        """Read a list, and see that the entries that it refers to exist."""
        entries = self.library.entries(listed.source)
        lists = game.printables.lists if game else self.shared_lists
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
