# Whom "spypress tables" has seated, so that running it again adds only those who are new.
# To move a player, move their file to another table's folder of agents. If they are not coming,
# move it to a folder called "dropped" beside this file.
format: 1
kind: room
game: mirrors
seed: 1
table_size: 5
listed_missions: true
players:
- name: Ann
  agent: ann.yaml
  answers: f8898481
- name: Bob
  agent: bob.yaml
  answers: f8898481
