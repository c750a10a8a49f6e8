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
  Your names are on a tape and two servers in Switzerland’s Rotstock bunker. Wipe all three by 04:00, keep the seller
  alive, and do not stop the hospitals that share those machines.
opening:
  text: >-
    It is midnight. Conrad Ashby, once our archivist, is inside a mountain with 340 names and home addresses. Yours are
    there. At four he is paid, and the list goes to his buyer. Wipe the backup tape first, then both servers. They also
    run six hospitals, and in Bern a girl is getting a new heart. Do not warn Bern: they would ring the bunker. If Ashby
    dies, the list goes at once. I want him for questioning.
  question: Who is the buyer, and whom have they sent to guard the sale?
questions:
  - topic: The garrison
    text: Who commands the bunker’s guards, and what are their standing orders for an intruder?
    harder: What did that commander learn from working with you?
  - topic: Blast door
    text: Behind the blast door is an airlock for one. What does it measure, and what lie gets you through?
    harder: Which of you is already in its records?
  - topic: Ashby
    text: Only Ashby’s voice opens the tape vault. Who is with him, and who gets to him first?
    harder: He knows all your faces. What does he know about you that the team does not?
  - topic: The tape
    text: The tape also holds patients’ records, so two of you must edit it in the vault. Which two?
    harder: It is one cartridge among twelve thousand. How do you find it unseen?
  - topic: Two halls
    text: The second server’s wipe must start just before the first ends. How do you signal between halls?
    harder: Granite stops radio, and the fans drown shouts. Who could cut off the signal that you chose?
  - topic: No stray rounds
    text: Who stands between you and the servers, and cannot be bought, fooled or avoided?
    harder: A bullet might hit a hospital’s machine. What do they fight with?
  - topic: The clock
    text: What happens in the mountain at 03:00 every night, and who calls your timings?
    harder: What would bring the buyer’s payment early?
  - topic: Next of kin
    text: Your entry gives an address. Who is asleep there now?
    harder: Ashby sent the buyer one entry as a sample. Which of you is it?
  - topic: Lockdown
    text: The blast door shuts. Where did the army dig its escape shaft? Draw it on the plan.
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
    text: The old gun port is disguised with wire mesh and painted plaster. Warm air leaks out. No snow settles there.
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
      Tonight: In the client suite. His watch sends the list if his pulse stops.
    wants: His money. He will not send the list unpaid.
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
    wants: Ten minutes’ warning of any outage.
    play: A voice on the telephone. Count the seconds aloud.
  - name: Sepp Gisler
    role: The caretaker
    public: true
    face: man, old, tan skin, white hair, beard, flat cap, jacket, sly
    public_facts:
      Record: He served here when it was a fort, and kept the drawings.
    wants: No harm done to his mountain.
    play: Pause before every answer. Give half of it.
site:
  title: The Rotstock bunker
  when: When planning starts.
  style: bunker
  scale: 4
  grid: |
    *::.########################
    .::.#AAAAAAA#NNNN#TTTT#PPP.*
    .::.#AAAAAAA#NNNN#TTTT#PPP..
    .::.#######H##H####H###PPP..
    .::GGGGLLLLHHHHHHHHHHHHHH###
    .::GGGGLLLL#H####H######H###
    .::.#######WWWW#SSSS#BBBBBB#
    .::.##CCCCCWWWW#SSSS#BBBBBB#
    *::.##CCCCC##H########H#####
    .::*.########HHHHHHHHHH#####
  rooms:
    G: {name: Blast door, has: [guard]}
    L: {name: Airlock, has: [camera]}
    A: {name: Server hall A, has: [2 computers north]}
    B: {name: Server hall B, has: [2 computers south]}
    N: {name: Control room, has: [console]}
    S: {name: Client suite, has: [sofa]}
    T: {name: Tape vault, has: [shelf, console]}
    P: {name: Gun port, has: [gun, vent]}
    C: {name: Generators, has: [machine, drums]}
    W: {name: Cooling, has: [tank]}
  doors: [outside-G double west, G-L double, L-H, N-H, A-H, T-H, P-H, S-H, C-W, B-H north, W-H north, B-H south,
    W-H south, outside-P east]
