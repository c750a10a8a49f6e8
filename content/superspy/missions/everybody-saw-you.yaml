format: 1
kind: mission
game: superspy
title: Everybody Saw You
blurb: A million people just watched you do it. Run.
era: modern
author: spypress (model-written)
banner: skyline
icon: carnival-mask
briefing: >-
  Recife, Carnival. Prosecutor Dalva Siqueira has a witness to a trade in faked evidence. Collect the witness at
  midnight, and keep her alive until court opens. Your spare passport is at the safe flat.
truth:
  - >-
    Lins runs the city’s cameras and screens, and sells faked film. One of his staff talked. He does not know which.
  - >-
    At dusk he seized Siqueira, and faked her murder so that a hunted Spy would give up the witness. Siqueira is alive,
    inside a giant Carnival puppet.
  - >-
    At sunrise, on a roof in Olinda, he will confess on air with the Spy’s face. Then he will kill Siqueira and the
    Spy.
opening:
  text: >-
    Brass, sweat, no room to breathe. The band stops. On every screen, Siqueira bites a hand, and is shot. The killer
    turns. It’s you. The picture jumps: you again, live, from above. The man beside you starts to shout.
  question: Which way do you run?
cast:
  - name: Otávio Lins
    role: Video expert
    villain: true
    public: true
    public_facts:
      To you: A helpful contact.
    face: man, middle-aged, pale skin, wavy hair, grey hair, beard, jacket, smiling
    wants: The witness, dead.
    knows: The Spy’s safe flat.
    play: Be kind. Hide your hand.
    weakness: >-
      His camera shows him as the Spy, and others as they are. Knowing this gives one reroll to get into shot, where
      the city sees two Spies. Siqueira, if free, can walk on instead, while the Spy distracts the guards.
  - name: Dalva Siqueira
    role: The prosecutor
    public: true
    public_facts:
      To you: An old friend.
    face: woman, middle-aged, dark skin, short hair, glasses, blouse, stern
    wants: Lins in the dock.
    knows: Lins seized her, and she bit his right hand.
    play: Be hoarse and unafraid.
  - name: Iara Nunes
    role: The witness
    face: woman, young, brown skin, headwrap, tunic, earrings, worried
    wants: To live.
    knows: Lins’s software, but not where Siqueira is.
    play: Talk fast and low.
  - name: Rute Cavalcanti
    role: Police chief
    face: woman, middle-aged, tan skin, ponytail, black hair, uniform, calm
    wants: To see a body.
    knows: Lins hears every police radio, so she cannot call a raid.
    play: Ask it again, more quietly.
scenes:
  - title: Marco Zero
    act: 1
    text: >-
      The whole square turns. The Spy can grab a mask (Sneaking), pose as a lookalike (Conning) or rush the police
      (Fighting). The Spy’s chief rings: “That was the sugar wharf. Disprove it by dawn.” **Play C or D, then B at
      midnight, then the other.** If the Spy misses B, Lins has Iara.
    leads:
      The silent drums: At midnight
      The wharf: Before or after B
      The safe flat: Before or after B
  - title: The silent drums
    act: 2
    text: >-
      At midnight a courtyard goes dark. Iara, the drummer with a blue ribbon, names Lins. Her memo gives his weakness
      and his roof. His men have tailed the Spy, and start pulling off masks. If the Spy gets Iara out (Sneaking),
      **Iara helps** by phone. If not, Lins holds Iara, but the Spy keeps the memo.
    leads:
      The roofs: The memo
  - title: The wharf
    act: 2
    text: >-
      Rute doubts the film, and came alone. She checks the Spy’s hand for the bite. She has heard that a giant puppet
      left for Olinda, kicking. Then Lins’s boatmen come to drown Rute. If the Spy beats them (Fighting), **Rute
      helps**, and finds the memo on one. If not, Rute ends up in hospital.
    leads:
      The puppet: It was kicking
      The roofs: Olinda
  - title: The safe flat
    act: 2
    text: >-
      Lins, his hand bandaged, holds the Spy’s passport. “Bring me the witness, and I can clear you.” He is lying.
      Playing along (Conning) wins the passport and an **invitation** to his roof. Seizing him (Fighting) wins the
      passport, and his men **free Siqueira** to get him back. Warn that Siqueira dies if he is kept or killed.
    leads:
      The roofs: His card
  - title: The puppet
    act: 2
    text: >-
      Play this only if the Spy hunts the puppet. Twenty are dancing up the hill, and one has guards. Any good plan
      and a roll **free Siqueira**. On a failure the Spy is caught, and taken to the roofs.
    leads:
      The roofs: Its route
  - title: The roofs
    act: 3
    text: >-
      **If Siqueira is freed,** Lins seizes Rute in her place, and rings the Spy: “Come by sunrise, or Rute drowns.”
      His screens call Siqueira a Carnival lookalike, and the crowd believes them. Court opens at nine, too late for
      Rute. Only Lins’s own feed can reach the city by dawn.
    read_aloud: >-
      Wet tiles. Trumpets below, and torches, and your name. The sea is turning grey. Three roofs away, someone is
      rehearsing in your voice.
