"""What the page's scripts ask for. Every answer is a report of problems, or a file."""

from io import BytesIO
from typing import Annotated, Any, Literal

from flask import Blueprint, Response, jsonify, request, send_file
from pydantic import BaseModel, Field

from spypress.base.decoding import MOST_MEGABYTES
from spypress.base.reach import MEGABYTE
from spypress.base.seeds import MOST_SEED
from spypress.output.options import PrintOptions
from spypress.reading.plain_values import tidied
from spypress.studio import agents, decks, nights, uploads
from spypress.studio.drafts import Draft, DraftCheck, Report
from spypress.studio.job_thread import JobThread
from spypress.studio.saving import Clash, save


class DraftCall(BaseModel):
    kind: Literal["agent", "night"]
    game: str
    values: dict[str, Any]
    file: str | None = None
    version: str | None = None
    paper: str | None = None
    ink: str = "full"
    fillable: bool = False
    reveal: bool = False
    part: str = ""
    leaf: Annotated[int, Field(ge=0)] = 0
    seen: list[str] = []
    as_copy: bool = False


class DeckCall(BaseModel):
    game: str
    cards: int | None = None
    seed: Annotated[int, Field(ge=0, le=MOST_SEED)]
    first: Annotated[int, Field(ge=0)] = 0
    paper: str | None = None
    ink: str = "full"


def _answer(thread: JobThread, action: str, call: DraftCall) -> Report:
    draft = Draft(call.kind, call.game, tidied(call.values), call.file, call.version)
    options = PrintOptions(paper=call.paper or None, ink=call.ink, fillable=call.fillable)
    checking = DraftCheck(thread.tools(options, fresh=draft.has_packs), draft, call.reveal)
    is_agent = call.kind == "agent"
    check = agents.check if is_agent else nights.check
    match action:
        case "preview" if is_agent:
            return agents.preview(checking)
        case "preview":
            return nights.preview(checking, call.part, call.leaf)
        case "draw" if not is_agent:
            return nights.draw_again(checking, call.seen)
        case "roll":
            return (agents.roll if is_agent else nights.roll)(checking)
        case "download":
            file = (agents.download if is_agent else nights.download)(checking)
            return checking.report(files=[file] if file else [])
        case "save" if check(checking)["ok"]:
            try:
                return checking.report(saved=save(draft, checking.game, call.as_copy))
            except Clash as clash:
                checking.tools.problems.add(clash.as_problem())
                return checking.report(clash=True)
    return check(checking)


def _respond(report: Report) -> Response:
    if files := report.pop("files", None):
        name, data = files[0]
        return send_file(BytesIO(data), as_attachment=True, download_name=name)
    return jsonify(report)


def api(thread: JobThread) -> Blueprint:
    routes = Blueprint("api", __name__, url_prefix="/api")

    @routes.post("/draft/<any(check, preview, roll, draw, download, save):action>")
    def draft(action: str) -> Response:
        request.max_content_length = MOST_MEGABYTES * MEGABYTE
        call = DraftCall.model_validate_json(request.get_data())
        return _respond(thread.do(_answer, thread, action, call))

    @routes.post("/deck/hand")
    def hand() -> Response:
        call = DeckCall.model_validate_json(request.get_data())

        def print_hand() -> Report:
            tools = thread.tools(PrintOptions(ink=call.ink))
            return decks.hand(tools, call.game, call.cards, call.seed, call.first)

        return _respond(thread.do(print_hand))

    @routes.post("/deck/download")
    def deck() -> Response:
        call = DeckCall.model_validate_json(request.get_data())
        given = call.game, call.cards, call.seed, call.paper or None, call.ink
        return _respond(thread.do(decks.download, *given))

    @routes.post("/upload/portrait")
    def portrait() -> Response:
        name, file = request.args["name"], request.args.get("file")
        return _respond(thread.do(uploads.keep_portrait, name, request.get_data(), file))

    @routes.post("/upload/agents")
    def import_() -> Response:
        name = request.args["name"]
        return _respond(thread.do(uploads.import_upload, name, request.get_data()))

    return routes
