format: 1
kind: mission
game: superspy
title: With This Ring
blurb: One billionaire. One rocket. If anyone knows a reason, speak now.
era: modern
author: spypress (model-written)
banner: rings
icon: rocket
briefing: >-
  At sunset, billionaire Zenobia Crake will “marry the Earth” by firing a rocket from her ship, on the equator off
  Kiritimati. Her engineer has warned your chief: “It must not reach orbit.” No warship is near. Meet him ashore, and
  wreck that rocket.
truth:
  - The cargo, steel sequins, will ring the Earth and shred its satellites.
  - Crake owns the undersea cables, so everyone will have to pay her.
  - Launch is automatic. But her wedding ring, kept aboard, can fire it early from the altar.
opening:
  text: >-
    Morning. Your pickup tears across the salt flats, through a million screaming terns. Just overhead, a white
    helicopter is reeling in the engineer by one ankle. The giant at the winch wears a carnation.
  question: Going up. What do you do?
cast:
  - name: Zenobia Crake
    role: The bride
    villain: true
    face: woman, old, pale skin, beehive, white hair, gown, white clothes, earrings, smiling
    wants: A monument in every sky.
    knows: The damage. She has slides.
    play: “Why should SATURN have it all?”
    weakness: >-
      She gets catastrophically seasick. Stop the gyroscopes that steady the ship, and she can only crawl.
  - name: Dr Yusuf Demir
    role: Her engineer
    public: true
    public_facts:
      Status: In hiding.
    face: man, middle-aged, tan skin, balding, moustache, glasses, lab coat, worried
    wants: To undo his masterpiece.
    knows: All three truths.
    play: Boast, then look ashamed.
  - name: Meere Baraniko
    role: Hydrofoil skipper
    public: true
    public_facts:
      Home: Kiritimati.
    face: woman, middle-aged, brown skin, braids, black hair, peaked cap, shirt, stern
    wants: Thirty islanders freed from the ship.
    knows: How to topple the rocket.
    play: Say it once.
  - name: Fitz Pomeroy
    role: The wedding planner
    face: man, young, dark skin, quiff, clean-shaven, sunglasses, suit, sly
    wants: A celebrant. The last one objected.
    knows: Crake’s weakness.
    play: Everything is “fine, fine, FINE”.
  - name: Big Oskar
    role: The best man
    face: man, middle-aged, pale skin, bald, beard, scar, tuxedo, calm
    wants: Her perfect day.
    knows: The Spy’s face.
    play: Weep happily while throwing people.
scenes:
  - title: The salt flats
    act: 1
    text: >-
      Saved or not, Demir drops a letter that names three island villages. If Oskar keeps him, he is locked up aboard.
      Tick no box yet.
    leads:
      London wharf: “Ask Meere”
      Breakfast at Banana: “Fitz is hiring”
      The dish at Paris: “Destruct box”
  - title: London wharf
    act: 2
    text: >-
      Armed ushers are loading a vast cake, and seizing Meere’s daughter. Rout them (Fighting) to earn the key to the
      ship’s ballast pumps.
    leads:
      Crossing the Line: Meere sails at two
  - title: Breakfast at Banana
    act: 2
    text: >-
      Crake auditions celebrants (Conning). “Why does the planet deserve me?” A wobbling jelly turns her green, and
      Fitz hurls it outside.
    leads:
      Crossing the Line: Staff go by sea
      The Betrothal: Or charm her into a lift
  - title: The dish at Paris
    act: 2
    text: >-
      Guards hunt a technician, Tabera, who has the rocket’s self-destruct box. Get her out (Sneaking).
    leads:
      The Betrothal: Tabera flies a seaplane
  - title: Crossing the Line
    act: 2
    text: >-
      Three hours by hydrofoil. Oskar, dressed as Neptune, ducks each passenger, seeking the Spy. Fitz has seen the
      slides, and offers room in the cake.
    leads:
      The Betrothal: The cake goes aboard
  - title: The Betrothal
    act: 3
    read_aloud: >-
      A supertanker, painted white, stands dead still in a heaving sea. On her stern smoke twenty storeys of rocket, in
      a veil. Two hundred guests rise. The organ begins.
countdown:
  - Crake switches off the island’s phones.
  - Skywriters draw the Spy’s face.
  - Fuelling begins, live on every screen.
  - Crake broadcasts her vows.
  - The sun touches the sea. Trumpets!
  - “I DO!” The rocket lifts off.
dilemmas:
  - motivations: [The Good Fight, Love]
    text: Meere goes below for the islanders. She begs the Spy to flood nothing until she is back.
  - motivations: [The Homeland, Loyalty]
    text: The chief wants Demir, to build another. Demir begs the Spy to report him dead.
  - motivations: [Curiosity, Vengeance]
    text: Crake says that her wiretaps name a friend’s killer. They will sink with the stern.
  - motivations: [Burned, A Way Out]
    text: With Crake’s passwords, Fitz can erase the Spy’s past. He wants the rocket’s plans, to sell.
