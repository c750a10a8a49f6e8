# This kit as it was drawn. Give this file to "spypress kit" to print the same kit again,
# even after spypress's content has changed. To draw something afresh, delete it from "draws".
format: 1
kind: night
game: mirrors
seed: 5
title: Merry Sexton
assignment: Remove whatever we hid in a New Orleans tomb before the family opens it for Tuesday’s funeral.
paper: a4
agents:
- agents/kaberi-dastidar.yaml
- agents/jurgen-lindhorst.yaml
- agents/daphne-tuckwell.yaml
- agents/odile-aubertin.yaml
draws:
  assignments:
  - id: merry-sexton
    title: Merry Sexton
    text: Remove whatever we hid in a New Orleans tomb before the family opens it for Tuesday’s funeral.
  prompts:
  - id: mans-best-friend
    title: Man’s best friend
    operations: A patrol dog slips its lead and makes straight for your team’s hiding place.
    yes_but: a stray dog adopts you and barks whenever you leave it.
    yes_and: their fiercest dog decides that it belongs to you.
  - id: change-of-shift
    title: Change of shift
    operations: The usual guards are sent home and replaced by soldiers who do not wear badges.
    yes_but: the man you bribed goes off duty in ten minutes.
    yes_and: each shift thinks that the other is watching the back way.
  - id: white-capsule
    title: The white capsule
    operations: Headquarters sends you one white capsule, to give a teammate if capture threatens.
    yes_but: 'headquarters asks for proof of loyalty: a friend’s name.'
    yes_and: you find the charge against a teammate, and can destroy it.
  - id: blood-on-the-cuff
    title: Blood on the cuff
    operations: A passing doctor sees blood on your sleeve and calls loudly for a stretcher.
    yes_but: you are cut, and leaving a drop at every third step.
    yes_and: a nurse who sees blood on you offers a back room.
  - id: two-masters
    title: Two masters
    operations: Two of your superiors send opposite orders. Each says the other is a traitor.
    yes_but: a second department now expects reports on your teammates.
    yes_and: headquarters gives you a direct line, behind the team’s back.
  - id: odd-key
    title: The odd key
    operations: Guards begin searching everyone for a stolen key. You find it in your own pocket.
    yes_but: a key you will need later is bent beyond use.
    yes_and: you come away with a pass key that will not be missed today.
  - id: old-flame
    title: An old flame
    operations: The person you once nearly married is here, on the arm of the enemy.
    yes_but: a former lover calls out your real name.
    yes_and: a former lover offers you a key and asks no questions.
  - id: apprentice
    title: The apprentice
    operations: A keen young amateur, meaning to help you, sets off a diversion far too soon.
    yes_but: a student has been watching, and means to copy you.
    yes_and: an underpaid typist volunteers to be your eyes inside.
  - id: thin-ice
    title: Thin ice
    operations: The floor gives way nearby, and lays open a room that is on none of the maps.
    yes_but: a stair collapses, with the team on the other side of it.
    yes_and: you notice a weak spot that will not bear a pursuer’s weight.
  - id: where-theres-smoke
    title: Where there’s smoke
    operations: Fire breaks out close by, and the wind is carrying it towards what you came for.
    yes_but: your spare clothes and maps go up in flames.
    yes_and: a fire drill empties the next place you need to be.
  - id: second-team
    title: The second team
    operations: Headquarters has sent another team on the same job, with orders to tidy up yours.
    yes_but: your side’s reserve team now wants to take command.
    yes_and: a reserve team you were never told of lends you its van.
  - id: diplomatic-plates
    title: Diplomatic plates
    operations: Up drives a neutral consul, to place the person you most need under his protection.
    yes_but: an embassy lodges a protest and demands your expulsion.
    yes_and: a bored attaché offers you the use of the diplomatic bag.
  - id: other-prisoner
    title: The other prisoner
    operations: Guards march past with a hooded prisoner, who is wearing a teammate’s shoes.
    yes_but: the enemy arrests a waiter for having spoken to you.
    yes_and: a former prisoner draws you their cells from memory.
  - id: friends-upstairs
    title: Friends upstairs
    operations: Your target produces a letter of protection, signed by the head of your service.
    yes_but: you tread on a private scheme of your own director’s.
    yes_and: a deputy director offers to shield you, and only you.
  - id: empty-post
    title: The empty post
    operations: The teammate who should be covering you is not there. A cigarette still burns.
    yes_but: a teammate’s back goes unwatched in the meantime.
    yes_and: for ten minutes none of the team knows where you are.
  - id: old-hand
    title: The old hand
    operations: A retired spy recognizes your methods and threatens a scene unless she is let in.
    yes_but: a veteran on their side now knows who trained you.
    yes_and: a pensioner shows you the route he used in the war.
  - id: recall
    title: The recall
    operations: Headquarters calls the job off without a reason. Only you hear the signal.
    yes_but: you have to disobey a direct order, and it is logged.
    yes_and: a friend in Signals will lose your next unwelcome order.
  - id: glint-of-a-lens
    title: Glint of a lens
    operations: A marksman who belongs to neither side fires once, and the nearest enemy drops.
    yes_but: a watcher with field glasses has counted your whole team.
    yes_and: a flash of glass shows you where their lookout is hidden.
  - id: length-of-wire
    title: A length of wire
    operations: You feel a wire draw tight across your shin. So far, nothing has gone off.
    yes_but: a silent alarm brings a patrol here in six minutes.
    yes_and: you spot their booby trap and can move it where you please.
  - id: acceptable-losses
    title: Acceptable losses
    operations: You learn that headquarters has booked passage home for all the team but one.
    yes_but: headquarters strikes your name from the rescue list.
    yes_and: you secure one spare seat home, to give to whom you like.
  - id: blanks
    title: Blanks
    operations: One box of the team’s ammunition is blanks. The teammate who drew it knows which.
    yes_but: you use up a teammate’s ammunition, and they do not know.
    yes_and: you notice which of the team has lately fired a gun.
  - id: early-guest
    title: The early guest
    operations: The head of the opposition arrives a day early, with a dozen bodyguards.
    yes_but: a visiting dignitary insists on keeping you close.
    yes_and: a visitor’s early arrival draws off half the guards.
  - id: quarantine
    title: Quarantine
    operations: A man collapses with a fever, and doctors in masks seal the area with you inside.
    yes_but: you pick up a cough that comes at the worst moments.
    yes_and: a rumour of typhoid keeps the curious well away from you.
  - id: canary-trap
    title: Separate addresses
    operations: Each of you was told a different meeting place. The enemy is waiting at yours.
    yes_but: you let slip a detail that only a traitor should know.
    yes_and: a false detail you planted comes back, and you know from whom.
  - id: price-on-your-head
    title: A price on your head
    operations: Handbills appear with your face and a sum on them. The locals are comparing notes.
    yes_but: the reward for you doubles, and your driver has heard.
    yes_and: your reputation so alarms one hireling that he changes sides.
  - id: curfew
    title: Curfew
    operations: Loudspeakers announce a curfew in twenty minutes, with orders to shoot on sight.
    yes_but: the roads close, and you must spend the night where you are.
    yes_and: you acquire a doctor’s permit to travel at any hour.
  - id: one-body-too-many
    title: One body too many
    operations: You come on a dead man, still warm, with a copy of your plan in his pocket.
    yes_but: you have a stranger’s corpse to hide before the next patrol.
    yes_and: a dead courier’s pass is good until midnight.
  - id: moving-day
    title: Moving day
    operations: What you came for is being packed for removal. The escort leaves on the hour.
    yes_but: your safe house has to be cleared and abandoned by dusk.
    yes_and: a removal docket tells you what they are moving, and when.
  - id: old-debt
    title: An old debt
    operations: A smuggler who once saved your life appears and wants the favour returned tonight.
    yes_but: you now owe a racketeer, who will name his price later.
    yes_and: a man who owes you his neck turns out to work here.
  - id: honour-among-thieves
    title: Honour among thieves
    operations: Fresh tool marks tell you that a freelance thief is after the same prize, and ahead.
    yes_but: a freelancer has been watching, and wants to be cut in.
    yes_and: a rival leaves you her rope and her floor plan.
  - id: confetti
    title: Confetti
    operations: A wedding party descends, and the bride begs you to get her away before the vows.
    yes_but: a tipsy best man insists on presenting you to everyone.
    yes_and: a wedding convoy will carry you past the next checkpoint.
  - id: dead-letter
    title: Dead letter
    operations: Headquarters stops answering. On its frequency a new voice asks where you all are.
    yes_but: a warning meant for a teammate reaches you too late to help.
    yes_and: an uncollected message names a sleeper your side abandoned.
  - id: that-tune-again
    title: That tune again
    operations: You hear the tune your interrogator used to whistle. It is coming closer.
    yes_but: it brings back your worst night, and you freeze for a minute.
    yes_and: you overhear the tune they whistle to mean “all clear”.
  - id: short-count
    title: The short count
    operations: Half the working cash is gone, and only the team knew where it was kept.
    yes_but: you are out of pocket, with money a teammate was owed.
    yes_and: you come away with cash the team knows nothing about.
  - id: palace-coup
    title: Palace coup
    operations: The enemy’s deputy picks this moment to seize power and demands to know your side.
    yes_but: a far abler officer takes charge of the enemy.
    yes_and: two enemy chiefs blame each other and stop sharing news.
  - id: down-tools
    title: Down tools
    operations: Whistles blow for a general strike. No wheel will turn, and pickets hold every gate.
    yes_but: the union wants a favour before your gear moves an inch.
    yes_and: a shop steward will stop all work when you give the nod.
  - id: lights-out
    title: Lights out
    operations: Every light in the district dies. When they come back, one person is missing.
    yes_but: your only torch rolls away, still shining.
    yes_and: a power cut gives you five minutes of darkness.
  - id: next-of-kin
    title: Next of kin
    operations: Your brother, who thinks you sell insurance, hails you and comes hurrying over.
    yes_but: the enemy learns where your family lives.
    yes_and: you find the letters their chief writes to a secret daughter.
  - id: wet-paint
    title: Wet paint
    operations: Builders have been at work since your maps were drawn. Nothing is where it was.
    yes_but: you are marked from hip to shoulder with green paint.
    yes_and: workmen have left you a ladder and three sets of overalls.
  - id: mistaken-identity
    title: Mistaken identity
    operations: An old countess takes you for her missing heir, and sends for the family lawyer.
    yes_but: a stranger takes you for his creditor and follows, pleading.
    yes_and: the staff take you for an inspector and long to please.
  - id: cloudburst
    title: Cloudburst
    operations: A storm breaks, and the way you meant to leave is under four feet of water.
    yes_but: a soaking turns your papers to pulp.
    yes_and: a downpour wipes out every track you have left.
  - id: bigger-fish
    title: Bigger fish
    operations: You find proof of a far worse plot, due tonight. There is no time to deal with both.
    yes_but: a war criminal you have long hunted is leaving town now.
    yes_and: you turn up the first page of their next scheme.
  - id: prototype
    title: The prototype
    operations: A device from your own workshops starts to hum, and every compass points to it.
    yes_but: your best piece of equipment is good for one more use.
    yes_and: one of your gadgets proves to have a second setting.
  - id: feast-day
    title: Feast day
    operations: A festival that was on no calendar surrounds you with masks and firecrackers.
    yes_but: revellers sweep you half a mile from where you should be.
    yes_and: fireworks will cover any noise you make in the next hour.
  - id: sealed-orders
    title: Sealed orders
    operations: A teammate drops an envelope from headquarters, marked to be opened on your death.
    yes_but: new orders arrive, and you may not show them to the team.
    yes_and: you get a look at one teammate’s private orders.
  - id: familiar-voice
    title: A familiar voice
    operations: The enemy plays you a tape of a teammate naming a price. It may have been spliced.
    yes_but: what you really think of the team is now on tape.
    yes_and: you pocket a recording of your own chief telling a lie.
  - id: replica
    title: The replica
    operations: There prove to be two of what you are after, and they are going different ways.
    yes_but: one thing you were relying on turns out to be a cheap copy.
    yes_and: you get hold of a replica good enough to fool its owner.
  - id: borrowed-name
    title: A borrowed name
    operations: The alias headquarters gave you belongs to a murderer, as headquarters well knew.
    yes_but: you have to use a teammate’s alias, and ruin it.
    yes_and: any blame will fall on a teammate of your choosing.
  - id: scapegoat
    title: The scapegoat
    operations: Your ministry needs a culprit for the last affair, and asks the team to pick one.
    yes_but: a teammate’s old blunder is entered on your record.
    yes_and: your superior’s blunder is now a secret that you alone keep.
  - id: small-witness
    title: A small witness
    operations: A girl of seven has watched the whole thing and is off to tell her father.
    yes_but: a child saw you, and will not be left behind.
    yes_and: a child shows you a way in that no adult knows.
  - id: getaway-car
    title: The getaway car
    operations: Police are towing away your transport, with everything you left hidden in it.
    yes_but: there is now fuel for only half the journey out.
    yes_and: a chauffeur leaves you a fast car with the engine running.
  - id: with-compliments
    title: With compliments
    operations: A messenger brings champagne from the enemy, with exactly one glass for each of you.
    yes_but: the enemy’s chief has heard of you and asks to meet.
    yes_and: an unknown admirer sends you an invitation for two.
  - id: crossed-line
    title: Crossed line
    operations: Your radio picks up the enemy reading out a list of arrests. You are fourth.
    yes_but: your next message will reach the wrong ears as well.
    yes_and: a wiring fault lets you listen to their commander.
  - id: slow-watch
    title: The slow watch
    operations: Your watch has lost eleven minutes. The others have started without you.
    yes_but: you are now late for the next rendezvous.
    yes_and: their timetable slips, and you gain a quarter of an hour.
  risks:
  - id: ministers-debt
    aoe: saturn
    text: Wake a minister at three to call in a wartime debt.
  - id: hold-the-driver
    aoe: saturn
    text: Order the driver to wait while the sirens close in.
  - id: three-doors
    aoe: saturn
    text: Send three squads through three doors on one whistle.
  - id: rally-the-passengers
    aoe: saturn
    text: Rally the ferry passengers to rush the wheelhouse.
  - id: dock-strike
    aoe: saturn
    text: Get a dock gang to load one crate in mid-strike.
  - id: talk-down-the-clerk
    aoe: saturn
    text: Talk a frightened clerk across a minefield by radio.
  - id: bankers-brandy
    aoe: mars
    text: Poison the banker’s brandy while he cuts your cigar.
  - id: coast-road
    aoe: mars
    text: Run the paymaster’s limousine off the coast road.
  - id: one-revolver
    aoe: mars
    text: Hold the stairs against five men with one revolver.
  - id: towpath-sentry
    aoe: mars
    text: Drown the towpath sentry before his relief arrives.
  - id: cymbal-crash
    aoe: mars
    text: Shoot the colonel on parade from among the bandsmen.
  - id: cable-car
    aoe: mars
    text: Knife the informer on a packed San Francisco tram.
  - id: widows-letter
    aoe: mercury
    text: Swear to the widow that her husband is alive and talking.
  - id: propose-marriage
    aoe: mercury
    text: Propose to the envoy’s secretary under a dead man’s name.
  - id: visiting-surgeon
    aoe: mercury
    text: Pass as the surgeon with the patient on the table.
  - id: baccarat-bluff
    aoe: mercury
    text: Stake a shipping line you do not own at baccarat.
  - id: frame-the-deputy
    aoe: mercury
    text: Convince your interrogator that his deputy is the mole.
  - id: false-confession
    aoe: mercury
    text: Confess to the wrong crime to get into the right cell.
  - id: seaplane-fuel-line
    aoe: vulcan
    text: Mend the seaplane’s fuel line in mid-air.
  - id: recut-tape
    aoe: vulcan
    text: Recut the general’s taped speech into a surrender.
  - id: casino-blackout
    aoe: vulcan
    text: Black out the casino and spare the hospital next door.
  - id: limpet-mine
    aoe: vulcan
    text: Defuse a limpet mine by touch in black water.
  - id: live-rail
    aoe: vulcan
    text: Splice into the hotline from beside a live rail.
  - id: phantom-bombers
    aoe: vulcan
    text: Draw off the night fighters with a foil-hung balloon.
  - id: cabinet-table
    aoe: pluto
    text: Lie under the table while the war cabinet sits.
  - id: sleeping-courier
    aoe: pluto
    text: Unchain the briefcase from a sleeping courier’s wrist.
  - id: icy-ledge
    aoe: pluto
    text: Edge along an icy ledge to the ninth-floor code room.
  - id: under-the-train
    aoe: pluto
    text: Cross the frontier slung beneath a mail train.
  - id: key-in-the-waltz
    aoe: pluto
    text: Lift the vault key from your partner during a waltz.
  - id: fish-market-tail
    aoe: pluto
    text: Tail your old instructor through an empty fish market.
  questions:
  - id: ambitious-deputy
    topic: opposition
    text: Who stands to take over if the opposition’s chief falls?
    harder: For what crime of their own do they mean to frame your team?
  - id: bought-official
    topic: opposition
    text: Which local official dines with the opposition every Friday?
    harder: Whose false passport is lying on that official’s desk?
  - id: the-alarm
    topic: site
    text: How is the alarm raised?
    harder: At what stage will you have to set it off yourselves?
  - id: blank-on-the-map
    topic: site
    text: 'One part of the site is left blank on every map: what is kept there?'
    harder: Why does your route run straight through it?
  - id: expected-guest
    topic: way-in
    text: 'A visitor is expected whom nobody at the site has met: who is it?'
    harder: How soon after you will the real one turn up?
  - id: regular-delivery
    topic: way-in
    text: Which regular delivery is waved through with hardly a glance?
    harder: Into what machinery is the load tipped once it is inside?
  - id: first-pursuer
    topic: way-out
    text: Who will be first to come after you?
    harder: Which stretch of your route do they know better than you?
  - id: awkward-load
    topic: way-out
    text: What will you be carrying on the way out that you did not have on the way in?
    harder: How does it draw attention to itself when jolted?
  - id: head-office
    topic: goes-wrong
    text: What one thing has your own service forbidden on this job?
    harder: Who has been sent to stop you when you do it anyway?
  - id: weather
    topic: goes-wrong
    text: What kind of weather would wreck your timetable?
    harder: When it comes, which of you will be caught in the open?
  - id: noisy-ground
    topic: pluto
    text: On the stretch that must be crossed in silence, what lies underfoot?
    harder: Who is lying awake a few feet away with a shotgun?
  - id: their-machine
    topic: vulcan
    text: 'The other side has a machine your fixer has only read about: what does it do?'
    harder: Why must it be taken apart while it is running?
  villains:
  - id: edith-voll
    schemes:
    - perfect-secretaries
    - sleep-clinic
    - false-defector
    type: sociopath
    name: Miss Edith Voll
    want: To own important people as others own porcelain, in complete sets.
    method: Was governess to the best families, and knows what each child is afraid of.
    weakness: Keeps her evidence in a doll’s house, and would run into a fire for it.
    lieutenant: Young Anatole, her first charge, is now a grey strangler with lovely manners.
    presses:
      love: The Spy’s lover grew up under Voll, and still writes every Sunday, telling everything.
      loyalty: Pride of place in the collection goes to the Spy’s chief, who begs her not to ask why.
      curiosity: Voll calls the Spy by a nursery name that she had forgotten and never told a soul.
  - id: premier-aldrask
    schemes:
    - ice-furnace
    - canal-wreck
    - salted-island
    type: rogue-nation
    name: Premier Sunniva Aldrask
    want: All the world’s traffic forced north, through the toll ports of icebound Skarvik.
    method: Lends out engineers and pilots free of charge, each with sealed orders.
    weakness: Her treasury is empty, and her soldiers have been paid in promises since March.
    lieutenant: Captain Eskil Rauk of the icebreaker fleet has seven fingers and no small talk.
    presses:
      curiosity: Skarvik has a town that is on no map. A postcard from it arrives in the Spy’s own writing.
      way-out: Aldrask offers to have the Spy certified lost on a glacier, with a body to match.
      homeland: The port where the Spy grew up is on Aldrask’s list of harbours that must close for good.
  locations:
  - id: floating-market
    title: The Floating Market
    where: Thonburi, Bangkok
    text: Sampans knock together, heaped with limes and charcoal stoves. A long-tailed boat snarls past and sets them all rocking.
    opening: For five minutes at the morning crush you can walk from bank to bank.
    danger: River police have chained the canal’s only outlet.
  - id: radar-line
    title: The Radar Station
    where: Baffin Island
    text: One white dome hums on a black headland. Ropes link the huts, and the mess is showing its only film for the fortieth time.
    opening: The cook has a dog team and a low opinion of the commander.
    danger: A bear is at the rubbish tip, between you and the airstrip.
  contacts:
  - id: society-dentist
    name: Dr Nazli Gabbour
    role: Society dentist in Cairo
    offers: Whatever the general staff mumble as they come round from the gas.
    price: Recover six letters that she wrote, unwisely, to a cavalry officer.
    doubt: The filling that she replaced unasked has begun to ache near wireless sets.
  orders:
  - id: understudy
    kind: harmless
    charge: The subject has become too valuable to be seen everywhere the work requires. The service has resolved to train a decoy.
    method: You are the decoy. Adopt one of the subject’s gestures and one turn of phrase, and practise both. Deny any resemblance.
  - id: slow-watch
    kind: harmless
    charge: Twice this year the subject has been ninety seconds late at a rendezvous. We believe the wristwatch has been got at.
    method: Ask the subject the time on three separate occasions. After each answer consult your own watch, frown and write it down.
  - id: laundry-mark
    kind: harmless
    charge: 'Chalk has been found on the subject’s overcoat: a small cross, of the kind that pavement teams use to pick out their quarry.'
    method: Brush down the subject’s back and shoulders after every crowd or vehicle. Pocket anything you find, even if it is only fluff.
  - id: long-service
    kind: harmless
    charge: In closed session, the honours committee has discussed the subject. The decision is final, but one particular is wanting.
    method: Obtain the subject’s hat, glove and collar sizes before the mission ends. Estimate by eye where you can. Give no reason.
  - id: copied-keys
    kind: abeyance
    charge: Wax was found in the wards of the cipher room key after the subject’s night on duty. Our signals have been read ever since.
    method: No passage home is booked. The subject is to drown, or be found as if drowned, with drink enough to satisfy a coroner.
    truth: Innocent. The duty officer took the impression and drafted this order, and is the voice on the team’s radio tonight.
