"""Cut a message into the strips of tape that a cable office would paste on its form."""

import re
import textwrap

from spypress.base.labels import Labels
from spypress.base.props import BAR

LETTERS_A_STRIP, LETTERS_A_BAR = 54, 8
_FULL_STOP = re.compile(r"(\S*[^\s.])\.(?=\s|$)")
_ORDINAL = re.compile(r"\d\d?(?:\.\d\d?)?")
_INITIALS = re.compile(r"[^\W\d](\.[^\W\d])*")


def strips(message: str, labels: Labels) -> list[str]:
    """Lay a message out on tape, with each full stop that ends a sentence spelt out."""
    abbreviations, months, articles = (
        labels.say(f"telegram.{key}").casefold().split()
        for key in ("abbreviations", "months", "before-ordinals")
    )

    def spell(found: re.Match[str]) -> str:
        word = found[1].casefold()
        line_so_far = message[: found.start()].rpartition("\n")[2].casefold().split()
        following = re.match(r"[^\S\n]*(\w*)", message[found.end() :])
        after = following[1] if following else ""
        # An abbreviation that ends in # is one only before a number.
        is_short = word in abbreviations or (after[:1].isdigit() and f"{word}#" in abbreviations)
        # As in "3. Mai", "am 3. Tag" and "1. Come at once".
        is_ordinal = (
            _ORDINAL.fullmatch(word)
            and after
            and (
                after.casefold() in months
                or after.islower()
                or re.match(r" \d\d?\. \d{4}| \d{4}\b", message[found.end() :])
                or not line_so_far
                or line_so_far[-1] in articles
            )
        )
        if is_short or is_ordinal or _INITIALS.fullmatch(word):
            return found[0]
        return f"{found[1]} {labels.say('telegram.stop')}"

    wide = _FULL_STOP.sub(spell, message).replace(BAR, BAR * LETTERS_A_BAR)
    return [
        strip.replace(BAR * LETTERS_A_BAR, BAR)
        for line in wide.splitlines()
        for strip in textwrap.wrap(line, LETTERS_A_STRIP, break_long_words=False)
    ]
