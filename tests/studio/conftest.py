import os
import shutil
import signal
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from paper import need
from spypress.editing.long_jobs import LongJobs
from spypress.editing.workspace import JobThread
from spypress.studio.app import create_app
from studio.helpers import Visitor

PATIENCE = 30_000
# Windows can send one process only Ctrl-Break, and only if it leads a group of its own.
STOP = getattr(signal, "CTRL_BREAK_EVENT", signal.SIGTERM)
OWN_GROUP = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]


def emptied(folder):
    for path in folder.iterdir():
        shutil.rmtree(path) if path.is_dir() and not path.is_symlink() else path.unlink()
    return folder


@pytest.fixture(scope="session")
def shared(tmp_path_factory):
    """One folder and one thread, so that the content is loaded once."""
    (here := tmp_path_factory.mktemp("visited") / "here").mkdir()
    yield here, (thread := JobThread())
    thread.close()


@pytest.fixture
def visit(shared, in_a_scratch_folder, monkeypatch):
    """Makes a studio in an empty current folder, with any further screens."""
    (here, thread), jobs = shared, LongJobs()
    shutil.rmtree(here.parent / "private", ignore_errors=True)
    monkeypatch.chdir(emptied(here))
    yield lambda *screens: Visitor(create_app(thread, jobs, screens))
    jobs.close()


@pytest.fixture
def studio(visit):
    return visit()


@pytest.fixture(scope="session")
def running(tmp_path_factory):
    """The real command: its address, its folder, and the folder that holds its settings."""
    folder, settings = tmp_path_factory.mktemp("served"), tmp_path_factory.mktemp("settings")
    command = [sys.executable, "-m", "spypress", "studio", folder, "--no-browser", "--port", "0"]
    homes = dict.fromkeys(("XDG_CONFIG_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), str(settings))
    env = os.environ | homes | {"LC_ALL": "C.UTF-8"}
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        env=env,
        creationflags=OWN_GROUP,
    ) as process:
        try:
            yield process.stdout.readline().split()[-1], folder, settings
        finally:
            process.send_signal(STOP)
            complaints = process.communicate()[1]
    assert (process.returncode, complaints) == (0, "")


@pytest.fixture
def folder(running):
    """The running studio's folder, emptied."""
    return emptied(running[1])


@pytest.fixture(scope="package")
def browser():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=need("chromium"), args=CHROMIUM_FLAGS)


@pytest.fixture
def page(browser, running, folder):
    """Fails the test on any script error, or request that leaves the studio, in any of its tabs."""
    address, wrong = running[0], []
    context = browser.new_context(base_url=address, viewport={"width": 1280, "height": 800})
    context.set_default_timeout(PATIENCE)
    context.on("weberror", lambda error: wrong.append(error.error))
    context.on("request", lambda sent: address in sent.url or wrong.append(sent.url))
    yield context.new_page()
    context.close()
    assert not wrong
