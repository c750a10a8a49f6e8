"""Our content with the packs' laid over it: entries by id, labels and the theme."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Annotated, Any, Generic, TypeVar

from pydantic import Field, create_model

from spypress.base.document import Colour, Theme
from spypress.base.labels import PLACEHOLDER
from spypress.base.problems import quoted, suggest
from spypress.base.search_path import BUNDLED, SearchPath
from spypress.base.text import Text, keyword, place_of
from spypress.reading.entry_tables import read_entry_table
from spypress.reading.grids import TABLE_ENDINGS
from spypress.reading.schema import Model, SavedFile, refuse_newer_format, validate
from spypress.reading.tree import Fields, Node
from spypress.reading.values import Context, FilePath, Id, Kind, Line, Many, Number, invalid
from spypress.reading.yaml_file import read_fields

MOST_ENTRIES = 1_000


class Entry(Model):
    id: Id


E = TypeVar("E", bound=Entry, covariant=True)


@dataclass(frozen=True)
class Collection(Generic[E]):
    """One file of entries, such as `shared/villains`."""

    name: str
    entry: type[E]

    @property
    def file(self) -> str:
        return f"content/{self.name}.yaml"


class ContentFile(SavedFile):
    licence: Line | None = None
    remove: Many[Id] = []


@cache
def file_model(entry: type[Entry]) -> type[ContentFile]:
    entries: Any = Annotated[Many[entry], Field(max_length=MOST_ENTRIES)]  # type: ignore[valid-type]
    return create_model(f"{entry.__name__}File", __base__=ContentFile, entries=(entries, []))


class _Hex(Kind):
    def read(self, value: object, context: Context | None) -> str:
        if isinstance(value, str) and re.fullmatch("#[0-9a-fA-F]{6}", value):
            return str(value)
        raise invalid("this is not a colour", 'write six hex digits in quotes, as in "#c8321e"')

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
    def __init__(self, search: SearchPath, context: Context) -> None:
        self.search, self.context, self.problems = search, context, context.problems
        self.removed: dict[str, set[str]] = {}
        self._entries: dict[str, list[Any]] = {}
        self._labels: dict[str, dict[str, str]] = {}

    def _layers(self, name: str, entry: type[Entry] | None = None) -> Iterator[Fields]:
        """Our file and then each pack's. Nothing can be done without ours."""
        yield read_fields(BUNDLED / name, self.problems)
        yield from self.pack_layers(name, entry)

    def pack_layers(self, name: str, entry: type[Entry] | None = None) -> list[Fields]:
        """Entries, whose type is then given, may also come from a spreadsheet."""
        layers = []
        stem = name.removesuffix(".yaml")
        for path in self.search.in_packs(
            name, *(stem + ending for ending in TABLE_ENDINGS if entry)
        ):
            with self.problems.catching():
                if entry and path.suffix != ".yaml":
                    tree = read_entry_table(path, entry, self.problems)
                else:
                    refuse_newer_format(tree := read_fields(path, self.problems))
                layers.append(tree)
        return layers

    def entries(self, collection: Collection[E]) -> list[E]:
        if collection.name not in self._entries:
            by_id: dict[str, E] = {}
            for tree in self._layers(collection.file, collection.entry):
                self._merge(collection, tree, by_id)
            self._entries[collection.name] = list(by_id.values())
        return self._entries[collection.name]

    def _merge(self, collection: Collection[E], tree: Fields, by_id: dict[str, E]) -> None:
        file: Any = validate(file_model(collection.entry), tree, self.context)
        removed = self.removed.setdefault(collection.name, set())
        for doomed in file.remove:
            if doomed != "all" and doomed not in by_id and doomed not in removed:
                message = f"there is no {quoted(doomed)} in {collection.name} to remove"
                self.problems.error(place_of(doomed), message, suggest(doomed, by_id))
            for name in list(by_id) if doomed == "all" else [doomed]:
                by_id.pop(name, None)
                removed.add(name)
        seen: dict[str, E] = {}
        for entry in file.entries:
            if first := seen.get(entry.id):
                hint = f"it is also on line {place_of(first.id).line}; give each entry its own"
                self.problems.error(place_of(entry.id), f'the id "{entry.id}" is used twice', hint)
            seen[entry.id] = by_id[entry.id] = entry

    def labels(self, folder: str) -> dict[str, str]:
        if folder not in self._labels:
            ours: dict[str, str] = {}
            merged = self._labels[folder] = {}
            for tree in self._layers(f"content/{folder}/labels.yaml"):
                flat = Fields(_flatten(tree.without("format"), ""))
                # Ours are read by every job, so they take the quick way unless one is amiss.
                if not ours and all(type(text) is Text for text in flat.values()):
                    ours = {key: text for key, text in flat.items() if isinstance(text, Text)}
                    merged |= ours
                    continue
                texts = validate(LabelsFile, Fields({Text("labels"): flat}), self.context).labels
                ours = ours or texts
                merged |= {key: text for key, text in texts.items() if self._fits(key, text, ours)}
        return self._labels[folder]

    def _fits(self, key: str, text: str, ours: dict[str, str]) -> bool:
        """Whether a label is one of ours, and asks for no value that ours is not given."""
        if key not in ours:
            self.problems.error(
                place_of(key), f"there is no label {quoted(key)}", suggest(key, ours)
            )
            return False
        given = sorted({match[1] for match in PLACEHOLDER.finditer(ours[key])})
        unknown = [match[1] for match in PLACEHOLDER.finditer(text) if match[1] not in given]
        for name in unknown:
            message = f"this label has no value called {quoted(name)}"
            self.problems.error(place_of(text), message, suggest(name, given))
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
                    self.problems.error(place_of(name), message, suggest(name, known))
            colours |= {name: Colour(c.rgb, tuple(c.cmyk)) for name, c in file.colours.items()}
            # A pack that sets a font means it for saver ink too, unless it names a lighter one.
            fonts |= {
                f"{role}-saver": name
                for role, name in file.fonts.items()
                if f"{role}-saver" in fonts
            }
            fonts |= file.fonts
        return Theme(colours, fonts)


def _flatten(tree: Fields, prefix: str) -> Iterator[tuple[Text, Node]]:
    for key, value in tree.items():
        name = prefix + keyword(key)
        if isinstance(value, Fields):
            yield from _flatten(value, f"{name}.")
        else:
            yield Text(name, key.place), value
