format: 1
kind: mission
game: mirrors
title: The Late Mr Drozd
blurb: Break into an embassy. Take nothing. Leave one thing.
era: cold-war
author: spypress (model-written)
banner: bars
icon: notebook
assignment: >-
  Plant a dead man’s diary in the Helsinki embassy so that Judge Grell finds it himself, before a witness, between nine
  and midnight, and it passes his tests. Leave no sign of an intruder.
opening:
  text: >-
    Helsinki, 23 November 1972. Irena Sabo, cipher clerk, has been condemned inside her own embassy for working for us.
    She is guilty. If she runs, her family pays. She must be cleared. We have forged a diary in which Pavel Drozd, an
    attaché who drowned in March, admits to everything. Judge Grell arrives at nine to review her sentence. At midnight
    he signs it. He disbelieves whatever he is handed. He believes what he finds.
  question: Who at the embassy caught Sabo, and what do they lose if she is innocent?
questions:
  - topic: The guard
    text: How many people guard the embassy at night, and which round do they never vary?
    harder: What has their chief set, on a door or a floor, to show that someone has passed?
  - topic: Entry
    text: Street, kitchen or shore. Which do you use, and what is weighed, counted or stripped off there?
    harder: The diary must go in by a different way from you. Why?
  - topic: The place
    text: The building was searched after Sabo’s arrest. Where could a diary have lain since March and been missed?
    harder: Who searched that very place, and signed to say that it was empty?
  - topic: The finding
    text: Which habit of Grell’s will bring his hand to it? Who gives the signal, and who sees him find it?
    harder: Who will reach the same spot two minutes before him?
  - topic: The tests
    text: Grell will test the ink, the dust and one date. What must you alter in the embassy’s own records to agree?
    harder: Which instrument has he brought that our forgers have never seen?
  - topic: The sauna
    text: No clothes, no weapons, ninety degrees. Which of you sits beside Grell, as whom, and with what lie?
    harder: What is on your body that your cover does not explain?
  - topic: An accident
    text: One person can prove that Drozd did not write it. Who? How could they die tonight without raising a question?
    harder: Grell has already sent for them. For what time?
  - topic: Sabo
    text: Which of you recruited her, and what did you promise?
    harder: She does not know the plan. What is she about to do that will ruin it?
  - topic: Exit
    text: Once the diary is found, the gates will be shut and heads counted. How does the count come out right?
    harder: One of you must stay until morning. Who, and where?
sparks:
  - title: First snow
    icon: snowflake-1
    text: >-
      It falls from six until ten, four centimetres in all. Tracks made before ten will fill. Tracks made later will
      stay.
    use: Whose prints could you walk in?
  - title: The bath list
    icon: thermometer-hot
    text: >-
      Women at eight. The ambassador and guests at half past nine. Guards at eleven, in two halves. Clothes stay on the
      pegs.
    use: Whose keys hang unwatched for twenty minutes?
  - title: Thin ice
    icon: waves
    text: The bay has three centimetres of new ice. It will not bear a man, and a boat would break it audibly.
    use: A hole is kept open at the jetty for bathers. What could come up through it?
  - title: The conference
    icon: flying-flag
    text: >-
      Talks on European security opened yesterday. Over thirty delegations are in town, and nobody knows all the faces.
    use: Which delegate is invited to bathe tonight, and will not arrive?
  - title: The sweep
    icon: flame
    text: A Finnish chimney sweep must inspect every flue once a year. The embassy has put him off since February.
    use: What would make the stove smoke tonight?
  - title: Eleven trunks
    icon: wax-seal
    text: >-
      Drozd’s belongings go home tomorrow. Each trunk has a wax seal and a typed list of its contents, in three copies.
    use: Who holds the third copy?
cast:
  - name: Anton Grell
    role: The reviewing judge
    public: true
    face: man, old, pale skin, cropped hair, white hair, clean-shaven, glasses, suit, black clothes, stern
    public_facts: {Record: Two sentences quashed in sixty, Habit: Straightens whatever is crooked}
    wants: To be right. He once confirmed the sentence of an innocent man.
    play: Ask the time, and write it down. Ask each question twice.
  - name: Irena Sabo
    role: The condemned clerk
    public: true
    face: woman, young, tan skin, bob, black hair, no glasses, roll-neck, grey clothes, calm
    public_facts: {Held: Nine days, Statement: None so far}
    wants: Her parents left alone. She will confess if that is offered.
    play: Answer in five words or fewer. Recognise nobody.
  - name: Milada Drozd
    role: The widow, an embassy typist
    public: true
    face: woman, middle-aged, pale skin, wavy hair, fair hair, blouse, black clothes, worried
    public_facts: {Married: Nineteen years, Leaves: "Tomorrow, with her son and a pension"}
    wants: A future for her son. A traitor’s child has none.
    play: Be courteous. Correct small errors about Pavel.
  - name: Helmi Rautio
    role: The Finnish sauna attendant
    public: true
    face: woman, old, pale skin, headscarf, no glasses, overalls, white clothes, stern
    public_facts: {Service: Has washed five ambassadors, Hours: Four until midnight}
    wants: No harm done in her sauna. She liked Drozd, and knows that he kept no diary.
    play: Wait three seconds before you answer. Never lie.
