format: 1
kind: mission
game: superspy
title: Lie Still
blurb: She has a plan to find her brother. First you must murder her.
era: modern
author: spypress (model-written)
banner: bars
icon: revolver
briefing: >-
  Paraguay, 2019. In 1986, police chief Brizuela killed your side’s courier, Tito, and hid him on a vast ranch. Tito’s
  sister Nilda has a plan. Pose as a crooked buyer for the ranch. At the signing, pretend to shoot her. Then ask
  Brizuela where to hide a body.
truth:
  - Tito lies in a buried cistern that three searches missed. The prosecutor can get no new warrant without the spot.
  - >-
    Only Brizuela knows the spot. If the Spy threatens him, he names a false one, but the Spy wins his respect (see
    scene C).
  - Dogs would find a fresh grave, so to hide Nilda he must use the cistern.
opening:
  text: >-
    A cattle show. As planned, Nilda climbs into the ring with Tito’s picture while you shake Brizuela’s hand. Then
    his foreman lets in a bull.
  question: How do you save her without seeming to care?
cast:
  - name: Evaristo Brizuela
    role: The rancher
    villain: true
    public: true
    public_facts: {File: Never charged.}
    face: man, old, tan skin, fedora, white hair, moustache, sunglasses, shirt, smiling
    wants: To sell, and pay his debts.
    knows: Where Tito is.
    play: Be fatherly.
    weakness: >-
      He longs to show somebody how clever he was. If the Spy calls him merely lucky in the showdown, he grows angry
      and careless. The Spy adds one die to the last roll.
  - name: Nilda Ayala
    role: Tito’s sister
    public: true
    public_facts: {File: Never gave up.}
    face: woman, middle-aged, brown skin, braids, grey hair, no glasses, blouse, no pearls, stern
    wants: To bury Tito while Mamá lives.
    knows: How to lie still.
    play: Rehearse dying.
  - name: Perla Samudio
    role: An honest notary
    face: woman, young, tan skin, bob, black hair, glasses, suit, earrings, worried
    wants: A lawful sale.
    knows: Brizuela has no other buyer.
    play: Check it twice.
  - name: Dr Friesen
    role: The vet
    face: woman, middle-aged, pale skin, bun, fair hair, no glasses, overalls, calm
    wants: To make amends, but not to lie.
    knows: Brizuela hates to be called lucky.
    play: Speak slowly.
  - name: Cabral
    role: The foreman
    face: man, middle-aged, tan skin, cropped hair, black hair, beard, no glasses, jacket, scar, sly
    wants: To stay the favourite.
    knows: Nothing of the grave.
    play: Stand too close.
scenes:
  - title: The cattle show
    act: 1
    text: >-
      The Spy can throw Nilda out like a nuisance (Fighting), or slip a gate open (Sneaking). On a failure, the Spy is
      trampled. Brizuela is amused, and will sign in three weeks. Nilda lists three jobs. Play all three. A failed job
      does not stop the sale.
    leads:
      The notary’s office: Look rich
      The branding: Look cruel
      The surgery: Find a medic
  - title: The notary’s office
    act: 2
    text: >-
      The Spy’s bank has written that the account is empty. Perla is opening her post as she chats. Swap the letter
      for a forgery (Sneaking) to win **the money**.
    leads:
      La Paciencia: The deed
  - title: The branding
    act: 2
    text: >-
      Brizuela hands the Spy a whip, and a boy who talked to Nilda. Fake the beating (Conning), or blame Cabral and
      thrash him (Fighting), to win **his respect**.
    leads:
      La Paciencia: Invited
  - title: The surgery
    act: 2
    text: >-
      Dr Friesen, who will witness the deed, saw Tito taken and kept quiet. Talk her into declaring Nilda dead
      (Conning) to win **the vet’s word**. If she refuses, she still keeps the secret.
    leads:
      La Paciencia: Dinner
  - title: La Paciencia
    act: 3
    text: >-
      Guns and phones stay at the gate, so the Spy must use Brizuela’s revolver. Nilda bursts in at the signing, with
      ox blood under her blouse. “If I am not home by dawn, the police bring dogs!” Play the obstacles in order.
    read_aloud: >-
      Three hours of dust, then one lit house. Somewhere beyond the wire, Nilda lies in a ditch, waiting for ten
      o’clock.
countdown:
  - Cabral starts to follow the Spy.
  - Nilda’s mother falls ill.
  - Cabral burns Nilda’s house.
  - Brizuela checks the Spy’s past.
  - Nilda’s hand twitches.
  - Brizuela sees her breathe.
dilemmas:
  - motivations: [The Good Fight, Vengeance]
    text: Nilda means to knife Brizuela at the grave. Other families need him alive, to talk.
  - motivations: [The Homeland, Loyalty]
    text: The Spy’s chief betrayed Tito, and orders silence. Nilda asks who it was.
  - motivations: [Burned, Curiosity]
    text: Brizuela boasts of a friend who sells out agents. Once caught, he offers the name for an hour’s start.
  - motivations: [Love, A Way Out]
    text: Nilda offers the Spy a home and a family, if {she|stays|stay} to testify. It would end {their} life as a spy.
