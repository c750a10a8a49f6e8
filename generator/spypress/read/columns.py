"""Decide which of a table's columns becomes which key, and name the rest."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from spypress.base.problems import Problems, closest, did_you_mean, quoted, suggest
from spypress.base.text import Text, keyword, place_of
from spypress.read.column_uses import MOST_LETTERS, ColumnChoices
from spypress.read.grids import column_letters
from spypress.read.headings import FACTS, PRIVATE_NOTES, Columns, Fit, Meaning

IGNORE = "ignore"
_WHETHER = {"yes", "no", "maybe", "not-yet", "not-sure", "true", "false"}
_EMAIL_HEADING = re.compile(r"(?:what-is-)?(?:your-|respondent-)?e-?mail(?:-address)?\W*")
_EMAIL = re.compile(r"[^@\s]{1,80}@[\w-]{1,80}(?:\.[\w-]{1,80})+")
_TIME_HEADING = re.compile(
    r"time-?stamp|submitted(?:-at|-on)?|(?:start|completion|last-modified)-time"
    r"|(?:start|stage|submit|submission|last-update)-date(?:-\(utc\))?"
)
_PRIVATE_HEADING = re.compile(
    r"\b(?:[gd]m|referee|keeper|handler|designer|dev|editor)(?:['’]?s)?-(?:only|notes?|eyes|secrets?)\b"
    r"|\b(?:private|confidential|internal|spoilers?|not-shared|(?:do-not|don['’]t|not)-print(?:ed)?)\b"
    r"|^(?:secrets?|hidden)$|\((?:secret|hidden|[gd]m)\)|\bfor-(?:the-)?[gd]m\b"
)
_TIME = re.compile(r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4},?[ T]\d\d?[:.]\d\d[:.]\d\d[\w :+.-]{0,16}")


@dataclass
class Column:
    at: int
    heading: Text
    # One for each row under the headings, empty ones too.
    cells: Sequence[str]
    meaning: Meaning | None = None
    ignored: bool = False
    # The column that is read in this one's place.
    rival: "Column | None" = None

    @property
    def key(self) -> str | None:
        return self.meaning.key if self.meaning else None

    @property
    def letter(self) -> str:
        return column_letters(self.at + 1)

    @property
    def is_time(self) -> bool:
        return self._holds(_TIME_HEADING, _TIME)

    @property
    def is_email(self) -> bool:
        return self._holds(_EMAIL_HEADING, _EMAIL)

    def _holds(self, heading: re.Pattern[str], value: re.Pattern[str]) -> bool:
        filled = [" ".join(cell.split()) for cell in self.cells if cell]
        by_value = bool(filled) and all(map(value.fullmatch, filled))
        return not self.meaning and (by_value or bool(heading.fullmatch(keyword(self.heading))))


def assign_keys(
    table: list[Column], columns: Columns, told: ColumnChoices, problems: Problems
) -> None:
    """Set each column's meaning, and name every one that has data and is left without."""
    headed = {told.said_of(column.heading) for column in table}
    for column in table:
        letter = told.said_of(column.letter)
        said = told.said_of(column.heading) or (None if letter in headed else letter)
        told.headings_seen.update({column.heading: None} if column.heading else {})
        if said:
            told.found.add(said)
            _tell(column, said, told.keys[said], columns, problems)
        else:
            meaning = columns.meaning(column.heading)
            column.meaning = None if meaning and _only_asks_whether(column, meaning) else meaning
            if _is_private(column.heading) or column.key in columns.private_keys:
                _keep_private(column, columns, told, problems)
    _give_way(table, columns)
    for name in dict.fromkeys(column.meaning.key for column in table if column.meaning):
        if not (name in columns.by_name and columns.by_name[name].many):
            _choose_among_claims(name, table, columns, told, problems)
    taken = {column.meaning.key for column in table if column.meaning}
    free = [name for name in columns.by_name if name not in taken]
    for column in table:
        if column.meaning or column.ignored or column.is_time or column.is_email:
            continue
        if column.heading and columns.is_fact(column.heading):
            _take_as_fact(column, free, problems)
        else:
            _warn_of_unread(column, free, _how_to_tell(column, columns, told), problems)


def _keep_private(
    column: Column, columns: Columns, told: ColumnChoices, problems: Problems
) -> None:
    """Give a column to the game master alone, or leave it out where there is no way to."""
    if PRIVATE_NOTES in columns.by_name:
        column.meaning = Meaning(PRIVATE_NOTES, Fit.MENTIONED)
    elif columns.tellable:
        column.meaning, column.ignored = None, True
        if any(column.cells):
            message = f"the column {quoted(column.heading)} seems to be private, so it is left out"
            hint = _how_to_tell(column, columns, told)
            problems.warning("unread-column", column.heading.place, message, hint)


