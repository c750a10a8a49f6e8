"""The fields of a game's agents, made from what its game.yaml declares under `agent`.

Each kind of field knows its boxes on a sheet, its columns in a roster, how to read either back,
and what a legal value is. The schema comes from the same declaration, in `schemas.py`.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from spypress.base.document import TICKED, FormField
from spypress.base.labels import Labels
from spypress.base.problems import Problems, closest, did_you_mean, quoted, suggest
from spypress.base.text import Text, keyword, place_of
from spypress.model.declaration import AgentFieldDeclaration
from spypress.model.files import TRACK_MARKS, Track, track_id
from spypress.read.answers import items_in, number_in, tick_in
from spypress.read.schema import Loaded
from spypress.read.tree import Items, Node, field_name, fields_at, items_at
from spypress.read.values import Vocabulary
from spypress.rules.budgets import Budget, Change, shape

Cells = Mapping[str, Text]
_TRACK_BOX = re.compile(r"track (.+) \d+")


class Option(NamedTuple):
    """One id of a term, or one of a field's own choices, with the words that are printed for it."""

    id: str
    name: str
    about: str = ""
    symbol: str = ""


class Options(NamedTuple):
    """What a field may choose from, and the words by which each choice may be typed."""

    listed: Sequence[Option] = ()
    vocabulary: Vocabulary = Vocabulary("a choice", (), {})

    def name_of(self, typed: str) -> str:
        """Return the printed name of a listed choice, or anything else as it was typed."""
        meant = self.vocabulary.look_up(typed)
        return next((option.name for option in self.listed if option.id == meant), typed)


@dataclass(frozen=True, kw_only=True)
class AgentField:
    """One key of the agent, in one field of the same name."""

    key: str
    label: str
    words: Labels = field(repr=False)
    declared: AgentFieldDeclaration = field(default_factory=AgentFieldDeclaration.model_construct)
    kind: Literal["line", "lines", "number", "choice"] = "line"
    options: Options = field(default_factory=Options)
    # Whether a sheet may have no place for it.
    optional: bool = False

    def form_fields(self, value: Any) -> Iterator[FormField]:
        """Yield the fields of a fillable sheet that hold this value."""
        yield FormField(self.key, self.label, self.kind, self.shown(value), self.optional)

    def shown(self, value: Any) -> str:
        """Return a value in words, as a sheet has it."""
        if value is None:
            return ""
        if self.declared.term and not self.declared.or_own:
            return self.options.name_of(value)
        return value if isinstance(value, str) else str(value)

    def column(self, heading: str) -> str | None:
        """Return the field that a column heading means, if it is one of these."""
        return self.key if field_name(heading) in (self.key, field_name(self.label)) else None

    def read(self, cells: Cells, problems: Problems) -> Node:
        """Turn filled cells into what a YAML file would have under this key."""
        cell = cells.get(self.key)
        return number_in(cell) if cell and self.kind in ("number", "choice") else cell or None

    def check(self, saved: Loaded[Any], problems: Problems) -> None:
        """Report what the schema cannot see, since it depends on the rules in force."""


@dataclass(frozen=True, kw_only=True)
class FlagField(AgentField):
    """Yes or no, in the pack's words."""

    def shown(self, value: Any) -> str:
        return "" if value is None else self.words.say("flags.yes" if value else "flags.no")

    def read(self, cells: Cells, problems: Problems) -> Node:
        if not (cell := cells.get(self.key)):
            return None
        meant = {self.shown(truth): truth for truth in (True, False)}.get(cell, tick_in(cell))
        return cell if meant is None else Text(str(meant), cell.place)


@dataclass(frozen=True, kw_only=True)
class MappingField(AgentField):
    """A value for each of some ids, in one field with a line for each, as in `Locks: 3`."""

    def shown(self, value: Any) -> str:
        def words(one: Any) -> Any:
            is_flag = isinstance(one, bool)
            return self.words.say("flags.yes" if one else "flags.no") if is_flag else one

        pairs = (value or {}).items()
        return "\n".join(f"{self.options.name_of(key)}: {words(one)}" for key, one in pairs)

    def read(self, cells: Cells, problems: Problems) -> Node:
        if not (cell := cells.get(self.key)):
            return None
        lines = (line.partition(":") for line in cell.split("\n") if line.strip())
        pairs = {
            Text(key.strip(), cell.place): Text(one.strip(), cell.place) for key, _, one in lines
        }
        return fields_at(cell.place, pairs)


