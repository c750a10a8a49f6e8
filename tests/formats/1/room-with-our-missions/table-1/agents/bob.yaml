format: 1
kind: agent
game: mirrors
name: Ngaire Hāpeta
player: Bob
quirk: Has a former spouse in every city and dreads meeting each.
face: woman, middle-aged, tan-skin, bun, black-hair, clean-shaven, no-glasses, no-hat, fur-coat, grey-clothes, calm, earrings, no-pearls, no-scar, features 677523
alias: Pumice
organization: The Widows of Piraeus
expertise:
  saturn: 2
  mars: 5
  mercury: 5
  vulcan: 2
  pluto: 1
