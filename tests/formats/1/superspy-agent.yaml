format: 1
kind: agent
game: superspy
name: Ida Brandt
network: Το Γραφείο
player: Kim
quirk: Never sits down.
motivations: [Burned, Her brother]
attributes: {conning: 3, fighting: 1, sneaking: 3}
act: 2
setbacks: 2
assets_spent: [A second passport]
resolve: [The quay]
notes: Two days left.
house_rules: {assets: 4}
