"""Read a mission from text, without printing it."""

from pathlib import Path

import yaml

from spypress.jobs import Options, check_files
from spypress.loading.loader import Loader
from spypress.loading.nights import load_night, night_for_mission
from spypress.loading.sources import read_sources
from spypress.model.settling import settle

HERE = Path(__file__).parent
LIGHT, OPERA, SIX_SITES = (HERE / f"{name}.yaml" for name in ("light", "opera", "six-sites"))
SPY = "kind: mission\ngame: superspy\ntitle: Trial\n"
TEAM = "kind: mission\ngame: mirrors\ntitle: Trial\n"
# A pack that leaves out all of a kit that no mission touches, which is most of its time.
BARE = {
    "superspy": "kit: {deck: {cards: []}, how-to-play: {sheets: []}, handler: {sheets: []},\n"
    "  blank-spy-sheet: {sheets: []}, spy-sheet: {sheets: []}}\n",
    "mirrors": "kit: {deck: {cards: []}, how-to-play: {sheets: []}, operations: {sheets: []},\n"
    "  blank-dossier: {sheets: []}, tokens: {sheets: []}, clock: {sheets: []},\n"
    "  allocation-and-clock: {sheets: []}, dossiers: {sheets: []}}\n",
}


def bare_pack():
    for game, text in BARE.items():
        (folder := Path("bare/content", game)).mkdir(parents=True, exist_ok=True)
        (folder / "game.yaml").write_text(text, "utf-8")
    return "--pack", "bare"


def saved(text, name="trial.yaml"):
    (path := Path(name)).parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        text if isinstance(text, str) else yaml.safe_dump(text, sort_keys=False), "utf-8"
    )
    return path


def problems_in(text):
    return check_files([saved(text)], Options()).problems


def settled(text, name="trial.yaml"):
    """The night that a mission's or a night's text settles into."""
    loader = Loader([path := saved(text, name)])
    [source] = read_sources(loader, [path])
    is_night = source.kind == "night"
    night = load_night(loader, source, set()) if is_night else night_for_mission(loader, source)
    result = settle(night, with_deck=False)
    assert not loader.problems.has_errors, list(loader.problems.found)
    return result


def mission_in(text):
    return settled(text).secret.mission
