format: 1
kind: mission
game: superspy
title: Wanted in Theatre
blurb: They say that you shot her. She will die without your blood.
era: modern
author: spypress (model-written)
banner: skyline
icon: heart-drop
briefing: >-
  Chumphon, Thailand, in flood. Malee, your source for ten years, knows who sells men to trawlers as slaves. Meet
  her at the pier tonight, and keep her alive to testify. She calls you “cousin”, because you share a rare blood
  group.
truth:
  - >-
    Major Kasem sells the men to pay his debts. Malee begged him to confess, so he shot her and framed the Spy.
    He has no idea that she is Donor 41, whose blood once saved him.
  - >-
    She needs blood by four, arm to arm, as the blood bank is flooded. Only the Spy and Kasem match. He pleads a fever,
    and lies that a helicopter is bringing blood. Roads and telephones are cut.
  - >-
    If Kasem is told early that Malee is Donor 41, he calls any proof a trick. But he goes off to pray, so the search
    in Act 3 needs no roll. He will believe only Malee, who cannot speak until she has had the Spy’s blood.
opening:
  text: >-
    You found Malee shot. She said one word: “Kasem.” You rowed her to the hospital, and at midnight a nurse is
    rolling up your sleeve. “She needs your blood now.” Six policemen splash in. “I am Major Kasem,” says one, and
    points at you. “That is who shot her.”
  question: Which way do you run?
cast:
  - name: Major Kasem
    role: The police chief
    villain: true
    public: true
    public_facts: {File: A local hero.}
    face: man, middle-aged, tan skin, short hair, black hair, no hat, clean-shaven, no glasses, uniform, calm
    wants: Malee to die without another shot.
    knows: Where the men are held.
    play: Be gentle.
    weakness: >-
      He would do anything for Donor 41. If the Spy tells him now, and has not attacked him, he asks Malee. She murmurs
      a line that he wrote. The Spy can then win by asking for his blood (Conning), with one extra die, or two if
      {she|holds|hold} **the letters**.
  - name: Malee
    role: A harbour bookkeeper
    public: true
    public_facts: {File: Refuses pay.}
    face: woman, old, tan skin, bun, grey hair, glasses, blouse, no pearls, smiling
    wants: The men home, and Kasem sorry.
    knows: Every sale.
    play: Show her in flashbacks.
  - name: Pranee
    role: The night nurse
    face: woman, middle-aged, tan skin, bob, black hair, no glasses, lab coat, stern
    wants: The Spy on a trolley beside Malee.
    knows: Kasem is a match, and has no fever.
    play: Make the Spy drink water.
  - name: Fon
    role: Malee’s granddaughter, 16
    face: woman, young, tan skin, ponytail, black hair, no glasses, shirt, white clothes, worried
    wants: Someone to blame.
    knows: Malee is Donor 41, and made her swear not to tell Kasem.
    play: Be too angry to cry.
  - name: Sergeant Boon
    role: An honest policeman
    face: man, old, brown skin, peaked cap, moustache, no glasses, uniform, worried
    wants: To be wrong about his major.
    knows: Kasem prays daily for Donor 41.
    play: Write everything down.
scenes:
  - title: The landing
    act: 1
    text: >-
      Break out (Fighting) or hide (Sneaking). A Spy who is caught, or gives in, is locked up. Either way Pranee comes
      to help, since killers do not bring their victims in. She says that the surgeon trusts Kasem’s helicopter, and
      suggests three visits, in any order. Tick no box for this scene.
    leads:
      The ward: Malee’s family is here
      The roof: Check on the helicopter
      The boats: Boon looked doubtful
  - title: The ward
    act: 2
    text: >-
      Fon clutches Malee’s bag, listens for the helicopter, and will scream at the Spy. Win her trust (Conning) or pick
      the bag (Sneaking) to get **the letters**, all from Kasem to Donor 41. On a failure, the Spy only glimpses one.
    leads:
      The theatre: Kasem’s letters
  - title: The roof
    act: 2
    text: >-
      A constable guards the only radio. Slip past him (Sneaking) or fell him (Fighting), and a volunteer writes out
      **the message**: nothing can come before dawn, and Malee is Donor 41. On a failure, the Spy only overhears it.
    leads:
      The theatre: No blood is coming
  - title: The boats
    act: 2
    text: >-
      Boon tackles the Spy, and the current takes him. Haul him out (Fighting) or talk him through his panic (Conning)
      to win **Boon’s note**, which shows that Kasem planted a pistol on the Spy’s boat. On a failure, Kasem’s men save
      him.
    leads:
      The theatre: Boon saw no gun
  - title: The theatre
    act: 3
    text: >-
      The Spy may come early. A failed obstacle ticks a box, but lets {her} past. Taking Kasem hostage (Fighting)
      passes the police, but no paper will then sway the surgeon, and Kasem will never give blood. If he is killed, a
      corporal who shared his money takes his part.
    read_aloud: >-
      Rain blows along the top floor. At the far end is one bright window, and behind it something is beeping, much
      too fast.
countdown:
  - Police hand out the Spy’s picture.
  - Word goes round that blood is near.
  - The lights fail in the wards.
  - A monk is sent for, to pray for Malee.
  - Malee’s monitor sounds its alarm.
  - Malee’s heart stops.
