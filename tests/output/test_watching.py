"""The watch itself, over a job that only copies its inputs' names into the folder it reads."""

import queue
import threading
from contextlib import suppress
from pathlib import Path

from spypress.base.problems import Problems
from spypress.cli import watching
from spypress.store.writing import Folder, write_folders


def test_new_files_are_seen_in_the_output_folder_in_new_subfolders_and_mid_build(
    write, monkeypatch
):
    here, events = Path.cwd(), queue.Queue()
    monkeypatch.setattr(watching.click, "echo", lambda *_, **__: events.put("waiting"))

    def build():
        names = sorted(path.stem for path in here.rglob("*.yaml"))
        if "stop" in names:
            raise KeyboardInterrupt
        if names == ["a", "b", "c"]:
            write("d.yaml", "")
        files = {f"{name}.pdf": str(names).encode() for name in names}
        write_folders([Folder(here, "job", files)], set(), False, Problems())
        events.put("".join(names))
        return {here}

    def watch():
        with suppress(KeyboardInterrupt):
            watching.keep_building(build)

    def builds():
        return list(iter(lambda: events.get(timeout=60), "waiting"))

    write("a.yaml", "")
    (thread := threading.Thread(target=watch, daemon=True)).start()
    assert builds() == ["a"]
    write("b.yaml", "")
    assert builds() == ["ab"]
    write("new/deeper/c.yaml", "")
    assert builds() == ["abc", "abcd"]
    write("new/deeper/stop.yaml", "")
    thread.join(60)
    assert not thread.is_alive() and events.empty()


def test_a_missing_file_is_noticed_under_a_name_that_looks_the_same(write):
    awaited = {Path("9.41 AM.png").absolute()}
    assert not watching.look(awaited).files
    arrived = write("9.41\u202fAM.png", "").absolute()
    assert list(watching.look(awaited).files) == [arrived]
