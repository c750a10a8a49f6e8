"""The numbers of one table's game: ours, with any house rules laid over them."""

from dataclasses import dataclass
from fractions import Fraction

from spypress.rules.budgets import Budget


@dataclass(frozen=True)
class Rules:
    attributes: tuple[str, ...]
    attribute_dice: int
    least_dice: int
    most_dice: int
    motivations: tuple[str, ...]
    motivations_held: int
    success_from: int
    clean_successes: int
    acts: int
    complications: tuple[str, ...]
    asset_kinds: tuple[str, ...]
    villain_types: tuple[str, ...]
    scheme_kinds: tuple[str, ...]
    deck_cards: int
    deck_error: Fraction
    shuffle_after: int
    one_success: str
    setback_complications: tuple[str, ...]
    setback_boxes: int
    act_clears: str
    recovery_costs_asset: bool
    assets: int
    resolve_boxes: int

    @property
    def pools(self) -> range:
        return range(self.least_dice, self.most_dice + 1)

    @property
    def spending(self) -> Budget:
        """Return how the Spy's dice are shared among her `attributes`."""
        count, pools = len(self.attributes), self.pools
        return Budget(count, pools, tuple(pools), self.attribute_dice, exact=True)

    @property
    def dice_crossed_off(self) -> int:
        return self.most_dice * len(self.attributes) - self.attribute_dice
