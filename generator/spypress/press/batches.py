"""One tagged document, laid out in batches, in; the whole out, with its bookmarks and its form."""

import warnings
from collections.abc import Iterable
from io import BytesIO
from itertools import pairwise

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, String

from spypress.press.joining import Tags


def join_batches(batches: Iterable[bytes], title: str) -> bytes:
    """The first batch says what the whole is called, and how it is shown."""
    with pikepdf.new() as whole:
        tags, bookmarks, forms = Tags(whole), list[Object](), list[Object]()
        for data in batches:
            with pikepdf.open(BytesIO(data)) as batch:
                if not (first := len(whole.pages)):
                    _describe(whole, batch)
                with warnings.catch_warnings():
                    # It says that the form is left behind, which is carried over below.
                    warnings.filterwarnings("ignore", "Copying pages from another Pdf")
                    whole.pages.extend(batch.pages)
                tags.add(batch, whole.pages[first:])
                bookmarks += _bookmarks(whole, batch)
                forms += _forms(whole, batch)
        tags.finish(str(title))
        _link_bookmarks(whole, bookmarks)
        # Fields of one name would share a value, so each sheet's go under a parent.
        for number, parent in enumerate(forms, 1):
            parent.T = String(f"agent {number}")
            whole.Root.AcroForm.Fields.append(parent)
        packed = pikepdf.ObjectStreamMode.generate
        whole.save(
            out := BytesIO(), min_version="1.7", deterministic_id=True, object_stream_mode=packed
        )
    return out.getvalue()


def _copied(whole: pikepdf.Pdf, batch: pikepdf.Pdf, it: Object) -> Object:
    """The pages have been copied already, so whatever points to them points to the copies."""
    return whole.copy_foreign(it if it.is_indirect else batch.make_indirect(it))


def _describe(whole: pikepdf.Pdf, batch: pikepdf.Pdf) -> None:
    whole.trailer.Info = _copied(whole, batch, batch.trailer.Info)
    whole.Root.Lang = String(str(batch.Root.Lang))
    for key in ("/ViewerPreferences", "/Metadata"):
        whole.Root[key] = _copied(whole, batch, batch.Root[key])


def _bookmarks(whole: pikepdf.Pdf, batch: pikepdf.Pdf) -> list[Object]:
    """Those at the top, each with its own below it."""
    if "/Outlines" not in batch.Root:
        return []
    found, item = [], _copied(whole, batch, batch.Root.Outlines).get("/First")
    while item is not None:
        found.append(item)
        item = item.get("/Next")
    return found


def _link_bookmarks(whole: pikepdf.Pdf, items: list[Object]) -> None:
    if not items:
        return
    shown = sum(1 + max(0, int(item.get("/Count", 0))) for item in items)
    top = Dictionary(Type=Name.Outlines, First=items[0], Last=items[-1], Count=shown)
    whole.Root.Outlines = whole.make_indirect(top)
    for item in items:
        item.Parent = whole.Root.Outlines
    for one, following in pairwise(items):
        one.Next, following.Prev = following, one


def _forms(whole: pikepdf.Pdf, batch: pikepdf.Pdf) -> list[Object]:
    """For each sheet, the parent of its fields."""
    if (form := batch.Root.get("/AcroForm")) is None:
        return []
    fields = [_copied(whole, batch, field) for field in list(form.Fields)]
    if "/AcroForm" not in whole.Root:
        fonts = _copied(whole, batch, form.DR)
        own = Dictionary(Fields=Array(), DR=fonts, DA=String(str(form.DA)))
        whole.Root.AcroForm = whole.make_indirect(own)
    if "/FT" not in fields[0]:
        return fields
    # A sheet on its own has no parent yet.
    parent = whole.make_indirect(Dictionary(Kids=Array(fields)))
    for field in fields:
        field.Parent = parent
    return [parent]
