"""Our own YAML files, read once by a process that builds again and again."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from spypress.base.problems import Problems
from spypress.base.reach import shown, stamp_of
from spypress.reading.schema import Model, validate
from spypress.reading.tree import Fields
from spypress.reading.values import ReadingContext
from spypress.reading.yaml_file import read_fields

OurFile = TypeVar("OurFile", bound=Model)
T = TypeVar("T")

# By file: how it stood and was read, and what came of that. Nobody may change a result.
_kept: dict[Path, tuple[object, Any]] = {}


def our_fields(path: Path, problems: Problems) -> Fields:
    return _read_once(path, Fields, problems, lambda: read_fields(path, problems))


def our_file(model: type[OurFile], path: Path, context: ReadingContext) -> OurFile:
    def read() -> OurFile:
        return validate(model, read_fields(path, context.problems), context)

    return _read_once(path, model, context.problems, read)


def _read_once(path: Path, shape: type, problems: Problems, read: Callable[[], T]) -> T:
    """Read one of our files, unless it is unchanged since it was last read.

    What came with a problem is not kept, so that the next job hears of it too.
    """
    state = shape, stamp_of(path)
    if path in _kept and _kept[path][0] == state:
        return _kept[path][1]  # type: ignore[no-any-return]
    result = read()
    if not any(problem.file == shown(path) for problem in problems.found):
        _kept[path] = state, result
    return result
