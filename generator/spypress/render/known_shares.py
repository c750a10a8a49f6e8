"""First guesses at how a sheet shares out its page, as tools/measure_shares.py found them."""

import json
from collections.abc import Sequence

from spypress.base.paper import Size
from spypress.base.search_path import BUNDLED

# By a sheet's template and the kinds of its growing elements.
KnownShares = dict[str, Sequence[float]]
FILE = BUNDLED / "templates" / "usual-shares.json"


def usual_shares(paper: Size, ink: str) -> KnownShares:
    """Those of our own sheets under our own rules."""
    return dict(json.loads(FILE.read_bytes()).get(paper.name, {}).get(ink, {}))
