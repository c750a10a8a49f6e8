"""Rosters and filled PDFs in; the trees that agent files would have given out."""

from functools import cache, lru_cache
from pathlib import Path

from spypress.base.form import RECORD
from spypress.base.problems import Place, Refusal
from spypress.base.reach import shown
from spypress.base.text import Text
from spypress.gamekit.agent_fields import form_of, nest
from spypress.gamekit.content import Content
from spypress.gamekit.game import AnyGame
from spypress.reading.grids import TABLE_ENDINGS
from spypress.reading.tables import Columns, NotOurs, Row, read_rows
from spypress.reading.tree import Fields, field_name
from spypress.reading.yaml_file import read_inline

FLAT_ENDINGS = (*TABLE_ENDINGS, ".pdf")
MOST_AGENTS = 2_000
# Keys that go from a column or a field into the agent as they are.
_PLAIN_KEYS = ("game", "format", "portrait")


def read_flat(path: Path, content: Content, asked_at: Place | None) -> list[Fields]:
    games = list(content.games.values())
    if path.suffix.lower() == ".pdf":
        from spypress.reading.filled_pdf import read_filled_pdf

        rows = [row for row in read_filled_pdf(path, asked_at) if set(row.cells) - set(RECORD)]
        if not rows:
            hint = 'type into its fields, and keep it with "Save"'
            raise NotOurs(
                "not-filled-in", Place(shown(path)), "this sheet has not been filled in", hint
            )
    else:
        rows = read_rows(path, _columns(games), content.problems, asked_at)
    refuse_a_crowd(len(rows), path)
    trees = []
    for row in rows:
        with content.problems.catching():
            trees.append(_tree(row, _game_of(row, rows, games), content))
    return trees


def refuse_a_crowd(agents: int, path: Path) -> None:
    if agents > MOST_AGENTS:
        message = f"this brings the job to over {MOST_AGENTS:,} agents"
        raise Refusal("over-limit", Place(shown(path)), message, "split it into several jobs")


def _columns(games: list[AnyGame]) -> Columns:
    @cache
    def meaning(heading: str) -> str | None:
        name = field_name(heading.rstrip(":*? "))
        if name in (*RECORD, *_PLAIN_KEYS):
            return name
        found = (
            group.column(game, heading.rstrip(":*? "))
            for game in games
            for group in game.agent_fields
        )
        return next(filter(None, found), None)

    names = (
        field.name for game in games for field in form_of(game, None).fields if field.kind != "tick"
    )
    return Columns(meaning, [*dict.fromkeys(names), "portrait"])


def _own_cells(game: AnyGame, row: Row) -> set[str]:
    return {name for name in row.cells if _has_column(game, name)}


@lru_cache(maxsize=512)
def _has_column(game: AnyGame, name: str) -> bool:
    return any(group.column(game, name) for group in game.agent_fields)


def _game_of(row: Row, rows: list[Row], games: list[AnyGame]) -> AnyGame:
    """The game that the row names, or whose columns it fills, or else that the table does."""
    typed = games[0].content.vocabulary("game").look_up(row.cells.get("game", ""))
    if typed:
        return games[0].content.games[typed]
    for sample in ([row], rows[:50]):
        scores = [sum(len(_own_cells(game, other)) for other in sample) for game in games]
        if scores.count(max(scores)) == 1:
            return games[scores.index(max(scores))]
    hint = 'fill in its ranks or attributes, or add a column called "game"'
    raise Refusal("unclear-game", row.place, "it is not clear which game this agent is for", hint)


def _tree(row: Row, game: AnyGame, content: Content) -> Fields:
    tree = nest(game, row.cells, row.place, _PLAIN_KEYS)
    tree.setdefault(Text("game", row.place), Text(game.id, row.place))
    tree[Text("kind", row.place)] = Text("agent", row.place)
    if typed := row.cells.get("house_rules"):
        tree[Text("house_rules", typed.place)] = read_inline(typed, content.problems) or None
    others = {name for other in content.games.values() for name in _own_cells(other, row)}
    for name in sorted(others - _own_cells(game, row)):
        message = f'an agent for {game.id} has no "{name}", so this is not read'
        content.problems.warning(
            "unread-column",
            row.cells[name].place,
            message,
            "empty the cell, or check the row's game",
        )
    return tree
