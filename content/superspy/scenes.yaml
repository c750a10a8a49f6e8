# Our own three-Act framework of fallback scenes, each with one thing revealed. In a mission, a
# scene on the `scheme` thread reveals the scheme’s fact for its Act in place of its own.
# Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: left-luggage
    act: 1
    thread: scheme
    title: Left Luggage
    icon: suitcase
    text: A ticket claims a trunk at the station in {city}. In it is {object}. Two places ahead in the queue stands {lieutenant}.
    reveals: The villain’s name, under the trunk’s newest label.
  - id: bankers-steam-bath
    act: 1
    thread: scheme
    title: The Banker Takes the Steam
    icon: steam
    text: A banker in {city} has {object} in his vault. He wears the key even in the steam room, where his bodyguard is the masseur.
    reveals: Whose account has paid for everything so far.
  - id: widows-tea
    act: 1
    thread: scheme
    title: Tea with the Widow
    icon: teapot
    text: The last agent on the case hid {object} at home. His widow wants no more spies in the house. The man reading her meter is armed.
    reveals: Whom the dead agent went to see on his last night.
  - id: mortuary-drawer
    act: 1
    thread: scheme
    title: Drawer Nineteen
    icon: morgue-feet
    text: A courier was found dead at {place}, still holding {object}. A false sister is at the mortuary, signing for his things.
    reveals: Who employed the dead man.
  - id: newspaper-basement
    era: cold-war
    act: 1
    thread: scheme
    title: Spiked
    icon: newspaper
    text: A sacked reporter in {city} traced {object} to its owner. Her only copy of the story is in a bale on its way to the pulper.
    reveals: Who is behind it all, and who had the story killed.
  - id: handover-watched
    act: 1
    thread: scheme
    title: Two Identical Bags
    icon: binoculars
    text: "{Contact} knows when {object} will change hands at {place}. The Spy has one minute to switch the bags."
    reveals: Who was meant to receive it.
  - id: thiefs-auction
    act: 1
    thread: scheme
    title: Finders Keepers
    icon: pay-money
    text: A thief has {object} and will sell at {other_place}. The other bidder has brought no money and three friends.
    reveals: Who wants it back so badly.
  - id: evidence-room
    act: 1
    thread: scheme
    title: Exhibit C
    icon: police-badge
    text: The police in {city} have {object} and no idea what it means. Someone senior has ordered it destroyed tonight.
    reveals: Who leaned on the police.
  - id: tracker-tag
    era: modern
    act: 1
    thread: scheme
    title: The Moving Dot
    icon: position-marker
    text: "{Contact} has slipped a tracker in with {object}. The dot stops at {place}, then starts towards the Spy."
    reveals: Whose door the dot stopped at first.
  - id: online-listing
    era: modern
    act: 1
    thread: scheme
    title: Collection Only
    icon: shopping-cart
    text: A cleaner has put {object} up for sale online, with her address in {city}. The post is nine minutes old.
    reveals: Whose office the cleaner found it in.
  - id: shredder-van
    era: modern
    act: 1
    thread: scheme
    title: Secure Disposal
    icon: trash-can
    text: A shredding van is crossing {city} with {object} aboard. It grinds as it drives, one bin every two minutes.
    reveals: Which customer’s name is on the bin.

  - id: street-photographer
    era: cold-war
    act: 1
    thread: cast
    title: Ready in an Hour
    icon: photo-camera
    text: A street photographer in {city} snapped the wrong pair. He is in his darkroom while two men break up the shop.
    reveals: The print shows {lieutenant} taking orders from {villain}.
  - id: charity-gala
    act: 1
    thread: cast
    title: In Aid of Orphans
    icon: wine-glass
    text: At a charity ball in {city}, the supper seats are auctioned. A stranger outbids the room for the one beside the Spy.
    reveals: The stranger is {villain}, and knows the Spy’s real name.
  - id: night-exchange
    era: cold-war
    act: 1
    thread: cast
    title: Trunk Call
    icon: rotary-phone
    text: The hirelings ring one number at midnight. The Spy can listen at the exchange, by passing as an operator.
    reveals: They answer to {lieutenant}, who answers to {villain}.
  - id: prison-visit
    act: 1
    thread: cast
    title: Visiting Hour
    icon: stopwatch
    text: "{Contact} knows a burglar who turned the job down and is hiding in jail. He will talk if he is moved before six."
    reveals: He was approached by {lieutenant}, on behalf of {villain}.
  - id: bespoke-cartridge
    act: 1
    thread: cast
    title: Spent Brass
    icon: bullets
    text: Someone shoots at the Spy on a street in {city}. A boy pockets the cartridge cases, and a car starts to follow him.
    reveals: The boy saw {lieutenant}. The car belongs to {villain}.
  - id: zoo-meeting
    act: 1
    thread: cast
    title: Feeding Time
    icon: snake
    text: A dismissed servant will meet the Spy in the reptile house. The keeper has locked up early and is opening the tanks.
    reveals: The servant worked for {villain}, and can name the weakness to use.
  - id: lift-from-a-stranger
    act: 1
    thread: cast
    title: A Lift into Town
    icon: umbrella
    text: It is pouring in {city} when a car draws up. In the back, {lieutenant} offers money and a ticket home.
    reveals: The offer comes from {villain}, and will not be made twice.
  - id: searched-room
    act: 1
    thread: cast
    title: Early Back
    icon: door-handle
    text: The Spy’s room in {city} is being searched. The searcher has not heard the door.
    reveals: "{Villain} has a file on the Spy, and has put {lieutenant} in charge of it."
  - id: running-app
    era: modern
    act: 1
    thread: cast
    title: Personal Best
    icon: running-shoe
    text: A bodyguard posts his morning run online. It circles a park in {city}, and for one mile he is alone.
    reveals: He guards {villain}, and is terrified of {lieutenant}.
  - id: tourist-video
    era: modern
    act: 1
    thread: cast
    title: In the Background
    icon: video-camera
    text: A live camera at {other_place} shows two people meeting. The Spy must save the clip before it is wiped.
    reveals: The two are {villain} and {lieutenant}.
  - id: cloned-phone
    era: modern
    act: 1
    thread: cast
    title: Within Three Feet
    icon: tablet
    text: To copy a phone, the Spy must stay beside {lieutenant} for four minutes, in a nightclub in {city}.
    reveals: Every order comes from {villain}. The latest is a picture of the Spy.

  - id: dress-rehearsal
    act: 2
    thread: scheme
    title: Dress Rehearsal
    icon: checklist
    text: In a hangar near {city} the crew walk through their parts. {Witness} has smuggled the Spy in. A head count begins.
    reveals: What the scheme is aimed at.
  - id: questions-in-the-pool
    act: 2
    thread: scheme
    title: The Deep End
    icon: pool-dive
    text: "{Lieutenant} has {witness} tied to a chair in an empty swimming pool, and has turned on the water."
    reveals: What the prisoner knows of the scheme.
  - id: expert-on-the-sleeper
    act: 2
    thread: scheme
    title: Upper Berth
    icon: bunk-beds
    text: "{Witness} has fled {city} with a small child. Hunters are searching the night train. The Spy’s berth will hide only one."
    reveals: How the scheme is meant to work.
  - id: framed-in-the-suite
    act: 2
    thread: scheme
    title: Room Service
    icon: police-car
    text: "{Witness} lies dead in the Spy’s hotel room. The police are in the lift, and a recorder is still running under the bed."
    reveals: What the witness came to say.
  - id: customs-shed
    act: 2
    thread: scheme
    title: Bonded Goods
    icon: wooden-crate
    text: "{Witness} is leaving {city} in a crate, drugged. The customs officer is the Spy’s old friend, a month short of his pension."
    reveals: What the prisoner was not meant to see.
  - id: swap-on-the-sands
    act: 2
    thread: scheme
    title: Fair Exchange
    icon: trade
    text: "{Villain} will trade {witness} for {object}, at {other_place}. Both sides mean to cheat."
    reveals: What the prisoner overheard of the plan.
  - id: locked-ward
    act: 2
    thread: scheme
    title: No Visitors
    icon: hospital-cross
    text: "{Witness} has been declared insane and locked in a private ward in {city}. The next injection is at nine."
    reveals: That the patient’s wild story is the plan, in every detail.
  - id: witness-in-hiding
    act: 2
    thread: scheme
    title: Followed
    icon: footsteps
    text: "{Contact} has hidden {witness} at {other_place}. The Spy arrives, and so does the tail."
    reveals: What the witness ran away from.
  - id: phone-switched-on
    era: modern
    act: 2
    thread: scheme
    title: One Bar
    icon: radio-tower
    text: In hiding at {other_place}, {witness} has just switched on a phone. The Spy has ten minutes’ start.
    reveals: What the witness saved on it.
  - id: talk-them-out
    era: modern
    act: 2
    thread: scheme
    title: Turn Left Now
    icon: headphones
    text: "{Witness} is running from {lieutenant} through a car park. The Spy has the cameras, the gates and an earpiece."
    reveals: The plan, gasped out on the stairs.
  - id: half-the-password
    era: modern
    act: 2
    thread: scheme
    title: Living Proof
    icon: finger-print
    text: The stolen files open only to the thumb of {witness}, who is in a police van crossing {city}.
    reveals: The whole plan, with diagrams.

  - id: dinner-with-the-villain
    act: 2
    thread: cast
    title: Eight for Half Past
    icon: meal
    text: "{Villain} has the Spy to dinner. Across the table sits someone dear to {her}, drinking whatever is poured."
    reveals: The invitation was arranged by {other_contact}, for a fee.
  - id: friends-kitchen
    era: cold-war
    act: 2
    thread: cast
    title: Soup and a Bandage
    icon: cooking-pot
    text: "{Other_contact} feeds the Spy and hangs {their} coat, with the gun in it, out in the hall. The telephone rings once."
    reveals: This ally has been reporting to {villain} from the start.
  - id: recalled
    act: 2
    thread: cast
    title: Recalled
    icon: passport
    text: At the airport in {city}, a man from the Spy’s own network takes {their} passport and evidence. The gate shuts at ten.
    reveals: Someone above the Spy is shielding {villain}.
  - id: lieutenants-price
    act: 2
    thread: cast
    title: Parley
    icon: shaking-hands
    text: "{Lieutenant} comes to {place} unarmed, offering to change sides. The price is the name of the Spy’s source."
    reveals: The offer is real. Someone close has been selling the Spy to {villain}.
  - id: family-wedding
    act: 2
    thread: cast
    title: Friend of the Bride
    icon: diamond-ring
    text: A handover is set for a wedding where the guests know the Spy’s real name. {Villain} has sent a large present.
    reveals: Only {other_contact} could have said whose wedding to choose.
  - id: ministers-shoot
    act: 2
    thread: cast
    title: A Word with the Minister
    icon: duck
    text: The one official who could act hears the Spy out at a duck shoot. He asks who else knows, and sends his loader away.
    reveals: "{Villain} has bought him. No help is coming."
  - id: ally-in-tears
    act: 2
    thread: cast
    title: Sorry About This
    icon: revolver
    text: At {place}, {other_contact} draws a gun on the Spy. The hand is shaking badly.
    reveals: "{Villain} holds a hostage, who dies at midnight unless the Spy does."
  - id: empty-rendezvous
    act: 2
    thread: cast
    title: Too Quiet
    icon: park-bench
    text: "{Other_contact} is late to {place}. Four strangers are early, and each is standing by a way out."
    reveals: The contact gave the Spy away, when {lieutenant} threatened a child.
  - id: faked-confession
    era: modern
    act: 2
    thread: cast
    title: Breaking News
    icon: tv
    text: Every screen in {city} shows the Spy confessing to a bombing. {Their} bank cards stop. So does the taxi.
    reveals: The fake was built from video that {other_contact} sold to {villain}.
  - id: gift-phone
    era: modern
    act: 2
    thread: cast
    title: Running Warm
    icon: battery-25
    text: Three times now, {lieutenant} has arrived first. The Spy’s phone is hot, and a van has pulled up.
    reveals: "{Other_contact} bugged it, and will feed {villain} one lie to make amends."
  - id: account-closed
    era: modern
    act: 2
    thread: cast
    title: Access Denied
    icon: id-card
    text: The safe house in {city} no longer knows the Spy’s face. It locks {her} in and calls someone.
    reveals: "{Villain} has a friend at the Spy’s headquarters, whose name is in the door’s log."

  - id: emptied-villa
    act: 3
    thread: scheme
    title: Dust Sheets
    icon: burning-embers
    text: "{Villain} has left for {site}, and the house is wired to burn. Plans curl in the grate. A cook is locked in the cellar."
    reveals: The weak point, ringed on a scorched plan.
  - id: clock-put-forward
    era: cold-war
    act: 3
    thread: scheme
    title: Ahead of Schedule
    icon: full-motorcycle-helmet
    text: A dispatch rider has the last orders for {site}. The Spy has a baker’s van and three miles in which to catch him.
    reveals: What the guards are told to protect above all.
  - id: traitors-amends
    act: 3
    thread: scheme
    title: Amends
    icon: bandage-roll
    text: A guard who ran from {site} lies shot in the Spy’s car. He has about ten minutes of talk left, and two cars are closing in.
    reveals: The one way to stop it.
  - id: guest-of-honour
    act: 3
    thread: scheme
    title: The Best Seat
    icon: champagne-cork
    text: "{Villain} has saved the Spy a chair with straps and a view of {site}. Flattery will get the whole thing explained."
    reveals: The single step on which the whole scheme hangs.
  - id: radio-mast
    era: cold-war
    act: 3
    thread: scheme
    title: The Mast
    icon: pocket-radio
    text: Orders for {site} pass through one radio hut. Its operator is nineteen, has bolted the door and thinks he is on the right side.
    reveals: What the crew have been warned never to touch.
  - id: paying-off-the-crew
    act: 3
    thread: scheme
    title: Pay Parade
    icon: coffee-cup
    text: Their work at {site} done, the hired hands queue for a bonus and a drink. The Spy saw what went into the urn. Their foreman knows a lot.
    reveals: The flaw that the foreman kept to himself.
  - id: second-string
    act: 3
    thread: scheme
    title: Belt and Braces
    icon: desk
    text: In the office that supplies {site}, a clerk surrenders too readily. He is trying not to look at the second drawer, or at the clock.
    reveals: The planners’ own list of what could stop them.
  - id: sewn-in-the-lining
    act: 3
    thread: scheme
    title: A Second Look
    icon: magnifying-glass
    text: In sight of {site}, the Spy finds a message hidden with {object}. Reading it takes a light, and a patrol is near.
    reveals: How to stop it, from someone who helped to build it.
  - id: jammed-zone
    era: modern
    act: 3
    thread: scheme
    title: No Signal
    icon: aerial-signal
    text: Every phone dies within a mile of {site}. Headquarters was halfway through a sentence. One of the guards is wearing the jammer.
    reveals: The rest of the sentence, which is how to stop it.
  - id: borrowed-headset
    era: modern
    act: 3
    thread: scheme
    title: Training Mode
    icon: vr-headset
    text: The crew rehearsed for {site} in a simulator. The Spy can run it once, blind and deaf in the headset, in their own guardroom.
    reveals: The one move that makes the simulation fail.
  - id: group-chat
    era: modern
    act: 3
    thread: scheme
    title: Someone Is Typing
    icon: conversation
    text: A stolen phone puts the Spy in the crew’s group chat at {site}. They want a selfie to prove that all is well.
    reveals: What the crew are most afraid that someone will do.

  - id: last-supply-run
    act: 3
    thread: cast
    title: With the Groceries
    icon: fruit-bowl
    text: One last delivery is going to {site}. The carrier’s daughter has seen the Spy among the crates and has not yet screamed.
    reveals: She knows the one way in that {lieutenant} does not watch.
  - id: lieutenant-on-the-bridge
    act: 3
    thread: cast
    title: No Handrail
    icon: ladder
    text: "{Lieutenant} holds a high walkway on the way to {site}, and has taken up half the planks."
    reveals: "{Villain} has kept one way out, for one person. That is news to {lieutenant}."
  - id: cavalry-misdirected
    act: 3
    thread: cast
    title: The Wrong Address
    icon: land-mine
    text: Forty police are about to storm a mined warehouse, miles from {site}. Their orders are to arrest the Spy on sight.
    reveals: "{Villain} sent the tip. Saved, they will follow the Spy anywhere."
  - id: roadblock-carnival
    act: 3
    thread: cast
    title: Against the Procession
    icon: drum
    text: The Spy must leave {city} for {site} now, but a parade has shut the roads. {Lieutenant} is on a float.
    reveals: The float is carrying {villain} out of town as well.
  - id: seaplane-at-the-jetty
    act: 3
    thread: cast
    title: One Seat Spare
    icon: speed-boat
    text: "{Villain} is ready to slip away from {site} with a hostage, and offers the Spy the last place and a fresh start."
    reveals: The offer is honest. The hostage has worked one hand free.
  - id: contact-comes-through
    act: 3
    thread: cast
    title: Paid in Full
    icon: key
    text: "{Contact} has followed the Spy to {site} with a stolen pass, and wants paying first."
    reveals: The pass is good for one person, and leads straight to {villain}.
  - id: thieves-fall-out
    act: 3
    thread: cast
    title: Second Thoughts
    icon: pistol-gun
    text: At {site}, the Spy walks in on {lieutenant} holding {villain} at gunpoint. Each makes an offer.
    reveals: Neither means to call it off. Each can be set on the other.
  - id: changing-the-guard
    act: 3
    thread: cast
    title: Roll Call
    icon: police-officer-head
    text: The Spy has got into the crew at {site} when {lieutenant} orders everyone to line up.
    reveals: The crew have not been told what {villain} really intends. Half would walk out.
  - id: drone-picket
    era: modern
    act: 3
    thread: cast
    title: Body Heat
    icon: targeting
    text: Drones with heat cameras ring {site}. They land in turn to change batteries, leaving a gap of forty seconds.
    reveals: "{Lieutenant} flies them from one tablet, which also shows where {villain} is."
  - id: two-feeds
    era: modern
    act: 3
    thread: cast
    title: Split Screen
    icon: pc
    text: As the Spy reaches {site}, {villain} sends live video of someone {she|loves|love}, tied up far away.
    reveals: The clock in the video runs backwards. It is a fake, and nobody is in danger.
  - id: dead-mans-watch
    era: modern
    act: 3
    thread: cast
    title: Resting Pulse
    icon: heart-beats
    text: "{Villain} waits at {site}, wearing a watch that starts everything early if its pulse stops or races."
    reveals: The watch will take any wrist, if it is moved within five seconds.
