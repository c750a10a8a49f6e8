# Kim's Spy
game: superspy
name: Ida Brandt
network: The Lisbon Desk
motivations: [Burned, Love]
attributes: {conning: 3, fighting: 2, sneaking: 2}
identity: e4eb99f0a3
missions: 1
# To take this agent out of play, remove the # below: dead, retired, missing or away.
status: dead
