"""CommonMark, with what zines and Obsidian add to it."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline, emphasis
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.footnote import footnote_plugin

from spypress.base.bars import HIDDEN_IN_PROSE, MARK, bars_for

MOST_DEPTH = 24
CALL = re.compile(r":: *([^\W\d].*)")
_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]\n]{1,500})\]\](?![(\[])")
_HIGHLIGHT = re.compile(r"==(?![\s=])(.{1,2000}?)(?<![\s=])==", re.S)
_VALUE = r"""(?:["“„«][^"”“»\n]*["”“»]|'[^'\n]*'|[^\s{}]+)"""
# What other programs put in braces after a picture, a link or some words.
ATTRIBUTES = re.compile(rf"\{{:?(?:\s*(?:[.#][\w:-]+|[\w-]+={_VALUE}))++\s*\}}")
_INDEX = re.compile(r"""\{\s*\.?index(?:\s*=\s*["“„']?([^{}\n]{0,200}?)["”“']?)?\s*\}""", re.I)
_PLAIN_STAR = re.compile(r"(?<=\d)\*(?=[dDwW]?\d)|(?<=[^\W\d])\*(?=in\b|innen)")
# This one may still end some emphasis. Scripts without spaces must be able to start it anywhere.
_STAR_IN_A_WORD = re.compile(r"(?<=[a-zA-Z\dÀ-ž])\*(?=[a-zA-Z\dÀ-ž])(?!\w{1,60}\*)")
_ENDS = ("*", "_", ")", "`")
_PICTURE = re.compile(r"\.(png|jpe?g|gif|webp|bmp|tiff?|svg|avif|heic)$", re.I)


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """Accept every link. They are judged later, where a bad one can be given its line."""
        return True


@cache
def parser(quotes: tuple[str, ...] = (), html_blocks: bool = True) -> MarkdownIt:
    """Make a parser. `quotes` are the four marks for straight ones, which else stay straight."""
    options = {"maxNesting": MOST_DEPTH * 3, "tasklists": True}
    options |= {"typographer": True, "quotes": quotes} if quotes else {}  # type: ignore[dict-item]
    made = _Parser("commonmark", options).enable(["table", "strikethrough", "smartquotes"])
    made.use(footnote_plugin, move_to_end=False, always_match_refs=True)
    made.use(container_plugin, "box", validate=lambda *_: True)
    interrupts = ["paragraph", "reference", "blockquote", "list"]
    made.block.ruler.before("table", "live", _live_block, {"alt": interrupts})
    made.inline.ruler.before("escape", "plain_colons", _plain_colons)
    made.inline.ruler.before("link", "marked_words", _marked_words)
    made.inline.ruler.before("link", "wiki_link", _wiki_link)
    made.inline.ruler.before("emphasis", "highlight", _highlight)
    made.inline.ruler.before("emphasis", "star_in_a_word", _star_in_a_word)
    made.inline.ruler.before("emphasis", "bars", _bars)
    made.inline.add_terminator_char("|")
    return made if html_blocks else made.disable("html_block")


def _live_block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    line = state.src[state.bMarks[start] + state.tShift[start] : state.eMarks[start]]
    if not (call := CALL.fullmatch(line)) or state.is_code_block(start):
        return False
    if not silent:
        token = state.push("live", "", 0)
        token.content, token.map, state.line = call[1], [start, start + 1], start + 1
    return True


def _plain_colons(state: StateInline, silent: bool) -> bool:
    """Keep two colons in two tokens if either has a backslash, so that they make no pair."""
    if silent or not state.src.startswith((":\\:", "\\::"), state.pos):
        return False
    for kind, content in (("text", ":"), ("nothing", ""), ("text", ":")):
        state.push(kind, "", 0).content = content
    state.pos += 3
    return True


def _star_in_a_word(state: StateInline, silent: bool) -> bool:
    """Let no emphasis start at the star in "1d6*10" or "Spieler*innen", or two would vanish."""
    is_plain = bool(_PLAIN_STAR.match(state.src, state.pos, state.posMax))
    if silent or not (is_plain or _STAR_IN_A_WORD.match(state.src, state.pos, state.posMax)):
        return False
    emphasis.tokenize(state, silent)
    star = state.delimiters[-1]
    star.open, star.close = False, not is_plain
    return True


def _marked_words(state: StateInline, silent: bool) -> bool:
    """Read `[words]{index}` or `{index="Entry"}`, or words with another program's attributes."""
    start = end = after = state.pos
    if silent or state.src[start] not in "[{" or "{" not in state.src[start : start + 500]:
        return False
    if state.src[start] == "[":
        start, end = start + 1, state.md.helpers.parseLinkLabel(state, start)
        after = end + 1
    index = _INDEX.match(state.src, after, state.posMax) if end >= 0 else None
    if end > start:
        found = index or ATTRIBUTES.match(state.src, after, state.posMax)
    else:
        # With no entry of its own, a mark is for the emphasis, link or code that it follows.
        found = index if index and (index[1] or state.src[start - 1 : start] in _ENDS) else None
    if not found:
        return False
    kind, limit = "indexed" if index else "styled", state.posMax
    opener = state.push(f"{kind}_open", "span", 1)
    opener.meta = {"entry": index[1]} if index else {"attributes": found[0]}
    state.pos, state.posMax = start, end
    state.md.inline.tokenize(state)
    state.push(f"{kind}_close", "span", -1)
    state.pos, state.posMax = found.end(), limit
    return True


def _wiki_link(state: StateInline, silent: bool) -> bool:
    """Read `[[note#heading|alias]]`, or `![[picture.png|300]]`."""
    if silent or not (found := _WIKI_LINK.match(state.src, state.pos, state.posMax)):
        return False
    target, _, alias = (part.strip(" \\") for part in found[2].partition("|"))
    meta = {"wiki": found[0], "lenient": True}
    if found[1] and _PICTURE.search(file := target.partition("#")[0]):
        picture = state.push("image", "img", 0)
        picture.attrs, picture.meta = {"src": file}, {**meta, "options": alias}
    else:
        link = state.push("link_open", "a", 1)
        link.attrs, link.meta = {"href": target}, {**meta, "embeds": bool(found[1])}
        note, *parts = target.split("#")
        names = [note.rpartition("/")[2], *(part for part in parts if part[:1] != "^")]
        state.push("text", "", 0).content = alias or ": ".join(filter(None, names))
        state.push("link_close", "a", -1)
    state.pos = found.end()
    return True


def _highlight(state: StateInline, silent: bool) -> bool:
    if silent or not (found := _HIGHLIGHT.match(state.src, state.pos, state.posMax)):
        return False
    end = state.posMax
    state.pos, state.posMax = found.span(1)
    state.push("mark_open", "mark", 1)
    state.md.inline.tokenize(state)
    state.push("mark_close", "mark", -1)
    state.pos, state.posMax = found.end(), end
    return True


def _bars(state: StateInline, silent: bool) -> bool:
    """Read `||hidden words||`, with any emphasis, link or picture among them."""
    if not state.src.startswith(MARK, state.pos):
        return False
    one_line = state.src.replace("\n", " ")
    if not (found := HIDDEN_IN_PROSE.match(one_line, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("text", "", 0).content = bars_for(found[0].strip("|"))
    state.pos = found.end()
    return True
