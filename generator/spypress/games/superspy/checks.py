"""A saved Spy, held against the rules core."""

from spypress.base.problems import closest, did_you_mean, quoted
from spypress.base.text import keyword, place_of
from spypress.gamekit.game import Game
from spypress.games.superspy.files import Spy
from spypress.reading.schema import Loaded
from spypress.rules.superspy import builds
from spypress.rules.superspy.rules import Rules

SuperSpy = Game[Rules, Spy]


def listed_motivation(game: SuperSpy, typed: str) -> str | None:
    """Return the id of a listed Motivation, or None for one that the player made up."""
    return game.content.vocabulary("motivation").look_up(typed)


def motivation_name(game: SuperSpy, typed: str) -> str:
    listed = listed_motivation(game, typed)
    return game.say(f"motivations.{listed}.name") if listed else typed


def check_spy(game: SuperSpy, saved: Loaded[Spy]) -> None:
    _check_attributes(game, saved)
    _check_motivations(game, saved)
    spy, rules = saved.value, game.rules
    for key, marked, boxes, rule in (
        ("setbacks", spy.setbacks, rules.setback_boxes, "setback_boxes"),
        ("assets_spent", len(spy.assets_spent), rules.assets, "assets"),
        ("resolve", len(spy.resolve), rules.resolve_boxes, "resolve_boxes"),
    ):
        if marked > boxes:
            game.problems.error(
                "too-many-marks",
                saved.key_place(key),
                f'"{key}" takes {marked} boxes; the sheet has {boxes}',
                f'drop {marked - boxes}, or raise the house rule "{rule}"',
            )


def _check_attributes(game: SuperSpy, saved: Loaded[Spy]) -> None:
    rules, build = game.rules, tuple(saved.value.attributes.values())
    if not build or build in builds.legal_builds(rules):
        return
    moves = [
        f"{game.say(f'attributes.{name}.name')} at {new} instead of {old}"
        for name, old, new in zip(
            rules.attributes, build, builds.nearest_legal(rules, build), strict=True
        )
        if old != new
    ]
    game.problems.error(
        "illegal-build",
        saved.key_place("attributes"),
        f"these attributes use {sum(build)} dice; a Spy has exactly {rules.attribute_dice}",
        f"try {' and '.join(moves)}",
    )


def _check_motivations(game: SuperSpy, saved: Loaded[Spy]) -> None:
    typed, held = saved.value.motivations, game.rules.motivations_held
    names = [game.say(f"motivations.{name}.name") for name in game.rules.motivations]
    # Anything but an empty list comes back empty only when it has had its own error.
    if len(typed) != held and (typed or saved.typed("motivations") == []):
        hint = f"write them as a list, such as [{', '.join(names[:held])}]"
        message = f"a Spy has {held} Motivations, not {len(typed)}"
        game.problems.error("motivation-count", saved.key_place("motivations"), message, hint)
    seen = set()
    for text in typed:
        listed = listed_motivation(game, text)
        if (listed or keyword(text)) in seen:
            hint = "choose two different Motivations"
            game.problems.error(
                "given-twice", place_of(text), f"{quoted(text)} is given twice", hint
            )
        seen.add(listed or keyword(text))
        if not listed and (near := closest(text, names, cutoff=0.8)):
            message = f"{quoted(text)} is printed as a Motivation of the Spy's own"
            game.problems.warning("near-miss", place_of(text), message, did_you_mean(near))
