title: Dead Drop
game: superspy
size: half-letter
chapters: [zine/text.md]
