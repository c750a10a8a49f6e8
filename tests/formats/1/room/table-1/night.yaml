format: 1
kind: night
game: mirrors
table: '1'
room_seed: 674549804
seed: 495184318
title: Hollow Molar
assignment: Plant a microphone in the room in Addis Ababa where six oil ministers meet on Wednesday.
agents:
- agents
