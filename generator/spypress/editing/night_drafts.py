"""Settle a night's draft, with its team and all else that the page has shown still as it was.

The draft keeps its seed, made-up agents, chosen agents and drawn entries. One of these is pinned in
the night's own keys only when the night would come out otherwise without it, so a saved file gains
no more than it needs, and gives the command line the same kit.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial, reduce
from typing import Annotated, Any

from pydantic import BaseModel, Field

from spypress.base.reach import path_from
from spypress.base.seeds import MOST_SEED, digest, fresh_seed
from spypress.base.text import keyword
from spypress.campaign.saved_agents import SavedAgent
from spypress.editing.downloads import PRINTED, downloads_of
from spypress.editing.drafts import DraftCheck, ToSave, texts_at, with_texts, with_value
from spypress.editing.folder import ENDINGS, free_name, is_in_a_room, saved_as
from spypress.editing.forms import rank_groups
from spypress.editing.reports import Report
from spypress.editing.workspace import Tools
from spypress.loading.agents import load_agent
from spypress.loading.nights import load_night, load_played_night, lost_since
from spypress.loading.sources import read_sources
from spypress.model.as_printed import identity_of
from spypress.model.files import ACTIVE, AWAY, MOST_AT_A_TABLE
from spypress.model.game import AnyGame
from spypress.model.guide import say
from spypress.model.nights import LoadedAgent, LoadedNight, SettledNight
from spypress.model.people import with_own_faces
from spypress.model.settling import settle, settle_without_kit
from spypress.read.plain_values import Values, plain, saved_fields, tidied, to_yaml
from spypress.read.schema import Loaded, validate
from spypress.read.tree import Fields, Items

# The ids of entries, by their key under a night's `draws`.
Ids = dict[str, list[str]]


class KeptDraws(BaseModel):
    seed: Annotated[int, Field(ge=0, le=MOST_SEED)] | None = None
    pregenerate: Annotated[int, Field(ge=0, le=MOST_AT_A_TABLE)] = 0
    # More than play, if the team has shrunk: they come back when it grows.
    made_up: Annotated[list[Values], Field(max_length=MOST_AT_A_TABLE)] = []
    # The rules for building an agent under which they were made.
    made_under: str = ""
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
    def listed(self) -> list[Any]:
        """Return the saved agents who play."""
        return [member.agent for member in self.as_loaded.team]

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


def load_draft(checking: DraftCheck) -> LoadedNight:
    """Load a draft's night. Once its kit has been downloaded, those who are lost stay in it."""
    loader, played = checking.tools.loader, None
    if checking.draft.file and PRINTED.is_dir():
        with loader.problems.set_aside(), loader.problems.stopping_on_error():
            played = load_played_night(loader, checking.source)
    if played and downloads_of(played):
        lost = lost_since(played.history, played.team)
        if lost and all(member.agent.status != AWAY for member in lost):
            return load_played_night(loader, checking.source)
    return load_night(loader, checking.source, set())


def with_team(checking: DraftCheck) -> PinnedNight:
    """Load a draft's night as far as who plays.

    The made-up agents are not yet held to the rules.
    """
    kept = KeptDraws.model_validate(checking.draft.kept)
    loaded = load_draft(checking)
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
    game = pinned.loaded.game
    rules = ", ".join(str(game.layers.in_force[key]) for key in game.personal_rules)
    if kept.made_under not in ("", rules) and pinned.made_up:
        _build_again(checking, pinned)
    kept.made_under = rules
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


def _build_again(checking: DraftCheck, pinned: PinnedNight) -> None:
    """Give the made-up agents ranks that are legal under new rules. All else of them stays."""
    loaded, old = pinned.loaded, pinned.made_up
    successors = _in_the_same_seats(checking, pinned, loaded.seed) or recruits(
        checking, pinned, len(old), loaded.seed, pinned.listed
    )
    agents = [*map(partial(_with_ranks_of, loaded.game), old, successors)]
    pinned.kept.made_up = [tidied(plain(agent)) for agent in agents]
    members = (LoadedAgent(Loaded(a, checking.path), loaded.game.speaking_of(a)) for a in agents)
    pinned.loaded = replace(loaded, team=[*pinned.as_loaded.team, *members])


