format: 1
kind: mission
game: superspy
title: Spoken For
blurb: Nobody can break into his vault. He will have to empty it for you.
era: modern
author: spypress (model-written)
banner: bars
icon: cut-lemon
briefing: >-
  On Friday, Rufus Lisle trades forty looted paintings for 300 missiles. No warrant reaches them in Singapore’s
  freeport, but Customs can seize them on the road. Pose as a rival vault’s owner. Bee has copied his *Girl with a
  Lemon*. Convince him that yours is real and his was swapped, so that he moves all forty in your lorry.
truth:
  - >-
    The lie is half true. Menon, who runs the freeport, swapped his *Girl* for another copy by Bee. The other 39 will
    still buy the missiles.
  - >-
    The trade was to be a change of title inside the vault. Once robbed, Lisle will not leave them there. The missile
    seller will take them at the Spy’s vault (false diplomatic seals on the lorry promise no search), or abroad, by
    jet, a week late.
opening:
  text: >-
    Monday. Your party, high over Marina Bay. Lisle stops before your *Girl with a Lemon*. “She’s in my vault. So
    yours is a fake, and you won’t mind.” He holds his lighter to the frame.
  question: What do you say?
cast:
  - name: Rufus Lisle
    role: The arms broker
    villain: true
    public: true
    public_facts:
      Habit: Auctions.
    face: man, middle-aged, pale skin, wavy hair, fair hair, clean-shaven, glasses, tuxedo, sly
    wants: To outdo his sister, Cordelia.
    knows: Missile prices.
    play: Price everything.
    weakness: >-
      He must have whatever is promised to someone else. If that is Cordelia, the Spy’s roll has one Complication
      fewer. A **free retry** means that one failed roll here ticks no box.
  - name: Shanti Menon
    role: The freeport’s director
    face: woman, middle-aged, brown skin, bun, black hair, suit, pearls, calm
    wants: Someone to blame for her theft.
    knows: Both *Girls* are fakes.
    play: Purr threats.
  - name: Auntie Bee
    role: Your copyist
    public: true
    public_facts:
      Studio: Joo Chiat.
    face: woman, old, tan skin, curly hair, grey hair, glasses, overalls, smiling
    wants: To avoid prison.
    knows: The real *Girl* is behind a false wall.
    play: Offer food.
  - name: Dr Farid Hamzah
    role: Lisle’s art expert
    face: man, young, brown skin, parted hair, black hair, goatee, glasses, shirt, worried
    wants: His passport, which Lisle took.
    knows: Cordelia is away.
    play: Whisper.
  - name: Dagmar Ek
    role: Lisle’s bodyguard
    face: woman, young, pale skin, cropped hair, white hair, roll-neck, stern
    wants: To expose the Spy.
    knows: Lisle will listen only to proof.
    play: Write down every answer.
