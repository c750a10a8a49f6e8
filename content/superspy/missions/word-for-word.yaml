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
  Drevia and Pereth sign a peace at dawn, at a fort hotel in Oman. The hosts ask you to guard Miren, the only
  interpreter whom both trust. Calling the police would end the talks.
truth:
  - Nine years ago Dorn told Pallin by phone, “I will leave the bridge.” Hartog, interpreting and secretly going deaf,
    gave it as “Leave the bridge.” She attacked.
  - Hartog has kept that call out of the talks, but Dorn will play his tape of it at the signing. Miren would expose
    the error, so Hartog has hired three stewards to kill her.
  - If they fail, he will do it himself at five, when he and Miren must check the treaty alone in the Well Tower.
opening:
  text: >-
    Dusk, and a smell of roses. You walk Miren in at the gate. Ahead, old Dr Hartog is admiring the view. Grit falls on
    Miren’s sleeve. Above her, gloved hands are easing a cannonball through a slot.
  question: What do you do?
cast:
  - name: Lucas Hartog
    role: The mediator
    villain: true
    face: man, old, pale skin, wavy white hair, clean-shaven, glasses, grey suit, calm
    wants: His good name, even more than the peace.
    knows: Miren, his pupil, adores him.
    play: Be kind. Watch the speaker’s mouth.
    weakness: >-
      He is almost deaf, and reads lips. With {their} mouth hidden, the Spy can tell Miren when to smash the
      lamp and duck. That beats him with no roll.
  - name: Miren Yost
    role: The interpreter
    public: true
    public_facts: {Born: On the border.}
    face: woman, middle-aged, tan skin, bob, black hair, no glasses, blouse, calm
    wants: To finish the job, at any risk.
    knows: Hartog never uses a telephone now.
    play: Stay by the Spy. Correct {their} grammar.
  - name: General Dorn
    role: Leads Drevia
    face: man, old, brown skin, peaked cap, moustache, uniform, stern
    wants: An apology.
    knows: He offered to retreat, and was shelled for it.
    play: Bark, but rise when anyone enters.
  - name: Premier Pallin
    role: Leads Pereth
    face: woman, old, pale skin, bun, grey hair, no glasses, black jacket, pearls, worried
    wants: To have been right. Her son died in the war.
    knows: Hartog interpreted the call.
    play: Ask after the Spy’s family.
  - name: Shamsa al-Riyami
    role: The hosts’ envoy
    public: true
    public_facts: {Home: Jebel Akhdar.}
    face: woman, middle-aged, brown skin, headscarf, no glasses, black tunic, smiling
    wants: No guest harmed.
    knows: A water channel and a low door both lead into the tower.
    play: Pour coffee first.
scenes:
  - title: The gate
    act: 1
    text: >-
      The ball misses. Roll to get clear unhurt, or to catch the steward who dropped it. He never saw who hired him,
      and leaves a badge of each army. Only Hartog did not turn at the crash. Shamsa explains that Miren must check the
      treaty at five.
    leads: {Supper with Dorn: Drevia’s badge, The rose terrace: Pereth’s badge, Miren’s room: Hartog asks to call}
  - title: Supper with Dorn
    act: 2
    text: >-
      Dorn says that the Spy planted his badge. Won over (Conning), he shows a memo of his offer to retreat. He will
      not play the tape yet, but it can be stolen from his room (Sneaking). Miren would hear the error.
    leads: {The fort: Hartog was on that call}
  - title: The rose terrace
    act: 2
    text: >-
      Pallin is walking out. If made to listen (Conning), she stays, and shows her diary to prove Dorn a bully. Below,
      a steward is dragging something heavy. Followed (Sneaking), he hides the tower well’s glass lid.
    leads: {The fort: The well has no lid}
  - title: Miren’s room
    act: 2
    text: >-
      Hartog calls at midnight to ask whom the Spy suspects. He leaves the door unlocked. The lights die, and any
      stewards still free rush in with knives (Fighting). One drops his orders. In the dark, Hartog answers nobody.
    leads: {The fort: “Where I can see your lips”}
  - title: The fort
    act: 3
    text: >-
      Unless Miren checks the treaty it is void, so she goes, whatever she knows. She asks the Spy to be near,
      but both armies bar the tower. Neither leader will act against Hartog before the signing. If the Spy seizes him,
      their guards free him and hold {her} until five.
    read_aloud: >-
      Five o’clock. The dawn prayer rises from the villages. Hartog offers Miren his arm, and the tower door is locked
      behind them.
