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
    In 1993 Ruttner sent Osip to shoot Vera, a clerk who knew that Ruttner sold agents. Osip hid her among refugees
    here. She is now Dr Eteri.
  - >-
    Her postcards to Osip have alerted Ruttner. He has nine suspects, but never saw her face. Unless Osip picks her
    out, all nine will die in a staged bus crash.
  - >-
    Osip’s memory is failing. He fears that he will forget to lie, and greet her by name.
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
    knows: Josie is shot if he is seized early.
    play: Take your own pulse.
    weakness: >-
      He dreads illness. Eteri is his doctor here. If she agreed to it in C, she says that he looks grey, and he stops
      to take his pulse. That cancels one Complication.
  - name: Osip Lenk
    role: The prisoner, 79
    public: true
    public_facts: {Served: Nineteen years.}
    face: man, old, pale skin, fedora, white hair, moustache, no glasses, grey suit, smiling
    wants: His cell back.
    knows: Truths 1 and 3.
    play: Mislay words.
  - name: Dr Eteri
    role: Spa doctor, once Vera
    face: woman, old, tan skin, bun, grey hair, glasses, lab coat, calm
    wants: To thank Osip.
    knows: Enough to ruin Ruttner, but telling would betray Osip.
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
    knows: Where the steam valve is.
    play: Try not to hope.
scenes:
  - title: The station
    act: 1
    text: >-
      The Spy can leap aboard (Fighting) or get the train stopped (Conning). On a failure, Osip is put off at the next
      halt, bruised. He pleads that his prison tomatoes need him. Ruttner comes along the platform in gloves, and asks
      if that was a cough. He will not swap early, for he is still rounding up his suspects. Play B, C and D in order.
    leads: {The feast: Dinner is waiting}
  - title: The feast
    act: 2
    text: >-
      Lamara toasts friends, home and love, and each time the Spy must say one true thing. Osip finds excuses to stay.
      Eteri, a lodger, passes under guard, and he drops his glass. If the Spy wins his trust (Conning), Osip tells
      Truths 1 and 3. Either way, a note falls from his hat: “If you see her, you do not know her.”
    leads: {To health: Eteri goes upstairs}
  - title: To health
    act: 2
    text: >-
      Eteri is fetching Ruttner’s pills. She tells the Spy Truth 2, which she overheard. The other eight have been
      held at the baths since dusk, and she will not desert them. If the Spy passed her guard unseen (Sneaking), she
      agrees to call Ruttner ill on a signal. If not, the guard drags her off before they can plan.
    leads: {To the dead: Osip slips out}
  - title: To the dead
    act: 2
    text: >-
      Drips of paint lead to the cemetery, where Osip is lettering Vera’s name on a new cross. He means to confess
      that he spared her, and to say that she died this summer. Twice he forgets the story. Two of Ruttner’s men catch
      him at it. If the Spy shuts them in a vault (Fighting), the grave will pass as real. If not, they report it, and
      it is useless.
    leads: {The baths: Midnight strikes}
  - title: The baths
    act: 3
    text: >-
      Josie and the women are at the pool, under four guns. Osip and Eteri come even if hidden or forbidden, to save
      the rest. If the Spy raids early, Ruttner has both fetched and begins at once. Lamara brings the feast along,
      and will walk Osip in while the Spy picks one way in. If that roll fails, guards bring the Spy to the pool
      unarmed.
    read_aloud: >-
      Leaves drift in through the dome. Nine women sit by the pool in their best coats. “Have I been here before?”
      asks Osip.
countdown:
  - Osip forgets the Spy’s name.
  - An empty bus heads for the baths.
  - Osip thinks that it is 1993.
  - Osip asks the Spy if Vera got away.
  - Osip turns to Eteri, and begins to smile.
  - He says, “Vera.”
