"""Word files, written here part by part as Word saves them."""

import re
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from PIL import Image

from paper import fail_pdf_ua, letters, page_texts, text_of

OFFICE = "http://schemas.openxmlformats.org"
SPACES = (
    f'xmlns:w="{OFFICE}/wordprocessingml/2006/main" xmlns:a="{OFFICE}/drawingml/2006/main" '
    f'xmlns:r="{OFFICE}/officeDocument/2006/relationships" '
    f'xmlns:wp="{OFFICE}/drawingml/2006/wordprocessingDrawing" '
    f'xmlns:pic="{OFFICE}/drawingml/2006/picture" xmlns:m="{OFFICE}/officeDocument/2006/math" '
    'xmlns:v="urn:schemas-microsoft-com:vml" xmlns:wps="urn:shapes" xmlns:mc="urn:choices"'
)
STYLES = {"T": "Title", "S": "Subtitle", "H1": "heading 1", "H2": "heading 2", "C": "toc 1"}
RED, BLUE = (255, 0, 0), (0, 0, 255)
PAGE_BREAK = '<w:r><w:br w:type="page"/></w:r>'


def drawing(content, size=None, frame='<wp:docPr descr="A map"/>', kind="inline"):
    extent = f'<wp:extent cx="{size[0] * 36000}" cy="{size[1] * 36000}"/>' if size else ""
    return (
        f"<w:r><w:drawing><wp:{kind}>{extent}{frame}<a:graphic><a:graphicData>{content}"
        f"</a:graphicData></a:graphic></wp:{kind.split()[0]}></w:drawing></w:r>"
    )


def pic(crop="", turn="", shape="rect", link="p"):
    return (
        f'<pic:pic><pic:blipFill><a:blip r:embed="{link}"/><a:srcRect {crop}/></pic:blipFill>'
        f'<pic:spPr><a:xfrm {turn}/><a:prstGeom prst="{shape}"/></pic:spPr></pic:pic>'
    )


PICTURE = drawing(pic())


def style(name, based_on="", run="", paragraph="", kind="paragraph", more=""):
    return (
        f'<w:style w:type="{kind}" w:styleId="{name}"><w:name w:val="{name}"/>'
        f'<w:basedOn w:val="{based_on}"/><w:pPr>{paragraph}</w:pPr><w:rPr>{run}</w:rPr>{more}'
        "</w:style>"
    )


def level(depth, pattern, form="decimal", start=1, more=""):
    return (
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="{start}"/><w:numFmt w:val="{form}"/>'
        f'<w:lvlText w:val="{pattern}"/>{more}</w:lvl>'
    )


def scheme(number, *levels):
    return f'<w:abstractNum w:abstractNumId="{number}">{"".join(levels)}</w:abstractNum>' + use(
        number, number
    )


def use(number, scheme, override=""):
    return f'<w:num w:numId="{number}"><w:abstractNumId w:val="{scheme}"/>{override}</w:num>'


def in_list(number, depth=0):
    return f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{number}"/></w:numPr>'


def item(text, number, depth=0, **more):
    return paragraph(run(text), more=in_list(number, depth), **more)


def field(instruction, result="", form=""):
    def mark(kind, inside=""):
        return f'<w:r><w:fldChar w:fldCharType="{kind}">{inside}</w:fldChar></w:r>'

    typed = f"<w:r><w:instrText>{instruction}</w:instrText></w:r>"
    return mark("begin", form) + typed + mark("separate") + result + mark("end")


def run(text, style=""):
    return f'<w:r><w:rPr>{style}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*runs, style="", more=""):
    styled = f'<w:pStyle w:val="{style}"/>' * bool(style)
    return f"<w:p><w:pPr>{styled}{more}</w:pPr>{''.join(runs)}</w:p>"


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


