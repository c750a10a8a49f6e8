"""Cut marks, a ruler and a line of advice for each side of an imposed sheet, drawn by ReportLab."""

import hashlib
from collections.abc import Sequence
from io import BytesIO

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from spypress.base.labels import Labels
from spypress.base.paper import CARD, POINTS_A_MM, Size
from spypress.base.problems import NOWHERE, Refusal, quoted
from spypress.press.imposition import Side, margins, sheets_for

# Most printers cannot reach Letter's top and bottom margins, so a cross marks every corner too.
# Its arms stay inside the cards' 4 mm of white edge.
ARM = 2.0
LINE_PT = 0.3
TYPE_PT = 7
RULER = 50
GAP = 2.9


def draw_marks(
    sides: Sequence[Side], paper: Size, title: str, labels: Labels, font: bytes
) -> bytes:
    face = _register(font)
    sheets = sheets_for(sum(len(side.slots) for side in sides if not side.is_back))
    size = (paper.width * POINTS_A_MM, paper.height * POINTS_A_MM)
    # Started in any other font, the canvas lists an unembedded Helvetica.
    canvas = Canvas(out := BytesIO(), size, invariant=True, initialFontName=face.fontName)  # type: ignore[arg-type]
    left, _ = margins(paper)
    for side in sides:
        canvas.scale(POINTS_A_MM, POINTS_A_MM)
        canvas.setLineWidth(LINE_PT / POINTS_A_MM)
        canvas.setFont(face.fontName, TYPE_PT / POINTS_A_MM)
        advice = labels.say(
            "press.back" if side.is_back else "press.front",
            title=title,
            sheet=side.sheet,
            sheets=sheets,
            paper=paper.name,
        )
        ruler = labels.say("press.ruler", length=RULER)
        _check_text(advice + ruler, face, paper)
        if not side.is_back:
            _cut_marks(canvas, side)
        # The side margins are the wide ones, so the words run up the page.
        canvas.rotate(90)
        canvas.drawCentredString(paper.height / 2, GAP - left, advice)
        if not side.is_back:
            _ruler(canvas, (paper.height - RULER) / 2, left - paper.width - GAP, ruler)
        canvas.showPage()
    canvas.save()
    return out.getvalue()


def _register(font: bytes) -> TTFont:
    try:
        face = TTFont(f"Marks-{hashlib.sha256(font).hexdigest()[:12]}", BytesIO(font))
    except TTFError as error:
        hint = "choose another font for the label role"
        raise Refusal(NOWHERE, f"the label font cannot be embedded: {error}", hint) from None
    pdfmetrics.registerFont(face)
    return face


def _check_text(text: str, face: TTFont, paper: Size) -> None:
    """ReportLab has no fallback font and no wrapping, and would print blanks without a word."""
    if missing := [letter for letter in text if ord(letter) not in face.face.charToGlyph]:
        message = f"the label font has no {quoted(missing[0])} for the margin of a sheet of cards"
        raise Refusal(NOWHERE, message, "set a label font that has it in the pack's theme.yaml")
    if face.stringWidth(text, TYPE_PT) > (paper.height - 20) * POINTS_A_MM:
        message = f"{quoted(text)} is too long for the margin of a sheet of cards"
        raise Refusal(NOWHERE, message, "shorten the label")


def _cut_marks(canvas: Canvas, side: Side) -> None:
    corners = {
        (round(slot.x + across, 3), round(slot.y + up, 3))
        for slot in side.slots
        for across in (0, CARD.width)
        for up in (0, CARD.height)
    }
    for x, y in sorted(corners):
        canvas.line(x - ARM, y, x + ARM, y)
        canvas.line(x, y - ARM, x, y + ARM)


def _ruler(canvas: Canvas, start: float, level: float, caption: str) -> None:
    canvas.line(start, level, start + RULER, level)
    for mark in range(0, RULER + 1, 5):
        canvas.line(start + mark, level, start + mark, level + (0.8 if mark % 10 else 1.6))
    canvas.drawString(start + RULER + 2, level - 0.2, caption)
