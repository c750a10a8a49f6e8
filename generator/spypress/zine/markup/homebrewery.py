"""Rewrite the mark-up of The Homebrewery as ours, line by line, and leave out its styles."""

import re
from dataclasses import replace

from spypress.base.problems import Place, Problems
from spypress.zine.markup.html import is_hidden
from spypress.zine.markup.unprinted import FENCE, Printable, front_keys

_SIGNS = re.compile(
    r"^ *\\(?:page|column)(?:break)?\b|^```metadata|^ *\{\{(?:pageNumber|footnote)\b"
    r"|^ *\{\{[\w#][^{}\n]*\n(?s:.{0,20000}?)^ *\}\} *$",
    re.M,
)
# Classes and styles, with commas between. A space ends them, unless it is in quotes.
_LOOKS = r'(?:"[^"\n]*"|[^\s"{}])*+'
_OPENING = re.compile(rf" *\{{\{{({_LOOKS}) *([^{{}}]*)")
_CODE = re.compile(r"(`+[^`]*`+)")
_CODE_OR_SPAN = re.compile(rf"`+[^`]*`+|\{{\{{({_LOOKS}) ?((?:`[^`]*`|[^{{}}])*+)\}}\}}")
_FENCED = re.compile(r"^ *(```|~~~)(metadata)?.*\n(?s:.*?)^ *\1", re.M)
_INJECTED = re.compile(rf"(?:^ *|(?<=[*_)\]`]) ?)\{{(?![^{{}}]*=)({_LOOKS})\}}")
_BREAK = re.compile(r" *\\(page|column)(?:break)? *(\{.*\})? *")
_TITLE = re.compile(r" *#{3,6} +([^*_`\[<{]+)")
_TABLE_RULE = re.compile(r" *\|(?: *:?-+(?:\d+%-*)?:? *\|)+ *")
_OLD_FOOT = re.compile(r" *<div class=['\"](?:pageNumber|footnote)\b[^<>]*>[^<>]*</div> *")
_SMALL_SIGNS = (
    (re.compile(r"\^\^(\S(?:[^^]*\S)?)\^\^"), r"<sub>\1</sub>"),
    (re.compile(r"(?<!\[)\^([^\s^|\[](?:[^^|]*[^\s^|\[])?)\^"), r"<sup>\1</sup>"),
    (re.compile(r"\^(?=\|)|^(?::-:|:-|-:) +(?=\S)|:(?:ei|gi|fa[bsr]?)_\w+:"), ""),
    (re.compile(r":df_(d\d+|f)\w*:"), r"\1"),
    (re.compile(r":>+"), " "),
)
_BOXES = {
    "note": "sidebar",
    "descriptive": "read-aloud",
    "monster": "stats",
    "quote": "cited",
    "wide": "wide",
}
# A zine has its own of these.
_OF_THE_PAGE = {"pageNumber", "footnote", "toc"}
# A box around a box needs more colons, and no text has its boxes this deep.
_MOST_COLONS = 12


def from_homebrewery(source: Printable, file: str, problems: Problems) -> Printable:
    """Return the text with our mark-up for The Homebrewery's, or as it is if it has none."""
    if not _SIGNS.search(_FENCED.sub(lambda code: code[0] if code[2] else "", source.text)):
        return source
    rewriter = _Rewriter(source)
    if rewriter.left_out:
        message = "The Homebrewery's styles, contents, page numbers and footers are left out"
        place = Place(file, rewriter.left_out[0] + 1, 1)
        problems.warning("other-markup", place, message, "nothing need change")
    for origin in rewriter.left_open:
        message = "this block is never closed, so the rest of its page is not printed"
        problems.warning("open-comment", Place(file, origin + 1, 1), message, 'end it with "}}"')
    text, front = "\n".join(rewriter.lines), rewriter.front | source.front
    return replace(source, text=text, origins=rewriter.origins, front=front)


def _ends_a_block(line: str) -> bool:
    return line.rstrip().endswith("}}") and line.count("}}") > line.count("{{")