@pytest.fixture
def word():
    """Saves a Word file, whose picture is blue on the left and red on the right."""

    def save(*blocks, styles="", numbering=""):
        named = (
            f'<w:style w:type="paragraph" w:styleId="{key}"><w:name w:val="{name}"/></w:style>'
            for key, name in STYLES.items()
        )
        parts = {
            "document": f"<w:body>{''.join(blocks)}</w:body>",
            "styles": "".join(named) + styles,
            "footnotes": f'<w:footnote w:id="2">{paragraph(run("At the foot."))}</w:footnote>',
            "comments": f'<w:comment w:id="1">{paragraph(run("spoiler"))}</w:comment>',
            "numbering": '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0">'
            '<w:numFmt w:val="decimal"/></w:lvl></w:abstractNum>'
            '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>' + numbering,
        }
        with ZipFile("draft.docx", "w", ZIP_DEFLATED) as file:
            for name, xml in parts.items():
                file.writestr(f"word/{name}.xml", f"<w:{name} {SPACES}>{xml}</w:{name}>")
            halves = Image.new("RGB", (800, 400), RED)
            halves.paste(BLUE, (0, 0, 400, 400))
            halves.save(png := BytesIO(), "PNG")
            file.writestr("word/media/map.png", png.getvalue())
            file.writestr("word/media/plan.emf", b"\1" + bytes(39) + b" EMF" + bytes(60))
            file.writestr(
                "word/_rels/document.xml.rels",
                f'<Relationships xmlns="{OFFICE}/package/2006/relationships">'
                '<Relationship Id="p" Type="image" Target="media/map.png"/>'
                '<Relationship Id="emf" Type="image" Target="media/plan.emf"/></Relationships>',
            )
        return "draft.docx"

    return save


@pytest.fixture
def printed(spypress, word):
    def print_for_screen(*blocks, **parts):
        [path] = spypress("zine", word(*blocks, **parts), "--for", "screen", "--json").written
        return path

    return print_for_screen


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


@pytest.mark.pango
def test_lists_have_the_numbers_that_word_shows(printed):
    restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>'
    numbering = (
        scheme(2, level(0, "%1."), level(1, "%1.%2)", "lowerLetter"))
        + use(3, 2)
        + use(4, 2, restart)
        + scheme(5, level(0, "Room %1:", "upperRoman", start=9))
        + scheme(6, level(0, "%1&apos;;}&lt;", "upperLetter", start=26))
    )
    path = printed(
        item("gate", 2),
        paragraph(run("Guards.")),
        item("hall", 2),
        item("stair", 2, 1),
        item("well", 2, 1),
        item("loft", 3),
        item("beam", 3, 1),
        item("again", 4),
        item("on", 4),
        item("crypt", 5),
        item("tomb", 5),
        item("last", 6),
        item("more", 6),
        numbering=numbering,
    )
    expected = (
        "1. gate Guards. 2. hall 2.a) stair 2.b) well 3. loft 3.a) beam 1. again 2. on "
        "Room IX: crypt Room X: tomb Z';}< last AA';}< more"
    )
    by_place = sorted(letters(path, 2), key=lambda letter: letter.bottom)
    lines = [[by_place[0]]]
    for letter in by_place[1:]:
        if letter.bottom - lines[-1][-1].bottom > 1.3:
            lines.append([])
        lines[-1].append(letter)
    seen = "".join(letter.char for line in lines for letter in sorted(line, key=lambda c: c.left))
    # An apostrophe stands above its line.
    assert expected.replace(" ", "").replace("'", "") in seen.replace("'", "")
    assert seen.count("'") == 2
    assert not fail_pdf_ua(path)


def test_headings_and_cells_are_numbered_and_hidden_items_are_not_counted(composed, word):
    numbering = scheme(2, level(0, "%1"), level(1, "%1.%2", more='<w:pStyle w:val="Room"/>'))
    styles = style("Room", "H2", paragraph='<w:numPr><w:numId w:val="2"/></w:numPr>')
    hidden = paragraph(run("secret", "<w:vanish/>"), more=in_list(1) + "<w:rPr><w:vanish/></w:rPr>")
    roll = f"<w:tr><w:tc>{item('', 1)}</w:tc><w:tc>{paragraph(run('Rats'))}</w:tc></w:tr>"
    found = composed(
        word(
            item("Mill", 2, style="H1"),
            paragraph(run("Gate"), style="Room"),
            paragraph(run("Hall"), style="Room"),
            f"<w:tbl>{roll}</w:tbl>{hidden}<w:tbl>{roll}</w:tbl>",
            styles=styles,
            numbering=numbering,
        )
    )
    assert found.words == "1 Mill 1.1 Gate 1.2 Hall 1. Rats 2. Rats"
    assert "<h2>1.1 Gate</h2>" in found.html


def test_a_list_style_that_is_indented_further_is_a_deeper_level(composed, word):
    numbering = "".join(
        scheme(number, level(0, "•", "bullet", more=f'<w:pPr><w:ind w:left="{left}"/></w:pPr>'))
        for number, left in ((2, 360), (3, 720))
    )
    found = composed(word(item("a", 2), item("b", 3), item("c", 2), numbering=numbering))
    assert "<ul><li>a<ul><li>b</li></ul></li><li>c</li></ul>" in found.html


