"""Make the schemas of agents and of lists of entries from the fields that game.yaml declares."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, TypeVar

from pydantic import (
    Field,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    create_model,
    model_validator,
)

from spypress.base.problems import Problems, Refusal, quoted
from spypress.base.text import place_of
from spypress.model.declaration import (
    ANY_ID,
    NONE,
    AgentFieldDeclaration,
    CardWords,
    FieldDeclaration,
    FrontDeclaration,
    ListDeclaration,
)
from spypress.model.sites import Site
from spypress.read.art_values import CoordinateWords, FaceWords
from spypress.read.library import ContentList, Entry
from spypress.read.schema import Model
from spypress.read.tree import field_name
from spypress.read.values import (
    Flag,
    Id,
    Line,
    Lines,
    Many,
    Number,
    Paragraphs,
    Spelt,
    Term,
    invalid,
)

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
    if isinstance(field, AgentFieldDeclaration) and (special := _agent_field(field, one)):
        return special
    if field.by:
        keys: Any = Id if field.by == ANY_ID else Annotated[str, Term(field.by)]
        return dict[keys, one], {}  # type: ignore[valid-type]
    if field.many:
        length = Field(min_length=max(field.least, 0), max_length=field.most)
        return Annotated[Many[one], length], ... if field.least > 0 else []  # type: ignore[valid-type]
    if field.kind == "flag":
        return one, False
    return (one | None, None) if field.optional else (one, ...)


def _agent_field(field: AgentFieldDeclaration, one: Any) -> tuple[Any, Any] | None:
    """Do as `_field` does, for the fields that only an agent has.

    How many picks or marks are allowed may be a house rule, so the schema does not count them.
    """
    if field.by and field.is_ranks:
        ranks: Any = dict[Annotated[str, Term(field.by)], one]
        return Annotated[ranks, one_each(field.by, field.least)], ... if field.required else {}
    if field.choose is not None:
        pick = Line if field.or_own else one
        return Many[pick], ... if field.required else []  # type: ignore[valid-type]
    if field.boxes is not None and not field.many:
        return one, 0
    return None


def _one_value(key: str, field: FieldDeclaration) -> Any:
    if field.refers_to:
        return Id
    if field.term:
        return Annotated[str, Term(field.term)]
    if field.one_of:
        return Annotated[str, Spelt(f'a choice for "{key}"', *field.one_of)]
    if field.kind == "number":
        return Annotated[int, Number(field.least, field.most)]
    if field.kind == "text" and isinstance(field, AgentFieldDeclaration):
        return Paragraphs
    drawn = {"coordinates": CoordinateWords, "face": FaceWords, "site": Site}
    return {"line": Line, "text": Lines, "flag": Flag, **drawn}[field.kind]


def one_each(vocabulary: str, least: int) -> WrapValidator:
    """Require a mapping to have every id of a vocabulary once, under whichever of its names."""

    def check(typed: object, read: ValidatorFunctionWrapHandler, info: ValidationInfo) -> object:
        found = read(typed)
        if info.context is None or not isinstance(typed, dict):
            return found
        terms = info.context.vocabulary(vocabulary)
        meant = [terms.look_up(key) for key in typed]
        for term in terms.ids:
            if meant.count(term) > 1:
                names = " and ".join(f'"{key}"' for key in typed if terms.look_up(key) == term)
                raise invalid("given-twice", f"{names} are the same thing", "keep one of them")
        if missing := [term for term in terms.ids if term not in found]:
            raise invalid(
                "missing-key",
                f"there is no number for {', '.join(missing)}",
                f"give a number for each; the least is {least}",
            )
        return {term: found[term] for term in terms.ids}

    return WrapValidator(check)


# The places on a card that a field of the same name fills, unless the set says otherwise.
USUAL_PLACES = ("title", "text", "kicker", "tag", "foot")


@dataclass(frozen=True)
class DeclaredList:
    """A list of entries, as a game declares it.

    `fields` are by their keys. An `implied` list has no declaration of its own.
    """

    name: str
    source: ContentList
    fields: Mapping[str, FieldDeclaration]
    title: str | None = None
    tag: CardWords | None = None
    has_slots: bool = False
    implied: bool = False
    is_people: bool = False
    # What one of its entries is called, if a later night can bring one back.
    returning: str | None = None


def declared_list(
    folder: str,
    name: str,
    declared: ListDeclaration,
    from_pack: bool,
    problems: Problems,
    check: Callable[[Entry], None] | None = None,
) -> DeclaredList:
    fields = {}
    for key, field in declared.fields.items():
        with problems.catching():
            check_field_name(key, Entry)
            fields[field_key(key)] = field
    model = partial(model_with, name.title().replace("-", "") + "Entry", Entry, fields, check)
    source = ContentList(f"{folder}/{name}", model, from_pack)
    return DeclaredList(
        name,
        source,
        fields,
        declared.title,
        declared.tag,
        declared.slots,
        is_people=declared.people,
        returning=declared.returning,
    )


def fields_named(front: FrontDeclaration) -> Iterator[str]:
    for _, value in front:
        if isinstance(value, CardWords) and value.field not in (None, NONE):
            yield value.field
    yield from front.facts


def implied_fields(front: FrontDeclaration | None) -> dict[str, FieldDeclaration]:
    """Title and text, or else whatever the front names; and the usual places that it leaves."""
    named = list(fields_named(front)) if front else []
    usual = [place for place in USUAL_PLACES if getattr(front, place, None) is None]
    needed = () if named else ("title", "text")
    return {
        name: FieldDeclaration(kind="text", optional=name not in needed)
        for name in dict.fromkeys([*usual, *named])
    }
