"""Typeset a page that takes as many sides as it needs, and leaves none of them looking empty.

The template is filled first with `heights` empty, and leaves its drawings out. An element marked
`data-stretches="NAME"` is then at its least height, and may grow to its `data-most`. It takes what
is left of its side, and its height is in `heights` the second time. What is still left is ruled for
notes. Nothing grows past the room that was free, so every side breaks where it did. A short
page is filled with `is_roomy`, for larger type, if that takes no more sides. Likewise
`new_side_at` may name a block that is marked `data-may-start-side`. To save a side, such blocks
are tried smaller, with `is_tight`, and at the end, with `sites_last`.

A template that has a `diagram` is first asked to set its texts alone, each marked `data-measured`.
"""

from collections.abc import Mapping, Sequence
from statistics import mean
from xml.etree.ElementTree import Element

from markupsafe import Markup

from spypress.base.document import Page
from spypress.pdf.render.figures import Figures
from spypress.pdf.render.fitting import Fitter, report_unfit
from spypress.pdf.render.pages import Rendered, fill
from spypress.pdf.render.typesetter import Typesetter
from spypress.pdf.render.weasy.boxes import PX_A_MM, Box, PageBoxes
from spypress.pdf.render.weasy.layout import Layout
from spypress.pdf.render.weasy.sources import Html

# In millimetres: the page's margins at its sides, top and foot.
MARGINS = {"side": 12, "top": 11, "foot": 17.5}
# A heading for notes, a line, and what is kept clear so that rounding cannot break a page.
_HEADING, _LINE, _CLEARANCE = 8.4, 7, 0.4
_LEAST_LINES = 2
# A page that fills less of its sides than this is tried in larger type.
_ROOMY_BELOW = 0.72
# A last side with less on it than this looks bare.
_BARE_BELOW = 0.45
# The ways to save a side, from the least harm to the most.
_SAVINGS: Sequence[dict[str, object]] = (
    {"sites_last": True},
    {"is_tight": True},
    {"is_tight": True, "sites_last": True},
)


def render_flowing(setter: Typesetter, title: str, page: Page) -> Rendered:
    figures = Figures(setter, page.game)
    with setter.setting(page):
        styles = setter.stylesheets("sheets", [page.game])
        styles.append(setter.stylesheet("mission/mission.css", margins=MARGINS))

        def parsed(template: str, **values: object) -> Html:
            body = Markup(fill(setter, page, template, figures=figures, margins=MARGINS, **values))
            return setter.parse(
                fill(setter, page, "document.html", title=title, bodies=[(page, body)])
            )

        measured: dict[str, float] = {}
        if page.context.get("diagram"):
            texts = setter.lay_out(parsed("mission/measuring.html"), styles, endless=True)
            measured = _heights(_boxes_with(texts.pages, "data-measured"), "data-measured")

        def tried(**choices: object) -> tuple[Html, Layout]:
            html = parsed(page.template, heights={}, measured=measured, **chosen | choices)
            return html, setter.lay_out(html, styles)

        chosen: dict[str, object] = dict.fromkeys(("is_roomy", "is_tight", "sites_last"), False)
        chosen["new_side_at"] = ""
        html, layout = tried()
        if _might_save_a_side(html, layout, setter.paper.height):
            for choice in _SAVINGS:
                other_html, other_layout = tried(**choice)
                if len(other_layout) < len(layout):
                    html, layout, chosen = other_html, other_layout, chosen | choice
                    break
        for improvement in (_larger_type, _evener_sides):
            if choice := improvement(html, layout, setter.paper.height):
                other_html, other_layout = tried(**choice)
                barest, other_barest = (
                    min(_fullness(*way, setter.paper.height))
                    for way in ((html, layout), (other_html, other_layout))
                )
                if len(other_layout) == len(layout) and other_barest >= barest:
                    html, layout, chosen = other_html, other_layout, chosen | choice
        heights, lines = _shares(html, layout, setter.paper.height)
        html = parsed(page.template, heights=heights, measured=measured, **chosen)
        for at in sorted(lines, reverse=True):
            _main(html).insert(at + 1, _main(parsed("mission/notes.html", count=lines[at]))[0])

        def lay_out() -> Layout:
            return setter.lay_out(html, styles, tagged=True)

        fitter = Fitter(html.root, None)
        layout = fitter.fit(lay_out(), lay_out)
        for box, measure in fitter.unfit.items():
            report_unfit(setter.problems, page, box, measure)
        return Rendered(layout.write(tagged=True), len(layout))


