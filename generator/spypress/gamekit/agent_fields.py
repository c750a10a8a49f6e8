"""An agent as a flat list of named fields: those of its sheet, and the columns of a roster.

A game's one list of fields fills the template, makes the form, and reads either back.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal

from spypress.base.form import AS_PRINTED, TICKED, Form, FormField
from spypress.base.problems import Place, quoted
from spypress.base.text import Text, place_of
from spypress.gamekit.as_printed import as_printed
from spypress.gamekit.files import Agent
from spypress.reading.answers import items_in, number_in, tick_in
from spypress.reading.schema import FORMAT
from spypress.reading.tree import Fields, Items, Node, field_name, fields_at, items_at
from spypress.reading.writing import to_inline_yaml

if TYPE_CHECKING:
    from spypress.gamekit.game import AnyGame

Cells = Mapping[str, Text]


@dataclass(frozen=True)
class AgentField:
    """One key of the agent, in one field of the same name."""

    key: str
    label: str
    kind: Literal["line", "lines", "number", "choice"] = "line"
    optional: bool = False

    def fields(self, game: "AnyGame", value: Any) -> Iterator[FormField]:
        yield FormField(self.key, game.say(self.label), self.kind, _text(value), self.optional)

    def column(self, game: "AnyGame", heading: str) -> str | None:
        """Return the field that a column heading means, if it is one of these."""
        return (
            self.key
            if field_name(heading) in (self.key, field_name(game.say(self.label)))
            else None
        )

    def read(self, game: "AnyGame", cells: Cells) -> Node:
        cell = cells.get(self.key)
        return number_in(cell) if cell and self.kind in ("number", "choice") else cell or None


PRONOUNS = AgentField("pronouns", "fields.pronouns", optional=True)


@dataclass(frozen=True)
class FlagField(AgentField):
    """Yes or no, in the pack's words."""

    def fields(self, game: "AnyGame", value: Any) -> Iterator[FormField]:
        return super().fields(game, None if value is None else game.flag(value))

    def read(self, game: "AnyGame", cells: Cells) -> Node:
        if not (cell := cells.get(self.key)):
            return None
        meant = {game.flag(truth): truth for truth in (True, False)}.get(cell, tick_in(cell))
        return cell if meant is None else Text(str(meant), cell.place)


@dataclass(frozen=True)
class RankFields(AgentField):
    """A mapping, with a number for each id of a vocabulary."""

    vocabulary: str = ""

    def fields(self, game: "AnyGame", value: Any) -> Iterator[FormField]:
        for name in game.content.vocabulary(self.vocabulary).ids:
            tooltip = game.say(self.label, name=game.content.term(self.vocabulary, name))
            yield FormField(name, tooltip, "number", _text((value or {}).get(name)))

    def column(self, game: "AnyGame", heading: str) -> str | None:
        # "Saturn (team leader)", or "Expertise [Saturn]" from an online form's grid.
        parts = [heading, *re.split(r"[()\[\].:]", heading)]
        return next(
            filter(None, map(game.content.vocabulary(self.vocabulary).look_up, parts)), None
        )

    def read(self, game: "AnyGame", cells: Cells) -> Node:
        given = [cells.get(name) for name in game.content.vocabulary(self.vocabulary).ids]
        names = game.content.vocabulary(self.vocabulary).ids
        pairs = {
            Text(name, cell.place): number_in(cell)
            for name, cell in zip(names, given, strict=True)
            if cell
        }
        return fields_at(next(iter(pairs)).place, pairs) if pairs else None


