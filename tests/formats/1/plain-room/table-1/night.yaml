format: 1
kind: night
game: mirrors
table: '1'
room_seed: 452865778
seed: 504740339
title: Slack Water
assignment: Hold the lighthouse on an island south of New Zealand, lamp burning, from dusk on Friday until dawn.
agents:
- agents
