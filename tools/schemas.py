"""Write the JSON Schemas in schemas/ from the models that the reader uses."""

import json
import sys
from pathlib import Path
from typing import Any

from spypress.base.search_path import BUNDLED
from spypress.loading.loader import Loader, rules_file_model
from spypress.loading.packs import PackFile
from spypress.loading.room_file import RoomFile
from spypress.model.declaration import GameFile
from spypress.model.game import Content
from spypress.model.missions import Mission
from spypress.model.own_cards import CardsFile
from spypress.model.prop_kinds import whole_file_model
from spypress.read.library import ThemeFile, file_model
from spypress.read.settings import Calibrations, Settings
from spypress.zine.manifest import Manifest

DIALECT = "https://json-schema.org/draft/2020-12/schema"


def with_terms(node: Any, content: Content) -> Any:
    """Offer each vocabulary's ids, as values and as keys."""
    if isinstance(node, list):
        return [with_terms(item, content) for item in node]
    if not isinstance(node, dict):
        return node
    node = {key: with_terms(value, content) for key, value in node.items()}
    if name := node.pop("x-vocabulary", None):
        node["enum"] = list(content.vocabulary(name).ids)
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
    root["properties"]["values"] = {"type": "array", "items": {"type": "string"}}
    return root


def schemas() -> dict[str, str]:
    content = Loader().content()
    games = content.games.values()
    models = {
        "rules": rules_file_model(tuple(game.house_rules_model for game in games)),
        "game": GameFile,
        "pack": PackFile,
        "cards": CardsFile,
        "props": whole_file_model(),
        "mission": Mission,
        "room": RoomFile,
        "zine": Manifest,
        "settings": Settings,
        "printers": Calibrations,
        "content/shared/theme": ThemeFile,
        **{f"{game.id}-agent": game.agent_model for game in games},
        **{f"{game.id}-night": game.night_model for game in games},
        **{f"content/{it.source.name}": file_model(it.source.entry) for _, it in content.lists()},
    }
    found = {name: with_terms(model.model_json_schema(), content) for name, model in models.items()}
    for folder in ("shared", "zine", "props", *content.games):
        found[f"content/{folder}/labels"] = labels_schema(list(content.library.labels(folder)))
    return {
        f"{name}.json": json.dumps({"$schema": DIALECT, **schema}, indent=1) + "\n"
        for name, schema in found.items()
    }


if __name__ == "__main__":
    target = Path(sys.argv[1]) if sys.argv[1:] else BUNDLED / "schemas"
    for name, text in schemas().items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_text(text, "utf-8", newline="\n")
