"""An agent's pronouns as people write them, and every form that a page needs."""

import re
from dataclasses import astuple, dataclass
from typing import Any

from spypress.base.problems import quoted, suggest
from spypress.base.text import Text
from spypress.reading.values import ReadingContext, Words, invalid


@dataclass(frozen=True)
class Pronouns:
    """A set of pronouns.

    Each field is named for the slot that it fills, in labels and in entries.
    """

    she: str = "she"
    her: str = "her"
    their: str = "her"
    hers: str = "hers"
    herself: str = "herself"

    @property
    def plural(self) -> bool:
        return self.she == "they"

    @property
    def forms(self) -> dict[str, str]:
        return dict(vars(self))

    @property
    def label_values(self) -> dict[str, object]:
        """Return the pronouns for labels, with capitals, and `verb`, which is 1 or 2 for
        `{verb|rolls|roll}`.
        """
        capitals = {key.capitalize(): word.capitalize() for key, word in self.forms.items()}
        return {**self.forms, **capitals, "verb": 1 + self.plural}


_KNOWN = {
    pronouns.she: pronouns
    for pronouns in (
        Pronouns(),
        Pronouns("he", "him", "his", "his", "himself"),
        Pronouns("they", "them", "their", "theirs", "themself"),
        Pronouns("it", "it", "its", "its", "itself"),
        Pronouns("xe", "xem", "xyr", "xyrs", "xemself"),
        Pronouns("ze", "zir", "zir", "zirs", "zirself"),
    )
}
_ANY = ("any", "all")


def parse_pronouns(typed: str | None) -> Pronouns | None:
    """Read pronouns, or return None if they cannot be made out.

    Of a mixed set such as she/they, the first is taken.
    """
    if typed is None:
        return Pronouns()
    words = [word for word in re.findall(r"[^\W\d_]+", typed.lower()) if word != "pronouns"]
    usual = [word for pronouns in _KNOWN.values() for word in astuple(pronouns)]
    if words and all(word in (*usual, *_ANY, "or", "and", "themselves") for word in words):
        first = "they" if words[0] in _ANY else words[0]
        return next((pronouns for pronouns in _KNOWN.values() if first in astuple(pronouns)), None)
    if not 2 <= len(words) <= 5:
        return None
    she, her, *more = words
    their = more[0] if more else her
    return Pronouns(she, her, their, *[*more[1:], *(f"{their}s", f"{her}self")[len(more[1:]) :]])


class PronounWords(Words):
    def read(self, value: object, context: ReadingContext | None) -> Text:
        text = super().read(value, context)
        if parse_pronouns(text) is None:
            hint = suggest(text, _KNOWN).followed_by("(or spell out your own, as in ey/em/eir)")
            raise invalid("bad-value", f"{quoted(text)} is not a set of pronouns", hint)
        return text

    def json_schema(self) -> dict[str, Any]:
        return {"type": "string"}
