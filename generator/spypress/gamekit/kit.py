"""A loaded night in; a plain description of its kit out. All of a night's drawing happens here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from spypress.base.bars import all_revealed, barred
from spypress.base.document import Card, CardStack, Document, Page
from spypress.base.eras import ERAS
from spypress.base.problems import quoted
from spypress.base.props import PropSheets
from spypress.base.text import place_of, slug
from spypress.gamekit.campaign_sheets import DEBRIEF, STORY, debrief_sheet, is_ours, story_sheet
from spypress.gamekit.card_records import with_pictures_inside
from spypress.gamekit.cards import cards_of
from spypress.gamekit.deck import Deck
from spypress.gamekit.declaration import PartDeclaration
from spypress.gamekit.faces import warn_of_doubles, with_own_faces
from spypress.gamekit.files import Night
from spypress.gamekit.game import AnyGame
from spypress.gamekit.history import dealer_for, played_of, warn_of_repeats
from spypress.gamekit.nights import DrawnNight, LoadedAgent, LoadedNight
from spypress.gamekit.played import Played
from spypress.gamekit.printables import AGENTS, DECK
from spypress.gamekit.props.nights import night_props
from spypress.gamekit.sheets import sheet_of
from spypress.reading.schema import Loaded
from spypress.reading.writing import plain, saved_fields

PLAYERS_NOTES = "players-notes"


@dataclass(frozen=True)
class Part:
    """One PDF of a kit. `name` is its key under `parts` in the labels."""

    name: str
    printable: Document | CardStack | PropSheets
    audience: str
    need: int | None
    two_sided: bool
    cut: bool
    secret: bool
    # Inside the kit's folder, or its secret one.
    file: str


@dataclass(frozen=True)
class Kit:
    """`record` holds the keys of the `saved` night, with all that it left open settled."""

    game: AnyGame
    saved: Night
    title: str
    seed: int
    team: Sequence[LoadedAgent[Any]]
    headlines: Sequence[tuple[str, str]]
    parts: Sequence[Part]
    deck: Deck | None
    record: Mapping[str, object]
    absent: Sequence[LoadedAgent[Any]]
    # What the following night remembers of this one.
    played: Played
    # By the paths that `record` gives them.
    pictures: Mapping[str, bytes]

    @property
    def paper(self) -> str | None:
        return self.saved.paper


def draw_night(loaded: LoadedNight) -> DrawnNight:
    """The team rounded out, and the mission: as much as the agents' own sheets need."""
    game, night = loaded.game, loaded.saved.value
    path, known = loaded.saved.path, [member.agent for member in loaded.team]
    recruits = with_own_faces(
        game, game.recruit(loaded.to_generate, loaded.seed, known, night), known
    )
    team = [*loaded.team, *(LoadedAgent(Loaded(it, path), game.speaking_of(it)) for it in recruits)]
    dealer = dealer_for(loaded)
    dealer.share(game.room_draws, night.room_seed)
    return game.draw(loaded.saved, team, dealer)


def draw_kit(loaded: LoadedNight, with_deck: bool = True) -> Kit:
    """Balancing the deck takes a while, and no other part depends on it."""
    drawn = draw_night(loaded)
    game, night, declared = drawn.game, drawn.saved.value, drawn.game.printables.parts
    dealt = with_deck and any(DECK in part.cards for part in declared.values())
    deck = game.deck(None, drawn.dealer) if dealt else None
    parts = [*filter(None, (_draw_part(drawn, deck, name, it) for name, it in declared.items()))]
    for name, page in _further_sheets(drawn, loaded.history).items():
        if is_ours(game, name):
            parts.append(_for_the_game_master(name, page))
    parts = [all_revealed(part) if part.secret else part for part in parts]
    ordered = sorted(parts, key=lambda part: (part.need is None, part.need or 0, part.secret))
    drawn.dealer.warn_of_changes(game.problems)
    warn_of_repeats(drawn)
    warn_of_doubles(game, [member.agent for member in drawn.team], drawn.dealer.record)
    draws, pictures = with_pictures_inside(game, drawn.dealer.draws())
    keys = saved_fields(night) | dict(drawn.settled) | {"seed": loaded.seed}
    keys |= {"era": game.era} if night.era or game.era != ERAS[0] else {}
    if loaded.own_seed not in (None, loaded.seed):
        keys.setdefault("in_place_of_seed", loaded.own_seed)
    # A record stands alone, so it holds the whole history in place of a link to it.
    keys |= {"played": plain(loaded.history)} if loaded.history else {}
    keys = {key: it for key, it in keys.items() if key not in ("pregenerate", "after", "draws")}
    return Kit(
        game,
        night,
        barred(drawn.title),
        loaded.seed,
        tuple(drawn.team),
        tuple(drawn.headlines),
        tuple(ordered),
        deck,
        keys | {"draws": plain(draws)},
        loaded.absent,
        played_of(drawn, loaded.history),
        pictures,
    )


def _further_sheets(drawn: DrawnNight, history: Sequence[Played]) -> dict[str, Page]:
    """Return the sheets that no game declares, and only some nights have."""
    game, sheets = drawn.game, {}
    if history:
        sheets = {DEBRIEF: debrief_sheet(game, drawn, history), STORY: story_sheet(drawn, history)}
    if agents := [member.agent for member in drawn.team if member.agent.private_notes]:
        notes = [(agent.player or "", agent.name, agent.private_notes) for agent in agents]
        title = game.say(f"parts.{PLAYERS_NOTES}.title")
        sheets[PLAYERS_NOTES] = game.page("convention/players-notes", title, notes=notes)
    return sheets


def _for_the_game_master(name: str, page: Page) -> Part:
    return Part(
        name,
        Document(page.name, (page,)),
        audience="master",
        need=2 if name == PLAYERS_NOTES else None,
        two_sided=False,
        cut=False,
        secret=name != DEBRIEF,
        file=f"{name}.pdf",
    )


def _draw_part(
    drawn: DrawnNight, deck: Deck | None, name: str, declared: PartDeclaration
) -> Part | None:
    game, cards, pages = drawn.game, list[Card](), list[Page]()
    sets, sheets = drawn.dealer.in_kit(declared.cards), drawn.dealer.in_kit(declared.sheets)
    for held in sets:
        cards += cards_of(game, held, drawn) if held != DECK else deck.stack.cards if deck else ()
    for held in sheets:
        pages += drawn.agent_pages if held == AGENTS else [sheet_of(game, held, drawn)]
    title, file = game.say(f"parts.{name}.title"), slug(name, "part")
    printable: Document | CardStack | PropSheets
    if cards:
        printable = CardStack(title, tuple(cards))
    elif pages:
        printable = Document(title, tuple(pages), by_page=AGENTS in sheets)
    elif declared.props and (props := night_props(drawn, declared.secret)).pieces:
        printable, file = props, _without_secret(file, game) if declared.secret else file
    else:
        if sets not in ([], [DECK]):
            message = f"{quoted(name)} has no cards, so it is left out of the kit"
            game.problems.warning("empty-list", place_of(name), message, "give it some entries")
        return None
    return Part(
        name,
        printable,
        declared.audience or ("master" if declared.secret else "everyone"),
        declared.need,
        declared.two_sided,
        declared.cut,
        declared.secret,
        f"{file}.pdf",
    )


def _without_secret(file: str, game: AnyGame) -> str:
    """`secret-props` is secret/props.pdf, unless a pack has a secret part of that name."""
    other = game.printables.parts.get(short := file.removeprefix("secret-"))
    return file if other and other.secret else short
