"""Read the user's own defaults and printers, and the print targets' figures."""

from pathlib import Path
from typing import Annotated, TypeVar

from platformdirs import user_config_path

from spypress.base.paper import FLIPS, PAPERS, Drift, Target
from spypress.base.problems import Place, Refusal, quoted, suggest
from spypress.base.reach import shown
from spypress.base.search_path import BUNDLED
from spypress.base.text import keyword
from spypress.read.schema import Model, SavedFile, our_fields, validate
from spypress.read.values import Decimal, Flag, Id, Line, Number, OneOf, ReadingContext
from spypress.read.yaml_file import read_fields

Paper = Annotated[str, OneOf("a paper size", *PAPERS)]


class Settings(SavedFile):
    paper: Paper | None = None


class SavedDrift(Model):
    right: Annotated[float, Decimal(-20, 20)]
    up: Annotated[float, Decimal(-20, 20)]
    skew: Annotated[float, Decimal(-10, 10)]


class Calibrations(SavedFile):
    usual: Line | None = None
    printers: dict[Line, dict[Annotated[str, OneOf("a flip", *FLIPS)], SavedDrift]] = {}


F = TypeVar("F", Settings, Calibrations)


def settings_path() -> Path:
    return user_config_path("spypress", appauthor=False) / "settings.yaml"


def printers_path() -> Path:
    """Apart from settings.yaml, so that saving a printer never rewrites the user's own file."""
    return settings_path().with_name("printers.yaml")


def _read(model: type[F], path: Path, context: ReadingContext) -> F:
    return (
        validate(model, read_fields(path, context.problems), context) if path.exists() else model()
    )


def read_settings(context: ReadingContext) -> Settings:
    return _read(Settings, settings_path(), context)


def read_printers(context: ReadingContext) -> Calibrations:
    return _read(Calibrations, printers_path(), context)


def read_drift(name: str | None, flip: str, context: ReadingContext) -> Drift | None:
    """Return the drift of the named printer, or of the usual one."""
    if flip not in FLIPS or keyword(name or "") == "none":
        return None
    saved = read_printers(context)
    if not (chosen := keyword(name or saved.usual or "")):
        return None
    place = Place(shown(printers_path()))
    if chosen not in saved.printers:
        hint = suggest(chosen, saved.printers) if saved.printers else 'run "spypress calibrate"'
        raise Refusal(
            "not-calibrated", place, f"no printer called {quoted(chosen)} has been calibrated", hint
        )
    if flip not in saved.printers[chosen]:
        message = (
            f"{quoted(chosen)} is not calibrated for a {flip} flip, so the backs are not moved"
        )
        context.problems.warning(
            "not-calibrated", place, message, f'run "spypress calibrate --backs {flip}"'
        )
        return None
    return Drift(**dict(saved.printers[chosen][flip]))


Millimetres = Annotated[float, Decimal(0, 50)]
Count = Annotated[int, Number(0, 10_000)]


class Figures(Model):
    bleed: Millimetres | None = None
    inner_bleed: Flag | None = None
    safe: Millimetres | None = None
    ppi: Count | None = None
    standard: Annotated[str, OneOf("a known standard", "pdf/x-1a:2001", "pdf/x-1a:2003")] | None = (
        None
    )
    most_ink: Count | None = None
    black_text_to: Count | None = None
    least_pages: Count | None = None
    page_multiple: Count | None = None
    large_page_multiple: Count | None = None
    blank_last_page: Flag | None = None
    columns: Count | None = None
    rows: Count | None = None
    most_pixels: Count | None = None
    token_pixels: Count | None = None
    square_pixels: Count | None = None
    covers: dict[Id, list[Count]] | None = None


class TargetsFile(SavedFile):
    cards: dict[Id, Figures]
    sheets: dict[Id, Figures]
    books: dict[Id, Figures]


def read_target(product: str, name: str, context: ReadingContext) -> Target:
    """Read a print shop's rules for a `product`, which is "cards", "sheets" or "books"."""
    tree = our_fields(BUNDLED / "content/shared/targets.yaml", context.problems)
    figures = getattr(validate(TargetsFile, tree, context), product)[name]
    return Target(name, **{key: value for key, value in figures if value is not None})
