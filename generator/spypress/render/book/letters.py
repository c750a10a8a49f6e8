"""Text in; the letters that no font on this computer has out."""

from html import escape

import uharfbuzz as harfbuzz

from spypress.render.typesetter import Typesetter
from spypress.render.weasy.engine import typesetting

_FALLBACKS = ("entry", "signs", "shapes")


def missing_letters(setter: Typesetter, text: str) -> list[str]:
    """Only setting them shows what the system has, so call this outside `setter.setting`."""
    unusual = {ord(letter) for letter in set(text) if not letter.isascii()}
    for role in _FALLBACKS if unusual else ():
        unusual -= set(harfbuzz.Face(setter.font(role)).unicodes)
    if not unusual:
        return []
    letters = " ".join(escape(chr(letter)) for letter in sorted(unusual))
    with typesetting() as log:
        setter.lay_out(setter.parse(f"<p>{letters}"), [setter.stylesheet("base.css")]).write()
    said = (record.args for record in log if str(record.msg).startswith(".notdef"))
    return sorted({str(args[0]) for args in said if isinstance(args, tuple)})
