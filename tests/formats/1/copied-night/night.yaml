format: 1
kind: night
game: heist
title: The second attempt
seed: 7
identity: 4be1c09a77
packs: pack
agents: ada.yaml
