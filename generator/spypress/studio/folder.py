"""The studio's folder, which is the current one: what is in it, and what counts as inside."""

import os
from collections.abc import Container, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count, islice, takewhile
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory

from spypress.base.problems import NOWHERE, Problem, Refusal, quoted
from spypress.base.reach import real
from spypress.base.text import slug
from spypress.loading.agents import load_agent
from spypress.loading.packs import is_pack
from spypress.loading.sources import game_of, read_sources
from spypress.output.ledger import LEDGER
from spypress.studio.job_thread import JobThread, Tools

ENDINGS = (".yaml", ".yml")
MOST_LISTED = 500
# Started in a home folder, the studio must not comb the whole disk.
MOST_FOLDERS = 2_000


@dataclass(frozen=True)
class ListedFile:
    """A saved file. `kind` is empty if it cannot be read."""

    file: str
    kind: str = ""
    game: str = ""
    name: str = ""
    about: str = ""
    problem: Problem | None = None


def saved_file(name: str) -> Path:
    """The path that the page means, if it is a YAML file of this folder's."""
    path = Path(name)
    if "\0" in name or path.anchor or ".." in path.parts or not _is_inside(path):
        message = f"{quoted(name, 200)} is outside the studio's folder"
        raise Refusal(
            "out-of-reach", NOWHERE, message, "move it there, or start the studio where it is"
        )
    if path.suffix.lower() not in ENDINGS or any(part.startswith(".") for part in path.parts):
        message = f"{quoted(name, 200)} is not an agent or a night"
        raise Refusal("wrong-kind", NOWHERE, message, "choose one from the list")
    return path


def _is_inside(path: Path) -> bool:
    return real(path).is_relative_to(real(Path.cwd()))


def _names(title: str, fallback: str) -> Iterator[str]:
    stem = slug(title, fallback)
    return (f"{stem}.yaml" if number == 1 else f"{stem}-{number}.yaml" for number in count(1))


def free_name(folder: Path, title: str, fallback: str, taken: Container[str] = ()) -> str:
    names = _names(title, fallback)
    return next(name for name in names if name not in taken and not os.path.lexists(folder / name))


def is_saved(title: str, fallback: str, data: bytes) -> bool:
    """Whether just this is here already, under one of the names that it would be given."""
    paths = takewhile(os.path.lexists, map(Path, _names(title, fallback)))
    return any(_is_inside(path) and path.is_file() and path.read_bytes() == data for path in paths)


@contextmanager
def scratch() -> Iterator[Path]:
    """A hidden folder inside ours, gone again after the block."""
    with TemporaryDirectory(prefix=".spypress-", dir=".") as name:
        yield Path(Path(name).name)


@contextmanager
def stand_in(like: Path, data: bytes) -> Iterator[Path]:
    """A hidden file of the same kind in the same folder, so that what it names is found."""
    path = like.with_name(f".spypress-{token_hex(8)}{like.suffix}")
    try:
        path.write_bytes(data)
        yield path
    finally:
        path.unlink(missing_ok=True)


def entries(thread: JobThread) -> list[ListedFile]:
    found = (_entry(thread.tools(), path) for path in islice(_yaml_files(), MOST_LISTED))
    return sorted(filter(None, found), key=lambda entry: (entry.name.casefold(), entry.file))


def _yaml_files() -> Iterator[Path]:
    for top, folders, files in islice(os.walk("."), MOST_FOLDERS):
        below = (Path(top, name) for name in sorted(folders) if not name.startswith("."))
        folders[:] = [
            path.name
            for path in below
            if os.access(path, os.X_OK) and not is_pack(path) and not (path / LEDGER).exists()
        ]
        paths = (Path(top, name) for name in sorted(files) if not name.startswith((".", "~$")))
        yield from (path for path in paths if path.suffix.lower() in ENDINGS and _is_inside(path))


def _entry(tools: Tools, path: Path) -> ListedFile | None:
    kind = game = name = about = ""
    with tools.loader.attempting():
        sources = read_sources(tools.loader, [path])
        tools.problems.stop_on_error()
        first = sources[0]
        if first.kind not in ("agent", "night"):
            return None
        game, kind = game_of(first, tools.loader.content()), first.kind
        keys = ("title", "date") if kind == "night" else ("name", "player")
        name, about = (text if isinstance(text, str) else "" for text in map(first.tree.find, keys))
        if len(sources) > 1:
            name, about = f"{len(sources)} {kind}s", "all in one file"
        elif (
            kind == "agent"
            and (agent := load_agent(tools.loader, first).agent).known_as[0] != agent.name
        ):
            about = agent.known_as[0]
    error = next((p for p in tools.problems.in_order() if p.severity == "error"), None)
    return ListedFile(path.as_posix(), kind, game, name or path.stem, about, error)
