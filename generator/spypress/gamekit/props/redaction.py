"""Text with `||bars||` in; text from which those words are gone, out."""

import re

from spypress.base.props import BAR
from spypress.base.text import Text, place_of
from spypress.reading.values import Context, Words, invalid

MARK = "||"
_HIDDEN = re.compile(r"\|\|(.*?)\|\|", re.DOTALL)
# The most letters that so many bars stand for. With three sizes, width says little of length.
_BARS_UP_TO = {24: 1, 120: 4}
_MOST_BARS = 10


def redacted(text: str) -> Text:
    return Text(_HIDDEN.sub(lambda hidden: bars_for(hidden[1]), text), place_of(text))


def bars_for(hidden: str) -> str:
    fitting = (bars for most, bars in _BARS_UP_TO.items() if len(hidden) <= most)
    return " ".join(BAR * next(fitting, _MOST_BARS))


class PropWords(Words):
    """Text in which every pair of bars is closed. No message quotes it."""

    def read(self, value: object, context: Context | None) -> Text:
        text = super().read(value, context)
        shown = redacted(text)
        if MARK in shown:
            hint = "put || after the hidden words too, as in ||Dr Voss||"
            raise invalid("unclosed-bars", "a || in this text is never closed", hint)
        if "|" in shown and context:
            message, hint = "a single | hides nothing", "to black words out, write ||words||"
            context.problems.warning("near-miss", text.place, message, hint)
        return text
