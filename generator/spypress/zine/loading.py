"""A manifest in, a manuscript with all that it uses out."""

from dataclasses import dataclass
from pathlib import Path

from spypress.base.problems import Place, Refusal, quoted
from spypress.base.reach import real, shown
from spypress.base.text import place_of, slug
from spypress.gamekit.content import Content
from spypress.loading.house_rules import house_rules_in
from spypress.loading.loader import Loader
from spypress.loading.sources import Source
from spypress.reading.schema import Loaded, refuse_newer_format, validate
from spypress.reading.tree import Fields
from spypress.reading.yaml_file import read_fields
from spypress.zine.composing import compose
from spypress.zine.length import refuse_excess
from spypress.zine.live_blocks import LiveBlocks
from spypress.zine.manifest import PAPER_OF_SIZE, Manifest
from spypress.zine.manuscript import Manuscript

MANIFESTS = ("zine.yaml", "zine.yml")
_START = 'give a zine.yaml or its folder; "spypress new zine" starts one'


@dataclass(frozen=True)
class Zine:
    """`name` starts the names of its files."""

    script: Manuscript
    name: str
    paper: str | None
    mini: bool
    content: Content


def read_zine(loader: Loader, path: Path) -> Source:
    if path.is_dir():
        found = [path / name for name in MANIFESTS if (path / name).is_file()]
        if not found:
            raise Refusal(
                "missing-file", Place(shown(path)), f"this folder has no {MANIFESTS[0]}", _START
            )
        path = found[0]
    if path.suffix.lower() in (".md", ".markdown"):
        raise Refusal("wrong-kind", Place(shown(path)), "this is a chapter, not a zine", _START)
    loader.inputs.add(real(path))
    refuse_newer_format(tree := read_fields(path, loader.problems))
    if tree.key("chapters") is None and (not tree or tree.find("kind") not in (None, "zine")):
        raise Refusal("wrong-kind", tree.place, "this file is not a zine", _START)
    return Source(path, tree, "zine")


def load_zine(loader: Loader, source: Source, seed: int, mini: bool = False) -> Zine:
    content = loader.content_for(source.tree, source.path)
    manifest = validate(Manifest, source.tree.without("packs"), content.context)
    typed = manifest.house_rules
    rules = house_rules_in(typed, content) if isinstance(typed, Fields) else {}
    mini = mini or manifest.size == "mini"
    files = [
        (path, place_of(name))
        for name in manifest.chapters
        for path in loader.follow_all([name], source.path)
    ]
    loader.inputs |= {real(path) for path, _ in files}
    for path, place in files:
        if path.suffix.lower() in (".yaml", ".yml", ".pdf", ".docx", ".odt", ".rtf"):
            hint = "save it as plain text, with a name that ends in .md"
            raise Refusal(
                "wrong-file-type", place, f"{quoted(path.name)} is not a Markdown file", hint
            )
    refuse_excess(files)
    supplier = LiveBlocks(loader, content, rules, manifest.game, seed, mini)
    script = compose(
        Loaded(manifest, source.path, source.tree), files, supplier, loader.problems, mini
    )
    paper = PAPER_OF_SIZE.get(manifest.size or "")
    return Zine(script, slug(manifest.title, "zine"), paper, mini, content)
