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
  Steal a midget submarine and her engineer from the freighter Corinna, and get both out of Alexandria by dawn. Leave
  the ship afloat, and proof that the two went down.
opening:
  text: >-
    Alexandria, August 1968. That freighter holds the Sardine, the quietest submarine ever built: eleven metres,
    nineteen tons, batteries flat. At dawn she leaves for a buyer who means to mine ports. Her engineer would rather
    come with us. The owners would chase a thief for ever, so give them an accident. Mind you, any accident shuts the
    port until Mr Zervos, the surveyor, has heard every witness and signed his form. That will include all of you. Who
    can swim?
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
    text: Zervos trusts wreckage over words. What comes bobbing up when she sinks, and who prepares each piece?
    harder: The harbour is shallow, and they will send a diver. What does he find?
  - topic: The engineer
    text: How does Samira drown in front of witnesses, and who hides her while the port is shut?
    harder: Which brave fool is sure to dive in and save her?
  - topic: The hard case
    text: Which guard can be neither fooled nor bought, and where on the ship will you meet him alone?
    harder: What does he do every half hour that will be missed?
  - topic: The breakwater
    text: What watches the harbour mouth, and at what hour does your one chance to pass it come?
    harder: Something very large is coming in as you go out. What?
  - topic: Last time
    text: Which of you owes money on this waterfront, and to whom?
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
    public_facts: {Family: "Her mother, Widad, lives by Quay 9 and knows nothing."}
    wants: Her boat saved. She built it to study sponges.
    play: Call every leak normal.
  - name: Piet Lammers
    role: Captain of the Corinna
    public: true
    face: man, old, pale skin, peaked cap, beard, white hair, uniform, white clothes, worried
    public_facts: {Record: "Never lost a cargo, and retires next month."}
    wants: His pension. He would still dive in to save anyone.
    play: Sigh, and then be very good at your job.
  - name: Kosta Zervos
    role: The insurers’ surveyor
    public: true
    face: man, middle-aged, tan skin, fedora, moustache, suit, white clothes, sly
    public_facts: {Word: The owners will believe his report.}
    wants: One cause, whether bad design, the captain’s fault or sabotage.
    play: Offer pistachios. Sniff the wreckage with delight.
  - name: Hamdi Gaber
    role: Skipper of the harbour tug
    public: true
    face: man, young, dark skin, cropped hair, clean-shaven, no glasses, shirt, smiling
    public_facts: {Booked: To tow the Corinna out at dawn.}
    wants: A new engine for his tug.
    play: Say that it is impossible. Pour tea. Explain how you would do it.
site:
  title: The Corinna, two miles from the open sea
  when: At the start.
  style: ship
  scale: 3
  grid: |
    DDDDDDDDDDDDDDDDDDDDDDDDDD
    DEEEGGGCCCRRDHHHHHKKKDFFFD
    DEEEGGGCCCRRDHHHHHKKKDFFFD
    DEEEPPPPPPPPDHHHHHKKKDFFFD
    DEEEMMMWWWBBDHHHHHKKKDLLLD
    DEEEMMMWWWBBDDDDDDDDDDLLLD
    DDDDDDDDDDDDDYYYYYYYYDDDDD
    DDDDDDDDDDDDDYYYYYYYYDDDDD
  rooms:
    D: {name: Deck, open: true, has: [boat north, boat south]}
    E: {name: Engines, has: [2 machines, tank]}
    G: {name: Galley, has: [stove, sink]}
    C: {name: Cabins, has: [2 beds]}
    R: {name: Radio, has: [console]}
    M: {name: Mess, has: [table]}
    W: {name: Workshop, has: [workbench]}
    B: {name: Bridge, has: [console east]}
    H: {name: Cargo hatch (hold below), open: true, has: [hatch centre, ladder]}
    K: {name: Mast and derrick, open: true, has: [aerial, machine]}
    Y: {name: "Gangway (300 m by boat to Quay 9)", open: true, has: [stairs]}
    F: {name: Crew, has: [2 beds, lockers]}
    L: {name: Paint store, has: [drums]}
  doors: [D-E west, E-P, P-G, P-C, P-R, P-M, P-W, P-B, P-D east, D-G north, D-B south, D-M south, D-F north, F-L,
    D-L south]
