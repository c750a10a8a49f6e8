"""Which picture a card gets, what it costs the text, and that it is credited."""

import shutil
from itertools import combinations
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

import paper
from paper import ROOT
from spypress.art.face_choice import complete_face, look_alike
from spypress.art.face_spec import parse_face
from spypress.base.paper import PAPERS
from spypress.compose.cards import cards_of
from spypress.compose.kit import compose_kit
from spypress.loading.loader import Loader
from spypress.loading.nights import load_night, starter_night
from spypress.loading.sources import read_sources
from spypress.model.people import entry_face
from spypress.model.settling import settle
from spypress.store.record import record_of

PLACE = "{id: %s, title: T, where: W, text: %s, opening: O, danger: D}"


def game_with(*packs, name="mirrors"):
    return Loader(packs=map(Path, packs)).game(name)


def art_of(card):
    art = card.front.context["face"].art
    return art and (art.kind, art.subject)


@pytest.mark.parametrize("name", ["mirrors", "superspy"])
def test_each_set_has_its_own_layout_and_every_icon_is_credited_alike(name):
    game, layouts = game_with(name=name), []
    for card_set in set(game.declarations.cards) - {"blank"}:
        cards = [
            card
            for era in ("cold-war", "modern")
            for card in cards_of(game.in_era(era), card_set)
            if card.back.name != "The truth"
        ]
        assert all(map(art_of, cards))
        layouts += {card.front.context["layout"] for card in cards}
        [credit] = {card.back.context["credit"] for card in cards}
        assert "CC BY 3.0" in credit.replace("\u00a0", " ")
    assert len(set(layouts)) == len(layouts) == len(game.declarations.cards) - 1


def test_a_pack_changes_icons_and_layouts_and_its_own_sets_have_mark_up(write):
    write(
        "p/content/mirrors/game.yaml",
        "icons: {aoe: {mars: anchor}}\ncards: {assets: {layout: banner}, owed: {back: assets}}",
    )
    write("p/content/mirrors/owed.csv", "title,text,copies\nA,Pay :key: or :kye:,2\n")
    write("p/content/shared/locations.yaml", f"remove: all\nentries: [{PLACE % ('a', 'x')}]")
    game = game_with("p")
    assert [art_of(it)[1] for it in cards_of(game, "effects")][:2] == ["chess-king", "anchor"]
    assert art_of(cards_of(game, "locations")[0]) == ("icon", "position-marker")
    asset, owed = cards_of(game, "assets")[0], cards_of(game, "owed")
    assert asset.front.context["layout"] == "banner"
    assert [card.icons for card in owed] == [{"key"}] * 2
    assert owed[0].back.context == asset.back.context
    assert [(it.severity, it.code) for it in game.problems.found] == [("warning", "unknown-name")]


@pytest.mark.parametrize(
    "wrong",
    ["icons: {aoe: {mars: ankor}}", "icons: {aoe: {marz: key}}", "cards: {assets: {icon: kye}}"],
)
def test_a_wrong_icon_in_a_declaration_is_reported(spypress, write, wrong):
    write("p/content/mirrors/game.yaml", wrong)
    [problem] = spypress("check", "p", "--json", code=1).problems
    assert (problem["code"], problem["line"]) == ("unknown-name", 1)


@pytest.mark.pango
def test_the_picture_gives_way_to_the_text_and_says_so_if_it_must_go(spypress, write):
    entries = ", ".join(PLACE % (f"n{count}", "word " * count) for count in (60, 112))
    write("p/content/shared/locations.yaml", f"remove: all\nentries: [{entries}]")
    run = spypress("cards", "mirrors", "locations", "--pack", "p", "--for", "screen", "--json")
    assert [text.count("word") for text in paper.page_texts(run.written[0])] == [60, 112]
    assert min(c.size for c in paper.letters(run.written[0]) if c.char == "w") == 8.5
    [problem] = run.problems
    assert problem["code"] == "picture-left-out" and "n112" in problem["message"]


@pytest.mark.pango
def test_an_icon_is_in_a_pdf_once_however_many_cards_show_it(spypress, write):
    write("c.csv", "title,text,icon\n" + "".join(f"{n},x,radar-sweep\n" for n in range(5)))
    [path] = spypress("cards", "mirrors", "c.csv", "--for", "screen", "--json").written
    with pikepdf.open(path) as pdf:
        forms = [it for it in pdf.objects if isinstance(it, pikepdf.Stream) and "/BBox" in it]
        assert sum(len(form.read_bytes()) > 500 for form in forms) == 1


def test_an_entrys_picture_survives_in_the_record(write):
    write("p/content/mirrors/game.yaml", "cards: {owed: {kit: public}}")
    write("p/content/mirrors/owed.yaml", "- {title: A, text: b, picture: art/a.png}")
    Image.new("RGB", (40, 30), "red").save(write("p/content/mirrors/art/a.png", b""))
    loader = Loader(packs=[Path("p")])
    kit = compose_kit(settle(starter_night(loader, "mirrors", 1), with_deck=False))
    record = record_of(kit.night, Path("r"), PAPERS["a4"])
    for name, data in record.items():
        write(f"r/{name}", data)
    shutil.rmtree("p/content/mirrors/art")
    write("p/content/mirrors/owed.yaml", "- {title: Other, text: b}")
    [source] = read_sources(loader := Loader(), [Path("r/night.yaml")])
    again = compose_kit(settle(load_night(loader, source, set()), with_deck=False))
    [owed] = [part.printable.cards for part in again.parts if part.name == "owed"]
    assert owed[0].front.context["face"].art.picture.width == 40
    assert record_of(again.night, Path("r"), PAPERS["a4"]) == record and not loader.problems.found


def test_a_packs_look_alikes_are_named(write):
    face = "man, old, pale skin, bald, beard, glasses, suit"
    write("p/content/mirrors/game.yaml", "cards: {owed: {kit: public}}")
    write("p/content/mirrors/owed.csv", f'title,text,face\nAl,x,"{face}"\nBo,x,"{face}"\n')
    loader = Loader(packs=[Path("p")])
    compose_kit(settle(starter_night(loader, "mirrors", 1), with_deck=False))
    found = [it.message for it in loader.problems.found if it.code == "look-alike"]
    assert any('"Al" looks like "Bo"' in message for message in found)


def test_the_heist_packs_people_look_like_nobody_else():
    game = game_with(ROOT / "packs/heist")
    people = [
        (name, entry.name, complete_face("", parse_face(entry_face(game, name, entry))))
        for name in ("hired-help", "villains", "contacts")
        for entry in game.entries_of_any_era(name)
    ]
    pairs = [pair for pair in combinations(people, 2) if pair[0][0] == "hired-help"]
    assert [(one[1], other[1]) for one, other in pairs if look_alike(one[2], other[2])] == []


def test_an_order_says_what_is_secret_and_its_back_says_whose_it_is():
    kit = compose_kit(settle(starter_night(Loader(), "mirrors", 1), with_deck=False))
    [orders] = [part.printable.cards for part in kit.parts if part.name == "orders"]
    for member, card in zip(kit.night.team, orders, strict=False):
        assert card.back.context["addressee"] == f"For {member.agent.alias}"
        assert "handed over in the open" in card.front.context["face"].note
