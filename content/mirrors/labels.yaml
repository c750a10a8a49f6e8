# The printed words of Wilderness of Mirrors, in our own wording. Model-written.
# A † follows whatever is our ruling or addition, and no rule of the game.
format: 1
credit: Unofficial play aid for {game}, a game by John Wick.
night: {untitled: Blind Corner}
audiences: {everyone: Everyone, players: The players, master: Operations}

# Any label of this game may use these, besides the shared ones.
values: [game, area_names, leader_aoe, leader_role, Leader_role, ranks, costs, array, budget, bands, effect_cost,
         juicy_award, top_award, pool_cap, trust_award, tick_minutes, tick_penalty, tick_drain, deck_dice]

aoes:
  saturn:
    name: Saturn
    role: Team leader
    symbol: ♄
    roll: Give orders, keep a team in step, call in a debt.†
    effect: Another player rolls all† their dice again.
  mars:
    name: Mars
    role: Hitman
    symbol: ♂
    roll: Kill, by gun, blade or hand.
    effect: You kill one person, with no roll.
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
    roll: Use machines and technology.
    effect: You have the gadget or weapon you want.
  pluto:
    name: Pluto
    role: Shade
    symbol: ♇
    roll: Sneak, hide and steal.
    effect: You cross any one area unseen.

bands:
  up-to: "{total} or less"
  from: "{total} or more"
  0: {mark: ○, short: Operations, text: Operations narrates., master: You narrate.}
  1: {mark: ◔, short: "Operations, agent’s veto", text: "Operations narrates, and you have one veto.", master: "You narrate, and the agent has one veto."}
  2: {mark: ◕, short: "Agent, Operations’ veto", text: "You narrate, and Operations has one veto.", master: "The agent narrates, and you have one veto."}
  3: {mark: ●, short: Agent, text: You narrate., master: The agent narrates.}

rules:
  points: You have {budget} points for ranks. Rank 1 is free, and ranks {ranks} cost {costs}.
  array: Place the ranks {array}, one in each Area.
  spent: These ranks cost {spent} of your {budget} points.
  awards: Each detail adds **1 Mission Point** to the team’s pool. Operations may give {juicy_award} for a rare good one, and {top_award} at most once a mission.
  cap: The pool stops at {pool_cap}.
  leader: The agent with the highest {leader_aoe} rank is {leader_role}, and shares out the pool as they like.
  bonus: Each other agent also gets Mission Points equal to the {leader_role}’s {leader_aoe} rank.
  no-bonus: Nobody gets points beyond their share.
  veto: The total decides **who narrates**, which means who says what happens. The narrator may have the agent do well or badly. A **veto** lets the other side add one “yes, but…” or “yes, and…”. It cannot undo what was said.
  trust: Act against a teammate or Operations, and you earn **{trust_award} Trust {trust_award|Die|Dice}**.† The deed may be secret, but the dice are handed over in the open. Spend them like Mission Points, this mission.†
  no-trust: Betrayal earns no dice at this table. The Mission Points that you start with are all that you will have.
  experts: Whoever has the team’s highest rank in an Area is its **Expert**, and ties share the title.
  effects: An Expert may pay {effect_cost} Mission Point for that Area’s special effect. Once anyone has used an effect, nobody can use it again in this game.

time:
  others: "The game has four time rules: Setbacks, a growing penalty on rolls, and a drain of points from every agent or from one."
  setbacks:
    rule: Every **{tick_minutes} real {tick_minutes|minute|minutes}**, Operations gains a **Setback**. Spent after a roll, it turns the result into the next lower one. Spent on the lowest result, it does the agent lasting harm, such as a scar.
    toll: "{toll} {toll|Setback|Setbacks}"
    toll-note: earned so far
    tick: Operations earns a Setback, and marks “Earned”. Operations may spend it after any roll to turn the result into the next lower one, and then marks “Spent”. Spent on the lowest result, it leaves a scar or a loss. That changes the story and not the dice,† and is the only way that harm lasts.
  penalty:
    rule: Every **{tick_minutes} real {tick_minutes|minute|minutes}** of the mission takes a further {tick_penalty} from the total of every roll. A total of 0 or less gives the lowest result.†
    toll: −{toll}
    toll-note: on every roll
    tick: Operations calls out the new penalty, which is printed under the dial. Everyone subtracts it from each total before looking up who narrates.
  drain:
    rule: Every **{tick_minutes} real {tick_minutes|minute|minutes}** of the mission, each agent loses {tick_drain} Mission Point, if they have any left.
    toll: −{toll} {toll|point|points}
    toll-note: each, so far
    tick: Every agent who still has Mission Points hands {tick_drain} back to Operations. Nothing else is taken.
  drain-one:
    rule: Every **{tick_minutes} real {tick_minutes|minute|minutes}** of the mission, Operations chooses† one agent, who loses {tick_drain} Mission Point if they have any left.
    toll: −{toll} {toll|point|points}
    toll-note: from the team, so far
    tick: Operations chooses one agent who still has Mission Points, and takes {tick_drain} from them. Nothing else is taken.

