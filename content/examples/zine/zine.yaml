# yaml-language-server: $schema=$schemas/zine.json
# A zine. Put text in "double quotes" if it has a colon or a # in it.
format: 1
kind: zine
title: Night Train
subtitle: No. 1 · A job in one sitting
author: Your name
size: $size    # half-letter prints on Letter, and a5 on A4
chapters: [briefing.md, opposition.md]

# The back cover.
blurb:
  - Nine carriages. One of them is lying.
  - A short mission, and the people who will ruin it.

# Take away the # to use any of these.
# language: en
# game: mirrors    # or none, for a zine that is all your own
# look: classic    # or paperback, or typewriter
# colour: teal
# columns: 2
# cover_style: skyline    # or beam, split, rings, bars, airmail or waves
# icon: lighthouse
# cover: front.jpg    # or none
# back_cover: back.jpg
# licence: CC BY 4.0
# colophon: Thanks to the Thursday table.
# packs: [my-pack]
# house_rules: {time: penalty}
