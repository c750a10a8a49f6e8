"""What spypress does to WeasyPrint stays in render/weasy."""

import ast

from paper import ROOT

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
    assert {path.parent for path, names in used.items() if names} == {PACKAGE / "pdf/render/weasy"}
