"""The kinds of prop, their fields, and how their hidden words are blacked out."""

from collections.abc import Mapping
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, NamedTuple

from pydantic import Field, create_model

from spypress.base.bars import barred, is_left_open
from spypress.base.document import BAR
from spypress.base.problems import Refusal
from spypress.base.text import Text, place_of
from spypress.model.files import GameName
from spypress.model.sites import Plan, plan_of
from spypress.read.art_values import FaceWords, PictureName
from spypress.read.library import Era
from spypress.read.schema import Model, SavedFile, validate
from spypress.read.settings import Paper
from spypress.read.tree import Fields, Node
from spypress.read.values import FilePath, Many, Number, OneOf, ReadingContext, Words, invalid


def redacted(text: str) -> Text:
    """Remove the hidden words for good, since even a secret prop is handed to the players."""
    return Text(barred(text, BAR), place_of(text))


class PropWords(Words):
    """Text in which every pair of bars is closed. No message quotes it."""

    def read(self, value: object, context: ReadingContext | None) -> Text:
        text = super().read(value, None)
        if is_left_open(text):
            hint = "put || after the hidden words too, as in ||Dr Voss||"
            raise invalid("unclosed-bars", "a || in this text is never closed", hint)
        if "|" in redacted(text) and context:
            message, hint = "a single | hides nothing", "to black words out, write ||words||"
            context.problems.warning("near-miss", text.place, message, hint)
        return text


MOST_PROPS, MOST_COPIES, MOST_FACTS = 200, 24, 20
MOST_IN_A_LINE, MOST_IN_A_TEXT, MOST_IN_A_FACT, MOST_IN_A_CIPHER = 200, 4_000, 600, 300

_LINE: Any = Annotated[str, PropWords(most=MOST_IN_A_LINE)]
_TEXT: Any = Annotated[str, PropWords(lines=True, most=MOST_IN_A_TEXT)]
_FACT: Any = Annotated[str, PropWords(lines=True, most=MOST_IN_A_FACT)]
# The most room that a prop with a `size` takes, in millimetres. The last is a whole page.
SIZES = {"small": (86, 86), "medium": (112, 121), "half": (186, 121), "full": (186, 250)}
# What each shape of field holds.
SHAPES: Mapping[str, Any] = {
    "line": _LINE,
    "stamp": Annotated[str, PropWords(most=40)],
    "text": _TEXT,
    "message": Annotated[str, PropWords(most=MOST_IN_A_CIPHER)],
    "facts": Annotated[dict[_LINE, _FACT], Field(max_length=MOST_FACTS)],
    "face": FaceWords,
    "picture": PictureName,
    "count": Annotated[int, Number(1, MOST_COPIES)],
    "size": Annotated[str, OneOf("a size of prop", *SIZES, full_page="full", half_page="half")],
}


class PropKind(NamedTuple):
    """A kind of prop: its size in millimetres, its required field, and each field's shape."""

    width: float
    height: float
    needs: str
    fields: Mapping[str, str]


def _kind(width: float, height: float, needs: str, lines: str, **others: str) -> PropKind:
    fields = dict.fromkeys(lines.split(), "line") | others | {"note": "line", "copies": "count"}
    return PropKind(width, height, needs, fields)


