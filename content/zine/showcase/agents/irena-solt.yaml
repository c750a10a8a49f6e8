# A ready Spy. Model-written.
game: superspy
name: Irena Solt
network: Formerly the Danube Desk
motivations: [Burned, Loyalty]
attributes: {conning: 3, fighting: 1, sneaking: 3}
notes: Her own service declared her dead. Her old chief still sends instructions, in the personal column, and she still obeys.
