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
    Play resumes at four tomorrow. Either player would report a fix.
  question: How do you give a champion an idea that she thinks is her own?
questions:
  - topic: The young man
    text: Walpola trusts only Mr Perera, his old headmaster. How do you get Perera to suggest a greedy move?
    harder: What makes Perera almost impossible to lie to?
  - topic: The helper
    text: Dravec’s new helper, Borek, is good enough to spot the trap and warn her. How do you silence him?
    harder: The walls are one plank thick. Who lies awake next door?
  - topic: The watcher
    text: Who is the watcher from Dravec’s embassy?
    harder: How many men has he brought, and which of you does he know?
  - topic: The envelope
    text: Where is the envelope with her next move kept?
    harder: What small thing has the arbiter done to it, so that he will know?
  - topic: The register
    text: The hotel is full. Whose rooms have you taken?
    harder: The real guests are on their way. How will you leave?
  - topic: The quiet room
    text: The board is roped off. What device reaches it?
    harder: What has a week of rain done to your device?
  - topic: Between moves
    text: Where do the players stroll between moves?
    harder: Who follows them, and how does your leader get someone there first?
  - topic: Losing hope
    text: What will make Dravec give up hope of winning?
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
      Passport: In her bag, left at the hall desk during play.
    wants: To win.
    play: Pause, then answer.
  - name: Tissa Walpola
    role: The challenger
    public: true
    face: man, young, brown skin, black hair, wavy hair, clean-shaven, shirt, white clothes, worried, no glasses
    public_facts:
      Stake: Only a win redeems his father’s pawned shop.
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
      Duty: Wires to six papers.
    wants: No mistakes. She checks with Sabapathy first.
    play: Read everything back.
site:
  title: St Brannock’s Hotel
  when: When planning starts.
  text: Tea and bets are taken on the veranda.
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
    D: {name: Dining, has: [round table]}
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
      When the eleven vanish, Dravec will be jailed. Operations accepts this. You do not. Convince her that her trainer
      is arrested, without saying why. She needs her passport to defect, so get it from the hall desk during play.
    earns: You tell her, or take the passport from a teammate.
    truth: >-
      Collides with 2. She defects if she believes the news, gets her passport and is not traded. Otherwise her
      embassy flies her home to prison, passport or no.
  - text: >-
      Your brother signed for Dravec’s return, and goes to prison if she defects. Keep her from hearing of the arrest.
      During play, take her passport from the hall desk to the embassy’s watcher.
    earns: You keep a teammate from her, or hand over the passport.
    truth: >-
      Collides with 1. One roll steals it back from the watcher’s raincoat. The brother stays free only if she goes
      home.
  - text: >-
      A draw costs Walpola’s father his shop. A bookmaker will lend a thousand rupees on Dravec’s passport. Take it
      from the hall desk during play, and bet the loan for the father: on stalemate, at forty to one.
    earns: You take the passport, or lay the bet.
    truth: >-
      Collides with 1 and 2. The bookmaker holds it until Monday, when the winnings save the shop. Stealing it back
      voids the bet.
  - text: >-
      Sabapathy once tried you, and believed you. Someone on this team means to bet, and the scandal would ruin him.
      Stop them. If you do not know who by tea, tell him that it is {subject}.
    earns: You search, foil or name a teammate.
    truth: >-
      Collides with 3. A porter trails the suspect, who loses two dice on every roll until one sheds him. If the bet
      stands, Sabapathy is disgraced.
  - text: >-
      The trainer was your friend. One of the eleven sold him: the chemist, who reads only the Courier. Before the game
      ends, bribe Jansz to leave that paper off her list.
    earns: You get it struck off, behind the team’s back.
    truth: Collides with 4, who sees money change hands. The team can still win, but the chemist is arrested.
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
      You need not understand chess. Walpola must take Dravec’s last pawn, at about five. It looks free, but he is
      careful. At about eight she must give up hope of winning, and see that she can throw away her rook. He has to take
      it, and she is left with no legal move. An agreed draw is no use. Neither will play a move just because someone
      says so. How you nudge them is your affair. It will save an hour if you read me the move that she sealed tonight,
      but do not change it: she would know. With no delays, the result is signed at nine. Keep two hours in hand, for
      her embassy may cut the telegraph line. After midnight you catch only the late editions, and after two, nothing.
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
      for her absent trainer. Mr Walpola will sit up with his old headmaster, Mr Perera. There will be a tea interval at
      six, and all bags must be left at the hall desk. Six papers in her country are holding their presses until
      midnight for the signed result. More rain is expected.
  - type: telegram
    when: At tea. Dravec asks an agent about it.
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
      Kindly join me for tea, on the veranda, at the interval. I sat for twenty-six years, and came to know the look of
      a person who is waiting for a particular word. You have it. I have made no note as yet, and should like to be told
      that there is a good reason.
    signed: A. S.
notes: |
  **Rolls** are won on 11 or more. A fitting special effect counts as 16. A lost hour delays all that follows.

  **Obstacles** that the players invent come before the step that they guard. Losing to one costs that step two dice.

  **Before 4.00, read the sealed move,** with one roll. If it goes unread, working out the trap loses an hour.

  **5.00, nudge Walpola** to take her pawn. Roll a nudge when its hour comes, even if it was planted overnight. On 16
  or more, it works. On 11 to 15, it works but loses an hour. Below that, lose an hour and try a new idea. If that
  fails too, he asks an agent, “Am I being steered?” Win a roll and the move is played. Lose, and he knows.

  **6.00, tea with Sabapathy,** who suspects. Told about the eleven, he keeps silent, and resigns on Monday. A lie
  needs a roll. Unconvinced or stood up, he halts play for an hour to question the staff.

  **8.00, nudge Dravec** to give up her rook, rolling as for Walpola. Stalemate follows. She believes news of her
  trainer’s arrest only once the telegram has come. It then loses an hour, but adds two dice to this nudge.

  **9.00, the wire.** The embassy’s watcher wants someone to blame for the draw, and his men have cut the line down the
  valley. **The team must choose.** Trade him Dravec or an agent, for good, and they mend it as soon as they have the
  prisoner. Any other way (a fight, a false trade, a drive to town) takes two hours, even with a special effect, or three if its roll is lost.

  **A killing** loses an hour to the police. Anyone but Walpola or Dravec is replaced by a deputy.

  **Setbacks** also bring Borek, a power cut or a witness. Spend none on “Am I being steered?”

  **Wired by midnight,** it wins. Eleven people put down their Sunday papers and leave home. **Wired by two,** it makes
  the late editions, and five escape. **Any later,** or if Walpola or Dravec knows or dies, all eleven are arrested.