countdown:
  - Every phone shows a reward.
  - A mob chases a lookalike.
  - Stalls sell masks of the Spy’s face.
  - Screens promise a confession.
  - "Lins, on air: “I will say one last thing.”"
  - He signs off. The city believes him.
dilemmas:
  - motivations: [Love, The Good Fight]
    text: Lins rings. If he is ever arrested, a film goes out that frames someone whom the Spy loves.
  - motivations: [The Homeland, Burned]
    text: The chief offers the Spy a clean record for Lins’s laptop. Siqueira needs it in court.
  - motivations: [A Way Out, Loyalty]
    text: Iara offers to fake the Spy’s death afterwards. It is a crime, and would cost Iara her pardon.
  - motivations: [Vengeance, Curiosity]
    text: If let go, Lins will show film of who once betrayed the Spy. It may even be real.
site:
  title: The roofs
  when: On arrival.
  text: >-
    **The way in** is the gate or the bridge, then the drones. Hiding here before five (Sneaking) skips them all. A Spy
    who fails, surrenders or was caught is **tied up** to watch: tick up to box 5 as the showdown opens. Its roll also
    slips the rope.
  style: roof
  grid: |
    .TTTCCCCCCCCC:::::LLLLLLBBBBBBSSSSSSS.
    .TTTCCCCCCCCCPPPPPLLLLLLBBBBBBSSSSSSS.
    ::::::::::::::::::LLLLLLLLLLLLSSSSSSS.
    .WWWAAAAAAAAAAGGGGLLLLLLLLLLLLUUUUUUU*
    .WWWAAAAAAAAAAGGGGLLLLLLLLLLLLUUUUUUU.
  rooms:
    T: {has: [stairs]}
    W: {has: [stairs]}
    C: {name: "Church roof", open: true, has: [skylight], text: "Its belfry is unlocked."}
    P: {name: "Bridge", open: true, text: "It spans a drop to the street."}
    A: {name: "Party", open: true, has: [bar, round table], text: "Sixty guests wear the Spy’s face."}
    G: {name: "Gate", windows: none, text: "It is an iron cage."}
    L: {name: "Terrace", open: true, has: [4 guards], text: "It is off camera."}
    B: {name: "In shot", open: true, has: [camera west], text: "Lins is here, before a backdrop."}
    U: {name: "Puppet", open: true, has: [statue east], text: "Siqueira or Rute is inside."}
    S: {name: "Office", has: [console, computers], text: "His laptop, and Iara if caught."}
  doors: [outside-T west, T-C, C-P, P-L, outside-W west, W-A, A-G locked, G-L, L-S, L-B, L-U]
