"""An agent on the page: started, rolled, checked and printed."""

import re
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from spypress.art.face_spec import MOST_NUMBER, TRAITS
from spypress.base.seeds import fresh_seed
from spypress.base.text import slug
from spypress.compose.sheets import handout_of
from spypress.editing.drafts import DocumentKind, DraftCheck, ToSave, texts_at
from spypress.editing.editor import Editor
from spypress.editing.folder import is_in_a_room
from spypress.editing.forms import (
    agent_controls,
    budget_line,
    key_meaning,
    rank_groups,
    rule_controls,
)
from spypress.editing.importing import IMPORT_ENDINGS
from spypress.editing.reports import Report, page_pictures
from spypress.editing.workspace import StudioContext, Tools
from spypress.loading.agents import load_agent
from spypress.model.as_printed import kept_under_a_new_name
from spypress.model.files import ABSENT, ACTIVE, GONE
from spypress.model.game import AnyGame
from spypress.model.guide import Control, say
from spypress.model.nights import LoadedAgent
from spypress.model.people import agent_face
from spypress.pdf.render.typesetter import Drawings
from spypress.read.plain_values import Meaning, Values, plain, tidied

FACE_ASPECT = 0.8


class Agents(DocumentKind):
    """A saved agent's draft keeps `name`, from which the face was drawn."""

    name, title_key = "agent", "name"
    references_at = ("portrait",)
    import_endings = IMPORT_ENDINGS

    def blank(self, tools: Tools, game: str) -> Values:
        return {
            group.key: {option.id: str(group.declared.least) for option in group.options.listed}
            for group in rank_groups(tools.loader.game(game))
        }

    def meaning(self, tools: Tools, game: str) -> Meaning:
        return partial(key_meaning, tools.loader.game(game))

    def key_order(self, tools: Tools, game: str) -> Sequence[str]:
        return [*tools.loader.game(game).agent_model.model_fields]

    def always_present(self, game: AnyGame) -> Values:
        who = agent_controls(game)[0]
        return {c.path: [] if c.kind == "picks" else "" for c in who}

    def copied(self, values: Values) -> Values:
        return {key: value for key, value in values.items() if key != "identity"}

    def known_as(self, values: Values) -> list[str]:
        return texts_at(values, ["alias", "name"])

    def keeps_file_name(self, path: Path) -> bool:
        """Keep the name of a file in a room, which knows its players by their files' names."""
        return is_in_a_room(path)

    def form(self, checking: DraftCheck, context: StudioContext) -> dict[str, Any]:
        game, guide = checking.game, checking.guide
        who, in_play = agent_controls(game)
        statuses = [(status, say(f"agents.statuses.{status}")) for status in (*ABSENT, *GONE)]
        usual = say(f"agents.statuses.{ACTIVE}")
        return {
            "who": who,
            "in_play": [
                Control("status", say("agents.status"), "choice", statuses, usual),
                *in_play,
                Control("private_notes", say("agents.private-notes"), "lines"),
            ],
            "rank_groups": rank_groups(game),
            "rules": rule_controls(game, guide),
            "traits": TRAITS,
        }

    def about(self, checking: DraftCheck) -> str:
        agent = load_agent(checking.tools.loader, checking.source).agent
        known_by = agent.known_as[0] if agent.known_as[0] != agent.name else agent.player
        status = "" if agent.status in (None, ACTIVE) else say(f"agents.statuses.{agent.status}")
        return " · ".join(filter(None, [known_by, status]))

    def check(self, checking: DraftCheck) -> Report:
        draft, member = checking.draft, _load(checking)
        name = draft.kept.get("name", draft.values.get("name"))
        said: Report = {"kept": {"name": name} if draft.file and name else {}}
        if member and _has_its_ranks(member):
            said["budgets"] = {
                group.key: budget_line(group, tuple(getattr(member.agent, group.key).values()))
                for group in rank_groups(member.game)
            }
            said["face"] = _face_picture(member)
        return checking.report(**said)

    def preview(self, checking: DraftCheck) -> Report:
        """Shown even while there are errors: it is a picture, and cannot be taken for the sheet."""
        printer, pages = checking.tools.printers.get(checking.game.content), []
        if (member := _load(checking)) and _has_its_ranks(member):
            pages = page_pictures(printer.print(handout_of(_padded(member)).document).pdf)
        return checking.report(pages=pages)

    def to_save(self, checking: DraftCheck) -> ToSave:
        return ToSave(checking.draft.values | _kept_by_renaming(checking))

    def retitled(self, checking: DraftCheck, title: str) -> Values:
        values = checking.draft.values
        renamed = checking.with_draft(values=values | {"name": title}, kept=values)
        return self.to_save(renamed).values


