format: 1
kind: mission
game: mirrors
title: Nineteen Tons of Sardine
blurb: One submarine, one hot night, and nobody must know that it was stolen.
era: cold-war
author: spypress (model-written)
banner: rings
icon: mini-submarine
assignment: >-
  Steal a midget submarine and her engineer from the freighter Corinna, get both out of Alexandria harbour by dawn
  without sinking the ship, and leave the owners wreckage that proves the two went down.
opening:
  text: >-
    Welcome to Alexandria, August 1968. Do take your jackets off. That freighter holds the Sardine, the quietest
    submarine ever built: eleven metres, nineteen tons, two seats, batteries flat. At dawn the Brabant Marine Company
    ships her off to a buyer who means to mine ports with her. Her engineer would rather come with us. The company would
    chase a thief round the world, so give it an accident to weep over. Who here can swim?
  question: Where on the ship do they keep her, and who sits up with her all night?
questions:
  - topic: The minders
    text: Who commands the company’s guards, and what has a week of this heat done to their routine?
    harder: Their chief is an old frogman. What has he hung under the ship?
  - topic: Getting aboard
    text: Ice, melons, laundry and barbers come alongside all night. Which are you, and what is your patter?
    harder: The real ones turn up as well. What do they want for their trouble?
  - topic: The lift
    text: Nineteen tons must go over the side. What lifts her, who works it, and who shouts the orders?
    harder: The ship will lean as she swings out. Who is going to roll out of bed?
  - topic: Flat batteries
    text: Will you charge her, tow her or dress her up as something else? What must you build first?
    harder: She is a prototype. What has never once worked?
  - topic: The wreck
    text: What do the owners see and hear when she sinks, and what comes bobbing up afterwards?
    harder: The harbour is shallow, and they will send a diver. What does he find?
  - topic: The engineer
    text: How does Dr Tadros drown in front of witnesses, and how do you creep off with her afterwards?
    harder: Which brave fool is sure to dive in and save her?
  - topic: The hard case
    text: Which guard can be neither fooled nor bought, and where on the ship will you meet him alone?
    harder: What does he do every half hour that will be missed?
  - topic: The breakwater
    text: What watches the harbour mouth, and at what hour does your one chance to pass it come?
    harder: Something very large is coming in as you go out. What?
  - topic: Last time
    text: Which of you left this city in a hurry, and who on the waterfront is still waiting to be paid?
    harder: They own the very thing that you need. What is the price now?
sparks:
  - title: The saint’s fair
    icon: drum
    text: >-
      It is the feast of Abu al-Abbas, whom the fishermen love. There will be drums, swings and crowds in Anfushi until
      morning.
    use: How big a thing could go through the streets under flags?
  - title: The floating crane
    icon: crane
    text: >-
      It was built in 1911, lifts forty tons, and can be heard in Cairo. Its crew of six are brothers, and vote on
      everything.
    use: What will win you four votes?
  - title: The old boiler
    icon: barrel
    text: A boatyard has a scrap boiler for sale. It is ten metres long, and in muddy water it might be anything.
    use: They will paint it any colour. Who asks why?
  - title: Melons
    icon: watermelon
    text: >-
      A barge with four thousand watermelons is tied up alongside. Watermelons float, and at night each looks like a
      head.
    use: Which one is you?
  - title: Open-air cinema
    icon: film-projector
    text: At midnight the crew show a war film on a sheet hung from the mast. The last reel is all depth charges.
    use: You have nine loud minutes, if the projector holds out.
  - title: The drowned city
    icon: ancient-columns
    text: >-
      Ancient quays and fallen columns lie under these waters. The fishermen know each one by the nets that it has torn.
    use: Do they hide the Sardine, or catch her?
