format: 1
kind: mission
game: mirrors
title: No Legal Move
blurb: Eleven lives hang on a game of chess. Neither player must ever know.
era: cold-war
author: spypress (model-written)
banner: airmail
icon: chess-king
assignment: >-
  Make the last game at St Brannock’s Hotel end in stalemate, signed and wired to the papers by midnight tomorrow,
  with neither player knowing that it was steered.
opening:
  text: >-
    Ceylon, July 1970, Friday night. For years Ilona Dravec’s trainer hid our messages in reports of her chess games,
    and eleven agents read them in her country’s papers. She never knew. On Monday he was arrested, and he will soon
    talk. One signal remains: if her game ends in stalemate, the draw in which a player cannot move, they all run.
    Play resumes at four tomorrow. Both players mean to win, and either would report a fix.
  question: How do you give a champion an idea that she thinks is her own?
questions:
  - topic: The watcher
    text: Who is the watcher from Dravec’s embassy, and what has made him suspicious?
    harder: How many people has he brought, and which of you does he know?
  - topic: The young man
    text: Walpola trusts only Mr Perera, his old headmaster. How do you get Perera to suggest a greedy move?
    harder: What makes Perera almost impossible to lie to?
  - topic: The envelope
    text: Dravec’s next move is sealed in an envelope. Where does the arbiter keep it?
    harder: What small thing has he done to it, so that he will know?
  - topic: The register
    text: The hotel is full. In whose place are you staying, and how will you leave?
    harder: Which of the real guests is on the morning train?
  - topic: The quiet room
    text: Nobody may come within ten feet of the board. What device reaches across?
    harder: What has a week of rain done to it?
  - topic: The helper
    text: Her new helper, Borek, will spot the trap. How do you silence him?
    harder: The walls are one plank thick. Who lies awake next door?
  - topic: Between moves
    text: Both players stroll between moves. Where, and how does your leader get someone there first?
    harder: Who follows three steps behind?
  - topic: Losing hope
    text: Dravec never settles for a draw. What will make her stop believing that she can win?
    harder: Who in her party will be working to keep her spirits up?
  - topic: One of eleven
    text: Which of you recruited one of the eleven?
    harder: Why might that one see the signal and stay?
sparks:
  - title: Hot-water bottles
    icon: water-flask
    text: >-
      At nine each night a room servant goes along the corridor with a trolley, and puts a hot-water bottle in every
      bed. No door is shut to him.
    use: What has he noticed, in thirty years of being overlooked?
  - title: The lounge board
    icon: chess-pawn
    text: >-
      An old set stands by the fire with someone’s game left on it. Dravec cannot pass a position without stopping to
      solve it.
    use: What will she find there tonight? Who else stops to look?
  - title: Full moon
    icon: lotus-flower
    text: >-
      Tomorrow is Poya, the full-moon holy day. The bar is shut and half the staff are at the temple. Walpola goes
      there at dawn, in white, alone.
    use: It is a mile each way. Who offers to share an umbrella?
  - title: The lights fail
    icon: candle-light
    text: >-
      Most evenings the wind brings a branch down on the line. The generator takes ninety seconds to start. Both
      players could go on without a board.
    use: You cannot move a piece without their knowing. What can you move?
  - title: The veranda
    icon: heavy-rain
    text: >-
      Two hundred tea pluckers, clerks and schoolboys follow the game on a wall board, out of the rain. At a good
      move, they sigh.
    use: The players can just hear it. Could a crowd be taught to sigh?
  - title: A postcard
    icon: envelope
    text: >-
      Her trainer posts her a chess problem wherever she plays. This week none has come, and she asks at the desk
      twice a day.
    use: It could be forged. What would she know at once was missing?
