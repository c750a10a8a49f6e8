"""The Flask application: its screens, and a plain answer for everything that can go wrong."""

from pathlib import Path

from flask import Flask, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from pydantic import ValidationError
from werkzeug.exceptions import HTTPException

from spypress.base.problems import NOWHERE, Refusal
from spypress.gamekit.guide import Control
from spypress.games.registry import GAMES
from spypress.jobs import WrongCall
from spypress.studio import screens
from spypress.studio.api import api
from spypress.studio.drafts import described, version_of
from spypress.studio.guard import MOST_UPLOAD_MEGABYTES, guard
from spypress.studio.job_thread import JobThread
from spypress.studio.look import look

_RELOAD = "reload the page; your changes are kept"


def create_app(thread: JobThread) -> Flask:
    """For the current folder."""
    app = Flask(__name__)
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
        first_game=GAMES[0],
        Control=Control,
    )
    app.register_blueprint(api(thread))
    app.register_blueprint(look(thread))

    def show(screen: screens.Screen) -> ResponseReturnValue:
        template, values = screen
        return render_template(template, **values), 422 if template == "trouble.html" else 200

    @app.get("/", defaults={"kind": "agent"})
    @app.get("/nights", defaults={"kind": "night"})
    def listing(kind: str) -> ResponseReturnValue:
        return show(thread.do(screens.listing, thread, kind))

    @app.get("/<any(agent, night):kind>")
    def editor(kind: str) -> ResponseReturnValue:
        return show(thread.do(screens.editor, thread, kind, request.args.to_dict()))

    @app.get("/decks")
    def decks() -> ResponseReturnValue:
        return show(thread.do(screens.deck, thread, request.args.to_dict()))

    @app.errorhandler(Exception)
    def trouble(error: Exception) -> ResponseReturnValue:
        refusal, status = _explain(error)
        if status == 500:
            app.logger.error("the studio failed at %s", request.path, exc_info=error)
        said = refusal.as_problem()
        if request.path.startswith("/api/"):
            return jsonify(ok=False, problems=[described(said)]), status
        return render_template("trouble.html", problems=[described(said)]), status

    return app


def _explain(error: Exception) -> tuple[Refusal, int]:
    match error:
        case Refusal():
            return error, 422
        case WrongCall():
            return Refusal("bad-request", NOWHERE, str(error), "go back, and choose again"), 400
        case ValidationError():
            return Refusal(
                "bad-request", NOWHERE, "the studio could not understand the page", _RELOAD
            ), 400
        case HTTPException(code=404):
            return Refusal(
                "bad-request", NOWHERE, "there is no such page", "start again from Agents"
            ), 404
        case HTTPException(code=413):
            hint = f"a file may have up to {MOST_UPLOAD_MEGABYTES} MB"
            return Refusal("over-limit", NOWHERE, "this is too large", hint), 413
        case HTTPException():
            return Refusal(
                "bad-request", NOWHERE, str(error.description), _RELOAD
            ), error.code or 400
        case OSError():
            message = f"the folder could not be used ({error.strerror}); its files are as they were"
            hint = "see that the disk has room, and that you may write in this folder"
            return Refusal("write-failed", NOWHERE, message, hint), 507
    return Refusal(
        "studio-fault", NOWHERE, "the studio has a fault; its terminal says more", _RELOAD
    ), 500
