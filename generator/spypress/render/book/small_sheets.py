"""Sheets and cards on a book's pages, which keep their own stylesheets and take none of the book's.

zine/sheet.html marks a sheet with `data-small-sheet`, which names its game, and says its room.
"""

from collections.abc import Sequence
from xml.etree.ElementTree import Element

from spypress.base.paper import Size
from spypress.render.typesetter import Typesetter
from spypress.render.weasy.sources import Stylesheet

_SHEETS = ".//*[@data-small-sheet]"
_CARD_FACES = ".//*[@class='cut-out']/*"


def with_sheet_styles(
    setter: Typesetter, root: Element, styles: Sequence[Stylesheet], of_cards: Sequence[Stylesheet]
) -> Sequence[Stylesheet]:
    sheets = root.findall(_SHEETS)
    if not sheets and not of_cards:
        return styles
    cards = {element for face in root.iterfind(_CARD_FACES) for element in face.iter()}
    # Lines are added to sheets later, so it is the book's own elements that are listed.
    known = set(root.iter()) - {element for sheet in sheets for element in sheet.iter()}
    scoped = [
        *(style.only_for((known - cards).__contains__, pages=True) for style in styles),
        *(style.only_for(cards.__contains__, pages=False) for style in of_cards),
    ]
    if not sheets:
        return scoped
    room = Size("small", *map(float, sheets[0].attrib["data-room"].split()))
    games = (sheet.attrib["data-small-sheet"] for sheet in sheets)
    small = setter.stylesheets("sheets", games, room=room, small=True)
    small.append(setter.stylesheet("small.css", room=room))
    return [
        *scoped,
        *(style.only_for(lambda element: element not in known, pages=False) for style in small),
    ]


def sheet_headings(root: Element) -> dict[Element, str]:
    """Give the headings of small sheets their levels.

    A sheet's title takes the sheet's level in the book's outline, and the rest have none.
    """
    return {
        heading: f"h{sheet.attrib['data-level']}" if tag == "h1" else "p"
        for sheet in root.iterfind(_SHEETS)
        for tag in ("h1", "h2", "h3", "h4", "h5", "h6")
        for heading in sheet.iter(tag)
    }
