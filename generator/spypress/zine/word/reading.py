"""Read a Word file into the tokens that a zine is made from."""

import zlib
from pathlib import Path
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile

from markdown_it.token import Token

from spypress.base.bars import HIDDEN_IN_PROSE, bars_for
from spypress.base.colours import WHITE, Rgb
from spypress.base.problems import Place, Problems, Refusal
from spypress.base.reach import read_bytes, shown
from spypress.zine.markup.html import closing, too_deep
from spypress.zine.markup.unprinted import COMMENT, Printable
from spypress.zine.word.blocks import Block, Break, Paragraph, Span, paragraphs_in
from spypress.zine.word.document import WordFile
from spypress.zine.word.layers import Layers, has_backdrop
from spypress.zine.word.legibility import rgb
from spypress.zine.word.package import Package, value_at
from spypress.zine.word.story import StoryReader, Surroundings
from spypress.zine.word.tokens import tokens_of

MOST_MEGABYTES = 100
# What zipfile and the XML parser raise for a file that is cut short, encrypted or garbled.
_DAMAGE = (BadZipFile, zlib.error, EOFError, ParseError, RuntimeError, ValueError, LookupError)


def read_word(path: Path, problems: Problems, asked_at: Place) -> tuple[Printable, list[Token]]:
    """Return a file's words and its tokens. Each paragraph counts as a line."""
    data, file = read_bytes(path, MOST_MEGABYTES, asked_at), shown(path)
    try:
        return _read(WordFile(Package(data, file), file, problems))
    except RecursionError:
        raise too_deep(Place(file)) from None
    except _DAMAGE:
        raise _not_word(file) from None


def _not_word(file: str) -> Refusal:
    message = "this is not a Word file, or it is damaged or has a password"
    hint = "open it in Word, and save a copy as .docx with no password"
    return Refusal("wrong-file-type", Place(file), message, hint)


def _read(document: WordFile) -> tuple[Printable, list[Token]]:
    root = document.package.xml(document.main_part)
    if (body := root.find("body")) is None:
        raise _not_word(document.file)
    ground = rgb(value_at(root, "background", "color")) or WHITE
    # A picture behind every page, or over its colour, may make any colour of text readable.
    is_known = root.find("background/background") is None and not _read_margins(document)
    page = Surroundings(ground if is_known else None, can_break=True)
    layers = Layers(body)
    document.on_artwork, document.covered = layers.on_artwork, layers.covered
    blocks = StoryReader(document, document.main_part).read(body, page)
    _cut_marked_words(blocks, document)
    notes = _notes(document, page.ground)
    document.name_what_was_left_out()
    typed, front = [""] * max(document.line, 1), dict[str, object]()
    for paragraph in paragraphs_in(
        [*blocks, *(block for note in notes.values() for block in note)]
    ):
        typed[paragraph.line] = paragraph.words
        if paragraph.role in ("title", "subtitle"):
            front.setdefault(paragraph.role, paragraph.words)
    tokens = tokens_of(_without_idle_breaks(blocks))
    for label, note in notes.items():
        opener = Token("footnote_reference_open", "", 1, meta={"label": label})
        tokens += [opener, *tokens_of(note), closing(opener)]
    return Printable("", typed, list(range(len(typed))), front, document.pictures), tokens


def _read_margins(document: WordFile) -> bool:
    """Name the headers and footers that hold words, and say whether any draws behind the text."""
    is_backed = False
    for link in document.package.links_of(document.main_part).values():
        if link.kind in ("header", "footer"):
            root = document.package.xml(link.target)
            is_backed |= has_backdrop(root)
            if any(letter.isalpha() for text in root.iter("t") for letter in text.text or ""):
                message = "Word's headers and footers are left out, since the zine has its own"
                hint = "move anything that matters, such as a credit, into the text"
                document.warn_of_file(message, hint)
    return is_backed


def _notes(document: WordFile, ground: Rgb | None) -> dict[str, list[Block]]:
    """Read the notes that the visible text refers to, by their labels."""
    notes = {}
    for kind in ("footnote", "endnote"):
        part = document.part(f"{kind}s")
        reader = StoryReader(document, part)
        for note in document.package.xml(part).findall(kind):
            if (label := f"{kind}-{note.get('id')}") in document.notes_called:
                notes[label] = reader.read(note, Surroundings(ground))
                _cut_marked_words(notes[label], document)
    return notes


def _cut_marked_words(blocks: list[Block], document: WordFile) -> None:
    """Remove what stands between comment marks or bars, which may be in different runs."""
    paragraphs = paragraphs_in(blocks)
    whole = "\n".join("".join(map(_letters_of, paragraph.spans)) for paragraph in paragraphs)
    cut = {index for comment in COMMENT.finditer(whole) for index in range(*comment.span())}
    bars = {}
    for hidden in HIDDEN_IN_PROSE.finditer(whole):
        if hidden.start() not in cut:
            bars[hidden.start()] = bars_for(hidden[0].strip("|"))
            cut.update(range(*hidden.span()))
    start = 0
    for paragraph in paragraphs:
        end = start + sum(len(_letters_of(span)) for span in paragraph.spans)
        if not cut.isdisjoint(range(start, end + 1)):
            kept = []
            for span in paragraph.spans:
                letters = _letters_of(span)
                placed = enumerate(letters, start)
                left = "".join(bars.get(at, "") if at in cut else letter for at, letter in placed)
                start += len(letters)
                if span.token.type == "text":
                    span.token.content = left
                if left:
                    kept.append(span)
                elif span.token.type == "footnote_ref":
                    document.notes_called.discard(span.token.meta["label"])
            paragraph.spans = kept
            if not any(span.is_visible for span in kept):
                paragraph.role, paragraph.mark = "p", None
        start = end + 1


def _letters_of(span: Span) -> str:
    """Return a span's text. A picture, or anything else, takes the place of one letter."""
    return span.token.content if span.token.type == "text" else "\0"


def _without_idle_breaks(blocks: list[Block]) -> list[Block]:
    """Drop the breaks that would leave a page empty, or holding nothing but a title."""
    kept: list[Block] = []
    for block in blocks:
        last = kept[-1] if kept else None
        if isinstance(block, Break):
            is_bare = isinstance(last, Paragraph) and last.role in ("title", "subtitle", "h1")
            if last is None or is_bare:
                continue
        opens_chapter = isinstance(block, Paragraph) and block.role == "h1"
        if isinstance(last, Break) and (opens_chapter or isinstance(block, Break)):
            kept.pop()
        kept.append(block)
    return kept[:-1] if kept and isinstance(kept[-1], Break) else kept
