"""Finished PDFs in; one PDF out, for one print job, with a bookmark for each."""

from collections.abc import Sequence
from contextlib import ExitStack
from io import BytesIO

import pikepdf
from pikepdf import Array, Dictionary, Name, NumberTree, OutlineItem

from spypress.press.impose import finish


def join(parts: Sequence[tuple[str, bytes]], title: str, language: str, backs: str) -> bytes:
    """Each part is a title and a PDF. If all are tagged, so is the whole."""
    joined = pikepdf.new()
    with ExitStack() as stack:
        sources = [stack.enter_context(pikepdf.open(BytesIO(data))) for _, data in parts]
        firsts = []
        for source in sources:
            firsts.append(len(joined.pages))
            joined.pages.extend(source.pages)
        with joined.open_outline() as outline:
            outline.root.extend(map(OutlineItem, (str(name) for name, _ in parts), firsts))
        if all("/StructTreeRoot" in source.Root for source in sources):
            _join_tags(joined, sources)
            with joined.open_metadata(set_pikepdf_as_editor=False, update_docinfo=False) as about:
                about["dc:title"], about["pdfuaid:part"] = str(title), "1"
        return finish(joined, str(title), str(language), backs)


def _join_tags(joined: pikepdf.Pdf, sources: Sequence[pikepdf.Pdf]) -> None:
    """Each page finds its tags by a number, and every source counts from 0."""
    root = joined.make_indirect(Dictionary(Type=Name.StructTreeRoot))
    whole = Dictionary(Type=Name.StructElem, S=Name.Document, P=root, K=Array())
    whole, parents, pages = joined.make_indirect(whole), Array(), iter(joined.pages)
    for source in sources:
        # The pages have been copied already, so the copied tags point to the copies.
        copied = joined.copy_foreign(source.Root.StructTreeRoot)
        for tag in (tag for document in list(copied.K) for tag in list(document.K)):
            tag.P = whole
            whole.K.append(tag)
        numbered = NumberTree(copied.ParentTree)
        for page in (next(pages).obj for _ in source.pages):
            links = [(it, "/StructParent") for it in page.get("/Annots", Array())]
            for holder, key in [(page, "/StructParents"), *links]:
                if key in holder:
                    parents.extend(Array([len(parents) // 2, numbered[int(holder[key])]]))
                    holder[key] = len(parents) // 2 - 1
    root.K, root.ParentTree = Array([whole]), joined.make_indirect(Dictionary(Nums=parents))
    joined.Root.StructTreeRoot, joined.Root.MarkInfo = root, Dictionary(Marked=True)
