"""Compose a manuscript from a manifest and its chapters, and check its length and references."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import pyphen  # type: ignore[import-untyped,unused-ignore]

from spypress.base.problems import Place, Problems, Refusal, quoted
from spypress.base.text import Text, place_of
from spypress.read.schema import Loaded
from spypress.zine.headings import mend_headings, name_of, stated, stated_title
from spypress.zine.look import Look, hex_colour
from spypress.zine.manifest import NO_GAME, Manifest
from spypress.zine.manuscript import Cover, Manuscript, MistakeReporter, Style, Supplier
from spypress.zine.outline import Outline
from spypress.zine.passages import Passages
from spypress.zine.syntax import Chapter, is_word, read_chapter, read_markdown

MOST_PAGES = 1_000
LETTERS_A_PAGE, LINES_A_PAGE = 2_500, 60
# What starts a page or fills much of one, and roughly how many pages it comes to.
_BULKY = {r"^::cards\b": 20, r"^::(sheet|mission|pagebreak|d66)\b|^# ": 1, r"^::[a-z]|!\[": 0.25}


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
    """A chapter's file, where it is listed, and the style of the chapters that open in it."""

    path: Path
    place: Place
    style: Style
    stand_in: Path | None = None


def compose(
    saved: Loaded[Manifest],
    files: Sequence[Listing],
    supplier: Supplier,
    look: Look,
    usual: Style,
    measure: float,
) -> Manuscript:
    """Read the chapters, and make the manuscript.

    `measure` is the width of the page's text, in millimetres.
    """
    manifest, problems, chapters = saved.value, look.problems, []
    slips, is_own = MistakeReporter(problems, manifest.links == "loose"), manifest.game == NO_GAME
    outline = Outline(supplier, slips, look, None if is_own else manifest.game, usual, is_own)
    for listed in files:
        with problems.catching():
            chapters.append(chapter := _read(listed, manifest, slips, alone=len(files) == 1))
            outline.add(chapter, listed.style)
    passages = Passages(outline, measure)
    # What is wrong outside the chapters is the manifest's, which is therefore place 0.
    passages.at(saved.place("title"))
    covers = {}
    for side, reference in (("front", manifest.cover), ("back", manifest.back_cover)):
        if reference:
            with problems.catching():
                picture = supplier.picture(Text(reference, place_of(reference)), saved.path)
                covers[side] = Cover(picture, passages.at(place_of(reference)))
    for chapter in chapters:
        passages.add(chapter)
    passages.close()
    _check_language(manifest.language, problems)
    typed = [
        Text(line, chapter.place_on(number))
        for chapter in chapters
        for number, line in enumerate(chapter.source.typed, 1)
    ]
    return Manuscript(
        manifest,
        supplier.labels,
        usual.colour,
        passages.out,
        outline.contents,
        supplier.credits(),
        covers,
        passages.places,
        typed,
        look,
        usual,
        passages.whereabouts,
    )


def _read(listed: Listing, manifest: Manifest, slips: MistakeReporter, alone: bool) -> Chapter:
    in_english = (manifest.language or "en").startswith("en")
    curly = slips.loose and in_english if manifest.curly_quotes is None else manifest.curly_quotes
    chapter = read_chapter(listed.path, slips, listed.place, curly, listed.stand_in)
    unused = [] if is_word(listed.path) else list(chapter.source.front)
    if slips.loose:
        title = stated_title(chapter) or (manifest.title if alone else name_of(listed.path))
        mend_headings(chapter, title, [manifest.title, manifest.subtitle or ""], slips.problems)
        used = {title, *(str(value).lower() for _, value in manifest if value), manifest.title}
        said = {key: stated(chapter, key) for key in unused}
        unused = [key for key, value in said.items() if not {value, value.lower()} & used]
        unused = [key for key in unused if said[key] and hex_colour(said[key]) not in used]
    if unused:
        message = f"this front matter is not printed or used: {', '.join(unused)}"
        hint = 'give the title as "# Title", and other settings in zine.yaml'
        slips.problems.warning("front-matter", Place(chapter.file, 1, 1), message, hint)
    return chapter


def _check_language(language: str | None, problems: Problems) -> None:
    if language and not pyphen.language_fallback(language):
        message = f"there are no hyphenation patterns for {quoted(language)}"
        problems.warning(
            "no-hyphenation",
            place_of(language),
            message,
            "if the code is right, nothing need change",
        )
