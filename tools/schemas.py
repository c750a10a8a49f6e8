"""Write the JSON Schemas in schemas/ from the models that the reader uses."""

import json
import sys
from pathlib import Path
from typing import Any

from spypress.base.search_path import BUNDLED
from spypress.games.registry import GAMES, game_class
from spypress.games.shelf import Shelf
from spypress.jobs.house_rules import rules_file_model
from spypress.jobs.job import Job
from spypress.jobs.packs import PackFile, content_names
from spypress.reading.library import ThemeFile, file_model
from spypress.reading.settings import Printers, Settings
from spypress.zine.manifest import Manifest

DIALECT = "https://json-schema.org/draft/2020-12/schema"


def with_terms(node: Any, shelf: Shelf) -> Any:
    """Offer each vocabulary's ids, as values and as keys."""
    if isinstance(node, list):
        return [with_terms(item, shelf) for item in node]
    if not isinstance(node, dict):
        return node
    node = {key: with_terms(value, shelf) for key, value in node.items()}
    if name := node.pop("x-vocabulary", None):
        node["enum"] = list(shelf.vocabulary(name).ids)
    if keys := node.get("propertyNames", {}).get("enum"):
        node["properties"] = dict.fromkeys(keys, node["additionalProperties"])
    return node


def labels_schema(keys: list[str]) -> dict[str, Any]:
    def group() -> dict[str, Any]:
        return {"type": "object", "properties": {}, "additionalProperties": False}

    root = group()
    for key in keys:
        *parents, leaf = key.split(".")
        node = root
        for parent in parents:
            node = node["properties"].setdefault(parent, group())
        node["properties"][leaf] = {"type": ["string", "number"]}
    root["properties"]["format"] = {"const": 1}
    return root


def schemas() -> dict[str, str]:
    shelf = Job(None).shelf()
    models = {
        "rules": rules_file_model(),
        "pack": PackFile,
        "zine": Manifest,
        "settings": Settings,
        "printers": Printers,
        "content/shared/theme": ThemeFile,
        **{f"{game}-agent": game_class(game).agent_model for game in GAMES},
        **{f"{game}-night": game_class(game).night_model for game in GAMES},
        **{f"content/{c.name}": file_model(c.entry) for c in shelf.collections()},
    }
    found = {name: with_terms(model.model_json_schema(), shelf) for name, model in models.items()}
    for name in content_names(shelf):
        folder, file = name.split("/")
        if file == "labels":
            found[f"content/{name}"] = labels_schema(list(shelf.library.labels(folder)))
    return {
        f"{name}.json": json.dumps({"$schema": DIALECT, **schema}, indent=1) + "\n"
        for name, schema in found.items()
    }


if __name__ == "__main__":
    target = Path(sys.argv[1]) if sys.argv[1:] else BUNDLED / "schemas"
    for name, text in schemas().items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_text(text, "utf-8")