countdown:
  - Each side blames the other in public.
  - A wasp sips Miren’s tea, and dies.
  - Both sides hand out rifles.
  - The hotel staff flee down the mountain.
  - A shot is fired in the courtyard.
  - Miren falls down the well.
dilemmas:
  - motivations: [The Good Fight, Curiosity]
    text: Told the truth, Pallin begs the Spy to lose the tape, or her rivals will resume the war.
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
    .DDD..............WWWW.*.*
    .DDDHHHHHHHHLLLLLLWWWW~~~~
    .DDDHHHHHHHHLLLLLLWWWW~~~~
    ..KKCCCCCCCCCCCSSSWWWW.*.*
    .PPPCCCCCCCCCCCSSSSSS.....
    .PPPMMMMMGGGGSSSSSSSS.*.*.
    .PPPMMMMMGGGGSSSSSSSS.....
  rooms:
    G: {name: Gate, text: The slot is overhead.}
    C: {name: Courtyard, open: true, text: Both armies wait.}
    K: {}
    H: {name: Treaty hall, has: [table, 3 chairs], text: The leaders meet at dawn.}
    D: {name: Dorn, round: true, has: [bed], text: The tape is under his pillow.}
    P: {name: Pallin, round: true, has: [bed], text: Her bags are packed.}
    M: {name: Miren, has: [bed], text: The Spy has the sofa.}
    L: {name: Library, has: [2 shelves], text: Two sentries wait here.}
    S: {name: Date store, has: [crates], text: Sacks hide the low door.}
    W: {name: Well Tower, round: true, has: [rug centre], text: A rug hides the well.}
  doors: [outside-G double south, G-C arch, C-H double, C-K, H-D, C-P, C-M, H-L, C-S, L-W locked, S-W secret]
obstacles:
  - title: The library door
    roll: Conning
    text: Each army’s sentry holds a key. If both leaders were won over, there is no roll.
  - title: Or the low door
    roll: Fighting
    text: Any stewards still free wait among the sacks, with swords from the hotel’s walls.
  - title: Or the water channel
    roll: Sneaking
    text: It runs from the east, under a sentry’s feet, into the well. Then it is a dark climb.
showdown: >-
  Hartog holds out a pen across the rug. “One last correction, my dear. Come and see.” Challenged, he draws a pistol.
  “Two words. Nine years of war. Could you bear it known?” **Conning:** make him confess. **Fighting:** leap the well.
  **Sneaking:** take the pistol from behind. If Miren was told of the well, she keeps off the rug, and the first failed
  roll ticks no box. Once beaten, Hartog walks towards the rug himself. Does the Spy stop him?
endings:
  - title: The whole sentence
    when: Miren lives, and the tape is played.
    text: She translates it exactly. Pallin weeps. Dorn waits, then passes her the pen. Hartog, if alive, stands trial.
  - title: An omission
    when: Miren lives, and the tape stays silent.
    text: They sign without shaking hands. Hartog’s name goes on a school, and Miren never works again.
  - title: Another voice
    when: The last box is ticked.
    text: >-
      Lifted out alive, Miren names Hartog. She whispers each line, the Spy says it aloud, and they sign at noon.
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
    when: In D.
    to: The three of you
    date: 14 April
    text: >-
      Her door will be unlocked at midnight. Do not touch the old man. If she is still alive at five, keep everyone
      away from her and I shall do it myself. Stop telephoning. When we meet at last, stand where I can see your
      lips.
