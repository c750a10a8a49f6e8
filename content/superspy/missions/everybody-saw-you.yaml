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
  Recife, Carnival. Prosecutor Dalva Siqueira asked you to collect her witness, a drummer, at midnight. Now your chief
  is on the line. “There’s a video of you killing Siqueira. Disprove it by dawn, or I give the police your real name.
  Your passport is at the safe flat. Move.”
truth:
  - Otávio Lins runs the city’s cameras, and sells faked evidence. One of his staff told Siqueira.
  - He kidnapped her on film. Software made him the Spy, and added a gunshot.
  - Held on his roof, she will not name her witness. So he is tracking the Spy.
  - At dawn he will broadcast a confession as the Spy, then kill her.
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
      Client: The courts.
    face: man, middle-aged, pale skin, wavy hair, grey hair, beard, jacket, smiling
    wants: The witness.
    knows: Where the Spy is, unless masked.
    play: Be kind. Hide your right hand.
    weakness: >-
      His studio camera is set up for the confession, and always shows him as the Spy. Get him and the Spy in one live
      shot, and the city sees two Spies.
  - name: Dalva Siqueira
    role: The prosecutor
    public: true
    public_facts:
      Status: Missing.
    face: woman, middle-aged, dark skin, short hair, glasses, blouse, stern
    wants: Lins in the dock.
    knows: She bit Lins’s right hand.
    play: Hoarse, and still taking names.
  - name: Iara Nunes
    role: The witness
    face: woman, young, brown skin, headwrap, tunic, earrings, worried
    wants: To live.
    knows: The camera’s flaw. She programmed it.
    play: Talk fast. Look behind the player.
  - name: Rute Cavalcanti
    role: Police chief
    face: woman, middle-aged, tan skin, ponytail, black hair, uniform, calm
    wants: A body, or an explanation.
    knows: Police radios all run through Lins.
    play: Ask it again, more quietly.
  - name: Mestre Biu
    role: Giant-puppet maker
    face: man, old, dark skin, flat cap, moustache, white hair, overalls, smiling
    wants: His granddaughter Iara safe.
    knows: The way over the roofs.
    play: Shout. You are a little deaf.
scenes:
  - title: Marco Zero
    act: 1
    text: >-
      Eleven at night, in Recife’s packed square. Phones rise. Rute is closing the bridges. Grab a mask, join a band,
      or rush her line. Tick no box yet.
    leads:
      The silent drums: The midnight meeting
      The safe flat: The spare passport
  - title: The silent drums
    act: 2
    text: >-
      Lights and drums stop, to honour the ancestors. Lins’s men push in with night goggles. Reach Iara first
      (Sneaking), and she tells all.
    leads:
      The wharf: Iara knows where it was filmed
      The puppet shed: Iara’s hideout
  - title: The safe flat
    act: 2
    text: >-
      Lins is inside, with guards and a bandaged hand. “I can clear you. Just bring me the witness.” Play along
      (Conning) or take the window.
    leads:
      The wharf: His guards are sent there
      The roofs of Olinda: His invitation
  - title: The wharf
    act: 2
    text: >-
      No blood, just a giant puppet’s finger. Rute, gun out, checks the Spy for a bite. Lins’s boatmen attack her
      (Fighting). Saved, she is an ally.
    leads:
      The puppet shed: Biu signed the finger
      The roofs of Olinda: A boatman’s invitation
  - title: The puppet shed
    act: 2
    text: >-
      A mob is breaking in! Biu hides the Spy in a puppet. Lins hired two. One went uphill, kicking. Biu followed, and
      saw a monitor give Lins the Spy’s face.
    leads:
      The safe flat: The other is for the Spy’s flat
      The roofs of Olinda: Where the first went
  - title: The roofs of Olinda
    act: 3
    read_aloud: >-
      Wet tiles. Trumpets below, and torches, and your name. The sea is turning grey. Three roofs away, someone is
      rehearsing in your voice.
