"""The saved documents in the folder."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from spypress.base.decoding import MOST_MEGABYTES
from spypress.base.problems import Problem
from spypress.base.reach import read_bytes, real
from spypress.gamekit.guide import say
from spypress.loading.sources import game_of, read_sources
from spypress.studio.documents.drafts import DocumentKind, Draft, DraftCheck
from spypress.studio.folder import files_in_folder, inside, version_of
from spypress.studio.job_thread import Tools
from spypress.studio.screen import StudioContext


@dataclass(frozen=True)
class ListedFile:
    """One file in a list. Its `kind` is empty if it cannot be read."""

    file: str
    kind: str = ""
    game: str = ""
    name: str = ""
    about: str = ""
    problem: Problem | None = None


def open_draft(kind: DocumentKind, tools: Tools, name: str) -> Draft:
    path = inside(name, kind.endings)
    # Read first: a change after this point is then noticed at the save.
    version = version_of(read_bytes(path, MOST_MEGABYTES))
    return replace(kind.read(tools, path), file=path.as_posix(), version=version)


def listed_files(
    context: StudioContext, kinds: Sequence[DocumentKind], check: bool = True
) -> list[ListedFile]:
    """Return those of these kinds, and those that cannot be read, by name."""
    found = (listed_file(context, kinds, path, check) for path in files_in_folder())
    return sorted(filter(None, found), key=lambda entry: (entry.name.casefold(), entry.file))


def listed_file(
    context: StudioContext, kinds: Sequence[DocumentKind], path: Path, check: bool = False
) -> ListedFile | None:
    tools, entry = context.tools_for(path), ListedFile(path.as_posix(), name=path.stem)
    with tools.loader.attempting():
        sources = read_sources(tools.loader, [path])
        tools.problems.stop_on_error()
        if (kind := next((kind for kind in kinds if kind.claims(sources[0])), None)) is None:
            return None
        game = game_of(sources[0], tools.loader.content()) if kind.needs_game else ""
        title = sources[0].tree.find(kind.title_key)
        name = title if isinstance(title, str) and title else path.stem
        entry = replace(entry, kind=kind.name, game=game, name=name)
        if len(sources) > 1:
            return replace(entry, name=path.stem, about=say("list.several", count=len(sources)))
        if check:
            draft = kind.draft_of(tools, sources[0])
            entry = replace(entry, about=kind.about(DraftCheck(kind, tools, draft)))
    errors = (problem for problem in tools.problems.in_order() if problem.severity == "error")
    return replace(entry, problem=next(errors, None))


def users_of(
    context: StudioContext, kinds: Sequence[DocumentKind], path: Path
) -> Iterator[tuple[str, DraftCheck]]:
    """Return the documents that refer to this file or to a folder that holds it, each with its
    name.
    """
    by_name = {kind.name: kind for kind in kinds if kind.references_at}
    for entry in listed_files(context, [*by_name.values()], check=False):
        tools, checking = context.tools_for(Path(entry.file)), None
        with tools.loader.attempting():
            if (kind := by_name.get(entry.kind)) and Path(entry.file) != path:
                checking = DraftCheck(kind, tools, open_draft(kind, tools, entry.file))
        if checking and any(
            real(path).is_relative_to(real(referred)) for referred in checking.referred_to()
        ):
            yield entry.name, checking
