"""What spypress does to WeasyPrint stays in render/weasy, and changes no output."""

import ast

import pytest

from paper import ROOT, tree
from samples import IDA, VERA, words, write_team
from spypress.render.weasy import engine, font_sets, layout_cache

PACKAGE = ROOT / "generator/spypress"
# Of its boxes, styles and fonts, and of the wrappers that hold its objects.
PRIVATE = {
    *("_page_box", "_box", "_folder", "_sheets", "_parsed", "_document", "etree_element"),
    *("formatting_structure", "position_x", "position_y", "element_tag", "border_box_x"),
    *("content_box_x", "matcher", "file_content", "write_pdf", "weasyprint", "pydyf"),
}


def names_in(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        match node:
            case ast.Attribute(value=ast.Name(id="self")):
                pass
            case ast.Attribute(attr=name) | ast.alias(name=name) | ast.ImportFrom(module=str(name)):
                yield name.split(".")[0]


def test_weasyprint_is_used_only_in_its_own_folder():
    used = {path: PRIVATE & set(names_in(path)) for path in PACKAGE.rglob("*.py")}
    assert {path.parent for path, names in used.items() if names} == {PACKAGE / "render/weasy"}


@pytest.mark.parametrize("call", ["handout team", "deck mirrors --cards 6", "zine zine.yaml"])
def test_caching_styles_and_lines_changes_no_byte(spypress, write, monkeypatch, call):
    write_team(write)
    write("team/ida.yaml", IDA)
    write("team/long.yaml", VERA.replace("Vera", "Long") + f"plan: {' '.join(words('w', 300))}\n")
    write("one.md", "# One\n\n" + "Counterintelligence misunderstands^[A note.] us.\n\n" * 30)
    write("zine.yaml", "title: Test\nchapters: [one.md]\n")
    spypress(*call.split(), "-o", "cached")
    monkeypatch.setattr(font_sets, "cache_layout_under", lambda _: None)
    spypress(*call.split(), "-o", "afresh")
    cached = tree("cached")
    assert any(name.endswith(".pdf") for name in cached) and cached == tree("afresh")


def test_styles_are_shared_only_under_our_own_fonts():
    weasyprint = engine.weasyprint()

    def shares(fonts):
        first, second = (
            weasyprint.HTML(string="<p>x").render(fonts).pages[0]._page_box.children[0].style
            for _ in range(2)
        )
        return first is second

    layout_cache.cache_layout_under(ours := engine.font_configuration())
    assert shares(ours)
    assert not shares(weasyprint.text.fonts.FontConfiguration())
