"""Which Pango is used, and whether fontconfig can open our fonts. Other systems are simulated."""

import ctypes.util
import errno
import locale
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from paper import fonts
from spypress.base.paper import paper_of_locale
from spypress.base.problems import Refusal
from spypress.loading.loader import Loader
from spypress.pdf.render.weasy import engine, pango, pango_setup
from spypress.pdf.render.weasy.pango import PangoCopy

ASKED = "gobject-2.0 pango-1.0 harfbuzz harfbuzz-subset fontconfig pangoft2-1.0"
# As conda-forge names them. The last of each are neighbours that must not be taken instead.
FILES = {
    "win32": "Library/bin: gobject-2.0-0.dll pango-1.0-0.dll harfbuzz.dll harfbuzz-subset.dll "
    "fontconfig-1.dll pangoft2-1.0-0.dll pangowin32-1.0-0.dll harfbuzz-icu.dll",
    "darwin": "lib: libgobject-2.0.0.dylib libpango-1.0.0.dylib libharfbuzz.0.dylib "
    "libharfbuzz-subset.0.dylib libfontconfig.1.dylib libpangoft2-1.0.0.dylib "
    "libharfbuzz-icu.0.dylib",
    "linux": "lib: libgobject-2.0.so.0 libpango-1.0.so.0 libharfbuzz.so.0 libharfbuzz-subset.so.0 "
    "libfontconfig.so.1 libpangoft2-1.0.so.0 libfontconfig.a libharfbuzz-icu.so.0",
}


@pytest.mark.parametrize("system", FILES)
def test_weasyprints_first_names_lead_to_the_copy(write, monkeypatch, system):
    folder, names = FILES[system].split(": ")
    files = [str(write(Path("pango", folder, name), "")) for name in names.split()]
    added, before = [], ctypes.util.find_library
    monkeypatch.setattr(os, "add_dll_directory", added.append, raising=False)
    monkeypatch.setattr(sys, "platform", system)
    with engine._library_search(PangoCopy(Path("pango"))):
        asked = [f"lib{name}-{int(name == 'fontconfig')}" for name in ASKED.split()]
        assert list(map(ctypes.util.find_library, asked)) == files[:6]
        assert ctypes.util.find_library("libharfbuzz-vector-0") is None
    assert added == [str(Path("pango", folder))] * (system == "win32")
    assert ctypes.util.find_library is before


def with_pango(version):
    pango = SimpleNamespace(pango_version=lambda: version)
    return SimpleNamespace(text=SimpleNamespace(ffi=SimpleNamespace(pango=pango)))


@pytest.mark.parametrize(
    ("sealed", "fault", "uses_copy"),
    [(True, None, False), (True, "missing", True), (False, "missing", False)],
)
def test_the_system_comes_first_then_a_whole_copy(write, monkeypatch, sealed, fault, uses_copy):
    monkeypatch.setenv("SPYPRESS_DATA", "data")
    write("data/pango/complete" if sealed else "data/pango/lib/half", "")
    used = []
    monkeypatch.setattr(engine, "fault_of_system", lambda: fault)
    monkeypatch.setattr(
        engine, "import_weasyprint", lambda it: used.append(it) or with_pango(15800)
    )
    engine.weasyprint.__wrapped__()
    assert used == [PangoCopy.of_user() if uses_copy else None]


def test_an_old_pango_or_a_damaged_copy_names_setup(write, monkeypatch):
    monkeypatch.setenv("SPYPRESS_DATA", "data")
    monkeypatch.setattr(engine, "fault_of_system", lambda: "missing")
    seal = write("data/pango/complete", "")
    with pytest.raises(Refusal, match="damaged") as damaged, monkeypatch.context() as patch:
        patch.setattr(engine, "import_weasyprint", lambda copy: copy.find_library("libpango-0"))
        engine.weasyprint.__wrapped__()
    seal.unlink()
    monkeypatch.setattr(engine, "import_weasyprint", lambda copy: with_pango(14200))
    with pytest.raises(Refusal, match="older") as old:
        engine.weasyprint.__wrapped__()
    assert "spypress setup" in damaged.value.hint and old.value.hint == damaged.value.hint


