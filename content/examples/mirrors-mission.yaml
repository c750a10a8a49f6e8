# yaml-language-server: $schema=$schemas/mission.json
# A mission for Wilderness of Mirrors. Print it with "spypress kit" and this file's name.
# Only "kind", "game" and "title" are needed. Write over the rest, and delete what you do not want.
# The players invent the plan, so give them a goal and things to think about, and no plot.
format: 1
kind: mission
game: mirrors
title: Dead Letter
# author: Your name
icon: envelope    # "spypress icons WORD" finds others
assignment: Take back the letter that the minister posted last night, before it is delivered at eight.

# Each of these is a card for the players.
questions:
  - Who else has heard that the letter exists?
  - text: How is the sorting office guarded at night?
    harder: Which guard knows one of you by sight?
sparks:
  - {title: The night train, text: "Half of the post leaves at three, and nobody knows which half."}

# A person is secret unless it says "public: true".
cast:
  - name: Oskar Lind
    role: The night sorter
    public: true
    face: man, old, glasses, flat cap    # or "portrait:" and a picture's file
    knows: He has read it.

# "for" is leader, a role such as hitman, an Area such as Pluto, or the name of one of your agents.
# Orders with no "for" are dealt, and an agent who is left over gets a harmless one.
orders:
  - for: leader
    text: The letter must not be read by anyone, and that includes your team.
  - text: "{subject} is named in the letter. Find out why."    # {subject} is a teammate
    earns: You read it, and say nothing.

# A letter for each square of a room. A dot is ground, and : is a road.
site:
  title: The sorting office
  grid: |
    ............
    .SSSSSSOOVV.
    .SSSSSSOOVV.
    .SSSSSSHHHH.
    ::::::::::::
  rooms:
    S: {name: Sorting hall, has: [table, 2 shelves]}
    O: {name: Office, has: [desk]}
    V: {name: Registered post, has: [safe]}
    H: Counter
  doors: [outside-H, outside-S double, H-S, H-O, H-V locked]

props:
  - {type: letter, text: "My dear, I have told them ||everything||.", when: If anyone opens it.}
