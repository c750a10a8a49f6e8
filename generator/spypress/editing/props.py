"""A file of props on the page: checked, shown one at a time or in sheets, and printed."""

from io import BytesIO
from pathlib import Path
from typing import Any, Literal

import pypdfium2 as pdfium
from PIL import ImageOps
from pydantic import BaseModel, NonNegativeInt

from spypress.base.text import slug
from spypress.editing.drafts import DraftCheck, Pieces
from spypress.editing.editor import Editor
from spypress.editing.folder import free_name
from spypress.editing.long_jobs import LongJobRun
from spypress.editing.mission_forms import prop_columns, prop_types
from spypress.editing.missions import from_page
from spypress.editing.reports import Report, page_pictures
from spypress.editing.workspace import Answer, StudioContext, Tools
from spypress.loading.props import LoadedProps, load_props
from spypress.loading.sources import Source
from spypress.model.guide import say
from spypress.model.prop_kinds import KINDS, redacted
from spypress.read.plain_values import Values

POINTS_A_MM = 72 / 25.4
# Around a prop, in points; and how finely it is drawn.
BORDER, PIXELS_A_POINT = 9, 3
# What a plan and a photograph are shown with until they have their own.
_STAND_INS = {
    "grid": "....\n....",
    "picture": '<svg viewBox="0 0 4 3"><rect width="4" height="3" fill="#b9b1a3"/></svg>',
}


class PropView(BaseModel):
    row: NonNegativeInt = 0
    show: Literal["one", "sheets"] = "one"


class Props(Pieces):
    name, file_kind = "prop-file", "props"
    keys = ("title", "paper", "era", "packs", "props")
    references_at = ("props.*.portrait", "props.*.picture", "packs")
    types = tuple(KINDS)

    def blank(self, tools: Tools, game: str) -> Values:
        return {"title": say("props.untitled")}

    def tidy(self, values: Values) -> Values:
        return super().tidy(from_page(values))

    def new_path(self, folder: Path, values: Values) -> Path:
        return folder / free_name(folder, _open_words(values), self.file_kind)

    def form(self, checking: DraftCheck, context: StudioContext) -> dict[str, Any]:
        return {"columns": prop_columns(), "types": prop_types(), "games": context.games()}

    def about(self, checking: DraftCheck) -> str:
        _load(checking, checking.source)
        return say("props.count", count=len(self.rows(checking)))

    def check(self, checking: DraftCheck) -> Report:
        with checking.tools.loader.attempting():
            _load(checking, checking.source)
        report = checking.report()
        for problem in report["problems"]:
            if problem["code"] == "missing-key":
                problem["hint"] = say("props.fill-in")
        return report

    def preview(self, checking: DraftCheck) -> Answer:
        view, said = PropView(**checking.view), Report()
        if view.show == "sheets":
            return checking.long_job(_sheets) if (report := self.check(checking))["ok"] else report
        checking = checking.with_draft(values=_with_stand_ins(checking.draft.values))
        with checking.tools.loader.attempting():
            source, said = self.one_row(checking, view.row, "copies")
            if pdf := _pdf(checking, _load(checking, source)):
                said["pages"] = _cut_out(pdf)
        return checking.report(**said)


EDITOR = Editor("props", PROPS := Props())


def _open_words(values: Values) -> str:
    """Return a title without its hidden words, which a file's name must not give away."""
    return redacted(str(values.get("title", "")))


def _with_stand_ins(values: Values) -> Values:
    """Fill in the one field that each prop needs, so that it can be seen before that is typed."""

    def filled(prop: Any) -> Any:
        if isinstance(prop, dict) and (kind := KINDS.get(str(prop.get("type")))):
            stand_in = _STAND_INS.get(kind.needs) or say(f"props.fields.{kind.needs}")
            return {kind.needs: stand_in} | prop
        return prop

    return values | {"props": [*map(filled, values["props"])]}


def _load(checking: DraftCheck, source: Source) -> LoadedProps:
    PROPS.rows(checking)
    return load_props(checking.tools.loader, source)


def _pdf(checking: DraftCheck, loaded: LoadedProps) -> bytes:
    printer = checking.tools.printers.get(loaded.game.content, loaded.paper)
    return printer.print(loaded.sheets).pdf


def _cut_out(pdf: bytes) -> list[dict[str, str]]:
    """Return what is printed on the first sheet, without the sheet's foot or the blank paper."""
    from spypress.pdf.render.props import MARGIN

    with pdfium.PdfDocument(pdf) as document:
        page, foot = document[0], (MARGIN - 1) * POINTS_A_MM
        width, height = page.get_size()
        inked = ImageOps.invert(page.render(crop=(0, foot, 0, 0), grayscale=True).to_pil())
        left, top, right, bottom = inked.getbbox() or (0, 0, width, height)
        page.set_cropbox(
            left - BORDER, height - bottom - BORDER, right + BORDER, height - top + BORDER
        )
        document.save(out := BytesIO())
    return page_pictures(out.getvalue(), round((bottom - top + 2 * BORDER) * PIXELS_A_POINT))


def _sheets(checking: DraftCheck, run: LongJobRun) -> Report:
    pdf = _pdf(checking, _load(checking, checking.source))
    return checking.report(pages=page_pictures(pdf) if pdf else [])


def download(checking: DraftCheck) -> Answer:
    return checking.long_job(_print) if (report := PROPS.check(checking))["ok"] else report


def _print(checking: DraftCheck, run: LongJobRun) -> Report:
    pdf = _pdf(checking, _load(checking, checking.source))
    checking.tools.problems.stop_on_error()
    return checking.report(files={f"{slug(_open_words(checking.draft.values), 'props')}.pdf": pdf})
