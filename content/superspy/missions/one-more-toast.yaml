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
  Tskaltubo, Georgia. Your chief wants Osip, an old enemy spy, swapped for Josie Finch at the ruined baths at midnight.
  Dine at Lamara’s first. No police, or no deal.
truth:
  - In 1993 Ruttner sent Osip to shoot Vera, a clerk who had caught him selling agents. Osip hid her among refugees
    here. She is now Dr Eteri.
  - Her postcards to Osip have alerted Ruttner. He never saw her face, and needs Osip to pick her out.
  - Osip’s memory is failing. He is afraid that he will forget to lie, and greet her by name.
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
    wants: Vera dead before his promotion.
    knows: She is one of nine local women.
    play: Sniff the food. Take your pulse.
    weakness: >-
      He is terrified of illness, and believes any diagnosis. Tell him that he looks grey, or that Osip is catching,
      and he drops everything and obeys the nearest doctor.
  - name: Osip Lenk
    role: The prisoner, 79
    public: true
    public_facts: {Served: Nineteen years.}
    face: man, old, pale skin, fedora, white hair, moustache, no glasses, grey suit, smiling
    wants: His cell back.
    knows: Everything, on a good day.
    play: Tag along. Mislay words.
  - name: Dr Eteri
    role: The spa doctor
    face: woman, old, tan skin, bun, grey hair, glasses, lab coat, calm
    wants: To thank Osip. She will not run again.
    knows: Ruttner consults her daily.
    play: Be brisk. Never look at Osip.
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
    knows: Ruttner takes forty medicines.
    play: Try not to hope.
scenes:
  - title: The station
    act: 1
    text: Osip pleads that his tomatoes need him. Ruttner watches, and fears a draught.
    leads: {The feast: Dinner is waiting}
  - title: The feast
    act: 2
    text: >-
      Each toast brings a new excuse: his knees, a library book. Eteri enters, and Osip drops his glass. Asked
      kindly, he tells all.
    leads: {To health: Eteri leaves, To the dead: Osip’s plan, To the absent: Josie is near}
  - title: To health
    act: 2
    text: Ruttner’s man corners Eteri (Conning). Once rid of him, she will sign any diagnosis.
    leads: {The baths: Her invitation}
  - title: To the dead
    act: 2
    text: Osip fakes a grave for Vera. Two watchers spot him (Fighting).
    leads: {The baths: A watcher talks}
  - title: To the absent
    act: 2
    text: Josie is held in a hotel (Sneaking). Free her, and Ruttner takes nine hostages.
    leads: {The baths: Josie heard the plan}
  - title: The baths
    act: 3
    text: Ruttner has gathered his nine suspects. Lamara brings the feast along.
    read_aloud: Leaves drift in through the dome. Nine women sit by the warm pool in their best coats. “Have I been here
      before?” asks Osip.
countdown:
  - Ruttner sends wine, and spies.
  - Osip forgets the Spy’s name.
  - A bus collects nine women.
  - Midnight strikes. Go to Act 3.
  - Osip reaches Eteri’s chair.
  - He smiles, and says, “Vera.”
dilemmas:
  - motivations: [Loyalty, The Good Fight]
    text: The chief insists on the swap. If it fails, Josie will serve twenty years.
  - motivations: [Love, A Way Out]
    text: Lamara offers to hide Osip for good, if the Spy will stay to care for him.
  - motivations: [Burned, Vengeance]
    text: Ruttner will say who once sold the Spy, in return for Vera’s new name.
  - motivations: [Curiosity, The Homeland]
    text: Osip will name a mole in the Spy’s country, while he still can, if he may stay.
