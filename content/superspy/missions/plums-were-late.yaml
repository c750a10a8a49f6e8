format: 1
kind: mission
game: superspy
title: The Plums Were Late
blurb: One night train, two tickets, and a friend you have never met.
era: cold-war
author: spypress (model-written)
banner: airmail
icon: steam-locomotive
briefing: >-
  Belgrade, 1967. Heron, a source in an Eastern embassy, asks to be fetched. Your side is sure that it is Colonel
  Radek, and has forged him a passport. Get Heron to Trieste by morning, on the night train. The password is
  “The plums were late.”
truth:
  - >-
    Heron is Radek’s wife, Vilma. She has copied his papers for nine years, since he let their son Tomas die in
    prison.
  - >-
    Radek found her farewell note tonight. To save them both from being shot, he will shut her in an asylum and name
    his aide, Orlik, as Heron.
  - >-
    The frontier police will hand her over if he shows a doctor’s order and points her out. He would rather she came
    freely, as his ambassador would hear of a scene.
opening:
  text: >-
    The train is moving, and there is no Colonel. A small grey woman hurries beside your door, losing ground. “The
    plums were late,” she gasps. Behind her, a young officer vaults the barrier and starts to run.
  question: Do you take her hand?
cast:
  - name: Colonel Radek
    role: Embassy security chief
    villain: true
    public: true
    public_facts: {File: Had one son.}
    face: man, old, pale skin, fur hat, moustache, no glasses, trench coat, stern
    wants: Vilma alive, and no scandal.
    knows: He could have saved Tomas.
    play: Speak softly.
    weakness: >-
      He has never dared open Tomas’s last letter. Vilma brings it out only now. While it is read he cannot speak,
      which spares the Spy a Complication. Afterwards he cannot look at her.
  - name: Vilma
    role: His wife, who is Heron
    face: woman, old, pale skin, bun, grey hair, glasses, blouse, no pearls, calm
    wants: To see the sea, and cost nobody their life.
    knows: Radek fears Tomas’s last letter.
    play: Feed the Spy.
  - name: Jan Orlik
    role: His aide
    face: man, young, pale skin, short hair, fair hair, clean-shaven, no glasses, uniform, worried
    wants: To obey, and not hurt her.
    knows: Radek leaves the room if Tomas is named.
    play: Shake a little.
  - name: Emir Salko
    role: Sleeping-car attendant
    public: true
    public_facts: {File: Paid by your side.}
    face: man, middle-aged, tan skin, peaked cap, moustache, no glasses, uniform, smiling
    wants: To keep his job.
    knows: Two ways to get her papers.
    play: Bring coffee with bad news.
  - name: Breda Kos
    role: A choir mistress
    face: woman, middle-aged, pale skin, braids, black hair, no glasses, jacket, earrings, stern
    wants: Her singers safe.
    knows: Guards count a choir by heads.
    play: Ask blunt questions. Then be kind.
scenes:
  - title: Belgrade
    act: 1
    text: >-
      If the Spy hesitates, Emir pulls her in. She proves herself by reciting Heron’s last report. The forged passport
      is no use to her. The officer is Orlik, sent to fetch her home. He boards and searches. Hide her (Sneaking), or
      he camps at her door.
    leads:
      Vinkovci: The next stop
  - title: Vinkovci
    act: 2
    text: >-
      Over supper Vilma tells of Tomas, and shows his sealed letter, which she is saving for Radek. Orlik collects a
      telegram, then comes for her with a pistol. Disarm him (Fighting), or warn him that he will be blamed (Conning).
    leads:
      Zagreb: Radek wires that he will board
  - title: Zagreb
    act: 2
    text: >-
      Radek boards with two men and her winter coat. He shows the order, takes it back, and gives her until the
      frontier. Unless the Spy seems ready to sell her (Conning), a man guards her door and must be got past. Emir has
      two plans for papers, and time for one.
    leads:
      Ljubljana: Join a choir
      Sežana: Or just hide her
      The Postojna road: See Emir’s sister
  - title: Ljubljana
    act: 2
    text: >-
      Breda’s choir boards, one alto short on its group passport. If Breda is won over (Conning), Vilma fills the gap.
      That will satisfy the guards, so long as Radek keeps silent.
    leads:
      Sežana: A place in the choir
  - title: The Postojna road
    act: 2
    text: >-
      Slip off at Ljubljana. Emir’s sister alters the passport in her van while the Spy drives. Lose Radek’s chauffeur
      (Sneaking), or the job is botched. The roads to Italy are watched, so rejoin the train at Postojna.
    leads:
      Sežana: Back aboard
  - title: Sežana
    act: 3
    text: >-
      The frontier. Radek’s car brings anyone left behind, even Radek. If he is dead, Orlik must choose whether to
      point her out.
    read_aloud: >-
      The train stops in grey light. Italy is three kilometres off. Doors begin to slam, one by one. Vilma asks if her
      hair is tidy.
countdown:
  - Orlik shows her photograph along the train.
  - An embassy car races the train.
  - Radek has Orlik handcuffed, as Heron.
  - Dawn. Guards start through the train.
  - Radek beckons. A stretcher is brought in.
  - Radek points her out.
