"""Find which saved agent a returned sheet or a roster's row is of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from spypress.base.problems import Place, Refusal, closest, quoted
from spypress.base.reach import shown
from spypress.base.text import keyword
from spypress.gamekit.as_printed import AsPrinted, identity_of
from spypress.gamekit.files import Agent
from spypress.gamekit.game import AnyGame
from spypress.loading.sources import Source
from spypress.reading.plain_values import Values

MOST_NAMED = 4
# Besides the name, what tells one agent from another.
_TELLING = ("alias", "quirk", "player")


@dataclass(frozen=True, eq=False)
class SavedAgent:
    source: Source
    game: AnyGame
    agent: Agent
    # As a sheet would show them.
    values: Values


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


def _is_renamed(saved: SavedAgent, printed: Values) -> bool:
    """Say whether a file with no identity is the printed agent under a new name.

    Its ranks must be as printed, and so must its alias or its quirk, or else all that lasts.
    """
    lasting = {*saved.values, *printed} - {"name", *saved.game.mission_keys}
    same = {key for key in lasting if saved.values.get(key) == printed.get(key)}
    ranks = {key for key in lasting if isinstance(printed.get(key), dict)}
    telling = {"alias", "quirk"} & same or (same == lasting and same - ranks)
    return saved.agent.identity is None and ranks <= same and bool(telling)
