"""Make the cards that a user's mission, or one of ours, brings to a kit."""

from collections.abc import Sequence

from spypress.base.bars import barred_for_good
from spypress.base.document import Card
from spypress.base.text import place_of
from spypress.compose.cards import card_back, refuse_too_many
from spypress.compose.own_cards import own_cards
from spypress.model.dealer import Dealer
from spypress.model.game import AnyGame, DealtPrintable
from spypress.model.missions import MissionCard
from spypress.model.nights import PublicHalf, SecretHalf
from spypress.model.own_cards import OwnCard


def cards_in_set(game: AnyGame, card_set: str, rows: Sequence[OwnCard]) -> list[Card]:
    """Make cards with one set's back. They go to the players, so hidden words stay hidden."""
    if rows:
        refuse_too_many(sum(row.copies for row in rows), place_of(rows[0].id))
    wanted = [row for row in rows if row.era in (None, game.era)]
    return own_cards(game, barred_for_good(wanted), card_back(game, card_set))


def _public(night: PublicHalf, secret: SecretHalf | None, dealer: Dealer) -> list[MissionCard]:
    return night.mission.cards if night.mission else []


def _secret(night: PublicHalf, secret: SecretHalf, dealer: Dealer) -> list[MissionCard]:
    return [card for card in secret.mission.cards if not card.public] if secret.mission else []


MISSION_CARDS = {
    "cards-of-mission": DealtPrintable(
        _public, lambda night, rows: cards_in_set(night.game, "cards-of-mission", rows)
    ),
    "secret-cards-of-mission": DealtPrintable(
        _secret, lambda night, rows: cards_in_set(night.game, "secret-cards-of-mission", rows)
    ),
}
