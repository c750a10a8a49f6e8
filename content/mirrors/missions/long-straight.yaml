format: 1
kind: mission
game: mirrors
title: The Long Straight
blurb: He taught you the trade. Now take him off a train that must not stop.
era: cold-war
author: spypress (model-written)
banner: skyline
icon: nuclear
assignment: >-
  Between Cook and Rawlinna, by dawn, take Walter Rudd and his stolen bomb part off the Trans-Australian, with him
  alive, its canister sealed, and the train never stopping.
opening:
  text: >-
    October 1957. On Tuesday Walter Rudd walked out of the atomic range at Maralinga with the trigger of a bomb. He
    trained every one of you. In Trieste he went back for you, against orders. Tonight he is crossing the Nullarbor by
    train. If it stops, the police come, and he hangs. At Rawlinna other men get on, and he will not live to be
    tried. I have got you seven hours. It was all I could get.
  question: What did Rudd teach each of you, that he will be expecting you to do?
questions:
  - topic: The reason
    text: Twenty-six years, and he never padded an expense sheet. Why does each of you think that he did it?
    harder: Which of you did he try to tell?
  - topic: The escort
    text: Who is waiting for the canister, and who commands the people that they have put on the train?
    harder: What are their orders if Rudd changes his mind?
  - topic: Getting on
    text: At Cook, the last stop, police line the train and you cannot touch him. How do you board unnoticed?
    harder: One of you has to board after it has left. Who, and from what?
  - topic: The canister
    text: It weighs sixty pounds and it is warm. Where has he put it, and who can lift it while he is awake?
    harder: Who is asleep on the other side of that wall?
  - topic: Getting off
    text: Fifty miles an hour, and limestone either side. What rig gets a man of sixty down alive?
    harder: It has to work when he is fighting it. Who goes last, without it?
  - topic: The cord
    text: Any of 140 passengers can stop the train. What are they told, when the noise begins?
    harder: Which of them has seen a gunshot wound before?
  - topic: The gun
    text: Someone aboard would shoot Rudd before letting you have him. Who, and which of you shoots first?
    harder: You served with that one too. Where?
  - topic: The plain
    text: No trees, no water, no cover. Whom has your leader asked to meet you, and at which milepost?
    harder: You come off twenty miles late. What is out there?
  - topic: Trieste
    text: Rudd went back for you in 1951. What did it cost him?
    harder: Who was left behind so that you could be carried?
sparks:
  - title: No bends
    icon: railway
    text: >-
      The line runs dead straight for 297 miles. A headlamp shows half an hour before it arrives. Near the end of the
      night there is one curve.
    use: Anything that follows the train can be seen. What happens at the curve?
  - title: The piano
    icon: piano-keys
    text: There is a piano in the lounge car. Rudd knows one tune. He used to play it when everyone was home safe.
    use: Tonight he stops before the end. Who finishes it?
  - title: The fettlers
    icon: newspaper
    text: >-
      Track gangs live in huts along the line. They stand out in the dark with lamps, and the crew throw them
      newspapers.
    use: A door is opened for it. What else could go out, and who would see?
  - title: A slow order
    icon: alarm-clock
    text: >-
      Where a gang has lifted the track, the driver must come down to fifteen miles an hour. He takes it on trust,
      from a paper and a lamp.
    use: It buys you two minutes. Rudd knows what slowing down means.
  - title: Blowholes
    icon: cave-entrance
    text: The plain is hollow. Holes a yard wide drop into caves, and at night you can hear the air coming out.
    use: One could hide a man for a week. Who knows where they are, and who is driving without lights?
  - title: The new star
    icon: polar-star
    text: The first satellite went up last week. Before dawn the stewards will wake anyone who wants to look for it.
    use: For five minutes every face is at the windows on one side. Which side do you need?
cast:
  - name: Walter Rudd
    role: Your old chief
    public: true
    face: man, old, pale skin, grey hair, short hair, moustache, trench coat, calm, no glasses, no hat
    public_facts:
      Condition: Sixty. Bad knee, good shot.
      Cover: None. He booked in his own name.
    wants: To finish this without hurting them.
    play: Ask if they have eaten. His reason is whichever guess hurt most.
  - name: Nell Ashby
    role: His daughter
    public: true
    face: woman, young, pale skin, fair hair, ponytail, blouse, smiling, no glasses
    public_facts:
      Work: A nurse, widowed. Thinks this is a holiday.
      Knows you: As Dad’s friends from the office.
    wants: To find out why he has stopped sleeping.
    play: Be glad to see them. Then work it out.
  - name: Con Pappas
    role: The conductor
    public: true
    face: man, middle-aged, tan skin, peaked cap, clean-shaven, uniform, stern, glasses
    public_facts:
      Carries: A key to every door.
      Habit: Counts his passengers at midnight and at four.
    wants: To arrive with as many as he left with. He lost one once.
    play: Say it once, politely. Keep a hand near the emergency cord.
  - name: Ivy Tolland
    role: A rabbit trapper, for hire
    public: true
    face: woman, middle-aged, dark skin, black hair, curly hair, fedora, jacket, calm, no glasses
    public_facts:
      Has: The only lorry for ninety miles.
      People: Mirning. Her in-laws were moved off the range.
    wants: To know why her nephews are ill.
    play: Name your price. Ask what the load is.
