"""Read YAML or JSON into a tree of text that knows its place.

The tree is built from parser events. Loading would turn `007` into 7 and `No` into false, keep
only the last of two equal keys, and follow nesting and aliases without limit.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from spypress.base.decoding import place_at, read_text, with_plain_spaces
from spypress.base.problems import Place, Problems, Refusal, quoted
from spypress.base.reach import shown
from spypress.base.text import NO_BREAK_SPACES, Text
from spypress.read.tree import CutText, Fields, Items, Node, field_name, fields_at, locate

MOST_DEPTH = 20
MOST_VALUES = 100_000
QUOTE_IT = "put the whole text in double quotes"
_QUOTE_SPEECH = "put the whole text in single quotes, and type any ' inside it twice"
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NOTHING = ("", "~", "null")
_ESCAPED_PAIR = re.compile(r"(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)
_GAP = f"[ {NO_BREAK_SPACES}]"
# The spaces around YAML's punctuation, or all on a line that was pasted with no plain one.
_LAYOUT = re.compile(
    rf"(?m)^ *+(?:- )*+[^ :\n]*+:[{NO_BREAK_SPACES}][^ \n]*$"
    rf"|(?<=[:,\[{{]){_GAP}++|(?<!{_GAP}){_GAP}++(?=[#,\]}}])"
    rf"|(?<=[\"']){_GAP}++(?=:)"
)
_NOT_A_COMMENT = re.compile(r" *#(\S| *\d+ *$)")


def read_yaml(path: Path, problems: Problems, asked_at: Place | None = None) -> list[Node]:
    """Return the file's documents, leaving out empty ones."""
    return documents_in(read_text(path, problems, asked_at), shown(path), problems)


def documents_in(text: str, file: str, problems: Problems) -> list[Node]:
    """Read YAML that a user typed in this file."""
    text = with_plain_spaces(text, _LAYOUT)
    if fence := re.match(r"\s*```", text):
        place = place_at(text, fence.end() - 3, file)
        raise Refusal(
            "yaml-syntax",
            place,
            "this was pasted with its ``` marks",
            "delete the lines that start with ```",
        )
    if text.lstrip().startswith(("{", "[")):
        # JSON writes an emoji as two escapes, which YAML refuses.
        text = _ESCAPED_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), text)
    builder = _Builder(text, file, problems)
    try:
        return [document for document in builder.documents() if document is not None]
    except yaml.MarkedYAMLError as error:
        raise builder.explain(error) from None


def parsed(text: str) -> list[Node]:
    """Return the documents in YAML that spypress has written."""
    return _Builder(text, "", Problems()).documents()


def read_fields(path: Path, problems: Problems, list_key: str | None = None) -> Fields:
    """Read a file that holds one set of keys, or nothing.

    A bare list is taken to be `list_key`'s.
    """
    documents = read_yaml(path, problems)
    if list_key and len(documents) == 1 and isinstance(items := documents[0], Items):
        return fields_at(items.place, {Text(list_key, items.place): items})
    if not documents:
        return fields_at(Place(shown(path), 1, 1), {})
    if len(documents) == 1 and isinstance(documents[0], Fields):
        return documents[0]
    raise Refusal(
        "wrong-shape",
        locate(documents[-1], ()),
        "this file should hold one set of keys",
        'write lines such as "key: value", with no "---" between them',
    )


def read_inline(cell: Text, problems: Problems) -> Node:
    """Read keys and values typed in one cell or field, with or without braces.

    All share its place.
    """
    text = with_plain_spaces(str(cell), _LAYOUT)
    builder = _Builder(text if text.startswith("{") else f"{{{text}}}", "", problems, cell.place)
    try:
        return builder.documents()[0]
    except yaml.YAMLError:
        hint = "write keys and values, as in budget: 35, time: penalty"
        raise Refusal("yaml-syntax", cell.place, f"{quoted(cell)} cannot be read", hint) from None


