"""The printer test page, and what its readings mean.

The front has two pairs of scales and the back a cross behind each. Held to the light, the crosses
show on the scales where the back has landed.
"""

import math
from collections.abc import Callable, Iterator

from spypress.base.labels import Labels
from spypress.base.paper import Drift, Size
from spypress.pdf.press.drawing import Drawing

# Between the two stations, on either paper.
SPAN = 180
REACH = 8
RULER = 150
# The scales stand off from their station, so that neither hides the other.
STAND_OFF = 16
STEPS = ("print", "ruler", "light", "save", "after")

Reading = tuple[float, float]


def drift_from(top: Reading, bottom: Reading) -> Drift:
    skew = math.degrees(math.asin((bottom[0] - top[0]) / SPAN))
    return Drift(*(round(n, 3) for n in ((top[0] + bottom[0]) / 2, (top[1] + bottom[1]) / 2, skew)))


def calibration_page(
    paper: Size, flip: str, labels: Labels, font: bytes, respell: Callable[[str], str] = str
) -> bytes:
    """Draw the test page for two-sided printing.

    `respell` is given the words of each step, which may hold a command.
    """
    drawing, x, middle = Drawing(paper, font), paper.width / 2, paper.height / 2
    stations = {"top": middle + SPAN / 2, "bottom": middle - SPAN / 2}
    with drawing.page():
        drawing.text(
            x - RULER / 2,
            paper.height - 21,
            labels.say("calibration.title").upper(),
            RULER,
            size=26,
        )
        for name, y in stations.items():
            _scales(drawing, x, y, labels, name)
        drawing.ruler(x - RULER / 2, middle + 52, RULER)
        drawing.text(x, middle + 47, labels.say("press.ruler", length=RULER), RULER, 10, align=0.5)
        y, values = (
            middle + 36,
            {
                "flip": flip,
                "edge": labels.say(f"flips.{flip}"),
                "length": RULER,
                "paper": paper.name,
            },
        )
        for number, step in enumerate(STEPS, 1):
            drawing.text(x - RULER / 2, y, str(number), 6, size=12)
            words = respell(labels.say(f"calibration.{step}", **values))
            for line in _wrapped(drawing, words, RULER - 7):
                drawing.text(x - RULER / 2 + 7, y, line, RULER - 7, size=11)
                y -= 5.2
            y -= 3.4
    with drawing.page() as canvas:
        canvas.setLineWidth(0.3)
        # The stations are symmetrical about the page's centre, so this suits either flip.
        for y in stations.values():
            arm = STAND_OFF + REACH
            canvas.lines([(x - arm, y, x + arm, y), (x, y - arm, x, y + arm)])
    return drawing.pdf()


def _scales(drawing: Drawing, x: float, y: float, labels: Labels, station: str) -> None:
    for mark in range(-REACH, REACH + 1):
        long = 4.5 if mark == 0 else 3.0 if mark % 2 == 0 else 1.5
        drawing.canvas.line(x + mark, y - STAND_OFF, x + mark, y - STAND_OFF + long)
        drawing.canvas.line(x + STAND_OFF, y + mark, x + STAND_OFF - long, y + mark)
        if mark % 4 == 0:
            number = str(mark).replace("-", "−")
            drawing.text(x + mark, y - STAND_OFF - 3.2, number, 5, align=0.5)
            drawing.text(x + STAND_OFF + 4, y + mark - 0.9, number, 5, align=1)
    left = x - RULER / 2
    drawing.text(left, y + 5, labels.say(f"calibration.{station}").upper(), 50, size=16)
    drawing.text(left, y - STAND_OFF, labels.say("calibration.across"), 60, size=11)
    drawing.text(x + STAND_OFF + 12, y - 1, labels.say("calibration.up"), 50, size=11)


def _wrapped(drawing: Drawing, text: str, room: float) -> Iterator[str]:
    line = ""
    for word in text.split():
        if line and drawing.width(f"{line} {word}", 11) > room:
            yield line
            line = ""
        line = f"{line} {word}".strip()
    yield line
