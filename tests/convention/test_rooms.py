import shutil
from io import BytesIO
from pathlib import Path

import pikepdf
import pytest

from paper import fail_pdf_ua, page_texts, says, tree
from samples import NO_DOSSIERS, SMALL_KIT
from spypress.jobs import Options, make_kit, seat_tables
from spypress.pdf.render import pages

pytestmark = [pytest.mark.pango, pytest.mark.usefixtures("reusing_pages")]


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    """Two tables with a small kit, built in one process, and the names of all that was laid out."""
    top, laid_out, parse = tmp_path_factory.mktemp("room"), [], pages._parse
    for name, text in {
        "pack/content/mirrors/game.yaml": SMALL_KIT + NO_DOSSIERS,
        "s.csv": "Player,Table\nZoe <b>,10\nÉmile,10\nBob,2\nAnn,2\n",
    }.items():
        (top / name).parent.mkdir(parents=True, exist_ok=True)
        (top / name).write_text(text, "utf-8")
    options = Options(out=top / "room", packs=[top / "pack"], seed=1, paper="a4")
    assert seat_tables("mirrors", top / "s.csv", options).ok

    def noting(setter, title, faces, *more, **named):
        laid_out.extend(it for face in faces for it in (face.name, face.template))
        return parse(setter, title, faces, *more, **named)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pages, "_parse", noting)
        patch.setattr("spypress.pdf.workers.MOST_WORKERS", 1)
        patch.setattr("spypress.convention.printing.TABLES_A_BATCH", 1)
        assert build(top, "room", "out").problems == ()
    return top, laid_out


def build(top, source, out):
    return make_kit(top / source, Options(out=top / out, root=top, printer="none"))


@pytest.mark.cold
def test_what_the_tables_share_is_laid_out_once(room):
    assert [room[1].count(name) for name in ("mirrors/clock.html", "Start here")] == [1, 2]


@pytest.mark.cold
def test_a_night_alone_prints_the_same(room):
    top = room[0]
    assert build(top, "room/table-10", "alone/table-10").ok
    assert tree(top / "alone/table-10") == tree(top / "out/table-10")


def test_the_rooms_files_are_in_table_order_with_a_cover_on_each_pile(room):
    out = room[0] / "out"
    for name, blank in (
        ("print-sheets.pdf", []),
        ("print-cards.pdf", [""]),
        ("secret/print-cards.pdf", [""]),
    ):
        found = page_texts(out / name)
        for table in ("2", "10"):
            pile = [*blank, *page_texts(out / f"table-{table}" / name)]
            assert f"MIRRORS {table} " in found[0] and found[1 : 1 + len(pile)] == pile
            found = found[1 + len(pile) :]
        assert not found
    by_name = page_texts(out / "seating.pdf")[1]
    assert sorted(["Zoe <b>", "Émile", "Bob", "Ann"], key=by_name.index) == [
        "Ann",
        "Bob",
        "Émile",
        "Zoe <b>",
    ]
    assert len(page_texts(out / "signs.pdf")) == 2


def test_the_organisers_pages_are_accessible(room):
    out = room[0] / "out"
    assert fail_pdf_ua(out / "seating.pdf", out / "signs.pdf", out / "print-sheets.pdf") == []


def test_every_run_of_text_keeps_a_tag_in_the_rooms_sheets(room):
    with pikepdf.open(BytesIO((room[0] / "out/print-sheets.pdf").read_bytes())) as pdf:
        owners = pikepdf.NumberTree(pdf.Root.StructTreeRoot.ParentTree)
        for page in pdf.pages:
            for number, tag in enumerate(owners[int(page.StructParents)]):
                assert number in (list(tag.K) if isinstance(tag.K, pikepdf.Array) else [tag.K])
                assert tag.Pg.objgen == page.obj.objgen


def test_a_secret_changes_no_public_file(room):
    top = room[0]
    night = shutil.copytree(top / "room", top / "other") / "table-2/night.yaml"
    night.write_text(night.read_text("utf-8") + "secrets: {abeyance: random}\n", "utf-8")
    assert build(top, "other", "changed").ok
    before, after = tree(top / "out"), tree(top / "changed")
    differing = [name for name in before if before[name] != after[name]]
    assert "secret/print-cards.pdf" in differing and all("secret/" in name for name in differing)


def test_a_bad_night_is_named_and_nothing_is_written(room):
    top = room[0]
    agent = shutil.copytree(top / "room", top / "bad") / "table-10/agents/emile.yaml"
    agent.write_text(agent.read_text("utf-8").replace("mars:", "marz:"), "utf-8")
    named = [it.file for it in build(top, "bad", "none").problems if it.code == "bad-night"]
    assert [Path(it).parent.name for it in named] == ["table-10"] and not (top / "none").exists()


def test_a_room_of_one_table_is_still_a_room(write):
    write("pack/content/duel/game.yaml", "title: Duel\nteam: 2")
    options = Options(packs=["pack"], seed=1)
    assert seat_tables("duel", write("s.csv", "Name\nAnn\n"), options).ok
    steps = []
    assert make_kit("room", Options(progress=lambda *step: steps.append(step))).ok
    assert says("output/seating.pdf", "Ann") and Path("output/table-1/agents.pdf").exists()
    assert [done for _, done, _ in steps] == list(range(steps[0][2]))
    assert [it.code for it in make_kit("room", Options(out="room")).problems] == ["in-the-way"]
