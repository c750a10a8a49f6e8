"""Whole sets of prep cards."""

from collections.abc import Sequence

from spypress.base.document import CardStack
from spypress.base.problems import NOWHERE, quoted, suggest
from spypress.base.text import keyword
from spypress.games.products import WrongCall
from spypress.jobs.card_files import card_files, check_call, only_numbered, summary
from spypress.jobs.job import Job
from spypress.jobs.options import Options, Result
from spypress.jobs.output import Folder


def card_sets(game: str) -> list[str]:
    return list(Job(None).game(game).card_sets())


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
    check_call(job, target)
    if only and len(sets) != 1:
        raise WrongCall("name the one set whose cards you want again")
    with job.running():
        played = job.game(game)
        makers = played.card_sets()
        for name in sets:
            if keyword(name) not in makers:
                raise WrongCall(f"{game} has no set called {quoted(name)}: {suggest(name, makers)}")
        stacks = {name: makers[name]() for name in map(keyword, sets or list(makers))}
        made, printer = [], job.printer(played)
        for done, (name, cards) in enumerate(stacks.items()):
            job.progress(name, done, len(stacks))
            if not cards:
                report = job.problems.error if sets else job.problems.warning
                report(NOWHERE, f'the set "{name}" is empty', "a pack has removed all its entries")
                continue
            stack = CardStack(played.say(f"sets.{name}.back"), cards)
            stack = only_numbered(stack, only) if only else stack
            made.append(
                card_files(job, printer, stack, f"{game}-{name}{'-reprint' * bool(only)}", target)
            )
        job.folders.append(
            Folder(job.out, "cards", {n: data for m in made for n, data in m.files.items()})
        )
        job.summary = summary(job, printer, made, target)
    return job.result()