EDITOR = Editor("agents", Agents(), pictures="portraits")


def _kept_by_renaming(checking: DraftCheck) -> Values:
    """Return the keys that a saved agent needs, if the draft has another name than the file."""
    values, name = checking.draft.values, checking.draft.kept.get("name")
    if not isinstance(name, str) or name == values.get("name"):
        return {}
    return kept_under_a_new_name(checking.game, name, values)


def _load(checking: DraftCheck) -> LoadedAgent[Any] | None:
    with checking.tools.loader.attempting():
        member = load_agent(checking.tools.loader, checking.source)
        return _with(member, **_kept_by_renaming(checking))
    return None


def _with(member: LoadedAgent[Any], **changes: object) -> LoadedAgent[Any]:
    return replace(member, saved=replace(member.saved, value=member.agent.replace(**changes)))


def _has_its_ranks(member: LoadedAgent[Any]) -> bool:
    needed = (group for group in rank_groups(member.game) if group.declared.required)
    return all(getattr(member.agent, group.key) for group in needed)


def _padded(member: LoadedAgent[Any]) -> LoadedAgent[Any]:
    """Give an agent an empty entry for each pick that is still to be made."""
    who = agent_controls(member.game)[0]
    picks = [control for control in who if control.kind == "picks"]
    padded = {c.path: [*getattr(member.agent, c.path), *[""] * c.count][: c.count] for c in picks}
    return _with(member, **padded)


def _face_picture(member: LoadedAgent[Any]) -> str:
    """Return what stands on the sheet: the portrait, the drawn face, or nothing."""
    if picture := member.portrait:
        return f"data:{picture.media_type};base64,{b64encode(picture.data).decode()}"
    game = member.game
    if not member.agent.name or not (words := agent_face(game, member.agent)):
        return ""
    drawings = Drawings(
        {name: colour.rgb for name, colour in game.content.theme.colours.items()}, False
    )
    svg = drawings.svg(drawings.address("face", words, game.id, FACE_ASPECT)) or b""
    return f"data:image/svg+xml;base64,{b64encode(svg).decode()}"


def roll(checking: DraftCheck) -> Report:
    """Generate another person, under the same house rules."""
    member = _load(checking)
    [agent] = (member.game if member else checking.game).recruit(1, fresh_seed())
    return {"ok": True, "changes": tidied(plain(agent.replace(game=None)))}


def redraw_face(checking: DraftCheck) -> Report:
    """Draw another face.

    What was described stays. Of a face that was written out in full, only the sex does.
    """
    words = [word.strip() for word in str(checking.draft.values.get("face", "")).split(",")]
    if any(word.startswith("features") for word in words):
        words = [word for word in words if word in TRAITS["sex"]]
    words = [re.sub(r"(?i)\bnone\b|\d+", "", word).strip() for word in words]
    face = ", ".join([*filter(None, words), str(fresh_seed() % MOST_NUMBER + 1)])
    return {
        "ok": True,
        "changes": {"face": face},
        "kept": {"name": checking.draft.values.get("name")},
    }


def download(checking: DraftCheck) -> Report:
    tools, member = checking.tools, _load(checking)
    tools.problems.stop_on_error()
    assert member
    pdf = tools.printers.get(member.game.content).print(handout_of(member).document).pdf
    tools.problems.stop_on_error()
    options = tools.printers.options
    ending = "-fillable" if options.fillable else ""
    if options.large_print:
        ending += "-large-print"
    return checking.report(files={f"{slug(member.agent.name, 'agent')}{ending}.pdf": pdf})
