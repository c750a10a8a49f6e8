format: 1
kind: mission
game: mirrors
title: All Rise at Nine
blurb: One witness, her impossible father, and Nairobi in the morning rush.
era: modern
author: spypress (model-written)
banner: skyline
icon: scales
assignment: >-
  Get Mumbi Kariuki from a Nairobi rooftop to court by nine, alive, willing and believed, along with her father, who
  refuses to hide.
opening:
  text: >-
    It’s seven, and she’s ironing her blouse. Mumbi kept the books for Tamarisk Waterworks, which was paid for sixty
    village boreholes and drilled four. Unless she testifies at Milimani Law Courts at nine, the case is dismissed. Two
    police safe houses have leaked, so she has you. The court is ten kilometres away. She won’t go without her father.
    Guard her all you like, but if you buy, bully or coach her, the judge won’t believe her.
  question: A car has just parked across the street. Who sent it?
questions:
  - topic: The boss
    text: Who got rich on the missing boreholes, and who is on the streets for them this morning?
    harder: Why do half the people on your route love that person?
  - topic: Six floors down
    text: The whole block is up and getting ready for school. How do you get two people off this roof unseen?
    harder: Which neighbour has been paid to watch, and why did she need the money?
  - topic: Jogoo Road
    text: The road into town is already solid. What do you travel in, and whose favour do you call in?
    harder: Where will you have to get out and walk?
  - topic: The rider
    text: Among a thousand motorbike taxis is one rider with a gun. Where do you mean to stop them?
    harder: What will Mumbi do if she sees you kill?
  - topic: Her phone
    text: How are they tracking Mumbi, and how could you send them the wrong way?
    harder: Whose call is she waiting for, so that she won’t switch it off?
  - topic: The smear
    text: What lie about Mumbi will be on every phone by eight, and what story will you put against it?
    harder: Which part of their lie is true?
  - topic: The old man
    text: Josphat wants to stop at his old locker in Makadara railway yard. Who takes him, or how do you refuse him?
    harder: Who knows that he goes there every Tuesday, and is waiting?
  - topic: Three weeks
    text: You have eaten at this family’s table for three weeks. What has one of you promised Mumbi?
    harder: Why can’t you keep that promise?
  - topic: The court steps
    text: Who is waiting at the court gates? How do you get Mumbi past them, and then reach the public gallery?
    harder: One officer there has a warrant. Whose name is on it?
sparks:
  - title: The matatu
    icon: bus
    text: >-
      Zawadi from downstairs drives a purple minibus, with a lion down one side and speakers that shake your teeth.
      Other crews make way for it.
    use: Everyone sees it and nobody wonders who is inside. What about the paying passengers?
  - title: The commuter train
    icon: subway-train
    text: >-
      The 7.45 from Donholm goes past every jam to Central Station. Josphat trained the woman who drives it.
    use: Would she stop between stations for him? Who is waiting if she won’t?
  - title: Muthurwa market
    icon: hand-truck
    text: >-
      Porters run handcarts of cabbages through lanes too narrow for a car. One shout of “Mwizi!” (thief) brings out
      everyone.
    use: A crowd like that is hard to call off. Who shouts first?
  - title: The long rains
    icon: heavy-rain
    text: The sky opens at half past seven. Fares double, the drains overflow, and every face goes under an umbrella.
    use: Nobody can pick her out. How will you keep her papers dry?
  - title: The choir
    icon: musical-notes
    text: >-
      Thirty women from a village with no water have come on the night bus, in matching headscarves, to sing outside the
      court.
    use: They have two spare scarves. Would you put them in the line of fire?
  - title: Breakfast radio
    icon: pocket-radio
    text: >-
      Every vehicle has the same phone-in show on. Callers report jams, roadblocks and anything odd, live and unchecked.
    use: One call can empty a road or fill it. Who has just described you?
