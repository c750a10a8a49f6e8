"""Load a checked night, with the agents that it lists."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from spypress.base.problems import Refusal, quoted, suggest
from spypress.base.reach import real
from spypress.base.seeds import seed_of_title
from spypress.base.text import keyword, place_of
from spypress.loading.agents import load_agent
from spypress.loading.chains import load_history, with_out_of_play_updated
from spypress.loading.loader import Loader
from spypress.loading.missions import find_mission, load_mission
from spypress.loading.sources import Source, game_of, read_sources
from spypress.model.files import ACTIVE, MOST_AT_A_TABLE, HouseRules, Night, Played
from spypress.model.game import Content
from spypress.model.missions import Mission
from spypress.model.nights import LoadedAgent, LoadedNight
from spypress.read.endings import TABLE_ENDINGS
from spypress.read.schema import Loaded, validate


def load_all(
    loader: Loader, sources: Sequence[Source]
) -> tuple[list[LoadedNight], list[LoadedAgent[Any]]]:
    """Return the nights, and the agents that are in none of them."""
    nights, members, in_nights = [], [], set[Path]()
    afters = ((source.path.parent, source.tree.find("after")) for source in sources)
    over = {real(at / name.replace("\\", "/")) for at, name in afters if isinstance(name, str)}
    for source in sources:
        if source.kind == "night":
            with loader.problems.catching():
                if real(source.path) in over:
                    nights.append(load_played_night(loader, source, in_nights=in_nights))
                else:
                    nights.append(load_night(loader, source, in_nights))
    for source in sources:
        if source.kind == "agent" and real(source.path) not in in_nights:
            with loader.problems.catching():
                members.append(load_agent(loader, source))
    return nights, members


def load_night(loader: Loader, source: Source, in_nights: set[Path]) -> LoadedNight:
    """Load a night that is yet to be played.

    `in_nights` gains the files of its agents, even if the night turns out to be wrong.
    """
    saved, listed, content = _read_night(loader, source, in_nights)
    history = _history(loader, source, saved, content)
    team = [member for member in listed if member.agent.status in (None, ACTIVE)]
    named = set(map(keyword, content.games[saved.value.game].agents_named(saved.value)))
    for member in lost_since(history, listed):
        if named.intersection(map(keyword, member.agent.known_as)):
            message = (
                f"{quoted(member.agent.name)} is {member.agent.status}, but has a part in this "
                "night, so it stays as it was played"
            )
            hint = "if it is yet to be played, give that part to someone else"
            loader.problems.warning("out-of-play", member.saved.key_place("status"), message, hint)
            return load_played_night(loader, source, history)
    night = _with_team(loader, saved, team, content, listed, history)
    for member in night.absent:
        agent = member.agent
        if not history or history[-1].out.get(agent.name) != agent.status:
            message = f"{quoted(agent.name)} is {agent.status}, and so is left out of this night"
            hint = 'for a replacement, raise the night\'s "pregenerate" by 1'
            loader.problems.warning("out-of-play", member.saved.key_place("status"), message, hint)
    return with_out_of_play_updated(night)


def lost_since(
    history: Sequence[Played], members: Sequence[LoadedAgent[Any]]
) -> list[LoadedAgent[Any]]:
    """Return those who are out of play, and were not when the night before had ended."""
    out = history[-1].out if history else {}
    return [
        member
        for member in members
        if member.agent.status not in (None, ACTIVE) and member.agent.name not in out
    ]


def load_played_night(
    loader: Loader,
    source: Source,
    history: Sequence[Played] | None = None,
    in_nights: set[Path] | None = None,
) -> LoadedNight:
    """Load a night that is over, with the team that it began with, whatever their status."""
    saved, listed, content = _read_night(loader, source, set() if in_nights is None else in_nights)
    history = _history(loader, source, saved, content) if history is None else history
    out = history[-1].out if history else {}
    fit = [member for member in listed if member.agent.status in (None, ACTIVE)]
    team = [member for member in listed if member in fit or member.agent.name not in out]
    game = content.games[saved.value.game]
    if game.declarations.declared.team == 1:
        team = fit if fit or saved.value.pregenerate else (team or listed)[-1:]
    elif team != fit:  # One who was out already may tie with their replacement.
        settled = game.following_keys(saved.value, [member.agent for member in team])
        saved = replace(saved, value=saved.value.replace(**settled))
    return _with_team(loader, saved, team, content, listed, history)


def _history(
    loader: Loader, source: Source, saved: Loaded[Night], content: Content
) -> Sequence[Played]:
    if saved.value.after is None and not saved.value.played:
        return ()
    return load_history(
        loader, source, saved.value.game, content, partial(load_played_night, loader)
    )


def _read_night(
    loader: Loader, source: Source, in_nights: set[Path]
) -> tuple[Loaded[Night], list[LoadedAgent[Any]], Content]:
    content = loader.content_for(source.tree, source.path)
    name = game_of(source, content)
    model = content.games[name].night_model
    night = validate(model, source.tree.without("packs"), content.context).replace(game=name)
    saved = Loaded(night, source.path, source.tree)
    loader.game(name, night.house_rules, content=content).check_night(saved)
    _check_avoid(night, content)
    # With the team unknown, any word on its leader or its shares could be wrong.
    with loader.problems.stopping_on_error():
        listed = [
            found
            for name in night.agents
            for found in _agent_sources(loader, name, source, in_nights, content)
        ]
        if any(found.path.suffix.lower() in TABLE_ENDINGS for found in listed):
            replace(loader.column_choices, keys=night.columns, sheet=None).warn_of_unfound(
                loader.problems
            )
        team = []
        # An agent may be listed by name and again through a folder.
        for found in {(real(found.path), found.tree.place): found for found in listed}.values():
            with loader.problems.catching():
                team.append(load_agent(loader, found, night, content))
    _warn_of_shared_names(loader, team)
    return saved, team, content


def _warn_of_shared_names(loader: Loader, team: Sequence[LoadedAgent[Any]]) -> None:
    first: dict[str, tuple[int, str]] = {}
    for number, member in enumerate(team):
        for name in member.agent.known_as:
            owner, theirs = first.setdefault(keyword(name), (number, name))
            if owner != number:
                message = f"{quoted(name)} is also the name of the agent at {place_of(theirs)}"
                hint = "rename one, or take it out of the night if it is the same agent"
                loader.problems.warning("shared-name", place_of(name), message, hint)


def warn_of_no_seed(loader: Loader, night: LoadedNight) -> None:
    """Warn that a night's draws come from its title, which nobody expects to matter."""
    if night.saved.value.title and night.saved.value.seed is None:
        message = "this night has no seed, so changing its title will change all that is drawn"
        hint = f'to keep these draws, add the line "seed: {night.seed}"'
        loader.problems.warning("no-seed", night.saved.key_place("title"), message, hint)


