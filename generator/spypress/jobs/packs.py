"""Check a pack whole, so that nothing in it is passed over in silence."""

import filecmp
from pathlib import Path
from typing import Annotated

from spypress.base.problems import Place, Refusal, closest, suggest
from spypress.base.reach import shown
from spypress.base.search_path import BUNDLED, TEMPLATE_VERSION
from spypress.games.registry import GAMES
from spypress.games.shelf import Shelf
from spypress.reading.grids import TABLE_ENDINGS
from spypress.reading.schema import Loaded, SavedFile, validate
from spypress.reading.values import Line, Number, OneOf
from spypress.reading.yaml_file import read_fields
from spypress.render.fonts import read_font

MANIFEST = "pack.yaml"
DATA_ENDINGS = (".yaml", ".yml", ".json")


class PackFile(SavedFile):
    kind: Annotated[str, OneOf("the kind of this file", "pack")] = "pack"
    name: Line | None = None
    author: Line | None = None
    licence: Line | None = None
    description: Line | None = None
    template_version: Annotated[int, Number(1, 9999)] | None = None


def is_pack(folder: Path) -> bool:
    return (folder / MANIFEST).is_file() or any(
        (folder / "content" / g).is_dir() for g in (*GAMES, "shared")
    )


def content_names(shelf: Shelf) -> list[str]:
    names = [collection.name for collection in shelf.collections()]
    names += [f"{game}/{file}" for game in GAMES for file in ("rules", "labels")]
    return [*names, "shared/labels", "shared/theme", "zine/labels"]


def check_content(shelf: Shelf) -> None:
    for collection in shelf.collections():
        shelf.check(collection)
    for game in GAMES:
        shelf.game(game).house_rule_words()
    shelf.library.labels("zine")
    for font in shelf.library.theme.fonts.values():
        with shelf.problems.catching():
            read_font(shelf.search, font)


def check_pack(shelf: Shelf, pack: Path) -> None:
    with shelf.problems.catching():
        if not pack.is_dir():
            raise Refusal(
                Place(shown(pack)), "there is no such pack", "a pack is a folder; check its name"
            )
        if not is_pack(pack) and not (pack / "templates").is_dir():
            hint = (
                'a pack has pack.yaml, content/ or templates/ in it; "spypress new pack" starts one'
            )
            raise Refusal(Place(shown(pack)), "this folder is not a pack", hint)
        _check_names(shelf, pack)
        check_content(shelf)
        _check_manifest(shelf, pack)


def _check_names(shelf: Shelf, pack: Path) -> None:
    known = [f"content/{name}.yaml" for name in content_names(shelf)]
    known += [f"content/{c.name}{ending}" for c in shelf.collections() for ending in TABLE_ENDINGS]
    for path in sorted(pack.rglob("*")):
        name = path.relative_to(pack).as_posix()
        if not path.is_file() or any(part.startswith((".", "~$")) for part in name.split("/")):
            continue
        place = Place(shown(path))
        if name.startswith("templates/"):
            _check_template_name(shelf, name.removeprefix("templates/"), place)
        # Outside content/ a pack may keep agents and nights, but not misplaced content.
        is_content = name.startswith("content/") or f"content/{name}" in known
        is_data = path.suffix.lower() in (
            *DATA_ENDINGS,
            *TABLE_ENDINGS,
            ".xls",
            ".ods",
        ) and not _is_our_copy(pack, name)
        if is_content and is_data and name not in known:
            shelf.problems.error(place, "spypress would not read this file", suggest(name, known))


def _is_our_copy(pack: Path, name: str) -> bool:
    """A pack may start as a copy of our folder, with files that only we read."""
    return (BUNDLED / name).is_file() and filecmp.cmp(pack / name, BUNDLED / name, shallow=False)


def _check_template_name(shelf: Shelf, name: str, place: Place) -> None:
    folder = BUNDLED / "templates"
    if not (folder / name).exists():
        ours = [path.relative_to(folder).as_posix() for path in folder.rglob("*.*")]
        if near := closest(name, ours, cutoff=0.85):
            message = "this replaces none of our templates, so only your own can use it"
            shelf.problems.warning(place, message, f'did you mean "{near}"?')


def _check_manifest(shelf: Shelf, pack: Path) -> None:
    path, place, version = pack / MANIFEST, Place(shown(pack)), None
    if path.is_file():
        tree = read_fields(shelf.search.reach.confine(path, Place(shown(path))), shelf.problems)
        manifest = Loaded(validate(PackFile, tree, shelf.context), path, tree)
        place, version = manifest.place("template_version"), manifest.value.template_version
    if version != TEMPLATE_VERSION and any((pack / "templates").rglob("*.*")):
        written_for = f"template version {version}" if version else "no stated version"
        shelf.problems.warning(
            place,
            f"these templates are for {written_for}; ours are version {TEMPLATE_VERSION}",
            f'look over the pages, then set "template_version: {TEMPLATE_VERSION}"',
        )
