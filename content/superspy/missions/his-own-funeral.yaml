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
  Laos, 1964. The brothers Sing and Vong lead opposing armies. Tonight they will meet in truce at Khone Falls, over the
  coffin of a third, Kham. Their mother’s barge left Pakse with it at seven. But Dao, a river pilot, swears that Kham
  is alive. Your chief wants peace. Find Kham, and catch that barge.
truth:
  - >-
    Aubry, a family friend, sells guns to both armies, and peace would ruin him. He kidnapped Kham, and made him write
    a dying wish for this meeting.
  - >-
    The coffin holds a bomb, timed for five in the morning. Each army will blame the other. Aubry will guard it until
    the brothers come.
  - >-
    The road is flooded, storms ground all aircraft, and Khone has no telephone or radio. By river, Dao’s launch can
    get there with minutes to spare.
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
      He dreads an early blast. If an alarm rings now, or he is told that the bomb’s clock is fast, he dives flat. The
      Spy may then reroll any dice once.
  - name: Kham
    role: The dead man, a teacher
    face: man, young, tan skin, black hair, short hair, clean-shaven, no hat, glasses, shirt, worried
    wants: His family at one table.
    knows: Who took him, but not why.
    play: Bail water. Blame yourself.
  - name: Mae Noy
    role: Kham’s mother
    public: true
    public_facts: {On file: "A widow."}
    face: woman, old, tan skin, white hair, bun, no hat, no glasses, blouse, no pearls, calm
    wants: To lose no more sons.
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
      fire. Inside is Kham. He names Aubry and recites his “dying” letter, but cannot think what is in his coffin. The
      police are Aubry’s, so the chase is on. Tick no box for this scene.
    leads:
      The ferry: Go south
  - title: The ferry
    act: 2
    text: >-
      Midnight. Aubry’s men have Dao’s father, the ferryman, in their boat, and want Kham for him. Dao turns traitor,
      and steers alongside. Board them (Fighting) or fake the swap (Conning) to win their **truce flag**. Win or lose,
      any captive jumps clear as Dao, ashamed, rams and sinks their boat.
    leads:
      The drowned forest: A cry
  - title: The drowned forest
    act: 2
    text: >-
      Two o’clock. Thong heard the coffin tick, so Aubry threw him overboard. He waves his bag from a treetop. “It is a
      bomb! I can open it!” Gunmen close in. The Spy can leave him, and save a box, or win **Thong’s tools**: swim him
      out (Sneaking) or draw them off (Conning). On a failure, only Thong is saved.
    leads:
      The lookout: A radio
  - title: The lookout
    act: 2
    text: >-
      Four o’clock. Aubry’s lookout, on a raft, is talking to him by walkie-talkie. Kham hears his mother praying. Aubry
      would switch off at a shout, but would not know Kham’s homecoming whistle. Smuggle Kham close (Sneaking), or take
      the call and haggle for a bribe in French (Conning) while he whistles. There is a long
      silence. Then, far ahead, **Mae Noy’s lamp** is lit. On a failure, it stays dark.
    leads:
      Khone Falls: The barge
  - title: Khone Falls
    act: 3
    text: >-
      The barge is moored in midstream, where spray hides it from both armies and the falls drown any shot. A clever
      short cut saves one box, but the brothers are already in the cabin, unarmed. Play the obstacles in order. A
      failure ticks a box, and still gets the Spy and Kham past.
    read_aloud: >-
      Ahead, the whole river drops out of sight in a wall of spray. Just short of the edge, one small barge strains at
      her rope.
countdown:
  - Whole trees ride the flood.
  - Dao’s engine starts to smoke.
  - Flares rise from both armies.
  - A temple drum beats. Five is near.
  - Aubry grabs Mae Noy’s wrist.
  - Aubry flees. The bomb explodes.