def _take_as_fact(column: Column, free: list[str], problems: Problems) -> None:
    """Keep a column under its own heading."""
    heading = column.heading
    column.meaning = Meaning(FACTS, Fit.MENTIONED)
    if near := closest(heading[:MOST_LETTERS], free, 0.8):
        message = f"the column {quoted(heading)} is kept under that heading"
        problems.warning("near-miss", heading.place, message, did_you_mean(near))


def _is_private(heading: str) -> bool:
    """Say whether a heading keeps its column from the players, as "Notes (GM only)" does."""
    return bool(_PRIVATE_HEADING.search(keyword(heading[:MOST_LETTERS])))


def _only_asks_whether(column: Column, meaning: Meaning) -> bool:
    """Say whether a column holds only answers of yes or no.

    The answers to "Do you have a character?" are not characters.
    """
    answers = {keyword(cell[:9]) for cell in column.cells if cell}
    guessed = meaning.fit < Fit.EXACT and not meaning.option
    return guessed and bool(answers) and answers <= _WHETHER and "?" in column.heading


def _tell(column: Column, said: str, key: str, columns: Columns, problems: Problems) -> None:
    meant = columns.meaning(key)
    if meant and meant.fit > Fit.MENTIONED:
        column.meaning = Meaning(meant.key, Fit.TOLD)
        return
    column.ignored = True
    if keyword(key) != IGNORE:
        place = place_of(key) if place_of(key).file else column.heading.place
        message = f"the column {quoted(said)} cannot be {quoted(key)}: there is no such key"
        problems.error("unknown-key", place, message, suggest(key, [*columns.by_name, IGNORE]))


def _give_way(table: list[Column], columns: Columns) -> None:
    """Beside "Character name", a bare "Name" is somebody else's."""
    for key in columns.keys:
        claims = [
            (column, column.meaning)
            for column in table
            if column.meaning and column.meaning.key == key.name
        ]
        if key.gives_way_to and any(not m.bare and m.fit > Fit.MENTIONED for _, m in claims):
            for column, meaning in claims:
                if meaning.bare:
                    column.meaning = replace(meaning, key=key.gives_way_to, fit=Fit.MENTIONED)


def _choose_among_claims(
    name: str, table: list[Column], columns: Columns, told: ColumnChoices, problems: Problems
) -> None:
    """Choose among the columns that claim one key.

    Columns for one key may share it if they never disagree, as a form's branches do.
    """
    claims = [
        (column, column.meaning)
        for column in table
        if column.meaning and column.meaning.key == name
    ]
    claims.sort(key=lambda claim: (-claim[1].fit, not any(claim[0].cells)))
    surest, kept = claims[0][1], claims[:1]
    for column, meaning in claims[1:]:
        rival = next((other for other, _ in kept if _disagree(other, column)), None)
        # A heading that only mentions the key, or one that the user passed by, fills no gaps.
        weaker = meaning.fit < surest.fit
        shut_out = weaker and (meaning.fit == Fit.MENTIONED or surest.fit == Fit.TOLD)
        if not shut_out and (not rival or (meaning.piece and surest.piece)):
            kept.append((column, meaning))
            continue
        column.meaning, column.rival = None, rival or kept[0][0]
        key = columns.by_name.get(name)
        both_bare = meaning.bare and surest.bare and key and key.gives_way_to
        if rival and (not weaker or (both_bare and not shut_out)):
            column.ignored = True
            both = f"{quoted(rival.heading)} and {quoted(column.heading)}"
            problems.error(
                "given-twice",
                column.heading.place,
                f'there are two columns for "{name}": {both}',
                _how_to_tell(column, columns, told, by_letter=rival.heading == column.heading),
            )


def _disagree(one: Column, other: Column) -> bool:
    return any(a and b and a != b for a, b in zip(one.cells, other.cells, strict=True))


def _warn_of_unread(column: Column, free: list[str], hint: str, problems: Problems) -> None:
    near = closest(" ".join(column.heading[:MOST_LETTERS].split()), free, 0.75)
    if not any(column.cells) and (column.rival or not near):
        return
    message = f"the column {quoted(column.heading)} is not read"
    if not column.heading:
        message = "this column has no heading, so it is not read"
        hint = "give the column a heading, or check that no row has slipped sideways"
    elif column.rival:
        message += f", because {quoted(column.rival.heading)} is"
    elif near:
        hint = did_you_mean(near)
    problems.warning("unread-column", column.heading.place, message, hint)


def _how_to_tell(
    column: Column, columns: Columns, told: ColumnChoices, by_letter: bool = False
) -> str:
    if told.advice:
        return told.advice
    if not columns.tellable:
        return f"rename or delete it; the headings are {', '.join(columns.by_name)}"
    # A hint may be pasted into a shell, so it holds no heading that a shell would act on.
    safe = re.fullmatch(r"\w[\w ?'()\[\],.:/-]{0,60}", column.heading) and not by_letter
    said = column.heading if safe else column.letter
    return f'say what it is with --column "{said}=KEY", or --column "{said}={IGNORE}"'
