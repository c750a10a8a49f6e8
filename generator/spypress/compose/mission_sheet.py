"""Compose the game master's sheet of a mission, and the players' copy of its sites."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from spypress.art.banners import BANNERS
from spypress.art.leads import Link, Node, arrange
from spypress.art.lettering import width_of
from spypress.base.bars import all_barred, all_revealed, bar_beside_words, barred_for_good
from spypress.base.document import Page
from spypress.base.pictures import PAGE_PIXELS
from spypress.base.problems import Problems
from spypress.base.seeds import digest
from spypress.base.text import Text, keyword, place_of, unmarked
from spypress.compose.card_art import icon_art
from spypress.compose.mission_handouts import handouts
from spypress.compose.mission_parts import (
    Cell,
    credits,
    dilemma_cells,
    facts_of,
    in_rows,
    leads_of,
    letters_in,
    person_cell,
    picture_of,
    place_cell,
    prose,
    said,
    scene_cells,
    scenes_at_sites,
    site_cell,
)
from spypress.compose.plans import plan_figure, players_plan
from spypress.model.dealer import Dealer
from spypress.model.game import AnyGame, DealtPrintable
from spypress.model.missions import Mission, Person, Scene
from spypress.model.nights import PublicHalf, SecretHalf
from spypress.model.sites import Site, plan_of

# The narrower paper's, in millimetres. What is estimated for it fits the other.
_WIDTH = 186
# With a longer scene, the diagram has only titles, and the scenes follow it.
_MOST_IN_A_NODE = 300
# A face narrows a column as much as this many more letters would lengthen it.
_BESIDE_A_FACE = 330


class ListedOrder(NamedTuple):
    """A private order as the game master's sheet tells of it."""

    reader: str
    text: str
    earns: str = ""
    truth: str = ""


def mission_sheet(
    game: AnyGame,
    mission: Mission,
    orders: Sequence[ListedOrder] = (),
    held: Collection[str] = (),
    left_out: Collection[str] = (),
) -> Page:
    """Make the game master's sheet.

    `held` are the keywords of the Spy's Motivations, and `left_out` the parts that the kit lacks.
    """
    handed_over, read_out = handouts(game, mission, left_out)
    has_cards = "prep-cards" not in left_out
    mission, orders = all_revealed(all_barred((_with_bars_where_read_aloud(mission), orders)))
    icon = art.subject if (art := icon_art(mission.icon)) else ""
    shown_at_showdown = mission.villain if mission.showdown else None
    title, finales = unmarked(mission.title), scenes_at_sites(mission)
    return game.flowing_page(
        "mission/sheet",
        Text(game.say("mission.title"), place_of(mission.title)),
        title=title,
        blurb=prose(game, mission.blurb),
        banner={
            "style": mission.banner or BANNERS[digest("banner", keyword(title)) % len(BANNERS)],
            "icon": icon,
            "picture": picture_of(game, mission.picture),
        },
        **credits(game, mission, [icon] if icon and not mission.picture else []),
        openers=_openers(game, mission),
        questions=_plain_rows(game, _questions(game, mission, has_cards), 2),
        questions_aside=game.say(f"mission.questions-{'aside' if has_cards else 'to-ask'}"),
        sparks=", ".join(
            unmarked(spark.title) for spark in mission.sparks if spark.title and has_cards
        ),
        cast=_cast(game, mission.cast, shown_at_showdown),
        places=in_rows(
            [place_cell(game, place) | {"is_public": place.public} for place in mission.places],
            _longest(mission.places),
            3,
            2,
        ),
        **_scenes(game, mission, finales.values()),
        countdown=_plain_rows(game, mission.countdown, 6),
        dilemmas=in_rows(dilemma_cells(game, mission, held), _longest(mission.dilemmas), 4),
        sites=[_site(game, site, finales.get(at)) for at, site in enumerate(mission.site)],
        obstacles=_titled_rows(game, mission.obstacles, "roll"),
        showdown=prose(game, mission.showdown),
        villain=shown_at_showdown
        and person_cell(game, shown_at_showdown, said(game, shown_at_showdown, "weakness")),
        endings=_titled_rows(game, mission.endings, "when"),
        orders=_orders(game, orders),
        props=in_rows(handed_over, 0, 3, 2),
        unprinted=in_rows(read_out, 0, 2, 2),
        notes=prose(game, mission.notes),
    )


