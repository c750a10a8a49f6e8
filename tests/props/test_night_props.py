"""A night's props: public and secret apart."""

from pathlib import Path

import pytest

from paper import page_sizes, says

pytestmark = [pytest.mark.pango, pytest.mark.usefixtures("reusing_pages")]

SECRETS = {
    "drevnik": ("superspy", "{villain: marshal-drevnik}"),
    "talavou": ("superspy", "{villain: regent-talavou}"),
    "calm": ("mirrors", "{abeyance: none}"),
    "tense": ("mirrors", "{abeyance: random}"),
}


@pytest.fixture(scope="module")
def nights(spypress, tmp_path_factory):
    """Each night's public file and its secret one."""
    folder = tmp_path_factory.mktemp("nights")
    for name, (game, secrets) in SECRETS.items():
        text = f"{{kind: night, game: {game}, seed: 5, secrets: {secrets}}}"
        (folder / f"{name}.yaml").write_text(text, "utf-8")
    spypress("props", folder, "--paper", "letter", "-o", out := folder / "out")
    return {
        name: (out / f"{name}-props.pdf", out / "secret" / f"{name}-props.pdf") for name in SECRETS
    }


def test_each_file_is_one_sheet(nights):
    assert [len(page_sizes(path)) for pair in nights.values() for path in pair] == [1] * 8


def test_the_villain_is_only_in_the_secret_file_and_the_weakness_in_neither(nights):
    public, secret = nights["drevnik"]
    assert public.read_bytes() == nights["talavou"][0].read_bytes()
    assert says(secret, "Marshal Casimir Drevnik") and says(secret, "A coastline for landlocked")
    assert says(secret, "Weakness") and not says(secret, "admiral")


def test_no_prop_of_a_team_shows_whether_anyone_is_in_abeyance(nights):
    assert [*map(Path.read_bytes, nights["calm"])] == [*map(Path.read_bytes, nights["tense"])]