site:
  title: The baths
  when: From Lamara.
  grid: |
    *...MMMM.PPPPPP.BBBB.*~~
    ..*.MMMM.PPPPPP.BBBB..~~
    .TTTTHHHHPPPPPPIIIIOOO~~
    .TTTTHHHHPPPPPPIIIIOOO~~
    .TTTTCCC.PPPPPP.DDDOOO.~
    *....CCC.PPPPPP.DDD...*~
    ..*..CCCEEEEEEEEDDD.*..~
    *.......EEEEEEEE.....*.~
    ...*.......::......*..~~
  rooms:
    E: {name: Lobby, has: [statue, counter], text: Visitors’ guns stay here., secret: 2 guards}
    P: {name: Great pool, round: true, has: [pool centre], secret: Ruttner,
        text: The women expect a gift from a charity.}
    C: {name: Cloakroom, has: [lockers], text: "White coats, masks and a stretcher, all rather damp."}
    T: {name: Terrace, open: true, has: [table, plant],
        text: "Lamara’s guests, thirty strong, will sing or block a road."}
    M: {name: Mud baths, has: [2 baths], text: A man could lie here and pass for dead.}
    B: {name: Private bath, has: [bath, chair], text: "Unless freed, Josie is cuffed to a tap.", secret: Josie}
    O: {name: Boilers, has: [tank, machine], text: One valve fills the dome with steam.,
        secret: Drain}
    D: {name: Clinic, has: [desk, cabinet], text: "Signs warn of radioactive gas. Ruttner has not seen them."}
    H: {}
    I: {}
  doors: [outside-E double south, E-P arch, E-C, E-D, C-H, H-T, H-M, H-P arch, P-I arch, I-B locked, I-O, I-D,
          outside-O secret east]
obstacles:
  - {title: The search, roll: Conning,
     text: Guards frisk the Spy. Any kit must pass as medicine or dinner.}
  - {title: The drain, roll: Sneaking,
     text: "It runs from the river to the boilers, and echoes. Osip hums when nervous."}
  - {title: The nurse, roll: Fighting,
     text: "Ruttner’s huge private nurse guards the east wing, on wet tiles, with a syringe."}
showdown: >-
  Ruttner hands Osip a drinking horn. “Toast each of these ladies, old friend. Then Miss Finch may go.” He watches
  Osip’s face, one hand on a pistol. Conning sells him a grave or a disease, or has all nine answer to Vera. Sneaking
  gets Osip and Josie away in the steam. Fighting tips him into the pool,
  and he flees, sure that he has pneumonia.
endings:
  - title: To those who stay
    when: Ruttner leaves without Osip or a name.
    text: Josie flies home. Eteri signs Osip’s death certificate, then shows him where he can plant tomatoes.
  - title: To those who travel
    when: Osip crosses, and Eteri is not named.
    text: When they question him, he has truly forgotten. Now the postcards come to the Spy.
  - title: To old friends
    when: The last box is ticked.
    text: “Yes, Osip,” she says. Ruttner has his name, and frees Josie. The Spy has until dawn to get Vera
      to a newspaper.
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
    when: As the feast begins. Play each toast.
    to: Our dear guest
    from: Lamara
    date: 9 November
    text: >-
      At my table, I give the toast and then you say something true. First, to our meeting: what do you make of the old
      man? Second, to home: where is yours? Third, to love: whom did you leave behind? Later we drink to health, to the
      dead and to the absent. Gaumarjos! That means cheers.
  - type: invitation
    when: From Eteri, a watcher or the hotel.
    title: A Winter Gift of 1,000 Lari
    host: The Ruttner Benevolent Fund
    name: Dr Eteri Gelashvili
    place: The bath house, Sanatorium Aurora
    date: 9 November, midnight
    text: For the nine ladies who came here alone and without papers in 1993. Absence will be looked into. Nobody with a
      cold may sit near the Colonel.
  - type: letter
    when: It falls from Osip’s hat at the feast.
    to: Myself
    date: Read every morning
    text: >-
      You are Osip. The one with the suitcase is {spy}, and is decent. You shot V. in 1993. You DID. If you see her, you
      do not know her. Do not smile. Do not get on the Colonel’s aeroplane. Water the tomatoes.
    signed: Osip
