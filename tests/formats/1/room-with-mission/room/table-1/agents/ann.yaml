format: 1
kind: agent
game: mirrors
name: Lachlan McIlveen
player: Ann
quirk: Lets the binoculars stray to passing birds, and names them.
face: man, middle-aged, pale-skin, parted-hair, black-hair, beard, sunglasses, no-hat, suit, black-clothes, sly, no-earrings, no-pearls, no-scar, features 382373
alias: Epilogue
organization: The Widows of Piraeus
expertise:
  saturn: 5
  mars: 3
  mercury: 2
  vulcan: 1
  pluto: 4
