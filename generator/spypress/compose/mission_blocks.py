"""Compose the parts of a mission for a zine, each to run down a column of any width."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from spypress.art.plans.sizing import width_for
from spypress.base.document import Page
from spypress.base.text import Text, place_of, unmarked
from spypress.compose.mission_handouts import handouts
from spypress.compose.mission_parts import (
    Cell,
    dilemma_cells,
    facts_of,
    letters_in,
    person_cell,
    place_cell,
    prose,
    said,
    scene_cells,
    scenes_at_sites,
    site_cell,
)
from spypress.compose.mission_sheet import players_sites
from spypress.compose.props import fits_beside_its_cut
from spypress.model.game import AnyGame
from spypress.model.missions import PUBLIC_KEYS, Idea, Mission, Order, Scene, public_part
from spypress.model.sites import Site
from spypress.model.slots import filled

WHOLE = (
    *("title", "briefing", "truth", "opening", "cast", "leads", "countdown", "dilemmas", "places"),
    *("questions", "sparks", "assets", "site", "obstacles", "showdown", "endings", "notes"),
    *("orders", "props"),
)
FOR_PLAYERS = ("briefing", "cast", "places", "assets", "questions", "sparks")
PUBLIC_PARTS = ("title", "briefing", "assets", "questions", "sparks")
# By the word for it in a live block.
PARTS = {part: part for part in (*WHOLE, "players-plan")}
PARTS |= {"scenes": "leads", "assignment": "briefing", "sites": "site"}
# What the back of a pamphlet holds, in letters.
_MOST_ON_THE_BACK = 1650
_FACE_IN_LETTERS = 260
# With smaller squares than this, in millimetres, a plan is better for spanning columns.
_LEAST_SQUARE = 4.6
# A shorter countdown has no boxes to keep for the showdown.
_LEAST_TICKS = 5


def told(game: AnyGame, mission: Mission) -> Mission:
    """Fill a mission's slots, for a table that is not known."""
    names = {"villain": mission.villain.name if mission.villain else None}
    orders = [filled(game, order, names | {"subject": order.about}) for order in mission.orders]
    whole, known = filled(game, mission, names), filled(game, mission)
    # What the players are shown never names the villain, wherever it is printed.
    public = {key: getattr(known, key) for key in PUBLIC_KEYS}
    for key in ("places", "props", "cards"):
        pairs = zip(getattr(whole, key), getattr(known, key), strict=True)
        public[key] = [unnamed if unnamed.public else named for named, unnamed in pairs]
    return whole.replace(orders=orders, **public)


def pages_of(game: AnyGame, mission: Mission, parts: Sequence[str]) -> list[Page]:
    """Make a page for each of these parts that the mission has."""
    maker = _PartMaker(game, told(game, mission), parts)
    return [page for part in parts for page in maker.pages(part)]


def pamphlet_pages(game: AnyGame, mission: Mission, has_title: bool) -> list[Page]:
    """Make a pamphlet's pages. Its back shows when it is folded, so that has only what is public.

    The players' ideas and questions are in the handouts, so only what fits is here as well.
    """
    known = public_part(mission)
    brief = known.replace(questions=[asked.replace(harder=None) for asked in known.questions])
    on_the_back, letters = ["hook"], letters_in(known.blurb)
    for part, more in (
        ("briefing", letters_in([known.briefing, known.assignment])),
        ("questions", letters_in(brief.questions)),
        ("assets", letters_in(known.assets)),
        ("cast", _FACE_IN_LETTERS * len(known.cast)),
    ):
        if letters + more <= _MOST_ON_THE_BACK:
            on_the_back, letters = [*on_the_back, part], letters + more
    elsewhere = {"assets", "questions", "sparks", *on_the_back} - {"cast"}
    if has_title:
        elsewhere.add("title")
    if all(map(_has_its_note, mission.props)) and not mission.cards:
        elsewhere.add("props")
    back = [
        replace(page, context={**page.context, "is_for_the_back": True})
        for page in pages_of(game, brief, on_the_back)
    ]
    return [*back, *pages_of(game, mission, [part for part in WHOLE if part not in elsewhere])]


def _has_its_note(prop: Any) -> bool:
    """Say whether the handouts tell all that a list of props would: when to hand this one over."""
    if prop.public and (prop.when or prop.note):
        return False
    return prop.type != "cipher" and (not prop.when or fits_beside_its_cut(prop))


def site_page(game: AnyGame, site: Site, scene: Scene | None = None) -> Page:
    cell = site_cell(game, site, scene)
    return _site_page(game, cell, Text(cell["title"], place_of(site.title or site.grid)))


def _site_page(game: AnyGame, cell: Cell, name: str) -> Page:
    width = width_for(cell["plan"]["site"], _LEAST_SQUARE) if cell["plan"] else 0.0
    context = {"part": "site", "heading": cell["title"], "aside": "", "least_width": width}
    return game.page("zine/mission", name, site=cell, **context)


def named_orders(game: AnyGame, mission: Mission) -> list[tuple[str, Order]]:
    """Return each order under its number, by which the others speak of it."""
    named = []
    for number, order in enumerate(mission.orders, 1):
        key = "zine.mission.abeyance" if order.abeyance else "zine.mission.order"
        named.append((game.say(key, number=number), order))
    return named


