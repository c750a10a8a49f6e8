format: 1
kind: mission
game: mirrors
title: The Snow Hour
blurb: Borrow your own deputy director. Put her back before anyone looks up.
era: modern
author: spypress (model-written)
banner: rings
icon: snowing
assignment: >-
  Borrow Deputy Director Aldous from her bath at a Hokkaido inn at 11 p.m., make her unlock her private record, and
  put her back unhurt by midnight, her guards none the wiser.
opening:
  text: >-
    We have lost three sources since autumn, and Miriam Aldous knew them all. Tomorrow she becomes Director. Tonight
    she is at a hot spring in the mountains. She keeps a private record of everything, which only she can unlock. It
    will hang her or clear her. Her guards hear every word through the bath’s screen, so move her. Nobody has
    authorised this. If you are caught, you are the traitors.
  question: What did she once say to you that you still think about?
questions:
  - topic: The guards
    text: Her guards trained with you. How many are there?
    harder: Which of them would know one of you by your walk?
  - topic: The proof
    text: What does her record look like, and which of you steals it?
    harder: She keeps it somewhere apart from herself. Where, and who watches it?
  - topic: Arriving
    text: The inn takes no strangers. Who do you claim to be?
    harder: Someone has already booked for you, in the right number. Who might that be?
  - topic: The taking
    text: How do you move her through a house with paper walls?
    harder: The garden is fresh snow. What do you do about the footprints?
  - topic: The empty place
    text: What keeps the guards sure that she is still in the bath?
    harder: Halfway through, one of them always asks her something. What, and who answers?
  - topic: Her pulse
    text: What gadget reports her pulse, and how do you fool it?
    harder: Who else is listening to it, a long way off?
  - topic: The other guest
    text: Which guest has come to kill her, and who stops them?
    harder: A body would bring the guards. Where does it go?
  - topic: The hour
    text: Where do you hold her, and who stays with her?
    harder: Who has the authority to say stop, and what does she know about that agent?
  - topic: Afterwards
    text: How do you put her back, and who gives the word?
    harder: The road is shut until morning. Who has to sit opposite her at breakfast?
sparks:
  - title: The curtains change
    text: >-
      At eleven the men’s and women’s baths change over. A maid swaps a blue curtain for a red one. Nothing else is
      said.
    use: If they were swapped early, which door would the guards be watching?
    icon: theater-curtains
  - title: The same robe
    text: Every guest wears the same cotton robe and padded jacket. In the steam, from behind, they are one person.
    use: Which of you is her height? Who else has thought of this?
    icon: kimono
  - title: Slippers
    text: >-
      Slippers wait outside each occupied room, toes to the corridor. The staff can tell from them where everybody is.
    use: There is one pair too many outside her door.
    icon: slippers
  - title: The roof lets go
    text: Every hour or so, snow slides from the bathhouse roof. It takes four seconds, and nobody looks up any more.
    use: Could you make it fall when you wish? What would it bury?
    icon: snowing
  - title: The owl
    text: >-
      A fish owl visits the stream by the rock bath. When it comes, the inn puts out its lights and asks all guests to
      keep still.
    use: Who decides that the owl has come?
    icon: owl
  - title: Black silver
    text: The sulphur in the water blackens silver in minutes, and leaves its smell in the hair for days.
    use: What will show that she has not been in the bath, or that you have?
    icon: ring
cast:
  - name: Miriam Aldous
    role: Your Deputy Director
    public: true
    face: woman, old, brown skin, bob, grey hair, glasses, tunic, no earrings, calm
    public_facts: {Health: She takes pills for a weak heart.}
    wants: The team as her witnesses, and her guilt hidden.
    play: Speak softly. Never call the guards.
  - name: Conrad Whitlow
    role: Her chief bodyguard
    public: true
    face: man, middle-aged, pale skin, balding, moustache, roll-neck, black clothes, stern
    public_facts: {Past: He taught you to notice a tail.}
    wants: To stop doubting her.
    knows: She withdrew Swift’s protection.
    play: Ask everything twice.
  - name: Fumiko Takeda
    role: The mistress of the inn
    public: true
    face: woman, old, pale skin, bun, black hair, no glasses, tunic, white clothes, smiling
    public_facts: {Custom: She learns every guest’s footstep.}
    wants: No harm to a guest.
    knows: Aldous begs Swift’s pardon in her sleep.
    play: Apologise, and miss nothing.
