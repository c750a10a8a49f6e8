format: 1
kind: mission
game: mirrors
title: The Long Straight
blurb: He taught you the trade. Now take him off a train that must not stop.
era: cold-war
author: spypress (model-written)
banner: beam
icon: nuclear
assignment: >-
  Take Walter Rudd and a stolen bomb trigger off the Trans-Australian without its stopping, and put both on our
  aeroplane at Forrest by 6 a.m., with Rudd alive and its canister sealed.
opening:
  text: >-
    The Nullarbor Plain, October 1957. Walter Rudd trained you all, and in Trieste he went back for you. We ignored
    his warnings about bomb-test fallout, so he has stolen a trigger, for buyers who promise to print his figures.
    They will meet him at Rawlinna, and kill him. The police know nothing, but if the train stops, two constables
    aboard will search it, and he hangs. Bring him in, with those figures unpublished, and I can make it prison.
  question: What did Rudd teach each of you, that he will be expecting you to do?
questions:
  - topic: The last straw
    text: Rudd was loyal for twenty-six years. What did he see on the atomic range that ended it?
    harder: Which of you did he try to tell?
  - topic: The escort
    text: Who are the buyers, and who commands the people that they have put on the train?
    harder: What are their orders if Rudd changes his mind?
  - topic: Getting on
    text: You reach Cook as the train is leaving, with the only ticket to be had. How do the rest get on?
    harder: Who has to pass the two constables, and what is in that agent’s bag?
  - topic: The canister
    text: The trigger’s canister weighs sixty pounds, and is warm. Where is it, and who can steal it while he is awake?
    harder: Who is asleep on the other side of that wall?
  - topic: Getting off
    text: Fifty miles an hour, and limestone either side. What rig gets a man of sixty down alive?
    harder: It has to work when he is fighting it. Who goes last, without it?
  - topic: The cord
    text: Any of 140 passengers can stop the train. What are they told, when the noise begins?
    harder: Which of them has seen a gunshot wound before?
  - topic: The gun
    text: The buyers have a gunman watching Nell. Where does he sit, and which of you deals with him?
    harder: You once served with him. What does he know about you?
  - topic: The plain
    text: Where do you jump, whom has your leader asked to meet you, and who chases you to Forrest?
    harder: You come off twenty miles late. What is out there?
  - topic: Trieste
    text: Rudd went back for you in 1951. What did it cost him?
    harder: Who was left behind so that you could be carried?
sparks:
  - title: No bends
    icon: railway
    text: >-
      The line runs dead straight for 297 miles. A headlamp shows half an hour before it arrives. At 3.15, ninety
      miles past Forrest, the train slows for a curve.
    use: It is the softest place to jump. Can you drive back in time?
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
    text: >-
      The first satellite went up last week. Nobody is sure when it passes, so the stewards will wake everyone at the
      first shout.
    use: For five minutes every face is at the windows on one side. Which side do you need?
cast:
  - name: Walter Rudd
    role: Your old chief
    public: true
    face: man, old, pale skin, grey hair, short hair, moustache, trench coat, calm, no glasses, no hat
    public_facts:
      Condition: Sixty. Bad knee, good shot.
      Carries: The figures, in his coat.
    wants: His figures in print, and Nell safe.
    play: Ask if they have eaten. Fight hard, but shoot to miss.
  - name: Nell Ashby
    role: His daughter
    public: true
    face: woman, young, pale skin, fair hair, ponytail, blouse, smiling, no glasses
    public_facts:
      Work: A nurse, widowed. Thinks this is a holiday.
      Aboard: The buyers made him bring her, as a pledge.
    wants: To find out why he has stopped sleeping.
    play: Greet Dad’s friends from the office. Then work it out.
  - name: Con Pappas
    role: The conductor
    public: true
    face: man, middle-aged, tan skin, peaked cap, clean-shaven, uniform, stern, glasses
    public_facts:
      Carries: A key to every door.
      Habit: Counts heads at midnight and at four.
    wants: To lose nobody. If his count is short, he goes for the emergency cord.
    play: Ask once, politely.
  - name: Ivy Tolland
    role: A rabbit trapper, for hire
    public: true
    face: woman, middle-aged, dark skin, black hair, curly hair, no hat, overalls, calm, no glasses
    public_facts:
      Has: The only lorry for ninety miles.
      People: Mirning. Her in-laws were moved off the atomic range.
    wants: To know why her nephews are ill.
    play: Name your price. Ask what the load is.
site:
  title: The westbound Trans-Australian
  when: When planning starts.
  text: >-
    The train leaves Cook at 10 p.m., runs through Forrest at 1.10, slows for a curve at 3.15, and first stops at
    Rawlinna at 5. After the curve it is too far to drive back. Rudd plays the piano at eleven, moves the canister at
    midnight, and takes tea alone at one. Whenever the team jumps, something must satisfy Pappas’s count at four.
  style: train
  scale: 1.25
  north: bottom
  floors:
    - title: Front half, behind the diesel (add coaches as needed)
      grid: |
        ==DDDDDDDDDKKKKKPP=VVVVVVVVVVVGGGGG=
        =aDDDDDDDDDKKKKKPPbVVVVVVVVVVVGGGGG=
        ==DDDDDDDDDPPPPPPP=VVVVVVVVVVVGGGGG=
    - title: Rear half
      grid: |
        =LLLLLLLLLLLLLLLL=CC999911112222CC==
        =LLLLLLLLLLLLLLLLjCC999911112222CCa=
        =LLLLLLLLLLLLLLLL=CCCCCCCCCCCCCCCC==
  rooms:
    G: {name: Constables, has: [bench]}
    V: {name: Mail van, has: [4 crates, shelf]}
    K: {name: Galley, has: [stove]}
    D: {name: Dining car, has: [4 booths]}
    2: {name: Nell, has: [bed]}
    1: {name: Rudd, has: [bed]}
    9: {name: Berth 9, has: [bed]}
    L: {name: Lounge car, has: [piano, 2 sofas, bar]}
  doors: [outside-L south, outside-L west, L-j, j-C, C-9 south, C-1, C-2 south, 1-2, outside-C north, C-a, a-D, D-P,
    P-K south, outside-K north, P-b, b-V, outside-V double south, V-G, outside-G east]
