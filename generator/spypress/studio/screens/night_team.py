"""Who plays in a night: the saved agents that it lists, and the made-up ones."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from spypress.base.reach import path_from
from spypress.base.seeds import fresh_seed
from spypress.base.text import keyword
from spypress.gamekit.faces import with_own_faces
from spypress.gamekit.game import AnyGame
from spypress.gamekit.played import ACTIVE
from spypress.loading.agents import load_agent
from spypress.loading.nights import load_played_night
from spypress.loading.sources import read_sources
from spypress.reading.plain_values import Values, tidied
from spypress.reading.schema import validate
from spypress.reading.writing import plain, saved_fields, to_yaml
from spypress.studio.documents.drafts import DraftCheck, ToSave
from spypress.studio.documents.listing import ListedFile
from spypress.studio.documents.paths import texts_at, with_texts, with_value
from spypress.studio.folder import ENDINGS, free_name, is_in_a_room, saved_as
from spypress.studio.job_thread import Tools
from spypress.studio.reports import Report
from spypress.studio.screens.night_draws import PinnedNight, recruits, with_choices, with_team

MADE_UP = "made-up"
# Tries at a new team whose leader sits where the old one did.
MOST_TRIES = 40


def with_names(checking: DraftCheck, renamed: Mapping[str, str]) -> Values:
    known = {keyword(old): new for old, new in renamed.items()}
    paths = checking.guide.names_at
    return with_texts(checking.draft.values, paths, lambda name: known.get(keyword(name), name))


def on_offer(night: Path, agents: Sequence[ListedFile]) -> list[tuple[str, str]]:
    """List a reference and a label for each agent who could join.

    Other tables' players and other weeks' copies are left out.
    """
    here, files = night.parent, {Path(agent.file): agent.name for agent in agents}
    own_folder = here / ("agents" if night.stem == "night" else f"{night.stem}-agents")
    own = {name for path, name in files.items() if path.parent == own_folder}
    files = {
        path: name
        for path, name in files.items()
        if path.parent == own_folder or not (name in own or is_in_a_room(path))
    }
    times = Counter(files.values())
    return [
        (path_from(here, path), name if times[name] == 1 else f"{name} ({path.as_posix()})")
        for path, name in files.items()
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
    game, old, guide = pinned.loaded.game, pinned.made_up, checking.guide
    listed = [member.agent for member in pinned.as_loaded.team]

    def leaders(agents: list[Any], night: Any) -> list[bool]:
        return [bool(line.leads) for line in guide.team_lines(game, listed + agents, night)]

    before = leaders(old, with_choices(checking, pinned))
    unappointed = game.night_keys.model_construct()
    for _ in range(MOST_TRIES):
        new = recruits(checking, pinned, len(old), fresh_seed(), listed)
        leader_stays = any(before[: len(listed)]) or not any(before)
        if leader_stays or leaders(new, unappointed) == before:
            break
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
