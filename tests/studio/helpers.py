"""What the studio's tests do again and again, with and without a browser."""

import json
import re
from html import unescape
from mimetypes import guess_type
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

# A whole kit, on a busy machine.
DOWNLOAD_PATIENCE = 120_000
DROP = """([name, bytes, type]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name, { type }));
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
}"""


class Visitor:
    """Does what the page's scripts do, without a browser."""

    def __init__(self, app):
        self.app, self.client = app, app.test_client()
        self.token = re.search(r'data-token="(.*?)"', self.client.get("/none").text)[1]

    def post(self, route, headers=(), **given):
        headers = {"X-Studio-Token": self.token, **dict(headers)}
        return self.app.test_client().post(f"/api/{route}", headers=headers, **given)

    def call(self, route, **given):
        """The report, once any long job has ended."""
        report = self.post(route, json=given).json
        while "running" in report:
            report = self.post("job/wait", json={"job": report["running"]}).json
        return report

    def file(self, report, name):
        return self.post("job/file", json={"job": report["job"], "file": name}).data

    def draft_at(self, address, **query):
        page = self.client.get(address, query_string=query)
        assert page.status_code == 200, page.text
        draft = json.loads(re.search(r'id="draft">(.*?)</script>', page.text)[1])
        return draft | {"screen": re.search(r'data-screen="(.*?)"', page.text)[1]}

    def open(self, file):
        return self.draft_at("/open", file=file)

    def read(self, address):
        """Without the wording that every page carries for its scripts."""
        return unescape(re.sub(r'id="words">.*?</script>', "", self.client.get(address).text))

    def ask(self, action, draft, **more):
        return self.call(f"{draft['screen']}/{action}", **draft | more)

    def check(self, draft, **view):
        """The draft takes over what the answer keeps, as it does on the page."""
        report = self.ask("check", draft, view=view)
        draft["kept"] = report.get("kept", {})
        return report

    def upload(self, route, name, data):
        return self.post(route, query_string={"name": name}, data=data)


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def field(page, label):
    return page.get_by_label(label, exact=True)


def unfold(page, title):
    page.locator("summary", has_text=title).first.click()


def download(page, name):
    with page.expect_download(timeout=DOWNLOAD_PATIENCE) as started:
        press(page, name)
    started.value.save_as(path := Path(started.value.suggested_filename))
    return path


def drop(page, path):
    page.evaluate(DROP, [path.name, list(path.read_bytes()), guess_type(path)[0] or ""])


def at_rest(page):
    expect(page.locator("[aria-busy=true]")).to_have_count(0)


def assert_usable(page):
    """No serious axe-core finding, and nothing sticks out at 320 px, with every fold open."""
    at_rest(page)
    page.evaluate("document.querySelectorAll('details').forEach((it) => (it.open = true))")
    size = page.viewport_size
    page.set_viewport_size({"width": 320, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    page.set_viewport_size(size)
    found = Axe().run(page).response["violations"]
    serious = [v for v in found if v["impact"] in ("serious", "critical")]
    assert [(v["id"], [node["target"] for node in v["nodes"]]) for v in serious] == []
