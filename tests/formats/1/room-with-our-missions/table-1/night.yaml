format: 1
kind: night
game: mirrors
table: '1'
room_seed: 674549804
seed: 495184318
mission: nineteen-tons-of-sardine
agents:
- agents
