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
    It’s six, and she’s ironing her blouse. Mumbi kept the books for Tamarisk Waterworks, which was paid for sixty
    village boreholes and drilled four. Unless she testifies at Milimani Law Courts at nine, the case is dismissed. Two
    police safe houses have leaked, so she has you. The court is ten kilometres away. She won’t go without her father.
    If the judge thinks spies have bought or bullied her, nothing she says will count.
  question: A car has just parked across the street. Who sent it?
questions:
  - topic: The boss
    text: Who got rich on the missing boreholes, and who is on the streets for them this morning?
    harder: Why do half the people on your route love that person?
  - topic: Six floors down
    text: The whole block is up and getting ready for school. How do you get two people off this roof unseen?
    harder: Which neighbour has been paid to watch, and why did she need the money?
  - topic: Jogoo Road
    text: By seven the road into town is solid. What do you travel in, and whose favour do you call in?
    harder: Where will you have to get out and walk?
  - topic: The rider
    text: Among a thousand motorbike taxis is one rider with a gun. Where do you mean to stop them?
    harder: What will Mumbi do if she sees you kill?
  - topic: Her phone
    text: How are they tracking her, and how could you send them the wrong way?
    harder: Whose call is she waiting for, so that she won’t switch it off?
  - topic: The smear
    text: What lie about Mumbi will be on every phone by eight, and what story will you put against it?
    harder: Which part of their lie is true?
  - topic: The old man
    text: Josphat has one errand to run before court, and he will not be argued with. What is it?
    harder: Who knows that he goes there every Tuesday?
  - topic: Three weeks
    text: You have eaten at this family’s table for three weeks. What has one of you promised Mumbi?
    harder: Why can’t you keep that promise?
  - topic: The court steps
    text: Who holds the court gates, and how do you get her in and yourselves away without being filmed with her?
    harder: One officer there has a warrant. Whose name is on it?
sparks:
  - title: The matatu
    icon: bus
    text: >-
      Zawadi’s minibus is purple, with a lion down one side and speakers that shake your teeth. Other crews make way for
      it.
    use: Everyone sees it and nobody wonders who is inside. What about the paying passengers?
  - title: The commuter train
    icon: subway-train
    text: >-
      The morning train from Donholm goes past every jam to Central Station. Josphat trained the woman who drives it.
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
      Knows: Every false invoice, by heart.
      Beware: She will not lie under oath, even about you.
    wants: To tell the truth and keep her father safe.
    play: Do sums aloud when frightened.
  - name: Josphat Kariuki
    role: Her father
    public: true
    face: man, old, dark skin, white hair, moustache, fedora, suit, stern
    public_facts:
      Was: A train driver. He will not run or wear a disguise.
      Trouble: He signed for a fake borehole. The court doesn’t know.
    wants: To be as brave as Mumbi.
    play: Insist on tea first.
  - name: Zawadi Achieng
    role: The neighbour with a minibus
    public: true
    face: woman, middle-aged, dark skin, headwrap, jacket, earrings, smiling
    public_facts:
      Knows: Every back road east of town.
      Owes: Two more payments on the bus.
    wants: To help, and to have a bus tomorrow.
    play: Talk fast, laugh loudly, and call everyone “boss”.
  - name: Cornelius Barasa
    role: Tamarisk’s advocate
    public: true
    face: man, middle-aged, brown skin, bald, goatee, suit, black clothes, calm
    public_facts:
      In court: He will cross-examine her.
      Outside: He takes care not to know what his clients do.
    wants: One reason for the judge to doubt her.
    play: Be kind, and write down the answer.
site:
  title: The roof in Donholm
  when: When planning starts.
  style: roof
  grid: |
    .*.....*.......*......*...
    .MMMMJJJRRRRRRR..NNNNNNNN.
    .MMMMJJJRRRRRRRPPNNNNNNNN.
    .KKKKRRRRRRRRRR..NNNNNNLL.
    .KKKKRRRRRRRRRR..NNNNNNLL.
    .WWWWWWRRRRRSSS..CCCCC....
    .WWWWWWRRRRRSSS..CCCCC..*.
    ::::::::::::::::::::::::::
  rooms:
    M: {name: Her room, has: [bed, desk]}
    J: {name: His room, has: [bed]}
    K: {name: Kitchen, has: [stove, sink]}
    R: {name: Washing lines, open: true, has: [aerial, bench, skylight, 2 plants]}
    W: {name: Water tanks, open: true, has: [2 tanks, ladder]}
    S: {name: Stairs, has: [stairs]}
    P: {open: true}
    N: {name: Unfinished block, open: true, has: [crates, drums, hatch]}
    L: {has: [machine]}
    C: {name: Scaffolding, open: true, has: [ladder]}
  doors: [M-K, M-J, J-R, K-R, K-W, S-R north, L-N west]
