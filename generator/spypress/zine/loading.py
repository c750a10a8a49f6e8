"""Load a manuscript, with all that it uses, from a manifest."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from spypress.base.bars import all_barred
from spypress.base.paper import Size
from spypress.base.problems import NOWHERE, Place, Refusal, count_together, quoted
from spypress.base.reach import real, shown
from spypress.base.text import Text, place_of, slug
from spypress.loading.loader import Loader, house_rules_in
from spypress.loading.sources import Source
from spypress.model.game import Content
from spypress.read.schema import Loaded, refuse_newer_format, validate
from spypress.read.tree import Fields, Items, Node, fields_at, items_at
from spypress.read.yaml_file import read_fields
from spypress.zine import leaf
from spypress.zine.bare_text import all_kept_back, keys_for, texts_in
from spypress.zine.composing import Listing, compose, refuse_excess
from spypress.zine.defaults import OTHER_TEXTS, TEXTS
from spypress.zine.live_blocks import LiveBlocks
from spypress.zine.look import COLOUR_HINT, LOOKS, USUAL_LOOK, Look
from spypress.zine.manifest import FULL_SIZES, NO_GAME, PAPER_OF_SIZE, ChapterFile, Manifest
from spypress.zine.manuscript import Manuscript, Style
from spypress.zine.syntax import is_kept_back
from spypress.zine.vault import Vault

MANIFESTS = ("zine.yaml", "zine.yml")
# Enough for a spread and its bleed at 300 ppi, of half-size pages and of full ones.
PICTURE_PIXELS = (3600, 5200)
_START = (
    'give a .md or .docx file, a folder of them, or a zine.yaml; "spypress new zine" starts one'
)
_SAVE_AS = "save it as Markdown (.md) or as a Word file (.docx)"


@dataclass(frozen=True)
class Zine:
    """A zine that is ready to print. `name` starts the names of its files."""

    script: Manuscript
    name: str
    paper: str | None
    mini: bool
    content: Content

    @property
    def full_size(self) -> bool:
        return self.script.manifest.size in FULL_SIZES and not self.mini

    def leaf_on(self, paper: Size, bleed: float = 0, safe: float = 0) -> leaf.Leaf:
        if self.mini:
            return leaf.eighth_of(paper)
        return (leaf.whole_of if self.full_size else leaf.half_of)(paper, bleed, safe)


def read_zine(loader: Loader, path: Path) -> Source:
    """Read a manifest, its folder, or a text that has none."""
    if path.is_dir():
        path = next((path / name for name in MANIFESTS if (path / name).is_file()), path)
    if path.is_dir() or path.suffix.lower() in TEXTS:
        return read_bare_text(loader, path)
    if path.suffix.lower() in OTHER_TEXTS:
        raise Refusal(
            "wrong-file-type", Place(shown(path)), "this cannot be read as it is", _SAVE_AS
        )
    loader.inputs.add(real(path))
    refuse_newer_format(tree := read_fields(path, loader.problems))
    if tree.key("chapters") is None and (not tree or tree.find("kind") not in (None, "zine")):
        raise Refusal("wrong-kind", tree.place, "this file is not a zine", _START)
    return Source(path, tree, "zine")


def read_bare_text(loader: Loader, path: Path) -> Source:
    """Return the manifest that would stand beside this text, or in this folder of them."""
    if not (files := texts_in(path, loader.problems)):
        message = f"this folder has no {MANIFESTS[0]}, and no .md or .docx file"
        raise Refusal("missing-file", Place(shown(path)), message, _START)
    folder, place = path if path.is_dir() else path.parent, Place(shown(files[0]), 1, 1)
    for file in files:
        loader.reach.confine(file, Place(shown(file)))
    names = (Text(file.relative_to(folder).as_posix(), Place(shown(file))) for file in files)
    keys: dict[Text, Node] = {
        Text(key, place): Text(value, place) for key, value in keys_for(path, files).items()
    }
    keys[Text("chapters", place)] = items_at(place, names)
    return Source(folder / MANIFESTS[0], fields_at(place, keys), "zine")


def load_zine(
    loader: Loader,
    source: Source,
    seed: int,
    mini: bool = False,
    stand_ins: Mapping[Path, Path] | None = None,
) -> Zine:
    """Load a zine.

    `stand_ins` hold unsaved text, by the real path of the chapter that it is for.
    """
    content = loader.content_for(source.tree, source.path)
    _refuse_cut_colours(loader, source.tree)
    manifest = all_barred(validate(Manifest, source.tree.without("packs"), content.context))
    typed = manifest.house_rules
    rules = house_rules_in(typed, content) if isinstance(typed, Fields) else {}
    mini = mini or manifest.size == "mini"
    full = manifest.size in FULL_SIZES and not mini
    look = Look(manifest.look or USUAL_LOOK, loader.problems)
    colour = manifest.game or next(iter(content.games))
    if colour == NO_GAME:
        colour = look.colour(LOOKS[look.name], NOWHERE)
    usual = _styled(loader, source, look, Style(colour, 1 + full), manifest)
    files = [
        Listing(
            path,
            place_of(listed.file),
            _styled(loader, source, look, usual, listed),
            (stand_ins or {}).get(real(path)),
        )
        for listed in manifest.chapters
        for path in loader.follow_all([listed.file], source.path)
    ]
    loader.inputs |= {real(file.path) for file in files}
    for file in files:
        if file.path.suffix.lower() in (".yaml", ".yml", ".pdf", *OTHER_TEXTS):
            message = f"{quoted(file.path.name)} is not a Markdown file or a Word file"
            raise Refusal("wrong-file-type", file.place, message, _SAVE_AS)
    # A note that is asked for by itself is wanted, draft or not.
    if len(files) > 1:
        files = [file for file in files if not is_kept_back(file.path, loader.problems)]
        if not files:
            raise all_kept_back(source.path)
    refuse_excess([(file.stand_in or file.path, file.place) for file in files])
    vault = Vault(source.path.parent)
    supplier = LiveBlocks(
        loader, content, rules, manifest.game, seed, mini, vault, PICTURE_PIXELS[full]
    )
    text = leaf.MINI_TEXT if mini else leaf.FULL_TEXT if full else leaf.TEXT
    saved = Loaded(manifest, source.path, source.tree)
    script = compose(saved, files, supplier, look, usual, text.width)
    count_together(loader.problems)
    paper = PAPER_OF_SIZE.get(manifest.size or "")
    return Zine(script, slug(manifest.title, "zine"), paper, mini, content)


def _styled(
    loader: Loader, source: Source, look: Look, style: Style, keys: Manifest | ChapterFile
) -> Style:
    if keys.colour:
        style = replace(style, colour=look.colour(keys.colour, place_of(keys.colour)))
    if keys.fonts:
        paths = {
            role.replace("_", "-"): (typed, path)
            for role, typed in keys.fonts
            for path in loader.follow_all(filter(None, [typed]), source.path)
        }
        loader.inputs |= {real(path) for _, path in paths.values()}
        style = replace(style, fonts=look.add_fonts(paths))
    return replace(style, columns=keys.columns or style.columns)


def _refuse_cut_colours(loader: Loader, tree: Fields) -> None:
    """YAML takes an unquoted #1d4f91 for a comment."""
    listed = tree.find("chapters")
    for keys in (tree, *(listed if isinstance(listed, Items) else ())):
        if isinstance(keys, Fields) and (key := keys.key("colour")) and keys[key] is None:
            message = 'this colour has no value; YAML reads "#" as the start of a comment'
            loader.problems.error("needs-quotes", key.place, message, COLOUR_HINT)
