"""Join a tagged PDF's pages side by side, keeping their tags, links and bookmarks."""

from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from itertools import accumulate
from typing import Any

import pikepdf
from pikepdf import Array, Dictionary, Name

from spypress.base.paper import POINTS_A_MM

# Each page's index, and how far from the left it stands, in millimetres. The first takes the rest.
View = Mapping[int, float]


def facing(pages: int, width: float) -> list[View]:
    """Return the views of a book. Its first page stands alone, and so does its last."""
    counts = [1, *[2] * ((pages - 2) // 2), *[1] * (pages % 2 + 1)][: max(pages, 1)]
    starts = accumulate([0, *counts])
    return [
        {start + at: at * width for at in range(count)}
        for start, count in zip(starts, counts, strict=False)
    ]


def side_by_side(singles: bytes, views: Sequence[View]) -> bytes:
    with pikepdf.open(BytesIO(singles)) as pdf:
        pages, joined = list(pdf.pages), list[int]()
        # By each page that is moved: the page that takes it in, its drawing, and how far it goes.
        moved: dict[tuple[int, int], tuple[Any, Any, float]] = {}
        for view in views:
            first, *rest = view
            for at in rest:
                left = round(view[at] * POINTS_A_MM, 3)
                form = _join(pdf, pages[first], pages[at], left, f"/Beside{at}")
                moved[pages[at].obj.objgen] = pages[first].obj, form, left
            joined += rest
        for target in _destinations(pdf):
            if new := moved.get(target[0].objgen):
                target[0], target[2] = new[0], float(target[2]) + new[2]
        for element in _elements(pdf):
            if "/Pg" in element and (new := moved.get(element.Pg.objgen)):
                _move_marks(element, *new[:2])
        for at in sorted(joined, reverse=True):
            del pdf.pages[at]
        pdf.save(out := BytesIO(), deterministic_id=True)
    return out.getvalue()


def _join(pdf: pikepdf.Pdf, host: Any, guest: Any, left: float, name: str) -> Any:
    """Draw one page on another, which grows to hold it, and return the drawing."""
    width, height = (float(side) for side in list(guest.mediabox)[2:])
    form = pdf.make_stream(
        guest.obj.Contents.read_bytes(),
        Type=Name.XObject,
        Subtype=Name.Form,
        BBox=[0, 0, width, height],
        Resources=guest.obj.Resources,
    )
    if "/StructParents" in guest.obj:
        form.StructParents = guest.obj.StructParents
    # All pages share one set of resources, and a drawing may not be among its own.
    resources, host_width = host.obj.Resources, float(host.mediabox[2])
    drawings = {**resources.get("/XObject", {}), name: form}
    host.obj.Resources = Dictionary({**resources, "/XObject": Dictionary(drawings)})
    host.contents_add(f"q 0 0 {host_width} {height} re W n\n".encode(), prepend=True)
    host.contents_add(f"\nQ q 1 0 0 1 {left} 0 cm {name} Do Q\n".encode())
    whole = [0, 0, max(host_width, left + width), height]
    host.obj.MediaBox = host.obj.TrimBox = host.obj.BleedBox = whole
    for link in (links := list(guest.obj.get("/Annots", []))):
        link.Rect = [float(side) + left * (1 - at % 2) for at, side in enumerate(link.Rect)]
    if links:
        host.obj.Annots, host.obj.Tabs = Array([*host.obj.get("/Annots", []), *links]), Name.S
    return form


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
