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
  Enter the Rotstock data bunker in the Swiss Alps and erase all three copies of the list that names you by 04:00,
  without stopping the hospital systems that share its racks.
opening:
  text: >-
    Listen carefully. Conrad Ashby, once our archivist, has a list of 340 people. Real names, home addresses. Yours are
    on it. At 04:00 it goes automatically to his buyer. It exists three times inside one mountain: live server, mirror
    server, backup tape. Each must be erased on site. The same racks run six hospitals, and one has a heart transplant
    tonight. No fire. No flood. No pulling the plug. A court order takes nine days.
  question: Who is the buyer, and whom have they sent to guard the sale?
questions:
  - topic: The garrison
    text: Who commands the bunker’s guards, and what are their standing orders for an intruder?
    harder: What did that commander learn from working with you?
  - topic: Blast door
    text: Thirty tonnes of steel, then an airlock for one. What does it measure, and what lie gets you through?
    harder: Which of you is already in its records?
  - topic: Live and mirror
    text: The two servers stand in separate halls. How soon does one restore a file erased from the other?
    harder: There is no radio through granite. How do you strike both at once?
  - topic: The tape
    text: One cartridge among twelve thousand. How do you find it and lift it unseen?
    harder: What else is on it that a patient will need tonight?
  - topic: Shared racks
    text: Which hospital system runs on the same machine as the list, and how will you keep it alive?
    harder: What happens in the operating theatre if it so much as stutters?
  - topic: No stray rounds
    text: Who stands between you and the racks and cannot be bought, fooled or avoided?
    harder: A bullet would hit a server. What do they fight with?
  - topic: The clock
    text: What happens in the mountain at 03:00 every night, and who on the team calls the timings?
    harder: What would let Ashby send the list early?
  - topic: Next of kin
    text: Your entry gives an address. Who is asleep there now?
    harder: Ashby sent the buyer one entry as a sample. Whose?
  - topic: Lockdown
    text: The blast door shuts. What other way out did the army leave, and where does it surface?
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
      Smoke in a hall starts a thirty-second siren. Then the doors seal and argon floods in. The roar can wreck a disk.
    use: It clears a room of guards. Who holds down the abort button?
  - title: Four-hour contract
    icon: truck
    text: >-
      Any failed disk is replaced within four hours, day or night. The courier comes from Zurich and is rarely the same
      person.
    use: Break one disk and you are expected. So is the real courier.
  - title: The painted cliff
    icon: mountain-cave
    text: The old gun port is hidden by wire mesh and painted plaster. Warm air leaks out. No snow settles there.
    use: It shows from the valley on a thermal camera. So would you.
  - title: Field telephones
    icon: rotary-phone
    text: The army’s crank telephones still hang in every chamber. They need no mains power and keep no log.
    use: A private network for the team. Who else is on the line?
  - title: Avalanche control
    icon: snowing
    text: >-
      At 03:30 the canton closes the valley road and blasts the slope above it. Every vibration sensor is muted for five
      minutes.
    use: Five minutes to drill. After that, no road.
cast:
  - name: Conrad Ashby
    role: The seller
    public: true
    face: man, middle-aged, pale skin, balding, grey hair, glasses, roll-neck, calm
    public_facts:
      Record: He ran our archive for nineteen years.
      Tonight: He is at the bunker tonight to see the sale through.
    wants: To be paid, and to be taken seriously at last.
    play: Speak softly. Use the agents’ real names.
  - name: Regula Imhof
    role: The night engineer
    public: true
    face: woman, young, pale skin, fair hair, ponytail, overalls, stern
    public_facts:
      Record: She has never lost a second of service.
      Access: She cannot read what clients store.
    wants: Every light green at the end of her shift.
    play: Ask for a ticket number. Answer in figures.
  - name: Dr Luljeta Berisha
    role: The anaesthetist, in Bern
    public: true
    face: woman, middle-aged, tan skin, black hair, bun, lab coat, worried
    public_facts:
      Patient: A girl of fourteen, getting a new heart.
      Needs: Drug charts and blood matching, all night.
    wants: Ten minutes’ warning of any outage.
    play: A voice on the telephone. Count the seconds aloud.
  - name: Sepp Gisler
    role: The caretaker
    public: true
    face: man, old, tan skin, white hair, beard, flat cap, jacket, sly
    public_facts:
      Record: He served here when it was a fort.
      Has: He still has the army’s drawings.
    wants: No harm done to his mountain.
    play: Pause before every answer. Give half of it.
