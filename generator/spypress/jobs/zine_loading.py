"""The checking half of the zine job: a manifest in, a manuscript with all that it uses out."""

from dataclasses import dataclass
from pathlib import Path

from spypress.base.problems import Place, Problems, Refusal, quoted
from spypress.base.reach import real, shown
from spypress.base.text import place_of, slug
from spypress.games.game import AnyGame
from spypress.games.shelf import Shelf
from spypress.jobs.house_rules import house_rules_in
from spypress.jobs.job import Job
from spypress.jobs.sources import Source
from spypress.jobs.zine_blocks import LiveBlocks
from spypress.reading.schema import Loaded, refuse_newer_format, validate
from spypress.reading.tree import Fields
from spypress.reading.yaml_file import read_fields
from spypress.zine.composing import compose
from spypress.zine.length import refuse_excess
from spypress.zine.manifest import PAPER_OF_SIZE, Manifest
from spypress.zine.manuscript import Manuscript

MANIFESTS = ("zine.yaml", "zine.yml")
_START = 'give a zine.yaml or its folder; "spypress new zine" starts one'


@dataclass(frozen=True)
class Zine:
    """`name` starts the names of its files. `game` is any game on the shelf of its packs."""

    script: Manuscript
    name: str
    paper: str | None
    mini: bool
    game: AnyGame


def read_zine(job: Job, path: Path) -> Source:
    if path.is_dir():
        found = [path / name for name in MANIFESTS if (path / name).is_file()]
        if not found:
            raise Refusal(Place(shown(path)), f"this folder has no {MANIFESTS[0]}", _START)
        path = found[0]
    if path.suffix.lower() in (".md", ".markdown"):
        raise Refusal(Place(shown(path)), "this is a chapter, not a zine", _START)
    job.inputs.add(real(path))
    refuse_newer_format(tree := read_fields(path, job.problems))
    if tree.key("chapters") is None and (not tree or tree.find("kind") not in (None, "zine")):
        raise Refusal(tree.place, "this file is not a zine", _START)
    return Source(path, tree, "zine")


def load_zine(job: Job, source: Source, mini: bool = False) -> Zine:
    first_look = Shelf(job.shelf().search, Problems())
    packs = validate(Manifest, source.tree.only("packs"), first_look.context).packs
    shelf = job.shelf([path for path, _ in _follow(job, packs, source.path)])
    manifest = validate(Manifest, source.tree, shelf.context)
    typed = manifest.house_rules
    rules = house_rules_in(typed, shelf) if isinstance(typed, Fields) else {}
    mini = mini or manifest.size == "mini"
    files = _follow(job, manifest.chapters, source.path)
    job.inputs |= {real(path) for path, _ in files}
    for path, place in files:
        if path.suffix.lower() in (".yaml", ".yml", ".pdf", ".docx", ".odt", ".rtf"):
            hint = "save it as plain text, with a name that ends in .md"
            raise Refusal(place, f"{quoted(path.name)} is not a Markdown file", hint)
    refuse_excess(files)
    supplier = LiveBlocks(job, shelf, rules, manifest.game, mini)
    script = compose(
        Loaded(manifest, source.path, source.tree), files, supplier, job.problems, mini
    )
    paper, game = PAPER_OF_SIZE.get(manifest.size or ""), shelf.game(script.game)
    return Zine(script, slug(manifest.title, "zine"), paper, mini, game)


def _follow(job: Job, references: list[str], source: Path) -> list[tuple[Path, Place]]:
    found = []
    for reference in references:
        with job.problems.catching():
            found.append((job.reach.follow(reference, source), place_of(reference)))
    return found