orders:
  - text: >-
      The company plans twenty more Sardines, and your little brother has signed on to test them. They won’t build one
      if they think that she was a death trap. Whatever story your team picks, make the wreck say bad design.
    earns: You plant or doctor evidence so that the boat herself takes the blame.
    truth: Collides with 2 and 3. In planning, ask who makes each piece of wreckage and who drops it in.
  - text: >-
      Samira Tadros got you through engineering school. She will give up her home and her life here, but you swore that
      she would keep her good name. Nobody must blame her design. Make it Captain Lammers’s blunder.
    earns: You swap a teammate’s evidence for something that points at the captain.
    truth: Collides with 1. Before the splash, let Lammers do this agent a kindness, and talk of his pension.
  - text: >-
      Good news! The insurers don’t pay for sabotage, and they will give you a tenth of what they save. That is your
      debts gone, and a boat of your own. Let Zervos conclude that she was sunk on purpose, by {subject}.
    earns: You plant wreckage that points to that teammate, or name them to Zervos.
    truth: Collides with 1 and 2. If it works, the port opens, but the accused is locked in the paint store.
  - text: >-
      Widad, Samira’s mother, fed you for a year when you had nothing. She must not be left to mourn. After the
      drowning, and before the port opens, take Samira to her at Quay 9 for five minutes. Operations has said no.
    earns: You take Samira out of hiding behind the team’s back.
    truth: Collides with 1. Ashore, Samira hears her design blamed, and sets off to correct Zervos in person.
  - text: >-
      You owe Hamdi Gaber an engine, having sunk his last one. Anything that looks like a piece of the Sardine will
      fetch a fortune from a certain naval attaché. Pinch the best bit of your team’s wreckage, and let Hamdi sell it.
    earns: Something that a teammate meant Zervos to find goes off in the tug.
    truth: Robs 1, 2 or 3. Make the best bit the very clue that one of them planted.
  - text: >-
      In Tangier, {subject} rowed off and left you to swim for it, and they still tell the story at parties. Your turn!
      Put them in the harbour, let Captain Lammers fish them out, and leave them to explain themselves.
    earns: They go over the side, thanks to you, in sight of the ship.
    truth: Hurts 2 and helps 3. Zervos now sets aside one piece of wreckage that blames the captain.
  - abeyance: true
    text: >-
      Somebody has offered the Sardine to a second buyer, for delivery tomorrow. The cable was paid for from the hotel
      room of {subject}. One more drowning will hardly be noticed tonight. See that they do not come back.
    earns: You lose them in the harbour, or fake it well enough to fool Operations.
    truth: False. The company’s own agent sent it from their room, which is the only one with a working fan.
props:
  - type: letter
    public: true
    from: Brabant Marine Company
    to: Anyone who touches my boat
    date: 12 August 1968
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
    text: To sell ice and melons. Good until dawn, 5.20 tomorrow. Nothing may be brought back.
  - type: letter
    to: Samira
    from: Widad Tadros, Quay 9
    date: Thursday
    text: >-
      A week in port, and I must hear it from the fish man! I have stuffed six pigeons. I shall sit on the quay steps
      with them all night, and I shall look into every boat that passes until I find you. I have the big lamp.
    signed: Mama
    when: Early. Her mother watches Quay 9.
  - type: letter
    size: medium
    from: Levant Marine Assurance
    to: All witnesses
    date: 16 August 1968
    text: >
      With my sympathy, kindly choose ONE cause for the loss of the submarine.


      A. Bad design. No more will be built.


      B. Fault of the captain. He loses his pension.


      C. Sabotage. We pay nothing. Name the culprit.


      Write your letter on a slip of paper, and show nobody. I go by the wreckage first, and by the slips only if the
      wreckage leaves me in doubt.
    signed: K. Zervos, surveyor
    when: At the inquiry.
notes: >
  **The goal is met** when Zervos has signed, boat and engineer are past the breakwater by dawn at 5.20, and the
  Corinna is afloat. Any cause will do.


  **The inquiry** follows the splash. Zervos hears every agent, then signs for the cause with the most pieces of
  wreckage. Each piece takes a roll to plant or swap. On a tie, the players vote in secret; failing that, he blames
  the captain. He may believe a lie, but with no wreckage he will not sign.


  **The Sardine** dives by hand pump, needs a tow, and has six hours’ air.


  **Setbacks.** A spoilt roll jams the winch with the Sardine in mid-air; or bobs her up behind the witnesses’ backs;
  or brings Samira’s mother alongside with a very bright lamp.
