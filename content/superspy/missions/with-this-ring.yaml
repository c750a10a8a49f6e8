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
  At sunset, billionaire Zenobia Crake will “marry the Earth” by firing a rocket of rose petals from her ship, off
  Kiritimati. Her engineer says that they are not petals. No warship is near. Meet him ashore, and stop the launch.
truth:
  - The cargo is steel sequins, which will ring the Earth and shred every satellite. Crake owns the undersea cables, so
    everyone must then pay her.
  - The launch is automatic, and needs no bride. Only a lever marked ANNUL can stop it, by flooding the stern.
  - The lever is inside the ship’s bomb-proof altar, which opens for the vows, a minute before sunset.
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
    knows: Everyone’s phone calls.
    play: “Why should SATURN have it all?”
    weakness: >-
      She gets terribly seasick. Stopping the ship’s gyroscopes opens the Sneaking way, and leaves her too ill to
      escape.
  - name: Dr Yusuf Demir
    role: Her engineer
    public: true
    public_facts:
      Status: In hiding.
    face: man, middle-aged, tan skin, balding, moustache, glasses, lab coat, worried
    wants: To undo his masterpiece.
    knows: The lever, but not the cargo.
    play: Boast, then blush.
  - name: Meere Baraniko
    role: Hydrofoil skipper
    public: true
    public_facts:
      Home: Kiritimati.
    face: woman, middle-aged, brown skin, braids, black hair, peaked cap, shirt, stern
    wants: Her son back.
    knows: The Hold is in the stern.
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
    knows: The Spy’s face, but not under a veil.
    play: Weep happily while throwing people.
scenes:
  - title: The salt flats
    act: 1
    text: >-
      The Spy can climb up and beat Oskar (Fighting), or fool the pilot (Conning). On a success Demir drops free, and
      draws a plan of the ship. On a failure he is flown to its Hold. Either way, his letter explains the lever, and
      names three villages on the island: Banana, Paris and London. **Play B and C in either order, and then D.**
    leads:
      Breakfast at Banana: “Fitz is hiring”
      The gown at Paris: “Oskar has the keys”
  - title: Breakfast at Banana
    act: 2
    text: >-
      Crake turns green at a wobbling jelly, and then shows slides of her whole scheme. Fitz, appalled, slips the Spy
      his memo. Crake auditions celebrants: “Why does the planet deserve me?” A good answer (Conning) wins the job, a
      robe and a veil. A bad one ends in the lagoon. If Crake is seized, her forty armed ushers soon fetch her back.
    leads:
      London wharf: The cake sails at four
  - title: The gown at Paris
    act: 2
    text: >-
      In an old plantation house, Oskar is ironing the ten-metre train and practising his speech. It tells how Crake
      was sick on an admiral when her ship’s gyroscopes stopped. The key to the Hold is in his jacket, on the
      dressmaker’s dummy. The Spy can take it (Sneaking), or on a failure is thrown through the wall.
    leads:
      London wharf: Oskar mentions the cake
  - title: London wharf
    act: 2
    text: >-
      Ushers with harpoons are seizing Meere’s hydrofoil, to carry a vast cake. She warns the Spy that thirty dockers
      who saw the cargo, her son among them, are locked in the Hold. **The lever will flood it.** If the Spy routs the
      ushers (Fighting), Meere sails as an ally. If not, Meere is left ashore. Either way, there is room in the cake.
    leads:
      The Betrothal: By hydrofoil
  - title: The Betrothal
    act: 3
    text: >-
      The Spy boards just before sunset, in the cake or as the celebrant. Tell {her} that there is time to free the
      dockers or to stop the gyroscopes. There is time for both only if Meere, or a rescued Demir, has come along to
      lead the dockers to the boats. The Chapel door comes last.
    read_aloud: >-
      A white tanker stands dead still in a heaving sea. On her stern smokes a rocket tied with ribbon. The organ is
      tuning up.
countdown:
  - Crake cuts off the island’s phones.
  - Skywriters draw a heart.
  - Fuelling begins, live on every screen.
  - Doves are loosed. The terns attack.
  - Crake skips to the last vow.
  - “I DO!” The rocket lifts off.
dilemmas:
  - motivations: [The Good Fight, Love]
    text: Meere wants an oath that the Spy will not pull the lever while her son is in the Hold.
  - motivations: [The Homeland, Loyalty]
    text: The chief wants Demir, to build another. Demir begs the Spy to report him dead.
  - motivations: [Curiosity, Vengeance]
    text: Crake knows who killed the Spy’s friend. She will tell only if she goes free.
  - motivations: [Burned, A Way Out]
    text: Fitz can erase the Spy’s past with Crake’s passwords. He wants Demir’s designs, to sell.
