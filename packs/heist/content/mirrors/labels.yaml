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
  0:
    short: The Fence
    text: The Fence narrates.
  1:
    short: The Fence, thief’s veto
    text: The Fence narrates, and you have one veto.
    master: You narrate, and the thief has one veto.
  2:
    short: Thief, the Fence’s veto
    text: You narrate, and the Fence has one veto.
    master: The thief narrates, and you have one veto.
  3:
    short: Thief
    master: The thief narrates.

rules:
  awards: Each detail adds **1 Nerve Point** to the crew’s pool. The Fence may give {juicy_award} for a rare good one, and {top_award} at most once a job.
  leader: The thief with the highest {leader_aoe} rank is {leader_role}, and shares out the pool as they like.
  bonus: Each other thief also gets Nerve Points equal to the {leader_role}’s {leader_aoe} rank.
  veto: The total decides **who narrates**, which means who says what happens. The narrator may have the thief do well or badly. A **veto** lets the other side add one “yes, but…” or “yes, and…”. It cannot undo what was said.
  trust: Act against a partner or the Fence, and you earn **{trust_award} Trust {trust_award|Die|Dice}**. The deed may be secret, but the dice are handed over in the open. Each adds a die to one roll in this job.
  no-trust: Betrayal earns no dice at this table. The Nerve Points that you start with are all that you will have.
  experts: Whoever has the crew’s highest rank in an Area is its **Expert**, and ties share the title.
  effects: An Expert may pay {effect_cost} Nerve Point for that Area’s special effect. Once anyone has used an effect, nobody can use it again in this game.

time:
  others: "The game has four time rules: Setbacks, a growing penalty on rolls, and a drain of points from every thief or from one."
  setbacks:
    rule: Every **{tick_minutes} real {tick_minutes|minute|minutes}**, the Fence gains a **Setback**. Spent after a roll, it turns the result into the next lower one. Spent on the lowest result, it does the thief lasting harm, such as a scar.
    tick: The Fence earns a Setback, and marks “Earned”. The Fence may spend it after any roll to turn the result into the next lower one, and then marks “Spent”. Spent on the lowest result, it leaves a scar or a loss, which nothing else can do.
  penalty:
    rule: Every **{tick_minutes} real {tick_minutes|minute|minutes}** of the job takes a further {tick_penalty} from the total of every roll. A total of 0 or less gives the lowest result.
    tick: The Fence calls out the new penalty, which is printed under the dial. Everyone subtracts it from each total before looking up who narrates.
  drain:
    rule: Every **{tick_minutes} real {tick_minutes|minute|minutes}** of the job, each thief loses {tick_drain} Nerve Point, if they have any left.
    tick: Every thief who still has Nerve Points hands {tick_drain} back to the Fence. Nothing else is taken.
  drain-one:
    rule: Every **{tick_minutes} real {tick_minutes|minute|minutes}** of the job, the Fence chooses one thief, who loses {tick_drain} Nerve Point if they have any left.
    toll-note: from the crew, so far
    tick: The Fence chooses one thief who still has Nerve Points, and takes {tick_drain} from them. Nothing else is taken.

house:
  time:
    drain-one: time drains one thief

dossier:
  title: Charge sheet
  stamp: Wanted
  organization: Crew
  effect: Special effect ({effect_cost} Nerve Point)
  risk-when: Roll when your action endangers someone or turns the plot. The Fence is the game master.
  risk-aside: Roll as many dice as your rank in the Area that fits, plus one for each Nerve Point that you spend first. Add them up.
  assignment: Tip-off
  points: Nerve Points
  planning-text: The players invent the job’s dangers. Each detail earns **Nerve Points** for a pool, which the {leader_role} (the highest {leader_aoe} rank) shares out.

steps:
  assignment:
    title: Tip-off
    text: The Fence, the game master, gives the goal in **one sentence** and says no more.
    then: The Fence reads the private orders, and deals each face down by the alias on its back. Orders set thieves against each other or the Fence.
  allocation:
    title: The split
    then: A share may be nothing. The Fence settles a tie for {leader_role}.
  mission:
    title: The job

how:
  stamp: All hands
  who-text: One of you is **the Fence**, the game master, who plays everyone whom the thieves meet. Everyone else plays a **thief**. Your sheet, the charge sheet, gives you a **rank** in five **Areas of Expertise**. A higher rank means more dice.
  prep: Before the job
  during: During the job
  prep-text: '**Nerve Points** are earned by planning, and each buys one extra die for one roll. A plan with more dangers in it leaves the crew better armed.'
  orders-text: Your **private order** sets you against a partner or the Fence. Show it to nobody. Whether you obey is up to you. The {leader_role} may be told to see that one thief does not come back.
  secret: To act in secret, or to say that you have obeyed, pass the Fence a note. Against a partner, only the thief who acts rolls.
  end-text: The job ends when its goal is met or lost. Then everyone shows their order.

