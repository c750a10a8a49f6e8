"""Import the filled sheets and rosters that are dropped on the list of agents.

Newcomers are saved at once. Any other change is shown first: the page sends the file again with
the user's choices, and at last with the checksum of the plan to which they have `agreed`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import BaseModel

from spypress.base.decoding import MOST_MEGABYTES
from spypress.base.problems import Place, Problem, Refusal
from spypress.base.reach import read_bytes, real
from spypress.campaign.changes import SIDES
from spypress.campaign.earlier_imports import forgetting, remembering
from spypress.campaign.outcomes import Change
from spypress.campaign.saved_agents import SavedAgent, SavedAgents
from spypress.campaign.updating import Update, match_of, plan_matched
from spypress.editing import deleting
from spypress.editing.documents import users_of
from spypress.editing.drafts import DraftCheck
from spypress.editing.editor import kinds_in
from spypress.editing.folder import (
    ENDINGS,
    files_in_folder,
    inside,
    stand_in,
    version_of,
    write_files,
)
from spypress.editing.forms import field_label
from spypress.editing.reports import Report, of_upload, report_of
from spypress.editing.workspace import StudioContext, Upload, View
from spypress.loading.loader import Loader
from spypress.loading.sources import Source, game_of, read_sources
from spypress.model.as_printed import identity_of, read_as_printed
from spypress.model.guide import say
from spypress.read.endings import FLAT_ENDINGS
from spypress.read.schema import validate

# The choice of someone who is none of the saved agents.
NEW = "new"
# The choice to take nothing from one sheet or row.
SKIP = "skip"


@dataclass(frozen=True)
class Arrival:
    """One agent in a dropped file.

    `choice` is a key of `candidates`, or NEW, or SKIP, or empty while the user has yet to say.
    """

    source: Source
    name: str
    candidates: dict[str, SavedAgent]
    choice: str

    @property
    def match(self) -> tuple[Source, SavedAgent | None]:
        source = self.source
        if self.choice == NEW and self.candidates and source.tree.key("identity"):
            source = replace(source, tree=source.tree.without("identity"))
        return source, self.candidates.get(self.choice)


def saved_agents(loader: Loader) -> SavedAgents:
    """Load the folder's agents.

    A broken file is flagged in the list, and must not hold up everyone else's import.
    """
    content, agents, read_as = loader.content(), [], {}
    for path in files_in_folder():
        with loader.attempting():
            loader.problems.clear()
            read_as[real(path)] = read_bytes(path, MOST_MEGABYTES)
            for source in (
                source for source in read_sources(loader, [path]) if source.kind == "agent"
            ):
                game = content.games[game_of(source, content)]
                agent = validate(game.agent_model, source.tree, content.context)
                loader.problems.stop_on_error()
                agents.append(SavedAgent(source, game, agent))
    loader.problems.clear()
    return SavedAgents(Path(), None, agents, content, {}, read_as)


def arrivals_of(
    loader: Loader, saved: SavedAgents, sources: Sequence[Source], chosen: Sequence[str]
) -> list[Arrival]:
    """Match each source with the saved agents.

    `chosen` has the user's word, if any, for each source.
    """
    latest, found = replace(saved, agents=_latest(saved.agents)), []
    for source, choice in zip(sources, chosen, strict=True):
        with loader.problems.catching():
            try:
                # An earlier night's copy may have been given a name that the latest has not.
                match = match_of(latest, source) or match_of(saved, source)
                usual = _key(match) if match else NEW
                likely = [other for other in saved.agents if match and _is_copy(other, match)]
            except Refusal as doubt:
                if doubt.code not in ("ambiguous-agent", "unknown-agent"):
                    raise
                likely = [other for other in saved.agents if _may_be(saved, other, source)]
                usual = "" if likely else NEW
            candidates = {_key(candidate): candidate for candidate in likely}
            choice = choice if choice in (NEW, SKIP, *candidates) else usual
            found.append(Arrival(source, str(source.tree.find("name") or ""), candidates, choice))
    loader.problems.stop_on_error()
    return found


def _key(saved: SavedAgent) -> str:
    return f"{saved.source.path.as_posix()}:{saved.source.tree.place.line}"


def _is_copy(one: SavedAgent, other: SavedAgent) -> bool:
    return one.game.id == other.game.id and identity_of(one.agent) == identity_of(other.agent)


def _latest(agents: Sequence[SavedAgent]) -> list[SavedAgent]:
    """Keep only the latest copy of each agent.

    Each night of a campaign has its own copy of an agent, and the last is the one in play.
    """
    most: dict[tuple[str, str], int] = {}
    for saved in sorted(agents, key=lambda saved: saved.agent.missions):
        most[saved.game.id, identity_of(saved.agent)] = saved.agent.missions
    return [
        saved
        for saved in agents
        if saved.agent.missions == most[saved.game.id, identity_of(saved.agent)]
    ]


def _may_be(saved: SavedAgents, agent: SavedAgent, source: Source) -> bool:
    """Say whether the source would be taken for this agent, or nearly, if there were no other."""
    try:
        return match_of(replace(saved, agents=[agent]), source) is not None
    except Refusal:
        # A printed sheet is refused for being of nobody here; a row, for being too like someone.
        return read_as_printed(source.tree) is None


IMPORT_ENDINGS = (*FLAT_ENDINGS, *ENDINGS)
KIND = "agent"


class ImportedFile(BaseModel):
    """A file that an import wrote.

    `ticket` is that of the file as it was, among the deleted. A new file has none.
    """

    file: str
    version: str
    ticket: str | None = None


class UndoCall(BaseModel):
    written: list[ImportedFile]
    # By folder, the names under which the import is remembered.
    remembered: dict[str, list[str]] = {}


def import_file(context: StudioContext, upload: Upload) -> Report:
    if upload.ending not in IMPORT_ENDINGS:
        message, hint = say("agents.import.wrong-type"), say("agents.import.types")
        raise Refusal("wrong-file-type", Place(upload.name), message, hint)
    loader = context.tools(games=[game["id"] for game in context.pack_games()[0]]).loader
    saved, query, plan = saved_agents(loader), upload.query, None
    prefer = query["prefer"] if query.get("prefer") in SIDES else None
    loader.column_choices.games = saved.games_by_name
    loader.column_choices.advice = say("agents.import.column-hint")
    arrivals: list[Arrival] = []
    with stand_in(Path(f"upload{upload.ending}"), upload.data) as dropped, loader.attempting():
        sources = [source for source in read_sources(loader, [dropped]) if source.kind == KIND]
        loader.problems.stop_on_error()
        if not sources:
            message, hint = say("agents.import.nobody"), say("agents.import.types")
            raise Refusal("nothing-found", Place(upload.name), message, hint)
        chosen = [query.get(f"agent-{at}", "") for at in range(len(sources))]
        arrivals = arrivals_of(loader, saved, sources, chosen)
        plan = plan_matched(
            loader,
            saved,
            [arrival.match for arrival in arrivals if arrival.choice not in ("", SKIP)],
            prefer,
        )
    problems = of_upload(loader.problems.in_order(), dropped, upload.name)
    if plan and all(arrival.choice for arrival in arrivals):
        differs = plan.before or any(problem.code == "not-updated" for problem in problems)
        if not (differs or query.get("reviewing")) or query.get("agreed") == _checksum(plan):
            return report_of(problems, **_carry_out(context, plan))
    if not any(arrival.candidates for arrival in arrivals):
        return report_of(problems)
    return _review(upload, arrivals, plan, problems)


def _checksum(plan: Update) -> str:
    return version_of(repr([plan.before, plan.after]).encode())


def _review(
    upload: Upload, arrivals: Sequence[Arrival], plan: Update | None, problems: Sequence[Problem]
) -> Report:
    conflicts = any(problem.code == "conflict" for problem in problems)
    ready = plan is not None and all(arrival.choice for arrival in arrivals)
    report = report_of(problems, checksum=_checksum(plan) if plan and ready else None)
    values = {
        "name": upload.name,
        "arrivals": [
            (arrival, plan and _differences(arrival, plan.changes)) for arrival in arrivals
        ],
        "new": NEW,
        "skip": SKIP,
        # Only a printed sheet knows what it began with. Two rows at odds have no such sides.
        "sides": SIDES if upload.ending == ".pdf" and conflicts else (),
        "prefer": upload.query.get("prefer"),
    }
    return report | {"html": View("import-review.html", report | values)}


def _differences(arrival: Arrival, changes: Sequence[Change]) -> list[tuple[str, Change]]:
    if (saved := arrival.candidates.get(arrival.choice)) is None:
        return []
    own = (
        change
        for change in changes
        if (change.file, change.agent) == (saved.source.path, saved.agent.name)
    )
    return [(field_label(saved.game, change.key), change) for change in own]


def _nights_to_match(context: StudioContext, plan: Update) -> dict[Path, bytes]:
    """Rewrite the nights that name an agent who is renamed.

    A night speaks of an agent by name or alias, and a sheet may change either.
    """
    nights: dict[Path, DraftCheck] = {}
    names = {renaming.file: renaming.new for renaming in plan.changes if renaming.key == "name"}
    for change in (
        candidate
        for candidate in plan.changes
        if candidate.key in ("name", "alias") and candidate.old
    ):
        renamed = {change.old: change.new or names.get(change.file, change.agent)}
        for _, user in users_of(context, kinds_in(context), change.file):
            user = nights.get(user.path, user)
            if (values := user.kind.with_names(user, renamed)) != user.draft.values:
                nights[user.path] = user.with_draft(values=values)
    return {
        path: text
        for path, night in nights.items()
        if (text := night.kind.rewritten(night.tools, night.draft, path))
    }


def _carry_out(context: StudioContext, plan: Update) -> Report:
    nights = _nights_to_match(context, plan)
    before = {**plan.before, **{path: path.read_bytes() for path in nights}}
    plan = replace(plan, before=before, after={**plan.after, **nights})
    kept = {path: deleting.keep_copy(KIND, path, data) for path, data in before.items()}
    write_files(plan.after, before, remembering(plan.imports))
    tickets = {path: copy.ticket for path, copy in kept.items()}
    return {
        "added": [change.agent for change in plan.changes if not change.key],
        "updated": [*dict.fromkeys(change.agent for change in plan.changes if change.key)],
        "unchanged": plan.unchanged,
        "remembered": {folder.as_posix(): [*names] for folder, names in plan.imports.items()},
        "carried": [path.as_posix() for path in nights],
        "written": [
            {"file": path.as_posix(), "version": version_of(data), "ticket": tickets.get(path)}
            for path, data in plan.after.items()
        ],
    }


def undo_import(context: StudioContext, call: UndoCall) -> Report:
    """Undo all of an import, or none of it.

    What the import wrote goes among the deleted, so it is not lost either.
    """
    binned = deleting.deleted_files(KIND)
    for written in call.written:
        path = inside(written.file, ENDINGS)
        if not path.is_file() or version_of(read_bytes(path, MOST_MEGABYTES)) != written.version:
            message, hint = say("agents.import.edited-since"), say("agents.import.in-bin")
            raise Refusal("changed-on-disk", Place(written.file), message, hint)
        if written.ticket and deleting.DeletedFile(written.ticket, written.file) not in binned:
            message, hint = say("trouble.not-deleted"), say("trouble.reload")
            raise Refusal("missing-file", Place(written.file), message, hint)
    copies = {
        Path(written.file): deleting.in_deleted(written.ticket, written.file)
        for written in call.written
        if written.ticket
    }
    imported = {path: path.read_bytes() for path in copies}
    forgotten = [forgetting(inside(folder), names) for folder, names in call.remembered.items()]
    write_files({path: copy.read_bytes() for path, copy in copies.items()}, imported, forgotten)
    for path, copy in copies.items():
        copy.write_bytes(imported[path])
    for written in call.written:
        if not written.ticket:
            deleting.delete(KIND, Path(written.file))
    return report_of([])
