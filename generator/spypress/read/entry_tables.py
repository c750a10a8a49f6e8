"""Read a spreadsheet of entries into the tree that a content file would have given."""

import re
from pathlib import Path
from typing import get_origin

from spypress.base.problems import Place, Problems
from spypress.base.reach import shown
from spypress.base.seeds import digest
from spypress.base.text import Text, for_matching, slug
from spypress.read.headings import MARKED_KEYS, Columns, Key
from spypress.read.schema import Model
from spypress.read.tables import Row, read_table
from spypress.read.tree import Fields, Node, field_name, fields_at, items_at


def read_entry_table(path: Path, entry: type[Model], problems: Problems, from_pack: bool) -> Fields:
    """Read a table of entries.

    A list is one cell, with commas; a mapping has a column a key, as in `presses love`.
    """
    shapes = {name: get_origin(field.annotation) for name, field in entry.model_fields.items()}

    def exact(heading: str) -> str | None:
        name = field_name(heading.replace(",", " "))
        group, _, key = name.partition("_")
        if key and shapes.get(group) is dict:
            return f"{group} {key}"
        return name if name in shapes else None

    # A hint names the first few.
    needed_first = sorted(shapes, key=lambda name: not entry.model_fields[name].is_required())
    keys = [Key(name, many=shapes[name] is list) for name in needed_first]
    columns = Columns(keys, exact, tellable=False, marked=MARKED_KEYS if from_pack else ())
    rows = read_table(path, columns, problems).rows
    place = rows[0].place if rows else Place(shown(path), 1, 1)
    entries = items_at(place, [_entry(row, shapes, not from_pack) for row in rows])
    return fields_at(place, {Text("entries", place): entries})


def _entry(row: Row, shapes: dict[str, object], with_id: bool) -> Fields:
    # A row with no id takes one from its words, so it stays the same when rows are moved.
    words = sorted(map(for_matching, row.cells.values()), key=len, reverse=True)
    made_up = f"{slug(words[0][:24], 'entry')}-{digest(*sorted(words)) % 16**6:06x}"
    pairs: dict[Text, Node] = {}
    if with_id:
        pairs[Text("id", row.place)] = Text(re.sub(r"[^\w-]", "", made_up), row.place)
    for name, cell in row.cells.items():
        group, _, key = name.partition(" ")
        if key:
            inner = pairs.setdefault(Text(group, cell.place), fields_at(cell.place, {}))
            if isinstance(inner, Fields):
                inner[Text(key, cell.place)] = cell
        elif shapes[name] is list:
            parts = [Text(part, cell.place) for part in re.split("[,;\n]", cell) if part.strip()]
            pairs[Text(name, cell.place)] = items_at(cell.place, parts)
        else:
            pairs[Text(name, cell.place)] = cell
    return fields_at(row.place, pairs)
