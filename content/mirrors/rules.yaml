# The numbers of Wilderness of Mirrors. docs/reference/rules.md says which are our rulings.
format: 1

aoes: [saturn, mars, mercury, vulcan, pluto]
leader_aoe: saturn
rank_costs: [0, 4, 7, 9, 10]    # in all, for ranks 1 to 5
array: [5, 4, 3, 2, 1]
effect_cost: 1
top_award: 3
top_awards_a_mission: 1
tick_penalty: 5
tick_drain: 1

deck_cards: 54
deck_dice: 10
deck_error: 1.5                 # points; promised for deck_cards cards under deck_bands
deck_bands: [5, 10, 15]
shuffle_after: 12

# House rules may change these.
budget: 30
creation: points
pool_cap: none
leader_bonus: true
bands: [5, 10, 15]
trust_award: 3
time: setbacks
tick_minutes: 20
