"""Draws a settled face from the parts in art/faces."""

from functools import cache
from xml.etree import ElementTree

from spypress.art.drawing import ART, PAPER, Palette, path, svg, thin_line
from spypress.art.face_choice import WRAPS, Face
from spypress.base.seeds import digest

# The parts share one canvas. Every head fits this box; bodies go on down to _FOOT.
_MIDDLE, _TOP, _WIDTH, _HEIGHT, _FOOT = 835, 200, 1080, 1260, 1790
_SHOULDERS = {"woman": "matrix(.86 0 0 1 119 0)", "androgynous": "matrix(.9 0 0 1 85 0)"}
_LINE, _FINE_LINE, _SAVER_LINE, _EDGE = 14, 9, 7, 40
_SILHOUETTE = (
    "skin",
    "bare",
    "hair",
    "whiskers",
    "cloth",
    "collar",
    "black",
    "grey",
    "tint",
    "paper",
)
# A face that reads as either has a woman's drawing of these, and the plain one of the rest.
_SOFTER_PARTS = {"head", "nose", "middle-aged-lines", "short-hair", "wavy-hair", "afro"}
_LONG_HAIR = {"bob", "long-hair", "ponytail", "braids"}

Part = list[tuple[str, str]]  # each path's role and outline
Styles = dict[str, tuple[str, str | None, float]]


@cache
def _parts() -> dict[str, list[Part]]:
    """Return the drawings to choose from, by name. Their order decides faces: never change it."""
    parts: dict[str, list[Part]] = {}
    for file in ("notionists.svg", "additions.svg"):
        for group in ElementTree.parse(ART / "faces" / file).findall("{*}g"):
            part = [(shape.attrib["class"], shape.attrib["d"]) for shape in group]
            for name in group.attrib["class"].split():
                parts.setdefault(name, []).append(part)
    return parts


def _choose(face: Face, name: str) -> Part:
    """Choose one of a name's drawings: those for this sex, if it has its own."""
    sex = "woman" if face["sex"] == "androgynous" and name in _SOFTER_PARTS else face["sex"]
    choices = _parts().get(f"{sex}:{name}") or _parts()[name]
    return choices[digest(face.features, name) % len(choices)]


def _head_parts(face: Face) -> list[str]:
    """List the parts of a head, from back to front."""
    hat, hair = face["hat"], face["hair"]
    if hat in WRAPS or (hat != "no-hat" and hair == "bald"):
        hair = ""
    elif hat != "no-hat":
        is_long = hair in _LONG_HAIR or (face["sex"] == "woman" and hair != "cropped-hair")
        hair = "long-under-hat" if is_long else "short-under-hat"
    beard = face["beard"]
    if beard == "moustache" and face["hair colour"] == "black-hair" and face.features % 2:
        beard = "pencil-moustache"
    shows_eyes = face["glasses"] != "sunglasses"
    names = [
        "head",
        f"{face['age']}-lines" if face["age"] != "young" else "",
        face["scar"],
        beard if beard != "clean-shaven" else "",
        "whiskered-mouth" if beard in ("moustache", "goatee") else f"{face['mood']}-mouth",
        "nose",
        "whites" if shows_eyes else "",
        f"{face['mood']}-eyes" if shows_eyes else "",
        f"{face['mood']}-brows",
        face["earrings"],
        hair,
        hat,
        face["glasses"],
    ]
    return [name for name in names if name and not name.startswith("no-")]


def _styles(face: Face, palette: Palette) -> Styles:
    """Fill, stroke and stroke width for each role. A role that is absent is not drawn."""
    ink, rule, tint = palette.ink, palette.rule, palette.tint
    skins = {"tan-skin": tint, "brown-skin": palette.brown_skin, "dark-skin": palette.dark_skin}
    skin = skins.get(face["skin"], PAPER)
    hair = {"black-hair": ink, "grey-hair": rule, "fair-hair": tint}.get(face["hair colour"], PAPER)
    cloth = {"black-clothes": ink, "grey-clothes": rule}.get(face["clothes"], PAPER)
    shapes = {"skin": skin, "hair": hair, "cloth": cloth, "paper": PAPER, "black": ink}
    shapes |= {"accent": palette.accent, "tint": tint, "grey": rule}
    if palette.saver:
        return {
            **dict.fromkeys([*shapes, "collar", "whiskers"], (PAPER, ink, _SAVER_LINE)),
            **dict.fromkeys(
                ("line", "fine", "seam", "strand", "glint", "bristles"), ("none", ink, _SAVER_LINE)
            ),
            "parting": ("none", PAPER, _FINE_LINE),
            "bare": (PAPER, None, 0),
            "mark": (ink, None, 0),
            "lips": (ink, None, 0),
        }
    return {
        **{role: (fill, ink, _LINE) for role, fill in shapes.items()},
        "collar": (cloth, PAPER if cloth == ink else ink, _FINE_LINE + 2),
        "whiskers": (hair, ink, _FINE_LINE),
        "lips": (ink, None, 0),
        "parting": ("none", skin, 7),
        "bare": (skin, None, 0),
        "mark": (ink, None, 0),
        "shadow": (ink, None, 0),
        "whites": (PAPER, None, 0),
        "line": ("none", ink, _LINE),
        "fine": ("none", ink, _FINE_LINE),
        "seam": ("none", PAPER if cloth == ink else ink, _FINE_LINE),
        "strand": ("none", rule if hair == ink else ink, _SAVER_LINE),
        "bristles": ("none", ink, 6),
        "glint": ("none", PAPER, _FINE_LINE),
    }


def face_svg(face: Face, palette: Palette, title: str, aspect: float = 1.0) -> str:
    """Draw a bust with no background, in a box `aspect` times as wide as it is high."""
    pearls = ["pearls"] if "pearls" in face.words else []
    # Loose hair is cut out round a wider neck than a woman's.
    loose = face["hair"] in ("bob", "long-hair") and face["hat"] == "no-hat"
    nape = ["nape"] if loose else []
    body, head = (
        [shape for name in names for shape in _choose(face, name)]
        for names in ([*nape, "neck", "body", face["dress"], *pearls], _head_parts(face))
    )

    def paint(d: str, fill: str, stroke: str | None, width: float) -> str:
        if palette.saver and stroke:
            return (path(d, fill) if fill != "none" else "") + thin_line(d, stroke, width)
        return path(d, fill, stroke, width)

    def layer(styles: Styles) -> str:
        below, above = (
            "".join(paint(d, *styles[role]) for role, d in part if role in styles)
            for part in (body, head)
        )
        if narrowing := _SHOULDERS.get(face["sex"]):
            below = f'<g transform="{narrowing}">{below}</g>'
        return below + above

    # A white edge keeps dark hair, skin and cloth from sinking into the accent.
    edge = "" if palette.saver else layer(dict.fromkeys(_SILHOUETTE, ("none", PAPER, _EDGE)))
    height = round(max(_HEIGHT, _WIDTH / aspect))
    width = round(height * aspect)
    foot = min(_FOOT, _TOP + _HEIGHT + (height - _HEIGHT) * 3 // 4)
    view = (_MIDDLE - width // 2, foot - height, width, height)
    return svg(view, title, edge + layer(_styles(face, palette)), "xMidYMax")