def _longest(entries: Sequence[object]) -> int:
    return max(map(letters_in, entries), default=0)


def _questions(game: AnyGame, mission: Mission, has_cards: bool) -> list[str]:
    """Return the planning questions, with what their cards would add if the kit has none."""
    if has_cards:
        return [asked.text for asked in mission.questions]
    texts: list[str] = []
    for asked in mission.questions:
        topic = f"**{asked.topic}.** " if asked.topic else ""
        harder = f" *{game.say('packet.harder')}:* {asked.harder}" if asked.harder else ""
        texts.append(Text(f"{topic}{asked.text}{harder}", place_of(asked.text)))
    return texts


def _with_bars_where_read_aloud(mission: Mission) -> Mission:
    """Keep a bar before any hidden words in what is read to the players, so that none is said."""

    def marked(holder: Any, *keys: str) -> Any:
        texts = {key: getattr(holder, key) for key in keys}
        return holder.replace(**{key: bar_beside_words(texts[key]) for key in keys if texts[key]})

    briefed: Mission = marked(mission, "briefing", "assignment")
    return briefed.replace(
        opening=mission.opening and marked(mission.opening, "text", "question"),
        scenes=[marked(scene, "read_aloud") for scene in mission.scenes],
    )


def _plain_rows(game: AnyGame, texts: Sequence[str], most: int) -> list[list[Any]]:
    cells = [{"number": at, "text": prose(game, text)} for at, text in enumerate(texts, 1)]
    return in_rows(cells, 2 * _longest(texts) if most > 3 else _longest(texts), most)


def _titled_rows(game: AnyGame, entries: Sequence[Any], aside: str) -> list[list[Any]]:
    cells = [
        {"title": unmarked(entry.title or ""), "text": prose(game, entry.text)}
        | {"aside": prose(game, getattr(entry, aside))}
        for entry in entries
    ]
    return in_rows(cells, _longest(entries), 4 if len(entries) % 3 else 3)


def _openers(game: AnyGame, mission: Mission) -> list[list[Cell]]:
    """Return the briefing, the truth and the opening: side by side, unless they are long."""
    opening, cells = mission.opening, list[Cell]()
    for key in ("briefing", "assignment"):
        if text := getattr(mission, key):
            cells.append({"kind": key, "text": prose(game, text), "letters": len(text)})
    if mission.truth:
        lines = [prose(game, line) for line in mission.truth]
        cells.append(
            {"kind": "truth", "lines": lines, "letters": letters_in(lines) + 22 * len(lines)}
        )
    if opening:
        texts = {key: prose(game, getattr(opening, key)) for key in ("text", "question", "lead")}
        title = unmarked(opening.title or "")
        cells.append(
            {"kind": "opening", "title": title, **texts, "letters": 1.35 * letters_in(opening)}
        )
    total = sum(cell["letters"] + 60 for cell in cells)
    if total > 2600 or total < 420:
        return [[cell | {"share": 100}] for cell in cells]
    least = 20 if len(cells) > 2 else 30
    spare = 100 - least * len(cells)
    weights = [max(100 * (cell["letters"] + 60) / total - least, 0) for cell in cells]
    shares = [least + spare * weight / sum(weights) for weight in weights]
    return [[cell | {"share": round(share, 1)} for cell, share in zip(cells, shares, strict=True)]]


