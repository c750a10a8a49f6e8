"""Load a folder's nights as tables, each with a name, in the order that people count them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from spypress.base.problems import Place, Refusal, quoted
from spypress.base.reach import real, shown
from spypress.base.text import distinct_slugs
from spypress.convention.sign_ups import MOST_TABLE_LETTERS, natural_order, table_name
from spypress.loading.loader import Loader
from spypress.loading.nights import load_night
from spypress.loading.room_file import MOST_TABLES, ROOM_FILE, RoomFile, room_in
from spypress.loading.sources import Source, read_sources
from spypress.model.nights import LoadedNight
from spypress.model.printables import SECRET
from spypress.read.endings import FLAT_ENDINGS
from spypress.store.ledger import LEDGER

# In a room, the folder for the agents of players who are not coming after all.
DROPPED = "dropped"


@dataclass(frozen=True)
class RoomTable:
    """One table of a room. `folder` is the name of the folder for its kit."""

    name: str
    folder: str
    night: LoadedNight


def read_folder(loader: Loader, folder: Path) -> tuple[RoomFile | None, list[Source]]:
    """Return the room's file, if `tables` wrote one here, and all that is saved in the folder."""
    paths = [folder]
    if (folder / ROOM_FILE).is_file():
        # The sign-up sheet may lie here too, and is no part of any night.
        loader.inputs.add(real(folder))
        paths = [
            loader.reach.confine(path, Place(shown(path)))
            for path in sorted(folder.iterdir())
            if _may_hold_a_night(path)
        ]
    sources = read_sources(loader, paths)
    room = next(
        (source for source in sources if source.kind == "room" and source.path.parent == folder),
        None,
    )
    return room_in(room.tree, loader.content()) if room else None, sources


def _may_hold_a_night(path: Path) -> bool:
    if path.is_dir():
        is_ours = path.name.startswith(".") or (path / LEDGER).exists()
        is_ours |= path.name == DROPPED
        return not is_ours and any(path.rglob("*.y*ml"))
    return path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith(".")


def load_tables(loader: Loader, folder: Path, sources: Sequence[Source]) -> list[RoomTable]:
    nights = [source for source in sources if source.kind == "night"]
    if len(nights) > MOST_TABLES:
        message = f"a room has at most {MOST_TABLES} tables, and this holds {len(nights)} nights"
        raise Refusal("over-limit", Place(shown(folder)), message, "split it into several folders")
    stems = [_stem(folder, night.path, nights) for night in nights]
    tables, listed = [], set[Path]()
    kit_folders = distinct_slugs([SECRET, *stems], "table")[1:]
    for source, stem, kit_folder in zip(nights, stems, kit_folders, strict=True):
        with naming_a_bad_night(loader, source.path):
            night = load_night(loader, source, listed)
            name = night.saved.value.table or table_name(stem.replace("-", " ").replace("_", " "))
            if len(name) > MOST_TABLE_LETTERS:
                message = f"a table's name has at most {MOST_TABLE_LETTERS} letters"
                hint = 'give it a shorter one, on a line that starts "table:"'
                raise Refusal("over-limit", night.saved.key_place("table"), message, hint)
            tables.append(RoomTable(table_name(name) or name or stem, kit_folder, night))
    loader.problems.stop_on_error()
    _warn_of_strays(loader, sources, listed, tables)
    return sorted(tables, key=lambda table: natural_order(table.name))


@contextmanager
def naming_a_bad_night(loader: Loader, path: Path) -> Iterator[None]:
    """Name the night if an error is met inside this block.

    The fault may lie in a file that the night lists, or in no file at all.
    """
    problems = loader.problems
    known = len(problems.found)
    with loader.attempting():
        with problems.stopping_on_error():
            yield
        return
    errors = (problem for problem in [*problems.found][known:] if problem.severity == "error")
    if all(error.file != shown(path) for error in errors):
        hint = "mend the errors that come with this one, or move the night out of the folder"
        problems.error("bad-night", Place(shown(path)), "this night cannot be used", hint)


def _stem(folder: Path, path: Path, nights: Sequence[Source]) -> str:
    """Name a table after its night.

    A night goes by its folder's name if it has the folder to itself.
    """
    *above, name = path.with_suffix("").relative_to(folder).parts
    alone = above and sum(night.path.parent == path.parent for night in nights) == 1
    return " ".join(above if alone else [*above, name])


def _warn_of_strays(
    loader: Loader, sources: Sequence[Source], listed: set[Path], tables: Sequence[RoomTable]
) -> None:
    for source in sources:
        is_sheet = source.path.suffix.lower() in FLAT_ENDINGS
        if source.kind == "agent" and real(source.path) not in listed:
            place = Place(shown(source.path)) if is_sheet else source.tree.place
            hint = 'list it under "agents:" in a night, or move it out of the folder'
            loader.problems.warning("unread-file", place, "passed over: no night lists this", hint)
    first: dict[str, RoomTable] = {}
    for table in tables:
        if (other := first.setdefault(table.name.casefold(), table)) is not table:
            message = f"{shown(other.night.saved.path)} is also table {quoted(table.name)}"
            place, hint = table.night.saved.key_place("table"), 'give each its own after "table:"'
            loader.problems.warning("shared-name", place, message, hint)
