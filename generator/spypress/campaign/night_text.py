"""Write the following night's file, with comments that say what may be changed."""

from collections.abc import Mapping, Sequence
from textwrap import indent

from spypress.gamekit.played import Played
from spypress.reading.schema import FORMAT
from spypress.reading.writing import plain, to_inline_yaml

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
    optional = _OPTIONAL.format(returning="" if keys["returning"] else _RETURNING)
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
