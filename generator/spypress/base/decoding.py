"""Bytes as people's editors save them in; clean text out."""

import codecs
import re
import unicodedata
from pathlib import Path

from spypress.base.problems import Place, Problems, Refusal
from spypress.base.reach import read_bytes, shown

MOST_MEGABYTES = 2
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_LINE_END = re.compile("\r+\n|[\r\x85\u2028\u2029]")
# Pasted from web pages and word processors, and never meant.
_INVISIBLE = re.compile("[\ufeff\u200b\u00ad]")
_WIDE_SPACE = re.compile("[\u00a0\u2007\u202f]")
_SAVE_AS = "save it as plain text in UTF-8"


def read_text(path: Path, problems: Problems, asked_at: Place | None = None) -> str:
    file = shown(path)
    text = tidy_text(_decode(read_bytes(path, MOST_MEGABYTES, asked_at), file, problems))
    if control := CONTROL.search(text):
        message = f"there is a control character here (U+{ord(control[0]):04X})"
        raise Refusal(
            "control-character",
            place_at(text, control.start(), file),
            message,
            f"delete it, or {_SAVE_AS}",
        )
    return text


def tidy_text(text: str) -> str:
    text = _WIDE_SPACE.sub(" ", _INVISIBLE.sub("", _LINE_END.sub("\n", text)))
    return unicodedata.normalize("NFC", text.removesuffix("\x1a"))


def place_at(text: str, index: int, file: str) -> Place:
    return Place(file, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))


def _decode(data: bytes, file: str, problems: Problems) -> str:
    if data.startswith(
        (b"%PDF", b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\xff\xd8")
    ):
        raise Refusal(
            "wrong-file-type",
            Place(file, 1, 1),
            "this is not a plain text file",
            "save it as plain text, or give it the ending of its kind: .pdf, .xlsx",
        )
    marked = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    if marked is None and len(data) > 1 and data[:2].count(0) == 1:
        marked = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        return data.decode(marked or "utf-8")
    except UnicodeDecodeError as error:
        place = place_at(data.decode("latin-1"), error.start, file)
    # Windows-1252 would garble any UTF-8 letters that the file has as well.
    if marked or not data.decode("utf-8", "ignore").isascii():
        raise Refusal(
            "encoding", place, "the text is damaged here, or mixes two encodings", _SAVE_AS
        )
    try:
        text = data.decode("cp1252")
    except UnicodeDecodeError:
        raise Refusal("encoding", place, "the text is in an unknown encoding", _SAVE_AS) from None
    problems.warning(
        "encoding",
        place,
        "this file is not UTF-8, so it was read as Windows-1252",
        f"if letters are wrong, {_SAVE_AS}",
    )
    return text
