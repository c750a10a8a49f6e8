"""What the pages of a mission share: its marked-up words, its people, scenes and sites."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from math import ceil
from string import ascii_uppercase
from typing import Any, TypeVar

from spypress.base.pictures import PAGE_PIXELS, Picture
from spypress.base.problems import Problems
from spypress.base.text import keyword, unmarked
from spypress.compose.cards import icon_credit
from spypress.compose.entries import icons_in, marked
from spypress.compose.plans import plan_figure
from spypress.model.game import AnyGame
from spypress.model.missions import Location, Mission, Person, Scene, scene_key, texts_in
from spypress.model.people import likely_face
from spypress.model.sites import Site, plan_of

T = TypeVar("T")
Cell = dict[str, Any]


def prose(game: AnyGame, text: str | None) -> str:
    """Read a text's mark-up. One that is left out is empty."""
    return marked(text, game.problems, "warning") if text else ""


def letters_in(value: object) -> int:
    return sum(map(len, texts_in(value)))


def picture_of(game: AnyGame, name: str | None, pixels: int = 1000) -> Picture | None:
    return game.content.library.picture(name, pixels) if name else None


def in_rows(cells: Sequence[T], longest: int, most: int, least: int = 1) -> list[list[T | None]]:
    """Share cells among even rows of at most `most`, or of fewer if the `longest` text is long.

    A short last row is filled up with None.
    """
    most = min(most, 4 if longest > 180 else most, 3 if longest > 260 else most)
    most = min(most, 1 if longest > 1100 else 2 if longest > 520 else most)
    rows = ceil(len(cells) / most)
    across = max(ceil(len(cells) / rows), min(least, most)) if rows else 1
    filled: list[T | None] = [*cells, *[None] * (-len(cells) % across)]
    return [filled[at : at + across] for at in range(0, len(cells), across)]


def facts_of(game: AnyGame, pairs: Iterable[tuple[str, str | None]]) -> list[tuple[str, str]]:
    return [(label, prose(game, text)) for label, text in pairs if text]


def said(game: AnyGame, entry: object, *keys: str) -> list[tuple[str, str | None]]:
    """Return these keys of an entry, each with the label that it is printed under."""
    return [
        (game.say(f"mission.keys.{key.replace('_', '-')}"), getattr(entry, key)) for key in keys
    ]


def person_cell(game: AnyGame, person: Person, facts: Iterable[tuple[str, str | None]]) -> Cell:
    name = unmarked(person.name)
    return {
        "name": name,
        "role": unmarked(person.role or ""),
        "face": "" if person.portrait else likely_face(game, name, person.face),
        "picture": picture_of(game, person.portrait),
        "facts": facts_of(game, facts),
    }


def place_cell(game: AnyGame, place: Location) -> Cell:
    return {
        "name": unmarked(place.title or ""),
        "role": unmarked(place.where or ""),
        "map": place.coordinates or "",
        "picture": picture_of(game, place.picture),
        "facts": facts_of(game, [("", place.text), *place.facts.items()]),
    }


def credits(game: AnyGame, mission: Mission, more_icons: Iterable[str] = ()) -> Mapping[str, str]:
    """Return the words for a page's foot: whose the mission is, and whose its icons."""
    icons = {icon for text in texts_in(mission) for icon in icons_in(text)}.union(more_icons)
    return {
        "author": game.say("mission.by", author=mission.author) if mission.author else "",
        "icon_credit": icon_credit(game.labels, icons).replace("\n", ", "),
    }


def _scene_mark(at: int, count: int) -> str:
    """Return a scene's letter. Rooms have numbers, so scenes have those only if they must."""
    return ascii_uppercase[at] if count <= len(ascii_uppercase) else f"{at + 1}."


def scenes_at_sites(mission: Mission) -> dict[int, Scene]:
    """Return, for each site that is named like a scene, that scene."""
    scenes = {scene_key(scene.title): scene for scene in mission.scenes if scene.title}
    found = {at: scenes.get(scene_key(site.title or "")) for at, site in enumerate(mission.site)}
    return {at: scene for at, scene in found.items() if scene}


def leads_of(mission: Mission) -> list[tuple[int, int, str]]:
    """Return each lead as the places of its two scenes, and its clue."""
    return [
        (at, target, lead.clue or "")
        for at, scene in enumerate(mission.scenes)
        for lead in scene.leads
        if (target := mission.scene_called(lead.to)) is not None
    ]


def scene_cells(game: AnyGame, mission: Mission, at_sites: Collection[Scene]) -> list[Cell]:
    """Return the scenes. Those that are `at_sites` leave their words to read aloud to the site."""
    scenes, leads, cells = mission.scenes, leads_of(mission), list[Cell]()
    marks = [_scene_mark(at, len(scenes)) for at in range(len(scenes))]
    for at, scene in enumerate(scenes):
        onward = [
            (marks[end], unmarked(scenes[end].title or ""), prose(game, clue))
            for start, end, clue in leads
            if start == at
        ]
        aloud = "" if scene in at_sites else scene.read_aloud
        cells.append(
            {
                "mark": marks[at],
                "title": unmarked(scene.title or ""),
                "act": scene.act or 0,
                "facts": facts_of(game, [("", scene.text), *said(game, scene, "reveals")]),
                "read_aloud": prose(game, aloud),
                "leads": onward,
            }
        )
    return cells


def site_cell(game: AnyGame, site: Site, scene: Scene | None) -> Cell:
    # Its problems were reported when the mission was loaded.
    plan = plan_of(site, Problems())
    if plan:
        rooms = sorted(
            (room for room in plan.rooms.values() if room.number), key=lambda r: r.number or 0
        )
        key = [(str(room.number), room.name, room.text, room.secret) for room in rooms]
    else:
        key = [(mark, r.name or "", r.text or "", r.secret or "") for mark, r in site.rooms.items()]
    cells = [
        {
            "mark": mark,
            "name": unmarked(name),
            "text": prose(game, text),
            "secret": prose(game, secret),
        }
        for mark, name, text, secret in key
    ]
    is_keyed = any(text or secret for _, _, text, secret in key)
    return {
        "title": unmarked(site.title or ""),
        "act": (scene and scene.act) or 0,
        "read_aloud": prose(game, scene.read_aloud if scene else None),
        "text": prose(game, site.text),
        "when": prose(game, site.when),
        "plan": plan and plan_figure(game.labels, plan, site.title),
        "picture": picture_of(
            game, site.picture or (None if plan else site.players_picture), PAGE_PIXELS
        ),
        "key": cells if is_keyed else [],
        "names": [] if is_keyed else cells,
    }


def dilemma_cells(game: AnyGame, mission: Mission, held: Collection[str] = ()) -> list[Cell]:
    """Return the dilemmas. `held` are the keywords of the Spy's Motivations."""
    has_sides = any(dilemma.motivations for dilemma in mission.dilemmas)
    anyone = game.say("mission.anyone") if has_sides else ""
    return [
        {
            "sides": game.labels.listed(list(dilemma.motivations), "or")
            if dilemma.motivations
            else anyone,
            "is_held": any(keyword(name) in held for name in dilemma.motivations),
            "text": prose(game, dilemma.text),
            "question": prose(game, dilemma.question),
        }
        for dilemma in mission.dilemmas
    ]