_PERSON = {"face": "face", "portrait": "picture"}
# A wide prop and a narrow one fill a sheet's width together, and so do two passes.
_WIDE, _NARROW = 112, 69
KEY_SIZE = _NARROW, 82
KINDS = {
    "pass": _kind(
        85.6, 54, "name", "name alias organization role number", **_PERSON, stamp="stamp"
    ),
    "telegram": _kind(176.2, 92, "text", "organization to from date", text="text", stamp="stamp"),
    "memo": _kind(
        _WIDE, 121, "text", "organization to from date subject signed", text="text", stamp="stamp"
    ),
    "cutting": _kind(
        _NARROW, 121, "headline", "newspaper date headline subhead caption", text="text", **_PERSON
    ),
    "file": _kind(
        _WIDE,
        121,
        "name",
        "name alias organization number",
        facts="facts",
        text="text",
        **_PERSON,
        stamp="stamp",
    ),
    "ticket": _kind(
        _WIDE,
        52,
        "title",
        "organization title name from to date seat number",
        text="text",
        stamp="stamp",
    ),
    "invitation": _kind(_WIDE, 52, "title", "host name title place date", text="text"),
    "cipher": _kind(_WIDE, 62, "text", "to from key", text="message"),
    "letter": _kind(
        _WIDE, 62, "text", "from to date signed", text="text", stamp="stamp", size="size"
    ),
    "photograph": _kind(
        *SIZES["medium"], "picture", "caption", picture="picture", stamp="stamp", size="size"
    ),
    # It has the other keys of a site's plan too.
    "site": _kind(
        *SIZES["half"], "grid", "title", grid="grid", rooms="rooms", doors="doors", size="size"
    ),
}
TYPE = OneOf(
    "a type of prop",
    *KINDS,
    **dict.fromkeys(("plan", "map", "site_plan"), "site"),
    photo="photograph",
    newspaper="cutting",
    clipping="cutting",
    code="cipher",
    note="letter",
    id_card="pass",
)
EXAMPLE = 'as in "- {type: telegram, text: Come at once.}"'


class PropsFile(SavedFile):
    """All but the props, each of which is checked as the type that it says it is."""

    kind: Annotated[str, OneOf("the kind of this file", "props")] = "props"
    game: GameName | None = None
    title: _LINE | None = None
    paper: Paper | None = None
    era: Era | None = None
    packs: Many[FilePath] = []


class _Typed(Model):
    type: Annotated[str, TYPE]


@cache
def prop_model(name: str, base: type[Model] = Model) -> type[Model]:
    """Make the schema of one kind of prop, with any further keys that `base` has."""
    kind = KINDS[name]
    fields: dict[str, Any] = {
        key: (SHAPES[shape], ...) if key == kind.needs else (SHAPES[shape] | None, None)
        for key, shape in kind.fields.items()
        if shape in SHAPES
    }
    also = {word: name for word, meant in TYPE.vocabulary.synonyms.items() if meant == name}
    named: Any = Annotated[str, OneOf("a type of prop", name, **also)]
    bases: Any = (Plan, base) if name == "site" else base
    return create_model(f"{name.capitalize()}Prop", __base__=bases, type=(named, ...), **fields)


def any_prop_model(base: type[Model] = Model) -> Any:
    return reduce(or_, (prop_model(name, base) for name in KINDS))


def read_prop(tree: Node, context: ReadingContext, base: type[Model] = Model) -> Any:
    """Check a prop as the type that it says it is. One with an error gives None."""
    with context.problems.catching():
        if tree is not None and not isinstance(tree, Fields):
            hint = f"give each a type and its keys, {EXAMPLE}"
            raise Refusal("wrong-shape", place_of(tree), "this is not a prop", hint)
        # A dash with nothing after it is no prop, and no error.
        if tree is not None:
            with context.problems.stopping_on_error():
                kind = validate(_Typed, tree.only("type"), context).type
            with context.problems.stopping_on_error():
                prop = validate(prop_model(str(kind), base), tree, context)
                if isinstance(prop, Plan) and plan_of(prop, context.problems) is None:
                    hint = 'give it a "grid", or use a photograph for a picture of a plan'
                    raise Refusal("missing-key", tree.place, "this plan has no grid", hint)
            return prop
    return None


def whole_file_model() -> type[Model]:
    """Make the schema of a whole file of props, for editors, which check a file in one go."""
    any_prop = any_prop_model()
    listed: Any = Annotated[Many[any_prop], Field(max_length=MOST_PROPS)]  # type: ignore[valid-type]
    return create_model("Props", __base__=PropsFile, props=(listed, ...))
