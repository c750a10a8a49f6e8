"""Turn the HTML of a zine's pages into chapters of plain XHTML, which any screen can reflow."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement, tostring

# Given an address on the page, or the whole of a plan, it returns a picture's file in the book.
KeepPicture = Callable[[str | Element], str]

_KEPT_ATTRIBUTES = (
    "id",
    "class",
    "href",
    "src",
    "alt",
    "dir",
    "colspan",
    "start",
    "role",
    "aria-hidden",
)
_KEPT_STYLES = re.compile(r"(?<![\w-])(?:text-align: *\w+|list-style-type: *(?:'[^']*'|[\w-]+))")
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_LANDMARKS = ("main", "header", "footer", "article")


@dataclass(frozen=True)
class Chapter:
    file: str
    title: str
    xhtml: str


@dataclass(frozen=True)
class Text:
    """`files` has the file of the chapter that holds each id."""

    chapters: Sequence[Chapter]
    files: Mapping[str, str]


def chapters_of(body: Element, title: str, notes_title: str, keep: KeepPicture) -> Text:
    _keep_pictures(body, keep)
    _link_index(body)
    parts = {f"chapter-{at}.xhtml": part for at, part in enumerate(_parts(body), 1)}
    for part in parts.values():
        _move_notes(part, notes_title)
    targets = {
        inner.attrib["id"]: inner for part in parts.values() for inner in part.iterfind(".//*[@id]")
    }
    files = {
        element.attrib["id"]: file
        for file, part in parts.items()
        for element in part.iterfind(".//*[@id]")
    }
    chapters = []
    for file, part in parts.items():
        for link in part.iterfind(".//a[@href]"):
            if (name := link.attrib["href"]).startswith("#"):
                link.set("href", files[name[1:]] + name)
                # On paper this was only a page's number.
                link.text = link.text if _words(link) else _words(targets[name[1:]]) or "→"
            else:
                link.set("href", _strict(name))
        for element in part.iter():
            _tidy(element)
        heading = next(map(_words, part.iter("h1")), title)
        chapters.append(Chapter(file, heading, tostring(part, "unicode")))
    return Text(chapters, files)


def _strict(address: str) -> str:
    """Escape the signs that a browser forgives in an address, and a shop's checker does not."""
    parts = (re.sub("%(?![0-9A-Fa-f]{2})", "%25", part) for part in address.split("#", 1))
    return "#".join(quote(part, safe="%/:?@!$&'()*+,;=") for part in parts)


def _words(element: Element) -> str:
    """Return an element's words, without those of its footnotes."""

    def texts(parent: Element) -> Iterator[str]:
        yield parent.text or ""
        for child in parent:
            if "data-number" not in child.attrib and child.get("class") != "call":
                yield from texts(child)
            yield child.tail or ""

    return " ".join("".join(texts(element)).split())


def _parts(body: Element) -> Iterator[Element]:
    """Yield each chapter, and first whatever stands before them all."""
    opening = Element("section")
    opening.text = body.text
    opening.extend(child for child in body if child.tag != "section")
    for part in (opening, *body.iterfind("section")):
        part.tail = None
        if _words(part) or part.find(".//img") is not None or part.find(".//*[@id]") is not None:
            yield part


def _keep_pictures(body: Element, keep: KeepPicture) -> None:
    plans = set[Element]()
    for plan in body.findall(".//div[@class='plan']"):
        file, described = keep(plan), plan[0].get("alt", "")
        plan.text, plan[:] = None, []
        plans.add(SubElement(plan, "img", {"src": file, "alt": described}))
    for figure in body.iterfind(".//span[img][span]"):
        # A screen reader would say the same words twice.
        if figure[0].get("alt") == _words(figure):
            figure[1].set("aria-hidden", "true")
    for icon in body.iterfind(".//*[@data-icon]"):
        SubElement(
            icon, "img", {"src": icon.attrib["data-icon"], "alt": "", "role": "presentation"}
        )
    for picture in body.iter("img"):
        if picture not in plans:
            picture.set("src", keep(picture.attrib["src"]))


def _link_index(body: Element) -> None:
    """Lead each entry of the index to the headings that its marks stand under."""
    under, heading = dict[str, str](), ""
    for element in body.iter():
        if element.tag in _HEADINGS[:3] and "name" not in element.get("class", "").split():
            heading = _words(element)
        if "data-index" in element.attrib:
            under[element.get("id", "")] = heading
    for entry in body.iterfind(".//*[@data-pages]"):
        entry.text, firsts = None, dict[str, str]()
        for name in entry.attrib["data-pages"].split():
            firsts.setdefault(under[name], name)
        for count, (words, name) in enumerate(firsts.items(), 1):
            link = SubElement(entry, "a", {"href": f"#{name}"})
            link.text, link.tail = words or "→", "; " if count < len(firsts) else None


def _move_notes(part: Element, title: str) -> None:
    """Put a link in each footnote's place, and the notes at the chapter's end."""
    if not (notes := part.findall(".//span[@data-number]")):
        return
    held = SubElement(part, "section", {"class": "notes", "epub:type": "footnotes"})
    SubElement(held, "p", {"class": "box-title"}).text = title
    for note in notes:
        number = note.attrib["data-number"]
        keys = {"id": f"note-{number}", "epub:type": "footnote", "role": "doc-footnote"}
        line = SubElement(SubElement(held, "aside", keys), "p")
        back = SubElement(line, "a", {"href": f"#call-{number}", "role": "doc-backlink"})
        back.text, back.tail = number, f". {note.text or ''}"
        line.extend(note)
        note.tag, note.text, note[:] = "a", number, []
        note.attrib = {"id": f"call-{number}", "href": f"#note-{number}", "class": "call"}
        note.attrib |= {"epub:type": "noteref", "role": "doc-noteref"}


def _tidy(element: Element) -> None:
    """Take from an element all that was for the printed page."""
    style = element.get("style", "")
    if start := re.search(r"list-item (-?\d+)", style):
        element.set("start", str(int(start[1]) + 1))
    if tick := element.get("data-tick"):
        element.text = f"{tick} {element.text or ''}"
    kept = {
        key: value
        for key, value in element.attrib.items()
        if key in (*_KEPT_ATTRIBUTES, "epub:type") and (value or key == "alt")
    }
    styles = _KEPT_STYLES.findall(style)
    if "figure" in element.get("class", "").split() or element.tag == "img":
        styles += re.findall(r"(?:max-)?width: *\d+%", style)
    element.attrib = kept | ({"style": "; ".join(styles)} if styles else {})
    if element.tag in _LANDMARKS or (element.tag == "th" and not _words(element)):
        element.tag = "td" if element.tag == "th" else "div"
    element[:] = [child for child in element if child.tag != "colgroup"]
