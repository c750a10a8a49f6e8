format: 1
kind: mission
game: superspy
title: Gold from the Sky
blurb: Forty kilos of secrets, one night of desert, and no brakes.
era: cold-war
author: spypress (model-written)
banner: bars
icon: parachute
briefing: >-
  Chile, July 1963. A spy satellite’s film capsule is falling on the Atacama. A test-ban treaty hangs on its pictures.
  Your chief wants it aboard a trawler at Caleta Brava pier by dawn, unopened. Chile has not been told.
truth:
  - The film proves that the other side has stopped testing bombs. Light would ruin it.
  - An arms firm had it dropped here, to doctor it and wreck the treaty. They have hired Brandi, a racing driver, to
    bring it to their freighter at the same pier.
  - She is going blind, and the fee will buy a surgeon.
  - The capsule can change hands in any scene, or on any Complication. Neither ship can come in before dawn.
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
    knows: The firm’s name, and the freighter’s route.
    play: Laugh. Look just past people.
    weakness: >-
      She sees only a blur, and nothing at night. She steers wherever the voice in her earphones says, at once and at
      full speed.
  - name: Nacho Pizarro
    role: Her navigator
    face: man, young, tan skin, black hair, curly hair, no hat, clean-shaven, no glasses, jacket, worried
    wants: To keep her alive.
    knows: She cannot see the road. He calls every turn.
    play: Gabble. “Left, fifty, bump!”
  - name: Carmen Mamani
    role: The engine driver
    public: true
    public_facts: {On file: "Her train goes your way."}
    face: woman, old, brown skin, grey hair, braids, flat cap, no glasses, overalls, stern
    wants: Her crew’s back pay.
    knows: The ore chute into the works.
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
    knows: His pass opens the gates at the pier.
    play: Spell every name.
scenes:
  - title: The salt flat
    act: 1
    text: >-
      Brandi’s riders swing grapnels at the capsule (Fighting). Win or lose, the race is on, by road or rail. The two
      keep crossing.
    leads:
      The police post: By road
      The nitrate train: By rail
  - title: The police post
    act: 2
    text: >-
      Araya stops both cars, and means to chisel the capsule open. Talk him out of it (Conning). Brandi tries to sign
      his form, and signs the desk.
    leads:
      The ghost town: Follow Brandi
      The zigzag: The level crossing
      Caleta Brava: Araya’s pass
  - title: The nitrate train
    act: 2
    text: Brandi races alongside, close enough to jump. Sorokin holds up Carmen, and wants the capsule in her firebox.
    leads:
      The ghost town: The water stop
      The zigzag: Stay aboard
  - title: The ghost town
    act: 2
    text: >-
      Brandi must halt at dusk. Her men guard the capsule in an old theatre, or hunt the Spy for it (Sneaking). Nacho
      begs the Spy to stop her before the pier kills her.
    leads:
      Caleta Brava: Nacho’s plan of the pier
  - title: The zigzag
    act: 2
    text: >-
      Road and rail wind down a cliff. Riders cut the train’s brakes to wreck the Spy. Save Carmen, and her crew will
      fight.
    leads:
      Caleta Brava: The ore chute
  - title: Caleta Brava
    act: 3
    text: The only gap in the cliffs. Brandi’s men hold the works.
    read_aloud: >-
      Dawn, and the Pacific at last. Two ships lie off a rotten iron pier. Down among the sheds, twelve cylinders roar.
countdown:
  - A spotter plane finds the Spy.
  - Sunset. The radio calls the Spy a bandit.
  - Sorokin steals a lorry and dynamite.
  - A freighter signals from the sea.
  - The freighter lowers a cargo net.
  - Brandi’s men get the capsule aboard.
dilemmas:
  - motivations: [The Good Fight, The Homeland]
    text: Sorokin will change sides for a copy of the film. That makes the treaty sure, and betrays the satellite.
  - motivations: [A Way Out, Burned]
    text: Brandi offers half her fee and a clean passport. The Spy need only come second.
  - motivations: [Love, Vengeance]
    text: Brandi once left the Spy’s friend to die in a wreck. Nacho begs the Spy to let her keep the surgeon’s fee.
  - motivations: [Loyalty, Curiosity]
    text: Araya has seized a cable from the Spy’s chief to the arms firm. He will show it, if he may then publish it.
