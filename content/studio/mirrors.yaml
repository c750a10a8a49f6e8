pitch: A team plans its own mission, then finds out whom it can trust.
other-agents: Make up other agents
draw: The assignment
draw-again: Draw another assignment
own-assignment: Or write your own
secrets: For Operations alone. Ask the players to look away.
no-leader: Not chosen
abeyance: In abeyance
nobody: Nobody
at-random: Someone at random
penalty: A penalty of {penalty}
no-penalty: No penalty
plan:
  details: Details of the plan
  detail: Detail
  points: Points
  by: Added by
  shares: Shares of the pool
  pool: The pool has {points} {points|point|points}; {given} shared out.
rules:
  budget: Points to build an agent
  creation: Ranks are
  pool_cap: Most points in the pool
  leader_bonus: Bonus on top of the pool
  bands: The bands end at
  trust_award: Trust Dice for a betrayal
  time: Each tick brings
  tick_minutes: Minutes to a tick
choices:
  creation: {points: Bought with points, array: Placed from a set}
  time:
    setbacks: A Setback
    penalty: A penalty on rolls
    drain: A drain on everyone
    drain-one: A drain on one agent
hints:
  leader-tie: choose the leader, just below
