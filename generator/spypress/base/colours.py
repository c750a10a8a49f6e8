"""Whether type in a colour can be read on white, and white type on it."""

from spypress.base.problems import Place, Problems

# Against white paper, as WCAG counts it for large type.
LEAST_CONTRAST = 3


def warn_if_pale(rgb: str, place: Place, problems: Problems) -> None:
    red, green, blue = (float((level / 255) ** 2.2) for level in bytes.fromhex(rgb[1:]))
    if 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05) < LEAST_CONTRAST:
        message = f"{rgb} is pale, so headings in it will be hard to read"
        problems.warning("pale-colour", place, message, "choose a darker colour")
