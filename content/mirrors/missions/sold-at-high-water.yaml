format: 1
kind: mission
game: mirrors
title: Sold at High Water
blurb: Venice is flooding, the champagne is cold, and the right monster has to win.
era: modern
author: spypress (model-written)
banner: airmail
icon: gavel
assignment: >-
  At tonight’s secret auction in Ca’ Malvasin, Venice, see that Desmond Harrach beats richer bidders, pays his own
  money and sails at two with a fake, while the real Nightingale leaves with you.
opening:
  text: >-
    The Nightingale is a stolen microwave gun, the size of a cello, that can stop an airliner’s engines. At midnight,
    with the lagoon coming under her doors, Contessa Malvasin sells it to the best-dressed murderers alive. We want
    Desmond Harrach to win. His payment will show us his bank, and our fake, which cannot fire, will lead us to his
    arsenal. A raid would show us neither. Arrive at ten, bring me the real one, and do dress.
  question: Everybody at this party is somebody dreadful. Who will each of you be?
questions:
  - topic: The household
    text: Who keeps order for the Contessa among forty armed guests, and in what livery?
    harder: What did their chief do to the last guest who cheated, and where is it on show?
  - topic: The lot
    text: How is the Nightingale displayed, and what ingenious thing protects it?
    harder: How will it be demonstrated, and what test will Harrach demand after he has won?
  - topic: The fake
    text: Who built your copy, and how do you bring a thing the size of a cello into the party?
    harder: What one beautiful detail did the forger get wrong?
  - topic: The rivals
    text: Sperling and one masked stranger can each outbid Harrach. Who is the stranger, and what would make each stop?
    harder: What does the stranger know about one of you?
  - topic: The bodyguard
    text: Harrach’s bodyguard never takes an eye off the lot, and cannot be bought. Who is it, and how do they die?
    harder: Why must they still be seen boarding his launch at two?
  - topic: The money
    text: How does Harrach pay, and what must you wire up in order to follow the money?
    harder: He is several million short. Which treasure must you persuade him to sell to another guest?
  - topic: The tide
    text: The flood peaks at one. Which rooms go under first, and what unseen way through the house does it open?
    harder: When the power fails, what signal tells the whole team to move, and who gives it?
  - topic: An old flame
    text: Which guest once woke beside one of you, and under what name?
    harder: What did you take when you left, and why are you wearing it tonight?
  - topic: Goodnight
    text: How does the real Nightingale leave Venice, when the water is too high for a launch to clear the bridges?
    harder: Why must one of you ride out to Harrach’s yacht with the fake?
sparks:
  - title: Sale by candle
    text: >-
      The house sells the old way: the last bid before the candle dies wins. If anyone cries foul, the Contessa lights
      another.
    use: Who trims the wick? Who would cry foul?
    icon: candle-light
  - title: Supper afloat
    text: >-
      The Contessa never admits to a flood. Footmen in thigh boots float the oysters from guest to guest on gilt trays.
    use: What else could drift across a room, and who might pick it up first?
    icon: glass-celebration
  - title: Four rising notes
    text: >-
      The city’s sirens sound four notes for the worst tides. Tonight the barrier has jammed, and they will sound
      again.
    use: What can you break, saw or shoot while nobody can hear?
    icon: big-wave
  - title: The quartet
    text: Four conservatory students play Vivaldi in velvet blindfolds. The cellist’s case stands empty by the coats.
    use: What has she overheard, and will she lend you the case?
    icon: violin
  - title: The bridge of boats
    text: It is the feast of the Salute. A floating bridge spans the Grand Canal, and the police guard both ends of it.
    use: Does it stop the boat behind you, or the boat that you are in?
    icon: bridge
  - title: The white leopard
    text: Lot six wears a collar of emeralds and hates getting her feet wet. She is climbing the furniture.
    use: Who holds the leash, and what is she sitting on when you need it?
    icon: feline
