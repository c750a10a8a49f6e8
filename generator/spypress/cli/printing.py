"""The commands that print."""

from dataclasses import replace
from typing import Any

import click

from spypress.base.paper import CARD_SIZES, FLIPS, KIT_TARGETS, SHEET_TARGETS, ZINE_TARGETS
from spypress.base.seeds import fresh_seed
from spypress.cli.options import (
    IMPOSING,
    PATH,
    PRINTING,
    card_target_option,
    game_argument,
    only_option,
    shared,
    target_option,
)
from spypress.cli.report import run
from spypress.games.registry import GAMES

pictures_option = target_option(SHEET_TARGETS, "Choose png for a picture of each page.")


@click.command()
@click.argument("source", metavar="[NIGHT | MISSION | FOLDER | GAME]", type=PATH, required=False)
@click.option("--short", is_flag=True, help="Print only what a table with dice needs, on one side.")
@click.option(
    "--with", "with_parts", metavar="PART", multiple=True, help="Add a part, such as deck."
)
@click.option("--without", "without_parts", metavar="PART", multiple=True, help="Leave a part out.")
@target_option(KIT_TARGETS, "Choose players for packets to send online.")
@shared(*PRINTING, *IMPOSING, "columns", "seed", "era", "mission", "fillable")
def kit(source: str | None, target: str, **given: Any) -> None:
    """Make everything for one night, or for a room of tables.

    Give a night's file, a mission's, or a game (mirrors or superspy) for a fresh starter kit.
    With none, you get a starter kit for each game. A folder of nights gives a kit for each, with a
    seating list, table signs and print files for the whole room.

    \b
    Example:
      spypress kit mirrors --paper a4
    """
    from spypress.jobs import make_kit

    if given["watch"] and source in GAMES and given["seed"] is None:
        given["seed"] = fresh_seed()  # Drawn once, or every rebuild would be another night.
    run(lambda options: make_kit(source, options, target=target), given)


@click.command()
@game_argument
@pictures_option
@shared(*PRINTING, "fillable", "large")
def sheets(game: str, target: str, **given: Any) -> None:
    """Make blank sheets, for the players and the game master.

    \b
    Example:
      spypress sheets superspy --ink saver
    """
    from spypress.jobs import make_sheets

    run(lambda options: make_sheets(game, options, target=target), given)


@click.command()
@click.argument("paths", metavar="PATH...", type=PATH, nargs=-1, required=True)
@click.option("--one-file", is_flag=True, help="Join the sheets in handouts.pdf.")
@click.option(
    "--team", is_flag=True, help="These agents are one team: mark its Experts and leader."
)
@click.option("--leader", metavar="NAME", help="Say who leads a team that has a tie.")
@pictures_option
@shared(*PRINTING, "columns", "seed", "era", "fillable", "large")
def handout(
    paths: tuple[str, ...],
    one_file: bool,
    team: bool,
    leader: str | None,
    target: str,
    **given: Any,
) -> None:
    """Make a filled sheet for each saved agent.

    A path is an agent, a night, a roster, a filled PDF or a folder.

    \b
    Example:
      spypress handout --team team
    """
    from spypress.jobs import make_handouts

    run(
        lambda options: make_handouts(
            paths, options, one_file=one_file, team=team, leader=leader, target=target
        ),
        given,
    )


size_option = click.option(
    "--size",
    type=click.Choice(list(CARD_SIZES), case_sensitive=False),
    help="The size of the cards.  [default: poker]",
)


@click.command()
@game_argument
@click.argument("sets", metavar="[SET|FILE]...", nargs=-1)
@click.option("--list", "only_list", is_flag=True, help="Name the game's sets, and print nothing.")
@only_option
@card_target_option
@size_option
@click.option("--back-title", metavar="WORDS", help="Print these on your own cards' backs.")
@click.option("--back-picture", type=PATH, metavar="FILE", help="Print this on their backs.")
@shared(*PRINTING, *IMPOSING, "seed", "era", "columns")
def cards(
    game: str,
    sets: tuple[str, ...],
    only_list: bool,
    only: list[int] | None,
    target: str,
    size: str | None,
    back_title: str | None,
    back_picture: str | None,
    **given: Any,
) -> None:
    """Make our sets of prep cards, or cards of your own.

    With no SET, it makes all of ours. A FILE of your own is YAML or a spreadsheet, with a title and
    a text for each card.

    \b
    Example:
      spypress cards superspy villains schemes
    """
    from spypress.jobs import Options, Result, card_sets, check_files, make_cards

    names: list[str] = []

    def list_sets(options: Options) -> Result:
        names[:] = card_sets(game, options)
        return replace(check_files([], options), summary="\n".join(names))

    def make(options: Options) -> Result:
        return make_cards(
            game,
            options,
            sets=sets,
            only=only or (),
            target=target,
            size=size,
            back_title=back_title,
            back_picture=back_picture,
        )

    if only_list:
        run(list_sets, given, more_json=lambda _: {"sets": names})
    else:
        run(make, given)


