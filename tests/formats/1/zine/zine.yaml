format: 1
kind: zine
title: Night Train
subtitle: A sample
author: Nobody
size: a5
language: en
game: mirrors
licence: CC0-1.0
blurb: All aboard.
house_rules: {time: drain}
chapters: [one.md]
