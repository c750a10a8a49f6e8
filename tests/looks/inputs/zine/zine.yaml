title: Night Train
subtitle: A page of every kind
author: The Registry
game: mirrors
size: a5
blurb: "Berth 14 is booked.\nSo is berth 15."
chapters: [text.md, blocks.md]
