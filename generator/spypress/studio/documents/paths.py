"""Places in a draft's values, written as keys joined by dots. "*" is each item of a list."""

from collections.abc import Callable, Iterable
from typing import Any

from spypress.reading.plain_values import Values


def with_value(values: Values, path: str, value: object) -> Values:
    """Return the values with one set at this path. None takes the key away."""
    key, _, rest = path.partition(".")
    if rest:
        inner = values.get(key)
        value = with_value(inner if isinstance(inner, dict) else {}, rest, value) or None
    return {k: v for k, v in (values | {key: value}).items() if v is not None}


def with_texts(values: Values, paths: Iterable[str], change: Callable[[str], str]) -> Values:
    """Change the text at each path: one text, each in a list, or each key of a mapping."""

    def walk(value: Any, keys: list[str]) -> Any:
        if isinstance(value, list):
            return [walk(item, keys[1:] if keys[:1] == ["*"] else keys) for item in value]
        if not isinstance(value, dict):
            return change(value) if isinstance(value, str) and not keys else value
        if keys[:1] == ["*"]:  # A list of one may be written without its dash.
            return walk(value, keys[1:])
        if not keys:
            return {change(key): item for key, item in value.items()}
        return {k: walk(item, keys[1:]) if k == keys[0] else item for k, item in value.items()}

    for path in paths:
        values = walk(values, path.split("."))
    return values


def texts_at(values: Values, paths: Iterable[str]) -> list[str]:
    found: list[str] = []

    def note(text: str) -> str:
        found.append(text)
        return text

    with_texts(values, paths, note)
    return found
