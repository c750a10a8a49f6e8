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
    At sunrise, on a roof in Olinda, he will confess on air with the Spy’s face. Then he will kill both, to close the
    case.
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
      His camera shows him as the Spy, and everyone else as they are. If the Spy gets into the picture, the city sees
      two Spies.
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
      The whole square, Marco Zero, turns. The Spy can grab a mask (Sneaking), pose as a lookalike (Conning) or rush the
      police (Fighting). The Spy’s chief rings: “That was the sugar wharf. Disprove it by dawn.” Play B, C and D. Only
      one of C and D fits before midnight. If the Spy misses B, Lins has Iara.
    leads:
      The silent drums: Meet Iara
      The wharf: The film
      The safe flat: Spare papers
  - title: The silent drums
    act: 2
    text: >-
      At midnight a courtyard goes dark. Iara, the drummer with a blue ribbon, names Lins. Her memo gives his weakness
      and his roof. Then his men start pulling off masks. If the Spy gets her out (Sneaking), **Iara helps** by phone.
      If not, Lins keeps her in his control room until she says where her copies are.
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
      Playing along (Conning) wins it and an **invitation**, for he wants the Spy’s body on his roof. Seizing him from
      his guards (Fighting) wins both, and his men **free Siqueira** to get him back. If he is kept or killed, she dies:
      say so. On a failure he leaves with both.
    leads:
      The roofs: His card
  - title: The puppet
    act: 2
    text: >-
      Play this only if the Spy hunts the puppet. Twenty are dancing up the hill, and one has guards. Any good plan and
      a roll **free Siqueira**. On a failure the Spy is caught. Once free, she comes to the roof, and can walk into shot
      while the Spy distracts the guards (any roll).
    leads:
      The roofs: Its route
  - title: The roofs
    act: 3
    text: >-
      Even if Siqueira is free, Lins goes on air, for he has faked a second killing. The Spy must pass the gate or the
      bridge, then the drones. Hiding on the roof before five (Sneaking) replaces all three. A Spy who fails any of
      these, surrenders or was caught is tied up to watch. The showdown roll then also slips the rope, with one more
      Complication.
    read_aloud: >-
      Wet tiles. Trumpets below, and torches, and your name. The sea is turning grey. Three roofs away, someone is
      rehearsing in your voice.
countdown:
  - Every phone shows a reward.
  - On screen, the Spy kills again.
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
  style: roof
  grid: |
    .TTTTTCCCCCCC.....LLLLLLBBBBBBSSSSSSS.
    .TTTTTCCCCCCCPPPPPLLLLLLBBBBBBSSSSSSS.
    *.................LLLLLLLLLLLLSSSSSSS.
    .WWWWWAAAAAAAAGGGGLLLLLLLLLLLLUUUUUUU*
    .WWWWWAAAAAAAAGGGGLLLLLLLLLLLLUUUUUUU.
    ::::::::::::::::::::::::::::::::::::::
  rooms:
    T: {name: Belfry, has: [stairs], text: It is unlocked.}
    C: {name: Church roof, open: true, has: [skylight], text: Tiles slide.}
    P: {name: Bridge, open: true, text: It is scaffolding.}
    W: {name: Stairs, has: [stairs], text: Masks may go up.}
    A: {name: Party, open: true, has: [bar, round table], text: Sixty guests wear the Spy’s face.}
    G: {name: Gate, windows: none, text: It is an iron cage.}
    L: {name: Terrace, open: true, has: [camera east, 4 guards], text: Lins is here.}
    B: {name: Backdrop, open: true, text: It is in shot.}
    U: {name: Puppet, open: true, has: [statue east], text: "Siqueira is inside, unless freed."}
    S: {name: Control room, has: [console, computers], text: His laptop is here.}
  doors: [outside-T west, T-C, C-P, P-L, outside-W south, W-A, A-G locked, G-L, L-S, L-B, L-U]
obstacles:
  - title: The gate
    roll: Conning
    text: >-
      Two guards take the Spy’s face for one more mask. The invitation needs no roll: they will kill the bearer after
      the broadcast.
  - title: The bridge
    roll: Fighting
    text: >-
      A guard in a clown suit swings a scaffold pole. Below is a long drop into an awning, and more guards.
  - title: The drones
    roll: Sneaking
    text: >-
      Three circle the terrace, and shriek at any stranger. If Iara helps, she grounds them, and no roll is needed.
showdown: |
  **Lins is on air,** as the Spy. “You all saw me do it.” Four guards stand by. One roll wins.
  **Get into shot:** claim to be on next (Conning), creep round the backdrop (Sneaking) or charge (Fighting).
  **Off camera** (Sneaking): escape with his laptop and any prisoners.
  **Shoot Lins** (Fighting): the city will see the Spy die.
endings:
  - title: Two of you
    when: The Spy or Siqueira gets on air.
    text: >-
      The crowd storms the roof, seizes Lins and frees any prisoners. All whom he framed are cleared.
  - title: The back stairs
    when: A win off camera.
    text: >-
      The laptop clears the Spy. If Rute helps, she arrests Lins. If not, he flies, and those he framed stay in prison.
  - title: The late Spy
    when: Lins is shot on air.
    text: >-
      With nobody to pay them, the guards run. Any prisoners live. The Spy is guilty, officially dead, and free.
  - title: Ashes
    when: The last box is ticked.
    text: >-
      The Spy leaps into the crowd, hunted for good. Anyone whom Lins still holds is drowned that morning.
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
