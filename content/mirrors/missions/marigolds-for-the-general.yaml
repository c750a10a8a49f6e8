format: 1
kind: mission
game: mirrors
title: Marigolds for the General
blurb: Murder him, bury him and get him to the airport. Others have a shorter plan.
era: cold-war
author: spypress (model-written)
banner: split
icon: candle-skull
assignment: >-
  Have General Pombo murdered before his guests tonight, buried in his chapel by midnight tomorrow, and out of Mexico
  City alive by the next dawn, with his real assassins sure that he is dead.
opening:
  text: >-
    Mexico City, Monday the first of November, 1965. General Pombo ruled San Telmo for nine years, badly, and the new
    junta’s assassins have found him. So we shall fake his murder first, at his party for the Day of the Dead. He pays
    with a microfilm of his informers, cast inside his glass eye. Bring me that eye. The law allows no burial for
    twenty-four hours, so kill him promptly. He is delighted, and has written some last words.
  question: How does the General die, and who has the best view?
questions:
  - topic: The competition
    text: Who leads the real assassins, and what has gone wrong with their last three attempts?
    harder: Professional pride is at stake. What will they do to the body to make sure?
  - topic: The guest list
    text: >-
      Who must see him fall for the world to believe it? Your invitation admits two: how do the rest get in?
    harder: Which guest is a surgeon, sober, and eager to help?
  - topic: The bodyguards
    text: His guards have not been told. How many are there, and which of you must stop them shooting back?
    harder: One has sworn to take the bullet for him. How quick is he?
  - topic: The corpse
    text: What drug or device keeps a large, hungry man looking dead through a day of mourners?
    harder: What is its side effect, and at which hour of the wake does it show?
  - topic: The certificate
    text: Murder calls for an autopsy. What story gets Dr Zárate to sign without picking up a knife?
    harder: Who has already paid her to be thorough?
  - topic: The tomb
    text: The slab in the chapel takes six men to lift. How does he get out from under it unseen?
    harder: Who means to kneel on it all night, and how much air has he got?
  - topic: The favour
    text: Which Mexican official can make the police arrive late, and what does your leader owe in return?
    harder: Which detective will be early, whatever the orders?
  - topic: The late General
    text: His face will be on every front page. As what does he leave the city?
    harder: What does he absolutely refuse to shave off, take off or leave behind?
  - topic: Your own dead
    text: Which of you would put a photograph on an altar tonight because of this man, and whose is it?
    harder: Who else at the party loved that person, and knows your face?
sparks:
  - title: The altar
    icon: candles
    text: >-
      The household has set out bread, mole and brandy for its dead, eight feet from where the coffin will lie. He
      will have had nothing since supper.
    use: By morning the plates are clean. Who calls it a miracle, and who counts the forks?
  - title: A path of petals
    icon: grave-flowers
    text: >-
      Marigold petals are laid from the street gate to the chapel, to show the dead their way home. They cling to wet
      shoes.
    use: Follow someone by them. Who is following you?
  - title: Sugar skulls
    icon: happy-skull
    text: >-
      Each guest gets a sugar skull with their name on its brow. The confectioner has delivered three more than were
      ordered.
    use: Whose names are on them, and how did anyone know?
  - title: Rockets
    icon: firework-rocket
    text: The parish lets off rockets from dusk to dawn. Nobody in San Ángel will turn round for a bang.
    use: They will hide a real shot. How do you get anyone to notice yours?
  - title: The mariachis
    icon: trumpet
    text: Nine musicians were booked, and paid to play until the host tells them to stop. Eleven have come.
    use: Are the other two yours? What will make any of them go home?
  - title: The spare
    icon: domino-mask
    text: >-
      The General’s old parade double now drives a taxi here. He has kept the moustache, and is owed four years’
      wages.
    use: He could take a turn in the coffin. Who else has hired him?