site:
  title: The Betrothal
  when: From Meere or Fitz, or on arrival.
  style: ship
  scale: 14
  grid: |
    DDDDDDDDDDDDDDDDDDDDDDDD
    DRRRRDCCCGGGGKKKAAAADDDD
    DRRRRDCCCGGGGKKKAAAAHHHD
    DRRRRTTTTTTTTTTTAAAAHHHD
    DRRRRDBBBFFFFWWWAAAAHHHD
    DDDDDDBBBFFFFWWWAAAADDDD
    DDDDDDDDDDDDDDDDDDDDDDDD
  rooms:
    D: {name: Deck, open: true, has: [boat south], text: The hydrofoil ties up here.}
    R: {name: Rocket, round: true, has: [tank centre],
      text: Twenty storeys of fuel. It cannot fire once it has toppled or drained.}
    C: {name: Crew, has: [2 beds],
      text: "The islanders, who saw the cargo. Floods with the ballast.", secret: Islanders}
    G: {name: Gyroscopes, has: [2 machines], text: "One brake lever, and the whole ship rolls.", secret: Brake}
    K: {name: Galley, has: [stove, table], text: The cake is left here unguarded.}
    B: {name: Ballast, has: [machine],
    text: "Meere’s key, or a bomb, floods the stern. The rocket topples in five minutes."}
    F: {name: Fuel pumps, has: [2 tanks], text: Draining the rocket takes five minutes., secret: Oskar}
    W: {name: Bridge, has: [console], text: "Plugged in here, the destruct box works for a minute after lift-off."}
    A: {name: Chapel, has: [stage east, seats, piano],
      text: Blast-proof glass. The aisle is fifty metres., secret: Altar}
    H: {name: Helipad, open: true, has: [helicopter], text: Guests land here.}
    T: {}
  doors: [T-R locked, T-C locked, T-G, T-K, T-B locked, T-F, T-W, T-A double, K-A, D-K north, D-B south, D-W south, A-H]
obstacles:
  - {title: The ushers, roll: Conning, text: "“Bride or planet?” They have harpoons, and a seating plan to check."}
  - {title: The gyroscopes, roll: Sneaking, text: "The way to the brake runs between two flywheels, behind a guard."}
  - {title: The best man, roll: Fighting, text: Oskar comes down the corridor with a frozen swordfish.}
showdown: >-
  Any sabotage rings an alarm, and Crake charges for the altar. “Shepherds will look up in ten thousand years, and ask
  who she was! Nobody jilts ME!” Keep her ring out of it for five minutes and the sabotage works. Provoke one more
  speech (Conning), palm the ring (Sneaking), or haul her back by her thirty-metre train (Fighting). It takes two of
  these, or only one if the ship is rolling. If she gets there, only the destruct box is left.
endings:
  - {title: Jilted, when: The sabotage works., text: "The rocket bows, and lies down in the Pacific. Meere rescues
      everybody, and claims the ship as salvage."}
  - {title: Confetti, when: The destruct box is used., text: "The sky bursts into silver. Crake escapes by submarine,
      engaged to the Moon."}
  - {title: Just married, when: It reaches orbit., text: "The sequins spill in six hours, unless her ring cancels it.
      She has just thrown it to the guests, in the bouquet."}
assets:
  - {title: Exploding confetti, text: "One handful cuts a lock, and two cut a bulkhead.", use: Making a door.}
  - {title: The wedding present,
    text: You sent it ahead last week. It is the size of a jet ski., use: A fast exit by sea.}
  - {title: A friend in the band, text: The second trombone is one of yours., use: Covering a loud noise.}
props:
  - type: invitation
    public: true
    title: The marriage of Zenobia Crake and the Earth
    host: Crake Ocean Cable
    name: The bearer, and one bodyguard
    place: Aboard the Betrothal, latitude nought
    date: 20 March, at sunset
    text: Breakfast at Banana village, Kiritimati. No gifts. The bride will supply the ring.
  - type: letter
    when: Demir drops it on the salt flats.
    from: Y. Demir
    to: Whoever they send
    date: 20 March, 4 a.m.
    text: >-
      Twenty tonnes of steel sequins. No low satellite will last a month. LONDON: ask Meere how to sink the stern.
      BANANA: Fitz is hiring. PARIS: I hid the destruct box at the dish. Plug it in on the ship’s bridge. And keep her
      ring out of the altar, or she will launch early!
    signed: Yusuf
  - type: memo
    when: From Fitz, or from any usher’s pocket.
    organization: Pomeroy Weddings
    from: Fitz Pomeroy
    to: All staff
    date: 19 March
    subject: Things that must not happen
    text: >-
      1. Nothing near the bride may sway, bob or slosh. NO JELLY. 2. The gyroscopes are NEVER to be stopped. We all
      remember the rehearsal, and the carpet. 3. The Crew room stays locked, whatever you hear. 4. The bride’s train is
      thirty metres long and catches on everything. 5. Smile!
    signed: F. P.
    stamp: Staff only
