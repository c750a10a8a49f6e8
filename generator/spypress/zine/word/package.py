"""Open a Word file, which is a zip of XML parts that refer to each other and to pictures."""

import posixpath
import re
import zipfile
from dataclasses import dataclass
from io import BytesIO
from urllib.parse import unquote
from xml.etree.ElementTree import Element, fromstring

from spypress.base.problems import Place, Refusal
from spypress.base.reach import MEGABYTE

MOST_UNPACKED_MEGABYTES = 300
MOST_XML_MEGABYTES = 20
# Word offers new content in these namespaces, with a plainer copy for programs that lack them.
_UNDERSTOOD = {"wps", "wpg", "wpc", "wp14", "w14", "a14"}
_TWIPS_A_UNIT = {"": 1, "pt": 20, "pc": 240, "pi": 240, "in": 1440, "cm": 567, "mm": 56.7}


@dataclass(frozen=True)
class Link:
    """A part's reference to another part by its name, or to an address outside the file."""

    kind: str
    target: str
    is_outside: bool


class Package:
    """The parts of one Word file. Names inside it are matched in any letter case."""

    def __init__(self, data: bytes, file: str) -> None:
        self._archive = zipfile.ZipFile(BytesIO(data))
        self._members = {member.filename.lower(): member for member in self._archive.infolist()}
        sizes = {name: member.file_size for name, member in self._members.items()}
        xml_size = sum(size for name, size in sizes.items() if name.endswith((".xml", ".rels")))
        for size, most, what in (
            (sum(sizes.values()), MOST_UNPACKED_MEGABYTES, "unpacked"),
            (xml_size, MOST_XML_MEGABYTES, "of text"),
        ):
            if size > most * MEGABYTE:
                message = f"this Word file comes to over {most} MB {what}"
                raise Refusal("over-limit", Place(file), message, "split it into chapters")

    def read(self, name: str) -> bytes:
        """Return a part's bytes, which are empty if there is no such part."""
        member = self._members.get(name.lower())
        return self._archive.read(member) if member else b""

    def xml(self, name: str) -> Element:
        """Parse a part. One that is absent gives an empty element."""
        data = self.read(name)
        return _simplified(fromstring(data)) if data else Element("absent")

    def links_of(self, name: str) -> dict[str, Link]:
        """Return what a part refers to, by the ids that its XML uses."""
        folder, file = posixpath.split(name)
        links = {}
        for link in self.xml(posixpath.join(folder, "_rels", f"{file}.rels")):
            target, is_outside = link.get("Target", ""), link.get("TargetMode") == "External"
            if not is_outside:
                target = posixpath.normpath(posixpath.join("/", folder, unquote(target)))[1:]
            kind = link.get("Type", "").rpartition("/")[2]
            links[link.get("Id", "")] = Link(kind, target, is_outside)
        return links

    def find(self, kind: str, source: str, usual_name: str) -> str:
        """Return the name of the part of this kind that `source` refers to."""
        linked = (link.target for link in self.links_of(source).values() if link.kind == kind)
        return next(linked, usual_name)


def _simplified(root: Element) -> Element:
    """Drop namespaces, which differ between Word's two formats, and choose among alternatives.

    An attribute that refers to another part keeps the prefix "r:".
    """
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {_attribute_name(key): value for key, value in element.items()}
    for alternatives in list(root.iter("AlternateContent")):
        usable = (one for one in alternatives if {*one.get("Requires", "").split()} <= _UNDERSTOOD)
        alternatives[:] = next(usable, alternatives[:0])[:]
    return root


def _attribute_name(key: str) -> str:
    namespace, _, name = key.rpartition("}")
    return f"r:{name}" if namespace.endswith("relationships") else name


def value_at(element: Element, path: str, attribute: str = "val") -> str:
    """Return an attribute of the first element at this path, or an empty text."""
    found = element.find(path)
    return "" if found is None else found.get(attribute, "")


def number(text: str | None, otherwise: int = 0) -> int:
    """Read a whole number. Word passes over one that it cannot read, and so do we."""
    found = re.fullmatch(r"(-?\d{1,12})(?:\.\d*)?", text or "")
    return int(found[1]) if found else otherwise


def twips(text: str | None) -> float:
    """Read a length in twentieths of a point, unless it names another unit."""
    found = re.fullmatch(r"(-?\d{0,9}\.?\d{1,9})([a-z]*)", (text or "").strip())
    return float(found[1]) * _TWIPS_A_UNIT.get(found[2], 15) if found else 0


def is_on(text: str | None) -> bool:
    """Read one of Word's switches."""
    return text not in (None, "", "0", "false", "off", "none", "nil")
