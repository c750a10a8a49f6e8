format: 1
kind: mission
game: superspy
title: The Listeners at Ravnfjell
blurb: No sun until January. No road until spring. One of them is talking.
era: cold-war
author: spypress (model-written)
banner: rings
icon: snowflake-2
briefing: >-
  Norway, December 1974. Major Tangen has a mole in his listening station. He suspects Solveig, Dahl or Máret. At four
  in the morning his agent Dipper flees over the border with her son. She cannot be warned. Stop the mole from
  betraying her.
truth:
  - The mole is Einar, the caretaker. His wife Liv was left over the border in 1944. The other side pays him with her
    Morse messages, and hides her death.
  - Tonight he drugged Tangen and read where Dipper will cross. The other side listens only at three, when his hidden
    radio will send by clockwork. The station has only receivers, and cannot jam it.
  - Each suspect did him an innocent favour. Each accuses another, and owns up only when faced with the accusation
    against them. Going back to one is not a new scene.
opening:
  text: >-
    Ten at night. The storm has taken the road and the telephone behind you. At the station fence you fall over a man.
    It is Tangen, barely breathing, a flask in his mitten. A frightened sentry shouts, and fires at your lamp.
  question: How do you get him indoors?
cast:
  - name: Einar Mikkola
    role: The caretaker
    villain: true
    face: man, old, pale skin, white hair, beard, no hat, no glasses, overalls, calm
    wants: Liv home. Dipper is the price.
    knows: Every passage.
    play: Speak slowly. Dry the Spy’s boots.
    weakness: >-
      Liv died in 1971. Shown the memo or the log, or told by Máret, he breaks down. Conning can then get him to stop
      the clock and send a false place.
  - name: Solveig Aune
    role: The Morse listener
    face: woman, middle-aged, pale skin, fair hair, bob, no hat, glasses, roll-neck, worried
    wants: To be wrong about Einar.
    knows: Liv’s messages are cut from old tapes.
    play: Tap the table.
  - name: Per Dahl
    role: Security lieutenant
    face: man, young, pale skin, black hair, cropped hair, no hat, clean-shaven, no glasses, uniform, stern
    wants: To hide that he slept on watch.
    knows: Einar’s file has a sealed memo in it.
    play: Quote rules.
  - name: Máret Utsi
    role: Sámi weather observer
    face: woman, young, tan skin, black hair, braids, fur hat, no glasses, tunic, calm
    wants: Her kin left alone.
    knows: Her uncle saw Liv’s grave. She cannot bear to tell Einar.
    play: Leave long pauses.
  - name: Olav Tangen
    role: The major
    public: true
    public_facts: {On file: "He sent for you."}
    face: man, old, pale skin, grey hair, balding, moustache, no hat, no glasses, uniform, worried
    wants: Dipper safe.
    knows: Liv is dead. He hid it to shield Dipper.
    play: Ask the time.
scenes:
  - title: The mess
    act: 1
    text: >-
      The Spy can talk the sentry down or crawl under his fire. Indoors, Einar thaws Tangen with shaking hands: he
      never meant him to go out. The flask is drugged and the safe is open. Until tick 3, Einar brings the Spy soup
      between scenes.
    leads:
      The listening room: Solveig’s pills in the flask
      The guardroom: Dahl had the safe watch
      The weather hut: Máret’s skis are wet
  - title: The listening room
    act: 2
    text: >-
      Solveig is about to burn her log of Liv’s messages (Conning saves it). She accuses Dahl of leaving his post.
      **She owns up** that she gave Einar the pills, and has heard a signal from below.
    leads:
      The bunker: The signal from below
  - title: The guardroom
    act: 2
    text: >-
      Dahl is typing a confession for Máret, whom he accuses of skiing out in secret. His files (Sneaking) hold
      Tangen’s memo on Liv’s death. **He owns up** that he slept while Einar minded the safe.
    leads:
      The bunker: Einar left boiler soot
  - title: The weather hut
    act: 2
    text: >-
      Two conscripts are dragging Máret into the snow (Fighting wins her trust). She accuses Solveig of hiding a log.
      **She owns up** that she left batteries at the air shaft, “for Einar’s lamp”.
    leads:
      The bunker: The air shaft
  - title: The bunker
    act: 3
    text: >-
      Einar has left a note, and slipped below to hear Liv’s answer. If he is held or dead, the
      clock still runs, behind the mines. If held, he asks to come too.
    read_aloud: >-
      Forty steps down into the hill, you can no longer hear the storm. There is frost on the walls, and somewhere a
      clock is ticking.
countdown:
  - Dahl issues live rounds to everyone.
  - The conscripts start tearing up bunks.
  - Einar’s mittens turn up, with a note.
  - "Word from Tangen: “Einar filled my flask.”"
  - The clock whirs. The radio warms up.
  - Three o’clock. The message goes out.
dilemmas:
  - motivations: [Loyalty, The Good Fight]
    text: Tangen begs the Spy to burn his memo. It would ruin him, but it proves Liv’s death.
  - motivations: [Burned, The Homeland]
    text: Dahl’s father, a minister, can clear any name and save the station, if Máret is blamed.
  - motivations: [Love, A Way Out]
    text: Máret can take two people over the fells to a new life. She asks that one be the mole.
  - motivations: [Vengeance, Curiosity]
    text: Einar sold the Spy’s friend. He will name the prison only if his message goes out.
