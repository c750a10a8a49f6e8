"""Where content, templates and fonts are found: in packs first, then among our own."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from spypress.base.problems import Place
from spypress.base.reach import AllowedFolders, real, shown
from spypress.base.text import keyword, place_of

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data folders inside the package; a checkout has them at its root.
BUNDLED = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent.parent
# Raised whenever a change to template names, macros or data could break a pack's own templates.
TEMPLATE_VERSION = 3


def usual_spelling(name: str) -> str:
    """Respell a content file's path, so that `Hot_Goods.YML` is `hot-goods.yaml`."""
    folder, _, file = name.rpartition("/")
    stem, dot, ending = file.lower().rpartition(".")
    return f"{folder}/{keyword(stem)}{dot}{'yaml' if ending == 'yml' else ending}"


def _files_named(pack: Path, name: str) -> list[Path]:
    if not name.startswith("content/"):
        return [pack / name] if (pack / name).is_file() else []
    folder = name.rpartition("/")[0]
    beside = sorted((pack / folder).glob("*.*"))
    return [
        file
        for file in beside
        if usual_spelling(f"{folder}/{file.name}") == name and file.is_file()
    ]


@dataclass(frozen=True)
class SearchPath:
    reach: AllowedFolders
    packs: Sequence[Path] = ()

    def in_packs(self, *names: str) -> list[Path]:
        """Return each pack's files of these names, in the order that the packs were given."""
        paths = [path for pack in self.packs for name in names for path in _files_named(pack, name)]
        return [self.reach.confine(path, Place(shown(path))) for path in paths]

    def layers(self, name: str) -> list[Path]:
        """Return our file of this name, if there is one, and then each pack's."""
        return ([BUNDLED / name] if (BUNDLED / name).is_file() else []) + self.in_packs(name)

    def find(self, name: str) -> Path | None:
        """Return the file that wins: the last pack's, or ours."""
        if ".." in Path(name).parts or Path(name).anchor:
            return None
        return next(reversed(self.layers(name)), None)


def is_ours(text: str) -> bool:
    """Say whether a text comes from our own content, or was worked out by us."""
    file = place_of(text).file
    return not file or real(Path(file)).is_relative_to(BUNDLED / "content")
