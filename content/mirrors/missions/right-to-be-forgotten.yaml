format: 1
kind: mission
game: mirrors
title: Right to Be Forgotten
blurb: Your names are inside a Swiss mountain. So are six hospitals’ lifelines.
era: modern
author: spypress (model-written)
banner: bars
icon: server-rack
assignment: >-
  Erase our agents’ names from a Swiss bunker by 04:00, without cutting off its hospitals, and bring the seller out
  alive.
opening:
  text: >-
    Desmond Ashby, once our archivist, is inside a mountain with 340 names and home addresses. Yours are there. At
    four, two servers send the list to his buyer. Even he cannot stop them. You go in at two. Erase the backup tape
    first, then both servers. They also run six hospitals. With both down for over twenty seconds, a girl in surgery
    in Bern dies. Do not warn Bern: they would ring the bunker. Bring me Ashby.
  question: Who is the buyer, and whom have they sent to guard the sale?
questions:
  - topic: The garrison
    text: Who commands the guards, and what are their orders?
    harder: What did that commander learn from working with you?
  - topic: Blast door
    text: What does the airlock check, and what lie gets you in?
    harder: Which of you is already in its records?
  - topic: Ashby
    text: Only Ashby’s voice opens the tape vault. Who gets to him first?
    harder: He knows all your faces. What does he know about you that the team does not?
  - topic: The tape
    text: The tape’s armoured drive takes two. Who holds the switch, and who works the screen?
    harder: The vault has a camera. Who is watching it?
  - topic: Two halls
    text: Hall B’s wipe must start in the last 20 seconds of hall A’s. Who goes to each, and how do you signal?
    harder: Granite stops radio, and the fans drown shouts. Who could cut off the signal that you chose?
  - topic: No stray rounds
    text: Which guard cannot be bought, fooled or avoided?
    harder: A bullet might hit a hospital’s machine. What do they fight with?
  - topic: The clock
    text: What happens here at 03:00, and who calls your timings?
    harder: Where will that agent be when it does?
  - topic: Next of kin
    text: Your entry gives an address. Who is asleep there now?
    harder: Ashby sent the buyer one entry as a sample. Which of you is it?
  - topic: Lockdown
    text: If the blast door shuts, where is the old escape shaft?
    harder: What has the winter done to it?
sparks:
  - title: Generator test
    icon: battery-25
    text: >-
      Once a month the site drops mains power. Batteries carry the racks for forty seconds. Doors and cameras restart.
    use: It is due tomorrow. Who could move it, and will the diesel catch?
  - title: Gas
    icon: gas-mask
    text: >-
      Smoke in a hall starts a thirty-second siren. Then the doors seal and argon floods in. The roar can wreck a
      disk.
    use: It clears a room of guards. Who holds down the abort button?
  - title: Four-hour contract
    icon: truck
    text: >-
      Any failed disk is replaced within four hours, day or night. The courier comes from Zurich and is rarely the
      same person.
    use: Break one disk and you are expected. So is the real courier.
  - title: The painted cliff
    icon: mountain-cave
    text: The old gun port is disguised with wire mesh and painted plaster. Warm air leaks out. No snow settles there.
    use: It shows from the valley on a thermal camera. So would you.
  - title: Field telephones
    icon: rotary-phone
    text: The army’s crank telephones still hang in every chamber. They need no mains power and keep no log.
    use: A private network for the team. Who else is on the line?
  - title: Avalanche control
    icon: snowing
    text: >-
      At 03:30 the canton closes the valley road and blasts the slope above it. Every vibration sensor is muted for
      five minutes.
    use: Five minutes to drill. After that, no road.
cast:
  - name: Desmond Ashby
    role: The seller
    public: true
    face: man, middle-aged, pale skin, balding, grey hair, glasses, roll-neck, calm
    public_facts:
      Tonight: Waiting in the client suite.
    wants: His money, but his life more. Once caught, he opens the vault.
    play: Speak softly. Use the agents’ real names.
  - name: Regula Imhof
    role: The night engineer
    public: true
    face: woman, young, pale skin, fair hair, ponytail, overalls, stern
    public_facts:
      Access: She can open either hall, but cannot wipe a client’s files.
    wants: Every light green at the end of her shift.
    play: Ask for a ticket number. Answer in figures.
  - name: Dr Luljeta Berisha
    role: The anaesthetist, in Bern
    public: true
    face: woman, middle-aged, tan skin, black hair, bun, lab coat, worried
    public_facts:
      Patient: Mia, aged fourteen. Her drug charts are on those servers.
    wants: No outage while the new heart goes in, from 03:40.
    play: Count seconds down the phone.