cast:
  - name: Ottavia Malvasin
    role: The Contessa, who is selling
    public: true
    face: woman, old, pale skin, beehive, white hair, no glasses, gown, pearls, sly
    public_facts: {Known for: Four husbands and no refunds}
    wants: A record price, to keep her house from sinking.
    play: Call everyone “treasure”. Never look down at the water.
  - name: Desmond Harrach
    role: The dealer, who must win
    public: true
    face: man, middle-aged, pale skin, quiff, fair hair, clean-shaven, no glasses, tuxedo, smiling
    public_facts: {Beware: "He pays forty to sixty million, and only to beat a grand rival"}
    wants: To beat old money in its own drawing room.
    play: Tell people what your shoes cost.
  - name: Yolanda Sperling
    role: The collector, who must lose
    public: true
    face: woman, middle-aged, dark skin, cropped hair, black hair, fur coat, earrings, calm
    public_facts: {Record: She has never been outbid}
    wants: A thrill. Once she spots the swap, her price is to carry the real one past Harrach herself.
    play: Yawn at threats.
  - name: Tullio Bressan
    role: The inventor, here to vouch for it
    public: true
    face: man, old, tan skin, balding, grey hair, beard, glasses, suit, worried
    public_facts: {Status: Stolen and sold with his invention}
    wants: Rescue. That is his price for passing the fake, but Harrach expects him aboard at two.
    play: Drink steadily.
site:
  title: Ca’ Malvasin
  when: As planning starts.
  text: The Grand Canal is on the left. The flood is knee-deep by one. Upstairs are dry bedrooms and a roof terrace.
  grid: |
    ~~~~~~~~~~~~~~~~~~~~~~:~
    ~~~SSSSSSSVVVVBBBB~~~~:~
    ~~~SSSSSSSVVVVBBBBKKKK:.
    ~~~SSSSSSSVVVVBBBBKKKK:.
    ~JJWWWPPPPPPPPPPPPCCCC:.
    ~JJWWWPPPPPPPPPPPPCCCC:*
    ~JJQQQMMMMMLLLLTTTCCCC:.
    ~~~QQQMMMMMLLLLTTT.HHH:.
    ~~~QQQMMMMMLLLL*...HHH:*
  rooms:
    J: {name: Landing, open: true}
    W: {name: Water gate, has: [statue]}
    P: {name: Long hall, has: [2 statues, bench]}
    S: {name: Saleroom, has: [stage west, seats, painting]}
    V: {name: Viewing room, has: [display centre]}
    B: {name: Boathouse, has: [boat]}
    K: {name: Kitchen, has: [stove, sink]}
    C: {name: Courtyard, open: true, has: [fountain]}
    Q: {name: Cloaks, has: [lockers]}
    M: {name: Supper room, has: [table, bar]}
    L: {name: Library, has: [shelf, desk, safe]}
    T: {name: Stairs, has: [stairs]}
    H: {name: Chapel, has: [bench]}
  doors: [J-W double, W-P arch, W-S, W-Q, Q-M, P-S double, S-V, V-P, V-B, B-K, outside-B double north, K-C,
    outside-K east, P-C double, P-M double, M-L, L-T, P-T arch, C-H, outside-L east]
