format: 1
kind: mission
game: superspy
title: Word for Word
blurb: Two enemies, one interpreter, and a night to keep her alive.
era: modern
author: spypress (model-written)
banner: split
icon: teapot
briefing: >-
  Drevia and Pereth sign a peace at dawn, at a fort hotel in Oman. The hosts ask you to guard Miren, the one
  interpreter both trust. Police would end the talks.
truth:
  - Nine years ago Dorn told Pallin by phone, “I will leave the bridge.” Hartog, interpreting and secretly going deaf,
    gave it as “Leave the bridge.” Insulted, she attacked.
  - Dorn will play his tape of that secret call at the signing. Miren would expose the error.
  - Hartog has paid three stewards to kill her, so that the talks collapse first.
opening:
  text: >-
    Dusk, and a smell of roses. You walk Miren under the gate. Ahead, the mediator is admiring the view. Grit falls on
    her sleeve. Above her, gloved hands are easing a cannonball through a slot.
  question: What do you do?
cast:
  - name: Lucas Hartog
    role: The mediator
    villain: true
    face: man, old, pale skin, wavy white hair, clean-shaven, glasses, grey suit, calm
    wants: His good name.
    knows: Miren, his pupil, adores him.
    play: Be kind. Watch the speaker’s mouth.
    weakness: >-
      He is almost deaf, and reads lips. With {their} face turned away or the lamp out, the Spy can warn Miren or
      call for help, and he will not know.
  - name: Miren Yost
    role: The interpreter
    public: true
    public_facts: {Born: On the border.}
    face: woman, middle-aged, tan skin, bob, black hair, no glasses, blouse, calm
    wants: To stay and finish.
    knows: Hartog never uses a telephone.
    play: Go everywhere with the Spy.
  - name: General Dorn
    role: Leads Drevia
    face: man, old, brown skin, peaked cap, moustache, uniform, stern
    wants: An apology.
    knows: He offered to retreat, and was shelled.
    play: Rise when anyone enters.
  - name: Premier Pallin
    role: Leads Pereth
    face: woman, old, pale skin, bun, grey hair, black jacket, pearls, worried
    wants: To have been right.
    knows: Dorn taped the call.
    play: Ask after the Spy’s family.
  - name: Shamsa al-Riyami
    role: The hosts’ envoy
    public: true
    public_facts: {Home: Jebel Akhdar.}
    face: woman, middle-aged, brown skin, headscarf, no glasses, black tunic, smiling
    wants: No guest harmed.
    knows: A water channel runs into the well.
    play: Pour coffee first.
scenes:
  - title: The gate
    act: 1
    text: Hartog does not hear her scream. A masked man flees, leaving a badge of each army.
    leads: {Dorn: Drevia’s badge, Pallin: Pereth’s badge}
  - title: Dorn
    act: 2
    text: At supper he accuses the Spy. Won over (Conning), he shows his memo.
    leads: {His room: A noise upstairs}
  - title: Pallin
    act: 2
    text: She shares her diary among the roses. A steward stalks Miren.
    leads: {Her cars: He runs there, His room: Dorn’s tape, The fort: He drops a tower key}
  - title: His room
    act: 2
    text: A steward is stealing the tape (Fighting). Dorn wants him shot unheard.
    leads: {The fort: The thief’s orders}
  - title: Her cars
    act: 2
    text: A steward plants cash to frame her. The Spy can trap him (Sneaking).
    leads: {The fort: He names Hartog}
  - title: The fort
    act: 3
    text: At dawn, or if accused, Hartog begs to see Miren alone. She gives the Spy the slip.
    read_aloud: The dawn prayer rises from the villages. Miren’s chair is empty. One lamp is burning in the Well Tower.
countdown:
  - Each side accuses the other.
  - Miren’s tea kills a wasp.
  - Both sides hand out pistols.
  - Dawn. Go to Act 3.
  - Hartog holds out the pen.
  - Miren falls down the well.
