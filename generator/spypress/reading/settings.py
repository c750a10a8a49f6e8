"""The user's own defaults, from settings.yaml in their configuration folder."""

from pathlib import Path
from typing import Annotated, TypeVar

from platformdirs import user_config_path

from spypress.base.paper import PAPERS
from spypress.base.problems import Place, Refusal, quoted, suggest
from spypress.base.reach import shown
from spypress.base.targets import FLIPS, Drift
from spypress.base.text import keyword
from spypress.reading.schema import Model, SavedFile, validate
from spypress.reading.values import Decimal, Line, OneOf, ReadingContext
from spypress.reading.yaml_file import read_fields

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
