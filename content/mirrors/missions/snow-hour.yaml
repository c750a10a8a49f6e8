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
    wants: >-
      The team on her side, and her part in Swift’s death hidden.
    play: Speak softly. Never call the guards.
  - name: Conrad Whitlow
    role: Her chief bodyguard
    public: true
    face: man, middle-aged, pale skin, balding, moustache, roll-neck, black clothes, stern
    public_facts: {Past: He taught you to notice a tail.}
    wants: To stop doubting her.
    knows: >-
      She withdrew Swift’s protection. He tells only an agent who meets him openly.
    play: Ask everything twice.
  - name: Fumiko Takeda
    role: The mistress of the inn
    public: true
    face: woman, old, pale skin, bun, black hair, no glasses, tunic, white clothes, smiling
    public_facts: {Custom: She learns every guest’s footstep.}
    wants: No harm to a guest.
    knows: >-
      Aldous begs Swift’s pardon in her sleep. Takeda tells only an agent who admits the plan.
    play: Apologise, and miss nothing.
site:
  title: The Shirakaba Inn
  when: When planning starts.
  text: The inner doors are sliding screens. Guards and other guests sleep upstairs. The players choose her room.
  grid: |
    *..*.AAAABBBBCCCC..*.###
    .*...AAAABBBBCCCCRRRR.##
    ..EEEHHHHHHHHHHHHRRRROOO
    ::EEEHGGGGGTTTHHHWWWWOOO
    ::EEEHGGGGGTTTHHHWWWWOOO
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
    W: {name: North bath, has: [pool]}
    X: {name: South bath, has: [pool]}
    O: {name: Rock bath, open: true, has: [pool]}
    K: {name: Kitchen, has: [stove, sink]}
    D: {name: Dining, has: [table]}
    S: {name: Stairs to upper floor, has: [stairs]}
    P: {name: Pump room, has: [machine, tank]}
  doors: [outside-E double west, E-H arch, E-F arch, F-K arch, H-A arch, H-B arch, H-C arch, A-B arch, H-G arch north,
    H-G arch south, G-T arch, H-R arch, R-W arch, H-W arch, H-X arch, W-O arch, X-O arch, H-D arch, K-D arch, H-S arch,
    H-P arch, P-X arch, outside-P south, outside-K west]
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
      Collides with 3. She needs a pill at 11.15, and confesses about Swift to get it. Without one she faints, unhurt,
      which costs ten minutes.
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
      is evidence. Paid for Swift’s funeral herself, and booked it a day before we knew of the death.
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
      protection. They came for him the next night. Now I have my proof, and cannot show it without showing what I
      did. He had a daughter of nine. Also attached: monthly reports on the team, by one of its members.
    signed: M. A.
notes: >-
  **The secret.** Operations sold the sources, and expects the record to ruin Aldous, since she let the third, Swift,
  die. But she did so to trap Operations, and the record proves both crimes. If telephoned, Operations calls it
  forged.

  **The clock.** They arrive at 6, and she dines at 7. From 11, each step takes ten minutes, won or lost: taking her,
  her questions, the unlocking and returning her. So does each private talk, grab for the record or retry. Taking and
  returning her need rolls, whatever the special effect, won if the agent narrates (11 or more). Otherwise a guard
  lingers.

  **Her questions** come first, one to each agent, and she waits for the truth. “What else were you told to do
  tonight?” “Which friend here have you lied to?” “Who must not have my record?” “What would you do for Operations?”

  **The unlocking** is never rolled, and no lie wins it. She unlocks to explain herself, if faced with a witness’s
  word about Swift (Whitlow’s, Takeda’s or her own, over the pills). Failing that, her price is one agent’s signed
  confession to kidnapping her.

  **Setbacks.** A spoilt roll brings Whitlow knocking, or leaves tracks.

  **The goal is met** if she unlocks it and is back by midnight, unhurt and unseen. If she is late, seen or killed,
  the team is hunted. If it stays locked, she becomes Director and signs the draft order.

  **The open record** is safe if it goes back with her. Otherwise each rival gets one grab (both roll, higher wins),
  and whoever holds it when the road opens at 7 chooses. If Operations gets it, or it is destroyed, Aldous is framed.
  If Aldous does, she jails Operations, tears up the draft order and hides her crime. If the Inspector does, both are
  tried and the team is dismissed. Unless Aldous gets the record, a signed confession jails its signer.
