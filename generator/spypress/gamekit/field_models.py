"""Make the schema of an entry or of an agent from its declared fields."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import Field, create_model, model_validator

from spypress.base.problems import Refusal, quoted
from spypress.base.text import place_of
from spypress.gamekit.declaration import ANY_ID, FieldDeclaration
from spypress.reading.schema import Model
from spypress.reading.tree import field_name
from spypress.reading.values import Flag, Id, Line, Lines, Many, Number, Spelt, Term

M = TypeVar("M", bound=Model)
# A schema is slow to build, and what has been read with one can be kept only while it is the same.
_made: dict[object, Any] = {}


def field_key(name: str) -> str:
    return field_name(str(name))


def check_field_name(name: str, base: type[Model]) -> None:
    key = field_key(name)
    if key in base.model_fields or hasattr(base, key) or key.startswith(("model_", "_")):
        message = f"{quoted(name)} cannot be the name of a field: spypress uses it"
        raise Refusal("bad-declaration", place_of(name), message, "give it another name")


def model_with(
    name: str,
    base: type[M],
    fields: Mapping[str, FieldDeclaration],
    check: Callable[[Any], None] | None = None,
) -> type[M]:
    """Make a schema with these fields.

    `check` sees each whole value, and raises `invalid` for a wrong one.
    """
    if (key := (name, base, repr(fields), check)) not in _made:
        _made[key] = _new_model(name, base, fields, check)
    return _made[key]  # type: ignore[no-any-return]


def _new_model(
    name: str,
    base: type[M],
    fields: Mapping[str, FieldDeclaration],
    check: Callable[[Any], None] | None,
) -> type[M]:
    def checked(value: Any) -> Any:
        if check:
            check(value)
        return value

    typed: dict[str, Any] = {key: _field(key, field) for key, field in fields.items()}
    validators: Any = {"checked": model_validator(mode="after")(checked)} if check else None
    return create_model(name, __base__=base, __validators__=validators, **typed)


def _field(key: str, field: FieldDeclaration) -> tuple[Any, Any]:
    """Return a field's type, and its value when it is left out."""
    one = _one_value(key, field)
    if field.by:
        keys: Any = Id if field.by == ANY_ID else Annotated[str, Term(field.by)]
        return dict[keys, one], {}  # type: ignore[valid-type]
    if field.many:
        length = Field(min_length=max(field.least, 0), max_length=field.most)
        return Annotated[Many[one], length], ... if field.least > 0 else []  # type: ignore[valid-type]
    if field.kind == "flag":
        return one, False
    return (one | None, None) if field.optional else (one, ...)


def _one_value(key: str, field: FieldDeclaration) -> Any:
    if field.refers_to:
        return Id
    if field.term:
        return Annotated[str, Term(field.term)]
    if field.one_of:
        return Annotated[str, Spelt(f'a choice for "{key}"', *field.one_of)]
    if field.kind == "number":
        return Annotated[int, Number(field.least, field.most)]
    return {"line": Line, "text": Lines, "flag": Flag}[field.kind]
