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
  - >-
    Halberd Arms lives on bomb contracts. It will “find” the capsule at sea, with faked film in it, to wreck the treaty.
  - Halberd has hired Brandi to fetch it. She is going blind, and the fee will pay a surgeon.
opening:
  text: >-
    You got there first! Now the wind has filled the parachute, and a golden drum is dragging you over the salt,
    towards a goods train. A scarlet racing car is closing, with two motorcycles.
  question: What do you do?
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
      She sees only a blur, and obeys her earphones. With the headset, the Spy may instead call “Brake!” (Conning,
      with one reroll). Brandi skids to a safe stop. If she has the capsule, the skid flings it to the Spy.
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
    wants: The film safe, or else burnt.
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
      The Spy can beat the riders (Fighting) or lose them in the dust (Sneaking). Carmen’s crew haul {her} and the
      capsule aboard. On a failure, one Complication is Injured. The car draws level, and its driver calls to the
      wrong wagon: “I am Brandi, and Halberd Arms wants that drum!”
    leads:
      The nitrate train: A stowaway
  - title: The nitrate train
    act: 2
    text: >-
      Sorokin climbs out of the coal with a gun. Sure that Halberd will beat the Spy, he orders the capsule into the
      firebox. (Its heat shield would hold.) Disarmed (Fighting) or talked round (Conning), he stays as an ally, and
      shows a letter from Brandi’s eye doctor. Otherwise Carmen shovels him off the train.
    leads:
      The police post: A red signal
  - title: The police post
    act: 2
    text: >-
      Araya stops both road and railway. Brandi claims the capsule as her fuel tank. Given a form, she signs the desk.
      Araya sends for a chisel. A good story, or the truth, wins a police pass (Conning). On a failure Carmen buys him
      off with her savings. Nacho whispers, “Meet me at the ghost town.”
    leads:
      The ghost town: Nacho’s whisper
  - title: The ghost town
    act: 2
    text: >-
      Fog halts everyone here until four, by road or rail. Nacho tells all. “Once they have the drum, they will make
      me steer her into the sea, to save her fee. She won’t believe it. You could call the stop.” The Spy can steal
      his spare headset (Sneaking), or get him to desert with it (Conning). On a failure, Brandi keeps Nacho and the
      headset.
    leads:
      The riders’ camp: A fire in the fog
  - title: The riders’ camp
    act: 2
    text: >-
      There is time for one trick here, on any fitting roll. Stealing the riders’ **lorry** avoids the points. Leaving a
      **decoy** avoids the riders. Sabotaging Brandi’s **parked car** means that one showdown failure ticks no box. **If
      Brandi took the capsule earlier,** the fog holds her here, and the Spy may also try to steal it back. Otherwise
      it stays in her car.
    leads:
      Caleta Brava: Nacho’s plan
  - title: Caleta Brava
    act: 3
    text: >-
      Play the obstacles in order, then the race. “Carmen” means Carmen, or whoever drives the Spy. Nacho is on the
      freighter, radioing Brandi at gunpoint. If he deserted, a stranger does it. Even if the film is spoilt, Halberd
      wants the capsule.
    read_aloud: >-
      Dawn, and the fog lifts. Two ships roll at the end of a long iron pier. Twelve cylinders roar.
countdown:
  - Halberd’s spotter plane circles.
  - The radio calls the Spy a bandit.
  - More riders head for the coast.
  - Flares rise from Halberd’s ship.
  - The freighter swings out its net.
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
  scale: 5
  grid: |
    ~TTTTTTT~~~~~~~~~~~~~~.OOOOOO.#####.......
    ~TTTTTTT~~~~~~~~~~~~~~.OOOOOO.##====XXXXX.
    ~~HHHHHH======================GGGG==XXXXX=
    ~~HHHHHHPPPPPPPPPPPPPPYYYYYYYYGGGG::::::::
    ~FFFFFFFPPPPPPPPPPPPPPYYYYYYYY.#####....##
    ~FFFFFFF~~~~~~~~~~~~~~.........###########
  rooms:
    X: {name: "Points", open: true, text: "Cliffs hide them from the gate."}
    G: {name: "Gate", open: true, text: "Carmen slows, but will not stop."}
    Y: {name: "Yard", open: true, text: "Brandi waits here."}
    O: {name: "Pay office", has: [safe], text: "Her fee is in the safe."}
    P: {name: "Pier", open: true, text: "It has road and rails."}
    H: {open: true}
    T: {name: "Trawler", open: true, text: "It is the Spy’s."}
    F: {name: "Freighter", open: true, text: "It is Halberd’s."}
  doors: [outside-O south]
obstacles:
  - title: The points
    roll: Sneaking
    text: >-
      They lead to a dead siding. Carmen halts behind the cliffs while the Spy creeps up to switch them. A failure
      bars Sneaking in the showdown.
  - title: The gate
    roll: Conning
    text: >-
      Carmen slows, and the Spy hails the watchmen. Araya’s pass spares the roll. On a failure Carmen rams the gate,
      and loses her brakes.
  - title: The riders
    roll: Fighting
    text: >-
      Four leap aboard. Sorokin, if an ally, gives a reroll. On a failure they heave the capsule into Brandi’s car.
showdown: >-
  **The race.** “Try to keep up!” Brandi races Carmen down the pier. At the end, each ship’s net snatches the capsule
  from its own side’s racer.

  **If the Spy has it,** a man in the car swings a hook. One success wins: fell him (Fighting), or let him hook an oil
  drum (Sneaking).

  **If the car has it,** two successes win, and rolls add up. Leap over and hurl it back (Fighting), or rope it unseen
  (Sneaking).

  **On a win,** Carmen stops or, with no brakes, everyone jumps. Unless Brandi braked, her car hangs over the edge.
  Does the Spy save her?
endings:
  - title: Photo finish
    when: The trawler gets the film.
    text: >-
      The treaty is signed. Halberd’s men flee, leaving Nacho alive and the safe open. Does the $80,000 go to Brandi’s
      surgeon, or to Carmen’s unpaid crew?
  - title: Dead heat
    when: The Spy wins, but spoils the film.
    text: >-
      Nothing is proved or faked. If Sorokin is an ally, he vouches for the Spy, and the talks limp on. If not, they
      stall for a year.
  - title: One more lap
    when: The freighter gets it.
    text: >-
      Halberd leaves Brandi in the sea, unpaid. Fished out, she can beat the ship to Callao, if the Spy will navigate.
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
      About your eyes. You can no longer tell a man from a post at ten paces. I can operate until September, for
      $80,000. Meanwhile, a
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
