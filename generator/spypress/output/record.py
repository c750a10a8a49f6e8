"""A kit's record of itself: its agents, and a night file with every draw written out."""

from pathlib import Path
from typing import Any

from spypress.base.paper import Size
from spypress.base.pictures import MOST_MEGABYTES, copy_for_a_kit
from spypress.base.reach import path_from, read_bytes, real
from spypress.base.text import distinct_slugs
from spypress.gamekit.kit import Kit
from spypress.gamekit.nights import LoadedAgent
from spypress.reading.writing import saved_fields, to_yaml

_HEADING = """\
# This kit as it was drawn. Give this file to "spypress kit" to print the same kit again,
# even after spypress's content has changed. To draw something afresh, delete it from "draws".
# If it has a key of its own as well, as an assignment does, delete that too.
"""


def record_of(kit: Kit, folder: Path, paper: Size) -> dict[str, bytes]:
    files, agents = dict(kit.pictures), []
    listed = [*kit.team, *kit.absent]
    names = distinct_slugs([_file_name(member, folder) for member in listed], "agent")
    for name, member in zip(names, listed, strict=True):
        fields = saved_fields(member.agent)
        if original := member.portrait_file:
            ending, picture = _portrait_copy(original, folder)
            fields["portrait"] = f"{name}-portrait{ending}"
            files[f"agents/{fields['portrait']}"] = picture
        if rules := member.game.layers.from_table:
            fields["house_rules"] = rules
        agents.append(f"agents/{name}.yaml")
        files[agents[-1]] = to_yaml(fields).encode()
    night = {key: value for key, value in kit.record.items() if key != "draws"}
    night |= {"paper": paper.name.lower(), "agents": agents}
    if packs := kit.game.content.search.packs:
        night["packs"] = [path_from(folder, pack) for pack in packs]
    if rules := kit.game.layers.from_table:
        night["house_rules"] = rules
    # In one order, whichever keys the night was given with, so that a reprint changes nothing.
    night = {key: night[key] for key in [*type(kit.saved).model_fields, *night] if key in night}
    night["draws"] = kit.record["draws"]
    return {"night.yaml": (_HEADING + to_yaml(night)).encode(), **files}


def _portrait_copy(original: Path, folder: Path) -> tuple[str, bytes]:
    """Copy a portrait for the record. One that is already in it may be the user's only copy."""
    if real(original.parent) == real(folder / "agents"):
        return original.suffix.lower()[:6], read_bytes(original, MOST_MEGABYTES)
    return copy_for_a_kit(original)


def _file_name(member: LoadedAgent[Any], folder: Path) -> str:
    """An agent who is renamed in the record stays in the file that has the user's comments."""
    source = member.saved.path
    in_record = source.suffix == ".yaml" and real(source.parent) == real(folder / "agents")
    return source.stem if in_record else str(member.agent.name)
