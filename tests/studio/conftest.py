import json
import re
import signal
import subprocess
import sys
from html import unescape

import pytest
from playwright.sync_api import expect, sync_playwright

from paper import need
from spypress.studio.app import create_app
from spypress.studio.job_thread import JobThread

PATIENCE = 30_000
# Windows can send one process only Ctrl-Break, and only if it leads a group of its own.
STOP = getattr(signal, "CTRL_BREAK_EVENT", signal.SIGTERM)
OWN_GROUP = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]


class Visitor:
    """Does what the page's scripts do, without a browser."""

    def __init__(self, app):
        self.app, self.client = app, app.test_client()
        self.token = re.search(r'data-token="(.*?)"', self.client.get("/none").text)[1]

    def post(self, route, headers=(), **given):
        headers = {"X-Studio-Token": self.token, **dict(headers)}
        return self.app.test_client().post(f"/api/{route}", headers=headers, **given)

    def open(self, file):
        page = self.client.get("/agent", query_string={"file": file})
        assert page.status_code == 200, page.text
        return json.loads(re.search(r'id="draft">(.*?)</script>', page.text)[1])

    def read(self, address):
        return unescape(self.client.get(address).text)

    def ask(self, action, draft, **more):
        return self.post(f"draft/{action}", json=draft | more).json

    def upload(self, route, name, data):
        return self.post(f"upload/{route}", query_string={"name": name}, data=data)


@pytest.fixture
def studio():
    thread = JobThread()
    yield Visitor(create_app(thread))
    thread.close()


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    """The real command: its address and its folder."""
    folder = tmp_path_factory.mktemp("served")
    command = [sys.executable, "-m", "spypress", "studio", folder, "--no-browser", "--port", "0"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, creationflags=OWN_GROUP
    ) as process:
        try:
            yield process.stdout.readline().split()[-1], folder
        finally:
            process.send_signal(STOP)
            complaints = process.communicate()[1]
    assert (process.returncode, complaints) == (0, "")


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=need("chromium"), args=CHROMIUM_FLAGS)


@pytest.fixture
def page(browser, running):
    """Fails the test on any script error, or any request that leaves the studio."""
    address, wrong = running[0], []
    context = browser.new_context(base_url=address, viewport={"width": 1280, "height": 800})
    context.set_default_timeout(PATIENCE)
    page = context.new_page()
    page.on("pageerror", lambda error: wrong.append(error))
    page.on("request", lambda sent: address in sent.url or wrong.append(sent.url))
    yield page
    context.close()
    assert not wrong
