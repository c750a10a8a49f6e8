"""Write all of a job's files or none, and never over something that the user made.

A file may be replaced or swept away only while it still matches its folder's ledger. What belongs
to an earlier build and has to stay is named in a warning.
"""

import os
import re
import time
from collections.abc import Callable, Collection, Mapping, Sequence, Set
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from spypress.base.problems import Place, Problems, Refusal
from spypress.base.reach import real, shown
from spypress.model.printables import SECRET
from spypress.store.keeping import NIGHT, Keeper, amended
from spypress.store.ledger import LEDGER, Ledger, Written, checksum, read_ledger
from spypress.store.swapping import held, refusing_faults, swap_in

# Picks out earlier files by their owner and their name.
Earlier = Callable[[str, str], bool]

_MOVE_OR_FORCE = "move it, write somewhere else, or add --force to replace it"


def _none(owner: str, name: str) -> bool:
    """Pick no file."""
    # A lambda could not be pickled, and a worker hands its folders back.
    return False


@dataclass
class Folder:
    """The files to write in one folder.

    `owner` names the job in the ledger; without one, the files are the user's from now on.

    Of the earlier files that are not written again, `sweep` removes the owner's and `supersedes`
    any that it picks, and those that `outdates` picks are named. With `replace`, whatever is
    there is overwritten, and no copy is kept. The files in `read_as` must still hold those bytes.
    """

    path: Path
    owner: str | None
    files: dict[str, bytes] = field(default_factory=dict)
    sweep: bool = False
    replace: bool = False
    supersedes: Earlier = _none
    outdates: Earlier = _none
    read_as: dict[str, bytes] = field(default_factory=dict)
    hint_if_taken: str = _MOVE_OR_FORCE


def folders_for(after: Mapping[Path, bytes], before: Mapping[Path, bytes]) -> list[Folder]:
    """Sort files that are the user's own into folders, to be written.

    One that is in `before` must still hold those bytes. Any other must not exist yet.
    """
    folders: dict[tuple[Path, bool], Folder] = {}
    for path, data in after.items():
        if (is_old := path in before) and not os.access(path, os.W_OK):
            raise Refusal("write-failed", Place(shown(path)), "this file is read-only", "unlock it")
        # One spelling for each folder, or a write would wait for its own lock.
        is_linked = is_old and real(path) != Path(os.path.normpath(path.absolute()))
        file = Path(shown(real(path))) if is_linked else path
        folder = folders.setdefault(
            (file.parent, is_old), Folder(file.parent, None, replace=is_old)
        )
        folder.files[file.name] = data
        if is_old:
            folder.read_as[file.name] = before[path]
    return list(folders.values())


def write_folders(
    folders: Sequence[Folder],
    inputs: Set[Path],
    force: bool,
    problems: Problems,
    began: float | None = None,
) -> tuple[Path, ...]:
    """Write all these folders' files, or none.

    `inputs` are the files that the job has read since the time when it `began`.
    """
    paths = {folder.path for folder in folders}
    outermost = {path: min(paths & {path, *path.parents}) for path in paths}
    changes: dict[Path, dict[Path, bytes | None]] = {
        outermost[folder.path]: {} for folder in folders
    }
    with ExitStack() as stack:
        # In one order for every run, or two could wait for each other.
        for path in sorted(changes, key=real):
            stack.enter_context(held(path))
        plans = [
            _Plan(folder, inputs, force or folder.replace, problems, began) for folder in folders
        ]
        for plan in plans:
            with refusing_faults(plan.folder.path):
                changes[outermost[plan.folder.path]] |= plan.changes()
        problems.stop_on_error()
        keepers = {
            top: _keep(top, [plan for plan in plans if outermost[plan.folder.path] == top])
            for top in changes
        }
        swap_in({top: {**keepers[top].copies, **inside} for top, inside in changes.items()})
    for plan in plans:
        plan.warn()
    for notice in (notice for keeper in keepers.values() for notice in keeper.notices):
        problems.add(notice.as_problem("warning"))
    return tuple(
        path
        for inside in changes.values()
        for path, data in inside.items()
        if data is not None and not path.name.startswith(".spypress")
    )


