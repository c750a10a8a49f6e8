format: 1
kind: mission
game: superspy
title: Your Loving Wife
blurb: All Lisbon is dancing. Find the one man in a winter coat.
era: cold-war
author: spypress (model-written)
banner: bars
icon: suitcase
briefing: >-
  Lisbon, 1968. Teodor, a defector, breaks the East’s ciphers, so that your side can warn people before they are
  arrested. Tonight he ran. At five, a boat will take him from some quay to an Eastern ship. Bring him back. No
  police: they would keep him.
truth:
  - >-
    Teodor has learned that his wife Hana is dying, and never had his letters. He is going home. His pardon is real,
    but lapses at five.
  - >-
    His minder, Edith, dared not admit that the secret post had failed. She has forged Hana’s replies for nine years,
    and now loves him. She would rather kill him than face him.
  - >-
    If caught, he refuses to work until he has met the forger, whom he has invited to the quay. He hides with Graça,
    and begs the Spy to run his errands.
opening:
  text: >-
    Midnight, in a street full of dancers. There he is, in a winter coat. Firecrackers go off, and a bullet breaks the
    lamp above him. He stares up at it. In a dark doorway, somebody aims again.
  question: How do you save him?
cast:
  - name: Edith Lorne
    role: Teodor’s minder
    villain: true
    public: true
    public_facts: {Manner: Very exact.}
    face: woman, middle-aged, pale skin, bob, grey hair, glasses, trench coat, calm
    wants: His regard.
    knows: His haunts.
    play: Keep out of reach until Act 3.
    weakness: >-
      She cannot bear to be misquoted. If the Spy misreads the false letter aloud, Edith lowers the gun to correct it.
      The Spy adds one die.
  - name: Teodor Kalina
    role: The fugitive
    public: true
    public_facts: {Wears: A fur hat.}
    face: man, old, pale skin, fur hat, beard, glasses, fur coat, worried
    wants: To see Hana.
    knows: Hana can never travel.
    play: Defend Edith.
  - name: Senhor Brito
    role: A night chemist
    face: man, middle-aged, tan skin, balding, moustache, no glasses, lab coat, stern
    wants: To keep his licence.
    knows: The drug is no cure.
    play: Quote the law.
  - name: Dona Olívia
    role: A stationer
    face: woman, old, tan skin, bun, white hair, no glasses, blouse, pearls, sly
    wants: Her shop saved.
    knows: Edith hates to be misquoted.
    play: Whisper.
  - name: Graça
    role: A sardine seller
    face: woman, young, brown skin, headscarf, no glasses, blouse, earrings, smiling
    wants: Her friend left alone.
    knows: He will use Salt Quay.
    play: Wave the fork.
scenes:
  - title: The shot
    act: 1
    text: >-
      Knock Teodor flat (Fighting), or whisk him aside (Sneaking). On a failure, the Spy is hit. Edith, who fired,
      vanishes into the parade. Unless held, he bolts. He drops two letters and a list. There is time for all three errands on it.
    leads:
      The chemist’s: Medicine for Hana
      The paper shop: Who buys the forger’s paper?
      The stall: Goodbye to Graça
  - title: The chemist’s
    act: 2
    text: >-
      Brito has Lisbon’s only box of the drug that Hana needs. Teodor called at ten, with no prescription. Pose as a
      doctor (Conning), or steal it (Sneaking), to win **the medicine**. On a failure, it goes into the safe.
    leads:
      Salt Quay: Teodor left this address
  - title: The paper shop
    act: 2
    text: >-
      The forger rents Olívia’s attic, and has just read Teodor’s invitation and set fire to the room. Olívia now
      names Edith. Break in (Fighting), or cross the roof (Sneaking), or **his letters** to Hana burn.
    leads:
      Salt Quay: The invitation
  - title: The stall
    act: 2
    text: >-
      Teodor hides under Graça’s stall, and Edith’s two thugs are closing in. Send them astray (Conning), or fell them
      (Fighting), to win **his trust**. On a failure, he blames the Spy, and bolts.
    leads:
      Salt Quay: He tells, or Graça does
  - title: Salt Quay
    act: 3
    text: >-
      Edith’s men have shut the quay, and admit only Teodor. Play one obstacle to get in. He comes just before five.
    read_aloud: The music has stopped, and the river is grey. One lamp burns beyond the sheds. You hear oars.
countdown:
  - Two men show Teodor’s picture to the dancers.
  - A runner brings the chief’s order to hurry.
  - Out in the river, the ship sounds its siren.
  - The bands pack up, and the streets empty.
  - Edith fires, and grazes Teodor’s arm.
  - Edith shoots him dead.
dilemmas:
  - motivations: [The Good Fight, Love]
    text: Teodor begs to see Hana. If he sails, the East changes its ciphers, and nobody is warned.
  - motivations: [The Homeland, Loyalty]
    text: The chief orders Teodor dragged back. Graça asks the Spy to swear not to force him.
  - motivations: [Burned, Vengeance]
    text: A forgery of Edith’s once ruined the Spy. Teodor asks the Spy to let her go.
  - motivations: [A Way Out, Curiosity]
    text: If the Spy walks away, Edith offers a new identity, and the secret file on {their} life.
