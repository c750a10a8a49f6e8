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
  Busan. Yuna, a hacker, has proof of gun-running, and is locked in a container. The police smell a hoax. Your chief
  wants her out before the typhoon hits at midnight.
truth:
  - Gong ships the guns. Yuna stole her accounts, hid in a container and wiped the yard’s map. A docker locked it, and
    a robot crane moved it.
  - Nobody knows which box. Gong taps Yuna’s calls, and stays a step ahead of the Spy.
  - Gong needs an accident. Once she is down to six boxes, she will have them all dropped in the sea.
opening:
  text: >-
    Rain comes sideways. The port gate is closing, and a guard runs at your car with an iron bar. Your phone rings. “Hi.
    Me again. It’s really dark and I’m on nineteen per cent. You’re nearly here, right?”
  question: How do you get in?
cast:
  - name: Gong Mi-ran
    role: Terminal director
    villain: true
    face: woman, middle-aged, tan skin, bob, black hair, glasses, trench coat, smiling
    wants: Her accounts sunk, and Yuna too.
    knows: All that Yuna says.
    play: Offer towels and help. Check the time.
    weakness: >-
      She cannot work the crane. Tak can, and he thinks the boxes hold burning chemicals. He will not believe a
      stranger, but he stops dead if he hears Yuna.
  - name: Bae Yuna
    role: The hacker, 17
    public: true
    public_facts: {Record: Three hoaxes.}
    face: woman, young, pale skin, ponytail, black hair, no glasses, jacket, worried
    wants: Her mum.
    knows: Smells and sounds. She has no GPS.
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
    knows: Only what Gong tells him by radio.
    play: Repeat each order back.
  - name: Mr Ma
    role: Gong’s guard chief
    face: man, middle-aged, tan skin, cropped black hair, scar, black uniform, sly
    wants: The Spy’s phone.
    knows: Gong had to lie to Tak.
    play: Spit rain. Swing the bar.
scenes:
  - title: The gate
    act: 1
    text: "**40,000 boxes.** Ma bars the way. Yuna: “It stinks of seaweed. And the crane that moved me played a
      lullaby.”"
    leads: {The canteen: Dockers know cargo, Gong’s office: Each crane has its own tune}
  - title: The canteen
    act: 2
    text: "**The smell: 600 boxes.** Sun-ja takes the Spy for a thief (Conning). Seaweed goes in Block K. Yuna: “I’m
      eating the cargo.”"
    leads: {Block K: The seaweed, The quay: Tak was called to Crane 9}
  - title: Gong’s office
    act: 2
    text: "**The tune: 60 boxes.** Gong mentions seaweed first. Her files (Sneaking)
      put the lullaby in Block K."
    leads: {Block K: The lullaby, The quay: Gong’s work order}
  - title: Block K
    act: 2
    text: "**Six boxes.** Lorries take the lullaby crane’s last loads. Ma attacks (Fighting). Yuna:
      “I’m moving. Is that you?”"
    leads: {The quay: Follow the lorries}
  - title: The quay
    act: 3
    text: "**One box.** Hers is 4417, which has gained 52 kg. Without Block K’s weight slip, finding it costs a tick."
    read_aloud: Waves are breaking over the quay. Every crane is dark but one. “I can hear the sea,” Yuna whispers. “Why
      can I hear the sea?”
countdown:
  - "15%. The bridges close."
  - "11%. The yard floods."
  - "7%. Empty boxes topple."
  - "4%. Yuna dictates a goodbye."
  - "1%. Her box is lifted."
  - "0%. It hits the water."
dilemmas:
  - motivations: [Loyalty, The Homeland]
    text: The chief wants the accounts sent now. That drains Yuna’s phone by a tick.
  - motivations: [Burned, A Way Out]
    text: Gong offers a clean passport and a cabin to anywhere, if the Spy hangs up.
  - motivations: [Vengeance, Curiosity]
    text: The Spy’s old enemy buys the guns. Ma will say where, if he may escape.
  - motivations: [Love, The Good Fight]
    text: Yuna begs to go home. Jailing Gong means a life in hiding for her.
