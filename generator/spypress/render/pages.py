"""Typeset sheets or card faces as a PDF with every word on it, or report why not."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from markupsafe import Markup

from spypress.base.card_sizes import POKER
from spypress.base.document import Page
from spypress.base.paper import Size
from spypress.base.problems import NOWHERE, Refusal, quoted
from spypress.base.text import place_of
from spypress.render.card_layout import CardLayout
from spypress.render.fit_problems import report_fit, report_unfit
from spypress.render.fitting import Fitter
from spypress.render.forms.spots import take_out_values
from spypress.render.frames import take_out_frames
from spypress.render.growing import double_lines, fill_sheets
from spypress.render.typesetter import Typesetter
from spypress.render.weasy.layout import Layout
from spypress.render.weasy.sources import Html


class Rendered(NamedTuple):
    pdf: bytes
    pages: int


def render_sheets(
    setter: Typesetter,
    title: str,
    pages: Sequence[Page],
    fillable: bool = False,
    large: bool = False,
) -> Rendered:
    fillable = fillable and any(page.form for page in pages)
    with setter.setting(pages):
        html = _parse(setter, title, pages, fillable)
        styles = setter.stylesheets("sheets", (page.game for page in pages))
        lay_out = partial(setter.lay_out, html, styles, tagged=True)
        if large:
            styles.append(setter.stylesheet("large.css"))
            html.body.set("id", "large-print")
            double_lines(html.body)
            layout = lay_out()
        else:
            templates = dict(zip(html.body, (page.template for page in pages), strict=True))
            layout = fill_sheets(templates, lay_out, setter.last_shares)
        layout = _fit(setter, html, pages, layout, lay_out)
        if not fillable:
            return Rendered(layout.write(tagged=True), len(layout))
        from spypress.render.forms.widgets import add_fields

        looks = setter.parse(fill(setter, pages[0], "document.html", title=title, bodies=[]))
        spots = take_out_values(html, layout, pages, looks)
        forms = [
            (page.form, found, setter.colours.get(page.game, setter.colours["ink"]))
            for page, found in zip(pages, spots, strict=True)
            if page.form
        ]
        flat = lay_out().write(tagged=True)
        drawn = setter.lay_out(looks, styles).write(compressed=False)
        return Rendered(add_fields(flat, drawn, forms, setter.font("entry")), len(layout))


def render_cards(
    setter: Typesetter,
    title: str,
    faces: Sequence[Page],
    bleed: float = 0,
    tagged: bool = False,
    size: Size = POKER,
    credits: Sequence[str] = (),
) -> Rendered:
    """Set each face on a page of its own.

    Imposition would drop the tags, so they are made only when asked for.

    `credits` go in the faces' bottom edges, for cards that are never cut and have no backs.
    """
    with setter.setting(faces):
        # Tags belong to one page, so tagged cards cannot share.
        html = _parse(setter, title, faces, shares=not tagged, card_size=size)
        for article, credit in zip(html.body, credits, strict=False):
            if credit:
                SubElement(article, "p", {"class": "edge-credit small"}).text = credit
        games = (face.game for face in faces)
        used = {
            "prep": any("prep" in element.get("class", "").split() for element in html.body.iter()),
            "layouts": html.body.find(".//*[@data-yields]") is not None,
        }
        styles = setter.stylesheets("cards", games, bleed=bleed, card_size=size, **used)
        frame_of = {} if tagged else take_out_frames(html.body)
        first_card = {frame: card for card, frame in reversed(frame_of.items())}
        pages = [*faces, *(faces[first_card[frame]] for frame in sorted(first_card))]
        lay_out = CardLayout(html.body, partial(setter.lay_out, html, styles, tagged))
        fitter = Fitter(html.root, None)
        layout = fitter.settle(lay_out(), lay_out)
        lay_out.refuse_spills(fitter.unfit)
        report_fit(setter.problems, fitter, dict(zip(html.body, pages, strict=True)), title, size)
        return Rendered(layout.write(tagged, compressed=tagged, over=frame_of), len(faces))


def fill(setter: Typesetter, page: Page, template: str, **more: object) -> str:
    filled = {field.name: field.value for field in page.form.fields} if page.form else {}
    context = {"game": page.game, "page_name": page.name, "filled": filled, "fillable": False}
    context |= {"follows_its_like": False, **page.context, **more}
    source = setter.templates.render(template, context, page.labels)
    if not context.get("small"):
        return source
    return setter.templates.render("zine/sheet.html", {**context, "sheet": Markup(source)})


def _parse(
    setter: Typesetter,
    title: str,
    pages: Sequence[Page],
    fillable: bool = False,
    shares: bool = False,
    **more: object,
) -> Html:
    bodies = []
    for at, page in enumerate(pages):
        alike = shares and at > 0 and pages[at - 1].template == page.template
        body = fill(setter, page, page.template, fillable=fillable, follows_its_like=alike, **more)
        bodies.append((page, Markup(body)))
    html = setter.parse(
        fill(setter, pages[0], "document.html", title=title, bodies=bodies, fillable=fillable)
    )
    if [child.tag for child in html.body] != ["article"] * len(pages):
        raise Refusal(
            "bad-template", NOWHERE, "a template leaves a tag open", "close every tag that it opens"
        )
    return html


def _fit(
    setter: Typesetter,
    html: Html,
    pages: Sequence[Page],
    layout: Layout,
    lay_out: Callable[[], Layout],
) -> Layout:
    articles = list(html.body)
    page_of = {e: page for a, page in zip(articles, pages, strict=True) for e in a.iter()}
    fitter = Fitter(html.root, lambda box: page_of[box].labels.say("continued.note"))
    layout = fitter.settle(layout, lay_out)
    if fitter.carried:
        for article, page in zip(articles, pages, strict=True):
            if boxes := [box for box in article.iter() if box in fitter.carried]:
                article.append(_continuation(setter, page, boxes, fitter.carried))
                page_of |= dict.fromkeys(article.iter(), page)
        layout = fitter.settle(lay_out(), lay_out)
    for article, page in zip(articles, pages, strict=True):
        if article.find("*[@data-overleaf]") is not None:
            message = f"the table's own rules follow {quoted(page.name)} on a further page"
            hint = 'to keep it to one, shorten "own_rules" or have fewer "tracks"'
            setter.problems.warning("continued", place_of(page.name), message, hint)
    for box, measure in fitter.unfit.items():
        report_unfit(setter.problems, page_of[box], box, measure)
    return layout


def _continuation(
    setter: Typesetter, page: Page, boxes: list[Element], carried: Mapping[Element, list[Element]]
) -> Element:
    labels = [box.get("data-fit", "") for box in boxes]
    source = fill(setter, page, "continuation.html", labels=labels)
    section = setter.parse(source).body[0]
    for slot, box in zip(section.findall(".//*[@data-slot]"), boxes, strict=True):
        slot.set("class", "carried typed" if "typed" in box.get("class", "") else "carried")
        slot.extend(carried[box])
    setter.problems.warning(
        "continued",
        place_of(page.name),
        f"the sheet for {quoted(page.name)} goes on to a further page",
        f"to keep it to one, shorten: {', '.join(dict.fromkeys(labels))}",
    )
    return section
