"""Our own sets of cards and the icons, leafed through on the page."""

from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, Field, NonNegativeInt

from spypress.art.drawing import Palette
from spypress.art.icons import MOST_LETTERS, find_icon, icon_svg, nearest_icons
from spypress.base.document import CardStack, Page
from spypress.base.paper import CARD_SIZES
from spypress.base.problems import Refusal, WrongCall
from spypress.compose.cards import icon_credit, whole_set
from spypress.editing.long_jobs import LongJob, LongJobRun
from spypress.editing.reports import CARD_PIXELS, Report, page_pictures, report_of, report_of_result
from spypress.editing.workspace import Printing, Query, StudioContext, Tools, View, about_game
from spypress.games.registry import GAMES
from spypress.jobs import Options, find_icons, make_cards
from spypress.model.game import AnyGame
from spypress.model.guide import Choices, say
from spypress.pdf.card_files import at_size, check_card_options
from spypress.read.library import MOST_ENTRIES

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
    return [(name, game.say(f"sets.{name}.back")) for name in game.declarations.cards]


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
    from spypress.pdf.render.pages import render_cards

    setter = tools.printers.get(game.content).setter
    return page_pictures(render_cards(setter, stack.title, faces, size=stack.size).pdf, pixels)


def _known(game: AnyGame, name: str) -> str:
    """Refuse a name that is not a set's, since `make_cards` could take it for a path."""
    if name not in game.declarations.cards:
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


AT_A_TIME = 48


class SearchCall(BaseModel):
    words: Annotated[str, Field(max_length=MOST_LETTERS)] = ""
    first: NonNegativeInt = 0


class NamesCall(BaseModel):
    names: Annotated[list[str], Field(max_length=MOST_ENTRIES)]


def icons(context: StudioContext, call: SearchCall) -> Report:
    if call.words.strip():
        found = find_icons(call.words) or nearest_icons(call.words)
    else:
        found = list(dict.fromkeys([*say("cards.icons.first").split(), *find_icons("")]))
    shown = found[call.first : call.first + AT_A_TIME]
    credit = icon_credit(context.tools().loader.game(GAMES[0]).labels, shown)
    return report_of([], icons=_pictures(context, shown), count=len(found), credit=credit)


def named_icons(context: StudioContext, call: NamesCall) -> Report:
    return report_of([], icons=_pictures(context, call.names))


def _pictures(context: StudioContext, names: list[str]) -> list[tuple[str, str]]:
    """Draw the icons of these names.

    A name that is no icon's is left out. Checking the card says what is wrong with it.
    """
    ink, pictures = context.tools().loader.content().theme.colours["ink"].rgb, []
    palette = Palette(ink=ink, accent=ink, tint=ink, rule=ink, grey=ink)
    for name in names:
        with suppress(Refusal):
            svg = icon_svg(find_icon(name), palette, name).encode()
            pictures.append((name, f"data:image/svg+xml;base64,{b64encode(svg).decode()}"))
    return pictures
