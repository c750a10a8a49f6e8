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
    the sentries turn round. If she misses her jubilee bow, the train will be searched. Dress well.
  question: Who travels with the company to see that nobody leaves it, and what do they pretend to be?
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
    text: What does Madame Hruba do for the tenor, besides giving him the words, that you will have to imitate?
    harder: What does he do when he is frightened, and how far does it carry?
  - topic: The broadcast
    text: Where are the microphones, and what must you rewire so that a continent does not hear you whisper?
    harder: Who is listening at home with a second score and a telephone?
  - topic: The massacre
    text: Forty extras die in Act Two. Who must really die among them, and how will you get the body off?
    harder: Your victim is armed, and is expected to rise again for the finale. As what?
  - topic: Ten o’clock
    text: What is happening on stage at ten, and who gives the cue that gets her past it and into the street?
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
    public_facts: {Tonight: Her fortieth year in the box, Score: Only she can read its code}
    wants: To leave, once she is sure that the tenor is in good hands.
    play: Whisper. Give people the first word of their next sentence.
  - name: Bohumil Zeman
    role: The tenor, as the Emperor
    public: true
    face: man, middle-aged, tan skin, wavy hair, black hair, beard, tunic, smiling
    public_facts: {Voice: The finest in Europe, Memory: About four bars}
    wants: To be adored, and never to be left alone. He has no idea that she is going.
    play: Embrace everyone. Go wherever the last kind voice told you to.
  - name: Dagmar Orlik
    role: The soprano, as the Empress
    public: true
    face: woman, middle-aged, pale skin, beehive, fair hair, gown, pearls, sly
    public_facts: {Dies: "At ten, for eleven minutes", Feud: Has not spoken to Zeman since 1954}
    wants: The last bow, alone. She will hide anyone who can arrange it.
    play: Save your voice. Write insults on little cards.
  - name: Ferdl Navratil
    role: The Viennese stage manager
    public: true
    face: man, old, pale skin, balding, moustache, no glasses, jacket, worried
    public_facts: {Boast: Did not stop a show even for the air raids}
    wants: To finish on time. He will overlook any crime that is committed quietly.
    play: Call everyone Herr or Frau Doktor, hand them a spear, and push them on.
site:
  title: The Leopold Theatre
  when: Lay it on the table when planning begins.
  grid: |
    :.*.TTTDDDDKKK.*.BBBB..*..::
    :...TTTDDDDKKK...BBBBFFF..::
    :*..CCCCCCCCCCCCAAAAAFFF..::
    :.LLLLSSSSSSSSOOAAAAAFFFF.::
    ::LLLLSSSSSSPPOOAAAAAFFFF:::
    ::LLLLSSSSSSPPOOAAAAAFFFF:::
    :.LLLLSSSSSSSSOOAAAAAFFF..::
    :*..WWWWWUUUUUUURRRRRFFF..::
    :...WWWWWUUUUUUURRRRR..*..::
  rooms:
    T: {name: Tenor, has: [sofa]}
    D: {name: Soprano, has: [piano]}
    K: {name: Porter, has: [counter]}
    B: {name: State box, has: [2 chairs]}
    L: {name: Scene dock, has: [crates, statue, ladder]}
    S: {name: Stage, has: [gun, hatch, statue]}
    P: {name: Prompt}
    O: {name: Pit, has: [3 chairs]}
    A: {name: Stalls, has: [2 seats]}
    F: {name: Foyer, has: [counter, stairs, plant]}
    W: {name: Wardrobe, has: [lockers]}
    U: {name: Machinery, has: [2 machines, ladder]}
    R: {name: Radio booth, has: [console]}
  doors: [outside-K north, outside-L double west, outside-F double east, outside-U south, C-T, C-D, C-K, C-L,
    C-S, C-A, L-S double, L-W, W-U, S-U, U-O, O-P, U-R, R-F, A-F double, B-F]
orders:
  - text: >-
      Madame Hruba hid you in a costume hamper once, and has never asked for anything until now. She loves the tenor.
      Operations has refused to take him. When he has sung his last note, get Zeman out too.
    earns: You trick or overrule a teammate to steer Zeman towards freedom.
    truth: Fights the order to send Zeman home. Have him ask both agents which way he goes off.
  - text: >-
      Your mother is Zeman’s housekeeper. To get him his passport, she had to sign a pledge that he would return. If he
      stays in Vienna, she goes to prison. See that he leaves on the company’s coach, whatever your team wants.
    earns: You spoil a teammate’s hold on Zeman, or deliver him to his escort.
    truth: Fights the order to bring Zeman out. Drop the pledge where the other agent will find it.
  - text: >-
      Zeman had your father hissed off the stage, and he never sang again. Tonight, at last! Slip the great man one
      magnificently foolish line to sing to all Europe. Keep the music going, and let him think that {subject} did it.
    earns: Zeman sings your line, and you point him at your teammate.
    truth: Whoever wants Zeman out, or home, needs him docile. After this he trusts nobody but the culprit.
  - text: >-
      You lost a courier in 1958, and lied about it. Madame Hruba wrote down the truth on page 212 of her score, over
      the tenor’s last aria. Tear out that page before Operations sees it. Somebody will have to make up the words.
    earns: You take page 212 from under a teammate’s nose.
    truth: The gap is a gift to whoever has a foolish line for Zeman. Reach page 212 when both are near the box.
  - text: >-
      {subject} is to have the Vienna posting that was promised to you. But a spy whose face is in the papers is posted
      nowhere. Get them on to the stage, in the light, close beside Zeman, where the cameras are pointing.
    earns: You get them in front of the audience, with no mask.
    truth: Puts a witness at the elbow of whoever is bringing Zeman out. Send in the photographers at the finale.
  - text: >-
      The soprano knows who you are. Her price for silence is a curtain call without Zeman, and a page of the score to
      gloat over. Steal her one, and lock him away after his last note.
    earns: You steal a page for Orlik, or shut Zeman in where your team cannot reach him.
    truth: Thwarts both orders about where Zeman goes. If page 212 is torn out, that is the page that she wants.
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
      8.00 The Wedding. 8.50 The Massacre. 9.40 The Empress Dies; the Emperor Ascends. 10.30 A wreath for Madame Hruba.
      No interval.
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
      pit. Page 212 he has never once got right. Do not read my notes on it: they concern one of you.
    signed: J. H.
    when: She hands it over, or it is pinned up in the empty box.
notes: >-
  Spend a Setback on an encore that repeats the scene which they had just survived; on a count of heads in the wings; or
  on Zeman drying up, while the orchestra holds one chord and a player must supply his line aloud. The goal is met if
  Hruba and the score are out by ten, the music lasts until half past, and the house believes in her bow. A missing page
  or two does not spoil it.
