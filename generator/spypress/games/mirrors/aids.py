"""The rules, the Operations reference, and the plan, the allocation, the clock and tokens."""

from collections.abc import Sequence

from spypress.base.document import Page
from spypress.games.mirrors.files import Detail, MirrorsGame
from spypress.games.mirrors.night import PublicMirrors, WorksheetLine
from spypress.games.mirrors.sheets import band_names
from spypress.model.dice import percent
from spypress.rules.mirrors import play
from spypress.rules.mirrors.play import example

CLOCK_TICKS = 12
BLANK_ROWS = 6
TOKENS_A_ROW = 8


def how_to_play(game: MirrorsGame, night: PublicMirrors | None) -> Page:
    return game.page(
        "mirrors/how-to-play",
        game.say("parts.how-to-play.title"),
        bands=band_names(game),
        example=example(game.rules),
    )


def operations(game: MirrorsGame, night: PublicMirrors | None) -> Page:
    pools = range(1, game.rules.deck_dice + 1)
    by_pool = [[percent(chance) for chance in play.odds(game.rules, pool)] for pool in pools]
    listed = night.risks if night else game.entries("risks")
    return game.page(
        "mirrors/operations",
        game.say("operations.title"),
        bands=band_names(game),
        pools=list(pools),
        has_clock=not night or "clock" not in night.left_out,
        odds=list(zip(*by_pool, strict=True)),
        examples={risk.aoe: risk.text for risk in reversed(listed)},
    )


def _pool(game: MirrorsGame, details: Sequence[Detail]) -> int | None:
    return play.pool(game.rules, [detail.points for detail in details]) if details else None


def planning(game: MirrorsGame, night: PublicMirrors | None) -> Page:
    details = night.details if night else ()
    top = [detail for detail in details if detail.points == game.rules.top_award]
    return game.page(
        "mirrors/planning",
        game.say("planning.title"),
        title=night.title if night else "",
        assignment=night.assignment if night else "",
        details=[detail for detail in details if detail not in top],
        top=top,
        has_allocation=not night or "allocation-and-clock" not in night.left_out,
        pool=_pool(game, details),
    )


def allocation(game: MirrorsGame, night: PublicMirrors | None) -> Page:
    return game.page(
        "mirrors/allocation",
        game.say("allocation.title"),
        rows=night.worksheet if night else [WorksheetLine()] * BLANK_ROWS,
        pool=_pool(game, night.details) if night else None,
    )


def clock_sheet(game: MirrorsGame, night: PublicMirrors | None) -> Page:
    ticks = []
    for number in range(1, CLOCK_TICKS + 1):
        minutes = number * game.rules.tick_minutes
        toll = play.toll(game.rules, minutes)
        ticks.append(
            (f"{minutes // 60}:{minutes % 60:02}", toll.setbacks + toll.penalty + toll.drained)
        )
    return game.page("mirrors/clock", game.say("clock.title"), ticks=ticks)


def tokens(game: MirrorsGame, night: PublicMirrors | None) -> Page:
    """Make the sheet of tokens. Setbacks exist only under their own time rule."""
    rows = (
        {"point": 6, "trust": 2, "setback": 1}
        if game.rules.time == "setbacks"
        else {"point": 6, "trust": 3}
    )
    if not game.rules.trust_award:
        rows["point"] += rows.pop("trust")
    pieces = TOKENS_A_ROW * sum(rows.values())
    return game.page("mirrors/tokens", game.say("tokens.title"), rows=rows, pieces=pieces)
