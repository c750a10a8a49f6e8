# Whom "spypress tables" has seated, so that running it again adds only those who are new.
# To move a player, move their file to another table's folder of agents.
format: 1
kind: room
game: mirrors
seed: 1
table_size: 5
players:
- name: Ann
  agent: ann.yaml
  answers: bce8b250
- name: Bob
  agent: bob.yaml
  answers: e2843ae9
