"""Find the saved agents that can be updated, in a folder, a night or one agent's file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from spypress.base.problems import Place, Refusal
from spypress.base.reach import real, shown
from spypress.campaign.matching import SavedAgent
from spypress.campaign.printed import RECORD, printed_night
from spypress.gamekit.as_printed import sheet_values
from spypress.gamekit.files import HouseRules
from spypress.gamekit.game import Content
from spypress.loading.loader import Loader
from spypress.loading.nights import load_played_night
from spypress.loading.sources import Source, files_in, game_of, read_sources
from spypress.reading.endings import DATA_ENDINGS
from spypress.reading.schema import validate
from spypress.reading.tree import Fields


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
            agents.append(SavedAgent(source, game, agent, sheet_values(game, agent)))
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
