"""A manifest and its chapters' files in; a manuscript with every reference checked out."""

from collections.abc import Sequence
from pathlib import Path

import pyphen  # type: ignore[import-untyped,unused-ignore]

from spypress.base.problems import Place, Problems, quoted
from spypress.base.text import Text, place_of
from spypress.reading.schema import Loaded
from spypress.zine.leaf import MINI_TEXT, TEXT
from spypress.zine.manifest import Manifest
from spypress.zine.manuscript import Cover, Manuscript, Supplier
from spypress.zine.outline import Outline
from spypress.zine.passages import Passages
from spypress.zine.syntax import read_chapter


def compose(
    saved: Loaded[Manifest],
    files: Sequence[tuple[Path, Place]],
    supplier: Supplier,
    problems: Problems,
    mini: bool,
) -> Manuscript:
    manifest, chapters = saved.value, []
    for path, asked_at in files:
        with problems.catching():
            chapters.append(read_chapter(path, problems, asked_at))
    outline = Outline(supplier, problems, manifest.game)
    game = outline.colour
    for chapter in chapters:
        outline.add(chapter)
    passages = Passages(outline, (MINI_TEXT if mini else TEXT).width)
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
        Text(line, Place(chapter.file, number, 1))
        for chapter in chapters
        for number, line in enumerate(chapter.lines, 1)
    ]
    return Manuscript(
        manifest,
        supplier.labels,
        game,
        passages.out,
        outline.contents,
        supplier.credits(),
        covers,
        passages.places,
        typed,
    )


def _check_language(language: str | None, problems: Problems) -> None:
    if language and not pyphen.language_fallback(language):
        message = f"there are no hyphenation patterns for {quoted(language)}"
        problems.warning(
            "no-hyphenation",
            place_of(language),
            message,
            "if the code is right, nothing need change",
        )
