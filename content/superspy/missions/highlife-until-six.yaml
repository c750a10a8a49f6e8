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
  at six, and will obey the voice it hears. Your friend Comfort Addo, at Radio House, asks you to make it an honest one.
truth:
  - Pell bought the coup to keep his firm’s mines. At six he will play a bribed general’s taped speech. If the station
    is silent, the army will split and fight.
  - He has cut the station’s power. He holds Prime Minister Ofori at the hotel as insurance, to be shot at 6.15.
  - Captain Tagoe’s soldiers ring the station, believing Ofori dead. They will not attack it, so Pell’s twelve foreign
    gunmen keep a machine gun at their backs and wait for an armoured car.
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
    knows: If he falls, his deputy has a copy of the tape, and takes his part.
    play: Get every name wrong.
    weakness: >-
      Neither he nor his men know a word of Ga, the city’s language. Anything can be said or sung in
      front of them.
  - name: Comfort Addo
    role: The announcer
    public: true
    public_facts: {On file: "Everyone trusts her."}
    face: woman, young, dark skin, black hair, short hair, no hat, glasses, blouse, earrings, calm
    wants: To read true news.
    knows: A storm drain runs under the wall.
    play: Take charge, kindly.
  - name: Kojo Lamptey
    role: The bandleader
    public: true
    public_facts: {On file: "Can sing anything."}
    face: man, middle-aged, dark skin, black hair, cropped hair, no hat, goatee, no glasses, tuxedo, smiling
    wants: His band home safe.
    knows: He mocks Pell in Ga songs, and Pell claps.
    play: Hum the answer.
  - name: Auntie Dede
    role: Queen of the market
    face: woman, old, dark skin, headwrap, no glasses, gown, earrings, stern
    wants: Her son, the captain, to fire on nobody.
    knows: Pell cannot speak Ga, the city’s language.
    play: Feed everyone.
  - name: Nii Tagoe
    role: The captain
    face: man, young, dark skin, beret, clean-shaven, no glasses, uniform, worried
    wants: His men alive.
    knows: The machine gun will go indoors with Pell at 5.30.
    play: Stand stiffly. Melt at your mother’s name.
scenes:
  - title: Through the gate
    act: 1
    text: >-
      Ram the wire (Fighting), or brake and bluff (Conning). A failure gets them in on foot, under fire. Comfort needs
      diesel, Ofori, and the soldiers on her side. The drain is the way out and back. Ask what one defence the Spy
      prepares.
    leads:
      The market: Dede has diesel
      The parley: A white flag at the gate
      The hotel: A waiter saw Ofori alive
  - title: The market
    act: 2
    text: >-
      Three gunmen are about to burn Dede’s stalls for hiding diesel (Fighting). If the Spy swears to spare her son,
      Dede writes him a letter, and her traders carry the fuel in under trays of food.
    leads:
      Radio House: Diesel for the generator
  - title: The parley
    act: 2
    text: >-
      Pell demands surrender. Comfort insults him in Ga, and he thanks her. Through her, win Tagoe over (Conning, or no
      roll with Ofori, the memo or Dede’s letter). His men cannot move until the gun has gone indoors. Then they will
      need a signal.
    leads:
      Radio House: “Sing to us, and we will come”
  - title: The hotel
    act: 2
    text: >-
      Ofori, a fussy old headmaster, will not leave without his shoes. The waiters hide him in a laundry trolley, with
      a memo from Pell that lists his bribes and plans. Get it past the guards (Sneaking).
    leads:
      Radio House: Pell’s timetable
  - title: Radio House
    act: 3
    text: >-
      At 5.30 the armoured car breaks in. It cannot be stopped, but the defence from scene A removes one
      obstacle. Ask where the Spy hides. Pell restores the power, takes Control, and holds Comfort and the band in the
      studio.
    read_aloud: >-
      The sky is turning pink. The gate goes down, and boots ring in the lobby. In Studio One, very softly, a guitar
      starts up.
countdown:
  - Searchlights sweep the station.
  - Pell warns the city of a fake Ofori.
  - Traders fill the street, singing.
  - Pell’s men beat a doubting soldier.
  - Pell has Kojo’s hand broken.
  - The general’s tape goes out.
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
  when: After scene A.
  grid: |
    ~#.GGGG.RRRRCCCCTTTTT..*..#*
    ~~~GGGG.RRRRCCCCTTTTT.MM..#.
    ~#.GGGGHHHHHHHHHHHHHH.MM..#.
    ~#..KKKKLLLLLLSSSSSSS.....#*
    ~#*.KKKKLLLLLLSSSSSSS..*..#.
    ~#########:::##############.
  rooms:
    L: {name: Lobby, has: [counter], text: Its loudspeakers face the soldiers at the gate in the south wall.}
    K: {has: [stove]}
    G: {name: Generator, has: [machine], text: A hatch opens on the drain under the west wall.}
    R: {name: Records, has: [2 shelves], text: "If rescued, Ofori hides here, correcting his speech."}
    C: {name: Control, has: [console], text: "Pell stands here, at the switch that picks tape or studio."}
    T: {name: Transmitter, has: [computers], text: A spare microphone here runs off the generator.}
    S: {name: Studio One, has: [piano], text: Comfort and the band are kept here to open the programme.}
    M: {open: true, has: [aerial]}
    H: {has: [gun east]}
  doors: [outside-L double south, L-H, L-S, H-K, H-G, H-R, H-C, H-T, H-S, T-outside east, K-outside west,
    G-outside secret west]
obstacles:
  - title: The studio door
    roll: Conning
    text: Its guard admits only musicians, and asks what the Spy plays.
  - title: The generator
    roll: Fighting
    text: Two gunmen come to wreck it. It will run only if it has Dede’s diesel.
  - title: The corridor
    roll: Sneaking
    text: The machine gun now covers it, and the doors to Control and the Transmitter.
showdown: >-
  Pell stands over the switch with a pistol. “Something cheerful first,” he tells the band. **Conning:** keep him
  talking while Kojo sings the truth in Ga, and the soldiers rush in on the chorus. If Tagoe was won over, this
  needs no roll. **Fighting:** take Control and hold it while the studio speaks. **Sneaking:** with the generator
  running, bring Ofori or Comfort to the spare mike, which overrides Control. Let Comfort have the last word.
endings:
  - title: Good morning
    when: Ofori speaks at six.
    text: >-
      The barracks stay shut. Tagoe arrests Pell, and Dede dances in the road. Kojo’s new song has the Spy in it.
  - title: The people’s programme
    when: Comfort or the band goes out.
    text: Thousands fill the streets. The waiters lock Ofori’s guards in the cellar, and Pell flees by noon.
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
      Mr Ofori’s bill would return the bauxite mines to the nation. Mr R. Pell of Crown Ores, eleven years among us,
      gave a dance on Saturday to show that he is not worried. The Harbour Stars sang “The Goat Is in the Cassava
      Again”, in Ga, pointing. Mr Pell asked to hear it twice.
  - type: memo
    when: At the hotel.
    organization: Crown Ores Limited
    from: R. Pell
    to: The Directors
    date: 10 March 1966
    subject: Accounts and timetable
    text: >-
      General, for one speech: £90,000. Twelve men: £6,000. Less a gift from a friendly government: £40,000. The
      captain is not for sale, so will be told that Ofori is dead. Armoured car arrives 5.30. Tape at 6.00. At 6.15 my
      men dispose of Ofori and the captain.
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
