"""A zine on the page: started, written, ordered, saved and copied."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from spypress.art.covers import COVER_STYLES
from spypress.base.paper import FLIPS, ZINE_SHOPS
from spypress.base.problems import Refusal, Stop
from spypress.base.reach import path_from, real
from spypress.base.text import in_words
from spypress.editing import documents, zine_folders, zine_pages, zine_texts
from spypress.editing.documents import listed_files, open_draft
from spypress.editing.drafts import DocumentKind, Draft, DraftCheck
from spypress.editing.editor import Editor, FileCall, SaveCall, checked_title
from spypress.editing.folder import ENDINGS, files_in_folder, free_name, inside, write_files
from spypress.editing.reports import Report, report_of
from spypress.editing.workspace import Answer, Query, StudioContext, Tools, View
from spypress.editing.zine_pages import Looking
from spypress.editing.zine_texts import TEXTS_KEY, chapter_names, keys_of, texts_of
from spypress.loading.sources import Source, read_sources
from spypress.model.guide import say
from spypress.read.plain_values import Values, tidied
from spypress.read.schema import validate
from spypress.zine.defaults import MOST_SPINE, MOST_THICKNESS, TEXTS

_LAYOUT = (
    *("sidebar", "read-aloud", "memo", "quote", "person", "stats", "site", "d6", "table"),
    *("opener", "pagebreak", "indexed", "index"),
)
# Each of these is printed by the live block of its name.
_KINDS_OF_FILE = ("agent", "mission", "props", "cards")
_PARTS_OFFERED = ("cast", "leads", "site", "countdown")
# The fixed words of a zine and of its sites. Those of live blocks are changed in zine.yaml.
_WORDS_OFFERED = (
    *("quotes", "alphabet", "contents", "reference", "index", "notes", "footnotes", "read-aloud"),
    *("colophon.title", "colophon.by", "colophon.set", "shared.mission.keys.secret"),
    *(f"shared.plan.{sign}" for sign in ("north", "locked", "secret-door", "tunnel", "hidden")),
)


def block_menu(checking: DraftCheck) -> Report:
    """List, under each group's name, the words and the Markdown of each of its choices."""
    from spypress.zine.blocks.menu import insertable_blocks

    loader = checking.tools.loader
    content = loader.content_for(checking.source.tree, checking.path)
    groups: dict[str, list[tuple[str, str]]] = defaultdict(list)
    groups[say("zines.insert.groups.layout")] = [
        (
            say(f"zines.insert.layout.{layout}.name"),
            say(f"zines.insert.layout.{layout}.text", index="{index}").strip(),
        )
        for layout in _LAYOUT
    ]
    beside = checking.target_of(
        Looking.model_validate(checking.view).chapter or "chapter.md"
    ).parent
    for path in files_in_folder():
        with suppress(Stop, Refusal):
            sources = [
                found for found in read_sources(loader, [path]) if found.kind in _KINDS_OF_FILE
            ]
            for group, words, line in _blocks_for(sources, path_from(beside, path)):
                groups[group].append((words, line))
    for block in sorted(
        insertable_blocks(content), key=lambda candidate: candidate.kind == "entry"
    ):
        title = block.title[:1].upper() + block.title[1:]
        if block.kind == "entry":
            group = say("zines.insert.groups.entry", list=in_words(block.line.split()[1]).lower())
        else:
            group = say(f"zines.insert.groups.{block.kind}")
            if block.game:
                title += f" · {content.games[block.game].say(f'games.{block.game}')}"
        groups[group].append((title, block.line))
    return {"ok": True, "groups": groups}


def _blocks_for(sources: Sequence[Source], file: str) -> Iterator[tuple[str, str, str]]:
    """Yield the group, the words and the line of each block that prints what a file holds."""
    if not sources:
        return
    kind, tree = sources[0].kind, sources[0].tree
    names = (
        source.tree.find("name") or source.tree.find("title") or source.path.stem
        for source in sources
    )
    group, name = say(f"zines.insert.groups.own-{kind}"), ", ".join(map(str, names))
    yield group, name, f'::{kind} "{file}"'
    if kind == "mission":
        for part in _PARTS_OFFERED:
            yield group, f"{name}: {part}", f'::mission "{file}" {part}'
        for block in (key for key in ("props", "cards") if tree.find(key)):
            yield group, f"{name}: {block}", f'::{block} "{file}"'


class StartCall(BaseModel):
    title: str