@click.command()
@game_argument
@click.option("--cards", type=int, metavar="N", help="How many cards.  [default: 54]")
@only_option
@card_target_option
@size_option
@shared(*PRINTING, *IMPOSING, "seed", "era")
def deck(
    game: str,
    cards: int | None,
    only: list[int] | None,
    target: str,
    size: str | None,
    **given: Any,
) -> None:
    """Make a pre-rolled deck to draw from in place of dice.

    \b
    Example:
      spypress deck superspy --cards 72
    """
    from spypress.jobs import make_deck

    run(
        lambda options: make_deck(
            game, options, cards=cards, only=only or (), target=target, size=size
        ),
        given,
    )


@click.command()
@click.argument("words", metavar="[WORD]...", nargs=-1)
@click.option("--show", is_flag=True, help="Also print the icons, each over its name.")
@shared("out", "paper", "ink", "force", "json")
def icons(words: tuple[str, ...], show: bool, **given: Any) -> None:
    """Find the names of the icons that cards can have.

    \b
    Example:
      spypress icons key --show
    """
    from spypress.jobs import find_icons, list_icons

    asked = " ".join(words)
    run(
        lambda options: list_icons(asked, options, show=show),
        given | {"backs": "none"},
        more_json=lambda _: {"icons": find_icons(asked)},
    )


@click.command()
@click.argument("paths", metavar="PATH...", type=PATH, nargs=-1, required=True)
@pictures_option
@shared(*PRINTING, "seed", "era", "columns")
def props(paths: tuple[str, ...], target: str, **given: Any) -> None:
    """Make passes, telegrams and other things to hand over.

    A path is a file of props, a night, a mission, an agent, a roster or a folder.

    \b
    Example:
      spypress props night.yaml
    """
    from spypress.jobs import make_props

    run(lambda options: make_props(paths, options, target=target), given)


@click.command()
@click.argument("path", type=PATH, required=False)
@click.option(
    "--for",
    "target",
    type=click.Choice(ZINE_TARGETS, case_sensitive=False),
    default="home",
    help="Choose the edition. Home gives a booklet and a copy for the screen, spreads gives facing "
    "pages, and mini gives eight pages on one sheet.  [default: home]",
)
@click.option(
    "--backs",
    type=click.Choice(FLIPS, case_sensitive=False),
    default="long-edge",
    help="The edge on which your printer flips the paper.  [default: long-edge]",
)
@click.option(
    "--thickness",
    type=float,
    default=0.1,
    metavar="MM",
    help="Allow for paper this thick, up to 0.5.  [default: 0.1]",
)
@click.option(
    "--spine",
    type=float,
    default=0,
    metavar="MM",
    help="Give a print shop's width for it, up to 80.  [default: 0]",
)
@click.option("--bleed", is_flag=True, help="Run pictures of pages on past their trim.")
@click.option(
    "--greyscale",
    "--grayscale",
    is_flag=True,
    help="Make DriveThruRPG's inside pages without colour.",
)
@shared(*PRINTING, "columns", "seed", "large")
def zine(path: str | None, **given: Any) -> None:
    """Make a zine from Markdown or Word, or a pamphlet from a mission.

    PATH is a .md or .docx file, a folder of them, a .txt file, a zine.yaml, or a mission's file or
    id. Leave it out for the bundled zine, or give a GAME for that game's pocket reference.

    \b
    Example:
      spypress zine my-zine --backs short-edge
    """
    from spypress.jobs import make_zine

    order = {key: given.pop(key) for key in ("target", "thickness", "spine", "greyscale")}
    run(lambda options: make_zine(path, options, **order), given)
