"""Read and check any of our files, and write nothing."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from spypress.base.document import Card, CardStack
from spypress.base.eras import ERAS
from spypress.base.reach import real
from spypress.base.search_path import BUNDLED
from spypress.base.seeds import FIXED_SEED
from spypress.base.text import counted
from spypress.compose.cards import cards_of
from spypress.compose.kit import compose_kit
from spypress.compose.sheets import blank_sheets, handout_of
from spypress.games.registry import GAMES
from spypress.jobs.cards import check_own_cards
from spypress.jobs.job import Job
from spypress.jobs.options import AnyPath, Options, Result
from spypress.loading.loader import house_rules_in
from spypress.loading.missions import listed_mission, listed_missions
from spypress.loading.nights import load_all, nights_for_missions, starter_night, with_mission
from spypress.loading.packs import check_content, is_pack
from spypress.loading.props import load_props
from spypress.loading.room_file import room_in
from spypress.loading.sources import read_sources
from spypress.model.dealer import Dealer
from spypress.model.game import Content
from spypress.model.nights import LoadedNight
from spypress.model.settling import settle
from spypress.pdf.kits import print_kits
from spypress.zine.defaults import THICKNESS, is_bare_text

# These hold zines and examples, which are checked as what they are.
_NOT_CONTENT = ("zine", "examples")


def check_files(
    paths: Sequence[AnyPath], options: Options | None = None, *, layout: bool = False
) -> Result:
    """Check files, and write nothing.

    With `layout`, also set every page that the files lead to, to find what will not print.
    """
    roots = {Path(path): _pack_of(Path(path)) for path in paths}
    packs = [pack for pack in roots.values() if pack]
    job = Job(options, [*paths, *packs])
    with job.running():
        job.loader.content()  # The packs among the options are checked too.
        named = [path for path, pack in roots.items() if not pack]
        sources = read_sources(job.loader, [path for path in named if not is_bare_text(path)])
        for text in filter(is_bare_text, named):
            from spypress.zine.loading import read_zine

            with job.problems.catching():
                sources.append(read_zine(job.loader, text))
        packs += [source.path.parent for source in sources if source.kind == "pack"]
        contents = [_check_pack(job, pack) for pack in dict.fromkeys(packs)]
        for source in sources:
            if source.kind == "rules":
                house_rules_in(source.tree, job.loader.content())
            elif source.kind == "props":
                with job.loader.attempting():
                    props = load_props(job.loader, source, job.options.era)
                    if layout:
                        job.printer(props.game, props.paper).print(props.sheets)
            elif source.kind == "room":
                room_in(source.tree, job.loader.content())
            elif source.kind == "zine":
                from spypress.zine.loading import load_zine
                from spypress.zine.printing import print_zine

                with job.problems.catching():
                    zine = load_zine(job.loader, source, job.seed(FIXED_SEED))
                    if layout:
                        print_zine(job.printers, zine, "screen", THICKNESS)
        for path in dict.fromkeys(source.path for source in sources if source.kind == "cards"):
            with job.loader.attempting():
                check_own_cards(job, path, layout)
        nights, members = load_all(job.loader, sources)
        nights += nights_for_missions(job.loader, sources, nights)
        for content in contents:
            nights += _nights_for_listed(job, content)
        kits = []
        for night in nights:
            with job.loader.attempting():
                kits.append((compose_kit(settle(job.under_options(night))), job.out))
        if layout:
            print_kits(job.printers, kits)
            for member in members:
                job.printer(member.game).print(handout_of(member).document)
            for content in contents:
                _lay_out_everything(job, content)
        checked = []
        if job.loader.inputs:
            checked.append(counted(sum(map(Path.is_file, job.loader.inputs)), "file"))
        if contents:
            checked.append(counted(len(contents), "folder") + " of content")
        job.summary = f"Checked {' and '.join(checked)}: no errors."
    return job.result()


def _pack_of(path: Path) -> Path | None:
    """Return the pack that this path is, or whose content it is in."""
    if path.is_dir() and is_pack(path):
        return path
    inside = real(path)
    for folder in (inside, *inside.parents[:2]):
        in_content = inside == folder or inside.relative_to(folder).parts[0] not in _NOT_CONTENT
        if folder.name == "content" and in_content and path.exists() and is_pack(folder.parent):
            return folder.parent
    return None


def _check_pack(job: Job, pack: Path) -> Content:
    if real(pack) != BUNDLED:
        return job.loader.content([pack])
    check_content(job.loader.content())
    return job.loader.content()


def _nights_for_listed(job: Job, content: Content) -> list[LoadedNight]:
    """Make a night for each mission of the last pack, or for each of ours if there is no pack."""
    nights, folder = [], [BUNDLED, *content.search.packs][-1]
    for name in GAMES:
        game = job.loader.game(name, content=content)
        for mission, path in listed_missions(content, name).items():
            if path.is_relative_to(folder):
                with job.loader.attempting():
                    night = replace(starter_night(job.loader, name, FIXED_SEED), game=game)
                    nights.append(with_mission(night, listed_mission(job.loader, game, mission)))
    return nights


def _lay_out_everything(job: Job, content: Content) -> None:
    for name in content.games:
        game = job.loader.game(name, content=content)
        printer = job.printer(game)
        for document in blank_sheets(game).values():
            printer.print(document)
        cards: dict[str, Card] = {}
        for era in map(game.in_era, ERAS):
            found = [
                card for card_set in game.declarations.cards for card in cards_of(era, card_set)
            ]
            if size := era.deck_showing_everything():
                found += era.deck(size, Dealer(0)).stack.cards
            cards |= {repr(card.front.context): card for card in found}
        if cards:
            printer.print(CardStack(name, list(cards.values())))