class _Rewriter:
    def __init__(self, source: Printable) -> None:
        self.lines, self.origins, self.left_out = list[str](), list[int](), list[int]()
        self.left_open = list[int]()
        self.front: dict[str, object] = {}
        # The lines that are still to be read, the last first.
        self._waiting = list(zip(source.text.split("\n"), source.origins, strict=False))[::-1]
        # For each block that is open, the lines that will close its boxes.
        self._open: list[list[str]] = []
        while self._waiting:
            line, self._origin = self._waiting.pop()
            self._read(line)
        self._close_all()

    def _write(self, *lines: str) -> None:
        self.lines += lines
        self.origins += [self._origin] * len(lines)

    def _leave_out(self) -> None:
        self.left_out.append(self._origin)

    def _next(self) -> str:
        return self._waiting[-1][0] if self._waiting else ""

    def _read(self, line: str) -> None:
        if FENCE.match(line):
            self._fenced(line)
        elif line.lstrip().startswith("<style"):
            self._leave_out()
            while "</style>" not in line and self._waiting:
                line, self._origin = self._waiting.pop()
            self._waiting.append((line.partition("</style>")[2].strip(), self._origin))
        elif self._open and line.strip() != "}}" and _ends_a_block(line):
            self._waiting += [("}}", self._origin), (line.rstrip()[:-2], self._origin)]
        elif found := _BREAK.fullmatch(line):
            self._break(found[1])
        elif opening := _OPENING.fullmatch(line):
            self._open_block(opening[1], opening[2])
        elif line.strip() == "}}" and self._open:
            self._write("", *self._open.pop(), "")
        elif line.strip() == "___" and re.match(r"___|> *#", self._next()):
            self._old_box("stats")
        elif re.match(r"> *#####", line):
            self._waiting.append((line, self._origin))
            self._old_box("sidebar")
        elif _OLD_FOOT.fullmatch(line):
            self._leave_out()
        elif re.fullmatch(r" *:+ *", line):
            self._write("")
        elif _TABLE_RULE.fullmatch(line):
            self._table_rule(line)
        else:
            # A rule under a line of text would make a heading of it.
            self._write(*([""] if line.strip() == "---" else []), self._phrases(line))

    def _fenced(self, line: str) -> None:
        block = [(line, self._origin)]
        while self._waiting and not (block[1:] and FENCE.match(block[-1][0])):
            block.append(self._waiting.pop())
        kind, is_at_the_top = line.strip("`~ "), not any(map(str.strip, self.lines))
        if is_at_the_top and kind == "metadata":
            keys = front_keys("\n".join(text for text, _ in block[1:-1]))
            self.front = {"title": keys.get("title"), "blurb": keys.get("description")}
        elif is_at_the_top and kind in ("css", "snippets"):
            self._leave_out()
        elif len(block) == 2 and not kind:
            self._break("column")
        else:
            self.lines += [text for text, _ in block]
            self.origins += [origin for _, origin in block]

    def _break(self, kind: str) -> None:
        if kind == "page":
            self._close_all()
        # A box cannot hold a break, and runs on to the next column by itself.
        self._write("", "" if any(self._open) else f"::{kind}break", "")

    def _close_all(self) -> None:
        while self._open:
            self._write("", *self._open.pop())

    def _kinds_in(self, looks: str) -> list[str] | None:
        """Return our kinds of box for a block's classes, or None if it is not to be printed."""
        names = {*looks.split(",")} - {""}
        if names - {*_BOXES, "frame"}:
            self._leave_out()
        if names & _OF_THE_PAGE or is_hidden({"style": looks}):
            return None
        return [kind for name, kind in reversed(_BOXES.items()) if name in names]

    def _open_block(self, looks: str, words: str) -> None:
        if (kinds := self._kinds_in(looks)) is None:
            depth = 1
            # As in The Homebrewery, a block that is left open ends with its page.
            while depth and self._waiting and not self._next().lstrip().startswith("\\page"):
                line = self._waiting.pop()[0]
                depth += bool(_OPENING.fullmatch(line)) - _ends_a_block(line)
            if depth:
                self.left_open.append(self._origin)
            return
        self._open.append([])
        self._write("")
        for kind in kinds:
            colons = ":" * max(_MOST_COLONS - sum(map(len, self._open)), 3)
            title = _TITLE.fullmatch(self._next()) if kind in ("sidebar", "read-aloud") else None
            self._write(f"{colons} {kind} {title[1] if title else ''}")
            self._open[-1].insert(0, colons)
            if title:
                self._waiting.pop()
        self._write(words)

    def _old_box(self, kind: str) -> None:
        """Read a box of the older kind, which is typed as a quotation."""
        if self._next().strip() == "___":
            self._waiting.pop()
        inside = []
        while self._next().startswith(">"):
            line, origin = self._waiting.pop()
            inside.append((line[1:].removeprefix(" "), origin))
        self._waiting += [("}}", self._origin), *reversed(inside)]
        self._open_block(next(name for name in _BOXES if _BOXES[name] == kind), "")

    def _table_rule(self, line: str) -> None:
        """Put the rule under the first of the rows above it, since a header has only one here."""
        at = len(self.lines)
        while at > 1 and self.lines[at - 2].lstrip().startswith("|"):
            at -= 1
        self.lines.insert(at, re.sub(r"\d+%", "", line))
        self.origins.insert(at, self._origin)

    def _phrases(self, line: str) -> str:
        for _ in range(_MOST_COLONS):
            line = _CODE_OR_SPAN.sub(self._span, line)
        parts = _CODE.split(line)
        for at in range(0, len(parts), 2):
            parts[at] = _INJECTED.sub(self._injected, parts[at])
            for sign, ours in _SMALL_SIGNS:
                parts[at] = sign.sub(ours, parts[at])
        return "".join(parts)

    def _span(self, span: re.Match[str]) -> str:
        if span[1] is None:
            return span[0]
        return "" if self._kinds_in(span[1]) is None else span[2]

    def _injected(self, injected: re.Match[str]) -> str:
        """Keep a picture's side and width, in our words. Any other style is left out."""
        looks, before = injected[1], injected.string[: injected.start()]
        if not re.search("[:,]", looks) and before:
            return injected[0]
        self._leave_out()
        if not re.search(r"!\[[^\]]*\]\([^()]*\)$", before):
            return ""
        kept = re.findall(r"(?<![\w-])(?:float:(left|right)|width:(\d{1,4}(?:px|%)))", looks)
        options = " ".join(side or f"width={width}" for side, width in kept)
        return f"{{{options}}}" if options else ""
