"""The organiser's pages, with the longest name that a table may have."""

import pytest

from looks.comparing import picture_of
from spypress.convention import printing
from spypress.convention.printing import ListedPlayer, ListedTable
from spypress.jobs import Options
from spypress.jobs.job import Job

pytestmark = pytest.mark.pango

NAMES = ["Ann Smith", "Hana Maria Wolfeschlegelsteinhausenbergerdorff y Montenegro", ""]
TABLES = [
    ListedTable(
        name,
        folder,
        "mirrors",
        "Lame Bishop",
        [ListedPlayer(player, "Vera Lind", "Team leader, Shade", name) for player in NAMES],
    )
    for name, folder in [("12", "table-12"), ("Upstairs by the window in the old annexe", "up")]
]


@pytest.mark.parametrize(("paper", "ink"), [("a4", "full"), ("letter", "saver")])
def test_the_organisers_pages(looks_right, paper, ink):
    job = Job(Options(paper=paper, ink=ink))
    game = job.game("mirrors")
    for names, document in [
        (["by-table", "by-name"], printing.seating_list(game, TABLES)),
        (["sign", "long-sign"], printing.signs(game, TABLES)),
        (["cover"], printing.cover(game, TABLES[0])),
    ]:
        printed = job.printer(game).print(document)
        assert printed.pages == len(names) and not job.problems.found
        for page, name in enumerate(names):
            looks_right(f"room/{name}-{paper}-{ink}", picture_of(printed.pdf, page))