@dataclass(frozen=True)
class ListFields(AgentField):
    """A list: in `item 1`, `item 2` and so on, or all in one field, an item to a line.

    `count` is the rule that says how many numbered fields a sheet has; without it, it has one.
    With `ticked`, each has a box as well. A box ticked alone stands for an unnamed item, and an
    item beside a box that is not ticked does not count.
    """

    item: str = ""
    count: str | None = None
    ticked: bool = False

    def fields(self, game: "AnyGame", value: Any) -> Iterator[FormField]:
        if self.count is None:
            yield FormField(self.key, game.say(self.label), "lines", "\n".join(value or ()))
        for at in range(getattr(game.rules, self.count) if self.count else 0):
            name, tooltip = f"{self.item} {at + 1}", f"{game.say(self.label)} {at + 1}"
            text = value[at] if at < len(value or ()) else ""
            if self.ticked:
                yield FormField(
                    f"{name} box",
                    game.say("form.box", name=tooltip),
                    "tick",
                    TICKED if text else "",
                )
            yield FormField(name, tooltip, "line", text)

    def column(self, game: "AnyGame", heading: str) -> str | None:
        match = re.fullmatch(r"(.*?)_?#?(\d{1,2})?(_box)?", field_name(heading))
        if not match or match[1] not in (self.key, self.item, f"{self.item}s"):
            return None
        return f"{self.item} {int(match[2])}{' box' if match[3] else ''}" if match[2] else self.key

    def read(self, game: "AnyGame", cells: Cells) -> Node:
        items = self._split(game, whole) if (whole := cells.get(self.key)) else []
        for number in range(100):
            named, box = (cells.get(f"{self.item} {number}{end}") for end in ("", " box"))
            if box is not None and tick_in(box) is False:
                if named:
                    message = f"the box beside {quoted(named)} is not ticked, so it is left out"
                    hint = "tick the box if it should count"
                    game.problems.warning("unread-field", named.place, message, hint)
            elif named:
                items.append(named)
            elif box:
                items.append(Text(game.say("form.unnamed") if tick_in(box) else box, box.place))
        return items_at(items[0].place, items) if items else None

    def _split(self, game: "AnyGame", whole: Text) -> list[Text]:
        # A sheet's single field holds an item to a line, whatever punctuation the items have.
        declared = game.printables.agent.get(self.key)
        if self.count is None and not (declared and (declared.term or declared.one_of)):
            return [Text(line, whole.place) for line in whole.split("\n") if line.strip()]
        return items_in(whole)


@dataclass(frozen=True)
class TallyFields(AgentField):
    """A number, shown as so many ticked boxes."""

    kind: Literal["line", "lines", "number", "choice"] = "number"
    item: str = ""
    count: str = ""

    def column(self, game: "AnyGame", heading: str) -> str | None:
        name = field_name(heading).replace("_", " ")
        return name if self._is_box(name) else super().column(game, heading)

    def _is_box(self, name: str) -> bool:
        return bool(re.fullmatch(rf"{self.item} \d+", name))

    def fields(self, game: "AnyGame", value: Any) -> Iterator[FormField]:
        for number in range(1, getattr(game.rules, self.count) + 1):
            ticked = TICKED if number <= (value or 0) else ""
            yield FormField(
                f"{self.item} {number}", f"{game.say(self.label)} {number}", "tick", ticked
            )

    def read(self, game: "AnyGame", cells: Cells) -> Node:
        boxes = [cell for name, cell in cells.items() if self._is_box(name)]
        for box in (box for box in boxes if tick_in(box) is None):
            message = f"{quoted(box)} is neither a tick nor an empty box"
            game.problems.error("bad-value", box.place, message, "write yes or no")
        ticks = [box for box in boxes if tick_in(box)]
        if ticks and (total := super().read(game, cells)) not in (None, str(len(ticks))):
            message = f"this differs from the boxes that are ticked, which are {len(ticks)}"
            game.problems.error("given-twice", place_of(total), message, "keep one of the two")
        return Text(str(len(ticks)), ticks[0].place) if ticks else super().read(game, cells)


def _text(value: object) -> str:
    return "" if value is None else value if isinstance(value, str) else str(value)


def form_of(game: "AnyGame", agent: Agent | None, *more: FormField) -> Form:
    """Make the fillable form of an agent's sheet.

    `more` are fields for use at the table, which are no part of the agent.
    """
    fields = [
        field
        for group in game.agent_fields
        for field in group.fields(game, getattr(agent, group.key, None))
    ]
    rules = to_inline_yaml({**game.layers.changed, **game.layers.from_table})
    record = {"game": game.id, "format": str(FORMAT), "house_rules": rules}
    record |= {AS_PRINTED: as_printed(game, agent).as_text()} if agent else {}
    return Form([*fields, *more], record)


def nest(game: "AnyGame", cells: Cells, place: Place, plain_keys: Sequence[str]) -> Fields:
    """Turn filled cells, by field name, into the tree that a YAML file would have given."""
    pairs: dict[Text, Node] = {
        Text(key, cells[key].place): cells[key] for key in plain_keys if key in cells
    }
    for group in game.agent_fields:
        if (node := group.read(game, cells)) is not None:
            at = node.place
            if isinstance(node, Fields | Items) and len(node) > 1:
                at = _spanning(at, [place_of(part) for part in node])
            pairs[Text(group.key, at)] = node
    return fields_at(place, pairs)


def _spanning(first: Place, places: Sequence[Place]) -> Place:
    """Return one place for a group of cells.

    A problem with the whole group, such as its cost, names the first and the last of it.
    """
    if places[-1].part == first.part:
        return first
    return replace(first, part=f"{first.part} to {str(places[-1].part).split(', ')[-1]}")
