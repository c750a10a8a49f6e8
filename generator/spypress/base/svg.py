"""Turn a user's SVG into pixels, giving it no way to reach a file or an address."""

import base64
import re
from collections.abc import Callable
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree

from spypress.base.problems import Place, Refusal, quoted
from spypress.base.reach import MEGABYTE
from spypress.base.search_path import BUNDLED

MOST_SVG_MEGABYTES = 10
MOST_ELEMENTS = 100_000
MOST_DEPTH = 100
_NAMESPACE = "http://www.w3.org/2000/svg"
_OUTSIDE_URL = re.compile(
    r"""(?:fill|stroke|filter|mask|clip-path)[:=] *url\(['" ]*+(?!#)([^)]*)"""
)


def is_svg(data: bytes) -> bool:
    return data[:200].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")


def rasterise(
    data: bytes, name: str, asked_at: Place, pixels: int, check_picture: Callable[[bytes], object]
) -> bytes:
    """Make a PNG whose longer side is `pixels`. `check_picture` sees each picture inside."""
    from resvg_py import svg_to_bytes

    root = _checked(data, name, asked_at, check_picture)
    return svg_to_bytes(
        # Written out again, so that what is drawn is exactly what was checked.
        svg_string=ElementTree.tostring(root, "unicode"),
        width=pixels,
        height=pixels,
        dpi=96,
        skip_system_fonts=root.find(".//{*}text") is None,
        font_dirs=[str(BUNDLED / "fonts")],
        font_family="Source Serif 4",
        serif_family="Source Serif 4",
        sans_serif_family="Roboto Condensed",
        monospace_family="Liberation Mono",
    )


def _checked(
    data: bytes, name: str, asked_at: Place, check_picture: Callable[[bytes], object]
) -> ElementTree.Element:
    limits = f"{MOST_SVG_MEGABYTES} MB, {MOST_ELEMENTS:,} elements or {MOST_DEPTH} levels"
    too_big = Refusal("over-limit", asked_at, f"{name} has over {limits}", "export it as a PNG")
    if len(data) > MOST_SVG_MEGABYTES * MEGABYTE or data.count(b"<") > 2 * MOST_ELEMENTS:
        raise too_big
    root = ElementTree.fromstring(data)
    level, count = [root], 0
    for _ in range(MOST_DEPTH):
        count += len(level)
        level = [child for element in level for child in element]
    if level or count > MOST_ELEMENTS:
        raise too_big
    for element in root.iter():
        # An SVG copied out of a web page has no namespace.
        element.tag = element.tag if "}" in element.tag else f"{{{_NAMESPACE}}}{element.tag}"
        tag = element.tag.rpartition("}")[2]
        if tag != "switch" and element.find("{*}foreignObject") is not None:
            message = f"{name} holds a piece of a web page, which cannot be drawn"
            raise Refusal("bad-picture", asked_at, message, "export it as a PNG")
        for key, value in element.items():
            target = value.strip() if key.rpartition("}")[2] == "href" and tag != "a" else ""
            if outside := _OUTSIDE_URL.search(f"{key}={value}"):
                target = outside[1]
            if inside := re.fullmatch(r"(?s)data:image/[^,]*?(;base64)?,(.*)", target):
                held = unquote_to_bytes(inside[2])
                check_picture(base64.b64decode(held) if inside[1] else held)
            elif target and not target.startswith("#"):
                message = f"{name} refers to {quoted(target)}, and an SVG may not reach outside"
                hint = "embed that in the SVG, or export it as a PNG"
                raise Refusal("bad-picture", asked_at, message, hint)
    return root
