"""Filled sheets and rosters that are dropped on the list of agents."""

from dataclasses import replace
from pathlib import Path

import yaml

from spypress.base.problems import Place, Refusal
from spypress.base.reach import path_from, real
from spypress.gamekit.guide import say
from spypress.jobs import Options, import_agents
from spypress.loading.rosters import FLAT_ENDINGS
from spypress.reading.writing import to_yaml
from spypress.studio.folder import ENDINGS, create_files, free_name, saved_as, scratch, stand_in
from spypress.studio.reports import Report, report_of
from spypress.studio.screen import Context, Upload

IMPORT_ENDINGS = (*FLAT_ENDINGS, *ENDINGS)


def import_file(context: Context, upload: Upload) -> Report:
    if upload.ending not in IMPORT_ENDINGS:
        message, hint = say("agents.import.wrong-type"), say("agents.import.types")
        raise Refusal("wrong-file-type", Place(upload.name), message, hint)
    with scratch() as out, stand_in(Path(f"upload{upload.ending}"), upload.data) as dropped:
        result = import_agents([dropped], Options(out=out))
        agents = [yaml.safe_load(path.read_bytes()) for path in result.written]
        for agent in (agent for agent in agents if "portrait" in agent):
            agent["portrait"] = path_from(Path(), real(out / agent["portrait"]))
    files: dict[str, bytes] = {}
    saved = []
    for agent in agents:
        text = to_yaml(agent).encode()
        if not (here := saved_as(Path(), agent["name"], "agent", text)):
            files[free_name(Path(), agent["name"], "agent", files)] = text
        saved.append({"name": agent["name"], "new": not here})
    create_files({Path(name): text for name, text in files.items()})
    named = (replace(p, file=upload.name) if p.file == str(dropped) else p for p in result.problems)
    return report_of(named, agents=saved)