house:
  budget: {set: "{budget} points for ranks"}
  creation: {array: "ranks are {array}"}
  pool-cap: {set: "the pool stops at {pool_cap}"}
  leader-bonus: {"false": no bonus on top of the pool}
  bands: {set: "results change after {bands}"}
  trust-award: {set: "{trust_award} Trust {trust_award|Die|Dice} a betrayal", 0: betrayal earns no dice}
  time: {penalty: time takes from every roll, drain: time drains everyone, drain-one: time drains one agent}
  tick-minutes: {set: "a tick every {tick_minutes} {tick_minutes|minute|minutes}"}

form: {rank: "Rank in {name}", expert: "Expert in {name}", range: "{least} to {most}"}
odds: {title: Who narrates}

dossier:
  title: Agent dossier
  stamp: Eyes only
  leader: "{Leader_role}"
  alias: Alias
  organization: Organization
  aoes: Areas of Expertise
  area: Area
  rank: Rank
  roll: Roll it to
  expert: Expert
  effect: Special effect ({effect_cost} Mission Point)
  risk: Taking a risk
  risk-when: Roll when your action endangers someone or turns the plot. Operations is the game master.
  risk-aside: Roll as many dice as your rank in the Area that fits, plus one for each Mission Point that you spend first.† Add them up.
  assignment: Assignment
  plan: The plan
  scars: Scars
  points: Mission Points
  trust-dice: Trust Dice
  planning: Planning
  planning-text: The players invent the mission’s dangers. Each detail earns **Mission Points** for a pool, which the {leader_role} (the highest {leader_aoe} rank) shares out.
  trust: Trust
  clock: The clock

steps:
  assignment:
    title: Assignment
    text: Operations, the game master, gives the goal in **one sentence** and says no more.
    then: Operations reads the private orders, and deals each unseen, by the alias that it bears. Orders set agents against each other or Operations.†
    done: Move on when everyone knows the goal.
  planning:
    title: Planning
    text: "The players invent the rest: the opposition, the site, the ways in and out, and what can go wrong. **A harder plan earns more.**"
    done: Aim for an hour. If talk stalls, draw a question.
  allocation:
    title: Allocation
    then: A share may be nothing. Operations settles a tie for {leader_role}.†
    done: Move on when the pool is empty.
  mission:
    title: The mission
    text: Start the timer, and play out the plan. Roll when an action endangers someone or turns the plot.
    done: Open at the first obstacle in the plan.

how:
  stamp: All agents
  who: Who is who
  who-text: One of you is **Operations**, the game master, who plays the agents’ superiors and everyone they meet. Everyone else plays an **agent**. Your sheet, the dossier, gives you a **rank** in five **Areas of Expertise** ({area_names}). A higher rank means more dice.
  prep: Before the mission
  prep-text: "**Mission Points** are earned by planning, and each buys one extra die for one roll. The harder you make the mission for yourselves, the more of them you earn."
  plan-time: Aim to plan for about an hour.
  deal: Everyone is dealt a private order, which bears their alias.†
  orders: Orders and betrayal
  orders-text: Your **private order** comes from headquarters, and sets you against a teammate or Operations. Show it to no other agent. Whether you obey is up to you.† The {leader_role} may be told to see that one agent does not come back.
  secret: To act in secret, or to say that you have obeyed, pass Operations a note. Against a teammate, only the agent who acts rolls.†
  during: During the mission
  end: The end
  end-text: The mission ends when its goal is met or lost. Then everyone shows their order.†

example:
  plan-title: Planning, for example
  plan: "The goal is to steal a ledger from an embassy. One player says, “It is in the ambassador’s safe,” and earns the pool **1** point. Another adds, “The head of security trained me, and knows my face,” for **1** more. A third says, “And our only way in is his daughter, who hangs if the ledger is missed.” That makes everything harder, so Operations gives **{juicy_award}**."
  title: One roll, for example
  roll: You want to slip past a guard. That calls for {area}, in which your rank is {rank}. You spend {spent} Mission Point, so you roll {count} dice. They show {dice}, which add up to **{total}**.
  result: "The result is **{band}**."
  0: Operations narrates alone, and might say, “You get past him, and the door locks behind you.”
  1: "Operations narrates: “The guard catches you.” You use your veto: “Yes, but I pocket his key.”"
  2: "You narrate: “I get past him unseen.” Operations uses the veto: “Yes, but you drop a glove.”"
  3: You narrate alone, and might say, “I get past him unseen, and take his key as I go.”
  setback: Had Operations spent a Setback, the result would have been {band}.
  harm: Had Operations spent a Setback, you would also have come to lasting harm.
  penalty: Once {tick_minutes} {tick_minutes|minute|minutes} had passed, the same dice would count as {total}, and the result would be {band}.

