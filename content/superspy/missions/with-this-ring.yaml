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
  - The cargo, steel sequins, will put a ring round the Earth and shred the satellites. Crake owns the undersea
    cables, so everyone must then pay her.
  - Launch is automatic. Flooding the ship’s stern would topple the rocket, and a destruct box would blow it up.
  - Crake or Oskar can overrule either, and launch at once, by laying a hand on the altar.
opening:
  text: >-
    Morning. Your pickup tears across the salt flats, through a million screaming terns. Just overhead, a white
    helicopter is reeling in the engineer by one ankle. The giant at the winch wears a carnation.
  question: Climb up, or radio the pilot?
cast:
  - name: Zenobia Crake
    role: The bride
    villain: true
    face: woman, old, pale skin, beehive, white hair, gown, white clothes, earrings, smiling
    wants: A monument in every sky.
    knows: Exactly what the sequins will do.
    play: “Why should SATURN have it all?”
    weakness: >-
      She gets terribly seasick. Stop the gyroscopes that steady the ship, and she can only crawl. That counts as one
      win.
  - name: Dr Yusuf Demir
    role: Her engineer
    public: true
    public_facts:
      Status: In hiding.
    face: man, middle-aged, tan skin, balding, moustache, glasses, lab coat, worried
    wants: To undo his masterpiece.
    knows: What the gyroscopes are for.
    play: Boast, then look ashamed.
  - name: Meere Baraniko
    role: Hydrofoil skipper
    public: true
    public_facts:
      Home: Kiritimati.
    face: woman, middle-aged, brown skin, braids, black hair, peaked cap, shirt, stern
    wants: Her son back.
    knows: How to topple the rocket.
    play: Give orders quietly, and only once.
  - name: Fitz Pomeroy
    role: The wedding planner
    face: man, young, dark skin, quiff, clean-shaven, sunglasses, suit, sly
    wants: A celebrant. The last one objected.
    knows: Crake gets seasick.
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
      Beat Oskar (Fighting) or fool the pilot (Conning), and Demir joins the Spy. Otherwise he is flown to the ship. His
      letter falls out either way. It tells the truths, and names three real island places. There is time for all.
    leads:
      London wharf: “Ask Meere”
      Breakfast at Banana: “Fitz is hiring”
      The dish at Paris: “Destruct box”
  - title: London wharf
    act: 2
    text: >-
      Crake’s ushers have harpoons, and are forcing Meere to load a vast cake. Her son is one of thirty dockers locked
      in the ship for seeing the cargo. Rout the ushers (Fighting), and she will come and flood the stern. Win or lose,
      there is room in the cake.
    leads:
      The Betrothal: By hydrofoil, in the cake
  - title: Breakfast at Banana
    act: 2
    text: >-
      Crake auditions celebrants at the hotel: “Why does the planet deserve me?” A good answer (Conning) wins the place
      at the altar. A wobbling jelly turns her green. Then she shows her slides of falling satellites, and Fitz,
      appalled, offers to change sides.
    leads:
      The Betrothal: With Fitz, by helicopter
  - title: The dish at Paris
    act: 2
    text: >-
      Tabera, a cheerful technician, is hiding inside Crake’s tracking dish with the destruct box. Guards are climbing
      the ladder, and the dish is starting to tilt. Get her down unseen (Sneaking), or she escapes but the box is
      smashed.
    leads:
      The Betrothal: In Tabera’s seaplane
  - title: The Betrothal
    act: 3
    text: >-
      Every route arrives just before sunset. The Spy must set up the flood or the box, and then reach the chapel. An
      ally starts the sabotage on {their} signal, or {she|sets|set} a timer. If Crake is a prisoner, Oskar stands in,
      wearing the veil.
    read_aloud: >-
      A white tanker stands dead still in a heaving sea. On her stern smokes a rocket tied with ribbon. The organ
      is tuning up.
countdown:
  - Crake cuts off the island’s phones.
  - Skywriters draw the Spy’s face.
  - Fuelling begins, live on every screen.
  - Crake broadcasts her vows.
  - Every usher is sent to guard the bride.
  - “I DO!” The rocket lifts off.
dilemmas:
  - motivations: [The Good Fight, Love]
    text: Meere begs the Spy to hold the signal until her son is off the ship, even if the rocket flies.
  - motivations: [The Homeland, Loyalty]
    text: The chief wants Demir, to build another. Demir begs the Spy to report him dead.
  - motivations: [Curiosity, Vengeance]
    text: Crake’s wiretaps name the killer of the Spy’s friend. She will play them after the launch.
  - motivations: [Burned, A Way Out]
    text: Fitz can erase the Spy’s past with Crake’s passwords. He wants the rocket’s plans, to sell.
