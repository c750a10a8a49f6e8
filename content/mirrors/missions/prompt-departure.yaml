format: 1
kind: mission
game: mirrors
title: Prompt Departure
blurb: Steal the one woman in the opera house who knows the words.
era: cold-war
author: spypress (model-written)
banner: beam
icon: drama-masks
assignment: >-
  Get the prompter and her marked score out of Vienna’s Leopold Theatre by ten, keep her helpless tenor singing until
  half past, and have her seen to take her bow at the end.
opening:
  text: >-
    Vienna, 1961. Tonight at eight the visiting People’s Opera gives *The Fall of Trebizond*: three acts, one horse, no
    interval. Its prompter is ours, and her score holds twenty years of secrets. Her train leaves at a quarter past ten.
    Meanwhile her couriers are crossing the frontier, behind sentries enraptured by the broadcast. If the music stops,
    the sentries turn round. If she misses her jubilee bow, the train will be stopped. Dress well.
  question: Who is there to stop defections, and disguised as what?
questions:
  - topic: The escort
    text: How does the chief of the escort count ninety artists in the dark, and how often?
    harder: Who slipped away on the last tour, and what has the chief sworn to do this time?
  - topic: The box
    text: The prompt box is a hole in the front of the stage. How does she get in and out, and who can see her there?
    harder: Who has been put in there with her tonight?
  - topic: Getting in
    text: The house is sold out. As what does each of you get backstage, and who vouches for you?
    harder: Which of you has been mistaken for an artist, and is expected to perform?
  - topic: The tenor
    text: Madame Hruba steers the tenor with whispers and a handkerchief. Which of you takes over?
    harder: The score leaves with her, and you have a shop libretto. What does he do when he is frightened?
  - topic: The broadcast
    text: Where are the microphones, and what must you rewire so that a continent does not hear you whisper?
    harder: Who is listening at home with a second score and a telephone?
  - topic: The massacre
    text: Forty extras die in Act Two. Which is the escort’s gunman, and how will you see that he stays down?
    harder: He is expected to rise again for the finale. As what?
  - topic: Ten o’clock
    text: The Empress takes eleven minutes to die. How do you use them, and who gives the cue?
    harder: The score is the size of a paving stone. Who notices the moment that it moves?
  - topic: The bow
    text: By the curtain call she is on the train. Who or what takes her bow?
    harder: Who is to present the wreath and kiss her on both cheeks, and how well do they know her?
  - topic: An old flame
    text: Which of you once loved someone in this company, and how did you leave?
    harder: They have just seen you, and they are about to go on. What will they do from the stage?
sparks:
  - title: The iron curtain
    icon: flame
    text: >-
      The fire officer in the wings can drop nine tons of steel across the stage. He has waited thirty years to smell
      smoke.
    use: Whose pockets has he emptied of matches, and what else did he find?
  - title: Maximilian
    icon: chess-knight
    text: >-
      The Emperor’s charger is a cab horse, hired by the night. At ten he walks home to his stable, whoever is on him.
    use: Who is in the saddle at ten?
  - title: The claque
    icon: hand
    text: >-
      Twenty students in the standing room applaud for money. Fifty schillings buys a minute, and five hundred an
      encore.
    use: An ovation hides any noise. Who has paid them more than you?
  - title: The cloud
    icon: sun-cloud
    text: >-
      In the finale a gilded cloud carries one passenger up to the roof. Two stagehands wind it, and cannot see who is
      aboard.
    use: What will it do with three?
  - title: The cannon
    icon: cannon
    text: Trebizond’s walls fall to twelve blank shots, each exactly on the beat. The conductor counts them.
    use: Who needs a thirteenth?
  - title: The cloakroom
    icon: ticket
    text: >-
      Nobody enters a Viennese auditorium in an overcoat. The attendants have taken them from archdukes, and will take
      yours.
    use: What was in the pocket, and who has ticket 114?
