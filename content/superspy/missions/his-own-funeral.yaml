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
  Laos, 1964. Two brothers lead opposing armies. Tonight they will meet in truce at Khone Falls, over the coffin of
  a third, Kham. Their mother’s barge left Pakse with it at seven. But Dao, a river pilot, swears that Kham is
  alive. Your chief wants peace. Find Kham, and catch that barge.
truth:
  - >-
    Aubry, a family friend, sells guns to both armies, and peace would ruin him. He kidnapped Kham, and made him write
    a dying wish for this meeting.
  - >-
    The coffin holds a bomb, timed for five in the morning. Each army will blame the other. Aubry rides with it, so
    that nobody looks inside.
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
      He dreads an early blast. If an alarm rings, or he is told that the bomb’s clock is fast, he dives flat and
      Mae Noy gets clear. The Spy still rolls for the key, but may reroll any dice once.
  - name: Kham
    role: The dead man, a teacher
    face: man, young, tan skin, black hair, short hair, clean-shaven, no hat, glasses, shirt, worried
    wants: His family at one table.
    knows: Aubry’s whole plan.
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
    wants: Her launch back unholed.
    knows: Aubry lost a thumb to a fast timer.
    play: Never slow down.
  - name: Thong
    role: The coffin maker
    face: man, old, brown skin, bald, no hat, beard, no glasses, tunic, stern
    wants: His work used decently.
    knows: Aubry dived flat when an alarm clock rang.
    play: Grumble.
scenes:
  - title: Pakse
    act: 1
    text: >-
      The Spy can rout the gunmen (Fighting) or dive for the sack (Sneaking). On a failure, Dao hooks it out under
      fire. Inside is Kham, who tells all. The police are Aubry’s, so the chase is on. Play the other scenes in order.
      A failure never stops the launch.
    leads:
      The Champasak ferry: The barge went south
  - title: The Champasak ferry
    act: 2
    text: >-
      Midnight. Aubry’s men roar out from behind the ferry to ram the launch. Their boat flies a **truce flag**, which
      Khone’s sentries will honour. The Spy wins it by boarding them (Fighting) or playing dead (Conning). On a
      failure, Dao lures them on to a rock, and the flag sinks.
    leads:
      The drowned forest: A cry in the dark
      Khone Falls: Their orders
  - title: The drowned forest
    act: 2
    text: >-
      Two o’clock. Thong heard the coffin tick, so Aubry threw him and his bag overboard. He clings to a treetop while
      gunmen hunt him by torchlight. The Spy can swim him out (Sneaking) or draw them off (Conning). On a failure he is
      saved, but **Thong’s tools** are lost.
    leads:
      The channel marker: A radio crackles
      Khone Falls: Thong’s story
  - title: The channel marker
    act: 2
    text: >-
      Four o’clock. Aubry has hung a walkie-talkie here, to offer a bribe. Mae Noy is praying near him. He would switch
      off at a shout, but if the Spy keeps him haggling (Conning), Kham can whistle his old homecoming tune. She
      hardly dares believe it, but far ahead **Mae Noy’s lamp** is lit.
    leads:
      Khone Falls: The barge is close
  - title: Khone Falls
    act: 3
    text: >-
      The barge has moored, and the brothers are in its cabin, unarmed. The falls drown any shout or shot. Play the
      obstacles in order. A failure still gets the Spy past. With a faster boat or a clever short cut,
      {she|arrives|arrive} before the sentries are posted.
    read_aloud: >-
      Ahead, the whole river drops out of sight in a wall of spray. Just short of the edge, one small barge strains at
      her rope.
countdown:
  - Whole trees ride the flood.
  - Aubry’s lookouts fire from the bank.
  - "Far flares greet the two brothers."
  - A temple drum beats. It is past four.
  - Aubry starts his speedboat.
  - Aubry flees. The bomb explodes.
