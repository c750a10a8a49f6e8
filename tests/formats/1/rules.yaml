format: 1
kind: rules
game: mirrors
bands: [6, 12, 18]
pool_cap: none
