"""The first card of every set and deck, and its back. A new set fails until it is pictured."""

import pytest
from PIL import Image

from looks.comparing import PIXELS_A_POINT
from paper import ROOT
from spypress import jobs

pytestmark = pytest.mark.pango

GAMES = ("mirrors", "superspy")
# Cards that are laid out unlike the first of their set: a name, and the number in the set.
FURTHER = {"mirrors-truths": ("mirrors", "orders", 76)}
CARDS = {f"{game}-{name}": (game, name, 1) for game in GAMES for name in jobs.card_sets(game)}
CARDS |= FURTHER
# The files of a deck of six cards.
DECK = {"deck": "001", "deck-back": "back", "slip": "007", "slip-back": "back-2"}


def face(folder, ending):
    [path] = folder.glob(f"*/*-{ending}.png")
    with Image.open(path) as picture:
        return picture.convert("RGB").reduce(round(300 / 72 / PIXELS_A_POINT))


@pytest.mark.parametrize("name", CARDS)
def test_a_card_of_a_set(printed, looks_right, name):
    game, card_set, number = CARDS[name]
    folder = printed("cards", game, card_set, "--only", number, "--for", "png")
    looks_right(f"cards/{name}", face(folder, "001"))
    looks_right(f"cards/{name}-back", face(folder, "back"))


@pytest.mark.parametrize("size", ["mini", "tarot"])
def test_a_card_of_ones_own(printed, looks_right, size):
    saved = ROOT / "tests/formats/1/cards.yaml"
    folder = printed("cards", "superspy", saved, "--only", 4, "--size", size, "--for", "png")
    looks_right(f"cards/own-{size}", face(folder, "001"))
    looks_right(f"cards/own-{size}-back", face(folder, "back"))


@pytest.mark.parametrize("name", DECK)
@pytest.mark.parametrize("game", GAMES)
def test_a_card_of_a_deck(printed, looks_right, game, name):
    folder = printed("deck", game, "--cards", 6, "--seed", 7, "--for", "png")
    looks_right(f"cards/{game}-{name}", face(folder, DECK[name]))
