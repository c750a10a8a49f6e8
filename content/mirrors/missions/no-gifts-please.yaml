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
  By dawn, get three keys from guests at an Udaipur wedding, turn them in three towers in the same minute, and see the
  couple happily married.
opening:
  text: >-
    Dress up, you’re going to a wedding! The bride’s late grandfather stole nine thousand quarry workers’ pensions.
    Three electronic keys, turned together in his palace towers, will send the money back. At dawn it passes, quite
    legally, to his partners. The keys are worn as jewellery, by three people who have each refused to help. The bride
    told us all this, and she has one condition: nobody ruins her night.
  question: Who does the family think each of you is?
questions:
  - topic: The partners
    text: Who has come to see that the keys stay unturned until dawn, and who leads them?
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
    text: One of the waiters is a hired killer. How will you spot them, and deal with them in this crowd?
    harder: A death would stop the wedding. Who is sure to stumble on the body?
  - topic: The lucky hour
    text: The astrologer has fixed the hour of the vows. When is it, and who keeps the team and the wedding on time?
    harder: What has made the groom two hours late?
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
      Who: A vet. She found the theft in the family papers.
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
    play: Hug everyone. Say what things cost.
  - name: Farida Saifee
    role: The family’s lawyer
    public: true
    face: woman, middle-aged, tan skin, grey hair, bob, jacket, no glasses, calm
    public_facts:
      Key: Pearl, on a bangle.
      Refuses: She gave her word to guard it.
    wants: To be robbed so well that nobody can blame her.
    play: Be precise and sober, until the drums start.
site:
  title: The island palace
  when: When planning starts.
  scale: 4
  grid: |
    ~~~~~~~~~~~~~~~~~~~LLL~~~~
    ~SSS~~~BBBBB~~KKKKKLLL~~~~
    ~SSSTTTBBBBB~~KKKKKEEEMMM~
    ~SSSTTTTCCCCCCCCCCCEEEMMM~
    ~~~~TTTTCCCCCCCCCCCEEEMMM~
    ~~*.DDDDDDDAAGGGGGGRRR~~~~
    ~~*.DDDDDDDAAGGGGGGRRR~~~~
    ~~~~~~~~~~JJJJ.*..*RRR~~~~
    ~~~~~~~~~~JJJJ~~~~~~~~~~~~
  rooms:
    S: {name: Sun Tower, round: true, has: [spiral]}
    M: {name: Moon Tower, round: true, has: [spiral]}
    R: {name: Rain Tower, round: true, has: [spiral]}
    B: {name: Bride’s room, has: [double bed, sofa]}
    K: {name: Kitchens, has: [2 stoves, sink]}
    L: {name: Cooks’ jetty, open: true, has: [crates]}
    T: {name: Band terrace, open: true, has: [stage]}
    C: {name: Wedding courtyard, has: [stage centre, 2 seats, 2 plants], windows: none}
    E: {name: Buffet, open: true, has: [2 round tables]}
    D: {name: Mirror hall, has: [bar, 2 round tables, rug]}
    A: {has: [statue]}
    G: {name: Garden, open: true, has: [fountain, bench]}
    J: {name: Guests’ jetty, open: true}
  doors: [J-A double, A-C arch, A-D, A-G arch, D-T, D-C double, C-T arch, C-E arch, C-B,  C-K, K-L, S-T east,
    M-E west, R-G west, B-T]
orders:
  - text: >-
      Pushpa’s charity paid for your schooling, though she has never met you. The ruby key was her husband’s last gift.
      Once it is turned, get it back to her, whoever has it.
    earns: You take the ruby key from the team and return it to Pushpa.
    truth: Collides with selling the ruby. Once the keys turn, have Pushpa miss hers.
  - text: >-
      Your sister will lose her house on Monday. Pushpa’s ruby key would save it. Once the key is turned, keep it to
      sell, and say that {subject} dropped it in the lake.
    earns: You pocket the ruby key and blame a teammate for the loss.
    truth: Collides with returning Pushpa’s key. Drop in the jeweller’s note when both are near it.
  - text: >-
      Devendra swindled your father out of his shop. Shame him before everyone he knows: once the keys are turned, have
      his mother’s ruby key found in his pocket.
    earns: You take the ruby key from the team and plant it on him.
    truth: Needs the key that two others want. After the vows, Pushpa has every pocket turned out.
  - text: >-
      Devendra is a scoundrel, but he once bought you out of a foreign prison, and you pay your debts. No blame may
      touch him tonight. Give the family a better villain: {subject}.
    earns: You get a teammate accused in front of the guests.
    truth: Collides with shaming Devendra. At the first cry of “thief”, ask this agent what they saw.
  - text: >-
      This team is your only family, and Operations forbids any picture of it. Get them all into a wedding photograph,
      with their own faces showing, and keep it safe.
    earns: You trick or coax your teammates into a photograph, and keep it.
    truth: Gives a face to whoever is blamed for the ruby. Call the photographer just as someone is slipping away.
  - text: >-
      You want out, and a life with weddings in it. Farida can arrange that, for proof that professionals robbed her.
      Give her a picture of {subject}, and their name.
    earns: You hand Farida a teammate’s picture and name.
    truth: Exploits the team photograph. Have Farida ask for the picture as the boats are loading.
  - abeyance: true
    text: >-
      We hear that {subject} has sold us to the partners. Once the keys turn, see that they do not come back across the
      lake.
    earns: They do not come back, and the band plays on.
    truth: False. Devendra invented an informer to raise his fee.
props:
  - type: invitation
    public: true
    title: The wedding of Ira and Nikhil
    host: Smt. Pushpa Kothari and family
    name: "{leader} and guest"
    place: Kothari Mahal, Lake Pichola, Udaipur
    date: 22 November
    text: Boats from seven. Dinner at nine. Vows when the stars allow. Admits two. No gifts, please, only blessings.
  - type: letter
    public: true
    to: "{leader}"
    from: Ira
    date: 21 November
    text: >-
      Grandmother naps after dinner and denies it. Uncle takes off his turban for nobody but the barber. Farida Aunty
      says she doesn’t dance: ask for the old film songs. I could only get you one card, sorry! Please be kind to them.
      And eat something.
    signed: Ira
  - type: letter
    when: Given to the wrong agent, after a theft.
    to: My friend with the ruby to sell
    from: Soni and Daughters, Jewellers, Bada Bazaar
    date: 22 November
    text: >-
      If the stone is as you describe, ninety lakh rupees, in cash. I shall wait in a blue boat off the cooks’ jetty
      until dawn. Bring the whole key. As you asked, not a word to the people you came with.
    signed: H. Soni
  - type: memo
    when: When an agent is taken for staff.
    organization: Marigold and Moon Weddings
    from: Bunty, at the control desk
    to: ALL STAFF
    date: 22 November
    subject: Changes, again!
    text: >-
      The mare has got into the Rain Tower and will not come out. Anyone carrying jaggery may go through, no questions.
      Family photograph straight after the vows. EVERYONE is in it, staff too. Pushpa-ji says that if one more thing
      goes missing she will search all pockets herself. And I hired forty waiters. Why can I count forty-one?
    signed: Bunty
notes: >-
  Spend a Setback to sweep an agent into the dancing just as they are needed; to have a wearer lend a key to a small
  cousin, who runs off with it; or to bring the vows forward and seat a wearer in the front row. The goal is met if all
  three keys turn in the same minute, by dawn, and Ira marries Nikhil with no cause to regret inviting the team. Anyone
  may turn a key, so a small team can recruit guests.
