"""Find the letters that no font on this computer has."""

from html import escape

from spypress.render.typesetter import Typesetter
from spypress.render.weasy.engine import typesetting


def missing_letters(setter: Typesetter, text: str) -> list[str]:
    """List the letters of this text that cannot be set.

    Only setting them shows what the system has, so call this outside `setter.setting`.
    """
    if not (unusual := setter.repertoire.lacks(text)):
        return []
    letters = " ".join(map(escape, sorted(unusual)))
    with typesetting() as log:
        setter.lay_out(setter.parse(f"<p>{letters}"), [setter.stylesheet("base.css")]).write()
    said = (record.args for record in log if str(record.msg).startswith(".notdef"))
    return sorted({str(args[0]) for args in said if isinstance(args, tuple)})
