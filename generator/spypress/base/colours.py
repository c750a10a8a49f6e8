"""Read a colour, and say whether it can be told from another or from white paper."""

import re

from spypress.base.problems import Place, Problems

# Red, green and blue, from 0 to 255.
Rgb = tuple[int, ...]
BLACK, WHITE = (0, 0, 0), (255, 255, 255)
# Against white paper, as WCAG counts it for large type.
LEAST_CONTRAST = 3
# Colours that differ by no more than this in red, green and blue cannot be told apart.
_SAME_WITHIN = 24


def rgb_of(colour: str) -> Rgb | None:
    """Read a solid colour as CSS writes it, or as six digits. Anything else gives None."""
    from PIL import ImageColor

    try:
        levels = ImageColor.getrgb(re.sub("^(?=[0-9A-Fa-f]{6}$)", "#", colour))
    except ValueError:
        return None
    return levels if len(levels) == 3 else None


def look_the_same(one: Rgb | None, other: Rgb | None) -> bool:
    """Say whether text in one colour vanishes on the other. None is a colour that is not known."""
    if one is None or other is None:
        return False
    return all(abs(a - b) <= _SAME_WITHIN for a, b in zip(one, other, strict=True))


def warn_if_pale(colour: str, place: Place, problems: Problems) -> None:
    """Warn if type in this colour is hard to read on white, as white type is on it."""
    red, green, blue = (float((level / 255) ** 2.2) for level in rgb_of(colour) or BLACK)
    if 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05) < LEAST_CONTRAST:
        message = f"{colour} is pale, so headings in it will be hard to read"
        problems.warning("pale-colour", place, message, "choose a darker colour")
