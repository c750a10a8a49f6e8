"""Every kind of zine page. To picture another, add it to inputs/zine and name its page here."""

from pathlib import Path

import pytest

from looks.comparing import picture_of
from paper import page_sizes

pytestmark = pytest.mark.pango

INPUTS = Path(__file__).parent / "inputs"
PAGES = [
    "title-page",
    "contents",
    "opener",
    "text-and-agents",
    "entry-and-odds",
    "dice-and-rules",
    "mirrors-mission",
    "superspy-mission",
    "superspy-scenes",
    "dossier",
    "planning",
    "spy",
    "handler",
    "notes",
    "card-fronts",
    "card-backs",
]
COVERS = {"front-cover": 0, "back-cover": -1}


def for_a_shop(printed, file):
    folder = printed("zine", INPUTS / "zine", "--root", INPUTS, "--for", "lulu", "--spine", 7)
    return folder / f"night-train-lulu-{file}.pdf"


def test_every_page_is_pictured(printed):
    assert len(page_sizes(for_a_shop(printed, "pages"))) == len(PAGES)


@pytest.mark.parametrize("name", PAGES)
def test_a_page(printed, looks_right, name):
    looks_right(f"zine/{name}", picture_of(for_a_shop(printed, "pages"), PAGES.index(name)))


def test_the_wrap_round_cover(printed, looks_right):
    looks_right("zine/wrap-cover", picture_of(for_a_shop(printed, "cover")))


@pytest.mark.parametrize("name", COVERS)
def test_a_cover(printed, looks_right, name):
    [pdf] = printed("zine", INPUTS / "covers.yaml", "--for", "screen").glob("*.pdf")
    looks_right(f"zine/{name}", picture_of(pdf, COVERS[name] % len(page_sizes(pdf))))


def test_a_mini_zine(printed, looks_right):
    [pdf] = printed("zine", "superspy", "--for", "mini", "--paper", "a4").glob("*.pdf")
    looks_right("zine/mini", picture_of(pdf))


@pytest.mark.parametrize("look", ["paperback", "classic", "typewriter"])
@pytest.mark.parametrize(("name", "view"), [("cover", 0), ("pages", 1)])
def test_a_writers_own_look(printed, looks_right, look, name, view):
    [pdf] = printed("zine", INPUTS / "own-zine" / f"{look}.yaml", "--for", "spreads").glob("*.pdf")
    looks_right(f"zine/own-{look}-{name}", picture_of(pdf, view))


@pytest.mark.parametrize(("name", "side"), [("outside", 0), ("inside", 1)])
def test_a_missions_pamphlet(printed, looks_right, name, side):
    mission = INPUTS.parent.parent / "missions" / "light.yaml"
    [pdf] = printed("zine", mission, "--for", "spreads", "--paper", "a4").glob("*-spreads.pdf")
    looks_right(f"zine/pamphlet-{name}", picture_of(pdf, side))
