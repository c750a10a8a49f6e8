"""Change a form's fields and save it, as other programs do. True ticks a box."""

import ctypes
import json
import os
import subprocess
from pathlib import Path

import pypdf
import pypdfium2 as pdfium
import pypdfium2.raw as raw
import pytest

from paper import need


def with_pypdf(source, target, changes):
    writer = pypdf.PdfWriter(clone_from=source)
    values = {k: "/Yes" if v is True else f"/{v}" if k == "act" else v for k, v in changes.items()}
    writer.update_page_form_field_values(writer.pages[0], values)
    writer.write(target)


def with_pdfium(source, target, changes):
    """By clicks and keys, as in Chrome."""
    widgets = [
        annotation.get_object() for annotation in pypdf.PdfReader(source).pages[0]["/Annots"]
    ]
    with pdfium.PdfDocument(source) as pdf:
        pdf.init_forms()
        form, page = pdf.formenv, pdf[0]
        for name, value in changes.items():
            [widget] = [w for w in widgets if w.get("/T") == name] or [
                w for w in widgets if "/T" not in w and f"/{value}" in w["/AP"]["/N"]
            ]
            left, bottom, right, top = map(float, widget["/Rect"])
            for event in (raw.FORM_OnMouseMove, raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
                event(form, page, 0, (left + right) / 2, (bottom + top) / 2)
            if widget.get("/FT") == "/Tx":
                raw.FORM_SelectAllText(form, page)
                typed = ctypes.create_string_buffer(f"{value}\0".encode("utf-16-le"))
                raw.FORM_ReplaceSelection(form, page, ctypes.cast(typed, raw.FPDF_WIDESTRING))
            raw.FORM_ForceToKillFocus(form)
        pdf.save(target)


def with_pdfjs(source, target, changes):
    folder = os.environ.get("PDFJS") or pytest.skip("PDFJS does not name a pdfjs-dist folder")
    script = Path(__file__).with_name("fill_with_pdfjs.mjs")
    subprocess.run([need("node"), script, folder, source, target, json.dumps(changes)], check=True)
