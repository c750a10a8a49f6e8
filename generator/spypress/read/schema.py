"""Check a tree against a schema, and report every problem. Our own files are checked once."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Generic, Self, TypeVar, get_origin

from pydantic import BaseModel, ConfigDict, ValidationError, ValidationInfo, model_validator
from pydantic_core import ErrorDetails

from spypress.base.problems import Place, Problems, Refusal, closest, did_you_mean, quoted, suggest
from spypress.base.reach import shown, stamp_of
from spypress.base.text import Text
from spypress.read.tree import CutText, Fields, Node, field_name, locate, pruned
from spypress.read.values import Number, ReadingContext
from spypress.read.yaml_file import read_fields

FORMAT = 1
# Keys, each with what people guess for it.
_OTHER_WORDS = {
    "cast": "npcs characters people",
    "text": "description desc message body question order read_aloud",
    "for": "to",
    "earns": "reward",
    "copies": "count",
    "places": "locations",
    "knows": "secret secrets",
    "reveals": "clue clues",
    "has": "furniture contents",
    "when": "if",
    "picture": "image photo",
    "portrait": "image photo picture",
    "signed": "signature",
    "title": "name",
    "name": "title",
    "site": "map sites plan",
}


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, data: object, info: ValidationInfo) -> object:
        """Report unknown keys, and read on as if a near miss were right to find the rest."""
        if not isinstance(data, Fields) or not isinstance(info.context, ReadingContext):
            return data
        known, matched = cls.model_fields, {}
        typed = {field_name(key) for key in data}
        for key, value in data.items():
            name: str | None = field_name(key)
            if name not in known:
                unused = [other for other in known if other not in typed]
                message = f"{quoted(key)} is not a key that belongs here"
                info.context.problems.error(
                    "unknown-key", key.place, message, cls._hint(key, value, unused)
                )
                name = closest(field_name(key), unused)
            if name and not (_is_blank(value) and not known[name].is_required()):
                matched[name] = value
        return matched

    @classmethod
    def _hint(cls, key: str, value: Node, unused: list[str]) -> str:
        if value is None and ":" in key:
            return "put a space after the colon"
        if closest(field_name(key), cls.model_fields) and not closest(field_name(key), unused):
            return suggest(field_name(key), cls.model_fields)
        for meant, others in _OTHER_WORDS.items():
            if meant in unused and field_name(key) in others.split():
                return did_you_mean(meant)
        if value is None and not closest(field_name(key), unused):
            return "if this is the rest of a text, a comma has cut it: put that text in quotes"
        return suggest(field_name(key), unused)

    def replace(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


class SavedFile(Model):
    format: Annotated[int, Number(1, FORMAT)] = FORMAT


M = TypeVar("M", bound=Model, covariant=True)


@dataclass(frozen=True)
class Loaded(Generic[M]):
    """A checked value, with the file and tree that it came from."""

    value: M
    path: Path
    tree: Node = None

    def typed(self, key: str) -> Node:
        return self.tree.find(key) if isinstance(self.tree, Fields) else None

    def place(self, *path: str | int) -> Place:
        return locate(self.tree, path)

    def key_place(self, *path: str | int) -> Place:
        return locate(self.tree, path, at_key=True)


def _is_blank(value: Node) -> bool:
    return value is None or (
        isinstance(value, Text) and not isinstance(value, CutText) and not value.strip()
    )


def refuse_newer_format(tree: Fields) -> None:
    version = tree.find("format")
    if isinstance(version, Text) and version.isdecimal() and float(version) > FORMAT:
        raise Refusal(
            "newer-format",
            version.place,
            f"this file is in format {version[:9]}, and this spypress reads up to format {FORMAT}",
            "upgrade spypress; the file has not been changed",
        )


def validate(model: type[M], tree: Fields, context: ReadingContext) -> M:
    """Return the sound part of the tree, so that rule checks can still run after an error.

    A required value that is missing or bad comes back empty. Nothing is printed from such a
    value, since its error stops the job.
    """
    if issubclass(model, SavedFile):
        refuse_newer_format(tree)
    rest: Node = tree
    while True:
        try:
            return model.model_validate(rest, context=context)
        except ValidationError as failure:
            errors = failure.errors(include_url=False)
        if rest is tree:
            for error in errors:
                context.problems.error(*_explain(error, tree))
        smaller = pruned(rest, [tuple(s for s in e["loc"] if s != "[key]") for e in errors])
        if smaller == rest:
            return _salvage(model, rest, context)
        rest = smaller


def _salvage(model: type[M], tree: Node, context: ReadingContext) -> M:
    blanks: dict[str, Any] = {
        name: (get_origin(field.annotation) or field.annotation or str)()
        for name, field in model.model_fields.items()
        if field.is_required() and not _is_model(field.annotation)
    }
    value = model.model_construct(**blanks)
    for key, node in tree.items() if isinstance(tree, Fields) else ():
        if field_name(key) in model.model_fields and not _is_blank(node):
            with suppress(ValidationError):
                validator = model.__pydantic_validator__
                validator.validate_assignment(value, field_name(key), node, context=context)
    return value


def _is_model(annotation: object) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, Model)


def _explain(error: ErrorDetails, tree: Fields) -> tuple[str, Place, str, str]:
    path = [step for step in error["loc"] if step != "[key]"]
    place = locate(tree, path, at_key="[key]" in error["loc"])
    name = next((step for step in reversed(path) if isinstance(step, str)), "this")
    details: Mapping[str, Any] = error.get("ctx", {})
    match error["type"]:
        case "ours":
            return details["code"], place, details["message"], details["hint"]
        case "missing" if place.part or not place.line:
            return "missing-key", place, f'"{name}" is missing', "fill it in"
        case "missing":
            return "missing-key", place, f'"{name}" is missing', f'add a line that starts "{name}:"'
        case "list_type":
            return "wrong-shape", place, f'"{name}" should be a list', "write it as [one, two]"
        case "too_long":
            hint = f"the limit is {details['max_length']}"
            return "over-limit", place, f'"{name}" has too many items', hint
        case "too_short":
            hint = f"give at least {details['min_length']}"
            return "too-few", place, f'"{name}" has too few items', hint
        case _ if path and isinstance(path[-1], int):
            hint = 'write it as "key: value" lines, or as {key: value, key: value}'
            return "wrong-shape", place, "this item of the list should be a set of keys", hint
        case _:
            hint = 'write "key: value" lines under it, indented by two spaces'
            return "wrong-shape", place, f'"{name}" should be a set of keys', hint


OurFile = TypeVar("OurFile", bound=Model)
T = TypeVar("T")

# By file: how it stood and was read, and what came of that. Nobody may change a result.
_kept: dict[Path, tuple[object, Any]] = {}


def our_fields(path: Path, problems: Problems) -> Fields:
    return _read_once(path, Fields, problems, lambda: read_fields(path, problems))


def our_file(model: type[OurFile], path: Path, context: ReadingContext) -> OurFile:
    def read() -> OurFile:
        return validate(model, read_fields(path, context.problems), context)

    return _read_once(path, model, context.problems, read)


def _read_once(path: Path, shape: type, problems: Problems, read: Callable[[], T]) -> T:
    """Read one of our files, unless it is unchanged since it was last read.

    What came with a problem is not kept, so that the next job hears of it too.
    """
    state = shape, stamp_of(path)
    if path in _kept and _kept[path][0] == state:
        return _kept[path][1]  # type: ignore[no-any-return]
    result = read()
    if not any(problem.file == shown(path) for problem in problems.found):
        _kept[path] = state, result
    return result