operations:
  title: Operations
  stamp: Control
  prep: Four steps
  prep-aside: You are Operations, the game master. The players build the mission, and you hold them to it.
  risks: Risks
  risks-when: Ask for a roll when an agent’s action endangers someone or turns the plot.
  risks-aside: The agent rolls as many dice as their rank in the Area that fits, plus one for each Mission Point spent first,† and adds them up.
  dice: Dice rolled
  aoes: Areas of Expertise
  example: A risk, for instance
  effect: Special effect ({effect_cost} Mission Point)
  used: Used
  agents: Making agents
  trust: Trust
  trust-master: When an agent acts against a teammate or you, give them **{trust_award} Trust {trust_award|Die|Dice}**.† The deed may be secret, but hand over the dice in the open. They are spent like Mission Points.†
  trust-more: Each betrayal pays. Once the mission starts, nothing else earns dice.
  abeyance: Abeyance
  abeyance-text: Operations may put one† agent in **abeyance**, which marks them for death. Before planning, only the {leader_role} is told to see that this agent does not come back. The charge may be false. The {leader_role} must plan to obey, or find a way to save them.
  clock: The clock
  clock-more: Keep count on the clock sheet.
  clock-tally: Keep a tally in the margin.
  running-text: Treat the plan’s details as true. You play everyone whom the agents meet.

planning:
  title: The plan
  stamp: Need to know
  operation: Operation
  details: Details
  details-aside: Write one in each row. Operations circles what it earns. Aim to finish in about an hour.
  cover: The players invent the opposition, its chiefs, the site, the ways in and out, obstacles and advantages. A harder plan earns more.
  number: No.
  detail: Detail
  by: From
  points: Points
  top: An outstanding detail
  top-aside: Operations may give {top_award} points at most once, and need not give them at all.
  pool: The pool
  pool-aside: Add up the Mission Points, and copy the total to the allocation sheet.
  pool-alone: Add up the Mission Points. Each agent notes their share on their dossier.

allocation:
  title: Allocation
  stamp: "{Leader_role}’s call"
  pool: The pool
  pool-aside: These are the Mission Points that the plan earned. The shares must add up to them.
  team: The team
  team-aside: A box marks the team’s highest rank in an Area, which makes that agent its Expert.
  agent: Agent
  leader: "{Leader_role}"
  share: Share
  bonus: + Bonus
  total: = Points
  effects: Special effects
  effects-aside: An Expert pays {effect_cost} Mission Point. Once anyone has used an effect, nobody can use it again.
  who: Experts
  start: Then start the clock
  start-aside: Lay the clock sheet face up beside this one.
  known: What the team has learned
  known-aside: Keep names, places and clues here.

clock:
  title: The clock
  stamp: Time critical
  set: Set a timer for {tick_minutes} {tick_minutes|minute|minutes}
  set-text: Operations starts the timer when the mission starts. Each time that it rings is a **tick**. This sheet lies face up, where everyone can see it.
  tick: At each tick
  tick-more: Cross off a dial, restart the timer, and shuffle the deck if you use it. After the last dial, keep count in the margin.
  started: Mission starts at
  due: Due at
  earned: Earned
  spent: Spent

tokens:
  title: Tokens
  stamp: Petty cash
  aside: Cut between the shapes, or around each one.
  point: Mission Point
  trust: Trust Die
  setback: Setback

topics: {opposition: Opposition, site: The site, way-in: The way in, way-out: The way out, goes-wrong: What goes wrong}
questions: {harder: To make the plan pay more}
assignments:
  over: Operation
  see-dossier: Your dossier has the whole assignment.
  foot: That is the whole briefing. Who, where and what stands in the way are for the agents to say.
effects:
  cost: "{effect_cost} point, once a game"
  risks: Or roll this Area to
