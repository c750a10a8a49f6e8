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
    Ceylon, July 1970. For years Ilona Dravec’s trainer hid our messages in her chess moves, and eleven agents read them
    in her country’s papers. She never knew. On Monday he was arrested. One signal remains: if her game ends in
    stalemate, the draw in which a player cannot move, they all run. Play resumes at four tomorrow. Both players mean
    to win. Burn the trainer’s notebook if you can, and guard your escape money.
  question: How do you give a champion an idea that she thinks is her own?
questions:
  - topic: The other reader
    text: Who has come from her embassy to watch, and how much of the code have they broken?
    harder: How many people have they brought, and which of those plays better chess than any of you?
  - topic: The young man
    text: Walpola must make one greedy move. How do you get his old headmaster to suggest it?
    harder: What makes the headmaster almost impossible to lie to?
  - topic: The envelope
    text: Her next move is sealed in an envelope. Where does the arbiter keep it, and who can reach it?
    harder: What small thing has he done to it, so that he will know?
  - topic: The register
    text: The hotel is full. In whose place are you staying, and who holds the escape money for the road down?
    harder: Which of the real guests is on the morning train?
  - topic: The quiet room
    text: Nobody may speak or come within ten feet of the board. What device reaches across that distance?
    harder: What has a week of rain done to it?
  - topic: The helpers
    text: Each player has a helper who tests moves all night. Which would spot the trap, and must be silenced?
    harder: The walls are one plank thick. Who lies awake next door?
  - topic: The audience
    text: Once play resumes you cannot talk. How does your leader direct the team from a seat in the audience?
    harder: What could halt the game, and carry it past midnight?
  - topic: Losing hope
    text: Dravec never settles for a draw. What will make her stop believing that she can win?
    harder: Who in her party will be working to keep her spirits up?
  - topic: One of eleven
    text: Which of you recruited one of the eleven, and how?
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
      Home: Flies on Sunday. Has not heard of the arrest.
    wants: To win. Told of the arrest, she still plays. She defects only if she also has her passport.
    play: Pause before you answer.
  - name: Tissa Walpola
    role: The challenger
    public: true
    face: man, young, brown skin, black hair, wavy hair, clean-shaven, shirt, white clothes, worried, no glasses
    public_facts:
      Stake: His father’s shop is pledged for the match fee. Only a win redeems it.
    wants: To deserve it. He trusts his old headmaster, and would report a bribe.
    play: Be courteous and tired.
  - name: Arul Sabapathy
    role: The arbiter
    public: true
    face: man, old, dark skin, white hair, parted hair, moustache, glasses, suit, stern
    public_facts:
      Career: A retired judge.
    wants: >-
      A clean match. Given two signs of meddling (a bet, a witness, a torn seal), he will not sign until one is
      disproved.
    play: Ask one small question.
  - name: Phyllis Jansz
    role: The telegraphist
    public: true
    face: woman, young, tan skin, black hair, curly hair, blouse, earrings, smiling, no glasses
    public_facts:
      Duty: Wires signed results to six papers in turn.
    wants: No complaints. If the line is down, she knows the railway’s telegraphist.
    play: Read everything back.
site:
  title: St Brannock’s Hotel, Nuwara Eliya
  when: When planning starts.
  grid: |
    *..XXXXX*KKKKGGGSSSSSS.*
    .*.XXXXX.KKKKGGGSSSSSS..
    *..XXXXXAAADDDDDC111222.
    ...MMMMMAAADDDDDC111222.
    .*.MMMMMCCCCCCCCCCCCCCC.
    ...MMMMMLLLLLHHHTTTBBBB*
    *..VVVVVLLLLLHHHTTTBBBB.
    .*.VVVVVVVVVVVVV...BBBB.
    *..*..*......:::::::::::
  rooms:
    X: {name: "The board, roped off", has: [round table centre]}
    M: {name: Audience, has: [seats centre]}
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
  doors: [V-H double south, V-L south, V-M, M-X arch, M-C double, C-A, C-D, C-1, C-2, C-L, C-H arch, C-S arch, H-T,
    C-B, D-K, K-G, outside-K north, outside-G north, outside-C east, outside-B south]
