"""Load and check a user's own cards, from a YAML file or a spreadsheet."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from spypress.base.problems import Place, Problems, Refusal, quoted
from spypress.base.reach import real, shown
from spypress.base.text import Text, keyword, place_of
from spypress.loading.loader import Loader
from spypress.model.game import AnyGame
from spypress.model.own_cards import CardsFile, OwnBack, OwnCard
from spypress.read.art_values import is_inline_svg
from spypress.read.column_uses import ColumnChoices
from spypress.read.endings import DATA_ENDINGS, TABLE_ENDINGS
from spypress.read.headings import FACTS, MARKED_KEYS, Columns, Key
from spypress.read.library import MOST_ENTRIES, give_ids
from spypress.read.schema import Loaded, validate
from spypress.read.tables import Row, read_table
from spypress.read.tree import Fields, Items, Node, fields_at, items_at
from spypress.read.yaml_file import read_fields

CARD_ENDINGS = (*DATA_ENDINGS, *TABLE_ENDINGS)
_START = '"spypress new cards" starts a file of cards'
_SYNONYMS = {
    "title": ["name"],
    "text": ["description", "body", "effect"],
    "foot": ["footer"],
    "picture": ["image", "photo", "art"],
    "copies": ["quantity", "qty", "count"],
}
_COLUMNS = Columns(
    [
        Key(name, _SYNONYMS.get(name, ()), many=name in ("text", FACTS))
        for name in _SYNONYMS | OwnCard.model_fields
    ],
    subjects=["card"],
    marked=MARKED_KEYS,
    counts=["copies"],
    is_fact=lambda heading: True,
)


def is_table_of_cards(path: Path, told: ColumnChoices) -> bool:
    """Judge by its headings alone. What is wrong with one is reported when it is loaded."""
    if path.suffix.lower() in TABLE_ENDINGS:
        with suppress(Refusal):
            plain = Columns([Key("title"), Key("text")], least=2)
            sheet_only = replace(told, keys={}, headings_seen={})
            return bool(read_table(path, plain, Problems(), told=sheet_only).uses)
    return False


def load_own_cards(
    loader: Loader, path: Path, game: AnyGame, back: OwnBack | None = None
) -> Loaded[CardsFile]:
    """Load a file of cards. What `back` gives wins over the file's own."""
    loader.inputs.add(real(path))
    with loader.problems.stopping_on_error():
        return own_cards_in(loader, read_cards(loader, path), path, game, back)


def rows_of_cards(tree: Fields) -> Node:
    kind, rows = tree.find("kind"), tree.find("cards")
    if (isinstance(kind, str) and keyword(kind) != "cards") or rows is None:
        raise Refusal("wrong-kind", tree.place, 'this file has no list of "cards"', _START)
    if isinstance(rows, Items) and len(rows) > MOST_ENTRIES:
        message, hint = f"this file has {len(rows):,} cards", f"the limit is {MOST_ENTRIES:,}"
        raise Refusal("over-limit", rows.place, message, f"{hint}; split it up")
    return rows


def own_cards_in(
    loader: Loader, tree: Fields, path: Path, game: AnyGame, back: OwnBack | None = None
) -> Loaded[CardsFile]:
    """Check a tree of cards. Any error is left among the problems."""
    give_ids(rows_of_cards(tree))
    file = validate(CardsFile, tree, game.content.context)
    given = {key: value for key, value in back or () if value}
    file = file.replace(back=file.back.replace(**given))
    for name in (file.back.picture, *(card.picture for card in file.cards)):
        if name and not is_inline_svg(name):
            with loader.problems.catching():
                loader.inputs.add(real(game.content.library.path_of(name)))
    return Loaded(file, path, tree)


def warn_of_other_game(saved: Loaded[CardsFile], game: AnyGame) -> None:
    if (stated := saved.value.game) not in (None, game.id):
        message = f"these cards are for {quoted(stated)}, but are printed for {quoted(game.id)}"
        game.problems.warning("overridden", place_of(stated), message, 'change or remove "game"')


def read_cards(loader: Loader, path: Path) -> Fields:
    if (ending := path.suffix.lower()) not in CARD_ENDINGS:
        message = f"cards cannot be read from a {quoted(ending)} file"
        hint = "save it as .yaml, .csv or .xlsx"
        raise Refusal("wrong-file-type", Place(shown(path)), message, hint)
    if ending in DATA_ENDINGS:
        return read_fields(path, loader.problems, list_key="cards")
    table = read_table(path, _COLUMNS, loader.problems, told=loader.column_choices)
    loader.columns_used.update(dict.fromkeys(table.uses))
    place = Place(shown(path), 1, 1)
    return fields_at(place, {Text("cards", place): items_at(place, map(_card_in, table.rows))})


def _card_in(row: Row) -> Fields:
    keys: dict[Text, Node] = {Text(key, cell.place): cell for key, cell in row.cells.items()}
    if row.facts:
        keys[Text(FACTS, row.place)] = fields_at(row.place, row.facts)
    return fields_at(row.place, keys)
