"""Font files for the theme's roles."""

import uharfbuzz as harfbuzz

from spypress.base.problems import Refusal, quoted
from spypress.base.reach import read_bytes
from spypress.base.search_path import SearchPath
from spypress.base.text import place_of

MOST_MEGABYTES = 40


def read_font(search: SearchPath, name: str) -> bytes:
    path = search.find(f"fonts/{name}")
    if path is None:
        hint = "put it in the pack's fonts folder"
        raise Refusal("missing-file", place_of(name), f"there is no font {quoted(name)}", hint)
    data = read_bytes(path, MOST_MEGABYTES)
    face = harfbuzz.Face(data)
    if "glyf" not in face.table_tags or not face.unicodes:
        hint = "use a static .ttf file"
        raise Refusal("bad-font", place_of(name), f"{quoted(name)} is not a TrueType font", hint)
    return data
