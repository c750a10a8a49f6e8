# The printed words that both games share. Model-written.
# {name} is a value, {name|one|many} is a word that follows a count, and **stars** make bold.
format: 1
language: en
# Any label may use these. They follow the Spy's pronouns; {verb|does|do} agrees with {she}.
values: [she, She, her, Her, their, Their, hers, Hers, herself, Herself, verb]
games:
  mirrors: Wilderness of Mirrors
  superspy: Spy. SUPER Spy.
# A game's own labels may say these better.
credit: Unofficial play aid for {game}.
night: {untitled: Game night}
audiences: {everyone: Everyone, players: The players, master: Game master}
flags: {"yes": "Yes", "no": "No"}
list:
  and: "{rest} and {last}"
  or: "{rest} or {last}"
fields:
  sheet: Agent sheet
  name: Name
  player: Player
  pronouns: Pronouns
  track-marks: Track marks
  map-of: Map of {name}
  quirk: Tell
  notes: Notes
  portrait: Photograph
  portrait-of: Portrait of {name}
  spend: You have {budget} points. Ranks {ranks} cost {costs}.
  place: Place the ranks {array}, each once.
  share-out: Share out {total} dice, with {least} to {most} in each.
  choose: "Choose {count}: {choices}."
  choose-or-own: "Choose {count}, or invent your own: {choices}."
form:
  rank: Rank in {name}
  dice: Dice in {name}
  box: "{name}: box"
  unnamed: Not named
date:
  long: "{day} {month} {year}"
  months:
    1: January
    2: February
    3: March
    4: April
    5: May
    6: June
    7: July
    8: August
    9: September
    10: October
    11: November
    12: December
# The key to the mark, for any page that has it.
ours: † marks this aid’s own rulings and additions.
ours-short: † This aid’s, not the game’s.
house-rules: "**House rules:** {rules}."
own-rules:
  title: At this table
  track: "{name} ({boxes} {boxes|box|boxes})"
continued:
  note: continues on the next page
  title: Continued
handout:
  title: "{name}: {game}"
  joined: Handouts
press:
  cards: Cards
  sheet: "{title} · sheet {sheet} of {sheets}"
  long-edge: print on {paper} at 100%, both sides, flipped on the long edge · cut from cross to cross
  short-edge: print on {paper} at 100%, both sides, flipped on the short edge · cut from cross to cross
  fold: print on {paper} at 100%, one side · cut from cross to cross, fold from ring to ring, and glue
  none: print on {paper} at 100%, one side · cut from cross to cross
  back: back · cut from the other side
  ruler: "{length} mm at 100%"
icons:
  credit: Icons by {authors}, {source}, {licence}
  unsigned: Icons from {source}, {licence}
flips: {long-edge: long edge, short-edge: short edge}
calibration:
  title: Printer test
  top: Top
  bottom: Bottom
  across: "Across:  ________"
  up: "Up:  ________"
  print: Print this file on one sheet of {paper} at 100%, on both sides, flipped on the {edge}. Use the paper and the tray that you use for cards.
  ruler: Measure the ruler above. If it is not {length} mm long, turn off “fit to page” and print again.
  light: Hold this side towards you, against a window or a lamp. A cross shows through behind each pair of scales. Write down where its lines meet them, to the nearest half. Mind the minus signs.
  save: "Type your numbers in place of the capitals: spypress calibrate --backs {flip} --printer NAME --top ACROSS UP --bottom ACROSS UP --ruler LENGTH"
  after: From then on, the backs of cards are moved to suit this printer. If two test pages disagree by more than 2 mm, its feed wanders, and --backs fold will serve you better.
deck:
  error: Over its {cards} {cards|card|cards}, the chance of every outcome is within {within} points of real dice (largest gap {gap}).
  exact: Over its {cards} cards, every outcome has exactly its chance with real dice.
facts:
  want: Wants
  method: Method
  weakness: Weakness
  lieutenant: Lieutenant
  presses: Presses on
  deadline: Deadline
  unstopped: If nobody stops it
  use: Good for
  opening: Your chance
  danger: The danger
  offers: Offers
  price: Price
  doubt: And yet
  question: Ask
  lead: The lead
  reveals: Reveals
  motive: Why
# What stands in an entry's {slots} when no mission gives them names.
slots:
  villain: the villain
  lieutenant: the lieutenant
  contact: a contact
  other-contact: a trusted ally
  traitor: a false friend
  ally: a true friend
  place: the meeting place
  other-place: a lonely spot
  city: the capital
  object: the stolen evidence
  witness: the key witness
  site: the target