def _keep(top: Path, plans: Sequence["_Plan"]) -> Keeper:
    """Copy what these plans, for the folders under `top`, would lose."""
    keeper = Keeper()
    with refusing_faults(top):
        for folder in (plan.folder for plan in plans):
            if folder.sweep and folder.path.name == SECRET:
                keeper.keep_record(folder.path, folder.files.get(NIGHT))
        keeper.keep_files(top, [path for plan in plans for path in plan.forced])
    return keeper


@dataclass
class _Plan:
    folder: Folder
    inputs: Set[Path]
    force: bool
    problems: Problems
    began: float | None
    # The files that the user made or changed, and that --force replaces.
    forced: list[Path] = field(default_factory=list)
    # These speak of the folder after the write, so they wait for it.
    _warnings: list[Refusal] = field(default_factory=list)

    def changes(self) -> dict[Path, bytes | None]:
        folder, changes = self.folder, dict[Path, bytes | None]()
        for name, held_before in folder.read_as.items():
            if not _holds(folder.path / name, held_before):
                message = "this file has changed since it was read, so nothing was updated"
                place = Place(shown(folder.path / name))
                raise Refusal("changed-on-disk", place, message, "run it again")
        before = read_ledger(folder.path) if folder.owner else Ledger(folder.path, "sound")
        after = Ledger(folder.path, "sound", dict(before.files))
        for name, data in folder.files.items():
            with self.problems.catching():
                path, content = folder.path / name, self._content(before, name, data)
                is_input = real(path) in self.inputs
                if not (is_input and _holds(path, content)):
                    changes[path] = content
                is_users = self.force and not folder.replace and not before.vouches_for(name)
                if is_users and path.is_file() and not _holds(path, content):
                    self.forced.append(path)
                # An edited record is still the user's, so the ledger must not come to match it.
                edited = is_input and name in before.files and not before.vouches_for(name)
                if self.force or not edited:
                    after.files[name] = Written(folder.owner or "", checksum(data))
        for name in self._sweep(before):
            del after.files[name]
            if os.path.lexists(folder.path / name):
                changes[folder.path / name] = None
        if before.state == "damaged":
            message = "this list of what spypress wrote here was damaged, and has been begun again"
            hint = "files from earlier runs may be left in the folder: delete any that are stale"
            place = Place(shown(folder.path / LEDGER))
            self._warnings.append(Refusal("damaged-ledger", place, message, hint))
        return changes | ({folder.path / LEDGER: after.as_json()} if folder.owner else {})

    def warn(self) -> None:
        for warning in self._warnings:
            self.problems.add(warning.as_problem("warning"))

    def _content(self, ledger: Ledger, name: str, data: bytes) -> bytes:
        """Return what the file is to hold, or a refusal."""
        path = self.folder.path / name
        if path.is_dir():
            raise _in_the_way(path, "a folder is in the way of this file", "move it")
        if not os.path.lexists(path) or (self.folder.owner and _holds(path, data)):
            return data
        if self.folder.sweep and real(path) in self.inputs:
            return self._over_an_input(ledger, name, data)
        if self.force or ledger.vouches_for(name):
            return data
        raise _in_the_way(path, self._why_not_ours(ledger, name), self.folder.hint_if_taken)

    def _over_an_input(self, ledger: Ledger, name: str, data: bytes) -> bytes:
        """Return what to write over a file that the job has read.

        A kit's record is brought up to date. Anything else would be lost as a source.
        """
        path = self.folder.path / name
        if path.suffix != ".yaml":
            message = "this job reads this file, and would also have to replace it"
            hint = f'save its agents with "spypress import" and use those; or {_MOVE_OR_FORCE}'
        elif ledger.vouches_for(name):
            return data
        elif self.began and self.began < path.stat().st_mtime <= time.time():
            raise _in_the_way(path, "this file changed while it was being printed", "run it again")
        elif (content := amended(path, data)) is not None:
            return content
        else:
            message = "this record must change to match the kit, and cannot keep your layout"
            hint = "write somewhere else with -o, or add --force to replace it"
        if self.force:
            return data
        raise _in_the_way(path, message, hint)

    def _why_not_ours(self, ledger: Ledger, name: str) -> str:
        if not self.folder.owner:
            return "this file is yours, or you have changed it, so it was not overwritten"
        if name in ledger.files:
            return "you have changed this file since spypress wrote it, so it was not overwritten"
        listing = f"the folder's list of what spypress wrote, {LEDGER},"
        if ledger.state == "sound":
            return f"{listing} does not have this file, so it was not overwritten"
        return f"{listing} is {ledger.state}, so spypress cannot tell who made this file"

    def _sweep(self, ledger: Ledger) -> list[str]:
        """Return the earlier files that are to go, or have gone. Those that must stay are named."""
        folder, swept = self.folder, []
        # Replacing part of another job's build leaves the rest of that build out of date.
        broken_up = {
            written.owner
            for name, written in ledger.files.items()
            if name in folder.files and written.checksum != checksum(folder.files[name])
        } - {folder.owner}
        for name, (owner, _) in ledger.files.items():
            if name in folder.files:
                continue
            path = folder.path / name
            stale = (folder.sweep and owner == folder.owner) or folder.supersedes(owner, name)
            if not os.path.lexists(path):
                swept.append(name)
            elif stale and real(path) in self.inputs:
                self._left_over(path, "it was kept because this job reads it")
            elif stale and not ledger.vouches_for(name):
                self._left_over(path, "it was kept because you have changed it")
            elif stale:
                swept.append(name)
            elif owner in broken_up or folder.outdates(owner, name):
                self._left_over(path, "this run did not make it again")
        return swept

    def _left_over(self, path: Path, why: str) -> None:
        # A folder of pictures is named once.
        name = path.relative_to(self.folder.path)
        place = Place(shown(path.parent if name.parent.name.endswith("-png") else path))
        message = f"this is left from an earlier run, and may be out of date: {why}"
        hint = "delete it or move it away, so that it is not printed with the rest"
        self._warnings.append(Refusal("left-over", place, message, hint))


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.read_bytes() == data


