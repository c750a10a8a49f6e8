"""List the live blocks that an editor can offer."""

from collections.abc import Iterator
from dataclasses import dataclass

from spypress.base.text import in_words, unmarked
from spypress.compose.blocks import front_of, outcomes
from spypress.games.registry import blocks_of
from spypress.loading.missions import listed_missions
from spypress.model.game import AnyGame, Content
from spypress.read.yaml_file import read_fields


@dataclass(frozen=True)
class Insertable:
    """A live block that can be typed into a chapter.

    `kind` is the block's name. `game` is None for what the games share.
    """

    kind: str
    game: str | None
    title: str
    line: str


def insertable_blocks(content: Content) -> list[Insertable]:
    """List every block that takes no file of the user's."""
    found = [block for game in content.games.values() for block in _of_game(game)]
    # As in a chapter with no game, the last list of a name is meant, or the first game's.
    first = next(iter(content.games.values()))
    owners = {listed.name: game for game, listed in content.lists()}
    for name, owner in owners.items():
        game = first if owner is None or name in first.declarations.lists else owner
        found += _of_list(game, name, game.id if owner else None)
    return found


def _of_game(game: AnyGame) -> Iterator[Insertable]:
    own, printables = blocks_of(game.id), game.declarations
    sheets = (
        sheet.template or name
        for name, sheet in printables.sheets.items()
        if sheet.in_zines and not sheet.kit_only
    )
    calls = [
        *([("mission", "seed=1")] if own.mission else []),
        *([("odds", "")] if own.topics else []),
        *(("rules", topic) for topic in own.topics),
        *(("sheet", name) for name in sheets),
        *(("cards", name) for name in printables.cards),
    ]
    for kind, word in calls:
        title = in_words({"mission": "a-drawn-mission", "odds": kind}.get(kind, word))
        yield Insertable(kind, game.id, title, f"::{kind} {game.id} {word}".strip())
    for name, file in listed_missions(game.content, game.id).items():
        typed = read_fields(file, game.problems).find("title")
        title = unmarked(typed) if isinstance(typed, str) else in_words(name)
        yield Insertable("mission", game.id, title, f"::mission {name}")
        yield Insertable("props", game.id, title, f"::props {name}")


def _of_list(game: AnyGame, name: str, owner: str | None) -> Iterator[Insertable]:
    for dice in ("d6", "d66"):
        if len(game.entries(name)) >= len(outcomes(dice)):
            yield Insertable(dice, owner, in_words(name), f"::{dice} {name} seed=1")
    for entry in game.entries_of_any_era(name):
        title = front_of(game, name, entry).title or in_words(entry.id)
        yield Insertable("entry", owner, title, f"::entry {name} {entry.id}")
