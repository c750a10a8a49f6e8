"""Keep words in order where a paragraph mixes left-to-right and right-to-left writing.

WeasyPrint orders the letters inside one piece of text, but lays the pieces themselves in the
paragraph's direction. So a run of the other direction that crosses emphasis gets a box of its own.
"""

import unicodedata
from itertools import accumulate, groupby

from markdown_it.token import Token

from spypress.zine.markup.html import closing, text

_SIDES = {"L": "ltr", "R": "rtl", "AL": "rtl"}
_WORDS = ("text", "code_inline")


def _side(token: Token) -> str | None:
    kinds = map(unicodedata.bidirectional, token.content if token.type in _WORDS else "")
    return next((_SIDES[kind] for kind in kinds if kind in _SIDES), None)


def _open_at(tokens: list[Token], index: int) -> list[Token]:
    """Return the emphasis and the links that are open before this token, the outermost first."""
    opened: list[Token] = []
    for token in tokens[:index]:
        if token.nesting > 0:
            opened.append(token)
        elif token.nesting < 0:
            opened.pop()
    return opened


def with_runs_marked(tokens: list[Token]) -> tuple[list[Token], bool]:
    """Return the tokens, and whether every such run could be marked."""
    if len(tokens) < 2 or all(token.content.isascii() for token in tokens):
        return tokens, True
    letters = [
        part
        for token in tokens
        for part in (map(text, token.content) if token.type == "text" else [token])
    ]
    strong = [(at, side) for at, letter in enumerate(letters) if (side := _side(letter))]
    if len({side for _, side in strong}) < 2:
        return tokens, True
    sound = True
    runs = [
        list(run) for side, run in groupby(strong, lambda letter: letter[1]) if side != strong[0][1]
    ]
    for run in reversed(runs):
        start, stop = run[0][0], run[-1][0] + 1
        if all(letter.type == "text" for letter in letters[start:stop]):
            continue
        depths = list(accumulate(letter.nesting for letter in letters[start:stop]))
        before, after = -min(0, *depths), depths[-1] - min(0, *depths)
        # Emphasis that the run starts or ends in must lie wholly inside it.
        edges = letters[max(start - before, 0) : start] + letters[stop : stop + after]
        opener = Token("run_open", "span", 1, {"dir": run[0][1]})
        if [letter.nesting for letter in edges] == [1] * before + [-1] * after:
            letters.insert(stop + after, closing(opener))
            letters.insert(start - before, opener)
        elif any(mark.tag == "a" for at in (start, stop) for mark in _open_at(letters, at)):
            sound = False
        else:
            # Otherwise it is ended at each edge of the run, and begun again.
            for at, edge in ((stop, closing(opener)), (start, opener)):
                crossing = _open_at(letters, at)
                again = [token.copy() for token in crossing]
                letters[at:at] = [*map(closing, reversed(crossing)), edge, *again]
    joined: list[Token] = []
    for is_text, group in groupby(letters, lambda letter: letter.type == "text"):
        alike = list(group)
        joined += [text("".join(token.content for token in alike))] if is_text else alike
    return joined, sound
