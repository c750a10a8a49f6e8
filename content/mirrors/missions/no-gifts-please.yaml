format: 1
kind: mission
game: mirrors
title: No Gifts, Please
blurb: Three keys, six hundred guests, and a wedding that must not be spoilt.
era: modern
author: spypress (model-written)
banner: split
icon: diamond-ring
assignment: >-
  At an Udaipur wedding, get three keys from their wearers and turn them together in three towers, between eleven and
  midnight, without stopping the wedding.
opening:
  text: >-
    Dress up, you’re going to a wedding! The bride’s late grandfather stole nine thousand quarry workers’ pensions.
    Three jewelled keys, turned together in his palace towers, will let us send the money back. His will has them worn
    tonight, then handed to his partners. The locks wake at eleven. The partners land in force at midnight, as the vows
    begin. The bride called us in, and warns that police, or a body found, would stop the wedding.
  question: Who does the family think each of you is?
questions:
  - topic: The partners
    text: Whom have the partners sent ahead to guard the keys, and with how many men?
    harder: What honoured part does that person have in the ceremony?
  - topic: Three towers
    text: The locks are in the Sun, Moon and Rain Towers. What is the wedding using each tower for?
    harder: Which one is never empty, and who refuses to budge?
  - topic: The boats
    text: Every guest, cook and marigold arrives by boat. Who checks them, and how do you get your kit past?
    harder: Which aunt knows every real guest by sight?
  - topic: Light fingers
    text: One key hangs at a waist, one on a turban, one round a wrist. When is each easiest to lift?
    harder: Which will be missed at once, and by whom?
  - topic: The minute
    text: How will three towers hear your signal over the band?
    harder: What have the guards done to jam radios and phones?
  - topic: Uninvited
    text: One waiter is the partners’ hired killer. Whom has he come for, and how will you stop him quietly?
    harder: A death would stop the wedding. Who is sure to stumble on the body?
  - topic: Safe keeping
    text: Where will you hide a stolen key until eleven, and who decides which of you holds it?
    harder: Which small cousin sees everything, and tells?
  - topic: An old flame
    text: Which of you once nearly married someone on the guest list, and under what name?
    harder: Why are they so very pleased to see you?
  - topic: The farewell
    text: At midnight the partners’ launches close in on the island. How do you leave?
    harder: Who has counted the boats?
sparks:
  - title: The groom’s shoes
    icon: ballerina-shoes
    text: By custom the bride’s sisters steal the groom’s shoes and ransom them. Eleven cousins have been training.
    use: They can get in anywhere. What would they charge for one more theft?
  - title: The procession
    icon: horse-head
    text: >-
      The groom lands with a white mare, a brass band and two hundred dancing relations. It takes an hour to go fifty
      metres.
    use: Anyone who dances is family. Who else has noticed that?
  - title: Wet henna
    icon: lotus-flower
    text: The henna artists are painting latecomers to the elbow. Nobody can touch a thing until it dries.
    use: Whose hands would you like out of action? Which of you cannot refuse?
  - title: Have you eaten?
    icon: hot-meal
    text: An uncle patrols with a tray of hot jalebis, feeding guests by hand. He takes no for a sign of shyness.
    use: Point him at a guard, or meet him with ten seconds to go.
  - title: Fireworks
    icon: firework-rocket
    text: A barge holds four minutes of rockets. The man with the switch will fire when somebody waves a red scarf.
    use: Everyone will look up. How many red scarves are there at a wedding?
  - title: The dance number
    icon: musical-notes
    text: >-
      The family has rehearsed one song since June. A dancer has just sprained an ankle, and the costume fits one of
      you.
    use: It has a spin with each of the key wearers. Can you learn it in time?
