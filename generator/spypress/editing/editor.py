"""What every kind of document gets: a list, a form, and saving, copying, renaming and deleting."""

from collections.abc import Callable
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, StringConstraints

from spypress.base.problems import NOWHERE, Refusal, WrongCall
from spypress.base.reach import path_from
from spypress.editing import deleting, documents
from spypress.editing.deleting import bring_back, put_away, store_picture
from spypress.editing.documents import listed_file, listed_files, open_draft, users_of
from spypress.editing.drafts import DocumentKind, Draft, DraftCheck
from spypress.editing.folder import ENDINGS, inside
from spypress.editing.reports import Report, described, report_of
from spypress.editing.workspace import (
    Answer,
    Printing,
    Query,
    StudioContext,
    Tools,
    Upload,
    View,
    about_game,
)
from spypress.model.guide import say
from spypress.read.plain_values import tidied

MOST_TITLE_LETTERS = 200


class DraftCall(BaseModel):
    game: str
    values: dict[str, Any]
    file: str | None = None
    version: str | None = None
    kept: dict[str, Any] = {}
    view: dict[str, Any] = {}
    printing: Printing = Printing()


class SaveCall(DraftCall):
    as_copy: bool = False
    # Every picture that this draft was given, used or not.
    uploaded: list[str] = []


class FileCall(BaseModel):
    file: str


class RenameCall(FileCall):
    title: Annotated[str, StringConstraints(strip_whitespace=True)]


class RestoreCall(FileCall):
    ticket: str


def checked_title(title: str) -> str:
    """Return a title, or refuse it for being empty or too long."""
    if not 0 < len(title) <= MOST_TITLE_LETTERS:
        raise WrongCall(say("trouble.title-length", count=MOST_TITLE_LETTERS))
    return title


def kinds_in(context: StudioContext) -> list[DocumentKind]:
    return [editor.kind for editor in context.editors]


