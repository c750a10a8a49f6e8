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
    You got there first! Now the wind has filled the parachute, and a golden drum is dragging you over the salt,
    towards a goods train. A scarlet racing car is closing, with two motorcycles.
  question: Fight, or hide in the dust?
cast:
  - name: Ottavia Brandi
    role: The racing driver
    villain: true
    public: true
    public_facts: {On file: "A champion."}
    face: woman, middle-aged, tan skin, headscarf, sunglasses, overalls, smiling
    wants: One more season.
    knows: Halberd’s plan.
    play: Laugh. Look just past people.
    weakness: >-
      She sees only a blur, and obeys the voice in her earphones. Nacho’s spare headset opens the Conning way.
  - name: Nacho Pizarro
    role: Her navigator
    face: man, young, tan skin, black hair, curly hair, no hat, clean-shaven, no glasses, jacket, worried
    wants: To keep her alive.
    knows: She steers by his voice.
    play: Gabble. “Left, fifty, bump!”
  - name: Carmen Mamani
    role: The engine driver
    public: true
    public_facts: {On file: "Reliable."}
    face: woman, old, brown skin, grey hair, braids, flat cap, no glasses, overalls, stern
    wants: Back pay for her crew.
    knows: Halberd owns the pier.
    play: Bellow.
  - name: Gleb Sorokin
    role: The other side’s man
    face: man, middle-aged, pale skin, bald, no hat, beard, glasses, shirt, sly
    wants: The film burnt, not faked.
    knows: Brandi is nearly blind.
    play: Mop your sunburn.
  - name: Hugo Araya
    role: Police lieutenant
    face: man, middle-aged, brown skin, peaked cap, moustache, no glasses, uniform, calm
    wants: To know what fell on his country.
    knows: Brandi hit a parked bus.
    play: Spell every name.
scenes:
  - title: The salt flat
    act: 1
    text: >-
      The Spy can beat the riders (Fighting) or lose them (Sneaking). Carmen’s crew haul {her} and the capsule aboard,
      but on a failure {she|is|are} Injured. Brandi draws level, and calls to the wrong wagon: “Halberd Arms wants
      that drum!” **Play B, C and D in order.** Until the showdown, failures cost the Spy help, and never the capsule.
    leads:
      The nitrate train: A stowaway
  - title: The nitrate train
    act: 2
    text: >-
      Sorokin climbs out of the coal with a gun, and orders the capsule into the firebox. He thinks that Halberd is
      sure to get it. If the Spy disarms him (Fighting) or talks him round (Conning), he stays as an ally, and shows a
      stolen letter from Brandi’s eye doctor. On a failure he wounds the fireman, and Carmen shovels him off the
      train.
    leads:
      The police post: A red signal
  - title: The police post
    act: 2
    text: >-
      Araya stops both road and railway, and everyone must queue. Brandi claims the capsule as her fuel tank. Given a
      form, she signs the desk. Araya sends for a chisel. A good story, or the truth, wins a police pass (Conning). On
      a failure Carmen buys him off with her savings. If Brandi is arrested, Halberd’s lawyer frees her in an hour.
    leads:
      The ghost town: A note from Nacho
  - title: The ghost town
    act: 2
    text: >-
      Fog stops everyone until dawn. Carmen’s crew guard the capsule. Nacho slips over and tells the Spy everything.
      “The pier will kill her. I swore never to give her a false call, but you could.” His spare headset lies among
      the sleeping riders, in an old theatre. The Spy can steal it (Sneaking), or on a failure is chased off.
    leads:
      Caleta Brava: Nacho’s plan of the pier
  - title: Caleta Brava
    act: 3
    text: >-
      Cliffs and surf leave one way to the ships. Each lies off the pier’s end, and swings a cargo net over it. Carmen
      will take the Spy there on her engine, for the rotten pier will bear no wagons or crew. If Brandi’s car was
      wrecked, Halberd has a spare. Play the obstacles in order.
    read_aloud: >-
      Dawn, and the fog lifts. Two ships roll at the end of a long iron pier. Among the sheds, twelve cylinders roar.
countdown:
  - Halberd’s spotter plane circles.
  - The radio calls the Spy a bandit.
  - More riders head for the coast.
  - Flares rise from the freighter.
  - The hook bites. The capsule slides.
  - The freighter gets the capsule.
dilemmas:
  - motivations: [The Good Fight, The Homeland]
    text: Sorokin wants prints. They would calm his side, and betray the satellite.
  - motivations: [A Way Out, Burned]
    text: Brandi offers a clean passport and a new life. The Spy need only come second.
  - motivations: [Love, Vengeance]
    text: Brandi once left the Spy’s lover to die in a wreck. Nacho begs the Spy to save her.
  - motivations: [Loyalty, Curiosity]
    text: A friend of the Spy’s tipped off Halberd. Araya will show the cable, if he may then publish it.
