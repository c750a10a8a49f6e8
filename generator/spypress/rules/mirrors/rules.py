"""The numbers of one table's game: ours, with any house rules laid over them."""

from dataclasses import dataclass
from fractions import Fraction

from spypress.rules.budgets import Budget


@dataclass(frozen=True)
class Rules:
    aoes: tuple[str, ...]
    leader_aoe: str
    rank_costs: tuple[int, ...]
    array: tuple[int, ...]
    effect_cost: int
    top_award: int
    top_awards_a_mission: int
    tick_penalty: int
    tick_drain: int
    deck_cards: int
    deck_dice: int
    deck_error: Fraction
    deck_bands: tuple[int, ...]
    shuffle_after: int
    budget: int
    creation: str
    pool_cap: int | None
    leader_bonus: bool
    bands: tuple[int, ...]
    trust_award: int
    time: str
    tick_minutes: int

    @property
    def ranks(self) -> range:
        return range(1, len(self.rank_costs) + 1)

    @property
    def spending(self) -> Budget:
        """Return how an agent's ranks are chosen, one for each of `aoes`."""
        array = self.array if self.creation == "array" else ()
        return Budget(len(self.aoes), self.ranks, self.rank_costs, self.budget, array=array)
