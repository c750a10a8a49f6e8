"""Take a live block's words and settings one by one, and refuse any that are wrong or left over."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from spypress.base.problems import Refusal, quoted, suggest
from spypress.base.text import Text, keyword
from spypress.zine.manuscript import Call

T = TypeVar("T")


class BlockArguments:
    def __init__(self, call: Call, example: str) -> None:
        self.call, self.place, self._example = call, call.name.place, example
        self.words, self.settings = list(call.words), dict(call.settings)
        self._known: list[str] = []

    def refusal(self, code: str, message: str, hint: str | None = None) -> Refusal:
        return Refusal(code, self.place, message, hint or f'write it like "::{self._example}"')

    def word(self, noun: str) -> Text:
        if not self.words:
            raise self.refusal("bad-block", f"::{self.call.name} needs {noun}")
        return self.words.pop(0)

    def choice(self, noun: str, choices: Mapping[str, T]) -> T:
        if not self.words:
            raise self.refusal(
                "bad-block", f"::{self.call.name} needs {noun}", suggest("", choices)
            )
        typed = self.words.pop(0)
        if keyword(typed) not in choices:
            raise self.refusal(
                "unknown-name", f"{quoted(typed)} is not {noun}", suggest(typed, choices)
            )
        return choices[keyword(typed)]

    def choices(self, noun: str, choices: Mapping[str, T]) -> list[T]:
        """Return all the words that are left."""
        return [self.choice(noun, choices) for _ in list(self.words)]

    def setting(self, key: str, among: Iterable[str] | None = None) -> str | None:
        self._known.append(key)
        if (typed := self.settings.pop(key, None)) is None or among is None:
            return typed
        if keyword(typed) not in (choices := list(among)):
            raise self.refusal(
                "bad-value", f"{key} cannot be {quoted(typed)} here", suggest(typed, choices)
            )
        return keyword(typed)

    def number(self, key: str, most: int) -> int | None:
        if (typed := self.setting(key)) is None:
            return None
        if not typed.isdecimal() or len(typed) > len(str(most)) or int(typed) > most:
            hint = f"use a whole number from 0 to {most}"
            raise self.refusal("bad-value", f"{key} cannot be {quoted(typed)}", hint)
        return int(typed)

    def finish(self) -> None:
        for key in self.settings:
            message = f"::{self.call.name} has no setting {quoted(key)}"
            raise self.refusal("unknown-key", message, suggest(key, self._known))
        for word in self.words:
            raise self.refusal("bad-block", f"::{self.call.name} has no use for {quoted(word)}")
