# Planning questions, each with a follow-up that raises the danger. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: chiefs-reputation
    topic: opposition
    text: What did the opposition’s chief do to the last person who got this close?
    harder: Which of you saw it done, and was seen?
  - id: ambitious-deputy
    topic: opposition
    text: Who stands to take over if the opposition’s chief falls?
    harder: For what crime of their own do they mean to frame your team?
  - id: paymaster
    topic: opposition
    text: Whose money pays the opposition’s wages?
    harder: How does your own cover depend on that paymaster’s goodwill?
  - id: our-old-hand
    topic: opposition
    text: Which former colleague of yours now works for the other side?
    harder: What habit of yours have they taught the guards to look for?
  - id: harmless-looking-killer
    topic: opposition
    text: "The most dangerous person they employ looks harmless: what job do they appear to do?"
    harder: At what point must one of you be alone with them?
  - id: bought-official
    topic: opposition
    text: Which local official dines with the opposition every Friday?
    harder: Whose false passport is lying on that official’s desk?
  - id: third-party
    topic: opposition
    text: Besides you and the enemy, who has come to town with an interest in this affair?
    harder: How many lives will they spend to get there first?
  - id: recognition-sign
    topic: opposition
    text: By what small sign do the opposition’s people know one another?
    harder: What happens on the spot to anyone who gives last week’s?
  - id: former-use
    topic: site
    text: What was the place built for, before its present owners had it?
    harder: Which relic of those days can still kill a careless visitor?
  - id: blank-on-the-map
    topic: site
    text: "One part of the site is left blank on every map: what is kept there?"
    harder: Why does your route run straight through it?
  - id: the-alarm
    topic: site
    text: How is the alarm raised?
    harder: At what stage will you have to set it off yourselves?
  - id: bystander
    topic: site
    text: Who lives or works at the site and has no idea what goes on there?
    harder: Where will they be standing when the shooting starts?
  - id: animals
    topic: site
    text: What animal will you meet on the premises?
    harder: Who on the team has good reason to be terrified of it?
  - id: local-occasion
    topic: site
    text: On the day you move, what occasion is being celebrated nearby?
    harder: Whose attendance has trebled the police?
  - id: high-window
    topic: site
    text: From what vantage point can the whole site be seen?
    harder: Who sits up there all night, and with what weapon?
  - id: last-barrier
    topic: site
    text: What is the very last barrier between you and the objective?
    harder: Why must two of you be in different places to pass it?
  - id: regular-delivery
    topic: way-in
    text: Which regular delivery is waved through with hardly a glance?
    harder: Into what machinery is the load tipped once it is inside?
  - id: expected-guest
    topic: way-in
    text: "A visitor is expected whom nobody at the site has met: who is it?"
    harder: How soon after you will the real one turn up?
  - id: inside-help
    topic: way-in
    text: Who on the inside has agreed to leave something unlocked?
    harder: What did you promise them that you cannot deliver?
  - id: unguarded-approach
    topic: way-in
    text: Which approach is left unguarded because no sane person would try it?
    harder: How does it kill those who take more than four minutes?
  - id: left-at-the-gate
    topic: way-in
    text: What must every visitor give up on arrival?
    harder: Why will one of you not last an hour without it?
  - id: forged-paper
    topic: way-in
    text: At the first checkpoint, what document do you hand over?
    harder: Which mistake in it did the forger mention too late?
  - id: diversion
    topic: way-in
    text: As you slip in, what will everyone else be looking at?
    harder: Who on the team is left in the middle of it, unarmed?
  - id: last-safe-room
    topic: way-in
    text: Where do you spend the last night before you go in?
    harder: What has your host noticed that would be worth a reward?
  - id: getaway-vehicle
    topic: way-out
    text: When the job is done, what vehicle is waiting for you?
    harder: Who else has been promised it for the same hour?
  - id: last-departure
    topic: way-out
    text: At what hour does your best way home close?
    harder: What can you not even begin until ten minutes before that?
  - id: awkward-load
    topic: way-out
    text: What will you be carrying on the way out that you did not have on the way in?
    harder: How does it draw attention to itself when jolted?
  - id: rendezvous
    topic: way-out
    text: If you are scattered, where do you meet?
    harder: Who knows that address and is now under arrest?
  - id: frontier
    topic: way-out
    text: Whose nod do you need to leave the country?
    harder: What did one of you do to their family?
  - id: first-pursuer
    topic: way-out
    text: Who will be first to come after you?
    harder: Which stretch of your route do they know better than you?
  - id: left-behind
    topic: way-out
    text: What do you mean to leave behind for the investigators to find?
    harder: If they see through it, which friend of yours does it lead to?
  - id: stale-briefing
    topic: goes-wrong
    text: Which fact in your briefing is six months out of date?
    harder: How far in will you be before you can check it?
  - id: weather
    topic: goes-wrong
    text: What kind of weather would wreck your timetable?
    harder: When it comes, which of you will be caught in the open?
  - id: old-flame
    topic: goes-wrong
    text: Whom have you told that you are somewhere else this week?
    harder: What is bringing them to the very same hotel?
  - id: hidden-injury
    topic: goes-wrong
    text: What ailment has one of you kept from the service doctor?
    harder: Which step of the plan is sure to bring it on?
  - id: abort-signal
    topic: goes-wrong
    text: On what signal do you drop everything and run?
    harder: How did the enemy learn to give it?
  - id: first-caught
    topic: goes-wrong
    text: If one of you is taken, where will the questioning be done?
    harder: What does the prisoner know that the rest of you cannot finish without?
  - id: honest-policeman
    topic: goes-wrong
    text: What petty offence did one of you commit on the journey here?
    harder: Which vital piece of kit is now in a police station cupboard?
  - id: head-office
    topic: goes-wrong
    text: What one thing has your own service forbidden on this job?
    harder: Who has been sent to stop you when you do it anyway?
  - id: favour-owed
    topic: saturn
    text: Who in this part of the world owes the team leader a favour?
    harder: What will they lose if they are seen repaying it?
  - id: leaders-last-command
    topic: saturn
    text: Which of the leader’s orders on the last job is still not spoken of?
    harder: Who here has sworn to refuse if it is given again?
  - id: local-hands
    topic: saturn
    text: From what club or trade has the leader recruited a dozen local amateurs?
    harder: Against whom will they break off to settle an old score?
  - id: must-die
    topic: mars
    text: Whose death would make this job simple?
    harder: What have they arranged to happen if their heart stops?
  - id: no-guns
    topic: mars
    text: Where along the way would a single gunshot be a disaster?
    harder: Which unbeaten fighter is posted on that very spot?
  - id: missed-once
    topic: mars
    text: Who on the other side has survived a meeting with your best killer?
    harder: Where have they laid a trap for the second meeting?
  - id: the-big-lie
    topic: mercury
    text: What one lie must the opposition believe for your plan to work?
    harder: Who could disprove it with a single telephone call?
  - id: claimed-talent
    topic: mercury
    text: What talent does your best liar’s cover claim, quite falsely?
    harder: In front of whom will they be asked to demonstrate?
  - id: lonely-mark
    topic: mercury
    text: Who close to the objective is lonely enough to talk to a stranger?
    harder: Which jealous party has them followed everywhere?
  - id: prototype
    topic: vulcan
    text: What will you have to build on the spot, because it could not be brought in?
    harder: Who owns the one part that you cannot make?
  - id: power-supply
    topic: vulcan
    text: Where does the opposition get its electricity?
    harder: What is held shut only so long as the current flows?
  - id: their-machine
    topic: vulcan
    text: "The other side has a machine your fixer has only read about: what does it do?"
    harder: Why must it be taken apart while it is running?
  - id: steal-first
    topic: pluto
    text: What small thing has to be stolen before the real job can start?
    harder: How soon must it be back in its owner’s pocket?
  - id: hiding-place
    topic: pluto
    text: Where could one of you lie hidden for six hours within earshot of the enemy?
    harder: What is that space used for in the fifth hour?
  - id: noisy-ground
    topic: pluto
    text: On the stretch that must be crossed in silence, what lies underfoot?
    harder: Who is lying awake a few feet away with a shotgun?