cast:
  - name: Jolana Hruba
    role: The prompter
    public: true
    face: woman, old, pale skin, bun, grey hair, glasses, blouse, black clothes, stern
    public_facts: {Terms: A stand-in must first get Zeman through his Lament at 9.30}
    wants: To leave Zeman in good hands.
    play: Whisper people’s next word for them.
  - name: Bohumil Zeman
    role: The tenor, as the Emperor
    public: true
    face: man, middle-aged, tan skin, wavy hair, black hair, beard, tunic, smiling
    public_facts: {Memory: About four bars, Follows: "Her handkerchief, which he knows by its scent"}
    wants: Never to be left alone. He has no idea that she is going.
    play: Embrace everyone.
  - name: Dagmar Orlik
    role: The soprano, as the Empress
    public: true
    face: woman, middle-aged, pale skin, beehive, fair hair, gown, pearls, sly
    public_facts: {Dies: "At 9.50, for eleven minutes"}
    wants: The last bow, alone. She will hide anyone who can arrange it.
    play: Save your voice. Write insults on little cards.
  - name: Ferdl Navratil
    role: The Viennese stage manager
    public: true
    face: man, old, pale skin, balding, moustache, no glasses, jacket, worried
    public_facts: {Boast: Did not stop a show even for the air raids}
    wants: To finish on time. He will overlook any crime that is committed quietly.
    play: Hand everyone a spear, and push them on.
site:
  title: The Leopold Theatre
  when: When planning begins.
  scale: 1.5
  grid: |
    :.*.TTTDDDDKKK.*......*..::
    :...TTTDDDDKKK...BBBBFFF.::
    :*..CCCCCCCCCCCCCBBBBFFF.::
    :.LLLLSSSSSSSOOAAAAAAFFFF::
    ::LLLLSSSSSSSOOAAAAAAFFFF::
    ::LLLLSSSSSPPOOAAAAAAFFFF::
    ::LLLLSSSSSSSOOAAAAAAFFFF::
    :.LLLLSSSSSSSOOAAAAAAFFFF::
    :*..WWWWWUUUUUUURRRRRFFF.::
    :...WWWWWUUUUUUURRRRR..*.::
  rooms:
    T: {name: Tenor, has: [sofa]}
    D: {name: Soprano, has: [piano]}
    K: {name: Porter, has: [counter]}
    B: {name: State box, has: [2 chairs]}
    L: {name: Scene dock, has: [crates, statue, ladder]}
    S: {name: Stage, open: true, has: [gun, hatch, statue]}
    P: {name: Prompt}
    O: {name: Pit, open: true, has: [3 chairs]}
    A: {name: Stalls, open: true, has: [2 seats]}
    F: {name: Foyer, has: [counter, stairs, plant]}
    W: {name: Wardrobe, has: [lockers]}
    U: {name: Machinery, has: [2 machines, ladder]}
    R: {name: Radio booth, has: [console]}
  doors: [outside-K north, outside-L double west, outside-F double east, outside-U south, C-T, C-D, C-K, C-L,
    C-S, C-A, L-S double, L-W, W-U, S-U, U-O, O-P, P-S arch west, U-R, R-F, A-F double, B-F, B-A arch]
