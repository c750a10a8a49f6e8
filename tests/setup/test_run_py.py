"""run.py and the launchers, with stand-ins for pip and for the command."""

import importlib.util
import json
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from paper import ROOT

on_unix = pytest.mark.skipif(os.name == "nt", reason="needs Unix's signals or shell")


@pytest.fixture
def run(write):
    """run.py, as it is in a clone whose path is not ASCII."""
    for name in ("run.py", "pyproject.toml", "constraints.txt"):
        write(f"José Á/{name}", (ROOT / name).read_bytes())
    spec = importlib.util.spec_from_file_location("run", "José Á/run.py")
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


def test_the_clone_is_found_in_any_encoding(run, write, monkeypatch):
    venv.create(run.VENV, symlinks=os.name != "nt")
    [site] = run.VENV.rglob("site-packages") if os.name == "nt" else run.VENV.glob("lib/*/site-*")
    write(run.ROOT / "generator/found.py", "")
    monkeypatch.setattr(run, "venv_works", lambda: True)
    assert run.venv_is_of_this_python()
    as_pip_does = str(run.ROOT / "generator")
    monkeypatch.setattr(run, "attempt", lambda *_: write(site / "_spypress.pth", as_pip_does))
    run.install("")
    assert (site / "_spypress.pth").read_bytes().isascii()
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert subprocess.call([run.PYTHON, "-c", "import found"], env=ascii_only) == 0


def test_a_venv_whose_python_has_gone_is_made_again(run, write, monkeypatch):
    steps = []
    monkeypatch.setattr(run, "attempt", lambda command, failure: steps.append(command[2:4]))
    monkeypatch.setattr(subprocess, "call", lambda *_, **__: 0)
    write(run.VENV / "pyvenv.cfg", "home = gone")
    write(run.PYTHON, "no longer a program")
    run.install("")
    assert steps == [["venv", "--clear"], ["pip", "install"]]


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("ERROR: No matching distribution found for pikepdf==10", "not made for this Python"),
        ("broken by 'NewConnectionError' ... No matching distribution", "your connection"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("SSLError(CERTIFICATE_VERIFY_FAILED) ... No matching distribution", "not trusted"),
        ("ensurepip is not available", "python3-venv"),
        ("something new", "lines above"),
    ],
)
def test_a_failed_step_gives_its_own_words_and_its_cause(run, said, cause):
    with pytest.raises(SystemExit) as ended:
        run.attempt([sys.executable, "-S", "-c", f"raise SystemExit({said!r})"], "Failed.")
    assert said in ended.value.code and cause in ended.value.code


def test_setup_is_run_until_it_has_worked(run, monkeypatch):
    run.VENV.mkdir()
    statuses = [1, 130, 0]
    monkeypatch.setattr(run, "to_the_end", lambda command, stdout: statuses.pop(0))
    run.set_up_pango()
    with pytest.raises(KeyboardInterrupt):
        run.set_up_pango()
    run.set_up_pango()
    run.set_up_pango()
    assert statuses == []


@on_unix
def test_ctrl_c_leaves_a_job_time_to_tidy_up():
    """The way that Windows takes: the job is a child, and both hear of Ctrl-C."""
    job = (
        "import os, signal, time\n"
        "try: os.killpg(0, signal.SIGINT); time.sleep(60)\n"
        "except KeyboardInterrupt: time.sleep(0.6); raise SystemExit(7)"
    )
    script = (
        "import runpy, signal, sys; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"sys.exit(runpy.run_path(sys.argv[1])['to_the_end']([sys.executable, '-c', {job!r}]))"
    )
    command = [sys.executable, "-c", script, ROOT / "run.py"]
    assert subprocess.call(command, start_new_session=True) == 7


def test_a_double_click_opens_the_studio_in_documents(run, monkeypatch, tmp_path):
    def start(*given):
        raise SystemExit(given[-1])

    monkeypatch.setattr(run, "install", lambda extras: None)
    monkeypatch.setattr(run, "set_up_pango", lambda: None)
    monkeypatch.setattr(run, "to_the_end", start)
    monkeypatch.setattr(os, "execv", start)
    monkeypatch.setattr(subprocess, "check_output", lambda command: json.dumps(str(tmp_path)))
    monkeypatch.setenv("SPYPRESS_STARTED_BY", "")
    with pytest.raises(SystemExit) as started:
        run.main(["double-click"])
    assert started.value.code[-2:] == ["studio", str(tmp_path / "Spy nights")]


@on_unix
def test_the_macs_launcher_passes_over_an_old_python(write):
    write("my clone/run.py", "import sys; print(sys.argv[1:])")
    launcher = shutil.copy(ROOT / "studio-mac.command", "my clone")
    write("bin/python3", "#!/bin/sh\nexit 1").chmod(0o755)
    Path("bin/python3.14").symlink_to(sys.executable)
    path = f"{Path('bin').absolute()}:{os.environ['PATH']}"
    said = subprocess.check_output([launcher], env=os.environ | {"PATH": path}, encoding="utf-8")
    assert said == "['double-click']\n"


def test_each_launcher_has_its_own_systems_line_endings():
    windows = (ROOT / "studio-windows.bat").read_bytes()
    assert windows.isascii() and windows.count(b"\n") == windows.count(b"\r\n")
    assert b"\r" not in (ROOT / "studio-mac.command").read_bytes()


def test_a_failed_install_is_not_tried_again_in_another_pythons_venv(run, monkeypatch):
    venv.create(run.VENV, symlinks=os.name != "nt")
    steps = []
    monkeypatch.setattr(run, "venv_works", lambda: True)
    monkeypatch.setattr(run, "attempt", lambda command, failure: steps.append(command[2:4]))
    monkeypatch.setattr(sys, "version", "3.99.0 (another)")
    run.install("")
    assert steps == [["venv", "--clear"], ["pip", "install"]]


def test_windows_on_arm_is_told_to_use_x64_python(run, monkeypatch):
    monkeypatch.setattr(run.sysconfig, "get_platform", lambda: "win-arm64")
    with pytest.raises(SystemExit, match="x64"):
        run.install("")


def test_windows_launcher_is_not_sent_looking_for_python3():
    assert not (ROOT / "run.py").read_bytes().startswith(b"#!")
