"""A stack of cards in; its files for the chosen target out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from spypress.base.document import CardStack
from spypress.base.paper import CARD
from spypress.base.reach import shown
from spypress.base.targets import BLEED, CARD_TARGETS, Target
from spypress.games.products import WrongCall
from spypress.jobs.job import Job
from spypress.jobs.printing import Printer
from spypress.jobs.wording import counted, files_in
from spypress.reading.targets import read_target

_HOW = {
    "long-edge": "on both sides, flipped on the long edge",
    "short-edge": "on both sides, flipped on the short edge",
    "fold": "on one side, to fold",
    "none": "on one side",
}


@dataclass(frozen=True)
class CardFiles:
    files: dict[str, bytes]
    sheets: int = 0


def check_call(job: Job, target: str) -> None:
    if target not in CARD_TARGETS:
        raise WrongCall(f"cards can be made for {', '.join(CARD_TARGETS)}")
    if target != "home" and job.options.backs != "long-edge":
        raise WrongCall("--backs is for printing at home")
    if target in ("screen", "tts") and job.options.bleed:
        raise WrongCall(f"{target} has no use for --bleed")


def only_numbered(stack: CardStack, numbers: Sequence[int]) -> CardStack:
    if stray := [number for number in numbers if not 1 <= number <= len(stack.cards)]:
        raise WrongCall(f"there is no card {stray[0]}: these go from 1 to {len(stack.cards)}")
    return replace(stack, cards=[stack.cards[number - 1] for number in numbers])


def card_files(
    job: Job, printer: Printer, stack: CardStack, stem: str, target_name: str
) -> CardFiles:
    if target_name == "home":
        printed = printer.print(stack)
        return CardFiles({f"{stem}.pdf": printed.pdf}, printed.sheets)
    target = read_target("cards", target_name, printer.shelf.context)
    make = {"screen": _for_screen, "png": _as_pictures, "tts": _for_tabletop}.get(
        target_name, _for_a_shop
    )
    return CardFiles(make(job, printer, stack, stem, target))


def summary(job: Job, printer: Printer, made: Sequence[CardFiles], target: str) -> str:
    names = [name for each in made for name in each.files]
    if target != "home":
        return f"Made {files_in(job.out, names)} for {target}."
    sheets = counted(sum(each.sheets for each in made), "sheet")
    how = _HOW[job.options.backs]
    return f"Print {files_in(job.out, names)} at 100% {how}: {sheets} of {printer.paper.name}."


def _for_screen(
    job: Job, printer: Printer, stack: CardStack, stem: str, target: Target
) -> dict[str, bytes]:
    from spypress.render.pages import render_cards

    fronts = [replace(card.front, bookmark=card.name) for card in stack.cards]
    return {
        f"{stem}-screen.pdf": render_cards(printer.setter, stack.title, fronts, tagged=True).pdf
    }


def _as_pictures(
    job: Job, printer: Printer, stack: CardStack, stem: str, target: Target
) -> dict[str, bytes]:
    from spypress.press.raster import as_png, pictures

    faces = printer.faces(stack, BLEED if job.options.bleed else 0)
    drawn = [as_png(picture, target.ppi) for picture in pictures(faces.pdfs, target.ppi)]
    files = {
        f"{stem}-{number:03}.png": drawn[front] for number, (front, _) in enumerate(faces.pages, 1)
    }
    for number, back in enumerate(dict.fromkeys(back for _, back in faces.pages), 1):
        files[f"{stem}-back{f'-{number}' if number > 1 else ''}.png"] = drawn[back]
    return {f"{stem}-png/{name}": data for name, data in files.items()}


def _for_tabletop(
    job: Job, printer: Printer, stack: CardStack, stem: str, target: Target
) -> dict[str, bytes]:
    from spypress.press.tabletop import tabletop_files

    names = [card.name for card in stack.cards]
    return tabletop_files(printer.faces(stack, 0), names, stack.title, job.out / stem, target)


def _for_a_shop(
    job: Job, printer: Printer, stack: CardStack, stem: str, target: Target
) -> dict[str, bytes]:
    from spypress.press.impose import one_face_a_page
    from spypress.press.pdfx import to_pdfx
    from spypress.press.preflight import report

    faces, name = printer.faces(stack, target.bleed), f"{stem}-{target.name}.pdf"
    with one_face_a_page(
        faces, [page for front, back in faces.pages for page in (back, front)]
    ) as pages:
        pdf = to_pdfx(pages, stack.title, target, printer.shelf.library.theme)
    report(pdf, shown(job.out / name), target, (CARD.width, CARD.height), job.problems)
    return {name: pdf}
