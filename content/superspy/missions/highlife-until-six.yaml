format: 1
kind: mission
game: superspy
title: Highlife until Six
blurb: One radio station, one dance band, and an army at the gate.
era: cold-war
author: spypress (model-written)
banner: skyline
icon: old-microphone
briefing: >-
  Port Sekora, West Africa, 1966. A coup has begun, and the police are locked in. Every barracks switches on its radio
  at six, and will obey the voice it hears. Your friend Comfort Addo, at Radio House, asks you to make it an honest
  one.
truth:
  - >-
    Pell bought the coup to keep his firm’s mines. At six he will play a bribed general’s taped speech. If the station
    is silent, the army will split and fight.
  - >-
    Captain Tagoe’s soldiers ring Radio House, but will not attack it. So Pell has sent for an armoured car and twelve
    foreign gunmen. They bring the tape at 5.30.
  - >-
    The car also brings the transmitter’s stolen valve. No barracks listens before six, anyway.
opening:
  text: >-
    Midnight. You are riding to Radio House in a dance band’s lorry, with a double bass on your knees. Soldiers are
    dragging wire across the road. Beyond them, Comfort is holding the gate open. The driver asks, “Brake?”
  question: What do you tell him?
cast:
  - name: Rupert Pell
    role: The company’s man
    villain: true
    face: man, middle-aged, pale skin, fair hair, parted hair, no hat, moustache, no glasses, white clothes, suit, sly
    wants: The mines, cheaply.
    knows: Who else paid.
    play: Get every name wrong.
    weakness: >-
      Every soldier speaks Ga, but Pell and his gunmen do not know a word, so none of them will stop a song. If the
      Spy is stuck, Kojo hums a hint.
  - name: Comfort Addo
    role: The announcer
    public: true
    public_facts: {On file: "Widely trusted."}
    face: woman, young, dark skin, black hair, short hair, no hat, glasses, blouse, earrings, calm
    wants: To read true news.
    knows: Pell is behind it.
    play: Take charge, kindly.
  - name: Kojo Lamptey
    role: The bandleader
    public: true
    public_facts: {On file: "Sings anything."}
    face: man, middle-aged, dark skin, black hair, cropped hair, no hat, goatee, no glasses, tuxedo, smiling
    wants: His band safe.
    knows: Pell claps at insults.
    play: Hum the answer.
  - name: Auntie Dede
    role: Queen of the market
    face: woman, old, dark skin, headwrap, no glasses, gown, earrings, stern
    wants: Her son, Tagoe, to fire on nobody.
    knows: Pell cannot speak Ga, the local language.
    play: Feed everyone.
  - name: Nii Tagoe
    role: The captain
    face: man, young, dark skin, beret, clean-shaven, no glasses, uniform, worried
    wants: His men alive.
    knows: The armoured car comes at 5.30.
    play: Stand stiffly. Melt at your mother’s name.
scenes:
  - title: Through the gate
    act: 1
    text: >-
      Kojo passes round a cutting. The Spy can ram the wire (Fighting), or brake and bluff (Conning). On a failure
      everyone runs in under fire. Comfort shows {her} a drain to the town. “We can’t broadcast. Pell’s men took the
      main valve at dusk. We need that captain, so ask his mother at the market. Find proof at Pell’s hotel. Be back
      by five.” **Play B and C, then D.**
    leads:
      The market: His mother
      The hotel: Proof
  - title: The market
    act: 2
    text: >-
      Three of Pell’s toughs are about to burn the stalls, because the traders will not cheer the coup. Dede stands in
      their way with a ladle. If the Spy drives them off (Fighting), and swears to keep her son alive, Dede writes him
      a letter. On a failure they drag Dede off, and she can only shout that Pell knows no Ga. Any winning ending
      frees her.
    leads:
      The parley: The letter
  - title: The hotel
    act: 2
    text: >-
      Pell tells any guest his timetable. The waiters insult him in Ga, and he thanks them. The memo in his jacket
      (Sneaking) proves the bribe and plans Tagoe’s murder. Seizing Pell (Fighting) also wins it, but **Major Brack**,
      the gunmen’s chief, frees him on the way in. If Pell is dead, Brack takes his part, for the pay. Play him bored,
      tapping his foot to any tune.
    leads:
      The parley: The memo
  - title: The parley
    act: 2
    text: >-
      At five, Tagoe begs Comfort to leave. The letter or the memo allows a roll to **turn him** (Conning). Both
      together need no roll. If turned, he puts his sergeant on the studio door, but says, “My men obey the general
      until they hear otherwise, and we need Pell’s valve inside.” Either way, Comfort gives the Spy a reel of true
      news.
    leads:
      The mine road: The car
      Radio House: An engine
  - title: The mine road
    act: 2
    text: >-
      Play this only if the Spy ambushes the car. A good plan and a roll ditch it: skip the search and the gun. The
      Spy may take the valve and the tape, but Brack gets away, and Pell has a spare reel. Pell walks through the
      soldiers with a pistol at Dede’s back, and takes the studio. On a failure the Spy is chased home, unarmed.
    leads:
      Radio House: On foot
  - title: Radio House
    act: 3
    text: >-
      A Spy who tried no ambush may lay one trap here, which wins one obstacle with no roll. Pell has the valve fitted,
      and holds Comfort and the band in Studio One, to make the morning sound normal. Play the obstacles in order.
    read_aloud: >-
      The sky is turning pink. Boots ring in the lobby. In Studio One, very softly, a guitar
      starts up.
countdown:
  - Searchlights sweep the station.
  - Loudspeaker vans order a curfew.
  - Traders fill the streets, singing.
  - An engine grinds on the mine road.
  - The clock strikes. Pell cocks his pistol.
  - The general’s speech goes out.
