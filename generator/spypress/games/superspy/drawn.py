"""Write a drawn plot up as a mission, with the Spy's Assets and the night's props."""

from collections.abc import Sequence
from typing import Any

from spypress.base.bars import all_hidden
from spypress.compose.props import PropWriter
from spypress.games.superspy.files import Spy, SuperSpyGame
from spypress.games.superspy.plot import Plot, listed_motivation, motivation_name
from spypress.model.dealer import Dealer
from spypress.model.missions import (
    Dilemma,
    Ending,
    Idea,
    Lead,
    Mission,
    Obstacle,
    Opening,
    Person,
    Scene,
)
from spypress.model.slots import with_names
from spypress.model.told import as_contact, as_place, as_villain
from spypress.read.library import Entry

BRIEFED_ASSETS = 3


def as_mission(game: SuperSpyGame, title: str, spy: Spy, plot: Plot, dealer: Dealer) -> Mission:
    scheme, opening, site = plot.scheme, plot.opening, plot.site
    truth = [
        f"**{scheme.title}.** {scheme.plan}",
        plot.motive and f"{_say(game, 'why')} {plot.motive}",
    ]
    truth.append(f"**{game.say('facts.deadline')}:** {scheme.deadline}")
    finale = _sentence(scheme.site or game.say("slots.site"))
    mission = Mission.model_construct(
        game=game.id,
        title=title,
        era=game.era,
        icon=scheme.icon or game.declarations.declared.icons["scheme-kind"].get(scheme.kind),
        briefing=_say(game, "briefing" if len(plot.contacts) > 1 else "briefing-alone"),
        truth=[line for line in truth if line],
        opening=Opening.model_construct(
            title=opening.title,
            text=" ".join(filter(None, [opening.arrival, opening.text])),
            question=opening.question,
            lead=opening.lead,
        ),
        cast=_cast(game, plot),
        places=[as_place(game, place) for place in plot.locations],
        scenes=_scenes(game, plot, finale),
        countdown=scheme.countdown or [_say(game, f"countdown.{at}") for at in range(1, 7)],
        dilemmas=_dilemmas(game, spy, plot),
        site=[_finale_site(game, site, finale)] if site else [],
        obstacles=[
            Obstacle.model_construct(roll=game.term("attribute", name), text=getattr(site, name))
            for name in (("conning", "fighting", "sneaking") if site else ())
        ],
        showdown=f"{plot.villain.showdown or _say(game, 'showdown')} {_say(game, 'one-roll')}",
        endings=_endings(game, plot),
        assets=[
            Idea.model_construct(title=asset.title, text=asset.text, use=asset.use)
            for asset in _draw_assets(game, dealer)
        ],
        props=_props(game, title, plot, dealer),
    )
    return with_names(game, mission, plot.names)


def _say(game: SuperSpyGame, key: str) -> str:
    """Return a label with its slots still in it, as an entry has them."""
    return game.labels.texts[f"drawn.{key}"]


def _sentence(phrase: str) -> str:
    return phrase[:1].upper() + phrase[1:]


def _finale_site(game: SuperSpyGame, site: Entry, title: str) -> Any:
    return site.plan.replace(
        title=title, text=_say(game, "site-text"), when=_say(game, "site-when")
    )


def _cast(game: SuperSpyGame, plot: Plot) -> list[Person]:
    villain, scheme = plot.villain, plot.scheme
    foe = as_villain(game, villain).replace(play=villain.play)
    cast = [foe]
    if villain.lieutenant_name:
        cast = [
            foe.replace(facts={game.say("facts.method"): villain.method}),
            Person.model_construct(
                name=_sentence(villain.lieutenant_name),
                role=game.say("facts.lieutenant"),
                face=villain.lieutenant_face,
                text=villain.lieutenant,
            ),
        ]
    if scheme.witness_name:
        witness = Person.model_construct(
            name=scheme.witness_name,
            role=_sentence(scheme.witness or game.say("slots.witness")),
            face=scheme.witness_face,
            wants=scheme.witness_wants,
            knows=_say(game, "witness-knows"),
        )
        cast.append(witness)
    for contact in plot.contacts:
        loyalty = "traitor" if contact.name == plot.names.get("traitor") else "ally"
        cast.append(as_contact(game, contact).replace(text=_say(game, loyalty)))
    return cast


def _scenes(game: SuperSpyGame, plot: Plot, finale: str) -> list[Scene]:
    """Join the scenes up, and end them at the site.

    Every route passes each scene about the scheme. One about the cast is a step aside.
    """
    drawn, last_act = plot.scenes, game.rules.acts
    clues = {scene.id: iter(scene.clues) for scene in drawn}
    last_clues = iter([_say(game, "clue-to-site.1"), _say(game, "clue-to-site.2")])

    def follows(scene: Entry, other: Entry) -> bool:
        if other.thread == "scheme":
            return bool(other.act == scene.act + 1)
        return bool(scene.thread == "scheme" and other.act == scene.act)

    scenes = []
    for scene in drawn:
        leads = [
            Lead.model_construct(to=other.title, clue=next(clues[other.id], None))
            for other in drawn
            if follows(scene, other)
        ]
        if scene.act == last_act or not leads:
            leads.append(Lead.model_construct(to=finale, clue=next(last_clues, None)))
        words = {key: getattr(scene, key) for key in ("title", "act", "text", "reveals")}
        scenes.append(Scene.model_construct(**words, leads=leads))
    journey = plot.scheme.journey or _say(game, "journey")
    return [*scenes, Scene.model_construct(title=finale, act=last_act, text=journey)]


def _endings(game: SuperSpyGame, plot: Plot) -> list[Ending]:
    scheme = plot.scheme
    texts = {
        "stopped": scheme.stopped,
        "escaped": plot.villain.escape,
        "late": f"{scheme.unstopped} {scheme.afterwards or _say(game, 'endings.late.text')}",
    }
    return [
        Ending.model_construct(
            title=_say(game, f"endings.{key}.title"),
            when=_say(game, f"endings.{key}.when"),
            text=text or _say(game, f"endings.{key}.text"),
        )
        for key, text in texts.items()
    ]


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
        "city": plot.names["city"],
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
        witness=plot.names["witness"],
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
