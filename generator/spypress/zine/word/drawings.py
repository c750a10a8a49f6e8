"""Take a drawing apart into what can be printed: its pictures, and the words in its shapes."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from spypress.base.colours import Rgb
from spypress.base.pictures import Framing
from spypress.zine.word.legibility import rgb
from spypress.zine.word.package import Link, Package, is_on, number, twips, value_at

EMUS_A_MM, TWIPS_A_MM = 36_000, 56.7
_GROUPS = ("wgp", "grpSp", "wpc", "lockedCanvas", "group")
_SHAPES = ("wsp", "sp", "cxnSp", "pic")
# The shapes of Word 2007 and before, which many programs still write.
_OLD_SHAPES = ("shape", "rect", "roundrect", "oval", "line", "polyline", "curve", "arc", "image")
_THEME_COLOURS = {"tx1": "black", "dk1": "black", "bg1": "white", "lt1": "white"}


@dataclass(frozen=True)
class PlacedPicture:
    """A picture as it is placed. `side` is "left" or "right" if the text wraps round it."""

    link: Link | None
    description: str
    framing: Framing
    floats: bool = False
    side: str = ""


@dataclass(frozen=True)
class TextBox:
    """A shape that holds paragraphs. `ground` is its colour, if that is known."""

    content: Element
    ground: Rgb | None
    # Whether it has no fill, so that the page shows through it.
    is_clear: bool = False


@dataclass(frozen=True)
class ShapeWords:
    """The words of WordArt or of a diagram, which have no paragraphs of Word's own."""

    lines: list[str]


@dataclass(frozen=True)
class Unprintable:
    """Something that only Word can draw, such as a "chart" or a "shape"."""

    what: str


@dataclass(frozen=True)
class LevelLine:
    """A level line."""


@dataclass(frozen=True)
class Hidden:
    """Something that was switched off in Word's selection pane."""


DrawingPart = PlacedPicture | TextBox | ShapeWords | Unprintable | LevelLine | Hidden


class Drawing:
    """One `drawing`, `pict` or `object` element."""

    def __init__(self, root: Element, package: Package, links: Mapping[str, Link]) -> None:
        self._root, self._package, self._links = root, package, links

    def parts(self) -> list[DrawingPart]:
        """Return its parts in order. Shapes without words are named once."""
        parts: list[DrawingPart] = []
        for part in self._inside(self._root, 1):
            if not isinstance(part, Unprintable | LevelLine | Hidden) or part not in parts:
                parts.append(part)
        return parts or [Unprintable("drawing")]

    def _inside(self, parent: Element, scale: float) -> Iterator[DrawingPart]:
        for element in parent:
            if is_switched_off(element):
                yield Hidden()
            elif element.tag in _SHAPES:
                yield from self._shape(element, scale)
            elif element.tag in _OLD_SHAPES:
                yield from self._old_shape(element)
            elif element.tag == "chart":
                yield Unprintable("chart")
            elif element.tag == "relIds":
                yield Unprintable("diagram")
                if link := self._links.get(element.get("r:dm", "")):
                    yield ShapeWords(_lines_in(self._package.xml(link.target)))
            else:
                yield from self._inside(element, scale * _scale_of(element))

    def _shape(self, shape: Element, scale: float) -> Iterator[DrawingPart]:
        content, fill = shape.find("txbx/txbxContent"), shape.find("blipFill")
        if fill is None:
            fill = shape.find("spPr/blipFill")
        if fill is not None:
            yield self._picture(shape, fill, scale)
        if content is not None and _holds_something(content):
            yield TextBox(content, fill_of(shape), shape.find("spPr/noFill") is not None)
        elif lines := _lines_in(shape):
            yield ShapeWords(lines)
        elif fill is None:
            width, height = (number(value_at(shape, "spPr/xfrm/ext", key)) for key in ("cx", "cy"))
            yield LevelLine() if height * 30 < width else Unprintable("shape")

    def _picture(self, shape: Element, fill: Element, scale: float) -> PlacedPicture:
        root = self._root
        size = shape.find("spPr/xfrm/ext")
        if size is None or not any(element.tag in _GROUPS for element in root.iter()):
            # The frame's size is the one that Word shows, if the picture is alone in it.
            size = root.find("*/extent")
        sides = (0 if size is None else number(size.get(key)) for key in ("cx", "cy"))
        width, height = (side * scale / EMUS_A_MM for side in sides)
        left, top, right, bottom = (_share(value_at(fill, "srcRect", edge)) for edge in "ltrb")
        framing = Framing(
            crop=(left, top, right, bottom),
            size=(width, height) if width > 0 and height > 0 else None,
            is_oval=value_at(shape, "spPr/prstGeom", "prst") in ("ellipse", "flowChartConnector"),
            mirrored=is_on(value_at(shape, "spPr/xfrm", "flipH")),
            flipped=is_on(value_at(shape, "spPr/xfrm", "flipV")),
            turn=number(value_at(shape, "spPr/xfrm", "rot")) / 60_000,
        )
        link_id = value_at(fill, "blip", "r:embed") or value_at(fill, "blip", "r:link")
        description = value_at(root, "*/docPr", "descr") or value_at(root, "*/docPr", "title")
        floats = root.find("anchor") is not None
        return PlacedPicture(self._links.get(link_id), description, framing, floats, _side_of(root))

    def _old_shape(self, shape: Element) -> Iterator[DrawingPart]:
        content, picture = shape.find(".//txbxContent"), shape.find("imagedata")
        if picture is not None and (link := self._links.get(picture.get("r:id", ""))):
            style = style_of(shape)
            left, top, right, bottom = (
                _old_share(picture.get(f"crop{edge}", ""))
                for edge in ("left", "top", "right", "bottom")
            )
            # Inside a group the sides have no unit, and are the group's own measure.
            sides = [style.get(key, "") for key in ("width", "height")]
            width, height = (
                0 if side[-1:].isdigit() else twips(side) / TWIPS_A_MM for side in sides
            )
            framing = Framing(
                crop=(left, top, right, bottom),
                size=(width, height) if width > 0 and height > 0 else None,
                mirrored="x" in style.get("flip", ""),
                flipped="y" in style.get("flip", ""),
                turn=_old_share(style.get("rotation", "").removesuffix("d")),
            )
            description = shape.get("alt") or picture.get("title", "")
            yield PlacedPicture(link, description, framing, style.get("position") == "absolute")
        elif content is not None and _holds_something(content):
            is_clear = shape.get("filled") in ("f", "false")
            is_plain = not is_clear and shape.find("fill") is None
            ground = rgb(shape.get("fillcolor", "white")) if is_plain else None
            yield TextBox(content, ground, is_clear)
        elif words := value_at(shape, "textpath", "string"):
            yield ShapeWords(words.splitlines())
        else:
            yield LevelLine() if shape.get("hr") or shape.tag == "line" else Unprintable("shape")


