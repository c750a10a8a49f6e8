"""Bring filled sheets and rosters in, as new agents or as changes to the saved ones."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from spypress.base.problems import NOWHERE, Refusal, WrongCall
from spypress.base.reach import shown
from spypress.base.text import counted, distinct_slugs
from spypress.campaign.changes import SIDES
from spypress.campaign.earlier_imports import remembering
from spypress.campaign.updating import Update, plan_update
from spypress.jobs.job import Job
from spypress.jobs.new import as_argument
from spypress.jobs.options import AnyPath, Options, Result
from spypress.loading.agents import agent_file
from spypress.loading.nights import load_all
from spypress.loading.sources import read_sources
from spypress.read.endings import FLAT_ENDINGS
from spypress.store.writing import Folder, folders_for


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
        folder.hint_if_taken = (
            f'to take in what has changed, use --update "{shown(folder.path)}" in place of -o; '
            "or add --force to replace it"
        )
        names = distinct_slugs([member.agent.name for member in members], "agent")
        for name, member in zip(names, members, strict=True):
            folder.files[f"{name}.yaml"] = agent_file(member, folder.path)
        job.folders.append(folder)
        job.summary = f"Saved {counted(len(members), 'agent')}."
    return job.result()


def update_agents(
    paths: Sequence[AnyPath],
    folder: AnyPath,
    options: Options | None = None,
    *,
    dry_run: bool = False,
    prefer: str | None = None,
) -> Result:
    """Update saved agents from filled sheets or rosters.

    `prefer` is "sheet" or "file": the side that wins if both changed the same thing.
    """
    if prefer not in (None, *SIDES):
        raise WrongCall(f"prefer must be one of {', '.join(SIDES)}")
    if options and options.out is not None:
        raise WrongCall("an update changes the agents where they are, so it takes no -o")
    job, update = Job(options, [*paths, folder]), Update()
    with job.running():
        update = plan_update(job.loader, list(map(Path, paths)), Path(folder), prefer)
        folders = folders_for(update.after, update.before)
        job.folders += [] if dry_run else [*folders, *remembering(update.imports)]
        job.summary = _summary(update, dry_run)
    result = job.result()
    return replace(result, changes=tuple(update.changes)) if result.ok else result


def _summary(update: Update, dry_run: bool) -> str:
    lines = [f"Nothing has changed for {', '.join(update.unchanged)}."] if update.unchanged else []
    made = f"{counted(len(update.changes), 'change')} to {counted(len(update.after), 'file')}"
    if dry_run and update.changes:
        return "\n".join([*lines, f"Nothing was written. Leave out --dry-run to make {made}."])
    if update.changes:
        lines.append(f"Made {made}.")
    if any(not change.key for change in update.changes):
        lines.append('A new agent plays only if a night lists them under "agents".')
    night = as_argument(update.night) if update.night else "NIGHT"
    where = shown(update.folder)
    lines.append(f'Set "status:" in {where} for anyone lost, then: spypress next {night}')
    return "\n".join(lines)
