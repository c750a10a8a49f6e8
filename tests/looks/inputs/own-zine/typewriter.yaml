title: The Drowned Light
subtitle: An adventure for one tide
author: A. Writer
game: none
links: loose
look: typewriter
size: letter
columns: 2
chapters: [marsh.md]