site:
  title: The westbound Trans-Australian
  when: When planning starts.
  style: train
  scale: 1.5
  north: bottom
  grid: |
    ..............................
    ..............................
    =LLLLL111222DDDDDKKKVVVVEEEEE=
    =LLLLL111222DDDDDKKKVVVVEEEEE=
    =LLLLLCCCCCCDDDDDPPPVVVVEEEEE=
    ..............................
    ::::::::::::::::::::::::::::::
    ..............................
  rooms:
    L: {name: Lounge car, has: [piano, sofa]}
    1: {name: Rudd, has: [bed]}
    2: {name: Nell, has: [bed]}
    D: {name: Dining car, has: [4 booths]}
    K: {name: Galley, has: [stove]}
    V: {name: Mail van, has: [2 crates]}
    E: {name: Diesel, has: [machine, console east]}
  doors: [outside-L south, L-C, C-1, C-2, 1-2, outside-C, C-D, D-P, P-K, P-V, outside-K north, outside-V double south,
    V-E, outside-E south]
orders:
  - text: >-
      You signed Rudd out through the gate at Maralinga. You saw the bag. You have a son of six, and it is twenty
      years for that. Rudd would put his name to anything, if you asked him. Get a signed statement that it was
      {subject} who helped him.
    earns: You ask him for the false statement, and keep it from the others.
    truth: Against the order that he sign nothing. He will sign. Have someone walk in as the ink dries.
  - text: >-
      In Trieste they had him for nine days, and he never gave them your name. It is all he has left. Operations wants
      a confession, and so will others. He is to sign nothing and name nobody. If there is a paper, destroy it, whoever
      is holding it.
    earns: You wreck a teammate’s questioning of him, or destroy what he has signed.
    truth: Against the false statement. Once he is caught, he asks for a pen.
  - text: >-
      You have seen the room where they will keep him. No window. Get him off the train, as ordered. Then give him
      water, the team’s transport and an hour’s start. Operations can have the canister.
    earns: You hide the means of his escape from the team, or turn him loose.
    truth: Sinks the false statement, which he must swear to at home. Leave him a minute with one guard.
  - text: >-
      The one he left behind in Trieste was the one you were going to marry. You have been civil for six years. He
      will stand trial, and {subject} is too soft to see to it. Take Nell off the train as well, against orders. He will
      never run while you have her.
    earns: You take Nell, or threaten her to his face, behind the team’s back.
    truth: Against the order to let him run. Nell asks this agent for help, and trusts them.
  - text: >-
      You drove the lorry that moved the families off the range. You told them it was safe. Rudd has the true dust
      readings, and Operations wants them burnt. Get him to sign them, so that they will be believed, and give them to
      Ivy Tolland.
    earns: You keep the readings from the team, and get them to her or into the post.
    truth: Needs the signature that another order forbids. Show the readings when he is searched.
  - text: >-
      The doctor gives you until winter. You have told nobody. Rudd could have fifteen years yet, with Nell. Make it
      look as if you forced him to steal it. Leave the proof where {subject} will find it. They will have to report
      you, and it will hurt them.
    earns: You forge the proof against yourself, and let them believe it.
    truth: Wrecks both the false statement and the trial. When Rudd hears of it, he calls it a lie.
  - abeyance: true
    text: >-
      It was {subject} who sold the team in Trieste. We found the proof in Rudd’s desk. There are a great many doors on
      a train. See that they do not come back.
    earns: You do it yourself, or you let them go and swear that you did.
    truth: True. Rudd has known for six years. They were young and frightened, and he thought them worth keeping.
props:
  - type: file
    public: true
    name: Walter Rudd
    alias: Shepherd
    organization: Personnel Branch
    number: R/1931/44
    face: man, old, pale skin, grey hair, short hair, moustache, trench coat, calm, no glasses, no hat
    facts:
      Post: Security officer, Maralinga. Demoted after Trieste.
      Took: One trigger in a lead canister, 60 lb. One folder.
      Habits: Sits facing the door. Tea at three in the morning.
      Armed: Service revolver. Not handed in.
    text: >-
      The canister is safe while sealed. Opened, it would poison a carriage. He knows this. He wrote to us four times
      this year concerning ||the dust readings north of the line||. No reply was sent.
    stamp: Recover
  - type: ticket
    public: true
    title: First-class sleeper
    organization: Transcontinental Railway Office
    name: "{leader}"
    from: Cook, 10 p.m.
    to: Kalgoorlie
    date: 10 October 1957
    seat: Berth 9
    text: Passes Forrest 1.10 and Loongana 2.40. First stop Rawlinna, 5 a.m.
  - type: letter
    when: The conductor brings it, with tea, after Cook.
    to: To whichever of you they sent
    date: Thursday night
    text: >-
      I hoped it would be strangers. I shall not come quietly, so do it properly, the way I showed you. Mind the step
      between the cars. Nell knows nothing. Whatever you have to do to me, do not let her be the one who finds it.
    signed: W.
  - type: memo
    when: When Rudd or his luggage is searched.
    organization: Range Health Section
    from: Survey Party 2
    to: W. Rudd, Security
    date: 28 September 1957
    subject: Dust readings
    text: >-
      You asked for the true figures. At the northern soak they are forty times what was published. We found fresh
      cooking fires there, and the tracks of about twenty people. Some of the tracks were small. We have been told to
      record the area as empty. This is the only copy, and it is worth nothing unless an officer of the range signs
      it. I have a family, and will not.
    stamp: Destroy
notes: >-
  The plan shows only the cars that matter; add coaches as needed. **Spend a Setback:** a passenger gets a hand to the
  emergency cord; Rudd names the team’s next step, and has already spoiled it; the canister is dropped, and its seal
  begins to give. **The goal is met** once Rudd is on the ground alive, the canister is sealed and in the team’s hands,
  and the train runs on. What becomes of him then is up to them. Play that scene.
