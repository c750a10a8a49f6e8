"""The first pass over the chapters: headings and live blocks, and the ids that lead to them."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from spypress.base.pictures import Picture
from spypress.base.problems import Place, Problems, Refusal, closest, did_you_mean, quoted, suggest
from spypress.base.reach import real
from spypress.base.text import Text, keyword, place_of, slug
from spypress.zine.headings import take_marks
from spypress.zine.language import Language
from spypress.zine.leaf import Form
from spypress.zine.look import COLOUR_HINT, Look, hex_colour
from spypress.zine.manifest import MOST_COLUMNS, NO_GAME, ChapterFile, Manifest
from spypress.zine.manuscript import BREAKS, COLUMN_BREAK, Block, Call, Heading, Style, Supplier
from spypress.zine.markup.boxes import SITE
from spypress.zine.mistakes import MistakeReporter
from spypress.zine.syntax import Chapter, is_blank, plain_text
from spypress.zine.vault import folded

_OPENER_MARKS = ("id", "game", "emblem", "columns", "colour", "icon", "picture")
# A longer list of ids is too slow to search for each of many misspelt links.
MOST_SUGGESTED = 400


@dataclass(frozen=True)
class LinkTarget:
    """What a link's `#name` means. `named` ones were given their id by the writer."""

    heading: Heading
    chapter: Chapter
    place: Place
    named: bool = False


@dataclass
class Opener:
    """The head of a chapter. It shows its picture, or else its icon, or else its emblem."""

    game: str | None
    emblem: str
    style: Style
    icon: str = ""
    picture: Picture | None = None


