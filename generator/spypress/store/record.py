"""Make a kit's record from a settled night: its agents, and a night file with every draw."""

from hashlib import sha256
from pathlib import Path
from typing import Any

from spypress.base.eras import ERAS
from spypress.base.paper import Size
from spypress.base.pictures import MOST_MEGABYTES, PAGE_PIXELS, copy_for_a_kit
from spypress.base.reach import path_from, read_bytes, real
from spypress.base.text import distinct_slugs
from spypress.model.missions import DRAWN, Mission, with_pictures
from spypress.model.nights import LoadedAgent, SettledNight
from spypress.read.art_values import is_inline_svg
from spypress.read.library import CARD_PIXELS, Entry, Library
from spypress.read.plain_values import plain, saved_fields, to_yaml

MISSION = "mission.yaml"
_HEADING = """\
# This kit as it was drawn. Give this file to "spypress kit" to print the same kit again,
# even after spypress's content has changed. To draw something afresh, delete it from "draws".
# If it has a key of its own as well, as an assignment does, delete that too.
"""


def record_of(night: SettledNight, folder: Path, paper: Size) -> dict[str, bytes]:
    """Return the record's files, by their names in `folder`."""
    (draws, files), agents = _draws_with_pictures(night), []
    listed = [*night.team, *night.absent]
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
    keys = _settled_keys(night) | {"paper": paper.name.lower(), "agents": agents}
    if night.own_mission:
        keys["mission"] = MISSION
        files |= mission_files(night.own_mission.value, night.game.content.library, folder, MISSION)
    elif night.saved.mission:
        keys["mission"] = DRAWN
    if packs := night.game.content.search.packs:
        keys["packs"] = [path_from(folder, pack) for pack in packs]
    if rules := night.game.layers.from_table:
        keys["house_rules"] = rules
    # In one order, whichever keys the night was given with, so that a reprint changes nothing.
    keys = {key: keys[key] for key in [*type(night.saved).model_fields, *keys] if key in keys}
    return {"night.yaml": (_HEADING + to_yaml(keys | {"draws": draws})).encode(), **files}


def _settled_keys(night: SettledNight) -> dict[str, object]:
    """Return the night's own keys, with those that it left open as they were decided."""
    keys = saved_fields(night.saved) | dict(night.secret.decided) | {"seed": night.seed}
    if night.saved.era or night.game.era != ERAS[0]:
        keys["era"] = night.game.era
    if night.seed_in_file not in (None, night.seed):
        keys.setdefault("in_place_of_seed", night.seed_in_file)
    # A record stands alone, so it holds the whole history in place of a link to it.
    if night.secret.history:
        keys["played"] = plain(list(night.secret.history))
    return {key: keys[key] for key in keys if key not in ("pregenerate", "after", "draws")}


def _draws_with_pictures(night: SettledNight) -> tuple[object, dict[str, bytes]]:
    """Return the record's `draws`, and copies of their pictures, each named by its contents."""
    library, files = night.game.content.library, dict[str, bytes]()

    def with_copied_picture(entry: object) -> object:
        if not isinstance(entry, Entry) or not entry.picture:
            return entry
        return entry.replace(picture=_copied(entry.picture, library, files, CARD_PIXELS))

    draws = {
        key: [*map(with_copied_picture, value)] if isinstance(value, list) else value
        for key, value in night.recorded_draws.items()
    }
    return plain(draws), files


def _copied(picture: str, library: Library, files: dict[str, bytes], pixels: int) -> str:
    """Add a copy of a picture to `files`, named by its contents, and return that name."""
    if is_inline_svg(picture) or library.picture(picture) is None:
        return picture
    ending, data = copy_for_a_kit(library.path_of(picture), pixels)
    files[name := f"pictures/{sha256(data).hexdigest()[:16]}{ending}"] = data
    return name


def mission_files(
    mission: Mission, library: Library, folder: Path, name: str, heading: str = ""
) -> dict[str, bytes]:
    """Return a mission's file and copies of its pictures, by their names in `folder`."""
    files: dict[str, bytes] = {}

    def copied(picture: str) -> str:
        # One that the user has put beside the record may be their only copy.
        if not is_inline_svg(picture) and real(library.path_of(picture).parent) == real(folder):
            return library.path_of(picture).name
        return _copied(picture, library, files, PAGE_PIXELS)

    fields = saved_fields(with_pictures(mission, copied))
    return {name: (heading + to_yaml(fields)).encode(), **files}


def _portrait_copy(original: Path, folder: Path) -> tuple[str, bytes]:
    """Copy a portrait for the record. One that is already in it may be the user's only copy."""
    if real(original.parent) == real(folder / "agents"):
        return original.suffix.lower()[:6], read_bytes(original, MOST_MEGABYTES)
    return copy_for_a_kit(original)


def _file_name(member: LoadedAgent[Any], folder: Path) -> str:
    """Name an agent's file in the record.

    An agent who is renamed in the record stays in the file that has the user's comments.
    """
    source = member.saved.path
    in_record = source.suffix == ".yaml" and real(source.parent) == real(folder / "agents")
    return source.stem if in_record else str(member.agent.name)