def test_styles_are_followed_to_what_they_are_based_on(composed, word):
    styles = (
        style("Chapter", "H1", run="<w:b/>")
        + style("Nadpis", paragraph='<w:outlineLvl w:val="1"/>')
        + style("Quote", run="<w:i/>")
        + style("Aloud", "Quote")
        + style("Term", run="<w:b/>", kind="character")
        + style("Slant", run="<w:i/>", kind="character")
        + style("Unseen", run="<w:vanish/>")
        + style("Referee", "Unseen")
        + style("Loop", "Loop")
    )
    found = composed(
        word(
            paragraph(run("Mill"), style="Chapter"),
            paragraph(run("Sklep"), style="Nadpis"),
            paragraph(run("Nerve", '<w:rStyle w:val="Term"/>'), style="Loop"),
            paragraph(
                run("smoke"),
                run(" off", '<w:i w:val="0"/>'),
                run(" twice", '<w:rStyle w:val="Slant"/>'),
                style="Aloud",
            ),
            paragraph(run("spoiler"), run("shown", '<w:vanish w:val="0"/>'), style="Referee"),
            styles=styles,
        )
    )
    assert found.words == "Mill Sklep Nerve smoke off twice shown"
    for html in ("<h1>Mill", "<h2>Sklep", "<b>Nerve", "<blockquote><p><em>smoke</em> off twice"):
        assert html in found.html
    assert found.codes == [("hidden", "warning")]


def shading(fill):
    return f'<w:shd w:val="clear" w:fill="{fill}"/>'


WHITE_INK, BLACK_INK = '<w:color w:val="FFFFFF"/>', '<w:color w:val="000000"/>'
DARK_TOP = style(
    "Dark",
    kind="table",
    more=f'<w:tblStylePr w:type="firstRow"><w:tcPr>{shading("1F3864")}</w:tcPr></w:tblStylePr>',
)


def rectangle(down=0, behind=0, fill="<a:solidFill/>", words=""):
    """A floating shape 6 mm tall, `down` millimetres below the top of its paragraph."""
    text = f"<wps:txbx><w:txbxContent>{paragraph(words)}</w:txbxContent></wps:txbx>"
    shape = f'<wps:wsp><wps:spPr><a:prstGeom prst="rect"/>{fill}</wps:spPr>{text}</wps:wsp>'
    place = f"<wp:positionV><wp:posOffset>{down * 36000}</wp:posOffset></wp:positionV>"
    return drawing(shape, (90, 6), f"{place}<wp:wrapNone/>", f'anchor behindDoc="{behind}"')


BANNER = rectangle(behind=1, words=run("Banner"))


def dark_topped(*texts):
    rows = "".join(f"<w:tr><w:tc>{paragraph(text)}</w:tc></w:tr>" for text in texts)
    return f'<w:tbl><w:tblPr><w:tblStyle w:val="Dark"/></w:tblPr>{rows}</w:tbl>'


@pytest.mark.parametrize(
    ("block", "is_read"),
    [
        (paragraph(run("Vera", '<w:highlight w:val="black"/>')), False),
        (paragraph(run("Vera", BLACK_INK + shading("000000"))), False),
        (paragraph(run("Vera", BLACK_INK), more=shading("0D0D0D")), False),
        (paragraph(run("Vera", WHITE_INK)), False),
        (paragraph(run("Vera", '<w:sz w:val="2"/>')), False),
        (dark_topped(run("Name"), run("Vera", WHITE_INK)), False),
        (paragraph(run("Vera", '<w:w w:val="1"/>')), False),
        (paragraph(run("Vera", BLACK_INK + '<w:shd w:val="pct95"/>')), False),
        (paragraph(run("Vera"), rectangle()), False),
        (paragraph(run("Vera")) + paragraph(rectangle(down=-8)), False),
        (paragraph(rectangle(fill="<a:noFill/>", words=run("Vera", WHITE_INK))), False),
        (paragraph(BANNER) + paragraph() * 9 + paragraph(run("Vera", WHITE_INK)), False),
        (paragraph(run("Vera", WHITE_INK)) + paragraph(BANNER), True),
        (paragraph(run("Vera"), rectangle(fill="<a:noFill/>")), True),
        (paragraph(run("Vera", shading("000000"))), True),
        (paragraph(run("Vera", WHITE_INK + '<w:highlight w:val="black"/>')), True),
        (dark_topped(run("Vera", WHITE_INK), run("Name")), True),
        (paragraph(drawing(pic(), kind='anchor behindDoc="1"'), run("Vera", WHITE_INK)), True),
    ],
)
def test_only_text_that_can_be_read_in_word_is_printed(composed, word, block, is_read):
    found = composed(word(paragraph(run("Mill"), style="H1"), block, styles=DARK_TOP))
    assert ("Vera" in found.words) == is_read
    assert (("hidden", "warning") in found.codes) != is_read
    assert not any("Vera" in problem.message for problem in found.problems)


