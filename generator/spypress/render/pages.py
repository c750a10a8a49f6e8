"""Sheets or card faces in; a PDF with every word on it out, or problems that say why not."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any
from xml.etree.ElementTree import Element

from markupsafe import Markup

from spypress.base.document import Page
from spypress.base.problems import NOWHERE, Refusal, quoted
from spypress.base.text import place_of
from spypress.render.card_layout import CardLayout
from spypress.render.fitting import Fitter
from spypress.render.form_layout import take_out_values
from spypress.render.frames import draw_frames_in, take_out_frames
from spypress.render.typesetter import Typesetter


@dataclass(frozen=True)
class Rendered:
    pdf: bytes
    pages: int


_TAGGED = {"pdf_variant": "pdf/ua-1"}
_UNTAGGED = {"uncompressed_pdf": True}


def render_sheets(
    setter: Typesetter,
    title: str,
    pages: Sequence[Page],
    fillable: bool = False,
    large: bool = False,
) -> Rendered:
    fillable = fillable and any(page.form for page in pages)
    with setter.setting(pages):
        html, styles = _parse(setter, title, pages, fillable), _styles(setter, "sheets", pages)
        styles += [setter.stylesheet("large.css")] if large else []
        lay_out = partial(setter.lay_out, html, styles, cache={}, **_TAGGED)
        layout = _fit(setter, html, pages, lay_out)
        if not fillable:
            return Rendered(setter.write(layout, **_TAGGED), len(layout.pages))
        from spypress.render.form_widgets import add_fields

        looks = setter.parse(fill(setter, pages[0], "document.html", title=title, bodies=[]))
        spots = take_out_values(html, layout, pages, looks)
        forms = [
            (page.form, found, setter.colours[page.game])
            for page, found in zip(pages, spots, strict=True)
            if page.form
        ]
        flat = setter.write(lay_out(), **_TAGGED)
        drawn = setter.write(setter.lay_out(looks, styles), **_UNTAGGED)
        return Rendered(add_fields(flat, drawn, forms, setter.font("entry")), len(layout.pages))


def render_cards(
    setter: Typesetter, title: str, faces: Sequence[Page], bleed: float = 0, tagged: bool = False
) -> Rendered:
    """One page a face. Imposition would drop the tags, so they are made only when asked for."""
    options = _TAGGED if tagged else _UNTAGGED
    with setter.setting(faces):
        html, styles = _parse(setter, title, faces), _styles(setter, "cards", faces, bleed=bleed)
        # Tags belong to one page, so tagged cards cannot share.
        frame_of = {} if tagged else take_out_frames(html.etree_element.find("body"))
        first_card = {frame: card for card, frame in reversed(frame_of.items())}
        pages = [*faces, *(faces[first_card[frame]] for frame in sorted(first_card))]
        lay_out = partial(setter.lay_out, html, styles, cache={}, **options)
        layout = _fit(setter, html, pages, CardLayout(html.etree_element.find("body"), lay_out))
        finisher = partial(draw_frames_in, frame_of, len(faces))
        return Rendered(setter.write(layout, finisher=finisher, **options), len(faces))


def fill(setter: Typesetter, page: Page, template: str, **more: object) -> str:
    filled = {field.name: field.value for field in page.form.fields} if page.form else {}
    context = {"game": page.game, "page_name": page.name, "filled": filled, "fillable": False}
    return setter.templates.render(template, {**context, **page.context, **more}, page.labels)


def _parse(setter: Typesetter, title: str, pages: Sequence[Page], fillable: bool = False) -> Any:
    bodies = [
        (page, Markup(fill(setter, page, page.template, fillable=fillable))) for page in pages
    ]
    return setter.parse(
        fill(setter, pages[0], "document.html", title=title, bodies=bodies, fillable=fillable)
    )


def _styles(setter: Typesetter, kind: str, pages: Sequence[Page], **values: object) -> list[Any]:
    names = ["base.css", f"{kind}.css", *dict.fromkeys(f"{page.game}/{kind}.css" for page in pages)]
    return [setter.stylesheet(names[0]), *(setter.stylesheet(name, **values) for name in names[1:])]


def _fit(setter: Typesetter, html: Any, pages: Sequence[Page], lay_out: Callable[[], Any]) -> Any:
    articles = html.etree_element.findall("body/article")
    if len(articles) != len(pages):
        raise Refusal(
            "bad-template", NOWHERE, "a template leaves a tag open", "close every tag that it opens"
        )
    page_of = {e: page for a, page in zip(articles, pages, strict=True) for e in a.iter()}
    fitter = Fitter(html.etree_element, lambda box: page_of[box].labels.say("continued.note"))
    layout = fitter.settle(lay_out)
    if fitter.carried:
        for article, page in zip(articles, pages, strict=True):
            if boxes := [box for box in article.iter() if box in fitter.carried]:
                article.append(_continuation(setter, page, boxes, fitter.carried))
                page_of |= dict.fromkeys(article.iter(), page)
        layout = fitter.settle(lay_out)
    for box, measure in fitter.unfit.items():
        page, culprit = page_of[box], box if measure.culprit is None else measure.culprit
        setter.problems.error(
            "does-not-fit",
            place_of(page.name),
            f"the text of {quoted(page.name)} does not fit, even at the smallest size",
            f"shorten it; the room runs out at {quoted(' '.join(culprit.itertext()), 40)}",
        )
    return layout


def _continuation(
    setter: Typesetter, page: Page, boxes: list[Element], carried: Mapping[Element, list[Element]]
) -> Element:
    labels = [box.get("data-fit", "") for box in boxes]
    source = fill(setter, page, "continuation.html", labels=labels)
    section: Element = setter.parse(source).etree_element.find("body")[0]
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
