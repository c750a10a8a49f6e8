format: 1
kind: mission
game: mirrors
title: Never Seen Her Before
blurb: He hid you all, and never told. Now he will not admit to his own wife.
era: modern
author: spypress (model-written)
banner: rings
icon: cake-slice
assignment: >-
  Get Hector Lacey from our locked rest home in Madeira to the clifftop by 6 a.m., and have his doctor see him greet
  his wife, and sign his release.
opening:
  text: >-
    Hector Lacey kept our safe house, and hid you all. When his memory failed, our service feared he would talk, and
    locked him away below a sea cliff. I was overruled, so this is off the books, and the guards are our own people.
    Hector thinks the enemy has him, so to protect his wife, Odília, he swears he has none. She has waited two years
    in the clifftop café. His doctor would release him if he recognised her, but the Warden bans visits. At six a
    launch takes him abroad for good. Bring Hector, and no other resident.
  question: What were you running from, the night that Hector took you in?
questions:
  - topic: The Warden
    text: Which officer of our service runs the house, and with how many guards?
    harder: The Warden once did one of you a great kindness. What was it?
  - topic: Going down
    text: There is a cable car, a broken path and the sea. How do you arrive, and as whom?
    harder: The guards had your training. Which of your tricks are they expecting?
  - topic: The house
    text: What stops twelve old spies from wandering off, and what must you build to beat it?
    harder: A resident nearly got out at Easter. What has been added since?
  - topic: The pill
    text: Hector is given a sleeping pill at midnight. Who steals it or swaps it, and how?
    harder: Who looks in afterwards, and what must they find in his bed?
  - topic: Old lodgers
    text: Hector remembers you as his lodgers. What will each of you tell him that is in no file?
    harder: He takes one of you for somebody who died. Who, and what does he want to say to them?
  - topic: His part
    text: Hector distrusts an easy escape. What real job will you give a man of eighty-one, and who commands him?
    harder: What can he no longer do, and how will you keep him from finding out?
  - topic: The doctor
    text: Hector takes Dr Freitas for his interrogator. How will she watch him meet Odília?
    harder: She is alone on the ward tonight. Who covers for her, and what goes wrong there?
  - topic: The last resort
    text: One guard has orders to shoot any resident who gets away. Where does he wait, and who stops him?
    harder: Which of you shared a room with him in training?
  - topic: Going up
    text: The cable car takes four. Who goes up last?
    harder: The cliff is three hundred metres high. How do you all get up it when the Warden cuts the power?
sparks:
  - title: The daily cake
    icon: cake-slice
    text: Every evening Odília sends a honey cake down in the cable car. The guards gave up searching the box last year.
    use: What goes down tonight? What comes back in the empty box?
  - title: The rope
    icon: rope-coil
    text: >-
      Hector has plaited the string from seven hundred cake boxes into a rope. It is nine metres long, and very sound.
    use: Where would nine metres be exactly enough?
  - title: The escape committee
    icon: card-play
    text: Four residents play cards all night in the lounge. They were once a forger, a burglar, a mimic and a poisoner.
    use: Their hands remember everything. What do they ask in return?
  - title: Saint John’s Eve
    icon: campfire
    text: Tonight the village jumps over bonfires. At midnight its boats come round to the cove, and everyone bathes.
    use: Who would count the people who climb back aboard?
  - title: The hammock
    icon: sleeping-bag
    text: >-
      Invalids once crossed Madeira in hammocks slung from a pole. One hangs in the hall, with two bearers’ straw hats.
    use: Who rides in it, and who do the guards think is riding in it?
  - title: The water turn
    icon: waterfall
    text: At three a farmer opens a sluice on the clifftop, and water roars down a stone channel to the banana terraces.
    use: Until then the channel is dry. Could you climb it in time?