scenes:
  - title: The hook
    act: 1
    text: >-
      A protest makes Lisle scorch the frame. A shrug stops him, for he hates permission. He tells Farid to test both
      pictures. Ek goes to search the Spy’s suite. Unless headed off (Sneaking or Conning), Ek finds **Bee’s
      address**, which matters in the endings. Play B, C and D in order.
    leads:
      The inside man: Farid will judge
  - title: The inside man
    act: 2
    text: >-
      Over satay, Farid offers to lie in return for his passport. His minder has it (Sneaking or Fighting). Either
      way, Farid warns that Lisle wants only what Cordelia wants. **If the Spy uses this before Act 3,** Lisle
      twitches, and chooses his jet out of pride: give a free retry in the showdown.
    leads:
      The test: Wednesday
  - title: The test
    act: 2
    text: >-
      Farid whispers that Bee painted *both*. Given his passport, or persuaded (Conning), he calls the Spy’s real.
      Lisle **trusts the Spy**, since no thief would show him the loot. Otherwise Farid calls both fakes, and Lisle
      stays wary. Either way, Lisle blames the freeport, and books his jet.
    leads:
      The squeeze: Thursday
  - title: The squeeze
    act: 2
    text: >-
      Bee rings from her studio, and is cut off. Menon’s guards are making her swear that the Spy stole the *Girl*.
      Beat them (Fighting), or show Menon that she is safest with Lisle jailed (Conning), to win a **night pass**.
      Otherwise Bee signs, and Lisle’s trust is lost. Menon lets slip that he loads at midnight. Bee’s order book lies
      open at a letter.
    leads:
      Bold moves: Only if tried
      The freeport: He loads at midnight
  - title: Bold moves
    act: 2
    text: |
      **If shown Bee’s letter,** Lisle takes back the real *Girl* and trusts the Spy, but still moves out. Menon runs.
      **Wrecking the jet** (Sneaking past Ek) delays him: give a free retry in the showdown.
      **Seizing Lisle** at his hotel (Fighting Ek) opens the vault: go straight to a hijack.
    leads:
      The freeport: He still moves out
  - title: The freeport
    act: 3
    text: >-
      Lisle declines any lorry, so the Spy must bring it uninvited, to the road dock. He stays on the apron while you
      play the obstacles in order. Then he sends for the Spy, for the pleasure of saying no. Handing him the real
      *Girl* **wins his trust**. If Customs gets her, she goes home to the Antwerp family that lost her.
    read_aloud: >-
      Midnight. Forty crates glide out of the vault. Your lorry idles at the barrier. Beyond the roof, a jet starts its
      engines.
countdown:
  - Ek pockets the Spy’s wine glass.
  - Ek rings the Spy’s referees.
  - Lisle’s jet lands at Changi.
  - Ek texts, “Nice fingerprints.”
  - The Spy’s file starts to reach Ek’s phone.
  - Ek shows Lisle. He takes the jet.
dilemmas:
  - motivations: [Loyalty, The Good Fight]
    text: Bee begs the Spy to burn her order book. It would convict Menon, and Bee too.
  - motivations: [A Way Out, Curiosity]
    text: Menon offers the real *Girl*, worth a new life, and a look in any vault, to frame Farid.
  - motivations: [Burned, Vengeance]
    text: The missile seller once betrayed the Spy, and will surface only if the trade goes ahead.
  - motivations: [Love, The Homeland]
    text: Farid, smitten, asks the Spy to help him vanish. The chief wants him kept as an informer.
site:
  title: The freeport
  when: At the test.
  scale: 3
  grid: |
    ..*..LLLLLAAAAAAVVVVVVVV.*.XXXXX
    :::::LLLLLAAAAAAVVVVVVVV...XXXXX
    .....LLLLLHHHHHHPPPPPCCCCCCXXXXX
    ::BBBBBB::HHHHHHPPPPPCCCCCCXXXXX
    ::BBBBBB::DDDDDDPPPPPKKKKK.XXXXX
    ::BBBBBB::DDDDDDPPPPPKKKKK..*...
  rooms:
    L: {name: "Lobby", has: [counter], text: "One clerk is on duty."}
    A: {name: "Viewing room", has: [painting, sofa], windows: none, text: "The test is held here."}
    V: {name: "Vault", has: [2 shelves], windows: none, text: "Only Lisle’s palm opens it."}
    B: {name: "Barrier", open: true, has: [lorry centre], text: "Ek stops the lorry here."}
    P: {name: "Packing", has: [crates, shelf east], windows: none, text: "The showdown is here."}
    D: {name: "Road dock", windows: none, text: "The lorry waits here."}
    C: {name: "Jet ramp", windows: none, text: "Its shutter is up."}
    X: {name: "Apron", open: true, has: [aeroplane], text: "Lisle is here with his jet."}
    K: {name: "False wall", hidden: true, windows: none, text: "It hides the real *Girl*."}
    H: {}
  doors: [outside-L double west, L-H arch, H-A, V-P locked, H-D, H-P, P-D double, P-C, C-X double,
    P-K secret, outside-D double west]