def _in_the_way(path: Path, message: str, hint: str) -> Refusal:
    return Refusal("in-the-way", Place(shown(path)), message, hint)


CARDS = "cards"
# What follows a set's name in the names of its pictures, of which there may be any number.
_PICTURES = {"png": r"-png/.*", "tts": r"-(sheet-\d+|back|back-\d+)\.png"}
_ANY_TARGET = "|".join([*_PICTURES.values(), r"(-screen|-drivethru)?\.pdf", r"-tts\.json"])


def pictures_of_sets(stems: Collection[str], target: str) -> Earlier:
    return lambda owner, name: (
        owner == CARDS and target in _PICTURES and _starts_with(name, stems, _PICTURES[target])
    )


def sets_that_are_gone(game: str, stems: Collection[str]) -> Earlier:
    """Pick the files of sets that the game no longer has.

    `stems` start the names of the files of all the sets that the game has now.
    """
    return lambda owner, name: (
        owner == CARDS
        and name.startswith(f"{game}-")
        and not _starts_with(name, stems, f"(-reprint)?({_ANY_TARGET})")
    )


def zine_owner(name: str, target: str, source: str) -> str:
    """Name one edition of a zine. `source` is the path to its text or its manifest."""
    return f"{name} {target} {checksum(os.fsencode(source))[:12]}"


def under_an_old_title(owner: str) -> Earlier:
    """Pick the files that were made from the same source as this owner's, under another name."""
    name, _, source = owner.split(" ")
    return lambda other, _: other.endswith(f" {source}") and not other.startswith(f"{name} ")


def _starts_with(name: str, stems: Collection[str], rest: str) -> bool:
    return any(re.fullmatch(re.escape(stem) + rest, name) for stem in stems)
