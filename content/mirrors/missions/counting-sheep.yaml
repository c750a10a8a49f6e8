format: 1
kind: mission
game: mirrors
title: Counting Sheep
blurb: Blow up one bridge. First, get two thousand sheep and a grandmother over it.
era: modern
author: spypress (model-written)
banner: bars
icon: sheep
assignment: >-
  Get the herders, their flock and the boy Ermek over Kara-Tash bridge, then destroy it before the lorries cross at
  four. Spill no gas, and keep Gathercole alive.
opening:
  text: >-
    Kyrgyzstan, two in the morning. Three lorries of old mustard-gas shells are creeping down a dead-end valley. Drop
    its one bridge, and the shells stay put until weapons inspectors fly in. The dealer, Giles Gathercole, owns the
    police. His guards have forty herders stuck on the mountain bank, and a blizzard comes at dawn. Ermek, who warned
    us, is held in the first lorry. Bring them all over. I need Gathercole alive: only he can name the buyer.
  question: You start on the village bank. Who do the people there think that you are?
questions:
  - topic: The barrier
    text: Gathercole wants no sheep on the road ahead of his lorries. Who guards the bridge, and how do you get past?
    harder: What did their chief do to the last herder who argued?
  - topic: Gathercole
    text: Gathercole sits in the toll hut, in the middle of the bridge. Which of you deals with him, and how?
    harder: He once worked with some of you. Which of your tricks did he teach you?
  - topic: The charges
    text: What will bring down a stone pier, who places it, and who holds the trigger?
    harder: What has the cold done to your equipment?
  - topic: The flock
    text: The sheep need an hour to cross. What story keeps the barrier up for that long, and who tells it?
    harder: Who will come to check the story when half of them are over?
  - topic: The boy
    text: The lorries stop at the ice bend at 3.45, ten minutes’ walk above the bridge. Who gets Ermek out, and how?
    harder: Who sits beside him in the cab, and what has made that person suspicious?
  - topic: The marksman
    text: One rifle covers the whole bridge. Where is it, and who silences it?
    harder: One loud shot will stampede the flock. What do you use instead?
  - topic: The count
    text: Who marshals forty herders in the dark, and what is the signal that the bridge is clear?
    harder: Who turns back halfway, and what have they left behind?
  - topic: The road home
    text: Gathercole’s police come up to the village at dawn. How do you leave, and who hides Ermek?
    harder: Who in the village is cousin to the police captain?
  - topic: Bread and salt
    text: These herders once found one of you half dead in the snow. Who was it, and what did you promise them?
    harder: What lie did you tell them then, which they still believe?
sparks:
  - title: The Minister
    icon: goat
    text: >-
      The flock follows one old billy goat, called the Minister. The Minister follows anyone who has dried apricots.
    use: You can steer two thousand sheep from one pocket. Who else has apricots?
  - title: The painter’s cradle
    icon: rope-coil
    text: A plank seat runs on a rail under the bridge, from bank to bank. It holds two people, and it squeaks.
    use: It passes right below the toll hut. What would drown the noise?
  - title: The reciter
    icon: teapot
    text: >-
      A man in the teahouse is reciting the epic of Manas. It is very rude to walk out, and he knows nine hours of it.
    use: Which guards could you get into the front row?
  - title: Horsemen
    icon: horse-head
    text: >-
      The young herders play kok-boru, in which riders snatch a goat’s carcass from the ground at a gallop. Ermek is
      quite light.
    use: They would love to help. How do you keep them from getting shot?
  - title: Wolves
    icon: wolf-howl
    text: A pack has followed the flock down from the pastures. One howl sets off every dog and turns every torch.
    use: Which of you can howl? What answers?
  - title: The ice bend
    icon: truck
    text: A spring runs over the last hairpin above the bridge. Lorries must stop there while the crews fit chains.
    use: Every cab door will be open for five minutes. Where are you lying?
