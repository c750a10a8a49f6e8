format: 1
kind: mission
game: superspy
title: Gold from the Sky
blurb: Forty kilos of secrets, one night of desert, and a race to the sea.
era: cold-war
author: spypress (model-written)
banner: bars
icon: parachute
briefing: >-
  Chile, July 1963. A spy satellite’s film capsule is falling on the Atacama. A test-ban treaty hangs on its pictures.
  Get it to our trawler at Caleta Brava pier at dawn. Light would ruin the film. Chile has not been told.
truth:
  - The film proves that the other side has stopped testing bombs.
  - Halberd Arms means to fake a test on it, and wreck the treaty. Its freighter is making for the same pier.
  - Halberd has hired Brandi to fetch it. She is going blind, and the fee will pay a surgeon.
opening:
  text: >-
    You got there first! Now the wind has filled the parachute, and a golden drum is dragging you over the salt, away
    from your jeep. A scarlet racing car is closing, with two motorcycles. Ahead, a train whistles.
  question: Cut loose, or steer for the train?
cast:
  - name: Ottavia Brandi
    role: The racing driver
    villain: true
    public: true
    public_facts: {On file: "A champion, here to test a car."}
    face: woman, middle-aged, tan skin, headscarf, sunglasses, overalls, smiling
    wants: One more season.
    knows: The freighter’s next port is Callao.
    play: Laugh. Look just past people.
    weakness: >-
      She sees only a blur, and obeys any voice in her earphones. A Spy who knows this can stop her with no roll,
      from any radio, by mimicking Nacho. It works once.
  - name: Nacho Pizarro
    role: Her navigator
    face: man, young, tan skin, black hair, curly hair, no hat, clean-shaven, no glasses, jacket, worried
    wants: To keep her alive. He will not desert her.
    knows: She steers by his voice.
    play: Gabble. “Left, fifty, bump!”
  - name: Carmen Mamani
    role: The engine driver
    public: true
    public_facts: {On file: "Her train goes your way."}
    face: woman, old, brown skin, grey hair, braids, flat cap, no glasses, overalls, stern
    wants: Her crew’s back pay.
    knows: An ore chute leads down to the pier.
    play: Bellow.
  - name: Gleb Sorokin
    role: The other side’s man
    face: man, middle-aged, pale skin, bald, no hat, beard, glasses, shirt, sly
    wants: The film burnt. It also shows his side’s missiles.
    knows: Brandi is nearly blind.
    play: Mop your sunburn.
  - name: Hugo Araya
    role: Police lieutenant
    face: man, middle-aged, brown skin, peaked cap, moustache, no glasses, uniform, calm
    wants: To know what fell on his country.
    knows: Brandi hit a parked bus on Monday.
    play: Spell every name.
scenes:
  - title: The salt flat
    act: 1
    text: >-
      Steering means beating off the motorcycle riders (Fighting), to land on a wagon with the capsule. If the Spy
      fails or cuts loose, Brandi takes it: “Halberd Arms thanks you!” The jeep can still catch her.
    leads:
      The nitrate train: With the capsule
      The police post: Without it
  - title: The nitrate train
    act: 2
    text: >-
      Sorokin holds a gun on Carmen, and wants the capsule in her firebox before Halberd can fake the film. Disarm him
      (Fighting) or bargain (Conning). On a failure it rolls off, and Brandi gets it. Carmen offers her help at the
      coast.
    leads:
      The police post: The level crossing
      Caleta Brava: Carmen’s ore chute
  - title: The police post
    act: 2
    text: >-
      Araya stops the cars and the train, and the whole cast must queue. He takes the capsule and sends for a chisel.
      Win him over (Conning) to leave with it and a pass, or Brandi claims it as a fuel tank. Given a form, she signs
      the desk.
    leads:
      The ghost town: Night, and fog
      Caleta Brava: Araya’s pass
  - title: The ghost town
    act: 2
    text: >-
      Everyone waits out the fog in an old theatre. The Spy must steal the capsule from the riders, or hide it from
      them (Sneaking). Nacho finds {her}, tells all three truths, and begs {her} to stop Brandi before the pier kills
      her.
    leads:
      Caleta Brava: Nacho’s plan of the pier
  - title: Caleta Brava
    act: 3
    text: >-
      Fog closes the cliffs until dawn, so the racers arrive together. If Brandi was arrested or wrecked, Halberd has
      bought her freedom and another car. No boat can cross the surf: only the pier’s crane can load a ship.
    read_aloud: >-
      Dawn, and the fog lifts. Two ships lie at the end of a rotten iron pier. Among the sheds, twelve cylinders roar.
countdown:
  - Halberd’s spotter plane finds the Spy.
  - The radio calls the Spy a bandit.
  - A quarry reports dynamite stolen.
  - Flares rise from the freighter.
  - More riders arrive at the coast.
  - The freighter sails with the film.
dilemmas:
  - motivations: [The Good Fight, The Homeland]
    text: Sorokin will help, for a promise of prints. They would seal the treaty, and betray the satellite.
  - motivations: [A Way Out, Burned]
    text: Brandi offers a clean passport and a share of her fee. The Spy need only come second.
  - motivations: [Love, Vengeance]
    text: Brandi once left the Spy’s lover to die in a wreck. Nacho begs the Spy to let her keep the fee.
  - motivations: [Loyalty, Curiosity]
    text: A friend of the Spy’s tipped off Halberd. Araya will show the cable, if he may then publish it.