cast:
  - name: Ilona Dravec
    role: The champion
    public: true
    face: woman, middle-aged, pale skin, grey hair, bun, roll-neck, black clothes, calm, no glasses
    public_facts:
      Home: She flies on Sunday.
    wants: To win. News of the arrest costs an hour of play, but serves as the nudge for step 4.
    play: Pause, then answer.
  - name: Tissa Walpola
    role: The challenger
    public: true
    face: man, young, brown skin, black hair, wavy hair, clean-shaven, shirt, white clothes, worried, no glasses
    public_facts:
      Stake: His father pawned the shop for the match fee. Only a win redeems it.
    wants: To deserve the title.
    play: Be courteous and tired.
  - name: Arul Sabapathy
    role: The arbiter
    public: true
    face: man, old, dark skin, white hair, parted hair, moustache, glasses, suit, stern
    public_facts:
      Career: A retired judge.
    wants: A clean match. He signs only what he has seen played.
    play: Ask one small question.
  - name: Phyllis Jansz
    role: The telegraphist
    public: true
    face: woman, young, tan skin, black hair, curly hair, blouse, earrings, smiling, no glasses
    public_facts:
      Duty: Wires results to six papers.
    wants: No mistakes. She checks every result with Sabapathy, so forgery fails.
    play: Read everything back.
site:
  title: St Brannock’s Hotel
  when: When planning starts.
  text: Dravec’s passport is in her handbag. She parts with it only during play, when bags are left at the hall desk.
  grid: |
    *..MMMMM*KKKKGGGSSSSSS.*
    .*.MMMMM.KKKKGGGSSSSSS..
    *..MMMMMAAADDDDDC111222.
    ...MMMMMAAADDDDDC111222.
    .*.MMMMMCCCCCCCCCCCCCCC.
    .VVVVVVVLLLLLHHHTTTBBBB*
    .VVVVVVVLLLLLHHHTTTBBBB.
    .VVVVVVVVVVVVVVV...BBBB.
    *VVVVVVVVVVVVVVV::::::::
  rooms:
    M: {name: Playing room, has: [round table centre, seats south]}
    S: {name: Stairs to guest rooms, has: [stairs]}
    A: {name: Arbiter, has: [bed]}
    D: {name: Dining room, has: [2 round tables]}
    K: {name: Kitchen, has: [stove]}
    G: {name: Generator, has: [machine]}
    1: {name: Dravec, has: [bed]}
    2: {name: Walpola, has: [bed]}
    L: {name: Lounge, has: [fireplace, sofa, round table]}
    H: {name: Hall, has: [counter]}
    T: {name: Telegraph, has: [desk]}
    B: {name: Billiards, has: [billiards]}
    V: {name: Veranda, open: true, has: [display west, bench]}
  doors: [V-H double south, V-L south, V-M, M-C double, C-A, C-D, C-1, C-2, C-L, C-H arch, C-S arch, H-T,
    C-B, D-K, K-G, outside-K north, outside-G north, outside-C east, outside-B south]
orders:
  - text: >-
      When the eleven vanish, Dravec will be jailed. Operations accepts this. You do not. Tell her of her trainer’s
      arrest, but not why, though it costs the team time. She needs her passport to defect, and it lies
      at the hall desk during play. Keep it safe.
    earns: You tell her, or take the passport from a teammate.
    truth: Collides with 2. At the interval she asks both agents for news of him. She always finishes the game.
  - text: >-
      Your brother, a clerk in Dravec’s country, signed for her return, and goes to prison if she defects. Keep her
      from hearing of the arrest. During play, take her passport from the hall desk to the embassy’s watcher.
    earns: You keep a teammate from her, or hand over the passport.
    truth: Collides with 1. The watcher keeps it in his raincoat, where one roll can steal it back.
  - text: >-
      A draw ruins Walpola’s family. A bookmaker on the veranda offers forty to one against stalemate, and will take
      Dravec’s passport as the stake. During play, get it from the hall desk, and bet for Walpola’s father.
    earns: You take the passport behind the team’s back, or lay the bet.
    truth: Collides with 1 and 2. The bookmaker keeps it in his satchel until Monday. Stealing it back voids the bet.
  - text: >-
      Sabapathy once tried you, and believed you. A betting scandal would ruin him, and someone on this team means to
      bet. Stop them. If you have not found out who by the interval, tell him that it is {subject}.
    earns: You search or foil a teammate, or name one to him.
    truth: Collides with 3. Sabapathy bars the suspect from the playing room, but not from the rest of the hotel.
  - text: >-
      The trainer was your friend. One of the eleven sold him: the chemist, who reads only the Courier. Before the game
      ends, bribe Jansz to leave that paper off her list.
    earns: You get it struck off, behind the team’s back.
    truth: Collides with 4, who sees money change hands. Five papers still win.
  - text: >-
      Someone on this team is helping Dravec’s embassy, and you believe that it is {subject}. Tell them, and nobody
      else, one false thing about the plan. Watch who acts on it.
    earns: They rely on your lie, and you let them.
    truth: Hunts 2. Let the watcher act on the lie, by chance.
  - abeyance: true
    text: The trainer was arrested two days after {subject} drew his file. See that they do not come back.
    earns: You arrange it quietly, or hide them and report it done.
    truth: They begged to have him brought out. Whoever refused wants it forgotten.
