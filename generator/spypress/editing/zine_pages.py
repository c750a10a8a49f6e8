"""Turn a zine's draft into pictures of its pages, or into its files to download."""

from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel, Field

from spypress.base.paper import ZINE_SHOPS, ZINE_TARGETS
from spypress.base.problems import WrongCall
from spypress.base.reach import shown
from spypress.base.text import keyword
from spypress.editing.drafts import DraftCheck
from spypress.editing.long_jobs import LongJobRun
from spypress.editing.reports import Report, page_pictures, zipped
from spypress.editing.workspace import Answer
from spypress.editing.zine_texts import TEXTS_KEY, FileName, load
from spypress.model.guide import say
from spypress.zine.defaults import MOST_SPINE, MOST_THICKNESS, THICKNESS
from spypress.zine.order import Order

if TYPE_CHECKING:
    from spypress.zine.loading import Zine

# A mini-zine is a size, which any target but a shop's prints as one.
TARGETS = tuple(target for target in ZINE_TARGETS if target != "mini")
PIXELS = 1200
# All are sent at once, so that leafing through them needs no further layout.
MOST_SPREADS = 101
# A chapter of about ten pages. A longer one would hold up every other tab.
MOST_QUICK_LETTERS = 40_000


class Looking(BaseModel):
    """The part of a zine that is in view.

    With no `leaf`, a chapter opens where its `line` prints.
    """

    part: Literal["covers", "chapter", "whole"] = "covers"
    chapter: FileName = ""
    line: int = 1
    leaf: int | None = Field(default=None, ge=0)


class Ordering(BaseModel):
    """What the download dialogue asks for."""

    target: str = "home"
    thickness: float = Field(default=THICKNESS, ge=0, le=MOST_THICKNESS)
    spine: float = Field(default=0, ge=0, le=MOST_SPINE)
    greyscale: bool = False


def _order_in(checking: DraftCheck) -> Order:
    return Order(**dict(Ordering.model_validate(checking.view)))


def report(checking: DraftCheck, **more: object) -> Report:
    """Report the zine's problems.

    A chapter's problems stand under the text, where they do not move it as one types.
    """
    said = checking.report(**more)
    for problem in said["problems"]:
        if problem["place"] and not problem["field"]:
            problem["field"] = TEXTS_KEY
    return said


def preview(checking: DraftCheck) -> Answer:
    from spypress.zine.excerpt import both_covers

    looking, pages = Looking.model_validate(checking.view), []
    # A pamphlet's type is sized to its whole text, so no chapter of it can be set alone.
    is_pamphlet = keyword(str(checking.source.tree.find("size"))) == "pamphlet"
    if looking.part == "whole" or (is_pamphlet and looking.part == "chapter"):
        return checking.long_job(_spreads)
    with checking.tools.loader.attempting():
        if looking.part == "covers":
            [page] = page_pictures(both_covers(checking.tools.printers, load(checking)), PIXELS)
            pages = [page | {"place": say("zines.parts.covers")}]
        elif chapter := _chapter(checking):
            letters = sum(len(piece) for piece in chapter.script.pieces if isinstance(piece, str))
            if letters > MOST_QUICK_LETTERS:
                return checking.long_job(_long_chapter)
            return _page(checking, chapter)
    return report(checking, pages=pages)


def _chapter(checking: DraftCheck) -> "Zine | None":
    from spypress.zine.excerpt import chapter_at

    return chapter_at(load(checking), *_cursor(checking))


def _cursor(checking: DraftCheck) -> tuple[str, int]:
    looking = Looking.model_validate(checking.view)
    return shown(checking.tools.loader.reach.follow(looking.chapter, checking.path)), looking.line


def _page(checking: DraftCheck, chapter: "Zine") -> Report:
    from spypress.zine.excerpt import chapter_page

    leaf = Looking.model_validate(checking.view).leaf
    page = chapter_page(checking.tools.printers, chapter, *_cursor(checking), leaf)
    pictures = page_pictures(page.pdf, PIXELS)
    return report(checking, pages=pictures, leaf=page.index, leaves=page.pages)


def _long_chapter(checking: DraftCheck, run: LongJobRun) -> Report:
    chapter = _chapter(checking)
    return _page(checking, chapter) if chapter else report(checking)


def _spreads(checking: DraftCheck, run: LongJobRun) -> Report:
    from spypress.zine.leaf import Form
    from spypress.zine.printing import proof_zine

    pages = []
    with checking.tools.loader.attempting():
        proof = proof_zine(checking.tools.printers, load(checking))
        views, is_pamphlet = proof.views, proof.script.form is Form.PAMPHLET
        for number, view in enumerate(views[:MOST_SPREADS]):
            words = "zines.place.pair" if len(view) > 1 else "zines.place.single"
            if number + 1 == MOST_SPREADS < len(views):
                words = "zines.place.last-shown"
            place = say(words, first=min(view) + 1, last=max(view) + 1, pages=proof.book.length)
            if is_pamphlet:
                place = say("zines.place.view", first=number + 1, pages=len(views))
            pages += [
                picture | {"place": place}
                for picture in page_pictures(proof.spread(number), PIXELS)
            ]
    return report(checking, pages=pages)


def download(checking: DraftCheck) -> Answer:
    if (order := _order_in(checking)).target not in TARGETS:
        raise WrongCall(say("trouble.not-understood"))
    order.check(checking.tools.printers.options)
    return checking.long_job(_print)


def _print(checking: DraftCheck, run: LongJobRun) -> Report:
    from spypress.zine.editions import form_for, make_edition

    order, tools, files = _order_in(checking), checking.tools, {}
    with tools.loader.attempting():
        run.progress("", 0, 2)
        zine = load(checking, form_for(order, tools.printers.options))
        tools.loader.stop_on_error()
        run.progress("", 1, 2)
        made = make_edition(tools.printers, zine, order, run.out)
        tools.problems.stop_on_error()
        # The copy for paper is the one that was asked for, and is made last.
        files = dict(reversed(made.files.items()))
        if not made.advice:
            files = {f"{zine.name}-{order.target}.zip": zipped(made.files)}
    return report(checking, files=files)


def shop_length(checking: DraftCheck) -> Answer:
    """Say how many pages the chosen shop would add."""
    if _order_in(checking).target not in set(ZINE_SHOPS) - {"png"}:
        return checking.report(words="")
    return checking.long_job(_count_pages)


def _count_pages(checking: DraftCheck, run: LongJobRun) -> Report:
    from spypress.zine.shops import pages_for_shop

    target = _order_in(checking).target
    own, needed = pages_for_shop(checking.tools.printers, load(checking), target)
    key = "zines.download.pages-added" if needed > own else "zines.download.no-pages-added"
    return report(checking, words=say(key, own=own, all=needed, added=needed - own))
