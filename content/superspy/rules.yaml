# The numbers of Spy. SUPER Spy. docs/reference/rules.md says which are our rulings.
format: 1

attributes: [conning, fighting, sneaking]
attribute_dice: 7
least_dice: 1
most_dice: 3
motivations: [burned, good-fight, way-out, loyalty, vengeance, love, curiosity, homeland]
motivations_held: 2
success_from: 4
clean_successes: 2
acts: 3
complications: [captured, injured, pursued, seduced, traced, tricked]
asset_kinds: [gadget, cover, cache, contact, weak-link, planted]
villain_types: [rogue-nation, rogue-agent, corporation, crime-lord, megalomaniac, sociopath,
                arms-dealer, double-agent, terrorist, crusader]
scheme_kinds: [destruction, ransom, information, betrayal, war, vengeance, social-engineering,
               fearmongering, doomsday-device]

deck_cards: 54
deck_error: 1.0                 # points; promised for deck_cards cards
shuffle_after: 12

# House rules may change these.
one_success: succeeds
setback_complications: [captured, injured, seduced]
setback_boxes: 4
act_clears: one
recovery_costs_asset: true
assets: 3
resolve_boxes: 3