def _agent_sources(
    loader: Loader, reference: str, night: Source, in_nights: set[Path], content: Content
) -> list[Source]:
    found = read_sources(
        loader, loader.follow_all([reference], night.path), place_of(reference), content, night
    )
    for source in found:
        if source.kind != "agent" and not source.in_folder:
            hint = '"agents" lists agent files, and folders of them'
            loader.problems.error(
                "wrong-kind", place_of(reference), f"{quoted(reference)} is not an agent", hint
            )
    agents = [source for source in found if source.kind == "agent"]
    if found and not agents and found[0].in_folder:
        loader.problems.error(
            "nothing-found",
            place_of(reference),
            f"there are no agents in {quoted(reference)}",
            "check the folder",
        )
    in_nights |= {real(source.path) for source in agents}
    return agents


def starter_night(loader: Loader, game: str, seed: int) -> LoadedNight:
    """Make a night that leaves everything to be drawn."""
    night = loader.game(game).night_keys.model_construct(game=game, seed=seed)
    return _with_team(loader, Loaded(night, Path(game)), [], loader.content())


def _with_team(
    loader: Loader,
    saved: Loaded[Night],
    team: list[LoadedAgent[Any]],
    content: Content,
    listed: Sequence[LoadedAgent[Any]] = (),
    history: Sequence[Played] = (),
) -> LoadedNight:
    night = saved.value
    absent = [member for member in listed if member not in team]
    if absent and not team and not night.pregenerate:
        hint = (
            'if that happened on this night, "spypress next" writes the following one; '
            'or add "pregenerate: 1" for a replacement'
        )
        message = "every agent of this night is out of play"
        raise Refusal("team-size", absent[-1].saved.key_place("status"), message, hint)
    game = loader.game(
        night.game, _shared_rules(loader, saved, team, content), night.house_rules, content=content
    )
    wanted = (
        night.pregenerate
        if night.pregenerate is not None
        else 0
        if team
        else game.declarations.declared.team
    )
    if not 0 < len(team) + wanted <= MOST_AT_A_TABLE:
        message = (
            f"a night has from 1 to {MOST_AT_A_TABLE} agents, and this has {len(team) + wanted}"
        )
        hint = 'list them under "agents:", or have some made with "pregenerate:"'
        raise Refusal(
            "team-size",
            saved.key_place("pregenerate" if night.pregenerate else "agents"),
            message,
            hint,
        )
    seed = seed_of_title(night.title or saved.path.stem) if night.seed is None else night.seed
    seed_in_file = None if saved.tree is None else seed
    loaded = LoadedNight(
        saved, game.in_era(night.era), tuple(team), wanted, seed, seed_in_file, absent, history
    )
    if night.mission is None:
        return loaded
    return with_mission(loaded, find_mission(loader, game, night.mission, saved.path))


