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
  See that the last game at St Brannock’s Hotel ends in stalemate by midnight tomorrow, played out in public and passed
  by the arbiter, with neither player ever knowing that it was steered.
opening:
  text: >-
    Ceylon, July 1970. For six years Ilona Dravec’s trainer hid our messages in the openings that he taught her, and
    eleven agents in her country read them in the chess columns. She never knew. On Monday he was arrested. One signal
    is left: if a game of hers ends in stalemate, the draw in which a player cannot move, they all run. Her last game
    is adjourned until four tomorrow. Both players mean to win.
  question: How do you give a champion an idea that she thinks is her own?
questions:
  - topic: The other reader
    text: Who has come from her embassy to watch, and how much of the code have they broken?
    harder: How many people have they brought, and which of those plays better chess than any of you?
  - topic: The young man
    text: Walpola must make one greedy move. Whose advice does he trust, and what will you have them tell him?
    harder: What makes that person almost impossible to lie to?
  - topic: The envelope
    text: Her next move is sealed in an envelope. Where does the arbiter keep it, and who can reach it?
    harder: What small thing has he done to it, so that he will know?
  - topic: The register
    text: Every room was taken months ago. In whose place is each of you staying?
    harder: Which of those people is on the morning train?
  - topic: The quiet room
    text: Nobody may speak or come within ten feet of the board. What device reaches across that distance?
    harder: What has a week of rain done to it?
  - topic: The helpers
    text: Each player has a helper who tests moves all night. Which must be silenced, and how?
    harder: The walls are one plank thick. Who lies awake next door?
  - topic: Five hours
    text: Once play resumes you cannot talk. How does your leader direct the team from a seat in the audience?
    harder: What could halt the game, and carry it past midnight?
  - topic: The way down
    text: One road and one railway leave these hills. How do you go, without seeming to have come for anything?
    harder: Which will the rain close first, and who is stranded with you?
  - topic: One of eleven
    text: Which of you recruited one of the eleven, and what did you promise them?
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
      Style: Has not offered a draw in nine years.
      Plans: Home on Monday. Unaware of the arrest.
    wants: To win one game without her trainer’s notebook.
    play: Count to three before you answer.
  - name: Tissa Walpola
    role: The challenger
    public: true
    face: man, young, brown skin, black hair, wavy hair, clean-shaven, shirt, white clothes, worried, no glasses
    public_facts:
      Work: A schoolmaster in Kandy, aged 24.
      Stake: His father’s shop. A draw loses it.
    wants: To deserve it. He would report a bribe, and resign if he were helped.
    play: Be courteous and very tired.
  - name: Arul Sabapathy
    role: The arbiter
    public: true
    face: man, old, dark skin, white hair, parted hair, moustache, glasses, suit, stern
    public_facts:
      Career: A retired judge from Jaffna.
      Powers: No result goes out until he signs it.
    wants: A clean match. On real evidence he will void the game.
    play: Never accuse. Ask one small question, and wind your watch.
  - name: Phyllis Jansz
    role: The telegraphist
    public: true
    face: woman, young, tan skin, black hair, curly hair, blouse, earrings, smiling, no glasses
    public_facts:
      Duty: Wires the moves to each paper in turn.
      Record: Has never sent a wrong letter.
    wants: A post in Colombo, so no complaints.
    play: Read everything back. You have begun to see a pattern in the openings.
site:
  title: St Brannock’s Hotel, Nuwara Eliya
  when: When planning starts.
  grid: |
    *..*.*..*.KKKKGGG.*..*.*
    .*.MMMMM..KKKKGGG..*...*
    *..MMMMMAAADDDDD1111222.
    ...MMMMMAAADDDDD1111222.
    .*.MMMMMCCCCCCCCCCCCCCC.
    ...MMMMMLLLLLHHHTTTBBBB*
    *..VVVVVLLLLLHHHTTTBBBB.
    .*.VVVVVVVVVVVVV...BBBB.
    *..*..*......:::::::::::
  rooms:
    M: {name: Playing room, has: [round table north, seats centre]}
    A: {name: Arbiter, has: [bed]}
    D: {name: Dining room, has: [2 round tables]}
    K: {name: Kitchen, has: [stove]}
    G: {name: Generator, has: [machine]}
    1: {name: Dravec, has: [bed]}
    2: {name: Walpola, has: [bed]}
    L: {name: Lounge, has: [fireplace, sofa, round table]}
    H: {name: Hall, has: [counter, stairs]}
    T: {name: Telegraph, has: [desk]}
    B: {name: Billiards, has: [billiards]}
    V: {name: Veranda, open: true, has: [display west, bench]}
  doors: [V-H double south, V-L south, V-M, M-C double, C-A, C-D, C-1, C-2, C-L, C-H arch, H-T, C-B, D-K, K-G,
    outside-K west, outside-G east, outside-C east, outside-B south]
