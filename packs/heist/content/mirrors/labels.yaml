# The game’s words, for thieves. A label that is not here keeps its usual text. Model-written.
format: 1
night: {untitled: Easy Money}
audiences: {master: The Fence}

aoes:
  saturn:
    name: Brains
    role: Ringleader
    symbol: ♚
    roll: Call the moves, steady the crew, use a favour.
  mars:
    name: Grit
    role: Heavy
    symbol: ♣
    roll: Hit it, ram it, fell it.
    effect: One person is out cold. No roll.
  mercury:
    name: Patter
    role: Grifter
    symbol: ♥
  vulcan:
    name: Tools
    symbol: ⚙
    effect: The very tool you need is in your bag.
  pluto:
    name: Touch
    role: Sneak
    symbol: ♠

bands:
  0: {short: The Fence, key: the Fence, text: The Fence narrates.}
  1: {short: "The Fence, thief’s veto", text: The Fence narrates; you have one veto., master: You narrate; the thief has one veto.}
  2: {short: "Thief, the Fence’s veto", text: You narrate; the Fence has one veto., master: The thief narrates; you have one veto.}
  3: {short: Thief, master: The thief narrates.}

rules:
  awards: A detail earns **1 Nerve Point**, rarely {juicy_award} if it is juicy, and {top_award} just once a job.
  trust: Cross a partner or the Fence by deed, in view of the table, and take **{trust_award} Trust {trust_award|Die|Dice}**. Spend them like Nerve Points; they expire with the job.
  experts: The crew’s highest rank in an Area is its Expert; ties share.

time:
  setbacks:
    rule: Every **{tick_minutes} real {tick_minutes|minute|minutes}** the Fence gains a Setback. One moves a result a band towards the Fence; in the lowest band it does lasting harm.
  penalty:
    rule: Every **{tick_minutes} real {tick_minutes|minute|minutes}** on the job takes a further {tick_penalty} from every roll. A total of 0 or less is in the lowest band.
  drain:
    rule: Every **{tick_minutes} real {tick_minutes|minute|minutes}** on the job, each thief loses {tick_drain} Nerve Point, down to 0. Spend them while you have them.
    tick: Take {tick_drain} Nerve Point from every thief who still has one. Trust Dice are not touched.
  drain-one:
    rule: Every **{tick_minutes} real {tick_minutes|minute|minutes}** on the job, one thief loses {tick_drain} Nerve Point, down to 0. The Fence chooses who.
    toll-note: from the crew, so far
    tick: Choose one thief, and take {tick_drain} Nerve Point from them. Trust Dice are not touched.

house:
  time: {drain-one: time drains one thief}

dossier:
  title: Charge sheet
  stamp: Wanted
  leader: Ringleader
  organization: Crew
  effect: "{effect_cost} point; once a game for the crew"
  assignment: Tip-off
  points: Nerve Points

steps:
  assignment:
    title: Tip-off
    text: The Fence names the prize in **one sentence**, and no more.
    then: Any private orders are dealt now, face down, one to every thief.
  planning:
    text: "The crew invents the rest: the opposition, the site, the ways in and out, what can go wrong. Harder plans pay better."
  allocation:
    title: The split
    then: A share may be nothing. On a tie for leader, the Fence appoints one.
    done: Done when the pool is empty and each thief has their tokens.
  mission:
    title: The job

operations:
  title: The Fence
  stamp: No sale
  prep-aside: You prepare nothing. The thieves build the job, and you hold them to it.
  agents: Making a crew
  trust-more: After the split, nothing else earns dice.
  abeyance: The fall
  abeyance-text: If you like, order the leader alone to see that one other thief does not come back. The charge may be false. Do it **before planning**, so that the leader can build it in or find a way to save them.
  running-text: Every detail in the plan is true, and each is a scene. Whoever narrates may have the thief do well or badly.

planning:
  stamp: Case it well
  operation: Job name
  details-aside: One to a row. The Fence rings what it earns.
  pool-aside: Add up the points, and carry them to the split.

allocation:
  title: The split
  team: The crew
  agent: Thief
  effects-aside: An Expert pays {effect_cost} Nerve Point. Each works once a game, for the whole crew.

clock:
  title: The heat
  stamp: In and out
  set-text: Start it when the job starts, and write the time of each tick below. Leave this sheet where everyone can see it.
  started: Job starts at

tokens:
  stamp: Used notes
  point: Nerve Point

assignments:
  over: The job
  foot: That is the whole tip-off. Who, where and what stands in the way are for the crew to say.
orders:
  private: Keep mum
  deal: Before planning, deal each thief their order face down. Keep this card and the spare.
  all-harmless: "**Nobody takes the fall.** To change that, write another thief’s name on the spare and give it to {leader} instead."
  abeyance: "**{target} takes the fall**, and only {leader} is told. To call it off, deal the spare instead."
  truth: Behind the fall

sets:
  steps: {name: Job prep}
  assignments: {name: Tip-off, back: Tip-offs}
  truths: {name: The Fence only}

card:
  operations: The Fence
slip:
  read: "**Read down** to the number of dice in the pool. The total is beside it, and the fuller the circle, the more of the telling is the thief’s."
  prompts: "**The words are offers:** one for when the Fence narrates, and two for whoever has a veto."

evening:
  1: "**Hand out charge sheets.** Each player gives an alias and a tell."
  2: "**Read out the tip-off,** deal any orders, and plan. Turn up a question whenever talk stalls."
  4: "**Start a timer** and the job. It ends when the goal is met or lost; then show the orders."

parts:
  dossiers: {title: Charge sheets}
  blank-dossier: {title: Charge sheet}
  operations: {title: The Fence’s crib, about: All the rules that the Fence needs.}
  allocation: {title: The split}
  clock: {title: The heat}
  allocation-and-clock: {title: Split and heat}
  orders: {about: A private order for every thief.}
