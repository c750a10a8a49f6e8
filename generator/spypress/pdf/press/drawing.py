"""A ReportLab canvas that measures in millimetres and refuses text that it cannot print."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from io import BytesIO

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from spypress.base.paper import POINTS_A_MM, Size
from spypress.base.problems import NOWHERE, Refusal, quoted

LINE_PT = 0.3
TYPE_PT = 7


@cache
def _register(font: bytes) -> TTFont:
    try:
        face = TTFont(f"Marks-{hashlib.sha256(font).hexdigest()[:12]}", BytesIO(font))
    except TTFError as error:
        hint = "choose another font for the label role"
        raise Refusal(
            "bad-font", NOWHERE, f"the label font cannot be embedded: {error}", hint
        ) from None
    pdfmetrics.registerFont(face)
    return face


class Drawing:
    def __init__(self, paper: Size, font: bytes) -> None:
        self._face, self._out = _register(font), BytesIO()
        self.canvas = Canvas(
            self._out,
            (paper.width * POINTS_A_MM, paper.height * POINTS_A_MM),
            invariant=True,
            # Started in any other font, the canvas lists an unembedded Helvetica.
            initialFontName=self._face.fontName,  # type: ignore[arg-type]
        )

    @contextmanager
    def page(self) -> Iterator[Canvas]:
        self.canvas.scale(POINTS_A_MM, POINTS_A_MM)
        self.canvas.setLineWidth(LINE_PT / POINTS_A_MM)
        yield self.canvas
        self.canvas.showPage()

    def width(self, text: str, size: float) -> float:
        return self._face.stringWidth(text, size) / POINTS_A_MM

    def can_set(self, text: str, room: float) -> bool:
        known = self._face.face.charToGlyph
        return all(ord(letter) in known for letter in text) and self.width(text, TYPE_PT) <= room

    def text(
        self, x: float, y: float, text: str, room: float, size: float = TYPE_PT, align: float = 0
    ) -> None:
        """Draw a line of text. `align` is 0 for left, 0.5 for centred and 1 for right."""
        # ReportLab has no fallback font, and would print blanks without a word.
        if missing := [letter for letter in text if ord(letter) not in self._face.face.charToGlyph]:
            message = f"the label font has no {quoted(missing[0])} for {quoted(text)}"
            raise Refusal(
                "missing-letter",
                NOWHERE,
                message,
                "set a label font that has it in the pack's theme.yaml",
            )
        if self.width(text, size) > room:
            raise Refusal(
                "does-not-fit",
                NOWHERE,
                f"{quoted(text)} is too long for its place",
                "shorten the label",
            )
        self.canvas.setFont(self._face.fontName, size / POINTS_A_MM)
        self.canvas.drawString(x - align * self.width(text, size), y, text)

    def ruler(self, x: float, y: float, length: int) -> None:
        ticks = [
            (x + mark, y, x + mark, y + (0.8 if mark % 10 else 1.6))
            for mark in range(0, length + 1, 5)
        ]
        self.canvas.lines([(x, y, x + length, y), *ticks])

    def pdf(self) -> bytes:
        self.canvas.save()
        return self._out.getvalue()
