"""Join finished PDFs into one, with their tags, their bookmarks and their forms."""

import warnings
from collections.abc import Iterable
from io import BytesIO
from itertools import pairwise

import pikepdf
from pikepdf import Array, Dictionary, Name, NumberTree, Object, String

from spypress.pdf.press.impose import finish

_TWO_SIDED = ("long-edge", "short-edge")


def join(parts: Iterable[tuple[str | None, bytes]], title: str, language: str, backs: str) -> bytes:
    """Join PDFs so that each starts on a sheet of its own. If all are tagged, so is the whole.

    Each comes with the name of its one bookmark. With "" it has none, and with None it keeps those
    that it has. Only one is open at a time.
    """
    joined, is_tagged = pikepdf.new(), True
    tags, bookmarks, forms = _Tags(joined), list[Object](), list[Object]()
    for name, data in parts:
        with pikepdf.open(BytesIO(data)) as source:
            first = len(joined.pages)
            with warnings.catch_warnings():
                # It says that the form is left behind, which is carried over below.
                warnings.filterwarnings("ignore", "Copying pages from another Pdf")
                joined.pages.extend(source.pages)
            if is_tagged := is_tagged and "/StructTreeRoot" in source.Root:
                tags.add(source, joined.pages[first:])
            if name is None:
                bookmarks += _bookmarks_of(joined, source)
            elif name:
                page = Array([joined.pages[first].obj, Name.Fit])
                bookmarks.append(joined.make_indirect(Dictionary(Title=str(name), Dest=page)))
            forms += _forms_of(joined, source)
            if backs in _TWO_SIDED and len(source.pages) % 2:
                *_, width, height = map(float, source.pages[-1].mediabox)
                joined.add_blank_page(page_size=(width, height))
    _link_bookmarks(joined, bookmarks)
    # Fields of one name would share a value, so each sheet's go under a parent.
    for number, parent in enumerate(forms, 1):
        parent.T = String(f"agent {number}")
        joined.Root.AcroForm.Fields.append(parent)
    if is_tagged:
        tags.finish(str(title))
    return finish(joined, str(title), str(language), backs)


def _copied(joined: pikepdf.Pdf, source: pikepdf.Pdf, thing: Object) -> Object:
    """Copy an object across. Whatever points to a page then points to that page's copy."""
    return joined.copy_foreign(thing if thing.is_indirect else source.make_indirect(thing))


def _bookmarks_of(joined: pikepdf.Pdf, source: pikepdf.Pdf) -> list[Object]:
    """Copy a source's top bookmarks, each with its own below it."""
    if "/Outlines" not in source.Root:
        return []
    found, item = [], _copied(joined, source, source.Root.Outlines).get("/First")
    while item is not None:
        found.append(item)
        item = item.get("/Next")
    return found


def _link_bookmarks(joined: pikepdf.Pdf, items: list[Object]) -> None:
    if not items:
        return
    shown = sum(1 + max(0, int(item.get("/Count", 0))) for item in items)
    top = Dictionary(Type=Name.Outlines, First=items[0], Last=items[-1], Count=shown)
    joined.Root.Outlines = joined.make_indirect(top)
    for item in items:
        item.Parent = joined.Root.Outlines
    for one, following in pairwise(items):
        one.Next, following.Prev = following, one


def _forms_of(joined: pikepdf.Pdf, source: pikepdf.Pdf) -> list[Object]:
    """Copy a source's fields, and return for each of its sheets the parent of that sheet's."""
    if (form := source.Root.get("/AcroForm")) is None:
        return []
    fields = [_copied(joined, source, field) for field in list(form.Fields)]
    if "/AcroForm" not in joined.Root:
        fonts = _copied(joined, source, form.DR)
        own = Dictionary(Fields=Array(), DR=fonts, DA=String(str(form.DA)))
        joined.Root.AcroForm = joined.make_indirect(own)
    if "/FT" not in fields[0]:
        return fields
    # A sheet on its own has no parent yet.
    parent = joined.make_indirect(Dictionary(Kids=Array(fields)))
    for field in fields:
        field.Parent = parent
    return [parent]


class _Tags:
    """Renumbers tags, since each page finds its own by a number and every source counts from 0."""

    def __init__(self, joined: pikepdf.Pdf) -> None:
        self._joined, self._parents = joined, Array()
        self._root = joined.make_indirect(Dictionary(Type=Name.StructTreeRoot))
        self._whole = joined.make_indirect(
            Dictionary(Type=Name.StructElem, S=Name.Document, P=self._root, K=Array())
        )

    def add(self, source: pikepdf.Pdf, pages: Iterable[pikepdf.Page]) -> None:
        # The pages have been copied already, so the copied tags point to the copies.
        copied, parents = self._joined.copy_foreign(source.Root.StructTreeRoot), self._parents
        for tag in (tag for document in list(copied.K) for tag in list(document.K)):
            tag.P = self._whole
            self._whole.K.append(tag)
        numbered = NumberTree(copied.ParentTree)
        for page in (page.obj for page in pages):
            links = [(link, "/StructParent") for link in page.get("/Annots", Array())]
            for holder, key in [(page, "/StructParents"), *links]:
                if key in holder:
                    parents.extend(Array([len(parents) // 2, numbered[int(holder[key])]]))
                    holder[key] = len(parents) // 2 - 1

    def finish(self, title: str) -> None:
        joined, root = self._joined, self._root
        root.K = Array([self._whole])
        root.ParentTree = joined.make_indirect(Dictionary(Nums=self._parents))
        joined.Root.StructTreeRoot, joined.Root.MarkInfo = root, Dictionary(Marked=True)
        with joined.open_metadata(set_pikepdf_as_editor=False, update_docinfo=False) as about:
            about["dc:title"], about["pdfuaid:part"] = title, "1"