class Editor:
    """Edits one kind of document. Its list is NAME.html, and its form is KIND.html."""

    def __init__(self, name: str, kind: DocumentKind, pictures: str = "pictures") -> None:
        self.name, self.kind, self._pictures = name, kind, Path(pictures)

    def act(
        self, work: Callable[[DraftCheck], Answer], context: StudioContext, call: DraftCall
    ) -> Answer:
        """Do some work on the draft that the page has sent."""
        checking = self._checking(context, call)
        with checking.tools.loader.attempting():
            return work(checking)
        return checking.report()

    def _checking(self, context: StudioContext, call: DraftCall) -> DraftCheck:
        values = self.kind.tidy(call.values)
        draft = Draft(call.game, values, call.file, call.version, tidied(call.kept))
        tools = context.tools(call.printing, "packs" in values, [call.game])
        checking = DraftCheck(self.kind, tools, draft, call.view)
        bring_back(checking.referred_to())
        return checking

    def listing(self, context: StudioContext, query: Query) -> View:
        found = listed_files(context, [self.kind])
        theirs, errors = context.pack_games() if self.kind.needs_game else ([], [])
        errors += [entry.problem for entry in found if not entry.kind and entry.problem]
        values = {
            "screen": self.name,
            "kind": self.kind,
            "entries": [entry for entry in found if entry.kind],
            "unreadable": [*map(described, errors)],
            "deleted": deleting.deleted_files(self.kind.name),
            "games": [*context.games(), *theirs],
        }
        return View(f"{self.name}.html", values | context.papers())

    def form(self, context: StudioContext, query: Query) -> View:
        kind, papers, tools = self.kind, context.papers(), self._tools_to_open(context, query)
        with tools.loader.attempting():
            if "file" in query:
                draft = open_draft(kind, tools, query["file"])
            else:
                draft = Draft(game := query.get("game", ""), kind.blank(tools, game))
            checking = DraftCheck(
                kind, context.tools(None, "packs" in draft.values, [draft.game]), draft
            )
            with checking.tools.loader.attempting():
                # So that what is drawn holds from the first key that is pressed.
                draft = replace(draft, kept=kind.check(checking).get("kept", {}))
            values = {
                "screen": self.name,
                "kind": kind,
                "draft": self._for_page(draft),
                "game": about_game(checking.game) if kind.needs_game else None,
            }
            return View(f"{kind.name}.html", values | papers | kind.form(checking, context))
        return View("trouble.html", report_of(tools.problems.in_order()), 422)

    def _for_page(self, draft: Draft) -> dict[str, Any]:
        return asdict(replace(draft, values=self.kind.for_page(draft.values)))

    def _tools_to_open(self, context: StudioContext, query: Query) -> Tools:
        if "file" in query:
            return context.tools_for(inside(query["file"], self.kind.endings))
        return context.tools(games=[query.get("game", "")])

    def save(self, context: StudioContext, call: SaveCall) -> Report:
        checking = self._checking(context, call)
        with checking.tools.problems.catching():
            if not (report := self.kind.check(checking))["ok"]:
                return report
            try:
                saved = documents.save(context, kinds_in(context), checking, call.as_copy)
            except documents.Clash as clash:
                return report_of([clash.as_problem()], clash=True)
            put_away(map(checking.target_of, call.uploaded))
            return report | {
                "saved": self._for_page(saved.draft),
                "amended": saved.draft.values != checking.draft.values,
                "carried": saved.carried,
            }
        return checking.report(failed=True)

    def picture(self, context: StudioContext, upload: Upload) -> Report:
        """Store an uploaded picture.

        `reference` is what the document in the query's `file` must call it.
        """
        beside = inside(upload.query.get("file", "")).parent
        return report_of([], reference=path_from(beside, store_picture(upload, self._pictures)))

    def _existing(self, name: str) -> Path:
        if not (path := inside(name, self.kind.endings)).is_file():
            raise Refusal("missing-file", NOWHERE, say("clash.gone"), say("trouble.reload"))
        return path

    def users(self, context: StudioContext, call: FileCall) -> Report:
        users = users_of(context, kinds_in(context), self._existing(call.file))
        return report_of([], users=[name for name, _ in users])

    def delete(self, context: StudioContext, call: FileCall) -> Report:
        return report_of([], **asdict(deleting.delete(self.kind.name, self._existing(call.file))))

    def restore(self, context: StudioContext, call: RestoreCall) -> Report:
        path = deleting.restore(deleting.DeletedFile(call.ticket, call.file))
        with (tools := context.tools_for(path)).loader.attempting():
            draft = open_draft(self.kind, tools, path.as_posix())
            bring_back(DraftCheck(self.kind, tools, draft).referred_to())
        return report_of([], file=path.as_posix())

    def duplicate(self, context: StudioContext, call: FileCall) -> Report:
        tools = context.tools_for(inside(call.file, self.kind.endings))
        with tools.problems.catching():
            old = DraftCheck(self.kind, tools, open_draft(self.kind, tools, call.file))
            title = say("list.copy", name=old.draft.values.get(self.kind.title_key, old.path.stem))
            return report_of([], file=documents.duplicate(old, title).file)
        return report_of(tools.problems.in_order())

    def rename(self, context: StudioContext, call: RenameCall) -> Report:
        tools = context.tools_for(inside(call.file, self.kind.endings))
        with tools.problems.catching():
            old = DraftCheck(self.kind, tools, open_draft(self.kind, tools, call.file))
            title = checked_title(" ".join(tidied(call.title).split()))
            try:
                saved = documents.rename(context, kinds_in(context), old, title)
            except documents.Clash as clash:
                hint = say("clash.not-renamed")
                raise Refusal(clash.code, clash.place, clash.message, hint) from None
            drafts = {"before": self._for_page(old.draft), "after": self._for_page(saved.draft)}
            return report_of([], file=saved.draft.file, carried=saved.carried, **drafts)
        return report_of(tools.problems.in_order())


def editor_of(context: StudioContext, query: Query, usual: Editor | None = None) -> View:
    """Open a file in the editor of its own kind, whichever was asked for."""
    if "file" in query and (usual is None or usual.kind.endings == ENDINGS):
        entry = listed_file(context, kinds_in(context), inside(query["file"], ENDINGS))
        if entry is None:
            message = say("trouble.not-ours", name=query["file"])
            raise Refusal("wrong-kind", NOWHERE, message, say("trouble.from-list"))
        if entry.problem and not entry.kind:
            return View("trouble.html", report_of([entry.problem]), 422)
        usual = next(editor for editor in context.editors if editor.kind.name == entry.kind)
    if usual is None:
        raise WrongCall(say("trouble.no-page"))
    return usual.form(context, query)
