"""Compose the pages of a settled night's kit. Nothing is drawn here."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import cast

from spypress.base.bars import all_revealed, barred
from spypress.base.document import Card, CardStack, Document, Page, PropSheets
from spypress.base.problems import quoted
from spypress.base.text import place_of, slug
from spypress.compose.cards import cards_of
from spypress.compose.props import night_props
from spypress.compose.sheets import (
    debrief_sheet,
    is_name_free,
    sheet_of,
    story_sheet,
)
from spypress.model.dice import Deck
from spypress.model.game import AnyGame
from spypress.model.nights import PartContents, PublicHalf, SecretHalf, SettledNight
from spypress.model.parts import DEBRIEF, PLAYERS_NOTES, STORY, PartsAsked, choose_parts
from spypress.model.printables import AGENTS, DECK, OF_THE_MISSION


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
    # Whether a mission has secret props, cards or a site is itself a secret.
    is_in_every_kit: bool = True

    @property
    def pieces_to_cut(self) -> int:
        if isinstance(self.printable, Document):
            pages = self.printable.pages if self.cut else ()
            return sum(cast(int, page.context.get("pieces", 1)) for page in pages)
        is_cards = isinstance(self.printable, CardStack)
        return len(getattr(self.printable, "cards" if is_cards else "pieces"))


@dataclass(frozen=True)
class Kit:
    """A night's pages, in the order that Start here lists them, before they are typeset."""

    night: SettledNight
    parts: Sequence[Part]
    deck: Deck | None
    is_short: bool = False
    left_out: frozenset[str] = frozenset()

    @property
    def game(self) -> AnyGame:
        return self.night.game

    @property
    def title(self) -> str:
        return barred(self.night.public.title)

    @property
    def paper(self) -> str | None:
        return self.night.saved.paper


def compose_kit(night: SettledNight, asked: PartsAsked | None = None) -> Kit:
    """Make the pages of every part that a night's kit is to have."""
    game, secret = night.game, night.secret
    chosen = choose_parts(game, night.saved.parts, asked or PartsAsked())
    public = replace(night.public, left_out=chosen.left_out)
    declared = {k: part for k, part in game.declarations.parts.items() if k not in chosen.left_out}
    has_deck = any(DECK in part.cards for part in declared.values())
    deck = game.compose_deck(public.deck) if public.deck and has_deck else None
    parts = []
    for name in declared:
        if name in secret.parts:
            part = all_revealed(
                _compose_part(name, secret.parts[name], public, secret, deck, chosen.is_short)
            )
        else:
            part = _compose_part(name, public.parts[name], public, None, deck, chosen.is_short)
        if part:
            parts.append(part)
    for name, page in _further_sheets(night).items():
        if is_name_free(game, name) and name not in chosen.left_out:
            part = _for_the_game_master(name, page)
            parts.append(all_revealed(part) if part.secret else part)
    parts.sort(key=lambda part: (part.need is None, part.need or 0, part.secret))
    return Kit(night, tuple(parts), deck, chosen.is_short, chosen.left_out)


def _further_sheets(night: SettledNight) -> dict[str, Page]:
    """Return the sheets that no game declares, and only some nights have."""
    game, sheets = night.game, {}
    if night.secret.history:
        sheets = {DEBRIEF: debrief_sheet(game, night.public), STORY: story_sheet(night)}
    if agents := [member.agent for member in night.team if member.agent.private_notes]:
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


def _compose_part(
    name: str,
    contents: PartContents,
    public: PublicHalf,
    secret: SecretHalf | None,
    deck: Deck | None,
    is_short: bool,
) -> Part | None:
    """Make one PDF's pages, or None if it has none. A public one is given no secret half."""
    game, cards, pages = public.game, list[Card](), list[Page]()
    declared = game.declarations.parts[name]
    as_slips = is_short and not contents.sheets and len(contents.cards) == 1
    as_slips = as_slips and contents.cards[0][0] in game.cards_as_slips
    for card_set, dealt in contents.cards:
        if as_slips:
            pages.append(game.cards_as_slips[card_set](public, dealt))
        elif card_set != DECK:
            cards += cards_of(game, card_set, public, dealt)
        elif deck:
            cards += deck.stack.cards
    for sheet, dealt in contents.sheets:
        if sheet == AGENTS:
            pages += game.agent_pages_for_night(public)
        elif sheet in game.dealt_sheets:
            pages += game.dealt_sheets[sheet].make(public, dealt)
        else:
            pages.append(sheet_of(game, sheet, public, dealt))
    title, file = game.say(f"parts.{name}.title"), slug(name, "part")
    if declared.secret and (declared.props or name in game.declarations.ours.kit):
        file = _without_secret(file, game)
    printable: Document | CardStack | PropSheets
    if cards:
        printable = CardStack(title, tuple(cards))
    elif pages:
        alone = AGENTS in dict(contents.sheets) or any(page.flows for page in pages)
        printable = Document(title, tuple(pages), by_page=alone)
    elif declared.props and (props := night_props(public, secret)).pieces:
        printable = props
    else:
        if any(card_set not in (DECK, *OF_THE_MISSION) for card_set, _ in contents.cards):
            message = f"{quoted(name)} has no cards, so it is left out of the kit"
            game.problems.warning("empty-list", place_of(name), message, "give it some entries")
        return None
    held = dict([*contents.cards, *contents.sheets])
    is_optional = bool(held.keys() & {"sites-of-mission", "secret-cards-of-mission"})
    return Part(
        name,
        printable,
        declared.audience or ("master" if declared.secret else "everyone"),
        declared.need,
        declared.two_sided,
        declared.cut or as_slips,
        declared.secret,
        f"{file}.pdf",
        is_in_every_kit=not declared.secret or not (declared.props or is_optional),
    )


def _without_secret(file: str, game: AnyGame) -> str:
    """Shorten the name of a secret part's file.

    `secret-props` is secret/props.pdf, unless a pack has a secret part of that name.
    """
    other = game.declarations.parts.get(short := file.removeprefix("secret-"))
    return file if other and other.secret else short
