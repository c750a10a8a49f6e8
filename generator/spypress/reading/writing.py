"""Checked values back to YAML that the reader takes unchanged."""

from collections.abc import Mapping

import yaml
from pydantic import BaseModel

_NEVER_FOLD = 10**6


def plain(value: object) -> object:
    """Return models as dictionaries, without the fields that hold their default."""
    if isinstance(value, BaseModel):
        fields = type(value).model_fields
        return {
            name: plain(item)
            for name, item in value
            if item != fields[name].get_default(call_default_factory=True)
        }
    if isinstance(value, Mapping):
        return {plain(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return str(value) if isinstance(value, str) else value


def to_yaml(fields: Mapping[str, object]) -> str:
    return yaml.safe_dump(plain(fields), allow_unicode=True, sort_keys=False, width=_NEVER_FOLD)


def saved_fields(file: BaseModel) -> dict[str, object]:
    """Return the keys of a saved file, headed by its format and kind."""
    fields = plain(file)
    assert isinstance(fields, dict)
    last = {key: fields.pop(key) for key in ("notes", "house_rules") if key in fields}
    return {key: value for key, value in file if key in ("format", "kind")} | fields | last


def to_inline_yaml(value: object) -> str:
    """Write a value as it stands after a key, on one line."""
    listed = yaml.safe_dump(
        [plain(value)],
        allow_unicode=True,
        default_flow_style=True,
        sort_keys=False,
        width=_NEVER_FOLD,
    )
    return listed.strip()[1:-1]
