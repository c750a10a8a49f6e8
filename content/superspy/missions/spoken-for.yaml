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
  On Friday, Rufus Lisle trades forty paintings for 300 missiles. No warrant reaches them in Singapore’s freeport, but
  Customs can seize them on the road. Pose as a rival vault’s owner. Bee has copied his *Girl with a Lemon*. Convince
  him that yours is real and his was swapped, so that he moves all forty in your lorry.
truth:
  - >-
    The lie is half true. Menon has swapped six of his pictures, including the *Girl*, for copies by Bee.
  - The other 34 will still buy most of the missiles.
  - >-
    Once alarmed, Lisle can use the lorry, whose false diplomatic seals promise no search. Or he can use his jet,
    which is safe from Customs but delays the trade a week.
opening:
  text: >-
    Monday. Your party, high over Marina Bay. Lisle stops before your *Girl with a Lemon*. “She’s in my vault. So
    yours is a fake, and you won’t mind.” He holds his lighter to the frame.
  question: What do you say?
cast:
  - name: Rufus Lisle
    role: The arms broker
    villain: true
    face: man, middle-aged, pale skin, wavy hair, fair hair, clean-shaven, glasses, tuxedo, sly
    wants: To outdo his sister, Cordelia.
    knows: A scandal would end the deal.
    play: Ask what everything cost.
    weakness: >-
      He refuses whatever he is offered, and must have whatever is promised to someone else, above all to Cordelia.
  - name: Shanti Menon
    role: The freeport’s director
    face: woman, middle-aged, brown skin, bun, black hair, suit, pearls, calm
    wants: A scapegoat.
    knows: Both *Girls* are fakes. She has the real one.
    play: Purr threats.
  - name: Auntie Bee
    role: Your copyist
    public: true
    public_facts:
      Studio: Joo Chiat.
    face: woman, old, tan skin, curly hair, grey hair, glasses, overalls, smiling
    wants: No police.
    knows: Where Menon hides the six originals.
    play: Offer food.
  - name: Dr Farid Hamzah
    role: Lisle’s art expert
    face: man, young, brown skin, parted hair, black hair, goatee, glasses, shirt, worried
    wants: His passport.
    knows: Cordelia is away, with no phone.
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
      Protest, and Lisle scorches the frame. Shrug, and he stops: he hates permission. He orders both pictures tested.
      Menon turns pale. Ek goes to search the Spy’s suite. Get there first (Sneaking), or tick an extra box.
    leads:
      The inside man: Farid will be the judge
  - title: The inside man
    act: 2
    text: >-
      Over satay at Lau Pa Sat, Farid says that Lisle buys only what Cordelia bids for. He will lie in return for his
      passport. His minder has it (Sneaking or Fighting), and is coming back with the drinks.
    leads:
      The test: Thursday, at the freeport
      The freeport: Farid reports any move
  - title: The test
    act: 2
    text: >-
      Farid whispers that *both* are fakes. If won over, or bluffed now (Conning), he calls the Spy’s real. If not, he
      calls both fake. Lisle demands the Spy’s source. Fearing a scandal, he tests no more, and leaves Menon until
      after Friday. He will move out tonight, but declines any lorry.
    leads:
      The squeeze: Both are Bee’s brushwork
      The freeport: He moves at midnight
  - title: The squeeze
    act: 2
    text: >-
      In Bee’s studio, Menon’s two guards are making Bee sign a statement that the Spy stole the six. Beat them
      (Fighting), or show Menon that she is safest with Lisle in prison (Conning), and she will bar the airport door
      tonight.
    leads:
      The freeport: A night pass
  - title: The freeport
    act: 3
    text: >-
      Lisle always moves out, as his *Girl* really is a fake. A Spy whose cover is blown can pose as the driver.
    read_aloud: >-
      Midnight. Forty crates glide out of the vault. To the west is your lorry. To the east, a jet starts its engines.
countdown:
  - Ek pockets the Spy’s wine glass.
  - Ek rings the Spy’s referees.
  - Lisle’s jet lands at Changi.
  - Ek texts, “Nice fingerprints.”
  - Ek uses the Spy’s real name.
  - Ek tells Lisle. He takes the jet.
dilemmas:
  - motivations: [Loyalty, The Good Fight]
    text: Bee begs the Spy to burn her order book. It would convict Menon, but it would send Bee to prison too.
  - motivations: [A Way Out, Curiosity]
    text: Menon offers the real *Girl*, worth a new life, and her secret client list, if the Spy frames Farid.
  - motivations: [Burned, Vengeance]
    text: Ek offers to name a colleague who once betrayed the Spy. Her price is ten crates for herself.
  - motivations: [Love, The Homeland]
    text: Farid, smitten, asks the Spy to help him vanish. The chief wants him kept in the trade, as an informer.
