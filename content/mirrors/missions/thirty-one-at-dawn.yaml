format: 1
kind: mission
game: mirrors
title: Thirty-One at Dawn
blurb: You got him out of the worst place on earth. Tonight you take him back.
era: modern
author: spypress (model-written)
banner: beam
icon: whale-tail
assignment: >-
  Before the dawn count at Caleta Amarga, Patagonia, put Rubén Cárcamo back in his cell, willing and with his double’s
  injuries. Carry the double out alive. No guard may know that anyone came.
opening:
  text: >-
    A mining firm holds thirty-one witnesses to its poisonings in an old whaling station. Six days ago we took Rubén out
    to testify, and left our man Ivo in his place. Now the judge has her warrant, and a ship will come in ten days. But
    Ivo has been beaten, and he will not last. If the count at seven is wrong, the firm will drown them all. Rubén says
    that he will go back. He said it yesterday.
  question: Which of you promised Rubén that he would never see that place again?
questions:
  - topic: The firm
    text: Who commands the station, and what do the guards tell their families that they do?
    harder: What has the commander begun to notice about the man in Rubén’s cell?
  - topic: The count
    text: How are the prisoners counted at seven, and what machine watches them until then?
    harder: For some minutes there will be two men in that cell, or none. What will record it?
  - topic: The landing
    text: There is no road, and the wind is at sixty knots. How do you get a frightened man ashore unseen?
    harder: You cannot use the way that you took him out. Who paid for that?
  - topic: The station
    text: What have they made of the boilers, the oil tanks and the deck where the whales were cut up?
    harder: Which of those must you crawl through, and what does Rubén remember of it?
  - topic: The marks
    text: Ivo has a split eyebrow and two broken fingers. How will Rubén come to match him?
    harder: Paint will not fool the station’s doctor. What lie might?
  - topic: The informer
    text: One prisoner has guessed, and will sell it at the count. Who, and for what small comfort?
    harder: Only a death will keep them quiet. How do you make it look like the cold?
  - topic: The other thirty
    text: Who is awake in the next cell, and how does one of you know the voice?
    harder: They ask you to take them too. What do you say?
  - topic: The stretcher
    text: It takes two to carry Ivo. Who carries, and by what route to the sea?
    harder: He is feverish and calls out. What does he say?
  - topic: Last call
    text: When does the tide close your way home, and who gives the order to leave?
    harder: Whose job cannot be finished until after that time?
sparks:
  - title: The williwaw
    text: A squall drops off the ice without warning. For two minutes nobody can stand, see or hear. Roofing iron flies.
    use: It will explain one broken thing. Choose which.
    icon: whirlwind
  - title: The bone beach
    text: Whale ribs and skulls lie along half a mile of shingle. A man can lie down inside a jaw.
    use: What did you leave here six days ago? Is it still there?
    icon: dinosaur-bones
  - title: The pipe
    text: >-
      The prisoners tap goodnight along a cold steam pipe, cell by cell. If one is silent, they all knock until he
      answers.
    use: Who answers for Rubén while you work?
    icon: pipes
  - title: Crab for diesel
    text: King crab boats shelter in the cove during gales. The cook trades with them, against the rules.
    use: Those crews have families in Puerto Natales. What happens to them if you use their boat?
    icon: fishing-boat
  - title: The dog
    text: For a year Rubén gave a guard dog half of his bread. She has growled at Ivo all week.
    use: She will be very glad to see him. She will be loud.
    icon: sitting-dog
  - title: New crosses
    text: The whalers’ graveyard has nineteen iron crosses, and four wooden ones with no names.
    use: The judge needs to know who lies there. Can you spare the time?
    icon: tombstone
