"""Print whole sets of prep cards, files of one's own, and the icons to choose among."""

from collections.abc import Sequence
from os import fspath
from pathlib import Path

from spypress.art.icons import icon_names, nearest_icons, search_icons
from spypress.base.document import CardStack
from spypress.base.problems import NOWHERE, Refusal, WrongCall, quoted, suggest
from spypress.base.text import distinct_slugs, keyword, place_of, slug
from spypress.compose.cards import whole_set
from spypress.compose.own_cards import own_stack
from spypress.jobs.job import Job
from spypress.jobs.options import AnyPath, Options, Result
from spypress.jobs.summaries import cards_summary
from spypress.loading.own_cards import CARD_ENDINGS, load_own_cards, warn_of_other_game
from spypress.model.game import AnyGame
from spypress.model.own_cards import CardsFile, OwnBack, OwnCard
from spypress.model.printables import DECK
from spypress.pdf.card_files import at_size, card_files, check_card_options, only_numbered
from spypress.read.schema import Loaded
from spypress.store.writing import CARDS, Folder, pictures_of_sets, sets_that_are_gone

# In the ledger these are not the game's, so that none is taken for a set that has gone.
OWN_CARDS = "own cards"


def card_sets(game: str, options: Options | None = None) -> list[str]:
    """List our sets of cards, and those of the options' packs.

    `check_files` says what is wrong with a pack.
    """
    loader = Job(options).loader
    with loader.attempting():
        return list(loader.game(game).declarations.cards)
    return []


def make_cards(
    game: str,
    options: Options | None = None,
    *,
    sets: Sequence[AnyPath] = (),
    only: Sequence[int] = (),
    target: str = "home",
    size: str | None = None,
    back_title: str | None = None,
    back_picture: AnyPath | None = None,
) -> Result:
    """Print sets of cards.

    Each of `sets` is a set's name or, if it has an ending, a file of one's own cards.

    `only` reprints the cards at these places in one of them, counting from 1.
    """
    asked = list(dict.fromkeys(fspath(given) for given in sets))
    files = [Path(name) for name in asked if Path(name).suffix]
    names = [name for name in asked if not Path(name).suffix]
    job = Job(options, [*files, *filter(None, [back_picture])])
    check_card_options(job.options, target, size)
    if only and len(asked) != 1:
        raise WrongCall("name the one set whose cards you want again")
    if (back_title or back_picture) and not files:
        raise WrongCall("a back's title and picture are for a file of your own cards")
    with job.running():
        chosen_game = job.game(game)
        stacks = _sets(chosen_game, names if asked else list(chosen_game.declarations.cards))
        eras = _eras_of(chosen_game, list(stacks))
        back = OwnBack.model_construct(
            title=back_title, picture=back_picture and fspath(back_picture)
        )
        for name, path in zip(_names_for(chosen_game, files), files, strict=True):
            with job.loader.attempting():
                own = load_own_cards(job.loader, path, chosen_game, back)
                warn_of_other_game(own, chosen_game)
                stacks[name] = own_stack(chosen_game, own)
                eras |= {card.era for card in own.value.cards}
        _print(job, chosen_game, stacks, only, target, size, bool(asked), bool(files))
        # Says what was left out, so that nobody hunts for an entry that they wrote.
        for era in eras - {None, chosen_game.era}:
            job.summary += f" For the {era} cards, add --era {era}."
    return job.result()


def check_own_cards(job: Job, path: Path, layout: bool) -> None:
    games = job.loader.content().games
    own = load_own_cards(job.loader, path, next(iter(games.values())))
    game = job.loader.game(own.value.game or next(iter(games)))
    for era in sorted({card.era or game.era for card in own.value.cards} or {game.era}):
        stack = own_stack(game.in_era(era), own)
        if layout:
            job.printer(game).print(stack)


