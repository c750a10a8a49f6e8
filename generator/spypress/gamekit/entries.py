"""Put the fields of a list's entry into words, for a card or a sheet."""

from collections.abc import Mapping

from spypress.base.labels import PLACEHOLDER
from spypress.base.text import in_words, keyword
from spypress.gamekit.card_markup import marked
from spypress.gamekit.declaration import CardWords, FieldDeclaration
from spypress.gamekit.field_models import field_key
from spypress.gamekit.game import AnyGame
from spypress.gamekit.lists import DeclaredList
from spypress.gamekit.slots import filled
from spypress.reading.library import Entry

_HEADINGS = ("title", "name", "kicker", "tag", "where", "role")


def printed_fields(game: AnyGame, listed: DeclaredList, entry: Entry) -> dict[str, str]:
    """Return an entry's fields in words, by key, with those that the game works out.

    A field that is left out is empty.
    """
    entry = filled(game, entry) if listed.has_slots else entry
    own = {key: _printed(game, field, getattr(entry, key)) for key, field in listed.fields.items()}
    derived = game.derived.get(listed.name, {})
    return {"id": entry.id, **own, **{key: make(game, entry) for key, make in derived.items()}}


def marked_fields(game: AnyGame, listed: DeclaredList, entry: Entry) -> dict[str, str]:
    """Do as `printed_fields` does, and read the mark-up that a pack's own list may have."""
    fields = printed_fields(game, listed, entry)
    for key, field in listed.fields.items() if listed.source.from_pack else ():
        if field.is_prose and fields[key] and key not in _HEADINGS:
            fields[key] = marked(fields[key], game.problems, "warning")
    return fields


def _printed(game: AnyGame, field: FieldDeclaration, value: object) -> str:
    if isinstance(value, list | dict):
        keys = FieldDeclaration.model_construct(term=field.by) if field.by else field
        return ", ".join(_printed(game, keys, one) for one in value)
    if isinstance(value, bool):
        return game.flag(value)
    if not isinstance(value, str):
        return "" if value is None else str(value)
    if field.term and not field.refers_to:
        return game.content.term(field.term, value)
    # A choice that was declared like an id is tidied, and any other is printed as it was spelt.
    return in_words(value) if field.one_of and value == keyword(value) else value


def field_label(game: AnyGame, listed: DeclaredList, key: str) -> str:
    stated = listed.fields[key].label if key in listed.fields else None
    return stated or game.labels.first_of(f"facts.{key.replace('_', '-')}") or in_words(key)


def worded(game: AnyGame, wording: CardWords | None, fields: Mapping[str, str]) -> str:
    if wording is None:
        return ""
    if wording.say:
        key = PLACEHOLDER.sub(lambda name: fields.get(name[1], name[0]), wording.say)
        return game.say(key, **fields)
    return wording.words or fields.get(field_key(wording.field or ""), "")
