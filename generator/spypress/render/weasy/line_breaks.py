"""Mend a line break that WeasyPrint gets wrong."""

from collections.abc import Callable
from typing import Any


def first_full_line(
    split: Callable[..., Any],
    text: str,
    style: Any,
    context: Any,
    room: Any,
    *args: Any,
    **kwargs: Any,
) -> Any:
    """When all but a text's closing space fits, WeasyPrint breaks after its first word."""
    line = split(text, style, context, room, *args, **kwargs)
    rest = line[2]
    if rest is None or not text.endswith(" ") or b" " in text.encode()[:rest].strip():
        return line
    if split(text.rstrip(" "), style, context, room, *args, **kwargs)[2] is not None:
        return line
    # The space may hang over the edge.
    return split(text, style, context, None, *args, **kwargs)
