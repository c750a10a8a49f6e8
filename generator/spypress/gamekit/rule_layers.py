"""A game's numbers: ours from rules.yaml, the packs' over them, and house rules over all."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from spypress.base.problems import Stop
from spypress.gamekit.files import HouseRules
from spypress.reading.library import Library
from spypress.reading.schema import validate
from spypress.reading.tree import Fields, field_name


@dataclass(frozen=True)
class RuleLayers:
    ours: Mapping[str, Any]
    from_packs: Mapping[str, Any]
    # What files and options have laid over ours and the packs'.
    from_table: Mapping[str, Any] = field(default_factory=dict)

    def under(self, given: Mapping[str, Any]) -> Self:
        return replace(self, from_table={**self.from_table, **given})

    @property
    def in_force(self) -> dict[str, Any]:
        return {**self.ours, **self.from_packs, **self.from_table}

    @property
    def changed(self) -> dict[str, Any]:
        return {key: value for key, value in self.in_force.items() if value != self.ours[key]}


def read_rule_layers(
    library: Library, game: str, tree: Fields, whole: type[HouseRules], house: type[HouseRules]
) -> RuleLayers:
    """`tree` is our rules.yaml, `whole` its schema, and `house` that of the house rules."""
    errors = library.problems.errors
    ours = validate(whole, tree.without("format"), library.context).given()
    if library.problems.errors > errors:
        raise Stop
    fixed = set(whole.model_fields) - set(house.model_fields)
    from_packs: dict[str, object] = {}
    for layer in library.pack_layers(f"content/{game}/rules.yaml"):
        # A pack may start from a copy of our file; what it leaves alone is not a change.
        same = [field_name(key) for key, value in layer.items() if value == tree.find(key)]
        changes = layer.without("format", "kind", *fixed.intersection(same))
        from_packs |= validate(house, changes, library.context).given()
    return RuleLayers(ours, from_packs)
