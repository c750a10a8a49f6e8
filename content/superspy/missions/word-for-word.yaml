format: 1
kind: mission
game: superspy
title: Word for Word
blurb: Two enemies, one interpreter, and a night to find her alive.
era: modern
author: spypress (model-written)
banner: split
icon: teapot
briefing: >-
  Drevia and Pereth sign a peace tomorrow in Oman. Their leaders have English, but will talk to each other only
  through Miren, who vanished at five. Find her by dawn. Police would end the talks.
truth:
  - >-
    Nine years ago Dorn told Pallin by phone, “I will leave the bridge.” Hartog, interpreting and secretly going deaf,
    gave it as “Leave the bridge.” She attacked.
  - >-
    Today Miren read both sides’ records, saw the error, and told only Hartog. He has chained her in the cistern of a
    ruined fort, and staged a car crash.
  - >-
    He cannot bear to be the man who began the war. He will beg for her silence, then drown her.
opening:
  text: >-
    Night, and a smell of roses. On the last bend below the hotel, your headlamps find Miren’s white car. You cannot
    see who is in it. It is rolling, quite slowly, towards the cliff.
  question: What do you do?
cast:
  - name: Lucas Hartog
    role: The mediator
    villain: true
    public: true
    public_facts: {Is: Revered.}
    face: man, old, pale skin, wavy white hair, clean-shaven, glasses, grey suit, calm
    wants: His good name.
    knows: He taught Miren all her trade.
    play: Be kind. Watch lips.
    weakness: >-
      He is deaf, and reads lips. With {their} mouth hidden, the Spy can plan aloud with Miren, and reroll one roll
      here. This fails if Gerrit is present.
  - name: Miren Yost
    role: The interpreter
    public: true
    public_facts: {Born: On the border.}
    face: woman, middle-aged, tan skin, bob, black hair, no glasses, blouse, calm
    wants: The truth told.
    knows: Hartog is deaf.
    play: Never lie. Correct grammar.
  - name: General Dorn
    role: Leads Drevia
    face: man, old, brown skin, peaked cap, moustache, uniform, stern
    wants: An apology.
    knows: He offered to retreat, and was shelled.
    play: Bark, but rise when anyone enters.
  - name: Premier Pallin
    role: Leads Pereth
    face: woman, old, pale skin, bun, grey hair, no glasses, black jacket, pearls, worried
    wants: To have been right to attack.
    knows: Hartog avoids telephones now.
    play: Ask about family.
  - name: Shamsa al-Riyami
    role: The hosts’ envoy
    public: true
    public_facts: {Grows: Roses.}
    face: woman, middle-aged, brown skin, headscarf, no glasses, black tunic, smiling
    wants: No guest harmed.
    knows: Every ruin and channel here.
    play: Pour coffee first.
scenes:
  - title: The white car
    act: 1
    text: >-
      The Spy can leap in and brake (Fighting), or the car falls. It yields only Miren’s list. Hartog chocked a wheel
      with ice, for an alibi. If it is saved, petals in its tyres lead to D. Hartog’s valet, Gerrit, drives him up.
      Dorn’s sentry fires to call help, and only Hartog does not flinch. He leaves “to search”.
    leads: {Supper with Dorn: The list, Pallin packs: The list}
  - title: Supper with Dorn
    act: 2
    text: >-
      Dorn is carving a goat and planning to raid Pallin’s wing, sure that she
      has Miren. He slaps down the memo that Miren read: he said “I will leave the bridge”, and was shelled. If talked
      out of the raid (Conning), he lends a sergeant. If not, he will attack at dawn, unless he sees Miren alive.
    leads: {The dry roses: Hunt Hartog}
  - title: Pallin packs
    act: 2
    text: >-
      Pallin is leaving, and sees nobody. The Spy reaches her by a balcony (Sneaking), or is dragged in by guards. She
      shows the diary that made Miren turn white: it has “Leave the bridge”. If the Spy came unseen, Pallin lends a
      medic. Let the player compare the papers. Either leader, shown both, wants Hartog found.
    leads: {The dry roses: Hunt Hartog}
  - title: The dry roses
    act: 2
    text: >-
      **Any hunt for Hartog leads here, at any time,** by his tracks, his room or Shamsa. Her roses’ water, from the
      old fort, stops as the Spy arrives. Gerrit, who loves Hartog and hears for him, bars the path with a pruning
      hook. Beaten (Fighting) or shamed (Conning), he gives up the key to Miren’s chain. Otherwise he runs to Hartog’s
      side.
    leads: {The fort: The dry channel}
  - title: The fort
    act: 3
    text: >-
      Hartog has turned the spring into the cistern, and broken the sluice. Neither army will turn its back on the
      other to help. Coming early leaves spare boxes, and Miren can recite any paper missed. The Spy picks one way in.
      If that fails, {she|arrives|arrive} under guard, and needs another roll to break free.
    read_aloud: >-
      A broken fort stands against the stars, with one lamp in its tower. You hear water falling a long way, and a
      woman calling for help in three languages.
countdown:
  - Each side accuses the other of murder.
  - The hotel staff flee down the mountain.
  - Both armies send up flares.
  - Warning shots echo round the gorge.
  - The water reaches Miren’s chin.
  - The water closes over her.
