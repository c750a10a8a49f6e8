"""How many agents one job may read."""

from pathlib import Path

from spypress.base.problems import Place, Refusal
from spypress.base.reach import shown

MOST_AGENTS = 2_000


def refuse_a_crowd(agents: int, path: Path) -> None:
    if agents > MOST_AGENTS:
        message = f"this brings the job to over {MOST_AGENTS:,} agents"
        raise Refusal("over-limit", Place(shown(path)), message, "split it into several jobs")
