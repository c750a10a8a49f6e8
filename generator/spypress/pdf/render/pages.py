"""Typeset sheets or card faces as a PDF with every word on it, or report why that cannot be.

What many cards have in common is laid out only once. A template marks it `data-shared`. It must
keep its room when emptied, by a set height or by being placed absolutely. It is taken out of each
card, set on one further page, and drawn back in.

A card that `follows_its_like` may leave it empty and say `data-shared="again"`, which spares
parsing it. It then has the frame of the card before.
"""

from collections import Counter
from collections.abc import Callable, Container, Mapping, Sequence
from copy import copy, deepcopy
from functools import partial
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from markupsafe import Markup

from spypress.base.document import Page
from spypress.base.paper import POKER, Size
from spypress.base.problems import NOWHERE, Refusal, quoted
from spypress.base.text import place_of
from spypress.pdf.render.fitting import Fitter, report_fit, report_unfit
from spypress.pdf.render.form_spots import take_out_values
from spypress.pdf.render.growing import double_lines, fill_sheets
from spypress.pdf.render.typesetter import Typesetter
from spypress.pdf.render.weasy.layout import Layout
from spypress.pdf.render.weasy.sources import Html

# The attributes that fitting changes.
_FITTED = ("data-size", "data-layout", "style")


class CardLayout:
    def __init__(self, body: Element, lay_out: Callable[[], Layout]) -> None:
        self._body, self._lay_out = body, lay_out
        self._sizes: dict[Element, list[tuple[str | None, ...]]] = {}
        self._pages: dict[Element, tuple[Layout, int]] = {}
        self._lengths: dict[Element, int] = {}

    def __call__(self) -> Layout:
        cards = list(self._body)
        sizes = {
            card: [tuple(map(element.get, _FITTED)) for element in card.iter()] for card in cards
        }
        self._body[:] = changed = [card for card in cards if sizes[card] != self._sizes.get(card)]
        layout = self._lay_out()
        self._body[:], self._sizes = cards, sizes
        on_page = changed if len(layout) == len(changed) else _cards_on(layout, changed)
        # Text that runs on to a further page is missed on the first, and so is fitted.
        self._pages |= {card: (layout, at) for at, card in reversed([*enumerate(on_page)])}
        self._lengths |= Counter(on_page)
        return layout.made_of(self._pages[card] for card in cards)

    def refuse_spills(self, unfit: Container[Element]) -> None:
        """Refuse a card that still takes several pages, unless its text is known to be too long."""
        for card, pages in self._lengths.items():
            if pages > 1 and not any(box in unfit for box in card.iter()):
                hint = "a card's template must stay inside one card"
                raise Refusal("bad-template", NOWHERE, f"a card came to {pages} pages", hint)


def _cards_on(layout: Layout, cards: list[Element]) -> list[Element]:
    """Return the card of each page. A blank page is taken for a part of the card before it."""
    found, wanted = cards[:1], set(cards)
    for page in layout.pages[1:]:
        found.append(next((box.element for box in page.walk() if box.element in wanted), found[-1]))
    return found


def take_out_frames(body: Element) -> dict[int, int]:
    """Append the frames to `body`. Returns the page of each card's frame, by the card's page."""
    frames: dict[bytes, int] = {}
    frame_of: dict[int, int] = {}
    for number, article in enumerate(list(body)):
        if not (shared := article.findall(".//*[@data-shared]")):
            continue
        if number - 1 in frame_of and any(
            element.get("data-shared") == "again" for element in shared
        ):
            frame_of[number] = frame_of[number - 1]
        else:
            if (key := b"".join(map(_markup, shared))) not in frames:
                frames[key] = len(body)
                body.append(_only_shared(article))
            frame_of[number] = frames[key]
        for element in shared:
            element.text, element[:] = None, []
    return frame_of


def _markup(element: Element) -> bytes:
    alone = copy(element)
    alone.tail = None
    return tostring(alone)


def _only_shared(article: Element) -> Element:
    frame = deepcopy(article)
    shown = dict.fromkeys(frame.iterfind(".//*[@data-shared]"), "visible")
    for element, visibility in {frame: "hidden", **shown}.items():
        element.set("style", f"{element.get('style', '')}; visibility: {visibility}")
    return frame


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
        from spypress.pdf.render.forms import add_fields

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
        layout = fitter.fit(lay_out(), lay_out)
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
    layout = fitter.fit(layout, lay_out)
    if fitter.carried:
        for article, page in zip(articles, pages, strict=True):
            if boxes := [box for box in article.iter() if box in fitter.carried]:
                article.append(_continuation(setter, page, boxes, fitter.carried))
                page_of |= dict.fromkeys(article.iter(), page)
        layout = fitter.fit(lay_out(), lay_out)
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
