"""A night's props: public and secret apart."""

from pathlib import Path

import pytest

from paper import page_sizes, says
from spypress.gamekit.kit import draw_kit
from spypress.loading.loader import Loader
from spypress.loading.nights import starter_night

PUBLIC, SECRET = Path("output/props.pdf"), Path("output/secret/props.pdf")


@pytest.fixture
def night(spypress, write):
    def run(game, secrets):
        text = f"{{kind: night, game: {game}, seed: 5, paper: letter, secrets: {secrets}}}"
        spypress("props", write("night.yaml", text))
        assert len(page_sizes(PUBLIC)) == len(page_sizes(SECRET)) == 1
        return PUBLIC.read_bytes(), SECRET.read_bytes()

    return run


def test_the_villain_is_only_in_the_secret_file_and_the_weakness_in_neither(night):
    other = night("superspy", "{villain: regent-talavou}")
    drevnik = night("superspy", "{villain: marshal-drevnik}")
    assert other[0] == drevnik[0] and other[1] != drevnik[1]
    assert says(SECRET, "Marshal Casimir Drevnik") and says(SECRET, "A coastline for landlocked")
    assert says(SECRET, "Weakness") and not says(SECRET, "admiral")


def test_no_prop_of_a_team_shows_whether_anyone_is_in_abeyance(night):
    assert night("mirrors", "{abeyance: none}") == night("mirrors", "{abeyance: random}")


@pytest.mark.parametrize("game", ["mirrors", "superspy"])
def test_a_kit_has_both_files(game):
    kit = draw_kit(starter_night(Loader(), game, 1), with_deck=False)
    assert [part.secret for part in kit.parts if part.file == "props.pdf"] == [False, True]
