"""Put a drawing into a PDF once, however many cards show it.

WeasyPrint shares a photograph between pages but draws an SVG anew each time. This hands it an SVG
in a photograph's place: a form that every page refers to.
"""

from copy import copy
from dataclasses import dataclass
from functools import partial
from typing import Any

# A form is this wide, and is scaled to each box of its shape.
_WIDTH = 200


class ImageCache(dict[str, Any]):
    """WeasyPrint's images by address, in which those under `folder` are drawn once."""

    def __init__(self, folder: str) -> None:
        super().__init__()
        self._folder = folder

    def __setitem__(self, address: str, image: Any) -> None:
        if image is not None and address.startswith(self._folder):
            # WeasyPrint goes on to use the image itself, so no other object can stand in for it.
            image.draw = partial(_draw_once, address.removeprefix(self._folder), copy(image))
        super().__setitem__(address, image)


def _draw_once(name: str, svg: Any, stream: Any, width: float, height: float, style: Any) -> None:
    tall = round(_WIDTH * height / width, 1)
    with stream.stacked():
        stream.transform(a=width / _WIDTH, d=width / _WIDTH)
        stream.draw_x_object(stream.add_image(_Form(f"{name}-{tall}", svg, stream, tall), False, 1))


@dataclass
class _Form:
    id: str
    svg: Any
    stream: Any
    height: float

    def get_x_object(self, *_: Any) -> Any:
        # A group is listed among its parent's resources, so it gets a parent that is thrown away.
        parent = self.stream.clone(resources={"XObject": {}, "ColorSpace": {}})
        form = parent.add_group(0, 0, _WIDTH, self.height)
        del form.extra["Group"], form.extra["Resources"]["ColorSpace"]
        self.svg.draw(form, _WIDTH, self.height, None)
        return form
