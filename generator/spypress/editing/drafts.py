"""A kind of saved document; one of them as it stands on the page; and its problems by field."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, ClassVar

from spypress.base.decoding import read_text
from spypress.base.problems import NOWHERE, Place, Problem, Problems, Refusal
from spypress.base.reach import shown
from spypress.base.text import Text
from spypress.editing.folder import ENDINGS, free_name, inside, is_inside
from spypress.editing.long_jobs import LongJob, LongJobRun
from spypress.editing.reports import Report, address, described
from spypress.editing.workspace import Answer, StudioContext, Tools
from spypress.games.registry import guide_of
from spypress.loading.sources import Source, game_of, read_sources
from spypress.model.game import AnyGame
from spypress.model.guide import Guide, say
from spypress.pdf.options import PrintOptions
from spypress.read.art_values import is_inline_svg
from spypress.read.plain_values import (
    FormTree,
    Keys,
    Meaning,
    Values,
    tidied,
    to_yaml,
    unquoted,
    values_of,
)
from spypress.read.schema import FORMAT
from spypress.read.splicing import splice
from spypress.read.tree import Fields, Items, field_name, fields_at, items_at, locate
from spypress.read.yaml_file import read_fields


def with_value(values: Values, path: str, value: object) -> Values:
    """Return the values with one set at this path. None takes the key away."""
    key, _, rest = path.partition(".")
    if rest:
        inner = values.get(key)
        value = with_value(inner if isinstance(inner, dict) else {}, rest, value) or None
    return {k: v for k, v in (values | {key: value}).items() if v is not None}


def with_texts(values: Values, paths: Iterable[str], change: Callable[[str], str]) -> Values:
    """Change the text at each path: one text, each in a list, or each key of a mapping."""

    def walk(value: Any, keys: list[str]) -> Any:
        if isinstance(value, list):
            return [walk(item, keys[1:] if keys[:1] == ["*"] else keys) for item in value]
        if not isinstance(value, dict):
            return change(value) if isinstance(value, str) and not keys else value
        if keys[:1] == ["*"]:  # A list of one may be written without its dash.
            return walk(value, keys[1:])
        if not keys:
            return {change(key): item for key, item in value.items()}
        return {k: walk(item, keys[1:]) if k == keys[0] else item for k, item in value.items()}

    for path in paths:
        values = walk(values, path.split("."))
    return values


def texts_at(values: Values, paths: Iterable[str]) -> list[str]:
    found: list[str] = []

    def note(text: str) -> str:
        found.append(text)
        return text

    with_texts(values, paths, note)
    return found


# The keys that say what a file is. The page never sees or changes them.
HEADING = ("format", "kind", "game")
# The start of the field of any problem with what a draft keeps.
KEPT = "+kept"


@dataclass(frozen=True)
class Draft:
    """A document as the page holds it.

    `version` tells whether `file` is still as it was when the page opened it.

    `kept` is what the page has shown that `values` leave open, such as draws. The page holds on to
    it unread, through undo and rescue.
    """

    game: str
    values: Values
    file: str | None = None
    version: str | None = None
    kept: Values = field(default_factory=dict)


@dataclass(frozen=True)
class ToSave:
    """What saving a draft writes. `files` are new ones that the values refer to."""

    values: Values
    files: Mapping[Path, bytes] = field(default_factory=dict)


class DocumentKind(ABC):
    """One kind of document that the studio edits.

    Only `name`, `check` and `preview` are required. The rest suit a YAML file.
    """

    # The editor's address, and the name of its template and script. It is not its screen's name.
    name: ClassVar[str]
    # What the file says after "kind:", if that is not `name`.
    file_kind: ClassVar[str] = ""
    title_key: ClassVar[str] = "title"
    # Without one, a new document may have no game, and `Draft.game` is whatever the file says.
    needs_game: ClassVar[bool] = True
    endings: ClassVar[Sequence[str]] = ENDINGS
    # Where it names other files. Renaming carries these, and deleting warns of them.
    references_at: ClassVar[Sequence[str]] = ()
    # Further pages about one file, linked from its row in the list: an address and a wording key.
    row_links: ClassVar[Sequence[tuple[str, str]]] = ()

    @abstractmethod
    def check(self, checking: "DraftCheck") -> Report: ...

    @abstractmethod
    def preview(self, checking: "DraftCheck") -> Answer: ...

    def blank(self, tools: Tools, game: str) -> Values:
        return {}

    def form(self, checking: "DraftCheck", context: StudioContext) -> dict[str, Any]:
        """Further values for the editor's template."""
        return {}

    def about(self, checking: "DraftCheck") -> str:
        """Return a few words for the list, which flags the file if this meets an error."""
        self.check(checking)
        return ""

    def usual_title(self, checking: "DraftCheck") -> str:
        """Return what a sound document with no title is listed as, if not its file's name."""
        return ""

    def always_present(self, game: AnyGame) -> Values:
        """Return the keys that a draft always has.

        A key that is present, though empty, gives its problem a field to stand beside.
        """
        return {}

    def to_save(self, checking: "DraftCheck") -> ToSave:
        """Return a sound draft's values, with as much of `kept` as the file needs."""
        return ToSave(checking.draft.values)

    def retitled(self, checking: "DraftCheck", title: str) -> Values:
        return checking.draft.values | {self.title_key: title}

    def copied(self, values: Values) -> Values:
        """Return the values of a copy, without whatever tells this document from every other."""
        return values

    def duplicated(self, values: Values) -> Values:
        """Return the values of a saved file's duplicate, which is to have a life of its own."""
        return self.copied(values)

    def known_as(self, values: Values) -> list[str]:
        """Return the names by which other documents speak of this one, the usual one first."""
        return []

    def with_names(self, checking: "DraftCheck", renamed: Mapping[str, str]) -> Values:
        """Return the values, once a document that they refer to has changed its names."""
        return checking.draft.values

    def claims(self, source: Source) -> bool:
        return source.kind == (self.file_kind or self.name)

    def meaning(self, tools: Tools, game: str) -> Meaning:
        def usual_spelling(above: Keys, typed: str) -> str:
            return str(typed) if above else field_name(typed)

        return usual_spelling

    def key_order(self, tools: Tools, game: str) -> Sequence[str]:
        return ()

    def tidy(self, values: Values) -> Values:
        tidy: Values = tidied(values)
        return tidy

    def for_page(self, values: Values) -> Values:
        """Return values as the page is to hold them. `tidy` undoes this."""
        return values

    def new_path(self, folder: Path, values: Values) -> Path:
        title = str(values.get(self.title_key, ""))
        return folder / free_name(folder, title, self.name, ending=self.endings[0])

    def keeps_file_name(self, path: Path) -> bool:
        """Say whether a rename must leave the file where it is."""
        return False

    def read(self, tools: Tools, path: Path) -> Draft:
        sources = read_sources(tools.loader, [path])
        tools.problems.stop_on_error()
        if len(sources) > 1:
            message, hint = say("trouble.several", count=len(sources)), say("trouble.import-them")
            raise Refusal("wrong-kind", Place(shown(path)), message, hint)
        return self.draft_of(tools, sources[0])

    def draft_of(self, tools: Tools, source: Source) -> Draft:
        typed = source.tree.find("game")
        game = typed.strip() if isinstance(typed, str) else ""
        if self.needs_game:
            game = game_of(source, tools.loader.content())
        values = values_of(source.tree.without(*HEADING), self.meaning(tools, game))
        return Draft(game, self.tidy(values), source.path.as_posix())

    def written(self, tools: Tools, draft: Draft) -> bytes:
        """Return the whole of a new file."""
        heading = {"format": str(FORMAT), "kind": self.file_kind or self.name, "game": draft.game}
        values = tidied(heading) | draft.values
        order = [*HEADING, *self.key_order(tools, draft.game), *values]
        return to_yaml(unquoted({key: values[key] for key in order if key in values})).encode()

    def rewritten(self, tools: Tools, draft: Draft, path: Path) -> bytes | None:
        """Return the file at `path`, changed only where the values differ.

        None if that cannot be.
        """
        tree, text = read_fields(path, Problems()), None
        heading = {
            key: value.strip() for key in HEADING if isinstance(value := tree.find(key), str)
        }
        games = tools.loader.content().vocabulary("game")
        if self.needs_game and "game" in heading and not games.look_up(heading["game"]):
            heading["game"] = draft.game
        wanted, meaning = tidied(heading) | draft.values, self.meaning(tools, draft.game)
        with suppress(UnicodeDecodeError):
            text = splice(path.read_bytes().decode(), wanted, meaning)
        # Another encoding, or stray characters that the reader puts right, is saved as it was read.
        text = text or splice(read_text(path, Problems()), wanted, meaning)
        return text.encode() if text else None