cast:
  - name: Rubén Cárcamo
    role: The firm’s former bookkeeper
    public: true
    face: man, middle-aged, tan skin, cropped hair, black hair, beard, no glasses, jacket, worried
    public_facts: { Family: "A daughter, Paz, aged nine"}
    wants: To be told the truth, and then to be asked.
    play: Thank people for small things. If pressed early, say, “Ask me at the door.”
  - name: Ivo Matulic
    role: The double, one of your own
    public: true
    face: man, middle-aged, tan skin, cropped hair, black hair, beard, no glasses, overalls, scar, stern
    public_facts: {Condition: Fever and a bleed inside. Needs a surgeon today.}
    wants: Not to be saved at Rubén’s expense.
    play: Use few words. Give Rubén’s name when you are woken.
  - name: Nélida Barría
    role: A crab boat’s skipper
    public: true
    face: woman, old, brown skin, braids, grey hair, roll-neck, no earrings, calm
    public_facts: {Reason: Her son saw the station and never came home}
    wants: To bring her son home, from a cell or a grave.
    play: Say what the sea will do. You are always right.
  - name: Gloria Salas
    role: The judge, on the radio
    public: true
    face: woman, middle-aged, pale skin, bob, glasses, suit, stern
    public_facts: {Problem: "The police warn the firm, so she must wait for the navy"}
    wants: A living witness whom nobody has forced.
    play: Ask for times and names. Write them down.
site:
  title: Caleta Amarga whaling station
  when: First. They mark Rubén’s cell.
  scale: 3
  grid: |
    ####..####......###.......#
    #.ACDLNOPQUVWXYZ12GGGG.TTT.
    #.HHHHHHHHHHHHHHHHGGGG.TTT.
    ..HHHHHHHHHHHHHHHHRRR..TTT.
    ..IIIBBBBFFFFFKKKKRRR......
    ..IIIBBBBFFFFFKKKK....MMMMM
    ~....EEEE..SSS..JJ....MMMMM
    ~~~..EEEE~~SSS~~JJ~~~.....~
    ~~~~~~~~~~~SSS~~JJ~~~~~~~~~
  rooms:
    H: {name: "Cell block, with fifteen more cells upstairs", has: [stairs]}
    G: {name: Guardroom, has: [desk, lockers]}
    T: {name: Oil tank, round: true, has: [ladder], windows: none}
    R: {name: Radio, has: [radio]}
    I: {name: Sick bay, has: [bed, cabinet]}
    B: {name: Boiler house, has: [2 tanks, drums]}
    F: {name: Cutting deck, open: true, has: [machine, hatch]}
    K: {name: Mess, has: [stove, table]}
    M: {name: Manager’s house, has: [bed, desk]}
    E: {name: Generator, has: [machine]}
    S: {name: Slipway, open: true}
    J: {name: Jetty, open: true}
  doors: [A-H, C-H, D-H, L-H, N-H, O-H, P-H, Q-H, U-H, V-H, W-H, X-H, Y-H, Z-H, 1-H, 2-H, G-H, H-I, H-B, H-F double,
    I-B, B-F double, G-R, outside-T south, R-K, K-F, K-J, B-E, outside-E west, outside-H west, outside-G east,
    outside-M west]
