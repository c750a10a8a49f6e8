"""A folder's many PDFs as two print jobs: its sheets on one side, and its cards on both."""

from collections.abc import Sequence

from spypress.output.printer import Printer

SHEETS, CARDS = "print-sheets.pdf", "print-cards.pdf"


def print_files(
    printer: Printer,
    title: str,
    sheets: Sequence[tuple[str, bytes]],
    cards: Sequence[tuple[str, bytes]],
) -> dict[str, bytes]:
    """Join a folder's PDFs into its print jobs.

    Each part is a title and a PDF. Cards come in whole sheets, so their backs stay aligned.
    """
    jobs = (SHEETS, sheets, "none"), (CARDS, cards, printer.options.backs)
    return {name: printer.join(parts, title, backs) for name, parts, backs in jobs if parts}
