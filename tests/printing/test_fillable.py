import subprocess
import warnings
from pathlib import Path
from random import Random

import pikepdf
import pypdf
import pytest
import yaml
from PIL import Image, ImageChops

import editors
import paper
from paper import need
from samples import IDA, VERA
from spypress.rules.mirrors.recruiting import full_builds

pytestmark = [pytest.mark.pango, pytest.mark.usefixtures("reusing_pages")]

WORDS = [
    "Łucja",
    "Ωμέγα",
    "Щука",
    "007",
    "No",
    "#7",
    "a:",
    "(x)",
    "\\",
    "<b>",
    "[y]",
    "'",
    '"',
    ";",
    ",",
    "—",
    "null",
    "safehouse",
]


def load(path):
    fields = yaml.safe_load(Path(path).read_text("utf-8"))
    return {key: value for key, value in fields.items() if key not in ("format", "kind")}


def random_agent(rng, number, mirrors, superspy):
    def line(most=6):
        return " ".join(rng.choices(WORDS, k=rng.randint(1, rng.choice([2, most]))))

    def lines():
        return "\n".join(line(80) for _ in range(rng.randint(1, 4)))

    optional = {"player": line(), "quirk": line(60), "notes": lines()}
    if number % 2:
        agent = {
            "game": "mirrors",
            "expertise": dict(
                zip(map(str, mirrors.aoes), rng.choice(full_builds(mirrors)), strict=True)
            ),
        }
        optional |= {
            "alias": line(),
            "organization": line(),
            "assignment": lines(),
            "plan": lines(),
        }
        optional |= {"mission_points": rng.randint(0, 30), "trust_dice": rng.randint(0, 9)}
        optional |= {
            "scars": [line() for _ in range(rng.randint(1, 5))],
            "house_rules": {"time": "drain", "pool_cap": "none"},
        }
    else:
        agent = {"game": "superspy", "motivations": ["good-fight", line(20)]}
        agent["attributes"] = dict(
            zip(
                map(str, superspy.attributes),
                rng.choice(superspy.spending.legal_builds()),
                strict=True,
            )
        )
        optional |= {"network": line(), "act": rng.randint(1, 3), "setbacks": rng.randint(1, 4)}
        optional |= {
            key: [line(30) for _ in range(rng.randint(1, 3))] for key in ("assets_spent", "resolve")
        }
        optional["house_rules"] = {"assets": 5, "setback_complications": []}
    return {
        "name": f"{number} {line()}",
        **agent,
        **{k: v for k, v in optional.items() if rng.random() < 0.75},
    }


def test_agents_come_back_as_they_went(spypress, write, mirrors, superspy):
    rng = Random(1963)
    agents = [random_agent(rng, number, mirrors, superspy) for number in range(4)]
    write("all.yaml", yaml.safe_dump_all(agents, allow_unicode=True))
    [pdf] = spypress("handout", "all.yaml", "--fillable", "--one-file", "--json").written
    assert [load(path) for path in spypress("import", pdf, "--json").written] == agents
    assert paper.fail_pdf_ua(pdf) == []


@pytest.fixture(scope="module")
def blank(spypress, tmp_path_factory):
    folder = tmp_path_factory.mktemp("blank")
    spypress("sheets", "superspy", "--fillable", "-o", folder)
    return folder / "superspy-spy-sheet.pdf"


FILLED = {
    "name": "Łucja Щукина",
    "motivation 1": "Love",
    "motivation 2": "Ωμέγα",
    "conning": "3",
    "fighting": "2",
    "sneaking": "2",
}


