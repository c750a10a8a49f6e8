"""A sound draft in; a YAML file out, whole or not at all, and never over another's change."""

import os
import shutil
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import mkstemp

from spypress.base.decoding import MOST_MEGABYTES, read_text
from spypress.base.problems import Place, Problems, Refusal
from spypress.base.reach import read_bytes, real, shown
from spypress.gamekit.controls import key_meaning
from spypress.gamekit.game import AnyGame
from spypress.output.writing import Folder, write_folders
from spypress.reading.plain_values import unquoted
from spypress.reading.schema import FORMAT
from spypress.reading.splicing import splice
from spypress.reading.writing import to_yaml
from spypress.reading.yaml_file import read_fields
from spypress.studio.drafts import HEADING, Draft, version_of
from spypress.studio.folder import free_name


class Clash(Refusal):
    """The file cannot take the draft, though a new file could."""


def save(draft: Draft, game: AnyGame, as_copy: bool) -> Draft:
    if draft.file is None or as_copy:
        return _create(draft, game)
    path, place = draft.path, Place(shown(draft.path))
    copy = "save yours as a copy to keep both"
    if not path.is_file():
        raise Clash(
            "missing-file", place, "this file has been moved or deleted", "save yours as a copy"
        )
    if version_of(old := read_bytes(path, MOST_MEGABYTES)) != draft.version:
        raise Clash(
            "changed-on-disk",
            place,
            "this file has changed since you opened it, so it was left alone",
            copy,
        )
    if not os.access(path, os.W_OK):
        raise Clash("write-failed", place, "this file is read-only", copy)
    meaning, wanted, text = partial(key_meaning, game), draft.values | _heading(path, game), None
    with suppress(UnicodeDecodeError):
        text = splice(old.decode(), wanted, meaning)
    # Another encoding, or stray characters that the reader puts right, is saved as it was read.
    text = text or splice(read_text(path, Problems()), wanted, meaning)
    if text is None:
        raise Clash(
            "cannot-edit",
            place,
            "this file is laid out in a way that the studio cannot change",
            copy,
        )
    if (new := text.encode()) != old:
        _swap(real(path), new)
    return replace(draft, version=version_of(new))


def _heading(path: Path, game: AnyGame) -> dict[str, str]:
    """As the file has it, except that a misspelt game is put right."""
    tree = read_fields(path, Problems())
    typed = {key: text.strip() for key in HEADING if isinstance(text := tree.find(key), str)}
    if "game" in typed and not game.content.vocabulary("game").look_up(typed["game"]):
        typed["game"] = game.id
    return typed


def _create(draft: Draft, game: AnyGame) -> Draft:
    """A copy goes beside the original, so that the files it names are still found."""
    order = (game.agent_model if draft.kind == "agent" else game.night_model).model_fields
    values = draft.values | {"format": str(FORMAT), "kind": draft.kind, "game": draft.game}
    values = {key: values[key] for key in order if key in values}
    folder, data = draft.path.parent, to_yaml(unquoted(values)).encode()
    name = free_name(folder, values.get("name") or values.get("title") or "", draft.kind)
    create_files(folder, {name: data})
    return replace(draft, file=(folder / name).as_posix(), version=version_of(data))


def create_files(folder: Path, files: dict[str, bytes]) -> None:
    try:
        write_folders([Folder(folder, None, files)], set(), False, Problems())
    except Refusal as refusal:
        hint = "see that the disk has room, and that you may write in this folder"
        raise Refusal(refusal.code, refusal.place, refusal.message, hint) from None


def _swap(path: Path, data: bytes) -> None:
    """A single rename, so that the name never stands for a missing or half-written file."""
    handle, name = mkstemp(prefix=".spypress-", dir=path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(handle)
        shutil.copymode(path, name)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