cast:
  - name: Burul Sadykova
    role: Head of the herders
    public: true
    face: woman, old, tan skin, headscarf, fur coat, earrings, stern, no glasses
    public_facts:
      Habit: Leaves no sheep behind, and crosses last.
    wants: Ermek. After the flock crosses she waits for him on the bridge, unless an agent talks her off it.
    play: Count everything. Ask who has eaten.
  - name: Ermek Sadykov
    role: Her grandson, aged seventeen
    public: true
    face: man, young, tan skin, black hair, short hair, clean-shaven, jacket, worried, no glasses
    public_facts:
      Tonight: Hired as a guide, and now a prisoner.
    wants: To get home. If he is left with the lorry crews, they will shoot him.
    play: Say that you are not frightened. Ask about your dog.
  - name: Tolon Asanov
    role: The bridge keeper
    public: true
    face: man, old, brown skin, fur hat, goatee, white hair, overalls, glasses, calm
    public_facts:
      Promised: Operations will pay for a new bridge. Nobody has told him yet.
    wants: To be asked. Told the truth, he shows where one small charge will do.
    play: Pat the railing as you would a horse.
  - name: Giles Gathercole
    role: The dealer, once our agent
    public: true
    face: man, middle-aged, pale skin, fair hair, parted hair, clean-shaven, roll-neck, smiling, no glasses
    public_facts:
      Luggage: A case holding $300,000 for the police.
    wants: The sale, or else his case and his liberty. If forced to radio the lorries, he slips in a warning.
    play: Offer everyone a job. Never name the buyer while the bridge stands.
site:
  title: Kara-Tash bridge
  when: When planning starts.
  text: >-
    The gorge has no ford. The road hut shelters a dozen people, but not forty. The herders will lend horses, to meet
    the lorries at the ice bend or higher.
  scale: 3
  grid: |
    ............~~~~~~~~~~~~.........
    .*..FFFFFF..~~~~HHHH~~~~.TTTTKKK*
    ....FFFFFF..~~~~HHHH~~~~.TTTTKKK.
    :IIIIMMMMAAABBBBPPPPDDDDVVVVVVVV:
    :IIIIMMMMAAABBBBPPPPDDDDVVVVVVVV:
    .....SSSS..RRRRRRRRRRRRRR.WWWWW.*
    ..*..SSSS...~~~~~~~~~~~~..WWWWW..
  rooms:
    I: {name: "To ice bend, 10 minutes", open: true}
    M: {name: "Mountain bank", open: true}
    F: {name: "To the flock’s hillside", open: true}
    S: {name: "Road hut", has: [stove]}
    A: {name: "Barrier", open: true, has: [bars east]}
    B: {name: "West span", open: true}
    P: {name: "Pier below", open: true, has: [hatch]}
    D: {name: "East span", open: true}
    H: {name: "Toll hut", has: [desk]}
    R: {name: "Cradle rail, under the bridge", open: true}
    V: {name: "Village bank", open: true}
    T: {name: "Teahouse", has: [table]}
    K: {name: "Kitchen", has: [stove]}
    W: {name: "Tolon’s house", has: [bed]}
  doors: [I-M arch, M-A arch, A-B arch, B-P arch, P-D arch, D-V arch, P-H, M-S, A-R arch, V-R arch, T-K, V-W,
    F-M arch, V-T, V-K, outside-I arch west, outside-W south, outside-V arch east]
orders:
  - text: >-
      Gathercole once carried you for two days with a bullet in you. Operations would lock him up, and so would the
      inspectors. Get the job of dealing with him. When the bridge falls, he must be on the village bank, alive and
      free.
    earns: You warn him, free him, or get him away from a teammate.
    truth: Collides with 2. In planning, ask who goes to the toll hut. If both go, play that scene early.
  - text: >-
      You served three years for guns that Gathercole sold, and your daughter still will not speak to you. Only his
      trial will clear you, and Operations would hush it up. Get the job of dealing with him. Strand him on the
      mountain bank, for the inspectors.
    earns: You take him from a teammate, or lock him up without telling the team.
    truth: Collides with 1. Once he is locked up, let the holder of 1 hear him knocking.
  - text: >-
      You have seen the budget, and Operations will never pay for a new bridge. Without one, these families lose their
      pastures. Steal Gathercole’s case before the flock is over, and give it to Tolon. Say that {subject} took it.
    earns: You take the case behind the team’s back, or shift the blame.
    truth: Collides with 1, since Gathercole will not flee without his case. He goes after whoever is blamed.
  - text: >-
      You took Ermek’s call. He wanted to run, and you told him to stay. You will not gamble him on a rescue under
      fire. Go secretly to Gathercole, and trade for the boy. Offer a hostage who would stop the team from blowing the
      bridge: {subject}.
    earns: You make the offer, or lead your teammate into the trap.
    truth: >-
      Collides with 2, since Gathercole deals only as a free man. He holds the hostage in the toll hut, and has
      Ermek dumped barefoot at the ice bend, to freeze unless fetched.
  - text: >-
      Your last bomb killed a night watchman, because somebody fired early. Never again. Steal whatever sets off the
      charges, and leave a dummy. Nobody fires until every living soul is off the bridge, gunmen included.
    earns: You swap the trigger, or refuse to fire when you are told to.
    truth: >-
      Collides with 1 and 2, who each want to fire while Gathercole is on their bank. Leave a hurt guard on the bridge.
  - text: >-
      Your father’s nursing home has given him a month to pay or leave. Gathercole’s case would keep him there for
      life. Your bags will be searched, so strap the money under a sheep, and collect it in the village. Remember which
      sheep.
    earns: You get the money away from Gathercole or a teammate, and into the flock.
    truth: Collides with 3. Burul feels every animal as she counts it, and asks aloud why this one is so fat.
  - abeyance: true
    text: >-
      Somebody sold Gathercole the map of the shell dump, and {subject} was the last to borrow it from our archive. Find
      them a job on the bridge, and fire while they are doing it. See that they do not come back.
    earns: You leave them on the bridge, or fake it well enough to fool Operations.
    truth: False. Gathercole copied the map himself, in the week that he resigned.
