"""Find icons by name, and print them to choose among."""

from pathlib import Path

from spypress.art.icons import icon_names, nearest_icons, search_icons
from spypress.base.problems import NOWHERE, Refusal, WrongCall, quoted
from spypress.base.text import slug
from spypress.gamekit.own_cards import CardsFile, OwnCard, own_stack
from spypress.jobs.job import Job
from spypress.jobs.options import Options, Result
from spypress.jobs.wording import cards_summary
from spypress.output.card_files import card_files
from spypress.output.writing import Folder
from spypress.reading.schema import Loaded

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
            _print(job, words, names)
    return job.result()


def _print(job: Job, words: str, names: list[str]) -> None:
    if len(names) > MOST_SHOWN:
        raise WrongCall(f"{len(names):,} icons match, and {MOST_SHOWN} can be shown: add a word")
    game, stem = job.game(next(iter(job.loader.content().games))), f"icons-{slug(words, 'all')}"
    cards = [OwnCard.model_construct(icon=name, text=name) for name in names]
    file = CardsFile.model_construct(cards=cards, size="mini")
    printer = job.printer(game)
    made = card_files(printer, own_stack(game, Loaded(file, Path(stem))), job.out, stem, "home")
    job.folders.append(Folder(job.out, "icons", made.files))
    job.summary += f"\n{cards_summary(job.out, printer, [made], 'home')}"
