# The printed words of Spy. SUPER Spy., in our own wording. Model-written.
# A † follows whatever is our ruling or addition, and no rule of the game.
format: 1
credit: Unofficial play aid for {game}, whose author is unknown to us.
night: {untitled: The Night Desk}
audiences: {everyone: Both of you, players: The Spy, master: The Handler}

# Any label of this game may use these, besides the shared ones.
values: [game, attribute_dice, least_dice, most_dice, crossed_off, attribute_names, motivations, motivations_held,
         success_from, clean_successes, acts, complications, setback_complications, setback_boxes, assets,
         resolve_boxes, villain_types, scheme_kinds]

attributes:
  conning: {name: Conning, roll: "Lie, charm, bluff."}
  fighting: {name: Fighting, roll: "Shoot, strike, outlast."}
  sneaking: {name: Sneaking, roll: "Hide, tail, steal."}

motivations:
  burned: {name: Burned, ask: "Who cut you loose, and what do they say you did?"}
  good-fight: {name: The Good Fight, ask: "Whom did you once fail to protect, and where?"}
  way-out: {name: A Way Out, ask: "Where will you go when it is over, and what does the ticket cost?"}
  loyalty: {name: Loyalty, ask: "Who could ask you for anything, and how did they earn it?"}
  vengeance: {name: Vengeance, ask: "What was taken from you, and what do you carry to remember it?"}
  love: {name: Love, ask: "Who is waiting for you, and what do they think you do for a living?"}
  curiosity: {name: Curiosity, ask: "Which closed file can you not leave alone?"}
  homeland: {name: The Homeland, ask: "Which street do you picture when they say “your country”?"}

complications:
  captured: {name: Captured, means: "Held or trapped, and close to someone who matters."}
  injured: {name: Injured, means: "Hurt in a way that sends {her} somewhere new."}
  pursued: {name: Pursued, means: "The enemy is behind {her} now, and gaining."}
  seduced: {name: Seduced, means: "Offered something that {she} really {verb|wants|want}."}
  traced: {name: Traced, means: "The enemy learns a name, an address or a habit."}
  tricked: {name: Tricked, means: "Something that {she} relied on was a set-up."}

asset-kinds: {gadget: Gadget, cover: Cover, cache: Cache, contact: Contact, weak-link: Weak link, planted: Planted}
villain-types:
  rogue-nation: Rogue nation
  rogue-agent: Rogue agent
  corporation: Corporation
  crime-lord: Crime lord
  megalomaniac: Megalomaniac
  sociopath: Sociopath
  arms-dealer: Arms dealer
  double-agent: Double agent
  terrorist: Terrorist
  crusader: Crusader
scheme-kinds:
  destruction: Destruction
  ransom: Ransom
  information: Information
  betrayal: Betrayal
  war: War
  vengeance: Vengeance
  social-engineering: Social engineering
  fearmongering: Fearmongering
  doomsday-device: Doomsday device

results:
  0:
    head: No success
    spy: You do not get what you wanted.† You suffer two Complications, but learn something.
    handler: "{She} {verb|does|do} not get what {she} wanted.† {She} {verb|suffers|suffer} two Complications, but {verb|learns|learn} something."
  1:
    head: 1 success
    succeeds: {spy: "You do it,† with one Complication.", handler: "{She} {verb|does|do} it,† with one Complication."}
    fails: {spy: "You fall short, with one Complication.", handler: "{She} {verb|falls|fall} short, with one Complication."}
  2: {head: "{clean_successes} or more", spy: "You do it, with no Complication.", handler: "{She} {verb|does|do} it, with no Complication."}

acts:
  number: Act {act}
  1: {name: The thread, text: "Open in the middle of the action. End when {she} {verb|knows|know} who is behind it."}
  2: {name: The cost, text: "An ally turns, and {their} Motivations collide. End when {she} {verb|knows|know} the scheme."}
  3: {name: The reckoning, text: "{She} {verb|faces|face} the villain at the deadline. End when the villain is stopped, or has won."}