site:
  title: Caleta Brava
  when: When the Spy first looks down from the cliff.
  scale: 3
  grid: |
    ~~~~~~~~~~~~~~.SSS..NNNNN###
    ~~~~~~~~~~~~~..SSS..NNNNNCCC
    HHHH~~~~~~~~~.......NNNNNCCC
    HHHHPPPPPPPPPYYYYYYYYYYY====
    HHHHPPPPPPPPPYYYYYYYYYYY::::
    HHHH~~~~~~~~~YYYYYYYYYYY..##
    ~~~~~~~~~~BBBBOOOO.EEEEE.###
    ~~~~~~~~~~BBBBOOOO.EEEEE####
  rooms:
    Y:
      name: Rail yard
      open: true
      has: [car west, lorry east]
      text: The points can send a wagon down the pier.
      secret: Brandi
    C: {name: Ore chute, windows: none, text: A fast slide from the cliff top into the store.}
    N: {name: Nitrate store, has: [3 crates, drums], text: One spark would take the roof off., secret: Sorokin}
    S: {name: Signal box, has: [console], text: Nacho guides Brandi from here by radio., secret: Nacho}
    E: {name: Engine shed, has: [machine, workbench], text: A shunting engine has steam up.}
    O: {name: Pay office, has: [desk, safe], text: "Brandi’s fee is in the safe, in dollars.", secret: The fee}
    B: {name: Slip, open: true, has: [boat], text: Fishermen will row anyone under the pier.}
    P: {name: Pier, open: true, text: Half of the planks are gone., secret: Holes}
    H: {name: Pier head, open: true, has: [machine, crates], text: One crane serves either ship., secret: 4 riders}
  doors: [N-outside double south, C-N arch, S-outside south, E-Y double, O-Y, O-B, E-outside east, N-outside west]
obstacles:
  - title: The gate
    roll: Conning
    text: The works’ unpaid watchmen hold the road and the line for Brandi. They trust Carmen, and obey Araya’s pass.
  - title: The store
    roll: Sneaking
    text: Sorokin, unless won over, is laying dynamite among the sacks. He jumps at every sound.
  - title: The crane
    roll: Fighting
    text: Four riders with chains hold the pier head. Whoever has the crane picks the ship.
showdown: >-
  Brandi takes the pier flat out, to deliver the capsule or to run down whoever has it. Nacho calls each hole by radio.
  “Try to keep up!” she shouts. **Conning:** get Nacho to call a halt, or mimic him. **Sneaking:** reach his microphone
  unseen, and send her where you please. **Fighting:** leap aboard and wrestle for the wheel.
endings:
  - title: Photo finish
    when: The trawler gets the capsule.
    text: The treaty is signed in August. Carmen’s crew get their wages, and name an engine after the Spy.
  - title: Dead heat
    when: It is burnt, sunk or shared.
    text: Sorokin and the Spy each report that the other side is honest. Somebody believes them, and the talks go on.
  - title: One more lap
    when: The last box is ticked.
    text: The freighter sails, and the fee proves forged. Brandi knows the next port, and asks the Spy to navigate.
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
    when: On Araya’s desk, or round Carmen’s lunch.
    newspaper: El Eco del Salitre
    date: 17 July 1963
    headline: Champion hits parked bus
    subhead: “It moved,” says Brandi
    text: >-
      Ottavia Brandi, who set a record on our mountain road on Sunday, drove into a bus outside her hotel on Monday. Her
      navigator had got out to buy cigarettes. She has rented the works at Caleta Brava, where no wages have been paid
      since March.
  - type: letter
    when: From Nacho, or from Sorokin’s pocket.
    from: Clínica del Pinar, Barcelona
    to: Sr Pizarro, to be read to the patient
    date: 2 June 1963
    text: >-
      You can no longer tell a man from a post at ten paces. I can operate until September, for $80,000. Meanwhile, a
      voice in your earphones is no substitute for eyes. Stop driving.
    signed: Dr Ferrer
  - type: ticket
    when: From Araya, if he is won over or robbed.
    title: Police pass
    organization: Pampa Seca Road Post
    name: "{spy}"
    from: Pampa Seca
    to: Caleta Brava
    date: 19 July 1963
    text: Open all gates to the bearer, and to one drum of mining samples.
    stamp: Lt H. Araya
