"""Plan the changes that returned sheets and rosters make to a folder of saved agents."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from spypress.base.problems import NOWHERE, Place, Refusal
from spypress.base.reach import real, shown
from spypress.base.text import Text, distinct_slugs
from spypress.campaign.agent_text import (
    agent_text,
    position_in,
    texts_of,
    typed_values,
    with_values,
)
from spypress.campaign.changes import Returned, flat, new_values
from spypress.campaign.earlier_imports import Imports, name_of_source, read_imports
from spypress.campaign.outcomes import Change, in_words
from spypress.campaign.saved_agents import (
    SavedAgent,
    SavedAgents,
    find_saved,
    has_former_name,
    read_saved_agents,
    updatable_values,
)
from spypress.loading.agents import agent_file, load_agent
from spypress.loading.loader import Loader
from spypress.loading.sources import Source, game_of, read_sources
from spypress.model.agent_fields import RankFields
from spypress.model.as_printed import (
    FilledSheet,
    identity_of,
    kept_under_a_new_name,
    read_as_printed,
)
from spypress.model.files import TRACK_MARKS, track_id
from spypress.model.game import AnyGame
from spypress.read.endings import FLAT_ENDINGS
from spypress.read.headings import PRIVATE_NOTES
from spypress.read.plain_values import Values, tidied
from spypress.read.schema import Loaded, validate
from spypress.read.tree import Fields, Node, field_name, fields_at, items_at


@dataclass(frozen=True)
class Update:
    """A planned update.

    `before` and `after` are the bytes of each file that changes. A new file has no `before`.
    """

    changes: Sequence[Change] = ()
    # The agents whose sheets say nothing new.
    unchanged: Sequence[str] = ()
    before: Mapping[Path, bytes] = field(default_factory=dict)
    after: Mapping[Path, bytes] = field(default_factory=dict)
    # Where the agents are, and the night that they belong to if that is plain.
    folder: Path = Path()
    night: Path | None = None
    # What the sheets and rows said, for the next import to be compared with.
    imports: Imports = field(default_factory=dict)


def plan_update(
    loader: Loader, paths: Sequence[Path], folder: Path, prefer: str | None = None
) -> Update:
    """Work out what these sheets and rosters would change.

    Nothing is written. With an error among the loader's problems, it stops.
    """
    saved = read_saved_agents(loader, folder)
    loader.column_choices.games = saved.games_by_name
    sources = [
        source
        for source in read_sources(loader, paths, content=saved.content)
        if source.kind == "agent"
        and (source.path.suffix.lower() in FLAT_ENDINGS or not source.in_folder)
    ]
    if not sources and not loader.problems.has_errors:
        hint = "name filled PDFs, rosters, or a folder of them"
        raise Refusal("nothing-found", NOWHERE, "there is nothing to import here", hint)
    matches = []
    for source in sources:
        with loader.problems.catching():
            matches.append((source, match_of(saved, source)))
    return plan_matched(loader, saved, matches, prefer)


def match_of(saved: SavedAgents, source: Source) -> SavedAgent | None:
    """Return the saved agent that a sheet or a row is of, or None for a newcomer.

    Any doubt is a refusal.
    """
    name, printed = game_of(source, saved.content), read_as_printed(source.tree)
    known = [candidate for candidate in saved.agents if candidate.game.id == name]
    typed = typed_values(saved.content.games[name], source.tree)
    return find_saved(known, typed, printed, source.tree.place)


def plan_matched(
    loader: Loader,
    saved: SavedAgents,
    matches: Sequence[tuple[Source, SavedAgent | None]],
    prefer: str | None,
) -> Update:
    """Plan an update, once it is known whom each sheet or row is of."""
    returned: dict[SavedAgent, list[Returned]] = {}
    newcomers, imports = [], defaultdict[Path, dict[str, Values]](dict)
    earlier = cache(read_imports)
    for source, match in matches:
        with loader.problems.catching():
            if match:
                printed, values = read_as_printed(source.tree), _values(match, source.tree)
                if not printed and has_former_name(match, values):
                    del values["name"]
                folder = match.source.path.parent
                name = name_of_source(identity_of(match.agent), printed)
                back = Returned(
                    source.path, source.tree, values, printed, earlier(folder).get(name)
                )
                returned.setdefault(match, []).append(back)
                imports[folder][name] = flat(values)
            else:
                newcomers.append(source)
    loader.problems.stop_on_error()
    changes = {matched: _changes(matched, backs, prefer) for matched, backs in returned.items()}
    loader.problems.stop_on_error()
    for agent in filter(changes.get, changes):
        _check(loader, saved, agent, changes[agent], returned[agent])
    added, new_files = _added(loader, saved, newcomers, imports[saved.folder])
    loader.problems.stop_on_error()
    files = {
        real(changed.source.path): changed.source.path for changed in changes if changes[changed]
    }
    return Update(
        [*(change for found in changes.values() for change in found), *added],
        [unchanged.agent.name for unchanged in changes if not changes[unchanged]],
        {path: saved.read_as[whole] for whole, path in files.items()},
        {path: _rewritten(path, changes) for path in files.values()} | new_files,
        saved.folder,
        saved.night,
        dict(imports),
    )


def _values(saved: SavedAgent, tree: Fields) -> Values:
    """Return what the tree fills, checked.

    A roster may fill little, so the file supplies the rest.
    """
    game, own = saved.game, saved.source.tree
    given = flat(typed_values(game, tree))
    rank_keys = [group.key for group in game.agent_fields if isinstance(group, RankFields)]
    whole = dict(tree)
    for key, declared in game.agent_model.model_fields.items():
        typed = tree.key(key)
        if typed is None and declared.is_required():
            whole |= own.only(key)
        elif typed is not None and key in rank_keys and isinstance(ranks := tree[typed], Fields):
            saved_ranks = saved.values.get(key, {})
            rest = {k: v for k, v in saved_ranks.items() if f"{key}.{k}" not in given}
            filled = {Text(k, ranks.place): Text(v, ranks.place) for k, v in rest.items()}
            whole[typed] = fields_at(ranks.place, {**filled, **ranks}) if filled else ranks
    agent = validate(game.agent_model, fields_at(tree.place, whole), game.content.context)
    values = updatable_values(game, agent)
    if not isinstance(tree, FilledSheet):
        # A roster's 0 is an answer, though a sheet shows it as no boxes ticked.
        values |= {key: "0" for key, text in given.items() if text == "0" and key in saved.values}
        _warn_of_unsheeted(saved, tree, agent)
    ranks_given = {key: value for key, value in values.items() if key in rank_keys}
    values |= {
        key: {name: rank for name, rank in ranks.items() if f"{key}.{name}" in given}
        for key, ranks in ranks_given.items()
    }
    return {key: value for key, value in values.items() if tree.key(key) is not None}


def _warn_of_unsheeted(saved: SavedAgent, tree: Fields, given: Any) -> None:
    """Name the values that differ but are on no sheet, such as the portrait, and so are not
    updated.
    """
    on_sheet = (group.key for group in saved.game.agent_fields)
    passed = {"format", "kind", "game", PRIVATE_NOTES, *on_sheet}
    for key in tree:
        name = field_name(key)
        if name not in passed and getattr(given, name, None) not in (
            None,
            getattr(saved.agent, name, None),
        ):
            message = f'an update does not change "{name}", so the saved agent keeps what it had'
            hint = f"to change it, edit {shown(saved.source.path)}"
            saved.game.problems.warning("not-updated", key.place, message, hint)


def _changes(saved: SavedAgent, backs: Sequence[Returned], prefer: str | None) -> list[Change]:
    """List the changes to one agent.

    With several sheets for one agent, each is merged into what the earlier ones made.
    """
    game, file, first = saved.game, saved.source.path, flat(saved.values)
    now, setters = dict(first), dict[str, Returned]()
    for back in backs:
        for key, value in new_values(game, now, saved.agent.missions, file, back, prefer).items():
            if key in setters and not back.printed:
                message = (
                    f'"{key}" is {in_words(value)} here, '
                    f"but {in_words(now[key])} in {shown(setters[key].path)}"
                )
                game.problems.error("conflict", back.tree.place, message, "import one of the two")
            now[key], setters[key] = value, back
    return [
        Change(file, saved.agent.name, key, first.get(key), now[key], back.path)
        for key, back in setters.items()
        if now[key] != first.get(key)
    ]


def _changed(saved: SavedAgent, changes: Sequence[Change]) -> Values:
    """Return the file's values as they were typed, but for the changes."""
    values = typed_values(saved.game, saved.source.tree)
    for change in changes:
        key, _, inner = change.key.partition(".")
        if key == TRACK_MARKS:
            inner = _track_as_spelt(saved, inner)
        values[key] = tidied({**values.get(key, {}), inner: change.new}) if inner else change.new
    if any(change.key == "name" for change in changes):
        values |= kept_under_a_new_name(saved.game, saved.agent.name, values)
    return values


