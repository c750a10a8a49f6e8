"""The Flask application: every screen's routes, and a plain answer for all that can go wrong."""

from collections.abc import Callable, Iterable
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar

from flask import Flask, Response, abort, jsonify, render_template, request, send_file
from flask.typing import ResponseReturnValue
from pydantic import BaseModel, ValidationError
from werkzeug.exceptions import HTTPException

from spypress.base.decoding import MOST_MEGABYTES
from spypress.base.reach import MEGABYTE
from spypress.editing.folder import version_of
from spypress.editing.long_jobs import LongJob, LongJobs
from spypress.editing.looks import FolderLook
from spypress.editing.reports import Failure, Report, address, described, explain, refusal
from spypress.editing.workspace import Answer, JobThread, StudioContext, Upload, View
from spypress.model.guide import Control, say, studio_words
from spypress.studio.guard import MOST_UPLOAD_MEGABYTES, guard
from spypress.studio.routes import MENU, SCREENS, Screen

# A question about a job waits this long for its end, so that the page need not keep asking.
WAIT_SECONDS = 0.3
M = TypeVar("M", bound=BaseModel)


class JobCall(BaseModel):
    job: str
    file: str = ""


def create_app(thread: JobThread, jobs: LongJobs, more: Iterable[Screen] = ()) -> Flask:
    """Make the studio's web application, for the current folder."""
    app = Flask(__name__)
    screens, folder_look = [*SCREENS, *more], FolderLook(thread.tools().loader.content())
    context = StudioContext(thread, [screen.editor for screen in screens if screen.editor])
    # Ranks are saved in the order that they reach the page.
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.jinja_env.policies["json.dumps_kwargs"] = {}
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(
        token=guard(app),
        folder=Path.cwd().name,
        # The browser keeps unsaved work by address, and another folder may get the same one.
        folder_key=version_of(bytes(Path.cwd()))[:16],
        most_megabytes=MOST_UPLOAD_MEGABYTES,
        first_game=folder_look.our_games[0],
        menu=MENU,
        stylesheets={path.stem for path in Path(app.root_path, "static").glob("*.css")},
        words=studio_words().texts,
        say=say,
        address=address,
        Control=Control,
    )
    _add_look_routes(app, folder_look)
    for screen in screens:
        _add_routes(app, context, jobs, screen)
    _add_job_routes(app, jobs)

    @app.errorhandler(Exception)
    def trouble(error: Exception) -> ResponseReturnValue:
        failed = _explain(error)
        if failed.status == 500:
            app.logger.error("the studio failed at %s", request.path, exc_info=error)
        problems = [described(failed.problem)]
        if request.path.startswith("/api/"):
            return jsonify(ok=False, problems=problems), failed.status
        return render_template("trouble.html", problems=problems), failed.status

    return app


def _read(model: type[M]) -> M:
    request.max_content_length = MOST_MEGABYTES * MEGABYTE
    return model.model_validate_json(request.get_data())


def _read_upload() -> Upload:
    data = request.get_data()
    return Upload(request.args["name"], data, request.args.to_dict())


def _add_routes(app: Flask, context: StudioContext, jobs: LongJobs, screen: Screen) -> None:
    def page(show: Callable[..., View]) -> ResponseReturnValue:
        view = context.thread.do(show, context, request.args.to_dict())
        return render_template(view.template, **{"screen": screen.name, **view.values}), view.status

    def call(read: Callable[[], Any], work: Callable[..., Answer]) -> Report:
        answer = context.thread.do(work, context, read())
        if isinstance(answer, LongJob):
            return {"running": jobs.start(answer)}
        if files := answer.pop("files", None):
            answer |= {"job": jobs.keep(files), "files": [*files]}
        if isinstance(view := answer.get("html"), View):
            answer["html"] = render_template(view.template, **view.values)
        return answer

    for route, show in screen.all_pages().items():
        app.add_url_rule(route, f"page {route}", partial(page, show))
    calls: dict[str, Callable[[], Report]] = {
        name: partial(call, partial(_read, model), work)
        for name, (model, work) in screen.all_calls().items()
    }
    calls |= {
        name: partial(call, _read_upload, work) for name, work in screen.all_uploads().items()
    }
    for name, answer in calls.items():
        route = f"/api/{screen.name}/{name}"
        app.add_url_rule(route, route, answer, methods=["POST"])


def _add_look_routes(app: Flask, look: FolderLook) -> None:
    """Serve the printed matter's own colours, fonts and emblems."""
    keep = {"Cache-Control": "max-age=3600"}

    @app.get("/look/theme.css")
    def stylesheet() -> Response:
        theme, games = look.theme_and_games()
        return Response(render_template("theme.css", theme=theme, games=games), mimetype="text/css")

    @app.get("/look/font/<role>")
    def font(role: str) -> Response:
        return Response(look.font(role) or abort(404), headers=keep, mimetype="font/ttf")

    @app.get("/look/emblem/<game>.svg")
    def emblem(game: str) -> Response:
        return Response(look.emblem(game) or abort(404), headers=keep, mimetype="image/svg+xml")


def _add_job_routes(app: Flask, jobs: LongJobs) -> None:
    @app.post("/api/job/wait")
    def wait() -> Report:
        state = jobs.state(name := _read(JobCall).job)
        if not state.ended.wait(WAIT_SECONDS):
            return {"running": name, "progress": state.task and state.task.progress}
        report, state.report = state.report or {}, None
        return report | {"job": name, "files": [*state.files]}

    @app.post("/api/job/cancel")
    def cancel() -> Report:
        if task := jobs.state(_read(JobCall).job).task:
            task.cancelled = True
        return {"ok": True}

    @app.post("/api/job/file")
    def file() -> ResponseReturnValue:
        call = _read(JobCall)
        if (data := jobs.state(call.job).files.get(call.file)) is None:
            abort(404)
        name = PurePosixPath(call.file).name
        return send_file(BytesIO(data), as_attachment=True, download_name=name)


def _explain(error: Exception) -> Failure:
    match error:
        case ValidationError():
            return refusal("bad-request", say("trouble.not-understood"), "reload", 400)
        case HTTPException(code=404):
            return refusal("bad-request", say("trouble.no-page"), "from-menu", 404)
        case HTTPException(code=413):
            most = (request.max_content_length or 0) // MEGABYTE
            return refusal("over-limit", say("trouble.too-large"), "most", 413, count=most)
        case HTTPException():
            return refusal("bad-request", str(error.description), "reload", error.code or 400)
    return explain(error)