def test_a_note_that_only_hidden_text_calls_is_not_printed(composed, word):
    call = '<w:r><w:rPr><w:vanish/></w:rPr><w:footnoteReference w:id="2"/></w:r>'
    assert composed(word(paragraph(run("Open"), call))).words == "Draft Open"


def pixels_of(figure):
    return Image.open(BytesIO(figure["picture"].data)).convert("RGB")


def test_a_picture_has_its_crop_turn_and_size(composed, word):
    cropped, turned, mirrored, oval = composed(
        word(
            paragraph(drawing(pic(crop='r="50000"'), (50, 50))),
            paragraph(drawing(pic(turn='rot="5400000"'), (60, 30))),
            paragraph(drawing(pic(turn='flipH="1"'), (60, 60))),
            paragraph(drawing(pic(shape="ellipse"), (60, 30))),
        )
    ).pictures
    assert pixels_of(cropped).getcolors() == [(400 * 400, BLUE)]
    assert (pixels_of(turned).size, pixels_of(turned).getpixel((200, 9))) == ((400, 800), BLUE)
    assert turned["size"] == pytest.approx((30, 60))
    assert (pixels_of(mirrored).size, pixels_of(mirrored).getpixel((9, 9))) == ((800, 800), RED)
    assert pixels_of(oval).getpixel((9, 9)) == (255, 255, 255)


@pytest.mark.pango
def test_a_small_picture_stays_in_its_line(printed):
    path = printed(paragraph(run("Pay Q"), drawing(pic(), (8, 4)), run("Z to cross.")))
    before, after = (letter for letter in letters(path, 2) if letter.char in "QZ")
    assert after.left - before.right == pytest.approx(8, abs=0.7)
    assert after.top == pytest.approx(before.top, abs=0.5)


@pytest.mark.pango
def test_breaks_turn_the_page_and_leave_none_empty(printed):
    contents = paragraph(field("TOC", run("Mill 3")))
    path = printed(
        paragraph(run("Draft"), style="T"),
        paragraph(PAGE_BREAK),
        paragraph(run("Contents"), style="H1") + contents + paragraph(PAGE_BREAK),
        paragraph(run("Mill"), style="H1"),
        paragraph(run("players"), PAGE_BREAK, run("referee")),
        paragraph(run("handout"), more="<w:pageBreakBefore/><w:sectPr/>"),
        paragraph(run("appendix"), '<w:r><w:br w:type="column"/></w:r>', run("key"), PAGE_BREAK),
    )
    words = ["players", "referee", "handout", "appendix", "key"]
    inside = page_texts(path)[2:-1]
    assert [[word for word in words if word in page] for page in inside] == [[it] for it in words]


@pytest.mark.pango
def test_a_column_break_starts_the_second_column(spypress, word, write):
    word(paragraph(run("Q"), '<w:r><w:br w:type="column"/></w:r>', run("Z, and more")))
    write("zine.yaml", "title: T\nchapters: [draft.docx]\ncolumns: 2\nlinks: loose")
    [path] = spypress("zine", "zine.yaml", "--for", "screen", "--json").written
    left, right = (letter for letter in letters(path, 2) if letter.char in "QZ")
    assert right.left - left.left > 50


@pytest.mark.pango
def test_a_page_reference_has_the_zines_page_number(printed):
    target = paragraph('<w:bookmarkStart w:name="key"/>', run("The key."))
    path = printed(paragraph(run("See page "), field("PAGEREF key", run("77")), PAGE_BREAK), target)
    assert "See page 4" in text_of(path)


def math(text):
    return f"<m:r><m:t>{text}</m:t></m:r>"


def fraction(top, bottom):
    return f"<m:f><m:num>{math(top)}</m:num><m:den>{math(bottom)}</m:den></m:f>"


