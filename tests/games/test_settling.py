"""A settled night is one plain value, which a record holds whole and pages only read."""

from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from samples import IDA, VERA
from spypress.base.paper import PAPERS
from spypress.compose.kit import compose_kit
from spypress.loading.loader import Loader
from spypress.loading.nights import load_night
from spypress.loading.sources import read_sources
from spypress.model.dealer import Dealer
from spypress.model.settling import settle
from spypress.read.plain_values import to_yaml
from spypress.store.record import record_of

NIGHTS = {
    "mirrors": "game: mirrors\nagents: vera.yaml\npregenerate: 2\nsecrets: {abeyance: random}\n",
    "superspy": "game: superspy\nagents: ida.yaml\n",
}
RECORD = Path("kit/night.yaml")


@pytest.fixture(params=NIGHTS)
def game(request):
    return request.param


@pytest.fixture
def loader(write):
    write("vera.yaml", VERA + "private_notes: Zq\n")
    write("ida.yaml", IDA + "private_notes: Zq\n")
    return Loader()


@pytest.fixture
def settled(loader, write, game):
    def settled_night(seed, with_deck=False):
        era = ("cold-war", "modern")[seed % 2]
        path = write(f"{seed}.yaml", f"{NIGHTS[game]}seed: {seed}\nera: {era}")
        return read(loader, path, with_deck)

    return settled_night


def read(loader, path, with_deck=False):
    [source] = read_sources(loader, [path])
    return settle(load_night(loader, source, set()), with_deck)


def write_down(night, write):
    files = record_of(night, RECORD.parent, PAPERS["a4"])
    for name, data in files.items():
        write(RECORD.parent / name, data)
    return files


@pytest.mark.parametrize("seed", range(6))
def test_a_record_reads_back_equal_and_settling_it_changes_nothing(loader, settled, write, seed):
    first = settled(seed, with_deck=seed == 0)
    files = write_down(first, write)
    again = read(loader, RECORD, with_deck=seed == 0)
    assert (again.public, again.secret, again.played) == (first.public, first.secret, first.played)
    assert [member.agent for member in again.team] == [member.agent for member in first.team]
    assert write_down(again, write) == files and not loader.problems.found


@pytest.mark.parametrize("seed", range(3))
def test_clearing_one_list_changes_only_what_depends_on_it(loader, settled, write, seed):
    first = settled(seed)
    record = yaml.safe_load(write_down(first, write)["night.yaml"])
    # A night's own keys state these too.
    for name in sorted(first.entries.keys() - {"assignments", "villains", "schemes", "titles"}):
        draws = {key: value for key, value in record["draws"].items() if key != name}
        avoid = [str(entry.id) for entry in first.entries[name]]
        write(RECORD, to_yaml(record | {"avoid": avoid, "draws": draws}))
        again = read(loader, RECORD)
        moved = {key for key in again.entries if again.entries[key] != first.entries[key]}
        # There may be none to take their place: every risk is dealt, and one plan may suit.
        assert moved == {name} or (name in ("risks", "sites") and not moved)


def test_composing_draws_nothing_and_public_pages_need_no_secret(settled, monkeypatch):
    night, other = settled(1, with_deck=True), settled(3)
    for method in ("stream", "in_order", "take_all"):
        monkeypatch.setattr(Dealer, method, None)
    kit, swapped = compose_kit(night), compose_kit(replace(night, secret=other.secret))
    changed = [part for part, twin in zip(kit.parts, swapped.parts, strict=True) if part != twin]
    assert changed and all(part.secret for part in changed)


def test_the_public_half_has_no_private_notes(settled):
    night = settled(1)
    assert night.team[0].agent.private_notes == "Zq"
    assert night.public.team[0].agent.private_notes is None


def test_a_deck_that_is_in_two_parts_of_a_kit_is_dealt_once(loader, settled, write, game):
    write(f"pack/content/{game}/game.yaml", "kit: {spare-deck: {cards: deck}}")
    text = f"{NIGHTS[game]}seed: 0\npacks: pack"
    usual, doubled = settled(0, with_deck=True), read(loader, write("two.yaml", text), True)
    assert doubled.entries == usual.entries and not loader.problems.found
    decks = {part.name: part.printable for part in compose_kit(doubled).parts}
    assert len(decks["spare-deck"].cards) == len(decks["deck"].cards)


def test_a_secret_sheet_in_a_public_part_is_an_error_and_checking_goes_on(spypress, write):
    write("pack/content/superspy/game.yaml", "kit: {open-mission: {sheets: mission}}")
    night = write("n.yaml", "game: superspy\nseed: 1")
    [problem] = spypress("check", night, "--pack", "pack", "--json", code=1).problems
    assert "would give away the night's secrets" in problem["message"]
