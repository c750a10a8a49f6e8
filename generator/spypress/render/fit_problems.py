"""What fitting could not mend, or mended at a cost, as problems that name the card or sheet."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element

from spypress.base.authorship import is_ours
from spypress.base.card_sizes import POKER
from spypress.base.document import Page
from spypress.base.paper import Size
from spypress.base.problems import NOWHERE, Place, Problems, quoted
from spypress.base.text import place_of
from spypress.render.fitting import SMALLEST, Fitter
from spypress.render.overflow import Measure


def report_unfit(problems: Problems, page: Page, box: Element, measure: Measure) -> None:
    culprit = box if measure.culprit is None else measure.culprit
    message = f"the text of {quoted(page.name)} does not fit, even at the smallest size"
    words = " ".join(culprit.itertext())
    hint = f"shorten it; the room runs out at {quoted(words, 40)}"
    if culprit.get("class") in ("kicker-line", "corner"):
        hint = f"its kicker and its tag share one line, which runs out at {quoted(words, 40)}"
    elif not words.strip():
        hint = "give it fewer lines or boxes to write in"
    has_facts = any(getattr(page.context.get("face"), key, None) for key in ("facts", "stats"))
    if has_facts and place_of(page.name).part:
        hint += '; or leave a column out with --column "HEADING=ignore", or try --size tarot'
    problems.error("does-not-fit", place_of(page.name), message, hint)


def report_stripped(problems: Problems, place: Place, name: str) -> None:
    message = f"the text of {quoted(name)} leaves no room for its picture, which is left out"
    problems.warning("picture-left-out", place, message, "shorten the text to have both")


def report_fit(
    problems: Problems, fitter: Fitter, cards: Mapping[Element, Page], title: str, size: Size
) -> None:
    """Report the cards that do not fit, or have lost their pictures.

    Only a user's text may take the smallest type. Ours refuses a size that would need it.
    """
    for card, page in cards.items():
        boxes = card.findall(".//*[@data-fit]")
        unfit = [box for box in boxes if box in fitter.unfit]
        if size != POKER and is_ours(page.name):
            bodies = [box for box in boxes if "body" in box.get("class", "").split()]
            if unfit or any(box.get("data-size") == str(SMALLEST) for box in bodies):
                message = f"{quoted(title)} has too much text for {size.name} cards"
                problems.error("does-not-fit", NOWHERE, message, "print it at a larger size")
            continue
        for box in unfit:
            report_unfit(problems, page, box, fitter.unfit[box])
        if not unfit and any(box in fitter.stripped and has_picture(box) for box in boxes):
            report_stripped(problems, place_of(page.name), page.name)


def has_picture(box: Element) -> bool:
    return box.find(".//*[@data-picture]") is not None
