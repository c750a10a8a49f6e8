"""What the games lend a zine: entries, dice tables and odds, each as a template and its data."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from spypress.base.document import Card, Page
from spypress.base.problems import Refusal
from spypress.base.text import Text
from spypress.compose.cards import CardFront
from spypress.compose.entries import field_label, marked_fields, printed_fields, worded
from spypress.model.dealer import Dealer
from spypress.model.dice import OddsTable, percent
from spypress.model.game import AnyGame
from spypress.model.missions import Mission
from spypress.model.nights import LoadedAgent
from spypress.model.people import entry_face, entry_picture
from spypress.model.slots import filled
from spypress.read.library import Entry
from spypress.rules.dice import SIDES

DICE = {"d6": 1, "d66": 2}
_FIRST_DIE = ord("⚀")
_TITLES, _OVERS, _TEXTS = ("title", "name"), ("where", "role", "kicker"), ("text", "plan", "charge")


def _plain_agent(game: AnyGame, member: LoadedAgent[Any]) -> Page:
    agent = member.agent
    values = [(field, getattr(agent, field.key)) for field in game.agent_fields[1:]]
    facts = [
        (field.label, field.shown(value).replace("\n", "; " if field.declared.many else "\n"))
        for field, value in values
        if value not in (None, [], {})
    ]
    front = CardFront(title=agent.name, facts=facts)
    context = {"face": front, "pressed": [], "likeness": "", "picture": member.portrait}
    return game.page("zine/entry", agent.name, kind="agents", **context)


@dataclass(frozen=True)
class GameBlocks:
    """The blocks that one game adds to zines.

    `topics` are the passages of its rules that a zine may quote.
    """

    agent: Callable[[Any, LoadedAgent[Any]], Page] = _plain_agent
    mission: Callable[[Any, Dealer], Page] | None = None
    topics: Sequence[str] = ()
    rules: Callable[[Any, str], Page] | None = None
    # The cards of a mission's private orders, for a table whose agents are not known.
    orders: Callable[[Any, Mission], list[Card]] = lambda game, mission: []


def texts_of(game: AnyGame, name: str, entry: Entry) -> dict[str, str]:
    """Return the fields of an entry of this list that are prose, in their order."""
    listed = game.declarations.lists[name]
    printed = marked_fields(game, listed, entry)
    return {
        key: printed[key] for key, field in listed.fields.items() if field.is_prose and printed[key]
    }


def front_of(game: AnyGame, name: str, entry: Entry) -> CardFront:
    listed, own = game.declarations.lists[name], game.content.library.labels("zine")
    texts = texts_of(game, name, entry)

    def take(keys: Sequence[str]) -> str:
        return next((texts.pop(key) for key in keys if key in texts), "")

    tag = worded(game, listed.tag, printed_fields(game, listed, entry)) or take(["tag"])
    title, over, text, foot = take(_TITLES), take(_OVERS), take(_TEXTS), take(["foot"])
    facts = [
        (own.get(f"facts.{key.replace('_', '-')}") or field_label(game, listed, key), value)
        for key, value in texts.items()
    ]
    return CardFront(tag=tag, over=over, title=title, text=text, facts=facts, foot=foot)


def entry_block(game: AnyGame, name: str, entry: Entry) -> Page:
    front = front_of(game, name, entry)
    pressed = [
        (game.content.term(field.by, term), text)
        for key, field in game.declarations.lists[name].fields.items()
        if field.by and not field.hidden
        for term, text in getattr(filled(game, entry), key).items()
    ]
    context = {"face": front, "pressed": pressed, "likeness": entry_face(game, name, entry)}
    context["picture"] = entry_picture(game, entry)
    return game.page("zine/entry", front.title or entry.id, kind=name, **context)


def outcomes(dice: str) -> list[str]:
    faces = [chr(_FIRST_DIE + face) for face in range(SIDES)]
    return ["".join(roll) for roll in product(faces, repeat=DICE[dice])]


def most_rows(dice: str, entries: int) -> int:
    """Return the longest fair table that so many entries can fill; or all of them, if there is
    none.
    """
    rolls = len(outcomes(dice))
    return max((rows for rows in range(2, entries + 1) if rolls % rows == 0), default=entries)


def rolls_for(dice: Text, count: int, remedy: str) -> list[str]:
    """Return the rolls that lead to each row. Every row must be as likely as any other."""
    rolls = outcomes(dice)
    fitting = [rows for rows in range(2, len(rolls) + 1) if len(rolls) % rows == 0]
    if count not in fitting:
        counts = f"{', '.join(map(str, fitting[:-1]))} or {fitting[-1]}"
        message = f"a {dice} table has {counts} rows, and this has {count}"
        raise Refusal("dice-table", dice.place, message, remedy)
    each = len(rolls) // count
    firsts, lasts = rolls[::each], rolls[each - 1 :: each]
    return [a if a == b else f"{a}–{b}" for a, b in zip(firsts, lasts, strict=True)]


def dice_block(
    game: AnyGame, name: str, title: str, rolled: Mapping[str, Entry], show: str | None
) -> Page:
    """Make a table to roll on.

    A row has the entry's title, if there is one, and its first text or the one to `show`.
    """
    rows = []
    for roll, entry in rolled.items():
        face = front_of(game, name, entry)
        first = face.text or next((text for _, text in face.facts), face.foot)
        text = texts_of(game, name, entry).get(show, "") if show else first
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
