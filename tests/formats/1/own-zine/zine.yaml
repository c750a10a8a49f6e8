format: 1
kind: zine
title: The Mill
game: none
links: loose
curly_quotes: false
size: a4
look: classic
colour: "#1d4f91"
columns: 1
openers: run-on
cover: wheel.svg
cover_title: bottom
chapters:
  - one.md
  - {file: two.md, columns: 2, colour: teal}
