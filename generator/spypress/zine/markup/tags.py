"""Turn the HTML inside a paragraph into tokens. No tag or attribute is ever passed on as typed."""

import re
from collections.abc import Callable, Mapping
from html.parser import HTMLParser

from markdown_it.token import Token

from spypress.base.problems import quoted

# Told what is left out, or printed as typed.
Warn = Callable[[str], None]

STYLES = {
    **dict.fromkeys(("b", "strong", "summary", "dt"), "strong"),
    **dict.fromkeys(("i", "em", "cite", "var", "dfn"), "em"),
    **dict.fromkeys(("s", "strike", "del"), "s"),
    **dict.fromkeys(("u", "ins"), "u"),
    **dict.fromkeys(("code", "kbd", "tt", "samp"), "typed"),
    **{tag: tag for tag in ("sup", "sub", "mark")},
}
WRAPPERS = ("div", "details", "center", "section", "article", "aside", "figure", "header", "footer")
_BREAKS = ("p", "li", "dd", "tr", "hr", "figcaption", *WRAPPERS)
_PLAIN = ("span", "small", "big", "abbr", "time", "wbr", "picture", "source", "ul", "ol", "dl")
# What these hold is a program, or is meant to be unseen.
UNREAD = ("script", "style", "template", "noscript", "head")
_IDLE = ("iframe", "video", "audio", "object", "embed", "font", "link", "meta", "input", "button")
_UNSEEN = re.compile(
    r"display *: *none|visibility *: *hidden|(?<!-)color *: *transparent"
    r"|(?:opacity|font-size) *: *0(?![.\d])",
    re.IGNORECASE,
)


def text(content: str) -> Token:
    return Token("text", "", 0, content=content)


def line_break() -> Token:
    return Token("hardbreak", "br", 0, meta={"same_line": True})


def anchor(name: str) -> Token:
    return Token("anchor", "", 0, content=name)


def gap() -> Token:
    """Mark the place of something that cannot be printed."""
    return Token("gap", "", 0)


def closing(opener: Token) -> Token:
    return Token(opener.type.replace("_open", "_close"), opener.tag, -1)


def is_known(tag: str) -> bool:
    return tag in STYLES or tag in ("a", "br", "img", *_BREAKS, *_PLAIN, *UNREAD, *_IDLE)


def is_hidden(attributes: Mapping[str, str]) -> bool:
    return "hidden" in attributes or bool(_UNSEEN.search(attributes.get("style", "")))


def start_of(tag: str, attributes: Mapping[str, str], warn: Warn) -> list[Token]:
    """Return what an opening tag stands for.

    If the last token opens something, the caller closes it.
    """
    tokens = [anchor(name) for key in ("id", "name") if (name := attributes.get(key))]
    if tag in _IDLE:
        warn(f"<{tag}> has no meaning on paper, and only the words inside it are printed")
    elif unused := [key for key in attributes if key == "style" or key.startswith("on")]:
        warn(f"{quoted(unused[0])} in <{tag}> is not used")
    if tag in STYLES:
        tokens.append(Token(f"{STYLES[tag]}_open", STYLES[tag], 1))
    elif tag == "a" and "href" in attributes:
        link = Token("link_open", "a", 1, {"href": attributes["href"]}, meta={"lenient": True})
        tokens.append(link)
    elif tag == "br":
        tokens.append(line_break())
    elif tag == "img":
        options = "|".join(attributes.get(key, "") for key in ("width", "align"))
        picture = Token("image", "img", 0, children=[text(attributes.get("alt", ""))])
        picture.attrs = {key: attributes.get(key, "") for key in ("src", "title")}
        picture.meta = {"lenient": True, "options": options, "html": True}
        tokens.append(picture)
    return tokens


class _Tag(HTMLParser):
    def __init__(self, typed: str) -> None:
        super().__init__()
        self.name, self.closes, self.attributes = "", False, dict[str, str]()
        if re.match(r"</?[a-zA-Z]", typed):
            self.feed(typed)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.name, self.attributes = tag, {key: value or "" for key, value in attrs}

    def handle_endtag(self, tag: str) -> None:
        self.name, self.closes = tag, not self.name


def without_tags(tokens: list[Token], warn: Warn) -> list[Token]:
    """Replace HTML tags with tokens.

    A tag that is left open ends with the emphasis or the paragraph around it.
    """
    out: list[Token] = []
    # What is open, by its tag; Markdown's own have none.
    opened: list[tuple[str, Token]] = []
    skipping = ""

    def close_to(depth: int) -> None:
        while len(opened) > depth:
            out.append(closing(opened.pop()[1]))

    def own_depth() -> int:
        return max((at + 1 for at, (name, _) in enumerate(opened) if not name), default=0)

    for token in tokens:
        if token.type != "html_inline":
            if token.nesting < 0:
                close_to(own_depth() - 1)
            elif token.nesting or not skipping:
                out.append(token)
                opened += [("", token)] * token.nesting
            continue
        tag = _Tag(token.content)
        if skipping:
            skipping = "" if tag.closes and tag.name == skipping else skipping
        elif token.content.startswith("<!--"):
            continue
        elif not is_known(tag.name):
            if not tag.closes:
                warn(f"{quoted(token.content)} is not HTML that a zine uses, so it prints as typed")
            out.append(text(token.content))
        elif tag.closes:
            names = [name for name, _ in opened]
            close_to(
                max(
                    (at for at in range(own_depth(), len(names)) if names[at] == tag.name),
                    default=len(names),
                )
            )
        elif tag.name in UNREAD or is_hidden(tag.attributes):
            warn(f"<{tag.name}> and what it holds are not printed")
            skipping = "" if tag.name in ("img", "input", "br") else tag.name
        else:
            if tag.name in _BREAKS and out and not out[-1].type.endswith("break"):
                out.append(line_break())
            if tag.name == "li":
                out.append(text("• "))
            out += (started := start_of(tag.name, tag.attributes, warn))
            opened += [(tag.name, token) for token in started if token.nesting]
    close_to(0)
    return out
