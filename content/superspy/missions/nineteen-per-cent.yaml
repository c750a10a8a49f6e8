format: 1
kind: mission
game: superspy
title: Nineteen Per Cent
blurb: Forty thousand containers. One has a teenager in it. Her phone is dying.
era: modern
author: spypress (model-written)
banner: beam
icon: cargo-crane
briefing: >-
  Busan. Yuna, a hacker, has proof of gun-running, and is locked in one of 40,000 containers. The police smell a hoax.
  Your chief wants her out before the typhoon hits at midnight.
truth:
  - Gong ships the guns. Yuna copied the accounts, hid in a container, or box, and wiped the yard’s map. A robot crane
    moved her, and nobody knows where.
  - The storm drowns any banging, and Yuna’s signal is too weak for files. Gong taps her calls, and narrows the
    search as the Spy does.
  - Gong wants an accident. She has told Tak that some boxes hold burning chemicals, and that he must drop them in the
    sea.
opening:
  text: >-
    Rain comes sideways. The port gate is closing, and a guard runs at your car with an iron bar. Your phone rings.
    “Hi. Me again. It’s really dark and I’m on nineteen per cent. You’re nearly here, right?”
  question: How do you get in?
cast:
  - name: Gong Mi-ran
    role: Terminal director
    villain: true
    face: woman, middle-aged, tan skin, bob, black hair, glasses, trench coat, smiling
    wants: Her accounts sunk, and Yuna too.
    knows: All that is said on Yuna’s phone.
    play: Offer towels.
    weakness: >-
      Only Tak can work the crane. He ignores strangers, but if he hears Yuna or Sun-ja he stops. Only Gong’s radio
      reaches him, and the Spy must roll to get it.
  - name: Bae Yuna
    role: The hacker, 17
    public: true
    public_facts: {Record: Three hoaxes.}
    face: woman, young, pale skin, ponytail, black hair, no glasses, jacket, worried
    wants: Her mum.
    knows: Only smells and sounds.
    play: Ring once a scene. Joke, then go quiet.
  - name: Sun-ja
    role: Runs the canteen
    public: true
    public_facts: {Note: Knows every cargo.}
    face: woman, old, tan skin, curly grey hair, no glasses, tunic, stern
    wants: Her husband Tak indoors.
    knows: He would never hurt a child.
    play: Shout. Ladle soup.
  - name: Tak
    role: Drives Crane 9
    face: man, old, tan skin, flat cap, clean-shaven, overalls, calm
    wants: To save the port.
    knows: Only what Gong says. His phone is in his locker.
    play: Repeat each order.
  - name: Mr Ma
    role: Gong’s guard chief
    face: man, middle-aged, tan skin, cropped black hair, scar, black uniform, sly
    wants: The Spy caught. A lie on the phone sends him the wrong way.
    knows: Gong lied to Tak.
    play: Swing the bar.
scenes:
  - title: The gate
    act: 1
    text: >-
      The guard is Ma. The Spy can ram the gate, bluff him or climb the fence. Inside, Yuna rings: “It stinks of
      seaweed. And the crane that moved me played a lullaby.” Only the canteen and the office are lit.
    leads: {The canteen: "Who knows the cargo?", Gong’s office: "Who knows the cranes?"}
  - title: The canteen
    act: 2
    text: >-
      Sun-ja takes the Spy for a looter, and raises a cleaver. Seaweed goes in Block K, she says, and Tak has been
      called out to the quay. Won over (Conning), she will come along. Yuna: “I’m eating the cargo.”
    leads: {Block K: The seaweed, The quay: Tak’s odd night shift}
  - title: Gong’s office
    act: 2
    text: >-
      Gong, with guards in call, invites the Spy in to learn more. She mentions seaweed before the Spy does, which
      betrays the tap. Her desk (Sneaking) holds her memo about Tak, and a list of the cranes’ warning tunes. The
      lullaby is in Block K.
    leads: {Block K: The lullaby, The quay: Gong’s memo}
  - title: Block K
    act: 2
    text: >-
      The lullaby crane moved six boxes tonight. Driverless lorries are already taking them through the quay’s fence.
      Ma attacks (Fighting) at the crane’s printer, where a slip lists their weights. Yuna: “I’m moving. Is that you?”
    leads: {The quay: The lorries}
  - title: The quay
    act: 3
    text: >-
      Whenever the Spy arrives, Tak has sunk three of six boxes. Yuna’s is 4417: the slip shows that it gained her 52
      kg. If the player misses that, Yuna asks whether cranes weigh things. Gong has not thought of it. With no slip,
      the Spy finds out when the box is lifted.
    read_aloud: Waves are breaking over the quay. Every crane is dark but one. “I can hear the sea,” Yuna whispers. “Why
      can I hear the sea?”
countdown:
  - "15%. The bridges shut out all help."
  - "11%. The yard floods knee-deep."
  - "7%. Stacks of empty boxes topple."
  - "4%. Yuna dictates a goodbye."
  - "1%. Her box drops. “Keep talking.”"
  - "0%. Her box hits the water."
dilemmas:
  - motivations: [Loyalty, The Homeland]
    text: The chief wants Yuna to read out the accounts, in case she dies. She will guess why.
  - motivations: [Burned, A Way Out]
    text: Gong offers a clean passport and a cabin to anywhere, in return for Yuna’s proof.
  - motivations: [Vengeance, Curiosity]
    text: The Spy’s old enemy buys the guns. Ma will say where, if he may escape justice.
  - motivations: [Love, The Good Fight]
    text: Yuna begs to go home. If the Spy uses her proof to jail Gong, she must live in hiding.
