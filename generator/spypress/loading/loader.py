"""What all loading needs: where problems go, how far files may reach, the content and the rules."""

import errno
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any

from pydantic import create_model

from spypress.base.problems import NOWHERE, Place, Problems, Refusal, WrongCall, quoted
from spypress.base.reach import AllowedFolders, real, shown
from spypress.base.search_path import BUNDLED, SearchPath
from spypress.games.registry import GAMES, make_game
from spypress.loading.packs import check_pack
from spypress.model.files import GameName, HouseRules
from spypress.model.game import AnyGame, Content
from spypress.read.column_uses import ColumnChoices, ColumnUse
from spypress.read.schema import Model, SavedFile, validate
from spypress.read.tree import Fields, fields_at
from spypress.read.values import FilePath, Many, OneOf
from spypress.read.yaml_file import read_fields


class _Heading(SavedFile):
    kind: Annotated[str, OneOf("the kind of this file", "rules")] = "rules"
    game: GameName | None = None


@cache
def rules_file_model(models: tuple[type[HouseRules], ...]) -> type[_Heading]:
    bases: Any = (_Heading, *(model for model in models if model.model_fields))
    model: type[_Heading] = create_model("HouseRulesFile", __base__=bases)
    return model


def house_rules_in(tree: Fields, content: Content) -> dict[str, HouseRules]:
    """Read a file's house rules, for each game that it has rules for."""
    # People copy the block out of a night, heading and all.
    if isinstance(nested := tree.find("house_rules"), Fields):
        rest = tree.without("house_rules")
        if not any(rest.key(key) for key in nested):
            tree = fields_at(tree.place, {**rest, **nested})
    typed = tree.find("game")
    named = content.vocabulary("game").look_up(typed) if isinstance(typed, str) else None
    games = [named] if named else content.games
    models = {name: content.games[name].house_rules_model for name in games}
    file = dict(validate(rules_file_model(tuple(models.values())), tree, content.context))
    found = {
        name: model.model_construct(**{key: file[key] for key in model.model_fields})
        for name, model in models.items()
    }
    return {name: rules for name, rules in found.items() if rules.given()}


MOST_AGENTS = 2_000


def refuse_a_crowd(agents: int, path: Path) -> None:
    if agents > MOST_AGENTS:
        message = f"this brings the job to over {MOST_AGENTS:,} agents"
        raise Refusal("over-limit", Place(shown(path)), message, "split it into several jobs")


class Loader:
    """Holds one job's problems, its content, and the folders that it may read.

    `paths` are those that the user named. Files may refer to what lies beside them.
    """

    def __init__(
        self,
        paths: Iterable[Path] = (),
        packs: Iterable[Path] = (),
        rules: Path | None = None,
        root: Path | None = None,
        columns: Mapping[str, str] | None = None,
        sheet: str | None = None,
    ) -> None:
        self.problems, self.packs, self._rules_file = Problems(), list(packs), rules
        self._named = [*paths, *filter(None, [rules])]
        folders = [path if path.is_dir() else path.parent for path in self._named]
        self.reach = AllowedFolders([Path.cwd(), *folders, *self.packs, *filter(None, [root])])
        # What was read is never overwritten or swept away.
        self.inputs: set[Path] = set()
        # What each saved file held before it was parsed, so that a write can tell of a change.
        self.read_as: dict[Path, bytes] = {}
        self.column_choices = ColumnChoices(columns or {}, sheet=sheet)
        self.columns_used: dict[ColumnUse, None] = {}
        self._contents: dict[tuple[Path, ...], Content] = {}
        self._games_used: set[str] = set()

    @contextmanager
    def attempting(self) -> Iterator[None]:
        """Run a block, and leave whatever stops it among the problems."""
        with self.problems.catching():
            try:
                yield
            except OSError as error:
                raise _explain(error) from None

    @property
    def depends_on(self) -> frozenset[Path]:
        packs = (pack for packs in self._contents for pack in packs)
        ours = BUNDLED / "content", BUNDLED / "templates"
        return frozenset([*self.inputs, *map(real, self._named), *packs, *ours])

    def content(self, more_packs: Sequence[Path] = ()) -> Content:
        """Return the games under a file's packs and then the command line's, every pack checked
        whole.
        """
        packs = {real(pack): pack for pack in (*more_packs, *self.packs)}
        if (key := tuple(packs)) not in self._contents:
            search = SearchPath(self.reach, [*packs.values()])
            content = self._contents[key] = Content(search, self.problems, GAMES, make_game)
            for pack in packs.values():
                check_pack(content, pack)
        return self._contents[key]

    def content_for(self, tree: Fields, source: Path) -> Content:
        """Return the content under the packs that a night or a zine lists, which may rename its
        terms.
        """
        listed = validate(_Packs, tree.only("packs"), self.content().context).packs
        return self.content(self.follow_all(listed, source))

    def follow_all(self, references: Iterable[str], source: Path) -> list[Path]:
        paths = []
        for reference in references:
            with self.problems.catching():
                paths.append(self.reach.follow(reference, source))
        return paths

    def game(
        self, name: str, *layers: HouseRules | None, content: Content | None = None
    ) -> AnyGame:
        """Return the game under these house rules, with those of --rules on top."""
        games = (content or self.content()).games
        if name not in games:
            self.problems.stop_on_error()  # It may be the game of a pack that could not be read.
            raise WrongCall(f"the game must be one of {', '.join(games)}, not {quoted(name)}")
        self._games_used.add(name)
        return games[name].under(*layers, self._rules_by_game.get(name))

    @cached_property
    def _rules_by_game(self) -> dict[str, HouseRules]:
        if self._rules_file:
            with self.problems.catching():
                return house_rules_in(read_fields(self._rules_file, self.problems), self.content())
        return {}

    def stop_on_error(self) -> None:
        """End the checking half of a job, and stop if it has found an error."""
        given = self._rules_by_game
        if self._rules_file and given and self._games_used and not self._games_used & set(given):
            self.problems.error(
                "wrong-game",
                Place(shown(self._rules_file), 1, 1),
                f"these house rules are for {' and '.join(given)}, which this job does not print",
                "give house rules for the right game, or leave out --rules",
            )
        self.problems.stop_on_error()


class _Packs(Model):
    packs: Many[FilePath] = []


def _explain(error: OSError) -> Refusal:
    # When every temporary folder is full, Python says that it can find none.
    has_no_folder = "No usable temporary directory" in str(error)
    if has_no_folder or error.errno in (errno.ENOSPC, errno.EDQUOT):
        # The output folder reports its own faults.
        why = "the disk seems to be full" if has_no_folder else error.strerror
        message = f"a temporary file could not be written ({why})"
        hint = "free some space on the disk, and on the system's own if that is another"
        return Refusal("write-failed", NOWHERE, message, hint)
    place = Place(error.filename and shown(Path(error.filename)))
    message = f"this cannot be read: {error.strerror}"
    return Refusal("unreadable-file", place, message, "check the name, and that you may open it")