def _holds_something(content: Element) -> bool:
    return any(inner.tag in ("t", "sym", "drawing", "pict", "object") for inner in content.iter())


def is_switched_off(element: Element) -> bool:
    """Say whether this was hidden in Word's selection pane."""
    marks = (value_at(element, path, "hidden") for path in ("docPr", "cNvPr", "nvPicPr/cNvPr"))
    return any(map(is_on, marks)) or style_of(element).get("visibility") == "hidden"


def style_of(shape: Element) -> dict[str, str]:
    """Return the settings of a shape of the older kind."""
    return dict(re.findall(r"([\w-]+) *: *([^;]*)", shape.get("style", "")))


def _scale_of(group: Element) -> float:
    """Return how much a group that was resized enlarges the shapes in it."""
    shown, drawn = (
        number(value_at(group, f"grpSpPr/xfrm/{tag}", "cx")) for tag in ("ext", "chExt")
    )
    return shown / drawn if shown > 0 and drawn > 0 else 1


def _lines_in(root: Element) -> list[str]:
    lines = ("".join(text.text or "" for text in line.iter("t")) for line in root.iter("p"))
    return [line for line in lines if line.strip()]


def fill_of(shape: Element) -> Rgb | None:
    """Return the colour that fills a shape, if it is a plain one."""
    colour = shape.find("spPr/solidFill/*")
    # What is inside a colour makes it lighter, darker or clear.
    if colour is None or len(colour):
        return None
    name = colour.get("val", "")
    return rgb(_THEME_COLOURS.get(name, name))


def _side_of(root: Element) -> str:
    wraps = any(
        root.find(f"anchor/wrap{way}") is not None for way in ("Square", "Tight", "Through")
    )
    if not wraps:
        return ""
    if aligned := root.findtext("anchor/positionH/align"):
        return aligned if aligned in ("left", "right") else ""
    offset = number(root.findtext("anchor/positionH/posOffset")) / EMUS_A_MM
    return "right" if offset > 60 else "left"


def _share(text: str) -> float:
    """Read a share in thousandths of a per cent, or with a per cent sign."""
    return twips(text[:-1]) / 100 if text.endswith("%") else number(text) / 100_000


def _old_share(text: str) -> float:
    """Read a plain number, or one that ends in "f" and counts 65,536ths."""
    return number(text[:-1]) / 65_536 if text.endswith("f") else twips(text)