mission:
  title: The mission
  stamp: Game master only
  side: Side
  by: By {author}.
  act: Act {act}
  picture: The mission’s picture
  briefing: The briefing
  assignment: The assignment
  truth: The truth
  opening: The opening
  opening-aside: Read aloud.
  cast: The cast
  cast-aside: The players know only those who are marked “known”.
  villain: Villain
  known: Known
  cast-all-known: The players know who they are.
  leads: The leads
  leads-aside: Each clue points to another scene.
  lead-in-words: "{start} leads to {end}. {clue}."
  scenes: The scenes
  scenes-aside: Use them as they are needed.
  countdown: The countdown
  countdown-aside: Tick the next box whenever time is lost.
  countdown-is-ours: The countdown is this aid’s device, and no rule of the game.
  dilemmas: Where it hurts
  anyone: Anyone
  places: The places
  questions: The questions
  questions-aside: The players have these on cards.
  questions-to-ask: Ask one if talk stalls.
  site: The site
  obstacles: The obstacles
  showdown: The showdown
  endings: The endings
  orders: The orders
  orders-aside: Who holds which.
  props: The props
  props-aside: When to hand each one over.
  unprinted: To read out
  unprinted-aside: This kit has no handouts for these, so read or describe them.
  card: card
  cipher-answer: The cipher’s answer
  at-the-start: At the start.
  when-you-like: When it suits you.
  notes: Also
  running: Running it
  sparks: Sparks
  your-notes: Notes
  person: Person
  spark: Spark
  keys: {wants: Wants, knows: Knows, play: Play, weakness: Weakness, reveals: Reveals, lead: The lead,
         read-aloud: Read aloud, secret: Secret, earns: Earns, truth: The truth}
packet:
  title: "{name}: {night}"
  contents: Contents
  tabs: {sheet: Sheet, mission: Mission, order: Order, rules: Rules}
  tap: Tap to roll.
  tick-held: Tick those that you hold.
  choose: Tap what you roll
  roll: Roll {dice} {dice|die|dice}
  spent: to spend
  spend: Spend
  fewer: Spend one fewer
  more: Spend one more
  success: "{face} or more is a success."
  hopeless: No die can succeed.
  leads: You share out the pool.
  pass: Your pass
  bearer: Bearer
  alias: Alias
  cleared: Cleared for
  mission-over: Tonight’s mission
  harder: Harder
  lists: {asked: Before you go, people: People, places: Places, assets: Things you may have arranged,
          questions: Questions for planning, sparks: Sparks}
  order: Sealed order
  alone: For {name} alone
  eyes-only: Eyes only
  order-aside: Every agent has one. Turn your screen away.
  no-order: You will be told when you get there.
  to: To {name}
  subject: Subject
  open: Open
  shut: Shut
  rules: The rules
  rules-over: All that you need at the table
plan:
  metres: m
  north: North
  door: Door
  locked: Locked door
  secret-door: Secret door
  tunnel: Tunnel
  hidden: Hidden room
  # The rest describe a plan to someone who cannot see it.
  of: A plan of {title}.
  way: "{way} to {room}"
  above: above {room}
  outside: the outside
  unnamed: room {letter}
sets:
  cards-of-mission: {back: Mission}
  secret-cards-of-mission: {back: Mission}
  slip: {name: Using the deck, back: Instructions}
  villains: {name: Villain, back: Villains}
  assets: {name: Asset, back: Assets}
  locations: {name: Location, back: Locations}
  contacts: {name: Contact, back: Contacts}
  blank: {name: Field note, back: Field notes}
room:
  title: All tables
  table: Table {name}
  word: Table
  unnamed: Unnamed player
  seating: Seating
  by-table: Seating by table
  by-name: Find your table
  signs: Table signs
  count: "{players} {players|player|players} at {tables} {tables|table|tables}"
  order: In order of first name
  player: Player
  agent: Agent
  roles: Role
  free: Free seat
  fold: Fold back on the three dashed lines. Lay one end over the other underneath, and tape them.
  cover: Next pile
  pile: Everything up to the next cover goes to this table. A pile from **secret** is for its game master alone.
