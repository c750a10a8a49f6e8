"""Carry an agent over from one night, and make their files for the next."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from spypress.base.pictures import copy_for_a_kit
from spypress.base.problems import Place, Refusal
from spypress.base.reach import shown
from spypress.campaign.agent_text import (
    AgentText,
    agent_text,
    position_in,
    texts_of,
    typed_values,
    with_values,
)
from spypress.gamekit.nights import LoadedAgent
from spypress.reading.endings import DATA_ENDINGS
from spypress.reading.tree import Fields
from spypress.reading.writing import saved_fields, to_yaml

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
