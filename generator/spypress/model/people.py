"""Names for generated agents, and whose face is whose.

A face follows from a name and a few words, so it is the same everywhere.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count, islice, product
from math import gcd
from pathlib import Path
from typing import NamedTuple, TypeVar

from spypress.art.face_choice import (
    complete_face,
    distinct_faces,
    implied_sex,
    look_alike,
    spec_for_name,
)
from spypress.art.face_spec import FaceSpec, parse_face
from spypress.base.bars import barred
from spypress.base.pictures import Picture
from spypress.base.problems import NOWHERE, Refusal, quoted
from spypress.base.reach import real
from spypress.base.seeds import digest, stream
from spypress.base.text import place_of
from spypress.model.dealer import Dealer, nothing_left
from spypress.model.files import Agent, parse_pronouns
from spypress.model.game import AnyGame
from spypress.read.library import Entry


class Identity(NamedTuple):
    name: str
    alias: str
    organization: str
    quirk: str
    is_man: bool


def identities(game: AnyGame, size: int, seed: int, taken: Collection[str]) -> list[Identity]:
    """Draw `size` identities that share no name or alias with `taken`, nor with each other."""
    if not size:
        return []
    # One seed should not give both games the same person.
    seed += digest(game.id)
    dealer, taken = Dealer(seed), {name.casefold() for name in taken}
    aliases = _aliases(game, dealer, size, taken)
    organizations = dealer.fill("organizations", game.entries("organizations"), size)
    quirks = dealer.fill("quirks", game.entries("quirks"), size)
    men = {
        f"{family} {given}" if tradition.family_first else f"{given} {family}"
        for tradition in game.entries("names")
        for given, family in product(tradition.men, tradition.family)
    }
    names = _names(game, size, seed, taken)
    return [
        Identity(name, alias, organization.text, quirk.text, name in men)
        for name, alias, organization, quirk in zip(
            names, aliases, organizations, quirks, strict=True
        )
    ]


def _aliases(game: AnyGame, dealer: Dealer, size: int, taken: Collection[str]) -> list[str]:
    """Draw aliases that nobody has.

    When the list runs out it goes round again, with numbers: Almanac 2.
    """
    listed = [alias.text for alias in dealer.in_order("aliases", game.entries("aliases"))]
    if not listed:
        raise nothing_left("aliases")
    every = (f"{text} {turn}" if turn > 1 else text for turn in count(1) for text in listed)
    return list(islice((alias for alias in every if alias.casefold() not in taken), size))


def _names(game: AnyGame, size: int, seed: int, taken: Collection[str]) -> list[str]:
    everyone = [
        (family, given) if tradition.family_first else (given, family)
        for tradition in game.entries("names")
        for given in tradition.given
        for family in tradition.family
    ]
    free = [parts for parts in _order(everyone, seed) if " ".join(parts).casefold() not in taken]
    chosen: dict[str, None] = {}
    used: set[str] = set()
    for strangers_only in (True, False):
        for parts in free:
            if len(chosen) < size and not (strangers_only and used.intersection(parts)):
                chosen[" ".join(parts)] = None
                used.update(parts)
    if len(chosen) < size:
        message = f"there are only {len(chosen)} names for {size} agents"
        raise Refusal("empty-list", NOWHERE, message, "add more to the pack's shared/names.yaml")
    return list(chosen)


def _order(everyone: list[tuple[str, str]], seed: int) -> Iterator[tuple[str, str]]:
    """Yield every name, shuffled.

    The first walks the list with the seed, so near seeds never repeat.
    """
    if everyone:
        stride = next(n for n in count(len(everyone) * 5 // 13) if gcd(n, len(everyone)) == 1)
        yield everyone[seed * stride % len(everyone)]
        yield from stream(seed, "names").sample(everyone, len(everyone))


A = TypeVar("A", bound=Agent)
_SEXES = {"she": "woman", "he": "man"}


def face_of(game: AnyGame, name: str, words: str | None = None, pronouns: str | None = None) -> str:
    """Return every word of the face, for a template's `drawing`. Empty for `face: none`."""
    spec = _spec(game, barred(name), words, pronouns)
    return str(complete_face(barred(name), spec)) if spec else ""


def likely_face(game: AnyGame, name: str, words: str | None) -> str:
    """Return a face for someone in a writer's story, or nothing if it would be a pure guess."""
    spec = _spec(game, barred(name), words)
    return face_of(game, name, words) if spec and (words or "sex" in spec.words) else ""