cast:
  - name: Ira Kothari
    role: The bride
    public: true
    face: woman, young, brown skin, black hair, bun, gown, earrings, smiling
    public_facts:
      Who: A vet, marrying Nikhil. She found out about the pensions.
    wants: The pensions repaid, and everyone dancing.
    play: Hiss advice through a fixed smile.
  - name: Pushpa Kothari
    role: Her grandmother
    public: true
    face: woman, old, brown skin, white hair, headscarf, tunic, white clothes, glasses, stern
    public_facts:
      Key: Ruby, at her waist.
      Refuses: She trusts her late husband, and obeys his will.
    wants: Everyone fed and married.
    play: Ask why they are single.
  - name: Devendra Kothari
    role: Her uncle, the host
    public: true
    face: man, middle-aged, tan skin, turban, moustache, tunic, sly
    public_facts:
      Key: Emerald, on his turban.
      Refuses: The partners have promised him a tenth.
    wants: His share. The wedding is all on credit.
    play: Say what things cost.
  - name: Farida Saifee
    role: The family’s lawyer
    public: true
    face: woman, middle-aged, tan skin, grey hair, bob, jacket, no glasses, calm
    public_facts:
      Key: Pearl, on a bangle.
      Refuses: She gave her word to guard it.
    wants: To be robbed so well that it is not her fault.
    play: Never make it easy.
site:
  title: The island palace
  when: When planning starts.
  text: >-
    At eleven the partners’ guards take over the mirror hall, which has the Rain Tower’s only door. This comes on top
    of whatever the players have planned.
  scale: 5
  grid: |
    ~SSS~~~~BBBB~KKKKKLLLL~~~~
    ~SSSTTTTBBBB~KKKKKLLLL~~~~
    ~SSSTTTTCCCCCCCCCCEEEE~~~~
    ~~~~TTTTCCCCCCCCCCEEEEMMM~
    ~~~~TTTTCCCCCCCCCCEEEEMMM~
    ~~~~DDDDCCCCCCCCCCGGGGMMM~
    ~~~~DDDDCCCCCCCCCCGGGG~~~~
    ~RRRDDDD*.*JJJJ*.*GGGG~~~~
    ~RRRDDDD~~~JJJJ~~~~~~~~~~~
    ~RRR~~~~~~~~~~~~~~~~~~~~~~
  rooms:
    S: {name: Sun Tower, round: true, has: [spiral]}
    M: {name: Moon Tower, round: true, has: [spiral]}
    R: {name: Rain Tower, round: true, has: [spiral]}
    B: {name: Bride’s room, has: [double bed, sofa]}
    K: {name: Kitchens, has: [2 stoves, sink]}
    L: {name: Cooks’ jetty, open: true, has: [crates]}
    T: {name: Band terrace, open: true, has: [stage]}
    C: {name: Wedding courtyard, has: [stage centre, 12 seats, 2 plants], windows: none}
    E: {name: Dining hall, has: [2 round tables], windows: none}
    D: {name: Mirror hall, has: [bar, 2 round tables]}
    G: {name: Fountain court, has: [fountain, bench]}
    J: {name: Guests’ jetty, open: true}
  doors: [J-C double, C-G arch, D-T, D-C double, C-T arch, C-E arch, C-B, C-K, K-L, S-T east, M-E west, R-D east, B-T,
    E-G arch]