class Nothing(BaseModel):
    pass


class Adding(BaseModel):
    names: list[zine_texts.FileName] = []


class Zines(DocumentKind):
    name, needs_game = "zine", False
    references_at = ("cover", "back_cover")
    accepts = (*TEXTS, *zine_folders.PICTURES)
    pictures = zine_folders.PICTURES

    def blank(self, tools: Tools, game: str) -> Values:
        keys = {"title": say("zines.new"), "size": _usual_size(tools), "links": "loose"}
        return _with_new_chapter(keys, "chapter.md")

    def tidy(self, values: Values) -> Values:
        """Tidy the values, but leave each chapter's text just as it was typed."""
        texts = {name: text.model_dump() for name, text in texts_of(values).items()}
        return super().tidy(keys_of(values)) | ({TEXTS_KEY: texts} if texts else {})

    def key_order(self, tools: Tools, game: str) -> Sequence[str]:
        from spypress.zine.manifest import Manifest

        return [*Manifest.model_fields]

    def new_path(self, folder: Path, values: Values) -> Path:
        return zine_folders.new_folder(folder, str(values["title"])) / zine_folders.MANIFEST

    def form(self, checking: DraftCheck, context: StudioContext) -> dict[str, Any]:
        from spypress.zine.look import LOOKS
        from spypress.zine.manifest import SIZES

        return {
            "looks": [*LOOKS],
            "sizes": SIZES,
            "cover_styles": COVER_STYLES,
            "fixed_words": _WORDS_OFFERED,
            "targets": zine_pages.TARGETS,
            "flips": FLIPS,
            "shops": ZINE_SHOPS,
            "order": zine_pages.Ordering(),
            "limits": {"spine": MOST_SPINE, "thickness": MOST_THICKNESS},
            "most_text": zine_texts.MOST_TEXT_MEGABYTES,
            "sharers": [*_sharers(checking, context)],
        }

    def about(self, checking: DraftCheck) -> str:
        """Describe a zine by its manifest, since reading every chapter would slow the list."""
        from spypress.zine.manifest import Manifest

        loader, tree = checking.tools.loader, checking.source.tree
        context = loader.content_for(tree, checking.path).context
        chapters = validate(Manifest, tree.without("packs"), context).chapters
        for path in loader.follow_all([chapter.file for chapter in chapters], checking.path):
            path.stat()
        return say("zines.length", count=len(chapters))

    def check(self, checking: DraftCheck) -> Report:
        usual = {}
        with checking.tools.loader.attempting():
            zine = zine_texts.load(checking)
            script = zine.script
            for key in _WORDS_OFFERED:
                label = key.removeprefix("shared.") if key.startswith("shared.") else f"zine.{key}"
                usual[f"words.{key}"] = script.labels.texts[label]
            usual["colour"] = script.look.theme_over(zine.content.theme).colours[script.game].rgb
        return zine_pages.report(checking, spare=_spare_chapters(checking), usual=usual)

    def preview(self, checking: DraftCheck) -> Answer:
        return zine_pages.preview(checking)


class ZineEditor(Editor):
    """A zine is several files. Deleting it moves only its manifest, and leaves the writing."""

    def form(self, context: StudioContext, query: Query) -> View:
        view = super().form(context, query)
        if "draft" not in view.values:
            return view
        checking = DraftCheck(self.kind, context.tools(), Draft(**view.values["draft"]))
        return replace(view, values={**view.values, "draft": asdict(zine_texts.opened(checking))})

    def save(self, context: StudioContext, call: SaveCall) -> Report:
        """Save the zine. A slip in a chapter is no reason to leave the writing unsaved."""
        checking, report = self._checking(context, call), None
        with checking.tools.loader.attempting():
            zine_texts.load(checking)
            report = zine_pages.report(checking)
        if report is None or any(map(_is_wrong_key, report["problems"])):
            return zine_pages.report(checking)
        try:
            if call.file is None or call.as_copy:
                copy = zine_folders.copy_zine(checking).as_posix()
                checking = checking.with_draft(file=copy, version=None)
            else:
                checking.tools.problems.clear()
                zine_texts.save_with_texts(checking)
        except documents.Clash as clash:
            return report_of([clash.as_problem()], clash=True)
        except Stop:
            return checking.report(failed=True)
        return report | {"saved": asdict(zine_texts.as_saved(checking)), "carried": []}

    def duplicate(self, context: StudioContext, call: FileCall) -> Report:
        with (tools := context.tools()).loader.attempting():
            old = DraftCheck(self.kind, tools, open_draft(self.kind, tools, call.file))
            title = say("list.copy", name=old.draft.values.get("title", ""))
            new = old.with_draft(values=self.kind.retitled(old, title), version=None)
            return report_of([], file=zine_folders.copy_zine(new).as_posix())
        return report_of(tools.problems.in_order())


