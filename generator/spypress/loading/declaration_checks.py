"""See that all that a game.yaml names exists, so that no mistake in one waits for the press."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from spypress.art.icons import find_icon
from spypress.base.document import RECORD
from spypress.base.problems import Refusal, closest, did_you_mean, quoted, suggest
from spypress.base.text import place_of
from spypress.compose.sheets import template_of
from spypress.model.agent_fields import PickFields, RankFields
from spypress.model.declaration import (
    ANY_ID,
    NONE,
    CardsDeclaration,
    CardWords,
    FieldDeclaration,
    PartDeclaration,
    PrintableDeclaration,
    SheetDeclaration,
)
from spypress.model.game import AnyGame
from spypress.model.printables import AGENTS, DECK
from spypress.model.schemas import DeclaredList, field_key, fields_named


def check_declarations(game: AnyGame) -> None:
    declarations, catching = game.declarations, game.problems.catching
    with catching():
        _check_fields(game, declarations.agent.values())
        _check_agent_fields(game)
    for listed in declarations.lists.values():
        with catching():
            _check_list(game, listed)
    for term, icons in declarations.declared.icons.items():
        for name, icon in icons.items():
            with catching():
                _among(term, game.content.term_names, "a declared term")
                vocabulary = game.content.vocabulary(term)
                _among(name, vocabulary.ids, vocabulary.noun)
                _check_icon(icon)
    for name, cards in declarations.cards.items():
        with catching():
            _check_icon(cards.icon)
            for term in cards.icons:
                _among(term, declarations.declared.icons, 'a term under "icons"')
            _check_draw(game, name, cards, {**game.card_makers, **game.dealt_cards})
            _check_front(game, name, cards)
            _check_back(game, cards)
    for name, sheet in declarations.sheets.items():
        with catching():
            _check_draw(game, name, sheet, {**game.sheet_makers, **game.dealt_sheets})
            if name not in game.dealt_sheets:
                _check_template(game, name, sheet)
    for name, part in declarations.parts.items():
        with catching():
            _check_part(game, name, part)


def _among(name: str | None, known: Iterable[str], noun: str) -> None:
    if name is not None and name not in (known := list(known)):
        message = f"{quoted(name)} is not {noun}"
        raise Refusal("unknown-name", place_of(name), message, suggest(name, known))


def _wrong(about: object, message: str, hint: str) -> Refusal:
    return Refusal("bad-declaration", place_of(about), message, hint)


def _check_icon(name: str | None) -> None:
    # Not the schema's job, since every command reads our own, and most print no icon.
    if name and name != NONE:
        find_icon(name)


def _check_fields(game: AnyGame, fields: Iterable[FieldDeclaration]) -> None:
    for field in fields:
        for term in {field.term, field.by} - {ANY_ID}:
            _among(term, game.content.term_names, "a declared term")
        for listed in (field.refers_to, field.drawn_from):
            _among(listed, game.declarations.lists, "a list")


def _check_agent_fields(game: AnyGame) -> None:
    """Refuse fields whose rules no agent could keep, or whose boxes share a name."""
    for declared in game.declarations.agent.values():
        _among(declared.say, game.labels.texts, "a label")
    typed, owners = (
        {field_key(name): name for name in game.declarations.declared.agent},
        set(RECORD),
    )
    for field in game.agent_fields:
        name, count = typed.get(field.key, field.key), len(field.options.listed)
        if (
            isinstance(field, PickFields)
            and count < field.count
            and (field.declared.required or not field.declared.or_own)
        ):
            message = f"{quoted(name)} cannot be met, with only {count} to choose from"
            raise _wrong(name, message, 'add choices, or lower "choose"')
        if isinstance(field, RankFields):
            budget = field.budget
            least, most = (count * budget.costs[end] for end in (0, -1))
            if budget.points < least or (budget.exact and budget.points > most):
                message = f"{quoted(name)} cannot be met, since its ranks take {least} to {most}"
                raise _wrong(name, message, "give it a number between those")
        for box in field.form_fields(None):
            if box.name in owners:
                message = f"a sheet would have two boxes called {quoted(box.name)}"
                raise _wrong(name, message, "rename a field, or an id of its term")
            owners.add(box.name)


def _check_list(game: AnyGame, listed: DeclaredList) -> None:
    _check_fields(game, listed.fields.values())
    _check_wording(game, listed, listed.tag)
    if not any(map(game.content.search.find, listed.source.files)):
        wanted = listed.source.files[0]
        near = closest(listed.name, set(game.declarations.lists) - {listed.name}, 0.8)
        hint = did_you_mean(near) if near else "put its entries there, or in a .csv or .xlsx file"
        raise Refusal("missing-file", place_of(listed.name), f"no pack has {wanted}", hint)


def _check_wording(game: AnyGame, listed: DeclaredList | None, wording: CardWords | None) -> None:
    if wording is None:
        return
    given = [text for _, text in wording if text]
    if len(given) > 1:
        raise _wrong(given[1], "this place is given two things to print", "keep one of them")
    if wording.say and "{" not in wording.say:
        _among(wording.say, game.labels.texts, "a label")
    if wording.field not in (None, NONE):
        _check_field_named(game, listed, wording.field)


def _check_field_named(game: AnyGame, listed: DeclaredList | None, name: str) -> None:
    known = [*listed.fields, *game.derived.get(listed.name, ())] if listed else []
    if field_key(name) not in known:
        message = f"{quoted(name)} is not a field of {listed.name if listed else 'any list here'}"
        raise Refusal("unknown-name", place_of(name), message, suggest(field_key(name), known))


def _check_draw(
    game: AnyGame, name: str, printable: PrintableDeclaration, made_in_code: Collection[str]
) -> None:
    if printable.draw is None:
        return
    ours = game.declarations.ours.cards.get(name)
    if (name in made_in_code and not (ours and ours.draw)) or not (
        listed := game.declarations.list_of(name, printable)
    ):
        raise _wrong(name, f"{quoted(name)} cannot be drawn from", 'remove "draw"')
    section = "cards" if isinstance(printable, CardsDeclaration) else "sheets"
    in_kit = any(name in getattr(part, section) for part in game.declarations.parts.values())
    if not in_kit and not printable.kit:
        hint = 'add "kit: public" or "kit: secret"'
        raise _wrong(name, f"{quoted(name)} has a draw, but is in no kit", hint)
    if listed.source.from_pack and 0 < (had := len(game.entries(listed.name))) < printable.draw:
        message = f"{quoted(name)} draws {printable.draw}, but its list has only {had}"
        game.problems.warning("too-few", place_of(name), message, 'add entries, or lower "draw"')


def _check_front(game: AnyGame, name: str, cards: CardsDeclaration) -> None:
    listed = game.declarations.list_of(name, cards)
    if cards.front is None:
        return
    if name in game.card_makers and listed is None:
        hint = "reword them in labels.yaml, or declare a set of your own"
        raise _wrong(name, f"the fronts of {quoted(name)} are worked out from the rules", hint)
    if (
        listed
        and listed.implied
        and {*map(field_key, fields_named(cards.front))} - {*listed.fields}
    ):
        return  # One of its fields has been refused already.
    for _, wording in cards.front:
        _check_wording(game, listed, wording if isinstance(wording, CardWords) else None)
    for field in fields_named(cards.front):
        _check_field_named(game, listed, field)
        if listed and listed.implied and _no_entry_has(game, listed, field_key(field)):
            hint = "check its spelling, here and in the list's file"
            raise _wrong(field, f"no entry of this set has {quoted(field)}", hint)


def _no_entry_has(game: AnyGame, listed: DeclaredList, key: str) -> bool:
    """Say whether every entry lacks this field.

    An implied list has whatever fields the front names, so a misspelt one is not refused.
    """
    entries = game.entries_of_any_era(listed.name)
    # The reader has taken any near miss for the key, and blamed the entry.
    near_misses = sum(
        (problem.code, problem.suggestion, Path(problem.file or "").stem)
        == ("unknown-key", key, listed.name)
        for problem in game.problems.found
    )
    return bool(entries) and sum(bool(getattr(entry, key)) for entry in entries) <= near_misses


def _check_back(game: AnyGame, cards: CardsDeclaration) -> None:
    if back := cards.back:
        if back.picture:
            game.content.library.picture(back.picture)
        decks = [DECK] if f"sets.{DECK}.back" in game.labels.texts else []
        _among(back.like, [*game.declarations.cards, *decks], "a set of cards")
        if back.emblem and not game.content.search.find(f"templates/art/{back.emblem}.svg"):
            _among(back.emblem, game.content.emblems(), "an emblem")


def _check_template(game: AnyGame, name: str, sheet: SheetDeclaration) -> None:
    wanted = f"templates/{template_of(game, name, sheet)}.html"
    if not game.content.search.find(wanted):
        hint = 'write it: it extends "sheet.html", and fills the block "main"'
        raise Refusal(
            "missing-file", place_of(sheet.template or name), f"no pack has {wanted}", hint
        )


def _check_part(game: AnyGame, name: str, part: PartDeclaration) -> None:
    declarations = game.declarations
    ours: Mapping[str, PartDeclaration] = declarations.ours.kit
    decks = [DECK] if any(DECK in other.cards for other in ours.values()) else []
    for cards in part.cards:
        _among(cards, [*declarations.cards, *game.dealt_cards, *decks], "a set of cards")
    for sheet in part.sheets:
        _among(sheet, [*declarations.sheets, *game.dealt_sheets, AGENTS], "a sheet")
    if part.cards and part.sheets:
        message = f"the part {quoted(name)} would hold both cards and sheets"
        blamed = max(
            [*part.cards, *part.sheets],
            key=lambda printable: printable not in _held(ours.get(name)),
        )
        raise _wrong(blamed, message, "give each a part of its own")


def _held(part: PartDeclaration | None) -> list[str]:
    return [*part.cards, *part.sheets] if part else []
