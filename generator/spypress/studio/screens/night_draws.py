"""Settle a night's draft, with all that the page has shown still as it was.

The draft keeps its seed, made-up agents, chosen agents and drawn entries. One of these is pinned in
the night's own keys only when the night would come out otherwise without it, so a saved file gains
no more than it needs, and gives the command line the same kit.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Annotated, Any, get_args

from pydantic import BaseModel, Field

from spypress.base.problems import Problems
from spypress.base.seeds import MOST_SEED, digest
from spypress.base.text import keyword
from spypress.gamekit.faces import with_own_faces
from spypress.gamekit.field_models import field_key
from spypress.gamekit.files import MOST_AT_A_TABLE
from spypress.gamekit.game import AnyGame
from spypress.gamekit.nights import LoadedAgent, LoadedNight
from spypress.gamekit.settled import SettledNight
from spypress.gamekit.settling import settle, settle_without_kit
from spypress.loading.nights import load_night
from spypress.reading.library import Entry
from spypress.reading.plain_values import Values, tidied
from spypress.reading.schema import Loaded, validate
from spypress.reading.tree import Fields, Items
from spypress.reading.writing import plain
from spypress.studio.documents.drafts import DraftCheck
from spypress.studio.documents.paths import texts_at

# The ids of entries, by their key under a night's `draws`.
Ids = dict[str, list[str]]


class KeptDraws(BaseModel):
    seed: Annotated[int, Field(ge=0, le=MOST_SEED)] | None = None
    pregenerate: Annotated[int, Field(ge=0, le=MOST_AT_A_TABLE)] = 0
    # More than play, if the team has shrunk: they come back when it grows.
    made_up: Annotated[list[Values], Field(max_length=MOST_AT_A_TABLE)] = []
    # Names, by the path of the choice.
    chosen: dict[str, str] = {}
    draws: Ids = {}


@dataclass
class PinnedNight:
    """A draft's night, with what has been pinned in it.

    `pins` are the values, by path, that the file needs. `loaded` has the made-up agents too.
    """

    loaded: LoadedNight
    kept: KeptDraws
    as_loaded: LoadedNight
    pins: Values = field(default_factory=dict)
    # Whether something that was drawn is not in this era or these packs.
    lost_draws: bool = False

    @property
    def night(self) -> Any:
        return self.loaded.saved.value

    @property
    def made_up(self) -> list[Any]:
        return [member.agent for member in self.loaded.team[len(self.as_loaded.team) :]]

    def pin(self, path: str, value: object) -> None:
        self.loaded = with_key(self.loaded, path, value)
        self.pins[path] = value


def with_key(loaded: LoadedNight, path: str, value: object) -> LoadedNight:
    def changed(model: Any, keys: list[str]) -> Any:
        inner = changed(getattr(model, keys[0]), keys[1:]) if keys[1:] else value
        return model.replace(**{keys[0]: inner})

    night = changed(loaded.saved.value, path.split("."))
    return replace(loaded, saved=replace(loaded.saved, value=night))


def with_team(checking: DraftCheck) -> PinnedNight:
    """Load a draft's night as far as who plays.

    The made-up agents are not yet held to the rules.
    """
    kept = KeptDraws.model_validate(checking.draft.kept)
    loaded = load_night(checking.tools.loader, checking.source, set())
    pinned = PinnedNight(loaded, kept, loaded)
    if pinned.night.seed is None and kept.seed not in (None, loaded.seed):
        pinned.loaded = replace(loaded, seed=kept.seed or 0)
        pinned.pin("seed", kept.seed)
    count = loaded.to_generate
    if pinned.night.pregenerate is None and not checking.guide.solo:
        count = min(kept.pregenerate or count, MOST_AT_A_TABLE - len(loaded.team))
    if count != loaded.to_generate:
        pinned.pin("pregenerate", count)
    kept.seed, kept.pregenerate = pinned.loaded.seed, count
    _add_made_up(checking, pinned, count)
    return pinned


def _add_made_up(checking: DraftCheck, pinned: PinnedNight, count: int) -> None:
    loaded, kept, game = pinned.loaded, pinned.kept, pinned.loaded.game
    trees = checking.kept_tree.find("made_up") if isinstance(checking.kept_tree, Fields) else None
    pool = [
        Loaded(validate(game.agent_model, tree, game.content.context), checking.path, tree)
        for tree in (trees if isinstance(trees, Items) else ())
        if isinstance(tree, Fields)
    ]
    # Those who have a part to play are the last to go.
    names = [*kept.chosen.values(), *texts_at(checking.draft.values, checking.guide.names_at)]
    named = set(map(keyword, names))
    by_need = sorted(
        pool, key=lambda made_up: named.isdisjoint(map(keyword, made_up.value.known_as))
    )
    playing = [made_up for made_up in pool if any(made_up is other for other in by_need[:count])]
    if count > len(pool):
        known = [member.agent for member in loaded.team] + [made_up.value for made_up in pool]
        seed = digest(loaded.seed, len(pool)) if pool else loaded.seed
        more = recruits(checking, pinned, count - len(pool), seed, known)
        playing += [Loaded(agent, checking.path) for agent in more]
        kept.made_up += [tidied(plain(agent)) for agent in more]
    team = [
        *loaded.team,
        *(LoadedAgent(made_up, game.speaking_of(made_up.value)) for made_up in playing),
    ]
    pinned.loaded = replace(loaded, team=team, to_generate=0)


def recruits(
    checking: DraftCheck, pinned: PinnedNight, count: int, seed: int, known: Sequence[Any]
) -> list[Any]:
    """Generate agents, none of whom takes the lead from someone who has it."""
    game, night = pinned.loaded.game, with_choices(checking, pinned)
    return with_own_faces(game, game.recruit(count, seed, known, night), known)


def with_choices(checking: DraftCheck, pinned: PinnedNight) -> Any:
    """Return the night's keys, as if it named every agent that it has had chosen for it."""
    loaded = pinned.loaded
    for path, name in _open_choices(checking, pinned):
        loaded = with_key(loaded, path, name)
    return loaded.saved.value


