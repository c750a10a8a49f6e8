"""Make the manual's pictures, in docs/pictures, from what spypress prints and shows today.

The studio's pictures need Chromium.
"""

import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright

from spypress.pdf.press.raster import pictures

ROOT = Path(__file__).resolve().parent.parent
TARGET = ROOT / "docs" / "pictures"
SPYPRESS = [sys.executable, "-m", "spypress"]
DESK = "#6a645b"
HEIGHT, GAP = 620, 20
LAYOUTS = (
    *("banner", "portrait", "panorama", "disc", "poster", "slate", "spine"),
    *("split", "stamp", "speech", "badge", "ribbon", "letter", "plain"),
)
COMMANDS = """\
new team mirrors --seed 3
new cards
new props
new zine night-train
kit friday.yaml -o output/mirrors
kit friday.yaml -o output/online --for players
kit superspy --mission light-to-drown-by --seed 1 -o output/superspy
kit ferry.yaml -o output/ferry
next friday.yaml week2.yaml --kit output/mirrors
kit week2.yaml -o output/week2
tables mirrors roster.csv --table-size 2 --seed 1
kit room --short -o output/room
cards superspy villains
cards superspy layouts.yaml --for screen
props props.yaml
zine light-to-drown-by --backs short-edge
zine --for screen
"""
FRIDAY = """\
game: mirrors
title: Friday
seed: 7
agents: [team]
mission: prompt-departure
debrief: The team got out by train, but Operations knows about the second ticket.
"""
# For each picture: files in the output folder, each with a page that counts from 1.
PRINTED = {
    "front": [
        ("superspy/secret/mission.pdf", 1),
        ("superspy/secret/mission.pdf", 2),
        ("mirrors/dossiers.pdf", 1),
        ("mirrors/deck.pdf", 1),
    ],
    "tonight": [
        ("superspy/start-here.pdf", 1),
        ("superspy/how-to-play.pdf", 1),
        ("superspy/props.pdf", 1),
        ("superspy/secret/props.pdf", 1),
    ],
    "agents": [
        ("mirrors/dossiers.pdf", 1),
        ("mirrors/dossiers.pdf", 2),
        ("superspy/spy-sheet.pdf", 1),
    ],
    "missions": [("ferry/secret/mission.pdf", 1), ("ferry/secret/site.pdf", 1)],
    "online": [("online/secret/players/*/packet.pdf", page) for page in range(1, 6)],
    "campaigns": [
        ("week2/secret/story-so-far.pdf", 1),
        ("week2/debrief.pdf", 1),
        ("room/seating.pdf", 1),
    ],
    "cards": [("superspy-villains.pdf", 1), ("props.pdf", 1), ("props.pdf", 2)],
    "publishing": [("*-pamphlet.pdf", 1), ("safe*-screen.pdf", 1), ("safe*-screen.pdf", 4)],
}
# For each picture of the studio: the file that is open, a fold to open, and a button to press.
SHOWN = {
    "tonight": ("friday.yaml", "", ""),
    "agents": ("team/*.yaml", "", ""),
    "missions": ("ferry.yaml", "", ""),
    "online": ("friday.yaml", "Playing online", ""),
    "campaigns": ("week2.yaml", "After the game", "Next week"),
    "cards": ("cards.yaml", "", ""),
    "publishing": ("night-train/zine.yaml", "", "This chapter"),
}


def write_inputs(folder: Path) -> None:
    def example(guide: str, language: str) -> str:
        page = (ROOT / "docs/guides" / guide).read_text("utf-8")
        return re.findall(rf"(?s)```{language}\n(.*?)```", page)[0]

    card = "- {{title: {0}, layout: {0}, icon: key, text: It fits most doors.}}\n"
    for name, text in {
        "friday.yaml": FRIDAY,
        "ferry.yaml": example("missions.md", "yaml"),
        "roster.csv": example("campaigns.md", "csv"),
        "layouts.yaml": "".join(map(card.format, LAYOUTS)),
    }.items():
        (folder / name).write_text(text, "utf-8")


def page_of(path: Path, number: int, height: int) -> Image.Image:
    pages = pictures([path.read_bytes()], 200)
    page = next(picture for at, picture in enumerate(pages, 1) if at == number)
    return page.resize((page.width * height // page.height, height), Image.Resampling.LANCZOS)


def on_a_desk(rows: list[list[Image.Image]]) -> Image.Image:
    width, height = sum(page.width + GAP for page in rows[0]), rows[0][0].height + GAP
    desk = Image.new("RGB", (width + GAP, height * len(rows) + GAP), DESK)
    for at, row in enumerate(rows):
        left = GAP
        for page in row:
            desk.paste(page, (left, GAP + at * height))
            left += page.width + GAP
    return desk


def save(name: str, picture: Image.Image) -> None:
    few_colours = picture.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE)
    few_colours.save(TARGET / f"{name}.png", optimize=True)


def picture_printed_pages(output: Path) -> None:
    for name, chosen in PRINTED.items():
        pages = [page_of(min(output.glob(file)), number, HEIGHT) for file, number in chosen]
        save(name, on_a_desk([pages]))
    file = min(output.glob("*layouts*.pdf"))
    cards = [page_of(file, number, HEIGHT // 2) for number in range(1, len(LAYOUTS) + 1)]
    save("layouts", on_a_desk([cards[:7], cards[7:]]))


def settle(page: Page) -> None:
    page.wait_for_timeout(1500)
    expect(page.locator("[aria-busy=true]")).to_have_count(0, timeout=60_000)


def picture_the_studio(folder: Path) -> None:
    command = [*SPYPRESS, "studio", str(folder), "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as studio:
        assert studio.stdout
        try:
            address = studio.stdout.readline().split()[-1]
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(base_url=address, viewport={"width": 1280, "height": 760})
                for name, (file, fold, button) in SHOWN.items():
                    page.goto(f"/open?file={min(folder.glob(file)).relative_to(folder)}")
                    settle(page)
                    if fold:
                        (title := page.locator("summary", has_text=fold)).click()
                        title.evaluate("(title) => title.scrollIntoView({block: 'center'})")
                    if button:
                        page.get_by_role("button", name=button).first.click()
                    settle(page)
                    save(f"{name}-studio", Image.open(BytesIO(page.screenshot())))
        finally:
            studio.terminate()


def main() -> None:
    TARGET.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        (folder := Path(scratch, "Spy nights")).mkdir()
        write_inputs(folder)
        for line in COMMANDS.splitlines():
            subprocess.run([*SPYPRESS, *shlex.split(line)], cwd=folder, check=True)
        picture_printed_pages(folder / "output")
        picture_the_studio(folder)


if __name__ == "__main__":
    main()
