"""Mend the tags that WeasyPrint gets wrong, and for which a PDF would fail PDF/UA-1."""

from typing import Any


def keep_outer_links(page: Any) -> None:
    """Remove the links that lie inside other links.

    Emphasis inside a link becomes a second link over the first, with no Link tag.
    """
    page.links = [link for link in page.links if link[3].element_tag.partition(":")[0] == "a"]


def wrap_list_items(pdf: Any) -> None:
    """Give every list item a body.

    An item may hold only a label and a body; the part that runs over a page is given neither.
    """

    def element(reference: bytes) -> Any:
        return pdf.objects[int(reference.split()[0])]

    items: list[Any] = [
        item for item in pdf.objects if isinstance(item, dict) and item.get("S") == "/LI"
    ]
    for item in items:
        strays = [kid for kid in item["K"] if element(kid)["S"] not in ("/Lbl", "/LBody")]
        if strays:
            keys = {**item, "S": "/LBody", "P": item.reference, "K": type(item["K"])(strays)}
            pdf.add_object(body := type(item)(keys))
            item["K"][:] = [*(kid for kid in item["K"] if kid not in strays), body.reference]
            for kid in strays:
                element(kid)["P"] = body.reference


def scope_wide_headers(pdf: Any) -> None:
    """Tie each wide header to all of its columns.

    A header over several columns is tied to the first of them only.
    """
    for cell in pdf.objects:
        if isinstance(cell, dict) and cell.get("S") == "/TH" and "ColSpan" in cell["A"]:
            cell["A"]["Scope"] = "/Column"