site:
  title: Salt Quay
  when: On arrival.
  grid: |
    ::::::::::::::::::::::::::::::
    CCCCCCGGGGGWWWWWWWWWWWWNNNNNNN
    CCCCCCGGGGGWWWWWWWWWWWWNNNNNNN
    ~~QQQQQQQQQQQQQQQQQQQQQQQQQQ~~
    ~~QQQQQQQQQQQQQQQQQQQQQQQQQQ~~
    ~~~~~~~~~~~~SSSSSSSS~~~~~~~~~~
  rooms:
    C: {name: Customs, has: [desk], text: It has the lamp’s switch.}
    G: {name: Gate, has: [guard], text: There is one guard.}
    W: {name: Salt store, has: [crates], text: Thrown salt blinds.}
    N: {name: Net loft, has: [ladder], text: Its skylight is open.}
    Q: {name: Quay, open: true, has: [lamp, bench], text: Teodor waits under the lamp.}
    S: {name: Steps, open: true, text: A rower waits until called.}
  doors: [outside-G double north, G-C, G-Q arch, C-Q, outside-W double north, W-Q double, W-N, N-Q, Q-S arch]
obstacles:
  - title: The gate
    roll: Conning
    text: Edith has bribed the guard. On a failure, he lets the Spy in, but unarmed.
  - title: The salt store
    roll: Fighting
    text: Edith’s driver waits with a shovel. On a failure, the Spy gets by, Injured.
  - title: The net loft
    roll: Sneaking
    text: Climb in from the roof. On a failure, the Spy falls, and limps out in plain view.
showdown: >
  Edith could not stay away from his invitation. Whatever he has been told, he believes it only now. “You?” She cannot
  bear his look, and draws.

  **Stop her.** Talk her down (Conning), disarm her (Fighting), or get behind her (Sneaking). He gives her his present,
  a pot of basil. “They were good letters.”

  **Then choose.** “If I go, they will make me talk, and strangers will die. If I stay, Hana dies without me. Which
  shall it be?” With **his trust**, he accepts the Spy’s answer. Without it he sails, unless the Spy holds him by force.

  **The medicine** gives Hana two years, instead of three months.

  **His letters** make Hana forgive him. Both gifts can sail without him.
endings:
  - title: The winter coat
    when: Teodor sails.
    text: He is with Hana to the end. He talks, the ciphers change, and eleven people are arrested. Ask what became of Edith.
  - title: By return of post
    when: Teodor stays.
    text: >-
      If willing, he saves eleven people. If forced, he never works again. Hana writes once more. “Is it real?” he asks.
  - title: One more letter
    when: The last box is ticked.
    text: >-
      Edith surrenders. She offers to write to Hana as Teodor, so that Hana need never know. Does the Spy agree?
assets:
  - title: A marcher’s costume
    text: It comes with a sash, a paper lantern and forty neighbours who take you for a cousin.
    use: Vanish into the parade, or block a street with it.
  - title: The lamplighter’s boy
    text: He is eleven, and knows every stair and roof between the castle and the river.
    use: Find a short cut, or a window left open.
  - title: A doctor’s bag
    text: You borrowed it in Madrid. The bandages and the stethoscope are real.
    use: Patch a wound, or be let through a crowd.
props:
  - type: cutting
    public: true
    newspaper: The Tagus Evening Courier
    date: 12 June 1968
    headline: No sleep for Lisbon on St Anthony’s Eve
    subhead: Old town closed to cars
    text: >-
      There will be dancing and grilled sardines in every lane tonight, and the police have given up on the
      firecrackers. Visitors should know that a pot of basil is given to a sweetheart, and is not for the salad. Shops
      will stay open all night. In the river, the Eastern freighter Morava has loaded her cork, and lies at anchor
      under her own armed watch. She sails at dawn, with one passenger cabin reserved.
  - type: letter
    when: In A. Edith forged it.
    from: Hana
    to: Teodor
    date: 2 May 1968
    text: >-
      My dear, your hundred and eighth letter came today, and I have read it twice. I am very well. You say that you
      eat alone, and that nobody there would notice if you were gone. I am sure that somebody notices. Look about you
      now and then. Wear your scarf, and do not be brave about the rain.
    signed: Your loving wife
  - type: letter
    when: In A. It is real.
    from: Hana, by hand of a sailor
    to: Teodor
    date: 20 May 1968
    text: >-
      Nine years, and not one word from you. It is my lungs, and the doctor says autumn. There is a Western drug, but
      not for us. They have signed your pardon. I am still angry. Come anyway.
    signed: Hana
  - type: letter
    when: In A. It is Teodor’s list.
    text: |
      Before the boat:

      Medicine, at Brito’s. He refuses.

      The false letters are on Olívia’s paper. Who buys it? She will not say.

      Goodbye to Graça, at the sardine stall.
  - type: invitation
    when: In C.
    host: Teodor Kalina
    title: A goodbye
    name: whoever has been my wife
    place: Salt Quay
    date: 13 June 1968, just before five
    text: I ought to hate you, but you kept me alive. I have a small present for you. Please come alone.