site:
  title: Caleta Brava
  when: From Nacho, or at dawn.
  scale: 6
  grid: |
    TTTTT~~~~~~~~~~~~~~.SSSS.CCCC###
    TTTTT~~~~~~~~~~~~~~.SSSS.CCCC###
    ~HHHHPPPPPPPPPPPPPPYYYYYYYYGGG==
    ~HHHHPPPPPPPPPPPPPPYYYYYYYYGGG::
    FFFFFF~~~~~~~~~~~~~.OOOO.EEEE###
    FFFFFF~~~~~~~~~~~~~.OOOO.EEEE###
  rooms:
    G: {name: Gate, open: true, text: Road and rail both end here.}
    Y: {name: Yard, open: true, has: [car west], text: Brandi waits here for the crane to get up steam.}
    C: {name: Ore chute, windows: none, text: It slides from the cliff top past the gate.}
    S: {name: Signal box, text: "Brandi will not risk Nacho on the pier, so he guides her by radio from here."}
    E: {name: Engine shed, text: "The shunter has steam up, and a radio in its cab."}
    O: {name: Pay office, has: [safe], text: "The safe holds Brandi’s fee, $80,000."}
    P: {name: Pier, open: true, text: Nacho must call every hole in its planks., secret: Sorokin}
    H: {name: Crane, open: true, has: [machine], text: It is ready when the Spy nears the pier.}
    T: {name: Trawler, open: true, has: [boat], text: Its crew is unarmed.}
    F: {name: Freighter, open: true, has: [boat], text: It has a darkroom ready.}
  doors: [C-Y arch, S-Y, E-Y double, O-Y]
obstacles:
  - title: The gate
    roll: Conning
    text: Halberd’s watchmen have the Spy’s description. Araya’s pass or Carmen’s ore chute saves the roll.
  - title: The dynamite
    roll: Sneaking
    text: Unless won over, Sorokin will blow up the pier as the capsule passes. Pull his fuse, or jump the gap.
  - title: The riders
    roll: Fighting
    text: Four circle the yard, swinging chains. Carmen’s crew can deal with them, unless box 5 is ticked.
showdown: >-
  “Try to keep up!” Brandi takes the pier flat out, to deliver the capsule or to run down whoever carries it. The Spy
  can leap aboard for the wheel (Fighting), or go to the signal box, to talk Nacho round (Conning) or steal his
  microphone (Sneaking). One win stops the car, half over the edge. If the Spy has the capsule, {she|is|are} free to
  save Brandi. If it is on the car, roll Fighting: one success saves the film or Brandi, and two save both. Two failed
  rolls tick the last box.
endings:
  - title: Photo finish
    when: The trawler gets the capsule.
    text: The treaty is signed in August. If Brandi kept her fee, she sends a postcard in her own writing.
  - title: Dead heat
    when: It is burnt, sunk or opened.
    text: Sorokin and the Spy each swear that the other side is honest. The talks limp on.
  - title: One more lap
    when: The freighter gets it.
    text: The fee proves forged. Brandi can beat the ship to Callao, if the Spy will navigate.
assets:
  - title: Homing receiver
    text: It looks like a cigarette case, and ticks faster as you near the capsule.
    use: You have lost the trail, or been handed a fake.
  - title: A milk churn, painted gold
    text: It is the right size, and you filled it to the right weight.
    use: Somebody gets away with the prize.
  - title: Two rocket bottles
    text: They were made to lift a cargo plane. You bolted them to something smaller.
    use: You are being caught, or the bridge is out.
props:
  - type: telegram
    public: true
    to: "{spy}, Hotel Salar, Calama"
    from: Head Office
    date: 19 July 1963
    text: >-
      Parcel lands salt flat four pm. Gold, forty kilos. Do not open. Road and railway both reach Caleta Brava. Trawler
      Gaviota there at dawn. Expect competition.
  - type: cutting
    when: From Araya or Carmen.
    newspaper: El Eco del Salitre
    date: 17 July 1963
    headline: Champion hits parked bus
    subhead: “It moved,” says Brandi
    text: >-
      Ottavia Brandi, who set a record on our mountain road on Sunday, drove into a bus outside her hotel on Monday. Her
      navigator had got out to buy cigarettes. Her sponsor, Halberd Arms, has just bought the pier and railway at Caleta
      Brava, where no wages have been paid since March.
  - type: letter
    when: From Nacho or Sorokin.
    from: Clínica del Pinar, Barcelona
    to: Sr Pizarro, to be read to the patient
    date: 2 June 1963
    text: >-
      You can no longer tell a man from a post at ten paces. I can operate until September, for $80,000. Meanwhile, a
      voice in your earphones is no substitute for eyes. Stop driving.
    signed: Dr Ferrer
  - type: ticket
    when: From Araya, if won over.
    title: Police pass
    organization: Pampa Seca Road Post
    name: "{spy}"
    from: Pampa Seca
    to: Caleta Brava
    date: 19 July 1963
    text: Open all gates to the bearer, and to one drum of mining samples.
    stamp: Lt H. Araya