site:
  title: The embassy, Kulosaari
  when: Hand it over with the first question.
  grid: |
    :.*..AAAAADDDDDCCCC..*..*.~~
    :....AAAAADDDDDCCCC.......~~
    :GGG.HHHHHHHHHHHHHH.NNNSSS~~
    :GGG.EEERRRRRRKKKKK.NNNSSS~~
    :::::EEERRRRRRKKKKK.NNNSSS~~
    :....EEERRRRRRBBBB....JJJJJJ
    :MMMM...RRRRRRBBBB.*..JJJJJJ
    :MMMM.*...*.........*....~~~
  rooms:
    G: {name: Gate, has: [desk]}
    A: {name: Guest study, has: [desk, shelf]}
    D: {name: Registry, has: [2 cabinets, desk]}
    C: {name: Ciphers, has: [console, safe]}
    E: {name: Hall, has: [stairs]}
    R: {name: Reception, has: [table, fireplace, piano]}
    K: {name: Kitchen, has: [stove, sink]}
    B: {name: Boiler, has: [tank]}
    M: {name: Garage, has: [car]}
    N: {name: Changing, has: [bench]}
    S: {name: Sauna, has: [stove, bench]}
    J: {name: Jetty, open: true, has: [ladder east]}
  doors: [outside-G south, outside-E double west, outside-M double west, outside-H east, outside-B south,
    outside-N west, E-H arch, E-R double, H-A, H-D, H-C, C-D, A-D, H-K, R-K, K-B, N-S, S-J]
orders:
  - text: >-
      At half past ten they will question Sabo again, with a doctor present. She will break. She knows the address where
      your daughter lives. The diary must be found before 22.30, whether or not your team is ready.
    earns: You force the pace, and a teammate bears the risk.
    truth: Opposes the order to delay until 23.00. Give the time after every scene. Sabo holds out if they are late.
  - text: >-
      You have a source whom Operations knows nothing of: the embassy’s cook. You promised him a way out. He walks away
      when his shift ends at eleven. An earlier find will shut the gates on him. The diary must not be found before
      23.00.
    earns: You stall, mislay or undo a teammate’s work to gain time.
    truth: Opposes the order to hurry. At 22.15, put Grell within reach of the diary, with both agents watching.
  - text: >-
      Drozd pulled you out of a burning car. The diary will ruin his widow and son. Get ten minutes alone with it, and
      add a line to show that she knew nothing. Operations has forbidden any change. You can do his handwriting.
    earns: You take the diary from whoever holds it, and write in it.
    truth: Costs ten minutes that the agent in a hurry cannot spare. Have Grell notice that one line is fresher.
  - text: >-
      From Operations, to you alone. A traitor needs a paymaster, and Grell will look for one. Leave something that
      belongs to {subject} with the diary. They will never work abroad again. It has been judged acceptable.
    earns: You steal a thing that identifies them, and plant it.
    truth: Whoever opens the diary to write in it will find the object. Let them choose whether to tell.
  - text: >-
      Drozd did not slip. You drowned him, on orders, and {subject} has begun to ask about March. A closed case would
      protect you. See that Grell learns of the widow’s quarrel with her husband that night, and concludes that she did
      it.
    earns: You put evidence against Milada Drozd in Grell’s way, unknown to your team.
    truth: Undoes the line that clears the widow. Produce the police report when she is in the room.
  - text: >-
      You belong to Internal Audit. Someone on this team has private business tonight. Photograph the diary just before
      it is found. Then catch one teammate departing from the plan, and make them sign a statement of what they did.
    earns: You obtain the signature, by any threat that serves.
    truth: Feeds on the delay, the added line and the planted object. Let this agent see one of them done.
  - abeyance: true
    text: >-
      Three people knew Sabo’s name. Two have been cleared. The third is {subject}. Use them until the diary is in
      place. They are not to return.
    earns: You arrange their end, or report one that did not take place.
    truth: True in part. They told a superior, who wrote this order.
props:
  - type: telegram
    public: true
    to: "{leader}, Hotel Kaisla, Helsinki"
    from: Operations
    date: 23 November 1972
    text: >-
      Uncle arrives 2100. Bathes 2130. Sups 2215. Reads papers 2300. Signs 2400. Takes no presents. Book is grey, pocket
      size, 64 pages. There is no second copy.
  - type: letter
    public: true
    from: The diary, last page
    date: 9 March 1972
    text: >-
      Took the key from Sabo’s coat again while she was at lunch. The fourteenth time. They paid at the Hakaniemi
      market, as usual. If it comes out, they will think that it was the girl. I shall put this in the usual place, and
      walk on the ice to clear my head.
    signed: P. D.
  - type: memo
    organization: Embassy security
    from: Duty officer
    to: All posts
    date: 23 November 1972
    subject: Tonight
    text: >-
      1. The prisoner will be questioned at 22.30. The doctor will attend. 2. Kitchen staff go off at 23.00. The cook
      has drawn all his savings; note what he carries. 3. If any new evidence appears, the gates will be shut at once
      and every person searched. 4. Judge Grell is not to be left alone with the Finnish attendant.
    stamp: Read and return
    when: On a desk or a guard, before ten. Show it to everyone.
  - type: file
    name: Pavel Drozd
    organization: Helsinki harbour police
    number: 72/311
    face: man, middle-aged, pale skin, parted hair, moustache, suit, calm
    facts:
      Found: 10 March 1972, off Kulosaari
      Cause: Drowning, at about 23.00 on the 9th
      Right hand: In plaster since 6 March
    text: >-
      A neighbour heard him quarrel with his wife at 22.00. Two lines of footprints went out on to the ice. One came
      back. The embassy declined an inquiry. It has not been sent this report. Judge Grell has asked for a copy tonight.
    stamp: Not closed
    when: From a messenger on his way to Grell.
notes: >-
  Spend a Setback to move the clock on by twenty minutes; to have a cleaner find the diary and put it, unread, in her
  apron; or to have Grell call an agent over to check one detail. The police report shows that Drozd’s hand was in
  plaster when the last page was written. Let the team stop it or explain it. The goal is met if Grell finds the diary
  before a witness, suspects no intruder, and quashes the sentence by midnight.
