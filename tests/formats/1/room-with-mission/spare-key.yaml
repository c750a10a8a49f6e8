format: 1
kind: mission
game: mirrors
title: Spare Key
blurb: One door, and one night.
assignment: Copy the key, and put it back.