dilemmas:
  - motivations: [The Good Fight, Loyalty]
    text: Vilma asks the Spy to bring Orlik too, or he will be shot. {Their} orders, and papers, are for one.
  - motivations: [The Homeland, Love]
    text: Vilma asks to be let go in Trieste. The Spy’s country needs her, and would question her for years.
  - motivations: [Burned, Vengeance]
    text: Radek once framed the Spy. Vilma has the proof, which would get him shot. She begs {her} not to use it.
  - motivations: [A Way Out, Curiosity]
    text: In return for Vilma, Radek offers the Spy a safe retirement, and the secret file on {their} life.
site:
  title: Sežana
  style: train
  scale: 3
  when: Once aboard.
  grid: |
    .*.......*......*........*...
    =GGGGWWWWW111222AAADDDDDLLLL=
    =GGGGWWWWW111222AAADDDDDLLLL=
    =GGGGWWWWWCCCCCCCCCDDDDDLLLL=
    .*.PPPPPPPPPPPPPPPPPPPPPP..*.
  rooms:
    G: {name: Van, has: [crates], text: "A cuffed prisoner.", secret: Orlik}
    W: {name: Coach, has: [seats], text: The choir sings on request.}
    1: {name: Berth 5, has: [bed], text: Its window opens on the unguarded side., secret: Vilma}
    2: {name: Berth 7, has: [bed], text: Radek’s case holds the order and the cuff key.}
    A: {name: Pantry, text: Emir’s spare uniform would get Orlik across.}
    C: {}
    D: {name: Dining car, has: [2 booths], text: Radek has ordered three teas., secret: Radek}
    L: {name: Engine, has: [machine], windows: none, text: It leaves at the green flag.}
    P: {name: Platform, open: true, has: [bench, guard], text: The stationmaster has the flag.}
  doors: [P-G double, P-W, P-C, P-D, G-W, W-C, C-1, C-2 locked, C-A, C-D, D-L locked, 1-2 locked]
obstacles:
  - title: The sergeant
    roll: Conning
    text: He asks Vilma her new name, and she has forgotten it. If she has no papers, she must be hidden (Sneaking).
  - title: The orderlies
    roll: Fighting
    text: Radek’s two men, in white coats, fill the corridor. A shot would bring every guard.
  - title: The doctor’s order
    roll: Sneaking
    text: >-
      Steal it, and Radek must call her a spy, dooming them both. He hesitates, which spares a Complication in the
      showdown.
showdown: >-
  Vilma will not go without saying goodbye. Radek waits in the dining car, the sergeant within call. “Thirty-four
  years, Vilma. Come home.” **Conning:** persuade him to let her go, or to cross too on his diplomatic passport.
  **Fighting:** keep him silent until the train moves. **Sneaking:** get the green flag waved early. When the train
  moves, he steps down with his men, unless he has agreed to cross.
endings:
  - title: The sea
    when: Vilma crosses without him.
    text: The line bends, and there is the whole bay. She takes the Spy’s arm. Ask what became of Orlik.
  - title: The wrong Heron
    when: Radek crosses too.
    text: The Spy’s side hails him as Heron, and never asks about the wife. She walks off alone, free.
  - title: The winter coat
    when: The last box is ticked.
    text: She goes quietly, on condition that Orlik stays aboard. In the Spy’s pocket is the asylum’s address.
assets:
  - title: A railwayman’s key
    text: A square brass key that fits every door, window and fuse box on the train.
    use: Lock somebody in, or put a carriage in the dark.
  - title: Plum brandy
    text: Two bottles from somebody’s uncle, with no labels.
    use: Turn an official or a whole compartment into friends.
  - title: The signalman
    text: You once did his daughter a kindness. He has cousins all along the line.
    use: Have the train held at a red light for five minutes.
props:
  - type: ticket
    public: true
    organization: Sava & Adriatic Sleeping Cars
    title: Night express, two berths
    name: "{spy} and companion"
    from: Belgrade 20.10
    to: Trieste 08.05
    date: 19 October 1967
    seat: Car 3, berths 5 and 6
    text: Vinkovci 22.35, Zagreb 02.10, Ljubljana 04.40, Postojna 05.55, Sežana (passports) 06.45.
  - type: telegram
    when: At Vinkovci.
    to: Lieutenant Orlik, care of stationmaster, Vinkovci
    from: Radek, Belgrade
    date: 19 October 1967, 21.15
    text: >-
      My wife is unwell. Take her off. Failing that I drive to Zagreb and board there. Tell ambassador nothing. If
      she offers a letter do not bring it to me. Have confession for you to sign. A formality.
  - type: memo
    when: Show it at Zagreb, then take it back.
    organization: Embassy Medical Office
    from: Dr H. Novy
    to: The Yugoslav frontier police
    date: 19 October 1967
    subject: Mrs Vilma Radek, aged 61
    text: >-
      The patient has been confused since the death of her son. She may use a false name, or say that she is a spy. On
      sight of this original, and when her husband has identified her in person, please give her into his care. A
      permanent place is ready at Pine Hill Asylum.
    signed: H. Novy
    stamp: No copy is valid
  - type: letter
    when: Read aloud at the showdown.
    from: Cell 40, Central Prison
    to: Colonel A. Radek
    date: 2 March 1958
    text: >-
      Papa, they say that one word from you would get me to a hospital. I know you cannot give it, and all for a few
      leaflets. I was angry, but I have stopped. I keep thinking of the day you held me up to pick the plums. Mama has
      never seen the sea. You always said next year. Please let her go.
    signed: Your Tomas
