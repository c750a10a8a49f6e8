"""One value as it was printed, as the file has it and as it came back in; the three as one out."""

from typing import Any


class Conflict(Exception):
    """Both sides changed the same thing, each in its own way."""


def merged(printed: Any, saved: Any, returned: Any) -> Any:
    """Each is text, a list of texts, or None."""
    if returned in (printed, saved):
        return saved
    if saved == printed:
        return returned
    sides = (printed, saved, returned)
    if all(isinstance(it, list | None) for it in sides):
        return _merged_items(*(it or [] for it in sides)) or None
    # Two texts that were written from nothing are rivals, rather than two additions.
    if all(isinstance(it, str) for it in sides):
        return "\n".join(_merged_items(*(it.split("\n") for it in sides)))
    raise Conflict


def _merged_items(printed: list[str], saved: list[str], returned: list[str]) -> list[str]:
    """Both may add and remove. An item that both took away, and not for the same, is a conflict."""
    ours, theirs = ([it for it in side if it not in printed] for side in (saved, returned))
    if ours != theirs and any(it not in saved and it not in returned for it in printed):
        raise Conflict
    kept = [it for it in saved if it in returned or it not in printed]
    return kept + [it for it in theirs if it not in ours]