class _Builder:
    def __init__(self, text: str, file: str, problems: Problems, at: Place | None = None) -> None:
        self.at = at
        self.lines, self.file, self.problems = text.split("\n"), file, problems
        self.events: Iterator[yaml.Event] = yaml.parse(text, Loader=_LOADER)
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.unused_anchors: dict[str, Place] = {}
        self.values = 0

    def documents(self) -> list[Node]:
        starts = (event for event in self.events if isinstance(event, yaml.DocumentStartEvent))
        documents = [self._node(next(self.events), 0) for _ in starts]
        for name, place in self.unused_anchors.items():
            self.problems.error(
                "needs-quotes", place, f"YAML drops {quoted('&' + name)} from this text", QUOTE_IT
            )
        return documents

    def _place(self, mark: Any) -> Place:
        line, column = (mark.line, mark.column) if mark else (0, 0)
        return self.at or Place(self.file, min(line + 1, len(self.lines)), column + 1)

    def _node(self, event: yaml.Event, depth: int) -> Node:
        assert isinstance(event, yaml.NodeEvent)
        place, before = self._place(event.start_mark), self.values
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), place)
        self._count(1, place)
        if depth > MOST_DEPTH:
            raise Refusal(
                "over-limit", place, f"this is nested over {MOST_DEPTH} deep", "check the brackets"
            )
        if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
            self.problems.error(
                "needs-quotes", place, 'YAML drops a word that starts with "!"', QUOTE_IT
            )
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, place)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = self._items(event, place, depth)
        else:
            node = self._fields(place, depth)
        if event.anchor:
            self.anchors[event.anchor] = node, self.values - before
            if isinstance(event, yaml.ScalarEvent):
                self.unused_anchors[event.anchor] = place
        return node

    def _count(self, values: int, place: Place) -> None:
        self.values += values
        if self.values > MOST_VALUES:
            message = f"this file comes to over {MOST_VALUES:,} values"
            raise Refusal("over-limit", place, message, "split it, or repeat less with aliases")

    def _alias(self, name: str, place: Place) -> Node:
        if name not in self.anchors:
            raise Refusal(
                "needs-quotes", place, 'text that starts with "*" means something to YAML', QUOTE_IT
            )
        self.unused_anchors.pop(name, None)
        node, values = self.anchors[name]
        self._count(values, place)
        return node

    def _scalar(self, event: yaml.ScalarEvent, place: Place) -> Node:
        if event.style:
            return Text(event.value, place)
        end: Any = event.end_mark
        if end.line < len(self.lines) and _NOT_A_COMMENT.match(self.lines[end.line], end.column):
            return CutText(event.value, place)
        return None if event.value in _NOTHING else Text(event.value, place)

    def _items(self, start: yaml.SequenceStartEvent, place: Place, depth: int) -> Items:
        items, quoted_any = Items(), False
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            quoted_any |= bool(getattr(event, "style", True))
            if (item := self._node(event, depth + 1)) is not None:
                items.append(item)
        items.place = place
        items.might_be_text = bool(start.flow_style) and bool(items) and not quoted_any
        return items

    def _fields(self, place: Place, depth: int) -> Fields:
        fields, first_seen = Fields(), dict[str, Place]()
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key = self._node(event, depth + 1)
            value = self._node(next(self.events), depth + 1)
            if not isinstance(key, Text):
                self.problems.error(
                    "yaml-syntax", self._place(event.start_mark), "a key must be a word", QUOTE_IT
                )
            elif first := first_seen.get(field_name(key)):
                hint = f"it is also on line {first.line}; keep one"
                self.problems.error("given-twice", key.place, f"{quoted(key)} is given twice", hint)
            else:
                first_seen[field_name(key)] = key.place
                fields[key] = value
        fields.place = place
        return fields

    def explain(self, error: yaml.MarkedYAMLError) -> Refusal:
        """Put the parser's complaint, in terms of what people do to cause it."""
        said = f"{error.context} {error.problem}"
        unclosed = re.search("quoted scalar|flow|simple key", said) and error.context_mark
        place = self._place(error.context_mark if unclosed else error.problem_mark)
        line = self.lines[(place.line or 1) - 1]
        above = self.lines[max((place.line or 1) - 2, 0)]
        if "\t" in line[: len(line) - len(line.lstrip())] or "tab character" in said:
            place = self._place(error.problem_mark)
            return Refusal(
                "yaml-syntax", place, "this line is indented with a tab", "indent with spaces"
            )
        if "escape" in said or "hexdecimal" in said:
            hint = "use single quotes, or / in a path"
            return Refusal(
                "needs-quotes", place, "a backslash means something inside double quotes", hint
            )
        if "quoted scalar" in said:
            return Refusal(
                "yaml-syntax", place, "this quotation mark is never closed", "add the closing one"
            )
        if "flow" in said:
            hint = "close it, put commas between the items, and quote any that hold punctuation"
            return Refusal("yaml-syntax", place, "what this bracket opens cannot be read", hint)
        quote_it = _QUOTE_SPEECH if '"' in line else QUOTE_IT
        if "mapping values" in said and len(re.findall(r":(?: |$)", line)) > 1:
            return Refusal(
                "needs-quotes", place, "the colon in this text would be misread", quote_it
            )
        for back, suspect in enumerate((line, above)):
            if re.fullmatch(r" *[\w ]+:[^\s:][^:]*", suspect):
                at = Place(self.file, (place.line or 1) - back, suspect.index(":") + 1)
                return Refusal(
                    "yaml-syntax", at, "a space is missing after this colon", 'write "key: value"'
                )
        if "simple key" in said:
            hint = 'write "key: value", or indent the line if it goes on from the one above'
            return Refusal("yaml-syntax", place, "this line has no key", hint)
        if re.search(r"(:|^ *-) +([-?] |[@`%*&!|>,'\"\[{])", line):
            return Refusal(
                "needs-quotes",
                place,
                "the punctuation in this text would be misread",
                quote_it,
            )
        hint = 'give it as many spaces in front as its neighbours, and write it as "key: value"'
        return Refusal("yaml-syntax", place, "this line cannot be understood", hint)
