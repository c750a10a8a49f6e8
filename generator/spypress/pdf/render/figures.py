"""The drawings that a template asks for at a size of its choosing: plans, covers and diagrams.

Each comes back with the address of its SVG, and with the places where the page is to set its words.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from spypress.art.banners import Area, Banner, draw_banner
from spypress.art.covers import DrawnCover, draw_cover
from spypress.art.leads import Arrangement, Diagram, draw_diagram
from spypress.art.plans import sizing
from spypress.art.plans.site import Floor, Site
from spypress.base.problems import quoted
from spypress.base.text import counted, place_of
from spypress.pdf.render.typesetter import Typesetter

if TYPE_CHECKING:
    from spypress.art.plans.plan import DrawnPlan


class Figures:
    def __init__(self, setter: Typesetter, game: str) -> None:
        self._drawings, self._problems = setter.drawings, setter.problems
        self._palette = setter.drawings.palette(game)

    def banner(self, style: str, title: str, size: Sequence[float], has_picture: bool) -> Banner:
        drawn = draw_banner(style, title, (size[0], size[1]), self._palette, has_picture)
        return replace(drawn, svg=self._drawings.address_of(drawn.svg))

    def cover(
        self, style: str, view: Sequence[float], trim: Sequence[float], icon: str | None
    ) -> DrawnCover:
        drawn = draw_cover(style, Area(*view), Area(*trim), icon, self._palette)
        return replace(drawn, svg=self._drawings.address_of(drawn.svg))

    def diagram(
        self, way: Arrangement, width: float, scenes: Sequence[float], clues: Sequence[float]
    ) -> Diagram:
        drawn = draw_diagram(way, width, scenes, clues, self._palette)
        return replace(drawn, svg=self._drawings.address_of(drawn.svg))

    def plan_height(self, site: Site, width: float, side: float, most: float) -> float:
        return sizing.height_for(site, width, side, most)

    def square_size(self, site: Site, width: float, height: float) -> float:
        return sizing.arrange(site, width, height).side

    def plan(self, figure: Mapping[str, Any], size: Sequence[float], is_light: bool) -> "DrawnPlan":
        # Shapely takes a while to import, and most pages have no plan.
        from spypress.art.plans.plan import draw_plan

        box = size[0], size[1]
        drawn = draw_plan(figure["site"], box, self._palette, figure["legend"], is_light)
        for piece, count in Counter(drawn.left_out).items():
            lacking = counted(count, "piece")
            message = f"{quoted(piece.words)} is drawn without {lacking}, for want of floor"
            hint = "make the room larger, or give it less furniture"
            self._problems.warning("does-not-fit", place_of(piece.words), message, hint)
        return replace(drawn, svg=self._drawings.address_of(drawn.svg))

    def floor(self, site: Site, floor: Floor, side: float) -> tuple["DrawnPlan", float, float]:
        from spypress.art.plans.plan import draw_in_whole_squares

        drawn, size = draw_in_whole_squares(site, floor, side, self._palette)
        return replace(drawn, svg=self._drawings.address_of(drawn.svg)), *size
