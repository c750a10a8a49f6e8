# Our own three-Act framework of fallback scenes, each with one thing revealed. In a mission, a
# scene on the `scheme` thread reveals the scheme’s fact for its Act in place of its own.
# `clues` are two things, to be found in any earlier scene, that bring the Spy to this one; they
# label the arrows in the mission’s diagram. No scene kills the villain, the lieutenant, the witness
# or the ally, and Act 3 stops at the edge of the site. Model-written.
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
    clues: [A left-luggage ticket, A station porter’s receipt]
  - id: bankers-steam-bath
    act: 1
    thread: scheme
    title: The Banker Takes the Steam
    icon: steam
    text: A banker in {city} has {object} in his vault. He wears the key even in the steam room, where his bodyguard is the masseur.
    reveals: Whose account has paid for everything so far.
    clues: [A private bank’s cheque, A banker’s bathhouse token]
  - id: widows-tea
    act: 1
    thread: scheme
    title: Tea with the Widow
    icon: teapot
    text: The last agent on the case hid {object} at home. His widow wants no more spies in the house. The man reading her meter is armed.
    reveals: Whom the dead agent went to see on his last night.
    clues: [A dead agent’s address, An unposted letter home]
  - id: mortuary-drawer
    act: 1
    thread: scheme
    title: Drawer Nineteen
    icon: morgue-feet
    text: A courier was found dead at {place}, still holding {object}. A false sister is at the mortuary, signing for his things.
    reveals: Who employed the dead man.
    clues: [A report of a dead courier, A mortuary’s claim form]
  - id: newspaper-basement
    era: cold-war
    act: 1
    thread: scheme
    title: Spiked
    icon: newspaper
    text: A sacked reporter in {city} traced {object} to its owner. Her only copy of the story is in a bale on its way to the pulper.
    reveals: Who is behind it all, and who had the story killed.
    clues: [A reporter’s visiting card, A proof of half a story]
  - id: handover-watched
    act: 1
    thread: scheme
    title: Two Identical Bags
    icon: binoculars
    text: "{Ally} knows when {object} will change hands at {place}. The Spy has one minute to switch the bags."
    reveals: Who was meant to receive it.
    clues: [A receipt for twin bags, A time set for a handover]
  - id: thiefs-auction
    act: 1
    thread: scheme
    title: Finders Keepers
    icon: pay-money
    text: A thief has {object} and will sell at {other_place}. The other bidder has brought no money and three friends.
    reveals: Who wants it back so badly.
    clues: [A thief’s asking price, Talk of a private sale]
  - id: evidence-room
    act: 1
    thread: scheme
    title: Exhibit C
    icon: police-badge
    text: The police in {city} have {object} and no idea what it means. Someone senior has ordered it destroyed tonight.
    reveals: Who leaned on the police.
    clues: [A police property slip, An order to burn an exhibit]
  - id: tracker-tag
    era: modern
    act: 1
    thread: scheme
    title: The Moving Dot
    icon: position-marker
    text: "{Traitor} has slipped a tracker in with {object}. The dot stops at {place}, then starts towards the Spy."
    reveals: Whose door the dot stopped at first.
    clues: [A link to a live map, A tracker’s pairing code]
  - id: online-listing
    era: modern
    act: 1
    thread: scheme
    title: Collection Only
    icon: shopping-cart
    text: A cleaner has put {object} up for sale online, with her address in {city}. The post is nine minutes old.
    reveals: Whose office the cleaner found it in.
    clues: [A screenshot of an advert, A cleaner’s user name]
  - id: shredder-van
    era: modern
    act: 1
    thread: scheme
    title: Secure Disposal
    icon: trash-can
    text: A shredding van is crossing {city} with {object} aboard. It grinds as it drives, one bin every two minutes.
    reveals: Which customer’s name is on the bin.
    clues: [A shredding firm’s docket, A van’s collection round]

  - id: street-photographer
    era: cold-war
    act: 1
    thread: cast
    title: Ready in an Hour
    icon: photo-camera
    text: A street photographer in {city} snapped the wrong pair. He is in his darkroom while two men break up the shop.
    reveals: The print shows {lieutenant} taking orders from {villain}.
    clues: [A photographer’s ticket, An order to find a negative]
  - id: charity-gala
    act: 1
    thread: cast
    title: In Aid of Orphans
    icon: wine-glass
    text: At a charity ball in {city}, the supper seats are auctioned. A stranger outbids the room for the one beside the Spy.
    reveals: The stranger is {villain}, and knows the Spy’s real name.
    clues: [A ticket to a charity ball, "A guest list, one name ringed"]
  - id: night-exchange
    era: cold-war
    act: 1
    thread: cast
    title: Trunk Call
    icon: rotary-phone
    text: The hirelings ring one number at midnight. The Spy can listen at the exchange, by passing as an operator.
    reveals: They answer to {lieutenant}, who answers to {villain}.
    clues: [A number to ring at midnight, A bill for nightly calls]
  - id: prison-visit
    act: 1
    thread: cast
    title: Visiting Hour
    icon: stopwatch
    text: "{Ally} knows a burglar who turned the job down and is hiding in jail. He will talk if he is moved before six."
    reveals: He was approached by {lieutenant}, on behalf of {villain}.
    clues: ["A burglar’s name, struck out", A prison visiting order]
  - id: bespoke-cartridge
    act: 1
    thread: cast
    title: Spent Brass
    icon: bullets
    text: Someone shoots at the Spy on a street in {city}. A boy pockets the cartridge cases, and a car starts to follow him.
    reveals: The boy saw {lieutenant}. The car belongs to {villain}.
    clues: ["A gunman has {their} picture", "They know {their} route"]
  - id: zoo-meeting
    act: 1
    thread: cast
    title: Feeding Time
    icon: snake
    text: A dismissed servant will meet the Spy in the reptile house. The keeper has locked up early and is opening the tanks.
    reveals: The servant worked for {villain}, and can name the weakness to use.
    clues: [A zoo ticket with a time on, A sacked servant’s letter]
  - id: lift-from-a-stranger
    act: 1
    thread: cast
    title: A Lift into Town
    icon: umbrella
    text: A chauffeur with an umbrella steers the Spy to a car in {city}. In the back, {lieutenant} offers money and a ticket home.
    reveals: The offer comes from {villain}, and will not be made twice.
    clues: [A car that keeps pace, "A ticket home in {their} name"]
  - id: searched-room
    act: 1
    thread: cast
    title: Early Back
    icon: door-handle
    text: The Spy’s room in {city} is being searched. The searcher has not heard the door.
    reveals: "{Villain} has a file on the Spy, and has put {lieutenant} in charge of it."
    clues: ["They know {their} hotel", "A copy of {their} room key"]
  - id: running-app
    era: modern
    act: 1
    thread: cast
    title: Personal Best
    icon: running-shoe
    text: A bodyguard posts his morning run online. It circles a park in {city}, and for one mile he is alone.
    reveals: He guards {villain}, and is terrified of {lieutenant}.
    clues: [A bodyguard’s fitness watch, A running club’s tag]
  - id: tourist-video
    era: modern
    act: 1
    thread: cast
    title: In the Background
    icon: video-camera
    text: A live camera at {other_place} shows two people meeting. The Spy must save the clip before it is wiped.
    reveals: The two are {villain} and {lieutenant}.
    clues: [A link to a live camera, The time of a past meeting]
  - id: cloned-phone
    era: modern
    act: 1
    thread: cast
    title: Within Three Feet
    icon: tablet
    text: To copy a phone, the Spy must stay beside {lieutenant} for four minutes, in a nightclub in {city}.
    reveals: Every order comes from {villain}. The latest is a picture of the Spy.
    clues: [A nightclub wristband, A text booking a club table]

  - id: dress-rehearsal
    act: 2
    thread: scheme
    title: Dress Rehearsal
    icon: checklist
    text: In a hangar near {city} the crew walk through their parts. {Witness}, who can explain it all, smuggles the Spy in. A head count begins.
    reveals: What the scheme is aimed at.
    clues: [A rent bill for a hangar, A call to a rehearsal]
  - id: questions-in-the-pool
    act: 2
    thread: scheme
    title: The Deep End
    icon: pool-dive
    text: "{Lieutenant} has {witness} tied to a chair in an empty swimming pool, and has turned on the water."
    reveals: What {witness} knows of the scheme.
    clues: [A key to some disused baths, An order to fill a pool]
  - id: expert-on-the-sleeper
    act: 2
    thread: scheme
    title: Upper Berth
    icon: bunk-beds
    text: "{Witness} is fleeing {city} on the night train, with hunters searching every coach. The Spy’s berth will hide only one."
    reveals: How the scheme is meant to work.
    clues: [A sleeper reservation, "A night train, underlined"]
  - id: framed-in-the-suite
    act: 2
    thread: scheme
    title: Room Service
    icon: police-car
    text: "{Witness} lies drugged in the Spy’s hotel room, beside a ransom note. The police are in the lift. A recorder is running under the bed."
    reveals: What {witness} came to say.
    clues: ["A caller at {their} hotel", "{Their} room number, on a pad"]
  - id: customs-shed
    act: 2
    thread: scheme
    title: Bonded Goods
    icon: wooden-crate
    text: "{Witness} is leaving {city} in a crate, drugged. The customs officer is the Spy’s old friend, a month short of his pension."
    reveals: What {witness} was not meant to see.
    clues: [A waybill for one crate, A bill for drilling air holes]
  - id: swap-on-the-sands
    act: 2
    thread: scheme
    title: Fair Exchange
    icon: trade
    text: "{Villain} sends word that {witness} is a prisoner, to be traded for {object} at {other_place}. Both sides mean to cheat."
    reveals: What {witness} overheard of the plan.
    clues: [A note offering a trade, A photograph of a prisoner]
  - id: locked-ward
    act: 2
    thread: scheme
    title: No Visitors
    icon: hospital-cross
    text: "{Witness} has been declared insane and locked in a private ward in {city}. The next injection is at nine."
    reveals: That the patient’s wild story is the plan, in every detail.
    clues: [A private ward’s bill, A forged committal order]
  - id: witness-in-hiding
    act: 2
    thread: scheme
    title: Followed
    icon: footsteps
    text: "{Ally} has hidden {witness} at {other_place}. The Spy arrives, and so do the two men who have been following {her}."
    reveals: What {witness} ran away from.
    clues: [Word of a fugitive in hiding, A friend’s coded postcard]
  - id: phone-switched-on
    era: modern
    act: 2
    thread: scheme
    title: One Bar
    icon: radio-tower
    text: In hiding at {other_place}, {witness} has just switched on a phone. The Spy has ten minutes’ start on the hunters.
    reveals: What {witness} saved on it.
    clues: [A fugitive’s phone number, The hunters’ tracking app]
  - id: talk-them-out
    era: modern
    act: 2
    thread: scheme
    title: Turn Left Now
    icon: headphones
    text: "{Witness} is running from {lieutenant} through a car park. The Spy has the cameras, the gates and an earpiece."
    reveals: The plan, gasped out on the stairs.
    clues: [A car park’s camera login, "A missed call, begging help"]
  - id: half-the-password
    era: modern
    act: 2
    thread: scheme
    title: Living Proof
    icon: finger-print
    text: Stolen files on the scheme will open only to the thumb of {witness}, who is in a police van crossing {city}.
    reveals: The whole plan, with diagrams.
    clues: [A drive with a thumb lock, A prisoner’s transfer sheet]

  - id: dinner-with-the-villain
    act: 2
    thread: cast
    title: Eight for Half Past
    icon: meal
    text: "{Villain} has the Spy to dinner. Across the table sits someone dear to {her}, drinking whatever is poured."
    reveals: "{Traitor} told {villain} whom to invite, and was paid for it."
    clues: ["A dinner card in {their} name", "A loved one’s scarf, boxed"]
  - id: friends-kitchen
    era: cold-war
    act: 2
    thread: cast
    title: Soup and a Bandage
    icon: cooking-pot
    text: "{Traitor} feeds the Spy and hangs {their} coat, with the gun in it, out in the hall. The telephone rings once."
    reveals: "{Traitor} has been reporting to {villain} from the start. The ring means that a car is outside."
    clues: [A contact’s offer of supper, A contact’s home number]
  - id: recalled
    act: 2
    thread: cast
    title: Recalled
    icon: passport
    text: At the airport in {city}, the Spy’s own chief demands {their} evidence and hands over a ticket home. The gate shuts at ten.
    reveals: The chief has given way to powerful friends of {villain}. If the Spy stays, it is without help.
    clues: ["A summons from {their} chief", "A cable from {their} network"]
  - id: lieutenants-price
    act: 2
    thread: cast
    title: Parley
    icon: shaking-hands
    text: "{Lieutenant} comes to {place} unarmed, offering to change sides. The price is the name of the Spy’s source."
    reveals: The offer is bait. {Lieutenant} has gunmen waiting to visit whoever is named.
    clues: [A note asking for a truce, Talk of a split at the top]
  - id: family-wedding
    act: 2
    thread: cast
    title: Friend of the Bride
    icon: diamond-ring
    text: An old friend asks the Spy to a wedding in {city}, and calls out {their} real name. {Villain} has sent a present, and four ushers.
    reveals: The friend was deep in debt, and sold the Spy to {villain} to pay for the day.
    clues: [A wedding invitation, An old friend’s address]
  - id: ministers-shoot
    act: 2
    thread: cast
    title: A Word with the Minister
    icon: duck
    text: The one official who could act hears the Spy out at a duck shoot. He asks who else knows, and sends his loader away.
    reveals: "{Villain} has bought him. No help is coming."
    clues: [An official’s game licence, A minister’s private number]
  - id: ally-in-tears
    act: 2
    thread: cast
    title: Sorry About This
    icon: revolver
    text: At {place}, {traitor} draws a gun on the Spy. The hand is shaking badly.
    reveals: "{Traitor} has been informing for {villain}, who holds a hostage and now demands the Spy’s life."
    clues: [A contact’s plea to meet, A pistol sold to a contact]
  - id: empty-rendezvous
    act: 2
    thread: cast
    title: Too Quiet
    icon: park-bench
    text: A note from {witness} brings the Spy to {place}. Four strangers are there first, and each is standing by a way out.
    reveals: "{Witness} was made to write it, when {lieutenant} threatened a child."
    clues: [A note in a shaky hand, A meeting fixed for noon]
  - id: faked-confession
    era: modern
    act: 2
    thread: cast
    title: Breaking News
    icon: tv
    text: Every screen in {city} shows the Spy confessing to a bombing. {Their} bank cards stop. So does the taxi.
    reveals: The police chief put out the fake, on orders from {villain}. {Ally} still believes the Spy.
    clues: [Hours of video of the Spy, A warrant dated tomorrow]
  - id: gift-phone
    era: modern
    act: 2
    thread: cast
    title: Running Warm
    icon: battery-25
    text: Wherever the Spy goes, {lieutenant} is close behind. {Their} phone is hot to the touch, and a van has pulled up.
    reveals: "{Traitor} bugged it and, once caught out, will feed {villain} one lie to make amends."
    clues: ["A printout of {their} texts", "A map of {their} movements"]
  - id: account-closed
    era: modern
    act: 2
    thread: cast
    title: Access Denied
    icon: id-card
    text: The safe house in {city} no longer knows the Spy’s face. It locks {her} in and calls someone.
    reveals: "The door’s log shows who gave the order: the Spy’s old instructor, now paid by {villain}."
    clues: [A safe house’s door code, An order to go to ground]

  - id: emptied-villa
    act: 3
    thread: scheme
    title: Dust Sheets
    icon: burning-embers
    text: On the way to {site} is a house that {villain} has left wired to burn. Plans curl in the grate. A cook is locked in the cellar.
    reveals: The weak point, ringed on a scorched plan.
    clues: [The lease of a lonely house, A cook’s grocery order]
  - id: clock-put-forward
    era: cold-war
    act: 3
    thread: scheme
    title: Ahead of Schedule
    icon: full-motorcycle-helmet
    text: A dispatch rider is ahead on the road, with the last orders for {site}. The Spy has a baker’s van and three miles to catch him.
    reveals: What the guards are told to protect above all.
    clues: [A dispatch rider’s route, Word of last-minute orders]
  - id: traitors-amends
    act: 3
    thread: scheme
    title: Amends
    icon: bandage-roll
    text: "{Traitor}, shot while running from {villain}, stops the Spy on the way to {site} and wants to confess. Two cars are closing in."
    reveals: The one way to stop it.
    clues: [A contact’s scrawled apology, An order to kill an informer]
  - id: guest-of-honour
    act: 3
    thread: scheme
    title: The Best Seat
    icon: champagne-cork
    text: At the edge of {site}, guards offer the Spy a chair with straps. {Villain} telephones from inside, and will boast if flattered.
    reveals: The single step on which the whole scheme hangs.
    clues: [An invitation to watch, "Orders to take {her} alive"]
  - id: radio-mast
    era: cold-war
    act: 3
    thread: scheme
    title: The Mast
    icon: pocket-radio
    text: Orders for {site} pass through a radio hut on the way. Its operator, nineteen, has bolted the door and thinks his side is right.
    reveals: What the crew have been warned never to touch.
    clues: [A call sign and a wavelength, A bearing on a transmitter]
  - id: paying-off-the-crew
    act: 3
    thread: scheme
    title: Pay Parade
    icon: coffee-cup
    text: Just short of {site}, hired hands queue for their pay and a drink. The Spy saw poison go into the urn. Their foreman is first in line.
    reveals: The flaw that the foreman kept to himself.
    clues: [A notice of a final pay day, A bill for cups and poison]
  - id: second-string
    act: 3
    thread: scheme
    title: Belt and Braces
    icon: desk
    text: At the last supply office before {site}, a clerk surrenders too readily. His second drawer holds a file, and an alarm button.
    reveals: The planners’ own list of what could stop them.
    clues: [A supply office’s invoice, A memo headed “Risks”]
  - id: sewn-in-the-lining
    act: 3
    thread: scheme
    title: A Second Look
    icon: magnifying-glass
    text: In sight of {site}, the Spy finds a message hidden with {object}. Reading it takes a light, and a patrol is near.
    reveals: How to stop it, from someone who helped to build it.
    clues: [A hint to look at it again, "A note: “I hid the answer”"]
  - id: jammed-zone
    era: modern
    act: 3
    thread: scheme
    title: No Signal
    icon: aerial-signal
    text: Every phone dies within a mile of {site}. Headquarters was halfway through a sentence. One of the guards is wearing the jammer.
    reveals: The rest of the sentence, which is how to stop it.
    clues: [A map with a blank circle, Headquarters will ring back]
  - id: borrowed-headset
    era: modern
    act: 3
    thread: scheme
    title: Training Mode
    icon: vr-headset
    text: A guardroom on the way to {site} has the crew’s simulator. The Spy can run it once between patrols, blind and deaf in the headset.
    reveals: The one move that makes the simulation fail.
    clues: [A simulator’s login, A crew’s training scores]
  - id: group-chat
    era: modern
    act: 3
    thread: scheme
    title: Someone Is Typing
    icon: conversation
    text: Nearing {site}, the Spy gets into the crew’s group chat on a stolen phone. They want a selfie to prove that all is well.
    reveals: What the crew are most afraid that someone will do.
    clues: [A crewman’s unlocked phone, A link to a group chat]

  - id: last-supply-run
    act: 3
    thread: cast
    title: With the Groceries
    icon: fruit-bowl
    text: One last delivery is going to {site}. The carrier’s daughter has seen the Spy among the crates and has not yet screamed.
    reveals: She knows the one way in that {lieutenant} does not watch.
    clues: [A grocer’s standing order, A carrier’s delivery times]
  - id: lieutenant-on-the-bridge
    act: 3
    thread: cast
    title: No Handrail
    icon: ladder
    text: "{Lieutenant} holds a high walkway on the way to {site}, and has taken up half the planks."
    reveals: "{Villain} has kept one way out, for one person. That is news to {lieutenant}."
    clues: [A sketch of a back way in, "A footbridge, ringed on a map"]
  - id: cavalry-misdirected
    act: 3
    thread: cast
    title: The Wrong Address
    icon: land-mine
    text: On the way to {site}, forty police are about to storm a mined warehouse. They think that the Spy is inside.
    reveals: "{Traitor} gave them the tip, for {villain}. Saved, they will come when the Spy signals."
    clues: [A copy of a police tip-off, A bill for mines and tripwire]
  - id: roadblock-carnival
    act: 3
    thread: cast
    title: Against the Procession
    icon: drum
    text: The Spy must leave {city} for {site} now, but a parade has shut the roads. {Lieutenant} is on a float.
    reveals: Under the float is the last load for {villain}. No guard on the way will search it.
    clues: [A permit for a parade float, A notice of closed roads]
  - id: seaplane-at-the-jetty
    act: 3
    thread: cast
    title: One Seat Spare
    icon: speed-boat
    text: "On the way to {site}, a pilot brings an offer from {villain}: a passage out and a fresh start. It stands for five minutes."
    reveals: The offer is honest, for {villain} is short of guards. The pilot knows which door has none.
    clues: [A new passport for the Spy, A pilot hired for one fare]
  - id: contact-comes-through
    act: 3
    thread: cast
    title: Paid in Full
    icon: key
    text: "{Ally} catches up with the Spy at the edge of {site}, with a stolen pass. Its owner is close behind."
    reveals: The pass is good for one person, and leads straight to {villain}.
    clues: [A contact’s promise of help, A report of a missing pass]
  - id: thieves-fall-out
    act: 3
    thread: cast
    title: Second Thoughts
    icon: pistol-gun
    text: At the edge of {site}, the Spy overhears {lieutenant} raging at {villain} by radio. A sentry is coming.
    reveals: Neither means to call it off, but each can be set on the other.
    clues: [An angry note about shares, The guards’ radio channel]
  - id: changing-the-guard
    act: 3
    thread: cast
    title: Roll Call
    icon: police-officer-head
    text: The Spy has joined a relief crew bound for {site} when {lieutenant} orders everyone to line up.
    reveals: The crew have not been told what {villain} really intends. Half would walk out.
    clues: [A relief crew’s muster time, Overalls and a work badge]
  - id: drone-picket
    era: modern
    act: 3
    thread: cast
    title: Body Heat
    icon: targeting
    text: Drones with heat cameras ring {site}. They land in turn to change batteries, leaving a gap of forty seconds.
    reveals: "{Lieutenant} flies them from one tablet, which also shows where {villain} is."
    clues: [An order for drone batteries, A chart of patrol flights]
  - id: two-feeds
    era: modern
    act: 3
    thread: cast
    title: Split Screen
    icon: pc
    text: As the Spy nears {site}, {villain} sends live video of someone {she|loves|love}, tied up far away.
    reveals: The clock in the video runs backwards. It is a fake, sent to turn the Spy back.
    clues: [Pictures of a loved one, "They have {their} number"]
  - id: dead-mans-watch
    era: modern
    act: 3
    thread: cast
    title: Resting Pulse
    icon: heart-beats
    text: A nurse is being escorted to {site}, where {villain} wears a watch that calls every guard if its pulse stops or races.
    reveals: The nurse knows that the watch will take any wrist, if it is moved within five seconds.
    clues: [A pulse monitor’s manual, A nurse’s travel orders]
