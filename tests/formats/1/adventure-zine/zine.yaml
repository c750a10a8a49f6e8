format: 1
kind: zine
title: Saltkvarnen
size: a4
orientation: landscape
columns: 3
language: sv
words: {contents: Innehåll, index: Register, quotes: ””’’, alphabet: abcdefghijklmnopqrstuvwxyzåäö}
game: none
cover_style: waves
icon: windmill
chapters:
  - {file: one.md, picture: wheel.svg}
  - {file: two.md, level: 2, under: [Bilagor]}
