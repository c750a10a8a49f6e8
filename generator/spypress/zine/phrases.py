"""The inside of a paragraph as HTML: emphasis, links, footnotes and pictures."""

import re
from dataclasses import dataclass, replace
from html import escape
from pathlib import Path
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from spypress.base.bars import MARK, barred
from spypress.base.document import Page
from spypress.base.pictures import Picture
from spypress.base.problems import Place, Refusal, quoted, suggest
from spypress.base.text import Text
from spypress.zine.columns import LONGEST_WORD
from spypress.zine.leaf import Form
from spypress.zine.manuscript import Heading, Piece
from spypress.zine.markup.parser import ATTRIBUTES
from spypress.zine.markup.unprinted import EMBEDDED
from spypress.zine.mistakes import MistakeReporter
from spypress.zine.outline import Outline
from spypress.zine.syntax import Chapter, is_word, plain_text

SIDES, PLATES = ("left", "right"), ("page", "spread")
ACROSS = "across"
BESIDE_TEXT = 40
# The width of a note on the screen, against which a width in pixels was chosen.
SCREEN_PIXELS = 700
_STANDS = "|".join((*SIDES, *PLATES, "wide"))
_OPTION = rf"(?:width=[\"“„«]?\s?\d{{1,4}}(?:%|px)?\s?[\"”“»]?|(?:\.|align=|float=)?(?:{_STANDS}))"
_BRACES = re.compile(rf" ?\{{\s*({_OPTION}(?:[\s,]+{_OPTION})*)\s*\}}")
# As in `![A map|300](map.png)`.
_AFTER_BAR = re.compile(
    rf"(?:(?:^|\|)\s*(?:\d{{1,4}}(?:%|px|x\d+)?|{_STANDS}|center|)\s*(?=\||$))+$"
)


@dataclass(frozen=True)
class Placement:
    """Where a picture stands, and how wide.

    `width` is a percentage of the column. `stands` is a side, a plate, "wide" or nothing.
    """

    width: int = 100
    stands: str = ""
    # Whether the picture is to be that wide, rather than at most that wide.
    sized: bool = False
    description: str = ""
    # The width and the height that Word gives it, in millimetres.
    size: tuple[float, float] | None = None


def take_placement(
    picture: SyntaxTreeNode, description: str, place: Place, slips: MistakeReporter
) -> Placement:
    """Remove the options from the text after the picture, and from its description."""
    typed = "|".join(filter(None, [description, picture.meta.get("options", "")]))
    barred = _AFTER_BAR.search(typed[-200:]) if "|" in typed or "options" in picture.meta else None
    options = barred[0] if barred else ""
    description = typed.removesuffix(options).strip() if "html" not in picture.meta else description
    following = picture.next_sibling.token if picture.next_sibling else None
    given = _BRACES.match(following.content) if following and following.type == "text" else None
    if following and given:
        following.content, options = following.content[given.end() :], given[1]
    elif following and following.type == "text" and (other := ATTRIBUTES.match(following.content)):
        following.content = following.content[other.end() :]
        options = " ".join(re.findall(r"(?<![\w-])width=\W*(\d{1,4}(?:%|px))", other[0]))
        message = f"{quoted(other[0])} is for another program, and only a width is taken from it"
        slips.problems.warning("other-markup", place, message, "nothing need change")
    if (framing := picture.meta.get("framing")) and framing.size and not given:
        return Placement(100, picture.meta["side"], False, description, framing.size_on_page)
    stands = next(iter(re.findall(_STANDS, options)), "")
    width = BESIDE_TEXT if stands in SIDES else 100
    if number := re.search(r"(\d+)(%?)", options):
        in_pixels = min(max(round(int(number[1]) * 100 / SCREEN_PIXELS), 5), 100)
        width = int(number[1]) if number[2] else in_pixels
    if not 5 <= width <= 100:
        slips.error("bad-value", place, f"a picture cannot be {width}% wide", "use from 5% to 100%")
    sized = stands in (*SIDES, "wide") or bool(number and not number[2])
    return Placement(min(max(width, 5), 100), stands, sized, description)


_TAGS = {
    "strong": "b",
    "typed": "code",
    **{tag: tag for tag in ("em", "s", "u", "sup", "sub", "mark")},
}
_WEB = re.compile(r"https?://[\w%]|mailto:.", re.IGNORECASE)
_ADDRESS = re.compile(r"[a-zA-Z][\w+.-]+:|//|$")
# What programs call a picture that nobody has described.
_UNDESCRIBED = re.compile(
    r"(image|img|picture|alt text|untitled)?\s*\d*|.*\.(png|jpe?g|gif|webp)", re.I
)
# A longer note might not fit under its page, so a loose zine prints it in the text.
LONGEST_NOTE = 1500
# In a loose zine, a picture no taller than this stays in its line of text.
ICON_PIXELS = 64
# The same for a picture whose size Word gives.
ICON_MILLIMETRES = 16


