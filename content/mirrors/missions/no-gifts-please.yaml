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
  At an Udaipur wedding, get three keys from their wearers and turn them in three towers in the same minute, before
  midnight, then see the couple happily married and leave at dawn.
opening:
  text: >-
    Dress up, you’re going to a wedding! The bride’s late grandfather stole nine thousand quarry workers’ pensions.
    Three electronic keys, turned together in his palace towers, will send the money back. They are set in jewels, and
    three people are wearing them tonight, to hand to his partners at midnight. No court can act in time. The bride
    called us in, on three conditions: no police, no body on show, and no tears from Grandmother at the vows.
  question: Who does the family think each of you is?
questions:
  - topic: The partners
    text: Who has come to collect the keys at midnight, who leads them, and how are they guarding the wearers?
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
    text: How do the locks tell a true key, and how will three towers hear your signal over the band?
    harder: What happens if one key turns late?
  - topic: Uninvited
    text: One waiter is the partners’ hired killer. Whom has he come for, and how will you stop him quietly?
    harder: A death would stop the wedding. Who is sure to stumble on the body?
  - topic: The lucky hour
    text: The vows are at three. What could the cheated partners do to stop them, and who keeps watch?
    harder: What hold do they have over the groom’s family?
  - topic: An old flame
    text: Which of you once nearly married someone on the guest list, and under what name?
    harder: Why are they so very pleased to see you?
  - topic: The farewell
    text: At dawn the whole family crowds the jetty to weep and wave off the bride. How do you leave?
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
      Who: A vet. She has her grandfather’s secret ledger.
      Marrying: Nikhil, a chef.
    wants: The pensions repaid, and everyone dancing.
    play: Hiss advice through a fixed smile.
  - name: Pushpa Kothari
    role: Her grandmother
    public: true
    face: woman, old, brown skin, white hair, headscarf, tunic, white clothes, glasses, stern
    public_facts:
      Key: Ruby, at her waist.
      Refuses: She will not hear her husband called a thief.
    wants: To see everyone fed and everyone married.
    play: Take an arm. Ask why they are still single.
  - name: Devendra Kothari
    role: Her uncle, the host
    public: true
    face: man, middle-aged, tan skin, turban, moustache, tunic, sly
    public_facts:
      Key: Emerald, on his turban.
      Refuses: The partners have promised him a tenth.
    wants: His share. The wedding is all on credit.
    play: Say what things cost. Bare your head only for the barber.
  - name: Farida Saifee
    role: The family’s lawyer
    public: true
    face: woman, middle-aged, tan skin, grey hair, bob, jacket, no glasses, calm
    public_facts:
      Key: Pearl, on a bangle.
      Refuses: She gave her word to guard it.
    wants: To keep her word, though she hates it. She fights any theft that she notices.
    play: Touch the bangle. Remember every face.
site:
  title: The island palace
  when: When planning starts.
  text: >-
    Boats come from seven, the groom lands at eight, and dinner is at nine. The partners collect at midnight. The
    vows are at three, and the farewell at dawn. From nine the groom’s mare is stuck in the Rain Tower.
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
    E: {name: Buffet, open: true, has: [2 round tables]}
    D: {name: Mirror hall, has: [bar, 2 round tables]}
    G: {name: Garden, open: true, has: [fountain, bench]}
    J: {name: Guests’ jetty, open: true}
  doors: [J-C double, C-G arch, D-T, D-C double, C-T arch, C-E arch, C-B, C-K, K-L, S-T east, M-E west, R-D east, B-T]
orders:
  - text: >-
      Your sister loses her house on Monday. Soni, a jeweller, will buy the ruby from Pushpa’s key, which works
      without it. He waits off the cooks’ jetty until eleven. Get the key stolen early, take it to him, and blame
      {subject} for the missing stone.
    earns: You slip away from the team with the key, sell the stone, or shift the blame.
    truth: Collides with 2. Soni knows paste at a glance. He needs ten minutes, just when the team wants the key.
  - text: >-
      Pushpa paid for your schooling, and nobody is going to rob her. Spoil the team’s attempt on her key, or steal it
      back. Then show her Ira’s ledger, though Ira forbids it, and ask her to turn the key herself.
    earns: You foil a teammate’s theft, take her key back from one, or show her the ledger.
    truth: Collides with 1. Pushpa weeps, then agrees, if she has her ruby. Only Ira can dry her eyes by the vows.
  - text: >-
      Devendra swindled your father out of his shop. Before midnight, take the ruby or the pearl key from your team,
      plant it on him, and have it found before all his guests. The team can always steal it again.
    earns: You take a key from the team, or plant it on him.
    truth: Needs the key that 1 and 2 want, or Farida’s. Once found, it goes back to its wearer, with a guard.
  - text: >-
      Devendra once bought you out of a foreign prison. He may lose his key, but not his good name. Before the team
      goes for his turban, tell him that {subject} is a jewel thief. If he is accused of anything, swear that
      {subject} framed him.
    earns: You name your teammate to Devendra, or accuse them before the guests.
    truth: Collides with 3. He wants no police either, so he has the suspect locked in a tower until morning.
  - text: >-
      This team is your only family, and Operations forbids any picture of it. Before the keys are turned, get every
      teammate in front of the wedding photographer, with their own faces showing, and keep the pictures.
    earns: You trick or coax a teammate into a photograph, and keep it.
    truth: Endangers 1 and 3. In the background of one picture, somebody is holding a key.
  - text: >-
      You want out, and Farida can get you a new name. Her price is a thief to blame if her key goes. Before midnight,
      give her a picture of {subject}, and tell her what they are here for.
    earns: You hand Farida a teammate’s picture, or tell her their part in the plan.
    truth: Exploits 5, who has the pictures. Farida shows it to the boatmen at once.
  - abeyance: true
    text: >-
      We hear that {subject} has sold us to the partners. Give them no key to carry, and see that they do not come
      back across the lake.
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
    text: Boats from seven. Dinner at nine. Vows at three. Admits two. No gifts, please, only blessings.
  - type: letter
    public: true
    to: "{leader}"
    from: Ira
    date: 21 November 2025
    text: >-
      Uncle takes off his turban for nobody but the barber. With the other two you are on your own. Do NOT show
      Grandmother the ledger, it would break her heart. I could only get you one card, sorry! Please be kind to them.
      And eat something.
    signed: Ira
  - type: letter
    when: Soni’s offer. At dinner, deliver it to 2 by mistake.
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
      The mare has got into the Rain Tower and will not come out. Anyone carrying jaggery may go through, no
      questions. The gentlemen at table one want the mirror hall cleared for midnight. Pushpa-ji says that if anything
      goes missing she will search all pockets herself. And I hired forty waiters. Why can I count forty-one?
    signed: Bunty
notes: >-
  **The goal is met** when the keys have turned together before midnight, Ira is married, and the team has left. She
  forgives any scandal that does not break her three conditions.

  **Each key** needs its own scene, and a hand in its own tower. Copies fail. A lie may borrow one, but its wearer
  comes too. A small team can recruit guests.

  **When a key is missed,** Pushpa has every pocket nearby turned out.

  **After midnight** the partners try twice to stop the vows, even if their leader is dead. Each try takes a roll to
  foil.

  **Setbacks:** a spoilt roll sweeps the agent into the dancing, leaves a key with a small cousin who runs off, or
  draws the killer waiter’s eye.