BOXED = f"<w:txbxContent>{paragraph(run('boxed'))}</w:txbxContent>"
SHAPE = f"<wps:wsp><wps:txbx>{BOXED}</wps:txbx></wps:wsp>"
OLD_SHAPE = f"<v:oval><v:textbox>{BOXED}</v:textbox></v:oval>"


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (f"<m:oMath>{math('2d6+')}{fraction('level', '2')}</m:oMath>", "2d6+level/2"),
        (f"<m:oMath>{fraction('a+b', '2c')}</m:oMath>", "(a+b)/(2c)"),
        (f"<m:oMath>{math('2')}{fraction('1', '2')}</m:oMath>", "2 1/2"),
        (run("1") + f"<m:oMath>{fraction('1', '2')}</m:oMath>" + run("d6"), "1 1/2 d6"),
        (f"<m:oMath><m:rad><m:e>{math('2')}</m:e></m:rad>{math('3')}</m:oMath>", "(√2)3"),
        (run("oþ", '<w:rFonts w:ascii="Wingdings"/>'), "☐☑"),
        ('<w:r><w:sym w:font="Symbol" w:char="F0B3"/></w:r>', "≥"),
        (field("FORMCHECKBOX", form="<w:ffData><w:checkBox/></w:ffData>"), "☐"),
        (
            field(
                "FORMCHECKBOX", form="<w:ffData><w:checkBox><w:checked/></w:checkBox></w:ffData>"
            ),
            "☒",
        ),
        (run("d%% twice d%%"), "d%% twice d%%"),
        (f"<w:r><w:pict>{OLD_SHAPE}</w:pict></w:r>", "boxed"),
        ('<w:r><w:pict><v:shape><v:textpath string="art"/></v:shape></w:pict></w:r>', "art"),
        (
            f'<mc:AlternateContent><mc:Choice Requires="wps">{drawing(SHAPE)}</mc:Choice>'
            f"<mc:Fallback><w:r><w:pict>{OLD_SHAPE}</w:pict></w:r></mc:Fallback>"
            "</mc:AlternateContent>",
            "boxed",
        ),
    ],
)
def test_what_word_shows_is_printed(composed, word, content, words):
    found = composed(word(paragraph(content)))
    assert (found.words, found.codes) == (f"Draft {words}", [])


def test_a_picture_under_a_rectangle_is_left_out(composed, word):
    found = composed(word(paragraph(run("Above")), paragraph(PICTURE, rectangle())))
    assert "Above" in found.words and "<img" not in found.html


@pytest.mark.parametrize(
    "lines",
    [
        ("One **||Zq, of course.||** Two.", "Three **||Zq||** Four."),
        ("One Two. ||Zq", "Zq || Three Four."),
        ("One Two. ||Zq", "Zq ||. Three Four."),
        ("One Two.", "||", "Zq", "Zq", "||", "Three Four."),
        ("One Two. ||Zq is never closed.", "Three (||Zq||) Four."),
    ],
)
def test_bars_over_paragraphs_hide_their_own_words_and_no_others(composed, loose, word, lines):
    for found in (
        loose("\n\n".join(lines)),
        composed(word(*(paragraph(run(line)) for line in lines))),
    ):
        assert re.findall(r"One|Two|Three|Four|Zq", found.words) == ["One", "Two", "Three", "Four"]


def test_bars_inside_words_do_not_pair_across_paragraphs(composed, word):
    lines = ("Roll A||B here.", "Or C||D.", "It is ||Zq", "and Zq|| now.")
    found = composed(word(*(paragraph(run(line)) for line in lines)))
    assert "Roll A||B here. Or C||D." in found.words and "Zq" not in found.words


def test_a_drop_cap_joins_its_word(composed, word):
    cap = paragraph(run("R"), more='<w:framePr w:dropCap="drop"/>')
    assert composed(word(cap, paragraph(run("ain fell.")))).words == "Draft Rain fell."


@pytest.mark.pango
def test_underlined_tabs_and_spaces_are_lines_to_write_on(printed):
    tabs = '<w:r><w:rPr><w:u w:val="single"/></w:rPr><w:tab/><w:tab/><w:tab/></w:r>'
    path = printed(paragraph(run("Q"), tabs, run("Z"), run(" " * 30, "<w:u/>"), run("X")))
    first, second, third = (letter for letter in letters(path, 2) if letter.char in "QZX")
    assert min(second.left - first.right, third.left - second.right) > 20


@pytest.mark.parametrize(
    ("content", "named"),
    [(pic(link="emf"), "EMF"), ("<a:chart/>", "chart"), ("<wps:wsp/>", "shape")],
)
def test_what_cannot_be_printed_leaves_a_marked_gap(composed, word, content, named):
    found = composed(word(paragraph(run("One")), paragraph(drawing(content))))
    [problem] = found.problems
    assert "Missing picture" in found.words
    assert problem.message.startswith("paragraph 2:") and named in problem.message
    assert "PNG" in problem.hint
