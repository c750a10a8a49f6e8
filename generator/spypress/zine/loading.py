"""Load a manuscript, with all that it uses, from a manifest."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from spypress.art.covers import style_for
from spypress.base.bars import all_barred
from spypress.base.labels import Labels
from spypress.base.paper import Size
from spypress.base.problems import NOWHERE, Place, Refusal, count_together, quoted
from spypress.base.reach import real, shown
from spypress.base.text import Text, keyword, place_of, slug, unmarked
from spypress.loading.loader import Loader, house_rules_in
from spypress.loading.missions import load_mission
from spypress.loading.sources import Source, read_sources
from spypress.model.game import Content
from spypress.model.slots import filled
from spypress.read.schema import Loaded, refuse_newer_format, validate
from spypress.read.tree import Fields, Items, Node, fields_at, items_at, locate
from spypress.read.yaml_file import read_fields
from spypress.zine.bare_text import all_kept_back, keys_for, levels_in, texts_in
from spypress.zine.blocks.adventures import SECRET_HANDOUTS
from spypress.zine.blocks.live import LiveBlocks
from spypress.zine.blocks.sources import BlockSources
from spypress.zine.composing import Listing, compose, refuse_excess
from spypress.zine.defaults import OTHER_TEXTS, TEXTS
from spypress.zine.language import language_of
from spypress.zine.leaf import Form, Leaf, leaf_of
from spypress.zine.look import COLOUR_HINT, LOOKS, USUAL_LOOK, Look
from spypress.zine.manifest import (
    FULL_SIZES,
    NO_COVER,
    NO_GAME,
    PAPER_OF_SIZE,
    ChapterFile,
    Manifest,
)
from spypress.zine.manuscript import Credits, Manuscript, Piece, Style
from spypress.zine.markup.typography import Typography
from spypress.zine.outline import Outline, columns_for
from spypress.zine.syntax import is_kept_back, is_mission
from spypress.zine.vault import Vault

MANIFESTS = ("zine.yaml", "zine.yml")
_START = (
    "give a .md or .docx file, a folder of them, a mission or a zine.yaml; "
    '"spypress new zine" starts one'
)
_SAVE_AS = "save it as Markdown (.md) or as a Word file (.docx)"


@dataclass(frozen=True)
class Zine:
    """A zine that is ready to print. `name` starts the names of its files.

    A pamphlet of a whole mission has `handouts`, each a small zine of its own, under its name.
    """

    script: Manuscript
    name: str
    paper: str | None
    content: Content
    handouts: Mapping[str, "Zine"] = field(default_factory=dict)

    @property
    def form(self) -> Form:
        return self.script.form

    def leaf_on(self, paper: Size, bleed: float = 0, safe: float = 0) -> Leaf:
        return leaf_of(self.form, paper, bleed, safe)


def read_zine(loader: Loader, path: Path) -> Source:
    """Read a manifest, its folder, or a text or a mission that has none."""
    if path.is_dir():
        path = next((path / name for name in MANIFESTS if (path / name).is_file()), path)
    # Notepad saves a manifest as "zine.yaml.txt".
    is_plain_text = path.suffix.lower() == ".txt" and not is_mission(path.with_suffix(""))
    if path.is_dir() or path.suffix.lower() in TEXTS or is_plain_text:
        return read_bare_text(loader, path)
    if path.suffix.lower() in OTHER_TEXTS:
        raise Refusal(
            "wrong-file-type", Place(shown(path)), "this cannot be read as it is", _SAVE_AS
        )
    loader.inputs.add(real(path))
    refuse_newer_format(tree := read_fields(path, loader.problems))
    if tree.key("chapters") is None and tree and _is_a_mission(loader, path):
        listed = {Text("chapters", tree.place): items_at(tree.place, [_listed(path, path.parent)])}
        keys = _keys_of_pamphlet(loader, Source(path, tree, "mission"), Path())
        return Source(path, fields_at(tree.place, keys | listed), "zine")
    if tree.key("chapters") is None and (not tree or tree.find("kind") not in (None, "zine")):
        raise Refusal("wrong-kind", tree.place, "this file is not a zine", _START)
    return Source(path, _with_keys_of_its_mission(loader, path, tree), "zine")


def _with_keys_of_its_mission(loader: Loader, path: Path, tree: Fields) -> Fields:
    """Let a pamphlet whose one chapter is a mission take the keys that it lacks from that."""
    size, listed = tree.find("size"), tree.find("chapters")
    names = listed if isinstance(listed, Items) else [listed]
    if not isinstance(size, str) or keyword(size) != "pamphlet" or len(names) != 1:
        return tree
    if not isinstance(name := names[0], Text) or not is_mission(Path(name)):
        return tree
    if not _is_a_mission(loader, file := loader.reach.follow(name, path)):
        return tree
    mission = Source(file, read_fields(file, loader.problems), "mission")
    keys = _keys_of_pamphlet(loader, mission, Path(name).parent)
    lacking = {key: value for key, value in keys.items() if tree.key(key) is None}
    return fields_at(tree.place, {**tree, **lacking})


def read_bare_text(loader: Loader, path: Path) -> Source:
    """Return the manifest that would stand beside this text, or in this folder of them."""
    if not (files := texts_in(path, loader.problems)):
        message = f"this folder has no {MANIFESTS[0]}, and no .md or .docx file"
        raise Refusal("missing-file", Place(shown(path)), message, _START)
    folder, place = path if path.is_dir() else path.parent, Place(shown(files[0]), 1, 1)
    for file in files:
        loader.reach.confine(file, Place(shown(file)))
    keys: dict[Text, Node] = {
        Text(key, place): Text(value, place) for key, value in keys_for(path, files).items()
    }
    levels = levels_in(folder, files)
    chapters = (_listed(file, folder, *level) for file, level in zip(files, levels, strict=True))
    keys[Text("chapters", place)] = items_at(place, chapters)
    return Source(folder / MANIFESTS[0], fields_at(place, keys), "zine")


def _listed(file: Path, folder: Path, level: int = 1, under: Sequence[str] = ()) -> Fields:
    """Return a file's entry among a manifest's chapters."""
    place = Place(shown(file))
    keys: dict[str, Node] = {"file": Text(file.relative_to(folder).as_posix(), place)}
    if level > 1:
        keys["level"] = Text(str(level), place)
    if under:
        keys["under"] = items_at(place, (Text(name, place) for name in under))
    return fields_at(place, {Text(key, place): value for key, value in keys.items()})


def _is_a_mission(loader: Loader, path: Path) -> bool:
    with suppress(Refusal), loader.problems.set_aside():
        return [source.kind for source in read_sources(loader, [path])] == ["mission"]
    return False


def _keys_of_pamphlet(loader: Loader, source: Source, folder: Path) -> dict[Text, Node]:
    """Return the manifest's keys for the pamphlet of a mission, which is in this folder."""
    content, place = loader.content(), source.tree.place
    mission = load_mission(loader, source, content).value
    game = content.games[mission.game]
    kind = Labels(content.library.labels("zine")).say(
        "mission.for-game", game=game.labels.values["game"]
    )
    stated = {
        "title": unmarked(filled(game, mission).title),
        "subtitle": kind,
        "author": mission.author,
        "game": mission.game,
        "size": "pamphlet",
        "cover_style": mission.banner or style_for(mission.title, bool(mission.icon)),
        "icon": mission.icon,
        "cover": mission.picture
        and Text((folder / mission.picture).as_posix(), place_of(mission.picture)),
        "cover_title": "top",
    }
    return {
        Text(key, place): Text(value, place_of(value) if place_of(value).file else place)
        for key, value in stated.items()
        if value
    }


