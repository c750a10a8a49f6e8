"""Merge three versions of one value: as it was printed, as the file has it, and as it came back."""

from typing import Any


class Conflict(Exception):
    """Both sides changed the same thing, each in its own way."""


def merged(printed: Any, saved: Any, returned: Any) -> Any:
    """Return the value that has both sides' changes. Each is text, a list of texts, or None."""
    if returned in (printed, saved):
        return saved
    if saved == printed:
        return returned
    sides = (printed, saved, returned)
    if all(isinstance(side, list | None) for side in sides):
        return _merged_items(*(side or [] for side in sides)) or None
    # Two texts that were written from nothing are rivals, rather than two additions.
    if all(isinstance(side, str) for side in sides):
        return "\n".join(_merged_items(*(side.split("\n") for side in sides)))
    raise Conflict


def _merged_items(printed: list[str], saved: list[str], returned: list[str]) -> list[str]:
    """Merge three versions of a list.

    Both may add and remove. An item that both took away, and not for the same, is a conflict.
    """
    ours, theirs = ([item for item in side if item not in printed] for side in (saved, returned))
    if ours != theirs and any(item not in saved and item not in returned for item in printed):
        raise Conflict
    kept = [item for item in saved if item in returned or item not in printed]
    return kept + [item for item in theirs if item not in ours]