orders:
  - text: >-
      You let Rudd off the range, and you saw the canister. That means twenty years in jail, and you have a son of
      six. Plan to reach Rudd first, alone. Get him to sign a statement, on the train, that it was {subject} who let
      him through.
    earns: You get him alone behind the team’s back, and ask for the false statement.
    truth: Collides with 2, who should walk in as the ink dries. Rudd hates it, but signs for the boy’s sake.
  - text: >-
      In Trieste they had Rudd for nine days, and he never gave them your name. Now anything that he signs will hang
      him. Plan so that no teammate is ever alone with him. If he does sign a paper, destroy it, whoever is holding
      it.
    earns: You wreck a teammate’s time alone with him, or take a signed paper from one.
    truth: Collides with 1 and 3. Have Rudd ask the steward for a pen, in this agent’s hearing.
  - text: >-
      You moved the families off the range, and told them that it was safe. You know the one editor who would print
      the figures. Have Rudd sign the page, though it may hang him: a copy proves nothing. Get it into the mailbags,
      or to Ivy Tolland.
    earns: You get the page signed, or smuggle it past a teammate.
    truth: Collides with 2 and 4. The page says that fallout is forty times what was published, where families camp.
  - text: >-
      The one whom Rudd left behind in Trieste was going to marry you. You have been civil for six years. Before he
      leaves the train, get his page of figures and burn it while he watches. Tell the team that {subject} lost it.
    earns: You take the page from Rudd or a teammate, burn it, or shift the blame.
    truth: Collides with 3. Let this agent see where the page is put. If it burns, Rudd stops shooting to miss.
  - text: >-
      You have seen the cell where they will keep him. It has no window. Put Rudd on the aeroplane, as ordered, but
      give him a chance at the other end. While you are still on the train, steal {subject}’s pistol and papers, and
      slip them to him.
    earns: You rob your teammate, or arm Rudd behind the team’s back.
    truth: >-
      Undoes 2, who wants him safe. Rudd does not wait: he draws it on the plain, and demands the transport.
  - text: >-
      The doctor gives you until winter. Rudd could have fifteen years yet, with Nell. Forge proof that you forced him
      to steal the trigger, and let {subject} find it on the train. They will have to treat you as the enemy.
    earns: You plant the proof against yourself, and let the team believe it.
    truth: Collides with 1, since both stories cannot be true. When Rudd hears of it, he calls it a lie.
  - abeyance: true
    text: >-
      It was {subject} who sold the team in Trieste. We found the proof in Rudd’s desk. There are a great many doors
      on a train. See that they do not come back.
    earns: You do it yourself, or you let them go and swear that you did.
    truth: True. Rudd has known for six years. The traitor was young and frightened, and he thought them worth keeping.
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
      Took: One trigger in a lead canister, 60 lb. One page of figures, the only copy.
      Habits: Sits facing the door. Piano at eleven, tea alone at one.
      Armed: Service revolver. Not handed in.
    text: >-
      The canister is safe while sealed. Opened, it would poison a carriage. He wrote to us four times this year about
      fallout at ||the northern soak||. No reply was sent. The range will not miss the trigger until morning, and the
      police have not been told.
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
    text: Passes Forrest 1.10 and the curve 3.15. First stop Rawlinna, 5 a.m.
  - type: letter
    when: Half an hour after Cook. Rudd has spotted them.
    to: To whichever of you they sent
    date: Thursday night
    text: >-
      I hoped it would be strangers. I shall not come quietly, so do it properly, the way I showed you. Mind the step
      between the cars. Nell knows nothing, and they have a man watching her. Whatever you do to me, do not leave her
      to them.
    signed: W.
  - type: memo
    when: The figures. Rudd shows them to the first agent he meets.
    organization: Range Health Section
    from: Survey Party 2
    to: W. Rudd, Security
    date: 28 September 1957
    subject: Fallout figures
    text: >-
      You asked for the true figures. At the northern soak they are forty times what was published. We found fresh
      cooking fires there, and the tracks of about twenty people. Some of the tracks were small. We have been told to
      record the area as empty. This is the only copy, and it is worth nothing unless an officer of the range signs
      it. I have a family, and will not.
    stamp: Destroy
notes: >-
  **The goal is met** when Rudd, alive, and the sealed canister are on the aeroplane, and the train never stopped.
  Play the drive too, with the buyers’ men behind, and keep orders secret until take-off.

  **Rudd resists** until he has seen Nell safe and his figures sent to an editor. He may believe a lie, but still
  wants to see both done. Otherwise he must be carried.

  **Getting off** takes a roll each for Rudd, the canister and the last agent. A gadget makes these possible, not
  safe. The gunman is not the buyers’ only man.

  **Setbacks:** a spoilt roll puts a passenger’s hand on the cord, brings a curious constable, shows that Rudd foresaw
  this step, or starts the canister’s seal working loose.
