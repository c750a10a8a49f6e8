# The printed words of Wilderness of Mirrors, in our own wording. Model-written.
format: 1
credit: Unofficial play aid for {game}, a game by John Wick.
night: {untitled: Blind Corner}
audiences: {everyone: Everyone, players: The players, master: Operations}

aoes:
  saturn:
    name: Saturn
    role: Team leader
    symbol: ♄
    roll: Give orders, keep a team in step, call in a debt.
    effect: Another player rolls their whole pool again.
  mars:
    name: Mars
    role: Hitman
    symbol: ♂
    roll: Kill, by gun, blade or hand.
    effect: One person dies, and nobody rolls.
  mercury:
    name: Mercury
    role: Faceman
    symbol: ☿
    roll: Lie, charm, pass for another.
    effect: One listener believes whatever you say.
  vulcan:
    name: Vulcan
    role: Fixer
    symbol: ⚒
    roll: Wire it, drive it, crack it.
    effect: The gadget or weapon you want is to hand.
  pluto:
    name: Pluto
    role: Shade
    symbol: ♇
    roll: Slip in, lift it, leave no trace.
    effect: You cross any one area unseen.

bands:
  up-to: "{total} or less"
  from: "{total} or more"
  0: {mark: ○, short: Operations, key: Operations, text: Operations narrates., master: You narrate.}
  1: {mark: ◔, short: "Operations, agent’s veto", key: your veto, text: Operations narrates; you have one veto., master: You narrate; the agent has one veto.}
  2: {mark: ◕, short: "Agent, Operations’ veto", key: their veto, text: You narrate; Operations has one veto., master: The agent narrates; you have one veto.}
  3: {mark: ●, short: Agent, key: you narrate, text: You narrate., master: The agent narrates.}

rules:
  points: Rank 1 is free; ranks {ranks} cost {costs} in all. Spend up to {budget}.
  array: Place {array}, one in each Area.
  spent: "{spent} of {budget} points spent."
  awards: A detail earns **1 Mission Point**, rarely {juicy_award} if it is juicy, and {top_award} just once a mission.
  cap: The pool stops at {pool_cap}.
  leader: The highest {leader_aoe} leads, and shares out the pool at will.
  bonus: All the others also get the leader’s {leader_aoe}.
  no-bonus: There is no bonus on top.
  veto: "The dice decide **who tells it**, not how it ends. A veto undoes nothing: it adds “yes, but” or “yes, and”."
  trust: Betray a teammate or Operations by deed, in view of the table, and take **{trust_award} Trust {trust_award|Die|Dice}**. Spend them like Mission Points; they expire with the mission.
  no-trust: Betrayal earns no dice at this table. What you were allocated is all you will have.
  experts: The team’s highest rank in an Area is its Expert; ties share.

time:
  setbacks:
    rule: Every **{tick_minutes} real {tick_minutes|minute|minutes}** Operations gains a Setback. One moves a result a band towards Operations; in the lowest band it does lasting harm.
    toll: "{toll} {toll|Setback|Setbacks}"
    toll-note: gained so far
    tick: Take a Setback token. Spend one after a roll to move it a band your way. If you narrate alone already, it leaves a scar or a loss instead; nothing else can.
  penalty:
    rule: Every **{tick_minutes} real {tick_minutes|minute|minutes}** of the mission takes a further {tick_penalty} from every roll. A total of 0 or less is in the lowest band.
    toll: −{toll}
    toll-note: on every roll
    tick: Call out the new penalty. Take it from every total before you look up the band.
  drain:
    rule: Every **{tick_minutes} real {tick_minutes|minute|minutes}** of the mission, each agent loses {tick_drain} Mission Point, down to 0. Spend them while you have them.
    toll: −{toll} {toll|point|points}
    toll-note: each, so far
    tick: Take {tick_drain} Mission Point from every agent who still has one. Trust Dice are not touched.
  drain-one:
    rule: Every **{tick_minutes} real {tick_minutes|minute|minutes}** of the mission, one agent loses {tick_drain} Mission Point, down to 0. Operations chooses who.
    toll: −{toll} {toll|point|points}
    toll-note: from the team, so far
    tick: Choose one agent, and take {tick_drain} Mission Point from them. Trust Dice are not touched.

