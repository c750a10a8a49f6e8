format: 1
kind: mission
game: superspy
title: One More Toast
blurb: The exchange is at midnight. The prisoner would rather stay for pudding.
era: modern
author: spypress (model-written)
banner: airmail
icon: grapes
briefing: >-
  Tskaltubo, Georgia, 2019. At midnight, in the old baths, swap Osip, an aged enemy spy, for our Josie Finch. Colonel
  Ruttner will collect him. Until then, dine at Lamara’s guest house. If police come, Josie dies.
truth:
  - >-
    In 1993 Ruttner sent Osip to shoot Vera, a clerk with proof that Ruttner sold agents. Osip hid her among refugees
    here. She is now Dr Eteri.
  - >-
    Her postcards to Osip have alerted Ruttner. He has nine suspects, but never saw her face. Unless Osip picks her
    out, all nine will die in a staged bus crash.
  - Osip’s memory is failing. He fears that he will forget to lie, and greet her by name.
opening:
  text: >-
    Wet leaves on an empty platform. You have set down the old man’s suitcase and told him that he will soon be free.
    Now the train is pulling out, and he is back on it. He raises his hat to you.
  question: How do you get him back?
cast:
  - name: Colonel Ruttner
    role: Collecting Osip
    villain: true
    face: man, old, pale skin, fur hat, clean-shaven, glasses, trench coat, worried
    wants: Vera dead, quietly.
    knows: Hostages die if he is seized early.
    play: Take your own pulse.
    weakness: >-
      He dreads illness. A remark on his health distracts him for only a minute, unless a doctor agrees. Here, it buys
      one extra roll.
  - name: Osip Lenk
    role: The prisoner, 79
    public: true
    public_facts: {Served: Nineteen years.}
    face: man, old, pale skin, fedora, white hair, moustache, no glasses, grey suit, smiling
    wants: His cell back.
    knows: The truth, in patches.
    play: Mislay words.
  - name: Dr Eteri
    role: Spa doctor, once Vera
    face: woman, old, tan skin, bun, grey hair, glasses, lab coat, calm
    wants: To thank Osip.
    knows: Where her proof is. She trusts nobody.
    play: Never look at Osip.
  - name: Lamara
    role: Host and toastmaster
    face: woman, middle-aged, tan skin, headscarf, no glasses, black blouse, smiling
    wants: Every plate full.
    knows: A drain leads into the baths.
    play: Take no for a yes.
  - name: Josie Finch
    role: Our agent
    public: true
    public_facts: {Served: Two years.}
    face: woman, young, dark skin, cropped hair, no glasses, roll-neck, stern
    wants: Her little boy.
    knows: Ruttner dreads illness.
    play: Try not to hope.
scenes:
  - title: The station
    act: 1
    text: >-
      Leap aboard (Fighting) or get the train stopped (Conning). Fail, and Ruttner’s men return Osip, bruised. Osip
      pleads that his tomatoes need him. Ruttner, gloved, asks if that was a cough.
    leads: {The feast: Dinner is waiting}
  - title: The feast
    act: 2
    text: >-
      Osip meets each toast with an excuse to stay. Eteri enters, and he drops his glass. Asked kindly, he tells all.
      Then Eteri is called outside, a hotel maid whispers that she has seen Josie, and Osip’s chair is empty.
    leads: {To health: Follow Eteri, To the dead: Follow Osip, To the absent: Follow the maid}
  - title: To health
    act: 2
    text: >-
      Ruttner’s man is grilling Eteri about 1993. Get rid of him (Conning), and she will back any diagnosis: Ruttner
      is her patient. She will not flee and leave eight women to die.
    leads: {The baths: She is invited}
  - title: To the dead
    act: 2
    text: >-
      In the cemetery, Osip is painting Vera’s name on a blank cross, dated this summer. Two of Ruttner’s men see him.
      Stop them reporting (Fighting), and the grave will pass as real.
    leads: {The baths: The men’s orders}
  - title: To the absent
    act: 2
    text: >-
      Josie is locked in the hotel laundry, her guard dozing. If freed (Sneaking), she will not go home yet. She has
      overheard the plan for the bus, and wants to help.
    leads: {The baths: What Josie heard}
  - title: The baths
    act: 3
    text: >-
      Even if Josie is free, Osip comes, with the Spy or alone, to save the nine. Lamara brings the feast along.
    read_aloud: >-
      Leaves drift in through the dome. Nine women sit by the pool in their best coats. “Have I been here before?”
      asks Osip.
countdown:
  - Osip forgets the Spy’s name.
  - Ruttner’s men park a bus at the baths.
  - "Ruttner rings to threaten the nine."
  - Osip thinks that it is 1993.
  - Osip asks everyone if Vera got away.
  - He smiles at Eteri, and says, “Vera.”
dilemmas:
  - motivations: [Loyalty, The Good Fight]
    text: The chief says that Osip must cross, or all swaps end. He would not live long.
  - motivations: [Love, A Way Out]
    text: Lamara offers to hide Osip for good, if the Spy will resign and stay to care for him.
  - motivations: [Burned, Vengeance]
    text: Ruttner will say who once betrayed the Spy, in return for Vera’s new name.
  - motivations: [Curiosity, The Homeland]
    text: Osip can name a mole in the Spy’s service. Eteri says that questioning would break him.