def _track_as_spelt(saved: SavedAgent, track: str) -> str:
    """Return the name that an agent's file has for the track of this id."""
    own = saved.agent.house_rules.tracks if saved.agent.house_rules else None
    names = [*saved.agent.track_marks, *(known.name for known in own or ())]
    return next((str(name) for name in names if track_id(name) == track), track)


def _check(
    loader: Loader,
    saved: SavedAgents,
    agent: SavedAgent,
    changes: Sequence[Change],
    backs: Sequence[Returned],
) -> None:
    """Check that the agent is legal once changed. What is wrong is blamed on what came back."""
    back, values = backs[-1], _changed(agent, changes)
    placed: dict[Text, Node] = dict(agent.source.tree)
    for key in {change.key.partition(".")[0] for change in changes}:
        place = Loaded(agent.agent, back.path, back.tree).key_place(key)
        placed = {
            typed_key: node for typed_key, node in placed.items() if field_name(typed_key) != key
        }
        placed[Text(key, place)] = _node(values[key], place)
    tree, content = fields_at(agent.source.tree.place, placed), saved.content
    changed = validate(agent.game.agent_model, tree, content.context)
    with loader.problems.without_warnings():
        stated = back.tree.find("house_rules")
        model = agent.game.house_rules_model
        printed = validate(model, stated, content.context) if isinstance(stated, Fields) else None
    # A sheet knows the rules of its table, which may be in a night that is not in the folder.
    layers = (printed, changed.house_rules, saved.house_rules.get(agent.game.id))
    game = loader.game(agent.game.id, *layers, content=content)
    if _is_legal(game, Loaded(agent.agent, agent.source.path, agent.source.tree)):
        game.check_agent(Loaded(changed, agent.source.path, tree))


