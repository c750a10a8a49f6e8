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
    arsenal. A raid would show us neither. Bring me the real one, and do dress.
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
  - topic: The underbidder
    text: Yolanda Sperling could buy Harrach twice over. What story would make her lower her paddle?
    harder: Who else is bidding, from behind a mask, with no limit at all?
  - topic: The corpse
    text: Which guest cannot be bought or fooled, and must be dead before the bidding opens?
    harder: Why must they still be seen at supper?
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
      The house sells the old way. Bidding lasts as long as an inch of wax, and the last bid before the flame dies
      wins.
    use: Who trims the wick? Who is standing by the window?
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
    public_facts: {Worth: Sixty million euros at most, Beware: He distrusts a bargain}
    wants: To beat old money in its own drawing room.
    play: Tell people what your shoes cost. Go very still when laughed at.
  - name: Yolanda Sperling
    role: The collector, who must lose
    public: true
    face: woman, middle-aged, dark skin, cropped hair, black hair, fur coat, earrings, calm
    public_facts: {Record: She has never been outbid}
    wants: To feel something. Losing might do.
    play: Yawn at threats. Light up at the smell of a swindle.
  - name: Tullio Bressan
    role: The inventor, here to vouch for it
    public: true
    face: man, old, tan skin, balding, grey hair, beard, glasses, suit, worried
    public_facts: {Status: Stolen along with his invention}
    wants: Never to hear it fired again.
    play: Drink steadily. You would know a copy at ten paces.
site:
  title: Ca’ Malvasin, water floor
  when: As planning starts. The Grand Canal is on the left.
  grid: |
    ~~~~~~~~~~~~~~~~~~~~~~:~
    ~~~SSSSSSSVVVVBBBB~~~~:~
    ~~~SSSSSSSVVVVBBBBKKKK:.
    ~~~SSSSSSSVVVVBBBBKKKK:.
    ~JJWWWPPPPPPPPPPPPCCCC:.
    ~JJWWWPPPPPPPPPPPPCCCC:*
    ~JJWWWMMMMMLLLLTTTCCCC:.
    ~~~~~~MMMMMLLLLTTT.HHH:.
    ~~~~~~MMMMMLLLL*...HHH:*
    ~~~~~~~~~~~~~~..*..*..:.
  rooms:
    J: {name: Landing, open: true}
    W: {name: Water gate, has: [statue]}
    P: {name: Long hall, has: [2 statues, bench]}
    S: {name: Saleroom, has: [stage west, seats, painting]}
    V: {name: Viewing room, has: [display centre]}
    B: {name: Boathouse, has: [boat]}
    K: {name: Kitchen, has: [stove, sink]}
    C: {name: Courtyard, open: true, has: [fountain]}
    M: {name: Mirror salon, has: [piano, bar, sofa]}
    L: {name: Library, has: [shelf, desk, safe]}
    T: {name: Stairs, has: [stairs]}
    H: {name: Chapel, has: [bench]}
  doors: [J-W double, W-P arch, W-S, P-S double, S-V, V-P, V-B, B-K, outside-B double north, K-C, outside-K east,
    P-C double, P-M double, M-L, L-T, P-T arch, C-H, outside-L east]
orders:
  - text: >-
      Harrach’s rockets fell on the street where you grew up. Operations wants him left rich enough to be worth
      watching. You want him selling his cufflinks. He must win, but make him pay more than fifty million.
    earns: You plant a bid, or goad a bidder, to drive the price past fifty million.
    truth: Collides with the order to keep the price down. Call the bids aloud, and linger at forty-nine.
  - text: >-
      Harrach takes you for a crooked dealer, and has offered you a commission: half of whatever he saves below fifty
      million. You would never have to do this work again. Keep the price down, whoever is pushing it up.
    earns: You wreck a teammate’s move that would raise the price, or sell Harrach a secret of theirs.
    truth: Collides with the order to ruin Harrach. Have him ask, before the sale, who is against him.
  - text: >-
      The Contessa has letters that would finish your marriage. She smells a plot to fix her price, and will burn them
      for a name. {subject} is quick enough to survive it. Say that they are a cheat, but never a spy.
    earns: You denounce your teammate to the Contessa or her people.
    truth: Endangers both price-fixers. She asks for the name as soon as the bidding looks odd.
  - text: >-
      You had one perfect winter with Yolanda Sperling. Harrach drowns people who bid him up, and your team may need
      her to do just that. Get her out of the sale early, even if you must tell her about the fake.
    earns: You give Sperling a secret of the team’s to make her stop bidding.
    truth: Robs the agent who is ruining Harrach of a rival. Seat both agents beside her.
  - text: >-
      It was you who sold the Nightingale to the Contessa. You were promised that nobody would be hurt. Her receipt is
      somewhere in the house, and your team is thorough. Find it, and make it point to {subject}.
    earns: You doctor the receipt, or plant it on your teammate.
    truth: Gives the Contessa’s informer a second name to sell. Let both see the receipt.
  - text: >-
      Your sister was the guard who died when the Nightingale was stolen. Bressan saw the thief, and will tell you who
      it was once his machine is ruined. Bring it home as ordered, with a glass of the lagoon poured into its heart.
    earns: You ruin the real Nightingale behind your team’s back.
    truth: Hunts the agent who sold it. Bressan talks when both are present.
  - abeyance: true
    text: >-
      We hear that {subject} has agreed to deliver the real Nightingale to Yolanda Sperling by breakfast. Let them help
      you to steal it. Then see that they do not come back. People slip so easily on those steps.
    earns: They are left behind in Venice, or Operations believes that they drowned.
    truth: False. Sperling made the offer and was refused. She has told everyone otherwise, out of pique.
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
      Limit: Sixty million euros
      Bank: "||Unknown to us||"
    text: >-
      Left a sale in Macau because it was going too well. Believes that a thing is real only when somebody grander
      wants it. Was refused at the Contessa’s door nine years ago, for his shoes. Cannot swim.
    stamp: Must win
  - type: letter
    when: When anyone searches a desk, a safe or a servant.
    from: Ca’ Malvasin
    date: 3 October
    text: >-
      Receipt. Paid for one Nightingale, with inventor: two million euros, to our friend in the service, who would sign
      only with a thumbprint. A pity about the guard. A pity, too, that Bressan saw our friend’s face. Keep this, in
      case we ever need a favour.
    signed: Ottavia
  - type: letter
    when: On a gilt tray, once the swap is made or nearly made.
    from: Yolanda Sperling
    to: The one who keeps looking at the doors
    date: 21 November
    text: >-
      I have now seen two Nightingales, and I have had only one drink. This is the first fun I have had in years. Give
      me a part in it within five minutes, or I shall ask dear Desmond which of them he likes best.
    signed: Y.
notes: >-
  Spend a Setback to have the flood put out the lights and float a hidden thing into view; to have Harrach ask Bressan
  for one more look; or to let a footman move both cases, so that nobody knows which is real. The goal is met if
  Harrach pays, and sails at two believing in his fake, and the team has the real Nightingale, working or not.