@dataclass(frozen=True, kw_only=True)
class RankFields(AgentField):
    """A number for each id of a term, which a `budget` limits."""

    budget: Budget

    def form_fields(self, value: Any) -> Iterator[FormField]:
        tooltip = "form.dice" if self.budget.exact else "form.rank"
        for option in self.options.listed:
            said = self.words.say(tooltip, name=option.name)
            yield FormField(option.id, said, self.kind, super().shown((value or {}).get(option.id)))

    def shown(self, value: Any) -> str:
        return ", ".join(f"{self.options.name_of(key)} {rank}" for key, rank in value.items())

    def column(self, heading: str) -> str | None:
        # "Saturn (team leader)", or "Expertise [Saturn]" from an online form's grid.
        parts = [heading, *re.split(r"[()\[\].:]", heading)]
        return next(filter(None, map(self.options.vocabulary.look_up, parts)), None)

    def read(self, cells: Cells, problems: Problems) -> Node:
        pairs = {
            Text(option.id, cell.place): number_in(cell)
            for option in self.options.listed
            if (cell := cells.get(option.id))
        }
        return fields_at(next(iter(pairs)).place, pairs) if pairs else None

    def rule(self) -> str:
        """Say how the ranks are chosen."""
        budget = self.budget
        if budget.array:
            return self.words.say("fields.place", array=self._listed(budget.array))
        least, most = budget.ranks[0], budget.ranks[-1]
        if budget.exact:
            return self.words.say("fields.share-out", total=budget.points, least=least, most=most)
        ranks, costs = self._listed(budget.ranks), self._listed(budget.costs)
        return self.words.say("fields.spend", budget=budget.points, ranks=ranks, costs=costs)

    def _listed(self, numbers: Sequence[int]) -> str:
        return self.words.listed([str(number) for number in numbers])

    def check(self, saved: Loaded[Any], problems: Problems) -> None:
        build, place = tuple(getattr(saved.value, self.key).values()), saved.key_place(self.key)
        if not build:
            return
        budget, spent = self.budget, self.budget.cost(build)
        if budget.allows(build):
            if raises := budget.affordable_raises(build):
                best = max(raises, key=lambda change: change.points)
                message = (
                    f"these ranks cost only {spent} of {budget.points} points, "
                    "and the rest are lost"
                )
                hint = f"{self._in_words([best])} would cost {best.points}"
                problems.warning("points-unspent", place, message, hint)
            return
        if budget.array:
            message = f"these ranks are {'-'.join(map(str, shape(build)))}"
            hint = (
                f"they are placed from a set: use each of {'-'.join(map(str, budget.array))} once"
            )
        elif budget.exact:
            message = f"these {self.key} use {spent} dice; there are exactly {budget.points}"
            hint = f"try {self._in_words(budget.changes_to_legal(build))}"
        else:
            cuts = budget.changes_to_legal(build)
            message = f"these ranks cost {spent} points; the budget is {budget.points}"
            hint = f"{self._in_words(cuts)} would save {sum(cut.points for cut in cuts)}"
        problems.error("illegal-build", place, message, hint)

    def _in_words(self, changes: Sequence[Change]) -> str:
        return " and ".join(
            f"{self.options.listed[change.at].name} at {change.new} instead of {change.old}"
            for change in changes
        )


