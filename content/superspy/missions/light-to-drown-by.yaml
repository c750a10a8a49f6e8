format: 1
kind: mission
game: superspy
title: A Light to Drown By
blurb: Nine minutes of dark. Six years to think about it.
era: cold-war
author: spypress (model-written)
banner: beam
icon: lighthouse
briefing: >-
  Six years ago, three boatmen smuggled you into Port Sarrow. Two have just drowned. The third, Lucho, begs you to
  come at dawn. Find the killer before tonight, when Tull, who ran that job, gives his farewell cruise.
truth:
  - >-
    To land the Spy unseen, Tull had Widow Rock lighthouse put out. A ferry hit the reef, and 31 died. The Spy never
    heard of it.
  - The keeper, Maddern, was jailed. She and the mourners (the victims’ families) now hold the Rock. She does not know
    that Roon drowned the boatmen.
  - >-
    Unless the truth is broadcast tonight, the anniversary, she will copy the harbour light’s three flashes and lure
    Tull’s ship, the *Halcyon*, on to that reef with 400 aboard.
opening:
  text: >-
    Dawn. Lucho is chained to a ladder at the bottom of a dry dock, and somebody has opened the sluice. The water is at
    his collar. He sees you and screams your name. A diver’s trail of bubbles turns your way.
  question: The man, the sluice or the diver?
cast:
  - name: Ione Maddern
    role: The keeper
    villain: true
    face: woman, old, pale skin, bun, white hair, no glasses, roll-neck, black clothes, no pearls, stern
    wants: The truth said aloud. She is sure that Tull will crack.
    knows: Tull gave the order. She has no proof.
    play: Never hurry.
    weakness: >-
      She cannot ignore a call for help. A flare or a cry from the water draws her towards the lifeboat, with Roon to
      row. That opens the way for Sneaking.
  - name: Kasper Roon
    role: Her diver
    face: man, middle-aged, pale skin, bald, beard, no glasses, overalls, scar, stern
    wants: The Spy drowned, like the two boatmen.
    knows: The Rock’s sea cave. He found his wife’s body there.
    play: Whisper.
  - name: Lucho Ferreira
    role: The last boatman
    public: true
    public_facts: {Record: Gave you his coat.}
    face: man, middle-aged, tan skin, flat cap, moustache, no glasses, jacket, worried
    wants: Forgiveness.
    knows: He cut the light’s cable for Tull.
    play: Apologise, even while running.
  - name: Efua Danso
    role: The harbour pilot
    face: woman, middle-aged, dark skin, peaked cap, no glasses, uniform, worried
    wants: Her son Jojo, who is held on the Rock.
    knows: Maddern answers every call for help.
    play: Give orders. Keep folding his jersey.
  - name: Ambrose Tull
    role: The spymaster
    public: true
    public_facts: {Record: Saved your life.}
    face: man, old, pale skin, balding, grey hair, clean-shaven, glasses, tuxedo, smiling
    wants: His medal.
    knows: The ferry was due that night.
    play: Be truly fond of the Spy. Fill {their} glass.
scenes:
  - title: The dry dock
    act: 1
    text: >-
      Lucho’s padlock is Sneaking. The sluice wheel or the diver, Roon, is Fighting. Any Complication comes from what
      the Spy did not choose. Roon swims off, and Lucho lives. He confesses about the ferry, but has no proof against
      Tull.
    leads:
      The salvage yard: The yard’s tag on the chain
      The pilot’s kitchen: Roon boasted of taking a boy
      Tull’s party: Tull sends a car
  - title: The salvage yard
    act: 2
    text: >-
      Maddern is crating a shutter that makes a lamp flash three times. She tells her story, and asks the Spy to bring
      Tull’s written order to the Rock tonight. Ten mourners cover her launch (Fighting). If she is taken, they free
      her by dusk. They have a spare shutter.
    leads:
      Widow Rock: Maddern’s invitation
  - title: The pilot’s kitchen
    act: 2
    text: >-
      An armed “nurse” keeps Danso off the *Halcyon*, since a pilot would know a false light. Get rid of the nurse
      (Conning), and Danso lends her boat and shows Jojo’s letter. She will not pilot until he is safe.
    leads:
      Widow Rock: Jojo counts ninety steps
  - title: Tull’s party
    act: 2
    text: >-
      Aboard, at the quay, Tull laughs at Maddern’s threat, which names no method. He has told the police and the
      captain to ignore the Spy. His order, which blames the keeper in advance, is in his cabin safe (Sneaking).
    leads:
      Widow Rock: Her threat, sent from the Rock
  - title: Widow Rock
    act: 3
    text: >-
      No boat can land until the night tide. Tull’s cruise sails at dusk whatever happens, in a hired ship if need be.
      A scare or sabotage keeps the guests ashore, and leaves only the crew and the band at risk.
    read_aloud: >-
      The fog turns white three times. Your chart says that this light should flash twice. Far out on the water, a
      dance band is playing.
countdown:
  - The police start to hunt the Spy.
  - Roon burns Lucho’s boat.
  - Fog thickens along the coast.
  - The ship’s radio and radar are wrecked.
  - The harbour light dies. The ship turns.
  - The ship strikes, during a waltz.
