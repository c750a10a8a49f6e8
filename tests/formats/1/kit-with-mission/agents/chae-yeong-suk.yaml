format: 1
kind: agent
game: superspy
name: Chae Yeong-suk
pronouns: she/her
quirk: Waters the houseplants in rooms being burgled.
face: woman, middle-aged, tan-skin, long-hair, black-hair, clean-shaven, glasses, no-hat, trench-coat, grey-clothes, calm, earrings, no-pearls, no-scar, features 897884
network: Referat Nordlicht
motivations:
- The Good Fight
- Burned
attributes:
  conning: 2
  fighting: 3
  sneaking: 2
