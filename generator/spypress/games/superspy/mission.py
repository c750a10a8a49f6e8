"""A mission for the Handler: a villain who presses on this Spy, and a story that holds together."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from spypress.base.problems import Refusal, quoted, suggest
from spypress.base.text import keyword, place_of
from spypress.gamekit.dealer import Dealer
from spypress.games.superspy.checks import SuperSpy, listed_motivation, motivation_name
from spypress.games.superspy.files import Secrets
from spypress.reading.library import Entry

SCENES_AN_ACT = 2


@dataclass(frozen=True)
class Mission:
    villain: Entry
    scheme: Entry
    opening: Entry
    dilemma: Entry
    scenes: Sequence[Entry]


def suits(entry: Entry, scheme: Entry) -> bool:
    """`schemes` holds ids and whole kinds. Left empty, the entry suits any scheme."""
    return not entry.schemes or scheme.id in entry.schemes or scheme.kind in entry.schemes


def dilemma_sides(game: SuperSpy, dilemma: Entry) -> str:
    if not dilemma.motivations:
        return game.say("dilemmas.any")
    one, other = (motivation_name(game, name) for name in dilemma.motivations)
    return game.say("dilemmas.between", one=one, other=other)


def draw_mission(
    game: SuperSpy, motivations: Sequence[str], secrets: Secrets, dealer: Dealer
) -> Mission:
    held = {listed_motivation(game, typed) for typed in motivations}
    villains, schemes = allowed_by(game, secrets, dealer)

    def villain_merit(villain: Entry) -> tuple[bool, bool, int]:
        fits = any(suits(villain, scheme) for scheme in schemes)
        pressed = len(held.intersection(villain.presses))
        return fits, not dealer.avoids(villain), pressed

    villain = dealer.best("villains", villains, lambda v: (v in villains, *villain_merit(v)))
    scheme = dealer.best("schemes", schemes, lambda s: (s in schemes, suits(villain, s)))
    opening = dealer.best("openings", game.entries("openings"), lambda o: suits(o, scheme))
    dilemma = dealer.best(
        "dilemmas",
        game.entries("dilemmas"),
        lambda d: (held.issuperset(d.motivations), not dealer.avoids(d), len(d.motivations)),
    )
    scenes = [
        scene
        for act in range(1, game.rules.acts + 1)
        for scene in dealer.draw("scenes", game.entries("scenes"), SCENES_AN_ACT, act=act)
    ]
    return Mission(villain, scheme, opening, dilemma, scenes)


def allowed_by(game: SuperSpy, secrets: Secrets, dealer: Dealer) -> tuple[list[Entry], list[Entry]]:
    villains = dealer.in_order("villains", game.entries("villains"))
    schemes = dealer.in_order("schemes", game.entries("schemes"))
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
    entries: list[Entry],
    kinds: str,
    names: Callable[[Entry], tuple[str, str]],
) -> list[Entry]:
    """A secret may give an id, a name, or a whole kind."""
    if name is None:
        return entries
    kind = game.content.vocabulary(kinds).look_up(name)
    found = [
        e for e in entries if keyword(name) in (e.id, keyword(names(e)[0])) or names(e)[1] == kind
    ]
    if not found:
        choices = [e.id for e in entries] + [word for e in entries for word in names(e)]
        hint = suggest(name, dict.fromkeys(choices)).followed_by("(a pack can add your own)")
        raise Refusal(
            "unknown-id", place_of(name), f"there is no {kinds.split('-')[0]} {quoted(name)}", hint
        )
    return found