site:
  title: The Shirakaba Inn
  when: When planning starts.
  text: A paper screen divides her bath from the guards’ post. The players choose her bedroom.
  grid: |
    *..*.AAAABBBBCCCC..*.###
    .*...AAAABBBBCCCCRRRR.##
    ..EEEHHHHHHHHHHHHRRRROOO
    ::EEEHGGGGGTTTHUUWWWWOOO
    ::EEEHGGGGGTTTHUUWWWWOOO
    .FFFFHGGGGGTTTHHHXXXXOOO
    .FFFFHHHHHHHHHHHHXXXX.~~
    *.KKKKDDDDSSSSSPPPPP.~~*
    .*KKKKDDDDSSSSSPPPPP~~..
  rooms:
    E: {name: Entrance, has: [shelf]}
    F: {name: Office, has: [desk, cabinet]}
    A: {name: Pine room, has: [rug]}
    B: {name: Birch room, has: [rug]}
    C: {name: Crane room, has: [rug]}
    G: {name: Snow garden, open: true, has: [lamp, plant]}
    T: {name: Tea house, has: [stove]}
    R: {name: Linen, has: [shelf]}
    U: {name: "Guards"}
    W: {name: "Her bath", has: [pool]}
    X: {name: "Other bath", has: [pool]}
    O: {name: Rock bath, open: true, has: [pool]}
    K: {name: Kitchen, has: [stove, sink]}
    D: {name: Dining, has: [table]}
    S: {name: Stairs to upper floor, has: [stairs]}
    P: {name: Pump room, has: [machine, tank]}
  doors: [outside-E double west, E-H arch, E-F arch, F-K arch, H-A arch, H-B arch, H-C arch, A-B arch, H-G arch north,
    H-G arch south, G-T arch, H-R arch, R-W arch, H-U arch, U-W, H-X arch, W-O arch, X-O arch, H-D arch, K-D arch,
    H-S arch, H-P arch, P-X arch, outside-P south, outside-K west]
orders:
  - text: >-
      Operations once spent a year in a foreign prison rather than name you. Now you are asked to repay it. Plan so
      that nobody else is alone with Aldous, and so that you hold her record. Whatever it says, bring it to
      Operations.
    earns: You break in on a teammate who has her alone, or take the record from one.
    truth: Collides with 2 and 3. In planning, ask who stays with her and who holds the record.
  - text: >-
      Operations also knew all three sources, and did not say so. You promised their families the truth. Plan to be
      alone with Aldous, to ask about Operations. Get her record for the service’s Inspector, and let no teammate
      carry it.
    earns: You trick a teammate into leaving her with you, or take the record from one.
    truth: Collides with 1. Alone, she says, “Operations sold them, and one of your friends is here to bury the proof.”
  - text: >-
      For six years you have sent Aldous private reports on your teammates, and they are all in her record. Warn her
      before eleven, and beg her silence. Once the record is unlocked, see that it goes back with her.
    earns: You get a warning to her, or the record, behind the team’s back.
    truth: >-
      Collides with 1, 2 and 4. Warned, she tells no guard, since she wants to recruit the team. She asks this agent
      to protect her.
  - text: >-
      Swift, the last source to die, was yours. You taught his daughter to swim. Steal Aldous’s heart pills before she
      is taken, and make her answer for him to get them back. If the team objects, say that {subject} put you up to
      it.
    earns: You take the pills and threaten her, or shift the blame.
    truth: >-
      Collides with 3. The theft is a roll. At 11.15 she confesses to get a pill, but a forced word is no witness.
      Without one she faints for ten minutes, unhurt.
  - text: >-
      Your mother’s care costs more than you earn, and a newspaper will pay for that record. Put a dummy of it in the
      plan. Swap the two during the hour, and let {subject} be the one left holding the dummy.
    earns: You make the swap, or let your teammate take the blame.
    truth: Collides with 1, 2 and 3. If it is sold, end as for the Inspector, but in public.
  - text: >-
      Nobody has taken you aside, and you think that you are here to take the blame. You need a friend who will be
      Director tomorrow. Spy on {subject}, and give Aldous one true thing about them that they have hidden.
    earns: You search or follow your teammate, and tell Aldous what you found.
    truth: Exposes any of 1 to 5. She uses it in her next question, in front of everyone.
  - abeyance: true
    text: >-
      Whoever sold the three sources had a partner, and {subject} was in each city on the day before. Whatever you
      learn about Aldous, they are not to come down from the mountain. The snow will last until May.
    earns: They do not come back, or you let them go and say that they died.
    truth: False. They once saw Operations with the buyer, and have not yet understood what they saw.