def load_zine(
    loader: Loader,
    source: Source,
    seed: int,
    form: Form | None = None,
    stand_ins: Mapping[Path, Path] | None = None,
) -> Zine:
    """Load a zine, for the `form` of page that its size gives unless another is asked for.

    `stand_ins` hold unsaved text, by the real path of the chapter that it is for.
    """
    content = loader.content_for(source.tree, source.path)
    _refuse_cut_colours(loader, source.tree)
    manifest = all_barred(validate(Manifest, source.tree.without("packs"), content.context))
    language = language_of(manifest, content)
    manifest = _typeset_words(manifest, language.typography)
    form = form or _form_of(manifest, source.tree)
    if form is Form.PAMPHLET and not manifest.has_cover:
        message, hint = "a pamphlet always has a cover", 'for none, give "size: letter" or "a4"'
        loader.problems.warning("overridden", locate(source.tree, ["cover"]), message, hint)
    elif manifest.back_cover and not manifest.has_cover:
        message, hint = "a zine with no cover has no back cover", 'remove this, or "cover: none"'
        loader.problems.warning("overridden", locate(source.tree, ["back_cover"]), message, hint)
    look = Look(manifest.look or USUAL_LOOK, loader.problems)
    colour = manifest.game or next(iter(content.games))
    if colour == NO_GAME:
        colour = look.colour(LOOKS[look.name], NOWHERE)
    columns = {Form.FULL: 2, Form.LANDSCAPE: 3}.get(form, 1)
    usual = _styled(loader, source, look, form, Style(colour, columns), manifest)
    files = [
        Listing(
            path,
            listed,
            _styled(loader, source, look, form, usual, listed),
            (stand_ins or {}).get(real(path)),
        )
        for listed in manifest.chapters
        for path in loader.follow_all([listed.file], source.path)
    ]
    typed = manifest.house_rules
    rules = house_rules_in(typed, content) if isinstance(typed, Fields) else {}
    sources = BlockSources(loader, content, rules, language, form, manifest)
    supplier = LiveBlocks(sources, manifest.game, seed, Vault(source.path.parent))
    outline = Outline(manifest, form, language, supplier, look, usual)
    script = compose(
        Loaded(manifest, source.path, source.tree), _readable(loader, source, files), outline
    )
    count_together(loader.problems)
    zine = Zine(
        script, slug(manifest.title, "zine"), PAPER_OF_SIZE.get(manifest.size or ""), content
    )
    if manifest.size != "pamphlet":
        return zine
    handouts = {
        name: _handouts_of(zine, name, pieces, supplier.credits())
        for name, pieces in supplier.adventures.handouts().items()
    }
    return replace(zine, handouts=handouts)


