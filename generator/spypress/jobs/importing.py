"""Agent files from filled sheets and rosters."""

from collections.abc import Sequence
from pathlib import Path

from spypress.base.problems import NOWHERE, Refusal
from spypress.base.text import counted, distinct_slugs
from spypress.jobs.job import Job
from spypress.jobs.options import AnyPath, Options, Result
from spypress.loading.agents import agent_file
from spypress.loading.nights import load_all
from spypress.loading.sources import read_sources
from spypress.output.writing import Folder
from spypress.reading.endings import FLAT_ENDINGS


def import_agents(paths: Sequence[AnyPath], options: Options | None = None) -> Result:
    job = Job(options, paths)
    with job.running():
        sources = [
            source
            for source in read_sources(job.loader, map(Path, paths))
            if source.kind == "agent"
            and (source.path.suffix.lower() in FLAT_ENDINGS or not source.in_folder)
        ]
        _, members = load_all(job.loader, sources)
        job.problems.stop_on_error()
        if not members:
            raise Refusal(
                "nothing-found",
                NOWHERE,
                "there is nothing to import here",
                "name filled PDFs, rosters, or a folder of them",
            )
        folder = Folder(Path(job.options.out or ""), None)
        names = distinct_slugs([member.agent.name for member in members], "agent")
        for name, member in zip(names, members, strict=True):
            folder.files[f"{name}.yaml"] = agent_file(member, folder.path)
        job.folders.append(folder)
        job.summary = f"Saved {counted(len(members), 'agent')}."
    return job.result()
