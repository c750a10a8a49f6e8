"""Find a mission by its file or its id, and check that it holds together."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path

from spypress.base.problems import NOWHERE, Problems, Refusal, quoted, suggest
from spypress.base.reach import path_from, real
from spypress.base.search_path import BUNDLED
from spypress.base.seeds import digest
from spypress.base.text import keyword, place_of
from spypress.loading.loader import Loader
from spypress.loading.sources import Source, game_of, read_sources
from spypress.model.game import AnyGame, Content
from spypress.model.missions import DRAWN, Mission, public_part, scene_key, texts_in, with_pictures
from spypress.model.prop_kinds import MOST_PROPS
from spypress.model.sites import plan_of
from spypress.model.slots import SLOT, slot_names
from spypress.read.art_values import is_inline_svg
from spypress.read.endings import DATA_ENDINGS
from spypress.read.schema import Loaded, validate
from spypress.read.yaml_file import read_fields


def listed_missions(content: Content, game: str) -> Mapping[str, Path]:
    """Return the files of our missions for a game, and then the packs', by their ids."""
    folders = (top / "content" / game / "missions" for top in (BUNDLED, *content.search.packs))
    files = (file for folder in folders for file in sorted(folder.glob("*.*")))
    return {
        keyword(file.stem): file
        for file in files
        if file.suffix.lower() in DATA_ENDINGS and not file.name.startswith(".")
    }


def names_a_file(typed: str) -> bool:
    """Say whether a night's `mission` is a file, and neither an id nor "drawn"."""
    return bool(re.search(r"[/\\]|\.\w+$", typed))


def find_mission(
    loader: Loader, game: AnyGame, typed: str, typed_in: Path | None = None
) -> Loaded[Mission] | None:
    """Load the mission that a night or an option names, or return None for a drawn one."""
    if keyword(typed) == DRAWN:
        return None
    place, listed = place_of(typed), listed_missions(game.content, game.id)
    if not names_a_file(typed):
        if keyword(typed) in listed:
            return listed_mission(loader, game, keyword(typed))
        hint: str = suggest(typed, [*listed, DRAWN]).followed_by("(a file's name ends in .yaml)")
        raise Refusal("unknown-id", place, f"there is no mission {quoted(typed)}", hint)
    path = loader.reach.follow(typed, typed_in) if typed_in else Path(typed)
    with loader.problems.stopping_on_error():
        sources = read_sources(loader, [path], None if place == NOWHERE else place, game.content)
    if [source.kind for source in sources] != ["mission"]:
        hint = 'a mission\'s file has one "kind: mission"; "spypress new mission GAME" starts one'
        raise Refusal("wrong-kind", place, f"{quoted(typed)} is not a mission", hint)
    return _for_game(load_mission(loader, sources[0], game.content), game)


def listed_mission(loader: Loader, game: AnyGame, name: str) -> Loaded[Mission]:
    """Load one of ours or a pack's."""
    path = listed_missions(game.content, game.id)[name]
    source = Source(path, read_fields(path, loader.problems), "mission")
    saved = _for_game(load_mission(loader, source, game.content), game)
    return Loaded(saved.value.replace(id=name), path, saved.tree)


def next_listed(
    loader: Loader, game: AnyGame, seed: int, era: str | None, played: Collection[str] = ()
) -> Loaded[Mission] | None:
    """Choose a listed mission that has not been played, or return None for a drawn one.

    Unless an era is given, those of the game's come first, and then the others. With packs only
    their missions count, since ours would use nothing of what they bring.
    """
    listed = listed_missions(game.content, game.id)
    names = [
        name
        for name, path in listed.items()
        if name not in played and not (game.content.search.packs and _is_bundled(game, path))
    ]
    of_another_era = None
    for name in sorted(names, key=lambda name: digest(seed, "missions", name)):
        mission = listed_mission(loader, game, name)
        if mission.value.era in (None, era or game.era):
            return mission
        of_another_era = of_another_era or mission
    return None if era else of_another_era


def _is_bundled(game: AnyGame, mission: Path) -> bool:
    return mission.parent == BUNDLED / "content" / game.id / "missions"