def _is_open(checking: DraftCheck, night: Any, path: str) -> bool:
    typed, open_value = reduce(getattr, path.split("."), night), checking.guide.left_open[path]
    return bool((typed and keyword(typed)) == open_value)


def _open_choices(checking: DraftCheck, pinned: PinnedNight) -> Iterator[tuple[str, str]]:
    for path in checking.guide.left_open:
        if path in pinned.kept.chosen and _is_open(checking, pinned.night, path):
            yield path, pinned.kept.chosen[path]


def settle_draft(checking: DraftCheck, pinned: PinnedNight) -> SettledNight:
    """Pin what has to be pinned, and return the settled night without its deck."""
    guide, game, problems = checking.guide, pinned.loaded.game, checking.tools.problems
    for member in pinned.loaded.team[len(pinned.as_loaded.team) :]:
        game.check_agent(member.saved)
    problems.stop_on_error()
    team, was = [member.agent for member in pinned.loaded.team], pinned.night
    for path, name in _open_choices(checking, pinned):
        if name in dict(guide.team_choices(game, team, pinned.night)[path]) and (
            guide.left_open[path] is None or _chosen(checking, pinned).get(path) != name
        ):
            pinned.pin(path, name)
    if guide.left_open:
        chosen = _chosen(checking, pinned).items()
        pinned.kept.chosen |= {path: name for path, name in chosen if _is_open(checking, was, path)}
    night = _pin_draws(pinned, problems)
    problems.stop_on_error()
    return night


def _chosen(checking: DraftCheck, pinned: PinnedNight) -> dict[str, str]:
    with _on_trial(checking.tools.problems):
        return checking.guide.agents_chosen(settle_without_kit(pinned.loaded))


@contextmanager
def _on_trial(problems: Problems) -> Iterator[None]:
    """Forget the warnings of a draw that may not be the one that is used."""
    found = dict(problems.found)
    yield
    problems.stop_on_error()
    problems.found = found


def _lists(game: AnyGame) -> dict[str, str]:
    """Return the name of the list behind each key of `draws`."""
    declared = game.printables
    lists = {field_key(name): name for name in declared.lists}
    for name, printable in [*declared.cards.items(), *declared.sheets.items()]:
        if listed := declared.list_of(name, printable):
            lists[declared.draws_key(name, printable)] = listed.name
    return lists


def _with_draws(loaded: LoadedNight, pins: Mapping[str, list[Entry]]) -> LoadedNight:
    if not pins:
        return loaded
    model = get_args(loaded.game.night_model.model_fields["draws"].annotation)[0]
    own = loaded.saved.value.draws
    given = {key: getattr(own, key) for key in own.model_fields_set} if own else {}
    return with_key(loaded, "draws", model.model_construct(**{**given, **pins}))


def _pin_draws(pinned: PinnedNight, problems: Problems) -> SettledNight:
    loaded, game, lists = pinned.loaded, pinned.loaded.game, _lists(pinned.loaded.game)
    own = pinned.night.draws
    in_file = {key: getattr(own, key) for key in own.model_fields_set & set(lists)} if own else {}

    def entries(key: str, ids: Sequence[str]) -> list[Entry]:
        known = {
            entry.id: entry
            for entry in [*game.entries_of_any_era(lists[key]), *in_file.get(key, ())]
        }
        return [known[name] for name in ids if name in known]

    def dealt(night: SettledNight) -> Ids:
        draws: Any = night.recorded_draws
        return {key: [entry.id for entry in draws[key]] for key in draws if key in lists}

    def on_trial(pins: Ids) -> Ids:
        with _on_trial(problems):
            return dealt(draw(pins))

    def draw(pins: Ids) -> SettledNight:
        pinned.loaded = _with_draws(loaded, {key: entries(key, pins[key]) for key in pins})
        return settle(pinned.loaded, with_deck=False)

    found, night = dict(problems.found), draw({})
    problems.stop_on_error()
    natural = now = dealt(night)
    wanted: Ids = {}
    for key, ids in pinned.kept.draws.items():
        if key in natural and key not in in_file:
            offered = [entry.id for entry in game.entries(lists[key])]
            # A list that is printed whole is no draw.
            if natural[key] != offered:
                wanted[key] = [name for name in ids if name in offered or name in natural[key]]
                pinned.lost_draws |= wanted[key] != ids
    pins: Ids = {}
    while moved := {
        key: ids
        for key, ids in wanted.items()
        if key not in pins and any(a != b for a, b in zip(ids, now.get(key, ()), strict=False))
    }:
        now = on_trial(pins := pins | moved)
    # An earlier pin that has been overruled gives way. A record, or the user's own entry, does not.
    stale = [
        key
        for key, saved in in_file.items()
        if (unused := {entry.id for entry in saved} - set(now[key]))
        and unused <= {entry.id for entry in game.entries_of_any_era(lists[key])}
        and not own.in_kit
    ]
    if pins or stale:
        pins = {key: now[key] for key in [*pins, *stale] if now.get(key)}
        loose = {key: ids for key, ids in pins.items() if ids != natural[key] or key in stale}
        pins = loose if loose == pins or on_trial(loose) == now else pins
        problems.found = found
        night = draw(pins)
    pinned.pins |= {f"draws.{key}": entries(key, ids) for key, ids in pins.items()}
    pinned.kept.draws |= dealt(night)
    return night
