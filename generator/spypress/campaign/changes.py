"""Work out what to change in a saved agent, from what came back of them. No file is touched."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from spypress.base.bars import BLOCKS, all_barred, barred, with_hidden_words
from spypress.base.reach import shown
from spypress.campaign.outcomes import in_words
from spypress.model.as_printed import AsPrinted, FilledSheet
from spypress.model.game import AnyGame
from spypress.read.plain_values import Values
from spypress.read.tree import Fields, locate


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


SIDES = ("sheet", "file")


@dataclass(frozen=True)
class Returned:
    """A filled sheet, a roster's row or an agent's file. `values` has only what it fills."""

    path: Path
    tree: Fields
    values: Values
    printed: AsPrinted | None


def flat(values: Values) -> Values:
    """Give each rank a key of its own, such as `expertise.mars`, so that two sides may each change
    one.
    """
    found: Values = {}
    for key, value in values.items():
        inner = value.items() if isinstance(value, dict) else [("", value)]
        found |= {f"{key}.{name}".rstrip("."): part for name, part in inner}
    return found


def new_values(
    game: AnyGame, saved: Values, missions: int, file: Path, back: Returned, prefer: str | None
) -> Iterator[tuple[str, Any]]:
    """Yield each flat key of `saved` that is to change, with its new value.

    Conflicts are errors.
    """
    problems, given, printed = game.problems, flat(back.values), back.printed
    base = flat(printed.values) if printed else dict(saved)
    on_sheet = {group.key for group in game.agent_fields}
    for key in {**saved, **base, **given}:
        ours, theirs, place = saved.get(key), given.get(key), locate(back.tree, key.split("."))
        if has_secrets := bool(ours) and all_barred(ours) != ours:
            theirs, base[key] = _unbarred(theirs, ours), _unbarred(base.get(key), ours)
        if printed and key in printed.from_night and theirs == printed.from_night[key]:
            continue
        if theirs is None and not (printed and key.split(".")[0] in on_sheet):
            if isinstance(back.tree, FilledSheet) and key in on_sheet:
                message = f'"{key}" is blank on this sheet, so {in_words(ours)} is kept'
                hint = f"if it was erased on purpose, delete it from {shown(file)}"
                problems.warning("not-updated", place, message, hint)
        elif printed and printed.missions < missions and key in game.mission_keys:
            if theirs not in (None, base.get(key)):
                message = f'this sheet is from an earlier night, so its "{key}" is not carried'
                hint = "it belongs to one mission; update that night's agents to keep it"
                problems.warning("not-updated", place, message, hint)
        else:
            try:
                value = merged(base.get(key), ours, theirs)
                if has_secrets and str(value).count(BLOCKS) > str(ours).count(BLOCKS):
                    raise Conflict  # The file's hidden words would be lost to their bars.
            except Conflict:
                value = theirs if prefer == "sheet" else ours
                message = (
                    f'"{key}" was printed as {in_words(base.get(key))}, and is now '
                    f"{in_words(theirs)} here but {in_words(ours)} in {shown(file)}"
                )
                if prefer is None:
                    hint = "make the two agree, or add --prefer sheet or --prefer file"
                    problems.error("conflict", place, message, hint)
                else:
                    problems.warning("conflict", place, message, f"the {prefer}'s value is kept")
            if value != ours:
                yield key, value


def _unbarred(on_sheet: Any, saved: Any) -> Any:
    """Give a sheet's text, or its list of texts, the hidden words that the saved one has."""
    if isinstance(on_sheet, list) and isinstance(saved, list):
        whole = {barred(item): item for item in saved}
        edited = [item for item in on_sheet if item not in whole]
        originals = [whole[item] for item in whole if item not in on_sheet]
        restored = iter(with_hidden_words(edited, originals))
        return [whole.get(item) or next(restored) for item in on_sheet]
    if isinstance(on_sheet, str) and isinstance(saved, str):
        return with_hidden_words([on_sheet], [saved])[0]
    return on_sheet
