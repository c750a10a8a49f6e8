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
    public: true
    public_facts: {Fears: Germs.}
    face: man, old, pale skin, fur hat, clean-shaven, glasses, trench coat, worried
    wants: Vera dead, quietly.
    knows: Vera could hang him.
    play: Take your own pulse.
    weakness: >-
      He dreads illness. If it was arranged in C, his pills are doctored or Eteri calls him grey. He lays down his
      pistol to take his pulse, and the Spy may reroll one roll.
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
    knows: Enough to ruin Ruttner, and Osip too.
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
      The Spy can leap aboard (Fighting) or stop the train (Conning). On a failure, Osip is put off, bruised. He
      pleads that his prison tomatoes need him. Ruttner comes by in gloves, and asks if that was a cough. Seizing him
      (Fighting) wins Josie early, as his ransom, but he keeps his suspects.
    leads: {The feast: Dinner is waiting}
  - title: The feast
    act: 2
    text: >-
      Lamara gives three toasts, and each time the Spy must say one true thing. Eteri, a lodger, passes under guard,
      and Osip drops his glass. If the Spy wins his trust (Conning), he tells Truths 1 and 3, and will hide if asked.
      Either way, a note falls from his hat: “If you see her, you do not know her.”
    leads: {To health: Eteri goes upstairs}
  - title: To health
    act: 2
    text: >-
      Eteri is fetching Ruttner’s pills. She admits to being Vera, and tells every Truth. She will not hide while the
      other eight are held. If the Spy passed her guard unseen (Sneaking), they have time to arrange the Weakness
      before she is marched back.
    leads: {To the dead: Osip asks for a walk}
  - title: To the dead
    act: 2
    text: >-
      Osip shows the Spy the grave of a tenth refugee, who died in August. He means to swear that she was Vera, but
      twice forgets the story. Ruttner’s driver has been sent to watch. If he is fooled (Conning) or frightened into
      lying (Fighting), he will back the story at the pool.
    leads: {The baths: Midnight strikes}
  - title: The baths
    act: 3
    text: >-
      Ruttner waits at the pool all evening, with his captives and four guards. The Spy picks one way in, and a
      success removes the guards. **Going early** finds them at supper, and **hiding Osip** sends them searching:
      either spares that roll. Unless hidden, Osip arrives with Lamara.
    read_aloud: >-
      (At the pool.) Leaves drift in through the dome. Nine women sit by the water in their best coats.
countdown:
  - Osip forgets the Spy’s name.
  - An empty bus heads for the baths.
  - Osip thinks that it is 1993.
  - Osip asks the Spy if Vera got away.
  - Ruttner looks hard at Eteri.
  - She answers to “Vera”.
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
  when: From Lamara, in B.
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
    P: {name: Great pool, round: true, has: [pool centre], text: It has a steam valve.}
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
      The Spy is expected. Can {she} coax the guards out to the terrace, and Lamara’s wine?
  - title: Or the drain
    roll: Sneaking
    text: >-
      It leads to the boilers, where the guards dry their socks. They can be bolted in.
  - title: Or the clinic
    roll: Fighting
    text: >-
      The guards come at the Spy one by one, on wet tiles, behind a huge nurse.
showdown: >-
  **The toasts.** “Toast each lady, old friend.” Nino, a baker, flirts. Manana, a teacher, demands her money. Osip
  gazes at shy Tsiala so long that Ruttner notes her name. Eteri is next, and Osip begins to smile.

  **With no Osip,** Ruttner loads the bus. Eteri will confess at its door.

  **Any guards** must be beaten first, with one more roll.

  **One success stops Ruttner.** Convince him that Vera is dead (Conning, with a reroll if the driver agrees), open
  the steam valve and lead everyone out (Sneaking), or duck him (Fighting).
endings:
  - title: To those who stay
    when: The Spy wins, and keeps Osip.
    text: >-
      Josie takes home Eteri’s story, which ruins Ruttner. Eteri certifies Osip dead, and they plant tomatoes: here if
      the driver backed the grave, or else in exile.
  - title: To those who travel
    when: The Spy wins, and sends Osip across.
    text: >-
      Josie takes home Eteri’s story, which ruins Ruttner. His driver collects Osip, who dies in a locked ward by
      spring. Now the postcards come to the Spy.
  - title: To old friends
    when: The last box is ticked.
    text: >-
      Ruttner frees the rest, and drives off with Eteri, and Osip if he is there. It is half an hour to the airport,
      and Lamara is holding out her car keys.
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
      My three toasts. At my table, I give the toast and then you say something true. First, to our meeting: what do
      you make of the old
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
      A note to myself. You are Osip. The one with the suitcase is {spy}, and is decent. You shot V. in 1993. You DID.
      If you see her, you
      do not know her. Do not smile. Do not get on the Colonel’s aeroplane. Water the tomatoes.
    signed: Osip