def _cast(game: AnyGame, cast: Sequence[Person], at_showdown: Person | None) -> dict[str, Any]:
    """Return the cast as tall cards if they are many and brief, or else as wide ones."""
    cells, are_some_secret = [], not all(person.public for person in cast)
    for person in cast:
        keys = ["wants", "knows", "play", *([] if person is at_showdown else ["weakness"])]
        facts = [("", person.text), *said(game, person, *keys)]
        cell = person_cell(
            game, person, [*facts, *person.facts.items(), *person.public_facts.items()]
        )
        marks = {"is_villain": person.villain, "is_public": person.public and are_some_secret}
        cells.append(cell | marks | {"initial": cell["name"].rpartition(" ")[2][:1]})
    longest = max((letters_in(cell["facts"]) for cell in cells), default=0)
    are_tall = len(cells) > 3 and longest < 330
    rows = in_rows(cells, 0, 6 if len(cells) == 6 and longest < 150 else 5, 4)
    if not are_tall:
        rows = in_rows(cells, longest + _BESIDE_A_FACE, 3)
    room = _WIDTH / len(rows[0]) - 6.5 if rows else 0

    def bar_height(row: Sequence[Cell | None]) -> float:
        names = max(1 + (width_of(cell["name"], 9.5) > room) for cell in row if cell)
        roles = max(int(-(-width_of(cell["role"], 7.2) // room)) for cell in row if cell)
        return 3.7 * names + 2.9 * roles

    return {
        "are_tall": are_tall,
        "aside": game.say("mission.cast-aside" if are_some_secret else "mission.cast-all-known"),
        "rows": [(row, bar_height(row)) for row in rows],
    }


def _scenes(game: AnyGame, mission: Mission, at_sites: Collection[Scene]) -> dict[str, Any]:
    """Return the diagram of the leads, if there is a clear one, and what is told outside it."""
    cells, leads = scene_cells(game, mission, at_sites), leads_of(mission)
    is_brief = all(letters_in(cell["facts"]) <= _MOST_IN_A_NODE for cell in cells)
    boxes = cells if is_brief else [cell | {"facts": []} for cell in cells]
    nodes = [Node(box["act"], len(box["title"]) + letters_in(box["facts"])) for box in boxes]
    links = [
        Link(start, end, len(clue), max(map(len, clue.split()), default=0))
        for start, end, clue in leads
    ]
    way = arrange(nodes, links, _WIDTH)
    diagram = None
    if way:
        clues = [prose(game, clue) for _, _, clue in leads]
        steps = (
            game.say(
                "mission.lead-in-words", start=cells[a]["title"], end=cells[b]["title"], clue=clue
            )
            for a, b, clue in leads
        )
        diagram = {
            "way": way,
            "boxes": boxes,
            "clues": clues,
            "in_words": unmarked(" ".join(steps)),
        }
        rest: list[Cell] = [
            cell | {"leads": [], "facts": [] if is_brief else cell["facts"]} for cell in cells
        ]
        cells = [cell for cell in rest if cell["facts"] or cell["read_aloud"]]
    longest = max((letters_in([c["facts"], c["read_aloud"], c["leads"]]) for c in cells), default=0)
    return {"diagram": diagram, "has_leads": bool(leads), "scenes": in_rows(cells, longest, 3)}


def _site(game: AnyGame, site: Site, scene: Scene | None) -> Cell:
    cell = site_cell(game, site, scene)
    longest = _longest([[*room.values()] for room in cell["key"]])
    return cell | {"key": in_rows(cell["key"], int(1.3 * longest), 3 if longest > 40 else 4, 2)}


def _orders(game: AnyGame, orders: Sequence[ListedOrder]) -> list[list[Any]]:
    cells = [
        {
            "reader": order.reader,
            "facts": facts_of(game, [("", order.text), *said(game, order, "earns", "truth")]),
        }
        for order in orders
    ]
    rows = in_rows(cells, _longest(orders), 4)
    # An order is tall in a narrow column, so a short last row takes the whole width.
    return [[cell for cell in row if cell] for row in rows]


def players_sites(game: AnyGame, mission: Mission) -> list[Page]:
    """Make the players' copy of each site that has one, from nothing but what they may know."""
    pages = []
    for site in mission.site:
        plan = None if site.players_picture else plan_of(site, Problems())
        plan = plan and players_plan(plan)
        if site.players_picture or (plan and plan.floors):
            title = barred_for_good(unmarked(site.title or game.say("mission.site")))
            rooms = [room for room in plan.rooms.values() if room.number] if plan else []
            page = game.flowing_page(
                "mission/site",
                title,
                title=title,
                plan=plan and plan_figure(game.labels, plan, title),
                picture=picture_of(game, site.players_picture, PAGE_PIXELS),
                key=sorted((room.number, unmarked(room.name)) for room in rooms),
                **credits(game, Mission.model_construct(author=mission.author)),
            )
            pages.append(page)
    return pages


def whole_mission(night: PublicHalf, secret: SecretHalf, dealer: Dealer) -> Mission | None:
    """Hand a secret sheet the mission, which has been settled already."""
    return secret.mission


SITE_PLANS = DealtPrintable(
    whole_mission, lambda night, mission: players_sites(night.game, mission)
)
