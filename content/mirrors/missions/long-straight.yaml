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
  Take Walter Rudd, his daughter and a stolen bomb trigger off the Trans-Australian by 5 a.m., alive and intact. The
  train must not stop.
opening:
  text: >-
    The Nullarbor Plain, 1957. Walter Rudd trained you all. We ignored his figures on bomb-test fallout, so he has
    stolen a trigger for buyers who promise to print them. At Rawlinna they will kill him and his daughter. Two
    constables aboard search any train that stops early, and would find the trigger. Jump after three, and our
    aeroplane will find you. I can plead that he is mad, provided he signs nothing. Otherwise he hangs.
  question: What did Rudd teach each of you, that he will be expecting you to do?
questions:
  - topic: The last straw
    text: What did Rudd see on the atomic range that turned him?
    harder: Which of you did he try to tell?
  - topic: The escort
    text: Who are the buyers, and who leads their men aboard?
    harder: What are their orders if Rudd changes his mind?
  - topic: Getting on
    text: You have one ticket. How do the rest board at Cook?
    harder: Who has to pass the two constables, and what is in that agent’s bag?
  - topic: The canister
    text: Where is the trigger’s canister, and who steals it?
    harder: It weighs sixty pounds, and is warm. Who is asleep next to it?
  - topic: Getting off
    text: What rig gets people down alive at sixty miles an hour?
    harder: It has to work when he is fighting it. Who goes last, without it?
  - topic: The cord
    text: What keeps 140 passengers from the emergency cord?
    harder: Which of them has seen a gunshot wound before?
  - topic: The gun
    text: A gunman watches Nell. Which of you deals with him?
    harder: You once served with him. What does he know about you?
  - topic: The signal
    text: Who gives the word to jump, and signals the pilot?
    harder: Who else will see the signal?
  - topic: Trieste
    text: Rudd went back for you in Trieste. What did it cost him?
    harder: Who was left behind so that you could be carried?
sparks:
  - title: No bends
    icon: railway
    text: >-
      The line runs dead straight for 297 miles. A headlamp shows half an hour before it arrives. Every car is braked
      from one air pipe.
    use: Uncouple a car and the whole train stops. Who else knows that?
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
    use: It could save a lame man’s life. Who else will feel the brakes?
  - title: Blowholes
    icon: cave-entrance
    text: The plain is hollow. Holes a yard wide drop into caves, and at night you can hear the air coming out.
    use: One could hide a man for a week. Who knows where they are, and who is jumping in the dark?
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
      Health: He is sixty, and lame.
      Has: The page of figures, unsigned.
    wants: The figures printed, even if he hangs.
    play: Ask if they have eaten. Fight hard, but shoot to miss.
  - name: Nell Garvey
    role: His daughter
    public: true
    face: woman, young, pale skin, fair hair, ponytail, blouse, smiling, no glasses
    public_facts:
      Work: She is a nurse, and thinks that this is a holiday.
    wants: The truth about her father.
    play: Greet Dad’s friends from the office warmly.
  - name: Con Pappas
    role: The conductor
    public: true
    face: man, middle-aged, tan skin, peaked cap, clean-shaven, uniform, stern, glasses
    public_facts:
      Carries: A key to every door.
      Rule: He stops the train if he sees anyone fall.
    wants: To lose nobody.
    play: Ask once, politely.
  - name: Ivy Tolland
    role: The cook, a Mirning woman
    public: true
    face: woman, middle-aged, dark skin, black hair, curly hair, no hat, overalls, calm, no glasses
    public_facts:
      Family: Her in-laws were moved off the atomic range.
    wants: To know why her nephews are ill.
    play: Help anyone who gives you a straight answer.
site:
  title: The Trans-Australian
  when: When planning starts.
  style: train
  scale: 1
  north: bottom
  floors:
    - title: Front half. The diesel is to the right
      grid: |
        ==DDDDDDDDDKKKKKPP=VVVVVVVVVVVGGGGG=
        =aDDDDDDDDDKKKKKPPbVVVVVVVVVVVGGGGG=
        ==DDDDDDDDDPPPPPPP=VVVVVVVVVVVGGGGG=
    - title: Rear half. Its right end joins the dining car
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
    L: {name: "Lounge car (buyers)", has: [piano, 2 sofas, bar]}
  doors: [outside-L south, outside-L west, L-j, j-C, C-9 south, C-1 south, C-2 south, 1-2, outside-C north, C-a, a-D, D-P,
    P-K south, outside-K north, P-b, b-V, outside-V double south, V-G, outside-G east]