props:
  - type: memo
    public: true
    organization: Analysis Section
    from: Our chess adviser, at the end of a telephone
    to: "{leader}"
    date: Friday 17 July 1970
    subject: The adjourned game
    text: >-
      You need not understand chess. Three things must happen. First, learn the move that Dravec sealed tonight, so
      that I can work out the rest. Do not change it: she would know. Second, Walpola must take her last pawn. It looks
      free, but he is careful. Third, she must give up hope of winning, and see that she can throw away her rook. He
      has to take it, and she is left with no legal move. An agreed draw is no use. Neither will play a move just
      because someone says so. Nudge them, overnight or as they stroll between moves. Expect her embassy to try for an
      adjournment, and then for the telegraph. You could wire by nine, but every slip will cost an hour.
    stamp: Burn
  - type: cutting
    public: true
    newspaper: The Up-Country Mail
    date: Friday 17 July 1970, late edition
    headline: All Level, and One Game Left
    subhead: Play resumes on Saturday at four
    face: man, young, brown skin, black hair, wavy hair, clean-shaven, shirt, white clothes, worried, no glasses
    caption: Mr Walpola
    text: >-
      Madame Dravec thought for fifty minutes tonight before sealing her move, and retired with Mr Borek, who stands in
      for her absent trainer. Mr Walpola will sit up with his old headmaster, Mr Perera. There will be an interval at
      six, and all bags must be left at the hall desk. Six papers in her country are holding their presses until
      midnight for the signed result. More rain is expected.
  - type: telegram
    when: At the interval. Dravec asks an agent what it means.
    to: Dravec, St Brannock’s Hotel, Nuwara Eliya
    from: Chess Federation, Foreign Section
    date: 18 July 1970
    text: >-
      Your trainer is resting and cannot write. Kindly stop asking. His flat has been let. Federation expects a win.
      You will be met at the aeroplane.
  - type: letter
    when: To the least careful agent, before play.
    from: A. Sabapathy, Arbiter
    date: Saturday
    text: >-
      I sat for twenty-six years, and came to know the look of a person who is waiting for a particular word. You have
      it. I have made no note as yet. I take tea on the veranda at the interval, and
      should like to be told that there is a good reason.
    signed: A. S.
notes: |
  **Five steps** each need a scene and a roll, won if the agent narrates (11 or more). Otherwise narrate its failure.
  Nudges may be planted overnight. A retry needs a new idea, and delays everything an hour. A special effect wins one
  step at most.

  **1. Friday night: read the sealed move.** Failure: Sabapathy, uneasy, postpones the 4.00 start.

  **2. At 5.00: nudge Walpola to take her pawn.** Failure: he plays safe.

  **3. At 6.00, the interval: the embassy’s watcher demands an adjournment.** Sway Sabapathy. Failure: the argument
  drags on.

  **4. At 8.00: nudge Dravec to give up her rook,** forcing stalemate. Failure: she fights on.

  **5. At 9.00: wire the result.** The watcher’s men hold the telegraph room. Failure: they keep Jansz out.

  **Setbacks** also bring Borek, a power cut or a witness. Spend none on the last try, at midnight.

  **They win** when Jansz wires. On Sunday, eleven people put down their newspapers and leave home.

  **They lose** after midnight, or if either player learns of the fix. The eleven are arrested.

  **Dravec** escapes with the team if she knows of her trainer’s arrest and has her passport. Otherwise she flies
  home to prison.
