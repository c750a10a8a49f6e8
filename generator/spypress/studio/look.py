"""The printed matter's own colours, fonts and emblems, served to the page."""

from flask import Blueprint, Response, abort, render_template

from spypress.base.document import Theme
from spypress.games.registry import GAMES
from spypress.render.fonts import read_font
from spypress.render.templates import Templates
from spypress.studio.job_thread import JobThread

_KEEP = {"Cache-Control": "max-age=3600"}


def look(thread: JobThread) -> Blueprint:
    routes = Blueprint("look", __name__, url_prefix="/look")
    # Read now, so that no stylesheet waits behind a kit.
    content = thread.tools().loader.content()
    theme: Theme = content.theme
    art = Templates(content.search, content.problems, {"saver": False, "variant": ""})
    emblems = {
        game: art.render(f"art/{art.emblem(game)}.svg", {"accent": theme.colours[game].rgb})
        for game in GAMES
    }

    @routes.get("/theme.css")
    def stylesheet() -> Response:
        return Response(render_template("theme.css", theme=theme, games=GAMES), mimetype="text/css")

    @routes.get("/font/<role>")
    def font(role: str) -> Response:
        data = read_font(content.search, theme.fonts.get(role) or abort(404))
        return Response(data, headers=_KEEP, mimetype="font/ttf")

    @routes.get("/emblem/<game>.svg")
    def emblem(game: str) -> Response:
        return Response(emblems.get(game) or abort(404), headers=_KEEP, mimetype="image/svg+xml")

    return routes
