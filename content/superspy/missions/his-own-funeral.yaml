format: 1
kind: mission
game: superspy
title: His Own Funeral
blurb: The coffin is two hours down the Mekong. The dead man needs a lift.
era: cold-war
author: spypress (model-written)
banner: bars
icon: coffin
briefing: >-
  Laos, 1964. The brothers Sing and Vong lead rival armies. Tonight they meet in truce at Khone Falls, over the coffin
  of their brother Kham. Their mother’s barge has left Pakse with it. But Dao, a river pilot, has seen Kham alive. Find
  him, catch the barge, and end the war.
truth:
  - >-
    Aubry, a family friend, arms both sides. He shot the brothers’ father, and each blames the other. Now they are
    tiring of war, so he has faked Kham’s death to trap and kill them.
  - Aubry is on the barge. His bomb is in the coffin, and is timed for five in the morning.
  - Storms stop all cars, aircraft and calls to Khone. Dao’s launch can get there with minutes to spare.
opening:
  text: >-
    Nine at night, in warm rain. Dao is steering you towards a warehouse when two men carry a rice sack out on to its
    pier. They swing it twice and let go. It kicks as it sinks. Then they see you, and reach for their guns.
  question: What do you do?
cast:
  - name: Lucien Aubry
    role: The chief mourner
    villain: true
    public: true
    face: man, middle-aged, pale skin, grey hair, short hair, moustache, no hat, no glasses, suit, smiling
    wants: More war.
    knows: The police are in his pay.
    play: Watch the time.
    weakness: >-
      He dreads an early blast, because a fast timer once took his thumb. Kham, Dao or Thong tells the Spy so on the
      way. If an alarm rings now, or he is told that the bomb’s clock is fast, he ducks, and the Spy may reroll any dice
      once. If he is told so earlier, by radio, he sweats but stays, and the trick still works here.
  - name: Kham
    role: The dead man, a teacher
    public: true
    face: man, young, tan skin, black hair, short hair, clean-shaven, no hat, glasses, shirt, worried
    wants: Peace.
    knows: Aubry shot his father.
    play: Blame yourself.
  - name: Mae Noy
    role: Kham’s mother
    public: true
    face: woman, old, tan skin, white hair, bun, no hat, no glasses, blouse, no pearls, calm
    wants: Her sons safe.
    knows: She was never shown the body.
    play: Be very calm.
  - name: Dao
    role: The river pilot
    public: true
    face: woman, young, tan skin, black hair, braids, no hat, no glasses, jacket, stern
    wants: Her father safe.
    knows: Aubry lost a thumb to a fast timer.
    play: Never slow down.
  - name: Thong
    role: The coffin maker
    face: man, old, brown skin, bald, no hat, beard, no glasses, tunic, stern
    wants: Dry land.
    knows: Alarm clocks terrify Aubry.
    play: Grumble.
