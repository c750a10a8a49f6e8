"""Let an entry that has keys be written as one line, as people do when they jot a list down."""

from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import BeforeValidator

from spypress.base.problems import closest
from spypress.base.text import Text, place_of
from spypress.read.schema import Model
from spypress.read.tree import CutText, Fields, Items, field_name, fields_at, items_at


def keyed(like: object, **values: Any) -> Fields:
    """Make a set of keys that stands where `like` was typed."""
    place = place_of(like)
    return fields_at(place, {Text(key, place): value for key, value in values.items()})


def reworded(like: str, words: str) -> Text:
    """Make a text that stands for `like`. If YAML has cut that short, it is still known to be."""
    return (CutText if isinstance(like, CutText) else Text)(words, place_of(like))


def lone_pair(value: object) -> tuple[Text, Any] | None:
    """Return the key and the value of a set that has only one of each."""
    return next(iter(value.items())) if isinstance(value, Fields) and len(value) == 1 else None


def as_typed(value: object) -> object:
    """Join up a line that YAML has parted at its colon, as in "Midnight: the ship sails"."""
    if (pair := lone_pair(value)) and isinstance(pair[1], str):
        return reworded(pair[1], f"{pair[0]}: {pair[1]}")
    return value


def one_line(model: type[Model], alone: str, pair: tuple[str, str] | None = None) -> Any:
    """Make the annotation for an entry's short forms.

    A bare line is the entry's `alone`. A line with a colon, whose first words are not one of the
    entry's keys, gives the two keys of `pair`; without those it is a bare line too.
    """

    def expand(value: object) -> object:
        found = lone_pair(value)
        if found and not closest(field_name(found[0]), model.model_fields, 0.75):
            if pair and isinstance(found[1], Fields):
                return fields_at(found[0].place, keyed(found[0], **{pair[0]: found[0]}) | found[1])
            if pair:
                return keyed(found[0], **dict(zip(pair, found, strict=True)))
            value = as_typed(value)
        return keyed(value, **{alone: value}) if isinstance(value, str | Items) else value

    return BeforeValidator(expand, json_schema_input_type=model | str)


def spelt_out(annotation: Any, node: Any) -> Any:
    """Return a tree with every short form in it spelt out, and nothing checked or dropped."""
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        for note in reversed(inner[1:]):
            if isinstance(note, BeforeValidator):
                node = note.func(node)  # type: ignore[call-arg]
        return spelt_out(inner[0], node)
    if origin in (Union, UnionType):
        return spelt_out(inner[0], node) if node is not None else None
    if origin is list and node is not None:
        listed = node if isinstance(node, Items) else [node]
        return items_at(place_of(node), (spelt_out(inner[0], item) for item in listed))
    if not isinstance(node, Fields):
        return node
    if origin is dict:
        return fields_at(node.place, {key: spelt_out(inner[1], item) for key, item in node.items()})
    if not hasattr(annotation, "model_fields") and annotation is not Any:
        return node
    known = getattr(annotation, "model_fields", {})
    pairs = {}
    for key, item in node.items():
        name = Text(field_name(key), key.place)
        pairs[name] = spelt_out(known[name].rebuild_annotation(), item) if name in known else item
    return fields_at(node.place, pairs)


def _parted_at_commas(value: object) -> object:
    """Take "a, b" for a list, and "- a, b" for two entries of one."""
    typed = value if isinstance(value, Items) else [value]
    if not any(isinstance(item, str) and "," in item for item in typed):
        return value
    items: list[Any] = []
    for item in typed:
        if isinstance(item, str):
            items += [reworded(item, part) for part in item.split(",") if part.strip()]
        else:
            items.append(item)
    return items_at(place_of(value), items)


# For a list whose entries never have a comma of their own.
COMMAS = BeforeValidator(_parted_at_commas)
