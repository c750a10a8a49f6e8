format: 1
kind: agent
game: superspy
name: Annelie Achterberg
quirk: Turns a supposedly deaf ear to unwelcome orders.
network: Fourth Polder Inspectorate
motivations:
- The Homeland
- The Good Fight
attributes:
  conning: 2
  fighting: 2
  sneaking: 3
