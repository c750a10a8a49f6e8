"""The fillable form of an agent's sheet, and what it says, unseen, of the agent that it shows."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace

from spypress.base.bars import all_barred
from spypress.base.document import AS_PRINTED, Form, FormField, Page
from spypress.base.problems import Refusal
from spypress.base.seeds import digest
from spypress.base.text import Text, keyword
from spypress.model.files import Agent
from spypress.model.game import AnyGame
from spypress.model.people import face_of, pronouns_for_face
from spypress.read.plain_values import Values, saved_fields, tidied, to_inline_yaml
from spypress.read.schema import FORMAT
from spypress.read.tree import Fields

IDENTITY_LETTERS = 10


class FilledSheet(Fields):
    """An agent as a PDF holds them. A blank sheet, and one from the first release, has no past."""

    as_printed: Text | None = None


@dataclass(frozen=True)
class AsPrinted:
    identity: str
    missions: int
    values: Values
    # What a night printed in place of the agent's own values.
    from_night: Values = field(default_factory=dict)

    def as_text(self) -> str:
        return json.dumps(all_barred(asdict(self)))


def new_identity(*parts: object) -> str:
    return f"{digest('identity', *parts):032x}"[:IDENTITY_LETTERS]


def identity_of(agent: Agent) -> str:
    """Return what tells an agent apart from night to night.

    Without one of their own, it comes from the name, which the sheet shows anyway.
    """
    return agent.identity or new_identity(keyword(agent.name))


def kept_under_a_new_name(game: AnyGame, old_name: str, values: Values) -> Values:
    """Return the keys that keep an agent's identity and face, which both follow from the name."""
    kept: Values = {} if values.get("identity") else {"identity": new_identity(keyword(old_name))}
    words, pronouns = values.get("face") or "", values.get("pronouns") or ""
    if isinstance(words, str) and isinstance(pronouns, str):
        with suppress(Refusal):  # Wrong words are reported with the agent's other problems.
            pronouns = pronouns_for_face(game, words, pronouns)
            if face := face_of(game, old_name, words, pronouns):
                kept["face"] = face
    return kept


def sheet_values(game: AnyGame, agent: Agent) -> Values:
    """Return the keys that a sheet has fields for, as text, and without the blank ones."""
    saved = saved_fields(agent)
    values: Values = tidied({group.key: saved.get(group.key) for group in game.agent_fields})
    return values


def as_printed(game: AnyGame, agent: Agent) -> AsPrinted:
    return AsPrinted(identity_of(agent), agent.missions, sheet_values(game, agent))


def form_of(game: AnyGame, agent: Agent | None, *more: FormField) -> Form:
    """Make the fillable form of an agent's sheet.

    `more` are fields for use at the table, which are no part of the agent.
    """
    fields = [
        form_field
        for group in game.agent_fields
        for form_field in group.form_fields(getattr(agent, group.key, None))
    ]
    rules = to_inline_yaml({**game.layers.changed, **game.layers.from_table})
    record = {"game": game.id, "format": str(FORMAT), "house_rules": rules}
    record |= {AS_PRINTED: as_printed(game, agent).as_text()} if agent else {}
    return Form([*fields, *more], record)


def briefed_page(game: AnyGame, page: Page, saved: Agent, briefed: Agent) -> Page:
    """Note on an agent's page which of its values a night has filled in."""
    own, shown = as_printed(game, saved), sheet_values(game, briefed)
    note = replace(own, from_night={k: v for k, v in shown.items() if v != own.values.get(k)})
    assert page.form
    record = {**page.form.record, AS_PRINTED: note.as_text()}
    return replace(page, form=replace(page.form, record=record))


def read_as_printed(tree: Fields) -> AsPrinted | None:
    if not (text := tree.as_printed if isinstance(tree, FilledSheet) else None):
        return None
    try:
        found = json.loads(text)
        values, from_night = (tidied({**found[key]}) for key in ("values", "from_night"))
        return AsPrinted(str(found["identity"]), int(found["missions"]), values, from_night)
    except (ValueError, LookupError, TypeError, RecursionError, OverflowError, Refusal):
        message = "the sheet's hidden note of what it was printed with is damaged"
        hint = 'save it with "spypress import" and no --update, and update from that file'
        raise Refusal("unreadable-pdf", text.place, message, hint) from None