rules:
  complication: A **Complication** is new trouble, which the Handler chooses.
  setback-when: Being {setback_complications} usually also brings a **Setback**, and so do two Complications at once.
  setback-when-none: Two Complications at once usually also bring a **Setback**.
  setback-track: Each Setback crosses off the next box from the left. A free box costs nothing. Once a number is crossed off, a die that shows it is no longer a success.
  setback-track-full: With every box crossed, no die is a success, so every roll fails; play goes on, and further Setbacks add nothing.†
  setback-track-free: A Setback crosses off the one box. It is free, so at this table Setbacks never change the dice.
  clears:
    one: When an Act ends, the last box that was crossed off is cleared.†
    all: When an Act ends, every box is cleared.
  recovery:
    paid: During an Act, a scene with someone close to the Spy clears one box, and costs one Asset.†
    free: During an Act, a scene with someone close to the Spy clears one box.
  no-assets: At this table the Spy has no Assets, so nothing cancels a Complication.
  no-resolve: At this table the Spy has no Resolve, so no dice are rerolled.
  order: "**After a roll,** use any Resolve first. The Handler then names the Complications, Assets may cancel them, and any Setback comes last.†"
  order-no-assets: "**After a roll,** use any Resolve first. The Handler then names the Complications, and any Setback comes last.†"
  order-no-resolve: "**After a roll,** the Handler names the Complications, Assets may cancel them, and any Setback comes last.†"
  order-plain: "**After a roll,** the Handler names the Complications, and any Setback comes last.†"

house:
  one-success: {fails: one success falls short}
  setback-complications: {set: "Setbacks come with {setback_complications}", none: no single Complication brings a Setback}
  setback-boxes: {set: "{setback_boxes} Setback {setback_boxes|box|boxes}"}
  act-clears: {all: each Act clears every Setback}
  recovery-costs-asset: {"false": clearing a Setback is free}
  assets: {set: "{assets} {assets|Asset|Assets}", 0: no Assets}
  resolve-boxes: {set: "{resolve_boxes} Resolve {resolve_boxes|box|boxes}", 0: no Resolve}

form:
  dice: Dice in {name}
  spread: Type {least_dice} to {most_dice} in each, {attribute_dice} in all.
odds: {title: Successes, rerolled: "Successes, rerolling the dice that miss"}

spy:
  title: The Spy
  stamp: Deniable
  network: Network
  motivations: Motivations
  motivations-aside: Choose {motivations_held} things that drive you, or invent your own.
  motivations-held: These are what drive you.
  motivations-list: "{motivations}."
  attributes: Attributes
  attributes-aside: Cross off {crossed_off} dice to leave {attribute_dice}, with at least {least_dice} in each.
  attributes-filled: The number is how many dice you roll.
  roll: The roll
  roll-aside: Each die that shows {success_from} or more is a success.
  setbacks: Setbacks
  free: Free
  act: Act
  assets: Assets
  assets-aside: Mark a box to cancel a Complication, and write what saved you.
  resolve: Resolve
  resolve-aside: Mark a box when a Motivation forces a hard choice.
  resolve-how: When a Motivation forces a hard choice on you, that is a **dilemma**. Mark a Resolve box, and write it down.
  play: How to play
  play-text: Say what you want and how you go about it. The Handler, who is the game master, names an attribute, and you roll its dice. One roll settles the whole contest.
  complications: You may be {complications}.
  resolve-text: In **Act {acts}**, the last part of the story, you may settle a dilemma, if only in your own mind, and erase its box to reroll any of your dice.
  ideas: Assets
  ideas-text: "An Asset is something that you arranged earlier. Invent it when you need it, and tell how you planned it: a gadget, a car, a disguise, a cache, a contact, a traitor on their side."
  stuck: When you are stuck
  stuck-text: Follow someone. Search a room. Lean on a contact. Let them catch you, and listen.
  principles: Remember
  lead: "**One lead is enough.** Whichever you pick goes somewhere."
  initiative: "**The initiative is yours.** Say where the next scene is."
  dilemmas: "**Look for dilemmas early.** They pay for rerolls in Act {acts}."

how:
  stamp: Both of you
  who: Who is who
  who-text: One of you plays **the Spy**. The other is **the Handler**, the game master, who plays everyone else. The Spy has {motivations_held} **Motivations**, which are what {she} {verb|cares|care} about most. {She} {verb|has|have} {attribute_dice} dice, shared among three **attributes** ({attribute_names}).
  story: The story
  story-text: A villain has a scheme, and the Spy sets out to stop it. {She} {verb|says|say} where {she} {verb|goes|go} and what {she} {verb|does|do}, and the Handler says what {she} {verb|finds|find}. The story has {acts} parts, called **Acts**. The Handler says when each one ends.†
  roll-text: When something stands in {their} way, {she} {verb|says|say} what {she} {verb|wants|want} and how {she} {verb|goes|go} about it. The Handler names the attribute that fits, and {she} {verb|rolls|roll} as many dice as {she} {verb|has|have} in it.
  complications: The Spy may be {complications}.
  trouble: Complications and Setbacks
  answers: What the Spy can do about it