class Phrases:
    """Writes into `out`, and keeps count of the line that it has reached."""

    def __init__(self, outline: Outline) -> None:
        self.outline, self.supplier, self.problems = outline, outline.supplier, outline.problems
        self.out: list[Piece] = []
        self.places: list[Place] = []
        # Pictures that fill pages, and wait for the end of their block.
        self.plates: list[Page] = []
        self.slips, self.keep_lines = outline.slips, False
        self._placements: dict[SyntaxTreeNode, Placement] = {}
        self._in_link = self.beside_picture = False
        self._numbers: dict[SyntaxTreeNode, int] = {}
        self._in_note, self._count = False, 0
        self._anchors: set[str] = set()
        self.first_indexed: Place | None = None

    def begin(self, chapter: Chapter) -> None:
        self.chapter, self._line = chapter, 1
        # Obsidian shows each line as it was typed.
        self.keep_lines = self.slips.loose and self.supplier.in_obsidian

    def end(self) -> None:
        for label, note in self.chapter.notes.items():
            if note not in self._numbers and isinstance(label, str):
                message = f"nothing refers to the footnote {quoted(label)}, so it is not printed"
                hint = f"write [^{label}] where it belongs"
                self.problems.warning("unused-footnote", self.chapter.place(note), message, hint)

    def at(self, place: Place) -> int:
        self.places.append(place)
        return len(self.places) - 1

    def id_once(self, anchor: str) -> str:
        """Return an id attribute, the first time only: a table in parts repeats some cells."""
        if anchor in self._anchors:
            return ""
        self._anchors.add(anchor)
        return f' id="{anchor}"'

    def mark_for_index(self, entry: str, place: Place) -> None:
        self.first_indexed = self.first_indexed or place
        entry = self.outline.language.typography.applied_to(barred(entry))
        self.out.append(f'<span data-index="{escape(entry)}"></span>')

    def template(self, name: str, game: str, /, **context: object) -> None:
        self.out.append(Page(f"zine/{name}.html", context, self.supplier.labels, game, name))

    def write(self, inline: SyntaxTreeNode) -> None:
        if not (inline.parent and inline.parent.is_root):
            self._line = self.chapter.line_of(inline)
        self._all(inline)

    def _all(self, parent: SyntaxTreeNode) -> None:
        for node in parent.children:
            with self.problems.catching():
                self._one(node)

    def _place(self, typed: str) -> Place:
        return self.chapter.place_on(self._line, typed)

    def _slips_for(self, node: SyntaxTreeNode) -> MistakeReporter:
        """Double brackets and tags may be a strict zine's plain text, so they never stop it."""
        return MistakeReporter(self.problems, self.slips.loose or "lenient" in node.meta)

    def _one(self, node: SyntaxTreeNode) -> None:
        match node.type:
            case "softbreak" | "hardbreak":
                self._line += "same_line" not in node.meta
                self.out.append("<br>" if self.keep_lines or node.type == "hardbreak" else " ")
            case "code_inline":
                self.out.append(f'<code class="typed">{escape(node.content)}</code>')
            case "link":
                self._link(node)
            case "image":
                self._picture(node)
            case "footnote_ref":
                self._footnote(node)
            case "anchor":
                if spot := self.outline.spots.get(node):
                    self.out.append(f"<span{self.id_once(spot.anchor)}></span>")
            case "indexed":
                marked = node if node.children else _element_before(node)
                words = marked.content if marked.type == "code_inline" else plain_text(marked)
                self.mark_for_index(node.meta["entry"] or words, self._place("index"))
                self._all(node)
            case "styled":
                self._all(node)
            case "gap":
                self._gap("")
            case "write_in":
                kind = "write-in dotted" if node.meta["dotted"] else "write-in"
                width = f"{node.meta['width']:.1f}mm"
                self.out.append(f'<span class="{kind}" style="width: {width}"></span>')
            case "run":
                self._around(node, f'<span dir="{node.attrs["dir"]}">', "</span>")
            case kind if kind in _TAGS:
                short = max(map(len, plain_text(node).split()), default=0) <= LONGEST_WORD
                classes = ("typed " if kind == "typed" else "") + ("whole-words" if short else "")
                self._around(node, f'<{_TAGS[kind]} class="{classes}">', f"</{_TAGS[kind]}>")
            case _:
                self.out.append(escape(node.content))

    def _around(self, node: SyntaxTreeNode, before: str, after: str) -> None:
        self.out.append(before)
        self._all(node)
        self.out.append(after)

    def _link(self, node: SyntaxTreeNode) -> None:
        address, say = str(node.attrs["href"]), self.supplier.labels.say
        typed, text = unquote(address), plain_text(node)
        if self._in_link or MARK in typed:
            self._all(node)
            return
        if _WEB.match(address):
            # Paper cannot be clicked, so the address is printed too.
            bare = re.sub(r"^(https?://|mailto:)|/$", "", typed)
            printed = f" {say('zine.address', address=bare)}" if text else bare
            printed = f'<span class="address">{escape(printed)}</span>' if bare not in text else ""
            before, after = f'<a href="{escape(address)}">', f"{printed}</a>"
        elif heading := self._target(node, typed):
            if node.meta.get("is_page_number"):
                self.out.append(f'<a class="ref" href="#{heading.anchor}"></a>')
                return
            start, _, end = map(escape, say("zine.reference", page="\0").partition("\0"))
            start = start.replace(" ", "\u00a0") if self.outline.is_own else start
            around = f'data-before=" {start}" data-after="{end}"'
            before = f'<a class="ref" href="#{heading.anchor}" {around}>'
            after = "</a>" if text else f"{escape(heading.title)}</a>"
        elif "wiki" in node.meta and not self.slips.loose:
            self.out.append(escape(node.meta["wiki"]))
            return
        else:
            before, after = "", "" if node.children and text else escape(typed)
        self._in_link = True
        self._around(node, before, after)
        self._in_link = False

    def _target(self, link: SyntaxTreeNode, typed: str) -> Heading | None:
        place, (file, _, name) = self._place(typed), typed.partition("#")
        with self._slips_for(link).catching("only its words are printed"):
            path: Path | None = None
            if "wiki" in link.meta:
                name = name.rpartition("#")[2]
                path = self.outline.note_called(file, place) if file else None
            elif _ADDRESS.match(typed):
                hint = (
                    "link to #a-heading, to a chapter's file, or to an https:// or mailto: address"
                )
                raise Refusal("bad-link", place, f"{quoted(typed)} cannot be linked to", hint)
            elif file:
                path = self.chapter.path.parent / file.replace("\\", "/")
                if self.slips.loose and not self.outline.has_file(path):
                    path = self.outline.note_called(file, place)
            heading = self.outline.find(name, self.chapter, path, place)
            if link.meta.get("embeds"):
                message = (
                    f"{quoted(typed)} is printed in its own place, and is only referred to here"
                )
                self.problems.warning("other-markup", place, message, "to repeat it, paste it in")
            return heading
        return None

    def placement(self, picture: SyntaxTreeNode) -> Placement:
        if picture not in self._placements:
            words, place = plain_text(picture), self.chapter.place(picture)
            placed = take_placement(picture, words, place, self.slips)
            if placed.stands in PLATES and self.outline.form in (Form.PAMPHLET, Form.REFLOWING):
                # Neither has pages to fill. In a pamphlet, a spread spans the whole inside.
                stands = ACROSS if placed.stands == "spread" else ""
                placed = replace(placed, stands=stands, sized=True)
            self._placements[picture] = placed
        return self._placements[picture]

    def _picture(self, node: SyntaxTreeNode) -> None:
        typed, say = unquote(str(node.attrs["src"])), self.supplier.labels.say
        place, placed = self._place(typed), self.placement(node)
        described, picture = placed.description, None
        with self._slips_for(node).catching("a gap is marked"):
            picture = self._loaded(Text(typed, place), node)
        if picture is None:
            self._gap(described or ("" if typed.startswith(EMBEDDED) else typed[:80]))
            return
        if placed.size:
            is_small = placed.size[1] <= ICON_MILLIMETRES and not node.meta["floats"]
        else:
            is_small = self.slips.loose and picture.height <= ICON_PIXELS
        if is_small and not placed.stands and _has_company(node):
            placed = replace(placed, stands="inline")
        self.beside_picture |= placed.stands == "left"
        # Word and HTML keep a description for those who cannot see the picture, and never show it.
        unseen = "html" in node.meta or (self.slips.loose and _UNDESCRIBED.fullmatch(described))
        caption = str(node.attrs.get("title", "")).strip() or ("" if unseen else described)
        if not (caption or described or "wiki" in node.meta):
            how = "with Alt Text" if is_word(self.chapter.path) else "between the square brackets"
            hint = f"describe it {how}, for readers who cannot see it"
            self.problems.warning("no-description", place, "this picture has no description", hint)
        self.template(
            "plate" if placed.stands in PLATES else "figure",
            self.outline.colour,
            picture=picture,
            alt=described
            or caption
            or (Path(typed).stem if "wiki" in node.meta else say("zine.picture")),
            caption=caption,
            width=placed.width,
            stands=placed.stands,
            sized=placed.sized,
            size=placed.size,
            at=self.at(place),
            is_described=bool(caption or described),
        )
        if placed.stands in PLATES and isinstance(plate := self.out.pop(), Page):
            self.plates.append(plate)

    def _gap(self, name: str) -> None:
        words = ": ".join(filter(None, [self.supplier.labels.say("zine.no-picture"), name]))
        self.out.append(f'<span class="gap">{escape(words)}</span>')

    def _loaded(self, typed: Text, node: SyntaxTreeNode) -> Picture:
        if data := self.chapter.source.pictures.get(typed):
            return self.supplier.embedded_picture(data, typed.place, node.meta.get("framing"))
        if _ADDRESS.match(typed):
            what = "this picture" if typed.startswith(EMBEDDED) else quoted(typed)
            hint = "save the picture beside the chapter, and give its file's name"
            raise Refusal(
                "out-of-reach", typed.place, f"{what} is not a file on this computer", hint
            )
        return self.supplier.picture(
            typed, self.chapter.path, "wiki" in node.meta or self.slips.loose
        )

    def _footnote(self, node: SyntaxTreeNode) -> None:
        label, notes = node.meta.get("label", node.meta["id"]), self.chapter.notes
        place = self._place(f"[^{label}]")
        if label not in notes:
            hint = suggest(label, [str(key) for key in notes])
            self.slips.error(
                "bad-footnote",
                place,
                f"there is no footnote {quoted(label)} in this file",
                hint if hint.suggestion else f'add a line that starts "[^{label}]:"',
            )
            self.out.append(escape(f"[^{label}]"))
            return
        note, in_text = notes[label], self._in_note
        if in_text:
            message = "a footnote cannot have a footnote"
            self.slips.error("bad-footnote", place, message, "make them one")
        elif in_text := self.slips.loose and len(plain_text(note)) > LONGEST_NOTE:
            message = "this footnote is too long for the foot of a page, so it is in the text"
            self.problems.warning(
                "bad-footnote", place, message, "shorten it, or make it a sidebar"
            )
        if note in self._numbers:
            self.out.append(f"<sup>{self._numbers[note] or '*'}</sup>")
            return
        self._count += not in_text
        number = self._numbers[note] = 0 if in_text else self._count
        start = f'<span class="note" data-number="{number}" data-at="{self.at(place)}">'
        self.out.append(" [" if in_text else start)
        before = self._line, self.keep_lines, self._in_note
        self._in_note, self.keep_lines = True, False
        self._note_text(note)
        self._line, self.keep_lines, self._in_note = before
        self.out.append("]" if in_text else "</span>")

    def _note_text(self, note: SyntaxTreeNode) -> None:
        for part in note.children:
            if part.type not in ("paragraph", "inline") and not is_word(self.chapter.path):
                hint = "keep it to paragraphs, or move the rest into a sidebar"
                place = self.chapter.place(part)
                self.slips.error("bad-footnote", place, "a footnote holds only text", hint)
        lines = (
            inner
            for inner in note.walk()
            if inner.type in ("inline", "fence", "code_block", "live")
        )
        for count, line in enumerate(lines):
            if count:
                self.out.append("<br>")
            if line.type == "inline":
                self.write(line)
            else:
                self.out.append(escape(line.content))


def _element_before(node: SyntaxTreeNode) -> SyntaxTreeNode:
    before = node.siblings[: node.siblings.index(node)]
    return next((one for one in reversed(before) if one.type != "text"), node)


def _has_company(picture: SyntaxTreeNode) -> bool:
    """Say whether a picture shares its paragraph with words, or with other pictures from Word."""
    inline = picture
    while inline.type != "inline" and inline.parent:
        inline = inline.parent
    own = set(picture.walk())
    return any(
        (node.type == "text" and node.content.strip()) or "framing" in node.meta
        for node in inline.walk()
        if node not in own
    )