def _form_of(manifest: Manifest, tree: Fields) -> Form:
    is_full, is_turned = manifest.size in FULL_SIZES, manifest.orientation == "landscape"
    if is_turned and not is_full and manifest.size != "pamphlet":
        message, hint = "only a whole sheet can be turned", 'add "size: letter" or "size: a4"'
        raise Refusal("bad-value", locate(tree, ["orientation"]), message, hint)
    if is_full:
        return Form.LANDSCAPE if is_turned else Form.FULL
    return {"mini": Form.MINI, "pamphlet": Form.PAMPHLET}.get(manifest.size or "", Form.HALF)


def _typeset_words(manifest: Manifest, typography: Typography) -> Manifest:
    typed = {key: getattr(manifest, key) for key in ("title", "subtitle", "blurb", "colophon")}
    return manifest.replace(
        **{key: typography.applied_to(text) for key, text in typed.items() if text}
    )


def _readable(loader: Loader, source: Source, files: list[Listing]) -> list[Listing]:
    """Return the chapters that are to be printed, if each is a text or a mission."""
    loader.inputs |= {real(file.path) for file in files}
    for file in files:
        is_saved = is_mission(file.path) and not _is_a_mission(loader, file.path)
        if is_saved or file.path.suffix.lower() in (".pdf", *OTHER_TEXTS):
            message = f"{quoted(file.path.name)} is not a Markdown file, a Word file or a mission"
            raise Refusal("wrong-file-type", file.place, message, _SAVE_AS)
    # A note that is asked for by itself is wanted, draft or not.
    if len(files) > 1:
        files = [file for file in files if not is_kept_back(file.path, loader.problems)]
        if not files:
            raise all_kept_back(source.path)
    refuse_excess([(file.stand_in or file.path, file.place) for file in files])
    return files


def _handouts_of(zine: Zine, name: str, pieces: Sequence[Piece], credits: Credits) -> Zine:
    script = zine.script
    form = Form.LARGE_PRINT if script.form is Form.LARGE_PRINT else Form.FULL
    manifest = script.manifest.replace(
        cover=NO_COVER[0], contents=False, back_cover=None, blurb=None
    )
    if name == SECRET_HANDOUTS:
        manifest = manifest.replace(subtitle=script.labels.say("zine.pamphlet.secret"))
    script = replace(
        script, manifest=manifest, form=form, pieces=pieces, credits=credits, covers={}
    )
    return replace(zine, script=replace(script, contents=[]))


def _styled(
    loader: Loader,
    source: Source,
    look: Look,
    form: Form,
    style: Style,
    keys: Manifest | ChapterFile,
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
    if keys.columns:
        place = (
            locate(source.tree, ["columns"]) if isinstance(keys, Manifest) else place_of(keys.file)
        )
        style = replace(
            style, columns=columns_for(form, Text(str(keys.columns), place), loader.problems)
        )
    return style


def _refuse_cut_colours(loader: Loader, tree: Fields) -> None:
    """YAML takes an unquoted #1d4f91 for a comment."""
    listed = tree.find("chapters")
    for keys in (tree, *(listed if isinstance(listed, Items) else ())):
        if isinstance(keys, Fields) and (key := keys.key("colour")) and keys[key] is None:
            message = 'this colour has no value; YAML reads "#" as the start of a comment'
            loader.problems.error("needs-quotes", key.place, message, COLOUR_HINT)
