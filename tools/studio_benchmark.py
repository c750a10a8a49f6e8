"""Time the studio in Chromium, from a changed field to the new page on screen.

Run it with the test extra installed and chromium on PATH. It exits with 1 if a median is too slow.
"""

import argparse
import shutil
import subprocess
import sys
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, ViewportSize, sync_playwright

TARGET_SECONDS, ZINE_TARGET_SECONDS = 0.5, 1.5
# The screen, its address, and a field that its first page prints.
CASES = (
    ("mirrors agent", "agent?game=mirrors#roll", "name"),
    ("superspy agent", "agent?game=superspy#roll", "name"),
    ("mirrors night", "night?game=mirrors", "house_rules.trust_award"),
    ("superspy night", "night?game=superspy", "house_rules.assets"),
    ("a card", "card-file", "text"),
    ("a memo", "prop-file#memo", "text"),
)
CHANGE_AND_WAIT = """async ([id, text, cursor]) => {
  const inRow = document.querySelector(`[data-column="${id}"] textarea`);
  const [field, picture] = [document.getElementById(id) ?? inRow, document.getElementById("page")];
  const loaded = new Promise((done) => picture.addEventListener("load", done, { once: true }));
  const before = picture.src;
  const start = performance.now();
  field.value = text;
  if (cursor) field.setSelectionRange(cursor, cursor);
  field.dispatchEvent(new Event("input", { bubbles: true }));
  await loaded;
  await picture.decode();
  await new Promise(requestAnimationFrame);
  if (picture.src === before) throw new Error("the preview did not change");
  return (performance.now() - start) / 1000;
}"""


def wait_for_rest(page: Page) -> None:
    page.wait_for_load_state("networkidle")
    page.locator("#sheet[aria-busy=false]").wait_for()


def time_changes(page: Page, field: str, changes: int) -> list[float]:
    wait_for_rest(page)
    is_number = field.startswith("house_rules.")
    texts = (str(1 + at % 2) if is_number else f"Change number {at}" for at in range(changes))
    return [page.evaluate(CHANGE_AND_WAIT, [field, text]) for text in texts]


def time_paragraphs(page: Page, changes: int) -> list[float]:
    """In a copy of the bundled zine: the first paragraph of each chapter in turn."""
    page.locator("[data-start=bundled]").click()
    chapters, seconds = page.locator("#chapters .open"), []
    chapters.first.wait_for()
    for at in range(changes):
        chapters.nth(at % chapters.count()).click()
        wait_for_rest(page)
        heading, rest = page.locator("#text").input_value().split("\n\n", 1)
        typed = f"{heading}\n\nChange {at}. "
        seconds.append(page.evaluate(CHANGE_AND_WAIT, ["text", typed + rest, len(typed)]))
    return seconds


def is_quick(name: str, seconds: list[float], target: float) -> bool:
    print(f"{name:15} median {median(seconds):.2f} s, 90% {quantiles(seconds, n=10)[-1]:.2f} s")
    return median(seconds) <= target


def report(address: str, chromium: str, changes: int) -> bool:
    met, viewport = [], ViewportSize(width=1440, height=900)
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
        browser = playwright.chromium.launch(executable_path=chromium, args=flags)
        for name, route, field in CASES:
            page = browser.new_page(viewport=viewport)
            page.goto(address + route)
            met.append(is_quick(name, time_changes(page, field, changes), TARGET_SECONDS))
            page.close()
        page = browser.new_page(viewport=viewport)
        page.goto(f"{address}zines")
        met.append(is_quick("zine paragraph", time_paragraphs(page, changes), ZINE_TARGET_SECONDS))
    return all(met)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--changes", type=int, default=20, choices=range(2, 1001), metavar="N")
    changes = parser.parse_args().changes
    if (chromium := shutil.which("chromium")) is None:
        parser.error("chromium is not on PATH")
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "spypress", "studio", folder, "--no-browser", "--port=0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as studio:
            assert studio.stdout
            try:
                return 0 if report(studio.stdout.readline().split()[-1], chromium, changes) else 1
            finally:
                studio.terminate()


if __name__ == "__main__":
    sys.exit(main())