cast:
  - name: Dr Samira Tadros
    role: The engineer
    public: true
    face: woman, middle-aged, brown skin, curly hair, black hair, glasses, overalls, smiling
    public_facts: {Born: A mile from this berth, Built: "The Sardine, to study sponges"}
    wants: Her boat saved from the buyer, and not a scratch on the paint.
    play: Hand people things to hold. Call every leak perfectly normal.
  - name: Piet Lammers
    role: Captain of the Corinna
    public: true
    face: man, old, pale skin, peaked cap, beard, white hair, uniform, white clothes, worried
    public_facts: {Record: Has never lost a cargo, Retires: After this voyage}
    wants: A clean record and a cold beer. He would risk his neck for anyone in the water.
    play: Mop your face. Sigh, and then be unexpectedly good at your job.
  - name: Kosta Zervos
    role: The insurers’ surveyor
    public: true
    face: man, middle-aged, tan skin, fedora, moustache, suit, white clothes, sly
    public_facts: {Job: Decides why things sank, Word: The owners will believe his report}
    wants: One cause that fits on his form. He comes aboard at the first splash.
    play: Offer pistachios. Sniff the wreckage, and be delighted by everything.
  - name: Hamdi Gaber
    role: Skipper of the harbour tug
    public: true
    face: man, young, dark skin, cropped hair, clean-shaven, no glasses, shirt, smiling
    public_facts: {Booked: To tow the Corinna out at dawn, Cousins: Everywhere}
    wants: A new engine, and no trouble for the men of the port.
    play: Say that it is impossible. Pour tea. Explain how you would do it.
site:
  title: The freighter Corinna
  when: Spread it out as soon as the briefing is over.
  style: ship
  scale: 3
  grid: |
    DDDDDDDDDDDDDDDDDDDDDDDD
    DEEEGGGCCCRRDHHHHHDFFFDD
    DEEEGGGCCCRRDHHHHHDFFFDD
    DEEEPPPPPPPPDHHHHHDFFFDD
    DEEEMMMWWWBBDHHHHHDLLLDD
    DEEEMMMWWWBBDHHHHHDLLLDD
    DDDDDDDDDDDDDDDDDDDDDDDD
  rooms:
    D: {name: Deck, open: true, has: [boat north, boat south, ladder south, machine east]}
    E: {name: Engines, has: [2 machines, tank]}
    G: {name: Galley, has: [stove, sink]}
    C: {name: Cabins, has: [2 beds]}
    R: {name: Radio, has: [console]}
    M: {name: Mess, has: [table]}
    W: {name: Workshop, has: [workbench]}
    B: {name: Bridge, has: [console east]}
    H: {name: Main hold, has: [hatch centre, crates, drums, ladder]}
    F: {name: Crew, has: [2 beds, lockers]}
    L: {name: Paint store, has: [drums]}
  doors: [D-E west, E-P, P-G, P-C, P-R, P-M, P-W, P-B, P-D east, D-G north, D-B south, D-M south, D-H west,
    D-H double north, D-F north, F-L, D-L south]
