# Prompts for Wilderness of Mirrors risks: a turn for Operations, a “yes, but” and a “yes, and”. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: lights-out
    title: Lights out
    operations: Every light in the district dies. When they come back, one person is missing.
    yes_but: your only torch rolls away, still shining.
    yes_and: a power cut gives you five minutes of darkness.
  - id: sealed-orders
    title: Sealed orders
    operations: A teammate drops an envelope from headquarters, marked to be opened on your death.
    yes_but: new orders arrive, and you may not show them to the team.
    yes_and: you get a look at one teammate’s private orders.
  - id: early-guest
    title: The early guest
    operations: The head of the opposition arrives a day early, with a dozen bodyguards.
    yes_but: a visiting dignitary insists on keeping you close.
    yes_and: a visitor’s early arrival draws off half the guards.
  - id: small-witness
    title: A small witness
    operations: A girl of seven has watched the whole thing and is off to tell her father.
    yes_but: a child saw you, and will not be left behind.
    yes_and: a child shows you a way in that no adult knows.
  - id: second-team
    title: The second team
    operations: Headquarters has sent another team on the same job, with orders to tidy up yours.
    yes_but: your side’s reserve team now wants to take command.
    yes_and: a reserve team you were never told of lends you its van.
  - id: cloudburst
    title: Cloudburst
    operations: A storm breaks, and the way you meant to leave is under four feet of water.
    yes_but: a soaking turns your papers to pulp.
    yes_and: a downpour wipes out every track you have left.
  - id: old-flame
    title: An old flame
    operations: The person you once nearly married is here, on the arm of the enemy.
    yes_but: a former lover calls out your real name.
    yes_and: a former lover offers you a key and asks no questions.
  - id: one-body-too-many
    title: One body too many
    operations: You come on a dead man, still warm, with a copy of your plan in his pocket.
    yes_but: you have a stranger’s corpse to hide before the next patrol.
    yes_and: a dead courier’s pass is good until midnight.
  - id: short-count
    title: The short count
    operations: Half the working cash is gone, and only the team knew where it was kept.
    yes_but: you are out of pocket, with money a teammate was owed.
    yes_and: you come away with cash the team knows nothing about.
  - id: crossed-line
    title: Crossed line
    era: cold-war
    operations: Your radio picks up the enemy reading out a list of arrests. You are fourth.
    yes_but: your next message will reach the wrong ears as well.
    yes_and: a wiring fault lets you listen to their commander.
  - id: mans-best-friend
    title: Man’s best friend
    operations: A patrol dog slips its lead and makes straight for your team’s hiding place.
    yes_but: a stray dog adopts you and barks whenever you leave it.
    yes_and: their fiercest dog decides that it belongs to you.
  - id: honour-among-thieves
    title: Honour among thieves
    operations: Fresh tool marks tell you that a freelance thief is after the same prize, and ahead.
    yes_but: a freelancer has been watching, and wants to be cut in.
    yes_and: a rival leaves you her rope and her floor plan.
  - id: carbon-copy
    title: Carbon copy
    era: cold-war
    operations: Among the enemy’s papers is a report on you, in a teammate’s turn of phrase.
    yes_but: headquarters wants a written report on a teammate’s nerve.
    yes_and: a used carbon shows you what headquarters left unsaid.
  - id: slow-watch
    title: The slow watch
    era: cold-war
    operations: Your watch has lost eleven minutes. The others have started without you.
    yes_but: you are now late for the next rendezvous.
    yes_and: their timetable slips, and you gain a quarter of an hour.
  - id: blood-on-the-cuff
    title: Blood on the cuff
    operations: A passing doctor sees blood on your sleeve and calls loudly for a stretcher.
    yes_but: you are cut, and leaving a drop at every third step.
    yes_and: a nurse who sees blood on you offers a back room.
  - id: walk-in
    title: The walk-in
    operations: The enemy chief’s cook begs for asylum, now, for herself and two sons.
    yes_but: you must promise a defector a seat that you do not have.
    yes_and: a would-be defector gives you today’s codes on account.
  - id: recall
    title: The recall
    operations: Headquarters calls the job off without a reason. Only you hear the signal.
    yes_but: you have to disobey a direct order, and it is logged.
    yes_and: a friend in Signals will lose your next unwelcome order.
  - id: flashbulb
    title: Flashbulb
    era: cold-war
    operations: A press photographer catches you full face. His paper goes to bed in an hour.
    yes_but: your picture is on a roll of film in a tourist’s bag.
    yes_and: you get a photograph that a minister would pay to burn.
  - id: down-tools
    title: Down tools
    era: cold-war
    operations: A general strike begins. Pickets hold every gate.
    yes_but: the union wants a favour before your gear moves an inch.
    yes_and: a shop steward will stop all work when you give the nod.
  - id: where-theres-smoke
    title: Where there’s smoke
    operations: Fire breaks out close by, and the wind is carrying it towards what you came for.
    yes_but: your spare clothes and maps go up in flames.
    yes_and: a fire drill empties the next place you need to be.
  - id: empty-post
    title: The empty post
    operations: The teammate who should be covering you is not there. A cigarette still burns.
    yes_but: a teammate’s back goes unwatched in the meantime.
    yes_and: for ten minutes none of the team knows where you are.
  - id: honest-policeman
    title: An honest policeman
    operations: A detective on quite another case orders that no one is to leave.
    yes_but: an officer takes your description and refuses a bribe.
    yes_and: a detective with a grudge lends you his file on the enemy.
  - id: identical-luggage
    title: Identical luggage
    operations: Your bag has been switched for one just like it, holding a wig and a detonator.
    yes_but: your kit has gone off with a stranger’s bags.
    yes_and: a bag picked up in error holds an enemy officer’s uniform.
  - id: feast-day
    title: Feast day
    operations: A street festival surrounds you with masks and firecrackers.
    yes_but: revellers sweep you half a mile from where you should be.
    yes_and: fireworks will cover any noise you make in the next hour.
  - id: acceptable-losses
    title: Acceptable losses
    operations: You learn that headquarters has booked passage home for all the team but one.
    yes_but: headquarters strikes your name from the rescue list.
    yes_and: you secure one spare seat home, to give to whom you like.
  - id: palace-coup
    title: Palace coup
    operations: The enemy’s deputy picks this moment to seize power and demands to know your side.
    yes_but: a far abler officer takes charge of the enemy.
    yes_and: two enemy chiefs blame each other and stop sharing news.
  - id: wet-paint
    title: Wet paint
    operations: The builders have been in. Your maps are useless.
    yes_but: you are marked from hip to shoulder with green paint.
    yes_and: workmen have left you a ladder and three sets of overalls.
  - id: mistaken-identity
    title: Mistaken identity
    era: cold-war
    operations: A countess takes you for her missing heir and sends for her lawyer.
    yes_but: a stranger takes you for his creditor and follows, pleading.
    yes_and: the staff take you for an inspector and long to please.
  - id: familiar-voice
    title: A familiar voice
    era: cold-war
    operations: The enemy plays you a tape of a teammate naming a price. It may have been spliced.
    yes_but: what you really think of the team is now on tape.
    yes_and: you pocket a recording of your own chief telling a lie.
  - id: cold-feet
    title: Cold feet
    operations: A local you need has lost his nerve. He is on his way to confess.
    yes_but: your local contact is so shaken that this is her last job.
    yes_and: a frightened sentry bolts, leaving his rifle and greatcoat.
  - id: loose-button
    title: The loose button
    era: cold-war
    operations: One of your coat buttons comes off in your hand. It has a tiny aerial.
    yes_but: you leave behind a button that your tailor could identify.
    yes_and: you drop a button microphone into just the right pocket.
  - id: with-compliments
    title: With compliments
    operations: A messenger brings champagne from the enemy, with exactly one glass for each of you.
    yes_but: the enemy’s chief has heard of you and asks to meet.
    yes_and: an unknown admirer sends you an invitation for two.
  - id: borrowed-name
    title: A borrowed name
    operations: The alias headquarters gave you belongs to a murderer, as headquarters well knew.
    yes_but: you have to use a teammate’s alias, and ruin it.
    yes_and: any blame will fall on a teammate of your choosing.
  - id: curfew
    title: Curfew
    operations: Curfew in twenty minutes. Patrols will shoot on sight.
    yes_but: the roads close, and you must spend the night where you are.
    yes_and: you acquire a doctor’s permit to travel at any hour.
  - id: other-prisoner
    title: The other prisoner
    operations: Guards march past with a hooded prisoner, who is wearing a teammate’s shoes.
    yes_but: the enemy arrests a waiter for having spoken to you.
    yes_and: a former prisoner draws you their cells from memory.
  - id: prototype
    title: The prototype
    era: cold-war
    operations: A device from your own workshops starts to hum, and every compass points to it.
    yes_but: your best piece of equipment is good for one more use.
    yes_and: one of your gadgets proves to have a second setting.
  - id: class-photograph
    title: The class photograph
    operations: An old photograph shows a teammate arm in arm with the enemy’s chief.
    yes_but: an enemy greets you as an old friend, in front of the team.
    yes_and: you learn where a teammate spent that missing year.
  - id: bitter-coffee
    title: Bitter coffee
    operations: The last thing you drank was drugged. You have ten clear minutes, at a guess.
    yes_but: the pills that keep you going set your hands shaking.
    yes_and: the next watch will drink from a flask that you can reach.
  - id: old-debt
    title: An old debt
    operations: A smuggler who once saved your life appears and wants the favour returned tonight.
    yes_but: you now owe a racketeer, who will name his price later.
    yes_and: a man who owes you his neck turns out to work here.
  - id: white-flag
    title: White flag
    operations: The enemy asks for a truce. A third party is about to destroy you both.
    yes_but: a wounded enemy surrenders to you and must be looked after.
    yes_and: an enemy officer will give you five minutes under truce.
  - id: canary-trap
    title: Separate addresses
    operations: Each of you was given a different meeting place. The enemy is at yours.
    yes_but: you let slip a detail that only a traitor should know.
    yes_and: a lie you planted comes back, and you know from whom.
  - id: moving-day
    title: Moving day
    operations: What you came for is being moved. The escort leaves on the hour.
    yes_but: your safe house has to be cleared and abandoned by dusk.
    yes_and: a removal docket tells you what they are moving, and when.
  - id: glint-of-a-lens
    title: Glint of a lens
    operations: One shot, from neither side. The nearest enemy drops.
    yes_but: a watcher with field glasses has counted your whole team.
    yes_and: a flash of glass shows you where their lookout is hidden.
  - id: next-of-kin
    title: Next of kin
    operations: Your brother, who thinks you sell insurance, hails you and comes hurrying over.
    yes_but: the enemy learns where your family lives.
    yes_and: you find the letters their chief writes to a secret daughter.
  - id: auditor
    title: The auditor
    operations: A man from headquarters has come to watch you. Someone complained.
    yes_but: headquarters freezes your funds pending an inquiry.
    yes_and: a grateful auditor shows you who else is on the payroll.
  - id: length-of-wire
    title: A length of wire
    operations: You feel a wire draw tight across your shin. So far, nothing has gone off.
    yes_but: a silent alarm brings a patrol here in six minutes.
    yes_and: you spot their booby trap and can move it where you please.
  - id: quarantine
    title: Quarantine
    operations: A man collapses. Doctors in masks seal the area with you inside.
    yes_but: you pick up a cough that comes at the worst moments.
    yes_and: talk of a fever keeps the curious well away from you.
  - id: diplomatic-plates
    title: Diplomatic plates
    operations: A neutral consul takes the person you most need under his protection.
    yes_but: an embassy lodges a protest and demands your expulsion.
    yes_and: a bored attaché offers you the use of the diplomatic bag.
  - id: blanks
    title: Blanks
    operations: Your gun is loaded with blanks. A teammate packed it.
    yes_but: you use up a teammate’s ammunition, and they do not know.
    yes_and: you notice which of the team has lately fired a gun.
  - id: last-words
    title: Last words
    operations: A dying stranger grips your arm and says, “Not the blue one.”
    yes_but: a dying man makes you swear to take his medal to his wife.
    yes_and: a dying informer gives you the name behind the whole affair.
  - id: odd-key
    title: The odd key
    operations: Guards begin searching everyone for a stolen key. You find it in your own pocket.
    yes_but: a key you will need later is bent beyond use.
    yes_and: you come away with a pass key that will not be missed today.
  - id: apprentice
    title: The apprentice
    era: cold-war
    operations: A keen young amateur, meaning to help you, sets off a diversion far too soon.
    yes_but: a student has been watching, and means to copy you.
    yes_and: an underpaid typist volunteers to be your eyes inside.
  - id: private-offer
    title: A private offer
    operations: The enemy offers safe conduct to the first of you to name another.
    yes_but: the enemy pays money into your bank, where it will be seen.
    yes_and: their recruiter thinks you are ripe, and starts confiding.
  - id: thin-ice
    title: Thin ice
    operations: The floor gives way. Below is a room that is on no map.
    yes_but: a stair collapses, with the team on the other side of it.
    yes_and: you notice a weak spot that will not bear a pursuer’s weight.
  - id: newsflash
    title: Newsflash
    era: cold-war
    operations: The radio reports your plan, including the parts still to come.
    yes_but: the evening papers will have the story, and most of it right.
    yes_and: a news bulletin sends the police after the wrong gang.
  - id: interpreter
    title: The interpreter
    operations: Your go-between has been altering every message.
    yes_but: the next thing you need is in a dialect none of you reads.
    yes_and: they talk freely in a language they think you do not know.
  - id: friends-upstairs
    title: Friends upstairs
    operations: Your target produces a letter of protection, signed by the head of your service.
    yes_but: you tread on a private scheme of your own director’s.
    yes_and: a deputy director offers to shield you, and only you.
  - id: getaway-car
    title: The getaway car
    operations: Police are towing away your transport, with everything you left hidden in it.
    yes_but: there is now fuel for only half the journey out.
    yes_and: a chauffeur leaves you a fast car with the engine running.
  - id: old-hand
    title: The old hand
    era: cold-war
    operations: A retired spy recognizes your methods and threatens a scene unless she is let in.
    yes_but: a veteran on their side now knows who trained you.
    yes_and: a pensioner shows you the route he used in the war.
  - id: replica
    title: The replica
    operations: There are two of what you are after, going different ways.
    yes_but: one thing you were relying on turns out to be a cheap copy.
    yes_and: you get hold of a replica good enough to fool its owner.
  - id: dead-letter
    title: Dead letter
    era: cold-war
    operations: Headquarters goes silent. A new voice on its frequency asks where you are.
    yes_but: a warning for a teammate reaches you too late.
    yes_and: an uncollected message names a sleeper your side abandoned.
  - id: confetti
    title: Confetti
    operations: A bride runs up and begs you to get her away before the vows.
    yes_but: a tipsy best man insists on presenting you to everyone.
    yes_and: a wedding convoy will carry you past the next checkpoint.
  - id: black-book
    title: The black book
    era: cold-war
    operations: Your worst secret is in a blackmailer’s book. His price is a copy of the plan.
    yes_but: you drop the notebook that lists your local contacts.
    yes_and: you glimpse a list of every official they have bribed.
  - id: that-tune-again
    title: That tune again
    operations: Someone is whistling your old interrogator’s tune, and coming closer.
    yes_but: it brings back your worst night, and you freeze for a minute.
    yes_and: you overhear the tune they whistle to mean “all clear”.
  - id: two-masters
    title: Two masters
    operations: Two superiors send opposite orders. Each calls the other a traitor.
    yes_but: a second department now expects reports on your teammates.
    yes_and: headquarters gives you a direct line, behind the team’s back.
  - id: pigeon-loft
    title: The pigeon loft
    era: cold-war
    operations: A boy lets a pigeon go as you pass. All down the street, shutters close.
    yes_but: startled birds go up and mark your position for a mile.
    yes_and: a pigeon fancier will fly one message out for you, unread.
  - id: change-of-shift
    title: Change of shift
    operations: The usual guards are sent home and replaced by soldiers who do not wear badges.
    yes_but: the man you bribed goes off duty in ten minutes.
    yes_and: each shift thinks that the other is watching the back way.
  - id: bigger-fish
    title: Bigger fish
    operations: You find proof of a far worse plot, due tonight. There is no time to deal with both.
    yes_but: a war criminal you have long hunted is leaving town now.
    yes_and: you turn up the first page of their next scheme.
  - id: white-capsule
    title: The white capsule
    era: cold-war
    operations: Headquarters sends one white capsule. It is meant for a teammate.
    yes_but: "headquarters asks for proof of loyalty: a friend’s name."
    yes_and: you find the charge against a teammate, and can destroy it.
  - id: souvenir
    title: The souvenir
    operations: The owner of a trinket you picked up has sent six men to get it back.
    yes_but: you must part with the one thing you kept from your old life.
    yes_and: you pocket a signet ring that their servants all obey.
  - id: price-on-your-head
    title: A price on your head
    era: cold-war
    operations: Handbills go up with your face and a sum on them.
    yes_but: the reward for you doubles, and your driver has heard.
    yes_and: your reputation so alarms one hireling that he changes sides.
  - id: scapegoat
    title: The scapegoat
    operations: The ministry needs a culprit. The team has until dawn to pick one.
    yes_but: a teammate’s old blunder is entered on your record.
    yes_and: your superior’s blunder is now a secret that you alone keep.
  - id: every-phone
    title: Every phone at once
    era: modern
    operations: Every phone around you chimes. People look at the screen, then at you.
    yes_but: your burner is blown and has to go in the river.
    yes_and: a false emergency alert clears the street for you.
  - id: overhead
    title: Overhead
    era: modern
    operations: A drone drops to head height and follows you.
    yes_but: a drone got your car’s number as you arrived.
    yes_and: their drone lands at your feet, its memory intact.
  - id: face-match
    title: Face match
    era: modern
    operations: A camera swings round. The nearest screen shows your real name.
    yes_but: your face is on file now. The next scanner will know it.
    yes_and: the system has you down as senior staff.
  - id: going-live
    title: Going live
    era: modern
    operations: A teenager is streaming you to nine thousand viewers.
    yes_but: a clip of you is online and gathering views.
    yes_and: a tourist’s video shows the guard typing his code.
  - id: four-per-cent
    title: Four per cent
    era: modern
    operations: The device that the plan depends on shuts down. Someone drained it.
    yes_but: your phone has enough charge for one call.
    yes_and: their radios were left off the chargers all night.
  - id: voice-clone
    title: Your own voice
    era: modern
    operations: In your earpiece, your own voice tells the team to change the plan.
    yes_but: the enemy has enough of your speech to fake it.
    yes_and: you record enough of their chief to fake one order.
  - id: lockdown
    title: Lockdown
    era: modern
    operations: Every electronic lock for a block shuts, with the team on both sides.
    yes_but: your key card will work just once more.
    yes_and: the doors now open for your phone and nobody else’s.
  - id: wrong-chat
    title: Wrong chat
    era: modern
    operations: "A teammate sends you a message meant for someone else: “They suspect nothing.”"
    yes_but: an unknown number has joined the team’s chat.
    yes_and: you are added to the guards’ group chat by mistake.
  - id: ransom-note
    title: Pay to continue
    era: modern
    operations: Hackers freeze every screen, yours and the enemy’s. They will sell to one side.
    yes_but: your files lock, and the price doubles hourly.
    yes_and: a bored hacker offers you one favour, free.
  - id: autopilot
    title: Autopilot
    era: modern
    operations: Your car locks its doors and picks a new destination.
    yes_but: the hire car has logged every stop you made.
    yes_and: you can summon their chief’s car, with no driver.
  - id: unknown-tag
    title: Unknown tag
    era: modern
    operations: Your phone finds a tracker on you. It is registered to a teammate.
    yes_but: something you must keep is reporting its position.
    yes_and: you slip a tracker into the right bag.
  - id: data-dump
    title: The leak
    era: modern
    operations: Your service’s staff list has just been published. You are on page two.
    yes_but: an amateur online has worked out which city you are in.
    yes_and: a leak gives you the home address of every guard.
  - id: no-service
    title: No service
    era: modern
    operations: A jammer starts up. The last word you heard was “run”.
    yes_but: your earpiece is dead until you meet a teammate.
    yes_and: the network drops before they can call for help.
  - id: card-declined
    title: Declined
    era: modern
    operations: Your cards, passport and phone all stop working. Headquarters has erased you.
    yes_but: you have to pay with a card in your real name.
    yes_and: their company card is saved on this phone.
  - id: progress-bar
    title: Progress bar
    era: modern
    operations: A countdown appears on the nearest screen. It started when you came in.
    yes_but: the data you need is still copying. Someone must stay.
    yes_and: you also get a folder that they thought was deleted.
  - id: heat-signature
    title: Warm bodies
    era: modern
    operations: A helicopter with a heat camera starts working towards you.
    yes_but: their sensors have counted exactly how many you are.
    yes_and: your heat scope shows who is behind the next wall.
  - id: remote-pilot
    title: Cleared to fire
    era: modern
    operations: Headquarters has a missile aimed at this spot. You have six minutes.
    yes_but: headquarters saw it all through your body camera.
    yes_and: your camera was off. Only you know what happened.
  - id: home-camera
    title: Someone at the door
    era: modern
    operations: Your doorbell at home sends you a picture. The enemy’s deputy is waving.
    yes_but: your family has seen you on the news and keeps calling.
    yes_and: you get into the cameras in their chief’s house.
  - id: delivery-rider
    title: Your order is here
    era: modern
    operations: A delivery rider finds your hiding place and calls out your code name.
    yes_but: a courier’s helmet camera has caught the whole team.
    yes_and: a rider lends you her jacket, box and scooter.
  - id: listening-speaker
    title: Always listening
    era: modern
    operations: A smart speaker answers a question that you only whispered.
    yes_but: a guard’s watch recorded everything you said.
    yes_and: their voice assistant reads you tomorrow’s diary.
  - id: forced-update
    title: Restarting
    era: modern
    operations: Your equipment begins an update that headquarters did not send.
    yes_but: your software now works only within arm’s reach.
    yes_and: their cameras restart. You have ninety seconds.
  - id: fake-footage
    title: Seeing is believing
    era: modern
    operations: The news shows you shooting a police officer. It never happened.
    yes_but: headquarters thinks that your proof is a fake.
    yes_and: the only footage of you is dismissed as a hoax.
  - id: robot-dog
    title: Four legs, no head
    era: modern
    operations: A patrol robot blocks the way and gives you ten seconds to show a badge.
    yes_but: a cleaning robot has made off with something you dropped.
    yes_and: their robot now takes you for its handler.
  - id: unlocked-screen
    title: Left unlocked
    era: modern
    operations: An enemy’s phone lights up with a call. The picture is a teammate’s.
    yes_but: you leave your phone behind, unlocked.
    yes_and: you get one minute with a teammate’s messages.
