"""A tagged PDF in; the same with fewer tags out, so that hundreds of pages can be held at once.

WeasyPrint tags every box and every run of text. Those that only group others say nothing to a
reader; headings, paragraphs, tables and figures stay as they are.
"""

from io import BytesIO
from typing import Any

import pikepdf
from pikepdf import Array, Dictionary, NumberTree

_RUNS, _BLOCKS = ("/Span", "/NonStruct"), ("/Div",)
_PLAIN_KEYS = {"/Type", "/S", "/P", "/K", "/Pg"}


def with_fewer_tags(data: bytes) -> bytes:
    with pikepdf.open(BytesIO(data)) as pdf:
        root = pdf.Root.StructTreeRoot
        numbered = NumberTree(root.ParentTree)
        owners = {it.obj.objgen: numbered[int(it.obj.StructParents)] for it in pdf.pages}
        for document in list(root.K):
            for tag in list(document.K):
                _settle(tag, _contents(tag, owners), owners)
        pdf.save(out := BytesIO(), object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return out.getvalue()


def _contents(tag: Any, owners: Any) -> list[Any]:
    """What the tag holds once the plain ones inside it are dissolved. A number is a run of text."""
    held, page = [], tag.get("/Pg")
    for child in list(tag.K) if isinstance(tag.K, Array) else [tag.K]:
        if not isinstance(child, Dictionary) or "/S" not in child:
            held.append(child)
            continue
        inner, kind = _contents(child, owners), str(child.S)
        has_text = any(not isinstance(it, Dictionary) or "/S" not in it for it in inner)
        same_page = page is not None and "/Pg" in child and child.Pg.objgen == page.objgen
        plain = kind in (*_RUNS, *_BLOCKS) and set(child.keys()) <= _PLAIN_KEYS
        only_text = all(isinstance(it, int) or "/S" in it for it in inner)
        if plain and (not has_text or (kind in _RUNS and same_page and only_text)):
            held += inner
        else:
            _settle(child, inner, owners)
            held.append(child)
    return held


def _settle(tag: Any, contents: list[Any], owners: Any) -> None:
    for item in contents:
        if isinstance(item, int):
            owners[tag.Pg.objgen][item] = tag
        elif "/S" in item:
            item.P = tag
    tag.K = contents[0] if len(contents) == 1 else Array(contents)
    del tag["/Type"]
