import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import yaml

from paper import tree
from samples import VERA
from spypress.studio import server
from spypress.studio.guard import MOST_UPLOAD_BYTES

AGENT = {"kind": "agent", "game": "mirrors", "values": yaml.safe_load(VERA)}


@pytest.mark.parametrize(
    "header",
    [
        {"Host": "elsewhere.example"},
        {"Host": "localhost.elsewhere.example"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://localhost:81"},
        {"Origin": "null"},
    ],
)
def test_another_site_can_neither_look_nor_write(studio, header):
    looked = studio.client.get("/", headers=header)
    assert looked.status_code == 403 and studio.token not in looked.text
    assert studio.post("draft/save", header, json=AGENT).status_code == 403
    assert not tree(".")


def test_every_call_needs_the_token(studio):
    for route in ("draft/save", "upload/agents", "upload/portrait", "deck/download"):
        assert studio.client.post(f"/api/{route}", json=AGENT).status_code == 403
        assert studio.post(route, {"X-Studio-Token": "é"}, json=AGENT).status_code == 403
    assert not tree(".")
    assert studio.post("draft/save", {"Origin": "http://localhost"}, json=AGENT).json["saved"]


def test_nothing_outside_the_folder_is_read_or_written(studio, write, tmp_path):
    outside = write("../private/vera.yaml", VERA)
    try:
        Path("link.yaml").symlink_to(outside)
        Path("portraits").symlink_to("../private", target_is_directory=True)
    except OSError:
        pytest.skip("Windows allows links only in developer mode")
    before = tree("../private")
    for name in (
        "../private/vera.yaml",
        str(outside.resolve()),
        "link.yaml",
        "portraits/vera.yaml",
    ):
        assert "outside the studio's folder" in studio.read(f"/agent?file={name}")
        assert not studio.ask("save", AGENT, file=name, as_copy=True)["ok"]
        night = {"kind": "night", "game": "mirrors", "values": {"agents": [name]}}
        report = studio.ask("check", night)
        assert not report["ok"] and "Koslova" not in str(report)
    assert "Koslova" not in studio.read("/")
    gif = b"GIF89a\1\0\1\0\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0;"
    assert "leads outside" in studio.upload("portrait", "../me.gif", gif).text
    assert studio.upload("agents", "../private/x.yaml", VERA).json["ok"]
    assert tree("../private") == before


def test_uploads_are_limited(studio):
    response = studio.upload("agents", "big.csv", b"x" * (MOST_UPLOAD_BYTES + 1))
    assert response.status_code == 413 and "20 MB" in response.json["problems"][0]["hint"]


@pytest.mark.parametrize(
    "change",
    [
        {"game": "chess"},
        {"values": []},
        {"paper": "a0"},
        {"file": "a\0.yaml"},
        {"values": {"name": ["x"], "expertise": "high", "house_rules": {"bands": "x"}}},
        {"kind": "night", "values": {"agents": {"a": "b"}, "secrets": "x", "packs": "none"}},
    ],
)
def test_nonsense_gets_a_problem_and_a_hint(studio, change):
    for action in ("check", "save"):
        response = studio.post(f"draft/{action}", json=AGENT | change)
        assert response.status_code < 500 and not response.json["ok"]
        assert all(problem["hint"] for problem in response.json["problems"])


def test_twenty_previews_at_once_each_show_their_own_agent(studio):
    def preview(number):
        values = AGENT["values"] | {"name": f"Agent x{number}x"}
        return studio.ask("preview", AGENT, values=values)

    with ThreadPoolExecutor(20) as pool:
        reports = list(pool.map(preview, range(20)))
    for number, report in enumerate(reports):
        assert report["ok"] and f"x{number}x" in report["pages"][0]["words"]
    assert len({report["pages"][0]["source"] for report in reports}) == 20


def test_a_busy_port_is_named_or_passed_over(spypress, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        said = spypress("studio", "--port", port, "--no-browser", code=1).err
        assert f"port {port} is in use" in said and "hint:" in said
        monkeypatch.setattr(server, "USUAL_PORTS", [port])
        with server.listen(None) as other:
            assert other.getsockname()[0] == "127.0.0.1" and other.getsockname()[1] != port


def test_a_file_is_not_a_folder(spypress, write):
    assert "this is a file" in spypress("studio", write("a.yaml", ""), "--port", 0, code=1).err
