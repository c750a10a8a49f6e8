"""How this user starts spypress, so that the commands we suggest can be typed as they stand."""

import os
import re


def program() -> str:
    """run.py sets this, since its users have no `spypress` command."""
    return os.environ.get("SPYPRESS_COMMAND", "spypress")


def as_typed(advice: str) -> str:
    """Advice gives a command in quotes or after a colon."""
    return re.sub(r'(?:(?<=")|(?<=: ))spypress(?= [a-z])', lambda _: program(), advice)
