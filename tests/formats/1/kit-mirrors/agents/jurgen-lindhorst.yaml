format: 1
kind: agent
game: mirrors
name: Jürgen Lindhorst
quirk: Takes a pulse reading after each scare and reports it.
alias: Canasta
organization: Maison Verdelet, Perfumers
expertise:
  saturn: 2
  mars: 2
  mercury: 2
  vulcan: 3
  pluto: 5
