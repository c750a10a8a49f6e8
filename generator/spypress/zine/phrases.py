"""The inside of a paragraph as HTML: emphasis, links, footnotes and pictures."""

import re
from html import escape
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from spypress.base.document import Page
from spypress.base.problems import Place, Refusal, quoted, suggest
from spypress.base.text import Text
from spypress.zine.manuscript import Piece
from spypress.zine.outline import Outline
from spypress.zine.syntax import Chapter, plain_text

_TAGS = {"em": "em", "strong": "b", "s": "s"}
_WEB = re.compile(r"https?://[\w%]|mailto:.", re.IGNORECASE)
_WIDTH = re.compile(r"\{width=(\d{1,3})%\}")


class Phrases:
    """Writes into `out`, and keeps count of the line that it has reached."""

    def __init__(self, outline: Outline) -> None:
        self.outline, self.supplier, self.problems = outline, outline.supplier, outline.problems
        self.out: list[Piece] = []
        self.places: list[Place] = []
        self.keep_lines = False
        self._numbers: dict[SyntaxTreeNode, int] = {}
        self._in_note = False

    def begin(self, chapter: Chapter) -> None:
        self.chapter, self._line = chapter, 1

    def end(self) -> None:
        for label, note in self.chapter.notes.items():
            if note not in self._numbers and isinstance(label, str):
                message = f"nothing refers to the footnote {quoted(label)}, so it is not printed"
                hint = f"write [^{label}] where it belongs"
                self.problems.warning("unused-footnote", self.chapter.place(note), message, hint)

    def at(self, place: Place) -> int:
        self.places.append(place)
        return len(self.places) - 1

    def template(self, name: str, game: str, /, **context: object) -> None:
        self.out.append(Page(f"zine/{name}.html", context, self.supplier.labels, game, name))

    def write(self, inline: SyntaxTreeNode) -> None:
        if not (inline.parent and inline.parent.is_root):
            self._line = self.chapter.place(inline).line or 1
        self._all(inline)

    def _all(self, parent: SyntaxTreeNode) -> None:
        for node in parent.children:
            with self.problems.catching():
                self._one(node)

    def _place(self, typed: str) -> Place:
        line = self.chapter.lines[min(self._line, len(self.chapter.lines)) - 1]
        return Place(self.chapter.file, self._line, max(line.find(typed), 0) + 1)

    def _one(self, node: SyntaxTreeNode) -> None:
        match node.type:
            case "softbreak" | "hardbreak":
                self._line += 1
                self.out.append("<br>" if self.keep_lines or node.type == "hardbreak" else " ")
            case "code_inline":
                self.out.append(f'<code class="typed">{escape(node.content)}</code>')
            case "link":
                self._link(node)
            case "image":
                self._picture(node)
            case "footnote_ref":
                self._footnote(node)
            case kind if kind in _TAGS:
                self.out.append(f"<{_TAGS[kind]}>")
                self._all(node)
                self.out.append(f"</{_TAGS[kind]}>")
            case _:
                self.out.append(escape(node.content))

    def _link(self, node: SyntaxTreeNode) -> None:
        address, say = str(node.attrs["href"]), self.supplier.labels.say
        typed = unquote(address)
        if _WEB.match(address):
            self.out.append(f'<a href="{escape(address)}">')
            self._all(node)
            # Paper cannot be clicked, so the address is printed too.
            bare = re.sub(r"^(https?://|mailto:)|/$", "", typed)
            if bare not in (text := plain_text(node)):
                self.out.append(escape(f" {say('zine.address', address=bare)}" if text else bare))
            self.out.append("</a>")
            return
        if re.match(r"[a-zA-Z][\w+.-]+:|$", typed):
            hint = "link to #a-heading, to a chapter's file, or to an https:// or mailto: address"
            raise Refusal(
                "bad-link", self._place(typed), f"{quoted(typed)} cannot be linked to", hint
            )
        file, _, name = typed.partition("#")
        path = self.chapter.path.parent / file.replace("\\", "/") if file else None
        heading = self.outline.find(name, self.chapter, path, self._place(typed))
        before, _, after = map(escape, say("zine.reference", page="\0").partition("\0"))
        self.out.append(
            f'<a class="ref" href="#{heading.anchor}" data-before=" {before}" data-after="{after}">'
        )
        self._all(node)
        self.out.append("</a>" if node.children else f"{escape(heading.title)}</a>")

    def _picture(self, node: SyntaxTreeNode) -> None:
        typed = unquote(str(node.attrs["src"]))
        place, width = self._place(typed), 100
        following = node.next_sibling.token if node.next_sibling else None
        if following and following.type == "text" and (given := _WIDTH.match(following.content)):
            following.content, width = following.content[given.end() :], int(given[1])
        if not 5 <= width <= 100:
            raise Refusal(
                "bad-value", place, f"a picture cannot be {width}% wide", "use from 5% to 100%"
            )
        if re.match(r"[a-zA-Z][\w+.-]+:|$", typed):
            hint = "save the picture beside the chapter, and give its file's name"
            raise Refusal(
                "out-of-reach", place, f"{quoted(typed)} is not a file on this computer", hint
            )
        picture = self.supplier.picture(Text(typed, place), self.chapter.path)
        caption = str(node.attrs.get("title", "")).strip() or plain_text(node)
        if not caption:
            hint = "describe it between the square brackets, for readers who cannot see it"
            self.problems.warning("no-description", place, "this picture has no description", hint)
        self.template(
            "figure",
            self.outline.colour,
            picture=picture,
            alt=plain_text(node) or caption or self.supplier.labels.say("zine.picture"),
            caption=caption,
            width=width,
            at=self.at(place),
        )

    def _footnote(self, node: SyntaxTreeNode) -> None:
        label, notes = node.meta.get("label", node.meta["id"]), self.chapter.notes
        place = self._place(f"[^{label}]")
        if label not in notes:
            hint = suggest(label, [str(key) for key in notes])
            raise Refusal(
                "bad-footnote",
                place,
                f"there is no footnote {quoted(label)} in this file",
                hint if hint.suggestion else f'add a line that starts "[^{label}]:"',
            )
        if self._in_note:
            raise Refusal(
                "bad-footnote", place, "a footnote cannot have a footnote", "make them one"
            )
        if (note := notes[label]) in self._numbers:
            self.out.append(f"<sup>{self._numbers[note]}</sup>")
            return
        number = self._numbers[note] = len(self._numbers) + 1
        self.out.append(f'<span class="note" data-number="{number}" data-at="{self.at(place)}">')
        line, kept, self._in_note, self.keep_lines = self._line, self.keep_lines, True, False
        self._note_text(note)
        self._line, self.keep_lines, self._in_note = line, kept, False
        self.out.append("</span>")

    def _note_text(self, note: SyntaxTreeNode) -> None:
        for count, part in enumerate(note.children):
            if part.type not in ("paragraph", "inline"):
                hint = "keep it to paragraphs, or move the rest into a sidebar"
                self.problems.error(
                    "bad-footnote", self.chapter.place(part), "a footnote holds only text", hint
                )
                continue
            self.out.append("<br>" * bool(count))
            self.write(part if part.type == "inline" else part.children[0])
