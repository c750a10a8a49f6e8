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
  Drevia and Pereth sign a peace tomorrow, at a mountain hotel in Oman. Their leaders speak only through Miren, the
  interpreter, who vanished at five today. The hosts ask you to find her by dawn. Police would end the talks.
truth:
  - >-
    Nine years ago Dorn told Pallin by phone, “I will leave the bridge.” Hartog, interpreting and secretly going deaf,
    gave it as “Leave the bridge.” She attacked.
  - >-
    Today Miren read both sides’ records, saw the error, and told only Hartog. He has chained her in the cistern of a
    ruined fort, and staged a car crash.
  - >-
    He will beg for her silence until three, then drown her. No news reaches him there, so exposing him does not save
    her.
opening:
  text: >-
    Night, and a smell of roses. On the last bend below the hotel, your headlamps find Miren’s white car. You cannot
    see who is in it. It is rolling, quite slowly, towards the cliff.
  question: What do you do?
cast:
  - name: Lucas Hartog
    role: The mediator
    villain: true
    face: man, old, pale skin, wavy white hair, clean-shaven, glasses, grey suit, calm
    wants: His good name.
    knows: He taught Miren all her trade.
    play: Be kind. Watch the speaker’s mouth.
    weakness: >-
      He is deaf, and reads lips. With a hand over {their} own mouth, the Spy can plan aloud with Miren. That cancels
      one Complication.
  - name: Miren Yost
    role: The interpreter
    public: true
    public_facts: {Born: On the border.}
    face: woman, middle-aged, tan skin, bob, black hair, no glasses, blouse, calm
    wants: The truth told.
    knows: Hartog is deaf.
    play: Never lie. Correct people’s grammar.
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
      The Spy can leap in and brake (Fighting), or the car falls, spilling a bag. Miren is gone, but has left a list
      of visits. Melting ice had held a wheel. Soldiers close in. Hartog pulls up, all concern. A rifle goes off
      behind him, and he does not flinch. He drives away “to search”, while the soldiers march the Spy to the hotel.
    leads: {Supper with Dorn: The list, Pallin packs: The list}
  - title: Supper with Dorn
    act: 2
    text: >-
      Play B and C in either order, then D. Dorn is carving a goat and planning to raid Pallin’s wing, sure that she
      has Miren. He slaps down the memo that Miren read: he said “I will leave the bridge”, and was shelled. If talked
      out of the raid (Conning), he lends the Spy a sergeant. If not, he will attack at dawn.
    leads: {The dry roses: Shamsa rings}
  - title: Pallin packs
    act: 2
    text: >-
      Pallin is leaving, and sees nobody. The Spy reaches her by a balcony (Sneaking), or is dragged in by guards. She
      shows the diary that made Miren turn white: it has “Leave the bridge”. If the Spy came unseen, Pallin lends a
      medic. Let the player compare the papers. Either leader, shown both, wants Hartog found.
    leads: {The dry roses: Shamsa rings}
  - title: The dry roses
    act: 2
    text: >-
      The mountain has forty ruins, and no search finds Hartog. But at three, Shamsa calls the Spy to her rose
      terraces. Their water has stopped, and it comes from the old fort. Hartog’s valet, Gerrit, has followed, and
      attacks with a pruning hook (Fighting). Beaten, he admits that Hartog is deaf, and is drowning Miren. If Gerrit
      wins, he runs for the fort.
    leads: {The fort: The dry channel}
  - title: The fort
    act: 3
    text: >-
      The police are two hours off, and neither army will turn its back on the other. Only the sergeant and the medic
      come, if lent, and each cancels one Complication. The Spy picks one way in, and on a failure reaches the tower
      hurt or disarmed. The spring rises inside the tower. Hartog has turned it into the cistern and broken the
      sluice, so it cannot be stopped.
    read_aloud: >-
      A broken fort stands against the stars, with one lamp in its tower. You hear water falling a long way, and a
      woman calling for help in three languages.
countdown:
  - Each side accuses the other of murder.
  - The hotel staff flee down the mountain.
  - Both armies send up flares.
  - Warning shots echo round the gorge.
  - The water reaches Miren’s chin.
  - Miren drowns.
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
    ::GGGGCCCCCCCLLLLWWWWWFFFFFFFF
    ::GGGGCCCCCCCLLLLWWWWWFFFFFFFF
    ...KKKCCCCCCCLLLLWWWWW..*...*.
    #..KKKCCCCCCCLLLL....#.*..*...
  rooms:
    G: {name: Gate, text: Two hired guards sit here.}
    C: {name: Courtyard, open: true, has: [car], text: Hartog’s car holds a rope.}
    S: {name: Date store, has: [crates], text: Its north wall is breached.}
    L: {name: Old hall, has: [table], text: Supper for two lies uneaten.}
    W: {name: Tower, round: true, has: [pool centre], text: Miren is in the cistern.}
    F: {name: Dry channel, open: true, text: It leads down to the roses.}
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
      A third guard waits in the date store with an antique sword. Gerrit is with him, if he won in D.
  - title: Or the channel
    roll: Sneaking
    text: >-
      It passes under the wall and comes out behind Hartog. He cannot hear, but loose stones shake his lamp.
showdown: >-
  Hartog sits on the cistern’s rim with a lamp and a pistol, keeping Miren company. “Two words. Nine years of war.
  Could you bear it known?” The Spy must win two rolls. **First, the pistol:** convince him, face to face, that the
  secret is out (Conning), rush him (Fighting), or take it from behind (Sneaking). **Then Miren’s chain:** coax the
  padlock’s number from him (Conning), tear the ring from the wall (Fighting), or pick the lock under water
  (Sneaking). As she climbs out, Hartog steps to the edge. Does the Spy stop him?
endings:
  - title: The whole sentence
    when: Miren lives, and the Spy lets her speak.
    text: >-
      At the signing she reads out both papers. Pallin weeps. Dorn waits, then passes her the pen. Hartog, if alive,
      stands trial.
  - title: An omission
    when: Miren lives, and the Spy asks her for silence.
    text: >-
      The leaders sign coldly, and the world is never told. Hartog’s name goes on a school. Miren never works again.
  - title: Another voice
    when: The last box is ticked.
    text: >-
      Hartog gives himself up. There is no treaty. But over Miren’s coffin the leaders agree to a month’s truce, if
      the Spy will carry their words.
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
      Three o’clock, Dorn: see his record of the last call, for the preamble. Four o’clock, Pallin: see hers. Buy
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
      Dorn rang at ten past eleven. Dr Hartog gave me his words: “Leave the bridge.” An ultimatum, then. And
      he sounded so tired that I had hoped for something else. I have ordered the guns to fire first.