site:
  title: The Betrothal
  when: From Demir, or on boarding.
  style: ship
  scale: 3
  grid: |
    DRRRRDCCCCCKKKKKAAAAAAAAADDDDD
    DRRRRDCCCCCKKKKKAAAAAAAAADDDDD
    DRRRRDTTTTTTTTTTAAAAAAAAADDDDD
    DRRRRDGGGGGGDDDDAAAAAAAAADDDDD
    DDDDDDGGGGGGDDDDDDDDDDDDDDDDDD
  rooms:
    D: {name: Deck, open: true, has: [boat], text: The lifeboats are unguarded.}
    R: {name: Rocket, round: true, text: Blowing it up would kill everyone aboard.}
    C: {name: Hold, has: [crates], text: It stays locked if Oskar wins the fight.}
    G: {name: Gyroscopes, has: [machine], text: They keep the ship from rolling.}
    K: {name: Galley, has: [stove], text: The cake is left here.}
    A: {name: Chapel, has: [stage east, 4 seats], text: The altar is at the bow end.}
    T: {}
  doors: [D-R locked, T-D arch west, T-C locked, T-G, T-K, T-A double, D-G east]
obstacles:
  - title: The Hold
    roll: Fighting
    text: >-
      Oskar guards it with a frozen swordfish and a spare key. With the key from Paris, the Spy can just wait until he
      leaves.
  - title: The gyroscopes
    roll: Sneaking
    text: Their brake is behind a guard, between two flywheels. A success sets the ship rolling.
  - title: The Chapel door
    roll: Conning
    text: >-
      “Bride or planet?” The ushers question all but the celebrant. On a failure they march the Spy in to watch.
showdown: >-
  The altar opens. Crake stands before it with a pistol in her bouquet, and Oskar, however bruised, sobs beside her.
  “Shepherds will look up in ten thousand years, and ask who I was!” One success gets the Spy to the lever.
  **Conning:** object to the marriage, until Crake storms down the aisle to argue. **Fighting:** go through Oskar.
  **Sneaking,** if the ship is rolling: crawl under the train while Crake retches. A Complication on the winning roll
  means that Crake escapes by submarine, engaged to the Moon.
endings:
  - title: Jilted
    when: The lever is pulled, with the Hold empty.
    text: The rocket bows, and lies down in the Pacific. The dockers claim the ship as salvage, and eat the cake.
  - title: Cold feet
    when: It is pulled with the dockers inside.
    text: The rocket topples, and splits the Hold. The Spy dives all night, and saves all but four. Meere is waiting.
  - title: Just married
    when: The last box is ticked.
    text: The dockers live. The sequins spill at midnight, and the code to stop them is in the bouquet. Crake throws it.
assets:
  - {title: Exploding confetti, text: "One handful cuts a lock, and two bring down a wall.", use: Making a door.}
  - {title: The wedding present,
    text: You sent it ahead last week. It is the size of a jet ski., use: A fast exit by sea.}
  - {title: A friend in the band, text: The second trombone is one of yours., use: Covering a loud noise.}
props:
  - type: invitation
    public: true
    title: The marriage of Zenobia Crake and the Earth
    host: Crake Ocean Cable
    name: The bearer, and one bodyguard
    place: The hotel at Banana village, Kiritimati
    date: 20 March, for breakfast only
    text: The ceremony, aboard the Betrothal at sunset, is private. No gifts. The bride will supply the ring.
  - type: letter
    when: On the salt flats.
    from: Y. Demir
    to: Whoever they send
    date: 20 March, 4 a.m.
    text: >-
      Rose petals do not weigh twenty tonnes! Find out what does. The launch is automatic, but the insurers made me
      fit a lever, marked ANNUL, which floods the stern. It is inside the altar, which opens only for the vows. Try
      the villages. BANANA: Fitz is hiring. PARIS: Oskar has the keys. LONDON: Meere has the only fast boat.
    signed: Yusuf
  - type: memo
    when: From Fitz.
    organization: Pomeroy Weddings
    from: Fitz Pomeroy
    to: All staff
    date: 19 March
    subject: Things that must not happen
    text: >-
      1. Nothing near the bride may sway, bob or slosh. NO JELLY. 2. The gyroscopes are NEVER to be stopped. We all
      remember the rehearsal, and the carpet. 3. The Hold stays locked, whatever you hear. 4. The bride’s train is ten
      metres long and catches on everything. 5. Smile!
    signed: F. P.
    stamp: Staff only