cast:
  - name: General Evaristo Pombo
    role: The deceased
    public: true
    face: man, old, tan skin, peaked cap, moustache, uniform, smiling, no glasses
    public_facts:
      Build: Eighteen stone. Snores.
      Left eye: Glass, and loose. He keeps it until the airport.
    wants: A huge funeral, and to hear the speeches.
    play: Give notes on everything. Once dead, give them without moving your lips.
  - name: Doña Lucrecia
    role: His wife
    public: true
    face: woman, middle-aged, pale skin, black hair, beehive, gown, black clothes, pearls, sly, no glasses
    public_facts:
      Briefed: No. She is not to be told.
      Wardrobe: Bought her mourning in 1958.
    wants: To be a widow. She has been very patient.
    play: Dab one dry eye. Ask the doctor, again, whether she is quite certain.
  - name: Nicanor Trejo
    role: The undertaker
    public: true
    face: man, middle-aged, brown skin, balding, clean-shaven, suit, black clothes, worried, no glasses
    public_facts:
      Briefed: Yes. We are paying double.
      Diary: Six real funerals this week.
    wants: An hour off, to visit his mother’s grave.
    play: Murmur. Measure everyone by eye.
  - name: Dr Irma Zárate
    role: The police surgeon on call
    public: true
    face: woman, young, tan skin, black hair, bob, glasses, lab coat, stern
    public_facts:
      Powers: No burial is lawful until she signs.
      Record: Came top of her year.
    wants: A famous case. This is her first.
    play: Roll up your sleeves while other people are still talking.
site:
  title: The Villa Pombo, San Ángel
  when: When planning starts.
  text: >-
    The party starts at eight, and he speaks at ten. If he is still standing at midnight, the assassins begin. Every
    minute that he dies late comes off tomorrow’s funeral.
  style: roof
  grid: |
    *.*..GGGGGGGGGGGGGGGG::....
    .VVV.GGGGBBBBEEEKKKKG::.*..
    .VVVGGGGGBBBBEEEKKKKG::....
    MMCCCCGGGSSSSPPPPDDDG::....
    MMCCCCGGGSSSSPPPPDDDG::OOOO
    AACCCCGGGSSSSPPPPDDDG::OOOO
    AACCCCGGGGGGGGGGGGLLL::OOOO
    ..TTTGGGGGGGGHHHHGLLL::..*.
    *.TTT.*..*...HHHH::::::....
  rooms:
    G: {name: Walled yard, open: true, has: [4 plants, bench]}
    C: {name: Chapel, has: [seats]}
    M: {name: Tomb, has: [counter west], windows: none}
    A: {name: Altar, has: [counter], windows: none}
    V: {name: Vestry, has: [cabinet]}
    T: {name: Belfry, has: [spiral]}
    B: {name: Bedroom, has: [double bed]}
    E: {name: Study, has: [desk]}
    K: {name: Kitchen, has: [stove, sink]}
    S: {name: Salon, has: [piano, sofa]}
    P: {name: Patio, open: true, has: [fountain]}
    D: {name: Dining, has: [table]}
    L: {name: Street gate}
    H: {name: Garage, has: [car]}
    O: {name: Boarding house, has: [bed]}
  doors: [outside-L double east, L-G west, outside-H double east, H-G north, outside-V west, V-C, C-T, C-M, C-A arch,
    C-G double east, G-S west, G-P arch south, P-S double, P-D, P-E, E-B, B-S, D-K, K-G north, outside-G north,
    outside-O west]