site:
  title: The Rotstock bunker
  when: When planning starts.
  style: bunker
  scale: 3
  grid: |
    *::.#####################..*
    .::.##NNNN#AAAAA#TTTT#PPP...
    .::GGGNNNN#AAAAA#TTTT#PPP..*
    .::GGG#H#####H####H###PPP#..
    .::GGGHHHHHHHHHHHHHHHHHH####
    .::GGG#H#####H######H#######
    .::.##CCCC#BBBBBB#WWWW######
    *::.##CCCC#BBBBBB#WWWW######
    .::*.###########H###H#######
    ~~~~~~~~~~~~~~~~HHHHH#######
  rooms:
    G: {name: Gate, has: [guard]}
    N: {name: Control room, has: [console, desk]}
    A: {name: Live hall, has: [2 computers north, 2 computers south]}
    B: {name: Mirror hall, has: [2 computers north, 2 computers south]}
    T: {name: Tape vault, has: [2 shelves]}
    P: {name: Gun port, has: [gun, vent]}
    C: {name: Generators, has: [machine, drums]}
    W: {name: Cooling, has: [tank, machine]}
  doors: [outside-G double west, G-H double, G-N, N-H, A-H, T-H, P-H, C-H, B-H north, W-H north, B-H south, W-H south,
    outside-P east]
orders:
  - text: >-
      Operations told you that your sister was dead. She is entry 212, alive, under a new name. In a few hours the last
      record of her address will be gone. Read it before the third copy dies, and take it out of the mountain.
    earns: You delay or deceive the team long enough to get entry 212.
    truth: Collides with guarding entry 212. At the last copy, say that it takes a minute to open. Ask who is watching.
  - text: >-
      You resettled the woman in entry 212. The last time a relative traced her, killers followed, and her husband died.
      You swore it would not happen twice. Someone on this team is looking for her. Stop them, or give them a false
      address.
    earns: You block a teammate’s search, or falsify what they find.
    truth: Collides with the search for the sister. Drop in entry 212 when the first server is opened.
  - text: >-
      A hospital once went dark during a job of yours. Two patients died. Never again. Before anyone touches a rack,
      give Dr Berisha the exact time. She will ask the bunker to watch those machines. Do not tell the team.
    earns: You warn the hospital behind the team’s back.
    truth: Ruins the quiet minute needed for entry 212. After the call, Imhof logs every file that is opened.
  - text: >-
      You sold Ashby eleven of those names. It paid for your son’s treatment, and you did not ask what they were for. He
      can identify you. Silence him, and leave evidence that his source was {subject}.
    earns: You plant the evidence, or silence Ashby before a teammate can question him.
    truth: >-
      Anyone caught reading entry 212 will look like the source. Drop in Ashby’s letter, then let Ashby offer to talk.
  - text: >-
      Ashby took the blame for your worst mistake. It ended his career, and you said nothing. Operations wants him in a
      cell. Get him out of the mountain alive and let him go, whoever is in the way.
    earns: You free Ashby from a teammate, or spoil their shot.
    truth: Collides with silencing Ashby. When the alarm goes, put him in a room with both agents.
  - text: >-
      Operations sat on this for a month. Your family could have been killed. You want insurance. Copy twenty entries
      before they go, and let {subject} carry them out without knowing it.
    earns: You hide part of the list on a teammate.
    truth: Makes its carrier look like Ashby’s source, and may include entry 212. Order a search at the exit.
  - abeyance: true
    text: >-
      Ashby’s first copy was made with a login belonging to {subject}. Use them for the erasure. Then see that they stay
      in the mountain.
    earns: They do not come back, and the team accepts your account.
    truth: False. Ashby issued the logins, and borrowed one.
props:
  - type: memo
    public: true
    organization: Rotstock Data AG, Canton Uri
    from: R. Imhof, night desk
    to: All staff and contractors
    date: 11 February
    subject: Change freeze, 01:00 to 06:00
    text: >-
      Bern has a heart transplant tonight. Blood matching and drug charts run on racks A7 and B7, which also hold a
      private client, Mr Ashby. No work on either rack without a ticket signed by me. A request from a hospital
      overrides all others. If both racks are silent for 90 seconds, the theatre loses its screens. Do not be the
      reason.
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
    when: On screen when the first server is opened. Lay it on the table.
    name: Entry 212
    organization: C. Ashby, preview
    number: 212 of 340
    face: none
    facts:
      Status: Declared dead six years ago. Alive.
      Living as: "||Hanna Lindqvist||, piano teacher"
      Address: "||14 Harbour Lane, Visby||"
      Family: One sibling, a serving agent. Not informed.
      Resettled by: A member of {leader}’s team
    text: The hidden lines take 60 seconds to decrypt, at any of the three copies. They can be edited while open.
    stamp: Opened twice this week
  - type: letter
    when: In Ashby’s coat, or left on a printer for the team to find.
    to: The buyer
    from: Conrad Ashby
    date: 10 February
    text: >-
      Receipt for your deposit. You ask whether the entries are current. The newest eleven came from a serving agent,
      paid in cash. If anyone is sent to stop us, it will be {leader}’s team, and I should know a face or two. My
      source’s name is not included in the price. I may need it.
    signed: Ashby
notes: >-
  Spend a Setback to move the transplant’s systems onto the machine that an agent has just opened; to seal a hall and
  start a thirty-second fire-gas siren; or to have a guard read an agent’s home address over the loudspeakers. The goal
  is met if the live, mirror and tape copies are gone by 04:00 and no hospital loses service for 90 seconds. Entries
  that an agent smuggles out do not count against it.
