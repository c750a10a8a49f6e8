"""Values that name a drawing, checked where they were typed."""

from collections.abc import Callable
from typing import Annotated, Any, get_args

from spypress.art.coordinates import parse_coordinates
from spypress.art.face_spec import parse_face
from spypress.art.icons import find_icon
from spypress.base.problems import Refusal
from spypress.base.text import Text, keyword
from spypress.read.values import FilePath, ReadingContext, ValueReader, Words, invalid

_PATH: Words = get_args(FilePath)[1]


class _Drawable(ValueReader):
    def __init__(self, parse: Callable[[str], object]) -> None:
        self._parse = parse

    def read(self, value: object, context: ReadingContext | None) -> Text:
        # With no context, a number from a spreadsheet draws no warning: a face may be one.
        text = Words().read(value, None)
        try:
            self._parse(text)
        except Refusal as wrong:
            raise invalid(wrong.code, wrong.message, wrong.hint or "") from None
        return text

    def json_schema(self) -> dict[str, Any]:
        return {"type": ["string", "number"]}


def is_inline_svg(picture: str) -> bool:
    return picture.startswith(("<svg", "<?xml"))


class _PictureName(ValueReader):
    """A file's path, or a drawing's own SVG."""

    def read(self, value: object, context: ReadingContext | None) -> Text:
        inline = isinstance(value, str) and is_inline_svg(value.lstrip())
        return (Words() if inline else _PATH).read(value, context)

    def json_schema(self) -> dict[str, Any]:
        return {"type": "string"}


FaceWords = Annotated[str, _Drawable(parse_face)]
IconName = Annotated[str, _Drawable(lambda name: keyword(name) == "none" or find_icon(name))]
PictureName = Annotated[str, _PictureName()]
CoordinateWords = Annotated[str, _Drawable(parse_coordinates)]
