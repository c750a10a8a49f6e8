"""Check a pack whole, so that nothing in it is passed over in silence."""

import filecmp
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from spypress.base.colours import warn_if_pale
from spypress.base.problems import Place, Problems, Refusal, closest, did_you_mean
from spypress.base.reach import shown
from spypress.base.search_path import BUNDLED, TEMPLATE_VERSION, usual_spelling
from spypress.base.text import place_of
from spypress.compose.sheets import template_of
from spypress.games.registry import GAMES
from spypress.loading.declaration_checks import check_declarations
from spypress.model.game import Content
from spypress.pdf.render.fonts import read_font
from spypress.read.endings import DATA_ENDINGS, TABLE_ENDINGS
from spypress.read.library import Entry
from spypress.read.schema import Loaded, SavedFile, validate
from spypress.read.values import Line, Number, OneOf
from spypress.read.yaml_file import read_fields

MANIFEST = "pack.yaml"


class PackFile(SavedFile):
    kind: Annotated[str, OneOf("the kind of this file", "pack")] = "pack"
    name: Line | None = None
    author: Line | None = None
    licence: Line | None = None
    description: Line | None = None
    template_version: Annotated[int, Number(1, 9999)] | None = None


def is_pack(folder: Path) -> bool:
    kinds = (*GAMES, "shared", "props", "zine")
    return (
        (folder / MANIFEST).is_file()
        or any((folder / "content" / name).is_dir() for name in kinds)
        or any(folder.glob("content/*/game.yaml"))
    )


def content_files(content: Content) -> list[str]:
    """Return every file under content/ that a pack may have."""
    names = [f"{game}/{file}" for game in content.games for file in ("game", "rules", "labels")]
    names += ["shared/labels", "shared/theme", "zine/labels", "props/labels"]
    lists = [file for _, listed in content.lists() for file in listed.source.files]
    return [*lists, *(f"content/{name}.yaml" for name in names)]


def check_content(content: Content) -> None:
    for game in content.games.values():
        check_declarations(game)
        game.house_rule_words()
        warn_if_pale(rgb := content.theme.colours[game.id].rgb, place_of(rgb), content.problems)
    for owner, listed in content.lists():
        content.check_entries(owner, listed)
        if not listed.source.from_pack:
            _warn_of_markup(content.library.entries(listed.source), content.problems)
    content.library.labels("zine")
    content.library.labels("props")
    for font in content.library.theme.fonts.values():
        with content.problems.catching():
            read_font(content.search, font)


def _warn_of_markup(entries: Iterable[Entry], problems: Problems) -> None:
    if starred := [
        value for entry in entries for _, value in entry if isinstance(value, str) and "**" in value
    ]:
        message = "mark-up works only in the lists that a pack adds, so these stars are printed"
        problems.warning("near-miss", place_of(starred[0]), message, "remove them from this list")


def check_pack(content: Content, pack: Path) -> None:
    with content.problems.catching():
        if not pack.is_dir():
            raise Refusal(
                "missing-file",
                Place(shown(pack)),
                "there is no such pack",
                "a pack is a folder; check its name",
            )
        if not is_pack(pack) and not (pack / "templates").is_dir():
            hint = (
                'a pack has pack.yaml, content/ or templates/ in it; "spypress new pack" starts one'
            )
            raise Refusal("wrong-kind", Place(shown(pack)), "this folder is not a pack", hint)
        _check_names(content, pack)
        check_content(content)
        _check_manifest(content, pack)


def _check_names(content: Content, pack: Path) -> None:
    known = content_files(content)
    undeclared = _folders_with_a_faulty_declaration(content.problems)
    for path in sorted(pack.rglob("*")):
        name = path.relative_to(pack).as_posix()
        if not path.is_file() or any(part.startswith((".", "~$")) for part in name.split("/")):
            continue
        place = Place(shown(path))
        if name.startswith("templates/"):
            _check_template_name(content, name.removeprefix("templates/"), place)
        # Outside content/ a pack may keep agents and nights, but not misplaced content.
        is_content = name.startswith("content/") or f"content/{name}" in known
        is_data = path.suffix.lower() in (
            *DATA_ENDINGS,
            *TABLE_ENDINGS,
            ".xls",
            ".ods",
        ) and not _is_our_copy(pack, name)
        is_mission = path.suffix.lower() in DATA_ENDINGS and any(
            path.parent == pack / "content" / game / "missions" for game in GAMES
        )
        is_unread = is_content and is_data and not is_mission and usual_spelling(name) not in known
        if is_unread and Path(shown(path)).parent not in undeclared:
            message = "spypress would not read this file"
            content.problems.error("unread-file", place, message, _hint_for_unread(name, known))


def _folders_with_a_faulty_declaration(problems: Problems) -> set[Path]:
    """Find the folders whose game.yaml has an error.

    What their game.yaml names cannot be told until it is mended.
    """
    files = (
        Path(problem.file)
        for problem in problems.found
        if problem.file and problem.severity == "error"
    )
    return {file.parent for file in files if file.stem.lower() == "game"}


def _hint_for_unread(name: str, known: list[str]) -> str:
    # By stem, or the shared folders and endings would make any two names look alike.
    if (stem := closest(Path(name).stem, {Path(file).stem for file in known}, 0.8)) is None:
        return 'for a set of your own, name it under "cards:" in the game.yaml beside it'
    return did_you_mean(
        closest(name, [file for file in known if Path(file).stem == stem], 0) or stem
    )


def _is_our_copy(pack: Path, name: str) -> bool:
    """Say whether a pack's file is the same as ours.

    A pack may start as a copy of our folder, with files that only we read.
    """
    return (BUNDLED / name).is_file() and filecmp.cmp(pack / name, BUNDLED / name, shallow=False)


def _check_template_name(content: Content, name: str, place: Place) -> None:
    folder = BUNDLED / "templates"
    declared = [
        f"{template_of(game, key, sheet)}.html"
        for game in content.games.values()
        for key, sheet in game.declarations.sheets.items()
    ]
    if not (folder / name).exists() and name not in declared:
        ours = [path.relative_to(folder).as_posix() for path in folder.rglob("*.*")]
        if near := closest(name, ours, cutoff=0.85):
            message = "this replaces none of our templates, so only your own can use it"
            content.problems.warning("near-miss", place, message, did_you_mean(near))


def _check_manifest(content: Content, pack: Path) -> None:
    path, place, version = pack / MANIFEST, Place(shown(pack)), None
    if path.is_file():
        tree = read_fields(content.search.reach.confine(path, Place(shown(path))), content.problems)
        manifest = Loaded(validate(PackFile, tree, content.context), path, tree)
        place, version = manifest.place("template_version"), manifest.value.template_version
    folder = pack / "templates"
    names = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.*"))
    # A pack's own new sheets use only what stays the same from release to release.
    replaces_ours = any((BUNDLED / "templates" / name).exists() for name in names)
    if replaces_ours and version != TEMPLATE_VERSION:
        written_for = f"template version {version}" if version else "no stated version"
        content.problems.warning(
            "template-version",
            place,
            f"these templates are for {written_for}; ours are version {TEMPLATE_VERSION}",
            f'see CHANGELOG.md, check the pages, and set "template_version: {TEMPLATE_VERSION}"',
        )
