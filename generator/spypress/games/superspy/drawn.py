"""Write a drawn plot up as a mission, with the Spy's Assets and the night's props."""

from collections.abc import Sequence
from typing import Any

from spypress.base.bars import all_hidden
from spypress.compose.props import PropWriter
from spypress.games.superspy.files import Spy, SuperSpyGame
from spypress.games.superspy.plot import Plot, listed_motivation, motivation_name
from spypress.model.dealer import Dealer
from spypress.model.missions import Dilemma, Idea, Mission, Opening, Scene
from spypress.model.told import as_contact, as_place, as_villain
from spypress.read.library import Entry

BRIEFED_ASSETS = 3


def as_mission(game: SuperSpyGame, title: str, spy: Spy, plot: Plot, dealer: Dealer) -> Mission:
    villain, scheme, opening = plot.villain, plot.scheme, plot.opening
    facts = {"motive": plot.motive, "deadline": scheme.deadline, "unstopped": scheme.unstopped}
    truth = [f"**{game.say(f'facts.{key}')}:** {text}" for key, text in facts.items() if text]
    return Mission.model_construct(
        game=game.id,
        title=title,
        era=game.era,
        icon=scheme.icon or game.declarations.declared.icons["scheme-kind"].get(scheme.kind),
        truth=[f"**{scheme.title}.** {scheme.plan}", *truth],
        opening=Opening.model_construct(
            title=opening.title, text=opening.text, question=opening.question, lead=opening.lead
        ),
        cast=[as_villain(game, villain), *(as_contact(game, one) for one in plot.contacts)],
        places=[as_place(game, place) for place in plot.locations],
        scenes=[
            Scene.model_construct(title=one.title, act=one.act, text=one.text, reveals=one.reveals)
            for one in plot.scenes
        ],
        dilemmas=_dilemmas(game, spy, plot),
        assets=[
            Idea.model_construct(title=asset.title, text=asset.text, use=asset.use)
            for asset in _draw_assets(game, dealer)
        ],
        props=_props(game, title, plot, dealer),
    )


def _dilemmas(game: SuperSpyGame, spy: Spy, plot: Plot) -> list[Dilemma]:
    """Return where the villain presses on each of the Spy's Motivations, and then the dilemma."""
    presses, own, dilemma = plot.villain.presses, game.say("mission.press-own"), plot.dilemma
    pressures = [
        Dilemma.model_construct(
            motivations=[motivation_name(game, typed)],
            text=presses.get(listed_motivation(game, typed) or "", own),
        )
        for typed in spy.motivations
    ]
    sides = [motivation_name(game, name) for name in dilemma.motivations]
    choice = Dilemma.model_construct(motivations=sides, text=dilemma.text, question=dilemma.choice)
    return [*pressures, choice]


def _draw_assets(game: SuperSpyGame, dealer: Dealer) -> Sequence[Entry]:
    """Draw the briefing's assets, each of a different kind."""
    entries = game.entries("assets")
    kinds = dealer.stream("asset-kinds").sample(game.rules.asset_kinds, BRIEFED_ASSETS)
    assets = [asset for kind in kinds for asset in dealer.draw("assets", entries, 1, kind=kind)]
    # A pack may have none of a kind.
    if lacking := BRIEFED_ASSETS - len(assets):
        assets += dealer.draw("assets", entries, lacking)
    return assets


def _props(game: SuperSpyGame, title: str, plot: Plot, dealer: Dealer) -> list[Any]:
    """Word the Spy's papers, and what she finds on the way to the villain."""
    villain, scheme = plot.villain, plot.scheme
    first, second, *_ = *plot.locations, None, None
    known = {
        "title": title,
        "spy": "{spy}",
        "city": first.city if first else None,
        "place": first.phrase if first else None,
        "other_place": second.phrase if second else None,
        "contact": plot.contacts[0].name if plot.contacts else None,
    }
    public = PropWriter(game, dealer, **known)
    secret = PropWriter(
        game,
        dealer,
        **known,
        villain=villain.name,
        lieutenant=villain.lieutenant_name,
        object=scheme.object,
        witness=scheme.witness,
        site=scheme.site,
    )
    facts = {
        "want": villain.want,
        "method": villain.method,
        "lieutenant": villain.lieutenant_name,
        "weakness": all_hidden(villain.weakness),
    }
    told = {secret.say(f"facts.{key}"): text for key, text in facts.items() if text}
    return [
        *(public.prop(kind, public=True) for kind in ("telegram", "ticket")),
        secret.prop(
            "file", name=villain.name, face=villain.face, portrait=villain.picture, facts=told
        ),
        *map(secret.prop, ("cutting", "invitation", "cipher")),
    ]