site:
  title: The quay
  when: In Act 3.
  scale: 3
  grid: |
    ~~~~~~~~~~~~CC~~~~TTT~~~
    ~~UUUU~~~~~~CC~~~~TTT~~~
    ~~UUUU~~~~CCCCCC~~~~~~~~
    =QQQQQQQQQCCCCCCQQQQQQQ=
    =QQQQQQQQQQQQQQQQQQQQQQ=
    .HHHHRRR.XX.YY.ZZ.LLLL..
    .HHHHRRR.XX.YY.ZZ.LLLL..
    .HHHHPPP.XX.YY.ZZ..::...
    .....PPP...........::...
  rooms:
    Q: {name: Quay, open: true, has: [lorry east, drums west], text: Waves sweep it. Loose drums fly past.}
    X: {has: [crates], windows: none}
    Y: {name: Boxes, has: [crates], windows: none, text: "Three are sunk already. Yuna’s is the one nearest the shed."}
    Z: {has: [crates], windows: none}
    C: {name: Crane 9, open: true, has: [ladder], text: The lift is off. It is forty metres up by ladder., secret: Ma}
    T: {name: Cab, above: C, has: [console], text: "Tak’s radio is tuned to Gong alone.", secret: Tak}
    H: {name: Control house, has: [console, desk, computers], text: Gong watches through taped glass., secret: Gong}
    R: {name: Radio, has: [radio], text: "A spare set here can reach Tak."}
    P: {name: Power, has: [generator], text: "Cut it, and whatever is on the crane hangs there in the gale."}
    L: {name: Tool shed, has: [lockers, workbench], text: "Bolt cutters, harnesses and life jackets."}
    U: {name: Tug, open: true, has: [boat], text: Its crew will cast off for anyone in the water.}
  doors: [Q-H, H-R, R-P, outside-P south, Q-R locked, Q-L, outside-L south, outside-H south,
          Q-X locked, Q-Y locked, Q-Z locked]
obstacles:
  - {title: The open quay, roll: Sneaking,
     text: Gong’s searchlight follows anything that moves. The only cover is the spray of each big wave.}
  - {title: The control house, roll: Conning,
     text: "Two soaked guards hold the doors. They are waiting for a fire officer, and long to go home."}
  - {title: The ladder, roll: Fighting,
     text: Ma or his deputy waits halfway up. The wind leaves each fighter one free hand.}
showdown: >-
  Gong has Tak lift whichever box the Spy runs to. She has the microphone and a pistol. “Fire risk, Mr Tak.
  Keep going.” To the Spy: “The storm will have done it. Go home.” Fighting wins the microphone for Yuna. Conning goads
  Gong into naming her on air. Sneaking gets the Spy on to the box, to open it in mid-air.
endings:
  - title: Set down gently
    when: Tak learns the truth.
    text: He lands the box like an egg. Forty dockers surround Gong. Yuna hugs the Spy, and asks for a charger.
  - title: The jump
    when: The Spy gets Yuna out some other way.
    text: Her rucksack sinks with the proof, and Gong keeps her job. Over soup, Yuna starts reciting account numbers.
  - title: Flotsam
    when: The last box is ticked.
    text: Packed with seaweed snacks, the box floats. Gong flees. The tug has ten minutes, and
      needs someone on the line.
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
      Her message from Haemil Terminal, 20:41:
      “Got the accounts. Got chased. Hid in a box and deleted the map of the boxes, which felt clever. Someone has
      locked it. Phone only works if I hold it to the air vent. Police hung up. Don’t tell Mum.”
    stamp: Urgent
  - type: memo
    when: In the office, or on Ma.
    organization: Haemil Terminal
    from: Director Gong
    to: Ma, Security
    date: 6 September, 21:20
    subject: Work order, Crane 9
    text: >-
      Keep Crane 9 running. When I have it down to a few boxes, bring them to the quay. Do not open them where the men
      can see. I have told Tak that they hold chemicals which are catching fire, and must be sunk. He is the only driver
      left, and he has granddaughters. Keep him on my channel. He must not hear her.
    signed: Gong
  - type: letter
    when: The weight slip, in Block K.
    from: Yard Crane K4, weight slip
    date: 6 September, last six lifts
    text: |-
      Kilos at the gate / kilos when last lifted

      Box 2093: 6,140 / 6,140

      Box 8851: 5,920 / 5,920

      Box 3306: 6,475 / 6,475

      Box 4417: 6,010 / 6,062

      Box 7720: 5,880 / 5,880

      Box 1568: 6,230 / 6,230
