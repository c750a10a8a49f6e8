"""A Word file in; its text as tokens, with its pictures and its title, out."""

import re
import zipfile
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from markdown_it.token import Token

from spypress.base.decoding import CONTROL, tidy_text
from spypress.base.problems import Place, Problems, Refusal
from spypress.base.reach import MEGABYTE, read_bytes, shown
from spypress.zine.markup.html_blocks import HEADINGS, NOTE, NOTE_CALL, HtmlBlocks, parse_html
from spypress.zine.markup.parser import CALL
from spypress.zine.markup.unprinted import EMBEDDED, Printable

MOST_MEGABYTES, MOST_UNPACKED, MOST_XML = 100, 300, 20
_STYLES = """
p[style-name='Title'] => h1.title:fresh
p[style-name='Subtitle'] => p.subtitle:fresh
p[style-name='Quote'] => blockquote > p:fresh
p[style-name='Intense Quote'] => blockquote > p:fresh
p[style-name='Block Text'] => blockquote > p:fresh
p[style-name='Caption'] => p:fresh > em
p[style-name^='toc '] => p.contents:fresh
p[style-name='TOC Heading'] => p.contents:fresh
r[style-name='Emphasis'] => em
r[style-name='Subtle Emphasis'] => em
r[style-name='Intense Emphasis'] => strong > em
u => u
highlight => mark
"""
_COMMENT = re.compile(r"&lt;!--.*?--&gt;|%%.*?%%", re.S)
_NOTE_ID = re.compile(r"#?((?:foot|end)note)-(ref-)?(-?\d+)")
# Mammoth would print hidden text, and says nothing of the charts that it drops.
_HIDDEN = re.compile(
    rb"<w:r(?: [^>]*)?><w:rPr>(?:(?!</w:rPr>).){0,2000}<w:vanish ?/>.*?</w:r>", re.S
)
_CHART = re.compile(rb"<c:chart\b|<dgm:relIds\b")
_NOTICES = {
    _HIDDEN: "text that is hidden in Word is not printed",
    _CHART: "charts and diagrams are not printed; paste them as pictures",
}


def paragraph_place(file: str, index: int) -> Place:
    return Place(file, part=f"paragraph {index + 1}")


def read_word(path: Path, problems: Problems, asked_at: Place) -> tuple[Printable, list[Token]]:
    """Each paragraph counts as a line."""
    file, pictures = shown(path), dict[str, str]()

    def warn(line: int | None, message: str) -> None:
        place = Place(file) if line is None else paragraph_place(file, line)
        problems.warning("other-markup", place, message, "look at the printed page")

    html, notices = _converted(read_bytes(path, MOST_MEGABYTES, asked_at), file, pictures)
    for notice in notices:
        warn(None, notice)
    body = parse_html(_COMMENT.sub(_only_tags, CONTROL.sub(" ", tidy_text(html))))
    paragraphs = [it for it in body.iter() if it.tag in ("p", "li", *HEADINGS)]
    lines = {paragraph: line for line, paragraph in enumerate(paragraphs)}
    typed = ["".join(paragraph.itertext()) for paragraph in paragraphs] or [""]
    front: dict[str, object] = {}
    for paragraph in paragraphs:
        if (style := paragraph.get("class")) in ("title", "subtitle"):
            front.setdefault(style, typed[lines[paragraph]])
        elif style == "contents":
            warn(None, "Word's table of contents is left out, since the zine makes its own")
            paragraph.clear()
    _mark_notes(body)
    for row in body.iterfind(".//table/tbody/tr[1]"):
        if _is_bold(row):
            for cell in row:
                cell.tag = "th"
    blocks = HtmlBlocks(lines.get, lambda line: paragraph_place(file, line), warn)
    printable = Printable("", typed, list(range(len(typed))), front, pictures)
    return printable, _with_live_blocks(blocks.read(body), typed)


def _converted(data: bytes, file: str, pictures: dict[str, str]) -> tuple[str, list[str]]:
    import mammoth

    def keep(image: Any) -> dict[str, str]:
        address = f"{EMBEDDED}{len(pictures) + 1}"
        try:
            with image.open() as opened:
                pictures[address] = b64encode(opened.read()).decode()
        except (ValueError, KeyError):  # It is linked, and not in the file.
            pictures[address] = ""
        return {"src": address}

    try:
        visible, notices = _repacked(data, file)
        result = mammoth.convert_to_html(
            visible,
            style_map=_STYLES,
            include_embedded_style_map=False,
            convert_image=mammoth.images.img_element(keep),
        )
    except Refusal:
        raise
    except Exception:  # A damaged file can make the library raise anything.
        message = "this is not a Word file, or it is damaged or has a password"
        hint = "open it in Word, and save a copy as .docx with no password"
        raise Refusal("wrong-file-type", Place(file), message, hint) from None
    said = (message.message for message in result.messages)
    lost = [it for it in said if "ignored" in it.lower() and not re.search(r"w:\w+Pr|[vo]:", it)]
    return result.value, [*notices, *(f"part of this file cannot be read: {it}" for it in lost)]


def _repacked(data: bytes, file: str) -> tuple[BytesIO, list[str]]:
    """The file without its hidden text, and what must be said of it."""
    notices = []
    with zipfile.ZipFile(BytesIO(data)) as packed, zipfile.ZipFile(out := BytesIO(), "w") as copy:
        parts = packed.infolist()
        texts = [part for part in parts if part.filename.endswith((".xml", ".rels"))]
        for some, most, what in ((parts, MOST_UNPACKED, "unpacked"), (texts, MOST_XML, "of text")):
            if sum(part.file_size for part in some) > most * MEGABYTE:
                message = f"this Word file comes to over {most} MB {what}"
                raise Refusal("over-limit", Place(file), message, "split it into chapters")
        for name in dict.fromkeys(packed.namelist()):
            content = packed.read(name)
            if name.endswith(".xml"):
                notices += [notice for mark, notice in _NOTICES.items() if mark.search(content)]
                content = _HIDDEN.sub(b"", content)
            copy.writestr(name, content)
    return out, notices


def _only_tags(comment: re.Match[str]) -> str:
    """A typed comment may start in one paragraph or emphasis, and end in another."""
    return "".join(re.findall(r"<(?!img)[^<>]*>", comment[0]))


def _is_bold(row: Element) -> bool:
    bold = "".join(words for part in row.iter("strong") for words in part.itertext())
    return bool(bold) and "".join(bold.split()) == "".join("".join(row.itertext()).split())


def _mark_notes(body: Element) -> None:
    """Mammoth writes a note as a link to an item of a closing list, which links back."""
    for parent in list(body.iter()):
        for child in parent:
            link = child.find("a") if child.tag == "sup" else child
            found = _NOTE_ID.fullmatch(link.get("href", "")) if link is not None else None
            if found:
                tail = child.tail
                child.clear()
                child.tag, child.tail = "span" if found[2] else NOTE_CALL, tail
                child.set("label", f"{found[1]}-{found[3]}")
            elif child.tag == "li" and _NOTE_ID.fullmatch(label := child.get("id", "")):
                parent.tag, child.tag, child.attrib = "div", NOTE, {"label": label}


def _with_live_blocks(tokens: list[Token], typed: list[str]) -> list[Token]:
    out: list[Token] = []
    for token in tokens:
        call = token.type == "paragraph_close" and token.map and CALL.fullmatch(typed[token.map[0]])
        if call:
            out[-2:] = [Token("live", "", 0, content=call[1], map=token.map)]
        else:
            out.append(token)
    return out
