"""Files dropped on the page: portraits to keep, and filled sheets or rosters to import."""

from dataclasses import replace
from pathlib import Path, PurePosixPath

import yaml

from spypress.base.pictures import load_picture
from spypress.base.problems import NOWHERE, Place, Refusal
from spypress.base.reach import Reach, path_from
from spypress.base.text import slug
from spypress.jobs import Options, import_agents
from spypress.loading.rosters import FLAT_ENDINGS
from spypress.reading.writing import to_yaml
from spypress.studio.drafts import Report, described, version_of
from spypress.studio.folder import ENDINGS, free_name, is_saved, saved_file, scratch, stand_in
from spypress.studio.saving import create_files

PORTRAITS = Path("portraits")
IMPORT_ENDINGS = (*FLAT_ENDINGS, *ENDINGS)


def _parts(name: str, fallback: str) -> tuple[str, str]:
    """A safe stem and ending. The browser's word for a file's name is never used as a path."""
    given = PurePosixPath(name.replace("\\", "/"))
    return slug(given.stem, fallback), f".{slug(given.suffix, 'file')}"


def keep_portrait(name: str, data: bytes, agent_file: str | None) -> Report:
    """Only the pixels are kept, so a phone's note of where it stood is not."""
    beside = saved_file(agent_file).parent if agent_file else Path()
    stem, ending = _parts(name, "portrait")
    with scratch() as folder:
        (path := folder / f"{stem}{ending}").write_bytes(data)
        picture = load_picture(path, NOWHERE)
    kind = picture.media_type.removeprefix("image/")
    target = PORTRAITS / f"{stem}-{version_of(picture.data)[:8]}.{kind}"
    if not Reach([Path.cwd()]).confine(target, Place(str(PORTRAITS))).exists():
        create_files(PORTRAITS, {target.name: picture.data})
    return {"ok": True, "changes": {"portrait": path_from(beside, target)}}


def import_upload(name: str, data: bytes) -> Report:
    ending = _parts(name, "upload")[1]
    if ending not in IMPORT_ENDINGS:
        hint = "drop a filled PDF sheet, or a roster saved as CSV or xlsx"
        raise Refusal(
            "wrong-file-type", Place(name), "agents cannot be read from this kind of file", hint
        )
    with scratch() as out, stand_in(Path(f"upload{ending}"), data) as upload:
        result = import_agents([upload], Options(out=out))
        agents = [yaml.safe_load(path.read_bytes()) for path in result.written]
    files: dict[str, bytes] = {}
    saved = []
    for agent in agents:
        if "portrait" in agent:
            agent["portrait"] = path_from(Path(), Path(agent["portrait"].removeprefix("../")))
        text = to_yaml(agent).encode()
        if not (here := is_saved(agent["name"], "agent", text)):
            files[free_name(Path(), agent["name"], "agent", files)] = text
        saved.append({"name": agent["name"], "new": not here})
    create_files(Path(), files)
    problems = [replace(p, file=name) if p.file == str(upload) else p for p in result.problems]
    return {"ok": result.ok, "problems": [*map(described, problems)], "agents": saved}
