"""A file of one's own cards on the page: checked, shown a card at a time, and printed."""

from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from pydantic import NonNegativeInt

from spypress.base.decoding import read_text
from spypress.base.problems import Place, Problems, Refusal
from spypress.base.text import place_of, slug
from spypress.compose.own_cards import own_stack
from spypress.editing import card_sets
from spypress.editing.card_sets import CardOptions, card_choices, card_pictures
from spypress.editing.drafts import Draft, DraftCheck, Pieces
from spypress.editing.editor import Editor
from spypress.editing.folder import stand_in
from spypress.editing.long_jobs import LongJobRun
from spypress.editing.reports import Report, of_upload, report_of, zipped
from spypress.editing.workspace import Answer, Query, StudioContext, Tools, Upload, View
from spypress.games.registry import GAMES
from spypress.loading.own_cards import own_cards_in, read_cards, rows_of_cards
from spypress.loading.sources import Source
from spypress.model.declaration import LAYOUTS
from spypress.model.game import AnyGame
from spypress.model.guide import say
from spypress.model.own_cards import CardsFile
from spypress.pdf.card_files import card_files, check_card_options
from spypress.read.endings import TABLE_ENDINGS
from spypress.read.plain_values import Values, tidied, values_of
from spypress.read.schema import Loaded
from spypress.read.splicing import splice
from spypress.read.tree import Items
from spypress.read.yaml_file import read_yaml

PREVIEW_PIXELS = 1000


class CardView(CardOptions):
    row: NonNegativeInt = 0
    show: Literal["front", "back"] = "front"


class Cards(Pieces):
    name, file_kind = "card-file", "cards"
    keys = ("title", "size", "layout", "back", "cards")
    references_at = ("cards.*.picture", "back.picture")
    import_endings = TABLE_ENDINGS

    def blank(self, tools: Tools, game: str) -> Values:
        return {"title": say("cards.untitled")}

    def tidy(self, values: Values) -> Values:
        back = (values := super().tidy(values)).get("back")
        return values | {"back": {"title": back}} if isinstance(back, str) else values

    def read(self, tools: Tools, path: Path) -> Draft:
        """Read a file of cards, which may be a bare list."""
        tree = read_cards(tools.loader, path)
        tools.problems.stop_on_error()
        return self.draft_of(tools, Source(path, tree, self.file_kind))

    def rewritten(self, tools: Tools, draft: Draft, path: Path) -> bytes | None:
        """Rewrite a file of cards.

        A back that is only a title stays so. A bare list is put under its key.
        """
        tree, values = read_cards(tools.loader, path), draft.values
        if isinstance(tree.find("back"), str) and [*values.get("back", ())] == ["title"]:
            values = values | {"back": values["back"]["title"]}
        if any(isinstance(document, Items) for document in read_yaml(path, Problems())):
            text = splice(f"cards:\n{read_text(path, Problems())}", values, self.meaning(tools, ""))
            return text.encode() if text else None
        return super().rewritten(tools, replace(draft, values=values), path)

    def form(self, checking: DraftCheck, context: StudioContext) -> dict[str, Any]:
        layouts = [(name, say(f"cards.layouts.{name}")) for name in LAYOUTS]
        return {"layouts": layouts, "games": context.games(), **card_choices()}

    def about(self, checking: DraftCheck) -> str:
        _, own = _load(checking := checking.with_pictures_from_top(), checking.source)
        return say("cards.count", count=sum(card.copies for card in own.value.cards))

    def check(self, checking: DraftCheck) -> Report:
        checking = checking.with_pictures_from_top()
        with checking.tools.loader.attempting():
            game, own = _load(checking, checking.source)
            _warn_of_other_eras(game, own)
            for era in sorted({card.era or game.era for card in own.value.cards}):
                own_stack(game.in_era(era), own)
        return checking.report()

    def preview(self, checking: DraftCheck) -> Report:
        if not checking.draft.values["cards"]:
            sample = {key: say(f"cards.sample.{key}") for key in ("title", "text", "icon")}
            checking = checking.with_draft(values=checking.draft.values | {"cards": [sample]})
        checking, view, said = (
            checking.with_pictures_from_top(),
            CardView(**checking.view),
            Report(),
        )
        with checking.tools.loader.attempting():
            source, said = self.one_row(checking, view.row, "copies", "era")
            stack = own_stack(*(loaded := _load(checking, source)))
            face = getattr(stack.cards[0], view.show)
            said["pages"] = card_pictures(checking.tools, loaded[0], stack, [face], PREVIEW_PIXELS)
        return checking.report(**said)


class CardsEditor(Editor):
    def listing(self, context: StudioContext, query: Query) -> View:
        view, loader = super().listing(context, query), context.tools().loader
        sets = {game: card_sets.set_names(loader.game(game)) for game in GAMES}
        return replace(view, values={**view.values, "sets": sets})


EDITOR = CardsEditor("cards", CARDS := Cards())


def _load(checking: DraftCheck, source: Source) -> tuple[AnyGame, Loaded[CardsFile]]:
    loader = checking.tools.loader
    CARDS.rows(checking)
    own = own_cards_in(loader, source.tree, source.path, loader.game(GAMES[0]))
    loader.problems.stop_on_error()
    return loader.game(own.value.game or GAMES[0]).in_era(CardView(**checking.view).era), own


def _warn_of_other_eras(game: AnyGame, own: Loaded[CardsFile]) -> None:
    for era in dict.fromkeys(card.era for card in own.value.cards):
        if era and era != game.era:
            message, hint = say("cards.other-era", era=era), say("cards.choose-era")
            game.problems.warning("overridden", place_of(era), message, hint)


def download(checking: DraftCheck) -> Answer:
    check_card_options(checking.tools.printers.options, CardView(**checking.view).target)
    return checking.long_job(_print) if (report := CARDS.check(checking))["ok"] else report


def _print(checking: DraftCheck, run: LongJobRun) -> Report:
    checking, tools = checking.with_pictures_from_top(), checking.tools
    with tools.loader.attempting():
        game, own = _load(checking, checking.source)
        _warn_of_other_eras(game, own)
        stack = own_stack(game, own)
        printer, target = tools.printers.get(game.content), CardView(**checking.view).target
        stem = f"{game.id}-{slug(stack.title, 'cards')}"
        files = card_files(printer, stack, Path(), stem, target).files
        tools.problems.stop_on_error()
        return checking.report(files={f"{stem}.zip": zipped(files)} if len(files) > 1 else files)
    return checking.report()


def spreadsheet(context: StudioContext, upload: Upload) -> Report:
    """Read a spreadsheet's rows unchecked, since a faulty one is easier to mend in the table."""
    if upload.ending not in TABLE_ENDINGS:
        message, hint = say("cards.import.wrong-type"), say("cards.import.types")
        raise Refusal("wrong-file-type", Place(upload.name), message, hint)
    tools, rows = context.tools(), []
    tools.loader.column_choices.advice = say("cards.import.headings")
    with stand_in(Path(f"cards{upload.ending}"), upload.data) as path, tools.loader.attempting():
        listed = rows_of_cards(read_cards(tools.loader, path))
        tools.problems.stop_on_error()
        if not (rows := tidied(values_of(listed, CARDS.meaning(tools, ""), ("cards",)))):
            message, hint = say("cards.empty.message"), say("cards.import.about")
            raise Refusal("empty-list", Place(upload.name), message, hint)
    return report_of(
        of_upload(tools.problems.in_order(), path, upload.name),
        rows=CARDS.for_page({"cards": rows})["cards"],
    )
