format: 1
kind: mission
game: mirrors
title: The Long Straight
blurb: He taught you the trade. Now take him off a train at sixty miles an hour.
era: cold-war
author: spypress (model-written)
banner: beam
icon: nuclear
assignment: >-
  Take Walter Rudd, his daughter and a stolen bomb trigger off the Trans-Australian before its next stop, Rawlinna, at
  5 a.m. Keep them alive, keep it sealed, and hide the theft from the police.
opening:
  text: >-
    The Nullarbor Plain, 1957. Walter Rudd trained you all. He has one page proving that our atomic tests are
    poisoning desert families. We ignored it, so he stole a trigger for buyers who promise to print the page. At
    Rawlinna they will kill him and his daughter. Two constables aboard will search the train if it stops. Jump, and
    signal our aeroplane. I can plead that Rudd is mad. His page is worthless unless he signs it, but any signature
    proves him sane enough to hang.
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
    text: A gunman watches Rudd’s daughter, Nell. Which of you deals with him?
    harder: You once served with him. What does he know about you?
  - topic: The signal
    text: Our aeroplane can land beside the line. Who gives the word to jump, and signals the pilot?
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
      Has: The page, still unsigned.
    wants: Nell safe, and then his page printed, even if he hangs.
    play: >-
      Ask if they have eaten. Shoot to miss. Once Nell is rid of her guard, bring out the hidden page, and ask who has
      a pen. Jump if someone promises to post it. Otherwise they must carry you.
  - name: Nell Garvey
    role: His daughter
    public: true
    face: woman, young, pale skin, fair hair, ponytail, blouse, smiling, no glasses
    public_facts:
      Work: She is a nurse, and thinks that this is a holiday.
    wants: The truth about her father.
    play: Greet Dad’s friends from the office warmly. Once you know the truth, be brave, and beg him not to sign.
  - name: Con Pappas
    role: The conductor
    public: true
    face: man, middle-aged, tan skin, peaked cap, clean-shaven, uniform, stern, glasses
    public_facts:
      Carries: A key to every door.
      Rule: He stops the train if he sees anyone fall.
    wants: To lose no passenger.
    play: Ask once, politely. If they show you Nell’s danger, lend your key and look the other way.
  - name: Ivy Tolland
    role: The cook, a Mirning woman
    public: true
    face: woman, middle-aged, dark skin, black hair, curly hair, no hat, overalls, calm, no glasses
    public_facts:
      Family: Her in-laws were moved off the atomic range.
    wants: To know why her nephews are ill.
    play: >-
      Post anything for whoever gives you a straight answer. You can warn one camp, but only print will stop the
      tests.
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
  doors: [outside-L south, outside-L west, L-j, j-C, C-9 south, C-1 south, C-2 south, 1-2, outside-C north, C-a,
    a-D, D-P, P-K south, outside-K north, P-b, b-V, outside-V double south, V-G, outside-G east]
orders:
  - text: >-
      You saw the canister, and still let Rudd off the range. The inquiry will give you twenty years, and you have a
      son of six. Plan to reach Rudd first, alone. Get him to sign a statement, on the train, that it was {subject}
      who let him through.
    earns: You get him alone behind the team’s back, and ask for the false statement.
    truth: >-
      Collides with 2. Once Nell is free, Rudd signs if this agent swears to post his page. Handed in, the lie jails
      the teammate and hangs Rudd.
  - text: >-
      In Trieste they had Rudd for nine days, and he never gave them your name. Any paper that he signs tonight will
      prove him sane, and hang him. Plan so that no teammate is ever alone with him. If he does sign, destroy the
      paper, whoever holds it.
    earns: You wreck a teammate’s time alone with him, or take a signed paper from one.
    truth: Collides with 1 and 3. In planning, ask who goes to Rudd. Let this agent hear him ask for a pen.
  - text: >-
      You told the desert families that their new camp was safe. You know the one editor who would print the figures,
      but only from the original, signed. Have Rudd sign, though it will hang him. Hide the page in a mailbag, or have
      Ivy post it.
    earns: You get the page signed, or smuggle it past a teammate.
    truth: >-
      Collides with 2 and 4. The page can be stolen back from the mail van or from Ivy. A forged signature that fools
      the editor hangs Rudd just the same.
  - text: >-
      The one whom Rudd left behind in Trieste was going to marry you. You have been civil for six years. That page of
      figures is his last hope. Get it, whoever has it, and burn it while he watches.
    earns: You take the page from a teammate, or burn it against a teammate’s wishes.
    truth: >-
      Collides with 3. Let this agent see where the page goes. Taking it is an ordinary roll by the taker. If it burns,
      Rudd must be carried off.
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
    truth: >-
      Collides with 1, since both stories cannot be true. Handed in, it frees Rudd, whatever he has signed,
      and hangs this agent.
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
      The canister is safe while sealed, but would split if thrown from a train unpadded. He wrote to us four times
      this year about fallout at ||the northern soak||. No reply was sent, and no editor that he tried would see him.
      We can put the trigger back quietly. If the police hear of it, nothing can save him.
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
    text: First stop Rawlinna, 5 a.m. Passengers must not open the outer doors while the train is moving.
  - type: letter
    when: From Rudd, as they board.
    to: To whichever of you they sent
    date: Thursday night
    text: >-
      I hoped it would be strangers. I shall not come quietly, so do it properly, the way I showed you. They made me
      bring Nell. She knows nothing, and they have a man watching her. Whatever you do to me, do not leave her to
      them. I know what signing will cost me, and I shall not
      do it until she is out of their hands.
  - type: memo
    when: Rudd’s page. Once Nell is rid of her guard.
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
  **The goal is met** when Rudd, Nell and the sealed canister reach the aeroplane, and the police know nothing of the
  trigger or Rudd’s part.

  **No special effect wins it.** Nell and the canister are guarded apart. Whatever Rudd believes, he fights to stay
  while Nell is watched.

  **The clock.** They board at midnight. At three, or at any alarm, the buyers drag whatever they still hold into the
  lounge car. At five, twenty more board at Rawlinna, and it is too late.

  **The constables** stay put unless they hear a shot or the cord is pulled. If the train stops early, the team must
  shake off constables and buyers on a moonlit plain.

  **Setbacks.** On a spoilt roll, Pappas reaches for the cord; the canister slides towards an open door; or Nell runs
  back for Rudd.

  **Win or lose,** ask what became of Rudd’s page. Signed and posted to the editor in order 3, it stops the tests, and
  Rudd, if alive, hangs. Posted anywhere else, it only hangs him. Unsigned or destroyed, it leaves the tests running and
  Rudd in an asylum.
