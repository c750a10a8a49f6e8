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
  - Lins runs the city’s cameras and screens, and sells faked film. One of his staff talked, and he does not know which.
  - At dusk he seized Siqueira on the wharf, and doctored the film into a murder by the Spy. His men carried her
    inside a giant puppet to his roof in Olinda, the next town.
  - He hopes that a hunted Spy will trade him the witness. At dawn he will confess on air with the Spy’s face, and then
    kill Siqueira.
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
      Last year: He helped you on a case.
    face: man, middle-aged, pale skin, wavy hair, grey hair, beard, jacket, smiling
    wants: The witness. He will keep no bargain.
    knows: Where the Spy is, except when masked.
    play: Be kind. Hide your hand.
    weakness: >-
      His studio camera is set to show him as the Spy. If it shows them together, live, the city sees two Spies. This
      opens the best ending. His bitten hand convinces only Rute.
  - name: Dalva Siqueira
    role: The prosecutor
    public: true
    public_facts:
      To you: An old friend.
    face: woman, middle-aged, dark skin, short hair, glasses, blouse, stern
    wants: Lins in the dock.
    knows: She bit Lins’s right hand. She has told him nothing.
    play: Be hoarse and unafraid.
  - name: Iara Nunes
    role: The witness
    face: woman, young, brown skin, headwrap, tunic, earrings, worried
    wants: To live.
    knows: Lins’s software, which she wrote, but not where Siqueira is.
    play: Talk fast. Look behind the player.
  - name: Rute Cavalcanti
    role: Police chief
    face: woman, middle-aged, tan skin, ponytail, black hair, uniform, calm
    wants: A body, or an explanation.
    knows: Lins hears every police radio, so she cannot call a raid.
    play: Ask it again, more quietly.
scenes:
  - title: Marco Zero
    act: 1
    text: >-
      It is ten at night, and the whole square turns. The Spy can grab a mask, join a band or rush the police line.
      Then {their} chief rings: “That was filmed at the sugar wharf. Disprove it by dawn, or I give them your real
      name.”
    leads:
      The silent drums: The midnight meeting
      The wharf: The place in the film
      The safe flat: The spare passport
  - title: The silent drums
    act: 2
    text: >-
      At midnight a courtyard goes dark to honour the ancestors. Iara is the drummer with a blue ribbon. Lins’s men
      trail the Spy, and take Iara unless shaken off (Sneaking). Either way, she names Lins and passes on a memo that
      gives his weakness.
    leads:
      The wharf: Iara trusts only Rute
      The roofs: Iara knows his studio
  - title: The wharf
    act: 2
    text: >-
      Rute doubts the film, and came alone. She has found no blood, but has heard of a giant puppet that kicked. She
      checks the Spy’s hand for the bite. Lins’s boatmen come to drown her (Fighting). If saved, she joins the Spy.
    leads:
      The safe flat: A boatman has its address
      The roofs: The puppet went to Olinda
  - title: The safe flat
    act: 2
    text: >-
      Lins waits, his hand bandaged. “Bring me the witness, and I can clear you.” Play along (Conning), and he leaves
      an invitation. Attack, and six guards get him away. The screens then show the Spy beating him.
    leads:
      The roofs: His invitation, or his car
  - title: The roofs
    act: 3
    text: >-
      The crowds are so thick that any route gets here just before dawn. The Spy can cross by the church or the party.
      If Lins has Iara, she is locked up with Siqueira.
    read_aloud: >-
      Wet tiles. Trumpets below, and torches, and your name. The sea is turning grey. Three roofs away, someone is
      rehearsing in your voice.
countdown:
  - Every phone shows a reward.
  - Stalls sell masks of the Spy’s face.
  - On screen, the Spy shoots a policeman.
  - "Screens: “Confession at sunrise!”"
  - The church bells ring for dawn.
  - The city hears the Spy confess.