dilemmas:
  - motivations: [The Good Fight, Curiosity]
    text: Pallin begs the Spy to lose the tape. It would end her, and perhaps the peace.
  - motivations: [Love, Loyalty]
    text: Miren asks the Spy to spare her old teacher, whatever he has done.
  - motivations: [Burned, Vengeance]
    text: Dorn will say who once betrayed the Spy, if he may shoot the culprit.
  - motivations: [A Way Out, The Homeland]
    text: Shamsa offers a new life here, if the Spy keeps the story from {their} chief.
site:
  title: The fort
  when: On arrival.
  grid: |
    *.*...........#########
    .DDD.............WWWW##
    .DDDHHHHHHHHLLLLLWWWW.#
    .DDDHHHHHHHHLLLLLWWWW.#
    ..KKKCCCCCCCCCCSSWWWW.#
    .PPPKCCCCCCCCCCSSSS..##
    .PPPMMMMMGGGGSSSSSS.*.#
    .PPPMMMMMGGGGSSSSSS...#
    *.........::...*..*.*..
  rooms:
    G: {name: Gate, has: [bench], text: Shamsa’s police can be here in five minutes.}
    C: {name: Courtyard, open: true, has: [fountain, 2 plants], text: Both sides’ guards face each other across it.}
    H: {name: Treaty hall, has: [table, 3 chairs], text: "Miren’s note says, “I owe Lucas a hearing.”"}
    D: {name: Dorn, round: true, has: [bed], text: The tape is under his pillow.}
    P: {name: Pallin, round: true, has: [bed], text: Her bags are packed.}
    K: {name: Kitchen, has: [stove, sink], text: The cooks saw the well’s lid carried off.}
    M: {has: [sofa, plant]}
    L: {name: Library, has: [2 shelves, desk], text: The front way to the tower. Hartog has locked it., secret: Steward}
    S: {name: Date store, has: [crates, drums], text: "It has rope, and a low door to the tower."}
    W: {name: Well Tower, round: true, has: [rug centre, lamp], secret: Hartog,
        text: "Only a rug covers the well, and Miren does not know."}
  doors: [outside-G double south, G-C arch, C-H double, H-D, C-K, K-P, C-M arch, M-P, H-L, C-S, L-W locked, S-W secret,
          outside-K west]
obstacles:
  - {title: The courtyard, roll: Conning,
     text: Each side thinks that the other has Miren. Anyone who runs will be shot.}
  - {title: The library, roll: Fighting,
     text: A steward takes a sword from the wall and asks the Spy to wait. Hartog has freed any who were caught.}
  - {title: The water channel, roll: Sneaking,
     text: "It runs from the rose terraces into the well. Then it is a dark climb to the rug."}
showdown: >-
  Hartog stands across the rug from Miren with the treaty, a pen and a pocket pistol. “One last correction, my dear.
  Come and see.” If challenged, he aims at her: “Two words. Nine years of war. Could you bear it known?”
  Conning convinces him that both leaders know, and he lays the pistol down. Sneaking gets behind him to take it.
  Fighting means leaping the well before he can fire.
endings:
  - title: The whole sentence
    when: Miren lives, and the tape is played.
    text: She translates it exactly. Pallin weeps. Dorn waits, then passes her the pen.
  - title: An omission
    when: Miren lives, and the tape stays silent.
    text: They sign without shaking hands. Hartog’s name goes on a school.
  - title: Another voice
    when: The last box is ticked.
    text: Miren is lifted out, barely alive. She whispers, and the Spy must speak for her.
assets:
  - {title: An ivory earpiece, text: The twin of the one that Miren wears at work., use: A word to her alone.}
  - {title: A rose picker, text: "Old Salim is on the terraces before dawn, and misses nobody.",
     use: A witness or a guide.}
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
  - type: letter
    when: On any steward.
    to: The three of you
    date: 14 April
    text: >-
      Get the tape. Put the cash in a Pereth car. Take the glass lid off the tower well and
      lay the rug over it. If she still lives, I shall do the rest. Do not telephone me. Report in person, and stand
      where I can see your lips.
    signed: H.
