"""A quick guess at a zine's length, to refuse an absurd one before any of it is parsed."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from spypress.base.problems import Place, Problems, Refusal
from spypress.zine.syntax import is_word, read_markdown

MOST_PAGES = 1_000
LETTERS_A_PAGE, LINES_A_PAGE = 2_500, 60
# What starts a page or fills much of one, and roughly how many pages it comes to.
_BULKY = {r"^::cards\b": 20, r"^::(sheet|mission|pagebreak|d66)\b|^# ": 1, r"^::[a-z]|!\[": 0.25}


def refuse_excess(chapters: Sequence[tuple[Path, Place]]) -> None:
    pages = 0.0
    for path, place in chapters:
        if is_word(path):
            continue  # It has limits of its own.
        with suppress(Refusal):  # Reported when the chapter is read in earnest.
            text, _ = read_markdown(path, Problems())
            pages += max(len(text) / LETTERS_A_PAGE, text.count("\n") / LINES_A_PAGE)
            pages += sum(size * len(re.findall(mark, text, re.M)) for mark, size in _BULKY.items())
        if pages > MOST_PAGES:
            message = f"with this chapter, the zine comes to over {MOST_PAGES:,} pages"
            raise Refusal("over-limit", place, message, "split it into several issues")
