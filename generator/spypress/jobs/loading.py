"""The checking half of every job: sources in, checked agents and nights out."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from spypress.base.pictures import load_picture
from spypress.base.problems import Problems, Refusal, Stop, quoted, suggest
from spypress.base.reach import real
from spypress.base.seeds import seed_of_title
from spypress.base.text import place_of
from spypress.games.dealer import Dealer
from spypress.games.files import MOST_AT_A_TABLE, Agent, HouseRules, Night
from spypress.games.game import AnyGame, Evening, Member
from spypress.games.registry import game_class
from spypress.games.shelf import Shelf
from spypress.jobs.job import Job
from spypress.jobs.sources import Source, game_of, read_sources
from spypress.reading.schema import Loaded, validate


@dataclass(frozen=True)
class Table:
    """A night, ready to print."""

    night: Loaded[Night]
    game: AnyGame
    team: Sequence[Member[Any]]
    dealer: Dealer
    evening: Evening


def load_agent(
    job: Job, source: Source, night: Night | None = None, shelf: Shelf | None = None
) -> Member[Any]:
    name, shelf = game_of(job, source), shelf or job.shelf()
    if night and name != night.game:
        message = f"this agent is for {name}, and the night is for {night.game}"
        raise Refusal(source.tree.place, message, "take the agent out of the night")
    agent = validate(game_class(name).agent_model, source.tree, shelf.context)
    saved = Loaded(agent.replace(game=name), source.path, source.tree)
    game = job.game(name, agent.house_rules, night.house_rules if night else None, shelf=shelf)
    game.check_agent(saved)
    portrait = None
    if agent.portrait:
        with job.problems.catching():
            path = job.reach.follow(agent.portrait, source.path)
            job.inputs.add(real(path))
            portrait = load_picture(path, place_of(agent.portrait))
    return Member(saved, game, portrait)


def load_all(job: Job, sources: Sequence[Source]) -> tuple[list[Table], list[Member[Any]]]:
    """The nights, and the agents that are in none of them."""
    tables, members, seated = [], [], set[Path]()
    for source in sources:
        if source.kind == "night":
            with job.problems.catching(), suppress(Stop):
                tables.append(load_night(job, source, seated))
    for source in sources:
        if source.kind == "agent" and real(source.path) not in seated:
            with job.problems.catching():
                members.append(load_agent(job, source))
    return tables, members


def load_night(job: Job, source: Source, seated: set[Path]) -> Table:
    """`seated` gains the files of the night's agents, even if the night turns out to be wrong."""
    name = game_of(job, source)
    model = game_class(name).night_model
    # The night names its packs, and they may rename the terms that it uses.
    first_look = Shelf(job.shelf().search, Problems())
    packs = validate(model, source.tree.only("packs"), first_look.context).packs
    shelf = job.shelf(_follow_all(job, packs, source.path))
    night = validate(model, source.tree, shelf.context).replace(game=name)
    saved = Loaded(night, source.path, source.tree)
    job.game(name, night.house_rules, shelf=shelf).check_night(saved)
    _check_avoid(night, shelf)
    errors = job.problems.errors
    listed = [
        found for name in night.agents for found in _agent_sources(job, name, source, seated, shelf)
    ]
    team = []
    # An agent may be listed by name and again through a folder.
    for found in {(real(found.path), found.tree.place): found for found in listed}.values():
        with job.problems.catching():
            team.append(load_agent(job, found, night, shelf))
    if job.problems.errors > errors:
        raise Stop  # With the team unknown, any word on its leader or its shares could be wrong.
    return seat(job, saved, team, shelf)


def _follow_all(job: Job, references: Sequence[str], source: Path) -> list[Path]:
    paths = []
    for reference in references:
        with job.problems.catching():
            paths.append(job.reach.follow(reference, source))
    return paths


def _agent_sources(
    job: Job, reference: str, night: Source, seated: set[Path], shelf: Shelf
) -> list[Source]:
    found = read_sources(job, _follow_all(job, [reference], night.path), place_of(reference), shelf)
    for source in found:
        if source.kind != "agent" and not source.in_folder:
            hint = '"agents" lists agent files, and folders of them'
            job.problems.error(place_of(reference), f"{quoted(reference)} is not an agent", hint)
    agents = [source for source in found if source.kind == "agent"]
    if found and not agents and found[0].in_folder:
        job.problems.error(
            place_of(reference), f"there are no agents in {quoted(reference)}", "check the folder"
        )
    seated |= {real(source.path) for source in agents}
    return agents


def seat(job: Job, saved: Loaded[Night], team: list[Member[Any]], shelf: Shelf) -> Table:
    """Round out the team, and let the game check the rest of the night."""
    night = saved.value
    game = job.game(
        night.game, _shared_rules(job, saved, team, shelf), night.house_rules, shelf=shelf
    )
    wanted = night.pregenerate if night.pregenerate is not None else 0 if team else game.usual_team
    if not 0 < len(team) + wanted <= MOST_AT_A_TABLE:
        message = (
            f"a night has from 1 to {MOST_AT_A_TABLE} agents, and this has {len(team) + wanted}"
        )
        hint = 'list them under "agents:", or have some made with "pregenerate:"'
        raise Refusal(
            saved.key_place("pregenerate" if night.pregenerate else "agents"), message, hint
        )
    seed = job.seed(
        seed_of_title(night.title or saved.path.stem) if night.seed is None else night.seed
    )
    recruits: list[Agent] = game.recruit(wanted, seed, [member.agent for member in team], night)
    team += [Member(Loaded(agent, saved.path), game) for agent in recruits]
    dealer = Dealer(seed, night.avoid, night.draws)
    return Table(saved, game, team, dealer, game.convene(saved, team, dealer))


def _shared_rules(
    job: Job, night: Loaded[Night], team: Sequence[Member[Any]], shelf: Shelf
) -> HouseRules:
    """The house rules that all the agents bring, which are then the table's. Warn of the others."""
    game = job.game(night.value.game, night.value.house_rules, shelf=shelf)
    shared = {}
    for key in game.house_rules_model.model_fields:
        others = [member for member in team if member.game.settings[key] != game.settings[key]]
        if others and all(
            member.game.settings[key] == others[0].game.settings[key] for member in team
        ):
            shared[key] = others[0].game.settings[key]
        elif key not in game.personal_rules:
            for member in others:
                job.problems.warning(
                    member.saved.key_place("house_rules", key),
                    f'this agent\'s sheet will disagree with the rest of the table about "{key}"',
                    "set it in the night's house_rules, which apply to everyone",
                )
    return game.house_rules_model.model_construct(**shared)


def _check_avoid(night: Night, shelf: Shelf) -> None:
    if night.avoid:
        known = {entry.id: None for c in shelf.collections() for entry in shelf.library.entries(c)}
        for name in (name for name in night.avoid if name not in known):
            shelf.problems.warning(
                place_of(name), f"nothing has the id {quoted(name)}", suggest(name, known)
            )