dilemmas:
  - motivations: [The Homeland, The Good Fight]
    text: The Spy’s country paid Pell. Comfort will say so.
  - motivations: [Loyalty, Love]
    text: The Spy’s chief says to leave by six, or be disowned. Comfort will not go.
  - motivations: [Burned, Curiosity]
    text: Pell offers the Spy {their} own secret file, in return for letting the tape play.
  - motivations: [Vengeance, A Way Out]
    text: Pell had the Spy’s partner shot. Dede offers a home here, if Pell lives to be tried.
site:
  title: Radio House
  when: In scene A.
  grid: |
    ~.....WWWWWWWWWWWWWWWWWWWWWWWWW::
    ~DDDD.W.RRRRRTTTTTTTT..*...WWWW::
    ~DDDD.W.RRRRRTTTTTTTTYYYYYYWWWW::
    ~~....W.SSSSSSHHLLLLLYYYYYYGGGG::
    ~~..*.W.SSSSSSHHLLLLLYYYYYYGGGG::
    ~~....WWWWWWWWWWWWWWWWWWWWWWWWW::
  rooms:
    G: {name: "Gate", open: true, has: [2 guards], text: "Two guards."}
    Y: {name: "Yard", open: true, has: [lorry], text: "The lorry."}
    W: {name: "Wire", open: true, text: "Soldiers."}
    D: {name: "Drain", open: true, text: "To Records."}
    L: {name: "Lobby", has: [counter], text: "The gun."}
    T: {name: "Transmitter", has: [computers]}
    R: {name: "Records", has: [shelf], text: "A hatch."}
    S: {name: "Studio One", has: [piano], windows: none, text: "One door."}
    H: {}
  doors: [Y-L double, L-H, L-T, T-R, T-H, H-S, R-D tunnel]
obstacles:
  - title: The search
    roll: Sneaking
    text: >-
      The gunmen search every room. If seen, the Spy flees, and crawls back by the drain, unarmed.
  - title: The machine gun
    roll: Fighting
    text: >-
      Two men set it up in the Lobby. Tagoe, if turned, will die charging it at six unless it is wrecked.
  - title: The studio door
    roll: Conning
    text: >-
      Tagoe’s sergeant, if there, rearms the Spy. If not, pass as a musician, or go in disarmed.
showdown: |
  **At five to six,** Pell lays down the tape and a pistol. “Nothing need change, you know.” One roll wins.
  **Conning:** have Pell open with a song. Kojo sings the plot in Ga to every barracks, and Pell claps along.
  **Sneaking:** swap his reel for Comfort’s. One sentence on air is enough, so his spare comes too late.
  **Fighting,** only if armed: floor Pell, and hold the door.
endings:
  - title: Good morning
    when: A win, Tagoe turned, no gun.
    text: >-
      The coup fails. Tagoe arrests the plotters, and Dede, free, dances in the road. Kojo’s new song has the Spy in it.
  - title: A slow number
    when: As before, but a gun.
    text: >-
      The coup fails, and the gunmen turn on the studio. Tagoe dies charging the gun. Somebody must tell Dede.
  - title: Last dance
    when: A win, Tagoe not turned.
    text: >-
      The coup fails. Tagoe lives, and lets the plotters go. If the market was saved, its women catch them at the
      harbour.
  - title: Radio Lorry
    when: The last box is ticked.
    text: >-
      The general has the capital. Comfort builds a set that reaches a few streets at a time, and she needs a driver.
assets:
  - title: A Harbour Stars jacket
    text: It is sky blue, with maracas in the pocket. Everybody loves the band.
    use: A patrol asks why you are out after curfew.
  - title: The sound effects record
    text: Side one is tanks and marching men. Side two is a thunderstorm.
    use: You are outnumbered in the dark.
  - title: A taxi called No Hurry
    text: Its driver, Esi, knows every lane too narrow for an army lorry.
    use: You are followed, or on the wrong side of town.
props:
  - type: invitation
    public: true
    title: Highlife until Six
    host: Radio House, Port Sekora
    name: "{spy}"
    place: Studio One
    date: Friday 11 March 1966, midnight
    text: Soldiers in town. Come with the band, and bring your tools. Comfort.
  - type: cutting
    when: On the lorry.
    newspaper: The Sekora Evening Drum
    date: 7 March 1966
    headline: Mines bill goes to vote on Monday
    subhead: Company gives a dance
    text: >-
      The bill would return the bauxite mines to the nation. Mr R. Pell of Crown Ores, eleven years among us, gave a
      dance on Saturday to show that he is not worried. The Harbour Stars sang “The Goat Is in the Cassava Again”, in
      Ga, pointing. Mr Pell asked to hear it twice.
  - type: memo
    when: At the hotel.
    organization: Crown Ores Limited
    from: R. Pell
    to: The Directors
    date: 10 March 1966
    subject: Accounts and timetable
    text: >-
      General, for one speech: £90,000. Twelve men: £6,000. Less a gift from a friendly government: £40,000. Armoured
      car arrives 5.30, with tape and valve. I keep a spare reel. Speech at 6.00. The captain is not for sale, and has
      seen too much. At 6.15 my men will dispose of him, and blame the announcer.
    signed: R. Pell
    stamp: Burn
  - type: letter
    when: From Dede.
    from: Stall 1, Central Market
    to: Captain Nii Tagoe
    text: >-
      Nii, I sold fish for twenty years to buy those boots. Look who is standing behind you, and ask who pays him. The
      people in that house are our people. Listen to the one who brings this, and then come and eat.
    signed: Your mother
