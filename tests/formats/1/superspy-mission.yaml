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
  - {title: A steward's jacket, text: It nearly fits., use: Go below.}
truth:
  - The purser has the film.
opening: {title: The quay, text: The ropes come off., question: "Do you jump?", lead: A ticket falls.}
cast:
  - name: Nils Aker
    role: The purser
    villain: true
    face: man, old, peaked cap
    text: Thirty years at sea.
    wants: To retire.
    knows: Where the trawler waits.
    play: Count things aloud.
    weakness: His cat.
    facts: {Method: Patience}
  - {name: Ruth Calder, portrait: portrait.png, public: true, public_facts: {Offers: A cabin}}
places:
  - {title: Harwich, where: England, text: Rain., facts: {Danger: Customs}, coordinates: "51.9, 1.3", public: true}
  - {title: The saloon, picture: portrait.png}
scenes:
  - title: The gangway
    act: 1
    read_aloud: Gulls complain.
    text: The courier drops his ticket.
    reveals: He is a decoy.
    leads: {Below: The ticket}
  - {title: Below, act: 2, text: A saucer of milk.}
countdown: [The ferry sails., A trawler comes alongside.]
dilemmas:
  - {motivations: [Love], text: Ruth is on the list., question: "Does {she} warn her?"}
site:
  - title: The ferry
    text: It rolls.
    when: Once aboard.
    style: ship
    scale: 1.5
    north: right
    floors:
      - title: Upper deck
        grid: |
          DDDDDDDDDD
          DSSSSCCPPD
          DSSSSHHHHD
          DDDDDDDDDD
      - title: Lower deck
        grid: |
          EEEEEHHHHX
          EEEEEHHHHX
    rooms:
      D: {name: Deck, open: true}
      S: {name: Saloon, has: [bar, 2 chairs], windows: [north]}
      C: {name: Cabin nine, has: [bed], secret: The cat}
      P: {name: Purser, has: [safe north-east], text: Always locked.}
      E: Engines
      X: {name: Hiding place, hidden: true}
    doors: [D-S double, S-H arch, H-C, {between: H-P, locked: true}, H-E, H-X secret]
  - {title: The trawler, picture: portrait.png, players_picture: portrait.png}
obstacles:
  - {title: The safe, roll: Sneaking, text: It is older than he is.}
showdown: He stands at the rail.
endings:
  - {title: Landfall, when: He is stopped., text: Ruth keeps the cat.}
props:
  - {type: telegram, public: true, text: Board at ten.}
  - {type: letter, to: Ruth, from: Nils, date: Monday, text: "Feed ||Admiral||.", signed: N., size: small, when: In his desk.}
  - {type: photograph, picture: portrait.png, caption: The courier}
  - {type: site, title: The quay, size: medium, grid: "AAAA\nAAAA", rooms: {A: Shed}, doors: [outside-A]}
cards:
  - {title: Seasick, text: Lose a die., when: In the storm.}
notes: Bring a bell.
