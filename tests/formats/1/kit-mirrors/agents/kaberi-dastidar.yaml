format: 1
kind: agent
game: mirrors
name: Kaberi Dastidar
quirk: Flirts only with customs officers and ticket inspectors.
alias: Knapsack
organization: Maison Verdelet, Perfumers
expertise:
  saturn: 3
  mars: 3
  mercury: 4
  vulcan: 1
  pluto: 3
