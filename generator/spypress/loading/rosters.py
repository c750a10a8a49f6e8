"""Read rosters and filled PDFs into the trees that agents' files would have given."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from spypress.base.document import AS_PRINTED, RECORD, TICKED
from spypress.base.problems import Place, Problems, Refusal, quoted
from spypress.base.reach import shown
from spypress.base.text import Text, keyword, place_of
from spypress.loading.loader import Loader, refuse_a_crowd
from spypress.model.agent_fields import AgentField, Cells, ListFields, RankFields
from spypress.model.as_printed import FilledSheet
from spypress.model.game import AnyGame, Content
from spypress.read.column_uses import ColumnChoices
from spypress.read.headings import PRIVATE_NOTES, Columns, Key
from spypress.read.tables import NotOurs, Row, latest_rows, read_table
from spypress.read.tree import Fields, Items, Node, field_name, fields_at
from spypress.read.yaml_file import read_inline

# Keys that go from a column or a field into the agent as they are.
PLAIN_KEYS = ("game", "format", "portrait", PRIVATE_NOTES)
# A column such as "Agency" serves both.
SAME_ACROSS_GAMES = [("organization", "network")]
_SUBJECTS = ("agent", "character", "spy", "pc", "operative", "char")
_WORDS = {
    "name": [
        said for subject in _SUBJECTS for said in (subject, f"{subject} name", f"{subject} called")
    ],
    "player": ["player name", "real name", "own name", "played by", "participant name"],
    "alias": ["cover name", "cryptonym", "handle", "aka", "known as"],
    "organization": ["organisation", "agency", "employer", "affiliation", "work", "works"],
    "quirk": ["habit", "mannerism"],
    "notes": ["note", "comments", "comment", "anything else"],
    "portrait": ["photo", "photograph", "picture"],
}
_TELLING = {
    "alias": ["alias", "code name", "codename", "call sign", "callsign"],
    "quirk": ["quirk"],
}


def roster_columns(games: Sequence[AnyGame]) -> Columns:
    def exact(heading: str) -> str | None:
        if (name := field_name(heading)) in (*RECORD, *PLAIN_KEYS):
            return name
        found = (group.column(heading) for game in games for group in game.agent_fields)
        return next(filter(None, found), None)

    keys = {key.name: key for game in games for group in game.agent_fields for key in _keys(group)}
    keys.setdefault("portrait", Key("portrait", _WORDS["portrait"]))
    keys[PRIVATE_NOTES] = Key(PRIVATE_NOTES, many=True)
    return Columns([*keys.values(), Key("game"), Key("house_rules")], exact, _SUBJECTS, least=2)


def _keys(group: AgentField) -> Iterator[Key]:
    if isinstance(group, RankFields):
        synonyms = group.options.vocabulary.synonyms
        for option in group.options.listed:
            others = [word for word, meant in synonyms.items() if meant == option.id]
            yield Key(option.id, others, [option.id, option.name])
        return
    words, options = [group.label, *_WORDS.get(group.key, ()), *group.declared.headings], []
    if isinstance(group, ListFields):
        words += [group.item, f"{group.item}s"]
        options = [option.name for option in group.options.listed]
    yield Key(
        group.key,
        words,
        [*_TELLING.get(group.key, ()), *group.declared.heading_has],
        many=isinstance(group, ListFields),
        options=options,
        gives_way_to="player" if group.key == "name" else None,
    )


_NO_GAME = 'fill in its ranks or attributes, or add a column called "game"'


def read_flat(
    loader: Loader, path: Path, content: Content, asked_at: Place | None, told: ColumnChoices
) -> list[Fields]:
    games, problems = list(content.games.values()), content.problems
    is_pdf = path.suffix.lower() == ".pdf"
    if is_pdf:
        rows = _filled_sheets(path, problems, asked_at)
    else:
        table = read_table(path, roster_columns(games), problems, asked_at, told)
        loader.columns_used.update(dict.fromkeys(table.uses))
        rows = table.rows
    refuse_a_crowd(len(rows), path)
    usual = _likeliest_game(rows[:50], games)

    def saved_game(row: Row) -> AnyGame | None:
        name = told.games.get(keyword(row.cells.get("name", ""))) or told.games.get("", "")
        return content.games.get(name)

    game_of = {
        id(row): _stated_game(row, content)
        or _likeliest_game([row], games)
        or usual
        or saved_game(row)
        for row in rows
    }
    if rows and not any(game_of.values()):
        message = "it is not clear which game these agents are for"
        raise NotOurs("unclear-game", rows[0].place, message, _NO_GAME)

    def same(row: Row, other: Row) -> bool:
        return game_of[id(row)] is game_of[id(other)] and _same_sender(row, other)

    trees = []
    for row in rows if is_pdf else latest_rows(rows, "name", same, problems):
        with problems.catching():
            if (game := game_of[id(row)]) is None:
                message = "it is not clear which game this agent is for"
                raise Refusal("unclear-game", row.place, message, _NO_GAME)
            trees.append(agent_tree(row, game, "unread-field" if is_pdf else "unread-column"))
    return trees


def agent_tree(row: Row, game: AnyGame, unread: str = "unread-column") -> Fields:
    _use_the_games_word(row, game)
    _warn_of_unread(row, game, unread)
    return _sheet(row, game) if unread == "unread-field" else _tree(row, game)


def _filled_sheets(path: Path, problems: Problems, asked_at: Place | None) -> list[Row]:
    from spypress.read.filled_pdf import read_filled_pdf

    rows = []
    for row in read_filled_pdf(path, problems, asked_at):
        filled = {name: cell for name, cell in row.cells.items() if cell and name not in RECORD}
        if filled and ("game" in row.cells or "name" in filled):
            rows.append(row)
        else:
            for cell in filled.values():
                message = f"this is on none of our sheets, so {quoted(cell)} is not read"
                problems.warning("unread-field", cell.place, message, "type it into a sheet")
    if not rows:
        hint = 'type into its fields, and keep it with "Save"'
        message = "this sheet has not been filled in"
        raise NotOurs("not-filled-in", Place(shown(path)), message, hint)
    return rows


def _same_sender(row: Row, other: Row) -> bool:
    """Say whether two rows with one name have one sender.

    The first thing that both say of their sender decides.
    """
    clues = [(row.cells.get("player"), other.cells.get("player")), (row.email, other.email)]
    if not row.sent:
        clues.append((row.cells.get("alias"), other.cells.get("alias")))
    return next((keyword(one) == keyword(two) for one, two in clues if one and two), True)


@lru_cache(maxsize=512)
def _has_column(game: AnyGame, name: str) -> bool:
    return any(group.column(name) for group in game.agent_fields)


def _stated_game(row: Row, content: Content) -> AnyGame | None:
    return content.games.get(content.vocabulary("game").look_up(row.cells.get("game", "")) or "")


def _likeliest_game(rows: list[Row], games: list[AnyGame]) -> AnyGame | None:
    """Return the game whose columns the rows fill most."""
    scores = [sum(_has_column(game, name) for row in rows for name in row.cells) for game in games]
    return games[scores.index(max(scores))] if scores.count(max(scores)) == 1 else None


def _use_the_games_word(row: Row, game: AnyGame) -> None:
    for pair in SAME_ACROSS_GAMES:
        for ours, other in (pair, pair[::-1]):
            missing = _has_column(game, ours) and ours not in row.cells
            if missing and other in row.cells and not _has_column(game, other):
                row.cells[ours] = row.cells.pop(other)


def _warn_of_unread(row: Row, game: AnyGame, code: str) -> None:
    for name, cell in row.cells.items():
        # A sheet also has boxes for use at the table, which follow from the agents' ranks.
        at_the_table = code == "unread-field" and cell == TICKED and name.startswith("expert ")
        if cell and not (name in (*RECORD, *PLAIN_KEYS) or _has_column(game, name) or at_the_table):
            message = f"an agent for {game.id} has no {quoted(name)}, so this is not read"
            game.problems.warning(code, cell.place, message, "empty it, or check the agent's game")


def _sheet(row: Row, game: AnyGame) -> Fields:
    sheet = FilledSheet(_tree(row, game))
    sheet.place, sheet.as_printed = row.place, row.cells.get(AS_PRINTED)
    return sheet


def _tree(row: Row, game: AnyGame) -> Fields:
    tree = _tree_of_cells(game, row.cells, row.place)
    tree.setdefault(Text("game", row.place), Text(game.id, row.place))
    tree[Text("kind", row.place)] = Text("agent", row.place)
    if typed := row.cells.get("house_rules"):
        tree[Text("house_rules", typed.place)] = read_inline(typed, game.problems) or None
    return tree


def _tree_of_cells(game: AnyGame, cells: Cells, place: Place) -> Fields:
    """Turn filled cells, by field name, into the tree that a YAML file would have given."""
    pairs: dict[Text, Node] = {
        Text(key, cells[key].place): cells[key] for key in PLAIN_KEYS if key in cells
    }
    for group in game.agent_fields:
        if (node := group.read(cells, game.problems)) is not None:
            at = node.place
            if isinstance(node, Fields | Items) and len(node) > 1:
                at = _spanning(at, [place_of(part) for part in node])
            pairs[Text(group.key, at)] = node
    return fields_at(place, pairs)


def _spanning(first: Place, places: Sequence[Place]) -> Place:
    """Return one place for a group of cells.

    A problem with the whole group, such as its cost, names the first and the last of it.
    """
    if places[-1].part == first.part:
        return first
    return replace(first, part=f"{first.part} to {str(places[-1].part).split(', ')[-1]}")