orders:
  - text: >-
      Harrach’s rockets fell on the street where you grew up. Operations wants him left rich enough to watch. You want
      him selling his cufflinks. Take charge of the bidding, and make him pay more than fifty million.
    earns: You plant a bid, or goad a bidder, to drive the price up.
    truth: Collides with 2. During planning, ask at what price the rivals are to drop out.
  - text: >-
      Harrach takes you for a crooked dealer, and offers you half of whatever he saves below fifty million. You would
      never have to do this work again. Keep the price down, whoever is pushing it up.
    earns: You wreck a teammate’s move to raise the price, or betray them to Harrach.
    truth: Collides with 1. At supper, Harrach asks who is against him.
  - text: >-
      The Contessa has letters that would finish your marriage. She will burn them if you name a cheat before the sale.
      Name whoever is fixing her price, or else {subject}. Never say “spy”.
    earns: You denounce a teammate to her.
    truth: Hunts 1 and 2. She chains the accused in the flooding boathouse, and the team has until one to free them.
  - text: >-
      You had one perfect winter with Yolanda Sperling. Your team needs her to bid against Harrach, and he drowns
      people who do. Get her out of the house before the sale. Let a teammate take that risk.
    earns: You make her miss the sale, against the plan.
    truth: >-
      Robs 1 of a bidder. Harrach scorns the masked stranger, so an agent must bid, and is then hunted. Sperling
      returns at one.
  - text: >-
      You stole the Nightingale for the Contessa, and a guard died. Her receipt, with your thumbprint, is in the
      library safe, and your team is thorough. Make it point to {subject}.
    earns: You doctor the receipt, or plant it on them.
    truth: Gives 3 another name to sell. Let 3 see the receipt.
  - text: >-
      Your sister died guarding the Nightingale. Bressan saw the thief, and will name them once his machine is ruined.
      Bring it home as ordered, with a glass of the lagoon poured into its heart.
    earns: You ruin the real one behind your team’s back.
    truth: Hunts 5, the thief. Bressan talks when both are present.
  - abeyance: true
    text: We hear that {subject} has promised the real Nightingale to Sperling. See that they do not come back.
    earns: They are left behind in Venice, or Operations believes that they drowned.
    truth: False. She made the offer, was refused, and has told everyone otherwise.
props:
  - type: invitation
    public: true
    title: A Little Supper, with Lots
    host: Contessa Ottavia Malvasin
    name: the bearer and party
    place: Ca’ Malvasin, by the water gate
    date: 21 November, at ten
    text: Viewing at eleven. The Nightingale at midnight, from thirty million euros. Masks, jewels and waders.
  - type: file
    public: true
    name: Desmond Harrach
    alias: The Grocer
    number: DH 2108
    face: man, middle-aged, pale skin, quiff, fair hair, clean-shaven, no glasses, tuxedo, smiling
    facts:
      Trade: Rockets, to both sides
      Yacht: The Second Helping, off the Giudecca
      Limit: Sixty million. Distrusts a win under forty
      Bank: "||Unknown to us||"
    text: >-
      Left a sale in Macau because it was going too well. Believes that a thing is real only when somebody grander
      wants it. Was refused at the Contessa’s door nine years ago, for his shoes. Cannot swim.
    stamp: Must win
  - type: letter
    when: From Bressan, at the viewing at eleven.
    from: Tullio Bressan
    to: Whoever you are
    date: 21 November
    text: >-
      You looked at the locks and not at the lot. The winner will ask me if it is genuine, and I would know a copy at
      ten paces. I will swear to anything if you take me with you. But I am sold with the machine, and he will not
      sail without me unless he thinks me dead. Please. I have a granddaughter in Udine.
    signed: T. B.
  - type: letter
    when: From Sperling, just after the swap.
    from: Yolanda Sperling
    to: The one who keeps looking at the doors
    date: 21 November
    text: >-
      I have now seen two Nightingales, and I have had only one drink. This is the first fun I have had in years. Give
      me a part in it within five minutes, or I shall ask dear Desmond which of them he likes best.
    signed: Y.
notes: >-
  **The goal is met** when Harrach pays and sails believing in his fake, and the team has the real one, working or
  not.

  **The sale.** Call bids from thirty million, rising by five. After each, one agent may roll to stop a rival, keep
  one bidding, or block a teammate. A special effect stops only one. Rivals never stop unaided; when the last does,
  Harrach wins at that price.

  **Under forty,** he smells a trap and must be talked into paying. Past sixty he loses, unless the winner’s payment
  is made to fail.

  **Before sailing,** he has Bressan inspect the lot.

  **Setbacks.** A spoilt roll puts out the lights, floats a hidden thing into view, or lets a footman muddle the real
  one with the fake.