site:
  title: Caleta Brava
  when: From Nacho.
  scale: 8
  grid: |
    ~~~~~~~~~~~~~~~~~~~.SSSSS.OOOOO.###
    HHHHH~~~~~~~~~~~~~~.SSSSS.OOOOO.###
    HHHHHPPPPPPPPPPPPPPYYYYYYYYYYGGGG==
    HHHHHPPPPPPPPPPPPPPYYYYYYYYYYGGGG::
    HHHHH~~~~~~~~~~~~~~.............###
  rooms:
    G: {name: Gate, open: true, text: Road and rails run through to the pier.}
    Y: {name: Yard, open: true, text: "Brandi waits here, with a Halberd man in Nacho’s seat."}
    S: {name: Signal box, text: "Nacho guides Brandi by radio from here, under guard."}
    O: {name: Pay office, text: "Brandi’s fee, $80,000, is in the safe."}
    P: {name: Pier, open: true, text: "It has rails on one side, and broken planks on the other."}
    H: {name: Pier’s end, open: true, text: "The trawler lies north, and the freighter south."}
  doors: [S-Y, O-Y]
obstacles:
  - title: The gate
    roll: Conning
    text: Watchmen bar the line. Araya’s pass spares the roll. On a failure Carmen rams the gate, under fire.
  - title: The points
    roll: Sneaking
    text: >-
      The Spy must switch them in the signal box, and can take a headset too. On a failure Nacho switches them.
  - title: The riders
    roll: Fighting
    text: >-
      Four board the engine. Sorokin, if an ally, spares one Complication. On a failure Carmen is hurt, but drives on.
showdown: >-
  “Try to keep up!” Brandi races the engine down the pier, too fast to stop at its end, while her passenger swings a
  hook at the capsule. One success wins. **Fighting:** leap across and take the wheel. **Sneaking:** creep along the
  engine, and snag the hook’s rope on the pier. **Conning,** with the headset: Nacho falls silent, and the Spy calls
  “Brake!” in his voice. **On any win,** the passenger jumps, the trawler nets the capsule, and the car stops half
  over the edge. Does the Spy pull Brandi out?
endings:
  - title: Photo finish
    when: The trawler gets the capsule.
    text: >-
      Halberd’s men flee, and the treaty is signed. The Spy can give the fee to Brandi’s surgeon or to Carmen’s crew.
  - title: Dead heat
    when: The Spy chooses to destroy the film.
    text: Sorokin and the Spy each swear that the other side is honest. The talks limp on.
  - title: One more lap
    when: The freighter gets it.
    text: Halberd leaves Brandi in the sea, unpaid. She can beat the ship to Callao, if the Spy will navigate.
assets:
  - title: Homing receiver
    text: It looks like a cigarette case, and ticks faster as you near the capsule.
    use: You are parted from the capsule in the dark.
  - title: A milk churn, painted gold
    text: It is the right size, and you filled it to the right weight.
    use: Somebody makes a grab for the prize.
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
      Parcel lands salt flat four pm. Gold, forty kilos. Do not open. Road and railway both reach Caleta Brava.
      Trawler Gaviota there at dawn. Expect competition.
  - type: cutting
    when: From Carmen.
    newspaper: El Eco del Salitre
    date: 17 July 1963
    headline: Champion hits parked bus
    subhead: “It moved,” says Brandi
    text: >-
      Ottavia Brandi, who set a record on our mountain road on Sunday, drove into a bus outside her hotel on Monday.
      Her navigator had got out to buy cigarettes. Her sponsor, Halberd Arms, has just bought the pier and railway at
      Caleta Brava, where no wages have been paid since March.
  - type: letter
    when: From Sorokin or Nacho.
    from: Clínica del Pinar, Barcelona
    to: Sr Pizarro, to be read to the patient
    date: 2 June 1963
    text: >-
      You can no longer tell a man from a post at ten paces. I can operate until September, for $80,000. Meanwhile, a
      voice in your earphones is no substitute for eyes. Stop driving.
    signed: Dr Ferrer
  - type: ticket
    when: From Araya.
    title: Police pass
    organization: Pampa Seca Road Post
    name: "{spy}"
    from: Pampa Seca
    to: Caleta Brava
    date: 19 July 1963
    text: Open all gates to the bearer, and to one drum of mining samples.
    stamp: Lt H. Araya
