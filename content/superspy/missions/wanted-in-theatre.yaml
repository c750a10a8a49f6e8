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
    Major Kasem sells the men to pay his debts. Sixty sail at dawn. Malee begged him to confess, so he shot her and
    framed the Spy. He has no idea that she is Donor 41, whose blood once saved him.
  - >-
    She needs blood by four, and only the Spy and Kasem match. The flood has taken the roads, the telephones and the
    blood bank.
  - >-
    Kasem has told the surgeon three lies: that he has a fever, that the Spy’s blood is diseased, and that a helicopter
    is bringing more.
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
    public_facts: {On file: "A hero."}
    face: man, middle-aged, tan skin, short hair, black hair, no hat, clean-shaven, no glasses, uniform, calm
    wants: Malee to die quietly.
    knows: Where the men are held.
    play: Be gentle.
    weakness: >-
      He would do anything for Donor 41, but Malee will never claim the debt. He asks any claimant to recite his
      letters, and only Malee knows them by heart. She does so if the Spy names her in step 2. Told any earlier, he
      must still hear it from Malee, but goes off to pray, so the search needs no roll. Dr Wichai will take no blood
      by force.
  - name: Malee
    role: A bookkeeper
    public: true
    public_facts: {On file: "Trusted."}
    face: woman, old, tan skin, bun, grey hair, glasses, blouse, no pearls, smiling
    wants: The men home.
    knows: The boats.
    play: Use flashbacks.
  - name: Pranee
    role: The night nurse
    face: woman, middle-aged, tan skin, bob, black hair, no glasses, lab coat, stern
    wants: To help.
    knows: Kasem is a match, and has no fever.
    play: Make the Spy drink water.
  - name: Dr Wichai
    role: The surgeon
    face: man, middle-aged, tan skin, bald, no hat, clean-shaven, glasses, lab coat, worried
    wants: Safe blood.
    knows: Malee needs two donors.
    play: Listen for the helicopter.
  - name: Fon
    role: Malee’s grandchild
    face: woman, young, tan skin, ponytail, black hair, no glasses, shirt, white clothes, worried
    wants: Someone to blame.
    knows: Malee is Donor 41.
    play: Be sixteen, and furious.
  - name: Boon
    role: Kasem’s sergeant
    face: man, old, brown skin, peaked cap, moustache, no glasses, uniform, worried
    wants: To be wrong about Kasem.
    knows: Kasem prays for Donor 41.
    play: Take notes.
scenes:
  - title: The lobby
    act: 1
    text: >-
      The Spy can break out (Fighting) or vanish among the stretchers (Sneaking). The police take Malee up to the
      theatre, and close the top floor. A Spy who fails, or gives in, is locked in the laundry. Either way Pranee finds
      {her}, since killers do not bring their victims in. Tick no box in Act 1.
    leads:
      The laundry: Pranee
  - title: The laundry
    act: 1
    text: >-
      Pranee repeats what Kasem told the surgeon. The blood bags are lost, and Malee cannot be moved, so the Spy must
      lie beside her. Pranee will carry messages, but not even Dr Wichai can get the Spy past the police. She suggests
      Malee’s family, the radio, and Sergeant Boon, who looked doubtful.
    leads:
      The canteen: Family
      The roof: Radio
      The jetty: Doubts
  - title: The canteen
    act: 2
    text: >-
      Fon clutches Malee’s bag, and will scream at the Spy. Win her trust (Conning) or pick the bag (Sneaking) to get
      **the letters**, all from Kasem to Donor 41. Malee made Fon swear never to tell him. On a failure, the Spy only
      glimpses one. Kasem thinks any letter stolen until Malee speaks.
    leads:
      The theatre: Letters
  - title: The roof
    act: 2
    text: >-
      A constable guards the only radio. Slip past him (Sneaking) or fell him (Fighting), and a volunteer writes out
      **the message**: no helicopter is coming, and Malee is Donor 41. On a failure, the Spy only overhears it, and has
      nothing to show Dr Wichai.
    leads:
      The theatre: Message
  - title: The jetty
    act: 2
    text: >-
      Boon tackles the Spy, and falls in. Haul him out (Fighting) or calm him (Conning) to win **Boon’s note**, which
      shows that Kasem planted a gun. On a failure, Kasem’s men save him. Boon dares not act against Kasem until Malee
      speaks.
    leads:
      The theatre: Note
  - title: The theatre
    act: 3
    text: >-
      The Spy may come early. Taking Kasem hostage (Fighting) passes the search and the guards, but no paper will then
      sway the surgeon. Warn that it closes the best ending. If Kasem is killed, his corporal takes over.
    read_aloud: >-
      Rain blows along the top floor. Behind one bright window, something is beeping much too fast.
countdown:
  - Police hand out the Spy’s picture.
  - Word goes round that blood is near.
  - The lights fail in the wards.
  - A monk is sent for, to pray for Malee.
  - Malee’s monitor sounds its alarm.
  - Malee’s heart stops.
dilemmas:
  - motivations: [A Way Out, Loyalty]
    text: Kasem offers a new name for leaving Malee.
  - motivations: [The Homeland, The Good Fight]
    text: Fon says that Malee’s evidence will ruin the Spy’s ambassador.
  - motivations: [Love, Vengeance]
    text: Fon wants Kasem dead. Malee would never forgive the Spy.
  - motivations: [Burned, Curiosity]
    text: Kasem will say who betrayed the Spy, in return for his escape.
