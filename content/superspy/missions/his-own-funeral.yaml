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
  Laos, 1964. The brothers Sing and Vong lead opposing armies. Tonight they meet in truce at Khone Falls, over the
  coffin of a third, Kham. Their mother’s barge left Pakse with it at seven. But Dao, a pilot, has seen Kham alive at a
  window. Find him, catch that barge, and end the war.
truth:
  - >-
    Aubry, a family friend, arms both sides. He shot the brothers’ father, and each blames the other. He kidnapped
    Kham, and made him write a dying wish for this meeting.
  - The coffin holds a bomb, timed for five in the morning. The brothers board at half past four.
  - Storms stop all cars, aircraft and calls to Khone. Dao’s launch can get there with minutes to spare.
opening:
  text: >-
    Nine at night, in warm rain. Dao is steering you towards a warehouse when two men carry a rice sack out on to its
    pier. They swing it twice and let go. It kicks as it sinks. Then they see you, and reach for their guns.
  question: What do you do?
cast:
  - name: Lucien Aubry
    role: Air freight owner
    villain: true
    public: true
    public_facts: {On file: "Chief mourner."}
    face: man, middle-aged, pale skin, grey hair, short hair, moustache, no hat, no glasses, suit, smiling
    wants: More war.
    knows: The Spy is following.
    play: Check your watch.
    weakness: >-
      He dreads an early blast. If an alarm rings now, or he is told that the bomb’s clock is fast, he ducks, and the
      Spy may reroll any dice once. Told so earlier by radio, he sweats but stays, and the trick still works here.
  - name: Kham
    role: The dead man, a teacher
    face: man, young, tan skin, black hair, short hair, clean-shaven, no hat, glasses, shirt, worried
    wants: His family at one table.
    knows: Aubry shot his father.
    play: Blame yourself.
  - name: Mae Noy
    role: Kham’s mother
    public: true
    public_facts: {On file: "A widow."}
    face: woman, old, tan skin, white hair, bun, no hat, no glasses, blouse, no pearls, calm
    wants: Her sons safe.
    knows: She was never shown the body.
    play: Be very calm.
  - name: Dao
    role: The river pilot
    face: woman, young, tan skin, black hair, braids, no hat, no glasses, jacket, stern
    wants: Her father safe.
    knows: Aubry lost a thumb to a fast timer.
    play: Never slow down.
  - name: Thong
    role: The coffin maker
    face: man, old, brown skin, bald, no hat, beard, no glasses, tunic, stern
    wants: His work used decently.
    knows: Alarm clocks terrify Aubry.
    play: Grumble.
scenes:
  - title: Pakse
    act: 1
    text: >-
      The Spy can rout the gunmen (Fighting) or dive for the sack (Sneaking). On a failure, Dao hooks it out under
      fire. Inside is Kham. He recites his “dying” letter, but cannot think what is in his coffin. The police are
      Aubry’s. Only proof will end the feud, and Kham heard Aubry dictate it, in his orders to a crew at the ferry.
    leads:
      The ferry: Proof
  - title: The ferry
    act: 2
    text: >
      The crew throws Dao’s father in, bound, and races off into the dark. Dao cannot lift him alone. The Spy must
      choose.

      **Dive for him** (Sneaking). He drowns on a failure, but either way **Dao is loyal**.

      **Chase them** (Fighting). He drowns, and Dao swims ashore for good. Their boat sinks. The Spy gets its **truce
      flag** and, on a success, **Aubry’s orders**.
    leads:
      The island: Downriver
  - title: The island
    act: 2
    text: >
      The river divides, and there is time for only one channel. A monk calls the news from the bank. Tick no box.

      **East:** a man in a tree is shouting that the coffin is a bomb, which only he can open. He might save the
      barge.

      **West:** Aubry’s lookout has a radio link to the barge. If Mae Noy is warned, she might help to catch Aubry.
    leads:
      The tree: East
      The lookout: Or west
  - title: The tree
    act: 2
    text: >-
      Thong heard the coffin tick, so Aubry threw him overboard. Gunmen hunt for him with torches. Swim him out
      (Sneaking) or draw them off (Conning) to win **Thong’s tools**. On a failure, he is saved but the tools sink.
    leads:
      Khone Falls: Tools
  - title: The lookout
    act: 2
    text: >-
      Aubry would switch off at a shout, but only Mae Noy knows Kham’s whistle. Seize the radio (Fighting) or haggle
      with Aubry (Conning) while Kham whistles. On a success, Aubry says, “Madame, why are you lighting **the lamp**?”
    leads:
      Khone Falls: Lamp
  - title: Khone Falls
    act: 3
    text: >-
      Spray hides the barge from both armies. Their sentries cannot call it, and dare not board. Not even Aubry can
      open the coffin. The brothers are beside it, unarmed. Sing: “I carried you on my back!” Vong: “And you never put
      me down!”
    read_aloud: >-
      Ahead, the whole river drops out of sight in a wall of spray. Just short of the edge, one small barge strains at
      her rope.
countdown:
  - Whole trees ride the flood.
  - The engine starts to smoke.
  - Flares rise from both armies.
  - A temple drum beats. Five is near.
  - Aubry fires. Two minutes are left.
  - The bomb explodes.
