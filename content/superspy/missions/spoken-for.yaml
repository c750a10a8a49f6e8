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
  On Friday, arms broker Rufus Lisle trades forty paintings for 300 missiles. No warrant can reach them in Singapore’s
  Pelangi Freeport. Your orders: pose as a rival vault’s owner, convince him that they are being swapped for copies,
  and get them into your lorry, and so to Customs.
truth:
  - The lie is true. The freeport’s director, Shanti Menon, has swapped six, including *Girl with a Lemon*.
  - Auntie Bee painted those six, and then a second *Girl* as the Spy’s bait.
  - Once alarmed, Lisle can flee by road, or to his jet by the airport door, where Customs cannot touch him.
opening:
  text: >-
    Monday. Your party, high over Marina Bay. Lisle finds the bait, a copy of his own *Girl with a Lemon*. “She’s in my
    vault. So yours is a fake, and you won’t mind.” He holds his lighter to the frame.
  question: How do you stop him?
cast:
  - name: Rufus Lisle
    role: The arms broker
    villain: true
    face: man, middle-aged, pale skin, wavy hair, fair hair, clean-shaven, glasses, tuxedo, sly
    wants: To die richer than his sister, Cordelia.
    knows: The seller kills people who pay in fakes.
    play: Ask what everything cost.
    weakness: >-
      He refuses whatever he is offered, and must have whatever is promised to someone else, above all to Cordelia.
  - name: Shanti Menon
    role: The freeport’s director
    public: true
    public_facts:
      Record: Spotless.
    face: woman, middle-aged, brown skin, bun, black hair, suit, pearls, calm
    wants: A scapegoat.
    knows: The bait is fake. She has the original.
    play: Purr threats.
  - name: Auntie Bee
    role: Your copyist
    public: true
    public_facts:
      Work: Your bait.
    face: woman, old, tan skin, curly hair, grey hair, glasses, overalls, smiling
    wants: No police.
    knows: Where Menon hides the six.
    play: Offer food.
  - name: Dr Farid Hamzah
    role: Lisle’s art expert
    face: man, young, brown skin, parted hair, black hair, goatee, glasses, shirt, worried
    wants: His passport back, and out.
    knows: Lisle only buys what Cordelia bids for.
    play: Whisper, even outdoors.
  - name: Dagmar Ek
    role: Lisle’s bodyguard
    face: woman, young, pale skin, cropped hair, white hair, roll-neck, stern
    wants: Proof that the Spy is a fraud.
    knows: The jet is ready.
    play: Write down every answer.
scenes:
  - title: The hook
    act: 1
    text: >-
      Lisle waves away champagne, then takes another guest’s. He orders Farid to test both pictures on Wednesday. Ek
      slips off to the Spy’s suite, where Bee’s bill is lying: get there first (Sneaking).
    leads:
      The inside man: Farid will be the judge
      The fish farm: If Ek finds the bill
  - title: The inside man
    act: 2
    text: >-
      Satay at Lau Pa Sat. Farid will lie in return for his passport. His minder has it, and is coming back with the
      drinks.
    leads:
      The convincer: Farid’s appointment
  - title: The convincer
    act: 2
    text: >-
      At the freeport, Farid whispers that *both* are fakes. Steadied (Conning), he calls the Spy’s real. Lisle will
      move out on Thursday, but declines any lorry.
    leads:
      The squeeze: Bee painted both
      The fish farm: If Farid cracks
      Pelangi Freeport: Lisle’s moving day
  - title: The squeeze
    act: 2
    text: >-
      Menon’s guards (Fighting) are forcing Bee to blame the Spy. If beaten, Menon offers to bar the airport door.
    leads:
      Pelangi Freeport: Menon’s night pass
  - title: The fish farm
    act: 2
    text: >-
      A detour: tick no box. Ek hangs the Spy over sharks. A better lie (“Cordelia hired me”) resumes the con.
    leads:
      Pelangi Freeport: Or escape, and go disguised
  - title: Pelangi Freeport
    act: 3
    read_aloud: >-
      The sting. It is midnight, and exactly 21 degrees. Forty crates glide out of the vault. To the west is your
      lorry. To the east, a jet starts its engines.
countdown:
  - Ek pockets the Spy’s wine glass.
  - Lisle’s jet lands at Changi.
  - Ek starts ringing the Spy’s referees.
  - The seller sends the Spy a wreath.
  - Ek gets a match on the fingerprints.
  - Lisle is told. The crates go to the jet.
dilemmas:
  - motivations: [Loyalty, The Good Fight]
    text: Bee begs the Spy to burn her order book. Without it, Menon goes free. With it, both go to prison.
  - motivations: [A Way Out, Curiosity]
    text: Menon offers the real *Girl*, worth a new life, and her secret client list, if Farid takes the blame.
  - motivations: [Burned, Vengeance]
    text: Ek will name the colleague who once sold the Spy to Lisle. Her price is ten crates on the jet.
  - motivations: [Love, The Homeland]
    text: Farid, smitten, asks to vanish with the Spy’s help. The chief wants him left with Lisle, as an informer.
