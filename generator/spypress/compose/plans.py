"""Give a page what it needs to show a site's plan: the site, its legend, and the plan in words."""

from dataclasses import replace
from typing import Any

from spypress.art.plans.site import OUTSIDE, Door, Room, Site, without_secrets
from spypress.base.bars import barred_for_good
from spypress.base.labels import Labels
from spypress.base.text import unmarked

_LEGEND = ("metres", "north", "locked", "secret-door", "tunnel", "hidden")


def players_plan(site: Site) -> Site:
    """Return a plan without its secrets, and with its hidden words blacked out."""
    return barred_for_good(without_secrets(site))


def plan_figure(labels: Labels, site: Site, title: str | None) -> dict[str, Any]:
    """Return what the macro `plan` takes."""
    rooms = {
        letter: replace(room, name=unmarked(room.name), secret=unmarked(room.secret), text="")
        for letter, room in site.rooms.items()
    }
    site = replace(site, rooms=rooms)
    return {
        "site": site,
        "legend": {key: labels.say(f"plan.{key}") for key in _LEGEND},
        "in_words": _in_words(labels, site, title or labels.say("mission.site")),
    }


def _in_words(labels: Labels, site: Site, title: str) -> str:
    """Describe a plan for someone who cannot see it: each floor's rooms, and the ways between."""

    def called(letter: str) -> str:
        if letter == OUTSIDE:
            return labels.say("plan.outside")
        return site.rooms[letter].name or labels.say("plan.unnamed", letter=letter)

    def way(door: Door, room: Room) -> str:
        kind = "tunnel" if door.kind == "tunnel" else "secret-door" if door.is_secret else "door"
        kind = "locked" if door.is_locked and kind == "door" else kind
        other = door.other if door.one == room.letter else door.one
        return labels.say("plan.way", way=labels.say(f"plan.{kind}"), room=called(other))

    sentences = [labels.say("plan.of", title=title)]
    for floor in site.floors:
        sentences += [f"{floor.title}."] if floor.title else []
        for room in (site.rooms[letter] for letter in floor.rooms):
            facts = [*dict.fromkeys(piece.words for piece in room.furniture)]
            facts += [
                way(door, room) for door in site.doors if room.letter in (door.one, door.other)
            ]
            facts += [labels.say("plan.above", room=called(room.above))] if room.above else []
            name = f"{room.number or ''} {called(room.letter)}".strip()
            sentences.append(f"{name}: {', '.join(facts)}." if facts else f"{name}.")
    return " ".join(sentences)
