"""Work out which saved agents each of a dropped file's agents may be, and which it is."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from spypress.base.decoding import MOST_MEGABYTES
from spypress.base.problems import Refusal
from spypress.base.reach import read_bytes, real
from spypress.campaign.matching import SavedAgent
from spypress.campaign.saved_agents import SavedAgents
from spypress.campaign.updating import match_of
from spypress.gamekit.as_printed import identity_of, read_as_printed, sheet_values
from spypress.loading.loader import Loader
from spypress.loading.sources import Source, game_of, read_sources
from spypress.reading.schema import validate
from spypress.studio.folder import files_in_folder

# The choice of someone who is none of the saved agents.
NEW = "new"


@dataclass(frozen=True)
class Arrival:
    """One agent in a dropped file.

    `choice` is a key of `candidates`, or NEW, or empty while the user has yet to say.
    """

    source: Source
    name: str
    candidates: dict[str, SavedAgent]
    choice: str

    @property
    def match(self) -> tuple[Source, SavedAgent | None]:
        source = self.source
        if self.choice == NEW and self.candidates and source.tree.key("identity"):
            source = replace(source, tree=source.tree.without("identity"))
        return source, self.candidates.get(self.choice)


def saved_agents(loader: Loader) -> SavedAgents:
    """Load the folder's agents.

    A broken file is flagged in the list, and must not hold up everyone else's import.
    """
    content, agents, read_as = loader.content(), [], {}
    for path in files_in_folder():
        with loader.attempting():
            loader.problems.clear()
            read_as[real(path)] = read_bytes(path, MOST_MEGABYTES)
            for source in (
                source for source in read_sources(loader, [path]) if source.kind == "agent"
            ):
                game = content.games[game_of(source, content)]
                agent = validate(game.agent_model, source.tree, content.context)
                loader.problems.stop_on_error()
                agents.append(SavedAgent(source, game, agent, sheet_values(game, agent)))
    loader.problems.clear()
    return SavedAgents(Path(), None, agents, content, {}, read_as)


def arrivals_of(
    loader: Loader, saved: SavedAgents, sources: Sequence[Source], chosen: Sequence[str]
) -> list[Arrival]:
    """Match each source with the saved agents.

    `chosen` has the user's word, if any, for each source.
    """
    latest, found = replace(saved, agents=_latest(saved.agents)), []
    for source, choice in zip(sources, chosen, strict=True):
        with loader.problems.catching():
            try:
                match = match_of(latest, source)
                usual = _key(match) if match else NEW
                likely = [other for other in saved.agents if match and _is_copy(other, match)]
            except Refusal as doubt:
                if doubt.code not in ("ambiguous-agent", "unknown-agent"):
                    raise
                likely = [other for other in saved.agents if _may_be(saved, other, source)]
                usual = "" if likely else NEW
            candidates = {_key(candidate): candidate for candidate in likely}
            choice = choice if choice in (NEW, *candidates) else usual
            found.append(Arrival(source, str(source.tree.find("name") or ""), candidates, choice))
    loader.problems.stop_on_error()
    return found


def _key(saved: SavedAgent) -> str:
    return f"{saved.source.path.as_posix()}:{saved.source.tree.place.line}"


def _is_copy(one: SavedAgent, other: SavedAgent) -> bool:
    return one.game.id == other.game.id and identity_of(one.agent) == identity_of(other.agent)


def _latest(agents: Sequence[SavedAgent]) -> list[SavedAgent]:
    """Keep only the latest copy of each agent.

    Each night of a campaign has its own copy of an agent, and the last is the one in play.
    """
    most: dict[tuple[str, str], int] = {}
    for saved in sorted(agents, key=lambda saved: saved.agent.missions):
        most[saved.game.id, identity_of(saved.agent)] = saved.agent.missions
    return [
        saved
        for saved in agents
        if saved.agent.missions == most[saved.game.id, identity_of(saved.agent)]
    ]


def _may_be(saved: SavedAgents, agent: SavedAgent, source: Source) -> bool:
    """Say whether the source would be taken for this agent, or nearly, if there were no other."""
    try:
        return match_of(replace(saved, agents=[agent]), source) is not None
    except Refusal:
        # A printed sheet is refused for being of nobody here; a row, for being too like someone.
        return read_as_printed(source.tree) is None
