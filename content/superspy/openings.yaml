# First scenes, each in motion and with a lead to the schemes it lists. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: diver-on-the-anchor
    title: What the Anchor Brought Up
    text: The yacht’s anchor comes up in the middle of the party with a frogman tangled in the chain. He is breathing, just. He pushes a slate into your hand as two stewards start across the deck with boathooks.
    question: Your host owns the only dinghy. How do you get the man ashore?
    lead: The slate lists tides, depths and shifts for a secret job under water. His gang works from a tug in the bay.
    schemes: [captive-submarine, cable-tap, sea-gates]
  - id: tailors-fitting
    title: The Second Fitting
    text: You are pinned into half an evening gown in Vienna when the tailor whispers that he cannot go through with it. The shop bell rings. In the triple mirror, three men are turning the sign to Closed.
    question: Your pistol is with your clothes. What is within reach?
    lead: His order book shows two hundred army uniforms, paid for in cash by a customer who is not the army.
    schemes: [border-incident, palace-guard]
  - id: burning-print-shop
    title: Hot off the Press
    text: The Lisbon engraver who forges your passports asked you to call at nine. At five past, his shop is alight, the stairs have gone, and you are on the top floor with him over your shoulder.
    question: There is a skylight, a paper hoist and a tram wire. Which?
    lead: Inside his shirt is a blank sheet with a state watermark. He copied it for a client, who then sent the petrol.
    schemes: [bad-money, printed-election, treaty-page]
  - id: stalled-cable-car
    title: Halfway Up
    text: The cable car stops six hundred feet above the pines. The geologist you came to meet hugs her rucksack and says she was not followed. Then the brake lets go, and you both start back down the mountain, gaining speed.
    question: The bottom station is a minute away. How do you get off?
    lead: Her rucksack holds drill cores from a job she was paid to forget. The labels give the site and the client’s bank.
    schemes: [earthquake-engine, salted-island, high-dam]
  - id: wrong-ambulance
    title: The Wrong Ambulance
    text: A chemist collapsed at your café table in Milan, and you climbed into the ambulance as his wife. It has just passed the hospital at sixty. The attendant is filling a syringe and asks you to roll up your sleeve.
    question: How do you stop this ambulance?
    lead: The chemist carries a sealed test tube and an order to make the same stuff in bulk, with a delivery address.
    schemes: [oil-blight, docile-salt, painted-plague]
  - id: early-wreaths
    title: No Flowers, by Request
    text: A Marseilles florist with something to show you has hidden you in her van, under the wreaths. At a level crossing you hear a scuffle. The van pulls away again with a different driver, who whistles.
    question: He is backing up to the edge of the dock. What do you do?
    lead: The wreaths are paid for and dated next week. Every name on the ribbons is eminent, and in excellent health.
    schemes: [five-judges, reunion-dinner, dead-mediator]
  - id: night-mail-plane
    title: Night Mail
    text: You have hitched a ride on the mail plane. The instruments all agree that you are over open sea, until a pine tree takes off the tailwheel. The pilot is out cold, and a searchlight is feeling for you from below.
    question: You have the controls. Where do you put her down?
    lead: Beside the searchlight, technicians are packing up a transmitter that makes instruments lie. This was a trial.
    schemes: [phantom-bombers, foretold-crashes, maiden-voyage]
  - id: lot-sixty-one
    title: Lot Sixty-One
    text: Your orders were to buy an ugly mantel clock for up to fifty pounds. The bidding stands at ninety thousand, three embassies are in the room, and the porter holding the clock has begun to edge towards the exit.
    question: How do you leave with the clock?
    lead: Behind the dial is a sample for buyers, three names of people in hiding, with a note that the rest will follow.
    schemes: [pension-ledger, sold-escape-line]
  - id: minister-on-the-ledge
    title: A Minister on the Ledge
    text: Eight floors above Stockholm, in stockinged feet, you have almost talked a junior minister back indoors. He holds out a letter and swears he never told a soul. A rifle bullet chips the stone between you.
    question: The window is four yards away. How do you both reach it?
    lead: The letter quotes his best-kept secret word for word. He was a trial run, and his diary shows where it leaked.
    schemes: [sleep-clinic, rigged-ciphers, perfect-secretaries, cable-tap]
  - id: warm-lorry
    title: No Snow on the Lorry
    text: Contraband cigarettes, you thought, when you dropped on to this lorry at the foot of the pass. But the snow is melting where it lands on the load. The escort car has seen you, and there is a low tunnel ahead.
    question: Into the cab, over the side or under the tarpaulin?
    lead: The load is atomic fuel in lead drums. The waybill sends it on by sea, with a gang of fitters, to a lonely spot.
    schemes: [ice-furnace, cobalt-lightship]
  - id: brokers-last-hand
    title: The Broker’s Marker
    text: In the card room at Estoril, a drunken broker has lost everything to you and thrown a sealed envelope on the pile. You win that too. He turns grey, begs for it back, and the lights go out.
    question: A hand closes on your wrist in the dark. What do you do?
    lead: The envelope holds a client’s order to sell short, by millions, ahead of a disaster. It gives the market and day.
    schemes: [canal-wreck, oil-blight, bad-money, foretold-crashes]
  - id: checkpoint-run
    title: Through the Barrier
    text: You hit the frontier pole at seventy with a stranger under the back seat, sent to you by people you trust. Both towers open fire. The windscreen holds, the bridge ahead is starting to lift, and he has not even ducked.
    question: Do you jump the gap, or have you a better idea?
    lead: The car has not one bullet hole. The guards fired blanks, for somebody has paid to make this crossing look good.
    schemes: [false-defector, sold-escape-line]
  - id: studio-four
    title: On the Air
    text: You have chased a man with a spool of tape through a door marked Silence and into a live radio play. He has picked up the sound-effects pistol, which is real. An actress hands you a script and points to your line.
    question: The nation is listening. How do you get the tape from him?
    lead: On the tape an actor rehearses a broadcast, over and over, about grave events that are dated next week.
    schemes: [radio-doctor, invented-underground, border-incident, painted-plague]
  - id: planetarium-snatch
    title: Stars Out
    text: Under the dome of the planetarium, the professor in the next seat murmurs that she has done a terrible sum. The artificial night falls. When the moon rises, her seat is empty and two ushers are carrying out a carpet.
    question: A school party sits between you and the door. What now?
    lead: Her notebook works out how a natural catastrophe might be caused on purpose. A private foundation paid for it.
    schemes: [sun-veil, ice-furnace, earthquake-engine]
  - id: second-burglar
    title: One Burglar Too Many
    text: You have the architect’s safe half open when another burglar comes in by the window. You look at each other. He is quicker to the drawer, you are nearer the door, and a watchman’s dog is coming up the stairs.
    question: Do you fight him, follow him or offer to go halves?
    lead: He came for the plans of a guarded state storehouse. His list asks for the loading bay, pipes and night rounds.
    schemes: [registry-fire, hostage-paintings, cornered-serum]
  - id: handcuffed-in-the-quarry
    title: The Five-Minute Whistle
    text: Questions about a quarry’s stock book have left you handcuffed to a tipper wagon, with the storekeeper senseless inside it. The rock face above you is drilled and wired. Far off, a foreman blows the whistle.
    question: The wagon has a brake and the rails run downhill. What now?
    lead: He sold tons of waterproof charges off the books, to buyers who asked how much would shift a steel sluice gate.
    schemes: [high-dam, canal-wreck, sea-gates]
  - id: borrowed-costume
    title: The Other Harlequin
    text: You stole a costume to get into the ball in Venice. Now a man in a beaked mask has waltzed you behind a pillar, paid you half in advance and asked how you mean to do it. Another harlequin has just come in, dripping.
    question: What do you tell him before he turns round?
    lead: Folded in the money are the daily movements of an elderly public figure, with each gap in the guard ringed.
    schemes: [dead-mediator, five-judges]
  - id: clumsy-waiter
    title: Served from the Wrong Side
    text: The waiter at your hotel in Nice has poured from the wrong side all evening. When you mention it, he drops the tureen, draws a knife and bolts through the kitchens. You are three yards behind him, in heels.
    question: He is making for the service lift. How do you head him off?
    lead: He is one of a dozen toughs learning to wait at table. His agency card books them all to serve the same guests.
    schemes: [vanished-train, maiden-voyage, reunion-dinner]
  - id: cold-room
    title: Ten Below
    text: The port doctor asked to meet you in the cold room of the fish market, where nobody would listen. She has got as far as “I took their money” when the door slams and the compressor starts up.
    question: You have twenty minutes and a ton of cod. How do you get out?
    lead: She was paid to reckon how soon a city would panic if its hospitals had nothing to give. She kept a carbon.
    schemes: [cornered-serum, painted-plague]
  - id: racecourse-satchel
    title: The Bookmaker’s Satchel
    text: A colonel, an editor and a police chief have each collected on a horse that lost. Now you have the bookmaker’s satchel, his friends have both exits, and the field for the big race is coming round the bend.
    question: The only way clear is across the track. How do you take it?
    lead: Under the bribes is a typed list of next month’s government. Not one person on it holds office today.
    schemes: [printed-election, palace-guard, radio-doctor]
  - id: blown-safe-house
    title: Nobody Has This Address
    text: You are in the bath in a flat whose address has been written down only once. A key turns in the front door. A man reads out your real name, spells it for his colleague, and tells him to try the bedroom.
    question: What have you hidden in the bathroom?
    lead: They have a fresh copy of a paper that never left your service’s hands. Their leader knows how it was come by.
    schemes: [false-defector, pension-ledger, rigged-ciphers, perfect-secretaries]
  - id: rammed-fishing-boat
    title: Keep Clear
    text: The skipper swore he would show you why nobody fishes here any more. Now a grey launch with no flag has cut his boat in two, you are treading water with his logbook in your teeth, and the launch is coming about.
    question: Do you go under it or aboard it?
    lead: His log plots unmarked vessels that meet by night, running test signals and shipping crates from a naval yard.
    schemes: [sun-veil, cobalt-lightship, phantom-bombers, captive-submarine]
  - id: bazaar-map-case
    title: Sold in Error
    text: The bookseller in the Tunis bazaar has wrapped you the wrong map. He ran after you to say so, and has just been knocked flat by its owners. They are calling to the stallholders, and shutters are coming down ahead.
    question: One door is still open, and it is a barber’s. What do you do?
    lead: The map is a printer’s proof, dated next year. One frontier has moved, and the margin says who ordered it.
    schemes: [treaty-page, salted-island, border-incident]
  - id: obliging-courier
    title: An Obliging Man
    text: The hardest courier in Europe is strolling down the platform at Basle in pyjamas, smiling and doing whatever anyone tells him. You have just taken his arm when a nurse calls out to him to step in front of the express.
    question: He is twice your weight. What do you say, or do?
    lead: He was the test subject for a drug that takes away the will. Asked politely, he tells where he was given it.
    schemes: [docile-salt, sleep-clinic]
