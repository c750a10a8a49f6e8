"""One agent's lines in a user's file, and the same with some keys changed and all else kept."""

import json
import textwrap
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import yaml

from spypress.base.decoding import MOST_MEGABYTES, read_text
from spypress.base.problems import Problems
from spypress.base.reach import read_bytes
from spypress.model.agent_fields import MappingField, RankFields
from spypress.model.files import TRACK_MARKS
from spypress.model.game import AnyGame
from spypress.read.plain_values import Keys, Values, tidied, unquoted, values_of
from spypress.read.splicing import splice
from spypress.read.tree import Fields, Items, field_name
from spypress.read.yaml_file import read_yaml

_BOM = "\ufeff"


@dataclass(frozen=True)
class AgentText:
    """A file in three parts: what comes before the agent, the agent, and what comes after."""

    before: str
    own: str
    after: str
    # What stands ahead of the agent on its first line, such as a list's dash. `own` has spaces.
    lead: str = ""

    @property
    def whole(self) -> str:
        return self.before + self.lead + self.own[len(self.lead) :] + self.after

    @property
    def alone(self) -> str:
        return textwrap.dedent(self.own) if self.before or self.lead else self.own


def texts_of(path: Path) -> list[str]:
    """Return a file's text as it is, if that is UTF-8, and then as the reader tidies it."""
    texts = []
    with suppress(UnicodeDecodeError):
        texts.append(read_bytes(path, MOST_MEGABYTES).decode())
    return [*texts, read_text(path, Problems())]


def position_in(path: Path, tree: Fields) -> int:
    """Return how many things the file holds before this one."""
    documents = read_yaml(path, Problems())
    found = [node for d in documents for node in (d if isinstance(d, Items) else [d])]
    return [fields.place for fields in found if isinstance(fields, Fields)].index(tree.place)


def agent_text(text: str, at: int) -> AgentText | None:
    """Find the text of one agent in a file. `at` counts the things that the file holds, from 0."""
    with suppress(yaml.YAMLError, LookupError):
        roots = list(yaml.compose_all(text, Loader=yaml.BaseLoader))
        if len(roots) == 1 and isinstance(roots[0], yaml.MappingNode):
            return AgentText("", text, "")
        listed = (root.value if isinstance(root, yaml.SequenceNode) else [root] for root in roots)
        node = [node for nodes in listed for node in nodes if isinstance(node, yaml.MappingNode)][
            at
        ]
        start, end = node.start_mark.index, node.end_mark.index
        line = max(text.rfind("\n", 0, start) + 1, text.startswith(_BOM))
        if not node.flow_style and end < len(text):
            end = text.rfind("\n", 0, end) + 1  # A block ends where the next thing starts.
        lead = text[line:start]
        return AgentText(text[:line], " " * len(lead) + text[start:end], text[end:], lead)
    return None


def typed_values(game: AnyGame, tree: Fields) -> Values:
    values: Values = tidied(values_of(tree, partial(_meaning, game)))
    return values


def with_values(game: AnyGame, part: AgentText, values: Mapping[str, Any]) -> AgentText | None:
    """Rewrite an agent's text with these values, or return None if its layout cannot be kept.

    A value of None removes its key.
    """
    wanted = tidied(values)
    if (own := splice(part.own, wanted, partial(_meaning, game))) is None:
        return None
    if _is_json(part.own) and not _is_json(own):
        own = textwrap.indent(
            json.dumps(unquoted(wanted), ensure_ascii=False, indent=2), " " * len(part.lead)
        )
    if part.after and not part.own.endswith("\n"):
        own = own.rstrip()
    return AgentText(part.before, own, part.after, part.lead)


def _is_json(text: str) -> bool:
    try:
        json.loads(text.removeprefix(_BOM))
    except ValueError:
        return False
    return True


def _meaning(game: AnyGame, above: Keys, typed: str) -> str:
    for group in game.agent_fields:
        if isinstance(group, RankFields | MappingField) and above == (group.key,):
            return group.options.vocabulary.look_up(typed) or str(typed)
    return str(typed) if above == (TRACK_MARKS,) else field_name(typed)
