# What this pack prints besides the game's own cards and sheets.
format: 1
icons:
  aoe: {saturn: brain, mars: fist, mercury: conversation}
cards:
  hired-help:
    title: Hired help
    kicker: For hire
    about: Outsiders to write into the plan, at a price.
    layout: portrait
    front: {over: trade, title: name, facts: [good_for], foot_label: {words: The catch}, foot: catch}
    back: {emblem: contacts}
    kit: public
    draw: 9
sheets:
  casing:
    title: Casing the place
    about: A map for the crew to draw as they plan.
    stamp: Burn after use
    kit: public
