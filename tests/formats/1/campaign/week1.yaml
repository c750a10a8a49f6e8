game: superspy
seed: 11
paper: a4
agents: [ida.yaml]
debrief: The pilot talked.
