"""A player's packet in a phone's browser, and the night's page that makes packets and parts."""

import zipfile

import pytest
from playwright.sync_api import expect

from spypress.jobs import Options, make_kit
from studio.helpers import assert_usable, at_rest, press, unfold

pytestmark = pytest.mark.pango


@pytest.fixture(scope="module")
def packet_of(tmp_path_factory):
    def address(game):
        out = tmp_path_factory.mktemp("packets")
        assert make_kit(game, Options(out=out, seed=2), target="players").ok
        return min(out.glob("secret/players/*/packet.html")).as_uri()

    return {game: address(game) for game in ("mirrors", "superspy")}


def phone(page, has_scripts):
    size = {"width": 320, "height": 640}
    return page.context.browser.new_context(viewport=size, java_script_enabled=has_scripts)


def test_without_scripts_the_order_opens_and_boxes_tick(page, packet_of):
    with phone(page, False) as context:
        (packet := context.new_page()).goto(packet_of["mirrors"])
        expect(packet.locator(".letter")).to_be_hidden()
        packet.locator(".envelope").click()
        expect(packet.locator(".letter")).to_be_visible()
        packet.get_by_label("Mission Points 2", exact=True).check()
        expect(packet.get_by_label("Mission Points 2", exact=True)).to_be_checked()
        expect(packet.locator("#dice")).to_be_hidden()
        expect(packet.get_by_text("Tap to roll")).to_be_hidden()


def test_with_scripts_it_counts_dice_and_remembers(page, packet_of):
    with phone(page, True) as context:
        asked = []
        context.on("request", lambda request: asked.append(request.url))
        (packet := context.new_page()).goto(packet_of["mirrors"])
        assert_usable(packet)
        expect(packet.get_by_text("Tap to roll")).to_be_visible()
        for name in ("Mission Points 1", "Mission Points 2", "Trust Dice 1"):
            packet.get_by_label(name, exact=True).check()
        (area := packet.locator("[value=Pluto]")).check()
        for _ in range(2):
            packet.get_by_label("Spend one more").click()
        expect(packet.locator("#dice")).to_contain_text(
            f"Roll {int(area.get_attribute('data-dice')) + 2} dice"
        )
        packet.get_by_role("button", name="Spend", exact=True).click()
        packet.reload()
        expect(packet.locator("[data-role=spend]:checked")).to_have_attribute(
            "name", "Trust Dice 1"
        )
        packet.goto(packet_of["superspy"])
        assert_usable(packet)
        expect(packet.get_by_text("Tap to roll")).to_be_visible()
        packet.locator("[value=Conning]").check()
        packet.get_by_label("Setbacks 2").check()
        expect(packet.locator("#dice")).to_contain_text("5 or more is a success")
        assert all(url.startswith(("file:", "data:")) for url in asked)


def test_parts_are_ticked_and_counted_and_packets_download(page):
    page.goto("/night?game=superspy")
    unfold(page, "What to print")
    at_rest(page)
    page.locator("#short-kit").check()
    expect(page.locator("#kit-count")).to_contain_text("and 0 pieces", timeout=90_000)
    page.get_by_label("Complication deck").check()
    expect(page.locator("#kit-count")).to_contain_text("and 54 pieces", timeout=90_000)
    expect(page.get_by_label("Props", exact=True)).not_to_be_checked()
    unfold(page, "Playing online")
    with page.expect_download(timeout=90_000) as whole:
        press(page, "Download the packets")
    assert "game-master/packet.pdf" in zipfile.ZipFile(whole.value.path()).namelist()
    expect(page.get_by_role("button", name="game-master-only.zip")).to_be_visible()
