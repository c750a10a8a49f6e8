"""Turn trees and checked values into plain ones, for a form to hold or to be written as YAML."""

import re
from collections.abc import Callable, Mapping
from typing import Any

import yaml
from pydantic import BaseModel

from spypress.base.decoding import tidy_text
from spypress.base.problems import NOWHERE, Place, Problem, Refusal
from spypress.base.text import Text
from spypress.read.tree import CutText, Fields, Items, Node, fields_at, items_at
from spypress.read.yaml_file import MOST_DEPTH, QUOTE_IT

Values = dict[str, Any]
Keys = tuple[str, ...]
# The usual spelling of a key, given the keys above it and the key as it was typed.
Meaning = Callable[[Keys, str], str]

_FORM = "<form>"
# An empty list stays: as a house rule it means "none", not "as usual".
_EMPTY: tuple[object, ...] = (None, "", {})


def values_of(node: Node, meaning: Meaning, above: Keys = ()) -> Any:
    if isinstance(node, CutText):
        raise Refusal("needs-quotes", node.place, 'YAML cuts this text off at the "#"', QUOTE_IT)
    if isinstance(node, Fields):
        named = {meaning(above, key): value for key, value in node.items()}
        return {key: values_of(value, meaning, (*above, key)) for key, value in named.items()}
    if isinstance(node, Items):
        return [values_of(item, meaning, above) for item in node]
    return None if node is None else str(node)


def tidied(value: object, depth: int = 0) -> Any:
    """Return every scalar as the text that a file would give back, and nothing that is blank."""
    if depth > MOST_DEPTH:
        raise Refusal(
            "over-limit", NOWHERE, f"this is nested over {MOST_DEPTH} deep", "reload the page"
        )
    if isinstance(value, Mapping):
        pairs = ((str(key), tidied(item, depth + 1)) for key, item in value.items())
        return {key: item for key, item in pairs if item not in _EMPTY}
    if isinstance(value, list | tuple):
        items = (tidied(item, depth + 1) for item in value)
        return [item for item in items if item not in _EMPTY]
    if isinstance(value, bool):
        return str(value).lower()
    return None if value is None else tidy_text(str(value)).strip()


def unquoted(value: Any) -> Any:
    """Return numbers and flags as such, where YAML would spell them just as they were typed."""
    if isinstance(value, dict):
        return {key: unquoted(item) for key, item in value.items()}
    if isinstance(value, list):
        return [unquoted(item) for item in value]
    if re.fullmatch("0|[1-9][0-9]{0,18}", value):
        return int(value)
    return {"true": True, "false": False}.get(value, value)


class FormTree:
    """A tree in which each key and item has its own line, so a problem leads back to its field."""

    def __init__(self, values: Values) -> None:
        self._lines: list[Keys] = []
        root = self._node(values, (), self._place(()))
        assert isinstance(root, Fields)
        self.root = root

    def keys_of(self, problem: Problem) -> Keys | None:
        """Return the keys of the field where a problem lies, or None if it lies elsewhere."""
        return self._lines[problem.line - 1] if problem.file == _FORM and problem.line else None

    def _place(self, keys: Keys) -> Place:
        self._lines.append(keys)
        return Place(_FORM, len(self._lines))

    def _item(self, value: object, keys: Keys) -> Node:
        return self._node(value, keys, self._place(keys))

    def _node(self, value: object, keys: Keys, place: Place) -> Node:
        if isinstance(value, dict):
            named = [Text(key, self._place((*keys, key))) for key in value]
            pairs = {key: self._node(value[key], (*keys, str(key)), key.place) for key in named}
            return fields_at(place, pairs)
        if isinstance(value, list):
            items = [self._item(item, (*keys, str(at))) for at, item in enumerate(value)]
            return items_at(place, items)
        return None if value is None else Text(str(value), place)


_NEVER_FOLD = 10**6


def plain(value: object) -> object:
    """Return models as dictionaries, without the fields that hold their default."""
    if isinstance(value, BaseModel):
        fields = type(value).model_fields
        return {
            name: plain(item)
            for name, item in value
            if item != fields[name].get_default(call_default_factory=True)
        }
    if isinstance(value, Mapping):
        return {plain(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return str(value) if isinstance(value, str) else value


class _Dumper(yaml.SafeDumper):
    """Writes a text of several lines as a block, in which a grid or a letter can be read."""

    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def to_yaml(fields: Mapping[str, object] | list[object]) -> str:
    return yaml.dump(
        plain(fields), None, _Dumper, allow_unicode=True, sort_keys=False, width=_NEVER_FOLD
    )


def saved_fields(file: BaseModel) -> dict[str, object]:
    """Return the keys of a saved file, headed by its format and kind."""
    fields = plain(file)
    assert isinstance(fields, dict)
    last = {key: fields.pop(key) for key in ("notes", "house_rules") if key in fields}
    return {key: value for key, value in file if key in ("format", "kind")} | fields | last


def to_inline_yaml(value: object) -> str:
    """Write a value as it stands after a key, on one line."""
    listed = yaml.safe_dump(
        [plain(value)],
        allow_unicode=True,
        default_flow_style=True,
        sort_keys=False,
        width=_NEVER_FOLD,
    )
    return listed.strip()[1:-1]