orders:
  - text: >-
      You let Rudd off the range, and you saw the canister. That means twenty years in jail, and you have a son of
      six. Plan to reach Rudd first, alone. Get him to sign a statement, on the train, that it was {subject} who let
      him through.
    earns: You get him alone behind the team’s back, and ask for the false statement.
    truth: >-
      Collides with 2. Rudd signs only if this agent swears to post the page, and then warns the teammate. Handed in,
      it jails the teammate and hangs Rudd.
  - text: >-
      In Trieste they had Rudd for nine days, and he never gave them your name. Any paper that he signs tonight will
      prove him sane, and hang him. Plan so that no teammate is ever alone with him. If he does sign, destroy the
      paper, whoever holds it.
    earns: You wreck a teammate’s time alone with him, or take a signed paper from one.
    truth: Collides with 1 and 3. Once Nell is free, Rudd asks for a pen in this agent’s hearing.
  - text: >-
      You told the desert families that their new camp was safe. You know the one editor who would print the figures,
      but only from the original, signed. Have Rudd sign, though it will hang him. Hide the page in a mailbag, or have
      Ivy post it.
    earns: You get the page signed, or smuggle it past a teammate.
    truth: Collides with 2 and 4. A rival who has a grab left may use it on the mailbag, or on Ivy.
  - text: >-
      The one whom Rudd left behind in Trieste was going to marry you. You have been civil for six years. That page of
      figures is all he lives for. Get it, whoever has it, and burn it while he watches.
    earns: You take the page from a teammate, or trick one into giving it up.
    truth: Collides with 3. Let this agent see where the page is put. If it burns, Rudd stops shooting to miss.
  - text: >-
      You have seen the asylum where they will keep him. His room has no window. Take Rudd off the train, as ordered,
      but give him a chance afterwards. Before the jump, steal {subject}’s passport and money, and slip them to him in
      private.
    earns: You rob your teammate, or equip Rudd behind the team’s back.
    truth: >-
      Collides with 2, who allows no private talks. If Rudd keeps the passport, he vanishes at the first refuelling.
  - text: >-
      The doctor gives you until winter. Rudd could have fifteen years yet, with Nell. Forge proof that you forced him
      to steal the trigger, and let {subject} find it on the train. They will have to treat you as the enemy.
    earns: You plant the proof against yourself, and let the team believe it.
    truth: Collides with 1, since both stories cannot be true. Handed in, it frees Rudd and hangs this agent.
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
      Habits: Sits facing the door. Piano at one, tea alone at two.
      Armed: Service revolver. Not handed in.
    text: >-
      The canister is safe while sealed. Opened, it would poison a carriage. He wrote to us four times this year about
      fallout at ||the northern soak||. No reply was sent, and no editor that he tried would see him. The range will
      not miss the trigger until morning, and the police have not been told.
    stamp: Recover
  - type: ticket
    public: true
    title: First-class sleeper
    organization: Transcontinental Railway Office
    name: "{leader}"
    from: Cook, midnight
    to: Kalgoorlie
    date: 10 October 1957
    seat: Berth 9
    text: First stop Rawlinna, 5 a.m. In pencil, “Rocks until 3. Do not jump before.”
  - type: letter
    when: At 12.30, from Rudd.
    to: To whichever of you they sent
    date: Thursday night
    text: >-
      I hoped it would be strangers. I shall not come quietly, so do it properly, the way I showed you. They made me
      bring Nell. She knows nothing, and they have a man watching her. Whatever you do to me, do not leave her to
      them. I sign nothing until she is safe.
  - type: memo
    when: The page. Once Nell is free.
    organization: Range Health Section
    from: Survey Party 2
    to: W. Rudd, Security
    date: 28 September 1957
    subject: Fallout figures
    text: >-
      You asked for the true figures. At the northern soak they are forty times what was published. We found fresh
      cooking fires there, and the tracks of about twenty people. Some of the tracks were small. We have been told to
      record the area as empty. This is the only copy, and it is worth nothing unless you or I sign it. I have a
      family, and will not.
    stamp: Destroy
notes: >-
  **The clock.** They board at midnight. Each step takes 30 minutes, won or lost, and is won if the agent narrates (11
  or more). Otherwise the buyers interrupt, and it must be tried again. At 2 the buyers check on Nell and the
  canister: keeping either takes a step. Rocks make any jump fatal until 3, which leaves four steps before Rawlinna.

  **Rudd** believes a warning that the buyers will kill them both, but dares not move while Nell is watched. He
  recites the page, but hides it until she is free. Then he signs it for the first agent to name an editor, or gives
  it unsigned to one who promises to find one. He jumps once Nell is off, if he believes that it will be posted or is
  overpowered.

  **The page’s holder** decides its fate. Each rival gets one grab, which takes no time and needs 16 or more.

  **The jump** is three steps, each with a price. Name the prices at boarding. A step won before 3, using a detail of
  the plan (a rig, a slow order, locking up the buyers), removes one price. Only two can be removed. A lost roll
  delays that jump, and hurts nobody. The agents jump freely.

  **1. Nell** jumps only with an agent, who breaks a leg.

  **2. The canister** needs every mailbag as padding, so only Ivy can now post the page.

  **3. Rudd** needs the train slowed, which brings the buyers. One agent stays to hold them off, and is jailed.

  **Pappas** sees the first jump, unless won over or drawn away. Keeping him from the emergency cord takes a step.

  **Setbacks.** A spoilt roll wakes a witness, or brings the constables, as gunfire does. Sending them away takes a
  step.

  **The goal is met** when all three are down. If the train stops, all who are left are arrested. At 5, the buyers
  kill Rudd or Nell if aboard, and take what is left, but never search Ivy or the mail. If either dies, the mission is
  lost, but bringing home the trigger saves the agents’ jobs.

  **If the page is signed and posted,** win or lose, the families in the fallout are rescued, and Rudd hangs.
  Otherwise they stay there, and Rudd goes to an asylum, unless a paper that he signed is handed in.
