"""Write a commented zine.yaml for a text that has none, which prints it the same."""

from pathlib import Path
from string import Template
from typing import Any

from spypress.base.reach import path_from
from spypress.base.search_path import BUNDLED
from spypress.loading.loader import Loader
from spypress.read.plain_values import plain, to_inline_yaml
from spypress.read.tree import Items
from spypress.zine.loading import read_bare_text

_EXAMPLE = BUNDLED / "content" / "examples" / "zine-from.yaml"


def manifest_for(loader: Loader, text: Path, folder: Path, size: str) -> bytes:
    """Write a manifest that is to be saved in `folder`."""
    source = read_bare_text(loader, text)
    keys: dict[str, object] = {str(key): str(value) for key, value in source.tree.items()}
    keys.setdefault("size", size)
    if loader.packs:
        keys["packs"] = [path_from(folder, pack) for pack in loader.packs]
    lines = [f"{key}: {to_inline_yaml(value)}" for key, value in keys.items() if key != "chapters"]
    lines.append("chapters:")
    listed = source.tree.find("chapters")
    for chapter in listed if isinstance(listed, Items) else ():
        entry: Any = plain(chapter)
        entry["file"] = path_from(folder, source.path.parent / entry["file"])
        lines.append(f"  - {to_inline_yaml(entry if len(entry) > 1 else entry['file'])}")
    example = _EXAMPLE.read_text("utf-8").splitlines(keepends=True)
    # A key that is set is not offered again.
    offered = "".join(line for line in example if line[2:].partition(":")[0] not in keys)
    schemas = (BUNDLED / "schemas").as_uri()
    return Template(offered).safe_substitute(keys="\n".join(lines), schemas=schemas).encode()