def mission_reference(mission: Loaded[Mission], game: AnyGame, folder: Path) -> str:
    """Return what a night in this folder must call a mission."""
    name = mission.value.id or ""
    is_listed = listed_missions(game.content, game.id).get(name) == mission.path
    return name if is_listed else path_from(folder, mission.path)


def _for_game(saved: Loaded[Mission], game: AnyGame) -> Loaded[Mission]:
    if saved.value.game != game.id:
        message = f"this mission is for {saved.value.game}, and the night is for {game.id}"
        raise Refusal("wrong-game", saved.place("game"), message, "change one of the two")
    return saved


def load_mission(loader: Loader, source: Source, content: Content) -> Loaded[Mission]:
    """Load a mission, and stop if it has an error."""
    problems, game = loader.problems, content.games[game_of(source, content)]
    with problems.stopping_on_error():
        mission = validate(Mission, source.tree, content.context).replace(game=game.id)
        saved = Loaded(mission, source.path, source.tree)
        game.check_mission(saved)
        _check_scenes(mission, problems)
        _check_props(saved, problems)
        for site in mission.site:
            with problems.catching():
                plan_of(site, problems)
        _warn_of_unknown_slots(game, mission)
        _warn_of_misreadings(saved, problems)
        with_pictures(mission, lambda name: _noted(loader, content, name))
    return saved


def _noted(loader: Loader, content: Content, picture: str) -> str:
    """Check that a picture can be read, and note that the job depends on it."""
    if content.library.picture(picture) and not is_inline_svg(picture):
        loader.inputs.add(real(content.library.path_of(picture)))
    return picture


def _check_scenes(mission: Mission, problems: Problems) -> None:
    titles = [scene.title for scene in mission.scenes if scene.title]
    first: dict[str, str] = {}
    for title in titles:
        if (other := first.setdefault(scene_key(title), title)) is not title:
            hint = f"it is also on line {place_of(other).line}; give each scene its own"
            problems.error("given-twice", place_of(title), f"two scenes are {quoted(title)}", hint)
    reached, is_sound = {0}, True
    for at, scene in enumerate(mission.scenes):
        for lead in scene.leads:
            if (target := mission.scene_called(lead.to)) is None:
                message, is_sound = f"this leads to {quoted(lead.to)}, which is no scene", False
                problems.error("unknown-name", place_of(lead.to), message, suggest(lead.to, titles))
            elif target != at:
                reached.add(target)
    # With no leads at all, the scenes are a plain list.
    if is_sound and any(scene.leads for scene in mission.scenes):
        for at, scene in enumerate(mission.scenes):
            if at not in reached and (name := scene.title or scene.text):
                hint = 'name it under another scene\'s "leads", with a clue'
                problems.warning(
                    "unreached", place_of(name), f"nothing leads to {quoted(name)}", hint
                )


def _check_props(saved: Loaded[Mission], problems: Problems) -> None:
    if (count := sum(prop.copies or 1 for prop in saved.value.props)) > MOST_PROPS:
        message, hint = f"with their copies there are {count:,} props", f"the limit is {MOST_PROPS}"
        problems.error("over-limit", saved.key_place("props"), message, hint)


def _warn_of_unknown_slots(game: AnyGame, mission: Mission) -> None:
    known = slot_names(game)
    for text in texts_in(mission):
        for slot in SLOT.finditer(text):
            if slot[1].lower() not in known:
                message = f"{quoted(slot[0])} is no slot, so it is printed as it stands"
                hint = suggest(slot[0], [f"{{{name}}}" for name in known])
                game.problems.warning("near-miss", place_of(text), message, hint)


def _warn_of_misreadings(saved: Loaded[Mission], problems: Problems) -> None:
    for key in ("cast", "places", "scenes"):
        if isinstance(typed := saved.typed(key), str) and "," in typed:
            message = f"{quoted(typed)} is taken for one entry, commas and all"
            hint = 'give each entry a line of its own, which starts with "- "'
            problems.warning("near-miss", place_of(typed), message, hint)
    for text in texts_in(public_part(saved.value)):
        if "{villain}" in text.lower():
            message = 'the players see this, so {villain} is printed as "the villain"'
            hint = "write the name itself, if they may know it"
            problems.warning("near-miss", place_of(text), message, hint)
