"""Black out a prop's hidden words, with bars that its template draws."""

from spypress.base.bars import barred, is_left_open
from spypress.base.props import BAR
from spypress.base.text import Text, place_of
from spypress.reading.values import ReadingContext, Words, invalid


def redacted(text: str) -> Text:
    """Remove the hidden words for good, since even a secret prop is handed to the players."""
    return Text(barred(text, BAR), place_of(text))


class PropWords(Words):
    """Text in which every pair of bars is closed. No message quotes it."""

    def read(self, value: object, context: ReadingContext | None) -> Text:
        text = super().read(value, None)
        if is_left_open(text):
            hint = "put || after the hidden words too, as in ||Dr Voss||"
            raise invalid("unclosed-bars", "a || in this text is never closed", hint)
        if "|" in redacted(text) and context:
            message, hint = "a single | hides nothing", "to black words out, write ||words||"
            context.problems.warning("near-miss", text.place, message, hint)
        return text
