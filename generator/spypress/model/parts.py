"""Choose which parts a kit has. The choice changes no draw."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from spypress.base.problems import Refusal, closest, did_you_mean, quoted
from spypress.base.text import keyword, place_of
from spypress.model.declaration import PartDeclaration
from spypress.model.game import AnyGame

SHORT, ALL, WITHOUT = "short", "all", "without-"
# The parts that no game declares, and only some nights have.
DEBRIEF, STORY, PLAYERS_NOTES = "debrief", "story-so-far", "players-notes"


@dataclass(frozen=True)
class PartsAsked:
    """What the options say of a kit's parts. They have the last word over the night's `parts`."""

    short: bool = False
    added: Sequence[str] = ()
    removed: Sequence[str] = ()


@dataclass(frozen=True)
class ChosenParts:
    left_out: frozenset[str] = frozenset()
    # A short kit comes as its print files alone, and has slips to fold in place of private cards.
    is_short: bool = False


def part_names(game: AnyGame) -> list[str]:
    return list(dict.fromkeys([*game.declarations.parts, DEBRIEF, STORY, PLAYERS_NOTES]))


def short_parts(game: AnyGame) -> list[str]:
    """Name the parts that a table with dice needs."""
    declared = game.declarations.parts
    return [*(name for name, part in declared.items() if _is_in_short_kit(part)), PLAYERS_NOTES]


def _is_in_short_kit(part: PartDeclaration) -> bool:
    return bool(part.need and part.sheets) if part.short is None else part.short


def _spellings(game: AnyGame) -> Mapping[str, str]:
    """Return each part by its name, and a secret one by the rest of that name too."""
    names = part_names(game)
    secret = [name for name, part in game.declarations.parts.items() if part.secret]
    others = {name.removeprefix("secret-"): name for name in secret}
    return others | {f"secret-{name}": name for name in secret} | {name: name for name in names}


def _word(typed: str) -> str:
    """Read a part's name, which may be typed as its file's is."""
    return keyword(typed.lower().removesuffix(".pdf").replace("/", " ").replace("\\", " "))


def check_part_names(games: Sequence[AnyGame], typed: Iterable[str]) -> None:
    """Report each name that is a part of none of these games."""
    known = {word for game in games for word in _spellings(game)}
    names = list(dict.fromkeys(name for game in games for name in part_names(game)))
    for text in typed:
        if (word := _word(text).removeprefix(WITHOUT)) not in (*known, SHORT, ALL):
            listed, near = f"the parts are {', '.join(names)}", closest(word, names)
            hint = did_you_mean(near).followed_by(f"({listed})") if near else listed
            refusal = Refusal(
                "unknown-name", place_of(text), f"a kit has no part {quoted(text)}", hint
            )
            games[0].problems.add(refusal.as_problem())


def choose_parts(game: AnyGame, in_night: Sequence[str], asked: PartsAsked) -> ChosenParts:
    """Settle a kit's parts.

    A night's list has parts, and perhaps "short" or "all". It may also have "without PART", and
    with nothing but those it starts from all.
    """
    check_part_names([game], in_night)
    words = [*map(_word, in_night)]
    removed = [word.removeprefix(WITHOUT) for word in words if word.startswith(WITHOUT)]
    added = [word for word in words if not word.startswith(WITHOUT)] or [ALL]
    chosen, is_short = _named(game, added) - _named(game, removed), SHORT in added
    if asked.short:
        chosen, is_short = _named(game, [SHORT]), True
    more, fewer = ([*map(_word, typed)] for typed in (asked.added, asked.removed))
    chosen = (chosen | _named(game, more)) - _named(game, fewer)
    return ChosenParts(frozenset(part_names(game)) - chosen, is_short and ALL not in more)


def _named(game: AnyGame, words: Iterable[str]) -> set[str]:
    meanings = {word: [name] for word, name in _spellings(game).items()}
    meanings |= {SHORT: short_parts(game), ALL: part_names(game)}
    return {name for word in words for name in meanings.get(word, ())}