house:
  budget: {set: "a budget of {budget}"}
  creation: {array: "ranks are {array}"}
  pool-cap: {set: "the pool stops at {pool_cap}"}
  leader-bonus: {"false": no leader’s bonus}
  bands: {set: "bands end at {bands}"}
  trust-award: {set: "{trust_award} Trust {trust_award|Die|Dice} a betrayal"}
  time: {penalty: time takes from every roll, drain: time drains everyone, drain-one: time drains one agent}
  tick-minutes: {set: "a tick every {tick_minutes} {tick_minutes|minute|minutes}"}

form: {rank: "Rank in {name}", expert: "Expert in {name}", range: "{least} to {most}"}
odds: {title: Who narrates}

dossier:
  title: Agent dossier
  stamp: Eyes only
  leader: Team leader
  alias: Alias
  organization: Organization
  aoes: Areas of Expertise
  area: Area
  rank: Rank
  roll: Roll it to
  expert: Expert
  effect: "{effect_cost} point; once a game for the team"
  risk: Taking a risk
  risk-aside: Spend first, then roll your rank in dice, plus one for each point spent. Add them up.
  assignment: Assignment
  plan: The plan
  scars: Scars
  points: Mission Points
  trust-dice: Trust Dice
  odds: Your odds
  odds-aside: of narrating
  dice: Dice
  planning: Planning
  trust: Trust
  clock: The clock

steps:
  assignment:
    title: Assignment
    text: Operations gives the goal in **one sentence**, and nothing else.
    then: Any private orders are dealt now, face down, one to every agent.
    done: Done when everyone knows the goal and nobody knows how.
  planning:
    title: Planning
    text: "The agents invent the rest: the opposition, the site, the ways in and out, what can go wrong. Harder plans pay better."
    done: Stalled? Draw a question and put it to one player.
  allocation:
    title: Allocation
    then: A share may be nothing. On a tie for leader, Operations appoints one.
    done: Done when the pool is empty and each agent has their tokens.
  mission:
    title: The mission
    text: Start the clock. Roll when an act endangers someone or turns the plot.
    done: Open at the first obstacle in the plan.

operations:
  title: Operations
  stamp: Control
  prep: Four steps
  prep-aside: You prepare nothing. The agents build the mission, and you hold them to it.
  risks: Risks
  risks-aside: An act that endangers someone or turns the plot. Rank plus points spent, in dice, added up.
  dice: Dice
  aoes: Areas of Expertise
  example: A risk, for instance
  effect: "Expert’s effect: {effect_cost} point, once a game"
  used: Used
  agents: Making agents
  trust: Trust
  trust-more: After allocation, nothing else earns dice.
  abeyance: Abeyance
  abeyance-text: If you like, order the leader alone to see that one other agent does not come back. The charge may be false. Do it **before planning**, so that the leader can build it in or find a way to save them.
  clock: The clock
  clock-more: Start a timer at step 4, where everyone can hear it.
  running-text: Every detail in the plan is true, and each is a scene. Whoever narrates may have the agent do well or badly.

planning:
  title: The plan
  stamp: Need to know
  operation: Operation
  details: Details
  details-aside: One to a row. Operations rings what it earns.
  cover: "Cover the opposition, its chiefs, the site, the way in, the way out, obstacles and advantages."
  number: No.
  detail: Detail
  by: From
  points: Points
  top: The best detail of the night
  top-aside: Only one can earn {top_award}.
  pool: The pool
  pool-aside: Add up the points, and carry them to the allocation.

allocation:
  title: Allocation
  stamp: Leader’s call
  pool: The pool
  pool-aside: From the plan. The shares below must add up to it.
  team: The team
  team-aside: A boxed rank is an Expert’s.
  agent: Agent
  leader: Leader
  share: Share
  bonus: + Bonus
  total: = Points
  effects: Special effects
  effects-aside: An Expert pays {effect_cost} Mission Point. Each works once a game, for the whole team.
  who: Experts
  betrayals: Betrayals
  betrayals-aside: Who did what to whom. Each earns {trust_award} Trust {trust_award|Die|Dice}.