def agent_face(game: AnyGame, agent: Agent) -> str:
    """Return an agent's face, which follows the pronouns that their pages use."""
    return face_of(
        game, agent.name, agent.face, pronouns_for_face(game, agent.face, agent.pronouns)
    )


def pronouns_for_face(game: AnyGame, words: str | None, pronouns: str | None) -> str | None:
    """Return an agent's own pronouns, or else the game's, unless the face's words imply a sex."""
    said = parse_face(words or "")
    return pronouns or (None if said and implied_sex(said) else game.usual_pronouns)


def entry_face(game: AnyGame, list_name: str, entry: Entry) -> str:
    listed = game.declarations.lists.get(list_name)
    if entry.face is None and not (listed and listed.is_people):
        return ""
    return face_of(game, _name_of(entry), entry.face)


def entry_picture(game: AnyGame, entry: Entry) -> Picture | None:
    """Wherever an entry's face or map would stand, its own picture wins."""
    return game.content.library.picture(entry.picture) if entry.picture else None


def with_own_faces(game: AnyGame, recruits: Sequence[A], team: Sequence[Agent]) -> list[A]:
    """Give each generated agent a `face` unlike that of anyone whom they could meet.

    All of the lists' people count, drawn or not, so that no secret can change a public face.
    """
    if not recruits:
        return []
    known = [(agent.name, parse_face(agent_face(game, agent) or "none")) for agent in team]
    for name, listed in game.declarations.lists.items():
        if listed.is_people or listed.source.from_pack:
            people = [
                entry for entry in game.entries_of_any_era(name) if entry.face or listed.is_people
            ]
            known += [
                (_name_of(person), _spec(game, _name_of(person), person.face)) for person in people
            ]
    specs = [
        (
            recruit.name,
            _spec(game, recruit.name, None, pronouns_for_face(game, None, recruit.pronouns))
            or FaceSpec(),
        )
        for recruit in recruits
    ]
    faces = distinct_faces(specs, [complete_face(name, spec) for name, spec in known if spec])
    return [agent.replace(face=str(face)) for agent, face in zip(recruits, faces, strict=True)]


def warn_of_doubles(
    game: AnyGame, team: Sequence[Agent], drawn: Mapping[str, Sequence[Entry]]
) -> None:
    """Name each of a pack's people who looks like someone else in the kit."""
    if not (packs := [real(pack) / "content" for pack in game.content.search.packs]):
        return
    faces = {member.name: agent_face(game, member) for member in team if not member.portrait}
    theirs = []
    for purpose, entries in drawn.items():
        for entry in (entry for entry in entries if not entry.picture):
            if words := entry_face(game, purpose.removesuffix("_cards"), entry):
                faces[_name_of(entry)] = words
                # An entry from a record may be ours, though it is not in our files.
                file = real(Path(place_of(entry.id).file or "."))
                theirs += [entry] if any(map(file.is_relative_to, packs)) else []
    settled = {
        name: complete_face(name, spec)
        for name, words in faces.items()
        if words and (spec := parse_face(words))
    }
    for entry in theirs:
        if face := settled.pop(name := _name_of(entry), None):
            for other in (
                other for other, other_face in settled.items() if look_alike(face, other_face)
            ):
                message = f"{quoted(name)} looks like {quoted(other)}, who is also in this kit"
                hint = 'give one of them other hair, glasses, a hat or other clothes in "face"'
                game.problems.warning("look-alike", place_of(entry.face or entry.id), message, hint)


def _name_of(entry: Entry) -> str:
    return str(getattr(entry, "name", None) or getattr(entry, "title", None) or entry.id)


def _spec(
    game: AnyGame, name: str, words: str | None, pronouns: str | None = None
) -> FaceSpec | None:
    if (said := parse_face(words or "")) is None:
        return None
    spoken = parse_pronouns(pronouns) if pronouns else None
    if spoken and "sex" not in said.words:
        sex = _SEXES.get(spoken.she) or implied_sex(said) or "androgynous"
        said = replace(said, words={**said.words, "sex": sex})
    # Reading the names takes a while, and they have nothing to add to these two.
    if {"sex", "skin"} <= said.words.keys():
        return said
    return spec_for_name(name, [dict(tradition) for tradition in game.entries("names")], said)
