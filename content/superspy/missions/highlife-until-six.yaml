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
  at six, and will obey the voice it hears. Your friend Comfort Addo asks you to help her hold Radio House until then.
truth:
  - Pell bought the coup to keep a foreign firm’s mines. At six he will play a bribed general’s taped speech.
  - He has cut the station’s power, and holds Prime Minister Ofori at the hotel. He will not storm the
    station until his armoured car comes.
  - Captain Tagoe’s soldiers think that Ofori is dead, and that his killers hold the staff hostage. Pell’s twelve
    foreign gunmen will shoot any soldier who wavers.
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
    knows: The barracks will not rise without the broadcast.
    play: Get every name wrong.
    weakness: >-
      In eleven years he has not learnt a word of Ga, nor have his gunmen. Anything at all can be said or sung in front
      of them.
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
    public_facts: {On file: "His highlife band can sing anything."}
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
    wants: Proof, and a way to tell all his men at once.
    knows: They must all turn together, or be shot.
    play: Stand stiffly. Melt at your mother’s name.
scenes:
  - title: Through the gate
    act: 1
    text: >-
      Comfort needs diesel, and Ofori. She shows the Spy the storm drain. Whatever the Spy does not fetch, the band
      will, and one of them is caught.
    leads:
      Out to the market: Dede has diesel
      Out to the hotel: A waiter saw Ofori
  - title: Out to the market
    act: 2
    text: >-
      Gunmen are about to burn Dede’s stalls, for hiding diesel (Fighting). Her traders will smuggle it in under trays
      of
      food, if the Spy swears to spare her son.
    leads:
      Back for a parley: Home with the fuel
      Radio House: Dede’s breakfast trays
  - title: Back for a parley
    act: 2
    text: >-
      Pell and Tagoe demand surrender. Comfort insults Pell in Ga, and he thanks her. With her help, win Tagoe over
      (Conning). Then go out again.
    leads:
      Radio House: “Tell my men at six”
  - title: Out to the hotel
    act: 2
    text: >-
      Old Ofori must resign or die. The waiters hide him and Pell’s accounts in a laundry trolley. Get it past the
      guards (Sneaking).
    leads:
      Back for a parley: Home with Ofori
      Radio House: Pell’s timetable
  - title: Radio House
    act: 3
    text: At 5.30 Pell’s gunmen break in. The Spy must start the generator, and get Ofori or Comfort on the air.
    read_aloud: >-
      The sky is turning pink. Boots ring in the lobby. In Studio One, very softly, a guitar starts up, and then the
      horns.
countdown:
  - Searchlights. The band plays louder.
  - Pell has the telephones cut.
  - Traders fill the street, singing.
  - An armoured car rolls up to the gate.
  - Pell restores the power for his tape.
  - Six o’clock. The tape goes out.
dilemmas:
  - motivations: [The Homeland, The Good Fight]
    text: Pell’s accounts show that the Spy’s own government paid a share. Comfort wants to read out every line.
  - motivations: [Loyalty, Love]
    text: The Spy’s chief sends word to leave by five, or be disowned. Comfort will not leave her microphone.
  - motivations: [Burned, Curiosity]
    text: Pell has bought the Spy’s own secret file. {She} may read it and burn it, for one pulled fuse at six.
  - motivations: [Vengeance, A Way Out]
    text: Pell once had the Spy’s partner shot. Dede offers a home here for life, if he is left alive to stand trial.
site:
  title: Radio House
  when: As soon as the Spy is through the gate.
  grid: |
    ~~.*....*......*....*..*
    ~~.GGGG.RRRRCCCTTTT.MMM.
    ~~.GGGG.RRRRCCCTTTT.MMM.
    ~~.GGGGHHHHHHHHHHHH.MMM.
    ~~..KKKHYYYYYYSSSSSS...*
    ~~*.KKKHYYYYYYSSSSSS....
    ~~..KKKHYYYYYYSSSSSS..*.
    ~~.....LLLLL..SSSSSS....
    ~~.*...LLLLL.*......*...
    ~~::::::::::::::::::::::
  rooms:
    L:
      name: Lobby
      has: [counter, bench]
      text: Its loudspeakers carry Studio One to the soldiers in the road.
      secret: Gunmen
    K: {name: Canteen, has: [stove, table], text: Dede’s traders come and go with breakfast for both sides.}
    G:
      name: Generator
      has: [machine, drums]
      text: Without it, Pell can have the power cut again.
      secret: Storm drain
    R: {name: Records, has: [3 shelves], text: "Ofori hides here, correcting his speech.", secret: Ofori}
    C: {name: Control, has: [console], text: "One switch picks the tape or the studio.", secret: Pell}
    T: {name: Transmitter, has: [2 computers], text: A spare microphone here bypasses Control.}
    S:
      name: Studio One
      has: [piano, stage, 3 chairs]
      text: Pell keeps Comfort and the band here to open the programme.
    Y: {name: Courtyard, open: true, has: [fountain, plant], text: It is a short cut in full view.}
    M: {name: Mast, open: true, has: [aerial], text: Its ladder gives on to the roof.}
    H: {}
  doors: [outside-L double south, L-H, L-Y arch, H-K, H-G, H-R, H-C, H-T, H-S, Y-S, Y-H, C-T, T-outside east,
    K-outside west, G-outside secret west]
obstacles:
  - title: The soldiers
    roll: Conning
    text: They search everyone who comes near. They are young and hungry, and most of them know Dede.
  - title: The generator
    roll: Fighting
    text: Two gunmen are tipping out the diesel. The drummer will help, with a cymbal stand.
  - title: The corridor
    roll: Sneaking
    text: A machine gun covers it. Ofori is seventy, and must pass along it to reach a microphone.
showdown: >-
  Pell stands over the switch with a pistol. “Give us something cheerful first,” he tells the band. **Conning:** keep
  him
  smiling while Kojo sings the truth to the soldiers, and the beat on which to turn. **Fighting:** hold Control while
  the
  studio speaks. **Sneaking:** swap his tape for a record, or reach the spare microphone. Let Comfort have the last
  word.
endings:
  - title: Good morning
    when: Ofori speaks at six.
    text: >-
      The barracks stay shut. Tagoe arrests Pell, and his mother dances in the road. Kojo’s new song has the Spy in it.
  - title: The people’s programme
    when: Comfort or the band goes out instead.
    text: The city walks to Radio House in its thousands. The coup ends by noon, and Ofori must call an election.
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
    when: From Kojo, who keeps it in his trumpet case.
    newspaper: The Sekora Evening Drum
    date: 7 March 1966
    headline: Mines bill goes to vote on Monday
    subhead: Company gives a dance
    text: >-
      Mr Ofori’s bill would return the bauxite mines to the nation. Mr R. Pell of Crown Ores, eleven years among us,
      gave a dance on Saturday to show that he is not worried. The Harbour Stars sang “The Goat Is in the Cassava
      Again”,
      in Ga, pointing. Mr Pell asked to hear it twice.
  - type: memo
    when: In Pell’s hotel suite, or brought by a waiter.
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
    when: From Dede, to be put into her son’s hand.
    from: Stall 1, Central Market
    to: Captain Nii Tagoe
    text: >-
      Nii, I sold fish for twenty years to buy those boots. Look who is standing behind you, and ask who pays him. The
      people in that house are our people. Listen to the one who brings this, and then come and eat.
    signed: Your mother
