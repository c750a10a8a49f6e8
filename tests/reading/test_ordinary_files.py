import json
import unicodedata

import pytest
import yaml

from samples import VERA
from spypress.jobs.job import Job
from spypress.loading.nights import load_all
from spypress.loading.sources import read_sources

CLEAN = VERA.replace("Vera Koslova", "Véra Köslova")


def agents_in(path):
    job = Job(None, [path])
    _, members = load_all(job.loader, read_sources(job.loader, [path]))
    assert job.result().ok, job.result().problems
    return [member.agent for member in members]


@pytest.mark.parametrize(
    "saved",
    [
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-32", "cp1252")),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(" ", "\u00a0"),
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.replace("organization", "Organisation ").replace("mirrors", "Wilderness of Mirrors"),
        CLEAN.replace("mars: 1", "HITMAN: '1'").replace("vulcan: 3", "Fixer: 3.0"),
        CLEAN.replace("game: mirrors\n", "") + "notes:\nplayer: ''  # nobody yet\n",
        json.dumps(yaml.safe_load(CLEAN) | {"player": None}, indent="\t"),
    ],
    ids=range(12),
)
def test_a_file_means_the_same_however_it_was_saved(write, saved):
    assert agents_in(write("saved.yaml", saved)) == agents_in(write("clean.yaml", CLEAN))


@pytest.mark.parametrize(
    "name", ["007", "No", "1:30", "1e3", "2027-03-04", "0x1F", "None", "C# Minor"]
)
def test_text_stays_as_typed(write, name):
    assert agents_in(write("a.yaml", VERA.replace("Vera Koslova", name)))[0].name == name


def test_json_may_escape_an_emoji(write):
    saved = json.dumps(yaml.safe_load(VERA) | {"alias": "😀"})
    assert agents_in(write("a.json", saved))[0].alias == "😀"


def test_one_file_may_hold_several_agents(write):
    other = VERA.replace("Vera", "Una")
    listed = yaml.safe_dump([yaml.safe_load(VERA), yaml.safe_load(other)])
    for text in (f"{VERA}---\n{other}---\n", listed):
        assert [a.name for a in agents_in(write("a.yaml", text))] == ["Vera Koslova", "Una Koslova"]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("name", ["“CAFÉ” Olé", "x 007 €5", "ÀÉÎ ½¾§ —"])
def test_short_text_is_not_taken_for_another_encoding(write, name, encoding):
    saved = VERA.replace("Vera Koslova", name).encode(encoding)
    assert agents_in(write("a.yaml", saved))[0].name == name


def test_no_break_spaces_are_plain_in_the_layout_and_kept_in_the_text(write):
    text = (
        "game: mirrors\nname:~Vera K\u00ados\nnotes: ~10~000 francs~#~a comment\n"
        "scars:~\n~~-~Bad knee\n"
        "expertise:\n~~saturn:~2\n ~mars: 1~\n~ mercury~: 5\n~~vulcan: 3\n~~pluto: 4\n"
    )
    [agent] = agents_in(write("a.yaml", text.replace("~", "\u00a0")))
    assert (agent.name, agent.notes) == ("Vera K\u00ados", "10\u00a0000 francs")
    assert (agent.scars, agent.build) == (["Bad knee"], (2, 1, 5, 3, 4))
