"""Word files, written here part by part as Word saves them."""

from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

OFFICE = "http://schemas.openxmlformats.org"
SPACES = (
    f'xmlns:w="{OFFICE}/wordprocessingml/2006/main" xmlns:a="{OFFICE}/drawingml/2006/main" '
    f'xmlns:r="{OFFICE}/officeDocument/2006/relationships" '
    f'xmlns:wp="{OFFICE}/drawingml/2006/wordprocessingDrawing" '
    f'xmlns:pic="{OFFICE}/drawingml/2006/picture"'
)
STYLES = {"T": "Title", "S": "Subtitle", "H1": "heading 1", "H2": "heading 2", "C": "toc 1"}
PICTURE = (
    '<w:r><w:drawing><wp:inline><wp:docPr descr="A map"/><a:graphic><a:graphicData><pic:pic>'
    '<pic:blipFill><a:blip r:embed="p"/></pic:blipFill></pic:pic></a:graphicData></a:graphic>'
    "</wp:inline></w:drawing></w:r>"
)


def run(text, style=""):
    return f'<w:r><w:rPr>{style}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*runs, style="", more=""):
    styled = f'<w:pStyle w:val="{style}"/>' * bool(style)
    return f"<w:p><w:pPr>{styled}{more}</w:pPr>{''.join(runs)}</w:p>"


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


@pytest.fixture
def word(picture):
    def save(*blocks):
        named = (
            f'<w:style w:type="paragraph" w:styleId="{key}"><w:name w:val="{name}"/></w:style>'
            for key, name in STYLES.items()
        )
        parts = {
            "document": f"<w:body>{''.join(blocks)}</w:body>",
            "styles": "".join(named),
            "footnotes": f'<w:footnote w:id="2">{paragraph(run("At the foot."))}</w:footnote>',
            "comments": f'<w:comment w:id="1">{paragraph(run("spoiler"))}</w:comment>',
            "numbering": '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0">'
            '<w:numFmt w:val="decimal"/></w:lvl></w:abstractNum>'
            '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>',
        }
        with ZipFile("draft.docx", "w", ZIP_DEFLATED) as file:
            for name, xml in parts.items():
                file.writestr(f"word/{name}.xml", f"<w:{name} {SPACES}>{xml}</w:{name}>")
            file.write(picture("map.png", 40, 30), "word/media/map.png")
            file.writestr(
                "word/_rels/document.xml.rels",
                f'<Relationships xmlns="{OFFICE}/package/2006/relationships">'
                '<Relationship Id="p" Type="image" Target="media/map.png"/></Relationships>',
            )
        return "draft.docx"

    return save


def test_a_word_file(composed, word):
    listed = '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>'
    found = composed(
        word(
            paragraph(run("The Mill"), style="T"),
            paragraph(run("A ghost story"), style="S"),
            paragraph(run("One"), style="H1"),
            paragraph(
                run("*a* &lt;b&gt; "),
                run("both", "<w:b/><w:i/>"),
                '<w:r><w:footnoteReference w:id="2"/></w:r>',
                f'<w:hyperlink w:anchor="_Ref1">{run("see")}</w:hyperlink>',
            ),
            paragraph('<w:bookmarkStart w:id="0" w:name="_Ref1"/>', run("Loft"), style="H2"),
            paragraph(run("first"), more=listed),
            table([run("d4", "<w:b/>"), run("Find", "<w:b/>")], [run("1-4"), run("Flour")]),
            paragraph(PICTURE),
        )
    )
    manifest = found.script.manifest
    assert (manifest.title, manifest.subtitle, found.codes) == ("The Mill", "A ghost story", [])
    assert found.words == "One *a* <b> both At the foot. see Loft first d4 Find 1-4 Flour"
    for html in (
        "<b><em>both</em></b><span>At the foot.",
        '"#spot-0">see',
        "<ol><li>first",
        "<th><b>d4",
    ):
        assert html in found.html
    assert [(it["alt"], it["caption"]) for it in found.pictures] == [("A map", "")]


def test_tracked_deletions_and_comments_do_not_print(composed, word):
    found = composed(
        word(
            paragraph(
                "<w:del><w:r><w:delText>spoiler</w:delText></w:r></w:del>",
                f"<w:moveFrom>{run('spoiler')}</w:moveFrom><w:moveTo>{run('Moved ')}</w:moveTo>",
                f"<w:ins>{run('new')}</w:ins>",
                '<w:r><w:commentReference w:id="1"/></w:r>',
                run("spoiler", "<w:vanish/>"),
                run("%%spoi") + run("ler%%", "<w:b/>"),
            )
        )
    )
    assert found.words == "Draft Moved new"
    assert ["hidden" in problem.message for problem in found.problems] == [True]


def test_its_own_contents_go_and_a_problem_names_its_paragraph(composed, word):
    found = composed(word(paragraph(run("One 3"), style="C"), paragraph(run("::odds chess"))))
    assert "One 3" not in found.words
    assert "table of contents is left out" in found.problems[0].message
    assert found.problems[1].message.startswith('paragraph 2: "chess" is not a game')


def test_a_damaged_or_swollen_file_is_refused(composed, word):
    path = Path(word(paragraph(run("a" * 21 * 2**20))))
    assert composed(path).codes == [("over-limit", "error")]
    path.write_bytes(path.read_bytes()[:900])
    assert composed(path).codes == [("wrong-file-type", "error")]
