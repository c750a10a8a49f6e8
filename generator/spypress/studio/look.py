"""The printed matter's own colours, fonts and emblems, served to the page."""

from contextlib import suppress
from dataclasses import replace

from flask import Blueprint, Response, abort, render_template

from spypress.base.document import Theme
from spypress.base.problems import Refusal, Stop
from spypress.gamekit.game import Content
from spypress.games.registry import GAMES
from spypress.render.fonts import read_font
from spypress.render.templates import Templates
from spypress.studio.folder import games_of_packs
from spypress.studio.job_thread import JobThread, Tools

_KEEP = {"Cache-Control": "max-age=3600"}


def look(thread: JobThread) -> Blueprint:
    routes = Blueprint("look", __name__, url_prefix="/look")
    # Read now, so that no stylesheet waits behind a kit.
    content = thread.tools().loader.content()
    theme: Theme = content.theme

    def content_of(game: str) -> Content:
        return content if game in GAMES else Tools(games=[game]).loader.content()

    @routes.get("/theme.css")
    def stylesheet() -> Response:
        colours = dict(theme.colours)
        for game in games_of_packs():
            with suppress(Refusal, Stop):  # The lists say what is wrong with a pack.
                colours[game] = content_of(game).theme.colours[game]
        games = [*GAMES, *(name for name in colours if name not in theme.colours)]
        text = render_template("theme.css", theme=replace(theme, colours=colours), games=games)
        return Response(text, mimetype="text/css")

    @routes.get("/font/<role>")
    def font(role: str) -> Response:
        data = read_font(content.search, theme.fonts.get(role) or abort(404))
        return Response(data, headers=_KEEP, mimetype="font/ttf")

    @routes.get("/emblem/<game>.svg")
    def emblem(game: str) -> Response:
        if game not in (its := content_of(game)).games:
            abort(404)
        art = Templates(its.search, its.problems, {"saver": False, "variant": ""})
        svg = art.render(f"art/{art.emblem(game)}.svg", {"accent": its.theme.colours[game].rgb})
        return Response(svg, headers=_KEEP, mimetype="image/svg+xml")

    return routes
