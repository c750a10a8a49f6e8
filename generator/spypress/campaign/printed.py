"""Find out how a night that is over was really printed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from spypress.base.problems import Place, Refusal, quoted
from spypress.base.reach import real, shown
from spypress.base.text import keyword
from spypress.loading.chains import is_in_a_kit
from spypress.loading.loader import Loader
from spypress.loading.nights import load_played_night
from spypress.loading.sources import Source, read_sources
from spypress.model.as_printed import identity_of
from spypress.model.files import next_number
from spypress.model.nights import LoadedAgent, LoadedNight, SettledNight, night_identity
from spypress.model.printables import SECRET
from spypress.model.settling import settle
from spypress.read.tree import Fields
from spypress.store.keeping import REPLACED, record_name
from spypress.store.ledger import read_ledger

RECORD = f"{SECRET}/night.yaml"
USUAL_OUTPUT = Path("output")


@dataclass(frozen=True)
class PrintedNight:
    """A night that is over. It is settled from its `record`, or without one from `night`."""

    source: Source
    night: LoadedNight
    settled: SettledNight
    record: Path | None
    # The night's own agents as their files are now, then those that were generated for it.
    agents: Sequence[LoadedAgent[Any]]


def own_kit_folder(night: Path) -> Path:
    return night.with_name(f"{night.stem}-kit")


def printed_night(
    loader: Loader, path: Path, kit_folder: Path | None = None, also_in: Sequence[Path] = ()
) -> PrintedNight:
    """Load a night that is over, from its record if there is one.

    `path` is a night, a kit's record or a kit's folder. Its kit may be in any of `also_in`.
    """
    source = _one_night(loader, path / RECORD if (path / RECORD).is_file() else path)
    with loader.problems.without_warnings():
        night = load_played_night(loader, source)
    is_record = is_in_a_kit(source)
    record = None if is_record else _find_record(loader, night, kit_folder, also_in)
    with loader.problems.without_warnings():
        if record and night.history and record.history:
            # The kit knows who was out before it was printed, which the night's file may not.
            last = night.history[-1].replace(out=night.history[-1].out | record.history[-1].out)
            night = load_played_night(loader, source, [*night.history[:-1], last])
        settled = settle(record or night, with_deck=False)
    loader.problems.stop_on_error()
    own = [*night.team, *night.absent]
    strangers = [
        member for member in settled.team if not any(_same(member, other) for other in own)
    ]
    generated = strangers[max(len(strangers) - night.to_generate, 0) :]
    if record:
        _warn_of_edits(loader, [member for member in settled.team if member not in generated])
    found = record.saved.path if record else source.path if is_record else None
    return PrintedNight(source, night, settled, found, [*own, *generated])


def with_statuses(printed: PrintedNight, statuses: Mapping[str, str]) -> PrintedNight:
    """Give these statuses, by name, to agents of the night who have no file to say so in."""

    def with_status(member: LoadedAgent[Any]) -> LoadedAgent[Any]:
        if member in (*printed.night.team, *printed.night.absent):
            return member
        agent = member.agent.replace(status=statuses.get(member.agent.name, member.agent.status))
        return replace(member, saved=replace(member.saved, value=agent))

    return replace(printed, agents=[*map(with_status, printed.agents)])


def has_edits(folder: Path) -> bool:
    """Say whether the user has changed the record there, so that no kit may replace it unasked."""
    ledger = read_ledger(folder / SECRET)
    saved = (name for name in ledger.files if name.endswith(".yaml"))
    return any((ledger.folder / name).exists() and not ledger.vouches_for(name) for name in saved)


def _one_night(loader: Loader, path: Path) -> Source:
    nights = [source for source in read_sources(loader, [path]) if source.kind == "night"]
    loader.problems.stop_on_error()
    if len(nights) != 1:
        hint = f"name the night that was played last, or its kit's {RECORD}"
        message = f"one night is needed, and this holds {len(nights)}"
        raise Refusal("wrong-kind", Place(shown(path)), message, hint)
    return nights[0]


def _find_record(
    loader: Loader, night: LoadedNight, named: Path | None, also_in: Sequence[Path]
) -> LoadedNight | None:
    path = night.saved.path
    if named:
        source = _one_night(loader, named / RECORD if named.is_dir() else named)
        with loader.problems.without_warnings():
            record = load_played_night(loader, source)
        if record.game.id != night.game.id:
            message = f"this kit is for {record.game.id}, and the night is for {night.game.id}"
            raise Refusal("wrong-game", source.tree.place, message, "name the night's own kit")
        return record
    folders = [USUAL_OUTPUT, path.parent / USUAL_OUTPUT, own_kit_folder(path), path.parent]
    folders += also_in
    files = {real(kit / RECORD): kit / RECORD for kit in folders if (kit / RECORD).is_file()}
    kept = f"{SECRET}/{REPLACED}/{record_name(night.game.id, night.seed)}*/{RECORD}"
    files |= {real(file): file for folder in folders for file in folder.glob(kept)}
    others = []
    for file in sorted(files.values(), key=lambda candidate: -candidate.stat().st_mtime):
        # Only its identity is looked at first: another night's record may not even load.
        aside, found = Loader([file]), None
        with aside.attempting():
            found = _one_night(aside, file)
        if found and found.tree.find("game") != night.game.id:
            continue
        if found and _identity_in(found.tree) == night.identity:
            with loader.problems.without_warnings():
                record = load_played_night(loader, _one_night(loader, file))
            if _is_record_of(record, night):
                return record
        others.append(file)
    for file in others:
        message = (
            f"the kit in {quoted(shown(file.parent.parent), 200)} does not seem to be this "
            "night's, so what was played is drawn again from this file"
        )
        hint = "if it is, or if you printed the night elsewhere, name the kit's folder with --kit"
        loader.problems.warning("not-remembered", night.saved.key_place("seed"), message, hint)
    return None


def _identity_in(record: Fields) -> str:
    """Return the identity of the night that a record was printed from."""
    seed, stated = record.find("in_place_of_seed") or record.find("seed"), record.find("identity")
    return night_identity(seed, keyword(stated) if isinstance(stated, str) else None)


def _is_record_of(record: LoadedNight, night: LoadedNight) -> bool:
    """Say whether a record with the night's identity is that night's.

    Tables may share one, so the team counts too.
    """
    shared = any(_same(one, other) for one in record.team for other in night.team)
    in_step = next_number(record.history) == next_number(night.history)
    return in_step and (shared or not night.team)


def _same(one: LoadedAgent[Any], other: LoadedAgent[Any]) -> bool:
    names = [set(map(keyword, member.agent.known_as)) for member in (one, other)]
    return identity_of(one.agent) == identity_of(other.agent) or bool(names[0] & names[1])


def _warn_of_edits(loader: Loader, passed_over: Sequence[LoadedAgent[Any]]) -> None:
    for path in (member.saved.path for member in passed_over):
        ledger, name = read_ledger(path.parent.parent), f"{path.parent.name}/{path.name}"
        if name in ledger.files and not ledger.vouches_for(name):
            message = "you have changed this copy, but the agent is taken from the night's own file"
            hint = "make the change in the file that the night lists, or in the next night's copy"
            loader.problems.warning("overridden", Place(shown(path)), message, hint)


def as_set_up(printed: PrintedNight) -> LoadedNight:
    """Return the night, with the packs, house rules and era of its kit wherever it names none
    itself.
    """
    night, printed_with = printed.night, printed.settled.game
    packs = {real(pack) for pack in printed_with.content.search.packs}
    game = printed_with if packs > set(map(real, night.game.content.search.packs)) else night.game
    rules = {**printed_with.layers.from_table, **night.game.layers.from_table}
    game = game.under(game.house_rules_model.model_construct(**rules))
    return replace(night, game=game.in_era(night.saved.value.era or printed_with.era))
