import shutil
from io import BytesIO
from itertools import pairwise
from pathlib import Path

import pikepdf
import pytest
import yaml
from PIL import Image

import paper
from paper import ROOT, says
from samples import VERA
from spypress.compose.blocks import entry_block
from spypress.compose.kit import compose_kit
from spypress.loading.loader import Loader
from spypress.loading.nights import starter_night
from spypress.model.settling import settle
from spypress.pdf.options import PrintOptions
from spypress.pdf.printer import Printers
from spypress.pdf.render.pages import fill

pytestmark = pytest.mark.usefixtures("reusing_pages")

CONTACT = "{id: %s, name: %s, role: r, offers: o, price: p, doubt: d}"


@pytest.mark.pango
def test_a_pack_adds_replaces_and_removes_by_id(spypress, write):
    added = [CONTACT % ("new-one", "Newcomer"), CONTACT % ("night-porter", "Understudy")]
    write(
        "a/content/shared/contacts.yaml", f"remove: [ferry-purser]\nentries: [{', '.join(added)}]"
    )
    write("b/content/shared/contacts.yaml", f"entries: [{CONTACT % ('new-one', 'Latecomer')}]")
    [path] = spypress(
        "cards", "mirrors", "contacts", "--pack", "a", "--pack", "b", "--json"
    ).written
    assert says(path, "Latecomer") and says(path, "Understudy")
    assert not any(says(path, name) for name in ("Newcomer", "Zwerenz", "Vlachaki"))


@pytest.mark.pango
def test_a_pack_overrides_labels_colours_fonts_and_templates(spypress, write):
    write("p/pack.yaml", "template_version: 3")
    write(
        "p/content/mirrors/labels.yaml",
        "dossier: {title: Rap <sheet>}\naoes: {mars: {name: Muscle}}",
    )
    write(
        "p/content/shared/theme.yaml",
        'colours: {mirrors: {rgb: "#00ff00"}}\nfonts: {head: Mine.ttf}',
    )
    write("p/fonts/Mine.ttf", (ROOT / "fonts/LiberationMono-Regular.ttf").read_bytes())
    write(
        "p/templates/sheet.html",
        (ROOT / "templates/sheet.html")
        .read_text("utf-8")
        .replace('{{ say("credit") }}', "Our club"),
    )
    run = spypress(
        "handout", write("v.yaml", VERA.replace("mars", "muscle")), "--pack", "p", "--json"
    )
    [path] = run.written
    assert [it["code"] for it in run.problems] == ["pale-colour"]
    assert says(path, "Rap <sheet>") and says(path, "Muscle") and says(path, "Our club")
    assert (0, 255, 0) in {colour for _, colour in paper.pictures(path)[0].getcolors(99999)}
    title = paper.letters(path)
    title = title[paper.spelled(title).index("SHEET") :][:5]
    steps = [(b.left + b.right - a.left - a.right) / 2 for a, b in pairwise(title)]
    assert max(steps) - min(steps) < 0.5, "the pack's font has letters of one width"


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        (
            "superspy/complications",
            "entries: [{id: a, type: wounded, text: t}]",
            "not a type of Complication",
        ),
        ("mirrors/risks", "entries: [{id: a, aoe: venus, text: t}]", "not an Area of Expertise"),
        (
            "mirrors/risks",
            "entries: [{id: a, aoe: mars, text: t}, {id: a, aoe: mars, text: u}]",
            "used twice",
        ),
        ("mirrors/risks", "entries: [{id: a, aoe: mars}]", '"text" is missing'),
        (
            "mirrors/orders",
            "entries: [{id: a, kind: abeyance, charge: c, method: m}]",
            "has no truth",
        ),
        (
            "superspy/openings",
            "entries: [{id: a, title: t, text: t, question: q, lead: l, schemes: [x]}]",
            "neither a scheme",
        ),
        ("shared/contacts", "remove: [night-portr]", 'did you mean "night-porter"?'),
        ("shared/vilains", "entries: []", "content/shared/villains.yaml"),
        ("mirrors/labels", "dossier: {title: '{secret}'}", "no value called"),
        ("mirrors/rules", "aoes: [mars]", "not a key that belongs here"),
        ("shared/theme", "colours: {ink: {rgb: 'red; x: url(y)'}}", "not a colour"),
        ("shared/theme", "fonts: {head: ../../v.ttf}", "there is no font"),
        ("shared/theme", "format: 2", "upgrade spypress"),
    ],
)
def test_a_pack_is_checked_like_our_own_content(spypress, write, name, text, expected):
    path = write(f"p/content/{name}.yaml", text)
    for call in (("check", "p"), ("check", path), ("odds", "mirrors", "--pack", "p")):
        [problem] = spypress(*call, "--json", code=1).problems
        assert problem["file"] == path.as_posix()
        assert expected in f"{problem['message']} {problem['hint']}"


