import pytest

from paper import tree
from samples import IDA, VERA, words, write_team
from spypress.render import engine


@pytest.mark.parametrize("call", ["handout team", "deck mirrors --cards 6", "zine zine.yaml"])
def test_recalling_styles_and_lines_changes_no_byte(spypress, write, monkeypatch, call):
    write_team(write)
    write("team/ida.yaml", IDA)
    write("team/long.yaml", VERA.replace("Vera", "Long") + f"plan: {' '.join(words('w', 300))}\n")
    write("one.md", "# One\n\n" + "Counterintelligence misunderstands^[A note.] us.\n\n" * 30)
    write("zine.yaml", "title: Test\nchapters: [one.md]\n")
    spypress(*call.split(), "-o", "recalled")
    monkeypatch.setattr(engine, "recall_under", lambda _: None)
    spypress(*call.split(), "-o", "afresh")
    recalled = tree("recalled")
    assert any(name.endswith(".pdf") for name in recalled) and recalled == tree("afresh")


def test_styles_are_shared_only_under_our_own_fonts():
    weasyprint = engine.weasyprint()

    def shares(fonts):
        first, second = (
            weasyprint.HTML(string="<p>x").render(fonts).pages[0]._page_box.children[0].style
            for _ in range(2)
        )
        return first is second

    assert shares(engine.font_configuration())
    assert not shares(weasyprint.text.fonts.FontConfiguration())
