# First scenes, each in motion and with a lead to the schemes it lists. One that lists none takes
# its lead from the scheme that is drawn. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: diver-on-the-anchor
    title: What the Anchor Brought Up
    icon: anchor
    text: The yacht’s anchor comes up in the middle of the party with a frogman tangled in the chain. He is breathing, just. He pushes a slate into your hand as two stewards start across the deck with boathooks.
    question: Your host owns the only dinghy. How do you get the man ashore?
    lead: The slate lists tides, depths and shifts for a secret job under water. His gang works from a tug in the bay.
    schemes: [captive-submarine, cable-tap, sea-gates]
  - id: tailors-fitting
    title: The Second Fitting
    icon: sewing-needle
    text: You are pinned into half a dinner jacket in {city} when the tailor whispers that he cannot go through with it. The shop bell rings. In the triple mirror, three men are turning the sign to Closed.
    question: Your pistol is with your clothes. What is within reach?
    lead: His order book shows two hundred army uniforms, paid for in cash by a customer who is not the army.
    schemes: [border-incident, palace-guard]
  - id: burning-print-shop
    title: Hot off the Press
    icon: fire
    text: The engraver who forges your passports in {city} asked you to call at nine. At five past, his shop is alight, the stairs have gone, and you are on the top floor with him over your shoulder.
    question: There is a skylight, a paper hoist and a tram wire. Which?
    lead: Inside his shirt is a blank sheet with a state watermark. He copied it for a client, who then sent the petrol.
    schemes: [bad-money, printed-election, treaty-page]
  - id: stalled-cable-car
    title: Halfway Up
    icon: mountains
    text: The cable car stops six hundred feet above the trees. The geologist you came to meet hugs her rucksack and says she was not followed. Then the brake lets go, and you both start back down the mountain, gaining speed.
    question: The bottom station is a minute away. How do you get off?
    lead: Her rucksack holds drill cores from a job that she was paid to forget, and the address of the client’s agent.
    schemes: [earthquake-engine, salted-island, high-dam]
  - id: wrong-ambulance
    title: The Wrong Ambulance
    icon: ambulance
    text: A chemist collapsed at your café table in {city}, and you climbed into the ambulance as next of kin. It has just passed the hospital at sixty. The attendant is filling a syringe and asks you to roll up your sleeve.
    question: How do you stop this ambulance?
    lead: The chemist carries a sealed test tube and an order to make the same stuff in bulk, with a delivery address.
    schemes: [oil-blight, docile-salt, painted-plague]
  - id: early-wreaths
    title: No Flowers, by Request
    icon: rose
    text: A florist in {city} with something to show you has hidden you in her van, under the wreaths. At a level crossing you hear a scuffle. The van pulls away again with a different driver, who whistles.
    question: He is backing up to the edge of a quarry. What do you do?
    lead: The wreaths are paid for and dated next week. They are for someone eminent, who is in excellent health.
    schemes: [five-judges, reunion-dinner, dead-mediator]
  - id: night-mail-plane
    era: cold-war
    title: Night Mail
    icon: biplane
    text: You have hitched a ride on the mail plane to {city}. The instruments all agree that you are over open sea, until a treetop takes off the tailwheel. The pilot is out cold, and a searchlight is feeling for you from below.
    question: You have the controls. Where do you put her down?
    lead: Beside the searchlight, technicians are packing up a transmitter that makes instruments lie. This was a trial.
    schemes: [phantom-bombers, foretold-crashes, maiden-voyage]
  - id: lot-sixty-one
    era: cold-war
    title: Lot Sixty-One
    icon: alarm-clock
    text: You were sent to {city} to buy an ugly clock for next to nothing. The bidding stands at ninety thousand, three embassies are in the room, and the porter holding the clock has begun to edge towards the exit.
    question: How do you leave with the clock?
    lead: Behind the dial is a sample for buyers, three names of people in hiding, with a note that the rest will follow.
    schemes: [pension-ledger, sold-escape-line]
  - id: minister-on-the-ledge
    title: A Minister on the Ledge
    icon: window
    text: Eight floors above {city}, in stockinged feet, you have almost talked a junior minister back indoors. He holds out a letter and swears he never told a soul. A rifle bullet chips the stone between you.
    question: The window is four yards away. How do you both reach it?
    lead: The letter quotes his best-kept secret word for word. He was a trial run, and his diary shows where it leaked.
    schemes: [sleep-clinic, rigged-ciphers, perfect-secretaries, cable-tap]
  - id: warm-lorry
    title: Warm to the Touch
    icon: truck
    text: Contraband cigarettes, you thought, when you dropped on to this lorry outside {city}. But the rain is steaming where it lands on the load. The escort car has seen you. There is a low tunnel ahead.
    question: Into the cab, over the side or under the tarpaulin?
    lead: The load is atomic fuel in lead drums. The waybill sends it on by sea, with a gang of fitters, to a lonely spot.
    schemes: [ice-furnace, cobalt-lightship]
  - id: brokers-last-hand
    title: The Broker’s Marker
    icon: poker-hand
    text: In a card room in {city}, a drunken broker has lost everything to you and thrown a sealed envelope on the pile. You win that too. He turns grey, begs for it back, and the lights go out.
    question: A hand closes on your wrist in the dark. What do you do?
    lead: The envelope holds a nameless client’s order to sell short, by millions. Someone expects a disaster this week.
    schemes: [canal-wreck, oil-blight, bad-money, foretold-crashes]
  - id: checkpoint-run
    era: cold-war
    title: Through the Barrier
    icon: barrier
    text: You hit the frontier pole at seventy with a stranger under the back seat, sent to you by people you trust. Both towers open fire. The windscreen holds, the bridge ahead is starting to lift, and he has not even ducked.
    question: Do you jump the gap, or have you a better idea?
    lead: The car has not one bullet hole. The guards fired blanks, for somebody has paid to make this crossing look good.
    schemes: [false-defector, sold-escape-line]
  - id: studio-four
    era: cold-war
    title: On the Air
    icon: microphone
    text: You have chased a man with a spool of tape across {city}, through a door marked Silence and into a live radio play. He has picked up the sound-effects pistol, which is real. An actress hands you a script and points to your line.
    question: The nation is listening. How do you get the tape from him?
    lead: On the tape an actor rehearses a broadcast, over and over, about grave events that are dated next week.
    schemes: [radio-doctor, invented-underground, border-incident, painted-plague]
  - id: planetarium-snatch
    title: Stars Out
    icon: ringed-planet
    text: In the planetarium in {city}, the professor in the next seat murmurs that she has done a terrible sum. The artificial night falls. When the moon rises, her seat is empty and two ushers are carrying out a carpet.
    question: A school party sits between you and the door. What now?
    lead: Her notebook works out how a natural catastrophe might be caused on purpose. A private foundation paid for it.
    schemes: [sun-veil, ice-furnace, earthquake-engine]
  - id: second-burglar
    title: One Burglar Too Many
    icon: strongbox
    text: You have an architect’s safe half open in {city} when another burglar comes in by the window. You look at each other. He is quicker to the drawer, you are nearer the door, and a watchman’s dog is coming up the stairs.
    question: Do you fight him, follow him or offer to go halves?
    lead: He came for the plans of a guarded state storehouse. His list asks for the loading bay, pipes and night rounds.
    schemes: [registry-fire, hostage-paintings, cornered-serum]
  - id: handcuffed-in-the-quarry
    title: The Five-Minute Whistle
    icon: mine-wagon
    text: Questions about a quarry’s stock book have left you handcuffed to a tipper wagon, with the storekeeper senseless inside it. The rock face above you is drilled and wired. Far off, a foreman blows the whistle.
    question: The wagon has a brake and the rails run downhill. What now?
    lead: He sold tons of waterproof charges off the books, to buyers who asked how much would shift a steel sluice gate.
    schemes: [high-dam, canal-wreck, sea-gates]
  - id: borrowed-costume
    title: The Other Harlequin
    icon: carnival-mask
    text: You stole a costume to get into an embassy ball in {city}. Now a man in a beaked mask has waltzed you behind a pillar, paid you half in advance and asked how you mean to do it. Another harlequin has just come in, dripping.
    question: What do you tell him before he turns round?
    lead: Folded in the money are the daily movements of an elderly public figure, with each gap in the guard ringed.
    schemes: [dead-mediator, five-judges]
  - id: clumsy-waiter
    title: Served from the Wrong Side
    icon: hot-meal
    text: The waiter at your hotel in {city} has poured from the wrong side all evening. When you mention it, he drops the tureen, draws a knife and bolts through the kitchens. You are three yards behind him.
    question: He is making for the service lift. How do you head him off?
    lead: He is one of a dozen toughs learning to wait at table. His agency card books them all to serve the same guests.
    schemes: [vanished-train, maiden-voyage, reunion-dinner]
  - id: cold-room
    title: Ten Below
    icon: thermometer-cold
    text: A doctor in {city} asked to meet you in the cold room of the fish market, where nobody would listen. She has got as far as “I took their money” when the door slams and the compressor starts up.
    question: You have twenty minutes and a ton of ice. How do you get out?
    lead: She was paid to reckon how soon a city would panic if its hospitals had nothing to give. She kept a carbon.
    schemes: [cornered-serum, painted-plague]
  - id: racecourse-satchel
    title: The Bookmaker’s Satchel
    icon: horse-head
    text: At the races in {city}, three foreign officials have each collected on a horse that lost. Now you have the bookmaker’s satchel, his friends have both exits, and the field for the big race is coming round the bend.
    question: The only way clear is across the track. How do you take it?
    lead: Under the bribes is a typed list of their country’s next government. Nobody on it holds office today.
    schemes: [printed-election, palace-guard, radio-doctor]
  - id: blown-safe-house
    title: Nobody Has This Address
    icon: bathtub
    text: You are in the bath in {city}, in a flat whose address has been written down only once. A key turns in the front door. A man reads out your real name, spells it for his colleague, and tells him to try the bedroom.
    question: What have you hidden in the bathroom?
    lead: They have a fresh copy of a paper that never left your service’s hands. Their leader knows how it was come by.
    schemes: [false-defector, pension-ledger, rigged-ciphers, perfect-secretaries]
  - id: rammed-fishing-boat
    title: Keep Clear
    icon: fishing-boat
    text: The skipper swore he would show you why nobody fishes here any more. Now a grey launch with no flag has cut his boat in two, you are treading water with his logbook in your teeth, and the launch is coming about.
    question: Do you go under it or aboard it?
    lead: His log plots unmarked vessels that meet by night to load crates and test their radios.
    schemes: [sun-veil, cobalt-lightship, phantom-bombers, captive-submarine]
  - id: bazaar-map-case
    title: Sold in Error
    icon: treasure-map
    text: A market bookseller in {city} has wrapped you the wrong map. He ran after you to say so, and has just been knocked flat by its owners. They are calling to the stallholders, and shutters are coming down ahead.
    question: One door is still open, and it is a barber’s. What do you do?
    lead: The map is a printer’s proof, dated next year. One frontier has moved, and the margin says who ordered it.
    schemes: [treaty-page, salted-island, border-incident]
  - id: obliging-courier
    title: An Obliging Man
    icon: railway
    text: The hardest courier in the trade is strolling down a platform in {city} in pyjamas, smiling and doing whatever anyone tells him. You have just taken his arm when a nurse calls out to him to step in front of the express.
    question: He is twice your weight. What do you say, or do?
    lead: He was the test subject for a drug that takes away the will. Asked politely, he tells where he was given it.
    schemes: [docile-salt, sleep-clinic]

  - id: falling-lift
    title: Going Down
    icon: elevator
    text: A stranger steps into your lift in {city}, says your real name and hands you a parcel. Then something heavy lands on the roof, and you hear a saw.
    question: Nineteen floors. What do you do?
    lead: The parcel holds a photograph of {object}. It comes from {witness}, who has vanished.
  - id: wake-in-the-boot
    title: Luggage
    icon: flat-tire
    text: You wake in the boot of a moving car with your wrists taped. In front, two men are arguing about where the ground is softest.
    question: The car is slowing. What have you got ready?
    lead: They took you for {witness}. Their orders are to get back {object}, then bury the thief.
  - id: meeting-gone-wrong
    title: Don’t Turn Round
    icon: crosshair
    text: At {place}, {contact} walks straight past you and says, without moving a lip, that a rifle is aimed at the two of you. It will fire when either one stops walking.
    question: You are running out of room. Where do you lead?
    lead: The rifleman was hired to silence anyone who has seen {object}. Your contact saw it yesterday.
  - id: wrong-coat
    title: Not Your Coat
    icon: hanger
    text: The cloakroom in {city} has given you someone else’s coat. There is a pistol in the pocket. A driver holds open a car door and says that the target is at home now.
    question: Do you get in?
    lead: The target is {witness}, who has already fled. A note in the coat says to search for {object}.
  - id: arrested-at-breakfast
    title: The Second Police
    icon: handcuffs
    text: Two detectives arrest you at breakfast in {city}. On the hotel steps, two more arrive to do the same. All four reach inside their jackets.
    question: Which pair do you leave with?
    lead: The false pair are paid by {lieutenant} to stop anyone who asks about {object}.
  - id: thief-on-the-run
    title: Stop, Thief
    icon: run
    text: A pickpocket of twelve is tearing through a market in {city} with four armed men behind her. She dives behind your legs.
    question: They have not seen where she went. What do you tell them?
    lead: She stole a bag with {object} in it, dropped it in the chase, and knows who picked it up.
  - id: room-on-fire
    title: Do Not Disturb
    icon: exit-door
    text: Smoke wakes you. Your door in {city} has been screwed shut from outside, and someone in the next room is beating on the wall.
    question: How do you get both of you out?
    lead: The fire was for your neighbour, a customs clerk who asked questions about {object}.

  - id: taxi-with-no-driver
    era: modern
    title: Your Route Has Changed
    icon: steering-wheel
    text: Your driverless taxi locks its doors and turns the wrong way up a motorway in {city}. The engineer beside you says that this is meant for her.
    question: Lorries ahead. How do you stop a car with no pedals?
    lead: She found strange code in a machine she was servicing, and traced it to a local office.
    schemes: [driverless-motorcade, poisoned-update, shifted-border]
  - id: drone-at-the-window
    era: modern
    title: Match Found
    icon: human-target
    text: A drone the size of a saucer drifts along the café tables in {city}, pausing at each face. It has a charge taped underneath. It pauses at yours, and its light turns green.
    question: What do you do?
    lead: Its memory lists the faces that it was tested on, and the roof from which it took off.
    schemes: [drone-swarm, face-archive]
  - id: call-from-yourself
    era: modern
    title: You Are Already on the Call
    icon: smartphone
    text: On a roof in {city}, {contact} is taking a video call from you. Your face is saying to step backwards on to a window cleaner’s cradle. The real you is across the street. There is no cradle.
    question: How do you prove which one is you?
    lead: The fake was a trial run for something far larger. The call came from a rented studio nearby.
    schemes: [borrowed-voice, false-alert, perfect-friend]
  - id: theatre-goes-dark
    era: modern
    title: Under the Knife
    icon: scalpel
    text: Your informant is on an operating table in {city} when every screen in the hospital goes black. The doors unlock. A man in clean scrubs walks in who is not on the team.
    question: The surgeon cannot stop. How do you hold the room?
    lead: The blackout was a ten-minute rehearsal. The informant helped to write it and wants out.
    schemes: [locked-wards, poisoned-update, false-alert]
  - id: laptop-still-open
    era: modern
    title: Keep It Open
    icon: laptop
    text: You have snatched a laptop, unlocked, from a first-class lounge in {city}. If the lid shuts or you stop typing for ten seconds, it wipes itself. Its owner’s guards are vaulting the sofas.
    question: How do you get out of an airport one-handed?
    lead: It holds the private records of millions of people, and the address of the office that is sorting them.
    schemes: [face-archive, ancestry-kit, locked-wards, perfect-friend]
  - id: container-at-sea
    era: modern
    title: Said to Contain Toys
    icon: cargo-crate
    text: You are inside a shipping container, photographing machinery that is not on the manifest, when a crane picks it up. Through the door you see the freight yard, a long way down. Your phone has two per cent.
    question: The operator has seen you. What now?
    lead: The serial numbers lead to one buyer, who has paid triple for delivery this week.
    schemes: [cut-cables, orbit-cascade, drone-swarm, shifted-border]
  - id: live-on-stage
    era: modern
    title: One More Slide
    icon: video-conference
    text: At a product launch in {city}, the chief scientist drops her script and says, “This is not what it is for.” The stream cuts out. The stage begins to sink, with her on it.
    question: You are in row three. How do you reach her?
    lead: Her last slide was to show {object}. She got it from {witness}.
    schemes: [ancestry-kit, perfect-friend, orbit-cascade, borrowed-voice]

  - id: everyone-looks-up
    era: modern
    title: Reward Offered
    icon: vibrating-smartphone
    text: Every phone in the carriage buzzes at once. One by one the passengers look at their screens, and then at you. The next stop in {city} is three minutes away.
    question: It is a great deal of money. What do you do?
    lead: The reward was posted by {lieutenant}, who thinks that you have {object}.
  - id: parcel-locker
    era: modern
    title: Your Parcel Is Ready
    icon: lockers
    text: A dead colleague has just texted you a locker code. You are in {city} with the door half open when two motorbikes mount the pavement.
    question: Do you grab what is inside, or duck?
    lead: The message was on a timer. The locker holds a photograph of {object} and a number for {witness}.
