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
  - Lins runs the city’s cameras and screens, and sells faked film. One of his staff talked. He does not know which.
  - At dusk he seized Siqueira, and faked her murder by the Spy. His men keep her moving all night inside a giant
    Carnival puppet, one of hundreds.
  - He hopes that a hunted Spy will give up the witness. At sunrise, on a roof in nearby Olinda, he will confess on air
    with the Spy’s face, then kill Siqueira.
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
      The whole square turns. The Spy can grab a mask (Sneaking), pose as a lookalike (Conning) or rush the police
      (Fighting). Then the Spy’s chief rings: “That was the sugar wharf. Disprove it by dawn.” It is 10 p.m. Play B, C
      and D in any order.
    leads:
      The silent drums: The midnight meeting
      The wharf: The place in the film
      The safe flat: The spare passport
  - title: The silent drums
    act: 2
    text: >-
      At midnight a courtyard goes dark. Iara, the drummer with a blue ribbon, names Lins. Her memo gives his weakness
      and his roof. Then his men, who have Siqueira’s diary, start pulling off masks. If the Spy gets her out
      (Sneaking), **Iara helps** by phone, from hiding. If not, Lins has Iara.
    leads:
      The wharf: Iara trusts only Rute
      The roofs: The memo gives the address
  - title: The wharf
    act: 2
    text: >-
      Rute doubts the film, and came alone. She checks the Spy’s hand for the bite. She has heard that a giant puppet
      left for Olinda, kicking. Then Lins’s boatmen come to drown Rute. If the Spy beats them (Fighting), **Rute
      helps**, and finds the memo on one. If not, Rute ends up in hospital.
    leads:
      The safe flat: A boatman has its address
      The roofs: The puppet went to Olinda
  - title: The safe flat
    act: 2
    text: >-
      Lins waits, his hand bandaged. “Bring me the witness, and I can clear you.” If he has Iara already, he offers her
      life for the Spy’s surrender at sunrise. Play along (Conning), and he leaves an **invitation**. Attack, and six
      guards get him away. If given Iara, he clears nobody.
    leads:
      The roofs: Lins says where to find him
  - title: The roofs
    act: 3
    text: >-
      The roof is bare until just before sunrise. The Spy must pass the gate or the bridge, then the drones. A Spy who
      fails or surrenders is tied and taken to watch: each showdown roll has one more Complication.
    read_aloud: >-
      Wet tiles. Trumpets below, and torches, and your name. The sea is turning grey. Three roofs away, someone is
      rehearsing in your voice.
countdown:
  - Every phone shows a reward.
  - Stalls sell masks of the Spy’s face.
  - On screen, the Spy kills again.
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
    .TTTTCCCCCCC.....LLLLLLLSSSSS.
    .TTTTCCCCCCCPPPPPLLLLLLLSSSSS.
    .................LLLLLLLSSSSS.
    *................LLLLLLLLLLLL.
    .WWWWAAAAAAAAGGGGLLLLLLLLLLLL*
    .WWWWAAAAAAAAGGGGLLLLLLLLLLLL.
    ::::::::::::::::::::::::::::::
  rooms:
    T: {name: Belfry, has: [stairs], text: Its street door is open.}
    C: {name: Church roof, open: true, has: [skylight], text: Every third tile slides.}
    P: {name: Bridge, open: true, text: It is builders’ scaffolding.}
    W: {name: Stairs, has: [stairs], text: Anyone in a mask may go up.}
    A: {name: Party, open: true, has: [bar, round table], text: Sixty guests wear the Spy’s face.}
    G: {name: Gate, windows: none, text: It is an iron cage.}
    L: {name: Terrace, open: true, has: [camera centre, statue south-east], text: "Lins and his camera."}
    S: {name: Control room, has: [console, computers], text: His laptop is here.}
  doors: [outside-T west, T-C, C-P, P-L, outside-W south, W-A, A-G locked, G-L, L-S]
obstacles:
  - title: The gate
    roll: Conning
    text: Two guards admit only Lins’s crew. They take the Spy’s face for one more mask. With the invitation, no roll is
      needed.
  - title: The bridge
    roll: Fighting
    text: A guard in a clown suit swings a scaffold pole. Below is a long drop into an awning, and more guards.
  - title: The drones
    roll: Sneaking
    text: Three circle the terrace, and shriek at any stranger. If Iara helps, she grounds them, and no roll is needed.
showdown: >-
  Lins goes on air, wearing the Spy’s face. “You all saw me do it.” Four armed guards stand just out of shot, by the
  puppet that holds Siqueira. One roll wins. **Conning:** tell the guards that Lins wants you on next. **Sneaking:**
  creep behind the backdrop, or cut Siqueira loose. **Fighting:** break through, shoot Lins or smash the camera. If Rute
  helps, she tackles a guard, which spares one Complication.
endings:
  - title: Two of you
    when: The Spy or Siqueira gets on air.
    text: >-
      The crowd roars, storms the roof, seizes Lins and frees his prisoners. Iara’s evidence clears the Spy, and all
      whom he framed.
  - title: The dead woman walks
    when: The Spy wins off camera.
    text: >-
      The guards scatter. Siqueira and Iara reach court, and the Spy is cleared. But Lins’s firm has had hours to wipe
      the true films, so all whom he framed stay in prison.
  - title: Ashes
    when: The last box is ticked.
    text: >-
      The Spy leaps into the crowd, hunted for good. Iara hides, or shares Siqueira’s fate if taken. Below, a giant
      puppet is being carried to Lins’s boat, still kicking.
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
      hand to the bone. “The film is genuine,” said Otávio Lins, whose firm Vigia runs the city’s cameras. Mr Lins,
      hurt today by a firework, declined to shake hands. Police chief Rute Cavalcanti said only that she would like to
      find the bullet.
  - type: memo
    when: From Iara or Rute.
    organization: Vigia Imagem
    from: Technical desk
    to: Night crew
    date: Monday, 21:40
    subject: Sunrise broadcast
    text: >-
      The studio camera is locked to Mr Lins until the job is done. It will show him as THE FUGITIVE, face, build
      and voice, whenever he is in shot. Everyone else appears as normal, so KEEP OUT OF THE PICTURE. We go live to all
      212 screens at 5.20, from the roof of the blue house, Alto da Sé, Olinda. There is no delay on the feed. The gear
      and the puppet arrive at five.
    stamp: Destroy
  - type: invitation
    when: From Lins.
    title: Sunrise on the roof
    host: Otávio Lins, Vigia Imagem
    place: The blue house, Alto da Sé, Olinda
    date: Tuesday, before 5.20
    text: Wear a mask, come up through the party, and show this at the gate. Do come and see me.
