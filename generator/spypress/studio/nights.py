"""A night on the page: who plays, what is drawn, the kit's pages, and the kit itself."""

from collections.abc import Sequence
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from spypress.base.document import Document
from spypress.base.problems import NOWHERE, Refusal
from spypress.base.seeds import fresh_seed
from spypress.base.text import slug
from spypress.gamekit.game import AnyGame
from spypress.gamekit.kit import Kit, Part, draw_kit, draw_night
from spypress.gamekit.nights import LoadedNight
from spypress.gamekit.printables import DECK, START
from spypress.loading.agents import load_agent
from spypress.loading.nights import load_night
from spypress.loading.sources import read_sources
from spypress.output.kits import print_kits
from spypress.reading.schema import validate
from spypress.studio.drafts import Draft, DraftCheck, Report
from spypress.studio.job_thread import Tools
from spypress.studio.pictures import page_pictures


def blank(game: AnyGame) -> Draft:
    return Draft("night", game.id, {"seed": str(fresh_seed())})


def _draw(checking: DraftCheck, with_deck: bool = False) -> Kit | None:
    with checking.tools.loader.attempting():
        kit = draw_kit(_load(checking), with_deck)
        checking.tools.problems.stop_on_error()
        return kit
    return None


def _load(checking: DraftCheck) -> LoadedNight:
    return load_night(checking.tools.loader, checking.source, set())


def check(checking: DraftCheck) -> Report:
    if (kit := _draw(checking)) is None:
        return checking.report(**_of_team(checking, checking.game, *_listed_team(checking)))
    team, night = [member.agent for member in kit.team], kit.saved
    return checking.report(
        **_of_team(checking, kit.game, team, night),
        madeUp=[member.saved.tree is None for member in kit.team],
        drawn=kit.headlines if checking.reveal or not checking.guide.draw_is_secret else [],
        parts=_part_names(kit.game, checking.reveal),
    )


def _of_team(checking: DraftCheck, game: AnyGame, team: Sequence[Any], night: Any) -> Report:
    if night is None:
        return {}
    choices = checking.guide.team_choices(game, team, night)
    return {"team": checking.guide.team_lines(game, team, night), "choices": choices}


def _listed_team(checking: DraftCheck) -> tuple[list[Any], Any]:
    """The sound agents of a night that is not sound, so that a tie can be settled among them."""
    tools, source, team, night = Tools(), checking.source, [], None
    with tools.loader.attempting():
        night = validate(checking.game.night_model, source.tree, tools.loader.content().context)
        paths = [tools.loader.reach.follow(reference, source.path) for reference in night.agents]
        for found in read_sources(tools.loader, paths, night=source):
            errors = tools.problems.errors
            with tools.problems.catching():
                member = load_agent(tools.loader, found, night) if found.kind == "agent" else None
                if member and tools.problems.errors == errors:
                    team.append(member.agent)
    return team, night


def _part_names(game: AnyGame, reveal: bool) -> list[Report]:
    parts = [(name, part.secret) for name, part in game.printables.parts.items()]
    named = [
        {"name": name, "title": game.say(f"parts.{name}.title"), "secret": secret}
        for name, secret in sorted(parts, key=lambda part: part[1])
        if reveal or not secret
    ]
    for part in named:
        if str(part["name"]).startswith("blank-"):
            part["title"] = f"{part['title']} (blank)"
    return [*named, {"name": START, "title": game.say("start.title"), "secret": False}]


def preview(checking: DraftCheck, name: str, leaf: int) -> Report:
    """Of a part with several sheets, only the one in view is set, so that it comes quickly."""
    pages, leaves = [], 1
    if kit := _draw(checking, with_deck=name in (DECK, START)):
        with checking.tools.loader.attempting():
            if name == START:  # It counts the sheets of all the others.
                pdf = _files(checking, kit, Path("kit"))[Path("kit", f"{START}.pdf")]
            else:
                printable = _find_part(kit, name, checking.reveal).printable
                if isinstance(printable, Document):
                    leaves = len(printable.pages)
                    printable = replace(printable, pages=[printable.pages[min(leaf, leaves - 1)]])
                pdf = checking.tools.printers.get(kit.game.content, kit.paper).print(printable).pdf
            pages = page_pictures(pdf)
    return checking.report(pages=pages, leaf=min(leaf, leaves - 1), leaves=leaves)


def _find_part(kit: Kit, name: str, reveal: bool) -> Part:
    for part in kit.parts:
        if part.name == name and (reveal or not part.secret):
            return part
    raise Refusal("bad-request", NOWHERE, "this part is secret, or not in the kit", "pick another")


def _files(checking: DraftCheck, kit: Kit, folder: Path) -> dict[Path, bytes]:
    [printed] = print_kits(checking.tools.printers, [(kit, folder)])
    checking.tools.problems.stop_on_error()
    folders = printed.public, printed.secret
    return {it.path / name: data for it in folders for name, data in it.files.items()}


def draw_again(checking: DraftCheck, seen: Sequence[str]) -> Report:
    """The draw is pinned in the night's own keys, so the team and all else stay as they are."""
    with checking.tools.loader.attempting():
        night = draw_night(_load(checking))
        checking.tools.problems.stop_on_error()
        drawn, pins = checking.guide.draw_again(night, seen)
        return checking.report(drawn=drawn, changes={"seed": str(night.dealer.seed), **pins})
    return checking.report()


def roll(checking: DraftCheck) -> Report:
    return {"ok": True, "changes": {"seed": str(fresh_seed())}}


def download(checking: DraftCheck) -> tuple[str, bytes] | None:
    if (kit := _draw(checking, with_deck=True)) is None:
        return None
    with checking.tools.loader.attempting():
        name = slug(kit.title, "kit")
        with ZipFile(out := BytesIO(), "w", ZIP_DEFLATED) as archive:
            for path, data in _files(checking, kit, Path(name)).items():
                archive.writestr(path.as_posix(), data)
        return f"{name}.zip", out.getvalue()
    return None
