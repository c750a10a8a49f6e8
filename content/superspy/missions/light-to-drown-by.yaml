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
  - The keeper, Maddern, was jailed. She and the mourners (the victims’ families) now hold the Rock.
  - >-
    Unless Tull confesses, she will copy the harbour light’s three flashes and lure his ship, the *Halcyon*, on to
    that reef with 400 aboard.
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
      She cannot ignore a call for help. A flare or a cry from the water sends her down to the lifeboat, even if she
      suspects a trick.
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
      The diver is Roon, using Lucho as bait. Beaten (Fighting), he swims off. Lucho gasps that the same man took the
      pilot’s son. Tull has sent a car for the Spy.
    leads:
      The salvage yard: The yard’s tag on the chain
      The pilot’s kitchen: Lucho saw a boy taken
      Tull’s party: Tull’s car
  - title: The salvage yard
    act: 2
    text: >-
      Maddern is crating a three-flash shutter for her lamp. She tells her story, asks the Spy to steal Tull’s order,
      and leaves by launch as ten mourners bar the way.
    leads:
      Widow Rock: The crate’s label
  - title: The pilot’s kitchen
    act: 2
    text: >-
      An armed “nurse” keeps Danso off the *Halcyon*. Get rid of her (Conning) and Danso lends her boat. She will not
      pilot until Jojo is safe.
    leads:
      Widow Rock: Jojo’s note home
  - title: Tull’s party
    act: 2
    text: >-
      At the quay, Tull calls Maddern’s threat a bluff, and forbids the police to act. His order is in his cabin safe
      (Sneaking). One steward is a mourner.
    leads:
      Widow Rock: Her threat, sent from the Rock
  - title: Widow Rock
    act: 3
    text: >-
      Tick the countdown up to box 4. If the Spy has already made the ship safe, Roon has chained Tull to the reef,
      and the last two boxes are the tide.
    read_aloud: >-
      The fog turns white three times. Your chart says that this light should flash twice. Out on the water, a dance
      band is getting louder.
countdown:
  - The police want the Spy for both drownings.
  - Roon comes back for Lucho.
  - Dusk brings fog. The guests go aboard.
  - The ship sails. Its radio and radar are sabotaged.
  - The harbour light dies. The ship turns.
  - It hits the reef, during a waltz.
dilemmas:
  - motivations: [Loyalty, Burned]
    text: Tull saved the Spy’s life. He offers a clean record for burning the order that would clear Maddern.
  - motivations: [Love, The Good Fight]
    text: Danso begs the Spy to get Jojo out before seeing to the lamp. That costs a countdown box.
  - motivations: [Vengeance, A Way Out]
    text: If given Lucho, Roon will spare the Spy, and fake {their} death or drown any enemy {she|names|name}.
  - motivations: [The Homeland, Curiosity]
    text: Lucho will tell a court why the Spy was really landed. Tull says that it would ruin {their} country.
site:
  title: Widow Rock
  when: With Danso’s boat, or when the Spy lands.
  grid: |
    ~~~..#.......#.~~~~~~~
    ~~.EEEKKKWWW.....~~LLL
    ~~.EEEKKKWWW.TTT.~~LLL
    ~~.EEEHHHHHHHTTT.~~LLL
    BBBBBMMMMSSS.TTT.~~~~~
    BBBBBMMMMSSS.....~~#~~
    ~~~..MMMM.......~~~~#~
    ~~~~~~....JJJJJ~~~#~~~
  rooms:
    J: {name: Landing, open: true, has: [boat], text: A lookout guards a fast launch.}
    B: {name: Boathouse, has: [boat], text: Maddern keeps the lifeboat ready., secret: Flares}
    M: {name: Mess, has: [table, stove], text: Four mourners eat under 31 photographs.}
    E: {name: Engine, has: [machine, drums], text: "It powers the lamp. With no light at all, the ship still strikes."}
    K: {name: Bunks, has: [bed], text: "The boy, nine, is enjoying himself.", secret: Jojo}
    W: {name: Radio, has: [desk], text: It broadcasts to the whole coast.}
    S: {name: Store, has: [shelf, hatch], text: It has the true shutter. A hatch drops to a sea cave.}
    H: {}
    T: {name: Stair, round: true, has: [stairs], text: It is the only way up., secret: Roon}
    L: {name: Lantern, round: true, above: T, text: Changing the shutter takes both hands., secret: Maddern}
  doors: [outside-M, outside-B west, M-H, H-E, H-K, H-W, H-S, H-T, B-E]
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
  Maddern has a flare pistol and a microphone. “Say what was done, and who you are, and I will put the light right.”
  She means it. **Conning:** convince her that a court will clear her. **Fighting:** take the pistol
  before she fires it into the lamp. **Sneaking:** lure her downstairs, and put back the true shutter.
endings:
  - title: True light
    when: The Spy changes the shutter.
    text: The ship sheers off. Tull’s fate depends on who has his order. Every year, 31 marigolds come by post.
  - title: True story
    when: The Spy, or Tull, goes on air.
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
    when: From Lucho’s wallet, or the wall of the yard.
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
    when: On Danso’s table, as proof that he is alive.
    to: Mrs E. Danso, Pilot’s Cottage
    date: Friday
    text: >-
      Dear Mum, I am well. I am not allowed to say where. There are ninety steps! The old lady says that two flashes
      mean keep off and three mean come home. I shouted help for a joke and she ran all the way down to her boat. There
      is a hatch in the store and you can hear the sea under it.
    signed: Jojo
  - type: memo
    when: From Tull’s safe, or from Tull himself.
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
