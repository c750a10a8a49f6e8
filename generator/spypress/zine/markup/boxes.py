"""Prepare the boxes whose lines are not plain Markdown: people, stat blocks and sites."""

import re
from dataclasses import replace

from spypress.base.text import keyword
from spypress.zine.markup.unprinted import FENCE, Printable

# A site's keys reach the tree as a fenced block, whose first word is this.
SITE = "site"
_SITE_FENCE = "`" * 40
_WITH_PAIRS = ("person", "stats")
_BOX = re.compile(r"(:{3,})\s*(\S*)(.*)")
_LABELLED = re.compile(r" {0,3}(?:[-*] )?(\*{0,2})((?:[^\s:*|#>]{1,20} ?){1,3})(?::\1|\1:) +(\S.*)")


def with_boxes_prepared(source: Printable) -> Printable:
    """Fence each site off from the parser, and make pairs of lines such as "Wants: Revenge"."""
    lines, in_code = source.text.split("\n"), False
    # The colons and the kind of each box that is open.
    opened: list[tuple[str, str]] = []
    for at, line in enumerate(lines):
        box, inside = _BOX.fullmatch(line.rstrip()), opened[-1][1] if opened else ""
        if inside == SITE:
            # A row of a grid may be all colons, which is a road, but is then set in.
            if box and not box[2]:
                lines[at] = _SITE_FENCE
                opened.pop()
        elif FENCE.match(line) or in_code:
            in_code ^= bool(FENCE.match(line))
        elif box and box[2]:
            opened.append((box[1], keyword(box[2])))
            if opened[-1][1] == SITE:
                lines[at] = f"{_SITE_FENCE}{SITE}{box[3].replace('`', '')}"
        elif box:
            opened = [one for one in opened if len(one[0]) > len(box[1])]
        elif inside in _WITH_PAIRS and re.fullmatch(r"-{3,} *", line):
            # Under a line of text, this rule would make a heading of it.
            lines[at] = "***"
        elif inside in _WITH_PAIRS and "::" not in line and (pair := _LABELLED.fullmatch(line)):
            lines[at] = f"{pair[2]} :: {pair[3]}"
    return replace(source, text="\n".join(lines))