class DraftCheck:
    """One draft being checked. `view` is what the page is looking at, such as `reveal`."""

    def __init__(
        self, kind: DocumentKind, tools: Tools, draft: Draft, view: Mapping[str, Any] | None = None
    ) -> None:
        self.kind, self.tools, self.draft, self.view = kind, tools, draft, view or {}
        self.reveal = self.view.get("reveal") is True
        # What references are relative to. A new file is saved at the top of the folder.
        self.path = inside(draft.file, kind.endings) if draft.file else Path(f"{kind.name}.yaml")
        present = kind.always_present(self.game) if kind.needs_game else {}
        game = {"game": draft.game} if draft.game else {}
        self._tree = FormTree({**present, **draft.values, **game, KEPT: draft.kept})
        nodes = dict(self._tree.root)
        self.kept_tree = nodes.pop(Text(KEPT, NOWHERE))
        root = fields_at(self._tree.root.place, nodes)
        self.source = Source(self.path, root, kind.file_kind or kind.name)

    @property
    def game(self) -> AnyGame:
        return self.tools.loader.game(self.draft.game)

    @property
    def guide(self) -> Guide:
        return guide_of(self.game.id)

    def with_draft(self, **changes: Any) -> "DraftCheck":
        return DraftCheck(self.kind, self.tools, replace(self.draft, **changes), self.view)

    def target_of(self, reference: str) -> Path:
        return Path(os.path.normpath(self.path.parent / reference.replace("\\", "/")))

    def with_pictures_from_top(self) -> "DraftCheck":
        """Respell the pictures' paths from the studio's folder.

        A picture is sought beside the file in which it was typed, and a form has no file.
        """

        def from_top(name: str) -> str:
            return name if is_inline_svg(name) else self.target_of(name).as_posix()

        return self.with_draft(
            values=with_texts(self.draft.values, self.kind.references_at, from_top)
        )

    def referred_to(self) -> list[Path]:
        return [*map(self.target_of, texts_at(self.draft.values, self.kind.references_at))]

    def long_job(self, work: Callable[["DraftCheck", LongJobRun], Report]) -> LongJob:
        options = self.tools.printers.options
        return LongJob(_check_in_worker, work, self.kind, options, self.draft, self.view)

    def report(self, **more: object) -> Report:
        problems = [self._described(problem) for problem in self.tools.problems.in_order()]
        # Problems whose words are hidden all read alike.
        problems = [said for at, said in enumerate(problems) if said not in problems[:at]]
        return {"ok": not self.tools.problems.has_errors, "problems": problems, **more}

    def _field_that_names(self, path: Path) -> str:
        for place in self.kind.references_at:
            if path in map(self.target_of, texts_at(self.draft.values, [place])):
                return place.partition(".*")[0]
        return ""

    def _described(self, problem: Problem) -> Report:
        keys, said = self._tree.keys_of(problem), described(problem)
        said["hint"] = guide_of(self.draft.game).says(f"hints.{problem.code}") or said["hint"]
        if keys is None:
            other = Path(problem.file or "")
            if not os.path.lexists(other):
                said["field"] = self._field_that_names(other)
            elif other.suffix.lower() in ENDINGS and is_inside(other) and other != self.path:
                said["link"] = address("/open", file=other.as_posix())
            if self._field_that_names(other) == "mission" and not self.reveal:
                hidden = {"message": say("trouble.in-mission"), "hint": say("trouble.show-them")}
                said |= {**hidden, "field": "mission", "place": "", "code": "", "suggestion": None}
            return said
        said |= {"place": "", "field": ".".join(keys)}
        if problem.code == "missing-key" and keys[-1:] and keys[-1].isdecimal():
            said["hint"] = say("form.rows.fill-in")
        if keys[:1] == ("secrets",) and not self.reveal:
            hidden = {"message": say("trouble.in-secrets"), "hint": say("trouble.show-them")}
            said |= {**hidden, "field": "secrets", "code": "", "suggestion": None}
        return said