site:
  title: The theatre
  when: From Pranee.
  grid: |
    ~~~~~~~~~~~~~LLLLLLLLLLLLLLLLLLLL~~~~~~~~~
    ~~SSSWWWWWWWWNNNNNNOOOOOOOOOOTTTTTTTTT~~~~
    ~~SSSWWWWWWWWNNNNNNOOOOOOOOOOTTTTTTTTT~~*~
    ~~SSSWWWWWWWWVVVVVVVVVVVVVVVVTTTTTTTTT~~~~
    ~~~~~WWWWWWWWVVVVVVVVVVVVVVVVTTTTTTTTT~~~~
  rooms:
    S: {has: [stairs]}
    W: {name: "Ward", has: [4 beds], text: "The search is here."}
    N: {name: "Linen", has: [shelf], text: "It leads to the ledge."}
    O: {name: "Office", has: [desk], windows: none, text: "Kasem waits here."}
    V: {name: "Verandah", open: true, text: "The guards are here."}
    L: {name: "Ledge", open: true, text: "Sneak past the guards here."}
    T: {name: "Theatre", has: [2 beds, machine], text: "Malee is never alone."}
  doors: [S-W, W-V, W-N, V-O, V-T double, N-L, L-T]
obstacles:
  - title: The search
    roll: Sneaking
    text: >-
      Police cross the ward with torches, lifting every blanket. On a failure, Pranee draws them off, and they beat her
      for it.
  - title: The guards
    roll: Fighting
    text: >-
      Two constables bar the way, unless shown **Boon’s note**. On a failure, here or on the ledge, the Spy gets in
      with a broken arm.
  - title: The surgeon
    roll: Conning
    text: >-
      He fears the Spy’s blood, unless he has read **the message**. On a failure, he waits so long that Malee will
      never walk again.
showdown: >
  The Spy lies beside Malee, and the tube turns red. Kasem steps forward, but dares not shoot before witnesses. “Take
  out that needle, doctor.”

  **1. Keep it flowing.** Kick him down (Fighting), hide the tube (Sneaking) or get him talking near the intercom
  (Conning). After one success, Malee wakes and names him, and Boon arrests him. The countdown stops.

  **2. Ask Kasem,** unless he was killed or taken hostage. “She needs as much again,” says Dr Wichai, “and it would
  ruin your heart.” The Spy may name Donor 41, and roll Conning once. **The letters** add two dice.

  **3. If he gives none, choose.** The Spy can stay on the needle or stop the boats. Nobody else can go: Boon must guard
  Kasem from the other police, who are in on the trade, and the radio can bring no help before dawn. “Go, cousin,” says
  Malee.
endings:
  - title: The debt
    when: Kasem gives blood.
    text: >-
      He rolls up his sleeve, and tells where the men are held. All sixty go free. Malee lives, and visits him in
      prison.
  - title: Cousins
    when: The Spy stays on the needle.
    text: >-
      Malee lives. The Spy wakes in three days, and will never run again. The sixty are at sea, and the search will take
      years.
  - title: Sixty men
    when: The Spy goes to the boats.
    text: >-
      The Spy cuts the men free at dawn, as Malee dies. All sixty come to her funeral. Fon will not look at the Spy.
  - title: Three names
    when: The last box is ticked.
    text: >-
      With her last breath, Malee names three boats. The Spy escapes with the list, but who will believe a murderer?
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
    headline: Hero “owes a debt”
    subhead: Worse rain due tonight
    text: >-
      Police Major Kasem carried eleven people from their homes yesterday. He says that his life is borrowed. After a
      road crash in 2012 he needed O negative blood, which about one Thai in a thousand has, and a stranger crossed
      town at night to give it. The hospital would tell him only a number, Donor 41. “I write every year,” he says.
      “There is nothing I would not do for that person.”
  - type: letter
    size: small
    when: Kasem’s letter, if won in C.
    from: Kasem, care of the blood centre
    to: Donor 41
    date: 3 June 2023
    text: >-
      Another year that I owe to you. My daughter has started at university, and I was there to see it. I have not
      always used your blood well. Lately I am glad that you cannot see me. But if ever you need it back, whoever you
      are, send me this letter and I will come.
    signed: Kasem
  - type: memo
    when: If won in D.
    organization: Tha Taphao Rescue Volunteers
    from: Regional blood centre, by radio
    to: Dr Wichai, operating theatre
    date: 21 November 2023
    subject: No helicopter
    text: >-
      We have had no request from the police or anyone else. Nothing can fly or sail before dawn. Do not wait for us.
      Use any O negative donor in the building, tested or not. We know your patient well: she is our Donor 41. Please
      do not lose her.
    signed: Lek, radio volunteer
    stamp: Urgent
  - type: letter
    size: small
    when: Boon’s note, if won in E.
    from: Sergeant Boon
    date: 20 November 2023
    text: >-
      23.52. Searched suspect’s boat. One oar, one shawl, much blood. No weapon. 23.55. The Major searched the same
      boat and found a pistol on the seat. I have served under him for nine years. It was dark. I must have missed it.
      I sat on that seat.
