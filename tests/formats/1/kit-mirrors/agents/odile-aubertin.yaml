format: 1
kind: agent
game: mirrors
name: Odile Aubertin
quirk: Eats notes after reading them, restaurant bills too.
alias: Clavicle
organization: Maison Verdelet, Perfumers
expertise:
  saturn: 5
  mars: 3
  mercury: 2
  vulcan: 1
  pluto: 4
