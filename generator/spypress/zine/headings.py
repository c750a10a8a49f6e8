"""What a text is called, and the mending of its headings where it was not written as a zine."""

import re
from collections.abc import Sequence
from pathlib import Path

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from spypress.base.bars import barred
from spypress.base.problems import Problems, quoted
from spypress.base.text import keyword, slug
from spypress.zine.manifest import MOST_LEVELS
from spypress.zine.markup.html import closing, text
from spypress.zine.syntax import Chapter, plain_text

# Google Docs makes an id of whatever the heading says, punctuation and all.
_MARK = re.compile(r"""[#.][^\s{}]+|\w+=(?:["“„«][^"”“»{}]*["”“»]|[^\s{}]+)|wide|-""")
_MARKS = re.compile(rf"\s*\{{\s*((?:(?:{_MARK.pattern})(?:\s+|(?=\}})))+)\}}\s*$")
# Front matter with these is a web page's, whose title is the short one for its menu.
_WEB_KEYS = {"layout", "nav_order", "parent"}


def take_marks(heading: SyntaxTreeNode) -> dict[str, str]:
    """Remove a closing `{#id key=value}` from the heading's text."""
    texts = [
        node.token for node in heading.walk() if node.type == "text" and node.content and node.token
    ]
    if not texts or not (marks := _MARKS.search(texts[-1].content)):
        return {}
    texts[-1].content = texts[-1].content[: marks.start()]
    pairs = (re.sub("^#", "id=", mark).partition("=") for mark in _MARK.findall(marks[1]))
    taken = {}
    for typed_key, _, typed in pairs:
        key = {".wide": "wide", "color": "colour"}.get(keyword(typed_key), typed_key.lower())
        value = typed.strip('"“”„«»\u00a0')
        taken[key] = value if key == "picture" else keyword(value)
    return taken


def words_of(heading: SyntaxTreeNode) -> str:
    return _MARKS.sub("", plain_text(heading))


def chapter_headings(chapter: Chapter) -> list[SyntaxTreeNode]:
    return [node for node in chapter.tree.children if node.tag == "h1" and words_of(node)]


def stated(chapter: Chapter, key: str) -> str:
    """Return a value from the front matter, or from Word's Title or Subtitle."""
    return barred(" ".join(str(chapter.source.front.get(key) or "").split()))


def stated_title(chapter: Chapter) -> str:
    is_web_page = _WEB_KEYS & chapter.source.front.keys() and chapter_headings(chapter)
    return "" if is_web_page else stated(chapter, "title")


def name_of(path: Path) -> str:
    """Return a file's or a folder's name as a title, without the number that puts it in order."""
    name = path.name if path.is_dir() else path.stem
    # Notion puts a page's id after its name.
    name = re.sub(r" [0-9a-f]{32}$", "", name)
    name = re.sub(r"^\d{1,3}[\s._-]+(?=\w)", "", name)
    name = " ".join((name if " " in name else name.replace("-", " ")).replace("_", " ").split())
    return name[:1].upper() + name[1:]


def mend_headings(chapter: Chapter, title: str, cover: list[str], problems: Problems) -> None:
    """Give a chapter one title.

    A file with no `#` heading gets `title`. What only repeats the `cover`'s lines goes.
    """
    blocks: list[SyntaxTreeNode] = []
    for block in chapter.tree.children:
        above = blocks[-1] if blocks else block
        same = above is not block and above.type == block.type == "heading"
        if same and (words := plain_text(block)) and words == plain_text(above):
            message = f"the heading {quoted(words)} stands twice running, and is printed once"
            problems.warning("given-twice", chapter.place(block), message, "remove one of them")
            blocks[-1] = min(above, block, key=lambda heading: heading.tag)
        else:
            blocks.append(block)
    chapter.tree.children = blocks
    said = [slug(line, "") for line in cover]
    lead = next(
        (at for at, block in enumerate(blocks) if slug(plain_text(block), "-") not in said), 0
    )
    if lead and blocks[lead].tag == "h1":
        del blocks[:lead]
    if blocks and not chapter_headings(chapter):
        first = blocks[0].token or (blocks[0].nester_tokens and blocks[0].nester_tokens.opening)
        if (
            first
            and first.type == "heading_open"
            and keyword(words_of(blocks[0])) == keyword(title)
        ):
            first.tag = "h1"
            return
        blocks.insert(0, new_heading(chapter, title, 1))


def new_heading(chapter: Chapter, title: str, level: int) -> SyntaxTreeNode:
    opener = Token("heading_open", f"h{level}", 1, map=[0, 1])
    inline = Token("inline", "", 0, children=[text(title)], level=1)
    heading = SyntaxTreeNode([opener, inline, closing(opener)], create_root=False)
    heading.parent = chapter.tree
    return heading


def lower_headings(chapter: Chapter, level: int, under: Sequence[str]) -> None:
    """Make a file's chapters headings of this level, with the headings `under` before them."""
    for node in chapter.tree.walk(include_self=False) if level > 1 else ():
        if node.type == "heading" and node.nester_tokens:
            node.nester_tokens.opening.tag = f"h{min(int(node.tag[1]) + level - 1, MOST_LEVELS)}"
    levels = enumerate(under, max(level - len(under), 1))
    chapter.tree.children[:0] = [new_heading(chapter, title, at) for at, title in levels]