@dataclass(frozen=True, kw_only=True)
class ListFields(AgentField):
    """A list, all in one field of a sheet with an item to a line. A roster may number them."""

    @property
    def item(self) -> str:
        """Return what one of its numbered fields is called, such as `motivation`."""
        return field_name(self.declared.item or self.key)

    def shown(self, value: Any) -> str:
        return "\n".join(AgentField.shown(self, item) for item in value or ())

    def column(self, heading: str) -> str | None:
        match = re.fullmatch(r"(.*?)_?#?(\d{1,2})?(_box)?", field_name(heading))
        if not match or match[1] not in (self.key, self.item, f"{self.item}s"):
            return None
        return f"{self.item} {int(match[2])}{' box' if match[3] else ''}" if match[2] else self.key

    def read(self, cells: Cells, problems: Problems) -> Node:
        items = self._split(whole) if (whole := cells.get(self.key)) else []
        for number in range(100):
            named, box = (cells.get(f"{self.item} {number}{end}") for end in ("", " box"))
            if box is not None and tick_in(box) is False:
                if named:
                    message = f"the box beside {quoted(named)} is not ticked, so it is left out"
                    hint = "tick the box if it should count"
                    problems.warning("unread-field", named.place, message, hint)
            elif named:
                items.append(named)
            elif box:
                unnamed = self.words.say("form.unnamed")
                items.append(Text(unnamed if tick_in(box) else box, box.place))
        return items_at(items[0].place, items) if items else None

    def _split(self, whole: Text) -> list[Text]:
        if self.options.listed:
            return items_in(whole)
        # A sheet's single field holds an item to a line, whatever punctuation the items have.
        return [Text(line, whole.place) for line in whole.split("\n") if line.strip()]


@dataclass(frozen=True, kw_only=True)
class PickFields(ListFields):
    """A list of exactly `count` different choices, in fields `item 1`, `item 2` and so on."""

    count: int

    def form_fields(self, value: Any) -> Iterator[FormField]:
        for at in range(self.count):
            text = AgentField.shown(self, value[at]) if at < len(value or ()) else ""
            yield FormField(f"{self.item} {at + 1}", f"{self.label} {at + 1}", "line", text)

    def _split(self, whole: Text) -> list[Text]:
        return items_in(whole)

    def rule(self) -> str:
        """Say what there is to choose from."""
        names = self.words.listed([option.name for option in self.options.listed], "or")
        key = "fields.choose-or-own" if self.declared.or_own else "fields.choose"
        return self.words.say(key, count=self.count, choices=names)

    def check(self, saved: Loaded[Any], problems: Problems) -> None:
        typed, names = getattr(saved.value, self.key), [one.name for one in self.options.listed]
        # An item that is wrong has had its own error, and is left out of the checked value.
        as_typed = saved.typed(self.key)
        given = len(as_typed) if isinstance(as_typed, Items) else len(typed)
        if given != self.count and (given or (self.declared.required and as_typed == [])):
            message = f"an agent has {self.count} {self.label}, not {given}"
            hint = f"write them as a list, such as [{', '.join(names[: self.count])}]"
            problems.error(f"{keyword(self.item)}-count", saved.key_place(self.key), message, hint)
        seen = set()
        for text in typed:
            listed = self.options.vocabulary.look_up(text)
            if (listed or keyword(text)) in seen:
                hint = f"choose {self.count} different {self.label}"
                problems.error(
                    "given-twice", place_of(text), f"{quoted(text)} is given twice", hint
                )
            seen.add(listed or keyword(text))
            if not listed and (near := closest(text, names, cutoff=0.8)):
                message = f"{quoted(text)} is printed as the agent's own choice"
                problems.warning("near-miss", place_of(text), message, did_you_mean(near))


@dataclass(frozen=True, kw_only=True)
class TickedFields(ListFields):
    """A list of up to `count` items, each on a numbered line with a box beside it.

    A box ticked alone stands for an unnamed item, and an item beside a box that is not ticked
    does not count.
    """

    count: int

    def form_fields(self, value: Any) -> Iterator[FormField]:
        for at in range(self.count):
            name, tooltip = f"{self.item} {at + 1}", f"{self.label} {at + 1}"
            text = AgentField.shown(self, value[at]) if at < len(value or ()) else ""
            box = self.words.say("form.box", name=tooltip)
            yield FormField(f"{name} box", box, "tick", TICKED if text else "")
            yield FormField(name, tooltip, "line", text)

    def _split(self, whole: Text) -> list[Text]:
        return items_in(whole)

    def check(self, saved: Loaded[Any], problems: Problems) -> None:
        _check_room(self, len(getattr(saved.value, self.key)), saved, problems)