site:
  title: The freeport
  when: At the test.
  scale: 3
  grid: |
    .*.LLLLLAAAAAAVVVVVVVV.*.XXXXX
    :::LLLLLAAAAAAVVVVVVVV...XXXXX
    ...LLLLLHHHHHHPPPPPCCCCCCXXXXX
    .*.SSSSSHHHHHHPPPPPCCCCCCXXXXX
    ...SSSSSDDDDDDPPPPPKKKKK.XXXXX
    ::::::::DDDDDDPPPPPKKKKK.XXXXX
    ::::::::DDDDDD..*..KKKKK..*...
  rooms:
    L: {name: Lobby, has: [counter], text: Guns are left here.}
    A: {name: Viewing room, has: [painting, sofa], windows: none, text: The showdown is here., secret: Lisle}
    V: {name: Vault, has: [2 shelves], windows: none, text: Only Lisle’s palm opens it.}
    S: {name: Security, has: [console], windows: none, text: A switch bars door 7 for ten minutes.}
    P: {name: Packing, has: [crates], windows: none, text: "The crates wait here, by the bookings ledger."}
    D: {name: Road dock, has: [lorry], windows: none, text: The Spy’s lorry., secret: Ek}
    C: {name: Airport door, windows: none, text: A steel shutter.}
    X: {name: Apron, open: true, has: [aeroplane], text: Lisle’s jet.}
    K: {name: False wall, hidden: true, windows: none, text: Menon is packing the six originals.}
    H: {}
  doors: [outside-L double west, L-H arch, L-S locked, H-A, V-P locked, H-D, H-P, P-D double, P-C, C-X double,
    P-K secret, outside-D double west, S-D]
obstacles:
  - title: The client
    roll: Conning
    text: >-
      Ek asks who has booked the lorry, and rings whoever the Spy names. Cordelia is a safe name, as she cannot be
      rung.
  - title: The switch
    roll: Sneaking
    text: Unless Menon bars the airport door, the Spy must get past the cameras to Security.
  - title: The loaders
    roll: Fighting
    text: Two men start wheeling crates to the jet early. Stop them without Lisle hearing.
showdown: >-
  Lisle uncaps his pen. “Jet or lorry? Do advise me.” Urging the lorry counts as a failed try. Using his weakness
  earns a roll. **Conning:** regret that it is spoken for. **Sneaking:** plant a booking in Cordelia’s name.
  **Fighting:** defend it from his guards, and lose convincingly. The Spy has one try, plus one for Farid’s support
  and one for a barred airport door. If all fail, tick every box. Only a hijack (Fighting) is left.
endings:
  - title: Sold
    when: He insists on the lorry.
    text: Customs stops it in 400 metres. He has already tipped the driver. Ask who gets the six originals.
  - title: Bought in
    when: The Spy hijacks the crates.
    text: His lawyers win them back, a year too late for the missiles. Ek starts hunting the Spy.
  - title: Withdrawn
    when: The jet leaves.
    text: Next week, 255 missiles sail. Cordelia rings the Spy. She knows the ship, and would love to help.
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
    when: From Farid.
    newspaper: The Merlion Courier
    date: 14 February
    headline: Brother outbids sister again
    subhead: Record price for a picture he called “a smear”
    face: man, middle-aged, pale skin, wavy hair, fair hair, clean-shaven, glasses, tuxedo, sly
    caption: Mr Lisle, after the sale
    text: >-
      Rufus Lisle paid $19 million last night for a seascape that he refused in January at $2 million.
      He had been asleep
      until his sister Cordelia raised her paddle. Last year he took over her table, her architect and her booking at a
      Swiss clinic, where he had his appendix out. Ms Lisle is trekking in Bhutan until April, without a telephone.
  - type: letter
    when: At the squeeze.
    to: Ms S. Menon
    from: Bee’s Fine Copies, Joo Chiat Road
    date: 12 January
    text: >-
      Six pictures, aged and framed, $48,000. Still not paid! Girl with a Lemon was the hardest. And please don’t keep
      the real ones behind your Packing room wall. So damp, I could smell it on them.
    signed: Bee
  - type: ticket
    when: At the squeeze.
    organization: Pelangi Freeport
    title: Night pass
    name: Bearer and one lorry
    date: Thursday 12 March, until 02.00
    number: "0312"
    text: Admits to the road dock and Packing. All collections must be entered in the bookings ledger.
    stamp: Not airside
notes: >-
  If Lisle is seized or killed early, Ek moves the pictures for him, and must be fooled, bought or hijacked.
