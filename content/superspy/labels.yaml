# The printed words of Spy. SUPER Spy., in our own wording. Model-written.
format: 1
credit: Unofficial play aid for {game}, whose author is unknown to us.
night: {untitled: The Night Desk}
audiences: {everyone: Both of you, players: The Spy, master: The Handler}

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
  injured: {name: Injured, means: Hurt in a way that sends her somewhere new.}
  pursued: {name: Pursued, means: "They are behind her now, and gaining."}
  seduced: {name: Seduced, means: Offered something that she really wants.}
  traced: {name: Traced, means: "They learn a name, an address or a habit."}
  tricked: {name: Tricked, means: A thing she relied on was arranged for her.}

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
  0: {head: No success, spy: Two Complications. You still learn something., handler: Two Complications. She still learns something.}
  1:
    head: 1 success
    succeeds: {spy: "You do it, with one Complication.", handler: "She does it, with one Complication."}
    fails: {spy: "You fall short, with one Complication.", handler: "She falls short, with one Complication."}
  2: {head: "{clean_successes} or more", spy: You do it., handler: She does it.}

acts:
  number: Act {act}
  1: {name: The thread, text: "Open in motion. End when she knows who is behind it."}
  2: {name: The cost, text: "An ally turns and her Motivations collide. End when she knows the scheme."}
  3: {name: The reckoning, text: "The villain’s ground, at the deadline. End when it is stopped, or done."}

rules:
  setback-when: "**{setback_complications}** usually brings a Setback, and so do two Complications at once."
  setback-when-none: Two Complications at once usually bring a Setback.
  setback-track: Cross off from the left. A crossed number is no longer a success.
  clears:
    one: The last crossed box clears between Acts.
    all: Every box clears between Acts.
  recovery:
    paid: A personal connection clears one sooner, for an Asset.
    free: A personal connection clears one sooner.
  order: "**In order:** roll, Resolve, Complications, Assets, Setback."

house:
  one-success: {fails: one success falls short}
  setback-complications: {set: "Setbacks come with {setback_complications}", none: no single Complication brings a Setback}
  setback-boxes: {set: "{setback_boxes} Setback {setback_boxes|box|boxes}"}
  act-clears: {all: each Act clears every Setback}
  recovery-costs-asset: {"false": recovery costs no Asset}
  assets: {set: "{assets} {assets|Asset|Assets}"}
  resolve-boxes: {set: "{resolve_boxes} Resolve {resolve_boxes|box|boxes}"}

form:
  dice: Dice in {name}
  spread: Type {least_dice} to {most_dice} in each, {attribute_dice} in all.
odds: {title: Successes, rerolled: "Successes, rerolling the dice that miss"}

spy:
  title: The Spy
  stamp: Deniable
  network: Network
  motivations: Motivations
  motivations-aside: "{motivations_held} different ones: your own, or from these."
  motivations-list: "{motivations}."
  attributes: Attributes
  attributes-aside: Cross off {crossed_off} dice to leave {attribute_dice}.
  roll: The roll
  roll-aside: Each {success_from} or more is a success.
  setbacks: Setbacks
  free: Free
  act: Act
  assets: Assets
  assets-aside: Cross one off to ignore a Complication. Name it then.
  resolve: Resolve
  resolve-aside: Mark one when a Motivation causes a dilemma.
  resolve-how: Mark Resolve when a Motivation causes a dilemma.
  play: How to play
  play-text: Say what you want and how you go about it. The Handler names the attribute, and you roll that many dice. One roll settles the whole contest.
  complications: A Complication leaves you {complications}.
  resolve-text: In **Act {acts}**, settle a dilemma and erase its Resolve box to reroll any of your dice.
  ideas: Asset ideas
  ideas-text: Tell how you planned it all along. A gadget. A car, a disguise, an invitation. A cache. A contact. A weak link on their side. Something planted last week.
  stuck: When you are stuck
  stuck-text: Follow someone. Search a room. Lean on a contact. Walk in by the front door under a false name. Let them catch you, and listen.
  principles: Remember
  lead: "**One lead is enough.** Whichever you pick goes somewhere."
  initiative: "**The initiative is yours.** Say where the next scene is."
  dilemmas: "**Get torn early.** Dilemmas now are rerolls in Act {acts}."

