"""Set a player's packet as a PDF for a phone, as one web page, and as pictures for a chat."""

import re
from base64 import b64encode
from collections.abc import Mapping
from html import unescape
from string import printable

from markupsafe import Markup

from spypress.art.plans.site import Floor, Site
from spypress.base.document import Page
from spypress.base.pictures import Picture, shrunk
from spypress.pdf.render.figures import Figures
from spypress.pdf.render.fonts import subset
from spypress.pdf.render.pages import fill
from spypress.pdf.render.typesetter import Typesetter
from spypress.pdf.render.weasy.sources import Stylesheet

_ROLES = ("head", "text", "text-italic", "text-bold", "entry", "stamp", "signs")
# No picture on a packet's page is shown at more than half of this.
_MOST_PIXELS = 400
# A user's own quotation marks are escaped, so only a template can write this.
_SOURCE = re.compile(r'<img ([^>]*?)src="([^"]+)"')


def _pdf_styles(setter: Typesetter, game: str) -> list[Stylesheet]:
    fonts = {role: f"font/{role}" for role in (*_ROLES, "shapes")}
    return [setter.stylesheet("packet/packet.css", game=game, fonts=fonts, on_screen=False)]


def packet_pdf(setter: Typesetter, page: Page, template: str, tagged: bool) -> bytes:
    with setter.setting(page):
        html = setter.parse(fill(setter, page, template, on_screen=False))
        return setter.lay_out(html, _pdf_styles(setter, page.game), tagged).write(tagged)


def packet_web_page(setter: Typesetter, page: Page) -> bytes:
    """Make one file that fetches nothing. Its fonts have only the letters that it may need."""
    words = unescape(fill(setter, page, page.template, on_screen=True, styles=""))
    letters = {*words, *words.upper(), *printable, "−"}
    fonts = {role: _address(subset(setter.font(role), letters), "font/ttf") for role in _ROLES}
    values: Mapping[str, object] = {"game": page.game, "fonts": fonts, "on_screen": True}
    styles = Markup(setter.templates.render("packet/packet.css", values))

    def with_own_data(found: re.Match[str]) -> str:
        picture: Picture | None = setter.templates.pictures.get(found[2])
        if picture:
            picture = shrunk(picture, _MOST_PIXELS)
            return f'<img {found[1]}src="{_address(picture.data, picture.media_type)}"'
        drawn = setter.drawings.svg(found[2]) or b""
        return f'<img {found[1]}src="{_address(drawn, "image/svg+xml")}"'

    whole = fill(setter, page, page.template, on_screen=True, styles=styles)
    return _SOURCE.sub(with_own_data, whole).lstrip().encode()


def _address(data: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"


def floor_pdf(setter: Typesetter, like: Page, site: Site, floor: Floor, side: float) -> bytes:
    """Set one floor on a page of whole squares, each `side` millimetres across."""
    drawn, width, height = Figures(setter, like.game).floor(site, floor, side)
    with setter.setting(site):
        size = {"width": width, "height": height}
        html = setter.parse(fill(setter, like, "packet/floor.html", drawn=drawn, **size))
        styles = [setter.stylesheet("base.css"), setter.stylesheet("packet/floor.css", **size)]
        return setter.lay_out(html, styles).write()