orders:
  - text: >-
      A child you knew died of river water, after Josphat signed that the village borehole worked. He wants to own up.
      See that the judge hears it, whoever objects.
    earns: You get his confession past a teammate.
    truth: Collides with keeping him silent. Halfway there, he asks who will carry his letter.
  - text: >-
      Mumbi nursed you through a fever, and asks one thing: keep her father out of prison. He means to confess, and a
      teammate is helping. He may sit in court, but he must not be heard.
    earns: You destroy his confession, or part him from his helper.
    truth: Collides with the confession. At the courtroom door, ask who has Josphat’s arm.
  - text: >-
      Your last witness died in a car, on a route that {subject} chose. You still hear it. Agree to the plan, and then,
      out on the street, take Mumbi a different way without telling anyone.
    earns: You split Mumbi from the team and lead her by your own route.
    truth: >-
      Josphat goes too, which upsets both orders about his confession. Offer a gap in the first jam.
  - text: >-
      You have seen hidden witnesses vanish. Operations wants quiet, but you want all Nairobi walking beside her. Ring
      the breakfast radio show and say exactly where she is.
    earns: You put Mumbi’s whereabouts on the air, against the plan.
    truth: Wrecks the private route. Play the call from a radio as soon as anyone feels safe.
  - text: >-
      Your brother has waited three years in a cell for a trial. Barasa can have him home by Friday. His price is a
      recording of {subject} telling Mumbi or Josphat what to say.
    earns: You record a teammate coaching the family, and send it to Barasa.
    truth: Exploits the quarrel over the confession. Barasa asks for it at the gate, but saves it for the appeal.
  - text: >-
      You lost your father, and Josphat calls you “my child”. He begs to walk out alone, in that hat, and draw the
      hunters off Mumbi. Help him slip the team, then get him back.
    earns: You sneak Josphat away to be a decoy.
    truth: >-
      Puts the confession at risk. Have him ask when the hunters close in.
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
      You are required to attend Court 4 on Tuesday 14 April at 9.00 a.m. Bring this summons and your national identity
      card. One relative may enter with you by the witnesses’ gate. The court has refused a video link and will not
      adjourn again. You will be asked on oath whether anyone has paid you, threatened you or told you what to say.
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
      Villagers are travelling overnight to hear her. Motorists should expect roadworks at City Stadium and heavy rain.
  - type: letter
    when: Halfway there, from Josphat’s hat.
    to: Your Honour
    from: Josphat Kariuki, Railways (retired)
    date: 14 April, 4 a.m.
    text: >-
      I signed that our borehole gave water. There was no borehole. They said the drill would come on Monday, and gave
      me 20,000 shillings for my trouble. I have kept the envelope, with the director’s writing on it. My daughter did
      not learn her honesty from me, but I should like to learn it from her.
    signed: J. Kariuki
  - type: ticket
    when: It falls from Mumbi’s bag after a bad fright.
    title: Coach to Kampala, one way
    organization: Crested Crane Coaches
    name: M. and J. Kariuki
    from: River Road
    to: Kampala
    date: 14 April, 8.45 a.m.
    seat: 11, 12
    text: Paid by a well-wisher. Be on it and nobody will follow you.
notes: >-
  Spend a Setback to stop all traffic for a minister’s motorcade; to have Josphat climb out to greet an old friend; or
  to ring Mumbi from her sister’s phone, with a stranger speaking. The goal is met if both are in court by nine and she
  testifies freely. She is believed unless the judge hears that she was paid, forced or coached, and the team has no
  answer. If Josphat confesses, it helps the case, and he is arrested.