site:
  title: The Rotstock bunker
  when: When planning starts.
  style: bunker
  scale: 2
  grid: |
    *::.########################
    .::.#AAAAAAA#NNNN#TTTT#PPP.*
    .::.#AAAAAAA#NNNN#TTTT#PPP..
    .::.#######H##H####H###PPP..
    .::GGGGLLLLHHHHHHHHHHHHHH###
    .::GGGGLLLL#H####H##########
    .::.#######WWWW#SSSS#BBBBBB#
    .::.##CCCCCWWWW#SSSS#BBBBBB#
    *::.##CCCCC##H###H####H#####
    .::*.########HHHHHHHHHH#####
  rooms:
    G: {name: Blast door, has: [guard, camera]}
    L: {name: Airlock}
    A: {name: Server hall A, has: [2 computers north]}
    B: {name: Server hall B, has: [2 computers south]}
    N: {name: Control room, has: [console]}
    S: {name: Client suite, has: [sofa]}
    T: {name: Tape vault, has: [shelf, console]}
    P: {name: Barred gun port, has: [gun, bars east], windows: east}
    C: {name: Generators, has: [machine, drums]}
    W: {name: Cooling, has: [tank]}
  doors: [outside-G double west, G-L double, L-H, N-H, A-H, T-H, P-H, S-H north, C-W, W-H north, B-H south,
    W-H south, S-H south]
orders:
  - text: >-
      Operations told you that your sister was dead. She is entry 212, alive, under a new name. The list can be read
      only from the tape, in the vault, and after tonight not at all. Get that job in the plan, and learn her address
      before it is wiped.
    earns: You stall the job, or defy a teammate, to read entry 212.
    truth: >-
      Collides with 2. The entry says: Hanna Lindqvist, 14 Harbour Lane, Visby.
  - text: >-
      You hid the woman in entry 212. When a relative last traced her, killers followed, and her husband died. Now a
      teammate is looking for her. The list can be read only from the tape, in the vault. Be there. Wipe her entry
      unread, or falsify it.
    earns: You keep a teammate from entry 212, or give them a false address.
    truth: >-
      Collides with 1. In planning, ask who gets the screen. A false address is believed.
  - text: >-
      A hospital once went dark during a job of yours, and two patients died. Whatever Operations says, put a
      telephone in the plan. Once the team has Ashby, ring Dr Berisha secretly, and beg her to delay the transplant.
    earns: You ring Bern against orders, or lie to a teammate about the call.
    truth: >-
      Collides with 1. Berisha holds off until 04:00, but rings Imhof, who locks hall B and sends guards to the vault.
      Reading 212 now needs a roll.
  - text: >-
      You sold Ashby eleven of those names, to pay for your son’s treatment. He will tell the first agent who
      questions him. See that the plan gives you a minute alone with him. Promise whatever he asks, if he will name
      {subject} instead.
    earns: You strike the bargain, or Ashby accuses your teammate.
    truth: >-
      Exploits 1 and 2, who look guilty. Ashby’s price for lying is a gun. A teammate who learns of the bargain can
      make him take the lie back.
  - text: >-
      Ashby took the blame for your worst mistake. It ended his career, and you said nothing. Operations will question
      him until he breaks. Offer to be his guard, and let no teammate have him alone. Once he is outside, let him run.
    earns: You get Ashby away from a teammate who is holding him.
    truth: >-
      Collides with 4, who needs him alone. If he runs once he is outside, the goal is still met.
  - text: >-
      Operations sat on this for a month while your family slept at an address on the list. You want something to
      bargain with. Get into the vault, photograph twenty entries before the tape is wiped, and let {subject} carry
      the camera unawares.
    earns: You hide part of the list on a teammate.
    truth: >-
      Collides with 2, if the tape is wound to 212. It also hands 4 a culprit. Have the camera fall out before the
      servers.
  - abeyance: true
    text: >-
      Ashby’s first copy was made with a login belonging to {subject}. Use them for the erasure. Then see that they
      stay in the mountain.
    earns: They do not come back, and the team accepts your account.
    truth: False. Ashby issued the logins, and borrowed one.
