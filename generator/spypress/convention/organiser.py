"""Make the organiser's pages for a room, from nothing that is secret."""

from collections.abc import Sequence
from dataclasses import dataclass

from spypress.base.document import Document, Page
from spypress.base.text import Text, place_of, slug
from spypress.convention.tables import RoomTable
from spypress.gamekit.game import AnyGame
from spypress.gamekit.kit import Kit


@dataclass(frozen=True)
class ListedPlayer:
    player: str
    agent: str
    roles: str
    table: str


@dataclass(frozen=True)
class ListedTable:
    name: str
    folder: str
    game: str
    title: str
    players: Sequence[ListedPlayer]


def listed_table(table: RoomTable, kit: Kit) -> ListedTable:
    maker, team = kit.game.team_maker, [member.agent for member in kit.night.team]
    name = Text(table.name, place_of(kit.night.saved.table))
    players = [
        ListedPlayer(agent.player or "", agent.name, ", ".join(map(maker.role_name, roles)), name)
        for agent, roles in zip(team, maker.roles_held(team, kit.night.saved), strict=True)
    ]
    return ListedTable(name, table.folder, kit.game.id, kit.title, players)


def seating_list(game: AnyGame, tables: Sequence[ListedTable]) -> Document:
    named = [player for table in tables for player in table.players if player.player]
    named.sort(key=lambda listed: slug(listed.player, ""))
    pages = [_page(game, "by-table", game.say("room.by-table"), tables=tables)]
    if named:
        pages.append(_page(game, "by-name", game.say("room.by-name"), players=named))
    return Document(game.say("room.seating"), pages)


def signs(game: AnyGame, tables: Sequence[ListedTable]) -> Document:
    title = game.say("room.signs")
    return Document(title, [_page(game, "signs", title, tables=tables)])


def cover(game: AnyGame, table: ListedTable) -> Document:
    """Make the page that lies on top of a table's pile, in each of the room's print files."""
    title = game.say("room.table", name=table.name)
    return Document(title, [_page(game, "cover", Text(title, place_of(table.name)), table=table)])


def _page(game: AnyGame, template: str, name: str, **context: object) -> Page:
    # The tables may have different house rules, so these pages state none.
    return game.page(f"convention/{template}", name, house_rules=[], **context)
