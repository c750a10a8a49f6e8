format: 1
kind: mission
game: superspy
title: The Night Ferry
blurb: One crossing, and one courier.
era: cold-war
author: Ada Quill
banner: rings
icon: anchor
briefing: A courier boards at ten. {Spy} must see that he does not get off.
assets:
- title: A steward's jacket
  text: It nearly fits.
  use: Go below.
truth:
- The purser has the film.
opening:
  title: The quay
  text: The ropes come off.
  question: Do you jump?
  lead: A ticket falls.
cast:
- name: Nils Aker
  role: The purser
  face: man, old, peaked cap
  text: Thirty years at sea.
  wants: To retire.
  knows: Where the trawler waits.
  play: Count things aloud.
  villain: true
  weakness: His cat.
  facts:
    Method: Patience
- name: Ruth Calder
  portrait: pictures/443b390f3093b779.png
  public: true
  public_facts:
    Offers: A cabin
places:
- title: Harwich
  where: England
  text: Rain.
  facts:
    Danger: Customs
  coordinates: 51.9, 1.3
  public: true
- title: The saloon
  picture: pictures/443b390f3093b779.png
scenes:
- title: The gangway
  act: 1
  text: The courier drops his ticket.
  read_aloud: Gulls complain.
  reveals: He is a decoy.
  leads:
  - to: Below
    clue: The ticket
- title: Below
  act: 2
  text: A saucer of milk.
countdown:
- The ferry sails.
- A trawler comes alongside.
dilemmas:
- motivations:
  - Love
  text: Ruth is on the list.
  question: Does {she} warn her?
site:
- title: The ferry
  floors:
  - title: Upper deck
    grid: |-
      DDDDDDDDDD
      DSSSSCCPPD
      DSSSSHHHHD
      DDDDDDDDDD
  - title: Lower deck
    grid: |-
      EEEEEHHHHX
      EEEEEHHHHX
  rooms:
    D:
      name: Deck
      open: true
    S:
      name: Saloon
      has:
      - bar
      - 2 chairs
      windows:
      - north
    C:
      name: Cabin nine
      has:
      - bed
      secret: The cat
    P:
      name: Purser
      text: Always locked.
      has:
      - safe north-east
    E:
      name: Engines
    X:
      name: Hiding place
      hidden: true
  doors:
  - between: D-S double
  - between: S-H arch
  - between: H-C
  - between: H-P
    locked: true
  - between: H-E
  - between: H-X secret
  style: ship
  scale: 1.5
  north: right
  text: It rolls.
  when: Once aboard.
- title: The trawler
  picture: pictures/443b390f3093b779.png
  players_picture: pictures/443b390f3093b779.png
obstacles:
- title: The safe
  roll: Sneaking
  text: It is older than he is.
showdown: He stands at the rail.
endings:
- title: Landfall
  when: He is stopped.
  text: Ruth keeps the cat.
props:
- public: true
  type: telegram
  text: Board at ten.
- when: In his desk.
  type: letter
  from: Nils
  to: Ruth
  date: Monday
  signed: N.
  text: Feed ||Admiral||.
  size: small
- type: photograph
  caption: The courier
  picture: pictures/443b390f3093b779.png
- title: The quay
  grid: |-
    AAAA
    AAAA
  rooms:
    A:
      name: Shed
  doors:
  - between: outside-A
  type: site
  size: medium
cards:
- when: In the storm.
  title: Seasick
  text: Lose a die.
notes: Bring a bell.