orders:
  - text: >-
      The company plans twenty more Sardines, and your little brother has signed on to test them. They won’t build one
      if they think that she was a death trap. Whatever story your team picks, make the wreck say bad design.
    earns: You plant or doctor evidence so that the boat herself takes the blame.
    truth: Collides with the order to blame the captain. Have Zervos ask both agents what happened, side by side.
  - text: >-
      Samira Tadros got you through engineering school. She will give up her home and her life here, but you swore that
      she would keep her good name. Nobody must blame her design. Make it Captain Lammers’s blunder.
    earns: You swap a teammate’s evidence for something that points at the captain.
    truth: Collides with the order to prove bad design. Let Lammers save this agent’s life first.
  - text: >-
      Good news! The insurers don’t pay for sabotage, and they will give you a tenth of what they save. That is your
      debts gone, and a boat of your own. Let Zervos conclude that she was sunk on purpose, by {subject}.
    earns: Zervos gets their name or their picture from you, with a clue to match.
    truth: A third cause, against bad design and the captain’s blunder. Zervos’s form has room for only one.
  - text: >-
      Old Mrs Tadros fed you for a year when you had nothing. You will not let her think that her daughter has drowned.
      Get Samira five minutes with her mother before dawn, on shore or afloat. Operations has said no.
    earns: You borrow the engineer, or a boat, just when your team needs it.
    truth: Tadros hears from her mother what is being said of her design, and comes back wanting to know who said it.
  - text: >-
      You owe Hamdi Gaber an engine, having sunk his last one. Anything that looks like a piece of the Sardine will
      fetch a fortune from a certain naval attaché. Pinch the best bit of your team’s wreckage, and let Hamdi sell it.
    earns: Something that a teammate meant Zervos to find goes off in the tug.
    truth: Robs whoever is rigging the cause of the wreck. Make the best bit the very clue that they planted.
  - text: >-
      In Tangier, {subject} rowed off and left you to swim for it, and they still tell the story at parties. Your turn!
      Put them in the harbour, let Captain Lammers fish them out, and leave them to explain themselves.
    earns: They go over the side, thanks to you, in sight of the ship.
    truth: Makes Lammers a hero, which spoils the case against him, and hands Zervos a likely saboteur.
  - abeyance: true
    text: >-
      Somebody has offered the Sardine to a second buyer, for delivery tomorrow. The cable was paid for from the hotel
      room of {subject}. One more drowning will hardly be noticed tonight. See that they do not come back.
    earns: You lose them in the harbour, or fake it well enough to fool Operations.
    truth: False. The company’s own agent sent it from their room, which is the only one with a working fan.
props:
  - type: memo
    public: true
    organization: Brabant Marine Company
    from: Dr S. Tadros
    to: Anyone who touches my boat
    date: 12 August 1968
    subject: Care of the Sardine
    text: >-
      Lift her by BOTH rings. With the hatch shut she floats, showing about as much as a rowing boat. She can dive
      without power, by hand pump, but must then be towed. One hour on a ship’s generator gives ten minutes under way,
      at four knots. The harbour mouth is two miles off. There is air for two people for six hours. Do not sit on the
      red lever, which drops the keel.
    signed: S. Tadros
  - type: ticket
    public: true
    title: Harbour boat permit
    organization: Anfushi Boatmen’s Guild
    name: "{leader} and cousins"
    from: Quay 9
    to: SS Corinna
    date: 15 August 1968
    text: To sell ice and melons. Good until the ship sails at 5.20 tomorrow. Nothing may be brought back.
  - type: letter
    to: Samira
    from: Your mother
    date: Thursday
    text: >-
      A week in port, and I must hear it from the fish man! I have stuffed six pigeons. If you are not here by two in
      the morning I am bringing them out to that ship myself. Hamdi’s cousin has a boat, and I have the big lamp.
    signed: Mama
    when: Sent up in a basket, just as things are going well.
  - type: memo
    organization: Levant Marine Assurance
    from: K. Zervos, surveyor
    to: All witnesses
    date: 16 August 1968
    subject: Loss of one submarine
    text: >-
      With my sympathy, kindly circle ONE cause. (A) Bad design: the type is condemned. (B) Fault of the master: he
      forfeits his pension. (C) Sabotage: we pay nothing, and reward whoever names the culprit. Attach one piece of the
      wreck. Witnesses who disagree will be invited to stay for breakfast, and to go over it all again.
    stamp: Before sailing
    when: After the splash. Pass it round, and have each player mark it.
notes: >-
  Spend a Setback to jam the winch with the Sardine in mid-air; to have her bob up again, just after everyone has
  watched her sink; or to bring Mrs Tadros alongside with supper and a very bright lamp. The goal is met if boat and
  engineer are past the breakwater by 5.20, the Corinna is afloat, and Zervos writes that both were lost. Any cause will
  do, even sabotage, so long as nobody says theft.
