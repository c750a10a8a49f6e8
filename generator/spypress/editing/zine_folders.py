"""A zine's own folder: started, copied whole, or filled with dropped files."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from spypress.base.pictures import PORTRAIT_PIXELS, picture_from
from spypress.base.problems import NOWHERE, Place, Problems, Refusal, quoted
from spypress.base.reach import path_from, read_bytes, real, shown
from spypress.base.text import slug
from spypress.editing.deleting import keep_copy
from spypress.editing.drafts import DraftCheck, texts_at
from spypress.editing.folder import ENDINGS, free_name, inside, scratch, write_files
from spypress.editing.reports import Report, report_of
from spypress.editing.workspace import StudioContext, Upload
from spypress.editing.zine_texts import MARKDOWN, chapter_names, load, manifest_alone, text_files
from spypress.model.guide import say
from spypress.zine.defaults import SHOWCASE, TEXTS, WORD

MANIFEST = "zine.yaml"
PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg", ".bmp", ".tif", ".tiff", ".avif")
MOST_COPIED_MEGABYTES = 100
# What every system takes in a name, and neither hides nor reads as a path.
_PORTABLE = re.compile(r'[^.~\s\x00-\x1f<>:"/\\|?*][^\x00-\x1f<>:"/\\|?*]{0,79}')


def new_folder(beside: Path, title: str) -> Path:
    return beside / free_name(beside, title, "zine", ending="")


def copy_zine(checking: DraftCheck) -> Path:
    """Copy the draft into a new folder, with all that it uses from its old one."""
    kind, tools, here = checking.kind, checking.tools, real(Path())
    load(checking)
    chapters = [checking.target_of(name) for name in chapter_names(checking.draft.values)]
    folders = [real(inside(shown(path)).parent) for path in [checking.path, *chapters]]
    old = Path(os.path.commonpath(folders))
    # As deep as the old one, so that references to what lies outside it still hold.
    beside = Path() if old == here else old.parent.relative_to(here)
    new = new_folder(beside, str(checking.draft.values[kind.title_key]))
    files = {path: read_bytes(path, MOST_COPIED_MEGABYTES) for path in _used_in(old, checking)}
    files |= {real(path): data for path, data in text_files(checking).items()}
    keys = manifest_alone(checking).draft
    commented = checking.path.is_file() and keys.file and kind.rewritten(tools, keys, checking.path)
    manifest = real(checking.path.parent) / MANIFEST
    files[manifest] = commented or kind.written(tools, keys)
    inner = {path: data for path, data in files.items() if path.is_relative_to(old)}
    write_files({new / path.relative_to(old): data for path, data in inner.items()})
    return new / manifest.relative_to(old)


def _used_in(folder: Path, checking: DraftCheck) -> Iterator[Path]:
    """Yield what loading the zine has just read there, and all of its packs."""
    loader = checking.tools.loader
    packs = loader.follow_all(texts_at(checking.draft.values, ["packs"]), checking.path)
    for path in [*loader.inputs, *(file for pack in packs for file in real(pack).rglob("*"))]:
        if path.is_file() and path.is_relative_to(folder):
            is_hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
            yield from [] if is_hidden else [loader.reach.confine(path, NOWHERE)]


def copy_bundled() -> Path:
    new = new_folder(Path(), say("zines.bundled.name"))
    files = (path for path in SHOWCASE.rglob("*") if path.is_file())
    write_files({new / path.relative_to(SHOWCASE): path.read_bytes() for path in files})
    return new / MANIFEST


def add_file(context: StudioContext, upload: Upload) -> Report:
    """Beside the query's `file`, or in a new folder. `reference` is what the zine must call it."""
    name = PurePosixPath(upload.name.replace("\\", "/")).name
    if not _PORTABLE.fullmatch(name):
        name = f"{upload.stem('file')}{upload.ending}"
    if upload.ending in TEXTS:
        _refuse_unreadable(name, upload.data)
    elif upload.ending in PICTURES:
        picture_from(upload.data, quoted(name), NOWHERE, PORTRAIT_PIXELS, None)
    else:
        message = say("zines.trouble.file-kind", name=quoted(upload.name))
        raise Refusal("wrong-file-type", NOWHERE, message, say("zines.trouble.save-as"))
    given = upload.query.get("file")
    manifest = inside(given, ENDINGS) if given else new_folder(Path(), Path(name).stem) / MANIFEST
    folder = manifest.parent
    wanted = folder / name if upload.ending in TEXTS else _where_expected(folder, name)
    others = (wanted.with_stem(f"{slug(wanted.stem, 'file')}-{number}") for number in count(2))
    path, earlier = inside(wanted.as_posix()), upload.query.get("earlier")
    taken = {folder / chapter for chapter in upload.query.get("taken", "").splitlines()}
    # A Word file is written elsewhere, so one that comes again is most likely a later version.
    if upload.ending == WORD and path.is_file() and (old := path.read_bytes()) != upload.data:
        if earlier is None:
            return report_of([], is_revised=True)
        if earlier == "replace":
            keep_copy("zine", path, old)
            write_files({path: upload.data}, {path: old})

    def is_taken(candidate: Path) -> bool:
        if candidate.is_file():
            return candidate.read_bytes() != upload.data
        return candidate in taken or os.path.lexists(candidate)

    while is_taken(path):
        path = inside(next(others).as_posix())
    if not path.exists():
        write_files({path: upload.data})
    return report_of(
        [], file=manifest.as_posix(), reference=path_from(folder, path), renamed=path != wanted
    )


def _refuse_unreadable(name: str, data: bytes) -> None:
    from spypress.zine.mistakes import MistakeReporter
    from spypress.zine.syntax import read_chapter

    with scratch() as hidden:
        (path := hidden / name).write_bytes(data)
        try:
            read_chapter(path, MistakeReporter(Problems(), True), Place(name))
        except Refusal as refusal:
            place = Place(name, refusal.place.line, refusal.place.column)
            message = refusal.message.replace(shown(path), name)
            raise Refusal(refusal.code, place, message, refusal.hint) from None


def _where_expected(folder: Path, name: str) -> Path:
    """Decide where a dropped picture goes.

    A dropped picture has lost its folder, but the chapter that shows it still names one.
    """
    from spypress.zine.syntax import read_markdown

    mention = re.compile(rf'[("<\[][./]*((?:\w[\w -]*/){{1,5}}){re.escape(name)}')
    for path in sorted(file for file in folder.glob("[!.]*") if file.suffix.lower() in MARKDOWN):
        with suppress(Refusal):
            text, _ = read_markdown(inside(path.as_posix()), Problems())
            if found := mention.search(unquote(text)):
                return folder / found[1] / name
    return folder / name