dilemmas:
  - motivations: [Loyalty, The Good Fight]
    text: The Spy’s chief wants one brother seized at dawn. Kham begs that both go free.
  - motivations: [Burned, A Way Out]
    text: Aubry offers a clean passport and a villa, if the Spy lets him get away.
  - motivations: [Love, Vengeance]
    text: Aubry once killed the Spy’s lover. Kham wants no blood shed on his mother’s barge.
  - motivations: [The Homeland, Curiosity]
    text: Dao will name Aubry’s backer in the Spy’s government, if the Spy will publish it.
site:
  title: Khone Falls
  when: From Kham.
  north: left
  scale: 1
  grid: |
    PPPPPP~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~#~~
    PPPPPP~~~~DDDDDDWWWWWWWWWWWWSSSSS~~~##~~
    ~~~~~~~~~DDDDDDDCCCCCCCKKKKKSSSSS~~~~~~~
    ~BBBBBBB~DDDDDDDCCCCCCCKKKKKSSSSS~~~#~~~
    ~BBBBBBB~~DDDDDDWWWWWWWWWWWWSSSSS~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~JJ~~~~##~~
    .*...*..*....*...*...*........::..*.####
  rooms:
    P: {name: "Sentries", open: true, text: "Both armies man this boat."}
    B: {name: "Speedboat", open: true, text: "Aubry’s, tied to the bow."}
    D: {name: "Foredeck", open: true, text: "The mooring rope is here."}
    C: {name: "Cabin", has: [box], windows: none, text: "The coffin is bolted down."}
    K: {name: "Galley", has: [stove], text: "It has an alarm clock."}
    S: {name: "Stern", open: true, has: [ladder], text: "A plank leads ashore."}
    W: {open: true}
    J: {open: true}
  doors: [D-C locked, S-K]
obstacles:
  - title: The sentries
    roll: Conning
    text: Aubry warned them of a false Kham. Even if convinced, no soldier will break the truce by boarding.
  - title: The current
    roll: Sneaking
    text: A bodyguard watches the plank. Dao must drift by in the dark, while the Spy grabs for the stern.
  - title: The bodyguard
    roll: Fighting
    text: He charges with a boathook. Aubry sees the fight, and padlocks the brothers in with the bomb.
showdown: >-
  Aubry has the cabin key, and a pistol on Mae Noy. “We shall all wait on the foredeck until one minute to five.” One
  successful roll wins both her and the key: rush him (Fighting), cross the cabin roof (Sneaking), or offer him a head
  start (Conning). Seeing Kham alive, Mae Noy says only, “You are wet.”

  **The truce flag** passes the sentries with no roll.

  **Mae Noy’s lamp** marks a trailing rope, so the current needs no roll.

  **Thong’s tools** let him stop the clock, once the cabin is open. Without them, the barge must be cut loose.
endings:
  - title: Four for breakfast
    when: The Spy wins, and the clock is stopped.
    text: >-
      Both armies file past a coffin full of Aubry’s explosive, and the truce becomes a peace. Mae Noy lights the
      stove, and scolds Kham for being out so late.
  - title: Over the edge
    when: The Spy wins, and the barge is cut loose.
    text: >-
      Everyone jumps ashore. Mae Noy’s home tips over the falls and explodes. Her sons extend the truce until they
      have built her another.
  - title: Five o’clock
    when: The last box is ticked.
    text: >-
      Both brothers die. The Spy drags Mae Noy from the river. She walks between the armies and names Aubry, and
      nobody fires.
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
    when: From Kham.
    to: My brothers, Sing and Vong
    date: 8 September 1964
    text: >-
      I am not going to get better. Come to Khone, leave your guns and your men ashore, and sit with me in the cabin
      from half past four until sunrise. You need not speak. We all three slept in that cabin once, and there was room.
      Mother still cooks too much rice.
    signed: Kham
  - type: memo
    when: At the ferry, win or lose.
    organization: Aubry Air Freight
    from: L. Aubry
    to: All boat crews
    date: 11 September 1964
    subject: Tonight
    text: >-
      Keep the teacher until nine, in case I need another letter. One boat is to wait at Champasak. Fly the truce flag,
      or the sentries will stop you. Be well clear of the barge by five. I have tested the clock four times, and
      will test it no more. Any man who brings an alarm clock near me is dismissed.
    signed: Aubry
