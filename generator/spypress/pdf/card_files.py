"""Print a stack of cards as the files that the chosen target needs."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from spypress.base.document import CardStack
from spypress.base.paper import BLEED, CARD_SIZES, CARD_TARGETS, Target
from spypress.base.problems import WrongCall
from spypress.base.reach import shown
from spypress.compose.cards import icon_credit
from spypress.pdf.options import PrintOptions
from spypress.pdf.printer import Printer
from spypress.read.settings import read_target


class CardFiles(NamedTuple):
    files: dict[str, bytes]
    sheets: int = 0


def check_card_options(options: PrintOptions, target: str, size: str | None = None) -> None:
    if size not in (None, *CARD_SIZES):
        raise WrongCall(f"size must be one of {', '.join(CARD_SIZES)}")
    if target not in CARD_TARGETS:
        raise WrongCall(f"cards can be made for {', '.join(CARD_TARGETS)}")
    if target != "home" and options.backs != "long-edge":
        raise WrongCall("--backs is for printing at home")
    if target in ("screen", "tts") and options.bleed:
        raise WrongCall(f"{target} has no use for --bleed")


def at_size(stack: CardStack, size: str | None) -> CardStack:
    return replace(stack, size=CARD_SIZES[size]) if size else stack


def only_numbered(stack: CardStack, numbers: Sequence[int]) -> CardStack:
    if stray := [number for number in numbers if not 1 <= number <= len(stack.cards)]:
        raise WrongCall(f"there is no card {stray[0]}: these go from 1 to {len(stack.cards)}")
    return replace(stack, cards=[stack.cards[number - 1] for number in numbers])


def card_files(
    printer: Printer, stack: CardStack, out: Path, stem: str, target_name: str
) -> CardFiles:
    if target_name == "home":
        printed = printer.print(stack)
        return CardFiles({f"{stem}.pdf": printed.pdf}, printed.sheets)
    target = read_target("cards", target_name, printer.content.context)
    make = {"screen": _for_screen, "png": _as_pictures, "tts": _for_tabletop}.get(
        target_name, _for_a_shop
    )
    return CardFiles(make(printer, stack, out, stem, target))


def _for_screen(
    printer: Printer, stack: CardStack, out: Path, stem: str, target: Target
) -> dict[str, bytes]:
    return {f"{stem}-screen.pdf": for_the_screen(printer, stack)}


def for_the_screen(printer: Printer, stack: CardStack) -> bytes:
    """Set each card's front on a page of its own, with the credit for its icons."""
    from spypress.pdf.render.pages import render_cards

    fronts = [replace(card.front, bookmark=card.name) for card in stack.cards]
    credits = [icon_credit(card.front.labels, card.icons) for card in stack.cards]
    rendered = render_cards(
        printer.setter, stack.title, fronts, tagged=True, size=stack.size, credits=credits
    )
    return rendered.pdf


def _as_pictures(
    printer: Printer, stack: CardStack, out: Path, stem: str, target: Target
) -> dict[str, bytes]:
    from spypress.pdf.press.raster import as_png, pictures

    faces = printer.faces(stack, BLEED if printer.options.bleed else 0)
    drawn = [as_png(picture, target.ppi) for picture in pictures(faces.pdfs, target.ppi)]
    files = {
        f"{stem}-{number:03}.png": drawn[front] for number, (front, _) in enumerate(faces.pages, 1)
    }
    for number, back in enumerate(dict.fromkeys(back for _, back in faces.pages), 1):
        files[f"{stem}-back{f'-{number}' if number > 1 else ''}.png"] = drawn[back]
    return {f"{stem}-png/{name}": data for name, data in files.items()}


def _for_tabletop(
    printer: Printer, stack: CardStack, out: Path, stem: str, target: Target
) -> dict[str, bytes]:
    from spypress.pdf.press.raster import tabletop_files

    names = [card.name for card in stack.cards]
    return tabletop_files(printer.faces(stack, 0), names, stack.title, out / stem, target)


def _for_a_shop(
    printer: Printer, stack: CardStack, out: Path, stem: str, target: Target
) -> dict[str, bytes]:
    from spypress.pdf.press.impose import one_face_a_page
    from spypress.pdf.press.pdfx import to_pdfx
    from spypress.pdf.press.preflight import report

    faces, name = printer.faces(stack, target.bleed), f"{stem}-{target.name}.pdf"
    with one_face_a_page(
        faces, [page for front, back in faces.pages for page in (back, front)]
    ) as pages:
        pdf = to_pdfx(pages, stack.title, target, printer.content.theme)
    trim = stack.size.width, stack.size.height
    report(pdf, shown(out / name), target, trim, printer.content.problems)
    return {name: pdf}