site:
  title: The quay
  when: In Act 3.
  scale: 3
  grid: |
    ~UUUU~~~~~~~~~~~~~~~~~~~~~
    ~UUUU~~~~~~~~~~~~~~~~~~~~~
    QQQQQAAAACCCCCCCCTTTTTQQQQ
    QQQQQAAAACCCCCCCCTTTTTQQQQ
    QQQQQQQQQQQEEEEQQQQQQQQQQQ
    QQQQQQQQQQQQQQQQQQQQQQQQQQ
    ....XXXXX.YYYYY.ZZZZZ..::.
  rooms:
    Q: {name: Quay, open: true, has: [lorry east, drums west], text: The lorry holds bolt cutters.}
    X: {name: Box 7720, windows: none, text: Seaweed.}
    Y: {name: Box 1568, windows: none, text: More seaweed.}
    Z: {name: Box 4417, windows: none, text: Yuna. Tak lifts it before its lock can be cut.}
    A: {name: Ladder, has: [ladder], windows: none, text: It streams with rain., secret: Ma}
    E: {name: Lift, windows: none, text: It takes two people.}
    C: {name: "Crane 9, 40 m up", text: It has its own engine. Its cables are in reach., secret: Gong}
    T: {name: Crane cab, has: [console], text: "It is soundproof, and Tak is facing the sea.", secret: Tak}
    U: {name: Tug, open: true, has: [boat], text: Its crew will cast off for anyone in the water.}
  doors: [Q-A south, Q-E south, A-C, E-C, C-T locked, Q-X locked, Q-Y locked, Q-Z locked]
obstacles:
  - title: The open quay
    roll: Sneaking
    text: >-
      Gong has a searchlight, and Tak lifts any box that the Spy touches. A feint at a wrong one spares a
      Complication. Riding Yuna’s starts the showdown.
  - title: The lift
    roll: Conning
    text: Two soaked guards hold it, expecting a fire officer. Sun-ja, bringing Tak’s soup, gets past with no roll.
  - title: The ladder
    roll: Fighting
    text: Ma waits halfway up, or his deputy if Ma is beaten. The wind leaves each fighter one free hand.
showdown: >-
  Yuna’s box swings out over the sea. Gong guards the cab with a pistol and the radio. “Fire risk, Mr Tak. Keep
  going.” **Fighting** wins the radio, to hold to the phone. **Conning** goads her into naming Yuna on air.
  **Sneaking** gets down the cables to open the box. A Spy riding the box may cut its lock under Gong’s fire (the same
  Sneaking roll), or climb up to face her. If Gong was seized earlier, a guard takes her part.
endings:
  - title: Set down gently
    when: Tak learns the truth.
    text: He lands the box like an egg, and his horn brings forty dockers to surround Gong. Yuna hugs the Spy, and
      asks for a charger.
  - title: The jump
    when: The Spy gets Yuna out some other way.
    text: Her rucksack sinks with the proof, and Gong keeps her job. Over soup, Yuna starts reciting account numbers.
  - title: Flotsam
    when: The phone reaches 0%.
    text: The box floats, leaking. Gong flees. The tug has ten minutes, and needs someone to swim out with the line.
assets:
  - {title: A contact microphone, text: "Pressed to steel, it picks up a heartbeat.", use: Hearing through a wall.}
  - {title: A delivery scooter, text: It comes with a hot box of fried chicken. Nobody stops the chicken.,
     use: Passing a guard.}
  - {title: A line thrower, text: A lifeboat rocket with eighty metres of cord., use: Crossing a gap.}
props:
  - type: file
    public: true
    organization: Busan Station
    name: Bae Yuna
    alias: Dumpling
    number: B-0917
    face: woman, young, pale skin, ponytail, black hair, no glasses, jacket, worried
    facts:
      Age: "17"
      Weight: 52 kg with her rucksack
      Home: Yeongdo, with her mother
      Afraid of: The dark. Denies it.
    text: >-
      Her message from Haemil Terminal, 20:41: “Got the accounts. Got chased. Hid in a box and deleted the map of the
      boxes, which felt clever. Someone has locked it. Phone only works if I hold it to the air vent. Police hung up.
      Don’t tell Mum.”
    stamp: Urgent
  - type: memo
    when: In the office, or on Ma.
    organization: Haemil Terminal
    from: Director Gong
    to: Ma, Security
    date: 6 September, 21:20
    subject: Work order, Crane 9
    text: >-
      Keep Crane 9 running. When I have it down to a few boxes, bring them to the quay. Do not open them. It must look
      like an accident. I have told Tak that they hold chemicals which are catching fire, and must be sunk. He is the
      only driver left, and he has granddaughters. My radio is the only one that reaches his cab. If he hears the
      girl, he will stop.
    signed: Gong
  - type: memo
    when: In Block K.
    organization: Haemil Terminal
    from: Yard Crane K4, automatic
    date: 6 September, last six lifts
    subject: Weight slip
    text: |-
      Kilos at the gate / kilos when last lifted

      Box 2093: 6,140 / 6,140

      Box 8851: 5,920 / 5,920

      Box 3306: 6,475 / 6,475

      Box 4417: 6,010 / 6,062

      Box 7720: 5,880 / 5,880

      Box 1568: 6,230 / 6,230
