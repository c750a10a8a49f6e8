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
  Borrow Deputy Director Aldous from a Hokkaido inn for one hour, prove her guilty or innocent of treason, and return
  her unhurt by midnight, her guards none the wiser.
opening:
  text: >-
    Shut the door, please. We have lost three sources since autumn, and Miriam Aldous knew them all. Tomorrow she
    becomes Director. Tonight she is at a hot spring in the mountains. She keeps a private record of everything, which
    only she can unlock. It will hang her or clear her. Her guards are our colleagues, and nobody has authorised this.
    If you are seen, you are the traitors.
  question: What did she once say to you that you still think about?
questions:
  - topic: The guards
    text: Her guards trained where you trained. How many has Whitlow brought, and which of your habits do they know?
    harder: Which of them would know one of you by your walk?
  - topic: The proof
    text: Her record fits in a pocket, and no gadget will unlock it. What is it, and which of you will hold it?
    harder: She keeps it somewhere apart from herself. Where, and who watches it?
  - topic: Arriving
    text: The inn takes no strangers. Who do the staff believe you to be?
    harder: Someone has already booked for you, in the right number. Who might that be?
  - topic: The taking
    text: When is she alone, and how do you move her through a house with paper walls?
    harder: The garden is fresh snow. What do you do about the footprints?
  - topic: The empty place
    text: For sixty minutes the guards must think that she is there. What do they see and hear?
    harder: Halfway through, one of them always asks her something. What, and who answers?
  - topic: Her pulse
    text: What does she wear or carry that tells the guards she is well, and how will you keep it calm?
    harder: Who else is listening to it, a long way off?
  - topic: The other guest
    text: Someone is here to meet her, or to kill her. Which guest, and how do you remove them without a sound?
    harder: What if they were the only person who could clear her?
  - topic: The hour
    text: She will question you all before she unlocks anything. Where do you keep her, and who stays with her?
    harder: Who has the authority to say stop, and what does she know about that agent?
  - topic: Afterwards
    text: How do you put her back, and why will she not call out?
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
      keep
      still.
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
    wants: An ally on the team. If guilty, she hopes that one of them will lose the proof for her.
    play: Ask softly, “Who sent you?” “Who here has lied?” “What were you told in private?” “Whom do you trust?”
  - name: Conrad Whitlow
    role: Her chief bodyguard
    public: true
    face: man, middle-aged, pale skin, balding, moustache, roll-neck, black clothes, stern
    public_facts: {Past: He taught you to notice a tail.}
    wants: To stop doubting her.
    knows: >-
      She booked a source’s funeral a day before the news came. She says that Operations had told her. That is true
      only if she is innocent.
    play: Ask everything twice.
  - name: Fumiko Takeda
    role: The mistress of the inn
    public: true
    face: woman, old, pale skin, bun, black hair, no glasses, tunic, white clothes, smiling
    public_facts: {Custom: Every visitor goes in her book.}
    wants: No harm to a guest.
    knows: >-
      Operations visits Aldous here yearly, and is due at ten, but will not come. Last year the two quarrelled, and
      each accused the other.
    play: Apologise, and miss nothing.
  - name: Jun Sasaki
    role: The keeper of the spring
    public: true
    face: man, young, tan skin, short hair, black hair, clean-shaven, overalls, worried
    public_facts: {Work: He tends the pipes all night.}
    wants: To tell someone what he has seen.
    knows: >-
      Last year a stranger had him leave money in the tea house. The traitor took it, but he did not see whether that
      was Aldous or Operations.
    play: Start a sentence, and stop.
site:
  title: The Shirakaba Inn
  when: As planning starts. Let the players choose her room.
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
    A: {name: Pine room, has: [bed]}
    B: {name: Birch room, has: [bed]}
    C: {name: Crane room, has: [bed]}
    G: {name: Snow garden, open: true, has: [lamp, plant]}
    T: {name: Tea house, has: [stove]}
    R: {name: Linen, has: [shelf]}
    W: {name: North bath, has: [bath]}
    X: {name: South bath, has: [bath]}
    O: {name: Rock bath, open: true, has: [pool]}
    K: {name: Kitchen, has: [stove, sink]}
    D: {name: Dining, has: [table]}
    S: {name: Stairs to guest rooms, has: [stairs]}
    P: {name: Pump room, has: [machine, tank]}
  doors: [outside-E double west, E-H arch, E-F, F-K, H-A, H-B, H-C, A-B, H-G north, H-G south, G-T, H-R, R-W, H-W, H-X,
    W-O, X-O, H-D, K-D, H-S arch, H-P, P-X, outside-P south, outside-K west]
