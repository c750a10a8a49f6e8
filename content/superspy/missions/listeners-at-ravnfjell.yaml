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
  Finnmark, Norway, December 1974. Major Tangen has a mole in his listening station, and three suspects. At four in the
  morning his best agent, Dipper, flees over the frozen border with her son. She cannot be warned. Stop the mole from
  betraying her.
truth:
  - The mole is Einar, the caretaker, once a partisan. His wife Liv was left over the border in 1944. The other side
    pays him with Morse messages from her.
  - Tonight he drugged Tangen and read in the safe where Dipper will cross. That is the price of Liv’s release.
  - The other side listens only at three. His transmitter, in a walled-up wartime gallery, will send by clockwork.
  - Solveig, Dahl and Máret each did him an innocent favour. Each shields him by blaming the next.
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
    wants: Liv home, and nobody here hurt.
    knows: Every pipe and passage.
    play: Speak slowly. Dry the Spy’s boots.
    weakness: >-
      Liv died in 1971, and nobody told him. Her messages are old tapes. Shown Tangen’s memo or Solveig’s log, or told
      by Máret, he stops fighting.
  - name: Solveig Aune
    role: The Morse listener
    face: woman, middle-aged, pale skin, fair hair, bob, no hat, glasses, roll-neck, worried
    wants: Sleep, and no more deaths.
    knows: The messages signed LIV are cut from old tapes.
    play: Tap the table as you listen.
  - name: Per Dahl
    role: Security lieutenant
    public: true
    public_facts: {On file: "A suspect. He guards the safe."}
    face: man, young, pale skin, black hair, cropped hair, no hat, clean-shaven, no glasses, uniform, stern
    wants: Any culprit but himself.
    knows: Einar’s file has a sealed memo in it.
    play: Quote rules.
  - name: Máret Utsi
    role: Sámi weather observer
    face: woman, young, tan skin, black hair, braids, fur hat, no glasses, tunic, calm
    wants: Her herding kin left alone.
    knows: Her uncle slipped over the border and saw Liv’s grave.
    play: Leave long pauses.
  - name: Olav Tangen
    role: The major
    public: true
    public_facts: {On file: "He sent for you."}
    face: man, old, pale skin, grey hair, balding, moustache, no hat, no glasses, uniform, worried
    wants: Dipper safe.
    knows: Liv is dead. He kept it quiet to shield Dipper.
    play: Wake late. Ask the time.
scenes:
  - title: The mess
    act: 1
    text: >-
      Einar thaws Tangen, shaken: he never meant him to wake and go out. The flask is drugged and the safe unlocked.
      Dahl wants the Spy’s gun. Return here between visits, for Einar’s soup.
    leads:
      The listening room: Solveig’s pills in the flask
      The guardroom: Dahl had the safe watch
      The weather hut: Máret’s skis are wet
  - title: The listening room
    act: 2
    text: >-
      Solveig is about to burn her log, and blames Dahl. Talked round (Conning), she admits that she gave Einar pills,
      and has traced a signal to below the floor.
    leads:
      The guardroom: “Dahl left his post”
      The bunker: The signal from below
  - title: The guardroom
    act: 2
    text: >-
      Dahl is typing a confession for Máret to sign, and wants the Spy as witness. His diary (Sneaking) shows that he
      slept while Einar minded the safe.
    leads:
      The weather hut: “Máret has kin who cross”
      The bunker: Boiler soot in the safe
  - title: The weather hut
    act: 2
    text: >-
      Two conscripts are dragging Máret out with no coat (Fighting). She blames Solveig, who hides a log. Tonight she
      left batteries for Einar at the air shaft.
    leads:
      The bunker: The air shaft
  - title: The bunker
    act: 3
    text: Einar waits for three o’clock. If arrested, he offers to lead the way, and slips ahead in the dark.
    read_aloud: >-
      Forty steps down, you can no longer hear the storm. There is frost on the walls, and somewhere a clock is ticking.
countdown:
  - Dahl issues live rounds to everyone.
  - Einar gives the Spy his good mittens.
  - Tangen wakes. Einar’s bunk is empty.
  - Sergeant Berg takes explosives below.
  - Every radio hums. A set is warming up.
  - Three o’clock. The message goes out.
