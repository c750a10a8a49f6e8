"""One night of this game: the Spy, her briefing, and the Handler's secret mission."""

from collections.abc import Sequence
from dataclasses import dataclass

from spypress.base.document import Page
from spypress.base.problems import Refusal
from spypress.games.superspy.files import Night, Spy, SuperSpyGame
from spypress.games.superspy.mission import (
    Mission,
    dilemma_sides,
    draw_mission,
    listed_motivation,
    motivation_name,
)
from spypress.model.dealer import Dealer
from spypress.model.nights import LoadedAgent, PublicHalf, SecretHalf
from spypress.model.people import entry_face, entry_picture
from spypress.model.picking import draw_title
from spypress.read.library import Entry
from spypress.read.schema import Loaded

BRIEFED_ASSETS = 3


@dataclass(frozen=True, kw_only=True)
class PublicSuperSpy(PublicHalf):
    """What the Spy is told of her mission."""

    locations: Sequence[Entry]
    contacts: Sequence[Entry]


@dataclass(frozen=True, kw_only=True)
class SecretSuperSpy(SecretHalf):
    """What only the Handler knows."""

    mission: Mission


def decide_mission(
    game: SuperSpyGame, saved: Loaded[Night], team: Sequence[LoadedAgent[Spy]], dealer: Dealer
) -> tuple[PublicSuperSpy, SecretSuperSpy]:
    """Draw a title and a mission that presses on this Spy."""
    if len(team) != 1:
        place = saved.key_place("pregenerate" if saved.value.pregenerate else "agents")
        message = f"this game has one Spy, and this night has {len(team)}"
        raise Refusal("one-spy", place, message, "keep one agent, or make a night for each")
    game = game.speaking_of(team[0].agent)
    title = saved.value.title or draw_title(game, dealer)
    mission = draw_mission(game, team[0].agent.motivations, saved.value.secrets, dealer)
    villain, scheme = mission.villain, mission.scheme
    public = PublicSuperSpy(
        game=game,
        team=team,
        title=title,
        region=mission.locations[0].region if mission.locations else None,
        locations=mission.locations,
        contacts=mission.contacts,
    )
    secret = SecretSuperSpy(
        decided={"title": title, "secrets": {"villain": villain.id, "scheme": scheme.id}},
        headlines=[(villain.name, villain.want), (scheme.title, scheme.plan)],
        story=[
            (game.say("campaign.story.villain"), f"{villain.name}. {villain.want}"),
            (game.say("campaign.story.scheme"), f"{scheme.title}. {scheme.plan}"),
            (game.say("campaign.story.dilemma"), mission.dilemma.choice),
        ],
        mission=mission,
    )
    return public, secret


def deal_assets(night: PublicSuperSpy, secret: object, dealer: Dealer) -> list[Entry]:
    """Draw the briefing's assets, each of a different kind."""
    entries = night.game.entries("assets")
    kinds = dealer.stream("asset-kinds").sample(night.game.rules.asset_kinds, BRIEFED_ASSETS)
    assets = [asset for kind in kinds for asset in dealer.draw("assets", entries, 1, kind=kind)]
    # A pack may have none of a kind.
    if lacking := BRIEFED_ASSETS - len(assets):
        assets += dealer.draw("assets", entries, lacking)
    return assets


def briefing_sheet(night: PublicSuperSpy, assets: Sequence[Entry]) -> Page:
    """Make the sheet that tells the Spy where she is going, whom she knows and what she has."""
    game, spy = night.game, night.team[0].agent
    questions = [
        (
            motivation_name(game, typed),
            game.say(f"motivations.{listed}.ask" if listed else "briefing.ask-own"),
        )
        for typed in spy.motivations
        for listed in [listed_motivation(game, typed)]
    ]
    contacts, locations = night.contacts, night.locations
    return game.page(
        "superspy/briefing",
        game.say("briefing.title"),
        title=night.title,
        agent=dict(spy),
        questions=questions,
        assets=assets,
        contacts=contacts,
        faces=[entry_face(game, "contacts", contact) for contact in contacts],
        portraits=[entry_picture(game, contact) for contact in contacts],
        locations=locations,
        views=[entry_picture(game, place) for place in locations],
    )


def mission_of(night: PublicSuperSpy, secret: SecretSuperSpy, dealer: Dealer) -> Mission:
    """Hand the Handler's sheet the mission, which has been drawn already."""
    return secret.mission


def mission_sheet(night: PublicSuperSpy, mission: Mission) -> Page:
    """Make the Handler's secret sheet."""
    game, spy = night.game, night.team[0].agent
    pressure = [
        (
            motivation_name(game, typed),
            mission.villain.presses.get(
                listed_motivation(game, typed) or "", game.say("mission.press-own")
            ),
        )
        for typed in spy.motivations
    ]
    return game.page(
        "superspy/mission",
        game.say("mission.title"),
        title=night.title,
        mission=mission,
        face=entry_face(game, "villains", mission.villain),
        portrait=entry_picture(game, mission.villain),
        pressure=pressure,
        sides=dilemma_sides(game, mission.dilemma),
    )
