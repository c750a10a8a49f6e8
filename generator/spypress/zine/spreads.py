"""Turn a tagged PDF of single pages into facing pages, with its tags and links."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any

import pikepdf
from pikepdf import Array, Dictionary, Name


def facing(pages: int) -> list[range]:
    """Return the indexes of the pages in each view. The covers stand alone."""
    pairs = [range(left, min(left + 2, pages - 1)) for left in range(1, pages - 1, 2)]
    return [range(1), *pairs, range(pages - 1, pages)]


def as_spreads(singles: bytes, views: list[range]) -> bytes:
    with pikepdf.open(BytesIO(singles)) as pdf:
        pages, pairs = list(pdf.pages), [view for view in views if len(view) == 2]
        width = float(pages[0].mediabox[2])
        # By each right-hand page: the page that takes it in, and the drawing that it becomes.
        moved = {pages[b].obj.objgen: _join(pdf, pages[a], pages[b], width) for a, b in pairs}
        for target in _destinations(pdf):
            if new := moved.get(target[0].objgen):
                target[0], target[2] = new[0], float(target[2]) + width
        for element in _elements(pdf):
            if "/Pg" in element and (new := moved.get(element.Pg.objgen)):
                _move_marks(element, *new)
        for _, right in reversed(pairs):
            del pdf.pages[right]
        pdf.save(out := BytesIO(), deterministic_id=True)
    return out.getvalue()


def _join(pdf: pikepdf.Pdf, left: Any, right: Any, width: float) -> tuple[Any, Any]:
    height, resources = float(left.mediabox[3]), right.obj.Resources
    form = pdf.make_stream(
        right.obj.Contents.read_bytes(),
        Type=Name.XObject,
        Subtype=Name.Form,
        BBox=[0, 0, width, height],
        Resources=resources,
    )
    if "/StructParents" in right.obj:
        form.StructParents = right.obj.StructParents
    # All pages share one set of resources, and a drawing may not be among its own.
    drawings = {**resources.get("/XObject", {}), "/Facing": form}
    left.obj.Resources = Dictionary({**resources, "/XObject": Dictionary(drawings)})
    left.contents_add(f"q 0 0 {width} {height} re W n\n".encode(), prepend=True)
    left.contents_add(f"\nQ q 1 0 0 1 {width} 0 cm /Facing Do Q\n".encode())
    left.obj.MediaBox = left.obj.TrimBox = left.obj.BleedBox = [0, 0, 2 * width, height]
    for link in (links := list(right.obj.get("/Annots", []))):
        link.Rect = [float(side) + width * (1 - at % 2) for at, side in enumerate(link.Rect)]
    if links:
        left.obj.Annots, left.obj.Tabs = Array([*left.obj.get("/Annots", []), *links]), Name.S
    return left.obj, form


def _destinations(pdf: Any) -> Iterator[Any]:
    if "/Dests" in pdf.Root.get("/Names", {}):
        yield from list(pdf.Root.Names.Dests.Names)[1::2]
    marks = [pdf.Root.get("/Outlines")]
    while marks:
        if (mark := marks.pop()) is not None:
            marks += [mark.get("/First"), mark.get("/Next")]
            yield from [mark.Dest] if "/Dest" in mark else []


def _elements(pdf: pikepdf.Pdf) -> list[Any]:
    kinds = (Name.StructElem, Name.OBJR)
    return [
        thing
        for thing in pdf.objects
        if isinstance(thing, Dictionary) and thing.get("/Type") in kinds
    ]


def _move_marks(element: Any, page: Any, form: Any) -> None:
    element.Pg = page
    for at, kid in enumerate(element.get("/K", [])):
        if isinstance(kid, int):
            element.K[at] = Dictionary(Type=Name.MCR, Pg=page, Stm=form, MCID=kid)
