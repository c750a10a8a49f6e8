"""Work out the keys of the zine.yaml that a text, or a folder of texts, lacks."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from statistics import median

from spypress.art.icons import icon_names
from spypress.base.problems import Place, Problems, Refusal, quoted
from spypress.base.reach import real, shown
from spypress.base.text import keyword
from spypress.store.ledger import LEDGER
from spypress.zine.composing import refuse_excess
from spypress.zine.defaults import OTHER_TEXTS, TEXTS
from spypress.zine.headings import chapter_headings, name_of, stated, stated_title, words_of
from spypress.zine.manifest import (
    LANGUAGE,
    MOST_CHAPTERS,
    MOST_LEVELS,
    MOST_TITLE,
    NO_COVER,
    NO_GAME,
)
from spypress.zine.mistakes import MistakeReporter
from spypress.zine.syntax import Chapter, is_kept_back, is_word, read_chapter
from spypress.zine.vault import MOST_FOLDERS

# What the first file's front matter may say of the whole zine.
FRONT_KEYS = (
    *("subtitle", "author", "language", "licence", "blurb", "look", "colour", "columns", "size"),
    *("orientation", "contents", "cover", "cover_style", "icon"),
)
# Other programs have these keys too, so they count only with a value that is ours.
_IS_OURS: Mapping[str, Callable[[str], object]] = {
    "language": LANGUAGE.fullmatch,
    "cover": lambda value: keyword(value) in NO_COVER,
    "contents": lambda value: keyword(value) in ("true", "yes", *NO_COVER),
    "icon": lambda value: keyword(value) in icon_names(),
}
SPELLINGS = {"language": "lang", "licence": "license", "colour": "color", "author": "authors"}
# Notes that are mostly under this many bytes would leave their pages half empty.
SHORT_NOTE = 1500
_FIRST = ("index", "readme")


def texts_in(path: Path, problems: Problems) -> list[Path]:
    """List the texts in natural order. A folder's own note, index or README opens it.

    Hidden folders and our output are skipped.
    """
    if not path.is_dir():
        return [path]
    from natsort import natsorted, ns

    found = []
    for folder, inner, names in islice(os.walk(path), MOST_FOLDERS):
        inner[:] = [
            subfolder
            for subfolder in inner
            if subfolder[0] != "." and not Path(folder, subfolder, LEDGER).exists()
        ]
        for file in (Path(folder, name) for name in sorted(names) if name[0] not in ".~"):
            if file.suffix.lower() in TEXTS and not file.name.endswith(".excalidraw.md"):
                found.append(file)
            elif file.suffix.lower() in (*TEXTS, *OTHER_TEXTS, ".txt"):
                hint = "if it is a chapter, save it as .md or .docx"
                problems.warning("unread-file", Place(shown(file)), "this is passed over", hint)
    if len(found) > MOST_CHAPTERS:
        message = f"this folder has {len(found):,} texts, and a zine has at most {MOST_CHAPTERS}"
        raise Refusal("over-limit", Place(shown(path)), message, "name a folder inside it")

    def order(file: Path) -> list[str]:
        folders = file.relative_to(path).parts[:-1]
        return [*folders, *([] if _opens_its_folder(file) else [file.stem]), "", file.name]

    published = [file for file in found if not is_kept_back(file, problems)]
    if found and not published:
        raise all_kept_back(path)
    return natsorted(published, order, alg=ns.IGNORECASE)


def _opens_its_folder(file: Path) -> bool:
    return (
        file.stem.lower() in _FIRST or name_of(file).lower() == name_of(real(file).parent).lower()
    )


def levels_in(folder: Path, files: Sequence[Path]) -> Iterator[tuple[int, list[str]]]:
    """Yield each text's level, and the names of the folders before it that no note opens.

    A note opens a folder from inside it, or from beside it under the same name.
    """
    opened = [file.parent if _opens_its_folder(file) else file.with_suffix("") for file in files]
    places = [place.relative_to(folder).parts for place in opened]
    held: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for place in places:
        for depth, name in enumerate(place):
            held[place[:depth]].add(name)
    # The folders that hold the whole text are no part of its outline.
    top: tuple[str, ...] = ()
    while len(held[top]) == 1 and held[(*top, min(held[top]))]:
        top = (*top, min(held[top]))
    seen = set[tuple[str, ...]]()
    for place in places:
        above = [place[:depth] for depth in range(len(top) + 1, len(place))]
        names = [name_of(folder.joinpath(*parts)) for parts in above if parts not in seen]
        seen.update([*above, place])
        yield min(len(above) + 1, MOST_LEVELS), names[1 - MOST_LEVELS :]


def all_kept_back(path: Path) -> Refusal:
    """Refuse a zine that has no chapter left."""
    message = "every note here is marked as not to be published"
    hint = "remove the mark from those that you want, or give one note's file by itself"
    return Refusal("nothing-found", Place(shown(path)), message, hint)


def keys_for(path: Path, files: list[Path]) -> dict[str, str]:
    """Return all the manifest's keys but `chapters`.

    The text's own problems are reported when it is read in earnest.
    """
    refuse_excess([(file, Place(shown(file))) for file in files])
    slips, place = MistakeReporter(Problems(), True), Place(shown(files[0]))
    first = read_chapter(files[0], slips, place)
    speaks_for_all = len(files) == 1 or _opens_its_folder(files[0]) or is_word(files[0])
    keys = {"title": _title(path, first, speaks_for_all)[:MOST_TITLE]}
    for key in FRONT_KEYS:
        value = stated(first, key) or stated(first, SPELLINGS.get(key, key.replace("_", "-")))
        if value and _IS_OURS.get(key, bool)(value):
            keys[key] = re.sub(r"\[\[|\]\]", "", value)
    keys |= {"game": NO_GAME, "links": "loose"}
    if len(files) > 3 and median(file.stat().st_size for file in files) < SHORT_NOTE:
        keys["openers"] = "run-on"
    return keys


def _title(path: Path, first: Chapter, speaks_for_all: bool) -> str:
    headings, name = chapter_headings(first), name_of(real(path))
    any_heading = (words_of(node) for node in first.tree.children[:1] if node.type == "heading")
    opening = words_of(headings[0]) if headings else next(any_heading, "")
    if stated_title(first) and speaks_for_all:
        return stated_title(first)
    # Among several chapters, the first names only itself, unless it has nothing under it.
    below = headings[0].next_sibling if headings else None
    is_title = (speaks_for_all and len(headings) < 3) or (below is not None and below.tag == "h1")
    is_named = " " in name or real(path).name[:1].isupper()
    if opening and (is_title or not is_named):
        return opening
    return (name if is_named else stated_title(first) or name) or quoted(path.name)
