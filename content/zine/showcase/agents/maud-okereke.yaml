# A ready Spy. Model-written.
game: superspy
name: Maud Okereke
network: Maritime Claims
motivations: [Vengeance, Love]
attributes: {conning: 2, fighting: 3, sneaking: 2}
notes: Investigates sunken ships, one of which had her brother aboard. She is to marry the owner’s son in June.
