"""What a campaign remembers. Nights are drawn here, and never printed."""

from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest

from samples import IDA
from spypress.loading.loader import Loader
from spypress.loading.nights import load_night, starter_night
from spypress.loading.sources import read_sources
from spypress.model.files import Played
from spypress.model.nights import LoadedAgent
from spypress.model.settling import settle, settle_without_kit
from spypress.read.schema import Loaded

ERAS = ["cold-war", "modern"]


def whole_kit(night):
    return settle(night, False).played


def mission_alone(night):
    return settle_without_kit(night).played


def assert_six_new_weeks(night, draw, lists):
    history = []
    for week in range(6):
        history.append(draw(replace(night, seed=night.seed + week, history=[*history])))
    assert set(history[0].drew) == lists
    for name in lists:
        ids = [it for played in history for it in played.drew[name]]
        assert len(ids) == len(set(ids)) >= 6, name
    assert not night.game.problems.found


def with_team(night, era, seed, agents):
    game = night.game.in_era(era)
    team = [LoadedAgent(Loaded(agent, Path()), game) for agent in agents]
    return replace(night, game=game, seed=seed, team=team, to_generate=0)


@pytest.mark.parametrize("era", ERAS)
def test_six_weeks_repeat_nothing_for_any_spy(era):
    """Every pair of Motivations, shared out between the eras."""
    night = starter_night(Loader(), "superspy", 0)
    [spy] = night.game.recruit(1, 0)
    held = [*night.game.rules.motivations, "Her own", "Another of her own"]
    lists = {"villains", "schemes", "openings", "dilemmas", "scenes"}
    lists |= {"titles", "locations", "contacts", "assets"}
    for at, pair in list(enumerate(combinations(held, 2)))[ERAS.index(era) :: 2]:
        team = [spy.replace(motivations=list(pair))]
        assert_six_new_weeks(with_team(night, era, at * 10, team), mission_alone, lists)
    assert_six_new_weeks(with_team(night, era, 7, [spy]), whole_kit, lists)


@pytest.mark.parametrize("era", ERAS)
def test_six_weeks_repeat_nothing_for_a_team_of_up_to_six(era):
    night = starter_night(Loader(), "mirrors", 0)
    for size in (1, 4, 6):
        team = night.game.recruit(size, size)
        lists = {"assignments", "villains", "locations", "contacts", "orders", "questions"}
        assert_six_new_weeks(with_team(night, era, size * 10, team), whole_kit, lists)


def test_a_list_that_runs_out_says_so_and_gives_its_oldest():
    night = starter_night(Loader(), "mirrors", 0)
    ids = [entry.id for entry in night.game.entries("assignments")]
    # The first of all comes again on the last night, which leaves the second as the oldest.
    history = [
        Played.model_construct(number=at, title="T", drew={"assignments": [name]})
        for at, name in enumerate([*ids, ids[0]], 1)
    ]
    assert settle(replace(night, history=history), False).played.drew["assignments"] == [ids[1]]
    [problem] = night.game.problems.found
    assert problem.code == "list-ran-out" and "assignments" in problem.message
    assert "night 2" in problem.message


def test_an_id_is_remembered_for_its_own_list_only():
    night = starter_night(Loader(), "mirrors", 0)
    drew = settle(night, False).played.drew
    elsewhere = Played.model_construct(number=1, title="T", drew={"orders": drew["assignments"]})
    again = settle(replace(night, history=[elsewhere]), False).played.drew
    assert again["assignments"] == drew["assignments"]


def test_a_villain_whose_schemes_are_all_played_gives_way():
    night = starter_night(Loader(), "superspy", 0)
    [villain] = settle_without_kit(night).entries["villains"]
    played = Played.model_construct(number=1, title="T", drew={"schemes": villain.schemes})
    [scheme] = settle_without_kit(replace(night, history=[played])).entries["schemes"]
    assert scheme.id not in villain.schemes


def drawn(path):
    loader = Loader([Path(path)])
    return settle_without_kit(load_night(loader, read_sources(loader, [Path(path)])[0], set()))


def test_a_night_passes_over_a_villain_whose_schemes_it_avoids(write):
    write("ida.yaml", IDA)
    night = "game: superspy\nseed: 3\nagents: [ida.yaml]\n"
    [villain] = drawn(write("a.yaml", night)).entries["villains"]
    avoiding = write("b.yaml", f"{night}avoid: [{', '.join(villain.schemes)}]")
    assert drawn(avoiding).entries["schemes"][0].id not in villain.schemes
