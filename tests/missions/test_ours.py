"""The missions that come with spypress, and who gets them unasked."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from missions.helpers import bare_pack, settled
from paper import ROOT, page_sizes
from spypress.jobs import Options, list_missions, make_kit, new_night, next_night, seat_tables
from spypress.model.missions import texts_in

GAMES = ("mirrors", "superspy")
FILES = sorted((ROOT / "content").glob("*/missions/*.yaml"))
MOTIVATIONS = ["Burned", "The Good Fight", "A Way Out", "Loyalty"]
MOTIVATIONS += ["Vengeance", "Love", "Curiosity", "The Homeland"]


def load(path):
    return yaml.safe_load(Path(path).read_text("utf-8"))


def of_game(game):
    return [path for path in FILES if path.parts[-3] == game]


@pytest.mark.parametrize("game", GAMES)
def test_there_are_six_for_each_era_and_their_list_spoils_nothing(game):
    listed = list_missions(game).missions
    assert Counter(mission.era for mission in listed) == {"cold-war": 6, "modern": 6}
    for mission in listed:
        whole = load(ROOT / f"content/{game}/missions/{mission.id}.yaml")
        assert "model-written" in whole["author"] and mission.blurb
        secret = [person["name"] for person in whole["cast"] if not person.get("public")]
        assert not any(name in mission.title + mission.blurb for name in secret)


@pytest.mark.parametrize("path", of_game("superspy"), ids=lambda path: path.stem)
def test_a_spys_mission_has_something_for_any_spy(path):
    mission = load(path)
    pressed = [name for dilemma in mission["dilemmas"] for name in dilemma["motivations"]]
    assert set(pressed) == set(MOTIVATIONS)
    assert {it["roll"] for it in mission["obstacles"]} == {"Conning", "Fighting", "Sneaking"}
    [villain] = [person for person in mission["cast"] if person.get("villain")]
    assert villain["weakness"] and mission["showdown"] and len(mission["endings"]) >= 3
    assert mission["site"] and mission["props"] and mission["countdown"]


@pytest.mark.parametrize("path", of_game("mirrors"), ids=lambda path: path.stem)
def test_a_teams_mission_has_six_orders_and_no_plot(path):
    mission = load(path)
    assert not mission.keys() & {"truth", "scenes", "countdown", "showdown", "endings"}
    night = settled(f"game: mirrors\nseed: 1\npregenerate: 6\nmission: {path.stem}", "night.yaml")
    assert [len(hand) for hand in night.secret.orders.hands] == [1] * 6
    assert not any(room.text or room.secret for room in night.secret.mission.site[0].rooms.values())


@pytest.mark.pango
@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_each_prints_without_a_problem(path):
    """Letter is the shorter paper."""
    options = Options(mission=path.stem, packs=bare_pack()[1:], paper="letter", backs="none")
    assert make_kit(path.parts[-3], replace(options, seed=1)).problems == ()
    assert len(page_sizes("output/secret/mission.pdf")) <= 2


@pytest.mark.parametrize("game", GAMES)
def test_a_campaign_plays_all_twelve_and_then_draws(game):
    assert new_night(game, "week1.yaml", Options(seed=5)).ok
    for week in range(1, 13):
        assert next_night(f"week{week}.yaml").problems == ()
    *played, last = (load(f"week{week}.yaml").get("mission") for week in range(1, 14))
    assert sorted(played) == [path.stem for path in of_game(game)] and last is None
    eras = [load(ROOT / f"content/{game}/missions/{name}.yaml")["era"] for name in played]
    assert eras == ["cold-war"] * 6 + ["modern"] * 6


def test_a_new_night_follows_the_era_the_option_and_a_pack():
    def mission(**options):
        assert new_night("superspy", "n.yaml", Options(force=True, **options)).ok
        return load("n.yaml")["mission"]

    modern = list_missions("superspy", Options(era="modern")).missions
    assert mission(era="modern") in [it.id for it in modern]
    assert mission(mission="drawn") == mission(packs=bare_pack()[1:]) == "drawn"


@pytest.mark.parametrize(
    ("same", "asked", "listed", "drawn"),
    [(False, None, 6, 1), (True, None, 1, 0), (0, "drawn", 0, 7)],
)
def test_a_rooms_tables_each_get_another(write, same, asked, listed, drawn):
    for players in (5, 7):  # The last two come late.
        sheet = write("list.csv", "Player\n" + "\n".join("ABCDEFG"[:players]))
        assert seat_tables("superspy", sheet, Options(mission=asked), same_mission=bool(same)).ok
    missions = [load(path).get("mission") for path in Path("room").glob("*/night.yaml")]
    assert (len(set(missions) - {None}), missions.count(None)) == (listed, drawn)


def test_no_mission_speaks_of_the_spy_with_a_broken_slot():
    for path in of_game("superspy"):
        text = f"game: superspy\nseed: 1\nmission: {path.stem}"
        words = " ".join(texts_in(settled(text, "night.yaml").secret.mission))
        assert not re.search("[{}]", words), path.stem
