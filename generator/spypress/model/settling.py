"""Fill every gap that a night leaves. All of a night's drawing happens here, once."""

from dataclasses import replace
from typing import Any

from spypress.model.dealer import Dealer
from spypress.model.declaration import PartDeclaration
from spypress.model.files import next_number
from spypress.model.history import dealer_for, played_of, warn_of_repeats
from spypress.model.nights import (
    LoadedAgent,
    LoadedNight,
    PartContents,
    PublicHalf,
    SecretHalf,
    SettledNight,
)
from spypress.model.people import warn_of_doubles, with_own_faces
from spypress.model.picking import deal_entries
from spypress.model.printables import AGENTS, DECK, OF_THE_MISSION
from spypress.read.schema import Loaded


def settle(loaded: LoadedNight, with_deck: bool = True) -> SettledNight:
    """Settle a night: its team, its mission, and what every part of its kit holds.

    Balancing the deck takes a while, and nothing else depends on it, so it can be left out.
    """
    team, dealer = _whole_team(loaded), dealer_for(loaded)
    public, secret = _halves_without_parts(loaded, team, dealer)
    public_parts, secret_parts = {}, {}
    for name, part in public.game.declarations.parts.items():
        if part.secret:
            secret_parts[name] = _deal_part(part, public, secret, dealer)
        else:
            public_parts[name] = _deal_part(part, public, None, dealer)
    # There is one deck, however many parts it is printed in.
    has_deck = any(DECK in dict(part.cards) for part in (public_parts | secret_parts).values())
    deck = public.game.deal_deck(None, dealer) if has_deck and with_deck else None
    dealer.warn_of_changes(loaded.game.problems)
    warn_of_repeats(loaded, dealer)
    warn_of_doubles(public.game, [member.agent for member in team], dealer.record)
    public = replace(public, parts=public_parts, deck=deck)
    return _settled_night(loaded, team, public, replace(secret, parts=secret_parts), dealer)


def settle_without_kit(loaded: LoadedNight) -> SettledNight:
    """Settle only a night's team and its mission, which is all that handouts and props need."""
    team, dealer = _whole_team(loaded), dealer_for(loaded)
    return _settled_night(loaded, team, *_halves_without_parts(loaded, team, dealer), dealer)


def _whole_team(loaded: LoadedNight) -> list[LoadedAgent[Any]]:
    """Return the night's own agents, and then those that are generated for it."""
    game, known = loaded.game, [member.agent for member in loaded.team]
    recruits = game.recruit(loaded.to_generate, loaded.seed, known, loaded.saved.value)
    generated = [
        LoadedAgent(Loaded(agent, loaded.saved.path), game.speaking_of(agent))
        for agent in with_own_faces(game, recruits, known)
    ]
    return [*loaded.team, *generated]


def _halves_without_parts(
    loaded: LoadedNight, team: list[LoadedAgent[Any]], dealer: Dealer
) -> tuple[PublicHalf, SecretHalf]:
    known_to_all = [
        replace(member, saved=replace(member.saved, value=member.agent.replace(private_notes=None)))
        for member in team
    ]
    own = loaded.mission.value if loaded.mission else None
    public, secret = loaded.game.decide_mission(loaded.saved, known_to_all, dealer, own)
    public = replace(
        public,
        date=loaded.saved.value.date,
        number_in_campaign=next_number(loaded.history),
        place=loaded.saved.place(),
    )
    return public, replace(secret, history=tuple(loaded.history))


def _deal_part(
    part: PartDeclaration,
    public: PublicHalf,
    secret: SecretHalf | None,
    dealer: Dealer,
) -> PartContents:
    """Deal what one PDF of the kit needs. A public one is given no secret half."""
    game, declared = public.game, public.game.declarations

    def deal_cards(name: str) -> Any:
        if own := game.dealt_cards.get(name):
            return own.deal(public, secret, dealer)
        if name == DECK or name in game.card_makers:
            return None
        return deal_entries(game, name, declared.cards[name], public.where, dealer)

    def deal_sheet(name: str) -> Any:
        if own := game.dealt_sheets.get(name):
            return own.deal(public, secret, dealer)
        if name == AGENTS or name in game.sheet_makers or declared.sheets[name].agent:
            return None
        return deal_entries(game, name, declared.sheets[name], public.where, dealer)

    return PartContents(
        cards=[(name, deal_cards(name)) for name in dealer.in_kit(part.cards, OF_THE_MISSION)],
        sheets=[(name, deal_sheet(name)) for name in dealer.in_kit(part.sheets, OF_THE_MISSION)],
    )


def _settled_night(
    loaded: LoadedNight,
    team: list[LoadedAgent[Any]],
    public: PublicHalf,
    secret: SecretHalf,
    dealer: Dealer,
) -> SettledNight:
    return SettledNight(
        public=public,
        secret=secret,
        seed=loaded.seed,
        entries={purpose: tuple(entries) for purpose, entries in dealer.record.items()},
        played=played_of(loaded, public, secret, dealer),
        saved=loaded.saved.value,
        seed_in_file=loaded.seed_in_file,
        team=tuple(team),
        absent=loaded.absent,
        recorded_draws=dealer.draws(),
        own_mission=loaded.mission,
    )
