"""Find the saved agents that can be updated, and which of them a returned sheet or a row is of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from spypress.base.problems import Place, Refusal, closest, quoted
from spypress.base.reach import real, shown
from spypress.base.text import keyword
from spypress.campaign.printed import RECORD, printed_night
from spypress.loading.loader import Loader
from spypress.loading.nights import load_played_night
from spypress.loading.sources import Source, files_in, game_of, read_sources
from spypress.model.as_printed import AsPrinted, identity_of, new_identity, sheet_values
from spypress.model.files import Agent, HouseRules
from spypress.model.game import AnyGame, Content
from spypress.read.endings import DATA_ENDINGS
from spypress.read.headings import PRIVATE_NOTES
from spypress.read.plain_values import Values
from spypress.read.schema import validate
from spypress.read.tree import Fields

MOST_NAMED = 4
# Besides the name, what tells one agent from another.
_TELLING = ("alias", "quirk", "player")


@dataclass(frozen=True, eq=False)
class SavedAgent:
    source: Source
    game: AnyGame
    agent: Agent

    @cached_property
    def values(self) -> Values:
        return updatable_values(self.game, self.agent)


def updatable_values(game: AnyGame, agent: Agent) -> Values:
    """Return what an update may change: what a sheet shows, and the notes for the game master."""
    notes = {PRIVATE_NOTES: str(agent.private_notes)} if agent.private_notes else {}
    return sheet_values(game, agent) | notes


def find_saved(
    saved: Sequence[SavedAgent], given: Values, printed: AsPrinted | None, place: Place
) -> SavedAgent | None:
    """Return the saved agent that these values are of, or None for a newcomer.

    `saved` are all of the game that `given` is for.
    """
    then = printed.values if printed else given

    def agrees(key: str, values: Values = then) -> Callable[[SavedAgent], bool]:
        wanted = keyword(str(values.get(key, "")))
        return lambda candidate: (
            bool(wanted) and keyword(str(candidate.values.get(key, ""))) == wanted
        )

    tests = [agrees("name"), agrees("name", given)]
    tests.append(lambda candidate: has_former_name(candidate, given))
    if printed:
        tests = [lambda candidate: identity_of(candidate.agent) == printed.identity, *tests]
        tests.append(lambda candidate: _is_renamed(candidate, then))
    found = next(filter(None, (list(filter(test, saved)) for test in tests)), [])
    for test in map(agrees, ("name", *_TELLING)):
        found = list(filter(test, found)) or found
    name = quoted(str(then.get("name", "")))
    if len(found) > 1:
        files = " or ".join(str(candidate.source.tree.place) for candidate in found[:MOST_NAMED])
        hint = "after --update, name the folder of one night's agents, or the one file"
        raise Refusal("ambiguous-agent", place, f"{name} could be the agent at {files}", hint)
    if found:
        return found[0]
    if printed:
        hint = (
            f'if they are there under another name, add "identity: {printed.identity}" to their '
            "file; to save them as a new agent, leave out --update"
        )
        raise Refusal("unknown-agent", place, f"this sheet is of {name}, who is not there", hint)
    names = {candidate.agent.name: candidate for candidate in saved}
    near = names.get(closest(str(given.get("name", "")), names, 0.85) or "")
    if like := near or next(filter(agrees("alias"), saved), None):
        message = f"{name} is not there, but may be {quoted(like.agent.name)}"
        hint = (
            f"if so, give {shown(like.source.path)} the same name first; "
            "to save them as a new agent, leave out --update"
        )
        raise Refusal("unknown-agent", place, message, hint)
    return None


def has_former_name(saved: SavedAgent, values: Values) -> bool:
    """Say whether these values have the name that an agent had before they were renamed."""
    name = keyword(str(values.get("name", "")))
    return name != keyword(saved.agent.name) and saved.agent.identity == new_identity(name)


def _is_renamed(saved: SavedAgent, printed: Values) -> bool:
    """Say whether a file with no identity is the printed agent under a new name.

    Its ranks must be as printed, and so must its alias or its quirk, or else all that lasts.
    """
    lasting = {*saved.values, *printed} - {"name", PRIVATE_NOTES, *saved.game.mission_keys}
    same = {key for key in lasting if saved.values.get(key) == printed.get(key)}
    ranks = {key for key in lasting if isinstance(printed.get(key), dict)}
    telling = {"alias", "quirk"} & same or (same == lasting and same - ranks)
    return saved.agent.identity is None and ranks <= same and bool(telling)


@dataclass(frozen=True)
class SavedAgents:
    # Where a new agent goes.
    folder: Path
    # The one night that is there, if there is just one.
    night: Path | None
    agents: Sequence[SavedAgent]
    content: Content
    # By game, if there is one night to say so.
    house_rules: Mapping[str, HouseRules | None]
    read_as: Mapping[Path, bytes]

    @property
    def games_by_name(self) -> dict[str, str]:
        """Return each agent's game by their name. If all have one game, that is under "" too."""
        games = {keyword(saved.agent.name): saved.game.id for saved in self.agents}
        every = {saved.game.id for saved in self.agents}
        return games | ({"": every.pop()} if len(every) == 1 else {})


def read_saved_agents(loader: Loader, path: Path) -> SavedAgents:
    """Load the agents at a path.

    A kit's folder stands for its record, and a night for the agents that it lists.
    """
    is_kit = (path / RECORD).is_file() and not any(path.glob("*.yaml"))
    path = path / RECORD if is_kit else path
    content, rules = loader.content(), {}
    with loader.problems.without_warnings():
        sources = read_sources(loader, _saved_files(loader, path))
        nights = [source for source in sources if source.kind == "night"]
        if len(nights) == 1 or (nights and path.is_file()):
            night = load_played_night(loader, nights[0], ())
            content, rules = night.game.content, {night.game.id: night.saved.value.house_rules}
    if nights and path.is_file():
        # Generated agents are saved only in the record of its kit.
        listed = [*night.team, *night.absent]
        members = printed_night(loader, path).agents if night.to_generate else listed
        saved = (member.saved for member in members)
        sources = [
            Source(loaded.path, loaded.tree, "agent")
            for loaded in saved
            if isinstance(loaded.tree, Fields)
        ]
    agents = []
    for source in sources:
        if source.kind == "agent" and source.path.suffix.lower() in DATA_ENDINGS:
            game = content.games[game_of(source, content)]
            agent = validate(game.agent_model, source.tree, content.context)
            agents.append(SavedAgent(source, game, agent))
    loader.problems.stop_on_error()
    if not agents:
        hint = (
            "name the folder of the agents' YAML files; for generated agents, "
            "that of the kit that has them"
        )
        raise Refusal("nothing-found", Place(shown(path)), "there are no agents to update", hint)
    files = {real(saved_agent.source.path) for saved_agent in agents}
    return SavedAgents(
        agents[0].source.path.parent if path.is_file() or nights else path,
        nights[0].path if len(nights) == 1 else None,
        agents,
        content,
        rules,
        {file: loader.read_as[file] for file in files},
    )


def _saved_files(loader: Loader, path: Path) -> list[Path]:
    """List the saved files, but no sheets or rosters, which may be those being imported."""
    if not path.is_dir():
        return [path]
    return [file for file in files_in(loader, path) if file.suffix.lower() in DATA_ENDINGS]