example:
  title: One roll, for example
  roll: The Spy wants to photograph a ledger, and goes in by the skylight. The Handler names {attribute}. Say that {she} {verb|has|have} {count} dice in it, and {verb|rolls|roll} {dice}. That is **{successes} {successes|success|successes}**.
  achieved: "{She} {verb|gets|get} the photographs, with one Complication."
  missed: "{She} {verb|does|do} not get the photographs, and {verb|suffers|suffer} one Complication."
  complication: "The Handler chooses {complication}: {she} {verb|cuts|cut} {their} arm on the glass, and must find a doctor."
  setback: That also brings a Setback, so {she} {verb|crosses|cross} off a box.
  asset: "{She} could cancel the Complication by spending an Asset: “I had the pane loosened last week.”"
  worn: Had the box marked {face} been crossed off already, the same dice would have given no success.

handler:
  title: The Handler
  stamp: Control
  begin: Three things to begin
  begin-aside: You are the game master. Settle these, and then follow the Spy’s plans.
  villain: Who is the villain?
  villain-list: "{villain_types}."
  scheme: What do they intend?
  scheme-list: "{scheme_kinds}."
  opening: Where is the Spy now?
  opening-list: Begin in the middle of a scene, with someone who wants something from {her}.
  tonight: To begin
  tonight-text: You are the Handler, the game master, and you play everyone but the Spy. Your secret **mission sheet** has the villain, the scheme and the opening scene. Read out the opening, and from then on follow {their} plans.
  roll: The roll
  roll-aside: "{She} {verb|says|say} what {she} {verb|wants|want} and how. You name the attribute that fits, and {she} {verb|rolls|roll} as many dice as {she} {verb|has|have} in it. Each die that shows {success_from} or more is a success."
  complications: Complications
  complications-aside: A Complication is new trouble. Choose or invent one that turns the scene.
  odds: "{Their} odds"
  odds-aside: Each cell gives the chance of no success, of 1, and of {clean_successes} or more.
  needs: Needs
  dice: "{dice} {dice|die|dice}"
  setbacks: Setbacks
  decide: The Handler decides.
  track: "The Spy’s sheet has a row of boxes, marked {boxes}.†"
  assets-text: "The Spy has **{assets} {assets|Asset|Assets}**.† An Asset is something arranged earlier, such as a gadget or a contact. {She} may spend one to cancel a Complication. {She} {verb|invents|invent} it at that moment, and {verb|tells|tell} how {she} planned it."
  resolve-text: "A **dilemma** is a hard choice that a Motivation raises. For each, the Spy marks a box of **Resolve**, up to {resolve_boxes}.† In Act {acts}, {she} may settle a dilemma by making the choice at last, if only in {their} own mind, and erase its box to reroll any of {their} dice."
  acts: Three Acts
  acts-aside: The Handler says when each Act ends.† The outline is this aid’s.†
  principles: Principles
  information: Information
  information-text: There is no puzzle. Give leads away, and let whichever {she} {verb|follows|follow} pay off.
  pace: Pace
  pace-text: Roll seldom, and let one roll decide a whole contest. End a scene once it has revealed something.
  drama: Drama
  drama-text: Build the opposition from what {she} {verb|cares|care} about. Set {their} Motivations against each other. Any ally might turn.

mission:
  stamp: Handler only
  briefing: Why {she} {verb|is|are} here
  leads-aside: "{She} {verb|finds|find} them whatever {she} {verb|rolls|roll}."
  scenes-aside: "{Their} plans come first. Use these when play stalls."
  countdown-aside: Tick one after each scene, but in Act {acts} after each roll with no successes.
  # These two are for a mission that has a showdown and a countdown of five steps or more.
  countdown-to-showdown: Tick one after each scene or failed Act {acts} roll, but never the last two before the showdown.
  showdown-rule: "If a roll here fails, tick a box, and {she} may try another way. When the last is ticked, {she} {verb|is|are} too late."
  dilemmas-aside: Raise one early, and let {her} settle it in Act {acts}. A dot marks {their} own Motivations.
  anyone: Any Spy
  obstacles-aside: One roll each.
  press-own: Ask who or what this means to {her}, and put that in the villain’s hands.
slots: {spy: the Spy}

