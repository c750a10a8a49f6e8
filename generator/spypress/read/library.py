"""Our content with the packs' laid over it: entries by id, labels and the theme."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field, create_model

from spypress.base.document import Colour, Theme
from spypress.base.eras import ERAS
from spypress.base.labels import PLACEHOLDER
from spypress.base.pictures import Picture, load_picture
from spypress.base.problems import Place, quoted, suggest
from spypress.base.search_path import BUNDLED, SearchPath
from spypress.base.text import Text, distinct_slugs, keyword, place_of
from spypress.read.art_values import (
    CoordinateWords,
    FaceWords,
    IconName,
    PictureName,
    is_inline_svg,
)
from spypress.read.endings import TABLE_ENDINGS
from spypress.read.schema import (
    Model,
    SavedFile,
    our_fields,
    our_file,
    refuse_newer_format,
    validate,
)
from spypress.read.tree import Fields, Items, Node
from spypress.read.values import (
    FilePath,
    Id,
    Line,
    Many,
    Number,
    OneOf,
    ReadingContext,
    ValueReader,
    invalid,
)
from spypress.read.yaml_file import read_fields

MOST_ENTRIES = 1_000
MOST_COPIES = 99
# A card's picture prints up to 7 cm wide, so this is over 350 ppi.
CARD_PIXELS = 1000
Era = Annotated[str, OneOf("an era", *ERAS)]


class Entry(Model):
    """One entry of a list. Its other fields are those that game.yaml declares for its list."""

    id: Id
    # Left out, it suits any era.
    era: Era | None = None
    icon: IconName | None = None
    face: FaceWords | None = None
    coordinates: CoordinateWords | None = None
    picture: PictureName | None = None
    copies: Annotated[int, Number(0, MOST_COPIES)] = 1

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...


@dataclass(frozen=True)
class ContentList:
    """One file of entries, such as `shared/villains`. In a pack's own list, ids are optional."""

    name: str
    make_entry_model: Callable[[], type[Entry]]
    from_pack: bool = False

    @cached_property
    def entry(self) -> type[Entry]:
        return self.make_entry_model()

    @property
    def files(self) -> list[str]:
        return [f"content/{self.name}{ending}" for ending in (".yaml", *TABLE_ENDINGS)]


class ContentFile(SavedFile):
    licence: Line | None = None
    remove: Many[Id] = []


@cache
def file_model(entry: type[Entry]) -> type[ContentFile]:
    entries: Any = Annotated[Many[entry], Field(max_length=MOST_ENTRIES)]  # type: ignore[valid-type]
    return create_model(f"{entry.__name__}File", __base__=ContentFile, entries=(entries, []))


class _Hex(ValueReader):
    def read(self, value: object, context: ReadingContext | None) -> str:
        if isinstance(value, str) and re.fullmatch("#[0-9a-fA-F]{6}", value):
            return Text(value, place_of(value))
        raise invalid(
            "bad-value", "this is not a colour", 'write six hex digits in quotes, as in "#c8321e"'
        )

    def json_schema(self) -> dict[str, Any]:
        return {"type": "string", "pattern": "^#[0-9a-fA-F]{6}$"}


class ColourToken(Model):
    rgb: Annotated[str, _Hex()]
    cmyk: Annotated[list[Annotated[int, Number(0, 100)]], Field(min_length=4, max_length=4)] = []


class ThemeFile(SavedFile):
    colours: dict[Id, ColourToken] = {}
    fonts: dict[Id, FilePath] = {}


class LabelsFile(SavedFile):
    labels: dict[Line, Line] = {}