# What stands in an order when the assignment gives no name for it.
mission: {stamp: Operations only, orders-aside: "Who holds which. Orders for every agent are this aid’s addition."}
slots: {leader: the team leader, subject: the subject, city: town, prize: the objective, figure: your local contact}
villains: {foot: An idea for the plan. Use any part.}
orders:
  private: Eyes only
  foot: Show nobody. Plan for it, or around it.
  spare: Spare
  spare-abeyance: "Spare: for abeyance, tell it to {leader} alone"
  reader: For
  subject: Subject
  file: File {number}
  fold-how: Cut on the solid lines. Fold each flap forwards over its order, and then fold the alias backwards, so that only it shows.
  fold-first: Fold this flap over the order
  addressee: For {name}
  earns: Earn {trust_award} Trust {trust_award|Die|Dice} when
  done: It is done when
  in-the-open: The deed may be secret. The dice are handed over in the open.
  unlisted: A file that is on none of these cards means just what it says.
  deal: Before planning, deal each agent their order face down. Keep this card, and the order for {leader} that says “Spare”.
  all-harmless: "**Nobody is in abeyance.** To change that, write another agent’s name on the spare and give it to {leader} instead."
  abeyance: "**{target} is in abeyance**, and only {leader} is told. To call it off, deal the spare instead."
  # For an agent whom the mission has no order for, so that everyone is dealt one.
  harmless:
    1: You have no private order tonight. The others do not know that. Read this slowly, and say nothing.
    2: There is nothing further for you. Carry out the assignment, and watch who takes longest over their card.
    3: Your orders are the team’s orders. You may let the others believe whatever they like about this card.
  has-harmless: A harmless card, which asks nothing.
  truth: Behind the abeyance order
  truth-if-dealt: If you deal the spare, the truth is

sets:
  deck: {back: Take a risk}
  steps: {name: Mission prep, back: Four steps}
  assignments: {name: Assignment, back: Assignments}
  questions: {name: Question, back: Questions}
  effects: {name: Expert’s effect, back: Special effects}
  orders: {name: Orders, back: Orders}
  truths: {name: Operations only, back: The truth}

card:
  head: Who narrates?
  pools: {none: "–", one: "{dice} {dice|die|dice}", between: "{least}–{most} dice", from: "{dice}+ dice"}
  narrates: "{who} narrates"
  veto: "{who} has one veto."
  agent: The agent
  operations: Operations
  yes-but: Yes, but
  yes-and: Yes, and
slip:
  draw: "**Count your dice first,** with any points that you spend. Then draw a card instead of rolling."
  read: "**Find that number of dice** at the top left. Its row says who narrates, which is to say what happens. The narrator decides whether you succeed."
  penalty: "**With a time penalty,** take it from the total under your last die, and look up the result on your sheet."
  prompts: "**The words below are ideas.** The first is for Operations to narrate. The others are for a veto, which adds “yes, but” or “yes, and” and undoes nothing."
  large: "**For more than {deck_dice} dice,** draw a second card for the rest. Add the totals under the last die of each."
  reroll: "**To roll again,** draw another card."
  shuffle: "**Discard face down.** Shuffle after every {shuffle} {shuffle|card|cards}, and whenever the clock ticks."
  accuracy: "{accuracy}"

evening:
  premise: You are a team of secret agents with one goal and no plan. You invent the dangers yourselves, and each one earns you dice. Then you play out the mission against a real clock, and each of you has private orders† to cross the others.
  players: This kit is for **{people} people**. One is Operations, the game master, and {agents} {agents|plays an agent|play agents}.
  time: Allow about **three hours**.
  bring: Bring pencils, a timer, and about {deck_dice} six-sided dice for each player.
  first: "**Choose who is Operations,** and give them everything from the secret folder. Everyone else takes a dossier, and reads out their alias and their tell,† which is a habit to act out. Read “How to play” aloud."
  1: "**Assignment.** Operations reads out the goal, and deals the private orders {how_dealt}."
  2: "**Planning.** The players invent the dangers, and write them on the plan to earn Mission Points. A harder plan earns more; aim for an hour. You are now playing."
  3: "**Allocation.** When the players have no more to add, the {leader_role} shares out the points."
  4: "**The mission.** Operations starts the timer. Play until the goal is met or lost, and then show the orders.†"
  # What a step gains when the kit has one of these parts.
  with:
    deck: {bring: The deck will do in place of the dice.}
    prep-cards:
      2: The cards of people and places are only ideas. If talk stalls, turn up a question card.
      3: Lay each special effect’s card face up until it is used.

parts:
  props: {title: Props, about: "Passes, and papers to start with."}
  secret-props: {title: Secret props, about: To hand over during play.}
  how-to-play: {title: How to play, about: "The rules, with an example."}
  dossiers: {title: Agent dossiers, about: One for each player.}
  blank-dossier: {title: Agent dossier, about: For a player who makes their own.}
  operations: {title: Operations reference, about: What the game master needs at hand.}
  planning: {title: Planning sheet, about: A row for each detail of the plan.}
  allocation: {title: Allocation worksheet}
  clock: {title: Clock sheet, about: It lies face up during the mission.}
  allocation-and-clock: {title: Allocation worksheet, about: "Share the points, and start the timer."}
  prep-cards: {title: Prep cards, about: "Steps, effects, questions and ideas."}
  tokens: {title: Tokens, about: Points and dice to pass across the table.}
  orders: {title: Orders, about: A private order for every agent.}
  deck: {title: Risk deck, about: Draw a card in place of rolling.}
