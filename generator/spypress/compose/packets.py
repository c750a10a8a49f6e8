"""Compose what is sent to a table that plays online: a packet for each player, and one for the
game master.

A player's packet is made from the night's public half and from that player's own orders.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from spypress.art.plans.site import Site
from spypress.base.bars import barred, barred_for_good
from spypress.base.document import CardStack, Document, Page, PropSheets
from spypress.base.problems import Problems
from spypress.base.seeds import digest
from spypress.base.text import distinct_slugs, unmarked
from spypress.compose.kit import Kit, compose_kit
from spypress.compose.mission_cards import cards_in_set
from spypress.compose.mission_handouts import when_handed_over
from spypress.compose.mission_parts import Cell, facts_of, person_cell, place_cell, prose
from spypress.compose.mission_sheet import players_sites
from spypress.compose.plans import plan_figure, players_plan
from spypress.compose.props import as_prop, prop_labels, sheets_of
from spypress.model.game import AnyGame
from spypress.model.missions import Mission
from spypress.model.nights import PublicHalf, SettledNight
from spypress.model.parts import ALL, PartsAsked
from spypress.model.printables import DECK
from spypress.model.sites import plan_of

_MOST_LETTERS_IN_A_NAME = 44


@dataclass(frozen=True)
class PlayerPacket:
    """`folder` is named for the player, or for the agent if no player is known."""

    folder: str
    page: Page


@dataclass(frozen=True)
class ToShow:
    """Something for the game master to show, under a name that says when."""

    name: str
    printable: PropSheets | CardStack | Document | Site


def kit_for_packets(night: SettledNight) -> Kit:
    """Compose a kit with all that the game master's sheet may speak of, whatever its `parts`."""
    return compose_kit(night, PartsAsked(added=[ALL], removed=[DECK]))


def player_packets(kit: Kit) -> list[PlayerPacket]:
    game, public = kit.game, kit.night.public
    agents = [member.agent for member in public.team]
    folders = distinct_slugs([barred(agent.player or agent.name) for agent in agents], "player")
    mission, packets = _known_mission(game, public), []
    has_rules = game.content.search.find(f"templates/{game.id}/packet-rules.html") is not None
    author = public.mission.author if public.mission else None
    for seat, sheet in enumerate(game.agent_pages_for_night(public)):
        agent = agents[seat]
        context = {
            "title": game.say("packet.title", name=agent.name, night=public.title),
            "night_title": public.title,
            "pass": {"alias": "", "organization": "", "role": "", **game.pass_fields(agent)},
            "form_fields": sheet.form.fields if sheet.form else (),
            "mission": mission,
            "orders": game.private_orders(kit.night.secret, seat),
            "has_rules": has_rules,
            "author": game.say("mission.by", author=author) if author else "",
            # The marks are kept for this agent on this night alone.
            "marks_key": digest(
                barred(public.title), public.number_in_campaign, barred(agent.name)
            ),
        }
        page = replace(sheet, template="packet/packet.html", context={**sheet.context, **context})
        packets.append(PlayerPacket(folders[seat], barred_for_good(page)))
    return packets


def _known_mission(game: AnyGame, public: PublicHalf) -> dict[str, Any] | None:
    """Return what the players are told of the mission, and its lists under their headings."""
    if not (mission := public.mission):
        return None

    def cell(name: str | None, *facts: tuple[str, str | None]) -> Cell:
        return {"name": unmarked(name or ""), "facts": facts_of(game, facts)}

    use, harder = game.say("facts.use"), game.say("packet.harder")
    lists = {
        "asked": [cell(name, ("", text)) for name, text in game.questions_for_player(public)],
        "people": [person_cell(game, one, one.public_facts.items()) for one in mission.cast],
        "places": [place_cell(game, one) for one in mission.places],
        "assets": [
            cell(asset.title, ("", asset.text), (use, asset.use)) for asset in mission.assets
        ],
        "questions": [
            cell("", ("", asked.text), (harder, asked.harder)) for asked in mission.questions
        ],
        "sparks": [
            cell(spark.title, ("", spark.text), ("", spark.use)) for spark in mission.sparks
        ],
    }
    blank = {"role": "", "face": "", "picture": None}
    told = (
        (mission.briefing, mission.assignment)
        if mission.briefing
        else (mission.blurb, mission.assignment)
    )
    return {
        "told": [prose(game, text) for text in told if text],
        "lists": [
            (game.say(f"packet.lists.{key}"), [blank | one for one in cells])
            for key, cells in lists.items()
            if cells
        ],
    }


def masters_documents(kit: Kit) -> list[Document]:
    """Return the game master's own sheets, the mission first."""
    own = [
        part
        for part in kit.parts
        if isinstance(part.printable, Document) and part.is_in_every_kit
        if part.audience == "master" or part.name == "how-to-play"
    ]
    own.sort(key=lambda part: not part.secret)
    return [part.printable for part in own if isinstance(part.printable, Document)]


def things_to_show(kit: Kit) -> list[ToShow]:
    """Return the mission's props, cards and sites, numbered, with the public ones first."""
    if not (mission := kit.night.secret.mission):
        return []
    things = sorted(_each_thing(kit.game, mission), key=lambda thing: not thing[0])
    shown = []
    for number, (_, words, printables) in enumerate(things, 1):
        name = "-".join(
            distinct_slugs([text], "prop")[0][:_MOST_LETTERS_IN_A_NAME].strip("-") for text in words
        )
        shown += [ToShow(f"{number:02}-{name}", printable) for printable in printables]
    return shown


def _each_thing(game: AnyGame, mission: Mission) -> Iterator[tuple[bool, Sequence[str], list[Any]]]:
    """Yield whether each thing is public, the words for its name, and what is printed for it."""
    labels = prop_labels(game)

    def named(thing: Any, kind: str) -> tuple[bool, Sequence[str]]:
        when = barred(unmarked(when_handed_over(game, thing)))
        return getattr(thing, "public", False), [when, kind]

    for typed in mission.props:
        prop = as_prop(typed.replace(copies=None), game.content.library.picture)
        yield *named(typed, labels.say(f"{typed.type}.name")), [sheets_of(game, "", [prop])]
    for card in mission.cards:
        if cards := cards_in_set(game, "cards-of-mission", [card.replace(copies=1)]):
            yield *named(card, game.say("mission.card")), [CardStack(cards[0].name, cards)]
    for site in mission.site:
        pages = players_sites(game, mission.replace(site=[site]))
        printables: list[Any] = [Document(page.name, [page]) for page in pages]
        if pages and not site.players_picture and (plan := plan_of(site, Problems())):
            known = players_plan(plan)
            printables.append(plan_figure(game.labels, known, None)["site"])
        yield *named(site, labels.say("site.name")), printables
