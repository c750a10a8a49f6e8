"""What the games lend a zine: entries, dice tables and odds, each as a template and its data."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from itertools import product
from typing import Any

from spypress.base.document import Page
from spypress.base.problems import Refusal
from spypress.base.text import Text
from spypress.games.dealer import Dealer
from spypress.games.game import AnyGame, Member
from spypress.games.prep_cards import Face
from spypress.games.products import OddsTable, percent
from spypress.games.shared_content import Asset, Scheme, Tradition, Villain
from spypress.reading.library import Entry
from spypress.rules.dice import SIDES

DICE = {"d6": 1, "d66": 2}
_FIRST_DIE = ord("⚀")
_TITLES, _OVERS, _TEXTS = ("title", "name"), ("where", "role"), ("text", "plan", "charge")
# These sort an entry, and reach the page as its tag or not at all.
_SORTING = ("id", "type", "kind", "aoe", "topic")


@dataclass(frozen=True)
class GameBlocks:
    """Each game's own part. `topics` are the passages of its rules that a zine may quote."""

    agent: Callable[[Any, Member[Any]], Page]
    mission: Callable[[Any, Dealer], Page]
    sheets: Mapping[str, Callable[[Any], Page]]
    topics: Sequence[str]
    rules: Callable[[Any, str], Page]
    tag: Callable[[Any, Entry], str]


def blocks_of(game: AnyGame) -> GameBlocks:
    found: GameBlocks = import_module(f"spypress.games.{game.id}.blocks").BLOCKS
    return found


def texts_of(entry: Entry) -> dict[str, str]:
    """The fields that can be printed, in their order."""
    if isinstance(entry, Tradition):
        return {"given": ", ".join(entry.given), "family": ", ".join(entry.family)}
    return {key: text for key, text in entry if isinstance(text, str) and key not in _SORTING}


def _tag(game: AnyGame, entry: Entry) -> str:
    match entry:
        case Villain():
            return game.shelf.term("villain-type", entry.type)
        case Scheme():
            return game.shelf.term("scheme-kind", entry.kind)
        case Asset():
            return game.shelf.term("asset-kind", entry.kind)
    return blocks_of(game).tag(game, entry)


def face_of(game: AnyGame, entry: Entry) -> Face:
    texts, own = texts_of(entry), game.shelf.library.labels("zine")

    def take(keys: Sequence[str]) -> str:
        return next((texts.pop(key) for key in keys if key in texts), "")

    title, over, text = take(_TITLES), take(_OVERS), take(_TEXTS)
    facts = [
        (own.get(f"facts.{key.replace('_', '-')}") or game.say(f"facts.{key}"), value)
        for key, value in texts.items()
    ]
    return Face(tag=_tag(game, entry), over=over, title=title, text=text, facts=facts)


def entry_block(game: AnyGame, kind: str, entry: Entry) -> Page:
    face, presses = face_of(game, entry), entry.presses if isinstance(entry, Villain) else {}
    pressed = [(game.shelf.term("motivation", name), text) for name, text in presses.items()]
    return game.page("zine/entry", face.title or entry.id, kind=kind, face=face, pressed=pressed)


def outcomes(dice: str) -> list[str]:
    faces = [chr(_FIRST_DIE + face) for face in range(SIDES)]
    return ["".join(roll) for roll in product(faces, repeat=DICE[dice])]


def rolls_for(dice: Text, count: int, remedy: str) -> list[str]:
    """The rolls that lead to each row. Every row must be as likely as any other."""
    rolls = outcomes(dice)
    fitting = [rows for rows in range(2, len(rolls) + 1) if len(rolls) % rows == 0]
    if count not in fitting:
        counts = f"{', '.join(map(str, fitting[:-1]))} or {fitting[-1]}"
        message = f"a {dice} table has {counts} rows, and this has {count}"
        raise Refusal(dice.place, message, remedy)
    each = len(rolls) // count
    firsts, lasts = rolls[::each], rolls[each - 1 :: each]
    return [a if a == b else f"{a}–{b}" for a, b in zip(firsts, lasts, strict=True)]


def dice_block(
    game: AnyGame, title: str, rolls: Sequence[str], entries: Sequence[Entry], show: str | None
) -> Page:
    """A row has the entry's title, if there is one, and its first text or the one to `show`."""
    rows = []
    for roll, entry in zip(rolls, entries, strict=True):
        face = face_of(game, entry)
        text = texts_of(entry).get(show, "") if show else face.text or face.facts[0][1]
        rows.append((roll, "" if text == face.title else face.title, text))
    return game.page("zine/dice", title, title=title, rows=rows)


def odds_block(game: AnyGame, table: OddsTable) -> Page:
    conditions = [key for key in ("setbacks", "penalty") if any(vars(r)[key] for r in table.rows)]
    conditions.append("dice")
    rows = [
        ([vars(row)[key] for key in conditions], [(percent(c), float(c)) for c in row.chances])
        for row in table.rows
    ]
    context = {"conditions": conditions, "outcomes": table.outcomes, "rows": rows}
    return game.page("zine/odds", table.title, title=table.title, **context)
