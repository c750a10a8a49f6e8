"""One night of this game: the Spy, her briefing, and the Handler's secret mission."""

from collections.abc import Sequence

from spypress.base.document import Page
from spypress.base.problems import Refusal
from spypress.base.text import keyword, unmarked
from spypress.compose.mission_handouts import props_part
from spypress.compose.mission_parts import (
    credits,
    facts_of,
    in_rows,
    letters_in,
    person_cell,
    place_cell,
    prose,
)
from spypress.compose.mission_sheet import mission_sheet
from spypress.games.superspy.drawn import as_mission
from spypress.games.superspy.files import Night, Spy, SuperSpyGame
from spypress.games.superspy.plot import draw_plot, listed_motivation, motivation_name
from spypress.model.dealer import Dealer
from spypress.model.missions import Mission
from spypress.model.nights import LoadedAgent, PublicHalf, SecretHalf
from spypress.model.picking import Whereabouts, draw_title
from spypress.model.slots import filled
from spypress.model.told import both_halves, story_of, warn_of_unused
from spypress.read.schema import Loaded


def decide_mission(
    game: SuperSpyGame,
    saved: Loaded[Night],
    team: Sequence[LoadedAgent[Spy]],
    dealer: Dealer,
    own: Mission | None,
) -> tuple[PublicHalf, SecretHalf]:
    """Take the night's own mission, or draw a title and one that presses on this Spy."""
    if len(team) != 1:
        place = saved.key_place("pregenerate" if saved.value.pregenerate else "agents")
        message = f"this game has one Spy, and this night has {len(team)}"
        raise Refusal("one-spy", place, message, "keep one agent, or make a night for each")
    spy, night, where = team[0].agent, saved.value, Whereabouts()
    game = game.speaking_of(spy)
    if own:
        warn_of_unused(game, saved, ("secrets", "villain"), ("secrets", "scheme"))
        known, whole = both_halves(game, own, {"spy": spy.name})
        story = story_of(game, whole)
        secret = SecretHalf(decided={}, headlines=story, story=story, mission=whole)
    else:
        title = night.title or draw_title(game, dealer)
        plot = draw_plot(game, spy.motivations, night.secrets, dealer)
        written = as_mission(game, title, spy, plot, dealer)
        known, whole = both_halves(game, written, {"spy": spy.name})
        villain, scheme = filled(game, plot.villain), filled(game, plot.scheme)
        where = plot.where
        secret = SecretHalf(
            decided={"title": title, "secrets": {"villain": villain.id, "scheme": scheme.id}},
            headlines=[(villain.name, villain.want), (scheme.title, scheme.plan)],
            story=[
                (game.say("campaign.story.villain"), f"{villain.name}. {villain.want}"),
                (game.say("campaign.story.scheme"), f"{scheme.title}. {scheme.plan}"),
                (game.say("campaign.story.dilemma"), filled(game, plot.dilemma).choice),
            ],
            mission=whole,
            drawn=written,
        )
    title = night.title or unmarked(known.title)
    return PublicHalf(
        game=game, team=team, title=title, where=where, mission=known, is_drawn=not own
    ), secret


def questions_for(game: SuperSpyGame, spy: Spy) -> list[tuple[str, str]]:
    """Return a question about each of the Spy's Motivations."""
    asked = []
    for typed in spy.motivations:
        listed = listed_motivation(game, typed)
        question = game.say(f"motivations.{listed}.ask" if listed else "briefing.ask-own")
        asked.append((motivation_name(game, typed), question))
    return asked


def briefing_sheet(game: SuperSpyGame, night: PublicHalf) -> Page:
    """Make the sheet that tells the Spy why she is here, whom she knows and what she has."""
    spy, mission = night.team[0].agent, night.mission
    assert mission
    people = [person_cell(game, one, one.public_facts.items()) for one in mission.cast]
    assets = [
        {
            "name": unmarked(asset.title or ""),
            "facts": facts_of(game, [("", asset.text), (game.say("facts.use"), asset.use)]),
        }
        for asset in mission.assets
    ]
    cells = {"people": people, "places": [place_cell(game, one) for one in mission.places]}
    rows = {}
    for name, found in cells.items():
        longest = max((letters_in(cell["facts"]) for cell in found), default=0)
        rows[name] = in_rows(found, longest, 2 if longest > 60 else 3, 2)
    return game.flowing_page(
        "superspy/briefing",
        game.say("briefing.title"),
        title=night.title,
        agent=dict(spy),
        blurb=prose(game, mission.blurb),
        briefing=prose(game, mission.briefing),
        questions=questions_for(game, spy),
        assets=in_rows(assets, max(map(letters_in, mission.assets), default=0) // 2, 3),
        **rows,
        **credits(game, mission),
    )


def handlers_sheet(night: PublicHalf, mission: Mission) -> list[Page]:
    """Make the Handler's secret sheet, on which the Spy's own Motivations stand out."""
    game, spy = night.game, night.team[0].agent
    dilemmas = [
        dilemma.replace(motivations=[motivation_name(game, name) for name in dilemma.motivations])
        for dilemma in mission.dilemmas
    ]
    held = {keyword(motivation_name(game, typed)) for typed in spy.motivations}
    mission = mission.replace(dilemmas=dilemmas)
    if night.is_drawn:
        # Its props only dress what the sheet says already, so those not printed are not read out.
        printed = [prop for prop in mission.props if props_part(prop) not in night.left_out]
        mission = mission.replace(props=printed)
    return [mission_sheet(game, mission, held=held, left_out=night.left_out)]