@pytest.mark.pango
@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("{{ say.__globals__ }}", "clock.html:1: error: this template failed"),
        ("\n{% if %}", "clock.html:2: error: this template failed"),
        ("{% include '../../secret.txt' %}", "there is no template"),
        ("<img alt=x src='SECRET'>", "out of reach"),
        ("<link rel=attachment href='font/head'>", "attach a file"),
        ("<p style='colour: red'>x</p>", "could not be set as written"),
    ],
)
def test_a_template_reaches_nothing_and_fails_clearly(spypress, write, template, expected):
    secret = write("secret.txt", "hush").resolve().as_uri()
    write("p/templates/mirrors/clock.html", template.replace("SECRET", secret))
    said = spypress("sheets", "mirrors", "--pack", "p", code=1).err
    assert expected in said and "no stated version" in said


@pytest.mark.parametrize(("version", "codes"), [(2, ["template-version"]), (3, [])])
def test_a_template_for_another_version_is_warned_of(spypress, write, version, codes):
    write("p/pack.yaml", f"template_version: {version}")
    write("p/templates/parts.html", "x")
    assert [problem["code"] for problem in spypress("check", "p", "--json").problems] == codes


@pytest.mark.pango
def test_a_persons_own_picture_follows_them_and_a_briefing_takes_any_assets(write):
    Image.new("RGB", (400, 500), "orange").save(write("p/content/shared/v.png", b""))
    for name in ("villains", "contacts", "assets"):
        entries = yaml.safe_load((ROOT / f"content/shared/{name}.yaml").read_text("utf-8"))[
            "entries"
        ]
        changed = {"kind": "gadget", "use": "**Now**"} if name == "assets" else {"picture": "v.png"}
        own = [{k: v for k, v in it.items() if k != "face"} | changed for it in entries]
        write(f"p/content/shared/{name}.yaml", yaml.safe_dump({"entries": own}))
    kit = compose_kit(settle(starter_night(loader := Loader(packs=[Path("p")]), "superspy", 1)))
    assert [it.code for it in loader.problems.found] == ["near-miss"]
    parts = {part.name: part.printable for part in kit.parts}
    printer = Printers(PrintOptions(), loader.problems, lambda: None).get(kit.game.content)
    contact = entry_block(kit.game, "contacts", kit.game.entries("contacts")[0])
    [briefing] = parts["briefing"].pages
    assert [len(row) for row in briefing.context["assets"]] == [3]
    assert fill(printer.setter, contact, contact.template, level=2).count('src="picture/') == 1
    for name in ("briefing", "mission"):
        with pikepdf.open(BytesIO(printer.print(parts[name]).pdf)) as pdf:
            assert any(it.get("/Width") for it in pdf.objects if isinstance(it, pikepdf.Stream))
    assert parts["secret-props"].pieces[0].page.context["prop"]["portrait"].width == 400


def test_a_link_cannot_lead_out_of_a_pack(spypress, write, link):
    outside = write("../labels.yaml", "dossier: {title: x}").resolve()
    link(write("p/content/mirrors/notes.txt", "").with_name("labels.yaml"), outside)
    assert "leads outside" in spypress("check", "p", code=1).err


def test_new_pack_and_a_copy_of_our_content_are_sound_packs(spypress):
    spypress("new", "pack")
    shutil.copytree(ROOT / "content", "copy/content")
    assert spypress("check", "pack", "copy", "--json").problems == []


@pytest.mark.pango
def test_the_heist_pack_makes_a_kit_with_no_spies_in_its_labels(spypress):
    assert (
        spypress("kit", "mirrors", "--pack", ROOT / "packs/heist", "--seed", 1, "--json").problems
        == []
    )
    for name in ("dossiers", "operations", "allocation-and-clock"):
        assert not any(
            says(f"output/{name}.pdf", word) for word in ("Saturn", "Mission Point", "Operations")
        )
