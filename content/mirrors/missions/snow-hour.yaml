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
  At the Shirakaba Inn, Hokkaido, borrow Deputy Director Aldous for one hour, get hard proof of her treason or her
  innocence, and return her by midnight, unhurt, with her guards none the wiser.
opening:
  text: >-
    Shut the door, please. We have lost three sources since autumn. Miriam Aldous knew all three. Tomorrow she flies
    home to become Director, and then she will know every name we have. Tonight she is at a hot spring in the
    mountains. I may be wrong about her. I hope so. Her guards are our own colleagues, and nobody has authorised this.
    If you are seen, it is you who are the traitors. This conversation was about your leave.
  question: Each of you has been alone with her once. What did she say that you still think about?
questions:
  - topic: The guards
    text: They trained where you trained. How many are there, who commands them, and which of your habits do they know?
    harder: Which of them would know one of you by your walk?
  - topic: The proof
    text: What would settle it either way, and why can it be had only with her in the room?
    harder: It needs her awake and helping. Why would she?
  - topic: Arriving
    text: The inn has a handful of rooms and takes no strangers. Who do the staff believe you to be?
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
    text: Where do you keep her, who asks the questions, and who has the authority to say stop?
    harder: What does she know about that agent that the rest of you do not?
  - topic: Afterwards
    text: How do you put her back and leave, and why will she not simply call out?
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
      A fish owl visits the garden stream. When it comes, the inn puts out its lights and asks all guests to keep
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
    public_facts: {Service: Thirty-four years. She approved each of you., Habit: The same inn every February}
    wants: To learn who sent you. Guilty or not, she needs that.
    play: Speak softly. Use their real names. Let silences run.
  - name: Conrad Whitlow
    role: Her bodyguard of eleven years
    public: true
    face: man, middle-aged, pale skin, balding, moustache, roll-neck, black clothes, stern
    public_facts: {Known to you: He taught your class how to notice a tail}
    wants: One quiet night. He has doubts of his own about her.
    play: Ask a friendly question. Later, ask it again.
  - name: Fumiko Takeda
    role: The mistress of the inn
    public: true
    face: woman, old, pale skin, bun, black hair, no glasses, tunic, white clothes, smiling
    public_facts: {Custom: She writes down every guest and every visitor}
    wants: No harm to a guest under her roof.
    play: Apologise, and return something that an agent had hidden.
  - name: Jun Sasaki
    role: The keeper of the spring
    public: true
    face: man, young, tan skin, short hair, black hair, clean-shaven, overalls, worried
    public_facts: {Work: He tends the pipes and clears snow all night}
    wants: To tell someone about the tracks he found yesterday.
    play: Begin a sentence, see who is listening, and stop.
site:
  title: The Shirakaba Inn
  when: As planning starts. Let the players choose her room.
  grid: |
    *..*.AAAABBBBCCCC..*.###
    .*...AAAABBBBCCCC.....##
    ..EEEHHHHHHHHHHHRRRROOOO
    ::EEEH*.GGGG.*.HRRRROOOO
    ::EEEH..GGGGTTTHWWWWOOOO
    .FFFFH.*GGGGTTTHWWWW..~~
    .FFFFHHHHHHHHHHHWWWW.~~*
    *..KKKKDDDDD..PPPP..~~..
    .*.KKKKDDDDD*.PPPP.~~.*.
  rooms:
    E: {name: Entrance, has: [shelf]}
    F: {name: Office, has: [desk, cabinet]}
    A: {name: Pine room, has: [bed]}
    B: {name: Birch room, has: [bed, rug]}
    C: {name: Crane room, has: [bed, rug]}
    G: {name: Snow garden, open: true, has: [lamp]}
    T: {name: Tea house, has: [stove]}
    R: {name: Robes, has: [shelf]}
    W: {name: Indoor baths, has: [2 baths]}
    O: {name: Rock bath, open: true, has: [pool]}
    K: {name: Kitchen, has: [stove, sink]}
    D: {name: Dining room, has: [2 tables]}
    P: {name: Pump room, has: [machine, tank]}
  doors: [outside-E double west, E-H arch, E-F, F-K, H-A, H-B, H-C, A-B, H-G north, H-G south, G-T, H-R, R-W, R-O, W-O,
    H-D, H-K, K-D, H-P, P-W, outside-P east, outside-K west]