example:
  plan: "The goal is to steal a ledger from a bank. One player says, “It is in the manager’s safe,” and earns the pool **1** point. Another adds, “The head guard once arrested me, and knows my face,” for **1** more. A third says, “And our only way in is his daughter, who goes to prison if the ledger is missed.” That makes everything harder, so the Fence gives **{juicy_award}**."
  roll: You want to slip past a guard. That calls for {area}, in which your rank is {rank}. You spend {spent} Nerve Point, so you roll {count} dice. They show {dice}, which add up to **{total}**.
  0: The Fence narrates alone, and might say, “You get past him, and the door locks behind you.”
  1: 'The Fence narrates: “The guard catches you.” You use your veto: “Yes, but I pocket his key.”'
  2: 'You narrate: “I get past him unseen.” The Fence uses the veto: “Yes, but you drop a glove.”'
  setback: Had the Fence spent a Setback, the result would have been {band}.
  harm: Had the Fence spent a Setback, you would also have come to lasting harm.

operations:
  title: The Fence
  stamp: No sale
  prep-aside: You are the Fence, the game master. The players build the job, and you hold them to it.
  risks-when: Ask for a roll when a thief’s action endangers someone or turns the plot.
  risks-aside: The thief rolls as many dice as their rank in the Area that fits, plus one for each Nerve Point spent first, and adds them up.
  effect: Special effect ({effect_cost} Nerve Point)
  agents: Making a crew
  trust-master: When a thief acts against a partner or you, give them **{trust_award} Trust {trust_award|Die|Dice}**. The deed may be secret, but hand over the dice in the open. Each adds a die to one roll in this job.
  trust-more: Once the job starts, nothing else earns dice.
  abeyance: The fall
  abeyance-text: The Fence may pick one thief to **take the fall**. Before planning, only the {leader_role} is told to see that this thief does not come back. The charge may be false. The {leader_role} must plan to obey, or find a way to save them.
  clock-more: Keep count on the heat sheet.
  running-text: Treat the plan’s details as true. You play everyone whom the thieves meet.

planning:
  stamp: Case it well
  operation: Job name
  details-aside: Write one in each row. The Fence circles what it earns.
  top-aside: The Fence may give {top_award} points at most once, and need not give them at all.
  pool-alone: Add up the Nerve Points. Each thief notes their share on their charge sheet.
  pool-aside: Add up the Nerve Points, and copy the total to the sheet for the split.

allocation:
  title: The split
  pool-aside: These are the Nerve Points that the plan earned. The shares must add up to them.
  team: The crew
  team-aside: A box marks the crew’s highest rank in an Area, which makes that thief its Expert.
  agent: Thief
  effects-aside: An Expert pays {effect_cost} Nerve Point. Once anyone has used an effect, nobody can use it again.
  start-aside: Lay the heat sheet face up beside this one.
  known: What the crew has learned

clock:
  title: The heat
  stamp: In and out
  set-text: The Fence starts the timer when the job starts. Each time that it rings is a **tick**. This sheet lies face up, where everyone can see it.
  started: Job starts at


tokens:
  stamp: Used notes
  point: Nerve Point

assignments:
  over: The job
  foot: That is the whole tip-off. Who, where and what stands in the way are for the crew to say.
mission: {stamp: The Fence only, orders-aside: Who holds which.}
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
  agent: The thief
  operations: The Fence
slip:
  prompts: "**The words below are ideas.** The first is for the Fence to narrate. The others are for a veto, which adds “yes, but” or “yes, and” and undoes nothing."

evening:
  premise: You are a crew of thieves with one goal and no plan. You invent the dangers yourselves, and each one earns you dice. Then you play out the job against a real clock, and each of you has private orders to cross the others.
  players: This kit is for **{people} people**. One is the Fence, the game master, and {agents} {agents|plays a thief|play thieves}.
  first: '**Choose who is the Fence,** and give them everything from the secret folder. Everyone else takes a charge sheet, and reads out their alias and their tell, which is a habit to act out. Read “How to play” aloud.'
  1: '**Tip-off.** The Fence reads out the goal, and deals the private orders face down, by the alias on each back.'
  2: '**Planning.** The players invent the dangers, and write them on the plan to earn Nerve Points. You are now playing.'
  3: '**The split.** When the plan is done, the {leader_role} shares out the points.'
  4: '**The job.** The Fence starts the timer. Play until the goal is met or lost, and then show the orders.'

parts:
  dossiers: {title: Charge sheets}
  blank-dossier: {title: Charge sheet}
  operations: {title: The Fence’s crib, about: What the Fence needs at hand.}
  allocation: {title: The split}
  clock: {title: The heat}
  allocation-and-clock: {title: Split and heat}
  orders: {about: A private order for every thief.}
