"""Work out what to change in a saved agent, from what came back of them. No file is touched."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from spypress.base.bars import BLOCKS, all_barred, barred, with_hidden_words
from spypress.base.problems import Problems
from spypress.base.reach import shown
from spypress.campaign.outcomes import in_words
from spypress.model.as_printed import AsPrinted, FilledSheet
from spypress.model.files import TRACK_MARKS, track_id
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
    # The flat values that the same sheet or row gave when it was last imported, if it ever was.
    last_time: Values | None = None


def flat(values: Values) -> Values:
    """Give each rank and track a key of its own, such as `expertise.mars`.

    Two sides may then each change one.
    """
    found: Values = {}
    for key, value in values.items():
        if key == TRACK_MARKS and isinstance(value, dict):
            # A sheet knows a track by its id, and cannot tell no marks from 0.
            value = {track_id(name): marks for name, marks in value.items() if marks != "0"}
        inner = value.items() if isinstance(value, dict) else [("", value)]
        found |= {f"{key}.{name}".rstrip("."): part for name, part in inner}
    return found


class _Versions(NamedTuple):
    """One key as it was printed, as it last came back, as the file has it, and as it is now."""

    printed: Any
    last_time: Any
    saved: Any
    returned: Any


def new_values(
    game: AnyGame, saved: Values, missions: int, file: Path, back: Returned, prefer: str | None
) -> Values:
    """Return each flat key of `saved` that is to change, with its new value.

    A conflict is an error, unless a side is preferred. The sheet then holds for all its fields.
    """
    offered = dict(_offered(game, saved, missions, file, back, prefer))
    values, has_conflict = {}, False
    for key, versions in offered.items():
        try:
            values[key] = _merged_versions(versions)
        except Conflict:
            has_conflict = True
            _report_conflict(game.problems, key, versions, file, back, prefer)
    if has_conflict and prefer == "sheet":
        values = {key: versions.returned for key, versions in offered.items()}
    return {key: value for key, value in values.items() if value != saved.get(key)}


def _offered(
    game: AnyGame, saved: Values, missions: int, file: Path, back: Returned, prefer: str | None
) -> Iterator[tuple[str, _Versions]]:
    """Yield the keys on which a sheet or a row has a say. Name any other value that it gives."""
    problems, given, printed = game.problems, flat(back.values), back.printed
    base = flat(printed.values) if printed else saved
    on_sheet = {group.key for group in game.agent_fields}
    for key in {**saved, **base, **given}:
        ours, place = saved.get(key), locate(back.tree, key.split("."))
        was = base.get(key)
        last_time = was if back.last_time is None else back.last_time.get(key)
        theirs = given.get(key)
        if ours and all_barred(ours) != ours:
            was, last_time, theirs = (_unbarred(text, ours) for text in (was, last_time, theirs))
        if printed and key in printed.from_night and theirs == printed.from_night[key]:
            continue
        if theirs is None and not (printed and key.split(".")[0] in on_sheet):
            if isinstance(back.tree, FilledSheet) and key in on_sheet:
                message = f'"{key}" is blank on this sheet, so {in_words(ours)} is kept'
                hint = f"if it was erased on purpose, delete it from {shown(file)}"
                problems.warning("not-updated", place, message, hint)
        elif printed and printed.missions < missions and key in game.mission_keys:
            if theirs not in (None, was):
                message = f'this sheet is from an earlier night, so its "{key}" is not carried'
                hint = "it belongs to one mission; update that night's agents to keep it"
                problems.warning("not-updated", place, message, hint)
        elif printed:
            is_the_nights = key in printed.from_night and last_time == printed.from_night[key]
            yield key, _Versions(was, was if is_the_nights else last_time, ours, theirs)
        elif theirs == last_time != ours and prefer != "sheet":
            message = (
                f'"{key}" is still {in_words(theirs)} here, as it was when this was last '
                f"imported, so your own {in_words(ours)} is kept"
            )
            problems.warning("not-updated", place, message, "to take it, add --prefer sheet")
        else:
            yield key, _Versions(ours, ours, ours, theirs)


def _merged_versions(versions: _Versions) -> Any:
    printed, last_time, saved, returned = versions
    value = merged(printed if returned == last_time else last_time, saved, returned)
    if returned == printed and value != saved:
        raise Conflict  # It was erased again, or this is another copy that was never filled in.
    if all_barred(saved) != saved and str(value).count(BLOCKS) > str(saved).count(BLOCKS):
        raise Conflict  # The file's hidden words would be lost to their bars.
    return value


def _report_conflict(
    problems: Problems,
    key: str,
    versions: _Versions,
    file: Path,
    back: Returned,
    prefer: str | None,
) -> None:
    place = locate(back.tree, key.split("."))
    before = f"was printed as {in_words(versions.printed)}"
    if versions.last_time not in (versions.printed, versions.returned):
        before = f"came back last time as {in_words(versions.last_time)}"
    message = (
        f'"{key}" {before}, and is now '
        f"{in_words(versions.returned)} here but {in_words(versions.saved)} in {shown(file)}"
    )
    if prefer is None:
        hint = "make the two agree, or add --prefer sheet or --prefer file"
        problems.error("conflict", place, message, hint)
    else:
        problems.warning("conflict", place, message, f"the {prefer}'s value is kept")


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
