"""Whole sets of prep cards."""

from collections.abc import Sequence

from spypress.base.problems import WrongCall, quoted, suggest
from spypress.base.text import keyword, place_of
from spypress.gamekit.cards import whole_set
from spypress.gamekit.game import AnyGame
from spypress.jobs.job import Job
from spypress.jobs.options import Options, Result
from spypress.jobs.wording import cards_summary
from spypress.output.card_files import card_files, check_card_options, only_numbered
from spypress.output.earlier import CARDS, pictures_of_sets, sets_that_are_gone
from spypress.output.writing import Folder


def card_sets(game: str, options: Options | None = None) -> list[str]:
    """Ours, and those of the options' packs. `check_files` says what is wrong with a pack."""
    loader = Job(options).loader
    with loader.attempting():
        return list(loader.game(game).printables.cards)
    return []


def make_cards(
    game: str,
    options: Options | None = None,
    *,
    sets: Sequence[str] = (),
    only: Sequence[int] = (),
    target: str = "home",
) -> Result:
    """`only` reprints the cards at these places in one set, counting from 1."""
    job = Job(options)
    check_card_options(job.options, target)
    if only and len(sets) != 1:
        raise WrongCall("name the one set whose cards you want again")
    with job.running():
        played = job.game(game)
        known = played.printables.cards
        for name in sets:
            if keyword(name) not in known:
                raise WrongCall(f"{game} has no set called {quoted(name)}: {suggest(name, known)}")
        stacks = {name: whole_set(played, name) for name in map(keyword, sets or list(known))}
        made, printer = [], job.printer(played)
        stems = {name: f"{game}-{name}{'-reprint' * bool(only)}" for name in stacks}
        for done, (name, stack) in enumerate(stacks.items()):
            job.printers.progress(name, done, len(stacks))
            if not stack.cards:
                report = job.problems.error if sets else job.problems.warning
                message = f'the set "{name}" is empty'
                report("empty-list", place_of(name), message, "give it some entries in your pack")
                continue
            stack = only_numbered(stack, only) if only else stack
            made.append(card_files(printer, stack, job.out, stems[name], target))
        present = [f"{game}-{name}" for name in known if name not in stacks or stacks[name].cards]
        job.folders.append(
            Folder(
                job.out,
                CARDS,
                {name: data for it in made for name, data in it.files.items()},
                supersedes=pictures_of_sets(stems.values(), target),
                outdates=sets_that_are_gone(game, present),
            )
        )
        job.summary = cards_summary(job.out, printer, made, target)
        job.summary += _other_eras(played, list(stacks))
    return job.result()


def _other_eras(game: AnyGame, sets: Sequence[str]) -> str:
    """Says what was left out, so that nobody hunts for an entry that they wrote."""
    lists = filter(None, (game.printables.list_of(it, game.printables.cards[it]) for it in sets))
    eras = {entry.era for listed in lists for entry in game.entries_of_any_era(listed.name)}
    return "".join(f" For the {era} cards, add --era {era}." for era in eras - {None, game.era})
