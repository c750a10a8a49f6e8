"""A rebuild in a process that stays up gives what a cold build gives, and does less."""

import os
import random
import sys
from collections import Counter
from functools import partial
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from spypress import jobs
from spypress.base.problems import Place, Problems
from spypress.base.search_path import BUNDLED
from spypress.base.text import Text
from spypress.loading.loader import Loader
from spypress.pdf import cache, workers
from spypress.pdf.cache import Fingerprints, NotPlainData
from spypress.pdf.options import PrintOptions
from spypress.pdf.printer import Printers
from spypress.pdf.render import pages

AGENT = (
    "kind: agent\ngame: mirrors\nexpertise: {saturn: 1, mars: 4, mercury: 2, vulcan: 3, pluto: 5}\n"
)
NIGHT = "kind: night\ngame: mirrors\nseed: 1\nagents: [team.yaml]\nleader: Ada\n"
LONG = "Watch the north gate. " * 90


@pytest.fixture
def laid_out(monkeypatch):
    """The titles of what is laid out in this process."""
    titles, parse = [], pages._parse
    monkeypatch.setattr(
        pages, "_parse", lambda s, title, *a, **k: titles.append(title) or parse(s, title, *a, **k)
    )
    return titles


def picture(shade):
    Image.new("RGB", (300, 400), (shade, 90, 90)).save(data := BytesIO(), "PNG")
    return data.getvalue()


def outcome(make, *given, **options):
    result = make(*given, jobs.Options(force=True, **options))
    return {path: path.read_bytes() for path in result.written}, result.problems


def cold(*given, **options):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(cache, "_open_caches", [])
        return outcome(*given, **options)


@pytest.mark.pango
def test_random_edits_give_the_bytes_and_warnings_of_a_cold_build(write, monkeypatch, laid_out):
    monkeypatch.setattr(workers, "MOST_WORKERS", 1)
    chance, options = random.Random(18), {"packs": ["pack"], "rules": "rules.yaml"}
    styles = (BUNDLED / "templates/base.css").read_text("utf-8")

    def team(first):
        write("team.yaml", f"{AGENT}name: Ada\n{first}\n---\n{AGENT}name: Bo\nportrait: bo.png\n")

    def rules(n):
        time = "setbacks" if n == 10 else "drain"
        write("rules.yaml", f"kind: rules\ngame: mirrors\ntick_minutes: {n}\ntime: {time}")

    edits = {
        "agent": lambda n: team(f"\n\nnotes: Owes {n} favours."),
        # It runs on to a second page, which the kit's first page must count.
        "warning": lambda n: team(f"plan: {LONG}"),
        "night": lambda n: write("night.yaml", f"{NIGHT}assignment: Find {n} keys."),
        "rules": rules,
        "pack": lambda n: write("pack/content/shared/labels.yaml", f"start: {{title: T{n}}}"),
        "template": lambda n: write("pack/templates/base.css", f"{styles}h1 {{ opacity: .{n} }}"),
        "picture": lambda n: write("bo.png", picture(n)),
        "option": lambda n: options.update(chance.choice([{"ink": "saver"}, {"paper": "letter"}])),
    }
    for name in ("agent", "night", "rules", "pack", "picture"):
        edits[name](10)
    with cache.caching():
        before, counts = outcome(jobs.make_kit, "night.yaml", **options), Counter()
        for number, name in enumerate(chance.sample([*edits], len(edits)), 21):
            edits[name](number)
            laid_out.clear()
            warm = outcome(jobs.make_kit, "night.yaml", **options)
            counts[name] = len(laid_out)
            assert warm[0] and warm != before, (name, warm[1])
            assert warm == cold(jobs.make_kit, "night.yaml", **options), name
            assert name != "warning" or warm[1]
            before = warm
    assert counts["picture"] == 1 and counts["template"] > 4


def printer(*packs):
    """That of a new job."""
    loader = Loader(packs=map(Path, packs))
    return Printers(PrintOptions(), loader.problems, lambda: None).get(loader.content())


def process_id(setter, _):
    return os.getpid()


@pytest.mark.pango
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
def test_what_workers_print_is_kept_by_their_parent(monkeypatch):
    monkeypatch.setattr(workers, "_workers", lambda tasks: 2)
    tasks = [partial(printer().cached, process_id, number) for number in (1, 2)]
    with cache.caching():
        with workers.run_in_workers(tasks, Problems()) as results:
            theirs = list(results)
        assert os.getpid() not in theirs and [task() for task in tasks] == theirs


@pytest.mark.pango
def test_a_fault_of_a_stylesheet_outlives_the_sheet_that_met_it(write):
    def styled(setter, _):
        with setter.setting(()):
            setter.lay_out(setter.parse("<h1>A</h1>"), [setter.stylesheet("own.css")])

    write("pack/templates/own.css", "h1 { colour: red }")
    with cache.caching():
        for names in (["Ada", "Bo"], ["Bo"]):
            used = printer("pack")
            for name in names:
                used.cached(styled, name)
            assert [it.code for it in used.content.problems.found] == ["bad-template"]


def test_printers_under_different_packs_keep_their_own_templates(write):
    def has(setter, name):
        return setter.templates.exists(name)

    write("pack/templates/own.css", "")
    with cache.caching():
        plain, packed = printer(), printer("pack")
        assert plain.cached(has, "base.css") and packed.cached(has, "base.css")
        assert packed.cached(has, "own.css") and not plain.cached(has, "own.css")


def test_a_warning_is_given_again_at_its_new_line():
    def warn(setter, name):
        setter.problems.warning("continued", name.place, "too long")

    with cache.caching():
        for line in (1, 3):
            (used := printer()).cached(warn, Text("Ada", Place("ada.yaml", line)))
            assert [it.line for it in used.content.problems.found] == [line]


def test_the_cache_is_bounded_in_bytes_and_forgets_the_least_used():
    kept = cache.Cache(10)
    for key in (b"a", b"b", b"a"):
        kept.keep(key, b"1234")
    kept.find(b"b")
    kept.keep(b"c", b"1234")
    assert list(kept.results) == [b"b", b"c"]
    kept.keep(b"d", b"12345678901")
    assert not kept.results


def test_fingerprints_tell_apart_what_a_page_could():
    of = Fingerprints().of
    values = [1, True, "1", b"1", [1], [[1]], {1: 1}, ["a,b"], ["a", "b"], Text("1", Place("f"))]
    assert len(set(map(of, values))) == len(values)
    assert of(Text("1", Place("f", 1))) == of(Text("1", Place("g", 2)))
    with pytest.raises(NotPlainData):
        of([lambda: 1])