def test_a_full_disk_is_blamed_neither_on_pango_nor_on_the_users_files(monkeypatch):
    def full(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(engine, "weasyprint", engine.weasyprint.__wrapped__)
    monkeypatch.setattr(Path, "write_text", full)
    with (loader := Loader()).attempting():
        engine.load()
    [problem] = loader.problems.in_order()
    assert problem.code == "write-failed" and "free some space" in problem.hint


def test_a_trial_reports_the_last_thing_said_or_the_crash():
    assert pango_setup._fault("raise OSError('no glib')", Path()) == "OSError: no glib"
    assert "status 9" in pango_setup._fault("import os; os._exit(9)", Path())


@pytest.mark.parametrize(("system", "line"), [("darwin", "brew install"), ("win32", "MSYS2")])
def test_each_system_has_a_line_for_when_setup_cannot_help(monkeypatch, system, line):
    monkeypatch.setattr(sys, "platform", system)
    assert line in pango.system_line() and " set " not in pango.system_line()


@pytest.mark.pango
def test_a_temporary_folder_outside_the_code_page(tmp_path):
    (tmp_path / "Ωμέγα").mkdir()
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    environment = os.environ | ascii_only | {"TMPDIR": str(tmp_path / "Ωμέγα")}
    command = [sys.executable, "-m", "spypress", "sheets", "superspy"]
    done = subprocess.run(command, env=environment, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert all(name.startswith("spypress") for name in fonts("output/superspy-handler.pdf"))


def test_on_windows_even_a_letter_in_the_code_page_is_avoided(tmp_path, monkeypatch):
    for name in ("José", "JOS~1", "shared"):
        (tmp_path / name).mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "José"))
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setenv("PROGRAMDATA", str(tmp_path / "shared"))
    monkeypatch.delenv("PUBLIC", raising=False)
    short = [str(tmp_path / "JOS~1")]

    def get_short_name(path, buffer, room):
        buffer.value = short.pop() if short else path
        return len(buffer.value)

    kernel = SimpleNamespace(kernel32=SimpleNamespace(GetShortPathNameW=get_short_name))
    monkeypatch.setattr(ctypes, "windll", kernel, raising=False)
    assert [pango.new_font_folder().parent.name for _ in range(2)] == ["JOS~1", "shared"]
    monkeypatch.setenv("PROGRAMDATA", str(tmp_path / "gone"))
    with pytest.raises(Refusal, match="temporary folder"):
        pango.new_font_folder()


@pytest.mark.parametrize(
    ("name", "paper"),
    [
        ("English_Philippines.1252", "letter"),
        ("English_Republic of the Philippines.1252", "letter"),
        ("Spanish_Chile.1252", "letter"),
        ("Spanish_Colombia.1252", "letter"),
        ("Spanish_Bolivarian Republic of Venezuela.1252", "letter"),
        ("English_United States.utf8", "letter"),
        ("fil-PH", "letter"),
        ("English_United Kingdom.1252", "a4"),
        ("Spanish_Spain.1252", "a4"),
        ("ca_ES.UTF-8", "a4"),
    ],
)
def test_paper_by_windows_names_for_places(monkeypatch, name, paper):
    for variable in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr(locale, "setlocale", lambda category: name)
    assert paper_of_locale() == paper


def test_a_disk_with_no_room_for_any_temporary_folder_is_called_full(spypress, write, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", None)
    monkeypatch.setattr("tempfile._candidate_tempdir_list", list)
    run = spypress("zine", write("t.md", "# T\n\nText."), "--json", code=1)
    assert [(it["code"], "full" in it["message"]) for it in run.problems] == [
        ("write-failed", True)
    ]


def test_the_trial_of_a_copy_gets_as_far_as_its_libraries(tmp_path):
    # The trial is a script in a string, which no linter or type checker reads.
    fault = pango_setup.fault_of_copy(pango.PangoCopy(tmp_path))
    assert not fault or not fault.startswith(("ImportError", "ModuleNot", "Attribute", "Type"))