handler:
  title: The Handler
  stamp: Control
  begin: Three things to begin
  begin-aside: After that, her plans lead. Prepared scenes are for when play stalls.
  villain: Who is the villain?
  villain-list: "{villain_types}."
  scheme: What do they intend?
  scheme-list: "{scheme_kinds}."
  opening: Where is she now?
  opening-list: A first scene that is already moving, with someone in it who wants something from her.
  roll: The roll
  roll-aside: She says what and how; you name the attribute. Each {success_from} or more is a success.
  complications: Complications
  complications-aside: Choose or invent one that turns the scene.
  odds: Her odds
  odds-aside: of no success, 1, and {clean_successes} or more
  needs: Needs
  dice: "{dice} {dice|die|dice}"
  setbacks: Setbacks
  track: "You decide. Her boxes read: {boxes}. A crossed number is no longer a success."
  assets-text: She has **{assets} {assets|Asset|Assets}**. Each cancels a Complication, if she names it then and tells how it was planned.
  resolve-text: She marks **Resolve**, up to {resolve_boxes}, when a Motivation causes a dilemma. In Act {acts} she may settle one and erase its box to reroll any dice.
  acts: Three Acts
  acts-aside: You call the end of each. This framework is ours, not the game’s.
  principles: Principles
  information: Information
  information-text: There is no puzzle. Give leads away, and let whichever she follows pay off.
  pace: Pace
  pace-text: Roll seldom, and let one roll decide a whole contest. Cut once a scene has given up its secret.
  drama: Drama
  drama-text: Grow the opposition from what she cares about. Set her Motivations against each other. Any ally might turn.

mission:
  title: The mission
  stamp: Handler only
  villain: The villain
  scheme: The scheme
  opening: The opening
  opening-aside: Read out the scene and ask. Let her find the lead.
  pressure: Where it hurts
  pressure-aside: Bend these to fit her answers.
  press-own: Ask who or what this means to her, and put that in the villain’s hands.
  dilemma: A dilemma
  dilemma-aside: Bring it in before Act {acts}.
  scenes: If play stalls
  scenes-aside: Her plans come first. Each scene reveals one thing, whatever she rolls. The framework is ours.

briefing:
  title: Briefing
  stamp: Read and burn
  for: For
  operation: File
  memo: You will be told nothing more until you are in the middle of it. Answer two questions for your Handler. The rest is yours to use or ignore.
  before: Before you go
  ask-own: Who or what does this come down to? Give a name.
  contacts: People you can call
  contacts-aside: Trust is up to you.
  locations: Places you know
  locations-aside: For a meeting, or a trap.
  assets: Things you may have arranged
  assets-aside: Examples only. You name an Asset when you spend it.
  leads: Leads

dilemmas: {between: "{one} or {other}", any: Any Motivation}

sets:
  deck: {back: Complication}
  schemes: {name: Scheme, back: Schemes}
  openings: {name: Opening, back: Openings}
  scenes: {name: Scene, back: Scenes}
  dilemmas: {name: Dilemma, back: Dilemmas}

card:
  head: Complications by pool
  0: none
  1: one
  2: two
  setback: Setback
slip:
  draw: "**Name the attribute first.** Then draw a card in place of rolling, and read as many dice as she has, from the left."
  read: "**Under the last of those dice** is the number of Complications. Use the row for the lowest number that still counts as a success; if none does, there are two."
  choose: "**For one Complication** take the first; for two, both. The card only suggests: the Handler may choose another."
  reroll: "**To reroll with Resolve,** draw again. For some dice only, take those positions from the new card, and count the successes yourself."
  shuffle: "**Discard face down.** Shuffle after {shuffle} {shuffle|card|cards} and at each Act."
  accuracy: "{accuracy}"

evening:
  bring: Two pencils, an eraser, and the deck or {most_dice} six-sided dice.
  1: "**The Spy** takes her sheet and her briefing, and answers its two questions aloud."
  2: "**The Handler** reads the mission in private, and bends it to those answers."
  3: "**Read out the opening** and ask its question. From there on, follow her plans."
  4: "**Call the end of each Act.** Offer a dilemma early, so that she has Resolve for the last."

parts:
  props: {title: Props, about: "A pass, a telegram and a ticket."}
  secret-props: {title: Secret props, about: To hand over during play.}
  spy-sheet: {title: The Spy’s sheet, about: "Her dice, her boxes and her rules."}
  blank-spy-sheet: {title: The Spy’s sheet, about: For a Spy of your own making.}
  handler: {title: The Handler’s sheet, about: All the rules that the Handler needs.}
  briefing: {title: Briefing, about: "Questions, contacts and ideas. No spoilers."}
  mission: {title: Mission, about: "Villain, scheme, opening and spare scenes."}
  deck: {title: Complication deck, about: Draw a card in place of rolling.}