dilemmas:
  - motivations: [Loyalty, The Good Fight]
    text: Tangen begs the Spy to burn his memo. It would end him, and it is the best proof of Liv’s death.
  - motivations: [Burned, The Homeland]
    text: Dahl’s father is a minister. He can clear any name and save the station, if Máret takes the blame.
  - motivations: [Love, A Way Out]
    text: Máret can take two people over the fells to a new life. She asks that one be the mole.
  - motivations: [Vengeance, Curiosity]
    text: Einar sold the Spy’s friend at Easter. He knows which prison, and will tell only if his message goes out.
site:
  title: The bunker
  style: bunker
  when: When the Spy asks what is under the station.
  grid: |
    *.######################
    ..#SSS#GGGG#BBBB##XXXXX#
    ..#SSS#GGGG#BBBB##XXXXX#
    ..#SSSHHHHHHBBBBWWXXXXX#
    *.###H####H#BBBBWW######
    ..###H####H#####WW##AAA#
    .:DDDDD#TTTTT###WWWWAAA.
    .:DDDDD#TTTTT###WWWWAAA.
    *:DDDDD#TTTTT#########..
  rooms:
    S: {name: Stairs, has: [stairs], text: The way down from the mess., secret: Sentry}
    G: {name: Generator, has: [machine, drums], text: "Stopping it kills the heating, but not Einar’s batteries."}
    B: {name: Boiler, has: [tank, workbench], text: The tool rack swings out on oiled hinges., secret: Berg}
    D: {name: Garage, has: [lorry], text: The snow tractor can reach the border river in an hour.}
    T: {name: Tape store, has: [2 shelves, desk], text: "Every LIV message is here, and a portable player."}
    W: {name: Gallery, hidden: true, has: [crates], text: Einar’s footprints show in the frost., secret: Mines}
    A:
      name: Air shaft
      round: true
      has: [ladder]
      text: His aerial runs up inside an iron pipe. A person just fits beside it.
    X:
      name: Old radio room
      hidden: true
      has: [console, stove, 2 chairs, bed]
      text: A woman’s new coat hangs ready on a nail.
      secret: Einar
    H: {}
  doors: [S-H, H-G, H-B, H-D, H-T, D-outside double west, B-W secret, W-X, W-A secret, A-outside east]
obstacles:
  - title: The sentry
    roll: Conning
    text: The boy who fired on the Spy has orders to let nobody down. He badly wants to be forgiven.
  - title: Sergeant Berg
    roll: Fighting
    text: He and two men mean to blow in the boiler room wall. It would bury Einar, and set off the mines.
  - title: The gallery
    roll: Sneaking
    text: Wartime mines lie under the frost. Einar’s prints are safe, but he will shoot at a light.
showdown: >-
  Einar sits before the transmitter with a rifle on his knees. “Thirty years,” he says. “Sit with me until three.”
  **Conning:** tell him of Liv, or swear to fetch her, and he may send a false crossing place in his own hand.
  **Fighting:** take the rifle and smash the set. **Sneaking:** unhook a battery while he talks of her.
endings:
  - title: His own hand
    when: Einar sends a false place.
    text: The patrols go north, and Dipper and her son walk in unharmed. Einar gives her the coat he bought for Liv.
  - title: Silence
    when: The set is stopped.
    text: The patrols keep their rounds. Dipper gets across with a bullet in her arm. In prison, Einar listens at three.
  - title: The river
    when: The last box is ticked.
    text: There is one hour to reach the ice. Dipper draws the searchlights away, and her son runs towards the Spy.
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
      Two friends lost since Easter. Only Aune, Dahl and Utsi work near my safe. Come Saturday before road shuts. Will
      meet you at fence. I am fond of all three.
  - type: file
    when: From Solveig, or saved from her stove.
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
    when: In Dahl’s files, or from Tangen when he wakes.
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
    when: Inside Einar’s mittens, or on his bunk.
    to: Whoever does the stoves next
    date: 14 December 1974
    text: >-
      Bleed the mess radiator on Sundays. Solveig forgets to eat. None of the young ones knew anything. If you go behind
      my tool rack, put your feet exactly where I put mine.
    signed: E.
