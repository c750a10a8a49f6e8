"""Mend a line break that WeasyPrint gets wrong.

When all of a text but its closing space fits on a line, WeasyPrint breaks after the first word.
The mend applies only under our own fonts, so a program that also uses WeasyPrint sees no change.
"""

from functools import cache
from importlib import import_module
from typing import Any


def mend_line_breaks_under(font_configuration: Any) -> None:
    """Have lines broken rightly in all that is laid out with these fonts."""
    _wrap_weasyprint()
    font_configuration.mends_line_breaks = True


@cache
def _wrap_weasyprint() -> None:
    inline: Any = import_module("weasyprint.layout.inline")
    preferred: Any = import_module("weasyprint.layout.preferred")
    split = inline.split_first_line

    def split_full_line(
        text: str, style: Any, context: Any, room: Any, *args: Any, **kwargs: Any
    ) -> Any:
        line = split(text, style, context, room, *args, **kwargs)
        if not hasattr(style.font_config, "mends_line_breaks"):
            return line
        rest = line[2]
        if rest is None or not text.endswith(" ") or b" " in text.encode()[:rest].strip():
            return line
        if split(text.rstrip(" "), style, context, room, *args, **kwargs)[2] is not None:
            return line
        # The space may hang over the edge.
        return split(text, style, context, None, *args, **kwargs)

    inline.split_first_line = preferred.split_first_line = split_full_line