@pytest.mark.parametrize("edit", [editors.with_pypdf, editors.with_pdfium, editors.with_pdfjs])
def test_a_sheet_filled_in_by_another_program_comes_back(spypress, blank, edit):
    edit(blank, "once.pdf", FILLED | {"name": "Draft", "setback 1": True, "act": "1"})
    edit(
        "once.pdf",
        "back.pdf",
        FILLED | {"notes": "one\ntwo", "setback 2": True, "act": "2", "asset 2 box": True},
    )
    assert load(spypress("import", "back.pdf", "--json").written[0]) == {
        "game": "superspy",
        "name": "Łucja Щукина",
        "motivations": ["Love", "Ωμέγα"],
        "attributes": {"conning": 3, "fighting": 2, "sneaking": 2},
        "notes": "one\ntwo",
        "setbacks": 2,
        "act": 2,
        "assets_spent": ["Not named"],
    }
    assert paper.says(spypress("handout", "back.pdf", "--json").written[0], "Łucja Щукина")


def test_fields_have_their_names_tooltips_and_order(blank):
    fields = pypdf.PdfReader(blank).get_fields()
    assert list(fields)[:8] == [
        "name",
        "network",
        "player",
        "pronouns",
        "quirk",
        "motivation 1",
        "motivation 2",
        "conning",
    ]
    assert all(field["/TU"] for field in fields.values())
    assert [fields[name]["/V"] for name in ("game", "format", "house_rules")] == [
        "superspy",
        "1",
        "{}",
    ]
    assert {name for name, field in fields.items() if field.get("/Ff", 0) & 1} == {
        "game",
        "format",
        "house_rules",
    }


def drawn_by(viewer, path):
    if viewer == "pdfium":
        return paper.pictures(path, pixels=1169)[0].convert("L")
    command = {
        "pdftoppm": ["-r", "100", "-png", "-singlefile", path, "page"],
        "gs": ["-q", "-r100", "-sDEVICE=png16m", "-dTextAlphaBits=4", "-o", "page.png", path],
    }
    subprocess.run([need(viewer), *command[viewer]], check=True)
    return Image.open("page.png").convert("L")


def test_values_look_as_they_do_on_the_flat_sheet_in_every_viewer(spypress, write):
    write(
        "i.yaml",
        IDA.replace("Ida Brandt", "Łucja Ωμέγα Щукина")
        + "setbacks: 1\nnotes: "
        + "Żółć ψυχή жизнь " * 12,
    )
    flat, form = (
        spypress("handout", "i.yaml", *more, "--json").written[0]
        for more in ((), ("--fillable", "-o", "f"))
    )
    widgets = [annotation.get_object() for annotation in pypdf.PdfReader(form).pages[0]["/Annots"]]
    boxes = {}
    for widget in widgets:
        left, bottom, right, top = (float(side) / 0.72 for side in widget["/Rect"])
        boxes[widget.get("/T")] = (left + 4, 1169 - top + 4, right - 4, 1169 - bottom - 4)
    for viewer in ("pdfium", "pdftoppm", "gs"):
        printed, shown = drawn_by(viewer, flat), drawn_by(viewer, form)
        for name in ("name", "notes"):
            dark = [
                ImageChops.invert(p.crop(boxes[name])).point(lambda v: 255 * (v > 140)).getbbox()
                for p in (printed, shown)
            ]
            assert all(abs(a - b) <= 2 for a, b in zip(*dark, strict=True)), (viewer, name)
        assert (
            paper.ink(shown.crop(boxes["setback 1"]))
            > paper.ink(printed.crop(boxes["setback 2"])) + 5
        )


def test_an_illegal_build_is_reported_by_field(spypress, blank):
    editors.with_pypdf(blank, "back.pdf", FILLED | {"fighting": "3", "name": ""})
    messages = [
        problem["message"] for problem in spypress("check", "back.pdf", "--json", code=1).problems
    ]
    assert '"name" is missing' in messages
    assert any(
        m.startswith('field "conning" to field "sneaking": these attributes use 8')
        for m in messages
    )
    editors.with_pypdf(blank, "back.pdf", FILLED | {"fighting": "two"})
    assert 'field "fighting": "two" is not a whole' in spypress("import", "back.pdf", code=1).err


