"""One night of this game: the Spy, her briefing, and the Handler's secret mission."""

from collections.abc import Sequence
from dataclasses import dataclass

from spypress.base.document import Page
from spypress.base.problems import Refusal
from spypress.gamekit.dealer import Dealer
from spypress.gamekit.faces import entry_face, entry_picture
from spypress.gamekit.nights import DrawnNight, LoadedAgent
from spypress.gamekit.picking import draw_title
from spypress.games.superspy.checks import SuperSpy, listed_motivation, motivation_name
from spypress.games.superspy.files import Night, Spy
from spypress.games.superspy.mission import Mission, dilemma_sides, draw_mission
from spypress.reading.schema import Loaded

BRIEFED_ASSETS = 3


@dataclass(frozen=True, kw_only=True)
class DrawnSuperSpy(DrawnNight):
    mission: Mission


def draw(
    game: SuperSpy, saved: Loaded[Night], team: Sequence[LoadedAgent[Spy]], dealer: Dealer
) -> DrawnSuperSpy:
    if len(team) != 1:
        place = saved.key_place("pregenerate" if saved.value.pregenerate else "agents")
        message = f"this game has one Spy, and this night has {len(team)}"
        raise Refusal("one-spy", place, message, "keep one agent, or make a night for each")
    game = game.speaking_of(team[0].agent)
    title = saved.value.title or draw_title(game, dealer)
    mission = draw_mission(game, team[0].agent.motivations, saved.value.secrets, dealer)
    villain, scheme = mission.villain, mission.scheme
    return DrawnSuperSpy(
        saved=saved,
        game=game,
        team=team,
        dealer=dealer,
        title=title,
        agent_pages=game.team_pages(team, None),
        settled={"title": title, "secrets": {"villain": villain.id, "scheme": scheme.id}},
        headlines=[(villain.name, villain.want), (scheme.title, scheme.plan)],
        story=[
            (game.say("campaign.story.villain"), f"{villain.name}. {villain.want}"),
            (game.say("campaign.story.scheme"), f"{scheme.title}. {scheme.plan}"),
            (game.say("campaign.story.dilemma"), mission.dilemma.choice),
        ],
        region=mission.locations[0].region if mission.locations else None,
        mission=mission,
    )


def briefing_sheet(game: SuperSpy, night: DrawnSuperSpy) -> Page:
    """Made without a look at the secret part of the mission, so it can give nothing away."""
    spy, draw = night.team[0].agent, night.dealer.draw
    questions = [
        (
            motivation_name(game, typed),
            game.say(f"motivations.{listed}.ask" if listed else "briefing.ask-own"),
        )
        for typed in spy.motivations
        for listed in [listed_motivation(game, typed)]
    ]
    kinds = night.dealer.stream("asset-kinds").sample(game.rules.asset_kinds, BRIEFED_ASSETS)
    assets = [a for kind in kinds for a in draw("assets", game.entries("assets"), 1, kind=kind)]
    # A pack may have none of a kind.
    if lacking := BRIEFED_ASSETS - len(assets):
        assets += draw("assets", game.entries("assets"), lacking)
    contacts, locations = night.mission.contacts, night.mission.locations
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


def mission_sheet(game: SuperSpy, night: DrawnSuperSpy) -> Page:
    spy, mission = night.team[0].agent, night.mission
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
