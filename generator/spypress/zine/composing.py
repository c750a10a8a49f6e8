"""Compose a manuscript from a manifest and its chapters, and check its length and references."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from spypress.art.icons import icon_names
from spypress.base.problems import Place, Problems, Refusal, quoted
from spypress.base.text import Text, place_of, slug
from spypress.read.schema import Loaded
from spypress.zine.headings import (
    lower_headings,
    mend_headings,
    name_of,
    new_heading,
    stated,
    stated_title,
)
from spypress.zine.leaf import Form
from spypress.zine.look import USUAL_LOOK, hex_colour
from spypress.zine.manifest import ChapterFile, Manifest
from spypress.zine.manuscript import Cover, Manuscript, Style
from spypress.zine.outline import Outline
from spypress.zine.passages import Passages
from spypress.zine.syntax import Chapter, is_mission, is_word, read_chapter, read_markdown

MOST_PAGES = 1_000
LETTERS_A_PAGE, LINES_A_PAGE = 2_500, 60
# What starts a page or fills much of one, and roughly how many pages it comes to.
_BULKY = {
    r"^::cards\b": 20,
    r"^::(mission|props)\b": 3,
    r"^::(sheet|pagebreak|d66)\b|^# |^\\page": 1,
    r"^::[a-z]|!\[": 0.25,
}


# In a title these say nothing of the subject, and "notes" are not musical ones.
_OF_ANY_BOOK = ("note", "book", "guide", "rule", "page", "part", "table", "sheet", "test", "text")


def refuse_excess(chapters: Sequence[tuple[Path, Place]]) -> None:
    pages = 0.0
    for path, place in chapters:
        if is_word(path):
            continue  # It has limits of its own.
        with suppress(Refusal):  # Reported when the chapter is read in earnest.
            text, _ = read_markdown(path, Problems())
            pages += max(len(text) / LETTERS_A_PAGE, text.count("\n") / LINES_A_PAGE)
            pages += sum(size * len(re.findall(mark, text, re.M)) for mark, size in _BULKY.items())
        if pages > MOST_PAGES:
            message = f"with this chapter, the zine comes to over {MOST_PAGES:,} pages"
            raise Refusal("over-limit", place, message, "split it into several issues")


@dataclass(frozen=True)
class Listing:
    """A chapter's file, its entry in the manifest, and the style of the chapters in it."""

    path: Path
    keys: ChapterFile
    style: Style
    stand_in: Path | None = None

    @property
    def place(self) -> Place:
        return place_of(self.keys.file)


def compose(saved: Loaded[Manifest], files: Sequence[Listing], outline: Outline) -> Manuscript:
    """Read the chapters into an empty outline, and make the manuscript."""
    manifest, problems, supplier, chapters = saved.value, outline.problems, outline.supplier, []
    for listed, after in zip_longest(files, files[1:]):
        heads_others = bool(after and after.keys.level - len(after.keys.under) > listed.keys.level)
        with problems.catching():
            chapters.append(chapter := _read(listed, outline, len(files) == 1, heads_others))
            outline.add(chapter, listed.style, listed.keys, saved.path)
    passages = Passages(outline)
    # What is wrong outside the chapters is the manifest's, which is therefore place 0.
    passages.at(saved.place("title"))
    covers, front = {}, manifest.cover if manifest.has_cover else None
    for side, reference in (("front", front), ("back", manifest.back_cover)):
        if reference:
            with problems.catching():
                picture = supplier.picture(Text(reference, place_of(reference)), saved.path)
                covers[side] = Cover(picture, passages.at(place_of(reference)))
    for chapter in chapters:
        passages.add(chapter)
    passages.close()
    passages.warn_of_no_index()
    icon = "" if "front" in covers else _icon_for(manifest, outline)
    typed = [
        Text(line, chapter.place_on(number))
        for chapter in chapters
        for number, line in enumerate(chapter.source.typed, 1)
    ]
    return Manuscript(
        manifest,
        outline.language,
        outline.form,
        outline.usual.colour,
        passages.out,
        outline.contents,
        supplier.credits(),
        covers,
        passages.places,
        typed,
        outline.look,
        outline.usual,
        passages.whereabouts,
        icon,
    )


def _icon_for(manifest: Manifest, outline: Outline) -> str:
    """Return the cover's icon. With none given, a drawn cover takes one that its title names."""
    name = manifest.icon
    has_room = outline.look.name == USUAL_LOOK or manifest.cover_style
    is_drawn = not outline.game or outline.form is Form.PAMPHLET or manifest.cover_style
    if has_room and is_drawn and not name and outline.language.code.startswith("en"):
        words = re.findall(r"[a-z]{3,}", manifest.title.lower())[::-1]
        words = [word for word in words if word.removesuffix("s") not in _OF_ANY_BOOK]
        singulars = [one for word in words for one in (word, word.removesuffix("s"))]
        # An icon such as "water-mill" is a kind of what its last word names.
        kinds = {
            icon.partition("-")[2]: icon for icon in reversed(icon_names()) if icon.count("-") == 1
        }
        kinds = {word: icon for word, icon in kinds.items() if len(word) > 3}
        named = kinds | {icon: icon for icon in icon_names()}
        name = next((named[word] for word in singulars if word in named), None)
    return outline.supplier.icon(Text(name, place_of(name))) if name else ""


def _read(listed: Listing, outline: Outline, alone: bool, heads_others: bool) -> Chapter:
    """Read a chapter. An empty one still has its title if it `heads_others`, as a folder's does."""
    manifest, slips = outline.manifest, outline.slips
    chapter = read_chapter(
        listed.path, slips, listed.place, outline.language.typography, listed.stand_in
    )
    unused = [] if is_word(listed.path) else list(chapter.source.front)
    if not (chapter.tree.children or heads_others):
        message, hint = f"{quoted(listed.path.name)} is empty", "write in it, or leave it out"
        slips.problems.warning("empty-file", listed.place, message, hint)
    if slips.loose or is_mission(listed.path):
        title = stated_title(chapter) or (manifest.title if alone else name_of(listed.path))
        title = outline.language.typography.applied_to(title)
        mend_headings(chapter, title, [manifest.title, manifest.subtitle or ""], slips.problems)
        if heads_others and not chapter.tree.children:
            chapter.tree.children = [new_heading(chapter, title, 1)]
        used = {slug(str(value), "") for value in (title, *dict(manifest).values())}
        said = {key: stated(chapter, key) for key in unused}
        unused = [key for key, value in said.items() if value and slug(value, "-") not in used]
        unused = [key for key in unused if slug(hex_colour(said[key]) or "", "-") not in used]
        unused = [key for key in unused if key != "contents" or manifest.contents]
    if unused:
        message = f"this front matter is not printed or used: {', '.join(unused)}"
        hint = 'give the title as "# Title", and other settings in zine.yaml'
        slips.problems.warning("front-matter", Place(chapter.file, 1, 1), message, hint)
    lower_headings(chapter, listed.keys.level, listed.keys.under)
    return chapter
