"""Load all that is remembered of the nights before this one, the oldest first."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from spypress.base.problems import Refusal, quoted
from spypress.base.reach import real, shown
from spypress.base.text import place_of
from spypress.loading.loader import Loader
from spypress.loading.sources import Source, read_sources
from spypress.model.files import ACTIVE, MOST_NIGHTS, History, Played, next_number
from spypress.model.game import Content
from spypress.model.nights import LoadedNight
from spypress.model.printables import SECRET
from spypress.model.settling import settle
from spypress.read.schema import Model, validate
from spypress.read.tree import fields_at
from spypress.read.values import FilePath, Lines
from spypress.store.ledger import LEDGER

_CUT = 'or delete the "after" line to remember only what is under "played"'


class _Link(Model):
    """All that is read of an earlier night, so that nothing else in it can change a later one."""

    after: FilePath | None = None
    played: History = []
    debrief: Lines | None = None


def load_history(
    loader: Loader,
    source: Source,
    game: str,
    content: Content,
    load_played: Callable[[Source, Sequence[Played]], LoadedNight],
) -> list[Played]:
    """Follow a night's `after` back to the first night.

    A night's `played` tells of the one before. If it is missing, that night is loaded
    with `load_played` and settled again.
    """
    chain = _chain(loader, source, game, content)
    history = list(chain[0][1].played)
    for (earlier, link), (_, later) in pairwise(chain):
        # In a copy of the night before, with only its "after" changed, "played" is too old.
        told = later.played[-1] if later.played else None
        if told is None or told.number < next_number(history):
            _warn_of_redrawing(loader, earlier, later)
            with loader.problems.without_warnings():
                told = settle(load_played(earlier, history), with_deck=False).played
        notes = dict.fromkeys(filter(None, [link.debrief, told.debrief]))
        history.append(told.replace(debrief="\n".join(notes) or None))
    if next_number(history) > MOST_NIGHTS:
        raise _too_long(chain[-1][1].after or source.tree)
    return history


def _chain(
    loader: Loader, source: Source, game: str, content: Content
) -> list[tuple[Source, _Link]]:
    chain: list[tuple[Source, _Link]] = []
    while True:
        with loader.problems.stopping_on_error():
            keys = {k: v for key in _Link.model_fields for k, v in source.tree.only(key).items()}
            link = validate(_Link, fields_at(source.tree.place, keys), content.context)
        chain.append((source, link))
        if link.after is None:
            return chain[::-1]
        if len(chain) >= MOST_NIGHTS:
            raise _too_long(link.after)
        path = loader.reach.follow(link.after, source.path)
        paths = [real(night.path) for night, _ in chain]
        if real(path) in paths:
            ring = [shown(night.path) for night, _ in chain[paths.index(real(path)) :]]
            message = f"these nights go round in a loop: {' after '.join([*ring, ring[0]])}"
            hint = 'the first night has no "after", and each other names the one before it'
            raise Refusal("chain-loop", place_of(link.after), message, hint)
        source = _night_at(loader, path, link.after, game, content)


def _night_at(loader: Loader, path: Path, after: str, game: str, content: Content) -> Source:
    place = place_of(after)
    if not path.exists():
        message = f"the night before, {quoted(shown(path), 200)}, does not exist"
        raise Refusal("lost-night", place, message, f"put it back or correct its name, {_CUT}")
    with loader.problems.stopping_on_error():
        found = read_sources(loader, [path], place, content) if path.is_file() else []
    if [source.kind for source in found] != ["night"]:
        message = f"{quoted(after, 200)} is not the file of one night"
        raise Refusal("wrong-kind", place, message, f"name the file of the night before, {_CUT}")
    typed = found[0].tree.find("game")
    if not isinstance(typed, str) or content.vocabulary("game").look_up(typed) != game:
        message = f"{quoted(after, 200)} is not a night of {game}"
        raise Refusal("wrong-game", place, message, "a campaign keeps to one game")
    return found[0]


def _too_long(blamed: object) -> Refusal:
    hint = 'begin another: delete "after" and "played" from the latest night'
    message = f"a campaign has at most {MOST_NIGHTS} nights"
    return Refusal("over-limit", place_of(blamed), message, hint)


def _warn_of_redrawing(loader: Loader, earlier: Source, later: _Link) -> None:
    place, name = place_of(later.after), quoted(shown(earlier.path), 200)
    hint = '"spypress next" with that file writes a night that remembers it for good'
    if is_in_a_kit(earlier):
        message = f"{name} is a kit's record, which the next kit printed there will replace"
        loader.problems.warning("not-remembered", place, message, hint)
    elif later.played:
        message = f'"played" tells of another night than {name}, so that is drawn again instead'
        loader.problems.warning("not-remembered", place, message, hint)


def is_in_a_kit(night: Source) -> bool:
    folder = real(night.path).parent
    return folder.name == SECRET and (folder / LEDGER).exists()


def out_of_play(night: LoadedNight) -> dict[str, str]:
    everyone = (member.agent for member in (*night.team, *night.absent))
    return {agent.name: agent.status for agent in everyone if agent.status not in (None, ACTIVE)}


def with_out_of_play_updated(night: LoadedNight) -> LoadedNight:
    """End a night's history with who is out of play now, whatever it said of the agents listed."""
    if not night.history:
        return night
    *earlier, last = night.history
    listed = {member.agent.name for member in (*night.team, *night.absent)}
    out = {name: status for name, status in last.out.items() if name not in listed}
    return replace(night, history=[*earlier, last.replace(out=out | out_of_play(night))])