cast:
  - name: Mumbi Kariuki
    role: The accountant
    public: true
    face: woman, young, dark skin, black hair, braids, glasses, blouse, worried
    public_facts:
      Beware: She won’t lie on oath.
    wants: Her father safe. If he is hurt, she makes for the Kampala coach until someone rolls to win her back.
    play: Do sums aloud when frightened.
  - name: Josphat Kariuki
    role: Her father
    public: true
    face: man, old, dark skin, white hair, moustache, fedora, suit, stern
    public_facts:
      Was: A train driver. He will not run or wear a disguise.
    wants: To confess that he signed for a fake borehole. The bribe is still in its envelope, in his locker at Makadara.
    play: Insist on tea first.
  - name: Cornelius Barasa
    role: Tamarisk’s advocate
    public: true
    face: man, middle-aged, brown skin, bald, goatee, suit, black clothes, calm
    public_facts:
      Job: To cross-examine her.
    wants: To call Mumbi bought. He sent her coach tickets, which count as payment unless she hands them in.
    play: Be kind, and write down the answer.
  - name: Halima Odero
    role: The judge
    public: true
    face: woman, old, dark skin, headscarf, glasses, jacket, black clothes, stern
    public_facts:
      Record: Never late, and never overturned.
    wants: Proof. She hears Josphat only if he has the envelope. It jails Tamarisk’s director, and Josphat too.
    play: Look at the clock.
site:
  title: The route
  when: When planning starts.
  text: >-
    Go by these times, not the scale. Jogoo Road runs through the middle. The legs are roof to stadium, stadium to
    station, and station to court. Each takes 30 minutes by road, 15 by motorbike or 45 on foot. The 7.45 train is in
    at 8.15. A stop at Makadara adds 20 minutes.
  scale: 100
  grid: |
    ..*.*.VVVV...............RRR
    CCC.**VVVV::::::::::::::.RRR
    CCC.**..:..MMMM.SSS....:.RRR
    CCC.*.*.:..MMMM.SSS....:..:.
    .:::::::::::::::::::::::::::
    .*..TTTT..........YYYY..DDDD
    ....TTTT..*....*..YYYY..DDDD
    ============================
    ............................
  rooms:
    R: {name: Mumbi’s roof, open: true}
    D: {name: Donholm halt, open: true}
    Y: {name: Makadara yard, open: true}
    S: {name: City Stadium, open: true}
    M: {name: Muthurwa market, open: true}
    V: {name: River Road coaches, open: true}
    T: {name: Central Station, open: true}
    C: {name: Milimani courts, open: true}
orders:
  - text: >-
      A child you knew died of river water after Josphat signed for a fake borehole. He wants to own up, and needs the
      bribe envelope from his locker at Makadara. Get that stop into the plan, and the envelope to the judge.
    earns: You get Josphat to the locker, or the envelope past a teammate.
    truth: Collides with 2. Have Josphat ask for the stop during planning, and then ask who will carry the envelope.
  - text: >-
      Mumbi nursed you through a fever, and asks one thing: keep her father out of prison. His locker at Makadara holds
      an envelope that proves he took a bribe. Keep the team away from it, or see that it never reaches court.
    earns: You sabotage the stop, or steal or destroy the envelope.
    truth: Collides with 1. The director’s handwriting is on it, so no copy will do. Offer a chance in every crowd.
  - text: >-
      Your last witness died in a car, on a route that {subject} chose. You still hear it. Agree to the plan, and then,
      out on the street, take Mumbi a different way without telling anyone.
    earns: You split Mumbi from the team and lead her by your own route.
    truth: Josphat goes too, so 1 and 2 must give chase. Offer a gap just before Makadara.
  - text: >-
      You have seen hidden witnesses vanish. Operations wants quiet, but nobody would dare shoot her with all Nairobi
      walking beside her. Ring the breakfast radio show and say exactly where she is.
    earns: You put Mumbi’s whereabouts on the air, against the plan.
    truth: Wrecks 3’s secret route. The call brings a gunman first, and then a crowd that shields her.
  - text: >-
      Your brother has waited three years in a cell for a trial. Barasa can have him home by Friday. His price is a
      recording of {subject} telling Mumbi or Josphat what to say.
    earns: You record a teammate coaching the family, and send it to Barasa.
    truth: Exploits 1 and 2, who both work on Josphat. In court it counts as a yes to “coached”.
  - text: >-
      You lost your father, and Josphat calls you “my child”. He begs to walk out alone, in that hat, and draw the
      hunters off Mumbi. Help him slip the team, then get him back.
    earns: You sneak Josphat away to be a decoy.
    truth: Takes him from both 1 and 2. Have him ask when the hunters close in.
  - abeyance: true
    text: >-
      Tamarisk paid {subject} the day that the last safe house was found. Once Mumbi is in court, see that they do not
      come back.
    earns: They do not come back, and Mumbi suspects nothing.
    truth: False. The money was sent unasked, to frame them.