orders:
  - text: >-
      Madame Hruba once hid you in a costume hamper, and now asks one favour. She loves Zeman, and Operations has
      refused to take him. He follows whoever holds her handkerchief. Get it, plan a second way out, and lead him to it
      after his last note.
    earns: You win the handkerchief from a teammate, or bend the plan towards Zeman’s escape.
    truth: Collides with 2. Hruba parts with it after the Lament. Have her hold it out and ask, “Which of you?”
  - text: >-
      Your mother, Zeman’s housekeeper, goes to prison unless he is on the company’s coach at eleven. A teammate means
      to steal him. He follows whoever holds Hruba’s handkerchief. Get the job of prompting him, and never let go of it.
    earns: You win the handkerchief from a teammate, or shut off Zeman’s way out.
    truth: >-
      Collides with 1. Whoever prompts needs the handkerchief, and is stuck in the box. The mother is safe if the
      escort’s chief cancels her pledge.
  - text: >-
      Zeman had your father hissed off the stage, and he never sang again. Tonight, at last! Slip the great man one
      magnificently foolish line to sing to all Europe in his Lament. Keep the music going, and let him think that
      {subject} did it.
    earns: Zeman sings your line, and you point him at your teammate.
    truth: Collides with 1 and 2. Zeman sulks, and follows nobody until the agent whom he blames has begged his pardon.
  - text: >-
      You lost a courier in 1958, and lied about it. Hruba’s score is in code, but she wrote that in plain words on page
      212, over Zeman’s Lament. Whoever prompts at half past nine will read it. Tear it out first. Somebody will have to
      make up the words.
    earns: You take page 212 from under a teammate’s nose.
    truth: >-
      Ruins the Lament for 1 or 2, and opens a gap for 3. The note names this agent, and says, “Ran, and left the boy on
      the bridge.”
  - text: >-
      {subject} is to have the Vienna posting that was promised to you. But a spy whose face is in the papers is posted
      nowhere. Before ten, get them on to the stage, in the light, close beside Zeman, where the cameras are pointing.
    earns: You get them in front of the audience, with no mask.
    truth: Hinders 1 and 2. Zeman embraces the newcomer and will not let go, so any whisper to him has a witness.
  - text: >-
      The soprano, Orlik, knows who you are. Her price for silence is Madame Hruba’s handkerchief. She means to die
      waving it, at ten to ten, and have Zeman trail after her like a spaniel. Steal it for her.
    earns: You take the handkerchief from Hruba or a teammate, and give it to Orlik.
    truth: Collides with 1 and 2, who must get it back from a corpse in full view of the house.
  - abeyance: true
    text: >-
      The tour was cut to one night, hours after {subject} sent roses to the stage door. They have warned the escort.
      See that they do not come back.
    earns: You abandon them, or hide their escape.
    truth: False. The roses were for Orlik. The cause was Zeman’s hotel bill.
props:
  - type: invitation
    public: true
    title: The Fall of Trebizond
    host: The People’s Opera
    place: Leopold Theatre, Vienna
    date: Saturday 14 October 1961, at eight
    text: >-
      8.00 The Wedding. 8.50 The Massacre. 9.30 The Emperor’s Lament. 9.50 The Empress Dies. 10.15 The Emperor Ascends.
      10.30 A wreath for Madame Hruba.
  - type: cutting
    public: true
    newspaper: Wiener Abendbote
    date: 13 October 1961
    headline: Emperor Orders Soup
    subhead: Sensation at dress rehearsal
    text: >-
      Herr Zeman yesterday sang “Bring me a little soup” to the assembled armies of Trebizond, his prompter having
      spoken aside to a call boy. He will sing whatever reaches him from the box. Madame Hruba, who has not shown Vienna
      more than the top of her head, takes her first bow tomorrow. She is said to be very short, and to wear a veil.
  - type: memo
    organization: The People’s Opera
    from: Office of Foreign Tours
    to: Chief of the escort
    date: 9 October 1961
    subject: Pledge for B. Zeman, tenor
    text: >-
      His housekeeper has signed for his return. Should he not be on the coach at eleven on Saturday night, she is to
      serve five years. She has a grown child abroad, believed to be in Vienna under the name of ||withheld||, who may
      be inclined to help you. The artist has not been told, as it would affect his top notes.
    stamp: Confidential
    when: In a costume, once Zeman is fought over.
  - type: letter
    to: Whoever sits in my box
    date: 14 October 1961
    text: >-
      Two taps, he breathes. Three, he kneels. Hold up my handkerchief and he will follow it anywhere, even into the
      pit. The Lament, page 212, he has never once got right. My note there is not in code, and concerns one of you.
      After ten you will have only the shop libretto. Be kind to him.
    signed: J. H.
    when: From Hruba, at 9.25.
notes: >
  **The goal is met** when Hruba and the score (less any torn page) are out by ten, no silence lasts ten seconds before
  half past, and the house believes her bow. Play on until the coach leaves at eleven.

  **Hruba decides** at the Lament. Have her stand-in feed you Zeman’s lines aloud, then roll. She forgives nonsense, but
  not unkindness, and allows a second try. Tricked or carried off sooner, she teaches nobody her signals, and every
  scene of his needs a roll.

  **The bow** needs a double and its own roll. One lie fools one watcher, not the house.

  **Setbacks.** A spoilt roll brings a count of heads, an encore that holds Hruba until 9.58, or a lost line that a
  player must invent.