dilemmas:
  - motivations: [The Good Fight, Curiosity]
    text: >-
      Pallin begs the Spy to bury whatever Miren found. If she falls, the war may resume.
  - motivations: [Love, Loyalty]
    text: >-
      Someone dear to the Spy rings. They owe Hartog their life, and want his name kept clean.
  - motivations: [Burned, Vengeance]
    text: >-
      Dorn will say who once betrayed the Spy, if the kidnapper is handed over to be shot.
  - motivations: [A Way Out, The Homeland]
    text: >-
      The Spy’s chief wants both papers, for blackmail. Shamsa offers a new life here if they are burnt.
site:
  title: The fort
  when: From Shamsa, in D.
  grid: |
    ##.BBBSSSSSSSSSSSWWWWW..*..*.*
    #..BBBSSSSSSSSSSSWWWWW.....*..
    ..GGGGCCCCCCCLLLLWWWWWFFFFFFFF
    ..GGGGCCCCCCCLLLLWWWWW........
    ...KKKCCCCCCCLLLLWWWWW..*...*.
    #..KKKCCCCCCCLLLL....#.*..*...
  rooms:
    G: {name: Gate, text: Two hired guards sit here.}
    C: {name: Courtyard, open: true, text: It is in full moonlight.}
    S: {name: Date store, has: [crates], text: It is breached.}
    L: {name: Old hall, has: [table], text: Supper is laid for two.}
    W: {name: Tower, round: true, has: [pool centre], text: Miren is in the cistern.}
    F: {name: Dry channel, open: true, text: It leads to the roses.}
    B: {}
    K: {}
  doors: [outside-G double west, G-C arch, G-B, B-S, C-K, C-L double, S-L, L-W, outside-S arch north, F-W arch]
obstacles:
  - title: The gate
    roll: Conning
    text: >-
      The guards were told that Miren is a spy. They will admit an interrogator, or run from a murder charge.
  - title: Or the breach
    roll: Fighting
    text: >-
      A third guard waits in the date store with an antique sword. Dorn’s sergeant, if lent, wins this with no roll.
  - title: Or the channel
    roll: Sneaking
    text: >-
      It passes under the wall and comes out behind Hartog. He cannot hear, but loose stones shake his lamp.
showdown: >-
  Hartog sits on the cistern’s rim with a pistol. “Two words. Nine years of war. Could you bear it known?” Miren
  calls, “He is deaf!”

  **First, the pistol.** Convince him that the secret is out (Conning), rush him (Fighting), or take it from behind
  (Sneaking).

  **Then the chain,** unless the Spy has Gerrit’s key. Coax Hartog’s from him (Conning), wrench it loose (Fighting),
  or pick the lock (Sneaking).

  **Afterwards** he steps to the edge. Does the Spy stop him?
endings:
  - title: The whole sentence
    when: Miren lives, and speaks.
    text: >-
      At the signing she reads out both papers. Pallin weeps. Dorn waits, then passes her the pen. Hartog, if alive,
      faces a court, or Dorn’s rifles if the Spy sold him.
  - title: An omission
    when: Miren lives, and is asked for silence.
    text: >-
      Those who know agree to bury it, and the leaders sign coldly. Miren will not live a lie, so she resigns.
      Hartog’s name goes on a school.
  - title: Another voice
    when: The last box is ticked.
    text: >-
      Nobody signs. Miren dies, unless Pallin lent the medic. If she lives, or Dorn was calmed in B, the Spy can
      broker a month’s truce. If not, he attacks.
assets:
  - {title: An ivory earpiece, text: "Borrowed from the interpreters’ booth, with a tiny microphone.",
     use: Listening in.}
  - {title: A rose picker, text: "Old Salim knows every goat path, and owns a very quiet donkey.",
     use: A guide or a lift.}
  - {title: A lined shawl, text: Fine wool over a layer that will stop a blade or a small bullet.,
     use: Surviving one attack.}
props:
  - type: invitation
    public: true
    title: A Seminar on Irrigation
    host: The Green Mountain Foundation
    name: "{spy}"
    place: Hisn al-Ward Hotel, Jebel Akhdar
    date: 14 April, at sunset
    text: Dr Lucas Hartog will preside. Please send him your questions in writing. Only our guests’ guards may be armed.
  - type: letter
    when: In A.
    from: Miren Yost’s list
    date: 14 April
    text: >-
      Visits for today. Three o’clock, Dorn: see his record of the last call, for the preamble. Four o’clock, Pallin:
      see hers. Buy
      throat sweets. (Then, in a shaking hand:) They are not the same. Both of them have been telling the truth. I
      must go to him first. I owe him that.
  - type: memo
    when: From Dorn.
    organization: Drevian General Staff
    from: Signals
    to: General Dorn only
    date: 2 November, nine years ago
    subject: Your call to Pereth, 23:10
    text: >-
      You said: “We have buried enough. I will leave the bridge.” The interpreter, Dr Hartog,
      asked you to repeat this, twice, although the line was clear. He then spoke to the Premier in her language,
      which nobody in this office knows. She rang off. The shelling began at 04:00, as our men were marching away.
    signed: Lt Brisk
    stamp: One copy
  - type: letter
    when: From Pallin.
    from: Premier Pallin’s diary
    date: 2 November, nine years ago
    text: >-
      My diary, midnight. Dorn rang at ten past eleven. Dr Hartog gave me his words: “Leave the bridge.” An ultimatum,
      then. And
      he sounded so tired that I had hoped for something else. I have ordered the guns to fire first.
