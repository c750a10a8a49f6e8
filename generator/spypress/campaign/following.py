"""Make the night that follows one which was printed, its agents, and the files that hold them."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from textwrap import indent
from typing import Any

from spypress.base.eras import ERAS
from spypress.base.paper import PAPERS
from spypress.base.pictures import copy_for_a_kit
from spypress.base.problems import Place, Refusal
from spypress.base.reach import path_from, shown
from spypress.base.seeds import seed_of_title
from spypress.base.text import distinct_slugs, keyword
from spypress.campaign.agent_text import (
    AgentText,
    agent_text,
    position_in,
    texts_of,
    typed_values,
    with_values,
)
from spypress.campaign.outcomes import Following
from spypress.campaign.printed import PrintedNight, as_set_up
from spypress.loading.chains import is_in_a_kit
from spypress.loading.loader import Loader
from spypress.loading.missions import find_mission, mission_reference, next_listed
from spypress.model.as_printed import identity_of, new_identity
from spypress.model.files import ACTIVE, GONE, MOST_AT_A_TABLE, MOST_NIGHTS, Played, last_played
from spypress.model.history import MISSIONS, met_before, returning_entry
from spypress.model.nights import LoadedAgent, LoadedNight
from spypress.model.people import with_own_faces
from spypress.model.printables import SECRET
from spypress.model.settling import settle
from spypress.read.endings import DATA_ENDINGS
from spypress.read.plain_values import plain, saved_fields, to_inline_yaml, to_yaml
from spypress.read.schema import FORMAT, Loaded
from spypress.read.tree import Fields, fields_at
from spypress.store.record import record_of
from spypress.store.writing import Folder

_HINT = """\
# To take this agent out of play, remove the # below: dead, retired, missing or away.
# status: dead
"""


def carried(member: LoadedAgent[Any], identity: str, played: bool) -> LoadedAgent[Any]:
    """Return an agent without what belongs to one mission."""
    agent, fields = member.agent, type(member.agent).model_fields
    cleared = {
        key: fields[key].get_default(call_default_factory=True) for key in member.game.mission_keys
    }
    agent = agent.replace(**cleared, identity=identity, missions=agent.missions + played)
    return replace(member, saved=replace(member.saved, value=agent))


def agent_files(member: LoadedAgent[Any], name: str) -> dict[str, bytes]:
    """Make the files of an agent who has been `carried`.

    One from a YAML file keeps its comments and order.
    """
    files, fields = {}, saved_fields(member.agent)
    if original := member.portrait_file:
        ending, picture = copy_for_a_kit(original)
        fields["portrait"] = portrait = f"{name}-portrait{ending}"
        files[portrait] = picture
    keys = (*member.game.mission_keys, "portrait", "identity", "missions")
    text = _in_own_layout(member, {key: fields.get(key) for key in keys}) or to_yaml(fields)
    if "status:" not in text.casefold():
        text += _HINT.replace("\n", "\r\n" if "\r\n" in text else "\n")
    return {f"{name}.yaml": text.encode(), **files}


def _in_own_layout(member: LoadedAgent[Any], changes: Mapping[str, object]) -> str | None:
    game, path, tree = member.game, member.saved.path, member.saved.tree
    if not isinstance(tree, Fields) or path.suffix.lower() not in DATA_ENDINGS:
        return None
    at = position_in(path, tree)
    for text in texts_of(path):
        with suppress(Refusal):
            values = {**typed_values(game, tree), **changes}
            part = agent_text(text, at)
            if part and (done := with_values(game, AgentText("", part.alone, ""), values)):
                return done.own.removesuffix("\n") + "\n"
    message = "this file's layout cannot be kept, so the following night's copy has no comments"
    hint = "copy any that you want by hand; this file is not changed"
    game.problems.warning("cannot-edit", Place(shown(path), tree.place.line), message, hint)
    return None


_OPTIONAL = """
# Take away the # to use any of these.
# title: Paper Lantern
# date: Friday 12 March
{returning}
# Once it has been played, type your notes from the debrief here, for the story so far.
# debrief: |
#   The courier got away with the second key.