orders:
  - text: >-
      Operations, who once saved your life, took you aside. Someone on this team works for Aldous. See that the plan
      leaves nobody else alone with her, and that you hold her record from first to last. Bring it to Operations.
    earns: You break in on a teammate who has her alone, or take the record from one.
    truth: Collides with 2 and 3. In planning, ask who stays with her and who holds the record.
  - text: >-
      Operations also knew all three sources, and did not say so. If her record clears her, it will be lost on the way
      home. Plan five minutes alone with her, to ask about Operations. Keep the record for the service’s Inspector.
    earns: You trick a teammate into leaving her with you, or swap the record for a dummy.
    truth: Collides with 1. Early in the hour, she offers to talk to this agent, but only alone.
  - text: >-
      For six years you have sent Aldous private reports on your teammates. You thought that it was loyalty. She may
      thank you in front of them. Reach her before the team does, warn her, and beg her silence.
    earns: You get a warning to her behind the team’s back.
    truth: Collides with 1 and 4. Warned, she tells no guard. Her price is that this agent keeps her from harm.
  - text: >-
      Swift, the last source to die, was yours. You taught his daughter to swim. Steal Aldous’s heart pills before she
      is taken, and make her answer for him to get them back. If the team objects, say that {subject} put you up to it.
    earns: You take the pills and threaten her, or shift the blame.
    truth: Collides with 3. She needs a pill halfway through the hour. Whitlow has the only spares.
  - text: >-
      You want to leave the service, and Operations will not sign. You have heard that Operations visits Aldous here in
      secret. Mrs Takeda’s guest book would prove it. Steal the page during the hour, and let no teammate have it.
    earns: You leave your post to take the page, or keep it from a teammate.
    truth: Collides with 2. Aldous tells that agent to look in the book, and Mrs Takeda says who had it last.
  - text: >-
      Nobody has taken you aside, and you think that you are here to take the blame. You need a friend who will be
      Director tomorrow. Spy on {subject}, and give Aldous one true thing about them that they have hidden.
    earns: You search or follow your teammate, and tell Aldous what you found.
    truth: Exposes any of 1 to 5. She uses it in her next question, in front of everyone.
  - abeyance: true
    text: >-
      Whoever sold the three sources had a courier, and {subject} was in each city on the day before. Whatever you
      learn about Aldous, they are not to come down from the mountain. The snow will last until May.
    earns: They do not come back, or you let them go and say that they died.
    truth: They carried sealed envelopes for the real traitor, and never knew what was inside.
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
      Health: Weak heart. Carries pills. No sedatives.
    text: >-
      Has taken leave at the Shirakaba Inn every February since her husband died. Dines at seven. Bathes alone, late.
      Taught resistance to questioning for nine years, so nothing that she says is proof. We need her record, unlocked.
      Paid for Swift’s funeral herself, and booked it a day before we knew of the death.
    stamp: Not signed out
  - type: letter
    when: In her room. It names Operations.
    from: Shirakaba Inn
    to: Mrs Aldous
    date: 9 February
    text: >-
      Welcome back. The pump room door will be unlatched at ten, as every year, for the friend whom you call
      “Operations”. I shall leave tea for two in the tea house. Please think no more of last year’s broken cup. I heard
      very little through the wall.
    signed: F. Takeda
  - type: memo
    when: In her sleeve. It orders the team’s arrest. She will bargain.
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
notes: >
  **The goal is met** when she is back unhurt by midnight, any agent has her unlocked record, and no guard knows that
  she left.


  **Your secret.** Only you, Operations, and she knew the sources. Toss a coin before planning. Heads, she sold them.
  Tails, you did, and you want her evidence. Her record proves which.


  **The hour.** She asks each agent one question, in front of everyone. Then one may roll to make her unlock the
  record. If you narrate, she demands a secret or a favour first. A lie or a gadget gets only talk, which is not
  proof.


  **Setbacks.** A spoilt roll brings Whitlow to the door; or leaves tracks as the snow stops; or lets her snatch the
  record back.
