"""A document that is a list of things to cut out, edited in rows and previewed one at a time."""

from dataclasses import replace
from typing import ClassVar

from spypress.base.problems import Refusal
from spypress.base.text import Text
from spypress.gamekit.guide import say
from spypress.loading.sources import Source
from spypress.reading.plain_values import Keys, Meaning, Values, values_of
from spypress.reading.tree import Fields, Items, field_name, fields_at, items_at, locate
from spypress.studio.documents.drafts import DocumentKind, Draft, DraftCheck
from spypress.studio.job_thread import Tools
from spypress.studio.reports import Report


class Pieces(DocumentKind):
    """The list is under the key `file_kind`. The game gives only a colour, so it is a field."""

    needs_game = False
    keys: ClassVar[tuple[str, ...]]

    def key_order(self, tools: Tools, game: str) -> tuple[str, ...]:
        return self.keys

    def meaning(self, tools: Tools, game: str) -> Meaning:
        def usual_spelling(above: Keys, typed: str) -> str:
            # Any deeper key is the user's own word, such as the heading of a fact.
            return str(typed) if len(above) > 1 else field_name(typed)

        return usual_spelling

    def draft_of(self, tools: Tools, source: Source) -> Draft:
        values = values_of(source.tree.without("format", "kind"), self.meaning(tools, ""))
        return Draft("", self.tidy(values), source.path.as_posix())

    def tidy(self, values: Values) -> Values:
        """Tidy the values. A list of one may be written without its dash."""
        values = super().tidy(values)
        rows = values.get(self.file_kind, [])
        return values | {self.file_kind: rows if isinstance(rows, list) else [rows]}

    def rows(self, checking: DraftCheck) -> Items:
        tree = checking.source.tree
        if not isinstance(rows := tree.find(self.file_kind), Items) or not rows:
            message, hint = (say(f"{self.file_kind}.empty.{part}") for part in ("message", "hint"))
            raise Refusal("nothing-found", locate(tree, [self.file_kind]), message, hint)
        return rows

    def one_row(self, checking: DraftCheck, wanted: int, *left_out: str) -> tuple[Source, Report]:
        """Return the file with one row, so that no other's fault spoils it; and its place in the
        pager.
        """
        rows, tree = self.rows(checking), checking.source.tree
        row = rows[at := min(wanted, len(rows) - 1)]
        alone = items_at(rows.place, [row.without(*left_out) if isinstance(row, Fields) else row])
        nodes = {**tree.without(self.file_kind), Text(self.file_kind, rows.place): alone}
        place = say(f"{self.file_kind}.place", at=at + 1, count=len(rows))
        source = replace(checking.source, tree=fields_at(tree.place, nodes))
        return source, {"leaf": at, "leaves": len(rows), "place": place}
