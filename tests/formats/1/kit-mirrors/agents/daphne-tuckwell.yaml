format: 1
kind: agent
game: mirrors
name: Daphne Tuckwell
quirk: Takes off both shoes to concentrate.
alias: Ermine
organization: Maison Verdelet, Perfumers
expertise:
  saturn: 1
  mars: 5
  mercury: 2
  vulcan: 2
  pluto: 5