dilemmas:
  - motivations: [A Way Out, Loyalty]
    text: Kasem sends word. If the Spy leaves Malee, {she|gets|get} a boat and a new name.
  - motivations: [The Homeland, The Good Fight]
    text: Fon says that Malee’s evidence will also ruin the Spy’s own ambassador.
  - motivations: [Love, Vengeance]
    text: Fon wants Kasem dead. Malee, who loves the Spy, would never forgive it.
  - motivations: [Burned, Curiosity]
    text: A colleague sold the Spy to Kasem. He will trade the name for his escape.
site:
  title: The theatre
  when: From Pranee.
  grid: |
    ~~~~~~~~~~~~LLLLLLLLLLLLLLLLLLL~~~~~~~
    ~~SSSWWWWWWWNNNNNOOOOOOOOOOTTTTTTTT~~~
    ~~SSSWWWWWWWNNNNNOOOOOOOOOOTTTTTTTT~*~
    ~~SSSWWWWWWWVVVVVVVVVVVVVVVTTTTTTTT~~~
    ~~~~~WWWWWWWVVVVVVVVVVVVVVVTTTTTTTT~~~
  rooms:
    S: {has: [stairs]}
    W: {name: Ward, has: [4 beds], text: Families sleep on the floor.}
    N: {name: Linen, has: [shelf], text: It serves as a cell.}
    O: {name: Office, has: [desk], text: Kasem waits here.}
    V: {name: Verandah, open: true, text: The guards stand here.}
    L: {name: Ledge, open: true, text: It avoids the guards (Sneaking).}
    T: {name: Theatre, has: [2 beds, machine], text: Malee is never alone.}
  doors: [S-W, W-V, W-N locked, V-O, V-T double, N-L, L-T]
obstacles:
  - title: The search
    roll: Sneaking
    text: Police are crossing the ward with torches, lifting every blanket.
  - title: The guards
    roll: Fighting
    text: Two constables bar the way. Shown **Boon’s note**, they stand aside.
  - title: The surgeon
    roll: Conning
    text: Weary Dr Wichai will not admit a killer. **The message** spares the roll, and **Boon’s note** adds a die.
showdown: >
  The Spy lies beside Malee, and the tube between them turns red. “She needs a second donor, a willing one,” says
  Dr Wichai. “Alone, this may kill you.” Kasem steps forward, but dares not shoot before witnesses. “Take out that
  needle, doctor.” After one success, Malee names him, and Boon arrests him.

  **Fighting:** bring him down one-handed, with the needle still in.

  **Sneaking:** seem to obey, and keep the tube running under the sheet.

  **Conning:** get him to say too much, with the hospital’s intercom on.
endings:
  - title: The debt
    when: Kasem chooses to give blood.
    text: >-
      He rolls up his sleeve, and tells where sixty men are held. They are free by noon. Malee lives, clears the Spy,
      and visits Kasem in prison.
  - title: Cousins
    when: The Spy wins, as the only donor.
    text: >-
      The Spy wakes three days later, cleared. Malee has named the trawlers, and the hunt is on. She scolds her
      cousin for looking pale.
  - title: Three names
    when: The last box is ticked.
    text: >-
      With her last breath, Malee names three trawlers. The Spy escapes with the list, but who will believe a murderer?
assets:
  - title: A rescue volunteer’s jacket
    text: It is orange, soaked through, and comes with a face mask.
    use: Carry one end of a stretcher past anybody.
  - title: A diver’s pen
    text: It holds three minutes of air, and writes quite well.
    use: Go into the water here, and come up somewhere else.
  - title: The noodle seller
    text: You have overpaid her for years. Tonight she is feeding half the town from a boat.
    use: Send a message or a small object to anyone who is hungry.
props:
  - type: cutting
    public: true
    newspaper: The Isthmus Daily
    date: 20 November 2023
    headline: Flood hero is “only paying a debt”
    subhead: Worse rain due tonight
    text: >-
      Police Major Kasem carried eleven people from their homes yesterday. He says that his life is borrowed. After a
      road crash in 2012 he needed O negative blood, which about one Thai in a thousand has, and a stranger crossed
      town at night to give it. The hospital would tell him only a number, Donor 41. “I write every year,” he says.
      “There is nothing I would not do for that person.”
  - type: letter
    size: small
    when: If won in B.
    from: Kasem, care of the blood centre
    to: Donor 41
    date: 3 June 2023
    text: >-
      Another year that I owe to you. My daughter has started at university, and I was there to see it. I have not
      always used your blood well. Lately I am glad that you cannot see me. But if ever you need it back, whoever you
      are, send me this letter and I will come.
    signed: Kasem
  - type: memo
    when: If won in C.
    organization: Tha Taphao Rescue Volunteers
    from: Regional blood centre, by radio
    to: Dr Wichai, operating theatre
    date: 21 November 2023
    subject: There is no helicopter
    text: >-
      We have had no request from the police or anyone else. Nothing can fly or sail before dawn. Do not wait for us.
      Use any O negative donor in the building. We know your patient well: she is our Donor 41. Please do not lose
      her.
    signed: Lek, radio volunteer
    stamp: Urgent
  - type: letter
    size: small
    when: If won in D.
    from: Sergeant Boon
    date: 20 November 2023
    text: >-
      23.52. Searched suspect’s boat. One oar, one shawl, much blood. No weapon. 23.55. The Major searched the same
      boat and found a pistol on the seat. I have served under him for nine years. It was dark. I must have missed it.
      I sat on that seat.
