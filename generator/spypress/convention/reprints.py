"""Work out what must be printed again after somebody has joined a table."""

from spypress.base.document import Document
from spypress.gamekit.kit import compose_kit
from spypress.gamekit.nights import LoadedNight
from spypress.gamekit.printables import SECRET, START
from spypress.gamekit.settling import settle


def to_reprint(before: LoadedNight, after: LoadedNight) -> dict[str, tuple[str, ...]]:
    """Return the names of the sheets that differ, by file. With none, all of it does."""
    old = {part.name: part.printable for part in compose_kit(settle(before, with_deck=False)).parts}
    # The first page counts the sheets.
    changed: dict[str, tuple[str, ...]] = {f"{START}.pdf": ()}
    for part in compose_kit(settle(after, with_deck=False)).parts:
        was, now = old.get(part.name), part.printable
        file = f"{SECRET}/{part.file}" if part.secret else part.file
        if was != now:
            changed[file] = ()
            if isinstance(was, Document) and isinstance(now, Document) and not part.two_sided:
                names = tuple(str(page.name) for page in now.pages if page not in was.pages)
                changed[file] = names if len(names) < len(now.pages) else ()
    return changed
