"""Where there is no fork, workers are spawned for a big job, and write the same bytes."""

import multiprocessing
import pickle
from contextlib import closing
from pathlib import Path

import pytest

from paper import tree
from samples import NO_DOSSIERS, SMALL_KIT
from spypress import jobs
from spypress.base.problems import NOWHERE, Problems, Refusal
from spypress.loading.loader import Loader
from spypress.pdf import workers
from spypress.pdf.pool import Pool
from spypress.pdf.render import pages
from spypress.pdf.sending import packed


@pytest.fixture(autouse=True)
def without_fork(monkeypatch):
    monkeypatch.setattr(workers, "CAN_FORK", False)
    monkeypatch.setattr(workers, "_cores", lambda: 2)


@pytest.mark.pango
def test_spawned_workers_print_a_room_to_the_same_bytes(spypress, write, monkeypatch):
    monkeypatch.setattr("spypress.loading.loader.check_pack", lambda *_: None)
    write("pack/content/mirrors/game.yaml", SMALL_KIT + NO_DOSSIERS)
    for table in (1, 2):
        write(f"room/{table}.yaml", "kind: night\ngame: mirrors\nseed: 1\npregenerate: 2")
    spypress("kit", "room", "--pack", "pack", "-o", "here")
    monkeypatch.setattr(workers, "SHEETS_WORTH_SPAWNING", 0)
    monkeypatch.setattr(pages, "_parse", None)  # Only a spawned worker has the real one.
    spypress("kit", "room", "--pack", "pack", "-o", "there")
    assert tree("here") == tree("there") and not multiprocessing.active_children()


def test_nothing_is_spawned_for_a_script_a_small_job_or_what_cannot_be_sent(monkeypatch):
    monkeypatch.setattr(multiprocessing, "get_context", None)

    def results(task, sheets):
        with workers.run_in_workers([task, task], Problems(), sheets) as made:
            return list(made)

    assert results(int, 1000) == [0, 0]
    with workers.spawning_allowed():
        assert results(int, 1) == results(lambda: 0, 1000) == [0, 0]


def test_a_game_is_sent_with_its_house_rules_and_entries_with_their_fields(write):
    write("rules.yaml", "kind: rules\ngame: mirrors\ntick_minutes: 7")
    game = Loader(rules=Path("rules.yaml")).game("mirrors").in_era("modern")
    entries, options = game.entries("assignments"), jobs.Options(progress=lambda *_: None)
    sent_game, sent_entries, sent_options = pickle.loads(packed((game, entries, options)))
    assert (sent_game.rules.tick_minutes, sent_game.era) == (7, "modern")
    assert list(map(vars, sent_entries)) == list(map(vars, entries))
    assert sent_options == jobs.Options()


def refuses():
    raise Refusal("empty-list", NOWHERE, "there is nothing", "add something")


def test_what_a_worker_raises_is_raised_here():
    for first, work in ((None, refuses), (refuses, int)):
        with closing(Pool(1, first=first)) as pool, pytest.raises(Refusal, match="is nothing"):
            pool.submit(work).outcome.result()
