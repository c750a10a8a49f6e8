title: The Drowned Light
subtitle: An adventure for one tide
author: A. Writer
game: none
links: loose
look: paperback
size: a5
columns: 2
chapters: [marsh.md]
cover: coast.svg
cover_title: top
