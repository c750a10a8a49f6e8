"""Put a drawing into a PDF once, however many cards show it.

WeasyPrint shares a photograph between pages but draws an SVG anew each time. This hands it an SVG
in a photograph's place: a form that every page refers to.
"""

from dataclasses import dataclass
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
            image = _DrawnOnce(address.removeprefix(self._folder), image)
        super().__setitem__(address, image)


@dataclass
class _DrawnOnce:
    name: str
    svg: Any

    def get_intrinsic_size(self, *args: Any) -> Any:
        return self.svg.get_intrinsic_size(*args)

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        tall = round(_WIDTH * height / width, 1)
        form = _Form(f"{self.name}-{tall}", self.svg, stream, tall)
        with stream.stacked():
            stream.transform(a=width / _WIDTH, d=width / _WIDTH)
            stream.draw_x_object(stream.add_image(form, False, 1))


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