def _sets(game: AnyGame, names: Sequence[str]) -> dict[str, CardStack]:
    known = game.declarations.cards
    for name in (name for name in names if keyword(name) not in known):
        near = next(
            (
                file
                for file in Path().iterdir()
                if file.stem == name and file.suffix in CARD_ENDINGS
            ),
            None,
        )
        hint = f"for your own cards, name the whole file: {near}" if near else suggest(name, known)
        raise WrongCall(f"{game.id} has no set called {quoted(name)}: {hint}")
    return {name: whole_set(game, name) for name in map(keyword, names)}


def _names_for(game: AnyGame, files: Sequence[Path]) -> list[str]:
    """Return what follows the game in each output file's name.

    It is never that of a set or the deck.
    """
    taken = [DECK, *game.declarations.cards]
    return distinct_slugs([*taken, *(path.stem for path in files)], "cards")[len(taken) :]


def _eras_of(game: AnyGame, sets: Sequence[str]) -> set[str | None]:
    lists = filter(
        None, (game.declarations.list_of(name, game.declarations.cards[name]) for name in sets)
    )
    return {entry.era for listed in lists for entry in game.entries_of_any_era(listed.name)}


def _print(
    job: Job,
    game: AnyGame,
    stacks: dict[str, CardStack],
    only: Sequence[int],
    target: str,
    size: str | None,
    named: bool,
    own: bool,
) -> None:
    made, printer = [], job.printer(game)
    ending = "-reprint" if only else ""
    stems = {name: f"{game.id}-{name}{ending}" for name in stacks}
    for done, (name, stack) in enumerate(stacks.items()):
        job.printers.progress(name, done, len(stacks))
        if not stack.cards:
            report = job.problems.error if named else job.problems.warning
            message = f'the set "{name}" is empty'
            report("empty-list", place_of(name), message, "give it some entries in your pack")
            continue
        stack = at_size(only_numbered(stack, only) if only else stack, size)
        made.append(card_files(printer, stack, job.out, stems[name], target))
    present = [name for name in game.declarations.cards if name not in stacks or stacks[name].cards]
    pictures = pictures_of_sets(stems.values(), target)
    job.folders.append(
        Folder(
            job.out,
            OWN_CARDS if own else CARDS,
            {name: data for card_set in made for name, data in card_set.files.items()},
            supersedes=lambda owner, name: owner in (CARDS, OWN_CARDS) and pictures(CARDS, name),
            outdates=sets_that_are_gone(game.id, [f"{game.id}-{name}" for name in present]),
        )
    )
    job.summary = cards_summary(job.out, printer, made, target)


MOST_SHOWN = 360


def find_icons(words: str = "") -> list[str]:
    """List the icons whose names hold all these words, the likeliest first.

    With no words, every name.
    """
    return search_icons(words) if words.strip() else list(icon_names())


def list_icons(words: str = "", options: Options | None = None, *, show: bool = False) -> Result:
    """Look for icons.

    Finding none is an error, with the nearest names. `show` prints each on a mini card.
    """
    job = Job(options)
    with job.running():
        if not (names := find_icons(words)):
            near = ", ".join(map(quoted, nearest_icons(words)))
            hint = f"the nearest are {near}" if near else "try one plain English word"
            raise Refusal("nothing-found", NOWHERE, f"no icon's name has {quoted(words)}", hint)
        job.summary = "\n".join(names)
        if show:
            _print_icons(job, words, names)
    return job.result()


def _print_icons(job: Job, words: str, names: list[str]) -> None:
    if len(names) > MOST_SHOWN:
        raise WrongCall(f"{len(names):,} icons match, and {MOST_SHOWN} can be shown: add a word")
    game, stem = job.game(next(iter(job.loader.content().games))), f"icons-{slug(words, 'all')}"
    cards = [OwnCard.model_construct(icon=name, text=name) for name in names]
    file = CardsFile.model_construct(cards=cards, size="mini")
    printer = job.printer(game)
    made = card_files(printer, own_stack(game, Loaded(file, Path(stem))), job.out, stem, "home")
    job.folders.append(Folder(job.out, "icons", made.files))
    job.summary += f"\n{cards_summary(job.out, printer, [made], 'home')}"
