"""A zine's draft holds its Markdown beside its keys, so both are undone, rescued and saved as one.

Its version is likewise that of all its files.
"""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

from pydantic import BaseModel, StringConstraints, TypeAdapter

from spypress.base.decoding import CONTROL, place_at, read_text, tidy_text
from spypress.base.problems import Problems, Refusal
from spypress.base.reach import MEGABYTE, read_bytes, real, shown
from spypress.base.seeds import FIXED_SEED
from spypress.editing.deleting import put_away
from spypress.editing.documents import Clash, Rewriting, open_draft, rewrite, rewriting
from spypress.editing.drafts import Draft, DraftCheck
from spypress.editing.folder import inside, version_of
from spypress.model.guide import say
from spypress.read.plain_values import Values
from spypress.read.tree import field_name
from spypress.zine.defaults import TEXTS, WORD

if TYPE_CHECKING:
    from spypress.zine.leaf import Form
    from spypress.zine.loading import Zine

TEXTS_KEY = "+texts"
MARKDOWN = tuple(ending for ending in TEXTS if ending != WORD)
# Every call carries all of it, and the browser keeps it for rescue.
MOST_TEXT_MEGABYTES = 1
_MANIFEST = ""
FileName = Annotated[str, StringConstraints(pattern=r"^[^\x00]*$")]


class ChapterText(BaseModel):
    """A chapter's text in a draft.

    `found_as` is the version of its file when it joined the draft, if there was one.
    """

    text: str
    found_as: str = ""


_TEXTS = TypeAdapter(dict[FileName, ChapterText])
_VERSIONS = TypeAdapter(dict[str, str])


def texts_of(values: Values) -> dict[str, ChapterText]:
    """Return the draft's texts, by the name under which the zine lists each."""
    return _TEXTS.validate_python(values.get(TEXTS_KEY, {}))


def keys_of(values: Values) -> Values:
    return {key: value for key, value in values.items() if key != TEXTS_KEY}


def listed_chapters(values: Values) -> list[object]:
    listed = values.get("chapters", [])
    return listed if isinstance(listed, list) else [listed]


def chapter_names(values: Values) -> list[str]:
    def name(item: object) -> object:
        keys = item if isinstance(item, dict) else {"file": item}
        return next((value for key, value in keys.items() if field_name(key) == "file"), None)

    names = map(name, listed_chapters(values))
    return [name for name in names if isinstance(name, str) and not CONTROL.search(name)]


def path_of(checking: DraftCheck, name: str, endings: Iterable[str] = MARKDOWN) -> Path:
    return inside(shown(checking.tools.loader.reach.follow(name, checking.path)), [*endings])


def with_texts_read(checking: DraftCheck, names: Iterable[str]) -> Values:
    """Read these chapters into the draft.

    A file that is not Markdown, is too long or cannot be read is left to print from the disk.
    """
    texts = texts_of(checking.draft.values)
    room = MOST_TEXT_MEGABYTES * MEGABYTE - sum(len(text.text.encode()) for text in texts.values())
    held = {real(checking.target_of(name)) for name in texts}
    for name in names:
        with suppress(Refusal):
            data = read_bytes(path := path_of(checking, name), MOST_TEXT_MEGABYTES)
            if real(path) not in held and len(data) <= room:
                text = read_text(path, Problems())
                texts[name] = ChapterText(text=text, found_as=version_of(data))
                held.add(real(path))
                room -= len(data)
    return checking.draft.values | {TEXTS_KEY: _TEXTS.dump_python(texts)}


def opened(checking: DraftCheck) -> Draft:
    """Return the draft of a manifest, with its chapters."""
    values = with_texts_read(checking, chapter_names(checking.draft.values))
    versions = {name: text.found_as for name, text in texts_of(values).items()}
    version = checking.draft.version and json.dumps({_MANIFEST: checking.draft.version} | versions)
    return replace(checking.draft, values=values, version=version)


def manifest_alone(checking: DraftCheck) -> DraftCheck:
    version = _VERSIONS.validate_json(checking.draft.version or "{}").get(_MANIFEST)
    return checking.with_draft(values=keys_of(checking.draft.values), version=version)


def as_saved(checking: DraftCheck) -> Draft:
    """Return the draft with the version that its files have now."""
    paths = {name: path_of(checking, name) for name in texts_of(checking.draft.values)}
    files = {_MANIFEST: checking.path} | paths
    # A chapter that has left the draft may come back by a redo, and is then as it was last saved.
    versions = _VERSIONS.validate_json(checking.draft.version or "{}")
    versions |= {name: version_of(p.read_bytes()) for name, p in files.items() if p.is_file()}
    return replace(checking.draft, version=json.dumps(versions))


def text_files(checking: DraftCheck) -> dict[Path, bytes]:
    files = {}
    for name, chapter in texts_of(checking.draft.values).items():
        path, text = path_of(checking, name), tidy_text(chapter.text)
        if stray := CONTROL.search(text):
            place, code = place_at(text, stray.start(), shown(path)), f"U+{ord(stray[0]):04X}"
            message = say("zines.trouble.control", code=code)
            raise Refusal("control-character", place, message, say("zines.trouble.delete-it"))
        files[path] = text.encode()
    return files


def load(checking: DraftCheck, form: "Form | None" = None) -> "Zine":
    """Load the zine as the command line would, once the draft was saved."""
    from spypress.zine.loading import load_zine

    source = replace(checking.source, tree=checking.source.tree.without(TEXTS_KEY))
    with TemporaryDirectory() as folder:
        stand_ins = {}
        for number, (path, data) in enumerate(text_files(checking).items()):
            stand_ins[real(path)] = Path(folder, f"{number}.md")
            stand_ins[real(path)].write_bytes(data)
        return load_zine(checking.tools.loader, source, FIXED_SEED, form, stand_ins)


def save_with_texts(checking: DraftCheck) -> None:
    """Save the manifest and the chapters that changed, never over another's change."""
    versions = _VERSIONS.validate_json(checking.draft.version or "{}")
    files, new_files, changes = text_files(checking), {}, []
    for name, chapter in texts_of(checking.draft.values).items():
        path = path_of(checking, name)
        if not os.path.lexists(path):
            if not versions.get(name, chapter.found_as):
                new_files[path] = files[path]
            elif name in chapter_names(checking.draft.values):
                raise Clash("missing-file", path, "gone")
        elif read_text(path, Problems()).encode() != files[path]:
            if version_of(before := path.read_bytes()) != versions.get(name, chapter.found_as):
                raise Clash("changed-on-disk", path, "changed")
            if not os.access(path, os.W_OK):
                raise Clash("write-failed", path, "read-only")
            line_end = b"\r\n" if b"\r\n" in before else b"\n"
            changes.append(Rewriting(path, before, files[path].replace(b"\n", line_end)))
    manifest = manifest_alone(checking)
    changes.append(rewriting(manifest))
    old = open_draft(checking.kind, checking.tools, checking.path.as_posix())
    rewrite(changes, new_files)
    put_away(DraftCheck(checking.kind, checking.tools, old).referred_to())