orders:
  - text: >-
      Operations told you that your sister was dead. She is entry 212, alive, under a new name. The list can be read
      only from the tape, in the vault, and after tonight not at all. Get that job in the plan, and learn her address
      before it is wiped.
    earns: You trick your way into the vault, or stall the wipe to read entry 212.
    truth: >-
      Collides with 2. One agent holds a switch while the other reads. Whisper 212 to the reader: Hanna Lindqvist, 14
      Harbour Lane, Visby.
  - text: >-
      You hid the woman in entry 212. When a relative last traced her, killers followed, and her husband died. Now a
      teammate is looking for her. The list can be read only from the tape, in the vault. Be there. Wipe her entry
      unread, or falsify it.
    earns: You keep a teammate from entry 212, or give them a false address.
    truth: >-
      Collides with 1. Whoever has the screen can alter it. If the other lets go of the switch, it goes dark. Ask who
      takes which.
  - text: >-
      A hospital once went dark during a job of yours, and two patients died. Whatever Operations says, put a telephone
      in the plan. Once the team has Ashby, ring Dr Berisha secretly, ask when it is safest, and hold the team to her
      answer.
    earns: You ring Bern against orders, or force the team’s pace to suit her.
    truth: >-
      Collides with 1, who needs time. She says, “Within fifteen minutes, before the new heart goes in.” Then she rings
      Imhof, who comes to look.
  - text: >-
      You sold Ashby eleven of those names, to pay for your son’s treatment. He will tell the first agent who questions
      him. See that the plan gives you a minute alone with him. Promise whatever he asks, if he will name {subject}
      instead.
    earns: You strike the bargain, or Ashby accuses your teammate.
    truth: >-
      Exploits 1 and 2, who both look guilty. Ashby’s price is a gun. He names his source, true or false, at the vault
      door.
  - text: >-
      Ashby took the blame for your worst mistake. It ended his career, and you said nothing. Operations will question
      him until he breaks. Offer to be his guard. As soon as he has opened the vault, let him run.
    earns: You get Ashby away from a teammate who is holding him.
    truth: >-
      Collides with 4, who needs him to accuse someone. Loose, he makes for the guards, and the servers are still to do.
  - text: >-
      Operations sat on this for a month while your family slept at an address on the list. You want something to
      bargain with. Get into the vault, photograph twenty entries before the tape is wiped, and let {subject} carry the
      camera unawares.
    earns: You hide part of the list on a teammate.
    truth: >-
      Collides with 2, since 212 is among the twenty. It also hands 4 a culprit. Have the camera fall out before the
      servers.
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
    subject: No wipes tonight
    text: >-
      Bern has a heart transplant, running on the twin servers in halls A and B. Mr Ashby rents space on both. A wipe is
      started by hand and stops that server for some minutes. Only its own screen shows how long is left. On waking it
      copies back whatever its twin or the tape still holds, unless the twin is down too. The theatre can bear twenty
      seconds with both down. Do not be the reason.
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
    organization: C. Ashby, preview
    number: 212 of 340
    face: none
    facts:
      Status: Declared dead six years ago. Alive.
      Living as: "||Hanna Lindqvist||, piano teacher"
      Address: "||14 Harbour Lane, Visby||"
      Family: One sibling, a serving agent. Not informed.
      Resettled by: A member of {leader}’s team
    text: >-
      Full entry on the tape only. The vault’s reader takes two people. One holds a switch, out of sight of the screen.
      The other reads, and can edit or wipe.
    stamp: Opened twice this week
  - type: letter
    when: On a printer near Ashby.
    to: The buyer
    from: Conrad Ashby
    date: 10 February
    text: >-
      Receipt for your deposit. You ask whether the entries are current. The newest eleven came from a serving agent,
      paid in cash. If anyone is sent to stop us, it will be {leader}’s team, and I should know a face or two. My
      source’s name is not included in the price. I may need it.
    signed: Ashby
notes: >
  **The goal is met** when all three copies go by 04:00, Ashby lives, and both servers are never down for over 20
  seconds.

  **Ashby** opens the vault for safety from his buyer, or for a lie that he believes. Threatened, he opens it and trips
  an alarm.

  **The servers** restore each other, so the second wipe must start in the first’s last twenty seconds. That takes an
  agent in each hall, a signal and a roll each. No special effect replaces those rolls. Too late, they start again. Too
  early, they must abort, or Dr Berisha works blind.

  **Setbacks.** A spoilt roll seals a hall and starts the gas siren, cuts their signal, or has an agent’s home address
  read over the loudspeakers.
