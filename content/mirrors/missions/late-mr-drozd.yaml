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
  Plant a dead man’s diary in an Eastern bloc embassy so that Judge Grell finds it himself, before a witness, and
  believes it by midnight. Leave no sign of an intruder.
opening:
  text: >-
    Helsinki, 23 November 1972. Irena Sabo, cipher clerk, has been condemned inside her own embassy for working for us.
    She is guilty. If she runs, her family pays. She must be cleared. We have forged a diary in which Pavel Drozd, an
    attaché who drowned in March, admits to everything. Judge Grell arrives at nine to review her sentence. At midnight
    he signs or quashes it. He disbelieves whatever he is handed. He believes what he finds.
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
    text: Does Grell find it before supper or after? Which habit brings his hand to it, and who sees him?
    harder: Who will reach the same spot two minutes before him?
  - topic: The tests
    text: Grell will test the ink, the dust and one date. What must you alter in the embassy’s own records to agree?
    harder: Which instrument has he brought that our forgers have never seen?
  - topic: The sauna
    text: No clothes, no weapons, ninety degrees. Which of you sits beside Grell, as whom, and with what lie?
    harder: What is on your body that your cover does not explain?
  - topic: An accident
    text: Which colleague of Drozd’s would spot the forgery? How could they die tonight without raising a question?
    harder: Grell has already sent for them. For what time?
  - topic: Sabo
    text: Which of you recruited Sabo, and what did you promise?
    harder: She does not know the plan. What is she about to do that will ruin it?
  - topic: Exit
    text: >-
      Once the diary is found, the gates will be shut and heads counted. Who stays to answer Grell’s doubts, and as
      whom?
    harder: The count will be one too many. Where does that agent spend the night?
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
    public_facts: {Habit: Straightens whatever is crooked}
    wants: To be right. He once confirmed the sentence of an innocent man.
    play: Ask the time, and write it down. Ask each question twice.
  - name: Irena Sabo
    role: The condemned clerk
    public: true
    face: woman, young, tan skin, bob, black hair, no glasses, roll-neck, grey clothes, calm
    public_facts: {Held: "Nine days, in the cell. She has admitted nothing"}
    wants: Her parents left alone. She does not know the plan.
    play: Answer in five words or fewer. Recognise nobody.
  - name: Milada Drozd
    role: The widow, an embassy typist
    public: true
    face: woman, middle-aged, pale skin, wavy hair, fair hair, blouse, black clothes, worried
    public_facts: {Leaves: "Tomorrow, with her son and a pension"}
    wants: A future for her son. Unless offered one, she tells Grell that Pavel’s hand was in plaster.
    play: Correct small errors about Pavel.
  - name: Helmi Rautio
    role: The Finnish sauna attendant
    public: true
    face: woman, old, pale skin, headscarf, no glasses, overalls, white clothes, stern
    public_facts: {Service: Has washed five ambassadors}
    wants: Peace in her sauna. Drozd told her that he kept no diary. Grell asks her at 23.30.
    play: Wait three seconds before you answer. Never lie.
site:
  title: The embassy
  when: With the first question.
  text: >-
    Grell arrives at 21.00, bathes at 21.30, reads in his study at 22.00, sups at 22.30 and tours the house at 23.00.
  grid: |
    :.*.AAAAOOOODDDDCCCXXX..*.~~
    :...AAAAOOOODDDDCCCXXX....~~
    :GG.AAAAOOOODDDDCCCXXX.NNN~~
    :GG.HHHHHHHHHHHHHHHHHH.NNN~~
    ::::EEERRRRRKKKKTTTT...SSS~~
    :...EEERRRRRKKKKTTTT.*.SSS~~
    :MMMEEERRRRRBBBBTTTT...JJJJJ
    :MMM..*.....BBBB..*....JJJJJ
  rooms:
    G: {name: Gate}
    A: {name: Grell’s study, has: [desk, shelf]}
    O: {name: Drozd’s office, has: [desk, painting]}
    D: {name: Registry, has: [2 cabinets]}
    C: {name: Ciphers, has: [safe]}
    X: {name: Sabo’s cell, has: [bed], windows: none}
    E: {name: Hall, has: [table]}
    R: {name: Reception, has: [fireplace, piano]}
    K: {name: Kitchen, has: [stove]}
    T: {name: Trunk store, has: [2 crates]}
    B: {name: Boiler, has: [tank]}
    M: {name: Garage}
    N: {name: Changing}
    S: {name: Sauna, has: [stove]}
    J: {name: Jetty, open: true, has: [ladder east]}
  doors: [outside-G south, outside-E west, outside-M double west, outside-H east, outside-B south,
    outside-N west, E-H arch, E-R double, H-A, H-O, H-D, H-C, H-X, A-O, H-K, H-T, R-K, K-B, N-S, S-J]