dilemmas:
  - motivations: [Loyalty, The Good Fight]
    text: The Spy’s chief wants Vong seized. At Pakse, Kham begs for him.
  - motivations: [Burned, A Way Out]
    text: At the ferry, Aubry’s men offer a new life, for letting him go.
  - motivations: [Love, Vengeance]
    text: Aubry killed the Spy’s lover. The monk asks {her} to spare him.
  - motivations: [The Homeland, Curiosity]
    text: Kham wants a trial. It would expose the Spy’s side.
site:
  title: Khone Falls
  when: On arrival.
  north: left
  scale: 1
  grid: |
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~#~~
    ~~BBBBBBBDDDDDDDDDWWWWWWWWWWWWWWWSSSSS~~##~~
    ~~BBBBBBB~~DDDDDDDCCCCCCCCCKKKKKKSSSSS~~~~~~
    ~##~~~~~~~~DDDDDDDCCCCCCCCCKKKKKKSSSSS~~#~~~
    ~##RRRRRRRRDDDDDDDWWWWWWWWWWWWWWWSSSSS~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~##~~
  rooms:
    B: {name: "Speedboat", open: true, text: "It is tied beside Aubry."}
    R: {name: "Rope", open: true, text: "It alone holds the barge."}
    D: {name: "Foredeck", open: true, text: "The showdown is here."}
    C: {name: "Cabin", has: [box east], windows: none, secret: "Coffin, bolted down"}
    K: {name: "Galley", has: [stove], text: "It has an alarm clock."}
    S: {name: "Stern", open: true, has: [ladder], text: "The falls are just behind."}
    W: {open: true}
  doors: [D-C, S-K]
obstacles:
  - title: The sentries
    roll: Conning
    text: >-
      They are warned of a false Kham. The **truce flag** spares the roll. On a failure, the launch runs past under
      fire, and Kham is hit in the leg.
  - title: The current
    roll: Sneaking
    text: >-
      Drift down and catch the stern. A loyal **Dao** spares the roll. On a failure, the launch slams into it, and
      every gun and knife goes overboard.
  - title: The bodyguard
    roll: Fighting
    text: >-
      He has a boathook. If **the lamp** is lit, Mae Noy has drugged his tea. On a failure, he breaks the Spy’s ribs
      before he goes overboard.
showdown: >
  Aubry has barred the brothers in, and is frantic to leave. But Mae Noy holds his speedboat’s key over the water.
  “Let my sons out, Lucien.” Then she sees Kham. If **the lamp** is lit, she says only, “You are wet.” If not, she
  cries out, and Aubry seizes her and the key, and takes aim at Kham.

  **First, free the family.** Rush him (Fighting), drop from the roof (Sneaking) or talk his gun down (Conning). A
  loyal **Dao** rams the barge, adding a die. Once beaten, he is caught, unless he has the key and dives for his boat.

  **Then, the coffin.** With **his tools**, Thong bares the dynamite and a ticking clock. “My hands shake. You do it.”
  Roll Sneaking once, and tick no box. On a failure, or with no tools, the Spy must untie the barge and jump.
endings:
  - title: Four for breakfast
    when: The clock is stopped.
    text: >-
      Mae Noy lights her stove, and scolds Kham for being out so late. If Aubry got away, he sends a postcard from
      another war.
  - title: Over the edge
    when: The barge is let go.
    text: >-
      From the launch, Mae Noy sees her home go over the falls. If Aubry was caught, his trial is the first thing that
      her sons agree on.
  - title: Peace or truce
    when: Add this to either win.
    text: >-
      **Aubry’s orders** end the war. Without them, it is a year’s truce. **Dao** names her boat for the Spy, or else
      never forgives {her}.
  - title: Five o’clock
    when: The last box is ticked.
    text: >-
      Both brothers die. The Spy saves Kham and Mae Noy, who walks between the armies and names Aubry. Nobody fires.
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
      Kham, who carried messages between his two warring brothers, has died of fever at 26. The coffin was sealed on
      a doctor’s advice. His mother takes it tonight to Khone Falls, where he was born. Mr Lucien Aubry, who is meeting
      every expense, goes with her. “He was always out late,” she told us. “He would whistle from the water, and I
      would hang out the lamp.”
  - type: letter
    when: When Kham recites it.
    to: My brothers, Sing and Vong
    date: 8 September 1964
    text: >-
      I am not going to get better. Come to Khone, leave your guns and your men ashore, and sit with me in the cabin
      from half past four until sunrise. You need not speak. We all three slept in that cabin once, and there was room.
      Mother still cooks too much rice.
    signed: Kham
  - type: memo
    when: If won in B.
    organization: Aubry Air Freight
    from: L. Aubry
    to: The ferry crew
    date: 11 September 1964
    subject: Aubry’s orders
    text: >-
      The pilot Dao has been talking. Take her father, and use him if she follows. Then come on to Khone, under the
      truce flag. After five, tell each army that the other did it, as we did when I shot the generals’ father. Any
      man who brings an alarm clock near me is dismissed. Burn this.
    signed: Aubry
