"""The fold and cut guides of a one-sheet zine, and a line of advice, drawn by ReportLab."""

from io import BytesIO

from reportlab.pdfgen.canvas import Canvas

from spypress.base.labels import Labels
from spypress.base.paper import POINTS_A_MM, Size
from spypress.press.marks import LINE_PT, RULER, TYPE_PT, _check_text, _register, _ruler

# Words sit this far from the middle fold, in the margin at the head of the pages.
GAP = 1.4


def draw_guides(paper: Size, labels: Labels, font: bytes) -> bytes:
    face, width, height = _register(font), paper.height, paper.width
    size = (width * POINTS_A_MM, height * POINTS_A_MM)
    canvas = Canvas(out := BytesIO(), size, invariant=True, initialFontName=face.fontName)  # type: ignore[arg-type]
    canvas.scale(POINTS_A_MM, POINTS_A_MM)
    canvas.setFont(face.fontName, TYPE_PT / POINTS_A_MM)
    panel, middle = width / 4, height / 2
    canvas.setLineWidth(LINE_PT / POINTS_A_MM)
    advice = labels.say("zine.mini.print", paper=paper.name)
    cut, ruler = labels.say("zine.mini.cut"), labels.say("zine.mini.ruler", length=RULER)
    _check_text(advice + cut + ruler, face, paper)
    canvas.drawCentredString(panel * 1.5, middle + GAP, cut)
    canvas.drawCentredString(panel * 2.5, middle + GAP, advice)
    _ruler(canvas, panel + 4, middle - GAP - 1.6, ruler)
    canvas.setLineWidth(2 * LINE_PT / POINTS_A_MM)
    canvas.line(panel, middle, 3 * panel, middle)
    canvas.setLineWidth(LINE_PT / POINTS_A_MM)
    canvas.setDash([0.4, 2.6])
    for fold in (1, 2, 3):
        canvas.line(fold * panel, 0, fold * panel, height)
    canvas.line(0, middle, panel, middle)
    canvas.line(3 * panel, middle, width, middle)
    canvas.showPage()
    canvas.save()
    return out.getvalue()
