"""Which of the files that earlier runs left in a folder a new build replaces, or puts in doubt."""

import re
from collections.abc import Collection

from spypress.base.targets import ZINE_TARGETS
from spypress.output.writing import Earlier

CARDS = "cards"
# What follows a set's name in the names of its pictures, of which there may be any number.
_PICTURES = {"png": r"-png/.*", "tts": r"-(sheet-\d+|back|back-\d+)\.png"}
_ANY_TARGET = "|".join([*_PICTURES.values(), r"(-screen|-drivethru)?\.pdf", r"-tts\.json"])


def pictures_of_sets(stems: Collection[str], target: str) -> Earlier:
    return lambda owner, name: (
        owner == CARDS and target in _PICTURES and _starts_with(name, stems, _PICTURES[target])
    )


def sets_that_are_gone(game: str, stems: Collection[str]) -> Earlier:
    """Pick the files of sets that the game no longer has.

    `stems` start the names of the files of all the sets that the game has now.
    """
    return lambda owner, name: (
        owner == CARDS
        and name.startswith(f"{game}-")
        and not _starts_with(name, stems, f"(-reprint)?({_ANY_TARGET})")
    )


def zine_owner(name: str, target: str) -> str:
    return f"{name} {target}"


def other_zines(ours: Collection[str]) -> Earlier:
    """Pick the files of zines whose names are not among `ours`.

    A zine under a new title looks like another zine.
    """

    def is_other(owner: str, name: str) -> bool:
        zine, _, target = owner.partition(" ")
        return target in ZINE_TARGETS and zine not in ours

    return is_other


def _starts_with(name: str, stems: Collection[str], rest: str) -> bool:
    return any(re.fullmatch(re.escape(stem) + rest, name) for stem in stems)
