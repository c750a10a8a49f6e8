"""Mend the rows of Markdown tables as Notion and Obsidian write them, before they are parsed."""

import re
from dataclasses import replace

from markdown_it.rules_block.table import escapedSplit

from spypress.zine.markup.unprinted import Printable

MOST_LINES_A_ROW = 100
_RULE = re.compile(r" {0,3}\|(?: *:?-+:? *\|)+ *")
_BLOCK_ID = re.compile(r"\^[a-zA-Z0-9-]{2,} *")
_FENCE = re.compile(r" *(?:```|~~~)")


def with_rows_mended(source: Printable) -> Printable:
    """Keep a cell's further lines in that cell, and a table's block id out of its rows."""
    typed, lines, origins = source.text.split("\n"), list[str](), list[int]()
    index, bars, in_code = 0, 0, False
    while index < len(source.origins):
        line, origin, end = typed[index], source.origins[index], index + 1
        in_code ^= bool(_FENCE.match(line))
        if _RULE.fullmatch(line) and not in_code:
            bars = _bars_in(line)
        elif bars and _BLOCK_ID.fullmatch(line) and not _RULE.fullmatch(lines[-1]):
            line, origin = f"{lines.pop().rstrip().removesuffix('|')} {line} |", origins.pop()
        elif bars and line.lstrip().startswith("|"):
            end = _end_of_row(typed, index, bars)
            line = "<br>".join(typed[index:end])
        else:
            bars = 0
        lines.append(line)
        origins.append(origin)
        index = end
    return replace(source, text="\n".join(lines), origins=origins)


def _bars_in(line: str) -> int:
    return len(escapedSplit(line)) - 1


def _end_of_row(typed: list[str], start: int, bars: int) -> int:
    """Find the line after a row. One that lacks bars runs on, if later lines supply just those."""
    found = 0
    for index, line in enumerate(typed[start : start + MOST_LINES_A_ROW], start):
        found += _bars_in(line)
        if found >= bars:
            return index + 1 if found == bars and line.rstrip().endswith("|") else start + 1
    return start + 1