@dataclass
class Outline:
    """A zine's chapters and headings. `usual` is the zine's own style."""

    manifest: Manifest
    form: Form
    language: Language
    supplier: Supplier
    look: Look
    usual: Style
    contents: list[Heading] = field(default_factory=list)
    headings: dict[SyntaxTreeNode, Heading] = field(default_factory=dict)
    # What can be linked to besides headings: Obsidian's block ids, and Word's bookmarks.
    spots: dict[SyntaxTreeNode, Heading] = field(default_factory=dict)
    blocks: dict[SyntaxTreeNode, Block] = field(default_factory=dict)
    # By the anchor of a chapter.
    openers: dict[str, Opener] = field(default_factory=dict)
    targets: dict[str, list[LinkTarget]] = field(default_factory=dict)
    first_in_file: dict[Path, Heading] = field(default_factory=dict)
    _names: dict[str, None] = field(default_factory=dict)
    _notes: dict[str, list[Path]] = field(default_factory=dict)
    _opener: Opener | None = None
    _title: str = ""
    _chapter_title: str = ""

    @property
    def problems(self) -> Problems:
        return self.look.problems

    @cached_property
    def slips(self) -> MistakeReporter:
        return MistakeReporter(self.problems, self.manifest.links == "loose")

    @property
    def is_own(self) -> bool:
        """Say whether the zine says that it belongs to no game."""
        return self.manifest.game == NO_GAME

    @property
    def game(self) -> str | None:
        return None if self.is_own else self.manifest.game

    @property
    def colour(self) -> str:
        """Return the chapter's own colour, or else its game's, or else the zine's."""
        opener = self._opener or Opener(None, "", self.usual)
        own = opener.style.colour != self.usual.colour
        return opener.game if opener.game and not own else opener.style.colour

    def add(self, chapter: Chapter, style: Style, keys: ChapterFile, listed_in: Path) -> None:
        self._notes.setdefault(folded(chapter.path.stem), []).append(real(chapter.path))
        # The manifest's icon and picture are for the first chapter in the file.
        first = Opener(None, "", style)
        if keys.icon:
            first.icon = self.supplier.icon(Text(keys.icon, place_of(keys.icon)))
        if keys.picture:
            first.picture = self.supplier.picture(
                Text(keys.picture, place_of(keys.picture)), listed_in
            )
        opened_before = len(self.openers)
        for node in chapter.tree.walk(include_self=False):
            with self.problems.catching():
                if node.type == "heading":
                    is_first = len(self.openers) == opened_before
                    self._heading(chapter, node, first if is_first else Opener(None, "", style))
                elif node.type == "live":
                    self._block(chapter, node)
                elif node.type == "fence" and node.info.partition(" ")[0] == SITE:
                    self._site(chapter, node)
                elif node.type == "anchor":
                    spot = Heading(f"spot-{len(self.spots)}", self._title, self.colour)
                    self.spots[node] = spot
                    self._name(node.content, LinkTarget(spot, chapter, chapter.place(node)))

    def _name(self, name: str, target: LinkTarget) -> None:
        others = self.targets.setdefault(_spelling(name), [])
        if target.named and (first := next((other for other in others if other.named), None)):
            hint = f"it is also at {first.place}; give each its own"
            message = f"the id {quoted(name)} is used twice"
            self.slips.error("given-twice", target.place, message, hint)
        others.append(target)
        self._names[slug(name, "part")] = None

    def _enter(
        self, chapter: Chapter, node: SyntaxTreeNode, title: str, name: str, named: bool = False
    ) -> Heading:
        heading = self.headings[node] = Heading(f"part-{len(self.headings)}", title, self.colour)
        self._name(name, LinkTarget(heading, chapter, chapter.place(node), named))
        self.first_in_file.setdefault(real(chapter.path), heading)
        self._title = title
        return heading

    def _list(self, heading: Heading) -> None:
        in_chapter = self.contents and self.contents[-1].number
        (self.contents[-1].sections if in_chapter else self.contents).append(heading)

    def _heading(self, chapter: Chapter, node: SyntaxTreeNode, usual: Opener) -> None:
        place, marks, title = chapter.place(node), take_marks(node), plain_text(node)
        if not title:
            if is_blank(node):
                hint = "write some, or remove the line"
                self.slips.error("no-value", place, "this heading has no words", hint)
            return
        opens = node.tag == "h1" and node.level == 0
        known = _OPENER_MARKS if opens else ("id", "wide")
        for key in (key for key in marks if key not in known):
            if key[0] in ".-":
                message = f"{quoted(key)} is for another program, and is not printed"
                self.problems.warning("other-markup", place, message, "nothing need change")
            else:
                message = f"{quoted(key)} cannot be set on this heading"
                self.slips.error("unknown-key", place, message, suggest(key, known))
        if opens:
            self._opener, self._chapter_title = self._opened(marks, usual, place), title
            self._illustrate(self._opener, marks, chapter, place)
        heading = self._enter(chapter, node, title, marks.get("id", title), "id" in marks)
        heading.wide = "wide" in marks
        if opens and self._opener:
            heading.number = len(self.openers) + 1
            self.openers[heading.anchor] = self._opener
            self.contents.append(heading)
        elif node.tag == "h2" and node.level == 0:
            self._list(heading)

    def _opened(self, marks: dict[str, str], usual: Opener, place: Place) -> Opener:
        game, style = self._game_named(marks.get("game"), place), usual.style
        emblem = marks.get("emblem", game or self.game or "")
        if not self.supplier.has_emblem(emblem):
            if "emblem" in marks:
                message = f"there is no emblem {quoted(emblem)}"
                hint = "use the name of a game or of a set of cards, or give an icon=NAME"
                self.problems.error("unknown-name", place, message, hint)
            emblem = ""
        if "columns" in marks:
            columns = columns_for(self.form, Text(marks["columns"], place), self.problems)
            style = replace(style, columns=columns)
        if rgb := hex_colour(marks.get("colour", "")):
            style = replace(style, colour=self.look.colour(rgb, place))
        elif "colour" in marks:
            message = f"{quoted(marks['colour'])} is not a colour"
            self.problems.error("bad-value", place, message, COLOUR_HINT)
        return replace(usual, game=game, emblem=emblem, style=style)

    def _illustrate(
        self, opener: Opener, marks: dict[str, str], chapter: Chapter, place: Place
    ) -> None:
        with self.slips.catching("the chapter opens without it"):
            if "icon" in marks:
                opener.icon = self.supplier.icon(Text(marks["icon"], place))
            if "picture" in marks:
                name = Text(unquote(marks["picture"]), place)
                opener.picture = self.supplier.picture(name, chapter.path, self.slips.loose)

    def _game_named(self, typed: str | None, place: Place) -> str | None:
        if typed is None or typed in self.supplier.games:
            return typed
        message = f"{quoted(typed)} is not a game that spypress knows"
        self.problems.error("unclear-game", place, message, suggest(typed, self.supplier.games))
        return None

    def _block(self, chapter: Chapter, node: SyntaxTreeNode) -> None:
        place = chapter.place(node)
        game = (self._opener and self._opener.game) or self.game
        before = node.previous_sibling
        above = self.headings.get(before) if before and before.type == "heading" else None
        call = replace(
            _read_call(node.content, place, chapter.path, game),
            colour=self.colour,
            heading=above.title if above else "",
            chapter_title=self._chapter_title,
        )
        if call.name in BREAKS:
            if call.words or call.settings:
                raise Refusal(
                    "bad-block", place, "a break takes no other words", "move them down a line"
                )
            has_columns = (self._opener.style if self._opener else self.usual).columns > 1
            # Where a page has one column, the next column is on the next page.
            ends_column = call.name == COLUMN_BREAK and has_columns
            block = Block([], whole_pages=not ends_column, ends_column=ends_column)
        elif self.slips.loose and call.name not in self.supplier.block_names:
            message = f"there is no live block {quoted(call.name)}, so this prints as typed"
            hint = suggest(call.name, self.supplier.block_names)
            self.problems.warning("unknown-name", place, message, hint)
            return
        else:
            block = self.supplier.block(call)
        if (block.whole_pages or block.ends_column) and node.level:
            message = f"::{call.name} turns the page, so it cannot be inside a list or a box"
            raise Refusal(
                "bad-block", place, message, "put it on a line of its own, after an empty line"
            )
        self.blocks[node] = block
        if self._opener and not self._opener.emblem and self.supplier.has_emblem(block.game):
            self._opener.emblem = block.game
        if block.anchor:
            heading = self._enter(chapter, node, block.title, block.anchor)
            if block.whole_pages:
                self._list(heading)

    def _site(self, chapter: Chapter, node: SyntaxTreeNode) -> None:
        title = self.language.typography.applied_to(node.info.removeprefix(SITE).strip())
        keys = Text(node.content, chapter.place(node))
        self.blocks[node] = block = self.supplier.site(keys, title, self.colour)
        if block.anchor:
            self._enter(chapter, node, block.title, block.anchor)

    def has_file(self, path: Path) -> bool:
        return real(path) in self.first_in_file

    def note_called(self, name: str, place: Place) -> Path:
        """Return the chapter that Obsidian would mean: by its name, and any folders before it."""
        ending = "/" + re.sub(r"\.(md|markdown|docx|html?)$", "", folded(name)).strip("./")
        for path in self._notes.get(ending.rpartition("/")[2], []):
            if folded(path.with_suffix("").as_posix()).endswith(ending):
                return path
        message = f"{quoted(name)} is not one of this zine's chapters"
        raise Refusal("unknown-id", place, message, suggest(name, self._notes))

    def find(self, name: str, chapter: Chapter, file: Path | None, place: Place) -> Heading:
        """Return the heading that a link in `chapter` means: a named one, then one in the same
        file.
        """
        if file and real(file) not in self.first_in_file:
            files = [path.name for path in self.first_in_file]
            message = f"{quoted(file.name)} is not one of this zine's chapters, or has no heading"
            raise Refusal("unknown-id", place, message, suggest(file.name, files))
        if file and not name:
            return self.first_in_file[real(file)]
        found = self.targets.get(_spelling(name), [])
        # Web pages call the second of two like headings "name-1".
        if not found and (nth := re.fullmatch(r"(.+)-(\d{1,3})", name)):
            found = self.targets.get(_spelling(nth[1]), [])[int(nth[2]) :][:1]
        near = [t for t in found if real(t.chapter.path) == real(file or chapter.path)]
        found = near if file else [t for t in found if t.named] or near or found
        if not found:
            message = f"nothing in {quoted(file.name) if file else 'this zine'} has the id"
            near_miss = closest(name, list(self._names)[:MOST_SUGGESTED])
            hint = 'link to a heading\'s words, or end a heading with "{#its-id}"'
            hint = did_you_mean(near_miss) if near_miss else hint
            raise Refusal("unknown-id", place, f"{message} {quoted(name)}", hint)
        if len(found) > 1:
            message = f"{quoted(name)} is at both {found[0].place} and {found[1].place}"
            hint = 'the first is used; to choose, end a heading with "{#an-id}" and link to that'
            self.problems.warning("ambiguous-link", place, message, hint)
        return found[0].heading


