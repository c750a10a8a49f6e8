"""Every fixed word that is printed, by dotted name.

A label may hold `{name}` for a value, `{name|die|dice}` for a word that follows a count, and
`**stars**` for bold. Values are put in last, so they are never read as any of these.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from spypress.base.problems import NOWHERE, Refusal, suggest
from spypress.base.text import Text, place_of

PLACEHOLDER = re.compile(r"\{(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}")


class Verbatim(Text):
    """Words that stand in for a label, such as a set's title. Braces and stars in them are text."""


@dataclass(frozen=True)
class Labels:
    texts: Mapping[str, str]
    values: Mapping[str, object] = field(default_factory=dict)

    def runs(self, key: str, /, **values: object) -> list[str]:
        """Return the label in pieces, plain and bold by turns."""
        if key not in self.texts:
            raise Refusal(
                "unknown-label", NOWHERE, f'there is no label "{key}"', suggest(key, self.texts)
            )
        if isinstance(self.texts[key], Verbatim):
            return [str(self.texts[key])]

        def fill(match: re.Match[str]) -> str:
            name, one, many = match.groups()
            if name not in values and name not in self.values:
                hint = suggest(name, [*values, *self.values])
                message = f'the label "{key}" has no value called "{name}"'
                raise Refusal("unknown-value", place_of(self.texts[key]), message, hint)
            value = values[name] if name in values else self.values[name]
            return str(value) if one is None else one if value == 1 else many

        return [PLACEHOLDER.sub(fill, run) for run in self.texts[key].split("**")]

    def say(self, key: str, /, **values: object) -> str:
        return "".join(self.runs(key, **values))

    def first_of(self, *keys: str) -> str | None:
        """Return what the first of these labels that exists says."""
        return next((self.say(key) for key in keys if key in self.texts), None)

    def listed(self, words: list[str], last: str = "and") -> str:
        if len(words) < 2:
            return "".join(words)
        return self.say(f"list.{last}", rest=", ".join(words[:-1]), last=words[-1])
