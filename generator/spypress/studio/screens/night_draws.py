"""Settle a night's draft, with all that the page has shown still as it was.

The draft keeps its seed, made-up agents, chosen agents and drawn entries. One of these is pinned in
the night's own keys only when the night would come out otherwise without it, so a saved file gains
no more than it needs, and gives the command line the same kit.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Annotated, Any

from pydantic import BaseModel, Field

from spypress.base.seeds import MOST_SEED, digest
from spypress.base.text import keyword
from spypress.gamekit.faces import with_own_faces
from spypress.gamekit.files import MOST_AT_A_TABLE
from spypress.gamekit.nights import LoadedAgent, LoadedNight
from spypress.gamekit.settled import SettledNight
from spypress.gamekit.settling import settle, settle_without_kit
from spypress.loading.nights import load_night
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

    `pins` are the values, by path, that it has gained. `loaded` has the made-up agents too.
    """

    loaded: LoadedNight
    kept: KeptDraws
    as_loaded: LoadedNight
    pins: Values = field(default_factory=dict)
    # The draws that its file states only because an earlier save pinned them.
    in_file: Ids = field(default_factory=dict)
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
    """Settle a draft, without its deck, and note in `pinned.kept` what the page will now show."""
    guide, game, problems = checking.guide, pinned.loaded.game, checking.tools.problems
    for member in pinned.loaded.team[len(pinned.as_loaded.team) :]:
        game.check_agent(member.saved)
    problems.stop_on_error()
    team, was = [member.agent for member in pinned.loaded.team], pinned.night
    for path, name in _open_choices(checking, pinned):
        if name in dict(guide.team_choices(game, team, pinned.night)[path]):
            pinned.pin(path, name)
    _take_up_earlier_pins(pinned)
    pinned.loaded = replace(pinned.loaded, shown=dict(pinned.kept.draws))
    night = settle(pinned.loaded, with_deck=False)
    problems.stop_on_error()
    chosen = guide.agents_chosen(night).items()
    pinned.kept.chosen |= {path: name for path, name in chosen if _is_open(checking, was, path)}
    for key, ids in _ids_in(night).items():
        offered = [entry.id for entry in game.entries(game.printables.drawn_lists[key].name)]
        # A list that is printed whole is no draw.
        if ids != offered and set(pinned.kept.draws.get(key, ())) - {*offered, *ids}:
            pinned.lost_draws = True
        pinned.kept.draws[key] = ids
    return night


def _ids_in(night: SettledNight) -> Ids:
    return {key: [str(entry.id) for entry in entries] for key, entries in night.entries.items()}


def _take_up_earlier_pins(pinned: PinnedNight) -> None:
    """Treat the entries that an earlier save pinned as shown, so that they too can give way.

    A record's draws, and entries that the user has written or changed, stay as they are.
    """
    game, own = pinned.loaded.game, pinned.night.draws
    if not own or own.in_kit:
        return
    given = {key: getattr(own, key) for key in own.model_fields_set}
    for key, listed in game.printables.drawn_lists.items():
        if given.get(key) and all(entry in game.entries(listed.name) for entry in given[key]):
            pinned.in_file[key] = [str(entry.id) for entry in given.pop(key)]
            pinned.kept.draws.setdefault(key, pinned.in_file[key])
    pinned.loaded = with_key(pinned.loaded, "draws", type(own).model_construct(**given))


def pins_to_save(checking: DraftCheck, pinned: PinnedNight, night: SettledNight) -> Values:
    """Return the fewest values, by path, with which a file gives the night that the page shows."""
    pins, shown = dict(pinned.pins), _ids_in(night)
    stated = {key: shown.get(key, []) for key in pinned.in_file}
    with checking.tools.problems.without_warnings():
        for path, open_value in checking.guide.left_open.items():
            if path in pins and open_value:
                by_chance = settle_without_kit(with_key(pinned.loaded, path, open_value))
                if checking.guide.agents_chosen(by_chance).get(path) == pins[path]:
                    del pins[path]
        # Stating one list may move another, which then has to be stated too.
        while True:
            drawn = _ids_in(settle(replace(pinned.loaded, shown=stated), with_deck=False))
            moved = {
                key: shown[key] for key in shown.keys() - stated if shown[key] != drawn.get(key)
            }
            if not moved:
                break
            stated |= moved
    changed = sorted(key for key in stated if stated[key] != pinned.in_file.get(key))
    return pins | {f"draws.{key}": [*night.entries.get(key, ())] or None for key in changed}
