"""Keep the record of each downloaded kit in a hidden folder, since the zip may never come back."""

from pathlib import Path

from spypress.base.paper import Size
from spypress.base.problems import NOWHERE, Refusal, quoted
from spypress.base.text import slug
from spypress.editing.folder import (
    is_inside,
    write_or_refuse,
)
from spypress.model.guide import say
from spypress.model.nights import LoadedNight, SettledNight, night_identity
from spypress.model.printables import SECRET
from spypress.store.record import record_of
from spypress.store.writing import Folder

PRINTED = Path(".spypress-printed")


def _folder_of(game: str, identity: str, title: str | None) -> Path:
    """Name a record's folder, though not by the night's file, which may come later."""
    return PRINTED / f"{game}-{identity}-{slug(title or '', 'night')}"


def keep_record(night: SettledNight, paper: Size) -> None:
    """Write a kit's record into the hidden folder, or raise a refusal that says why not."""
    identity = night_identity(night.seed, night.saved.identity)
    folder = _folder_of(night.game.id, identity, night.saved.title) / SECRET
    files = record_of(night, folder, paper)
    if not all(is_inside(folder / name) for name in files):
        message = say("trouble.outside", name=quoted(str(PRINTED)))
        raise Refusal("out-of-reach", NOWHERE, message, say("hints.out-of-reach"))
    write_or_refuse([Folder(folder, None, files, replace=True)])


def downloads_of(night: LoadedNight) -> list[Path]:
    """Find the records of a night's downloads.

    A copy made by hand has its original's identity, so the title counts, unless it has changed.
    """
    own = _folder_of(night.game.id, night.identity, night.saved.value.title)
    found = [own] if own.is_dir() else PRINTED.glob(f"{night.game.id}-{night.identity}-*")
    return [*filter(is_inside, found)]
