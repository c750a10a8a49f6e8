format: 1
kind: night
game: mirrors
seed: 1
mission: nineteen-tons-of-sardine
pregenerate: 3
parts: [short, deck, without planning]
