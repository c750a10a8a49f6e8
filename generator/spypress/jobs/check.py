"""Read and check any of our files, and write nothing."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from spypress.base.document import CardStack
from spypress.base.problems import Stop
from spypress.base.reach import real
from spypress.base.search_path import BUNDLED
from spypress.games.dealer import Dealer
from spypress.games.registry import GAMES
from spypress.games.shelf import Shelf
from spypress.jobs.handout import alone
from spypress.jobs.house_rules import house_rules_in
from spypress.jobs.job import Job
from spypress.jobs.kit import Kit, print_kits
from spypress.jobs.loading import load_all
from spypress.jobs.options import AnyPath, Options, Result
from spypress.jobs.packs import check_content, is_pack
from spypress.jobs.sources import read_sources
from spypress.jobs.wording import counted
from spypress.jobs.zine import check_zine

_CONTENT_FOLDERS = (*GAMES, "shared")


def check_files(
    paths: Sequence[AnyPath], options: Options | None = None, *, layout: bool = False
) -> Result:
    """With `layout`, also set every page that the files lead to, to find what will not print."""
    roots = {Path(path): _pack_of(Path(path)) for path in paths}
    packs = [pack for pack in roots.values() if pack]
    job = Job(options, [*paths, *packs])
    with job.running():
        sources = read_sources(job, [path for path, pack in roots.items() if not pack])
        packs += [source.path.parent for source in sources if source.kind == "pack"]
        shelves = [_check_pack(job, pack) for pack in dict.fromkeys(packs)]
        for source in sources:
            if source.kind == "rules":
                house_rules_in(source.tree, job.shelf())
            elif source.kind == "zine":
                with job.problems.catching(), suppress(Stop):
                    check_zine(job, source, layout)
        tables, members = load_all(job, sources)
        kits = [Kit(table, job.out) for table in tables]
        if layout:
            print_kits(job, kits)
            for member in members:
                job.printer(member.game).print(alone(member).document)
            for shelf in shelves:
                _lay_out_everything(job, shelf)
        checked = [counted(sum(map(Path.is_file, job.inputs)), "file")] * bool(job.inputs)
        checked += [counted(len(shelves), "folder") + " of content"] * bool(shelves)
        job.summary = f"Checked {' and '.join(checked)}: no errors."
    return job.result()


def _pack_of(path: Path) -> Path | None:
    """The pack that this path is, or whose content it is in."""
    if path.is_dir() and is_pack(path):
        return path
    inside = real(path)
    for folder in (inside, *inside.parents[:2]):
        in_content = inside == folder or inside.relative_to(folder).parts[0] in _CONTENT_FOLDERS
        if folder.name == "content" and in_content and path.exists() and is_pack(folder.parent):
            return folder.parent
    return None


def _check_pack(job: Job, pack: Path) -> Shelf:
    if real(pack) != BUNDLED:
        return job.shelf([pack])
    check_content(job.shelf())
    return job.shelf()


def _lay_out_everything(job: Job, shelf: Shelf) -> None:
    for name in GAMES:
        game = job.game(name, shelf=shelf)
        printer = job.printer(game)
        for document in game.blank_sheets().values():
            printer.print(document)
        cards = [card for make in game.card_sets().values() for card in make()]
        cards += game.deck(game.deck_showing_everything(), Dealer(0)).stack.cards
        printer.print(CardStack(name, cards))
