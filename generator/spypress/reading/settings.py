"""The user's own defaults, from settings.yaml in their configuration folder."""

from pathlib import Path
from typing import Annotated

from platformdirs import user_config_path

from spypress.base.paper import PAPERS
from spypress.reading.schema import SavedFile, validate
from spypress.reading.values import Context, OneOf
from spypress.reading.yaml_file import read_fields

Paper = Annotated[str, OneOf("a paper size", *PAPERS)]


class Settings(SavedFile):
    paper: Paper | None = None


def settings_path() -> Path:
    return user_config_path("spypress", appauthor=False) / "settings.yaml"


def read_settings(context: Context) -> Settings:
    if not settings_path().exists():
        return Settings()
    return validate(Settings, read_fields(settings_path(), context.problems), context)
