format: 1
kind: cards
game: superspy
title: Loose ends
size: bridge
layout: disc
back: {title: Evidence}
cards:
  - {title: Spare key, text: It fits **most** doors., icon: key, copies: 3}
  - title: The night clerk
    kicker: Witness
    tag: Hotel
    layout: portrait
    face: woman, old, glasses
    text: |
      She will talk for:
      - :coins: a month's wages
    foot: She is relieved at *six*.
  - {title: The crossing, text: Dawn., coordinates: 48.2 N 16.4 E, era: modern}
  - title: The seal
    picture: <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>
