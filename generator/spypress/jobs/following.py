"""The following night of a campaign."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from spypress.base.problems import Place, Refusal, quoted
from spypress.base.reach import real, shown
from spypress.campaign.following import following_night, usual_path
from spypress.campaign.outcomes import Following
from spypress.campaign.printed import (
    USUAL_OUTPUT,
    has_edits,
    own_kit_folder,
    printed_night,
)
from spypress.jobs.job import Job
from spypress.jobs.new import as_argument
from spypress.jobs.options import AnyPath, Options, Result


def next_night(
    night: AnyPath,
    path: AnyPath | None = None,
    options: Options | None = None,
    *,
    kit: AnyPath | None = None,
    returning: str | None = None,
    replace_lost: bool = False,
) -> Result:
    """Write the night that follows this one.

    `night` is a night, or a kit or its record. `path` is a YAML file's name, or a folder.
    """
    job, following = Job(options, [night, *filter(None, [kit])]), None
    with job.running():
        printed = printed_night(job.loader, Path(night), Path(kit) if kit else None)
        target = Path(path) if path else usual_path(printed)
        if target.suffix.lower() not in (".yaml", ".yml"):
            target /= "night.yaml"
        following, folders = following_night(
            job.loader,
            printed,
            Path(job.options.out or "") / target,
            seed=job.options.seed,
            era=job.options.era,
            paper=job.options.paper,
            returning=returning,
            replacing=replace_lost,
            mission=None if job.options.mission is None else os.fspath(job.options.mission),
        )
        # Not even --force may replace an earlier night, or its agents.
        for file in (folder.path / name for folder in folders for name in folder.files):
            if real(file) in job.loader.inputs:
                message = "this belongs to an earlier night, so it was not overwritten"
                hint = "give the following night another name, or a folder of its own"
                raise Refusal("in-the-way", Place(shown(file)), message, hint)
        job.folders += folders
        job.summary = "\n".join(_told(following))
    result = job.result()
    return replace(result, following=following) if result.ok else result


def _told(following: Following) -> Iterator[str]:
    night, agents, before = (
        as_argument(following.night),
        as_argument(following.agents),
        following.number - 1,
    )
    if following.record:
        yield f"Night {before} is remembered as it was printed, from {shown(following.record)}."
    else:
        yield (
            f"No kit of night {before} was found, so it is remembered as its file draws it. "
            "If you printed it with --seed or another option, name the kit's folder with --kit."
        )
    yield from (
        f"{name} is {status}, and is out of play." for name, status in following.out.items()
    )
    yield from (f"{name} joins as a replacement." for name in following.joined)
    for name in following.offered:
        yield f"{name} is offered as a replacement: remove the # from their line in {night}."
    for key, value in following.settled.items():
        yield f'There is a tie, so {night} says "{key}:" {quoted(value)}; change it if you like.'
    yield f"Night {following.number} is for {', '.join(following.team)}."
    out = f" -o {as_argument(own_kit_folder(following.night))}" if has_edits(USUAL_OUTPUT) else ""
    yield f"  1. Print it: spypress kit {night} --fillable{out}"
    yield f"  2. After the game, bring in the sheets: spypress import SHEETS --update {night}"
    yield f'  3. Set "status:" in {agents} for anyone lost; type any "debrief:" into {night}'
    yield f"  4. Go on: spypress next {night}"