orders:
  - text: >-
      You have stolen a navy memo. The ship is not coming in ten days but in forty, and Operations knows. Rubén has the
      right to choose, and he will believe only the paper. Get the job of taking him to his cell, and show him before
      the door shuts.
    earns: You get the memo into Rubén’s hands, against a teammate’s efforts.
    truth: Collides with 2. If he reads it early, he says nothing until the door. There he asks them both, “How long?”
  - text: >-
      Your brother is one of the thirty, and drowns if Rubén refuses. The ship is forty days off, not ten, and a
      teammate carries a navy memo that proves it. Plan to stay at Rubén’s side. Get that paper, or keep him from
      believing it.
    earns: You steal the memo, part its holder from Rubén, or make him doubt them.
    truth: >-
      Collides with 1. Let the brother cough when Rubén wavers. If the truth is out, will this agent be the one who
      stays?
  - text: >-
      You once lied to a witness, and she died of it. You hear that the ship’s date is false. Put a radio in the plan.
      Record any teammate who lies to Rubén, or hurts him against his will, and send it to Judge Salas before he goes
      in.
    earns: You send the judge a recording that convicts a teammate.
    truth: Collides with 2. She calls at once, asks for Rubén, and forbids the exchange until he tells her yes himself.
  - text: >-
      You promised Rubén’s daughter that he would come home. Operations forbids him to carry anything, since one search
      could kill them all. The team has one beacon, which calls Nélida’s boat. See that {subject} carries it. Then steal
      it for Rubén.
    earns: You take the team’s beacon, and hide it on Rubén or in his cell.
    truth: Collides with 2, whose brother dies if it is found. Let that agent feel the lump in Rubén’s hem.
  - text: >-
      It is always you who does the ugly part. {subject} keeps clean hands and sleeps well. Tonight somebody has to give
      Rubén the marks. Take that job in the plan, then fail at it, so that they must do it while the others watch.
    earns: You fail on purpose, so that your teammate has to lay hands on Rubén.
    truth: Hands 3 a culprit. Halfway through, Rubén says, “Wait.” Ask whether they stop.
  - text: >-
      Ivo took this job because you refused it. He has hours, and the others will spend them on their consciences. Once
      you reach him, send him to a surgeon by the team’s own way out. They can find another.
    earns: You send off the team’s transport with Ivo, while a teammate still needs it.
    truth: >-
      Collides with 1 and 2. Ivo stops answering while they argue, and once he has gone nobody is left to be counted but
      Rubén.
  - abeyance: true
    text: >-
      An hour before the guards beat Ivo, somebody telephoned the station. We have traced the call to {subject}. Use
      them until the exchange is made. They are not to leave Caleta Amarga.
    earns: They do not come back, or you hide them and report them dead.
    truth: They did ring, posing as a supplier, out of fear for Ivo. It made the guards curious.
props:
  - type: memo
    public: true
    organization: Field medical section
    from: Duty surgeon
    to: "{leader}"
    date: 19 March
    subject: Matulic, before his hidden radio died
    text: >-
      The guards have seen these, so Cárcamo must show them: left eyebrow split, three stitches. Last two fingers of the
      right hand broken and taped. They have not seen that Matulic is bleeding inside. Keep him flat and warm. He must
      not walk or swim. I need him by noon. I enclose one dose of anaesthetic. It is all that I could get, and both men
      will want it. The thumb-sized beacon is your only one. It calls Nélida Barría’s boat.
    stamp: Urgent
  - type: memo
    when: When the holder of order 1 shows it, or is robbed of it.
    organization: Naval liaison, Punta Arenas
    from: Liaison officer
    to: Operations
    date: 17 March
    subject: Ship for the Salas warrant
    text: >-
      The patrol ship Centinela Austral has cracked a shaft and is in dry dock. No other crew can be trusted. She will
      not reach Caleta Amarga before 29 April, forty days after your exchange. The judge has not been told. You asked
      whether the witness need be. That is a matter for you.
    signed: Seen. No change. Operations
    stamp: Not for the field team
  - type: letter
    when: From Rubén, at the cell door.
    from: Paz
    to: Papá
    date: 18 March
    text: >-
      The lady says you have to go away for ten more days. I counted and you will be back on the 30th, so that is one
      day before my birthday. I told Abuela not to do the cake until you come. You were very thin. Please eat all your
      bread yourself.
    signed: Paz (nearly 10)
notes: >
  **First agree limits.** Captivity and deliberate injury can stay off stage.

  **The goal is met** when Rubén walks in unforced, even if deceived, and passes the count, Ivo leaves alive, and no
  guard knows. One who keeps silent, or dies by seeming accident, does not count.

  **Rubén decides** at his cell door. Expecting ten days, he asks an agent to visit Paz. Any lie yields to the navy’s
  memo, which truly says forty. Knowing that, he also needs an agent to stay behind on the hill, and looks for their
  lamp. If he refuses, an agent can save the thirty by passing as him.

  **Setbacks.** A spoilt roll brings a squall that wrecks their transport, an early inspection, or a young guard who
  sees both men, and begs.