@dataclass(frozen=True, kw_only=True)
class TallyFields(AgentField):
    """A number, shown as so many ticks among `count` boxes."""

    count: int

    @property
    def item(self) -> str:
        return field_name(self.declared.item or self.key).replace("_", " ")

    def column(self, heading: str) -> str | None:
        name = field_name(heading).replace("_", " ")
        return name if self._is_box(name) else super().column(heading)

    def _is_box(self, name: str) -> bool:
        return bool(re.fullmatch(rf"{self.item} \d+", name))

    def form_fields(self, value: Any) -> Iterator[FormField]:
        for number in range(1, self.count + 1):
            ticked = TICKED if number <= (value or 0) else ""
            yield FormField(f"{self.item} {number}", f"{self.label} {number}", "tick", ticked)

    def read(self, cells: Cells, problems: Problems) -> Node:
        boxes = [cell for name, cell in cells.items() if self._is_box(name)]
        for box in (box for box in boxes if tick_in(box) is None):
            message = f"{quoted(box)} is neither a tick nor an empty box"
            problems.error("bad-value", box.place, message, "write yes or no")
        ticks, total = [box for box in boxes if tick_in(box)], super().read(cells, problems)
        if ticks and total not in (None, str(len(ticks))):
            message = f"this differs from the boxes that are ticked, which are {len(ticks)}"
            problems.error("given-twice", place_of(total), message, "keep one of the two")
        return Text(str(len(ticks)), ticks[0].place) if ticks else total

    def check(self, saved: Loaded[Any], problems: Problems) -> None:
        _check_room(self, getattr(saved.value, self.key), saved, problems)


def _check_room(
    boxes: TickedFields | TallyFields, marked: int, saved: Loaded[Any], problems: Problems
) -> None:
    if marked > boxes.count:
        message = f'"{boxes.key}" takes {marked} boxes; the sheet has {boxes.count}'
        hint, rule = f"drop {marked - boxes.count}", boxes.declared.boxes
        if isinstance(rule, str):
            hint += f', or raise the house rule "{rule}"'
        problems.error("too-many-marks", saved.key_place(boxes.key), message, hint)


def box_names(track: Track) -> list[str]:
    """Name the fields of a track's boxes."""
    return [f"track {track_id(track.name)} {number}" for number in range(1, track.boxes + 1)]


@dataclass(frozen=True, kw_only=True)
class TrackFields(AgentField):
    """How many boxes are marked on each of the table's own tracks."""

    tracks: Sequence[Track]

    def form_fields(self, value: Any) -> Iterator[FormField]:
        marked = {track_id(name): count for name, count in (value or {}).items()}
        for track in self.tracks:
            for number, name in enumerate(box_names(track), 1):
                ticked = TICKED if number <= marked.get(track_id(track.name), 0) else ""
                yield FormField(name, f"{track.name} {number}", "tick", ticked, optional=True)

    def shown(self, value: Any) -> str:
        return ", ".join(f"{name} {marked}" for name, marked in value.items())

    def column(self, heading: str) -> str | None:
        return heading if _TRACK_BOX.fullmatch(heading) else None

    def read(self, cells: Cells, problems: Problems) -> Node:
        ticks: dict[str, list[Text]] = {}
        for name, cell in cells.items():
            if cell and (match := _TRACK_BOX.fullmatch(name)):
                ticks.setdefault(match[1], []).append(cell)
        counts = {
            Text(name, boxes[0].place): Text(str(len(boxes)), boxes[0].place)
            for name, boxes in ticks.items()
        }
        return fields_at(next(iter(counts)).place, counts) if counts else None

    def check(self, saved: Loaded[Any], problems: Problems) -> None:
        tracks, seen = {track_id(track.name): track for track in self.tracks}, set()
        for name, marked in saved.value.track_marks.items():
            if (track := tracks.get(track_id(name))) is None:
                message = f"there is no track called {quoted(name)}, so its marks are not printed"
                names = [track.name for track in self.tracks]
                hint = suggest(name, names) if names else 'add it to "tracks" in the house rules'
                problems.warning("unknown-name", place_of(name), message, hint)
            elif track.name in seen:
                message = f"{quoted(track.name)} is given twice"
                problems.error("given-twice", place_of(name), message, "keep one of them")
            elif marked > track.boxes:
                message = f"{quoted(name)} takes {marked} boxes; the track has {track.boxes}"
                hint = f"drop {marked - track.boxes}, or give the track more boxes"
                problems.error("too-many-marks", place_of(name), message, hint)
            seen.add(track and track.name)


