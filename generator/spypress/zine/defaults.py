"""Which files are a zine's text, what it is printed with, and its limits. Cheap to import."""

from pathlib import Path

from spypress.base.search_path import BUNDLED

OUR_ZINES = BUNDLED / "content" / "zine"
LANGUAGES = OUR_ZINES / "languages"
SHOWCASE = OUR_ZINES / "showcase"
MOST_SPINE = 80
# Office paper of 80 g/m² or 20 lb, and heavy card, in millimetres.
THICKNESS, MOST_THICKNESS = 0.1, 0.5


WORD = ".docx"
TEXTS = (".md", ".markdown", WORD)
OTHER_TEXTS = (".doc", ".odt", ".rtf", ".pages", ".gdoc")
_SAVED = (".yaml", ".yml", ".csv", ".xlsx", ".ods", ".xls", ".json")


def is_bare_text(path: Path) -> bool:
    """Say whether this is a text, or a folder that has some and none of our saved files."""
    if not path.is_dir():
        return path.suffix.lower() in TEXTS
    inside = (file.relative_to(path) for file in path.rglob("*"))
    endings = {
        file.suffix.lower() for file in inside if not any(part[0] == "." for part in file.parts)
    }
    return bool(endings & set(TEXTS)) and not endings & set(_SAVED)
