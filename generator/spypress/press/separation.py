"""Convert RGB colours and pictures to CMYK, within a limit of ink."""

from functools import cache
from typing import Any

from PIL import Image, ImageCms, ImageColor, ImageMath

from spypress.base.document import Theme
from spypress.base.search_path import BUNDLED

PROFILE = BUNDLED / "profiles" / "ISOcoated_v2_300_bas.icc"
Cmyk = tuple[float, ...]


@cache
def _to_press() -> Any:
    return ImageCms.buildTransform(
        ImageCms.createProfile("sRGB"),
        str(PROFILE),
        "RGB",
        "CMYK",
        ImageCms.Intent.RELATIVE_COLORIMETRIC,
        ImageCms.Flags.BLACKPOINTCOMPENSATION,
    )


def separate(picture: Image.Image, most_ink: int) -> Image.Image:
    """Convert a picture to CMYK.

    The profile allows 300%, so where that is too much the three colours give way and K stays.
    """
    *colours, black = _to_press().apply(picture.convert("RGB")).split()
    inks = dict(zip("cmyk", (band.convert("F") for band in (*colours, black)), strict=True))
    # Less half a step a colour, for rounding.
    room = most_ink * 2.55 - 1.5
    share = ImageMath.lambda_eval(
        lambda i: i["min"]((i["k"] * -1 + room) / (i["c"] + i["m"] + i["y"] + 0.001), 1.0), **inks
    )
    limited = [
        ImageMath.lambda_eval(lambda i: i["ink"] * i["share"], ink=inks[name], share=share)
        for name in "cmy"
    ]
    return Image.merge("CMYK", [*(band.convert("L") for band in limited), black])


class Inks:
    """The theme's own CMYK for its tokens, K alone for greys, and the profile for anything else."""

    def __init__(self, theme: Theme, most_ink: int) -> None:
        self._most_ink = most_ink
        self._known: dict[tuple[int, ...], Cmyk] = {
            ImageColor.getrgb(colour.rgb): tuple(share / 100 for share in colour.cmyk)
            for colour in theme.colours.values()
            if colour.cmyk
        }

    def of(self, colour: tuple[float, ...]) -> Cmyk:
        if len(colour) == 4:
            return colour
        levels = tuple(round(level * 255) for level in colour)
        if levels not in self._known:
            if len(set(levels)) == 1:
                self._known[levels] = (0, 0, 0, round(1 - levels[0] / 255, 3))
            else:
                dot = separate(Image.new("RGB", (1, 1), levels), self._most_ink)
                self._known[levels] = tuple(int(level / 0.255) / 1000 for level in dot.tobytes())
        return self._known[levels]