scenes:
  - title: Pakse
    act: 1
    text: >
      The Spy can rout the gunmen (Fighting) or dive for the sack (Sneaking). On a failure, Dao hooks it out, and the
      Spy is Injured.

      Inside is Kham, half drowned. Aubry made him write the “dying” letter. Only proof will end the feud, and Kham
      heard Aubry dictate **orders** to his men at the ferry, which show who shot the father. Dao turns pale. Her own
      father works that ferry, so those men have him.
    leads:
      The ferry: Hostage
  - title: The ferry
    act: 2
    text: >
      Aubry’s men throw Dao’s father in, bound, and flee up a creek by boat. Dao dives, but cannot lift him alone, and
      Kham is too weak to stand. The Spy must choose.

      **Help Dao** (Sneaking). The boat escapes, but Dao stays loyal. Her father is put safely ashore, or drowns on a
      failure.

      **Chase the boat** (Fighting). Her father drowns, Dao leaves, and the Spy must steer from now on. The boat sinks.
      The Spy saves the **orders**, unless the roll fails.
    leads:
      The island: Downriver
  - title: The island
    act: 2
    text: >
      The river divides, and there is time for only one channel. A monk, who has no boat, calls out the news. This scene
      goes on in D or E, so tick its box then.

      **East,** the coffin maker is up a tree, shouting that the coffin is a bomb which only he can open. He might save
      the barge.

      **West,** Aubry’s lookout has a radio that reaches only the barge. If Mae Noy learns that Kham is alive, she might
      help to catch Aubry.
    leads:
      The tree: East
      The radio: Or west
  - title: The tree
    act: 2
    text: >
      Thong heard the coffin tick, so Aubry threw him overboard. He clings to a flooded tree, while two gunmen hunt for
      him with torches. The Spy can swim him out (Sneaking) or draw them off (Conning).

      On a success, **Thong** comes along. He warns that a forced lid will set off the bomb. On a failure, gunfire
      drives the launch away without him.
    leads:
      Khone Falls: Onward
  - title: The radio
    act: 2
    text: >
      The lookout is alone on a sandbar. Mae Noy sits beside Aubry’s set, but Aubry would cut off any spoken warning.
      Kham offers to whistle, since she always lit a lamp when he did. The Spy must trick the lookout (Conning) or force
      him (Fighting) to call the barge.

      On a success, Aubry says, “Madame, why are you lighting **the lamp**?” On a failure, he switches off before she
      hears.
    leads:
      Khone Falls: Onward
  - title: Khone Falls
    act: 3
    text: >
      Sing and Vong boarded at half past four, unarmed, and Aubry has barred them in the cabin with the coffin. Their
      sentries cannot see the barge for spray, have no radio, and dare not break the truce by boarding.

      “I carried you on my back!” Sing is shouting. “And you never put me down!” says Vong. Kham hears them, and insists
      on following the Spy aboard.
    read_aloud: >-
      Ahead, the whole river drops out of sight in a wall of spray. Just short of the edge, one small barge strains at
      her rope.
countdown:
  - Whole trees ride the flood.
  - The engine starts to smoke.
  - Flares rise from both armies.
  - A temple drum beats. Five is near.
  - Aubry, or a stray shot, hits Kham.
  - The bomb explodes.
dilemmas:
  - motivations: [Loyalty, The Good Fight]
    text: The Spy’s chief wants Vong seized at the truce. Kham begs the Spy to disobey.
  - motivations: [Burned, A Way Out]
    text: By radio or on deck, Aubry offers the Spy a new life, in return for his own escape.
  - motivations: [Love, Vengeance]
    text: Aubry once killed the Spy’s lover. Kham begs the Spy to let Aubry live.
  - motivations: [The Homeland, Curiosity]
    text: Kham wants Aubry tried. A trial would show that the Spy’s side paid for the guns.
site:
  title: Khone Falls
  when: On arrival.
  north: left
  scale: 1
  grid: |
    ~~~~~BBBBBBBDDDDDDDWWWWWWWWWWWWWSSSSSS~~~#~~
    ~~~~~BBBBBBBDDDDDDDCCCCCCCCCCCCCSSSSSS~~~~~~
    ~~~~~~~~~~~~DDDDDDDCCCCCCCCCCCCCSSSSSS~~~##~
    ~~~~~~~~~##~DDDDDDDWWWWWWWWWWWWWSSSSSS~~~~~~
  rooms:
    B: {name: "Speedboat", open: true, text: "It is Aubry’s, and seats only two."}
    D: {name: "Bow", open: true, text: "One thick rope ties it to the rock."}
    C: {name: "Cabin", has: [box east], windows: none, text: "It has one door.", secret: "Coffin, bolted down"}
    S: {name: "Stern", open: true, has: [ladder, stove], text: "Dao, if she came, must hold the launch here."}
    W: {open: true}
  doors: [D-C]
