# First scenes, each in motion and with a lead to the schemes it lists. One that lists none suits
# any scheme. `arrival` is read aloud before `text`, and brings the Spy there from the briefing.
# `next_title` and `next_scene` are the Act 1 scene to which `lead` points, where the Spy can get
# the evidence and learn who is behind the scheme. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: diver-on-the-anchor
    title: What the Anchor Brought Up
    icon: anchor
    arrival: "{Contact} gets you into a party afloat, and tells you to keep an eye on the water."
    text: The pleasure boat’s anchor comes up in mid-party with a frogman tangled in the chain. He is breathing, just. He pushes a slate into your hand as two stewards start across the deck with boathooks.
    question: Your host owns the only dinghy. How do you get the man ashore?
    lead: The slate lists depths and shifts for a secret job under water. His gang trains at a boatyard nearby.
    next_title: One Diver Short
    next_scene: The boatyard’s diving master has {object} and knows who pays him. He is counting his men in, and will bolt when he finds one short.
    schemes: [captive-submarine, cable-tap, sea-gates]
  - id: tailors-fitting
    title: The Second Fitting
    icon: sewing-needle
    arrival: "{Contact} knows a tailor who has stopped sleeping, so you go and order something for the evening."
    text: You are pinned into half a dinner jacket in {city} when the tailor whispers that he cannot go through with it. The shop bell rings. In the triple mirror, three men are turning the sign to Closed.
    question: Your pistol is with your clothes. What is within reach?
    lead: His order book shows two hundred army uniforms, paid for in cash by a customer who is not the army.
    next_title: The Customer Collects
    next_scene: The customer’s quartermaster calls for the uniforms at six, carrying {object}. His written orders end with killing the tailor.
    schemes: [border-incident, palace-guard]
  - id: burning-print-shop
    title: Hot off the Press
    icon: fire
    arrival: According to {contact}, an old acquaintance of yours has taken on a job that frightens him.
    text: The engraver who forges your passports in {city} asked you to call at nine. At five past, his shop is alight, the stairs have gone, and you are on the top floor with him over your shoulder.
    question: There is a skylight, a paper hoist and a drainpipe. Which?
    lead: Inside his shirt is a sheet with a state watermark. He copied it for a client at a paper warehouse, who sent the petrol.
    next_title: The Paper Warehouse
    next_scene: The warehouse foreman is feeding his employer’s letters into the furnace. Two armfuls down the pile is {object}.
    schemes: [bad-money, printed-election, treaty-page]
  - id: stalled-cable-car
    title: Halfway Up
    icon: mountains
    arrival: "{Contact} has found someone who will talk, but only where nobody can listen at the door."
    text: The sightseers’ cable car stops high above {city}. The geologist you came to meet hugs her rucksack and says she was not followed. Then the brake lets go, and you both start back down the wire, gaining speed.
    question: The bottom station is a minute away. How do you get off?
    lead: Her rucksack holds drill cores from a job that she was paid to forget, and the address of the client’s agent.
    next_title: The Client’s Agent
    next_scene: The agent is clearing his office, with {object} in his bag. He thinks his client sent the Spy to kill him, and he has a shotgun.
    schemes: [earthquake-engine, salted-island, high-dam]
  - id: wrong-ambulance
    title: The Wrong Ambulance
    icon: ambulance
    arrival: Your first appointment, made by {contact}, was for coffee with a man who wanted to confess.
    text: A chemist collapsed at your café table in {city}, and you climbed into the ambulance as next of kin. It has just passed the hospital at sixty. The attendant is filling a syringe and asks you to roll up your sleeve.
    question: How do you stop this ambulance?
    lead: The chemist carries a sealed test tube and an order to make the same stuff in bulk, with a delivery address.
    next_title: Goods Inward
    next_scene: At the delivery address, a manager is expecting a chemist and has {object} ready. She will ring the owner at the first wrong answer.
    schemes: [oil-blight, docile-salt, painted-plague]
  - id: early-wreaths
    title: No Flowers, by Request
    icon: rose
    arrival: "{Contact} sent you to a flower shop to ask about an odd order, but the shop was being watched."
    text: A florist in {city} with something to show you has hidden you in her van, under the wreaths. At a level crossing you hear a scuffle. The van pulls away again with a different driver, who whistles.
    question: He is backing up to the edge of a quarry. What do you do?
    lead: The wreaths are dated this week, for someone eminent who is in excellent health. An undertaker ordered them.
    next_title: The Chapel of Rest
    next_scene: The undertaker keeps {object} and his client’s card in a display coffin. The whistler’s friends have come for both, as mourners.
    schemes: [five-judges, reunion-dinner, dead-mediator]
  - id: night-mail-plane
    era: cold-war
    title: Night Mail
    icon: biplane
    arrival: "{Contact} warned you that the airport is watched, and told you of a quieter way in."
    text: You have hitched a ride on the mail plane to {city}. The instruments all agree that you are at six thousand feet, until a rooftop takes off the tailwheel. The pilot is out cold, and a searchlight is feeling for you.
    question: You have the controls. Where do you put her down?
    lead: Beside the searchlight, technicians are packing up a transmitter that makes instruments lie. This was a trial.
    next_title: Packing Up
    next_scene: The chief technician has {object} in her cab, with a report for her employer. Her lorries leave once the wreck has been searched.
    schemes: [phantom-bombers, foretold-crashes, maiden-voyage]
  - id: lot-sixty-one
    era: cold-war
    title: Lot Sixty-One
    icon: alarm-clock
    arrival: "{Contact} meets you with a saleroom catalogue, in which one lot has been ringed twice."
    text: You expected to buy an ugly clock in {city} for next to nothing. The bidding stands at ninety thousand, three secret services are in the room, and the porter holding the clock has begun to edge towards the exit.
    question: How do you leave with the clock?
    lead: Behind the dial are three names of people in hiding. A note says that a notary will take offers for the rest.
    next_title: Offers in Writing
    next_scene: The notary shows buyers {object} as proof, and rings the seller with each offer. Next in her waiting room is a man who knows the Spy.
    schemes: [pension-ledger, sold-escape-line]
  - id: minister-on-the-ledge
    title: A Minister on the Ledge
    icon: window
    arrival: You have not even unpacked when {contact} rings to say that a guest upstairs has opened his window.
    text: Eight floors above {city}, in stockinged feet, you have almost talked a visiting minister back indoors. He holds out a letter and swears he never told a soul. A rifle bullet chips the stone between you.
    question: The window is four yards away. How do you both reach it?
    lead: The letter quotes his best-kept secret word for word. He was a trial run, and is to bring his answer to an office tonight.
    next_title: The Minister’s Answer
    next_scene: The blackmailer waits at the office, with {object} in her desk. If the minister is not there by ten, she rings her employer and runs.
    schemes: [sleep-clinic, rigged-ciphers, perfect-secretaries, cable-tap]
  - id: warm-lorry
    title: Warm to the Touch
    icon: truck
    arrival: "{Contact} has noticed a lorry that passes every night without lights, and shows you a bridge to wait on."
    text: Contraband cigarettes, you thought, when you dropped on to this lorry outside {city}. But the load is as warm as a stove through your shoes. The escort car has seen you. There is a low tunnel ahead.
    question: Into the cab, over the side or under the tarpaulin?
    lead: The load is atomic fuel in lead drums. The waybill names a freight agent, who is to send it on to a lonely spot.
    next_title: The Freight Agent
    next_scene: The freight agent has {object}, a client’s cheque and a cough that scares him. He will trade for a doctor, but his guards forbid it.
    schemes: [ice-furnace, cobalt-lightship]
  - id: brokers-last-hand
    title: The Broker’s Marker
    icon: poker-hand
    arrival: "{Contact} lends you a stake and points out a man who has lately had too much to spend."
    text: In a card room in {city}, a drunken broker has lost everything to you and thrown a sealed envelope on the pile. You win that too. He turns grey, begs for it back, and the lights go out.
    question: A hand closes on your wrist in the dark. What do you do?
    lead: The envelope holds a nameless client’s order to the broker’s firm, to sell short by millions. Someone expects a disaster.
    next_title: Before the Bell
    next_scene: The broker’s partner has the client’s name in her safe, with {object}. A courier is coming to empty it before the market opens.
    schemes: [canal-wreck, oil-blight, bad-money, foretold-crashes]
  - id: checkpoint-run
    era: cold-war
    title: Through the Barrier
    icon: barrier
    arrival: "{Contact} asks you to drive a fugitive into town, and promises that the road will be clear."
    text: You hit the checkpoint outside {city} at seventy, with a stranger under the back seat. Both towers open fire. The windscreen holds, the bridge ahead is only half built, and your passenger has not even flinched.
    question: Do you jump the gap, or have you a better idea?
    lead: The car has not one bullet hole. The guards fired blanks, for somebody paid their captain to make this escape look good.
    next_title: The Captain’s Fee
    next_scene: The captain has stolen {object} from his paymaster, to raise his fee. He is drinking in the guardroom, and his relief is an assassin.
    schemes: [false-defector, sold-escape-line]
  - id: studio-four
    era: cold-war
    title: On the Air
    icon: microphone
    arrival: "{Contact} pointed out a courier in the street, and the courier saw the pointing."
    text: You have chased a man with a spool of tape across {city}, through a door marked Silence and into a live radio play. He has picked up the sound-effects pistol, which is real. An actress hands you a script and points to your line.
    question: The nation is listening. How do you get the tape from him?
    lead: On the tape an actor rehearses news of grave events that have not yet happened. The box is from a theatrical agency.
    next_title: Auditions at Four
    next_scene: The theatrical agent keeps {object} with her backer’s contract. She sees nobody but performers, and her doorman has a razor.
    schemes: [radio-doctor, invented-underground, border-incident, painted-plague]
  - id: planetarium-snatch
    title: Stars Out
    icon: ringed-planet
    arrival: At your hotel is an envelope from {contact}, with one ticket for the afternoon show.
    text: In the planetarium in {city}, the professor in the next seat murmurs that she has done a terrible sum. The artificial night falls. When the moon rises, her seat is empty and two ushers are carrying out a carpet.
    question: A school party sits between you and the door. What now?
    lead: Her notebook works out how a natural catastrophe might be caused on purpose. A private foundation paid for it.
    next_title: The Foundation
    next_scene: The carpet goes to the foundation, whose secretary has {object} and the donor’s name. The professor will be flown out in an hour.
    schemes: [sun-veil, ice-furnace, earthquake-engine]
  - id: second-burglar
    title: One Burglar Too Many
    icon: strongbox
    arrival: "{Contact} says that strangers have been asking about some old drawings, so you go to see them first."
    text: You have an architect’s safe half open in {city} when another burglar comes in by the window. You look at each other. He is quicker to the drawer, you are nearer the door, and a watchman’s dog is coming up the stairs.
    question: Do you fight him, follow him or offer to go halves?
    lead: He came for the plans of a guarded state storehouse, pipes and all. He is to hand them to a pawnbroker at dawn.
    next_title: The Pawnshop at Dawn
    next_scene: The pawnbroker holds {object} for the client who wants the plans. She knows the real burglar by sight, and has a gun under the till.
    schemes: [registry-fire, hostage-paintings, cornered-serum]
  - id: handcuffed-in-the-quarry
    title: The Five-Minute Whistle
    icon: mine-wagon
    arrival: "{Contact} told you that explosives were going missing, and you drove out of town to ask about it."
    text: Questions about a quarry’s stock book have left you handcuffed to a tipper wagon, with the storekeeper senseless inside it. The rock face above you is drilled and wired. Far off, a foreman blows the whistle.
    question: The wagon has a brake and the rails run downhill. What now?
    lead: He sold tons of waterproof charges off the books, to buyers who want to shift a steel gate. They collect the last tonight.
    next_title: The Last Load
    next_scene: The buyers’ driver comes at dusk, with {object} and signed orders in his cab. He smokes, and the lorry is half full of explosive.
    schemes: [high-dam, canal-wreck, sea-gates]
  - id: borrowed-costume
    title: The Other Harlequin
    icon: carnival-mask
    arrival: "{Contact} has heard that a killer will be hired tonight, but could not get you an invitation."
    text: You stole a costume to get into a consul’s ball in {city}. Now a man in a beaked mask has waltzed you behind a pillar, paid you half in advance and asked how you mean to do it. Another harlequin has just come in, dripping.
    question: What do you tell him before he turns round?
    lead: Folded in the money are an elderly public figure’s daily movements, and a room number for the full briefing.
    next_title: Masks Off at Midnight
    next_scene: In that room a lawyer waits to brief the killer, with {object} and her client’s letter. The real harlequin is trying every door.
    schemes: [dead-mediator, five-judges]
  - id: clumsy-waiter
    title: Served from the Wrong Side
    icon: hot-meal
    arrival: "{Contact} urges you to dine in on your first night, and to pay attention to the service."
    text: The waiter at your hotel in {city} has poured from the wrong side all evening. When you mention it, he drops the tureen, draws a knife and bolts through the kitchens. You are three yards behind him.
    question: He is making for the service lift. How do you head him off?
    lead: He is one of a dozen toughs learning to wait at table. His agency card books them all to serve the same guests.
    next_title: Silver Service
    next_scene: At the agency, an old butler is drilling the other eleven. He has {object}, knows who pays, and wants them out of his house alive.
    schemes: [vanished-train, maiden-voyage, reunion-dinner]
  - id: cold-room
    title: Ten Below
    icon: thermometer-cold
    arrival: "{Contact} passes on a note in very bad handwriting, and you go where it says."
    text: A doctor in {city} asked to meet you in the cold room of the fish market, where nobody would listen. She has got as far as “I took their money” when the door slams and the compressor starts up.
    question: You have twenty minutes and a ton of ice. How do you get out?
    lead: She was paid to reckon how soon a city would panic if its hospitals could not help. She reported to an insurance office.
    next_title: The Actuary
    next_scene: The insurer’s actuary has {object} in the client’s file. He thinks it was all an exercise. Two men are here to take him to lunch.
    schemes: [cornered-serum, painted-plague]
  - id: racecourse-satchel
    title: The Bookmaker’s Satchel
    icon: horse-head
    arrival: "{Contact} gives you a tip for the afternoon, which is to ignore the horses and watch who gets paid."
    text: At the races in {city}, three foreign officials have each collected on a horse that lost. Now you have the bookmaker’s satchel, his friends have both exits, and the field for the big race is coming round the bend.
    question: The only way clear is across the track. How do you take it?
    lead: Under the bribes is a list of their country’s next government, all unknowns. The money came from a private box.
    next_title: The Owner’s Box
    next_scene: In the box, a racing manager minds {object} for her absent employer. One of the bribed officials is there, shouting for more.
    schemes: [printed-election, palace-guard, radio-doctor]
  - id: blown-safe-house
    title: Nobody Has This Address
    icon: bathtub
    arrival: "{Contact} will see you in the morning, so you go to ground and wash off the journey."
    text: You are in the bath in {city}, in a flat whose address has been written down only once. A key turns in the front door. A man reads out your real name, spells it for his colleague, and tells him to try the bedroom.
    question: What have you hidden in the bathroom?
    lead: They have a fresh copy of a paper that never left your service’s hands. They bought it from a dealer at a stamp shop.
    next_title: Rare Issues
    next_scene: The stamp dealer has {object} among his albums, and knows who supplies him. He has the Spy’s photograph too, and a bell under his foot.
    schemes: [false-defector, pension-ledger, rigged-ciphers, perfect-secretaries]
  - id: rammed-fishing-boat
    title: Keep Clear
    icon: fishing-boat
    arrival: "{Contact} drives you out to the nearest fishing water and introduces a man with a grievance."
    text: The skipper swore he would show you why nobody fishes here any more. Now a grey launch with no flag has cut his boat in two, you are treading water with his logbook in your teeth, and the launch is coming about.
    question: Do you go under it or aboard it?
    lead: His log plots unmarked boats that load crates by night at one wharf, all of them bound for the open sea.
    next_title: The Night Wharf
    next_scene: The wharf’s tally clerk has {object} and knows who owns the crates. The last boat is loading, and one crate is meant for him.
    schemes: [sun-veil, cobalt-lightship, phantom-bombers, captive-submarine]
  - id: bazaar-map-case
    title: Sold in Error
    icon: treasure-map
    arrival: You go to meet {contact} among the bookstalls, and buy a street plan so as to look like a tourist.
    text: A market bookseller in {city} has wrapped you the wrong map. He ran after you to say so, and has just been knocked flat by its owners. They are calling to the stallholders, and shutters are coming down ahead.
    question: One door is still open, and it is a barber’s. What do you do?
    lead: The map is a printer’s proof, dated next year, and one frontier has moved. The margin gives the mapmaker’s address.
    next_title: The Mapmaker
    next_scene: The mapmaker was lent {object} by her client. She is deaf, and has not heard the men who are breaking in downstairs to fetch it.
    schemes: [treaty-page, salted-island, border-incident]
  - id: obliging-courier
    title: An Obliging Man
    icon: railway
    arrival: "{Contact} calls you to the station at once, because a man missing for a month has just turned up."
    text: The hardest courier in the trade is strolling down a platform in {city} in pyjamas, smiling and doing whatever anyone tells him. You have just taken his arm when a nurse calls out to him to step in front of the express.
    question: He is twice your weight. What do you say, or do?
    lead: He was the test subject for a drug that takes away the will. Asked politely, he names the surgery where he was given it.
    next_title: Say Please
    next_scene: The doctor at the surgery has {object} and a patron’s letters. Six smiling patients in her waiting room will do whatever she says.
    schemes: [docile-salt, sleep-clinic]

  - id: falling-lift
    title: Going Down
    icon: elevator
    arrival: "{Contact} has booked you a room on the top floor, and says that somebody will find you."
    text: A stranger steps into your lift in {city}, says your real name and hands you a parcel. Then something heavy lands on the roof, and you hear a saw.
    question: Nineteen floors. What do you do?
    lead: The parcel holds a photograph of {object} and a pawn ticket. It comes from {witness}, who has vanished.
    next_title: Unredeemed Pledges
    next_scene: The ticket redeems {object}, with its owner’s name attached. The pawnbroker is stalling, for he has been paid to ring a number.
  - id: wake-in-the-boot
    title: Luggage
    icon: flat-tire
    arrival: You remember setting out to meet {contact}, and someone in a doorway asking you the time.
    text: You wake in the boot of a moving car with your wrists taped. In front, two men are arguing about where the ground is softest.
    question: The car is slowing. What have you got ready?
    lead: They took you for {witness}, who stole {object}. Their next call is the thief’s lodgings.
    next_title: Rent Owing
    next_scene: The landlady is holding {object} against the rent, and knows who employed her lodger. A second car has stopped outside.
  - id: meeting-gone-wrong
    title: Don’t Turn Round
    icon: crosshair
    arrival: "{Contact} would say no more on the telephone, and you have come to hear the rest in person."
    text: At {place}, {contact} walks straight past you and says, without moving a lip, that a rifle is aimed at the two of you. It will fire when either one stops walking.
    question: You are running out of room. Where do you lead?
    lead: The rifleman was hired to silence anyone who has seen {object}. Your contact saw it at a photographer’s.
    next_title: Next on the List
    next_scene: The photographer was hired to copy {object}, and knows by whom. She is busy with a family portrait, and a second rifle is opposite.
  - id: wrong-coat
    title: Not Your Coat
    icon: hanger
    arrival: You have waited an hour in a restaurant for {contact}, and you decide to give it up.
    text: The cloakroom in {city} has given you someone else’s jacket. There is a pistol in the pocket. A driver holds open a car door and says that the target is at home now.
    question: Do you get in?
    lead: The target is {witness}, who has already fled. A note gives the address, and says to search it for {object}.
    next_title: Nobody Home
    next_scene: A neighbour who feeds the cat has taken in {object}, and saw who came threatening. The jacket’s owner is on the stairs.
  - id: arrested-at-breakfast
    title: The Second Police
    icon: handcuffs
    arrival: Last night you and {contact} asked a few questions around town, and somebody has noticed.
    text: Two detectives arrest you at breakfast in {city}. On the hotel steps, two more arrive to do the same. All four reach inside their jackets.
    question: Which pair do you leave with?
    lead: The false pair are paid by {lieutenant} to find {object}. The real pair have it at their police station.
    next_title: Signed For
    next_scene: An honest inspector has traced {object} to its owner. She has been ordered to hand it back at noon, and to forget the name.
  - id: thief-on-the-run
    title: Stop, Thief
    icon: run
    arrival: "{Contact} has asked you to wait by the fruit stalls and do nothing to attract attention."
    text: A pickpocket of twelve is tearing through a market in {city} with four armed men behind her. She dives behind your legs.
    question: They have not seen where she went. What do you tell them?
    lead: She stole a bag with {object} in it, dropped it in the chase, and saw a junk dealer pick it up.
    next_title: No Reasonable Offer
    next_scene: The junk dealer found a name in the bag with {object}, and has rung up to ask for a reward. It is on its way, with four guns.
  - id: room-on-fire
    title: Do Not Disturb
    icon: exit-door
    arrival: "{Contact} has put you in a small hotel, next door to someone you are to meet in the morning."
    text: Smoke wakes you. Your door in {city} has been screwed shut from outside, and someone in the next room is beating on the wall.
    question: How do you get both of you out?
    lead: The fire was for your neighbour, a customs clerk who impounded {object} and hid it at work.
    next_title: Nothing to Declare
    next_scene: The clerk’s locker holds {object} and a form naming its owner. The chief of customs, who has been bribed, is fetching a crowbar.

  - id: taxi-with-no-driver
    era: modern
    title: Your Route Has Changed
    icon: steering-wheel
    arrival: "{Contact} has arranged for you to share a ride from the airport with a nervous stranger."
    text: Your driverless taxi locks its doors and turns the wrong way up a motorway in {city}. The engineer beside you says that this is meant for her.
    question: Lorries ahead. How do you stop a car with no pedals?
    lead: She found strange code in a machine she was servicing, and traced it to a local office.
    next_title: The Third Floor
    next_scene: One programmer is left at the office, with {object} on his desk. He is wiping the owner’s messages, and can lock any door from there.
    schemes: [driverless-motorcade, poisoned-update, shifted-border]
  - id: drone-at-the-window
    era: modern
    title: Match Found
    icon: human-target
    arrival: "{Contact} is late for your first meeting, so you order a drink and sit where you can see the door."
    text: A drone the size of a saucer drifts along the café tables in {city}, pausing at each face. It has a charge taped underneath. It pauses at yours, and its light turns green.
    question: What do you do?
    lead: Its memory lists the faces that it was tested on, and the roof from which it took off.
    next_title: The Pigeon Loft
    next_scene: On that roof a student pilot has {object} and her employer’s messages. She thought it was a game. The next drone has her face.
    schemes: [drone-swarm, face-archive]
  - id: call-from-yourself
    era: modern
    title: You Are Already on the Call
    icon: smartphone
    arrival: You are on your way to meet {contact}, whose line has been busy for ten minutes, when you look up.
    text: On a roof in {city}, {contact} is taking a video call from you. Your face is saying to step backwards on to a window cleaner’s cradle. The real you is across the street. There is no cradle.
    question: How do you prove which one is you?
    lead: The fake was a trial run for something far larger. The call came from a rented studio nearby.
    next_title: The Rented Studio
    next_scene: The studio’s director has {object} and her backer’s contract. She is ringing the police as the Spy, to confess to a murder.
    schemes: [borrowed-voice, false-alert, perfect-friend]
  - id: theatre-goes-dark
    era: modern
    title: Under the Knife
    icon: scalpel
    arrival: "{Contact} had someone ready to talk to you, but a car mounted the pavement an hour before you landed."
    text: Your informant is on an operating table in {city} when every screen in the hospital goes black. The doors unlock. A man in clean scrubs walks in who is not on the team.
    question: The surgeon cannot stop. How do you hold the room?
    lead: The blackout was a ten-minute rehearsal. The informant helped to write it, and left proof with a flatmate.
    next_title: The Flatmate
    next_scene: The flatmate has {object} and payslips that name the employer. A false nurse has just rung the bell, asking for an overnight bag.
    schemes: [locked-wards, poisoned-update, false-alert]
  - id: laptop-still-open
    era: modern
    title: Keep It Open
    icon: laptop
    arrival: As you land, {contact} sends you a picture of a passenger who must not leave with his luggage.
    text: You have snatched a laptop, unlocked, from a first-class lounge in {city}. If the lid shuts or you stop typing for ten seconds, it wipes itself. Its owner’s guards are vaulting the sofas.
    question: How do you get out of an airport one-handed?
    lead: It holds the private records of millions of people, and the address of the office that is sorting them.
    next_title: The Sorting Office
    next_scene: The office’s night supervisor has {object} and knows who owns the firm. She has just found her own daughter in the records.
    schemes: [face-archive, ancestry-kit, locked-wards, perfect-friend]
  - id: container-at-sea
    era: modern
    title: Said to Contain Toys
    icon: cargo-crate
    arrival: "{Contact} has given you a box number, a pair of bolt cutters and the time of the watchman’s supper."
    text: You are inside a shipping container, photographing machinery that is not on the manifest, when a crane picks it up. Through the door you see the freight yard, a long way down. Your phone has two per cent.
    question: The operator has seen you. What now?
    lead: The serial numbers lead to one buyer’s agent, who has paid triple for delivery to a workshop this week.
    next_title: Sign Here
    next_scene: The agent is at the workshop with {object}, frantic about the delay. Her client will ring in ten minutes, and she dare not answer.
    schemes: [cut-cables, orbit-cascade, drone-swarm, shifted-border]
  - id: live-on-stage
    era: modern
    title: One More Slide
    icon: video-conference
    arrival: "{Contact} hands you a press badge and says that one of today’s speakers has been asking for protection."
    text: At a product launch in {city}, the chief scientist drops her script and says, “This is not what it is for.” The stream cuts out. The stage begins to sink, with her on it.
    question: You are in row three. How do you reach her?
    lead: Her last slide was to show {object}. She got it from {witness}, and left it in her dressing room.
    next_title: The Dressing Room
    next_scene: Her assistant is locked in the dressing room with {object} and the speech, which names the backer. Security has sent for the key.
    schemes: [ancestry-kit, perfect-friend, orbit-cascade, borrowed-voice]

  - id: everyone-looks-up
    era: modern
    title: Reward Offered
    icon: vibrating-smartphone
    arrival: "{Contact} has told you to come across town by public transport, where nobody looks at anybody."
    text: Every phone on the bus buzzes at once. One by one the passengers look at their screens, and then at you. The next stop in {city} is three minutes away.
    question: It is a great deal of money. What do you do?
    lead: The reward was posted by {lieutenant}, who thinks that you have {object}. A cycle courier replies that she has it.
    next_title: Claiming the Reward
    next_scene: The courier is taking {object} to an underpass, with the sender’s name on the docket. The men waiting there have brought no money.
  - id: parcel-locker
    era: modern
    title: Your Parcel Is Ready
    icon: lockers
    arrival: "{Contact} meets your flight with the news that the last agent to look into this has just been buried."
    text: A dead colleague has just texted you a locker code. You are in {city} with the door half open when two motorbikes mount the pavement.
    question: Do you grab what is inside, or duck?
    lead: The message was on a timer. The locker holds a photograph of {object}, and a key to your colleague’s flat.
    next_title: House Clearance
    next_scene: At the flat, the dead agent’s father is packing up {object} and the case notes. He has let in two helpful men in motorcycle boots.
