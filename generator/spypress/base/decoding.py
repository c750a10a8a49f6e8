"""Read a text file as people's editors save it, and give clean text."""

import re
import unicodedata
from pathlib import Path

from spypress.base.problems import Place, Problems, Refusal
from spypress.base.reach import read_bytes, shown
from spypress.base.text import NO_BREAK_SPACES, for_matching

MOST_MEGABYTES = 2
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_OTHER_FILES = (b"%PDF", b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\xff\xd8")
_LINE_END = re.compile("\r+\n|[\r\x85\u2028\u2029]")
# Pasted from web pages and word processors, and never meant.
_INVISIBLE = re.compile("[\ufeff\u200b]")
_GAP = f"[ \t{NO_BREAK_SPACES}]"
# A line's indent, with the marks of a list, a quotation or a heading; the spaces at its end;
# and all of a table's rule or of a live block's line.
_MARGINS = re.compile(
    rf"(?m)^(?:[-|:]|{_GAP})++$|^::\w.*"
    rf"|^(?:{_GAP}|(?:[-*+>]|#{{1,6}}|\d{{1,9}}[.)]|:{{2,9}}\w*)(?={_GAP}))++"
    rf"|(?<!{_GAP}){_GAP}++$"
)
_SAVE_AS = "save it as plain text in UTF-8"


def read_text(
    path: Path, problems: Problems, asked_at: Place | None = None, megabytes: int = MOST_MEGABYTES
) -> str:
    file = shown(path)
    text = tidy_text(_decode(read_bytes(path, megabytes, asked_at), file, problems))
    if control := CONTROL.search(text):
        message = f"there is a control character here (U+{ord(control[0]):04X})"
        raise Refusal(
            "control-character",
            place_at(text, control.start(), file),
            message,
            f"delete it, or {_SAVE_AS}",
        )
    return with_plain_spaces(text, _MARGINS)


def tidy_text(text: str) -> str:
    """No-break spaces and soft hyphens stay, since they have work to do on the page."""
    text = _INVISIBLE.sub("", _LINE_END.sub("\n", text))
    return unicodedata.normalize("NFC", text.removesuffix("\x1a"))


def with_plain_spaces(text: str, where: re.Pattern[str]) -> str:
    """Turn no-break spaces into plain ones wherever the pattern matches.

    Pasting leaves no-break spaces in a file's layout, where a parser wants plain ones.
    """
    if not any(space in text for space in NO_BREAK_SPACES):
        return text
    return where.sub(lambda found: for_matching(found[0]), text)


def place_at(text: str, index: int, file: str) -> Place:
    return Place(file, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))


def _decode(data: bytes, file: str, problems: Problems) -> str:
    from bs4 import UnicodeDammit

    if not data:
        return ""
    if data.startswith(_OTHER_FILES):
        hint = "save it as plain text, or give it the ending of its kind: .pdf, .xlsx"
        if data.startswith(b"{\\rtf"):
            hint = "save it as plain text; in TextEdit, first choose Format, then Make Plain Text"
        raise Refusal("wrong-file-type", Place(file, 1, 1), "this is not a plain text file", hint)
    reading = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    encoding = reading.original_encoding or "utf-8"
    if not encoding.startswith("utf"):
        message = f"this file is not UTF-8, so it was read as {encoding.title()}"
        problems.warning(
            "encoding", Place(file, 1, 1), message, f"if letters are wrong, {_SAVE_AS}"
        )
    return reading.unicode_markup or ""