EDITOR = ZineEditor("zines", Zines())


def _usual_size(tools: Tools) -> str:
    return "a5" if tools.printers.paper().name == "A4" else "half-letter"


def _is_wrong_key(problem: Report) -> bool:
    return bool(problem["severity"] == "error" and problem["field"] != TEXTS_KEY)


def _chapter_paths(checking: DraftCheck) -> set[Path]:
    return {real(checking.target_of(name)) for name in chapter_names(checking.draft.values)}


def _sharers(checking: DraftCheck, context: StudioContext) -> Iterator[str]:
    """Return the other zines that list any of this one's chapters."""
    own = _chapter_paths(checking) if checking.draft.file else set()
    for entry in listed_files(context, [checking.kind], check=False):
        with suppress(Stop, Refusal):
            if entry.kind and entry.file != checking.draft.file:
                other = open_draft(checking.kind, tools := context.tools(), entry.file)
                if own & _chapter_paths(DraftCheck(checking.kind, tools, other)):
                    yield entry.name


def _spare_chapters(checking: DraftCheck) -> list[str]:
    """Return texts beside the manifest, or in the draft, that it does not list."""
    folder, listed = checking.path.parent, _chapter_paths(checking)
    files = folder.glob("[!.~]*") if checking.draft.file else ()
    names = {path.name for path in files if path.suffix.lower() in TEXTS}
    names |= set(texts_of(checking.draft.values))
    return sorted(name for name in names if real(checking.target_of(name)) not in listed)


def _with_new_chapter(values: Values, name: str) -> Values:
    texts = values.get(TEXTS_KEY, {}) | {name: {"text": f"# {say('zines.chapters.fresh')}\n\n"}}
    return values | {"chapters": [*zine_texts.listed_chapters(values), name], TEXTS_KEY: texts}


def new_chapter(checking: DraftCheck) -> Report:
    values = checking.draft.values
    taken = [*chapter_names(values), *texts_of(values)]
    name = free_name(checking.path.parent, "", "chapter", taken, ".md")
    return {"ok": True, "values": _with_new_chapter(values, name), "chapter": name}


def add_chapters(checking: DraftCheck) -> Report:
    """Add chapters from files that are in the folder already, each once."""
    asked, values = Adding.model_validate(checking.view).names, checking.draft.values
    for name in asked:
        zine_texts.path_of(checking, name, TEXTS)
    names = [name for name in dict.fromkeys(asked) if name not in chapter_names(values)]
    chapters = {"chapters": [*zine_texts.listed_chapters(values), *names]}
    return {"ok": True, "values": zine_texts.with_texts_read(checking, names) | chapters}


def start(context: StudioContext, call: StartCall) -> Report:
    """Start a zine, and save it at once so that dropped files have a folder to go to."""
    from spypress.zine.manifest import NO_GAME

    title = checked_title(" ".join(tidied(call.title).split()))
    with (tools := context.tools()).loader.attempting():
        draft = Draft(NO_GAME, EDITOR.kind.blank(tools, NO_GAME) | {"title": title})
        path = zine_folders.copy_zine(DraftCheck(EDITOR.kind, tools, draft))
        return report_of([], file=path.as_posix())
    return report_of(tools.problems.in_order())


def start_from_bundled(context: StudioContext, call: Nothing) -> Report:
    return report_of([], file=zine_folders.copy_bundled().as_posix())


def adopt(context: StudioContext, call: FileCall) -> Report:
    """Write the manifest of a folder that has just been given its texts."""
    from spypress.zine.adopting import manifest_for
    from spypress.zine.bare_text import texts_in

    path, tools = inside(call.file, ENDINGS), context.tools()
    with tools.loader.attempting():
        texts = texts_in(path.parent, tools.problems)
        text = texts[0] if len(texts) == 1 else path.parent
        write_files({path: manifest_for(tools.loader, text, path.parent, _usual_size(tools))})
        return report_of([], file=path.as_posix())
    return report_of(tools.problems.in_order())
