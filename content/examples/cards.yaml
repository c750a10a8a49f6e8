# yaml-language-server: $schema=$schemas/cards.json
# Cards of your own. Print them with "spypress cards GAME" and this file's name.
format: 1
kind: cards
title: Loose ends                   # on the backs

# Take away the # to use any of these.
# size: mini                        # poker, bridge, mini, tarot or index
# layout: banner                    # without one, each card takes the one that suits its picture
# back: {picture: back.png}         # a file beside this one

cards:
  - title: Spare key
    text: It fits **most** doors, and *one* safe.
    icon: key                       # "spypress icons key" names others
    copies: 3

  - title: The night clerk
    kicker: Witness
    face: woman, old, glasses       # or "picture: clerk.jpg"
    text: |
      She saw who left, and will say for:
      - :coins: a month's wages, or
      - :envelope: one letter delivered.
    foot: She is relieved at six.
