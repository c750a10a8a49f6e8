"""What a Word file shows, after its styles, numbers and hidden text have been worked out."""

from dataclasses import dataclass, field
from typing import TypeAlias

from markdown_it.token import Token

from spypress.zine.word.numbering import ListMark


@dataclass
class Span:
    """One token of a paragraph, with its emphasis (such as "strong") and the link that it is in."""

    token: Token
    emphasis: tuple[str, ...] = ()
    link: str = ""
    # Its words are Word's page number for the link, which the zine replaces with its own.
    is_page_number: bool = False

    @property
    def is_visible(self) -> bool:
        """Say whether this puts anything on the page."""
        if self.token.type == "text":
            return bool(self.token.content.strip())
        return self.token.type not in ("anchor", "hardbreak")


@dataclass
class Paragraph:
    """One paragraph.

    `role` is as `Styles.role_of` gives it, and `line` is its index among those with content.
    """

    spans: list[Span]
    line: int
    role: str = "p"
    mark: ListMark | None = None
    indent: float = 0

    @property
    def words(self) -> str:
        """Return its plain text."""
        return "".join(span.token.content for span in self.spans if span.token.type == "text")


@dataclass
class WordCell:
    """One cell of a table. `is_joined` marks the further columns of a cell that spans several."""

    blocks: list["Block"] = field(default_factory=list)
    is_joined: bool = False


@dataclass
class WordTable:
    rows: list[list[WordCell]]
    has_header: bool
    line: int


@dataclass
class BoxedBlocks:
    """The content of a text box or a shape."""

    blocks: list["Block"]
    line: int


@dataclass
class Break:
    """A break, by the name of its live block: "pagebreak" or "columnbreak"."""

    name: str
    line: int


Block: TypeAlias = Paragraph | WordTable | BoxedBlocks | Break


def paragraphs_in(blocks: list[Block]) -> list[Paragraph]:
    """List the paragraphs at any depth, in reading order."""
    found = []
    for block in blocks:
        if isinstance(block, Paragraph):
            found.append(block)
        elif isinstance(block, BoxedBlocks):
            found += paragraphs_in(block.blocks)
        elif isinstance(block, WordTable):
            cells = (cell for row in block.rows for cell in row)
            found += paragraphs_in([inner for cell in cells for inner in cell.blocks])
    return found
