"""Text that flows over many pages."""

from spypress.render.book.book import Book
from spypress.render.book.letters import missing_letters
from spypress.render.book.title import fit_title

__all__ = ["Book", "fit_title", "missing_letters"]