def _is_legal(game: AnyGame, agent: Loaded[Any]) -> bool:
    """Say whether an agent is legal under the rules in force.

    One who is not must play under house rules that are unknown here. Nothing is reported.
    """
    with game.problems.set_aside():
        with game.problems.stopping_on_error():
            game.check_agent(agent)
        return True
    return False


def _node(value: Any, place: Place) -> Node:
    if isinstance(value, dict):
        return fields_at(place, {Text(k, place): _node(v, place) for k, v in value.items()})
    if isinstance(value, list):
        return items_at(place, (_node(item, place) for item in value))
    return None if value is None else Text(value, place)


def _rewritten(path: Path, changes: Mapping[SavedAgent, Sequence[Change]]) -> bytes:
    agents = [
        saved for saved in changes if changes[saved] and real(saved.source.path) == real(path)
    ]
    for text in texts_of(path):
        for agent in agents:
            part = agent_text(text, position_in(path, agent.source.tree))
            done = part and with_values(agent.game, part, _changed(agent, changes[agent]))
            if not done:
                break
            text = done.whole
        else:
            return text.encode()
    message = "this file is laid out in a way that cannot be changed without losing some of it"
    hint = "write out any values that it shares with & and *, or make the changes by hand"
    raise Refusal("cannot-edit", Place(shown(path)), message, hint)


def _added(
    loader: Loader, saved: SavedAgents, sources: Sequence[Source], imports: dict[str, Values]
) -> tuple[list[Change], dict[Path, bytes]]:
    """Make a file for each newcomer, and note in `imports` what their row said."""
    changes, files = [], {}
    taken = [file.stem for file in saved.folder.iterdir()]
    for source in sources:
        with loader.problems.catching():
            member = load_agent(loader, source, None, saved.content)
            taken.append(name := distinct_slugs([*taken, member.agent.name], "agent")[-1])
            path = saved.folder / f"{name}.yaml"
            files[path] = agent_file(member, saved.folder)
            imports[identity_of(member.agent)] = flat(updatable_values(member.game, member.agent))
            changes.append(Change(path, member.agent.name, "", None, None, source.path))
    return changes, files
