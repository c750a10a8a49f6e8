"""Finished PDFs in; one PDF out, for one print job, with a bookmark for each."""

from collections.abc import Iterable
from io import BytesIO

import pikepdf
from pikepdf import Array, Dictionary, Name, NumberTree, OutlineItem

from spypress.press.impose import finish

_TWO_SIDED = ("long-edge", "short-edge")


def join(parts: Iterable[tuple[str, bytes]], title: str, language: str, backs: str) -> bytes:
    """Each part is a PDF, with a title if it is to have a bookmark. If all are tagged, so is the
    whole. Each starts on a sheet of its own, and only one is open at a time."""
    joined, bookmarks, tagged = pikepdf.new(), [], True
    tags = Tags(joined)
    for name, data in parts:
        with pikepdf.open(BytesIO(data)) as source:
            first = len(joined.pages)
            bookmarks += [OutlineItem(str(name), first)] * bool(name)
            joined.pages.extend(source.pages)
            if tagged := tagged and "/StructTreeRoot" in source.Root:
                tags.add(source, joined.pages[first:])
            if backs in _TWO_SIDED and len(source.pages) % 2:
                *_, width, height = map(float, source.pages[-1].mediabox)
                joined.add_blank_page(page_size=(width, height))
    with joined.open_outline() as outline:
        outline.root.extend(bookmarks)
    if tagged:
        tags.finish(str(title))
    return finish(joined, str(title), str(language), backs)


class Tags:
    """Each page finds its tags by a number, and every source counts from 0."""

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
            links = [(it, "/StructParent") for it in page.get("/Annots", Array())]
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
