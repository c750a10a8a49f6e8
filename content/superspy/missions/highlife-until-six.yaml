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
  - Pell bought the coup to keep his firm’s mines. At six he will play a bribed general’s taped speech. If the station
    is silent, the army will split and fight.
  - Captain Tagoe’s soldiers ring Radio House, but refuse to attack it. So Pell has sent to the mines for an armoured
    car and twelve foreign gunmen. The tape comes with them, at 5.30.
  - Until then the power is cut, and nobody can broadcast.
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
      Every soldier speaks Ga, but Pell and his gunmen do not know a word. Learning this opens the Conning way.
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
    wants: His band home safe.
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
      The Spy can ram the wire (Fighting), or brake and bluff (Conning). On a failure everyone runs in under fire.
      Comfort shows {her} a drain that leads out to the town. “We need that captain. Ask his mother at the market for
      help. Find proof at Pell’s hotel. Be back by five.” **Play B and C in either order, and then D.**
    leads:
      The market: The captain’s mother
      The hotel: Proof against Pell
  - title: The market
    act: 2
    text: >-
      Three of Pell’s hired toughs are about to burn the stalls, because the traders will not cheer the coup. Dede
      stands in their way with a ladle. If the Spy drives them off (Fighting), and swears to keep her son alive, Dede
      writes him a letter. On a failure she is arrested, and can only shout that Pell knows no Ga.
    leads:
      The parley: Dede’s letter
  - title: The hotel
    act: 2
    text: >-
      Pell is celebrating early, and tells any guest his timetable. The waiters insult him in Ga, and he thanks them.
      His memo, in his jacket, proves the bribe and plans Tagoe’s murder. The Spy can lift it (Sneaking), or on a
      failure flees without it. If Pell is seized or shot, his deputy, Mr Stubbs, who is just like him, takes his
      part.
    leads:
      The parley: Pell’s memo
  - title: The parley
    act: 2
    text: >-
      At five, Tagoe comes to the gate with a white flag, and begs Comfort to leave. She and the band will not. The
      Spy can win him over (Conning). If that fails, the letter and the memo each earn another try. Even when won, he
      dares not mutiny alone: “Let the barracks hear the truth, and my men will come in for you.”
    leads:
      Radio House: An engine on the hill
  - title: Radio House
    act: 3
    text: >-
      Nothing can stop the armoured car. Ask where the Spy hides, and what one trap {she|lays|lay}: it wins one
      obstacle with no roll. Pell rides in, restores the power, and holds Comfort and the band in Studio One, to make
      the morning sound normal. The tape never leaves his hand until the showdown.
    read_aloud: >-
      The sky is turning pink. The gate goes down, and boots ring in the lobby. In Studio One, very softly, a guitar
      starts up.
countdown:
  - Searchlights sweep the station.
  - Loudspeaker vans order a curfew.
  - Traders fill the streets, singing.
  - A warning shell passes overhead.
  - The clock strikes. Pell cocks his pistol.
  - The general’s speech goes out.
dilemmas:
  - motivations: [The Homeland, The Good Fight]
    text: The Spy’s own government helped pay Pell. Comfort wants to name it on air.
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
    ~~~RRRRTTTTTTTTTT..*......::
    ~~~RRRRTTTTTTTTTTYYYYYGGGG::
    ~..SSSSSSHHHHLLLLYYYYYGGGG::
    ~*.SSSSSSHHHHLLLLYYYYYGGGG::
    ~..SSSSSS....LLLL..*......::
  rooms:
    G: {name: Gate, open: true, has: [2 guards], text: "Tagoe’s men wait here, round a pocket radio."}
    Y: {name: Yard, open: true, has: [lorry], text: The armoured car is parked here.}
    L: {name: Lobby, has: [gun], text: The machine gun faces the gate.}
    T: {name: Transmitter, has: [computers], text: Wrecking it would start a civil war.}
    R: {name: Records, has: [shelf], text: A hatch opens on the drain.}
    S: {name: Studio One, has: [piano, console], text: The tape machine stands beside the microphone.}
    H: {}
  doors: [Y-L double, L-H, L-T, T-R, T-H, H-S, R-outside secret west]
obstacles:
  - title: The search
    roll: Sneaking
    text: The gunmen search every room. On a failure the Spy is chased out, and crawls back by the drain, unarmed.
  - title: The machine gun
    roll: Fighting
    text: Two men set it up in the Lobby. Warn the player that Tagoe will die at the gate unless it is wrecked.
  - title: The studio door
    roll: Conning
    text: Its guard admits only musicians, and asks what the Spy plays. On a failure he marches {her} in to Pell.
showdown: >-
  At five to six, Pell threads the tape, with a pistol beside him. “Nothing need change, you know. That is the beauty
  of it.” One success puts the truth on the air at six. **Conning:** persuade Pell to open with a song. Kojo sings the
  whole plot in Ga to every barracks, and Pell claps along. **Sneaking:** swap the reel for one that Comfort made on
  her battery recorder. **Fighting:** take the pistol, and hold the door while Comfort speaks. However it is won, the
  barracks stay shut. Comfort has the last word.
endings:
  - title: Good morning
    when: A win, with Tagoe turned and the gun wrecked.
    text: Tagoe arrests Pell, and Dede dances in the road. Kojo’s new song has the Spy in it.
  - title: A slow number
    when: Any other win.
    text: The coup fails, but Pell shoots his way out. Tagoe dies trying to stop him, and somebody must tell Dede.
  - title: Radio Lorry
    when: The last box is ticked.
    text: >-
      The general has the capital. Comfort has a field transmitter, hidden under Dede’s yams, and she needs a driver.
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
    when: From Kojo.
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
      car arrives 5.30, with the tape. Speech at 6.00. The captain is not for sale, and has seen too much. At 6.15 my
      men will dispose of him, and blame the announcer.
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