def _with_ranks_of(game: AnyGame, agent: Any, other: Any) -> Any:
    return agent.replace(**{group.key: getattr(other, group.key) for group in rank_groups(game)})


def _in_the_same_seats(checking: DraftCheck, pinned: PinnedNight, seed: int) -> list[Any] | None:
    """Generate successors to the made-up agents, such that the lead stays in its seat.

    Return None if no such team is found.
    """
    game, listed, count = pinned.loaded.game, pinned.listed, len(pinned.made_up)

    def leaders(agents: list[Any], night: Any) -> list[bool]:
        lines = checking.guide.team_lines(game, listed + agents, night)
        return [bool(line.leads) for line in lines]

    before = leaders(pinned.made_up, with_choices(checking, pinned))
    unappointed = game.night_keys.model_construct()
    for attempt in range(MOST_TRIES):
        this_seed = digest(seed, attempt) % MOST_SEED if attempt else seed
        new = recruits(checking, pinned, count, this_seed, listed)
        if not any(before[len(listed) :]):
            return new
        # Recruits stay below a saved agent who could lead, so ranks made with no eye to them are
        # tried too.
        bolder = [*map(partial(_with_ranks_of, game), new, game.recruit(count, this_seed))]
        for team in (new, bolder):
            if leaders(team, unappointed) == before:
                return team
    return None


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
        offered = [entry.id for entry in game.entries(game.declarations.drawn_lists[key].name)]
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
    for key, listed in game.declarations.drawn_lists.items():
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


MADE_UP = "made-up"
# Tries at a new team whose leader sits where the old one did.
MOST_TRIES = 40


def with_names(checking: DraftCheck, renamed: Mapping[str, str]) -> Values:
    known = {keyword(old): new for old, new in renamed.items()}
    paths = checking.guide.names_at
    return with_texts(checking.draft.values, paths, lambda name: known.get(keyword(name), name))


def on_offer(checking: DraftCheck, agents: Sequence[SavedAgent]) -> list[tuple[str, str]]:
    """List a reference and a label for each person who could join.

    Of one who has a copy for each week of a campaign, that is this night's own, or else the latest.
    Other tables' players are left out.
    """
    night, referred_to = checking.path, checking.referred_to()
    own_folder = night.parent / ("agents" if night.stem == "night" else f"{night.stem}-agents")

    def claim(saved: SavedAgent) -> tuple[bool, int]:
        path = saved.source.path
        is_own = any(map(path.is_relative_to, [own_folder, *referred_to]))
        return is_own, 0 if is_own else saved.agent.missions

    near = [saved for saved in agents if claim(saved)[0] or not is_in_a_room(saved.source.path)]
    best = {identity_of(saved.agent): claim(saved) for saved in sorted(near, key=claim)}
    in_file = Counter(saved.source.path for saved in agents)
    labels = {}
    for saved in (saved for saved in near if claim(saved) == best[identity_of(saved.agent)]):
        path, agent = saved.source.path, saved.agent
        labels[path] = path.stem if in_file[path] > 1 else str(agent.name)
        if agent.status not in (None, ACTIVE) and in_file[path] == 1:
            labels[path] += f" ({say(f'agents.statuses.{agent.status}').lower()})"
    times = Counter(labels.values())
    return [
        (path_from(night.parent, path), name if times[name] == 1 else f"{name}, {path.as_posix()}")
        for path, name in sorted(labels.items(), key=lambda pair: pair[1].casefold())
    ]


def listed_agents(checking: DraftCheck) -> list[Report]:
    """List each agent that the night lists, with the reference `through` which they come."""
    found = []
    with _aside(checking) as tools:
        for through in texts_at(checking.draft.values, ["agents"]):
            paths = tools.loader.follow_all([through], checking.path)
            for source in read_sources(tools.loader, paths, night=checking.source):
                if source.kind == "agent":
                    alone = source.path.suffix.lower() in ENDINGS
                    name = source.tree.find("name") if alone else None
                    reference = path_from(checking.path.parent, source.path)
                    found.append({"through": through, "reference": reference, "name": name})
    return found


