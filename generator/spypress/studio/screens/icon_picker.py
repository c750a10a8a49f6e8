"""Icons as small pictures: those that a search finds, and those that a table names."""

from base64 import b64encode
from contextlib import suppress
from typing import Annotated

from pydantic import BaseModel, Field, NonNegativeInt

from spypress.art.drawing import Palette
from spypress.art.icons import MOST_LETTERS, find_icon, icon_svg, nearest_icons
from spypress.base.problems import Refusal
from spypress.gamekit.card_backs import icon_credit
from spypress.gamekit.guide import say
from spypress.games.registry import GAMES
from spypress.jobs import find_icons
from spypress.reading.library import MOST_ENTRIES
from spypress.studio.reports import Report, report_of
from spypress.studio.screen import StudioContext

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