dilemmas:
  - motivations: [Loyalty, Burned]
    text: Tull saved the Spy’s life. He offers a clean record, if Maddern stays guilty.
  - motivations: [Love, The Good Fight]
    text: Danso begs the Spy to free Jojo first. That means an extra fight.
  - motivations: [Vengeance, A Way Out]
    text: If given Lucho, Roon will fake the Spy’s death, or drown an old enemy.
  - motivations: [The Homeland, Curiosity]
    text: Lucho can prove that the Spy was landed as a decoy, but only by shaming {their} country.
site:
  title: Widow Rock
  when: On landing.
  grid: |
    ~~~.EEEKKKKWWWW.TTTT..~~#~
    ~~~.EEEKKKKWWWW.TTTT..~~~#
    ~~~.EEEHHHHHHHHHTTTT..~#~~
    ~BBBBBMMMMMSSSS.TTTT.~~~#~
    ~BBBBBMMMMMSSSS......~~~~#
    ~~~~~~.....#VVVVV##~~~~#~~
    ~~~~JJJJJJ~#VVVVV~~~~~~~~~
  rooms:
    J: {name: Landing, open: true, text: A lookout guards a launch.}
    B: {name: Boathouse, has: [boat], text: It has a lifeboat and flares.}
    M: {name: Mess, has: [table], text: Four mourners are eating.}
    E: {name: Engine, has: [machine], text: It powers the lamp.}
    K: {name: Bunks, has: [bed], text: "Jojo, nine, is having fun."}
    W: {name: Radio, has: [desk], text: It reaches the whole coast.}
    S: {name: Store, has: [shelf], text: The true shutter is here.}
    V: {name: Sea cave, hidden: true, text: Its hatch avoids the mess.}
    H: {}
    T: {name: Tower, round: true, has: [spiral], text: Maddern is at the top.}
  doors: [outside-M south, outside-B west, M-H, H-E, H-K, H-W, H-S, H-T, B-E, S-V secret]
obstacles:
  - title: The beam
    roll: Sneaking
    text: It lights the landing every ten seconds. The run to the door takes twelve.
  - title: The supper
    roll: Conning
    text: The mourners ask any stranger, “Whom did you lose?” They want a name.
  - title: The ninety steps
    roll: Fighting
    text: Roon waits at the sixtieth with a speargun. There is no handrail.
showdown: >-
  Maddern has a flare pistol and a radio microphone. “Say what was done, and who you are, and I will put the light
  right.” **Conning:** convince her on air, or make her see what Roon has done. Tull’s own voice, or his order read
  out, spares a Complication. **Fighting:** take the pistol before she can shoot out the lamp, then change the
  shutter. **Sneaking:** lure her out, hide as she passes, and put back the true shutter.
endings:
  - title: True light
    when: Only the shutter is changed.
    text: The ship sheers off. Tull’s fate depends on who has his order. Every year, 31 marigolds come by post.
  - title: True story
    when: The Spy wins, with the truth on air.
    text: Maddern keeps her word. By dawn Tull is under arrest, and every service knows the Spy’s name.
  - title: The reef
    when: The last box is ticked.
    text: Maddern hears the cries and hands the Spy an oar. Ask whom {she|pulls|pull} out first.
assets:
  - title: Lucho’s coat
    text: An oilskin with cork sewn into the lining. You never gave it back.
    use: Stay afloat, or pass for a local in bad light.
  - title: The breathing flask
    text: It looks like a hip flask, and holds four minutes of air.
    use: Stay under until they stop watching the water.
  - title: The night operator
    text: Mrs Pike at the telephone exchange hid you for a week, and still listens to every call.
    use: Get a warning in time, or have a call go astray.
props:
  - type: telegram
    public: true
    to: "{spy}"
    from: Lucho Ferreira, Port Sarrow
    date: 13 November 1964
    text: >-
      Both the others drowned in calm water, and both could swim. I am next. It is about the light. Come to dry dock
      two at dawn Saturday. Do not trust police. Sorry.
  - type: cutting
    when: From Lucho.
    newspaper: The Sarrow Packet
    date: 9 February 1959
    headline: Keeper slept as 31 drowned
    subhead: Five years for Marigold wreck
    text: >-
      Ione Maddern was jailed yesterday for letting Widow Rock light fail for nine minutes on 14 November, when the
      ferry Marigold struck the reef. Her claim that the cable was cut was dismissed on the word of an official, Mr A.
      Tull. The court heard that she rowed out alone and saved twelve. “In thirty years she has never let a flare or a
      cry go unanswered,” said the pilot, Mrs Danso.
  - type: letter
    when: From Danso.
    to: Mrs E. Danso, Pilot’s Cottage
    date: Friday
    text: >-
      Dear Mum, I am well. I am not allowed to say where. There are ninety steps! The old lady says that two flashes
      mean keep off and three mean come home. I shouted help for a joke and she ran all the way down to her boat. There
      is a hatch in the store and you can hear the sea under it.
    signed: Jojo
  - type: memo
    when: In Tull’s safe.
    organization: Coastal Section
    from: A. Tull
    to: Boat party. Read and return.
    date: 14 November 1958
    subject: Landing of {spy}
    text: >-
      Widow Rock light will be dark from 0210 until our passenger is ashore. Ferreira will cut the cable and splice it
      afterwards. I am aware that the ferry is due at 0215. She is usually late. If there is an inquiry, the keeper was
      asleep. The passenger is not to be told.
    signed: A. T.
    stamp: Only copy
