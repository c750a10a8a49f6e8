"""Make the theme and the font files for a zine's own colours and fonts, and colour its cover."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from io import BytesIO
from pathlib import Path

from spypress.base.colours import rgb_of, warn_if_pale
from spypress.base.document import Colour, Theme
from spypress.base.pictures import Picture
from spypress.base.problems import Place, Problems, Refusal, quoted
from spypress.base.reach import read_bytes
from spypress.base.text import place_of

# Each ready look, and its colour in a zine that belongs to no game.
LOOKS = {"paperback": "#1d4f91", "classic": "#6e1f2a", "typewriter": "#16130f"}
USUAL_LOOK = "paperback"
ROLES = ("head", "label", "text", "text-italic", "text-bold", "text-bold-italic", "entry")
_READY_FONTS = {
    "classic": {"head": "text-bold", "label": "text"},
    "typewriter": {
        "head": "stamp",
        "label": "entry",
        **{role: role.replace("text", "entry") for role in ROLES if role.startswith("text")},
    },
}
MOST_FONT_MEGABYTES = 40
COLOUR_HINT = 'write a name such as teal, or a code in double quotes such as "#1d4f91"'


def hex_colour(typed: str) -> str | None:
    """Return a colour as "#rrggbb", however it was typed, or None if it is no solid colour."""
    levels = rgb_of(re.sub(r"[\s\"'-]", "", typed))
    return f"#{bytes(levels).hex()}" if levels and max(levels) < 256 else None


@dataclass
class Look:
    """Filled in as the zine is read. `faces` holds, for each set of fonts, their names by role."""

    name: str
    problems: Problems
    colours: dict[str, Colour] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)
    faces: list[dict[str, str]] = field(default_factory=list)

    def colour(self, rgb: str, place: Place) -> str:
        """Return its token among the theme's colours."""
        warn_if_pale(rgb, place, self.problems)
        self.colours[token := f"own-{rgb[1:]}"] = Colour(rgb, ())
        return token

    def add_fonts(self, paths: Mapping[str, tuple[str, Path]]) -> int:
        """Add each role's font, by its file as typed and as found. Return the set's number."""
        names = {}
        for role, (typed, path) in paths.items():
            with self.problems.catching():
                data = _font(path, place_of(typed))
                names[role] = f"own-{len(self.faces)}-{role}"
                self.files[names[role]] = data
        for plain, bold in (("text", "text-bold"), ("text-italic", "text-bold-italic")):
            if plain in names and bold not in paths and _has_weights(self.files[names[plain]]):
                names[bold] = f"own-{len(self.faces)}-{bold}"
                self.files[names[bold]] = self.files[names[plain]]
        lacking = [role for role in ("text-italic", "text-bold") if role not in {*paths, *names}]
        if "text" in paths and lacking:
            message = f"the text font has no {' or '.join(lacking)}, so ours is used for emphasis"
            hint = f'add "{lacking[0]}:" with its file'
            self.problems.warning("bad-font", place_of(paths["text"][0]), message, hint)
        self.faces.append(names)
        return len(self.faces) - 1

    def font_for(self, role: str, *sets: int | None) -> str:
        """Return the first of these sets' fonts that has the role, or else the look's."""
        own = (self.faces[at].get(role) for at in sets if at is not None)
        return next(filter(None, own), _READY_FONTS.get(self.name, {}).get(role, role))

    def faces_by_class(self, usual: int | None) -> dict[str, dict[str, str]]:
        """Return the font of each role: for the whole zine under "", and for each chapter with its
        own.
        """
        sets = {"": usual} | {f"fonts-{at}": at for at in range(len(self.faces)) if at != usual}
        return {
            name: {role: self.font_for(role, at, usual) for role in ROLES}
            for name, at in sets.items()
        }

    def theme_over(self, theme: Theme) -> Theme:
        # A colour that the theme has keeps its own CMYK.
        inks = {colour.rgb: colour for colour in theme.colours.values()}
        own = {token: inks.get(colour.rgb, colour) for token, colour in self.colours.items()}
        return replace(theme, colours={**theme.colours, **own})


def _font(path: Path, place: Place) -> bytes:
    import uharfbuzz as harfbuzz

    face = harfbuzz.Face(data := read_bytes(path, MOST_FONT_MEGABYTES, place))
    if not ({"glyf", "CFF "} & set(face.table_tags) and face.unicodes):
        message = f"{quoted(path.name)} is not a font that can be printed with"
        raise Refusal("bad-font", place, message, "use a .ttf or .otf file")
    return data


def _has_weights(font: bytes) -> bool:
    """Say whether this is a variable font, which holds its own bold."""
    import uharfbuzz as harfbuzz

    return any(axis.tag == "wght" for axis in harfbuzz.Face(font).axis_infos)


# Where the words stand, as shares of the cover's height.
_BANDS = {"top": (0.04, 0.4), "middle": (0.32, 0.68), "bottom": (0.6, 0.96)}
# The share of that part which may be too near the words' own colour.
MOST_CLASHING = 0.06
DARK, LIGHT = 135, 130
# A step in brightness of this much, of 255, is an edge. With more edges than this share, the part
# shows something.
EDGE, MOST_EDGES = 20, 0.003


def lettering_over(picture: Picture, where: str, aspect: float) -> str:
    """Return "light" or "dark" for words that stand on an empty part of a cover's picture.

    Where they would hide something or not be seen, return "apart".
    """
    from PIL import Image, ImageFilter, ImageOps

    width, height = round(200 * aspect), 200
    cover = ImageOps.fit(Image.open(BytesIO(picture.data)).convert("RGB"), (width, height))
    top, bottom = (round(share * height) for share in _BANDS[where])
    part = 2, top, width - 2, bottom
    # A subject may differ from its ground in colour alone.
    edges = cover.filter(ImageFilter.GaussianBlur(0.6)).filter(ImageFilter.FIND_EDGES).crop(part)
    steps = max(sum(band.histogram()[EDGE:]) for band in edges.split())
    levels = cover.crop(part).convert("L").histogram()
    if steps > MOST_EDGES * sum(levels):
        return "apart"
    if sum(levels[DARK:]) <= MOST_CLASHING * sum(levels):
        return "light"
    return "dark" if sum(levels[:LIGHT]) <= MOST_CLASHING * sum(levels) else "apart"