site:
  title: Pelangi Freeport
  when: When the Spy visits on Wednesday.
  scale: 3
  grid: |
    ..*..*.AAAABBBB.*..*....
    ..LLLLLAAAABBBBVVVV.XXXX
    ..LLLLLAAAABBBBVVVV.XXXX
    ::LLLLLHHHHHHHHVVVV.XXXX
    ..SSSSMMMHHPPPPVVVV.XXXX
    ..SSSSMMMHHPPPPCCCCCXXXX
    ...DDDDDDDDPPPPCCCCCXXXX
    :::DDDDDDDDPPPPKKK..XXXX
    .*.DDDDDDDD..*.KKK..*...
  rooms:
    L: {name: Lobby, has: [counter, statue, plant], text: Guns are left here.}
    A: {name: Viewing room, has: [2 paintings, sofa], text: "Lisle waits here, with the exit form."}
    B: {name: Private view, has: [painting, chair], text: Lisle can overhear a staged call from here.}
    V: {name: Vault, has: [2 shelves, crates], windows: none, text: Only Lisle’s palm opens it., secret: Ek}
    S: {name: Security, has: [console], text: Bars the airport door., secret: Switch}
    M: {name: Director, has: [desk], text: Menon is shredding.}
    P: {name: Packing, has: [workbench, crates], text: The crates wait here for Lisle to choose.}
    D: {name: Road dock, has: [lorry], text: The Spy’s lorry. Its forged diplomatic seals promise no search.}
    C: {name: Airport door, has: [crates], windows: none, text: A steel shutter.}
    X: {name: Apron, open: true, has: [aeroplane], text: Lisle’s jet.}
    K: {name: False wall, hidden: true, has: [painting], secret: Six originals}
    H: {}
  doors: [outside-L double west, L-H arch, L-S locked, H-A, H-B, A-B, H-V locked, H-M, H-D, H-P, P-D double, P-C,
    V-C locked, C-X double, P-K secret, outside-D double west, S-D]
obstacles:
  - {title: The booking, roll: Conning,
    text: Ek asks why the lorry is here. She will ring any client whom the Spy names.}
  - {title: The switch, roll: Sneaking, text: "Unless Menon helps, reach Security through the dock’s heat sensors."}
  - {title: The loaders, roll: Fighting, text: Two men wheel a crate to the jet early. Stop them without Lisle hearing.}
showdown: >-
  Lisle uncaps his pen. “Jet or lorry? Do advise me.” Recommend the lorry and he takes the jet. Tell him that it is
  spoken for (Conning), plant a booking in Cordelia’s name (Sneaking), or defend it bodily from his guards and lose
  with conviction (Fighting), and he will insist on having it. If the airport door is barred, the Spy gets a second
  try.
endings:
  - {title: Sold, when: He takes the lorry., text: "Customs stops it in 400 metres. He has already tipped the driver."}
  - {title: Bought in, when: The Spy hijacks the crates., text: "His lawyers win the pictures back, a year too late for
      the missiles. Ek is given the Spy’s file."}
  - {title: Withdrawn, when: The jet leaves., text: "The seller finds fakes. Lisle rings, needing six originals by
      noon, and the Spy can name any price."}
assets:
  - {title: A perfect referee, text: A retired banker on Sentosa owes you his liberty., use: Backing up any story.}
  - {title: The second jacket,
    text: "Your evening clothes reverse into a porter’s uniform.", use: Leaving as the staff.}
  - {title: A tropical downpour, text: You read the weather radar before you chose the hour., use: Losing a tail.}
props:
  - type: invitation
    public: true
    title: An evening with the Orchid Depository
    host: "{spy}"
    name: Mr Rufus Lisle
    place: The Sky Terrace, Marina Bay
    date: Monday 9 March, at eight
    text: Singapore’s most private vault unveils a client’s treasure. Collection by sealed diplomatic lorry.
  - type: cutting
    when: From Farid, or any research.
    newspaper: The Merlion Courier
    date: 14 February
    headline: Brother outbids sister again
    subhead: Record price for a picture he called “a smear”
    face: man, middle-aged, pale skin, wavy hair, fair hair, clean-shaven, glasses, tuxedo, sly
    caption: Mr Lisle, after the sale
    text: >-
      Rufus Lisle paid $19 million last night for a seascape that he turned down in January at two. He had been asleep
      until his sister Cordelia raised her paddle. Last year he took over her table, her architect and her booking at a
      Swiss clinic, where he had his appendix out. Ms Lisle is trekking in Bhutan until April, without a telephone.
  - type: letter
    when: From Bee’s order book, at the squeeze.
    to: Ms S. Menon
    from: Bee’s Fine Copies, Joo Chiat Road
    date: 12 January
    text: >-
      Six pictures, aged and framed, $48,000. Still not paid! Girl with a Lemon was the hardest. And please don’t keep
      the real ones behind your Packing room wall. So damp, I could smell it on them.
    signed: Bee
  - type: pass
    when: From Menon, at the squeeze.
    name: "{spy}"
    organization: Pelangi Freeport
    role: Haulier, Thursday night
    number: Road dock 0312
    face: none
    stamp: Not airside
