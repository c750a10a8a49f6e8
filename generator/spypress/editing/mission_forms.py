"""The fields of a mission's form, section by section."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from spypress.art.banners import BANNERS
from spypress.art.plans.site import STYLES
from spypress.base.eras import ERAS
from spypress.model.game import AnyGame
from spypress.model.guide import Control, say, studio_words
from spypress.model.prop_kinds import KINDS, SIZES

# The control for each shape of a prop's field that is not a plain line.
_PROP_CONTROLS = {"text": "lines", "count": "number", "size": "choice", "doors": "list"}
_PROP_CONTROLS |= {shape: shape for shape in ("facts", "picture", "grid", "rooms")}

# Each section's keys. A key of a list has its columns, and "key:kind" is not a plain line.
_SECTIONS: dict[str, dict[str, str]] = {
    "told": {
        "briefing:lines": "",
        "assignment:lines": "",
        "questions": "text harder",
        "sparks": "title text:lines",
        "assets": "title text:lines use",
    },
    "story": {"truth:list": "", "opening.text:lines": "", "opening.question": ""},
    "cast": {
        "cast": "name role face portrait:picture text:lines wants:lines knows:lines play:lines "
        "weakness:lines villain:tick public:tick"
    },
    "scenes": {
        "scenes": "title act:number text:lines read_aloud:lines leads:leads",
        "countdown:list": "",
        "dilemmas": "text:lines motivations:names",
    },
    "site": {
        "site": "title style:choice floors:floors rooms:rooms doors:list text:lines when "
        "picture:picture players_picture:picture",
        "places": "title where text:lines coordinates picture:picture public:tick",
    },
    "orders": {"orders": "text:lines for about earns abeyance:tick truth"},
    "finish": {
        "obstacles": "title roll text:lines",
        "showdown:lines": "",
        "endings": "title when text:lines",
        "notes:lines": "",
    },
    "handouts": {"props": "", "cards": "title text:lines icon picture:picture when public:tick"},
    "look": {"banner:choice": "", "icon": "", "picture:picture": "", "era:choice": ""},
}


class Section(NamedTuple):
    name: str
    controls: Sequence[Control]


def form_sections(game: AnyGame) -> list[Section]:
    """Return the sections that this game's missions have."""
    sections = []
    for name, keys in _SECTIONS.items():
        controls = [_control(key, "", columns) for key, columns in keys.items()]
        if controls := [one for one in controls if one.path not in (game.not_in_missions or ())]:
            sections.append(Section(name, controls))
    return sections


def _control(declared: str, within: str, columns: str = "") -> Control:
    path, _, kind = declared.partition(":")
    key, words = path.replace(".", "-").replace("_", "-"), studio_words()
    label = words.first_of(f"missions.in-{within}.{key}", f"missions.fields.{key}") or path
    usual = (
        ""
        if (within, key) == ("orders", "truth")
        else words.first_of(f"missions.examples.{key}") or ""
    )
    if path == "props":
        types = [(name, say(f"props.types.{name}.name")) for name in KINDS]
        cells = [Control("type", say("props.type"), "choice", types), *prop_columns()]
        more = [_control(declared, path) for declared in ("when", "public:tick")]
        return Control(path, label, "rows", columns=[*cells, *more])
    if columns:
        return Control(
            path, label, "rows", columns=[_control(one, path) for one in columns.split()]
        )
    offered = {"banner": BANNERS, "style": STYLES[1:], "era": ERAS}.get(path, ())
    choices = [(name, say(f"missions.choices.{name}")) for name in offered]
    return Control(path, label, kind or "line", choices, usual)


def prop_columns() -> list[Control]:
    """Return a control for every field that any kind of prop has."""
    shapes = {key: shape for kind in KINDS.values() for key, shape in kind.fields.items()}
    shapes["text"] = "text"  # A cipher's is one line, but all share the field.
    return [
        Control(
            key,
            say(f"props.fields.{key}"),
            _PROP_CONTROLS.get(shape, "line"),
            [(name, say(f"props.sizes.{name}")) for name in SIZES if shape == "size"],
            studio_words().first_of(f"props.examples.{key}") or "",
        )
        for key, shape in shapes.items()
    ]


def prop_types() -> dict[str, Any]:
    return {name: {"needs": kind.needs, "fields": kind.fields} for name, kind in KINDS.items()}