def columns_for(form: Form, typed: Text, problems: Problems) -> int:
    """Return how many columns a page of this form has, when the writer asks for so many."""
    most = MOST_COLUMNS if form.is_whole_sheet or form is Form.REFLOWING else 2
    if typed not in map(str, range(1, most + 1)):
        message = f"this page cannot have {quoted(typed)} columns"
        hint = "use 1, 2 or 3" if most > 2 else "use 1 or 2; for 3, give the size letter or a4"
        problems.error("out-of-range", typed.place, message, hint)
        return 1
    if form is Form.PAMPHLET and typed != "1":
        message, hint = "each panel of a pamphlet is one column", 'remove "columns"'
        problems.warning("overridden", typed.place, message, hint)
    return 1 if form in (Form.PAMPHLET, Form.LARGE_PRINT, Form.REFLOWING) else int(typed)


def _spelling(name: str) -> str:
    """Respell a heading for matching.

    Programs differ over a heading's spaces and punctuation. Still, "1.1" is not 11.
    """
    return slug(re.sub(r"[\W_]+", "", re.sub(r"(?<=\d)[\W_]+(?=\d)", "x", name)), "") or name


def _read_call(line: str, place: Place, source: Path, game: str | None) -> Call:
    typed = re.findall(r'(?:[^\s"“”]+|["“][^"”]*["”]?)+', re.sub(r"\s*=\s*", "=", line))
    name, *rest = (re.sub('["“”]', "", word) for word in typed)
    words, settings = [], {}
    for word in rest:
        if setting := re.fullmatch(r"([\w-]+)=(.*)", word):
            if (key := keyword(setting[1])) in settings:
                raise Refusal(
                    "given-twice", place, f"{quoted(key)} is set twice", "keep one of them"
                )
            settings[key] = Text(setting[2], place)
        else:
            words.append(Text(word, place))
    return Call(Text(keyword(name), place), words, settings, source, game)
