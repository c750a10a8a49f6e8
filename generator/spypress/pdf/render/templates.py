"""Jinja, sandboxed: templates get plain data, and whatever they print is escaped."""

import hashlib
import traceback
from collections.abc import Callable, Mapping
from pathlib import Path

from jinja2 import (
    Environment,
    FunctionLoader,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
)
from jinja2.bccache import Bucket, BytecodeCache
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import LRUCache
from markupsafe import Markup, escape

from spypress.base.bars import barred
from spypress.base.decoding import read_text
from spypress.base.labels import Labels
from spypress.base.pictures import Picture
from spypress.base.problems import Place, Problems, Refusal, quoted
from spypress.base.reach import real, shown
from spypress.base.search_path import BUNDLED, SearchPath
from spypress.base.text import direction

_OURS = BUNDLED / "templates"
_FIRST_DIE = ord("⚀")
_COMPARE = "compare it with the template of the same name that comes with spypress"
_LOOK_UP = "the manual's page on packs lists the macros and values that a sheet has"


class _Compiled(BytecodeCache):
    """One process compiles a template once. Jinja checks what is kept against the source."""

    _kept = LRUCache(500)

    def load_bytecode(self, bucket: Bucket) -> None:
        if kept := self._kept.get(bucket.key):
            bucket.bytecode_from_string(kept)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._kept[bucket.key] = bucket.bytecode_to_string()


class _Macros:
    """A file of macros, compiled only if a template uses one. Most cards use none."""

    def __init__(self, jinja: Environment, name: str) -> None:
        self._jinja, self._name = jinja, name

    def __getattr__(self, macro: str) -> object:
        return getattr(self._jinja.get_template(self._name).module, macro)


class Templates:
    def __init__(
        self, search: SearchPath, problems: Problems, shared: Mapping[str, object]
    ) -> None:
        self._search, self._problems = search, problems
        self._files: set[str] = set()
        self.pictures: dict[str, Picture] = {}
        self._jinja = ImmutableSandboxedEnvironment(
            loader=FunctionLoader(self._source),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=_Compiled(),
            # Most templates run once, so folding their constants costs more than it saves.
            optimized=False,
        )
        self._jinja.globals.update(shared, emblem_of=self.emblem)
        self._jinja.filters.update(
            dir=direction, die=lambda face: chr(_FIRST_DIE + face - 1), url=self.address_of
        )

    def exists(self, name: str) -> bool:
        return self._search.find(f"templates/{name}") is not None

    def emblem(self, *names: str) -> str:
        """Return the first of these names that has a drawing in art/, or else that of the plain
        one.
        """
        return next((name for name in names if self.exists(f"art/{name}.svg")), "plain")

    def _source(self, name: str) -> tuple[str, str, None] | None:
        if (path := self._search.find(f"templates/{name}")) is None:
            return None
        self._files.add(shown(path))
        return read_text(path, self._problems), shown(path), None

    def address_of(self, picture: Picture) -> str:
        url = f"picture/{hashlib.sha256(picture.data).hexdigest()}"
        self.pictures[url] = picture
        return url

    def render(self, name: str, context: Mapping[str, object], labels: Labels | None = None) -> str:
        given = dict(context)
        if labels:
            given |= {"say": _sayer(labels), "plain": labels.say, "has_label": _checker(labels)}
        try:
            if name.endswith(".html"):
                given.setdefault("parts", _Macros(self._jinja, "parts.html"))
            return self._jinja.get_template(name).render(given)
        except Refusal:
            raise
        except Exception as error:  # A pack's template can raise anything.
            raise self._explain(error, name) from None

    def _explain(self, error: Exception, name: str) -> Refusal:
        frames = traceback.extract_tb(error.__traceback__)
        places = [Place(f.filename, f.lineno) for f in frames if f.filename in self._files]
        message = str(error)
        if isinstance(error, TemplateSyntaxError):
            places, message = [Place(error.filename, error.lineno)], error.message or message
        elif isinstance(error, TemplateNotFound):
            message = f"there is no template {quoted(str(error.name))}"
        # A wrong argument fails inside our macro, but is mended where it was typed.
        theirs = [
            place_in_file
            for place_in_file in places
            if not real(Path(place_in_file.file or "")).is_relative_to(_OURS)
        ]
        place = (theirs or places or [Place(name)])[-1]
        hint = _COMPARE if (_OURS / name).exists() else _LOOK_UP
        return Refusal("bad-template", place, f"this template failed: {message}", hint)


def _checker(labels: Labels) -> Callable[[str], bool]:
    return lambda key: key in labels.texts


def _sayer(labels: Labels) -> Callable[..., Markup]:
    def say(key: str, /, **values: object) -> Markup:
        runs = (escape(barred(run)) for run in labels.runs(key, **values))
        return Markup("".join(f"<b>{run}</b>" if at % 2 else run for at, run in enumerate(runs)))

    return say
