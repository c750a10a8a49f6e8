"""Decide which tables to open, and give each player a table and a role, as a flow of least cost."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from math import ceil
from typing import Any

from spypress.base.problems import Place, Refusal
from spypress.base.text import counted, keyword
from spypress.convention.sign_ups import SignUp, natural_order
from spypress.convention.tables import RoomTable
from spypress.loading.room_file import MOST_TABLES
from spypress.model.declared_game import TeamMaker

# Each of these outweighs any number of those below it, in a room of the largest size.
OTHER_TABLE, UPSET, UNEVEN, LEADERLESS, UNMET = (10**n for n in (26, 22, 17, 13, 9))
# A leader who asked for another role has both. Whoever shares a role has it too.
ALSO_LEADS, SHARED, WEAK = 10**6, 10**5, 10**4


@dataclass(frozen=True)
class OpenTable:
    """A table that can take players.

    `team` is seated already, and `held` has each one's roles. `key` is what players ask for.
    """

    key: str
    maker: TeamMaker
    team: Sequence[Any] = ()
    held: Sequence[tuple[str, ...]] = ()

    def is_upset_by(self, agent: Any) -> bool:
        """Say whether someone who is seated would lose a role, or have to share the lead."""
        *after, own = self.maker.roles_held([*self.team, agent])
        lost = any(set(was) - set(now) for was, now in zip(self.held, after, strict=True))
        return bool(self.team) and (lost or self.maker.leader in own)


def match(players: Sequence[SignUp], tables: Sequence[OpenTable]) -> list[tuple[int, str | None]]:
    """Return a table and a role for each player.

    Among players who ask for the same, the first to sign up gets the better seat.
    """
    import networkx

    alike: dict[Hashable, list[int]] = defaultdict(list)
    for at, player in enumerate(players):
        alike[player.tables, player.roles, at if player.brought else None].append(at)
    graph = networkx.MultiDiGraph()
    graph.add_node("seated", demand=len(players))
    for number, table in enumerate(tables):
        _add_table(graph, number, table)
    for first, *rest in alike.values():
        graph.add_node(first, demand=-1 - len(rest))
        for number, table in enumerate(tables):
            for role, cost in _costs(players[first], table).items():
                graph.add_edge(first, (number, role), weight=cost)
    flow, seats = networkx.network_simplex(graph)[1], dict[int, tuple[int, str | None]]()
    for group in alike.values():
        taken = [seat for seat, edges in flow[group[0]].items() for _ in range(edges[0])]
        taken.sort(key=lambda seat: graph[group[0]][seat][0]["weight"])
        seats.update(zip(group, taken, strict=True))
    return [seats[at] for at in range(len(players))]


def _add_table(graph: Any, number: int, table: OpenTable) -> None:
    """Add a table's seats to the graph.

    Each further player at a table, or in a role, costs more than the last.
    """
    maker, node = table.maker, f"table {number}"
    holders = Counter(role for roles in table.held for role in roles)
    free = range(maker.most_players - len(table.team))
    for seat in free:
        cost = UNEVEN * (len(table.team) + seat) + number
        graph.add_edge(node, "seated", capacity=1, weight=cost)
    for role in maker.roles.ids or [None]:
        graph.add_node((number, role))
        if role is None:
            graph.add_edge((number, role), node, weight=0)
        elif role != maker.leader:
            for seat in free:
                cost = SHARED * (holders[role] + seat)
                graph.add_edge((number, role), node, capacity=1, weight=cost)
        elif not table.team:
            graph.add_edge((number, role), node, capacity=1, weight=-LEADERLESS)


def _costs(player: SignUp, table: OpenTable) -> dict[str | None, int]:
    maker, agent = table.maker, player.brought
    base = OTHER_TABLE if player.tables and table.key not in player.tables else 0
    if agent and table.is_upset_by(agent):
        base += UPSET
    costs: dict[str | None, int] = {}
    for role in maker.roles.ids:
        unmet = bool(player.roles) and role not in player.roles
        cost = 0
        if unmet:
            cost += ALSO_LEADS if role == maker.leader else UNMET
        if agent:
            strength = maker.strength(agent, role)
            cost += round(WEAK * (1 - strength))
            outdone = any(maker.strength(other, role) > strength for other in table.team)
            if outdone and role in player.roles:
                cost += UNMET
            # Nobody can lead over the highest rank, nor with the lowest.
            leading = maker.strength(agent, maker.leader) if maker.leader else None
            if leading == (0 if role == maker.leader else 1):
                cost += 2 * UNMET
        costs[role] = base + cost
    return costs or {None: base}


def tables_to_open(
    players: Sequence[SignUp],
    old: Sequence[RoomTable],
    size: int,
    most: int,
    wanted: int | None,
    sheet: Place,
) -> list[str]:
    """Name the new tables: those on the sheet, then enough to bring them down to `size`."""
    known = {keyword(table.name): table.name for table in old}
    # Someone who would take either of two tables opens one only if neither is open.
    for player in sorted(players, key=lambda player: len(player.tables)):
        if player.tables and not known.keys() & map(keyword, player.tables):
            known[keyword(player.tables[0])] = player.tables[0]
    total = len(players) + sum(len(table.night.team) + table.night.to_generate for table in old)
    free = sum(not player.tables for player in players)
    number, least = max(ceil(total / size), len(known)), max(ceil(total / most), len(known))
    # A table is not opened for too few to fill it as the others are.
    while number > least and free < (number - len(known)) * (total // number):
        number -= 1
    if wanted is not None:
        if not least <= wanted <= (possible := max(least, len(known) + free)):
            message = f"these {total} players cannot be seated at {counted(wanted, 'table')}"
            span = f"from {least} to {possible}" if possible > least else str(least)
            hint = f"leave out --tables, or ask for {span}; a table that the sheet names counts"
            raise Refusal("team-size", sheet, message, hint)
        number = wanted
    if number > MOST_TABLES:
        message = f"a room has at most {MOST_TABLES} tables, and this needs {number}"
        raise Refusal("over-limit", sheet, message, "split the sheet into several rooms")
    unused = (name for name in map(str, count(1)) if name not in known)
    names = [*known.values()][len({keyword(table.name) for table in old}) :]
    return sorted([*names, *(next(unused) for _ in range(number - len(known)))], key=natural_order)


def asking_by_key(players: Sequence[SignUp]) -> list[SignUp]:
    return [replace(player, tables=tuple(map(keyword, player.tables))) for player in players]