orders:
  - text: >-
      Eleven people vanish, Dravec lands at home, and she is arrested. Operations accepts this. You do not. Before play,
      tell her that her trainer is in prison, but not why. Get her passport and the team’s escape money into her hands.
    earns: You tell her of the arrest, or get her the passport or the money.
    truth: Collides with 2. Her passport is at the hotel desk. Her embassy’s driver calls for it at three, before play.
  - text: >-
      You were born in Dravec’s country. Your brother, a clerk with two daughters, signed for her return, and goes to
      prison if she stays away. Keep the news of the arrest from her, and see that her embassy has her passport before
      play.
    earns: You keep a teammate away from her, or get her passport to the embassy.
    truth: Collides with 1. At breakfast she asks both agents if there is news of her trainer.
  - text: >-
      Dravec’s embassy suspects Phyllis Jansz, and you got her this post. The notebook that Operations wants burnt would
      clear her, and put the blame on Dravec. Volunteer to burn it, and get it to the embassy instead.
    earns: You save the notebook from your team, or hand it over.
    truth: Collides with 2, as going home would then be fatal. Dravec leaves the notebook in the lounge at noon.
  - text: >-
      The draw will ruin Walpola’s family, and you will have done it. A bookmaker offers forty to one against stalemate
      until play resumes. Stake the team’s escape money for Walpola’s father, and let {subject} take the blame.
    earns: You take the money and lay the bet.
    truth: Collides with 1, who needs the money. The arbiter hears of the bet at five. It is one sign of meddling.
  - text: >-
      The trainer was your friend. One of the eleven sold him: the chemist, who takes only the Evening Courier. Ten will
      do. Before the game ends, bribe or trick Jansz into leaving the Courier off her list.
    earns: You get that one paper struck off, behind the team’s back.
    truth: Collides with 3, as Jansz will be blamed. She asks that agent’s advice. Five papers still meet the goal.
  - text: >-
      Someone on this team is in touch with Dravec’s embassy, and you believe that it is {subject}. There is a way to
      be sure. Tell them, and nobody else, one false thing about the plan. Let them rely on it. Watch who else does.
    earns: They act on your false detail, and you let them.
    truth: Hunts 2 and 3, who do deal with the embassy. Let the embassy act on the lie, by chance.
  - abeyance: true
    text: >-
      The trainer was arrested two days after {subject} drew his file from Registry. The road down has no rail.
      See that they do not come back.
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
      because someone says so. Each must seem to find it alone.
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
      Madame Dravec thought for fifty minutes tonight before sealing her move, and retired with her trainer’s green
      notebook. Mr Walpola will sit up with his old headmaster. Six papers in her country take the moves, and will
      print no result without the arbiter’s signature. More rain is expected. Motorists are warned of earthslips.
  - type: telegram
    when: For Dravec, at breakfast.
    to: Dravec, St Brannock’s Hotel, Nuwara Eliya
    from: Chess Federation, Foreign Section
    date: 18 July 1970
    text: >-
      Your trainer is resting and cannot write. Embassy driver will call at three, before play. Give him your passport
      from hotel desk and the green notebook. Kindly avoid any unusual finish.
  - type: letter
    when: The arbiter asks a careless agent to tea.
    from: A. Sabapathy, Arbiter
    date: Saturday
    text: >-
      I sat for twenty-six years, and came to know the look of a person who is waiting for a particular word. You have
      it. I have made no note as yet. I take tea on the veranda at two, and should like to be told that there is a
      good reason.
    signed: A. S.
notes: >
  **The goal is met** when Jansz wires a signed stalemate by midnight, and neither player knows of the steering.


  **Three steps** take a scene and a roll each. A lie is not enough, as both players check every idea at the board.


  **1. Learn her sealed move.** Failing that, the team sees it at four, and must work during play.


  **2. Walpola takes her last pawn.** If he declines, he can again after supper at seven.


  **3. Dravec loses hope,** and gives away her rook to force stalemate. If she fights on, a last chance comes at
  eleven.


  **Setbacks.** A spoilt roll leaves the arbiter a sign of meddling; or makes Walpola doubt his headmaster; or cuts
  the telegraph line.