def with_mission(night: LoadedNight, mission: Loaded[Mission] | None) -> LoadedNight:
    """Give a night a mission, and that mission's era unless the night states its own."""
    stated, own = night.saved.value.era, mission.value.era if mission else None
    if stated and own and stated != own:
        message = f"this night is in the era {quoted(stated)}, and its mission in {quoted(own)}"
        hint = "remove this line to follow the mission"
        night.game.problems.warning("overridden", night.saved.key_place("era"), message, hint)
    return replace(night, mission=mission, game=night.game.in_era(stated or own))


def nights_for_missions(
    loader: Loader, sources: Sequence[Source], nights: Sequence[LoadedNight]
) -> list[LoadedNight]:
    """Make a night for each mission among the sources that none of these nights plays."""
    played, made = {real(night.mission.path) for night in nights if night.mission}, []
    for source in sources:
        if source.kind == "mission" and real(source.path) not in played:
            with loader.problems.catching():
                made.append(night_for_mission(loader, source))
    return made


def night_for_mission(loader: Loader, source: Source) -> LoadedNight:
    """Make a night for a mission's file, with a generated team that stays from edit to edit."""
    mission = load_mission(loader, source, loader.content())
    night = starter_night(loader, mission.value.game, seed_of_title(mission.value.title))
    return with_mission(night, mission)


def _shared_rules(
    loader: Loader, night: Loaded[Night], team: Sequence[LoadedAgent[Any]], content: Content
) -> HouseRules:
    """Return the house rules that all the agents bring, which are then the table's.

    Warn of the others.
    """
    game = loader.game(night.value.game, night.value.house_rules, content=content)
    shared = {}
    for key in game.house_rules_model.model_fields:
        others = [
            member
            for member in team
            if member.game.layers.in_force[key] != game.layers.in_force[key]
        ]
        if others and all(
            member.game.layers.in_force[key] == others[0].game.layers.in_force[key]
            for member in team
        ):
            shared[key] = others[0].game.layers.in_force[key]
        elif key not in game.personal_rules:
            for member in others:
                loader.problems.warning(
                    "rules-differ",
                    member.saved.key_place("house_rules", key),
                    f'this agent\'s sheet will disagree with the rest of the table about "{key}"',
                    "set it in the night's house_rules, which apply to everyone",
                )
    return game.house_rules_model.model_construct(**shared)


def _check_avoid(night: Night, content: Content) -> None:
    if night.avoid:
        known = {
            entry.id: None
            for _, listed in content.lists()
            for entry in content.library.entries(listed.source)
        }
        for name in (name for name in night.avoid if name not in known):
            content.problems.warning(
                "unknown-id",
                place_of(name),
                f"nothing has the id {quoted(name)}",
                suggest(name, known),
            )
