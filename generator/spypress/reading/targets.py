"""The print targets' figures, from content/shared/targets.yaml."""

from typing import Annotated

from spypress.base.search_path import BUNDLED
from spypress.base.targets import Target
from spypress.reading.bundled import our_fields
from spypress.reading.schema import Model, SavedFile, validate
from spypress.reading.values import Decimal, Flag, Id, Number, OneOf, ReadingContext

Millimetres = Annotated[float, Decimal(0, 50)]
Count = Annotated[int, Number(0, 10_000)]


class Figures(Model):
    bleed: Millimetres | None = None
    inner_bleed: Flag | None = None
    safe: Millimetres | None = None
    ppi: Count | None = None
    standard: Annotated[str, OneOf("a known standard", "pdf/x-1a:2001", "pdf/x-1a:2003")] | None = (
        None
    )
    most_ink: Count | None = None
    black_text_to: Count | None = None
    least_pages: Count | None = None
    page_multiple: Count | None = None
    blank_last_page: Flag | None = None
    columns: Count | None = None
    rows: Count | None = None
    most_pixels: Count | None = None


class TargetsFile(SavedFile):
    cards: dict[Id, Figures]
    books: dict[Id, Figures]


def read_target(product: str, name: str, context: ReadingContext) -> Target:
    """Read a print shop's rules for a `product`, which is "cards" or "books"."""
    tree = our_fields(BUNDLED / "content/shared/targets.yaml", context.problems)
    figures = getattr(validate(TargetsFile, tree, context), product)[name]
    return Target(name, **{key: value for key, value in figures if value is not None})