props:
  - type: memo
    public: true
    organization: Milimani Law Courts, Nairobi
    from: The Registry
    to: Ms Mumbi Kariuki
    date: 7 April
    subject: Witness summons, Republic v. Tamarisk Waterworks
    text: >-
      You are required to attend Court 4 on Tuesday 14 April at 9.00 a.m. The gates open at 8.30, and not before. One
      relative may enter with you; anyone else must use the public gallery. The court has refused a video link and will
      not adjourn again. You will be asked on oath whether anyone has paid or promised you anything, frightened you
      into coming, or told you what to say.
    signed: P. Mutua, Deputy Registrar
    stamp: Final notice
  - type: cutting
    public: true
    newspaper: The Nairobi Lantern
    date: 14 April
    headline: Borehole case hangs on missing clerk
    subhead: Who is hiding her, asks defence
    text: >-
      The Sh1.2 billion Tamarisk trial will collapse today unless accountant Mumbi Kariuki, 31, appears. She was last
      seen three weeks ago. “I only hope she has not fallen among foreign agents,” said advocate Cornelius Barasa.
      Going to watch? From Donholm, allow 30 minutes by road to City Stadium, 30 more to Central Station and 30 more to
      the court. A motorbike does each leg in 15, and a walker in 45. The 7.45 train is in at 8.15. A stop at Makadara
      will cost you 20 minutes.
  - type: letter
    when: From Josphat’s hat, early on.
    to: Your Honour
    from: Josphat Kariuki, Railways (retired)
    date: 14 April, 4 a.m.
    text: >-
      I signed that our borehole gave water. There was no borehole. They said the drill would come on Monday, and gave
      me 20,000 shillings for my trouble. It is in my locker at Makadara, in an envelope with the director’s writing
      on it. My daughter did not learn her honesty from me, but I should like to learn it from her.
    signed: J. Kariuki
  - type: ticket
    when: It falls from Mumbi’s bag at the first fright.
    title: Coach to Kampala, one way
    organization: Crested Crane Coaches
    name: M. and J. Kariuki
    from: River Road
    to: Kampala
    date: 14 April, 8.45 a.m.
    seat: 11, 12
    text: Paid by a well-wisher. Be on it and nobody will follow you.
notes: >-
  **The goal is met** when both Kariukis are in court by nine, and the judge believes Mumbi.

  **The gates** open at 8.30. A team that comes early must survive the wait among the hunters.

  **In court,** with the agents in the gallery, Barasa asks Mumbi: were you paid or promised anything? Frightened into
  coming? Coached? She answers truly, from what happened. Being guarded does not count.

  **Each yes,** and any unanswered smear, may be met by one agent’s roll, as a flashback or a note to the prosecutor.
  Mercury’s effect meets only one, as the judge needs written reasons. If two stand, Mumbi is not believed.

  **Setbacks.** A spoilt roll brings a motorcade (lose 15 minutes), an old friend hailing Josphat, or a threatening
  call to Mumbi.
