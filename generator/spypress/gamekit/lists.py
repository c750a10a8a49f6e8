"""Lists of entries: those that game.yaml declares, and those that a set of cards implies."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from spypress.base.problems import Problems
from spypress.gamekit.declaration import (
    NONE,
    CardWords,
    FieldDeclaration,
    FrontDeclaration,
    ListDeclaration,
)
from spypress.gamekit.field_models import check_field_name, field_key, model_with
from spypress.reading.library import ContentList, Entry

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
