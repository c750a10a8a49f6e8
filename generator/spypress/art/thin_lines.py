"""Saver ink's lines, as narrow filled shapes.

PDFium never draws a stroke thinner than a pixel, so that stroked line work clots on a screen or in
a small picture, at up to five times its ink. A fill keeps its true weight.
"""

from functools import lru_cache

from spypress.art.drawing import path

# Skia follows a curve to a quarter of a unit, so at this width it spends few points on one.
_WORKING_WIDTH = 1.0


@lru_cache(maxsize=512)
def thin_line(d: str, colour: str, width: float) -> str:
    # Imported late, since only saver ink needs them.
    import pathops
    from fontTools.pens.svgPathPen import SVGPathPen
    from fontTools.svgLib.path import parse_path

    line, scale = pathops.Path(), width / _WORKING_WIDTH
    parse_path(d, line.getPen())
    line = line.transform(1 / scale, 0, 0, 1 / scale)
    line.stroke(_WORKING_WIDTH, pathops.LineCap.SQUARE_CAP, pathops.LineJoin.BEVEL_JOIN, 1)
    line.convertConicsToQuads()
    pen = SVGPathPen(None, ntos=lambda number: f"{round(number * scale, 1):g}")
    line.draw(pen)
    return path(pen.getCommands(), colour)