obstacles:
  - title: The sentries
    roll: Conning
    text: >-
      Their boats bar the way, and Aubry has warned them of a false Kham. On a failure, the launch runs past under fire,
      and the Spy is Injured.
  - title: The current
    roll: Sneaking
    text: >-
      The launch must drift down to the stern. If **Dao** is steering, there is no roll. On a failure, it hits hard, and
      the Spy’s gun goes overboard.
  - title: The bodyguard
    roll: Fighting
    text: >-
      He holds the stern with a **machete**, which the Spy takes on a success. On a failure, he wounds the Spy, and
      falls into the river with it.
showdown: >
  At the bow, Aubry is frantic to leave, but Mae Noy holds his speedboat’s key over the water. “Let my sons out,
  Lucien.” Then she sees Kham. If **the lamp** was lit, she says only, “You are wet.” If not, she cries out, and Aubry
  grabs the key. He aims at Kham, whom he dares not leave alive.

  **1. Beat Aubry.** The Spy can rush him (Fighting), drop from the roof (Sneaking) or talk his gun down (Conning). If
  Mae Noy has the key, she distracts him: add a die. On a failure, he fires. On a success, the cabin is opened. Aubry
  flees if he has the key, and is caught if not.

  **2. Deal with the bomb.** The launch is too slow to outrun it. While the brothers carry Kham and Mae Noy off, the Spy
  must act.

  **Cast off the barge** (Fighting or Sneaking), and jump. On a failure, the knot holds. The **machete**, but no smaller
  blade, spares this roll.

  **Stop the clock** (Sneaking), if **Thong** is here to open the coffin. “My hands shake,” he says. “You do it.” On a
  failure, the lid jams shut.
endings:
  - title: Four for breakfast
    when: The clock is stopped.
    text: >-
      The barge is saved. Mae Noy lights her stove, feeds all three sons, and scolds Kham for being out so late.
  - title: Over the edge
    when: The barge is cast off.
    text: >-
      It explodes far below. From the launch, Mae Noy watches her home go. Then she counts her sons, twice.
  - title: Peace or truce
    when: Add this to either win.
    text: >-
      The **orders** end the war. Without them, there is a year’s truce. If Aubry fled, he sends a postcard. If caught,
      he is tried.
  - title: Five o’clock
    when: The last box is ticked.
    text: >-
      Both brothers die. The Spy saves the rest. Mae Noy walks between the armies and names Aubry. Nobody fires.
assets:
  - title: A drum of aviation spirit
    text: Dao says that it will ruin her engine, and is longing to try it.
    use: Another boat is gaining on you.
  - title: Festival rockets
    text: Six bamboo tubes, each as long as an oar, left over from the rain festival.
    use: Light up the river, or scatter an ambush.
  - title: A diver’s watch
    text: It has a luminous dial, a wire saw in the strap and a very loud alarm.
    use: Cut yourself free, or turn every head.
props:
  - type: cutting
    public: true
    newspaper: Le Courrier de Pakse
    date: 11 September 1964
    headline: Guns silent for a teacher
    subhead: Brothers to meet after six years
    text: >-
      Kham, who carried messages between his two warring brothers, has died of fever at 26. The coffin was sealed on a
      doctor’s advice. His mother takes it tonight to Khone Falls, where he was born. Mr Lucien Aubry, who is meeting
      every expense, goes with her. “He was always out late,” she told us. “He would whistle from the water, and I would
      hang out the lamp.”
  - type: letter
    public: true
    to: My brothers, Sing and Vong
    date: 8 September 1964
    text: >-
      I am not going to get better. Come to Khone, leave your guns and your men ashore, and sit with me in the cabin
      from half past four until sunrise. You need not speak. We all three slept in that cabin once, and there was room.
      Mother still cooks too much rice.
    signed: Kham
    stamp: Copy
  - type: memo
    when: If won in B.
    organization: Aubry Air Freight
    from: L. Aubry
    to: The ferry crew
    date: 11 September 1964
    subject: Aubry’s orders
    text: >-
      The pilot Dao has been talking. Take her father, and use him if she follows. Then come on to Khone. After five,
      tell each army that the other did it. It worked with their father. Any man who brings an alarm clock near me is
      dismissed. Burn this.
    signed: Aubry
