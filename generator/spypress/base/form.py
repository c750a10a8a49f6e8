"""The fields of a fillable sheet, as the renderer needs to know them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

# The value of a box that is ticked.
TICKED = "Yes"
# The hidden fields in which a sheet says what it is.
AS_PRINTED = "as_printed"
RECORD = ("game", "format", "house_rules", AS_PRINTED)


@dataclass(frozen=True)
class FormField:
    """The template marks its place with `data-field`; a choice has one `data-choice` an option."""

    name: str
    tooltip: str
    kind: Literal["line", "lines", "number", "tick", "choice"]
    value: str = ""
    # A template may have no place for it. It is then hidden, and keeps its value.
    optional: bool = False


@dataclass(frozen=True)
class Form:
    """A sheet's fillable fields.

    `fields` are in tab order. `record` is what the file says of itself, in hidden fields.
    """

    fields: Sequence[FormField]
    record: Mapping[str, str]