dilemmas:
  - motivations: [Loyalty, The Good Fight]
    text: The Spy’s chief wants Vong seized at dawn. Kham begs that both his brothers go free.
  - motivations: [Burned, A Way Out]
    text: Aubry offers a clean passport and a villa, if the Spy lets him get away.
  - motivations: [Love, Vengeance]
    text: Aubry once killed the Spy’s lover. Kham wants no blood shed on his mother’s barge.
  - motivations: [The Homeland, Curiosity]
    text: Dao will name Aubry’s backer in the Spy’s government, if the Spy will publish it.
site:
  title: Khone Falls
  when: On arrival.
  north: left
  scale: 1
  grid: |
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~#~~
    ~BBBBBBB~~DDDDDDWWWWWWWWWWWWSSSSS~~~##~~
    ~BBBBBBB~DDDDDDDCCCCCCCKKKKKSSSSS~~~~~~~
    ~~~~~~~~~DDDDDDDCCCCCCCKKKKKSSSSS~~~#~~~
    ~~~~~##~~~DDDDDDWWWWWWWWWWWWSSSSS~~~~~~~
    ~~~~###~~~~~~~~~~~~~~~~~~~~~~~~~~~~~##~~
  rooms:
    B: {name: "Speedboat", open: true, text: "It is Aubry’s only way off."}
    D: {name: "Foredeck", open: true, text: "Aubry and Mae Noy are by the mooring rope."}
    C:
      name: Cabin
      has: [box]
      windows: none
      text: >-
        Sing wants to be obeyed: “I carried you on my back!” Vong wants to be heard: “And you never put me down!”
    K: {name: "Galley", has: [stove], text: "It has an alarm clock."}
    S: {open: true, has: [ladder]}
    W: {open: true}
  doors: [D-C locked, S-K]
obstacles:
  - title: The sentries
    roll: Conning
    text: >-
      They wait far upstream, warned of a false Kham. None will break the truce by boarding the barge. With the
      **truce flag**, there is no roll.
  - title: The current
    roll: Sneaking
    text: >-
      Drift by unseen, and grab for the stern. If **Mae Noy’s lamp** is lit, she has let down a rope, as she always
      did, and there is no roll.
  - title: The bodyguard
    roll: Fighting
    text: He guards the way to the foredeck with a boathook. Win or lose, he ends in the river.
showdown: >
  Aubry has barred the brothers in, and is frantic to leave. But Mae Noy saw him do it, and holds his speedboat’s key
  over the water. “Let my sons out, Lucien.” If he shoots, she will drop the key. Seeing Kham alive, she says
  only, “You are wet.”

  **One success frees the brothers.** Rush him (Fighting), jump him from the roof (Sneaking), or talk him into taking
  the key and a head start (Conning).

  **The coffin** is sealed and bolted down. Not even Aubry can reach the clock without **Thong’s tools**. Without them,
  the barge must be cut loose.

  **Aubry.** If he is caught, his trial is the first thing that the brothers agree on. If he gets away, he sends the
  Spy a postcard from another war.
endings:
  - title: Four for breakfast
    when: The Spy wins, and the clock is stopped.
    text: >-
      Both armies file past a coffin full of Aubry’s explosive, and the truce becomes a peace. Mae Noy lights the
      stove, and scolds Kham for being out so late.
  - title: Over the edge
    when: The Spy wins, and the barge is cut loose.
    text: >-
      Everyone jumps into the launch. Mae Noy’s home tips over the falls and explodes. Her sons extend the truce until
      they have built her another.
  - title: Five o’clock
    when: The last box is ticked.
    text: >-
      Both brothers die. The Spy drags Kham and Mae Noy from the river. She walks between the armies and names Aubry,
      and nobody fires.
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
    when: From the wreck in scene B, win or lose.
    organization: Aubry Air Freight
    from: L. Aubry
    to: All boat crews
    date: 11 September 1964
    subject: Tonight
    text: >-
      Keep the teacher until nine, in case I need another letter. The pilot Dao has been talking, so one boat is to
      wait at her father’s ferry. Fly the truce flag, or the sentries will stop you. Be well clear of the barge by
      five. Any man who brings an alarm clock near me is dismissed.
    signed: Aubry