cast:
  - name: Hector Lacey
    role: Your safe-house keeper
    public: true
    face: man, old, pale skin, parted hair, white hair, moustache, no glasses, jacket, stern
    public_facts: {Health: "He can walk, but cannot climb far."}
    wants: To keep Odília safe.
    play: Lose words, but never your manners.
  - name: Odília Lacey
    role: His wife
    public: true
    face: woman, old, tan skin, bun, grey hair, no glasses, blouse, black clothes, earrings, calm
    public_facts: {Nerve: She will go anywhere that you ask.}
    wants: To take him home.
    play: Feed everyone. Ask whether he is thin.
  - name: Dr Teresa Freitas
    role: The doctor on the ward
    public: true
    face: woman, young, tan skin, ponytail, black hair, glasses, lab coat, worried
    public_facts: {Law: Only her signature can free a resident.}
    wants: To help, if somebody will mind her ward.
    play: Be tired and honest.
  - name: Peggy Sunderam
    role: A resident, who once kept our files
    public: true
    face: woman, old, brown skin, curly hair, white hair, glasses, gown, pearls, smiling
    public_facts: {Beware: "She recalls every secret, and tells anyone."}
    wants: To escape as well.
    play: Greet the agents by their real names.
site:
  title: The rest home
  when: As planning starts.
  text: The cable car takes five minutes, and Odília’s café is at the top. The other bedrooms are upstairs.
  grid: |
    ########################
    ##CCCCC##.*.*.*.*.*.####
    #.CCCCC.AAABBBDDDDEEEE.#
    #.GGG::.AAABBBDDDDEEEE.*
    *.GGG::HHHHHHHHHHHHHHH..
    ..PPP::KKKLLLLLHWWWWSS.*
    *.PPP::KKKLLLLLHWWWWSS..
    ~....::.TTTTTTTTTT.NNNN~
    ~~~~~::~TTTTTTTTTT~NNNN~
    ~~~~~~~~~~~~~~~~~~~~~~~~
  rooms:
    C: {name: "Cable car to clifftop", has: [lift]}
    G: {name: Guards, has: [console]}
    P: {name: Generator, has: [machine]}
    A: {name: Hector, has: [bed]}
    B: {name: Peggy, has: [bed]}
    D: {name: Ward, has: [3 beds]}
    E: {name: Surgery, has: [desk, cabinet]}
    H: {name: Hall}
    K: {name: Kitchen, has: [stove]}
    L: {name: Lounge, has: [round table, piano]}
    W: {name: Warden, has: [desk, safe]}
    S: {name: Stairs, has: [stairs]}
    T: {name: Sea terrace, open: true, has: [bench, plant]}
    N: {name: Boathouse, has: [boat]}
  doors: [outside-C south, C-G, outside-G east, outside-P east, outside-H west, outside-H east, H-A, H-B, H-D, H-E, D-E,
    H-K, H-L double, H-W, H-S arch, K-L, outside-K west, L-T double, H-T, S-N, outside-N double south]
orders:
  - text: >-
      Peggy Sunderam brought you up after your parents were killed, and you promised that she would not die in that
      house. Operations says Hector and nobody else. Keep a place in the plan for one more, and get her to the clifftop.
    earns: You move Peggy nearer to freedom behind the team’s back, or against its wishes.
    truth: Collides with 2. In planning, ask who deals with Peggy, whose room is next to Hector’s.
  - text: >-
      Peggy Sunderam knows the name of your best source, who has three children. Outside, she would tell it to the
      first taxi driver. You are fond of her, and you will not hurt her. But she stays in that house, whoever wants her
      out.
    earns: You wreck a teammate’s move to free Peggy, or bring the guards down on it.
    truth: >-
      Collides with 1. Let Peggy say the name aloud early. If she reaches the top, Freitas releases her too, and
      the source must flee.
  - text: >-
      You once lost your nerve, and Hector hid you till it came back. Give him one last triumph: let him catch a
      traitor. It must look real, so warn nobody. Expose a teammate who strays from the plan, or else frame {subject}.
    earns: Hector turns on a teammate because of evidence that you gave him.
    truth: Hunts 1 and 2. This counts as Hector’s part in the escape, but he now sees the accused as an enemy.
  - text: >-
      Odília still knits for your birthday. She does not know that you wrote the report that put Hector here. It lies in
      the Warden’s safe, and Peggy has read it. Steal it, and persuade Peggy that {subject} wrote it.
    earns: You steal the report behind the team’s back, or get a teammate blamed for it.
    truth: Gives 3 a traitor. Have Peggy say, in front of 1, that she knows this agent’s handwriting.
  - text: >-
      Odília sat by your hospital bed for a month. She has asked you for one thing: who reported Hector? It was one of
      this team. Peggy knows, and the report is in the Warden’s safe. Make its author face Odília tonight.
    earns: You search, trap or denounce a teammate to get at the truth.
    truth: Hunts 4, who wrote it. Odília asks the author only, “Why did you not come to me first?”
  - text: >-
      Your father is to be sent to this house in the autumn, unless a scandal closes it. Your team wants a quiet night.
      Unlock every door while Hector is still below, and let the village see twelve old people who ask to go home.
    earns: You let the residents out, against the plan.
    truth: Ruins 2’s work, and gives 1 cover. The guards scatter, and Dr Freitas wants help to count heads.
  - abeyance: true
    text: >-
      Somebody is selling what the residents let slip, and {subject} has rung the house every Sunday for two years. The
      cliff is high. See that they do not come back.
    earns: They are left to the Warden, or Operations believes that they fell.
    truth: False. They ring the cook, to ask whether Hector is eating.
