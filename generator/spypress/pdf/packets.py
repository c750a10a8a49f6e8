"""Print the files for a table that plays online, and put them in its kit's secret folder."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from spypress.art.plans.site import Site
from spypress.base.document import CardStack, Document, Page, PropSheets
from spypress.compose.kit import Kit
from spypress.compose.packets import (
    PlayerPacket,
    ToShow,
    masters_documents,
    player_packets,
    things_to_show,
)
from spypress.model.printables import MASTER, PLAYERS
from spypress.pdf.pictures import grid_pictures, page_pictures, ppi_for, prop_pictures
from spypress.pdf.printer import Printer, Printers
from spypress.pdf.workers import run_in_workers
from spypress.read.settings import read_target

# A CSS pixel is a 96th of an inch. The order is drawn at twice its size, for a phone's screen.
_CSS_PPI, _TOKEN_CSS_PIXELS, _ORDER_PPI = 96, 256, 192


def print_packets(printers: Printers, kits: Sequence[tuple[Kit, Path]]) -> list[dict[str, bytes]]:
    """Return each kit's packets, by their files' names in its secret folder."""
    tasks: list[tuple[int, str, Callable[[], Mapping[str, bytes]]]] = []
    for at, (kit, _) in enumerate(kits):
        printer, packets = printers.get(kit.game.content, kit.paper), player_packets(kit)
        if documents := masters_documents(kit):
            tasks.append((at, MASTER, partial(_masters_packet, printer, kit.title, documents)))
        tasks += [
            (at, f"{PLAYERS}/{packet.folder}", partial(_players_files, printer, packet))
            for packet in packets
        ]
        like = kit.game.page("packet/floor", kit.title)
        tasks += [
            (at, f"{MASTER}/to-show", partial(_pictures_of, printer, like, thing))
            for thing in things_to_show(kit)
        ]
    files: list[dict[str, bytes]] = [{} for _ in kits]
    with run_in_workers([task for *_, task in tasks], printers.problems, len(tasks)) as results:
        for done, (at, folder, _) in enumerate(tasks):
            printers.progress(folder, done, len(tasks))
            files[at] |= {f"{folder}/{name}": data for name, data in next(results).items()}
    return files


def _players_files(printer: Printer, packet: PlayerPacket) -> dict[str, bytes]:
    from spypress.pdf.press.raster import as_png, page_as_picture, without_blank_foot
    from spypress.pdf.render.packets import packet_pdf, packet_web_page

    setter, page = printer.setter, packet.page
    pixels = read_target("sheets", "players", printer.content.context).token_pixels
    for_pictures = packet_pdf(setter, page, "packet/pictures.html", tagged=False)
    token = page_as_picture(for_pictures, 0, _CSS_PPI * pixels / _TOKEN_CSS_PIXELS)
    order = without_blank_foot(page_as_picture(for_pictures, 1, _ORDER_PPI))
    return {
        "packet.pdf": packet_pdf(setter, page, page.template, tagged=True),
        "packet.html": packet_web_page(setter, page),
        "token.png": as_png(token, _CSS_PPI),
        "order.png": as_png(order, _ORDER_PPI),
    }


def _masters_packet(
    printer: Printer, title: str, documents: Sequence[Document]
) -> dict[str, bytes]:
    printed = [(document.title, printer.print(document).pdf) for document in documents]
    return {"packet.pdf": printer.join(printed, title)}


def _pictures_of(printer: Printer, like: Page, thing: ToShow) -> dict[str, bytes]:
    printable, ppi = thing.printable, ppi_for(printer, "players")
    if isinstance(printable, Site):
        drawn = grid_pictures(printer, like, printable)
        return {f"{thing.name}-{ending}.png": data for ending, data in drawn.items()}
    if isinstance(printable, PropSheets):
        made = prop_pictures(printer, printable, ppi) if printable.pieces else []
    elif isinstance(printable, CardStack):
        from spypress.pdf.card_files import for_the_screen

        made = page_pictures(for_the_screen(printer, printable), ppi)
    else:
        made = page_pictures(printer.print(printable).pdf, ppi)
    # A cipher has a second piece, which is its key.
    endings = ["", "-key"] if isinstance(printable, PropSheets) else [""]
    return {f"{thing.name}{end}.png": data for end, data in zip(endings, made, strict=False)}