orders:
  - text: >-
      You owe money to people who break thumbs. The junta will pay $50,000 for the General’s glass eye, and its
      assassins will check it for the film, so no copy will do. Plan to be near his face. Get it to them before the
      funeral.
    earns: You take the real eye from the team’s care, or hand it to the assassins.
    truth: Collides with 2. Have the eye pop out when he falls, and roll.
  - text: >-
      Your sister is on the film in the General’s eye. Neither the junta nor Operations must ever read it. Smashing it
      would point to you, so its loss must seem a mistake. See that the real eye goes into the tomb, and stays there.
    earns: You get the real eye away from him or a teammate, or hide it in the coffin.
    truth: Collides with 1. During the wake, give each agent a moment alone with him.
  - text: >-
      You lost the coffin money on the jai alai, so the bronze coffin is only hired. Trejo needs it for a bishop by
      dusk on Tuesday. During the wake, swap it for his painted pine one, whatever the team has built into it. Blame
      {subject}.
    earns: You swap the coffins behind the team’s back, or shift the blame.
    truth: >-
      Collides with 2: anything hidden in the bronze coffin goes to the bishop. The General notices the pine at once.
  - text: >-
      A murder needs a murderer. The police will settle for the General’s cook, who has five children and has been
      kind to you. Give them {subject} instead, who is trained for it. Before the funeral, plant the real eye or the
      murder weapon on them.
    earns: You plant the evidence, and point a policeman at it.
    truth: Competes with 1 and 2 for the eye. Arrest the cook as the wake begins.
  - text: >-
      The General had your father shot, and has never said where he lies. Operations forbids you to ask. But he will
      shortly be shut in a box. Keep him there, or anywhere as snug, until he tells you, however late that makes
      everybody.
    earns: You lock him in, or stall his rescue, and put your question.
    truth: Holds up 3, who needs the coffin empty. He honestly forgets, and starts guessing.
  - text: >-
      Doña Lucrecia once hid you in her wardrobe for a week. Her husband is leaving her penniless, and taking the
      number of the Swiss account. Before the funeral, tell her that he is alive, and get her five minutes alone with
      him. Say that {subject} let it slip.
    earns: You tell her the secret, or bring her past your own team to him.
    truth: Collides with 5, who also wants him alone. She has a hatpin.
  - abeyance: true
    text: >-
      The General says that {subject} sold his address to the assassins. There will be a tomb standing empty, and it
      has been paid for. See that they do not come back.
    earns: You leave them behind, or fake a second death well enough to fool Operations.
    truth: False. The accused beat the General at dominoes on Saturday, in front of the servants.
props:
  - type: invitation
    public: true
    title: A Supper for the Departed
    host: General Evaristo Pombo
    name: "{leader} and one guest"
    place: Villa Pombo, San Ángel
    date: Monday 1 November 1965, at eight
    text: Masks at nine. The General will speak at ten. Pistols may be left at the gate.
  - type: memo
    public: true
    organization: Office of the President in Exile
    from: The General
    to: My murderers
    date: 31 October 1965
    subject: My death
    text: >-
      I am to be struck in the chest. Nobody would believe that I had turned my back. My last words run to six
      minutes, so kindly hold off the doctor. The coffin is to be bronze, and open, so that the people may see me.
      I take a sandwich at four. My parrot travels with me. He does my voice, and should be kept away from the
      wake. Do not tell my wife. I wish to see her face.
    signed: Pombo, Father of the Nation
  - type: letter
    when: >-
      After he falls: the assassins write to ask for the eye.
    to: To our unknown colleagues
    date: 1 November 1965
    text: >-
      We had taken a room opposite and were to begin at midnight. No hard feelings. We shall call during the wake to
      make sure of him, and to collect his glass eye. We shall know it by what is inside. If one of you cares to bring
      it out to us first, we need not disturb him.
    signed: Friends from home
  - type: cutting
    when: >-
      At the wake. Read it to him: it gets his name wrong.
    newspaper: El Farol de la Tarde
    date: 2 November 1965
    headline: Minor Dictator Dies at Party
    subhead: Supper was not delayed
    face: man, old, tan skin, peaked cap, moustache, uniform, smiling, no glasses
    caption: The late Colonel Pomba
    text: >-
      Colonel Ernesto Pomba, 74, briefly president of San Telmo, was killed last night in San Ángel. Police wish to
      speak to the cook. The widow, who looks ten years younger, has been unable to find a will. Corrections may be
      telephoned to this office until six.
notes: >-
  **The goal is met** when guests saw him die, the tomb closed on time, the assassins report him dead, and he is out
  by dawn on Wednesday. If the eye is lost, demand a culprit at the airport.

  **Play four scenes:** party, wake, burial, road.

  **The assassins** are satisfied by the real eye, which dooms the informers, or else by all three of these: testing
  the body, reading Zárate’s certificate, and watching the tomb close. A lie replaces only one. A copied eye has no
  film. Kill one, and the rest grow suspicious.

  **Setbacks:** on a spoilt roll the corpse snores; his parrot, which does his voice, gets into the wake; a stray
  bullet hits his buttock, and he must lie still; or Zárate returns with a saw.