clock:
  title: The clock
  stamp: Time critical
  set: Set a timer for {tick_minutes} {tick_minutes|minute|minutes}
  set-text: Start it when the mission starts, and write the time of each tick below. Leave this sheet where everyone can see it.
  tick: At each tick
  tick-more: Cross the tick off and restart the timer. If you use the deck, shuffle it.
  started: Mission starts at
  due: Due at

tokens:
  title: Tokens
  stamp: Petty cash
  aside: Cut between the shapes, or around each one.
  point: Mission Point
  trust: Trust Die
  setback: Setback

topics: {opposition: Opposition, site: The site, way-in: The way in, way-out: The way out, goes-wrong: What goes wrong}
questions: {harder: Make it worth more}
assignments:
  over: Operation
  foot: That is the whole briefing. Who, where and what stands in the way are for the agents to say.
effects:
  cost: "{effect_cost} point, once a game"
  risks: Or roll it, and take a risk
# What stands in an order when the assignment gives no name for it.
slots: {subject: the subject, city: town, prize: the objective, figure: your local contact}
villains: {foot: A spark. Use any part of it.}
orders:
  private: Eyes only
  foot: Show nobody. Plan for it, or around it.
  spare: Spare
  reader: For
  subject: Subject
  file: File {number}
  addressee: For {name}
  earns: Earn {trust_award} Trust {trust_award|Die|Dice} when
  done: It is done when
  unlisted: A file that is on none of these cards means just what it says.
  deal: Before planning, deal each agent their order face down. Keep this card and the spare.
  all-harmless: "**Nobody is in abeyance.** To change that, write another agent’s name on the spare and give it to {leader} instead."
  abeyance: "**{target} is in abeyance**, and only {leader} is told. To call it off, deal the spare instead."
  truth: Behind the abeyance order

sets:
  deck: {back: Take a risk}
  steps: {name: Mission prep, back: Four steps}
  assignments: {name: Assignment, back: Assignments}
  questions: {name: Question, back: Questions}
  effects: {name: Expert’s effect, back: Special effects}
  orders: {name: Orders, back: Orders}
  truths: {name: Operations only, back: The truth}

card:
  head: Dice · total
  operations: Operations
  yes-but: Yes, but
  yes-and: Yes, and
slip:
  draw: "**Settle the pool first**, points and all. Then draw a card in place of rolling."
  read: "**Read down** to the number of dice in the pool. The total is beside it, and the fuller the circle, the more of the telling is the agent’s."
  penalty: Take any time penalty from the total; the circles show it with none.
  prompts: "**The words are offers:** one for when Operations narrates, and two for whoever has a veto."
  large: "**Over {deck_dice} dice:** read the rest from a second card and add the totals."
  reroll: "**To reroll,** draw again."
  shuffle: "**Discard face down.** Shuffle after {shuffle} {shuffle|card|cards} and at each tick."
  accuracy: "{accuracy}"

evening:
  bring: Pencils, a timer, and the deck or about {deck_dice} six-sided dice for each player.
  1: "**Hand out the dossiers.** Each player gives an alias and shows a tell."
  2: "**Read out the assignment,** deal any orders, and plan. Leave the villain, location and contact cards face up as sparks, and turn up a question when talk stalls."
  3: "**The leader shares out the points.** Experts take their effect cards, face up until used."
  4: "**Start a timer** and the mission. It ends when the goal is met or lost; then show the orders."

parts:
  props: {title: Props, about: Passes and a telegram.}
  secret-props: {title: Secret props, about: To hand over during play.}
  dossiers: {title: Agent dossiers, about: One for each player.}
  blank-dossier: {title: Agent dossier, about: For a player who makes their own.}
  operations: {title: Operations reference, about: All the rules that Operations needs.}
  planning: {title: Planning sheet, about: A row for each detail of the plan.}
  allocation: {title: Allocation worksheet}
  clock: {title: Clock sheet}
  allocation-and-clock: {title: Allocation and clock, about: "Share out the points, then turn over."}
  prep-cards: {title: Prep cards, about: "Steps, effects, questions and sparks."}
  tokens: {title: Tokens, about: Points and dice to pass across the table.}
  orders: {title: Orders, about: A private order for every agent.}
  deck: {title: Risk deck, about: Draw a card in place of rolling.}
