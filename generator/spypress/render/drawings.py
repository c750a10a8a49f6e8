"""Faces, icons and maps for templates: an address for each, and the SVG behind it."""

import hashlib
from collections.abc import Mapping

from spypress.art.coordinates import parse_coordinates
from spypress.art.drawing import PAPER, Palette
from spypress.art.face_choice import complete_face
from spypress.art.face_spec import parse_face
from spypress.art.icons import find_icon, icon_disc_svg, icon_svg
from spypress.art.ornaments import ornament_svg


class Drawings:
    def __init__(self, colours: Mapping[str, str], saver: bool) -> None:
        self._colours, self._saver = colours, saver
        self._asked: dict[str, tuple[str, str, str, float]] = {}
        self._drawn: dict[str, bytes] = {}

    def address(self, kind: str, subject: str, colour: str, aspect: float = 1) -> str:
        """Return the address of a drawing.

        That is a `face` by its words, an `icon` or a `disc` by its name, or a `map` by coordinates.

        An `ornament` is one of art/ornaments.py. `colour` is one of the theme's or `paper`, and
        `aspect` is the width of its box over the height.
        """
        asked = kind, subject, colour, round(aspect, 3)
        address = f"drawing/{hashlib.sha256(repr(asked).encode()).hexdigest()[:24]}"
        self._asked[address] = asked
        return address

    def svg(self, address: str) -> bytes | None:
        asked = None if address in self._drawn else self._asked.get(address)
        if asked and (drawn := self._draw(*asked)):
            self._drawn[address] = drawn.encode()
        return self._drawn.get(address)

    def _draw(self, kind: str, subject: str, colour: str, aspect: float) -> str | None:
        shades = {name: self._colours[name] for name in ("ink", "tint", "rule", "grey")}
        accent = self._colours.get(colour, PAPER if colour == "paper" else shades["ink"])
        palette = Palette(accent=accent, saver=self._saver, **shades)
        if kind == "face" and (spec := parse_face(subject)):
            from spypress.art.faces import face_svg

            return face_svg(complete_face("", spec), palette, kind, aspect=aspect)
        if kind == "map":
            from spypress.art.maps import map_svg

            return map_svg(parse_coordinates(subject), palette, subject, aspect=aspect)
        if kind == "ornament":
            return ornament_svg(subject, palette)
        if kind == "disc":
            return icon_disc_svg(find_icon(subject), palette, subject)
        return icon_svg(find_icon(subject), palette, subject, accent) if kind == "icon" else None
