"""Measure how our sheets share out their pages, so that most need only be laid out once.

The result is only a first guess: out of date, it costs time and changes no page.
"""

import json
import re
import sys
import tempfile
from pathlib import Path

from spypress.base.paper import INKS, PAPERS
from spypress.games.registry import GAMES
from spypress.jobs import Options, Result, make_handouts, make_sheets, new_agent
from spypress.output.memory import remembering
from spypress.render.known_shares import FILE, KnownShares


def check(result: Result) -> Result:
    if result.problems:
        sys.exit("\n".join(map(str, result.problems)))
    return result


def measure(paper: str, ink: str) -> KnownShares:
    with tempfile.TemporaryDirectory() as scratch, remembering() as memory:
        for game in GAMES:
            options = Options(out=Path(scratch, game), paper=paper, ink=ink, seed=1)
            check(make_sheets(game, options))
            # After the blank ones, since more sheets are printed filled.
            agent = check(new_agent(game, Path(scratch, f"{game}.yaml"), options)).written
            check(make_handouts(agent, options))
        assert memory.last_setter
        return memory.last_setter.setter.known_shares


def main() -> None:
    FILE.write_text("{}")
    found = {it.name: {ink: measure(paper, ink) for ink in INKS} for paper, it in PAPERS.items()}
    text = json.dumps(found, indent=1, sort_keys=True)
    a_line_a_sheet = re.sub(r"\[[^]]*]", lambda shares: json.dumps(json.loads(shares[0])), text)
    FILE.write_text(f"{a_line_a_sheet}\n", newline="\n")


if __name__ == "__main__":
    main()
