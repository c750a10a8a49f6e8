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
    text: Which local official is in the opposition’s pocket?
    harder: Whose false passport is lying on that official’s desk?
  - id: third-party
    topic: opposition
    text: Besides you and the enemy, who has come to town with an interest in this affair?
    harder: How many lives will they spend to get there first?
  - id: recognition-sign
    topic: opposition
    text: By what small sign do the opposition’s people know one another?
    harder: What happens on the spot to anyone who gives last week’s?
  - id: true-believer
    topic: opposition
    text: Who on the other side cannot be bought, and why not?
    harder: What have they already worked out about you?
  - id: chiefs-fear
    topic: opposition
    text: What is the opposition’s chief afraid of?
    harder: What drastic precaution have they taken this week?
  - id: hired-guns
    topic: opposition
    text: Where did their guards learn to fight?
    harder: Which of you did they defeat there?
  - id: held-hostage
    topic: opposition
    text: Who works for the enemy only because someone they love is being held?
    harder: Why must you free that hostage first?
  - id: foreign-adviser
    topic: opposition
    era: cold-war
    text: Which great power has lent the opposition an adviser?
    harder: What will it do if he comes to harm?
  - id: front-company
    topic: opposition
    era: modern
    text: What app or gadget does the opposition’s front company sell?
    harder: Which of you has been using it for a year?
  - id: their-hacker
    topic: opposition
    era: modern
    text: Who runs their computers, and from what unlikely room?
    harder: Which of your accounts is open on that screen?
  - id: online-following
    topic: opposition
    era: modern
    text: Why do a million people online adore the opposition’s chief?
    harder: What will those followers do when given your picture?
  - id: security-firm
    topic: opposition
    era: modern
    text: Which private security firm has the contract?
    harder: What hardware has it brought that the army cannot afford?
  - id: bought-data
    topic: opposition
    era: modern
    text: What has the enemy learned about you from data that anyone can buy?
    harder: Whose home are they parked outside?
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
    text: When an intruder is seen, how is the alarm raised?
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
  - id: natural-moat
    topic: site
    text: What has nature put around the place to keep people out?
    harder: At what hour does it get worse?
  - id: strongest-room
    topic: site
    text: Where do the people in charge go when there is trouble?
    harder: What that you need will they take in with them?
  - id: neighbours
    topic: site
    text: Who has the place next door?
    harder: Why are they watching it as closely as you are?
  - id: under-repair
    topic: site
    text: Which part of the site is being repaired?
    harder: How much weight will it bear?
  - id: tube-and-wire
    topic: site
    era: cold-war
    text: Who works the switchboard, and what do they overhear?
    harder: Which of your voices will they know again?
  - id: blind-spot
    topic: site
    era: modern
    text: Which one spot do the cameras not cover?
    harder: What has been put there instead?
  - id: smart-building
    topic: site
    era: modern
    text: What does the building do by itself, with nobody at the controls?
    harder: What does it do when it counts one person too many?
  - id: no-signal
    topic: site
    era: modern
    text: Where on the site does every phone lose its signal?
    harder: What must be timed to the second in there?
  - id: drone-patrol
    topic: site
    era: modern
    text: What patrols the grounds that is not alive?
    harder: What is it allowed to do without asking a human?
  - id: offline-machine
    topic: site
    era: modern
    text: Where do they keep the one computer that is never online?
    harder: Who sits beside it day and night?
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
  - id: staff-vacancy
    topic: way-in
    text: What job are they so desperate to fill that they will not check references?
    harder: What happened to the last person who held it?
  - id: taken-in
    topic: way-in
    text: What could one of you do to be brought inside as a prisoner?
    harder: How long do their prisoners usually last?
  - id: from-below
    topic: way-in
    text: What runs underneath the place?
    harder: When is it next due to flood?
  - id: earlier-attempt
    topic: way-in
    text: Who tried to get in before you, and how far did they get?
    harder: What did they give away under questioning?
  - id: frontier-train
    topic: way-in
    era: cold-war
    text: On what cultural visit or trade mission do you cross the frontier?
    harder: Which member of the party reports to the secret police?
  - id: body-key
    topic: way-in
    era: modern
    text: Whose face, eye or thumb opens the inner door?
    harder: Why must they be awake and calm when it is scanned?
  - id: careless-post
    topic: way-in
    era: modern
    text: What did an employee give away in a photograph posted online?
    harder: Who posted it on purpose?
  - id: bad-link
    topic: way-in
    era: modern
    text: What message would their head of security be unable to resist opening?
    harder: How close must one of you be standing when it is opened?
  - id: cloned-badge
    topic: way-in
    era: modern
    text: Where will you get near enough to a staff badge to copy it?
    harder: Which door will its owner be using at the same moment?
  - id: online-past
    topic: way-in
    era: modern
    text: What will the guard find when he looks up your cover name online?
    harder: Who has just left a comment under it?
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
  - id: last-one-out
    topic: way-out
    text: Who leaves last, and what must they stay to do?
    harder: Which exit will be gone by then?
  - id: extra-passenger
    topic: way-out
    text: Who will beg to come with you?
    harder: Whose seat would they have to take?
  - id: lying-low
    topic: way-out
    text: Where can you lie low until the search moves on?
    harder: Who comes home early?
  - id: change-of-skin
    topic: way-out
    text: What will you be dressed as when you leave?
    harder: What emergency will people expect you to deal with?
  - id: burnt-bridge
    topic: way-out
    text: What will you wreck behind you to slow the chase?
    harder: Who is still on the wrong side of it?
  - id: night-crossing
    topic: way-out
    era: cold-war
    text: Where is the border wire weakest?
    harder: Who else has paid your guide for tonight?
  - id: footage
    topic: way-out
    era: modern
    text: Where is the footage of your visit stored?
    harder: How many minutes until it is copied somewhere out of reach?
  - id: passport-gate
    topic: way-out
    era: modern
    text: How will you get past the face scanners at the border?
    harder: Which of you is already on file under another name?
  - id: eye-in-the-sky
    topic: way-out
    era: modern
    text: Where can you go that a drone cannot follow?
    harder: Who controls that ground, and hates visitors?
  - id: slow-upload
    topic: way-out
    era: modern
    text: What must finish uploading before you can run?
    harder: Where is the only place with enough signal?
  - id: tracked-car
    topic: way-out
    era: modern
    text: Whose car will you borrow for the getaway?
    harder: What can its owner make it do from a phone?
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
  - id: unplanned-death
    topic: goes-wrong
    text: Who must on no account be hurt?
    harder: Why will they be dressed exactly like the enemy?
  - id: faulty-kit
    topic: goes-wrong
    text: Which piece of your equipment was bought from the lowest bidder?
    harder: Whose life will be hanging on it?
  - id: unreliable-ally
    topic: goes-wrong
    text: Which of your helpers has started to behave oddly?
    harder: What have you already trusted them with?
  - id: brought-forward
    topic: goes-wrong
    text: What news would make the enemy move a day early?
    harder: Which of your preparations would you have to skip?
  - id: missed-schedule
    topic: goes-wrong
    era: cold-war
    text: At what hour must you be on the air to headquarters?
    harder: How close will the detector van be by then?
  - id: phone-left-on
    topic: goes-wrong
    era: modern
    text: Which of you brought a personal phone, and for whose sake?
    harder: What has it been telling the enemy since the airport?
  - id: live-stream
    topic: goes-wrong
    era: modern
    text: Who will be streaming live, just where you need privacy?
    harder: Which viewer will recognize one of you?
  - id: flat-battery
    topic: goes-wrong
    era: modern
    text: What has only twenty minutes of battery?
    harder: What locks, falls or wakes up when it dies?
  - id: faked-voice
    topic: goes-wrong
    era: modern
    text: How will you know that the voice in your earpiece is really a teammate’s?
    harder: Who has overheard that test?
  - id: overnight-update
    topic: goes-wrong
    era: modern
    text: Which of their systems is due for an update tonight?
    harder: What trick of yours stops working halfway through?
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
  - id: rival-command
    topic: saturn
    text: Which local force must be talked into taking the leader’s orders?
    harder: What does its commander want in return?
  - id: same-instant
    topic: saturn
    text: What three things have to happen at the same instant?
    harder: How does the leader give the signal without being heard?
  - id: wartime-network
    topic: saturn
    era: cold-war
    text: Which wartime comrades can the leader still call out?
    harder: Which of them was the informer?
  - id: remote-analyst
    topic: saturn
    era: modern
    text: Who is guiding you from a screen a thousand miles away?
    harder: Who has just walked into their room?
  - id: group-chat
    topic: saturn
    era: modern
    text: What crowd can the leader summon with a single post?
    harder: What will it do on learning that it was used?
  - id: borrowed-feed
    topic: saturn
    era: modern
    text: Which ally will lend the leader a live satellite picture?
    harder: What must you keep that ally from seeing on it?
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
  - id: improvised-weapon
    topic: mars
    text: Where no weapon can be carried in, what will serve as one?
    harder: How many opponents must it last for?
  - id: seeming-accident
    topic: mars
    text: Which death has to look like an accident?
    harder: What expert witness will be standing right there?
  - id: umbrella-range
    topic: mars
    era: cold-war
    text: What silent weapon has the workshop disguised for your killer?
    harder: How close must they get, and for how long?
  - id: shot-sensors
    topic: mars
    era: modern
    text: How will your killer beat the sensors that pinpoint every gunshot?
    harder: How soon does the armed drone arrive?
  - id: pulse-monitor
    topic: mars
    era: modern
    text: Which guard wears a monitor that reports his pulse to the control room?
    harder: Why can he not simply be left alive?
  - id: armoured-convoy
    topic: mars
    era: modern
    text: When does their chief step out of the armoured electric limousine?
    harder: How many phones will be filming?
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
  - id: old-alias
    topic: mercury
    text: Which old false identity will your best liar have to wear again?
    harder: Who is still in love with it?
  - id: staged-quarrel
    topic: mercury
    text: What quarrel will two of you stage in public?
    harder: Which of the accusations is true?
  - id: embassy-reception
    topic: mercury
    era: cold-war
    text: At which embassy party will you drop a false rumour?
    harder: Which guest will cable home to check it?
  - id: deepfake-call
    topic: mercury
    era: modern
    text: Whose face will your best liar borrow for a video call?
    harder: What will they be asked that only the real one knows?
  - id: online-romance
    topic: mercury
    era: modern
    text: Who has spent months messaging a person you invented?
    harder: Why do they insist on meeting tonight?
  - id: fake-startup
    topic: mercury
    era: modern
    text: What does your invented start-up claim to have built?
    harder: Who wants to see it work?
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
  - id: sabotage-point
    topic: vulcan
    text: Which single machine would bring the whole place to a halt?
    harder: Who depends on it to stay alive?
  - id: untested-gadget
    topic: vulcan
    text: What has your fixer brought that has never been tested?
    harder: What did it do to the workshop?
  - id: line-tap
    topic: vulcan
    era: cold-war
    text: Where can their telephone cable be tapped?
    harder: Whose tap is on it already?
  - id: humble-device
    topic: vulcan
    era: modern
    text: Which humble appliance is your way into their network?
    harder: Who is about to unplug it?
  - id: small-drone
    topic: vulcan
    era: modern
    text: What will your smallest drone have to carry, and through what gap?
    harder: How near must its pilot sit?
  - id: bought-exploit
    topic: vulcan
    era: modern
    text: Who sold your fixer the code that breaks their security?
    harder: What else does it do?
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
  - id: the-climb
    topic: pluto
    text: What has to be climbed in the dark?
    harder: Whose lighted window is halfway up?
  - id: shadowing
    topic: pluto
    text: Who must be followed to learn the way?
    harder: Where do they always stop and look back?
  - id: darkroom-minute
    topic: pluto
    era: cold-war
    text: Which papers must be photographed where they lie?
    harder: What has been laid on them to show if they are moved?
  - id: heat-camera
    topic: pluto
    era: modern
    text: How will you hide the warmth of a body from their cameras?
    harder: How long can anyone stand it?
  - id: phone-swap
    topic: pluto
    era: modern
    text: Whose phone must be swapped for a dummy?
    harder: What call are they expecting?
  - id: weighed-floor
    topic: pluto
    era: modern
    text: Which room has sensors that notice a single breath?
    harder: What takes three minutes to do in there?
