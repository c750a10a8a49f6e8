"""Give the sheets, cards and props inside a book their own styles, and keep the book's off them.

zine/sheet.html marks a sheet with `data-small-sheet`, which names its game, and says its room. What
is inside an element with `data-styled-as` has the styles of that name.
"""

from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element

from spypress.base.paper import Size
from spypress.pdf.render.typesetter import Typesetter
from spypress.pdf.render.weasy.sources import Stylesheet

_SHEETS = ".//*[@data-small-sheet]"


def scoped_styles(
    setter: Typesetter,
    root: Element,
    styles: Sequence[Stylesheet],
    named: Mapping[str, Sequence[Stylesheet]],
) -> list[Stylesheet]:
    sheets, scoped = root.findall(_SHEETS), list[Stylesheet]()
    if not sheets and not named:
        return [*styles]
    foreign = set[Element]()
    for name, own in named.items():
        holders = root.iterfind(f".//*[@data-styled-as='{name}']/*")
        inside = {element for holder in holders for element in holder.iter()}
        scoped += (style.only_for(inside.__contains__, pages=False) for style in own)
        foreign |= inside
    # Lines are added to sheets later, so it is the book's own elements that are listed. All that
    # is added to those is the links of an index.
    known = set(root.iter()) - {element for sheet in sheets for element in sheet.iter()}

    def is_of_a_sheet(element: Element) -> bool:
        return element not in known and element.tag != "a"

    if sheets:
        room = Size("small", *map(float, sheets[0].attrib["data-room"].split()))
        games = (sheet.attrib["data-small-sheet"] for sheet in sheets)
        small = setter.stylesheets("sheets", games, room=room, small=True)
        small.append(setter.stylesheet("small.css", room=room))
        scoped += (style.only_for(is_of_a_sheet, pages=False) for style in small)

    def is_the_books(element: Element) -> bool:
        return element not in foreign and not is_of_a_sheet(element)

    return [*(style.only_for(is_the_books, pages=True) for style in styles), *scoped]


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
