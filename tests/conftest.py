import gc
import json
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from spypress.cli.main import main
from spypress.loading.loader import Loader
from spypress.pdf import cache

settings.register_profile("steady", derandomize=True, deadline=None, database=None)
settings.load_profile("steady")
# Typesetting makes millions of objects, and collecting them as often as usual is slow.
gc.set_threshold(300_000)


def pytest_addoption(parser):
    parser.addoption(
        "--renew-pictures", action="store_true", help="rewrite what differs in tests/looks/pictures"
    )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"no test may be skipped under CI: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setattr("spypress.read.settings.settings_path", lambda: tmp_path / "settings.yaml")


@pytest.fixture(scope="session")
def printed_before():
    return cache.Cache()


@pytest.fixture
def reusing_pages(request, printed_before, monkeypatch):
    """For tests of what goes on the pages: as under --watch, an unchanged page is set only once."""
    if not request.node.get_closest_marker("cold"):
        monkeypatch.setattr(cache, "_open_caches", [printed_before])


@dataclass
class Run:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def problems(self):
        return self.json["problems"]

    @property
    def written(self):
        return [Path(path) for path in self.json["written"]]


def invoke(*arguments, code=0):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert code in (None, result.exit_code), result.output
    return Run(result.exit_code, result.stdout, result.stderr)


@pytest.fixture(scope="session")
def spypress():
    """Runs the command line, and insists on the exit code (0 unless `code` is given)."""
    return invoke


@pytest.fixture
def write():
    def write_file(name, text):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write_file


@pytest.fixture
def link():
    def make_link(name, target):
        with suppress(OSError):
            Path(name).symlink_to(target, target_is_directory=Path(target).is_dir())
        # Wine reports success, and makes nothing.
        if not Path(name).is_symlink():
            pytest.skip("Windows allows links only in developer mode")

    return make_link


@pytest.fixture(scope="session")
def mirrors():
    return Loader().game("mirrors").rules


@pytest.fixture(scope="session")
def superspy():
    return Loader().game("superspy").rules
