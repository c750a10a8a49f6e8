format: 1
kind: agent
game: mirrors
name: Lachlan McIlveen
player: Ann
quirk: Lets the binoculars stray to passing birds, and names them.
face: man, young, pale-skin, quiff, fair-hair, beard, no-glasses, no-hat, trench-coat, grey-clothes, smiling, no-earrings, no-pearls, no-scar, features 236464
alias: Epilogue
organization: The Widows of Piraeus
expertise:
  saturn: 5
  mars: 3
  mercury: 2
  vulcan: 1
  pluto: 4