props:
  - type: file
    public: true
    name: Miriam Aldous
    alias: Heron
    number: Personnel 0002
    face: woman, old, brown skin, bob, grey hair, glasses, tunic, no earrings, calm
    facts:
      Lost: Tailor in October, Curate in December, Swift in January
      Known to: Aldous and ||Operations||
      Health: Weak heart. A pill nightly at 11.15. No sedatives.
    text: >-
      Has taken leave at the Shirakaba Inn every February since her husband died. Dines at seven. Her guards leave her
      side only when she bathes, from eleven until midnight. Taught resistance to questioning for nine years, so
      nothing that she says is proof. No gadget will unlock her record. Once open it stays open, and only the original
      is evidence. Paid for Swift’s funeral herself, and booked it a day before we knew of the death. Whitlow has been
      uneasy since, and Mrs Takeda hears everything at the inn. Ask them both before eleven.
    stamp: Not signed out
  - type: memo
    when: In her room. Her draft order to arrest the team.
    organization: Office of the Director
    from: M. Aldous
    to: Head of Security
    date: 10 February (draft)
    subject: My first instruction
    text: >-
      At noon today you will detain Operations. You will also detain {leader}, and every officer who has worked with
      {leader} this winter. Keep them apart. I shall conduct the inquiry into our three losses myself, and there will
      be no transcript.
    stamp: Unsigned
  - type: memo
    when: Her record. Read it aloud when she unlocks it.
    organization: Private record
    from: M. Aldous
    date: 9 February
    subject: The three
    text: >-
      December. Tailor and Curate are dead. Only Operations and I knew them. I have traced two payments to Operations,
      and attach the bank’s papers. The messages went out with {leader}’s team, who never knew what they carried.
      January. Money is not enough for a court. I gave Swift’s new address to Operations alone, and withdrew his
      protection. They came for him the next night. Now I am sure. A court will still need the team to swear to those
      messages, and it will learn what I did. He had a daughter of nine. Also attached: monthly reports on the team,
      by one of its members.
    signed: M. A.
notes: >-
  **The secret.** Operations sold the sources, and wants the record opened because Aldous let the third, Swift, die.
  Operations does not know that she did it as a trap and traced the payments, so that the record proves both crimes.

  **Before 11.** They arrive at 6. The killer, the pulse gadget and stealing the record are a roll each, won if the
  agent narrates (11 or more). Each loss takes ten minutes of the hour to put right. Whitlow tells what he knows to an
  agent who meets him openly, and keeps the meeting to himself. Takeda tells one who admits the plan.

  **The hour.** Taking her, her questions, the unlocking and returning her take ten minutes each, as does a private
  talk or a retry. Twice tonight, a planned detail or spark may cancel a ten-minute cost. Taking and returning her
  need rolls, whatever the special effect. After one loss a guard lingers. After a second on the same step, she is
  seen.

  **Her questions,** by order held. 1: “What would you do for Operations?” 2: “Who must not have my record?” 3: “Which
  friend here have you lied to?” The rest: “What do you owe the dead?” A lie needs a Mercury roll. If anyone loses it
  or stays silent, she waits ten minutes, once.

  **The unlocking** is never rolled. She needs the team to testify about messages that they carried, or Operations
  walks free. She shows them her proof if Whitlow’s or Takeda’s word has left her nothing to hide. Otherwise she first
  wants a hold on them: one agent’s signed confession to the kidnapping. It jails its signer, unless she gets the
  record.

  **The record** is in her hands when it opens. Each rival, from order 1 up, may grab it once, now (ten minutes in
  all) or later if it can be reached. A grab needs 16 or more, or 11 against Aldous. Its holder at 7 a.m. picks the
  ending.

  **Setbacks.** A spoilt roll brings Whitlow knocking, or leaves tracks.

  **The goal is met** if she unlocks it and is back by midnight, unhurt and unseen. Otherwise the team is hunted.

  **If Operations gets the record,** or it is destroyed, Aldous is framed.

  **If Aldous does,** she jails Operations, tears up her draft order to arrest the team, and hides her crime.

  **If the Inspector does,** both are tried and the team is dismissed.