orders:
  - text: >-
      At 22.30 they will question Sabo under a drug. She knows where your daughter lives. Only the finding of the diary
      will call it off. Make the plan an early one, and see that Grell finds it before 22.30, ready or not.
    earns: You force the pace, and a teammate bears the risk.
    truth: Collides with 2. If the find is late, Sabo does not confess, but mumbles the address. That is one doubt.
  - text: >-
      Bruno, the embassy cook, is your private source, and you promised him a way out. He is watched until his shift
      ends at 23.00. An earlier find will shut the gates on him. Make the plan a late one, and keep it late.
    earns: You stall, mislay or undo a teammate’s work to gain time.
    truth: >-
      Collides with 1. At 22.15, put Grell near the diary. If the find is early, Bruno is caught and describes this
      agent: one doubt.
  - text: >-
      Drozd pulled you out of a burning car. The diary will ruin his widow and son. Get ten minutes alone with it, and
      add a line in his hand to show that she knew nothing. Operations has forbidden any change.
    earns: You take the diary from whoever holds it, and write in it.
    truth: Costs time that 1 cannot spare. The fresh ink is one doubt, but Milada, once cleared, keeps quiet.
  - text: >-
      From Operations, to you alone. Grell will look for Drozd’s paymaster. Steal something that identifies {subject},
      and put it in the diary as an old keepsake. They will never work abroad again.
    earns: You steal the thing, and plant it.
    truth: Let 3 find it, and choose whether to tell. It cancels one doubt, or adds one if Grell meets its owner.
  - text: >-
      You drowned Drozd, on orders, and {subject} has begun to ask about March. A closed case would protect you. See
      that Grell learns that the widow quarrelled with him that night, and blames her.
    earns: You put evidence against Milada in Grell’s way.
    truth: Undoes 3. The police file records the quarrel, so this agent needs it to reach Grell.
  - text: >-
      You belong to Internal Audit. Someone on this team has private business tonight. Catch one teammate departing
      from the plan, and make them sign a statement before the diary is found.
    earns: You obtain the signature, by any threat that serves.
    truth: Feeds on 2, 3 and 4. Let this agent see one of them at work.
  - abeyance: true
    text: We believe that {subject} sold Sabo’s name. Once the diary is in place, they are not to return.
    earns: You arrange their end, or report one that did not take place.
    truth: True in part. They told a superior, who sold it, and who wrote this order.
props:
  - type: telegram
    public: true
    to: "{leader}, Hotel Kaisla, Helsinki"
    from: Operations
    date: 23 November 1972
    text: >-
      Uncle arrives 2100. Bathes 2130. Reads papers 2200. Sups 2230. Tours house 2300. Signs 2400. Takes no presents.
      Book is grey, pocket size, 64 pages. There is no second copy.
  - type: letter
    public: true
    from: The diary, last page
    date: 9 March 1972, evening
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
    when: On the first desk or guard that they meet.
  - type: file
    name: Pavel Drozd
    organization: Helsinki harbour police
    number: 72/311
    face: man, middle-aged, pale skin, parted hair, moustache, suit, calm
    facts:
      Found: 10 March 1972, off Kulosaari
      Cause: Drowning, at about 23.00 on the 9th
      Right hand: In plaster since 15.00 on the 9th
    text: >-
      A neighbour heard him quarrel with his wife at 22.00. Two lines of footprints went out on to the ice. One came
      back. The embassy declined an inquiry and did not view the body. Judge Grell has asked for this file tonight.
    stamp: Not closed
    when: At 22.40, with a radio warning that Grell’s copy has come.
notes: >-
  **The goal is met** if Grell finds the diary before a witness, and has at most one doubt at midnight.

  **Count his doubts aloud:** each test unprepared (ink, dust, date), each sign of an intruder, each person who
  disputes the diary, and any from the orders.

  **The plaster** is another: Drozd’s writing hand was in a cast on his last evening. Only Milada and the police know.
  Their file lies on the hall table from 22.40 until Grell takes it at 23.00.

  **One roll** may answer each doubt. A special effect answers only one, as Grell needs separate proof of each.

  **Setbacks.** A spoilt roll costs twenty minutes, leaves a footprint, or puts the diary in a cleaner’s apron.