class _PartMaker:
    """`parts` are all that are printed together, so that none repeats what another says."""

    def __init__(self, game: AnyGame, mission: Mission, parts: Sequence[str]) -> None:
        self._game, self._mission = game, mission
        self._finales = scenes_at_sites(mission) if "site" in parts else {}
        self._foe = mission.villain if mission.showdown and "showdown" in parts else None
        self._has_rule = (
            bool(mission.showdown)
            and len(mission.countdown) >= _LEAST_TICKS
            and "mission.showdown-rule" in game.labels.texts
        )

    def pages(self, part: str) -> list[Page]:
        game, mission = self._game, self._mission
        if part == "site":
            return [
                site_page(game, site, self._finales.get(at)) for at, site in enumerate(mission.site)
            ]
        if part == "players-plan":
            return [self._players_plan(page) for page in players_sites(game, mission)]
        makers: Mapping[str, Callable[[], list[Any]]] = {
            "title": lambda: [prose(game, mission.blurb)],
            "hook": lambda: self._texts([mission.blurb]),
            "briefing": lambda: self._texts([mission.briefing, mission.assignment]),
            "truth": lambda: self._texts(mission.truth),
            "opening": self._opening,
            "cast": self._cast,
            "leads": lambda: scene_cells(game, mission, [*self._finales.values()]),
            "countdown": lambda: self._texts(mission.countdown),
            "dilemmas": lambda: dilemma_cells(game, mission),
            "places": lambda: [place_cell(game, place) for place in mission.places],
            "questions": self._questions,
            "sparks": lambda: self._ideas(mission.sparks),
            "assets": lambda: self._ideas(mission.assets),
            "obstacles": lambda: self._titled(mission.obstacles, "roll"),
            "showdown": self._showdown,
            "endings": lambda: self._titled(mission.endings, "when"),
            "notes": lambda: self._texts([mission.notes]),
            "orders": self._orders,
            "props": lambda: handouts(game, mission, ())[0],
        }
        if not (cells := makers[part]()):
            return []
        heading, aside = self._heading(part)
        name = Text(heading, place_of(mission.title))
        return [
            game.page("zine/mission", name, part=part, heading=heading, aside=aside, cells=cells)
        ]

    def _heading(self, part: str) -> tuple[str, str]:
        mission, labels = self._mission, self._game.labels
        if part in ("title", "hook"):
            return unmarked(mission.title), ""
        if part == "opening" and mission.opening and mission.opening.title:
            return unmarked(mission.opening.title), labels.say("mission.opening-aside")
        key = {
            "briefing": "assignment" if mission.assignment else part,
            "leads": part if any(scene.leads for scene in mission.scenes) else "scenes",
            "notes": "running" if mission.orders else part,
        }.get(part, part)
        # A sheet's notes speak of one table's Spy, team and cards, which a zine does not know.
        aside = labels.first_of(f"zine.mission.{key}-aside", f"mission.{key}-aside") or ""
        if part == "countdown" and self._has_rule:
            aside = labels.say("mission.countdown-to-showdown")
        elif part == "cast":
            aside = ""
        return labels.first_of(f"zine.mission.{key}", f"mission.{key}") or "", aside

    def _texts(self, texts: Iterable[str | None]) -> list[str]:
        return [prose(self._game, text) for text in texts if text]

    def _titled(self, entries: Sequence[Any], aside: str) -> list[Cell]:
        return [
            {
                "title": unmarked(entry.title or ""),
                "aside": prose(self._game, getattr(entry, aside)),
            }
            | {"facts": facts_of(self._game, [("", entry.text)])}
            for entry in entries
        ]

    def _opening(self) -> list[Cell]:
        if (opening := self._mission.opening) is None:
            return []
        keys = ("text", "question", "lead")
        return [{key: prose(self._game, getattr(opening, key)) for key in keys}]

    def _cast(self) -> list[Cell]:
        game, cast, cells = self._game, self._mission.cast, []
        for person in cast:
            keys = ["wants", "knows", "play", *([] if person is self._foe else ["weakness"])]
            facts = [("", person.text), *said(game, person, *keys), *person.facts.items()]
            cell = person_cell(game, person, [*facts, *person.public_facts.items()])
            is_known = person.public and not all(other.public for other in cast)
            marks = {"villain": person.villain, "known": is_known}
            words = [game.say(f"mission.{mark}") for mark, applies in marks.items() if applies]
            cells.append(cell | {"marks": words, "is_villain": person.villain})
        return cells

    def _questions(self) -> list[Cell]:
        harder = self._game.say("zine.mission.harder")
        return [
            {
                "facts": facts_of(
                    self._game, [(asked.topic or "", asked.text), (harder, asked.harder)]
                )
            }
            for asked in self._mission.questions
        ]

    def _ideas(self, ideas: Sequence[Idea]) -> list[Cell]:
        use = self._game.say("zine.mission.use")
        return [
            {"title": unmarked(idea.title or ""), "aside": ""}
            | {"facts": facts_of(self._game, [("", idea.text), (use, idea.use)])}
            for idea in ideas
        ]

    def _showdown(self) -> list[Cell]:
        game, foe = self._game, self._foe
        if not self._mission.showdown:
            return []
        return [
            {
                "text": prose(game, self._mission.showdown),
                "foe": foe and person_cell(game, foe, said(game, foe, "weakness")),
                "rule": game.say("mission.showdown-rule") if self._has_rule else "",
            }
        ]

    def _orders(self) -> list[Cell]:
        game, cells = self._game, []
        for name, order in named_orders(game, self._mission):
            reader = game.say("zine.mission.order-for", name=order.reader) if order.reader else ""
            facts = facts_of(game, [("", order.text), *said(game, order, "earns", "truth")])
            cells.append({"title": reader, "aside": prose(game, name), "facts": facts})
        return cells

    def _players_plan(self, page: Page) -> Page:
        shown: Any = page.context
        names = [{"mark": number, "name": name} for number, name in shown["key"]]
        cell = {key: shown[key] for key in ("title", "plan", "picture")}
        cell |= {"act": 0, "read_aloud": "", "text": "", "when": "", "key": [], "names": names}
        return _site_page(self._game, cell | {"is_for_players": True}, page.name)
