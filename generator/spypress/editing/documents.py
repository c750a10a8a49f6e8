"""List the folder's documents, and save, copy and rename them with whatever refers to them."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from spypress.base.decoding import MOST_MEGABYTES
from spypress.base.problems import Place, Problem, Refusal
from spypress.base.reach import MEGABYTE, path_from, read_bytes, real, shown
from spypress.base.text import slug
from spypress.editing.deleting import put_away
from spypress.editing.drafts import DocumentKind, Draft, DraftCheck, with_texts
from spypress.editing.folder import files_in_folder, inside, version_of, write_files
from spypress.editing.workspace import StudioContext, Tools
from spypress.loading.sources import game_of, read_sources
from spypress.model.guide import say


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
            entry = replace(entry, about=kind.about(checking := DraftCheck(kind, tools, draft)))
            entry = replace(entry, name=entry.name if title else kind.usual_title(checking) or name)
    errors = (problem for problem in tools.problems.in_order() if problem.severity == "error")
    return replace(entry, problem=next(errors, None))


def referring_documents(
    context: StudioContext, kinds: Sequence[DocumentKind], outside: Path
) -> Iterator[tuple[str, DraftCheck]]:
    """Yield the name and draft of each document outside a path whose kind can refer to files."""
    by_name = {kind.name: kind for kind in kinds if kind.references_at}
    for entry in listed_files(context, [*by_name.values()], check=False):
        tools, checking = context.tools_for(Path(entry.file)), None
        with tools.loader.attempting():
            if (kind := by_name.get(entry.kind)) and not Path(entry.file).is_relative_to(outside):
                checking = DraftCheck(kind, tools, open_draft(kind, tools, entry.file))
        if checking:
            yield entry.name, checking


def users_of(
    context: StudioContext, kinds: Sequence[DocumentKind], path: Path
) -> Iterator[tuple[str, DraftCheck]]:
    """Yield the name and draft of each document that refers to this file or to its folder."""
    for name, checking in referring_documents(context, kinds, outside=path):
        if any(real(path).is_relative_to(real(referred)) for referred in checking.referred_to()):
            yield name, checking


class Clash(Refusal):
    """The file cannot take the draft, though a new file could."""

    def __init__(self, code: str, path: Path, why: str) -> None:
        super().__init__(code, Place(shown(path)), say(f"clash.{why}"), say("clash.hint"))


@dataclass(frozen=True)
class Rewriting:
    """A change to a saved file: what it held when it was read, and what it is to hold."""

    path: Path
    before: bytes
    after: bytes


@dataclass(frozen=True)
class Saved:
    """A draft that has been saved.

    `carried` are the names of other documents that were changed to match.
    """

    draft: Draft
    carried: Sequence[str] = ()


def save(
    context: StudioContext, kinds: Sequence[DocumentKind], checking: DraftCheck, as_copy: bool
) -> Saved:
    """Save a draft. A copy goes beside the original, so that the files it names are still found."""
    kind, tools, wanted = checking.kind, checking.tools, checking.kind.to_save(checking)
    values = kind.copied(wanted.values) if as_copy else wanted.values
    new = checking.with_draft(values=values, kept={})
    if checking.draft.file is None or as_copy:
        path, data = kind.new_path(new.path.parent, wanted.values), kind.written(tools, new.draft)
        write_files({**wanted.files, path: _within_limit(path, data)})
        return Saved(replace(new.draft, file=path.as_posix(), version=version_of(data)))
    own = rewriting(new)
    old = DraftCheck(kind, tools, open_draft(kind, tools, checking.draft.file))
    users = _changed_users(context, kinds, old, new)
    rewrite([own, *users.values()], wanted.files)
    put_away(old.referred_to())
    return Saved(replace(new.draft, version=version_of(own.after)), [name for name, _ in users])


def rewrite(changes: Sequence[Rewriting], new_files: Mapping[Path, bytes]) -> None:
    """Make all these changes and write these new files, or do none of it."""
    after = {change.path: change.after for change in changes}
    write_files({**new_files, **after}, {change.path: change.before for change in changes})


def duplicate(checking: DraftCheck, title: str) -> Draft:
    """Copy a saved file under a new title, keeping its comments."""
    values = checking.kind.duplicated(checking.kind.retitled(checking, title))
    new = checking.with_draft(values=values)
    data = checking.kind.rewritten(checking.tools, new.draft, checking.path)
    path = checking.kind.new_path(checking.path.parent, new.draft.values)
    write_files({path: data or checking.kind.written(checking.tools, new.draft)})
    return replace(new.draft, file=path.as_posix())


def rename(
    context: StudioContext, kinds: Sequence[DocumentKind], old: DraftCheck, title: str
) -> Saved:
    """Change the title, the file's name, and whatever refers to either."""
    kind, path = old.kind, old.path
    new = old.with_draft(values=kind.retitled(old, title))
    own = rewriting(new)
    # A kind whose files all have one name, each in its own folder, stays where it is.
    fresh = kind.new_path(path.parent, new.draft.values)
    moves = fresh.parent == path.parent and not kind.keeps_file_name(path)
    if moves and slug(title, kind.name) != path.stem:
        path = fresh
    new = new.with_draft(file=path.as_posix())
    users = _changed_users(context, kinds, old, new)
    old.path.rename(path)
    try:
        rewrite([replace(own, path=path), *users.values()], {})
    except Refusal:
        path.rename(old.path)
        raise
    return Saved(replace(new.draft, version=version_of(own.after)), [name for name, _ in users])


def rewriting(checking: DraftCheck) -> Rewriting:
    """Work out the change that saves a draft in its file, if that is as the page found it."""
    path = checking.path
    if not path.is_file():
        raise Clash("missing-file", path, "gone")
    if version_of(before := read_bytes(path, MOST_MEGABYTES)) != checking.draft.version:
        raise Clash("changed-on-disk", path, "changed")
    if not os.access(path, os.W_OK):
        raise Clash("write-failed", path, "read-only")
    if (data := checking.kind.rewritten(checking.tools, checking.draft, path)) is None:
        raise Clash("cannot-edit", path, "layout")
    return Rewriting(path, before, _within_limit(path, data))


def _within_limit(path: Path, data: bytes) -> bytes:
    """Refuse data that is too large to be read back."""
    if len(data) > MOST_MEGABYTES * MEGABYTE:
        hint = say("trouble.most", count=MOST_MEGABYTES)
        raise Refusal("over-limit", Place(shown(path)), say("trouble.too-large"), hint)
    return data


def _changed_users(
    context: StudioContext, kinds: Sequence[DocumentKind], old: DraftCheck, new: DraftCheck
) -> dict[tuple[str, Path], Rewriting]:
    """Return the changes to the documents that refer to this one, by their names and files."""
    was, now = (old.kind.known_as(version.draft.values) for version in (old, new))
    # The last of each is the name proper, and any before it is an alias.
    renamed = {name: now[-1 if name == was[-1] else 0] for name in was if now and name not in now}
    if not renamed and old.path == new.path:
        return {}
    changed = {}
    for name, user in users_of(context, kinds, old.path):

        def moved(reference: str, user: DraftCheck = user) -> str:
            if old.path == new.path or real(user.target_of(reference)) != real(old.path):
                return reference
            return path_from(user.path.parent, new.path)

        values = with_texts(user.kind.with_names(user, renamed), user.kind.references_at, moved)
        if values != user.draft.values:
            changed[name, user.path] = rewriting(user.with_draft(values=values))
    return changed
