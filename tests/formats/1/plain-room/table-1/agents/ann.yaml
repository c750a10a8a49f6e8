format: 1
kind: agent
game: mirrors
name: Dominga Callisaya
player: Ann
quirk: Stamps on an imaginary brake when others drive.
face: woman, young, brown-skin, braids, black-hair, clean-shaven, no-glasses, no-hat, roll-neck, black-clothes, calm, no-earrings, no-pearls, no-scar, features 124680
alias: Bobbin
organization: Directorate of Errata
expertise:
  saturn: 5
  mars: 2
  mercury: 2
  vulcan: 1
  pluto: 5