site:
  title: The bunker
  style: bunker
  when: In Act 3.
  grid: |
    *.#SSSS#GGGGG#BBBB###XXXXXX#
    ..#SSSS#GGGGG#BBBBWWWXXXXXX#
    ..#SSSSHHHHHHHBBBBWWWXXXXXX#
    *.###H#####H######WWW###AAA.
    .:DDDDD##TTTTT####WWWWWWAAA.
    .:DDDDD##TTTTT####WWWWWWAAA.
  rooms:
    S: {name: Stairs, has: [stairs], text: They come down from the mess., secret: Sentry}
    G: {name: Generator, has: [machine], text: "Einar has batteries."}
    B: {name: Boiler, has: [tank, workbench], text: "The tool rack swings out, as Einar’s note hints.",
      secret: Berg}
    D: {name: Garage, has: [lorry], text: The river is an hour by tractor. The storm shuts the track until three.}
    T: {name: Tape store, has: [2 shelves], text: "Liv’s messages are here, with a player."}
    W: {name: Gallery, hidden: true, text: It was walled up in 1945., secret: Mines}
    A:
      name: Air shaft
      round: true
      has: [ladder]
      text: A tight way in. His aerials are not here, but deep under the snow.
    X:
      name: Old radio room
      hidden: true
      has: [console, stove, 2 chairs]
      text: A clock works the key. A new coat waits for Liv.
    H: {}
  doors: [S-H, H-G, H-B, H-D, H-T, D-outside double west, B-W secret, W-X, W-A secret, A-outside east]
obstacles:
  - title: The sentry
    roll: Conning
    text: The boy who fired on the Spy has orders to let nobody down. He badly wants to be forgiven.
  - title: Sergeant Berg
    roll: Fighting
    text: He heard ticking behind the boiler, and Dahl told him to blow in the wall. The mines would bring down the
      station.
  - title: The gallery
    roll: Sneaking
    text: Wartime mines lie under the frost. Einar’s footprints are safe, but faint. With Einar as guide, there is no
      roll.
showdown: >-
  Einar has a rifle on his knees. “Thirty years. Sit with me until three.” To stop the clock, take the rifle
  (**Fighting**), unhook a battery as he talks (**Sneaking**), or swear to fetch Liv (**Conning**). If he is a
  prisoner, he has no rifle, but the clock is booby-trapped: talk him round or disarm it (Sneaking). Only he can
  encode a false crossing place.
endings:
  - title: His own hand
    when: Einar sends a false place.
    text: The patrols go north. Dipper and her son walk in unharmed, and Einar gives her Liv’s coat.
  - title: Silence
    when: Nothing is sent.
    text: The patrols keep their rounds. Dipper crosses with a bullet in her arm. In prison, Einar listens at three.
  - title: The river
    when: The last box is ticked.
    text: There is an hour to reach the ice. Dipper draws off the searchlights, and her son runs to the Spy.
assets:
  - title: White oversuit
    text: Army cotton, with a hood and felt overshoes. Lie still, and you are a drift.
    use: A torch swings your way.
  - title: Pocket wire recorder
    text: It has been running inside your glove since you arrived.
    use: Somebody denies what they said.
  - title: The post from home
    text: You carried in the Christmas mailbag, and you read it on the way.
    use: A conscript has to choose between you and an order.
props:
  - type: telegram
    public: true
    to: "{spy}"
    from: Tangen, Ravnfjell
    date: 12 December 1974
    text: >-
      Two friends lost since Easter. Only Solveig Aune, Per Dahl and Máret Utsi work near my safe. Come Saturday
      before road shuts. Will meet you at fence. I am fond of all three.
  - type: file
    when: From Solveig.
    name: Call sign LIV
    organization: Ravnfjell listening log
    number: 74/311
    face: none
    facts:
      Heard: Monthly, at 0300, from over the border
      Says: I am well. I think of our boat. Do as they ask.
      Last time: One more thing, and they will let me come.
      Answered by: Someone very close. Under us?
    text: >-
      She has sent nothing new by hand since March 1971. Every word is cut from an older message, with the same slips.
      It is a tape. I have reported none of this. I was afraid of who it might be. S. A.
  - type: memo
    when: In Dahl’s files.
    organization: Ravnfjell Station
    from: Major O. Tangen
    to: Staff file of E. Mikkola, caretaker
    date: 6 April 1971
    subject: His wife
    text: >-
      Dipper reports that a Norwegian, Liv Mikkola, died of pneumonia at Nikel on 9 March. Our caretaker lost sight of
      her in the war, and still lays her a place at Christmas. We could only know this through Dipper. He is therefore
      not to be told.
    signed: Tangen
    stamp: Sealed
  - type: letter
    when: At tick 3, or as Act 3 begins.
    to: Whoever does the stoves next
    date: 14 December 1974
    text: >-
      Bleed the mess radiator on Sundays. Solveig forgets to eat. None of the young ones knew anything. If you go
      behind my tool rack, put your feet exactly where I put mine.
    signed: E.