dilemmas:
  - motivations: [Loyalty, The Good Fight]
    text: The chief says that Osip must cross, or all swaps end. Osip would not live long.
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
    .TTTTTMMMMMMPPPPPPBBBBBB...*~~
    .TTTTTMMMMMMPPPPPPBBBBBBOOOO~~
    .TTTTTHHHHHHPPPPPPIIIIIIOOOO~~
    *.....CCCCC.PPPPPP.DDDDDOOOO~~
    ..*...CCCCC.PPPPPP.DDDDD...*.~
    ......CCCCCEEEEEEEEDDDDD..*..~
    :::::::::::EEEEEEEE.........~~
  rooms:
    E: {name: Lobby, has: [statue], text: The bus waits outside.}
    P: {name: Great pool, round: true, has: [pool centre], text: Josie sits by a steam valve.}
    C: {name: Cloakroom, has: [lockers], text: White coats hang here.}
    T: {name: Terrace, open: true, has: [table], text: Lamara’s guests sing here.}
    M: {has: [bath]}
    B: {}
    O: {name: Boilers, has: [tank], text: The drain comes up here.}
    D: {name: Clinic, has: [desk], text: It has a back door.}
    H: {}
    I: {}
  doors: [outside-E double west, E-P arch, E-C, E-D, C-H, H-T locked, H-M, H-P arch, P-I arch, I-B, I-O, I-D,
          outside-D south, outside-O secret east]
obstacles:
  - title: The lobby
    roll: Conning
    text: >-
      The Spy is expected, but is searched. Any weapon must pass as medicine or dinner.
  - title: Or the drain
    roll: Sneaking
    text: >-
      It runs from the river to the boilers, where a guard is drying his socks. Every splash echoes.
  - title: Or the clinic
    roll: Fighting
    text: >-
      Ruttner’s huge nurse guards the back door, on wet tiles, with a syringe.
showdown: >-
  Ruttner hands Osip a drinking horn. “Toast each lady, old friend. Then everyone may go.” Play a few toasts. Eteri is
  seventh. The Spy must win two rolls. **First, get Osip past her:** prompt him (Conning), turn him aside unnoticed
  (Sneaking), or start a brawl (Fighting). Ruttner then orders all nine on to the bus. **Second, stop him:** convince
  him that Vera is dead (Conning; an unreported grave cancels one Complication), lead everyone out while Josie opens
  the steam valve (Sneaking), or duck him until his men drop their guns (Fighting). If the Spy strikes before the
  toasts, the first roll is to shield the women.
endings:
  - title: To those who stay
    when: The Spy wins, and keeps Osip.
    text: >-
      Josie takes home Eteri’s sworn story, which ruins Ruttner. Eteri signs Osip’s death certificate, to satisfy both
      services, then shows him where to plant tomatoes.
  - title: To those who travel
    when: The Spy wins, and sends Osip across.
    text: >-
      Josie takes home Eteri’s sworn story, which ruins Ruttner. The swaps go on. Osip dies in a locked ward by
      spring, and now the postcards come to the Spy.
  - title: To old friends
    when: The last box is ticked.
    text: >-
      “Yes, Osip,” says Eteri. “Thank you.” Ruttner frees Josie and the eight, and drives off with Eteri and Osip. It
      is half an hour to the airport, and Lamara is holding out her car keys.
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
    when: At the feast.
    to: Our dear guest
    from: Lamara
    date: 9 November
    text: >-
      At my table, I give the toast and then you say something true. First, to our meeting: what do you make of the old
      man? Second, to home: where is yours? Third, to love: whom did you leave behind? Later we drink to health, and to
      the dead. Gaumarjos! That means cheers.
  - type: invitation
    when: From Eteri, in C.
    title: A Winter Gift of 1,000 Lari
    host: The Ruttner Benevolent Fund
    name: Dr Eteri Gelashvili
    place: The bath house, Sanatorium Aurora
    date: 9 November, from dusk
    text: For the nine ladies who came here alone and without papers in 1993. Absence will be looked into. Nobody with a
      cold may sit near the Colonel.
  - type: letter
    when: From Osip’s hat, in B.
    to: Myself
    date: Read every morning
    text: >-
      You are Osip. The one with the suitcase is {spy}, and is decent. You shot V. in 1993. You DID. If you see her, you
      do not know her. Do not smile. Do not get on the Colonel’s aeroplane. Water the tomatoes.
    signed: Osip
