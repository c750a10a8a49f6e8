"""A mission for the Handler: a villain who presses on this Spy, and a story that holds together."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from spypress.base.problems import Refusal, quoted, suggest
from spypress.base.text import keyword, place_of
from spypress.games.dealer import Dealer
from spypress.games.shared_content import SCHEMES, VILLAINS, Scheme, Villain
from spypress.games.superspy.checks import SuperSpy, listed_motivation
from spypress.games.superspy.files import (
    DILEMMAS,
    OPENINGS,
    SCENES,
    Dilemma,
    Opening,
    Scene,
    Secrets,
)

SCENES_AN_ACT = 2
E = TypeVar("E", Villain, Scheme)


@dataclass(frozen=True)
class Mission:
    villain: Villain
    scheme: Scheme
    opening: Opening
    dilemma: Dilemma
    scenes: Sequence[Scene]


def draw_mission(
    game: SuperSpy, motivations: Sequence[str], secrets: Secrets, dealer: Dealer
) -> Mission:
    held = {listed_motivation(game, typed) for typed in motivations}
    villains, schemes = allowed_by(game, secrets, dealer)

    def villain_merit(villain: Villain) -> tuple[bool, bool, int]:
        suits = any(villain.suits(scheme) for scheme in schemes)
        pressed = len(held.intersection(villain.presses))
        return suits, not dealer.avoids(villain), pressed

    villain = dealer.best("villains", villains, lambda v: (v in villains, *villain_merit(v)))
    scheme = dealer.best("schemes", schemes, lambda s: (s in schemes, villain.suits(s)))
    opening = dealer.best("openings", game.entries(OPENINGS), lambda o: o.suits(scheme))
    dilemma = dealer.best(
        "dilemmas",
        game.entries(DILEMMAS),
        lambda d: (held.issuperset(d.motivations), not dealer.avoids(d), len(d.motivations)),
    )
    scenes = [
        scene
        for act in range(1, game.rules.acts + 1)
        for scene in dealer.draw("scenes", game.entries(SCENES), SCENES_AN_ACT, act=act)
    ]
    return Mission(villain, scheme, opening, dilemma, scenes)


def allowed_by(
    game: SuperSpy, secrets: Secrets, dealer: Dealer
) -> tuple[list[Villain], list[Scheme]]:
    villains = dealer.in_order("villains", game.entries(VILLAINS))
    schemes = dealer.in_order("schemes", game.entries(SCHEMES))
    with game.problems.catching():
        villains = _named(
            game, secrets.villain, villains, "villain-type", lambda v: (v.name, v.type)
        )
    with game.problems.catching():
        schemes = _named(game, secrets.scheme, schemes, "scheme-kind", lambda s: (s.title, s.kind))
    return villains, schemes


def _named(
    game: SuperSpy,
    name: str | None,
    entries: list[E],
    kinds: str,
    names: Callable[[E], tuple[str, str]],
) -> list[E]:
    """A secret may give an id, a name, or a whole kind."""
    if name is None:
        return entries
    kind = game.shelf.vocabulary(kinds).look_up(name)
    found = [
        e for e in entries if keyword(name) in (e.id, keyword(names(e)[0])) or names(e)[1] == kind
    ]
    if not found:
        choices = [e.id for e in entries] + [word for e in entries for word in names(e)]
        hint = f"{suggest(name, dict.fromkeys(choices))} (a pack can add your own)"
        raise Refusal(place_of(name), f"there is no {kinds.split('-')[0]} {quoted(name)}", hint)
    return found