def _check_in_worker(
    run: LongJobRun,
    work: Callable[[DraftCheck, LongJobRun], Report],
    kind: DocumentKind,
    options: PrintOptions,
    draft: Draft,
    view: Mapping[str, Any],
) -> Report:
    checking = DraftCheck(
        kind, Tools(replace(options, progress=run.progress), [draft.game]), draft, view
    )
    with checking.tools.loader.attempting():
        return work(checking, run)
    return checking.report()


class Pieces(DocumentKind):
    """The list is under the key `file_kind`. The game gives only a colour, so it is a field."""

    needs_game = False
    keys: ClassVar[tuple[str, ...]]

    def key_order(self, tools: Tools, game: str) -> tuple[str, ...]:
        return self.keys

    def meaning(self, tools: Tools, game: str) -> Meaning:
        def usual_spelling(above: Keys, typed: str) -> str:
            # Any deeper key is the user's own word, such as the heading of a fact.
            return str(typed) if len(above) > 1 else field_name(typed)

        return usual_spelling

    def draft_of(self, tools: Tools, source: Source) -> Draft:
        values = values_of(source.tree.without("format", "kind"), self.meaning(tools, ""))
        return Draft("", self.tidy(values), source.path.as_posix())

    def tidy(self, values: Values) -> Values:
        """Tidy the values. A list of one may be written without its dash."""
        values = super().tidy(values)
        rows = values.get(self.file_kind, [])
        rows = _with_headings(rows if isinstance(rows, list) else [rows], str.strip)
        return values | {self.file_kind: rows}

    def for_page(self, values: Values) -> Values:
        """Put a space after each heading of a fact, since a script sorts keys that are numbers."""
        rows = _with_headings(values.get(self.file_kind, []), lambda heading: f"{heading} ")
        return values | {self.file_kind: rows} if rows else values

    def rows(self, checking: DraftCheck) -> Items:
        tree = checking.source.tree
        if not isinstance(rows := tree.find(self.file_kind), Items) or not rows:
            message, hint = (say(f"{self.file_kind}.empty.{part}") for part in ("message", "hint"))
            raise Refusal("nothing-found", locate(tree, [self.file_kind]), message, hint)
        return rows

    def one_row(self, checking: DraftCheck, wanted: int, *left_out: str) -> tuple[Source, Report]:
        """Return the file with one row, so that no other's fault spoils it; and its place in the
        pager.
        """
        rows, tree = self.rows(checking), checking.source.tree
        row = rows[at := min(wanted, len(rows) - 1)]
        alone = items_at(rows.place, [row.without(*left_out) if isinstance(row, Fields) else row])
        nodes = {**tree.without(self.file_kind), Text(self.file_kind, rows.place): alone}
        place = say(f"{self.file_kind}.place", at=at + 1, count=len(rows))
        source = replace(checking.source, tree=fields_at(tree.place, nodes))
        return source, {"leaf": at, "leaves": len(rows), "place": place}


def _with_headings(rows: Sequence[Any], change: Callable[[str], str]) -> list[Any]:
    return [
        row | {"facts": {change(heading): fact for heading, fact in row["facts"].items()}}
        if isinstance(row, dict) and isinstance(row.get("facts"), dict)
        else row
        for row in rows
    ]
