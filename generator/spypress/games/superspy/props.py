"""This game's props: the Spy's papers, and what she finds on the way to the villain."""

from dataclasses import replace

from spypress.base.bars import bars_for
from spypress.base.document import BAR
from spypress.compose.props import Prop, PropWriter
from spypress.games.superspy.files import Spy, SuperSpyGame
from spypress.games.superspy.night import PublicSuperSpy, SecretSuperSpy
from spypress.model.people import entry_picture


def pass_fields(game: SuperSpyGame, spy: Spy) -> dict[str, str | None]:
    best = max(spy.attributes.values())
    skills = [game.term("attribute", name) for name, dice in spy.attributes.items() if dice == best]
    return {"organization": spy.network, "role": ", ".join(skills)}


def public_props(night: PublicSuperSpy) -> list[Prop]:
    words = PropWriter(night, **_public_names(night))
    return [words.prop("telegram"), words.prop("ticket")]


def secret_props(night: PublicSuperSpy, secret: SecretSuperSpy) -> list[Prop]:
    villain, scheme = secret.mission.villain, secret.mission.scheme
    words = PropWriter(
        night,
        **_public_names(night),
        villain=villain.name,
        lieutenant=villain.lieutenant_name,
        object=scheme.object,
        witness=scheme.witness,
        site=scheme.site,
    )
    known = {
        "want": villain.want,
        "method": villain.method,
        "lieutenant": villain.lieutenant_name,
        "weakness": bars_for(villain.weakness, BAR),
    }
    facts = [(words.say(f"facts.{key}"), text) for key, text in known.items()]
    file = words.prop("file", name=villain.name, face=villain.face, facts=facts)
    file = replace(file, portrait=entry_picture(night.game, villain))
    return [file, words.prop("cutting"), words.prop("invitation"), words.prop("cipher")]


def _public_names(night: PublicSuperSpy) -> dict[str, str | None]:
    first, second, *_ = *night.locations, None, None
    contact = next(iter(night.contacts), None)
    return {
        "title": night.title,
        "spy": night.team[0].agent.name,
        "city": first.city if first else None,
        "place": first.phrase if first else None,
        "other_place": second.phrase if second else None,
        "contact": contact.name if contact else None,
    }
