"""The values that a file is read into. Every scalar is text, and everything has a place."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeAlias

from spypress.base.problems import NOWHERE, Place
from spypress.base.text import Text, keyword, place_of

Node: TypeAlias = "Text | Items | Fields | None"
KeyPath: TypeAlias = Iterable[str | int]

_OTHER_SPELLINGS = {
    "organisation": "organization",
    "license": "licence",
    "color": "colour",
    "colors": "colours",
}


class CutText(Text):
    """Text that YAML ended at a `#` which looks like a part of it, as in `Agent #7`."""


class NumberCell(Text):
    """The text that a spreadsheet shows for a number or a date, such as "3 pts" for `stored` 3."""

    stored: str


class Items(list[Node]):
    place: Place = NOWHERE
    # True for `[REDACTED]`, which may be a list or text in brackets.
    might_be_text: bool = False


class Fields(dict[Text, Node]):
    place: Place = NOWHERE

    def key(self, name: str) -> Text | None:
        """Return the key as it was typed, in whatever case or spelling."""
        return next((key for key in self if field_name(key) == field_name(name)), None)

    def find(self, name: str) -> Node:
        key = self.key(name)
        return None if key is None else self[key]

    def only(self, name: str) -> "Fields":
        return fields_at(self.place, {k: v for k, v in self.items() if field_name(k) == name})

    def without(self, *names: str) -> "Fields":
        return fields_at(self.place, {k: v for k, v in self.items() if field_name(k) not in names})


def fields_at(place: Place, pairs: Mapping[Text, Node]) -> Fields:
    fields = Fields(pairs)
    fields.place = place
    return fields


def items_at(place: Place, nodes: Iterable[Node]) -> Items:
    items = Items(nodes)
    items.place = place
    return items


@lru_cache(maxsize=4096)
def field_name(key: str) -> str:
    name = keyword(key).replace("-", "_")
    return _OTHER_SPELLINGS.get(name, name)


def locate(node: Node, path: KeyPath, at_key: bool = False) -> Place:
    """Return the place of what lies at `path`, or of the nearest thing on the way that exists."""
    place = place_of(node)
    for step in path:
        if isinstance(node, Fields) and (key := node.key(str(step))) is not None:
            node = node[key]
            place = node.place if isinstance(node, Text) and not at_key else key.place
        elif isinstance(node, Items) and isinstance(step, int) and step < len(node):
            node = node[step]
            place = place if node is None else node.place
        elif step != 0:  # A list of one may be written without its dash.
            break
    return place


def pruned(node: Node, paths: list[tuple[str | int, ...]]) -> Node:
    """Return a copy without what lies at each path. Where a path ends early, its last part goes."""

    def below(step: str | int) -> list[tuple[str | int, ...]]:
        return [p[1:] for p in paths if p and field_name(str(p[0])) == field_name(str(step))]

    def prune(child: Node, rest: list[tuple[str | int, ...]]) -> Node:
        return pruned(child, rest) if rest else child

    def doomed(child: Node, rest: list[tuple[str | int, ...]]) -> bool:
        return any(not path or not _holds(child, path[0]) for path in rest)

    if isinstance(node, Fields):
        kept = {k: prune(v, below(k)) for k, v in node.items() if not doomed(v, below(k))}
        return fields_at(node.place, kept)
    if isinstance(node, Items):
        return items_at(
            node.place, (prune(v, below(i)) for i, v in enumerate(node) if not doomed(v, below(i)))
        )
    return node


def _holds(node: Node, step: str | int) -> bool:
    if isinstance(node, Fields):
        return node.key(str(step)) is not None
    return isinstance(node, Items) and isinstance(step, int) and step < len(node)