def _main(html: Html) -> Element:
    return next(html.body.iter("main"))


def _boxes_with(pages: Sequence[PageBoxes], attribute: str) -> list[Box]:
    boxes = (box for page in pages for box in page.walk())
    return [box for box in boxes if box.kind == "block" and attribute in box.element.attrib]


def _heights(boxes: Sequence[Box], attribute: str) -> dict[str, float]:
    return {box.element.attrib[attribute]: box.edges.height / PX_A_MM for box in reversed(boxes)}


def _fullness(html: Html, layout: Layout, paper_height: float) -> list[float]:
    """Return the share of each side that is filled."""
    blocks = set(_main(html))
    bottoms = (
        max((box.edges.bottom for box in page.walk() if box.element in blocks), default=0)
        for page in layout.pages
    )
    return [bottom / PX_A_MM / (paper_height - MARGINS["foot"]) for bottom in bottoms]


def _might_save_a_side(html: Html, layout: Layout, paper_height: float) -> bool:
    """Say whether a page has a plan to shrink or move, and nearly a side of blank paper."""
    spare = len(layout) - sum(_fullness(html, layout, paper_height))
    return (
        len(layout) > 2 and spare > 0.8 and bool(_boxes_with(layout.pages, "data-may-start-side"))
    )


def _larger_type(html: Html, layout: Layout, paper_height: float) -> dict[str, object]:
    is_short = mean(_fullness(html, layout, paper_height)) < _ROOMY_BELOW
    return {"is_roomy": True} if is_short and "data-no-notes" not in _main(html).attrib else {}


def _evener_sides(html: Html, layout: Layout, paper_height: float) -> dict[str, object]:
    """Move a plan on to a last side that is nearly bare, where it has room to grow."""
    if len(layout) < 2 or _fullness(html, layout, paper_height)[-1] > _BARE_BELOW:
        return {}
    movable = _boxes_with(layout.pages[-2:-1], "data-may-start-side")
    return {"new_side_at": movable[-1].element.get("data-may-start-side")} if movable else {}


def _shares(
    html: Html, layout: Layout, paper_height: float
) -> tuple[Mapping[str, float], Mapping[int, int]]:
    """Return the height of what stretches, by name; and the lines to rule, by the block before."""
    places = {block: at for at, block in enumerate(_main(html))}
    blocks = [[box for box in page.walk() if box.element in places] for page in layout.pages]
    heights, lines = {"": 0.0}, {}
    for page, own, following in zip(layout.pages, blocks, [*blocks[1:], []], strict=True):
        stretching = _boxes_with([page], "data-stretches")
        least = _heights(stretching, "data-stretches")
        heights |= least
        last = max(own, key=lambda box: box.edges.bottom, default=None)
        if last is None or (following and following[0].element is last.element):
            continue
        spare = paper_height - MARGINS["foot"] - _CLEARANCE - last.edges.bottom / PX_A_MM
        wanted = {
            box.element.attrib["data-stretches"]: float(box.element.attrib["data-most"])
            for box in stretching
        }
        wanted = {name: max(most - least[name], 0) for name, most in wanted.items()}
        if sum(wanted.values()) and spare > 0:
            share = min(spare / sum(wanted.values()), 1)
            heights |= {name: least[name] + share * more for name, more in wanted.items()}
            spare -= share * sum(wanted.values())
        count = int((spare - _HEADING) / _LINE)
        if count >= _LEAST_LINES and "data-no-notes" not in _main(html).attrib:
            lines[places[last.element]] = count
    return heights, lines
