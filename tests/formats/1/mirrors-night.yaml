format: 1
kind: night
game: mirrors
title: Paper Lantern
date: 2027-03-14
seed: 7
paper: letter
packs: [pack]
agents: [mirrors-agent.yaml, roster.csv]
pregenerate: 1
leader: "007"
assignment: Empty the vault.
details: [The porter drinks., {text: The ledger is forged., points: 3, by: Anvil}]
allocation: {Anvil: 4}
avoid: [lights-out]
house_rules: {time: drain, tick_minutes: 15}
secrets: {abeyance: Anvil}
