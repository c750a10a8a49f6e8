import mimetypes
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import yaml

from paper import tree
from samples import VERA
from spypress.model.guide import studio_words
from spypress.studio import server
from spypress.studio.guard import MOST_UPLOAD_BYTES

AGENT = {"screen": "agents", "game": "mirrors", "values": yaml.safe_load(VERA)}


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
    assert studio.post("agents/save", header, json=AGENT).status_code == 403
    assert not tree(".")


def routes(studio, method):
    rules = [rule for rule in studio.app.url_map.iter_rules() if method in rule.methods]
    return [re.sub("<.*?>", "x", rule.rule) for rule in rules]


def test_every_route_has_every_guard(studio):
    pages, calls = routes(studio, "GET"), routes(studio, "POST")
    assert len(pages) + len(calls) == len([*studio.app.url_map.iter_rules()]) > 40
    token, big = {"X-Studio-Token": studio.token}, b" " * (MOST_UPLOAD_BYTES + 1)
    for route in pages:
        assert studio.client.get(route, headers={"Host": "elsewhere.example"}).status_code == 403
    for route in calls:
        strangers = [{"Host": "elsewhere.example"}, {"Origin": "http://elsewhere.example"}]
        for headers in ({}, {"X-Studio-Token": "é"}, *(token | it for it in strangers)):
            assert studio.client.post(route, json=AGENT, headers=headers).status_code == 403, route
        assert studio.client.post(route, data=big, headers=token).status_code == 413, route
    assert not tree(".")
    assert studio.post("agents/save", {"Origin": "http://localhost"}, json=AGENT).json["saved"]


def test_no_route_takes_a_file_outside_the_folder(studio, write, link):
    outside = write("../private/vera.yaml", VERA)
    link("link.yaml", outside)
    for name in ("../private/vera.yaml", "link.yaml"):
        call = {"game": "mirrors", "values": {}, "file": name, "title": "T", "ticket": "agent-1"}
        answers = [studio.client.get(it, query_string=call) for it in routes(studio, "GET")]
        for route in routes(studio, "POST"):
            query = {"name": name, "file": name}
            answers.append(studio.post(route.removeprefix("/api/"), json=call, query_string=query))
        assert all(it.status_code < 500 and b"Koslova" not in it.data for it in answers)
    assert tree("../private") == {"vera.yaml": VERA.encode()} and Path("link.yaml").is_symlink()


def test_scripts_are_served_as_scripts_whatever_the_system_calls_them(studio, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    assert studio.client.get("/static/dom.js").mimetype == "text/javascript"
    assert studio.client.get("/static/page.css").mimetype == "text/css"


def test_every_word_that_is_asked_for_is_in_the_content():
    files = [it for it in Path(server.__file__).parent.rglob("*.*") if it.suffix != ".pyc"]
    texts = (file.read_text("utf-8") for file in files)
    asked = {key for text in texts for key in re.findall(r'(?<![.\w])say\("([\w.-]+)"[,)]', text)}
    assert len(asked) > 150 and not asked - set(studio_words().texts)


def test_nothing_outside_the_folder_is_read_or_written(studio, write, link, tmp_path):
    outside = write("../private/vera.yaml", VERA)
    link("link.yaml", outside)
    link("portraits", "../private")
    before = tree("../private")
    for name in (
        "../private/vera.yaml",
        str(outside.resolve()),
        "link.yaml",
        "portraits/vera.yaml",
    ):
        assert "outside the studio's folder" in studio.read(f"/agent?file={name}")
        assert not studio.ask("save", AGENT, file=name, as_copy=True)["ok"]
        night = {"screen": "nights", "game": "mirrors", "values": {"agents": [name]}}
        report = studio.ask("check", night)
        assert not report["ok"] and "Koslova" not in str(report)
    assert "Koslova" not in studio.read("/")
    gif = b"GIF89a\1\0\1\0\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0;"
    assert "outside the studio" in studio.upload("agents/picture", "../me.gif", gif).text
    assert studio.upload("agents/import_file", "../private/x.yaml", VERA).json["ok"]
    assert tree("../private") == before


def test_uploads_are_limited(studio):
    response = studio.upload("agents/import_file", "big.csv", b"x" * (MOST_UPLOAD_BYTES + 1))
    assert response.status_code == 413 and "20 MB" in response.json["problems"][0]["hint"]


@pytest.mark.parametrize(
    "change",
    [
        {"game": "chess"},
        {"values": []},
        {"printing": {"paper": "a0"}},
        {"file": "a\0.yaml"},
        {"values": {"name": ["x"], "expertise": "high", "house_rules": {"bands": "x"}}},
        {"screen": "nights", "values": {"agents": {"a": "b"}, "secrets": "x", "packs": "none"}},
    ],
)
def test_nonsense_gets_a_problem_and_a_hint(studio, change):
    for action in ("check", "save"):
        call = AGENT | change
        response = studio.post(f"{call['screen']}/{action}", json=call)
        assert response.status_code < 500 and not response.json["ok"]
        assert all(problem["hint"] for problem in response.json["problems"])


@pytest.mark.pango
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