dilemmas:
  - motivations: [Love, The Good Fight]
    text: Lins rings. Unless Siqueira is left to him, he will frame someone whom the Spy loves.
  - motivations: [The Homeland, Burned]
    text: The chief will take the Spy back in return for Lins’s software. Siqueira needs it in court.
  - motivations: [A Way Out, Loyalty]
    text: Iara offers to fake the Spy’s death. But once she logs in, Lins will know where she is.
  - motivations: [Vengeance, Curiosity]
    text: If let go, Lins will show film of who once betrayed the Spy. It may even be real.
site:
  title: The roofs
  when: On arrival.
  style: roof
  grid: |
    .TTTCCCCCC.....SSSSSSVVVV.
    .TTTCCCCCC.....SSSSSSVVVV.
    .TTTCCCCCCPPPPPLLLLLLLLLL.
    *...CCCCCC.....LLLLLLLLLL.
    .WWWAAAAAAAAGGGLLLLLLLLLL*
    .WWWAAAAAAAAGGGLLLLLLLLLL.
    ::::::::::::::::::::::::::
  rooms:
    T: {name: Belfry, has: [stairs], text: Its street door is never locked.}
    C: {name: Church roof, open: true, has: [skylight], text: Every third tile slides.}
    P: {name: Planks, open: true, text: Builders left them., secret: Clown}
    W: {name: Stairs, has: [stairs], text: "An invitation gets the Spy up, disarmed."}
    A: {name: Lins’s party, open: true, has: [bar, round table], text: Sixty guests dance in masks of the Spy’s face.}
    G: {name: Gate, windows: none, text: An iron cage., secret: Guards}
    L: {name: Terrace, open: true, has: [camera, aerial, lamp], text: The studio camera stands here., secret: Lins}
    S: {name: Control room, has: [console, computers],
      text: A red key puts the camera on air. The memo is taped beside it.}
    V: {name: Store, has: [statue], text: Siqueira is tied in the puppet. The door is padlocked.}
  doors: [outside-T west, T-C, C-P, P-L, C-A, outside-W south, W-A, A-G locked, G-L, L-S, L-V locked]
obstacles:
  - title: The gate
    roll: Conning
    text: Two guards admit only Lins’s crew, or someone who brings the witness. They do not know her face.
  - title: The planks
    roll: Fighting
    text: They cross a ten-metre drop. A guard in a clown suit swings a scaffold pole.
  - title: The drones
    roll: Sneaking
    text: Three sweep the terrace, between the Spy and the red key. Rute or Iara, if brought, can press it with no roll.
showdown: >-
  Lins stays behind the camera, with a pistol. “Who will they believe, you or you?” One roll beats him and puts both
  in shot: offer to confess if he shows you how (**Conning**), swivel the camera unseen (**Sneaking**), or drag him
  before it (**Fighting**). If the red key was not pressed first, nobody sees, and he wipes his software. If the Spy
  waits for Lins to go on air himself, tick up to 5, and allow one roll.
endings:
  - title: Two of you
    when: The city sees both.
    text: Silence, then a roar. The crowd storms the stairs and frees Siqueira. The Spy has the best-known face in
      Brazil.
  - title: The dead woman walks
    when: Siqueira is freed, off camera.
    text: She enters court at nine, alive. But without the software, all whom Lins framed stay in prison.
  - title: Ashes
    when: The last box is ticked.
    text: The Spy is hunted for good. But below, a giant puppet is being carried to Lins’s boat, still kicking.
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
      the name. If I don’t come, go anyway. Stay off the phone, and cover your face in the street. I mean it.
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
    when: From Iara, or a boatman.
    organization: Vigia Imagem
    from: Technical desk
    to: Night crew
    date: Monday, 21:40
    subject: Sunrise broadcast
    text: >-
      The studio camera is locked to the director until the job is done. It will show him as THE VISITOR, face, build
      and voice, whenever he is in shot. It cannot be reset tonight. Everyone else appears as normal, so keep out of
      the picture. The red key sends it live to all 212 screens. DO NOT lean on the red key.
    stamp: Destroy
  - type: invitation
    when: From Lins.
    title: Sunrise on the roof
    host: Otávio Lins, Vigia Imagem
    place: The blue house, Alto da Sé, Olinda
    date: Tuesday, before 5.20
    text: Show this at the street door. Bring your friend, and ask for me at the gate.