site:
  title: The baths
  when: From Lamara.
  grid: |
    ..*...MMMMM.PPPPPP.BBBBB....~~
    *.....MMMMM.PPPPPP.BBBBB...*~~
    .TTTTTHHHHHHPPPPPPIIIIIIOOOO~~
    .TTTTTHHHHHHPPPPPPIIIIIIOOOO~~
    .TTTTTCCCCC.PPPPPP.DDDDDOOOO~~
    *.....CCCCC.PPPPPP.DDDDDOOOO~~
    ..*...CCCCCEEEEEEEEDDDDD..*..~
    :::::::::::EEEEEEEE...*.....~~
  rooms:
    E: {name: Lobby, has: [statue], text: Two guards take all guns.}
    P: {name: Great pool, round: true, has: [pool centre], secret: Ruttner, text: The nine expect a cash gift.}
    C: {name: Cloakroom, has: [lockers], text: White coats and masks.}
    T: {name: Terrace, open: true, has: [table], text: Lamara’s thirty guests will sing or block the bus.}
    M: {name: Mud baths, has: [bath], text: A place to hide.}
    B: {name: Private bath, has: [bath], text: "Unless freed, Josie is cuffed to a tap."}
    O: {name: Boilers, has: [tank], text: A valve fills the dome with steam., secret: Drain}
    D: {name: Clinic, has: [desk], text: Old signs warn of radioactive gas.}
    H: {}
    I: {}
  doors: [outside-E double west, E-P arch, E-C, E-D, C-H, H-T, H-M, H-P arch, P-I arch, I-B locked, I-O, I-D,
          outside-O secret east]
obstacles:
  - {title: The search, roll: Conning,
     text: Guards frisk the Spy. Any kit must pass as medicine or dinner.}
  - {title: The drain, roll: Sneaking,
     text: "It runs from the river to the boilers, and echoes. Osip hums when nervous."}
  - {title: The nurse, roll: Fighting,
     text: "Ruttner’s huge nurse guards rooms 6 to 8, on wet tiles, with a syringe."}
showdown: >-
  Ruttner hands Osip a drinking horn. “Toast each lady, old friend. Then everyone may go.” Eteri is seventh. The Spy
  may roll at the third toast and the sixth; if all rolls fail, tick every box. **Conning:** sell him the grave, or a
  disease that Eteri confirms. **Sneaking:** lead everyone out in the steam. **Fighting:** tip him into the pool, and
  Eteri pronounces pneumonia. The grave, Eteri’s promise and a freed Josie each cancel one Complication.
endings:
  - title: To those who stay
    when: The Spy wins the showdown.
    text: >-
      Ruttner’s men flee or follow him. Josie takes Eteri’s proof home, and it ruins him. Eteri signs Osip’s death
      certificate, then shows him where to plant tomatoes.
  - title: To those who travel
    when: The Spy steers Osip past Eteri (Conning), and makes the swap.
    text: Ruttner decides that Vera is not here. Osip soon forgets her. Now the postcards come to the Spy.
  - title: To old friends
    when: The last box is ticked.
    text: >-
      “Yes, Osip,” she says. Ruttner frees the rest, and puts her on the bus. She has slipped the Spy her proof. It is
      an hour to the airport.
assets:
  - {title: A hollow drinking horn, text: It takes a litre of wine and delivers a sip., use: Staying sober.}
  - {title: Gia’s taxi, text: "It has no reverse gear, but Gia is everyone’s cousin.", use: A lift or an introduction.}
  - {title: Osip’s tomato chutney,
     text: "Six jars, sealed by the prison. No guard has yet looked to the bottom of one.",
     use: Smuggling something small.}
props:
  - type: file
    public: true
    organization: Prisoner Transfers
    name: Osip Lenk
    number: "4471"
    face: man, old, pale skin, fedora, white hair, moustache, no glasses, grey suit, smiling
    facts:
      Age: "79"
      Post: One blank postcard of a spa, every autumn
      Health: Sound. Has begun to label his belongings.
      Appeals: Four, all against release
    text: >-
      The other side showed no interest in him until we sent them this file in June. Their Colonel Ruttner then
      chose the town himself. He asks three times whether the prisoner has a cough.
    stamp: Sign on delivery
  - type: letter
    when: At the feast. Play its three toasts.
    to: Our dear guest
    from: Lamara
    date: 9 November
    text: >-
      At my table, I give the toast and then you say something true. First, to our meeting: what do you make of the old
      man? Second, to home: where is yours? Third, to love: whom did you leave behind? Later we drink to health, to the
      dead and to the absent. Gaumarjos! That means cheers.
  - type: invitation
    when: In scene C, D or E.
    title: A Winter Gift of 1,000 Lari
    host: The Ruttner Benevolent Fund
    name: Dr Eteri Gelashvili
    place: The bath house, Sanatorium Aurora
    date: 9 November, midnight
    text: For the nine ladies who came here alone and without papers in 1993. Absence will be looked into. Nobody with a
      cold may sit near the Colonel.
  - type: letter
    when: From Osip’s hat, at the feast.
    to: Myself
    date: Read every morning
    text: >-
      You are Osip. The one with the suitcase is {spy}, and is decent. You shot V. in 1993. You DID. If you see her, you
      do not know her. Do not smile. Do not get on the Colonel’s aeroplane. Water the tomatoes.
    signed: Osip
