"""Write new values into a user's YAML, changing its text only where they differ."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from textwrap import indent
from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from spypress.read.plain_values import (
    Keys,
    Meaning,
    Values,
    tidied,
    to_inline_yaml,
    to_yaml,
    unquoted,
)

_LONGEST_LINE = 110
_BOM = "\ufeff"


def splice(text: str, wanted: Values, meaning: Meaning) -> str | None:
    """Return the changed text, or None if it would not read back as `wanted`, as where aliases
    share a value.
    """
    mark = _BOM if text.startswith(_BOM) else ""
    windows = "\r\n" in text
    editor = _Editor(text.removeprefix(_BOM).replace("\r\n", "\n"), meaning)
    if editor.text and not editor.text.endswith("\n"):
        editor.text += "\n"
    with suppress(yaml.YAMLError, LookupError):
        for keys, value in list(_changes(editor.values(), wanted, ())):
            editor.put(keys, value)
        if editor.values() == wanted:
            return mark + (editor.text.replace("\n", "\r\n") if windows else editor.text)
    return None


def _changes(old: Values, new: Values, above: Keys) -> Iterator[tuple[Keys, Any]]:
    """Yield each change to make.

    Additions come before removals, so that no set of keys is ever left empty.
    """
    for key in {**new, **old}:
        before, after = old.get(key), new.get(key)
        if isinstance(before, dict) and isinstance(after, dict):
            yield from _changes(before, after, (*above, key))
        elif before != after:
            yield (*above, key), after


def _inline(value: Any, in_quotes: bool = False) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{_inline(k)}: {_inline(v)}' for k, v in value.items())}}}"
    if isinstance(value, str) and (in_quotes or "\n" in value):
        return json.dumps(value, ensure_ascii=False)
    return to_inline_yaml(unquoted(value))


def _needs_lines(value: Any) -> bool:
    """Say whether a value could not be read on one line, such as a grid or a long entry."""
    if isinstance(value, str):
        return "\n" in value
    inside = [*value.values()] if isinstance(value, dict) else value
    is_long = isinstance(value, dict) and len(_inline(value)) > _LONGEST_LINE
    return is_long or any(map(_needs_lines, inside))


def _is_in_lines(node: Node) -> bool:
    return isinstance(node, SequenceNode) and not node.flow_style


def _in_lines(value: Any, column: int) -> str:
    """Write a list or a set of keys as lines that start at this column."""
    return indent(to_yaml(unquoted(value)), " " * column, lambda line: True)


class _Editor:
    """The text is parsed afresh for each change, so that no mark is ever stale."""

    def __init__(self, text: str, meaning: Meaning) -> None:
        self.text, self._meaning = text, meaning

    def values(self) -> Any:
        return self._value(self._root(), ())

    def _root(self) -> Node:
        # The pure Python parser's marks count characters, as slices do.
        if (root := yaml.compose(self.text, Loader=yaml.BaseLoader)) is None:
            raise LookupError
        return root

    def _value(self, node: Node, above: Keys) -> Any:
        if isinstance(node, MappingNode):
            named = {self._meaning(above, key.value): value for key, value in node.value}
            return tidied({key: self._value(value, (*above, key)) for key, value in named.items()})
        if isinstance(node, SequenceNode):
            return tidied([self._value(item, above) for item in node.value])
        assert isinstance(node, ScalarNode)
        return None if not node.style and node.value in ("~", "null") else tidied(node.value)

    def put(self, keys: Keys, value: Any) -> None:
        """Set the value at these keys. None removes the key."""
        parent = self._root()
        for depth, name in enumerate(keys[:-1]):
            parent = parent.value[self._names(parent, keys[:depth])[name]][1]
        if not isinstance(parent, MappingNode):
            raise LookupError(keys)
        at = self._names(parent, keys[:-1]).get(keys[-1])
        column = parent.value[-1][0].start_mark.column if parent.value else 0
        in_lines = value is not None and not parent.flow_style and _needs_lines(value)
        if at is None and in_lines:
            self._add(parent, _in_lines({keys[-1]: value}, column).strip())
        elif at is None:
            self._add(parent, f"{_inline(keys[-1])}: {_inline(value)}")
        elif value is None:
            self._remove(parent, at)
        else:
            key, old = parent.value[at]
            if in_lines and not (isinstance(value, list) and _is_in_lines(old)):
                pair = _in_lines({key.value: value}, column).lstrip()
                self._swap(key.start_mark.index, self._next_line(self._end(old)), pair)
            else:
                self._replace(key, old, value, keys)

    def _names(self, mapping: Node, above: Keys) -> dict[str, int]:
        return {self._meaning(above, key.value): at for at, (key, _) in enumerate(mapping.value)}

    def _add(self, parent: MappingNode, pair: str) -> None:
        last_key, last_value = parent.value[-1]
        at = self._end(last_value)
        if parent.flow_style:
            self._swap(at, at, f", {pair}")
        else:
            at = self._next_line(at)
            self._swap(at, at, f"{' ' * last_key.start_mark.column}{pair}\n")

    def _remove(self, parent: MappingNode, at: int) -> None:
        key, value = parent.value[at]
        start, end = key.start_mark.index, self._end(value)
        if not parent.flow_style:
            self._swap(self._line_start(start), self._next_line(end), "")
        elif at:
            self._swap(self._end(parent.value[at - 1][1]), end, "")
        else:
            self._swap(start, parent.value[1][0].start_mark.index, "")

    def _replace(self, key: Node, old: Node, value: Any, keys: Keys) -> None:
        start, end = old.start_mark.index, self._end(old)
        if _is_in_lines(old) and value and isinstance(value, list):
            self._relist(old, value, keys)
        elif start < end and old.start_mark.line == key.start_mark.line:
            self._swap(start, end, _inline(value, getattr(old, "style", None) in ("'", '"')))
        else:
            self._swap(key.end_mark.index, end, f": {_inline(value)}")

    def _relist(self, old: Node, items: list[Any], keys: Keys) -> None:
        """Rewrite a list. Items that stay keep their lines, and so the comments on them."""
        start = end = self._line_start(old.start_mark.index)
        values, lines = [], []
        for item in old.value:
            begin, end = end, self._next_line(self._end(item))
            values.append(self._value(item, keys))
            lines.append(self.text[begin:end])
        column = old.start_mark.column

        def written(item: Any) -> str:
            if _needs_lines(item):
                return _in_lines([item], column)
            return f"{' ' * column}- {_inline(item)}\n"

        listed = (lines[values.index(item)] if item in values else written(item) for item in items)
        self._swap(start, end, "".join(listed))

    def _swap(self, start: int, end: int, new: str) -> None:
        """Replace a stretch of the text.

        Any comment that would go with the old text gets a line of its own above.
        """
        if self.text[:start].endswith(":") and (new + self.text[end:]).startswith((",", "}")):
            new = f" {new}"  # The reader's parser wants a space after a key with no value.
        line = self._line_start(start)
        head = self.text[line:]
        indent = head[: len(head) - len(head.lstrip(" "))]
        kept = "".join(
            f"{indent}{said}\n" for said in self._comments(start, end) if said not in new
        )
        self.text = self.text[:line] + kept + self.text[line:start] + new + self.text[end:]

    def _comments(self, start: int, end: int) -> list[str]:
        bare = list(self.text)
        for token in yaml.scan(self.text, Loader=yaml.BaseLoader):
            if isinstance(token, yaml.ScalarToken):
                first, last = token.start_mark.index, token.end_mark.index
                if token.style in ("|", ">"):  # Its first line may still hold a comment.
                    first = self._next_line(first)
                bare[first:last] = self.text[first:last].replace("#", " ")
        found = re.compile("#.*").finditer("".join(bare), start, end)
        return [comment[0] for comment in found]

    def _end(self, node: Node) -> int:
        """Return where the value's last letter is.

        A block's own end mark lies past any comments.
        """
        if isinstance(node, MappingNode) and not node.flow_style:
            return self._end(node.value[-1][1])
        if isinstance(node, SequenceNode) and not node.flow_style:
            return self._end(node.value[-1])
        return len(self.text[: node.end_mark.index].rstrip())

    def _line_start(self, index: int) -> int:
        return self.text.rfind("\n", 0, index) + 1

    def _next_line(self, index: int) -> int:
        return self.text.index("\n", index) + 1
