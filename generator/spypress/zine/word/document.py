"""One Word file while it is read: its parts, and what has been found in it so far."""

from base64 import b64encode
from xml.etree.ElementTree import Element

from spypress.base.problems import Place, Problems
from spypress.zine.markup.unprinted import EMBEDDED
from spypress.zine.word.package import Link, Package
from spypress.zine.word.styles import Styles


def paragraph_place(file: str, index: int) -> Place:
    """Name a paragraph, since a Word file has no lines to count."""
    return Place(file, part=f"paragraph {index + 1}")


class WordFile:
    """What the readers of a file's text, boxes and notes share."""

    def __init__(self, package: Package, file: str, problems: Problems) -> None:
        self.package, self.file, self._problems = package, file, problems
        self.main_part = package.find("officeDocument", "", "word/document.xml")
        self.styles = Styles(package.xml(self.part("styles")))
        self.numbering_rules = package.xml(self.part("numbering"))
        # How many paragraphs have been read.
        self.line = 0
        # In base 64, by the address that stands for each.
        self.pictures: dict[str, str] = {}
        # The labels of the notes that the visible text refers to.
        self.notes_called: set[str] = set()
        # What the body's floating shapes lie behind, and what they cover. See `Layers`.
        self.on_artwork: set[Element] = set()
        self.covered: set[Element] = set()
        self._addresses: dict[str, str] = {}
        self._left_out: dict[str, list[int]] = {}

    def part(self, kind: str) -> str:
        """Return the name of the part that holds the styles, the footnotes and so on."""
        return self.package.find(kind, self.main_part, f"word/{kind}.xml")

    def address_of(self, link: Link | None) -> str:
        """Keep a picture's bytes under an address. One that is only linked has no bytes."""
        name = link.target if link and not link.is_outside else ""
        if name not in self._addresses:
            address = self._addresses[name] = f"{EMBEDDED}{len(self.pictures) + 1}"
            self.pictures[address] = b64encode(self.package.read(name)).decode()
        return self._addresses[name]

    def warn(self, message: str, hint: str) -> None:
        """Warn of something in the paragraph that is being read."""
        self._problems.warning("other-markup", paragraph_place(self.file, self.line), message, hint)

    def warn_of_file(self, message: str, hint: str) -> None:
        """Warn once of something that is in no one paragraph."""
        self._problems.warning("other-markup", Place(self.file), message, hint)

    def leave_out(self, what: str) -> None:
        """Note that the paragraph being read has something which is not printed."""
        self._left_out.setdefault(what, []).append(self.line + 1)

    def name_what_was_left_out(self) -> None:
        """Give one warning for all that Word does not show. It quotes none of it."""
        if not self._left_out:
            return
        kinds = []
        for what, lines in self._left_out.items():
            numbers = [str(line) for line in dict.fromkeys(lines)]
            where = ", ".join(numbers if len(numbers) <= 8 else [*numbers[:8], "…"])
            kinds.append(f"{what} (at paragraph {where})")
        message = f"this is left out: {'; '.join(kinds)}"
        hint = "nothing need change; to print it, make it ordinary text in Word"
        self._problems.warning("hidden", Place(self.file), message, hint)
