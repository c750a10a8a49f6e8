"""Turn a zine's draft into pictures of its pages, or into its files to download."""

from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel, Field

from spypress.base.paper import FLIPS, ZINE_SHOPS, ZINE_TARGETS
from spypress.base.problems import WrongCall
from spypress.base.reach import shown
from spypress.editing.drafts import DraftCheck
from spypress.editing.long_jobs import LongJobRun
from spypress.editing.reports import Report, page_pictures, zipped
from spypress.editing.workspace import Answer
from spypress.editing.zine_texts import TEXTS_KEY, FileName, load
from spypress.model.guide import say
from spypress.zine.defaults import MOST_SPINE, MOST_THICKNESS, THICKNESS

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


class Order(BaseModel):
    target: str = "home"
    thickness: float = Field(default=THICKNESS, ge=0, le=MOST_THICKNESS)
    spine: float = Field(default=0, ge=0, le=MOST_SPINE)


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
    if looking.part == "whole":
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
    from spypress.zine.printing import proof_zine

    pages = []
    with checking.tools.loader.attempting():
        proof = proof_zine(checking.tools.printers, load(checking))
        length = proof.spreads[-1].stop
        for number, view in enumerate(proof.spreads[:MOST_SPREADS]):
            words = "zines.place.pair" if len(view) > 1 else "zines.place.single"
            if number + 1 == MOST_SPREADS < len(proof.spreads):
                words = "zines.place.last-shown"
            place = say(words, first=view.start + 1, last=view.stop, pages=length)
            pages += [
                picture | {"place": place}
                for picture in page_pictures(proof.spread(number), PIXELS)
            ]
    return report(checking, pages=pages)


def download(checking: DraftCheck) -> Answer:
    order = Order.model_validate(checking.view)
    if order.target not in TARGETS or checking.tools.printers.options.backs not in FLIPS:
        raise WrongCall(say("trouble.not-understood"))
    return checking.long_job(_print)


def _print(checking: DraftCheck, run: LongJobRun) -> Report:
    order, tools, files = Order.model_validate(checking.view), checking.tools, {}
    with tools.loader.attempting():
        run.progress("", 0, 2)
        zine = load(checking)
        tools.loader.stop_on_error()
        run.progress("", 1, 2)
        if order.target in ZINE_SHOPS:
            from spypress.zine.shops import shop_files

            made = shop_files(tools.printers, zine, run.out, order.target, order.spine)
            made = {f"{zine.name}-{order.target}.zip": zipped(made)}
        else:
            from spypress.zine.printing import print_zine

            edition = print_zine(tools.printers, zine, order.target, order.thickness)
            # The copy for paper is the one that was asked for, and is made last.
            made = {f"{zine.name}-{part}.pdf": pdf for part, pdf in reversed(edition.files.items())}
        tools.problems.stop_on_error()
        files = made
    return report(checking, files=files)


def shop_length(checking: DraftCheck) -> Answer:
    """Say how many pages the chosen shop would add."""
    if Order.model_validate(checking.view).target not in set(ZINE_SHOPS) - {"png"}:
        return checking.report(words="")
    return checking.long_job(_count_pages)


def _count_pages(checking: DraftCheck, run: LongJobRun) -> Report:
    from spypress.zine.shops import pages_for_shop

    target = Order.model_validate(checking.view).target
    own, needed = pages_for_shop(checking.tools.printers, load(checking), target)
    key = "zines.download.pages-added" if needed > own else "zines.download.no-pages-added"
    return report(checking, words=say(key, own=own, all=needed, added=needed - own))