obstacles:
  - title: The gate
    roll: Conning
    text: >-
      Two guards take the Spy’s face for a mask. The invitation spares the roll, for Lins wants the Spy’s body here.
  - title: The bridge
    roll: Fighting
    text: >-
      A guard in a clown suit swings a scaffold pole. Below is a long drop into an awning, and more guards.
  - title: The drones
    roll: Sneaking
    text: >-
      Three circle the terrace, and shriek at any stranger. If Iara helps, she grounds them, and no roll is needed.
showdown: |
  **Lins is on air,** as the Spy. “You all saw me do it.” One roll wins.
  **Get into shot** by bluff (Conning), stealth (Sneaking) or force (Fighting).
  **The price of that:** his guards turn to shoot a prisoner and wipe the laptop. The Spy can stop only one. Which?
  **Off camera** (Sneaking): escape with his laptop and any prisoners.
  **Shoot Lins** (Fighting): the city will see the Spy die.
endings:
  - title: Two of you
    when: The Spy or Siqueira gets on air.
    text: >-
      The crowd seizes Lins. Any film that he threatened goes out. Iara, if alive, testifies. Only the laptop clears
      the others whom he framed.
  - title: The back stairs
    when: A win off camera.
    text: >-
      The laptop clears the Spy, and Iara testifies. If Rute helps, she arrests Lins, and any film that he threatened
      goes out. If not, he flies.
  - title: The late Spy
    when: Lins is shot on air.
    text: >-
      The unpaid guards run. The prisoners live, and Iara tells a closed court. The Spy is guilty, officially dead,
      and free.
  - title: Ashes
    when: The last box is ticked.
    text: >-
      Lins drowns his prisoners, and nobody testifies. The Spy leaps into the crowd, and can leave Brazil only with
      the passport.
assets:
  - {title: A frevo umbrella,
    text: "Tiny, rainbow-striped and made of armour cloth.", use: Stopping a bullet or a fall.}
  - {title: A motorbike taxi,
    text: You paid Neide for the whole night. She never watches the news., use: Outrunning a mob.}
  - {title: Dazzle paint,
    text: It looks like Carnival glitter. Cameras see no face at all., use: Crossing an open square.}
props:
  - type: letter
    public: true
    from: Dalva Siqueira
    to: "{spy}"
    date: Carnival Sunday
    text: >-
      Pátio do Terço, Monday, midnight, when the drums stop. Look for the drummer with a blue ribbon. I will not write
      her name. If I don’t come, go anyway. She will name the forger only in person.
    signed: Dalva
  - type: cutting
    when: After Marco Zero.
    newspaper: Folha do Mangue
    date: Carnival Monday, late extra
    headline: Prosecutor shot on camera
    subhead: Foreign agent hunted. No body found
    face: woman, middle-aged, dark skin, short hair, glasses, blouse, stern
    caption: Dalva Siqueira, 52
    text: >-
      Dalva Siqueira was gunned down at dusk on the old sugar wharf. She fought to the last, biting her killer’s right
      hand to the bone. “The film is genuine,” said Otávio Lins, whose firm Vigia runs the city’s cameras. Mr Lins, hurt
      today by a firework, declined to shake hands. Police chief Rute Cavalcanti said only that she would like to find
      the bullet.
  - type: memo
    when: From Iara or Rute.
    organization: Vigia Imagem
    from: Technical desk
    to: Night crew
    date: Monday, 21:40
    subject: Sunrise broadcast
    text: >-
      The studio camera is locked to Mr Lins until the job is done. It will show him as THE FUGITIVE, face, build and
      voice, whenever he is in shot. Everyone else appears as normal, so KEEP OUT OF THE PICTURE. We go live to all 212
      screens at 5.20, from the roof of the blue house, Alto da Sé, Olinda. There is no delay on the feed. The crew
      arrives at five.
    stamp: Destroy
  - type: invitation
    when: From Lins.
    title: Sunrise on the roof
    host: Otávio Lins, Vigia Imagem
    place: The blue house, Alto da Sé, Olinda
    date: Tuesday, before 5.20
    text: Wear a mask, come up through the party, and show this at the gate. Come alone.