obstacles:
  - title: The barrier
    roll: Conning
    text: >-
      A night pass lifts it. Otherwise Ek asks whom the lorry is for. On a failure she holds the Spy: skip to the
      showdown.
  - title: The false wall
    roll: Sneaking
    text: >-
      Unless she has run, Menon hovers by a shelf in Packing, which swings open. Slip past to win the real *Girl*, or
      Menon keeps it.
  - title: Menon’s thieves
    roll: Fighting
    text: >-
      Menon’s men are stealing four crates marked LISLE. Stopping them delights him: give a free retry in the
      showdown. Otherwise those four are lost.
showdown: |
  **Lisle has chosen the jet,** and taunts: “Do sell me your lorry.” Praise bores him. One roll wins, if it makes the lorry seem someone else’s.
  **Conning:** regret that it is spoken for.
  **Sneaking:** slip a booking into the ledger at his elbow.
  **Fighting:** order his guards off “a client’s lorry”, and take a beating.
  **A hijack** (Fighting) also works, but warn that Lisle will go free.
endings:
  - title: Sold
    when: He insists on the lorry.
    text: >-
      Customs stops it in 400 metres. If Lisle trusts the Spy, he is arrested in the cab, having tipped the driver. If
      not, he flees, ruined.
  - title: Bought in
    when: The Spy hijacks the crates.
    text: >-
      The big trade is off, but stolen crates are no evidence, and Lisle goes free. He sends the Spy a bill.
  - title: Withdrawn
    when: The last box is ticked.
    text: >-
      Next week, the missiles sail. Cordelia, home early, rings the Spy. She knows the ship, and would love to help.
  - title: Settling up
    when: Add this to any ending.
    text: >-
      If Lisle is free and Ek has the address, Bee’s studio burns. Unless destroyed, the order book jails Bee and
      Menon.
assets:
  - title: A perfect referee
    text: A retired banker on Sentosa owes you his liberty.
    use: Backing up any story.
  - {title: "The second jacket",
    text: "Your evening clothes reverse into a porter’s uniform.", use: "Leaving as the staff."}
  - {title: "A tropical downpour", text: "You read the weather radar before you chose the hour.", use: "Losing a tail."}
props:
  - type: invitation
    public: true
    title: An unveiling
    host: The proprietor of the Orchid Depository
    name: Mr Rufus Lisle
    place: The Sky Terrace, Marina Bay
    date: Monday 9 March, at eight
    text: Singapore’s most private vault unveils a client’s treasure. Collection by sealed diplomatic lorry.
  - type: cutting
    when: From Farid.
    newspaper: The Merlion Courier
    date: 14 February
    headline: Brother outbids sister again
    subhead: Record price for a picture he called “a smear”
    face: man, middle-aged, pale skin, wavy hair, fair hair, clean-shaven, glasses, tuxedo, sly
    caption: Mr Lisle, after the sale
    text: >-
      Rufus Lisle paid $19 million last night for a seascape that he refused in January at $2 million. He had been
      asleep until his sister Cordelia raised her paddle. Last year he took over her table, her architect and her
      booking at a Swiss clinic, where he had his appendix out. Ms Lisle is trekking in Bhutan until April, without a
      telephone.
  - type: letter
    when: In scene D.
    to: Ms S. Menon
    from: Bee’s Fine Copies, Joo Chiat Road
    date: 12 January
    text: >-
      Carbon copy. One Girl with a Lemon, aged and framed, $8,000. Still not paid! And please don’t keep the real one
      behind your Packing room wall. So damp, I could smell it on her.
    signed: Bee
  - type: ticket
    when: From Menon.
    organization: Pelangi Freeport
    title: Night pass
    name: Bearer and one lorry
    date: Thursday 12 March, all night
    number: "0312"
    text: Admits to the road dock and Packing. All collections must be entered in the bookings ledger.
    stamp: Not airside
