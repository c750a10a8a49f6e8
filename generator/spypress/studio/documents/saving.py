"""Save drafts as files, whole or not at all, and never over another's change."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from spypress.base.decoding import MOST_MEGABYTES
from spypress.base.problems import Place, Refusal
from spypress.base.reach import MEGABYTE, path_from, read_bytes, real, shown
from spypress.base.text import slug
from spypress.gamekit.guide import say
from spypress.reading.plain_values import Values
from spypress.studio.documents.drafts import DocumentKind, Draft, DraftCheck
from spypress.studio.documents.listing import open_draft, users_of
from spypress.studio.documents.paths import with_texts
from spypress.studio.documents.stored_pictures import put_away
from spypress.studio.folder import create_files, replace_file, version_of
from spypress.studio.screen import StudioContext


class Clash(Refusal):
    """The file cannot take the draft, though a new file could."""

    def __init__(self, code: str, path: Path, why: str) -> None:
        super().__init__(code, Place(shown(path)), say(f"clash.{why}"), say("clash.hint"))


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
    values = _copied(kind, wanted.values) if as_copy else wanted.values
    new = checking.with_draft(values=values, kept={})
    if checking.draft.file is None or as_copy:
        path, data = kind.new_path(new.path.parent, wanted.values), kind.written(tools, new.draft)
        create_files({**wanted.files, path: _within_limit(path, data)})
        return Saved(replace(new.draft, file=path.as_posix(), version=version_of(data)))
    data = _rewritten(new)
    old = DraftCheck(kind, tools, open_draft(kind, tools, checking.draft.file))
    users = _changed_users(context, kinds, old, new)
    create_files(wanted.files)
    _replace_all({new.path: data, **{path: text for _, path, text in users}})
    put_away(old.referred_to())
    return Saved(replace(new.draft, version=version_of(data)), [name for name, _, _ in users])


def _copied(kind: DocumentKind, values: Values) -> Values:
    return {key: value for key, value in values.items() if key not in kind.not_copied}


def duplicate(checking: DraftCheck, title: str) -> Draft:
    """Copy a saved file under a new title, keeping its comments."""
    values = _copied(checking.kind, checking.kind.retitled(checking, title))
    new = checking.with_draft(values=values)
    data = checking.kind.rewritten(checking.tools, new.draft, checking.path)
    path = checking.kind.new_path(checking.path.parent, new.draft.values)
    create_files({path: data or checking.kind.written(checking.tools, new.draft)})
    return replace(new.draft, file=path.as_posix())


def rename(
    context: StudioContext, kinds: Sequence[DocumentKind], old: DraftCheck, title: str
) -> Saved:
    """Change the title, the file's name, and whatever refers to either."""
    kind, path = old.kind, old.path
    new = old.with_draft(values=kind.retitled(old, title))
    data = _rewritten(new)
    # A kind whose files all have one name, each in its own folder, stays where it is.
    fresh = kind.new_path(path.parent, new.draft.values)
    moves = fresh.parent == path.parent and not kind.keeps_file_name(path)
    if moves and slug(title, kind.name) != path.stem:
        path = fresh
    new = new.with_draft(file=path.as_posix())
    users = _changed_users(context, kinds, old, new)
    old.path.rename(path)
    try:
        _replace_all({path: data, **{file: text for _, file, text in users}})
    except OSError:
        path.rename(old.path)
        raise
    return Saved(new.draft, [name for name, _, _ in users])


def _rewritten(checking: DraftCheck) -> bytes:
    path = checking.path
    if not path.is_file():
        raise Clash("missing-file", path, "gone")
    if version_of(read_bytes(path, MOST_MEGABYTES)) != checking.draft.version:
        raise Clash("changed-on-disk", path, "changed")
    if not os.access(path, os.W_OK):
        raise Clash("write-failed", path, "read-only")
    if (data := checking.kind.rewritten(checking.tools, checking.draft, path)) is None:
        raise Clash("cannot-edit", path, "layout")
    return _within_limit(path, data)


def _within_limit(path: Path, data: bytes) -> bytes:
    """Refuse data that is too large to be read back."""
    if len(data) > MOST_MEGABYTES * MEGABYTE:
        hint = say("trouble.most", count=MOST_MEGABYTES)
        raise Refusal("over-limit", Place(shown(path)), say("trouble.too-large"), hint)
    return data


def _changed_users(
    context: StudioContext, kinds: Sequence[DocumentKind], old: DraftCheck, new: DraftCheck
) -> list[tuple[str, Path, bytes]]:
    """Return each document that must change with this one: its name, its file and its new text."""
    was, now = (old.kind.known_as(version.draft.values) for version in (old, new))
    # The last of each is the name proper, and any before it is an alias.
    renamed = {name: now[-1 if name == was[-1] else 0] for name in was if now and name not in now}
    if not renamed and old.path == new.path:
        return []
    changed = []
    for name, user in users_of(context, kinds, old.path):

        def moved(reference: str, user: DraftCheck = user) -> str:
            if old.path == new.path or real(user.target_of(reference)) != real(old.path):
                return reference
            return path_from(user.path.parent, new.path)

        values = with_texts(user.kind.with_names(user, renamed), user.kind.references_at, moved)
        if values != user.draft.values:
            changed.append((name, user.path, _rewritten(user.with_draft(values=values))))
    return changed


def _replace_all(files: dict[Path, bytes]) -> None:
    done: dict[Path, bytes] = {}
    try:
        for path, data in files.items():
            if (before := path.read_bytes()) != data:
                replace_file(path, data)
                done[path] = before
    except OSError:
        for path, before in done.items():
            replace_file(path, before)
        raise