site:
  title: The Betrothal
  when: From any ally, or on arrival.
  style: ship
  scale: 4
  grid: |
    DRRRRDCCCCGGGGGKKKKAAAAAAADDDD
    DRRRRDCCCCGGGGGKKKKAAAAAAAHHHH
    DRRRRDTTTTTTTTTTTTTAAAAAAAHHHH
    DRRRRDBBBBDDDDDWWWWAAAAAAAHHHH
    DDDDDDBBBBDDDDDWWWWAAAAAAADDDD
    DDDDDDDDDDDDDDDDDDDDDDDDDDDDDD
  rooms:
    D: {name: Deck, open: true, text: Boats and the seaplane tie up alongside.}
    R: {name: Rocket, round: true, text: It is sealed and armoured. Bullets only scratch it.}
    C: {name: Hold, text: "The dockers, and Demir if taken, are locked in. Either sabotage would kill them."}
    G: {name: Gyroscopes, has: [machine], text: One brake lever sets the ship rolling.}
    K: {name: Galley, has: [stove], text: The cake is left here.}
    B: {name: Ballast, has: [machine], text: "Meere or Demir can flood the stern here. Alone, the Spy rolls Sneaking."}
    W: {name: Bridge, has: [console], text: Tabera or Demir can work the destruct box from here.}
    A: {name: Chapel, has: [stage east, seats], text: Two hundred guests face a bomb-proof altar at the bow end.}
    H: {name: Helipad, open: true, has: [helicopter], text: Fitz lands here.}
    T: {}
  doors: [D-R locked, T-D arch west,
          T-C locked, T-G, T-K, T-B, T-W, T-A double, K-A, D-B south, D-W south, A-H]
obstacles:
  - title: The ushers
    roll: Conning
    text: “Bride or planet?” They check everyone who boards, except the celebrant and the cake.
  - title: The gyroscopes
    roll: Sneaking
    text: The way to the brake runs behind a guard and between two spinning flywheels.
  - title: The best man
    roll: Fighting
    text: Oskar patrols the corridor with a frozen swordfish. The key to the Hold is on his watch chain.
showdown: >-
  The sabotage takes three minutes and rings an alarm. Oskar is weeping too hard to move, but Crake charges up the
  aisle. “Shepherds will look up in ten thousand years, and ask who she was! Nobody jilts ME!” The Spy can provoke
  another speech (Conning), nail down her train (Sneaking), or tackle her (Fighting, but not once box 5 is ticked).
  Three wins, in any mix, use up the time. Being the celebrant counts as one. After two failed rolls, she reaches the
  altar. If Oskar is standing in, he runs instead, and the Spy starts with one more win.
endings:
  - title: Jilted
    when: The stern floods.
    text: The rocket bows, and lies down in the Pacific. Meere claims the ship as salvage.
  - title: Confetti
    when: The destruct box fires.
    text: The guests row from a burning ship. Crake escapes by submarine, engaged to the Moon.
  - title: Just married
    when: A hand reaches the altar.
    text: The sequins spill at midnight. The code to stop them is in the bouquet, which has just been thrown.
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
    when: On the salt flats.
    from: Y. Demir
    to: Whoever they send
    date: 20 March, 4 a.m.
    text: >-
      Her “ring” is twenty tonnes of steel sequins. They will shred the satellites, and she owns the cables. Launch is
      automatic. LONDON: ask Meere to flood the stern. BANANA: Fitz is hiring. PARIS: Tabera has the destruct box,
      which plugs in on the ship’s bridge. Keep Crake and Oskar from the altar. One hand on it overrules everything!
    signed: Yusuf
  - type: memo
    when: From Fitz, or any usher.
    organization: Pomeroy Weddings
    from: Fitz Pomeroy
    to: All staff
    date: 19 March
    subject: Things that must not happen
    text: >-
      1. Nothing near the bride may sway, bob or slosh. NO JELLY. 2. The gyroscopes are NEVER to be stopped. We all
      remember the rehearsal, and the carpet. 3. The Hold stays locked, whatever you hear. 4. The bride’s train is
      ten metres long and catches on everything. 5. Smile!
    signed: F. P.
    stamp: Staff only
