"""Whole sets of prep cards."""

from collections.abc import Sequence

from spypress.base.document import CardStack
from spypress.base.problems import NOWHERE, quoted, suggest
from spypress.base.text import keyword
from spypress.games.products import WrongCall
from spypress.jobs.job import Job
from spypress.jobs.options import Options, Result
from spypress.jobs.output import Folder
from spypress.jobs.wording import TWO_SIDED, counted, files_in


def card_sets(game: str) -> list[str]:
    return list(Job(None).game(game).card_sets())


def make_cards(game: str, options: Options | None = None, *, sets: Sequence[str] = ()) -> Result:
    job = Job(options)
    with job.running():
        played = job.game(game)
        makers = played.card_sets()
        for name in sets:
            if keyword(name) not in makers:
                raise WrongCall(f"{game} has no set called {quoted(name)}: {suggest(name, makers)}")
        stacks = {name: makers[name]() for name in map(keyword, sets or list(makers))}
        files, sheets, printer = {}, 0, job.printer(played)
        for done, (name, cards) in enumerate(stacks.items()):
            job.progress(name, done, len(stacks))
            if not cards:
                report = job.problems.error if sets else job.problems.warning
                report(NOWHERE, f'the set "{name}" is empty', "a pack has removed all its entries")
                continue
            printed = printer.print(CardStack(played.say(f"sets.{name}.back"), cards))
            files[f"{game}-{name}.pdf"] = printed.pdf
            sheets += printed.pages // 2
        job.folders.append(Folder(job.out, "cards", files))
        job.summary = (
            f"Print {files_in(job.out, list(files))} at 100% {TWO_SIDED}: "
            f"{counted(sheets, 'sheet')} of {printer.paper.name}."
        )
    return job.result()
