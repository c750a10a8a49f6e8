# Kim's Spy
game: superspy
name: Ida Brandt
network: The Lisbon Desk
motivations: [Burned, Love]
attributes: {conning: 3, fighting: 2, sneaking: 2}
setbacks: 2