# The joints of a drawn mission, and what stands in where a pack's entry says nothing. These take an entry's slots.
drawn:
  briefing: "{Contact} and {other_contact} have each sent word from {city}, and neither knows that the other has. Something large is being prepared there. Go and find out what it is, and stop it."
  briefing-alone: Something large is being prepared in {city}. Go and find out what it is, and stop it.
  ally: "**True to the Spy,** and has heard of the villain’s weakness."
  traitor: "**Reports to {villain}.** Any friend who betrays the Spy in a scene is this one."
  witness-knows: How it can be stopped, and the villain’s weakness.
  who-is-behind-it: Who is behind it.
  journey: It is a night’s travel from {city}.
  clue-to-site: {1: The way there, 2: A way in}
  site-text: Whatever stops the scheme is in the room marked for it. Give that room the name that the leads give it.
  one-roll: One success, with any attribute, then stops the scheme.
  why: "**Why {villain} does it:**"
  site-when: When the Spy sets out for the last scene.
  countdown:
    1: The Spy is being followed.
    2: A witness disappears.
    3: The hired hands leave town.
    4: "{Villain} brings the hour forward."
    5: The last order is given.
    6: It is done.
  showdown: "{Villain} is there in person, and offers the Spy a way to walk out. Playing on the weakness draws {villain} away from the scheme for one roll."
  endings:
    stopped: {title: Stopped, when: The villain is taken too., text: Nobody will ever be told how close it was.}
    escaped: {title: Half done, when: "It is stopped, but the villain gets away.", text: They will remember the Spy’s face.}
    late: {title: Too late, when: The last box is ticked., text: "The Spy knows who did it, and where they have gone."}

briefing:
  title: Briefing
  stamp: Read and burn
  for: For
  operation: File
  memo: You will be told nothing more until you are in the middle of it. Answer two questions for your Handler. The rest is yours to use or ignore.
  before: Before you go
  ask-own: Who or what does this come down to? Give a name.
  contacts: People you know
  contacts-aside: Trust is up to you.
  locations: Places you know
  assets: Things you may have arranged
  assets-aside: These are examples. You invent an Asset when you spend it.

dilemmas: {between: "{one} or {other}", any: Any Motivation}

sets:
  deck: {back: Complication}
  schemes: {name: Scheme, back: Schemes}
  openings: {name: Opening, back: Openings}
  scenes: {name: Scene, back: Scenes}
  dilemmas: {name: Dilemma, back: Dilemmas}

card:
  head: "{verb|Does|Do} {she} do it?"
  boxes: Setback boxes crossed
  dice: "{dice} {dice|die|dice}"
  does: "Yes"
  does-not: "No"
  setback: Setback
slip:
  draw: "**The Handler names the attribute.** The Spy then draws a card instead of rolling."
  read: "**Take the column** for {their} number of dice, and the row for how many Setback boxes {she} {verb|has|have} crossed off. Yes or No says whether {she} {verb|does|do} it. After a No, {she} still {verb|learns|learn} something."
  choose: "**Each number after it is a Complication** that {she} {verb|suffers|suffer}: read it below. **These are only suggestions:** the Handler may choose or invent another. One marked Setback usually costs a box, and so do two at once."
  reroll: "**To reroll with Resolve,** draw another card. To reroll only some dice, take those from the same places on the new card, and count the successes yourself."
  shuffle: "**Discard face down.** Shuffle after every {shuffle} {shuffle|card|cards}, and at the start of each Act."
  accuracy: "{accuracy}"

evening:
  premise: One spy stands between a villain and a scheme. The Spy chases leads, takes risks and is torn between the two things that {she} {verb|cares|care} about most, until {she} {verb|faces|face} the villain in the last of three Acts.
  players: This kit is for **two people**. One plays the Spy, and the other is the Handler, the game master.
  time: Allow about **two hours**.
  bring: Bring two pencils, an eraser, and {most_dice} six-sided dice.
  with: {deck: {bring: The deck will do in place of the dice.}}
  first: "**Choose who is the Handler,** and give them everything from the secret folder. Read “How to play” together."
  1: "**The Spy** takes {their} sheet, where the Tell† is a habit to act out, and {their} briefing, and answers its two questions aloud."
  2: "**The Handler** reads the mission sheet in private, and bends it to fit those answers."
  3: "**The Handler reads out the opening,** and asks its question. You are now playing, and the Spy’s plans lead."
  4: "**The Handler says when each Act ends.**† The game is over when the villain is stopped, or has won."

parts:
  props: {title: Props, about: "A pass, and papers to start with."}
  secret-props: {title: Secret props, about: To hand over during play.}
  how-to-play: {title: How to play, about: "The rules, with an example."}
  spy-sheet: {title: The Spy’s sheet, about: "{Their} dice, {their} boxes and {their} rules."}
  blank-spy-sheet: {title: The Spy’s sheet, about: For a Spy of your own making.}
  handler: {title: The Handler’s sheet, about: What the game master needs at hand.}
  briefing: {title: Briefing, about: "What the Spy is told. No spoilers."}
  mission: {title: Mission, about: "The truth, the cast and the scenes."}
  deck: {title: Complication deck, about: Draw a card in place of rolling.}