def test_pdfs_that_cannot_be_read_say_what_they_are(spypress, write, blank):
    with pikepdf.open(blank) as pdf:
        pdf.save("encrypted.pdf", encryption=pikepdf.Encryption(user="x", owner="y"))
        pdf.flatten_annotations()
        with warnings.catch_warnings(action="ignore"):
            pdf.save("flattened.pdf")
    paper.pictures(blank)[0].save("scan.pdf")
    foreign = pikepdf.new()
    foreign.add_blank_page()
    foreign.save("foreign.pdf")
    write("damaged.pdf", "%PDF-1.7 and no more")
    for kind in ("encrypted", "flattened", "scan", "foreign", "damaged"):
        [problem] = spypress("import", f"{kind}.pdf", "--json", code=1).problems
        assert kind in problem["message"]
    assert "not been filled in" in spypress("import", blank, code=1).err
    write("v.yaml", VERA)
    assert [p["severity"] for p in spypress("check", ".", "--json").problems] == ["warning"] * 5


def test_a_damaged_form_never_gives_a_traceback(spypress, write, blank):
    editors.with_pypdf(blank, "back.pdf", FILLED)
    whole, rng = Path("back.pdf").read_bytes(), Random(7)
    spots = [
        at
        for at in range(len(whole))
        if whole.startswith((b"/V ", b"/T ", b"/Annots", b"/Fields", b"/Parent"), at)
    ]
    codes = set()
    for _ in range(25):
        at = rng.choice(spots) + rng.randrange(12)
        damaged = rng.choice([whole[:at], whole[:at] + rng.randbytes(3) + whole[at + 3 :]])
        codes.add(spypress("check", write("damaged.pdf", damaged), code=None).code)
    assert codes == {0, 1}


def changed(source, target, changes):
    with pikepdf.open(source) as pdf:
        for widget in pdf.pages[0].Annots:
            for key in changes.get(str(widget.get("/T")), ()):
                widget[key] = pikepdf.Name.Off
        pdf.save(target)
    return target


@pytest.mark.parametrize("keys", [("/V", "/AS"), ("/AS",), ("/V",)])
def test_a_box_that_was_unticked_comes_back_unticked(spypress, blank, keys):
    marks = {"asset 1": "Car", "asset 1 box": True, "setback 1": True, "setback 2": True}
    editors.with_pypdf(blank, "ticked.pdf", FILLED | marks)
    changed("ticked.pdf", "back.pdf", {"asset 1 box": keys, "setback 2": keys})
    run = spypress("import", "back.pdf", "--json")
    agent = load(run.written[0])
    assert (agent["setbacks"], agent.get("assets_spent")) == (1, None)
    assert any('"Car" is not ticked' in problem["message"] for problem in run.problems)


@pytest.mark.parametrize("renaming", [True, False])
def test_forms_joined_into_one_file_give_all_their_agents(spypress, blank, renaming):
    editors.with_pypdf(blank, "a.pdf", FILLED | {"name": "Ada", "notes": "Fears dogs"})
    editors.with_pypdf(blank, "b.pdf", FILLED | {"name": "Bo", "setback 1": True, "act": "2"})
    with pikepdf.open("a.pdf") as joined, pikepdf.open("b.pdf") as other:
        warnings.simplefilter("ignore")
        joined.pages.extend(other.pages)
        for widget in joined.pages[-1].Annots if renaming else ():
            field = widget if "/T" in widget else widget.Parent
            field.T = f"{str(field.T).removesuffix('+1')}+1"
        joined.save("joined.pdf")
    apart = spypress("import", "a.pdf", "b.pdf", "-o", "apart", "--json").written
    run = spypress("import", "joined.pdf", "--json")
    assert ([*map(load, run.written)], run.problems) == ([*map(load, apart)], [])


def test_a_comment_typed_over_the_page_is_named(spypress, blank):
    editors.with_pypdf(blank, "a.pdf", FILLED)
    with pikepdf.open("a.pdf") as pdf:
        pdf.pages[0].Annots.append({"/Subtype": pikepdf.Name.FreeText, "/Contents": "Call me Lu"})
        pdf.save("back.pdf")
    assert '"Call me Lu" is in no field' in spypress("check", "back.pdf").err