class Library:
    def __init__(self, search: SearchPath, context: ReadingContext) -> None:
        self.search, self.context, self.problems = search, context, context.problems
        self.removed: dict[str, set[str]] = {}
        self._entries: dict[str, list[Entry]] = {}
        self._labels: dict[str, dict[str, str]] = {}
        self._pictures: dict[tuple[object, int], Picture] = {}

    def path_of(self, reference: str) -> Path:
        """Return the file that is meant, seen from the file in which its name was typed."""
        return self.search.reach.follow(reference, Path(place_of(reference).file or "."))

    def picture(self, reference: str, most_pixels: int = CARD_PIXELS) -> Picture | None:
        """Load a picture from a path or from SVG, or return None after an error."""
        with self.problems.catching():
            source = str(reference) if is_inline_svg(reference) else self.path_of(reference)
            if (key := (source, most_pixels)) not in self._pictures:
                self._pictures[key] = self._load_picture(source, place_of(reference), most_pixels)
            return self._pictures[key]
        return None

    def _load_picture(self, source: Path | str, place: Place, most_pixels: int) -> Picture:
        if isinstance(source, Path):
            return load_picture(source, place, most_pixels, self.problems)
        with TemporaryDirectory(prefix="spypress-") as folder:
            (path := Path(folder, "picture.svg")).write_text(source, "utf-8")
            return self._load_picture(path, place, most_pixels)

    def _layers(self, name: str) -> Iterator[Fields]:
        """Return our file and then each pack's. Nothing can be done if ours is unreadable."""
        if (BUNDLED / name).is_file():
            yield our_fields(BUNDLED / name, self.problems)
        yield from self.pack_layers(name)

    def pack_layers(self, name: str) -> list[Fields]:
        layers = []
        for path in self.search.in_packs(name):
            with self.problems.catching():
                refuse_newer_format(tree := read_fields(path, self.problems))
                layers.append(tree)
        return layers

    def entries(self, listed: ContentList) -> list[Entry]:
        if listed.name not in self._entries:
            by_id: dict[str, Entry] = {}
            if (ours := BUNDLED / listed.files[0]).is_file():
                self._merge(listed, our_file(file_model(listed.entry), ours, self.context), by_id)
            for path in self.search.in_packs(*listed.files):
                with self.problems.catching():
                    self._merge(listed, self._read_entries(path, listed), by_id)
            self._entries[listed.name] = list(by_id.values())
        return self._entries[listed.name]

    def _read_entries(self, path: Path, listed: ContentList) -> ContentFile:
        if path.suffix.lower() not in TABLE_ENDINGS:
            tree = read_fields(path, self.problems, list_key="entries")
        else:
            from spypress.read.entry_tables import read_entry_table

            tree = read_entry_table(path, listed.entry, self.problems, listed.from_pack)
        if listed.from_pack:
            give_ids(tree.find("entries"))
        return validate(file_model(listed.entry), tree, self.context)

    def _merge(self, listed: ContentList, file: Any, by_id: dict[str, Entry]) -> None:
        removed = self.removed.setdefault(listed.name, set())
        for doomed in file.remove:
            if doomed != "all" and doomed not in by_id and doomed not in removed:
                message = f"there is no {quoted(doomed)} in {listed.name} to remove"
                self.problems.error("unknown-id", place_of(doomed), message, suggest(doomed, by_id))
            for name in list(by_id) if doomed == "all" else [doomed]:
                by_id.pop(name, None)
                removed.add(name)
        seen: dict[str, Entry] = {}
        for entry in file.entries:
            if first := seen.get(entry.id):
                hint = f"it is also on line {place_of(first.id).line}; give each entry its own"
                self.problems.error(
                    "given-twice", place_of(entry.id), f'the id "{entry.id}" is used twice', hint
                )
            if entry.picture:
                self.picture(entry.picture)
            seen[entry.id] = by_id[entry.id] = entry

    def labels(self, folder: str) -> dict[str, str]:
        """Return one folder's labels by their dotted keys, with the packs' in place of ours."""
        if folder not in self._labels:
            ours: dict[str, str] = {}
            merged = self._labels[folder] = {}
            for tree in self._layers(f"content/{folder}/labels.yaml"):
                flat = Fields(flattened(tree.without("format", "values")))
                if ours:
                    flat = self._warn_of_unprinted(flat, ours)
                # Ours are read by every job, so they take the quick way unless one is amiss.
                elif all(type(text) is Text for text in flat.values()):
                    ours = {key: text for key, text in flat.items() if isinstance(text, Text)}
                    merged |= ours
                    continue
                texts = validate(LabelsFile, Fields({Text("labels"): flat}), self.context).labels
                ours = ours or texts
                for key, text in texts.items():
                    if key not in ours or self._has_known_values(text, ours[key], folder):
                        merged[key] = text
        return self._labels[folder]

    def label_values(self, folder: str) -> list[str]:
        """List the values that any label in this folder may use, such as `she`."""
        tree = next(self._layers(f"content/{folder}/labels.yaml"), Fields())
        listed = tree.find("values")
        return [*map(str, listed)] if isinstance(listed, Items) else []

    def _warn_of_unprinted(self, labels: Fields, ours: dict[str, str]) -> Fields:
        """Name a pack's labels that we lack. Its own templates may use those that are text."""
        for key in labels:
            if key not in ours:
                message = f"no page of ours prints a label {quoted(key)}"
                self.problems.warning("unknown-label", key.place, message, suggest(key, ours))
        return Fields(
            (key, text) for key, text in labels.items() if key in ours or isinstance(text, Text)
        )

    def _has_known_values(self, text: str, our_text: str, folder: str) -> bool:
        """Say whether a label asks only for values that ours is given, and report any others."""
        given = sorted({match[1] for match in PLACEHOLDER.finditer(our_text)})
        given += [*self.label_values(folder), *self.label_values("shared")]
        unknown = [match[1] for match in PLACEHOLDER.finditer(text) if match[1] not in given]
        for name in unknown:
            message = f"this label has no value called {quoted(name)}"
            self.problems.error("unknown-value", place_of(text), message, suggest(name, given))
        return not unknown

    @cached_property
    def theme(self) -> Theme:
        colours: dict[str, Colour] = {}
        fonts: dict[str, str] = {}
        for tree in self._layers("content/shared/theme.yaml"):
            file = validate(ThemeFile, tree, self.context)
            for known, given, noun in (
                (colours, file.colours, "colour"),
                (fonts, file.fonts, "font"),
            ):
                for name in (name for name in given if known and name not in known):
                    message = f"{quoted(name)} is not a {noun} that can be set"
                    self.problems.error(
                        "unknown-name", place_of(name), message, suggest(name, known)
                    )
            colours |= {name: Colour(c.rgb, tuple(c.cmyk)) for name, c in file.colours.items()}
            # A pack that sets a font means it for saver ink too, unless it names a lighter one.
            fonts |= {
                f"{role}-saver": name
                for role, name in file.fonts.items()
                if f"{role}-saver" in fonts
            }
            fonts |= file.fonts
        return Theme(colours, fonts)


def give_ids(entries: Node) -> None:
    """Give each entry that has no id one that is made from its title."""
    listed = entries if isinstance(entries, Items) else [entries]
    unnamed = [e for e in listed if isinstance(e, Fields) and e.key("id") is None]
    titles = [e.find("title") or e.find("name") or next(iter(e.values()), "") for e in unnamed]
    taken = [str(e.find("id")) for e in listed if isinstance(e, Fields) and e.key("id") is not None]
    names = distinct_slugs([*taken, *map(str, titles)], "entry")[len(taken) :]
    for entry, name in zip(unnamed, names, strict=True):
        entry[Text("id", entry.place)] = Text(re.sub(r"[^\w-]", "", name), entry.place)


def flattened(tree: Fields, prefix: str = "") -> Iterator[tuple[Text, Node]]:
    """Yield each value in a tree of keys, under its dotted name."""
    for key, value in tree.items():
        name = prefix + keyword(key)
        if isinstance(value, Fields):
            yield from flattened(value, f"{name}.")
        else:
            yield Text(name, key.place), value
