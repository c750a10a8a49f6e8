"""Blank sheets, how cards get their backs, and a printer's calibration."""

from typing import Annotated, Any

from pydantic import BaseModel

from spypress.base.problems import WrongCall
from spypress.compose.sheets import blank_sheets
from spypress.editing.long_jobs import LongJob, LongJobRun
from spypress.editing.reports import Report, form_report, page_pictures, report_of, report_of_result
from spypress.editing.workspace import Printing, Query, StudioContext, View, about_game
from spypress.games.registry import GAMES
from spypress.jobs import Options, calibrate, make_sheets
from spypress.model.guide import say
from spypress.pdf.press.calibration import REACH, RULER
from spypress.read.plain_values import FormTree, tidied
from spypress.read.schema import Model, validate
from spypress.read.settings import read_printers
from spypress.read.values import Decimal, Line

Reading = Annotated[float, Decimal(-REACH, REACH)]


class SheetCall(BaseModel):
    game: str
    sheet: str = ""
    printing: Printing = Printing()


class PrinterCall(BaseModel):
    values: dict[str, Any] = {}
    printing: Printing = Printing()


class Readings(Model):
    printer: Line | None = None
    ruler: Annotated[float, Decimal(1, 2 * RULER)]
    top_across: Reading
    top_up: Reading
    bottom_across: Reading
    bottom_up: Reading


def page(context: StudioContext, query: Query) -> View:
    game = context.tools().loader.game(query.get("game", GAMES[0]))
    sheets = [(name, document.title) for name, document in blank_sheets(game).items()]
    values = {"game": about_game(game), "games": context.games(), "sheets": sheets, "ruler": RULER}
    return View("printing.html", values | context.papers())


def _sheet(context: StudioContext, call: SheetCall) -> tuple[Report, bytes | None]:
    tools, pdf = context.tools(call.printing), None
    game = tools.loader.game(call.game)
    with tools.loader.attempting():
        if (document := blank_sheets(game).get(call.sheet)) is None:
            raise WrongCall(say("printing.no-sheet"))
        pdf = tools.printers.get(game.content).print(document).pdf
    return report_of(tools.problems.in_order()), pdf


def preview(context: StudioContext, call: SheetCall) -> Report:
    report, pdf = _sheet(context, call)
    return report | {"pages": page_pictures(pdf) if pdf else []}


def one_sheet(context: StudioContext, call: SheetCall) -> Report:
    report, pdf = _sheet(context, call)
    return report | {"files": {f"{call.game}-{call.sheet}.pdf": pdf} if report["ok"] else {}}


def all_sheets(context: StudioContext, call: SheetCall) -> LongJob:
    return LongJob(_print_sheets, context.tools(call.printing).loader.game(call.game).id, call)


def _print_sheets(run: LongJobRun, game: str, call: SheetCall) -> Report:
    result = make_sheets(game, Options(out=run.out, progress=run.progress, **call.printing.given))
    return report_of_result(result, run.out, f"{game}-sheets.zip")


def test_page(context: StudioContext, call: PrinterCall) -> LongJob:
    return LongJob(_print_test_page, call)


def _print_test_page(run: LongJobRun, call: PrinterCall) -> Report:
    return report_of_result(calibrate(Options(out=run.out, **call.printing.given)), run.out, "")


def save_readings(context: StudioContext, call: PrinterCall) -> Report:
    tools = context.tools()
    tree = FormTree(dict.fromkeys(Readings.model_fields, "") | tidied(call.values))
    with tools.loader.attempting():
        read = validate(Readings, tree.root, tools.loader.content().context)
        tools.problems.stop_on_error()
        result = calibrate(
            Options(printer=read.printer, backs=call.printing.backs),
            top=(read.top_across, read.top_up),
            bottom=(read.bottom_across, read.bottom_up),
            ruler=read.ruler,
        )
        return report_of(result.problems, summary=result.summary)
    return form_report(tree, tools.problems)


def calibration(context: StudioContext, call: PrinterCall) -> Report:
    """Say how the backs of cards are moved at present, for the flip that is chosen."""
    with (loader := context.tools().loader).attempting():
        found = read_printers(loader.content().context)
        if drift := found.printers.get(found.usual or "", {}).get(call.printing.backs):
            numbers = {key: f"{value:+g}" for key, value in drift}
            return report_of([], in_force=say("printing.in-force", name=found.usual, **numbers))
    return report_of(loader.problems.in_order(), in_force="")


def remove_calibration(context: StudioContext, call: PrinterCall) -> Report:
    result = calibrate(Options(backs=call.printing.backs), remove=True)
    return report_of(result.problems, summary=result.summary)