props:
  - type: memo
    public: true
    organization: Rotstock Data AG, Canton Uri
    from: R. Imhof, night desk
    to: All staff and contractors
    date: 11 February
    subject: No wipes tonight
    text: >-
      Bern has a heart transplant, running on the twin servers in halls A and B. The hospitals use the same outside
      line and the same clock, so touch neither. Mr Ashby rents space on both, and his copies there are locked with
      his buyer’s key. A wipe is started by hand and stops that server for anything from five to twelve minutes. Only
      its own screen shows how long is left. On waking it copies back whatever its twin or the tape still holds,
      unless the twin is down too. The theatre can bear twenty seconds with both down. Do not be the reason.
    signed: Imhof
  - type: pass
    public: true
    name: Urs Furrer
    organization: Firn Cooling Services
    role: Contractor, cooling plant only
    number: RD-2207
    face: man, middle-aged, pale skin, cropped hair, moustache, overalls
    stamp: Escort required
  - type: file
    when: On Ashby’s desk or in his pocket. Show everyone.
    name: Entry 212
    organization: D. Ashby, preview
    number: 212 of 340
    face: none
    facts:
      Status: Declared dead six years ago. Alive.
      Living as: "||Hanna Lindqvist||, piano teacher"
      Address: "||14 Harbour Lane, Visby||"
      Family: One sibling, a serving agent. Not informed.
      Resettled by: A member of {leader}’s team
    text: >-
      Full entry on the tape only. The vault’s reader takes two people. One holds a switch, out of sight of the
      screen. The other reads, and can edit or wipe. Winding to any one entry takes twenty minutes.
    stamp: Opened twice this week
  - type: letter
    when: On a printer near Ashby.
    to: The buyer
    from: Desmond Ashby
    date: 10 February
    text: >-
      Receipt for your deposit. You ask whether the entries are current. The newest eleven came from a serving agent,
      paid in cash. If anyone is sent to stop us, it will be {leader}’s team, and I should know a face or two. My
      source’s name is not included in the price. I may need it.
    signed: Ashby
notes: >-
  **The clock** starts at 02:00. Getting in, catching Ashby, the tape and the servers each take 20 minutes and a roll,
  won if the agent narrates (11 or more). Otherwise guards interrupt, and a retry takes ten minutes. Separate agents
  may work at once, such as on Imhof during the tape. A spark or planned detail, well used, halves one step tonight. A
  special effect may replace any roll but the two halls’, which are a matter of timing.

  **Ashby** names his source (order 4) at the vault. Whoever he still names at the end is arrested. If given a gun, he
  draws it at the halls, and disarming him is a roll. If he dies, a recording of him opens the vault, 20 minutes late.

  **Entry 212.** Whoever has the vault’s screen decides: wipe at once, or spend 20 minutes to wind to it and read or
  falsify it. A rival may fight for that seat once, and takes it with 16 or more. If her sibling learns the address,
  they meet once and she must run again.

  **The servers.** The guards find the team’s first signal, but a planned second one survives. Without one, an agent
  defends the first and is captured, or they spend 20 minutes talking Imhof round. That one talk wins her as a relay,
  and opens hall B if she has locked it. Then an agent in each hall rolls, and both must win. At any time after the
  tape they may instead press blind, which is instant: the names are saved, but Mia dies and the team is tried for it.

  **Getting out** is one last roll, with no deadline, against the buyer’s guard, who would rather Ashby died. If it is
  lost, Ashby is shot dead unless an agent takes the bullet. By the escape shaft, or under cover of the avalanche,
  that agent lives.

  **Setbacks.** A spoilt roll starts the fire siren, or has an agent’s address read over the loudspeakers.

  **The goal is met** if all three copies are gone by 04:00, Mia lives and Ashby is out. Wiping the servers after
  03:40 harms Mia for life, as Imhof will warn, unless Berisha has been rung and holds off.

  **Without Ashby,** the names are safe, but the buyer is never convicted.

  **If a copy survives,** the list is sent. Ask each agent whom they ring first.