orders:
  - text: >-
      Your sister loses her house on Monday. Soni, a jeweller, will buy the ruby from Pushpa’s key, which works
      without it. He waits off the cooks’ jetty until eleven. Get the key to him, and blame {subject} for the missing
      stone.
    earns: You slip away with the key, sell the stone, or shift the blame.
    truth: Collides with 2. Soni knows paste, and hands the key back. The ruby can be stolen from him until eleven.
  - text: >-
      Pushpa paid for your schooling, and nobody is going to rob her. Spoil the team’s theft, or steal her key back.
      At eleven, tell her the truth, though Ira forbids it, and ask her to turn the key herself.
    earns: You foil the theft, take the key back, or tell her.
    truth: >-
      Collides with 1. Pushpa believes this agent alone. With her ruby, she walks to a lock, and no roll is needed.
      Without it, she weeps and leaves the job to the team.
  - text: >-
      Devendra swindled your father out of his shop. Take the ruby or the pearl key from your team, plant it on him,
      and have it found before all his guests. The team can always steal it again.
    earns: You take a key from the team, or plant it on him.
    truth: Collides with 1 and 2 over the ruby. Once found, the key goes back to its wearer, and Devendra is disgraced.
  - text: >-
      Devendra once bought you out of prison. He may lose his key, but not his good name. Tell him early that
      {subject} is a jewel thief. If he is accused of anything, swear that they framed him.
    earns: You name your teammate to him, or accuse them in public.
    truth: Collides with 3. Devendra dares not call the police. His guard trails the suspect until a roll sheds him.
  - text: >-
      This team is your only family, and Operations forbids any picture of it. Before the keys are turned, get every
      teammate in front of the wedding photographer, and keep the pictures.
    earns: You trick or coax a teammate into a photograph.
    truth: Endangers 1 and 3. In the background of one picture, somebody is holding a key.
  - text: >-
      You want out, and Farida can get you a new name. Her price is a thief to blame if her key goes. Before eleven,
      give her a picture of {subject}, and tell her what they are here for.
    earns: You give her the picture, or betray their part in the plan.
    truth: Exploits 5, who has the pictures. Farida shows it to the tower guards.
  - abeyance: true
    text: We hear that {subject} has sold us to the partners. See that they do not come back across the lake.
    earns: They do not come back, and the band plays on.
    truth: False. Devendra invented an informer to raise his fee.
props:
  - type: invitation
    public: true
    title: The wedding of Ira and Nikhil
    host: Shri Devendra Kothari
    name: "{leader} and guest"
    place: Kothari Mahal, Lake Pichola, Udaipur
    date: 22 November 2025
    text: Boats from seven. Dinner at nine. Vows at midnight. Admits two. No gifts, please, only blessings.
  - type: letter
    public: true
    to: "{leader}"
    from: Ira
    date: 21 November 2025
    text: >-
      Uncle takes off his turban only for the barber, who reties it at ten. Do NOT tell Grandmother what Grandfather
      did, it would break her heart. If anything goes missing she will search every pocket, she always does. I could
      only get you one card, sorry! Please be kind to them. And eat something.
    signed: Ira
  - type: letter
    when: At dinner, misdelivered to whoever has order 2.
    to: My friend with the ruby to sell
    from: Soni and Daughters, Jewellers, Bada Bazaar
    date: 22 November 2025
    text: >-
      If the stone is as you describe, ninety lakh rupees, in cash. I shall wait in a blue boat off the cooks’ jetty
      until eleven. Bring the key, and I will unset it in ten minutes. As you asked, not a word to the people you came
      with.
    signed: H. Soni
  - type: memo
    when: After nine, to any agent near the staff.
    organization: Marigold and Moon Weddings
    from: Bunty, at the control desk
    to: ALL STAFF
    date: 22 November 2025
    subject: Changes, again!
    text: >-
      The security gentlemen want the mirror hall to themselves from eleven. Nobody goes in except with tea. The
      groom’s mare has eaten the second garland and is NOT to be given a third. The dance number is at ten, whoever is
      limping. And I hired forty waiters. Why can I count forty-one?
    signed: Bunty
notes: |
  **Timetable.** 7.00, boats. 8.00, procession. 9.00, dinner. 10.00, dancing, and Devendra’s barber. 10.30, the search.
  11.00, the locks wake.

  **Deciding rolls** are won if the agent narrates (11 or more). A special effect replaces just one. A retry costs that
  agent an hour, or twenty minutes from 10.00 onwards.

  **Each key** takes one roll, by theft or persuasion. Failure is a near miss. Copies turn no locks.

  **The search.** By 10.30 any theft is noticed, and Pushpa has every pocket emptied. Whoever has a stolen key rolls.
  Failure returns it to its wearer.

  **Each tower** takes one roll, from eleven. On a failure, guards turn the agent back. Winners wait at their locks.
  A small team sends a cousin, and rolls for her.

  **Setbacks** also sweep an agent into the dancing, or bring the killer waiter. Spend none on a last try.

  **They win** when three keys turn before midnight. Nine thousand phones chime, and Ira marries, grinning.

  **They lose** at midnight, or if police come or a body is found. The partners take everything.

  **The ruby,** if sold, saves a house, but Pushpa misses the vows, searching. Otherwise she gives it to Ira.
