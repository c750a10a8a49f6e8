"""Our own sets of cards: leafed through a hand at a time, and printed."""

from collections.abc import Sequence
from typing import Any, Literal, get_args

from pydantic import BaseModel, NonNegativeInt

from spypress.base.card_sizes import CARD_SIZES
from spypress.base.document import CardStack, Page
from spypress.base.problems import WrongCall
from spypress.gamekit.card_backs import icon_credit
from spypress.gamekit.cards import whole_set
from spypress.gamekit.game import AnyGame
from spypress.gamekit.guide import Choices, say
from spypress.games.registry import GAMES
from spypress.jobs import Options, make_cards
from spypress.output.card_files import at_size, check_card_options
from spypress.studio.job_thread import Tools
from spypress.studio.long_jobs import LongJob, LongJobRun
from spypress.studio.pictures import CARD_PIXELS, page_pictures
from spypress.studio.reports import Report, report_of, report_of_result
from spypress.studio.screen import Printing, Query, StudioContext, View, about_game

HAND = 4
# Not "tts": its files name each other by where they were written, and a download moves them.
Target = Literal["home", "screen", "png", "drivethru"]


class CardOptions(BaseModel):
    """How to print cards, beyond what the browser remembers."""

    target: Target = "home"
    era: Literal["modern", "cold-war"] | None = None


class SetCall(CardOptions):
    game: str
    # Empty stands for all the game's sets.
    set: str = ""
    size: str | None = None
    first: NonNegativeInt = 0
    printing: Printing = Printing()


def set_names(game: AnyGame) -> Choices:
    return [(name, game.say(f"sets.{name}.back")) for name in game.printables.cards]


def card_choices() -> dict[str, Choices]:
    sizes = [
        (name, say("cards.size", name=name.capitalize(), width=size.width, height=size.height))
        for name, size in CARD_SIZES.items()
    ]
    return {
        "sizes": sizes,
        "targets": [(target, say(f"cards.targets.{target}")) for target in get_args(Target)],
    }


def card_pictures(
    tools: Tools, game: AnyGame, stack: CardStack, faces: Sequence[Page], pixels: int
) -> list[dict[str, str]]:
    from spypress.render.pages import render_cards

    setter = tools.printers.get(game.content).setter
    return page_pictures(render_cards(setter, stack.title, faces, size=stack.size).pdf, pixels)


def _known(game: AnyGame, name: str) -> str:
    """Refuse a name that is not a set's, since `make_cards` could take it for a path."""
    if name not in game.printables.cards:
        raise WrongCall(say("cards.no-set"))
    return name


def page(context: StudioContext, query: Query) -> View:
    game = context.tools().loader.game(query.get("game", GAMES[0]))
    sets = dict(set_names(game))
    values: dict[str, Any] = {"game": about_game(game), "games": context.games(), "hand": HAND}
    values |= {"sets": sets, "chosen": _known(game, query.get("set", next(iter(sets))))}
    return View("card-set.html", values | card_choices() | context.papers())


def hand(context: StudioContext, call: SetCall) -> Report:
    tools, said = context.tools(call.printing), Report()
    check_card_options(tools.printers.options, call.target, call.size)
    game = tools.loader.game(call.game).in_era(call.era)
    with tools.loader.attempting():
        stack = at_size(whole_set(game, _known(game, call.set)), call.size)
        first = min(call.first, (len(stack.cards) - 1) // HAND * HAND)
        said = {"first": first, "size": len(stack.cards)}
        faces = [card.front for card in stack.cards[first : first + HAND]]
        said["pages"] = card_pictures(tools, game, stack, faces, CARD_PIXELS)
        said["credit"] = icon_credit(
            game.labels, (icon for card in stack.cards for icon in card.icons)
        )
    return report_of(tools.problems.in_order(), **said)


def download_sets(context: StudioContext, call: SetCall) -> LongJob:
    check_card_options(call.printing.options, call.target, call.size)
    game = context.tools().loader.game(call.game)
    return LongJob(_print, call, [_known(game, call.set)] if call.set else [])


def _print(run: LongJobRun, call: SetCall, sets: list[str]) -> Report:
    options = Options(out=run.out, progress=run.progress, era=call.era, **call.printing.given)
    result = make_cards(call.game, options, sets=sets, target=call.target, size=call.size)
    return report_of_result(result, run.out, f"{call.game}-{call.set or 'cards'}.zip")
