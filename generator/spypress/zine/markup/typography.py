"""Set a language's quotation marks, and the spaces that French has round its punctuation."""

import re
from dataclasses import dataclass

from markdown_it.rules_core import StateCore, smartquotes
from markdown_it.token import Token

from spypress.base.text import Text, place_of
from spypress.zine.markup.parser import parser

_NARROW, _NO_BREAK = "\u202f", "\u00a0"
# In French, each of these signs has a space on its inner side, at which no line may break.
_FRENCH_SPACES = (
    (re.compile(r"(?:[ \u00a0]|(?<![\s!?(\[]))([;!?]+)(?=[\s»”’)*]|$)"), _NARROW + r"\1"),
    (re.compile(r"(?: |(?<![\s:]))(:)(?=\s|$)"), _NO_BREAK + r"\1"),
    (re.compile(r"«\s*"), f"«{_NO_BREAK}"),
    (re.compile(r"\s*»"), f"{_NO_BREAK}»"),
)


@dataclass(frozen=True)
class Typography:
    """`quotes` are the opening and closing marks, and then those for a quotation inside another."""

    quotes: tuple[str, ...] = ()
    has_french_spacing: bool = False

    def spaced(self, text: str, is_first: bool = True) -> str:
        """Put in French spaces. Unless it `is_first`, the text follows other words on its line."""
        if not self.has_french_spacing:
            return text
        for sign, with_space in _FRENCH_SPACES:
            text = sign.sub(with_space, text)
        return text.lstrip(_NARROW + _NO_BREAK) if is_first else text

    def applied_to(self, text: str) -> str:
        """Curl the quotes of a text that is not Markdown, and space it."""
        words = Token("text", "", 0, content=text)
        line = Token("inline", "", 0, content=text, children=[words])
        smartquotes(StateCore(text, parser(self.quotes), {}, [line]))
        changed = self.spaced(words.content)
        return text if changed == text else Text(changed, place_of(text))
