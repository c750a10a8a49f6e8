title: The Drowned Light
subtitle: An adventure for one tide
author: A. Writer
game: none
links: loose
look: classic
size: half-letter
columns: 1
chapters: [marsh.md]