orders:
  - text: >-
      Think one move further. Eleven people vanish, Dravec lands at home, and she is arrested. Operations accepts
      this. You do not. Without telling her why, make it impossible for her to go back.
    earns: You take her passport, or make her own embassy believe that she has defected.
    truth: Opposes the order to send her home. At breakfast, the desk hands an agent her passport.
  - text: >-
      You were born in Dravec’s country. She may travel only if someone signs for her return, and this time it was your
      brother, a clerk with two daughters. She must start for home, with her papers in order, whoever on the team
      thinks otherwise.
    earns: You undo a teammate’s work to keep her here, or warn her embassy of it.
    truth: Opposes the order to keep her back. Bring the embassy car to the door as the game ends.
  - text: >-
      When the code is found, they will suspect whoever wired the moves. You got Phyllis Jansz this post. Operations
      wants the trainer’s notebook burnt, since it proves where the messages began. Save it, and see that Dravec’s
      embassy gets it.
    earns: You save the notebook from your team, or put it in the embassy’s hands.
    truth: Makes sending Dravec home fatal. She leaves the notebook in the lounge before play.
  - text: >-
      The draw will ruin Walpola’s family, and you will have done it. A bookmaker in the bazaar offers forty to one
      against stalemate. {subject} carries the team’s escape money. Take it, and lay it in the father’s name.
    earns: You get the money from them, and the bet is laid.
    truth: Spends the money that would hide Dravec. The arbiter hears of the bet an hour into play.
  - text: >-
      The trainer was your friend. One of the eleven sold him: the chemist, who takes only the Evening Courier.
      Operations wants all eleven out. Ten will do. See that the Courier’s copy of the game, and no other, ends
      differently.
    earns: You alter or replace that one cable.
    truth: Puts the blame on Jansz, whom the notebook order protects. She reads the cable back aloud.
  - text: >-
      Someone on this team is in touch with Dravec’s embassy, and you believe that it is {subject}. There is a way to
      be sure. Tell them, and nobody else, one false thing about the plan. Let them rely on it. Watch who else does.
    earns: They act on your false detail, and you let them.
    truth: Hunts whoever is sending Dravec or the notebook home. Let the embassy act on the lie, by chance.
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
    from: Our chess adviser
    to: "{leader}"
    date: Friday 17 July 1970
    subject: The adjourned game
    text: >-
      You need not understand chess. Three things must happen, in this order. First, learn the move that Dravec
      sealed tonight, so that I can work out the rest. Do not change it: she would know.
      Second, Walpola must take her last pawn. It looks free, but he is careful. Third, she must give up hope of
      winning, and see that she can throw away her rook. He has to take it, and she is left with no legal move. That is
      stalemate. An agreed draw is no use to us.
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
    when: Saturday. An agent is asked to take it up.
    to: Dravec, St Brannock’s Hotel, Nuwara Eliya
    from: Chess Federation, Foreign Section
    date: 18 July 1970
    text: >-
      Your trainer is resting and cannot write. Embassy car will collect you directly after play. Bring passport and
      all his notebooks. Kindly avoid any unusual finish.
  - type: letter
    when: To the least careful agent.
    from: A. Sabapathy, Arbiter
    date: Saturday
    text: >-
      I sat for twenty-six years, and came to know the look of a person who is waiting for a particular word. You have
      it. I have made no note as yet. I take tea on the veranda at three, and should like to be told that there is a
      good reason.
    signed: A. S.
notes: >-
  Nobody needs to know chess: the adviser’s memo gives three steps, so play each as a scene. Keep your voice low.
  **Spend a Setback:** Walpola notices that he is being helped, though not by whom; an earthslip takes the telegraph
  line or the road; Dravec finds a real way to win. **The goal is met** if the arbiter signs a stalemate by midnight
  on Saturday, and both players still believe that the game was their own.
