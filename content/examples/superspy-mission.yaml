# yaml-language-server: $schema=$schemas/mission.json
# A mission for Spy. SUPER Spy. Print it with "spypress kit" and this file's name.
# Only "kind", "game" and "title" are needed. Write over the rest, and delete what you do not want.
# All is secret but the title, blurb, author and briefing, and whatever says "public: true".
format: 1
kind: mission
game: superspy
title: The Tuner
# author: Your name
icon: grand-piano    # "spypress icons WORD" finds others
briefing: >-
  Secrets are leaving the embassy, and the only visitor whom nobody searches is the piano tuner.
  He calls again tonight.

truth:
  - The tuner carries nothing. The ambassador's wife plays the secrets, as wrong notes.
opening:
  text: The tuner lies on the embassy steps, breathing hard. He pushes a concert ticket into your hand.
  question: Do you stay with him, or follow the car?

cast:
  - name: Lena Orlov
    role: The ambassador's wife
    villain: true
    face: woman, middle-aged, bun, pearls    # or "portrait:" and a picture's file
    wants: One last recital, and then the frontier.
    weakness: She cannot leave a piece unfinished.
  - name: Emeric Voss
    role: The tuner
    face: man, old, glasses
    public: true
    knows: The piano is never out of tune.

# Each lead is the title of another scene, and the clue that points there.
scenes:
  - title: The steps
    act: 1
    text: Voss has been poisoned, but will live.
    leads:
      The music room: His tuning key is missing
      The recital: The ticket
  - title: The music room
    act: 2
    text: Her score is marked in two colours.
    leads:
      The recital: Tonight's programme
  - title: The recital
    act: 3
    text: A man in the third row is taking notes.

countdown:
  - The police come for Voss.
  - The doors close, and she begins to play.
  - The last note is the name of {their} chief.    # {she}, {her} and {their} follow the Spy

# A letter for each square of a room. A dot is ground, and ~ is water.
site:
  title: The embassy
  grid: |
    ............
    .MMMMMSSSKK.
    .MMMMMSSSKK.
    .MMMMMHHHHH.
    ............
  rooms:
    M: {name: Music room, has: [piano, sofa], secret: The score}
    S: {name: Study, has: [desk, safe], text: It is locked whenever she plays.}
    K: {name: Kitchen, has: [stove]}
    H: Hall
  doors: [outside-H, H-M, H-S locked, H-K]

showdown: She sees the Spy from the stage, and plays faster.
endings:
  - {title: Silence, when: The music is stopped., text: "She bows, and is never seen again."}
  - {title: Encore, when: She finishes., text: "By morning, six agents need new names."}

props:
  - {type: ticket, title: A recital, seat: Row C, when: With the opening.}
