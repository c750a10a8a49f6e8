"""Draw a plot: a villain who presses on this Spy, and a story that holds together."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product

from spypress.base.problems import Refusal, quoted, suggest
from spypress.base.text import keyword, place_of
from spypress.games.superspy.files import Secrets, SuperSpyGame
from spypress.model.dealer import Dealer
from spypress.model.picking import Whereabouts, draw_suited
from spypress.model.slots import with_names
from spypress.read.library import Entry


def listed_motivation(game: SuperSpyGame, typed: str) -> str | None:
    """Return the id of a listed Motivation, or None for one that the player made up."""
    return game.content.vocabulary("motivation").look_up(typed)


def motivation_name(game: SuperSpyGame, typed: str) -> str:
    listed = listed_motivation(game, typed)
    return game.say(f"motivations.{listed}.name") if listed else typed


LOCATIONS = CONTACTS = 2
# Each Act has a scene about the scheme and one about the people.
THREADS = ("scheme", "cast")


@dataclass(frozen=True)
class Plot:
    """Its people and places are named. The slots for the Spy are still to be filled."""

    villain: Entry
    scheme: Entry
    opening: Entry
    dilemma: Entry
    scenes: Sequence[Entry]
    # The plan for the last scene, unless a pack has removed them all.
    site: Entry | None
    # Why this villain wants this scheme, if that has been written.
    motive: str
    # These are drawn with no look at the rest, so the Spy may be told of them.
    locations: Sequence[Entry]
    contacts: Sequence[Entry]
    where: Whereabouts
    # What each slot stands for.
    names: Mapping[str, str | None]


def suits(entry: Entry, scheme: Entry) -> bool:
    """Say whether an entry suits a scheme.

    `schemes` holds ids and whole kinds. Left empty, the entry suits any scheme.
    """
    return not entry.schemes or scheme.id in entry.schemes or scheme.kind in entry.schemes


def dilemma_sides(game: SuperSpyGame, dilemma: Entry) -> str:
    if not dilemma.motivations:
        return game.say("dilemmas.any")
    one, other = (motivation_name(game, name) for name in dilemma.motivations)
    return game.say("dilemmas.between", one=one, other=other)


def draw_plot(
    game: SuperSpyGame, motivations: Sequence[str], secrets: Secrets, dealer: Dealer
) -> Plot:
    held = {listed_motivation(game, typed) for typed in motivations}
    villains, schemes = allowed_by(game, secrets, dealer)

    def merit(villain: Entry) -> tuple[int, int, int]:
        suited = (scheme for scheme in schemes if suits(villain, scheme))
        freshest = min((dealer.staleness("schemes", scheme) for scheme in suited), default=0)
        pressed = held.intersection(villain.presses)
        return -dealer.staleness("villains", villain), -freshest, len(pressed)

    villain = dealer.best(
        "villains",
        villains,
        merit,
        allowed=villains.__contains__,
        fits=lambda v: any(suits(v, scheme) for scheme in schemes),
    )
    scheme = dealer.best(
        "schemes", schemes, allowed=schemes.__contains__, fits=lambda s: suits(villain, s)
    )
    opening = dealer.best(
        "openings",
        game.entries("openings"),
        lambda o: (-dealer.staleness("openings", o), bool(o.schemes)),
        fits=lambda o: suits(o, scheme),
    )
    dilemma = dealer.best(
        "dilemmas",
        game.entries("dilemmas"),
        lambda d: (-dealer.staleness("dilemmas", d), len(d.motivations)),
        fits=lambda d: held.issuperset(d.motivations),
    )
    where, locations, contacts = _draw_setting(game, dealer)
    names = _names(villain, scheme, locations, contacts) | _loyalties(contacts, dealer)
    # A plan that suits matters more than a new one, since each scheme gives it another name.
    dealer.reusable("sites")
    plans = game.entries("sites")
    site = dealer.best("sites", plans, fits=partial(_is_plan_for, scheme)) if plans else None
    return Plot(
        villain=with_names(game, villain, names),
        scheme=with_names(game, scheme, names),
        opening=with_names(game, opening, names),
        dilemma=with_names(game, dilemma, names),
        scenes=[
            with_names(game, scene, names) for scene in _draw_scenes(game, scheme, opening, dealer)
        ],
        site=site and with_names(game, site, names),
        motive=villain.motives.get(scheme.id, ""),
        locations=locations,
        contacts=contacts,
        where=where,
        names=names,
    )


def _is_plan_for(scheme: Entry, site: Entry) -> bool:
    return not scheme.plans or site.id in scheme.plans


def _draw_setting(
    game: SuperSpyGame, dealer: Dealer
) -> tuple[Whereabouts, list[Entry], list[Entry]]:
    """Draw a place where any scheme could be set, and then other places and people near it."""
    places, people = game.entries("locations"), game.entries("contacts")
    first = draw_suited(
        dealer, "locations", places, 1, lambda place: not (place.anywhere or place.remote)
    )
    where = Whereabouts()
    if first:
        where = Whereabouts(first[0].region, first[0].city, first[0].coordinates)
    more = draw_suited(dealer, "locations", places, LOCATIONS - 1, where.nearness)
    contacts = draw_suited(dealer, "contacts", people, CONTACTS, where.nearness)
    return where, [*map(where.placed, first + more)], contacts


def _loyalties(contacts: Sequence[Entry], dealer: Dealer) -> dict[str, str | None]:
    """Decide which contact the villain has got at, and which is true."""
    names = dealer.stream("traitor").sample([contact.name for contact in contacts], len(contacts))
    return dict(zip(("ally", "traitor"), names, strict=False))


def _draw_scenes(
    game: SuperSpyGame, scheme: Entry, opening: Entry, dealer: Dealer
) -> Iterator[Entry]:
    """Draw the scenes of every Act. The first is the opening's own, if it has one.

    A scene about the scheme reveals what this scheme's Act needs.
    """
    for act, thread in product(range(1, game.rules.acts + 1), THREADS):
        if opening.next_scene and (act, thread) == (1, "scheme"):
            scenes = [_scene_after(game, opening)]
        else:
            on_thread = partial(_is_on, thread)
            scenes = draw_suited(dealer, "scenes", game.entries("scenes"), 1, on_thread, act=act)
        for scene in scenes:
            knows = _is_on("scheme", scene) and act <= len(scheme.reveals)
            yield scene.replace(reveals=scheme.reveals[act - 1]) if knows else scene


def _scene_after(game: SuperSpyGame, opening: Entry) -> Entry:
    return game.declarations.lists["scenes"].source.entry.model_construct(
        id=opening.id,
        act=1,
        thread="scheme",
        title=opening.next_title or opening.title,
        text=opening.next_scene,
        reveals=game.say("drawn.who-is-behind-it"),
    )


def _is_on(thread: str, scene: Entry) -> bool:
    return (scene.thread or "cast") == thread


def _names(
    villain: Entry, scheme: Entry, locations: Sequence[Entry], contacts: Sequence[Entry]
) -> dict[str, str | None]:
    return {
        "villain": villain.short_name or villain.name,
        "lieutenant": villain.lieutenant_name,
        "witness": scheme.witness_name or scheme.witness,
        "object": scheme.object,
        "site": scheme.site,
        **dict(zip(("place", "other_place"), (place.phrase for place in locations), strict=False)),
        **dict(
            zip(("contact", "other_contact"), (contact.name for contact in contacts), strict=False)
        ),
        "city": (locations[0].city or locations[0].where) if locations else None,
    }


def allowed_by(
    game: SuperSpyGame, secrets: Secrets, dealer: Dealer
) -> tuple[list[Entry], list[Entry]]:
    """Return the villains and schemes that the night allows.

    They are of its era, unless the secrets name what only another era has.
    """
    villains, schemes = (
        dealer.in_order(name, game.entries_of_any_era(name)) for name in ("villains", "schemes")
    )
    with game.problems.catching():
        villains = _named(
            game, secrets.villain, villains, "villain-type", lambda v: (v.name, v.type)
        )
    with game.problems.catching():
        schemes = _named(game, secrets.scheme, schemes, "scheme-kind", lambda s: (s.title, s.kind))
    now = [
        [entry for entry in named if entry.era in (None, game.era)] for named in (villains, schemes)
    ]
    fits = any(suits(villain, scheme) for villain in now[0] for scheme in now[1])
    elsewhere = any(suits(villain, scheme) for villain in villains for scheme in schemes)
    if elsewhere and not fits:
        return villains, schemes
    return now[0] or villains, now[1] or schemes


def _named(
    game: SuperSpyGame,
    name: str | None,
    entries: list[Entry],
    kinds: str,
    names: Callable[[Entry], tuple[str, str]],
) -> list[Entry]:
    """Return the entries that a secret means. A secret may give an id, a name, or a whole kind."""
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
