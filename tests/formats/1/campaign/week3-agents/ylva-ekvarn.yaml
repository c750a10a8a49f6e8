format: 1
kind: agent
game: superspy
name: Ylva Ekvärn
pronouns: she/her
quirk: 'Speaks of gunfire as weather: drizzle, showers, hail.'
face: woman, middle-aged, pale-skin, bun, fair-hair, clean-shaven, no-glasses, no-hat, roll-neck, black-clothes, sly, no-earrings, no-pearls, no-scar, features 541415
identity: 1f6a794851
network: Baffin Desk, Ottawa
motivations:
- The Good Fight
- Curiosity
attributes:
  conning: 3
  fighting: 3
  sneaking: 1
# To take this agent out of play, remove the # below: dead, retired, missing or away.
# status: dead