props:
  - type: letter
    public: true
    from: H. Lacey, the safe house
    to: Every lodger, on leaving
    date: Keep this in your head
    text: >-
      If you are taken, remember three things. One: a friend can tell you something that is in no file. Two: if you
      did nothing to earn your escape, they have let you go, and are following. Three: while the enemy is watching,
      you have never seen anyone before, least of all anyone you love. Then sit tight. Somebody will come.
    signed: Lacey
  - type: memo
    public: true
    organization: Quinta do Sossego
    from: Dr T. Freitas
    to: The Warden
    date: 20 June
    subject: Mr Lacey’s last review
    text: >-
      I showed him his wedding photograph. He said, “Never seen her before,” and asked if he might keep it. He says the
      same to a screen or a telephone. I cannot send a man to live with a stranger, so I must let the transfer go ahead
      on the 24th, at 6 a.m. If I saw him greet her, face to face, I would sign his release on the spot and swear to it
      in court. You have now refused that visit five times. He continues to take his pill at midnight, and cannot be
      woken until five.
    signed: Teresa Freitas
    stamp: No visitors
  - type: letter
    when: From Peggy, early.
    from: Peggy Sunderam
    to: The young people
    date: 23 June
    text: >-
      How lovely! I knew you at once from your files. You will have come for Hector. I have packed one small bag, and I
      can get you the Warden’s keys, as everyone thinks that I am asleep. If there is no room for me, I shall
      quite understand, but do find me something to do. When I am left alone I chat to the guards.
    signed: Peggy, next door to him
  - type: letter
    when: From Hector, once he trusts them.
    from: H. Lacey
    to: Whoever comes for me
    date: A Tuesday, I think
    text: >-
      Burn this. There is a woman. I have given them nothing. I say her name every night so as not to lose it, but
      lately it takes some time to come. If I stand there like a fool, do not let her think that I have forgotten. She
      used to whistle when she carried the plates in. Ask her to whistle.
    signed: H.
notes: >-
  **The goal is met** when Hector has greeted Odília, Dr Freitas has signed, and he is on the clifftop, beyond the
  Warden’s authority.

  **Hector greets Odília,** anywhere, once he has helped in his escape and sees no enemy watching. If he was carried
  out, he must first beat a pursuer, real or staged. Freitas must be hidden, disguised or called a defector. Even then
  he gropes for the name, until Odília whistles. His letter explains.

  **No special effect is enough.** One lie convinces Hector or Freitas. A gadget climbs the cliff. Pluto hides only the
  agent. If the Warden is killed, the guards carry on.

  **The clock** starts at ten. If Hector takes his midnight pill, he sleeps until five. The launch brings more guards
  at six.

  **Setbacks.** A spoilt roll stalls the cable car, sets residents following, or makes Hector forget the plan and hide.

  **The end.** Released, Hector stays home, since the service dare not go to court. Without the signature, the police
  hunt him, and the team must hide the couple.
