"""The fold and cut guides of a one-sheet zine, and a line of advice."""

from spypress.base.labels import Labels
from spypress.base.paper import POINTS_A_MM, Size
from spypress.press.drawing import LINE_PT, Drawing
from spypress.press.marks import RULER

# Words sit this far from the middle fold, in the margin at the head of the pages.
GAP = 1.4


def draw_guides(paper: Size, labels: Labels, font: bytes) -> bytes:
    sheet = Size(paper.name, paper.height, paper.width)
    drawing, panel, middle = Drawing(sheet, font), sheet.width / 4, sheet.height / 2
    with drawing.page() as canvas:
        for centre, key in ((1.5, "zine.mini.cut"), (2.5, "zine.mini.print")):
            words = labels.say(key, paper=paper.name)
            drawing.text(panel * centre, middle + GAP, words, room=panel, align=0.5)
        drawing.ruler(panel + 4, middle - 2 * GAP, RULER)
        length = labels.say("zine.mini.ruler", length=RULER)
        drawing.text(panel + RULER + 6, middle - 2 * GAP, length, room=panel)
        canvas.setDash([0.4, 2.6])
        canvas.lines([(fold * panel, 0, fold * panel, sheet.height) for fold in (1, 2, 3)])
        canvas.lines([(0, middle, panel, middle), (3 * panel, middle, sheet.width, middle)])
        canvas.setDash([])
        canvas.setLineWidth(2 * LINE_PT / POINTS_A_MM)
        canvas.line(panel, middle, 3 * panel, middle)
    return drawing.pdf()
