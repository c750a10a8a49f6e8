"""The main path through the studio, in Firefox."""

from pathlib import Path
from zipfile import ZipFile, is_zipfile

import pytest
from selenium.webdriver import Firefox, FirefoxOptions, FirefoxService, Keys
from selenium.webdriver.support.wait import WebDriverWait

from paper import need, says
from spypress.jobs import Options, make_kit

pytestmark = pytest.mark.pango

# With no name resolved, nothing that Firefox does in the background can leave this computer.
OFFLINE = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


@pytest.fixture
def firefox():
    options = FirefoxOptions()
    options.binary_location = str(need("firefox-esr"))
    options.add_argument("-headless")
    downloads = {"browser.download.folderList": 2, "browser.download.dir": str(Path.cwd())}
    for name, value in (OFFLINE | downloads | {"pdfjs.disabled": True}).items():
        options.set_preference(name, value)
    with Firefox(options, FirefoxService(str(need("geckodriver")))) as driver:
        driver.set_window_size(1280, 1400)
        yield driver


def test_an_agent_and_a_night_are_made_rescued_undone_saved_and_printed(firefox, running, folder):
    def until(test):
        return WebDriverWait(firefox, 90, 0.05).until(lambda _: test())

    def find(selector):
        return until(
            lambda: (it := firefox.find_element("css selector", selector)).is_displayed() and it
        )

    def shows(selector, words):
        script = "return document.querySelector(arguments[0])?.textContent ?? ''"
        until(lambda: words in firefox.execute_script(script, selector))

    firefox.get(f"{running[0]}agent?game=superspy#roll")
    shows("#attributes-budget", "0 dice left")
    find("#name").send_keys(Keys.CONTROL, "a")
    find("#name").send_keys("Ida Brandt")
    find("#roll").click()
    shows("#notice", "Rolled")
    firefox.refresh()
    find("#name").send_keys(Keys.CONTROL, "z")
    assert find("#name").get_property("value") == "Ida Brandt"
    shows("#page-words", "Ida Brandt")
    find("#name").send_keys(Keys.CONTROL, "s")
    shows("#state", "Saved as ida-brandt.yaml")
    find("#download").click()
    sheet = Path("ida-brandt.pdf")
    until(lambda: sheet.exists() and sheet.read_bytes().rstrip().endswith(b"%%EOF"))
    assert says(sheet, "Ida Brandt")

    first_tab = firefox.current_window_handle
    firefox.switch_to.new_window("tab")
    firefox.get(f"{running[0]}agent?file=ida-brandt.yaml")
    find("#player").send_keys("Kim")
    second_tab = firefox.current_window_handle
    firefox.switch_to.window(first_tab)
    find("#player").send_keys("Sam", Keys.CONTROL, "s")
    until(lambda: "player: Sam" in (folder / "ida-brandt.yaml").read_text("utf-8"))
    firefox.switch_to.window(second_tab)
    firefox.refresh()
    assert find("#player").get_property("value") == "Kim"
    find("#save").click()
    shows("#notice", "has changed since you opened it")

    firefox.get(f"{running[0]}night?game=superspy")
    find("#title").send_keys("Paper Lantern")
    find("[value='ida-brandt.yaml']").click()
    shows("#team-lines", "Ida Brandt")
    find("nav a[href='/agents']").click()
    find("[data-action=duplicate]").click()
    shows("#games", "Ida Brandt (copy)")
    firefox.back()
    shows("#team-lines", "Ida Brandt")
    find("#save").click()
    shows("#state", "Saved as paper-lantern.yaml")
    assert "ida-brandt.yaml" in (folder / "paper-lantern.yaml").read_text("utf-8")
    find("#download").click()
    kit = Path("paper-lantern.zip")
    until(lambda: is_zipfile(kit))
    assert "Ida Brandt" in ZipFile(kit).read("paper-lantern/secret/agents/ida-brandt.yaml").decode()

    firefox.get(f"{running[0]}next-night?file=paper-lantern.yaml")
    shows("#plan", "as its kit was last downloaded")

    firefox.get(f"{running[0]}agents")
    (roster := Path("back.csv")).write_text(
        "game,name,notes\nsuperspy,Ida Brandt,Owes Tom\n", "utf-8"
    )
    firefox.find_element("id", "import").send_keys(str(roster.resolve()))
    find(".review .solid").click()
    shows("#imported", "Updated Ida Brandt")


def test_a_packet_opens_its_order_and_counts_dice(firefox):
    assert make_kit("mirrors", Options(seed=2), target="players").ok
    firefox.set_window_size(450, 800)
    firefox.get(min(Path.cwd().glob("output/secret/players/*/packet.html")).as_uri())

    def press(selector):
        found = firefox.find_element("css selector", selector)
        firefox.execute_script("arguments[0].scrollIntoView({block: 'center'})", found)
        found.click()

    press("[data-dice]")
    assert "ROLL" in firefox.find_element("id", "dice").text
    press(".envelope")
    assert firefox.find_element("css selector", ".letter").is_displayed()
