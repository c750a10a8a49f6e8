format: 1
kind: agent
game: mirrors
name: Anatoly Lodygov
player: Bob
quirk: Quotes a grandmother whose proverbs are plainly made up.
face: man, young, pale-skin, short-hair, black-hair, beard, glasses, no-hat, trench-coat, white-clothes, calm, no-earrings, no-pearls, no-scar, features 129597
alias: Dormouse
organization: Directorate of Errata
expertise:
  saturn: 2
  mars: 5
  mercury: 3
  vulcan: 2
  pluto: 2