orders:
  - text: >-
      Operations took you aside afterwards. Someone on this team may be working for Aldous. Whatever the proof turns
      out to be, you are to carry it home yourself, and leave no copy. If a teammate offers to hold it, that is the
      one.
    earns: You take the proof from a teammate, or destroy their copy.
    truth: Collides with sending the proof to the Inspector. Ask aloud who is carrying it.
  - text: >-
      Operations also knew all three sources, and did not mention it. If the proof clears Aldous, it will be lost on
      the way home. Get the original to the service’s Inspector, and let Operations have a copy at most.
    earns: You swap or steal the original, or send it past Operations.
    truth: Collides with carrying the proof home. Ring in as the hour ends, a little too eager.
  - text: >-
      For six years you have written to Aldous privately about your teammates. You thought that it was loyalty. Any
      proof that she gives up will have your reports among it. Reach it first, and take yourself out.
    earns: You alter the proof before a teammate can examine it.
    truth: Spoils the proof for the two agents who want it. Show each the gap, alone.
  - text: >-
      One of the dead sources was yours. You once let the address slip to {subject}, and you never reported it. Test
      them. Whisper that you are the traitor, and ask for their help. An honest agent would turn you in.
    earns: You make the false confession, and use the answer against a teammate.
    truth: Alarms the agent who must carry the proof home. Let that agent overhear.
  - text: >-
      You want to leave the service, and Operations will not sign. Mrs Takeda’s guest book shows who visits Aldous each
      February. You have heard that it is Operations. Get the page. Show nobody. Name your price.
    earns: You take the page, and threaten Operations with it.
    truth: Hides what the Inspector’s agent needs. Mrs Takeda tells that agent who had the book.
  - text: >-
      Nobody has taken you aside. You have watched it happen to the others, and you think that you are here to take the
      blame. Go through what {subject} is carrying. Give Aldous one true thing about them, so that she owes you.
    earns: You search your teammate’s things, and tell Aldous what you found.
    truth: Exposes whoever holds the proof or the page. She repeats it to the whole room.
  - abeyance: true
    text: >-
      Whoever sold the three sources had a courier, and {subject} was in each city on the day before. Whatever you
      learn about Aldous, they are not to come down from the mountain. The snow will last until May.
    earns: They do not come back, or you let them go and say that they died.
    truth: They were there, on travel orders in Operations’ name. Nobody admits to typing them.
props:
  - type: file
    public: true
    name: Miriam Aldous
    alias: Heron
    number: Personnel 0002
    face: woman, old, brown skin, bob, grey hair, glasses, tunic, no earrings, calm
    facts:
      Lost: Tailor in October, Curate in December, Swift in January
      Who knew them: Aldous and ||one other officer||
      Health: Weak heart. No sedatives.
    text: >-
      Has taken leave at the Shirakaba Inn every February since her husband died. Dines at seven. Bathes alone, late.
      Taught resistance to questioning for nine years. Paid for Swift’s funeral herself, and booked it a day before we
      knew of the death.
    stamp: Not signed out
  - type: letter
    when: When anyone opens the guest book or searches the office.
    from: Guest book, Shirakaba Inn
    date: 9 February, last year
    text: >-
      Heavy snow. Mrs Aldous, as always. Her visitor came at ten, by the garden, also as always. She calls this person
      “Operations”, which I think is not a name. Tea for two. They have never raised their voices before. One cup
      broken. The visitor asked me not to write this.
    signed: F. Takeda
  - type: letter
    when: Found in her sleeve, once the team has her.
    to: "{leader}"
    date: 8 February
    text: >-
      I expect that it will be you, and I expect that it will be tomorrow. I have not told Conrad. You may have your
      hour. In return I should like five minutes of it with each of your people, alone. One of them will be relieved.
    signed: M. A.
notes: >-
  You knew the sources too, and visit her here. Leave open who the traitor is: whoever narrates finding the proof
  decides. Spend a Setback to have Whitlow knock and wait; to stop the snow, so that every track stays; or to have
  Aldous quietly ask for her heart pills, which are in her room. The goal is met if she is back unhurt by midnight, no
  guard suspects, and any agent holds proof either way.