props:
  - type: memo
    public: true
    organization: Night desk, transcript of a call
    from: Ermek Sadykov, on a driver’s satellite phone
    to: Operations
    date: 19 October, 16.10
    subject: Ermek’s call
    text: >-
      Is this the number on the poster, for old weapons? They said scrap metal. I only showed them the way. It is
      shells, hundreds, and they smell of garlic. One man touched a wet one and his hands came up in blisters. Do not
      shoot at the lorries, and do not let them fall in the river. Six villages drink it. The drivers dare not go faster
      than a man walks, so we reach the bridge at four in the morning. I am to ride in the first lorry. I could run now,
      while I still have my boots. No? You say stay, so I will stay. My grandmother is bringing the sheep down today.
      She will wait for me. Tell her not to wait. She will not listen, but tell her.
  - type: letter
    public: true
    from: The keeper, Kara-Tash bridge
    to: All who cross
    date: 1 October
    text: >-
      One lorry at a time, at walking pace. Sheep go three abreast, and a big flock takes an hour. Both spans rest on
      the one pier, so do not scrape it. The cradle underneath is for painting, and is not a ride. I helped to build
      this bridge in 1974, and I met my wife on it. Nobody has ever been hurt here. Kindly do not be the first.
    signed: Tolon Asanov
  - type: letter
    when: In the toll hut. Ermek is to die.
    from: Giles Gathercole
    to: The lorry crews
    date: 19 October
    text: >-
      Walking pace, whatever happens. If there is trouble, send the guns ahead in the jeep. The police meet us in the
      village at dawn, and I shall pay them myself. If anything is on the bridge when you come, drive through it. The
      boy has seen all our faces. Take his boots. Keep him as far as the main road, and no farther.
    signed: G.
  - type: memo
    when: Midway, sent in error. No new bridge is coming.
    organization: Accounts
    from: Overseas Payments
    to: Operations
    date: 19 October
    subject: One bridge, replacement of
    text: >-
      We have priced a new bridge at $280,000. As we shall deny having destroyed the old one, we cannot be seen to
      replace it. Your request is refused. We understand that the herders would lose their summer pastures, and that
      the keeper would lose his post and the house that goes with it. There is no need to withdraw any promise until
      your team has left. Money found at the scene must be handed in.
    signed: Accounts
    stamp: Refused
notes: >
  **The goal is met** when the bridge falls with herders, flock and Ermek over it, the lorries cut off, and Gathercole
  alive. A lorry that burns or falls poisons the river for six villages, and the mission is lost.

  **A special effect** does one job: lifting the barrier, killing one gunman, laying charges or freeing Ermek.

  **The clock.** The lorries cannot hurry. They reach the ice bend at 3.45, and the bridge at four. If warned or
  blocked, they send gunmen by jeep, who reach the bridge in twenty minutes before 3.45, or in five from the ice bend.
  If Ermek escapes, the jeep chases him, no faster than a horse on that ice. If the bridge stands at dawn, the police
  bring the shells over.

  **Setbacks.** A spoilt roll jams the flock, sends a child back for a lamb, or lets a goat chew the wiring.

  **The end.** Ask where everyone stands, and who fires. Anyone stranded shelters in the road hut for two days, until
  the inspectors land and arrest the gang. If Gathercole is dead, or slips away from the village, the buyer is never
  caught. If Tolon has the money, he rebuilds. Finish with Burul counting her people, and naming anyone lost.
