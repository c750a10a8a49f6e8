"""Work out what people mean when a form asks them for a table or a role."""

import re
import unicodedata
from typing import Any

from spypress.base.problems import closest
from spypress.base.text import for_matching, keyword
from spypress.reading.values import Vocabulary

MOST_TABLE_LETTERS, MOST_TABLE_WORDS, MOST_ANSWER_LETTERS = 40, 4, 300

_ADDRESS = re.compile(
    r"[<(\[]?(?:mailto:)?(?<![\w.%+'-])[\w.%+'-]{1,200}"
    r"(?:[@＠][\w-]+(?:[.,][\w-]+)*| ?(?:[@＠]|[(\[]at[)\]]) ?[\w-]+(?:\.[\w-]+)+)[>)\]]?"
)
_NO_WISH = re.compile(
    r"|n a|na|no|nope|not sure|unsure|idk|tb[acd]|open|flexible|random|all"
    r"|.*\b(?:any|anything|anywhere|either|none|whatever|whichever|wherever|no pref\w*|no idea"
    r"|surprise me|(?:don ?t|do not|doesn ?t) (?:mind|care|know|matter)|not fussed|you choose)\b.*"
)
_BESIDE = re.compile(r"\b(?:with|same|next to|near|not|friends?)\b")
_REFUSING = re.compile(r"\b(?:not|but|except|no|never|don ?t)\b")
_TABLE_WORD = re.compile(
    r"(?i)\b(?:the|table|tbl|group|please)\b\.?|\b(?:table|tbl|t|no\.?) ?(?=\d)"
)
_NUMBER = re.compile(r"(\d{1,6})(?:[.,]0+|st|nd|rd|th)?")
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def addresses_in(text: str) -> list[str]:
    return [found.strip("<>()[]") for found in _ADDRESS.findall(text)]


def without_addresses(text: str) -> str:
    return _ADDRESS.sub("", text).strip(" ,;:/-–") if _ADDRESS.search(text) else text


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", keyword(text[:MOST_ANSWER_LETTERS])))


def table_name(text: str) -> str:
    """Return the 2 of `Table 2`, `#02` and `2.0`, and the Red of `the red table`."""
    plain = unicodedata.normalize("NFKC", for_matching(text))
    name = " ".join(_TABLE_WORD.sub(" ", plain).split()).strip("#?!.,:-_ ")
    if number := _NUMBER.fullmatch(name):
        return str(int(number[1]))
    if name.casefold() in _NUMBER_WORDS:
        return str(_NUMBER_WORDS.index(name.casefold()) + 1)
    return name[:1].upper() + name[1:]


def tables_in(answer: str) -> tuple[str, ...] | None:
    """Return the tables that would do, or none if any would. None if the answer names no table."""
    if _NO_WISH.fullmatch(_words(answer)):
        return ()
    if _BESIDE.search(_words(answer)):
        return None
    pieces = [answer] if _NUMBER.fullmatch(answer) else re.split(r"(?i)[,;/\n]|\bor\b", answer)
    names = tuple(dict.fromkeys(filter(None, map(table_name, pieces))))
    too_long = (
        len(name) > MOST_TABLE_LETTERS or len(name.split()) > MOST_TABLE_WORDS for name in names
    )
    return None if any(too_long) or not names else names


def roles_in(answer: str, roles: Vocabulary) -> tuple[str, ...] | None:
    """Return the roles that would do, or none if any would. None if the answer names no role."""
    said = _words(answer)
    liked, *refused = (_roles_named(part, roles) for part in _REFUSING.split(said, maxsplit=1))
    if refused and refused[0] and not liked:
        return tuple(role for role in roles.ids if role not in refused[0])
    return liked or (() if _NO_WISH.fullmatch(said) else None)


def _roles_named(said: str, roles: Vocabulary) -> tuple[str, ...]:
    spelt = {role: role for role in roles.ids} | dict(roles.synonyms)
    known = {_words(name).replace(" ", ""): role for name, role in spelt.items()}
    words = said.split()
    runs = ["".join(words[at : at + n]) for at in range(len(words)) for n in (3, 2, 1)]
    exact = [run for run in runs if run in known]
    near = filter(None, (closest(word, known, 0.8) for word in words if len(word) > 3))
    return tuple(dict.fromkeys(known[name] for name in [*exact, *near]))


def natural_order(name: str) -> tuple[Any, ...]:
    """Table 2 comes before table 10."""
    from natsort import natsort_key

    return natsort_key(keyword(name))