def sound_agents(checking: DraftCheck) -> tuple[AnyGame, list[Any], Any]:
    """Return the game, the keys and those agents who load, of a night that does not."""
    game, team, night = checking.game, [], None
    with _aside(checking) as tools:
        loader, source = tools.loader, checking.source
        content = loader.content_for(source.tree, source.path)
        game = content.games[game.id]
        night = validate(game.night_model, source.tree.without("packs"), content.context)
        game = game.under(night.house_rules).in_era(night.era)
        for found in read_sources(
            loader, loader.follow_all(night.agents, source.path), night=source
        ):
            if found.kind == "agent":
                with loader.problems.catching():
                    with loader.problems.stopping_on_error():
                        member = load_agent(loader, found, night, content)
                    team.append(member.agent)
    return game, team, night


def is_wiped_out(checking: DraftCheck) -> bool:
    """Say whether it is sound as a night that was played, and left nobody to print a kit for."""
    wiped_out = False
    with _aside(checking) as tools:
        loader = tools.loader
        paths = loader.follow_all(texts_at(checking.draft.values, ["agents"]), checking.path)
        # A first agent with no status spares any ordinary night from being loaded twice.
        first = read_sources(loader, paths[:1], night=checking.source)
        if any(source.tree.key("status") for source in first):
            with loader.problems.stopping_on_error():
                night = load_played_night(loader, checking.source)
            in_play = [member for member in night.team if member.agent.status in (None, ACTIVE)]
            wiped_out = not in_play and not night.to_generate
    return wiped_out


@contextmanager
def _aside(checking: DraftCheck) -> Iterator[Tools]:
    """Take a second look at the night, whose problems have been reported already."""
    with checking.tools.problems.set_aside(), checking.tools.loader.attempting():
        yield checking.tools


def other_agents(checking: DraftCheck) -> Report:
    """Replace the made-up agents.

    Each newcomer takes over the seat of one who goes: the lead, abeyance, a share.
    """
    pinned = with_team(checking)
    game, old, seed = pinned.loaded.game, pinned.made_up, fresh_seed()
    if (new := _in_the_same_seats(checking, pinned, seed)) is None:
        people = recruits(checking, pinned, len(old), seed, pinned.listed)
        new = [*map(partial(_with_ranks_of, game), people, old)]
    renamed = {name: b.known_as[0] for a, b in zip(old, new, strict=True) for name in a.known_as}
    kept = pinned.kept
    kept.made_up = [tidied(plain(agent)) for agent in new]
    kept.chosen = {path: renamed.get(name, name) for path, name in kept.chosen.items()}
    return {"ok": True, "values": with_names(checking, renamed), "kept": tidied(kept.model_dump())}


def with_made_up_saved(checking: DraftCheck, pinned: PinnedNight, values: Values) -> ToSave:
    """Made-up agents get files of their own, unless the seed still gives just these."""
    loaded, game, made_up = pinned.loaded, pinned.loaded.game, pinned.made_up
    known = [member.agent for member in pinned.as_loaded.team]
    natural = with_own_faces(
        game, game.recruit(len(made_up), loaded.seed, known, pinned.night), known
    )
    if plain(natural) == plain(made_up):
        return ToSave(values)
    # Each must be legal alone, and bring the rules that the table has from its other agents.
    own = pinned.night.house_rules.given() if pinned.night.house_rules else {}
    rules = {
        k: v for k, v in game.layers.from_table.items() if k in game.personal_rules or k not in own
    }
    folder, references = checking.path.parent / MADE_UP, texts_at(values, ["agents"])
    files: dict[str, bytes] = {}
    for agent in made_up:
        text = to_yaml(saved_fields(agent) | ({"house_rules": rules} if rules else {})).encode()
        if (path := saved_as(folder, agent.name, "agent", text)) is None:
            path = folder / free_name(folder, agent.name, "agent", files)
            files[path.name] = text
        references.append(f"{MADE_UP}/{path.name}")
    values = with_value(values, "pregenerate", None) | {"agents": references}
    return ToSave(values, {folder / name: text for name, text in files.items()})
