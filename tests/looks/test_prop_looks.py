"""Every kind of prop, as `new props` shows them, and a night's."""

from pathlib import Path

import pytest

from looks import comparing
from paper import ROOT

pytestmark = pytest.mark.pango

EXAMPLE = ROOT / "content" / "examples" / "props.yaml"
NIGHT = Path(__file__).parent / "inputs" / "superspy-night.yaml"


@pytest.mark.parametrize("page", range(3))
def test_the_example(printed, looks_right, page):
    pdf = printed("props", EXAMPLE, "--paper", "letter") / "props.pdf"
    looks_right(f"props/example-{page + 1}", comparing.picture_of(pdf, page))


@pytest.mark.parametrize(
    ("name", "file"), [("public", "props.pdf"), ("secret", "secret/props.pdf")]
)
def test_a_night_in_saver_ink(printed, looks_right, name, file):
    folder = printed("props", NIGHT, "--paper", "a4", "--ink", "saver")
    looks_right(f"props/night-{name}-saver", comparing.picture_of(folder / file))