countdown:
  - Every phone shows a reward.
  - Stalls sell masks of the Spy’s face.
  - On screen, the Spy shoots a policeman.
  - The screens show Iara’s face too.
  - “Confession in five minutes!”
  - Dawn. Lins goes live as the Spy.
dilemmas:
  - motivations: [Love, The Good Fight]
    text: >-
      Lins rings. Unless Siqueira is left to him, he will frame someone whom the Spy loves.
  - motivations: [The Homeland, Burned]
    text: The chief will clear the Spy in return for Lins’s software. Siqueira needs it in court.
  - motivations: [A Way Out, Loyalty]
    text: Iara offers to fake the Spy’s death. But once she logs in, Lins will know where she is.
  - motivations: [Vengeance, Curiosity]
    text: If let go, Lins will show film of who once betrayed the Spy. It may even be real.
site:
  title: The roofs of Olinda
  when: From Biu, or on arrival.
  style: roof
  grid: |
    *.TTT..*..*...SSSSSVVV.*
    ..TTTCCCC.....SSSSSVVV..
    ..TTTCCCCPPPLLLLLLLLLL..
    *....CCCCPPPLLLLLLLLLL.*
    ..*..CCCC...LLLLLLLWWW..
    .BBBBBBBAAAAALLLLLLWWW..
    .BBBBBBBAAAAA..*...WWW.*
    .BBBBBBBAAAAA*...*......
    ::::::::::::::::::::::::
  rooms:
    T: {name: Belfry, has: [stairs], text: Ring the bell and the whole street looks up.}
    C: {name: Church roof, open: true, has: [skylight], text: Old tiles. Every third one slides.}
    P: {name: Planks, open: true, text: Scaffolding over a ten-metre drop., secret: Guard}
    B: {name: Bakery roof, open: true, has: [ladder, vent, tank], text: Biu’s ladder comes up here.}
    A: {name: Roof party, open: true, has: [bar, round table], text: Sixty dancers and a band.}
    L: {name: Lins’s terrace, open: true, has: [camera, aerial, lamp], text: The camera stands here. It swivels.,
      secret: Lins}
    S: {name: Control room, has: [console, computers], text: One red key puts the camera on every screen.,
      secret: Red key}
    V: {name: Store, has: [statue], text: "Siqueira, tied in a puppet.", secret: Siqueira}
    W: {name: Stairs, has: [stairs], text: "An invitation gets the Spy in, disarmed."}
  doors: [outside-T, T-C, C-P, P-L, C-B, B-A, A-L locked, L-S, S-V, L-V locked, L-W, outside-W locked south]
obstacles:
  - {title: The drones, roll: Sneaking,
    text: Three of them sweep the tiles with searchlights and shriek the Spy’s name.}
  - {title: The party, roll: Conning,
    text: "Everyone wears the Spy’s face. The host, who has the gate key, says “Masks off!”"}
  - {title: The planks, roll: Fighting, text: A guard in a clown suit is swinging a scaffold pole.}
showdown: >-
  Lins keeps behind the camera, with a pistol. “Who will they believe, you or you?” First the red key must be pressed,
  by the Spy, an ally, or Lins at sunrise. Then get into shot with him: offer to confess if he shows you how (Conning),
  swivel the camera unseen (Sneaking), or drag him there (Fighting).
endings:
  - {title: Two of you, when: The city sees both., text: "Silence, then a roar. Rute breaks down the door. The Spy is
      cleared, and has the best-known face in Brazil."}
  - {title: The dead woman walks, when: Siqueira gets out., text: "She enters court at nine, alive. Lins has gone, and
      has taken the Spy’s face with him."}
  - {title: Ashes, when: The confession stands.,
    text: "Biu smuggles the Spy out of town. Then Rute rings. She has noticed who has a bitten hand."}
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
    when: In the street, after Marco Zero.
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
    when: From Lins, or a boatman.
    title: Sunrise on the roof
    host: Otávio Lins, Vigia Imagem
    place: The blue house, Alto da Sé, Olinda
    date: Tuesday, before 5.20
    text: Show this at the street door. Bring your friend the witness.
