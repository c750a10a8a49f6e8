"""A game's numbers: ours from rules.yaml, the packs' over them, and house rules over all."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from spypress.base.problems import Refusal
from spypress.base.text import place_of
from spypress.model.files import MOST_OWN_RULES, MOST_TRACKS, HouseRules, Track, track_id
from spypress.read.library import Library
from spypress.read.schema import validate
from spypress.read.tree import Fields, field_name

# The house rules that every game has. They are printed as given, and no arithmetic reads them.
TABLES_OWN = ("own_rules", "tracks")


def _over(below: Mapping[str, Any], above: Mapping[str, Any]) -> dict[str, Any]:
    """Lay one set of house rules over another.

    The later value wins, but lines and tracks add up, so that no layer's words are lost.
    """
    lines = dict.fromkeys([*below.get("own_rules", ()), *above.get("own_rules", ())])
    tracks = {
        track_id(track.name): track
        for track in [*below.get("tracks", ()), *above.get("tracks", ())]
    }
    names = [track.name for track in tracks.values()]
    for noun, given, most in (("rules", [*lines], MOST_OWN_RULES), ("tracks", names, MOST_TRACKS)):
        if len(given) > most:
            message = f"with those from other files, this table has {len(given)} {noun} of its own"
            raise Refusal("over-limit", place_of(given[most]), message, f"the limit is {most}")
    added = {"own_rules": list(lines), "tracks": list(tracks.values())}
    return {**below, **above, **{key: value for key, value in added.items() if value}}


@dataclass(frozen=True)
class RuleLayers:
    ours: Mapping[str, Any]
    from_packs: Mapping[str, Any]
    # What files and options have laid over ours and the packs'.
    from_table: Mapping[str, Any] = field(default_factory=dict)

    def under(self, given: Mapping[str, Any]) -> Self:
        return replace(self, from_table=_over(self.from_table, given))

    @cached_property
    def in_force(self) -> Mapping[str, Any]:
        return _over(_over(self.ours, self.from_packs), self.from_table)

    @property
    def own_rules(self) -> Sequence[str]:
        return tuple(self.in_force["own_rules"])

    @property
    def tracks(self) -> Sequence[Track]:
        return tuple(self.in_force["tracks"])

    @property
    def changed(self) -> dict[str, Any]:
        return {key: value for key, value in self.in_force.items() if value != self.ours[key]}


def read_rule_layers(
    library: Library, game: str, tree: Fields, whole: type[HouseRules], house: type[HouseRules]
) -> RuleLayers:
    """Read our rules and the packs'.

    `tree` is our rules.yaml, `whole` its schema, and `house` that of the house rules.
    """
    with library.problems.stopping_on_error():
        ours = validate(whole, tree.without("format"), library.context).given()
    fixed = set(whole.model_fields) - set(house.model_fields)
    from_packs: dict[str, object] = {}
    for layer in library.pack_layers(f"content/{game}/rules.yaml"):
        # A pack may start from a copy of our file; what it leaves alone is not a change.
        same = [field_name(key) for key, value in layer.items() if value == tree.find(key)]
        changes = layer.without("format", "kind", *fixed.intersection(same))
        from_packs = _over(from_packs, validate(house, changes, library.context).given())
    return RuleLayers({key: [] for key in TABLES_OWN} | ours, from_packs)
