"""Whose face is whose. One follows from a name and a few words, so it is the same everywhere."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from spypress.art.face_choice import distinct_faces, implied_sex, settle
from spypress.art.face_spec import FaceSpec, parse_face
from spypress.art.face_traditions import spec_for_name
from spypress.gamekit.files import Agent
from spypress.gamekit.pronouns import parse_pronouns
from spypress.reading.library import Entry

if TYPE_CHECKING:
    from spypress.gamekit.game import AnyGame

A = TypeVar("A", bound=Agent)
# The lists whose entries are people, and have a face even if they describe none.
PEOPLE = ("villains", "contacts")
_SEXES = {"she": "woman", "he": "man"}


def face_of(
    game: "AnyGame", name: str, words: str | None = None, pronouns: str | None = None
) -> str:
    """Every word of the face, for a template's `drawing`. Empty for `face: none`."""
    spec = _spec(game, name, words, pronouns)
    return str(settle(name, spec)) if spec else ""


def agent_face(game: "AnyGame", agent: Agent) -> str:
    return face_of(game, agent.name, agent.face, agent.pronouns)


def entry_face(game: "AnyGame", list_name: str, entry: Entry) -> str:
    if entry.face is None and list_name not in PEOPLE:
        return ""
    return face_of(game, _name_of(entry), entry.face)


def with_own_faces(game: "AnyGame", recruits: Sequence[A], team: Sequence[Agent]) -> list[A]:
    """Each generated agent gets a `face` unlike that of anyone whom they could meet.

    All villains count, drawn or not, so that no secret can change a public face.
    """
    if not recruits:
        return []
    known = [(agent.name, _spec(game, agent.name, agent.face, agent.pronouns)) for agent in team]
    for people in map(game.entries_of_any_era, PEOPLE):
        known += [(it.name, _spec(game, it.name, it.face)) for it in people]
    specs = [(it.name, _spec(game, it.name, None, it.pronouns) or FaceSpec()) for it in recruits]
    faces = distinct_faces(specs, [settle(name, spec) for name, spec in known if spec])
    return [agent.replace(face=str(face)) for agent, face in zip(recruits, faces, strict=True)]


def _name_of(entry: Entry) -> str:
    return str(getattr(entry, "name", None) or getattr(entry, "title", None) or entry.id)


def _spec(
    game: "AnyGame", name: str, words: str | None, pronouns: str | None = None
) -> FaceSpec | None:
    if (said := parse_face(words or "")) is None:
        return None
    spoken = parse_pronouns(pronouns) if pronouns else None
    if spoken and spoken.she in _SEXES and not implied_sex(said):
        said = replace(said, words={**said.words, "sex": _SEXES[spoken.she]})
    # Reading the names takes a while, and they have nothing to add to these two.
    if {"sex", "skin"} <= said.words.keys():
        return said
    return spec_for_name(name, [dict(it) for it in game.entries("names")], said)