site:
  title: La Paciencia
  when: On arrival.
  grid: |
    .*..SSSSSDDDDDDKKKK.BBBBB..*..
    ....SSSSSDDDDDDKKKK.BBBBB.....
    RRRRSSSSSDDDDDDKKKK.BBBBB...*.
    RRRRVVVVVVVVVVVVVVVVVTTTTT....
    RRRRVVVVVVVVVVVVVVVVVTTTTT::::
    ..*.VVVVVVVVVVVVVVVVVTTTTT::::
  rooms:
    S: {name: Study, has: [desk, safe], text: "His revolver lies on the deed, ready for the signing."}
    D: {name: Dining room, has: [table], text: His three search warrants hang here in frames.}
    K: {name: Kitchen, has: [stove], text: The cook has a key to the study.}
    R: {name: Radio, has: [console], text: It is the only line to town.}
    V: {open: true, has: [bench]}
    B: {name: Bunkhouse, has: [2 beds], text: Two guards live here.}
    T: {name: Garage, has: [lorry], text: "A tracker on the truck would find Tito, but not save Nilda."}
  doors: [S-V locked, S-D locked, D-V double, D-K, K-V, R-V, B-V, T-V, outside-T double east, outside-K north]
obstacles:
  - title: The revolver
    roll: Sneaking
    text: >-
      During dinner, load it with Nilda’s blanks. On a failure it stays live, and the Spy must shoot just wide.
  - title: The murder
    roll: Fighting
    text: >-
      Guards seize Nilda. Tear her from them, and fire. On a failure the Spy is hurt, and fires from the floor.
  - title: The witness
    roll: Conning
    text: >-
      Perla, who is not in on it, runs for the radio. Talk her out of it. On a failure, Cabral locks her up.
showdown: >
  Brizuela takes back his gun. He asks three things before he will help. A failed question ticks a box, and he goes
  on to the next, uneasy.

  **“Is she dead?”** The vet’s word satisfies him. Without it, squeeze Nilda’s arm unseen, to stop the pulse at her
  wrist (Sneaking).

  **“What do I gain?”** The money satisfies him. Without it, point out that his gun killed her (Conning).

  **“Are you police?”** If the Spy has his respect, he laughs it off. If not, he sets Cabral on the Spy to find out
  (Fighting).

  **The last roll.** He puts Nilda in his truck. “I know a place. Stay here.” Beg to learn from him (Conning), creep
  in beside her (Sneaking), or quietly fell Cabral and jump on behind (Fighting).

  **The pay-off.** Deep in the thorn forest, he lifts a stone lid. Behind him, Nilda sits up. He fires. If he has
  blanks, she keeps walking, and he kneels. If not, the Spy is Injured bringing him down. Nilda draws a knife.
  He offers a traitor’s name for an hour’s start. Ask, “What do you do?”
endings:
  - title: Tito
    when: Brizuela is caught at the grave.
    text: Nilda talks to Tito until dawn. Their mother lives to see the funeral.
  - title: No trial
    when: He dies there, or is let go.
    text: Tito goes home. Other families write to ask if Brizuela spoke of their sons.
  - title: Old maps
    when: The last box is ticked.
    text: >-
      Fearing the police, he only throws them out. But Nilda heard him say “cistern”.
assets:
  - title: A very vulgar watch
    text: It is gold, it is real, and your chief wants it back.
    use: Bribe somebody, or end a question about your money.
  - title: A criminal past
    text: Your side has planted two acquittals and a missing partner in the newspapers.
    use: Let a suspicious person look you up.
  - title: The night-school class
    text: Tito taught ranch hands to read. They are grandparents now, and they work everywhere.
    use: Find a door unlocked, or a horse left saddled.
props:
  - type: cutting
    public: true
    newspaper: El Faro del Chaco
    date: 9 August 2019
    headline: Third search finds no trace of teacher
    subhead: Ranch is put up for sale
    text: >-
      Dogs and radar have left La Paciencia without finding Tito Ayala, who was arrested in 1986, aged 24, with a list
      of political prisoners. The ranch covers 60,000 hectares. Its owner, Evaristo Brizuela, served the searchers cold
      tereré and asked to keep the warrant. He lost his temper only once, when our reporter called him a lucky man.
      “Luck is for people who do sloppy work,” he said.
  - type: letter
    when: After Act 1.
    from: Nilda Ayala
    to: "{spy}"
    date: 7 September 2019
    text: >-
      Three jobs. Make the notary think you rich. Make him think you cruel. Make the vet say I am dead. I can hold my
      breath for ninety seconds now, and I have the blanks and the ox blood. Be as rude to me as you
      can. Whatever he does, do not stop to ask if I am all right. Tito was afraid of the dark, and it has been long
      enough.
    signed: Nilda
  - type: memo
    when: In scene B. It is the forgery.
    organization: Banco Litoral del Plata
    from: Private Clients, Montevideo
    to: Perla Samudio, Notary, Filadelfia
    date: 12 September 2019
    subject: Proof of funds
    text: >-
      We confirm that our client holds eleven million dollars, which will be paid to Evaristo Brizuela on the Monday
      after the signing, provided that our client is then at liberty. We are not able to discuss where the money came
      from.
    signed: L. Etcheverry
    stamp: Confidential