# The night before, as it was printed, so that nothing in it comes round again. It holds secrets.
played:
"""
_RETURNING = "# returning: last        # or the name of any earlier villain who got away\n"


def night_text(
    keys: Mapping[str, object],
    after: str,
    agents: Sequence[str],
    offered: Sequence[str],
    played: Played,
    could_return: bool,
) -> str:
    stated = {"format": FORMAT, "kind": "night", "game": keys["game"], "after": after}
    stated |= {key: value for key, value in keys.items() if value not in (None, [], {})}
    lines = [
        f"# Night {played.number + 1} of a campaign. It is for the game master's eyes only.",
        *_lines(stated),
        "",
        "# This night's own copies. The earlier nights' files are left as they were.",
        "agents:",
        *(f"  - {to_inline_yaml(path)}" for path in agents),
        *(["# To take on a replacement, remove the # in front of their line."] if offered else []),
        *(f"  #- {to_inline_yaml(path)}" for path in offered),
    ]
    remembered = plain(played)
    assert isinstance(remembered, dict)
    entry = indent("\n".join(_lines(remembered)), "    ")
    optional = _OPTIONAL.format(returning=_RETURNING if could_return else "")
    return "\n".join([*lines, f"{optional}  -{entry[3:]}\n"])


def _lines(values: Mapping[str, object]) -> list[str]:
    """Write a line for each key, and for each key of a mapping under it."""
    lines = []
    for key, value in values.items():
        if isinstance(value, Mapping):
            lines += [f"{to_inline_yaml(key)}:", *(indent(line, "  ") for line in _lines(value))]
        else:
            lines.append(f"{to_inline_yaml(key)}: {to_inline_yaml(value)}")
    return lines


Member = LoadedAgent[Any]


def usual_path(printed: PrintedNight) -> Path:
    """Name the following night's file. week1.yaml leads to week2.yaml, week1/night.yaml to week2/,
    and others to NAME-2.yaml.
    """
    path, number = printed.source.path, printed.settled.played.number + 1
    if is_in_a_kit(printed.source):
        return Path(f"night-{number}.yaml")

    def counted_on(name: str) -> str | None:
        found = re.fullmatch(r"(.*?)(\d+)", name)
        if not found or int(found[2]) != number - 1:
            return None
        return f"{found[1]}{number:0{len(found[2])}}"

    if path.stem == "night" and (folder := counted_on(path.parent.name)):
        return path.parent.with_name(folder) / "night.yaml"
    return path.with_name(f"{counted_on(path.stem) or f'{path.stem}-{number}'}.yaml")


def following_night(
    loader: Loader,
    printed: PrintedNight,
    target: Path,
    *,
    seed: int | None = None,
    era: str | None = None,
    paper: str | None = None,
    returning: str | None = None,
    replacing: bool = False,
    mission: str | None = None,
) -> tuple[Following, list[Folder]]:
    """Plan the following night and its files.

    Nothing is written. The night is drawn once, so that its problems show now. Unless `mission`
    names one, a listed mission is followed by another, and any other by a drawn one.
    """
    last, last_settled = as_set_up(printed), printed.settled
    before = last.saved.value
    if last_settled.played.number >= MOST_NIGHTS:
        message, hint = f"a campaign has at most {MOST_NIGHTS} nights", "begin a new one"
        raise Refusal("over-limit", last.saved.key_place("after"), message, hint)
    seed = seed_of_title(f"after {last_settled.seed}") if seed is None else seed
    played = _remembered(printed)
    history = [*last.history, played]
    chosen = None
    if mission is not None:
        chosen = find_mission(loader, last.game, mission)
    elif MISSIONS in played.drew and not returning:
        used = last_played(history)[MISSIONS]
        chosen = next_listed(loader, last.game, seed, era or before.era, used)
    its_era = chosen.value.era if chosen else None
    game = last.game.in_era(era or its_era)
    # An era that only follows from the mission is not stated, so that later nights may leave it.
    states_era = era or before.era or (game.era != ERAS[0] and not its_era)
    kept = [member for member in _carried(printed) if member.agent.status not in GONE]
    team = [member for member in kept if member.agent.status in (None, ACTIVE)]
    lost = [
        member
        for member in printed.agents
        if member.agent.name in played.out and member not in last.absent
    ]
    recruits = _recruits(replace(last, game=game, seed=seed, history=history), team, lost, target)
    joining = recruits if replacing or not team else []
    team += joining
    if len(kept) + len(joining) > MOST_AT_A_TABLE:
        message = f"the following night would list over {MOST_AT_A_TABLE} agents"
        hint = "retire some of those who are missing or away"
        raise Refusal("team-size", last.saved.key_place("agents"), message, hint)

    keys: dict[str, Any] = {
        "game": game.id,
        "seed": seed,
        "era": game.era if states_era else None,
        "paper": paper or before.paper or last_settled.saved.paper,
        "mission": chosen and mission_reference(chosen, game, target.parent),
        "avoid": before.avoid,
        "returning": returning_entry(game, history, returning),
    }
    settled = game.following_keys(before, [member.agent for member in team])
    keys |= settled
    night = game.night_model.model_construct(**keys)
    saved = Loaded(night, target, fields_at(Place(shown(target)), {}))
    settle(
        LoadedNight(saved, game, team, 0, seed, history=history, mission=chosen), with_deck=False
    )

    agents = Folder(_beside(target, "agents"), None)
    names = distinct_slugs(
        [_file_name(member, printed.agents) for member in (*kept, *recruits)], "agent"
    )
    for name, member in zip(names, (*kept, *recruits), strict=True):
        agents.files |= agent_files(member, name)
    listed = [f"{agents.path.name}/{name}.yaml" for name in names]
    in_play = len(kept) + len(joining)
    earlier, copies = _night_before(printed, target)
    keys |= {
        "packs": [path_from(target.parent, pack) for pack in game.content.search.packs],
        "house_rules": game.layers.from_table,
    }
    after = path_from(target.parent, earlier)
    could_return = bool(met_before(game, history)) and not (returning or chosen)
    text = night_text(keys, after, listed[:in_play], listed[in_play:], played, could_return)
    names_listed = {member.agent.name for member in printed.agents}
    following = Following(
        target,
        played.number + 1,
        agents.path,
        printed.record,
        tuple(member.agent.name for member in team),
        {name: status for name, status in played.out.items() if name in names_listed},
        tuple(recruit.agent.name for recruit in joining),
        tuple(recruit.agent.name for recruit in recruits[len(joining) :]),
        settled,
    )
    return following, [Folder(target.parent, None, {target.name: text.encode()}), agents, *copies]


def _beside(night: Path, name: str) -> Path:
    return night.with_name(name if night.stem == "night" else f"{night.stem}-{name}")


def _remembered(printed: PrintedNight) -> Played:
    """Sum up a night for the next one.

    Its debrief is left out, since that is read from the night itself so that it can be typed later.
    """
    history, agents = printed.night.history, [member.agent for member in printed.agents]
    out = {
        name: status
        for name, status in (history[-1].out if history else {}).items()
        if status in GONE
    }
    out = {
        name: status for name, status in out.items() if name not in {agent.name for agent in agents}
    }
    out |= {agent.name: agent.status for agent in agents if agent.status not in (None, ACTIVE)}
    played = printed.settled.played
    only_in_record = None if played.debrief == printed.night.saved.value.debrief else played.debrief
    return played.replace(out=out, debrief=only_in_record)


def _carried(printed: PrintedNight) -> list[Member]:
    members: dict[str, Member] = {}
    for at, member in enumerate(printed.agents):
        identity = identity_of(member.agent)
        identity = new_identity(identity, at) if identity in members else identity
        members[identity] = carried(member, identity, member not in printed.night.absent)
    return list(members.values())


def _recruits(
    night: LoadedNight, team: Sequence[Member], lost: Sequence[Member], path: Path
) -> list[Member]:
    """Generate one agent for each who was just lost, under no name that the campaign has known."""
    game, known = night.game, [member.agent for member in team]
    wanted = len(lost) or int(not team)
    taken = {keyword(name) for played in night.history for name in (*played.team, *played.out)}
    taken |= {keyword(name) for member in (*lost, *night.absent) for name in member.agent.known_as}
    drawn = []
    for seed in range(night.seed, night.seed + MOST_NIGHTS if wanted else 0):
        drawn = game.recruit(wanted, seed, known, None)
        if taken.isdisjoint(keyword(name) for agent in drawn for name in agent.known_as):
            break
    agents = with_own_faces(game, drawn, [*known, *(member.agent for member in lost)])
    return [
        LoadedAgent(
            Loaded(recruit.replace(identity=identity_of(recruit)), path), game.speaking_of(recruit)
        )
        for recruit in agents
    ]


def _file_name(member: Member, others: Sequence[Member]) -> str:
    """Name an agent's file. A file of one agent keeps its name."""
    path, typed = member.saved.path, member.saved.tree is not None
    alone = (
        typed and path.suffix == ".yaml" and sum(other.saved.path == path for other in others) == 1
    )
    return path.stem if alone else str(member.agent.name)


def _night_before(printed: PrintedNight, target: Path) -> tuple[Path, list[Folder]]:
    """Return the file that the following night names as its `after`, and any copy to write for it.

    The next kit may replace a kit's record, so the following night gets a copy of its own.
    """
    if not is_in_a_kit(printed.source):
        return printed.source.path, []
    # With a ledger, it is passed over when the campaign's folder is searched for nights.
    folder = target.parent / SECRET / f"before-{target.stem}"
    files = record_of(printed.settled, folder, PAPERS[printed.settled.saved.paper or "a4"])
    return folder / "night.yaml", [Folder(folder, "next", files)]
