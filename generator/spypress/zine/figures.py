"""Read how wide a picture is and where it stands, from what is written after it."""

import re
from dataclasses import dataclass

from markdown_it.tree import SyntaxTreeNode

from spypress.base.problems import Place
from spypress.zine.slips import MistakeReporter

SIDES, PLATES = ("left", "right"), ("page", "spread")
BESIDE_TEXT = 40
# The width of a note on the screen, against which a width in pixels was chosen.
SCREEN_PIXELS = 700
_STANDS = "|".join((*SIDES, *PLATES, "wide"))
_OPTION = rf"(?:width=[\"“]?\d{{1,4}}(?:%|px)?[\"”]?|(?:\.|align=|float=)?(?:{_STANDS}))"
_BRACES = re.compile(rf" ?\{{\s*({_OPTION}(?:[\s,]+{_OPTION})*)\s*\}}")
# As in `![A map|300](map.png)`.
_AFTER_BAR = re.compile(
    rf"(?:(?:^|\|)\s*(?:\d{{1,4}}(?:%|px|x\d+)?|{_STANDS}|center|)\s*(?=\||$))+$"
)


@dataclass(frozen=True)
class Placement:
    """Where a picture stands, and how wide.

    `width` is a percentage of the column. `stands` is a side, a plate, "wide" or nothing.
    """

    width: int = 100
    stands: str = ""
    # Whether the picture is to be that wide, rather than at most that wide.
    sized: bool = False
    description: str = ""
    # The width and the height that Word gives it, in millimetres.
    size: tuple[float, float] | None = None


def take_placement(
    picture: SyntaxTreeNode, description: str, place: Place, slips: MistakeReporter
) -> Placement:
    """Remove the options from the text after the picture, and from its description."""
    typed = "|".join(filter(None, [description, picture.meta.get("options", "")]))
    barred = _AFTER_BAR.search(typed[-200:]) if "|" in typed or "options" in picture.meta else None
    options = barred[0] if barred else ""
    description = typed.removesuffix(options).strip() if "html" not in picture.meta else description
    following = picture.next_sibling.token if picture.next_sibling else None
    given = _BRACES.match(following.content) if following and following.type == "text" else None
    if following and given:
        following.content, options = following.content[given.end() :], given[1]
    if (framing := picture.meta.get("framing")) and framing.size and not given:
        return Placement(100, picture.meta["side"], False, description, framing.size_on_page)
    stands = next(iter(re.findall(_STANDS, options)), "")
    width = BESIDE_TEXT if stands in SIDES else 100
    if number := re.search(r"(\d+)(%?)", options):
        in_pixels = min(max(round(int(number[1]) * 100 / SCREEN_PIXELS), 5), 100)
        width = int(number[1]) if number[2] else in_pixels
    if not 5 <= width <= 100:
        slips.error("bad-value", place, f"a picture cannot be {width}% wide", "use from 5% to 100%")
    sized = stands in (*SIDES, "wide") or bool(number and not number[2])
    return Placement(min(max(width, 5), 100), stands, sized, description)
