"""Choose the colour in which a title can be read over a cover's picture."""

from io import BytesIO

from spypress.base.pictures import Picture

# Where the words stand, as shares of the cover's height.
_BANDS = {"top": (0.04, 0.4), "middle": (0.32, 0.68), "bottom": (0.6, 0.96)}
# The share of that part which may be too near the words' own colour.
MOST_CLASHING = 0.06
DARK, LIGHT = 135, 130


def lettering_over(picture: Picture, where: str, aspect: float) -> str:
    """Return "light" or "dark" for the words, or "band" where they need one behind them."""
    from PIL import Image, ImageOps

    width, height = round(200 * aspect), 200
    cover = ImageOps.fit(Image.open(BytesIO(picture.data)).convert("L"), (width, height))
    top, bottom = (round(share * height) for share in _BANDS[where])
    levels = cover.crop((0, top, width, bottom)).histogram()
    if sum(levels[DARK:]) <= MOST_CLASHING * sum(levels):
        return "light"
    return "dark" if sum(levels[:LIGHT]) <= MOST_CLASHING * sum(levels) else "band"
