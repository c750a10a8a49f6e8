"""A drawn mission holds together."""

from collections import Counter

import pytest
import yaml

from missions.helpers import problems_in, settled
from paper import ROOT
from spypress.art.coordinates import parse_coordinates
from spypress.compose.props import night_props
from spypress.jobs import Options, new_mission
from spypress.model.missions import texts_in

ERAS = ("cold-war", "modern")


def nights(game, count):
    for seed in range(count):
        yield settled(f"game: {game}\nseed: {seed}\nera: {ERAS[seed % 2]}", "night.yaml")


def kilometres(one, other):
    return parse_coordinates(one).kilometres_to(parse_coordinates(other))


def test_distances():
    assert kilometres("51.5, -0.13", "48.86, 2.35") == pytest.approx(343, abs=3)
    assert kilometres("0, 179.5", "0, -179.5") == pytest.approx(111, abs=1)


def test_a_spys_mission_has_all_of_its_parts_and_keeps_to_one_place():
    traitors = Counter()
    for night in nights("superspy", 30):
        mission, drawn = night.secret.mission, night.entries
        [scheme], [site], [opening] = drawn["schemes"], drawn["sites"], drawn["openings"]
        assert len(mission.cast) == 5 and all(person.face for person in mission.cast)
        assert len(mission.countdown) == 6 and len(mission.endings) == 3 and mission.showdown
        assert site.id in scheme.plans and mission.site[0].title == mission.scenes[-1].title
        assert mission.scenes[0].title == opening.next_title
        assert all(lead.clue for scene in mission.scenes for lead in scene.leads)
        names = [person.name.split()[-1] for person in mission.cast]
        names.append(drawn["villains"][0].short_name)
        assert any(name in mission.dilemmas[-1].text for name in names)
        here, there = (place.coordinates for place in mission.places)
        homes = [
            contact.home_coordinates for contact in drawn["contacts"] if contact.home_coordinates
        ]
        assert all(kilometres(here, other) <= 600 for other in (there, *homes))
        assert not any(scheme.witness in text for text in texts_in(mission.props))
        traitors[["Reports to" in it.text for it in mission.cast[-2:]].index(True)] += 1
    assert min(traitors[0], traitors[1]) >= 8


def test_a_teams_ideas_are_near_its_assignment():
    for night in nights("mirrors", 40):
        drawn = night.entries
        [assignment] = drawn["assignments"]
        if assignment.home_coordinates:
            spots = [place.coordinates for place in night.secret.mission.places]
            spots += [
                contact.home_coordinates
                for contact in drawn["contacts"]
                if contact.home_coordinates
            ]
            assert all(kilometres(assignment.home_coordinates, spot) <= 600 for spot in spots)
            assert all(assignment.region in it.regions for it in drawn["villains"] if it.regions)


@pytest.mark.parametrize(("era", "stops"), [("cold-war", True), ("modern", False)])
def test_only_an_old_message_spells_out_its_stops(era, stops):
    night = settled(f"game: superspy\nseed: 1\nera: {era}", "night.yaml")
    [strips] = filter(
        None,
        (it.page.context["prop"].get("strips") for it in night_props(night.public, None).pieces),
    )
    assert ("stop" in " ".join(strips).split()) == stops


@pytest.mark.parametrize("seed", range(4))
def test_a_draw_that_is_written_out_is_sound(seed):
    [path] = new_mission("superspy", None, Options(seed=seed), start="drawn").written
    assert problems_in(path.read_text("utf-8")) == ()


def test_every_stock_plan_is_sound_and_used():
    sites, schemes = (
        yaml.safe_load((ROOT / f"content/{name}.yaml").read_text("utf-8"))["entries"]
        for name in ("superspy/sites", "shared/schemes")
    )
    assert {name for scheme in schemes for name in scheme["plans"]} == {it["id"] for it in sites}
    plans = {"kind": "mission", "game": "superspy", "title": "T"}
    assert problems_in(plans | {"site": [site["plan"] for site in sites]}) == ()


@pytest.mark.parametrize(
    ("game", "labels", "printed"),
    [
        ("mirrors", 'ticket: {name: "Party of {team}", stamp: "{seats} seats"}', "Party of 4"),
        ("mirrors", 'ticket: {name: "{seats} seats"}', "3 seats"),
        ("superspy", 'cipher: {note: "From {place} on to {site}, zig"}', ", zig"),
    ],
)
def test_a_packs_props_may_use_values_that_ours_do_not(spypress, write, game, labels, printed):
    write("club/content/props/labels.yaml", f"{game}: {{{labels}}}")
    run = spypress("new", "mission", game, "--from", "drawn", "--pack", "club", "--json")
    assert run.problems == [] and printed in " ".join(run.written[0].read_text("utf-8").split())
