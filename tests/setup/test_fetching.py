"""`setup`, with the real installer and a channel that is a folder."""

import hashlib
import io
import json
import tarfile
from pathlib import Path

import pytest
from filelock import FileLock

from spypress import jobs
from spypress.pdf.render.weasy import pango_download, pango_setup
from spypress.pdf.render.weasy.pango import PangoCopy

PACKAGE = "channel/noarch/pango-1.58-0.tar.bz2"


def publish(write, version="1.58"):
    index = {"name": "pango", "version": version, "build": "0", "build_number": 0}
    paths = {"paths_version": 1, "paths": [{"_path": "lib/pango", "path_type": "hardlink"}]}
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:bz2") as archive:
        for name, value in {
            "info/index.json": index,
            "info/paths.json": paths,
            "lib/pango": 1,
        }.items():
            entry, data = tarfile.TarInfo(name), json.dumps(value).encode()
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    path = write(PACKAGE, packed.getvalue())
    index |= {"size": 3_000_000, "sha256": hashlib.sha256(path.read_bytes()).hexdigest()}
    write("channel/noarch/repodata.json", json.dumps({"packages": {path.name: index}}))


@pytest.fixture
def copy(write, monkeypatch):
    publish(write)
    monkeypatch.setenv("SPYPRESS_DATA", "José's data")
    monkeypatch.setattr(pango_download, "CHANNEL", Path("channel").absolute().as_uri())
    monkeypatch.setitem(jobs.setup.__globals__, "fault_of_system", lambda: "not installed")
    monkeypatch.setattr(
        pango_setup,
        "fault_of_copy",
        lambda copy: None if (copy.folder / "lib/pango").exists() else "a library is missing",
    )
    return PangoCopy.of_user()


def left(copy):
    return {path.name for path in copy.folder.parent.iterdir()} - {"pango.lock"}


def test_it_fetches_once_shows_progress_and_can_be_undone(copy, spypress, write):
    steps = []
    assert jobs.setup(jobs.Options(progress=lambda *step: steps.append(step))).ok
    assert ("megabytes of Pango", 3, 3) in steps
    assert copy.seal.exists() and left(copy) == {"pango"}
    Path(PACKAGE).unlink()
    assert "already" in spypress("setup").out
    write(copy.folder.with_name("settings.yaml"), "paper: a4")
    assert "Removed" in spypress("setup", "--remove").out
    assert left(copy) == {"settings.yaml"}
    assert "nothing to remove" in spypress("setup", "--remove").out


def test_a_system_that_has_pango_gets_nothing(copy, spypress, monkeypatch):
    monkeypatch.setitem(jobs.setup.__globals__, "fault_of_system", lambda: None)
    assert "nothing was fetched" in spypress("setup").out
    assert not copy.folder.parent.exists()


@pytest.mark.parametrize("step", ["Looking", "Trying"])
def test_an_interrupted_copy_is_not_used_and_the_next_run_finishes(copy, step):
    def interrupt(name, done, total):
        if name.startswith(step):
            raise KeyboardInterrupt

    assert jobs.setup().ok
    (copy.folder / "lib/pango").unlink()
    with pytest.raises(KeyboardInterrupt):
        jobs.setup(jobs.Options(progress=interrupt))
    assert not copy.seal.exists()
    assert jobs.setup().ok and copy.seal.exists() and (copy.folder / "lib/pango").exists()


def test_a_copy_that_does_not_work_is_not_kept(copy, monkeypatch):
    monkeypatch.setattr(pango_setup, "fault_of_copy", lambda copy: "undefined symbol: g_spy")
    [problem] = jobs.setup().problems
    assert problem.code == "setup-failed" and "undefined symbol: g_spy" in problem.message
    assert not left(copy)


def test_no_pango_for_this_computer_is_not_blamed_on_the_connection(copy, write):
    publish(write, version="1.40")
    [problem] = jobs.setup().problems
    assert "none for this computer" in problem.hint and not copy.seal.exists()


@pytest.mark.parametrize(
    ("said", "hint"),
    [
        ("error sending request\nCaused by: dns error", "connection"),
        ("error sending request\nCaused by: invalid peer certificate: UnknownIssuer", "date"),
        ("failed to fetch\nCaused by: No space left on device (os error 28)", "disk"),
        ("failed to link\nCaused by: Access is denied. (os error 5)", "SPYPRESS_DATA"),
        ("HTTP status client error (403 Forbidden)", "refused"),
    ],
)
def test_a_failure_gives_its_own_cause(copy, monkeypatch, said, hint):
    def fail(*arguments, **more):
        raise pango_download.exceptions.InstallerError(said)

    monkeypatch.setattr(pango_download, "solve", fail)
    [problem] = jobs.setup().problems
    assert said.split(": ")[-1] in problem.message and hint in problem.hint


@pytest.mark.parametrize("remove", [False, True])
def test_a_folder_of_the_users_is_never_deleted(copy, write, remove):
    theirs = write(copy.folder / "notes.txt", "mine")
    assert [problem.code for problem in jobs.setup(remove=remove).problems] == ["in-the-way"]
    assert theirs.read_text("utf-8") == "mine"


def test_two_setups_do_not_share_a_folder(copy):
    with FileLock(copy.folder.with_name("pango.lock")):
        [problem] = jobs.setup().problems
    assert "another setup" in problem.message and not copy.folder.exists()


def test_a_data_folder_that_cannot_be_made(copy, write):
    write(copy.folder.parent, "a file")
    [problem] = jobs.setup().problems
    assert problem.code == "setup-failed" and "SPYPRESS_DATA" in problem.hint
