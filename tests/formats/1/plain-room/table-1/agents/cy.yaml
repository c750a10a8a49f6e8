format: 1
kind: agent
game: mirrors
name: Dietmar Eschweiler
player: Cy
quirk: Insists on synchronizing watches for the smallest errand.
face: man, middle-aged, pale-skin, quiff, black-hair, moustache, sunglasses, flat-cap, roll-neck, black-clothes, calm, no-earrings, no-pearls, no-scar, features 557303
alias: Okapi
organization: Directorate of Errata
expertise:
  saturn: 4
  mars: 1
  mercury: 5
  vulcan: 2
  pluto: 3
