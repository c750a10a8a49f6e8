"""Bring a record up to date, keeping the layout and comments that its owner gave it."""

from pathlib import Path

import yaml

from spypress.base.decoding import read_text
from spypress.base.problems import Problems
from spypress.reading.plain_values import tidied
from spypress.reading.splicing import splice
from spypress.reading.tree import field_name


def amended(edited: Path, record: bytes) -> bytes | None:
    """Write the record's values in the edited file's layout, if that can be done."""
    wanted = tidied(yaml.load(record, Loader=yaml.BaseLoader))
    spelt = {field_name(key): key for key in _keys(wanted)}
    text = read_text(edited, Problems())
    spliced = splice(text, wanted, lambda above, key: spelt.get(field_name(key), key))
    if spliced is None:
        return None
    if spliced == text:
        return edited.read_bytes()
    windows = b"\r\n" in edited.read_bytes()
    return (spliced.replace("\r\n", "\n").replace("\n", "\r\n") if windows else spliced).encode()


def _keys(value: object) -> list[str]:
    if isinstance(value, dict):
        return [*value, *_keys(list(value.values()))]
    return [key for item in value for key in _keys(item)] if isinstance(value, list) else []