def fields_of_agents(
    declarations: Mapping[str, AgentFieldDeclaration],
    words: Labels,
    rules: Mapping[str, Any],
    options_of_term: Callable[[str], Options],
) -> list[AgentField]:
    """Return the fields that every agent has and those that a game declares, in a sheet's order.

    The plain lines with which the declaration starts stand beside the name. The notes follow the
    last long text.
    """

    def usual(key: str, **more: Any) -> AgentField:
        return AgentField(key=key, label=words.say(f"fields.{key}"), words=words, **more)

    own = [
        _declared_field(key, declared, words, rules, options_of_term)
        for key, declared in declarations.items()
    ]
    fields = [usual("name")]
    while own and type(own[0]) is AgentField and own[0].kind == "line":
        fields.append(own.pop(0))
    texts = [at for at, one in enumerate(own, 1) if one.declared.kind == "text"]
    own.insert(max(texts, default=len(own)), usual("notes", kind="lines"))
    fields += [usual("player"), usual("pronouns", optional=True), usual("quirk"), *own]
    label = words.say("fields.track-marks")
    return [
        *fields,
        TrackFields(key=TRACK_MARKS, label=label, words=words, tracks=rules["tracks"]),
    ]


def _declared_field(
    key: str,
    declared: AgentFieldDeclaration,
    words: Labels,
    rules: Mapping[str, Any],
    options_of_term: Callable[[str], Options],
) -> AgentField:
    if term := declared.by or declared.term:
        options = options_of_term(term)
    else:
        spelt = {keyword(choice): choice for choice in declared.one_of}
        listed = [Option(choice, choice) for choice in declared.one_of]
        options = Options(listed, Vocabulary("a choice", tuple(declared.one_of), spelt))
    label = words.first_of(declared.say or "", f"agent.{key}")
    common: Any = {"key": key, "label": label, "words": words}
    common |= {"declared": declared, "options": options}
    if declared.is_ranks:
        budget = _budget(declared, len(options.listed), rules)
        return RankFields(**common, kind="number", budget=budget)
    if declared.by:
        return MappingField(**common, kind="lines")
    if declared.choose is not None:
        return PickFields(**common, count=_number(declared.choose, rules))
    if declared.boxes is not None and declared.many:
        return TickedFields(**common, count=_number(declared.boxes, rules))
    if declared.boxes is not None:
        return TallyFields(**common, kind="number", count=_number(declared.boxes, rules))
    if declared.many:
        return ListFields(**common, kind="lines")
    if declared.kind == "flag":
        return FlagField(**common)
    if declared.is_number:
        return AgentField(**common, kind="choice" if declared.circled else "number")
    return AgentField(**common, kind="lines" if declared.kind == "text" else "line")


def _number(declared: Any, rules: Mapping[str, Any]) -> Any:
    """Return a declared number, or the value of the rule that it names."""
    return rules[declared] if isinstance(declared, str) else declared


def _budget(declared: AgentFieldDeclaration, count: int, rules: Mapping[str, Any]) -> Budget:
    ranks = range(declared.least, declared.most + 1)
    if declared.total is not None:
        return Budget(count, ranks, tuple(ranks), _number(declared.total, rules), exact=True)
    is_a_rule = len(declared.costs) == 1 and isinstance(declared.costs[0], str)
    costs: Any = _number(declared.costs[0], rules) if is_a_rule else declared.costs or ranks
    return Budget(count, ranks, tuple(costs), _number(declared.budget, rules))