start:
  title: Start here
  stamp: Read first
  print: What to print
  total: "{sheets} sheets of {paper}, this one included, and a few secret ones. Print at 100%, never “fit to page”."
  enough: "With real dice, the {sheets} sheets marked ● and the secret ones are enough."
  job: "Print {files} on **{sides}**."
  job-cards: "Print {files} on **{sides}**, and cut out the cards."
  job-file: "{file} ({sheets} {sheets|sheet|sheets})"
  job-one-side: one side of the paper
  job-two-sides: both sides
  job-secret: Only the game master may look in the **secret** folder, and prints its “print-” files in the same way.
  job-short-secret: The game master prints the file of the same name in the **secret** folder, where nobody else may look.
  short: "In a hurry? The option --short makes a kit of a few one-sided sheets, with next to nothing to cut. In the studio, tick “Short kit”."
  pile: In the pile
  single: Or print the files singly
  file: File
  part: Part
  secret: Secret
  what: What it is
  sheets: Sheets
  sides: Sides
  cut: Cut
  audience: Who sees it
  self: This page.
  one-side: One
  two-sides: Both
  cut-yes: Cut out
  cut-no: "–"
  backs:
    long-edge: Flip on the long edge.
    short-edge: Flip on the short edge.
    fold: Fold each card from ring to ring, and glue it.
    none: The cards have no backs.
  dealt:
    with-backs: face down, by the alias on each back, keeping any whose front says “Spare”
    without-backs: by the alias on each front, which nobody else may see, keeping any that says “Spare”
    as-slips: folded shut, by the alias outside
  order: The first ten minutes, and after
  bring: What you need
  house: House rules
  no-house: None of your own. Where the game is silent this kit makes rulings, and it adds a few things; each is marked †.
  slip: Using the deck
  slip-aside: Cut this off and keep it with the cards.
parts:
  mission-cards: {title: Mission cards, about: The mission’s own cards.}
  secret-mission: {title: Mission, about: The game master’s sheet.}
  secret-site: {title: The players’ plan, about: To hand over during play.}
  secret-cards: {title: Secret cards, about: To hand over during play.}
  debrief: {title: Debrief, about: To fill in together at the end.}
  story-so-far: {title: The story so far, about: The earlier nights and their secrets.}
  players-notes: {title: From the players, about: What they told the game master alone.}
players-notes:
  stamp: Eyes only
  about: These notes are for the game master. Read them before the game, and keep this sheet off the table.
  plays: plays {name}
campaign:
  status: {dead: Dead, retired: Retired, missing: Missing, away: Away}
  cleared:
    mirrors: Scars and notes are kept. The assignment, the plan, and all points and dice are cleared.
    superspy: Motivations and notes are kept. The Act and every marked box are cleared.
  debrief:
    title: Debrief
    stamp: After action
    operation: Operation
    number: Night
    outcome: What happened
    outcome-aside: How did it end, and what did it cost?
    agents: Who came back
    agents-aside: Tick a box only for someone who will not play next time.
    lasting: What they carry from tonight
    villain: The opposition
    villain-aside: Who got away, and with what?
    debts: Debts
    debts-aside: Who is owed a favour, or revenge?
    threads: Loose ends
    threads-aside: What do the players want to follow up?
    next: Before the next night
    steps:
      1: Bring in any sheets that were filled in on a screen, with **spypress import --update**.
      2: "For each box ticked above, add a line such as **status: dead** to that person’s file."
      3: Type what is worth remembering under **debrief:** in this night’s file. It is printed in the story so far.
      4: Run **spypress next** with this night’s file. Add **--returning** and a name for a villain who got away.
  story:
    title: The story so far
    stamp: Eyes only
    tonight: Tonight, night {number}
    night: Night {number}
    team: In the field
    out: Out of play
    lost: Lost
    scars: Scars
    returning: Back again
    last-seen: "{name}, last met on night {number}."
    assignment: Assignment
    abeyance: In abeyance
    mission: Mission
    villain: Villain
    scheme: Scheme
    dilemma: Dilemma
    debrief: From the debrief
    notes: To bring back tonight
    notes-aside: One old face or unpaid debt is enough.
# A pack's own game need not be about spies, so it has these in place of the labels above.
other-games:
  credit: "{game}"
  fields: {sheet: Character sheet, quirk: Quirk, portrait: Picture}
  room: {agent: Character}
  players-notes: {stamp: Secret}
  campaign:
    debrief:
      title: After the game
      stamp: Recap
      operation: Title
      steps: {4: "Run **spypress next** with this night’s file."}
    story: {stamp: Secret, team: Who played, debrief: From the notes}
  parts:
    agents: {title: Characters, about: A sheet for each player.}
    debrief: {title: After the game}
