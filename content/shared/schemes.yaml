# What a villain means to do, by when, and what follows if nobody stops it. `reveals` has one fact
# for each Act: who is behind it, what it is, and how it can be stopped in one room of the `site`.
# For a drawn mission, `witness` is the role of the person named in `witness_name`; `journey` puts the
# site within a night of any city; and `plans` names the stock plans in superspy/sites.yaml that suit it.
# Of the six steps of `countdown`, four pass during the inquiries, the fifth is the brink and the sixth
# is the deed. `stopped` is the ending if the Spy wins, and `afterwards` follows `unstopped`. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: high-dam
    kind: destruction
    title: High Water
    icon: dam
    plan: A repair gang is packing explosive into the galleries of the continent’s tallest dam. Its turbines light three provinces, and the national steelworks lie directly below.
    deadline: Three days, until the rains bring the lake to the brim.
    unstopped: The valley is scoured to the rock for forty miles, mills, towns and all.
    object: the repair gang’s pay book
    witness: the dam’s inspector
    witness_name: Teodora Bajrami
    witness_face: woman, middle-aged, tan skin, bun, grey hair, glasses, no hat, overalls, worried
    witness_wants: To get her sister’s family out of the valley.
    site: the dam
    journey: A works road climbs from {city} into the hills, and ends six hours later at {site}.
    plans: [waterworks]
    reveals:
      - "{Villain} pays the dam’s repair gang, through an office here."
      - A repair gang is packing a great dam with explosive, to go when the lake is full.
      - One wheel in the control room floods the galleries and drowns the charges.
    countdown:
      - Rain sets in over the hills.
      - A quarry reports its explosive stolen.
      - The dam’s own watchmen are sent home.
      - The valley’s flood sirens are cut off.
      - The lake brims. The gang runs for it.
      - The charges fire, and the dam splits.
    stopped: Water roars harmlessly down the spillway. In the valley, the early shift cycles to work.
    afterwards: The flood needs an hour to reach the last town, and there is a telephone.
  - id: canal-wreck
    kind: destruction
    title: A Cork in the Canal
    icon: cargo-ship
    plan: An old freighter with nine thousand tons of nitrate under her hatches has booked passage through the great ship canal. Her crew will step ashore at the middle lock and fire the cargo.
    deadline: Five in the morning, when she sails to join the canal convoy.
    unstopped: The canal drains. For six years trade must find a longer road, and bread doubles in price.
    object: the freighter’s manifest
    witness: the freighter’s mate
    witness_name: Isidro Magbanua
    witness_face: man, middle-aged, brown skin, cropped hair, black hair, moustache, peaked cap, jacket, stern
    witness_wants: His back pay, and the cabin boy put safely ashore.
    site: the freighter
    journey: A night’s drive from {city}, at a quay that nobody else uses, {site} is taking on stores.
    plans: [ship, dock]
    reveals:
      - "{Villain} has bought a worn-out freighter at the nearest port."
      - A freighter full of nitrate will be blown up inside the great canal.
      - One sea valve in the engine room will flood the hold and spoil the cargo.
    countdown:
      - The price of fertiliser doubles.
      - The freighter gets her canal booking.
      - Her old crew is paid off and replaced.
      - The fuses go aboard in a piano crate.
      - Five o’clock. She starts to cast off.
      - She sails, and blows up in the lock.
    stopped: The nitrate turns to slush. Far away, a lock-keeper waves the convoy through and finishes his tea.
    afterwards: Forty ships lie stranded in the mud, and their crews need bringing out.
  - id: registry-fire
    era: cold-war
    kind: destruction
    title: The Clean Slate
    icon: burning-book
    plan: Seven nations keep their deeds, debts and police files in one bombproof depository. Contractors have drained its sprinklers and are refilling them with aviation spirit.
    deadline: The annual sprinkler test, in seventy hours.
    unstopped: Three hundred clerks are caught in the stacks. Afterwards no one can prove who owns a field, owes a penny or did a murder.
    object: the plumber’s work order
    witness: the depository’s fireman
    witness_name: Osman Jalloh
    witness_face: man, old, dark skin, short hair, white hair, moustache, peaked cap, livery, stern
    witness_wants: One proper fire drill before he retires.
    site: the depository
    journey: The seven nations dug {site} into a hillside, five hours by branch line from {city}.
    plans: [bunker, offices]
    reveals:
      - "{Villain} owns the firm that is overhauling a depository’s pipes."
      - The depository’s sprinklers hold fuel. The annual test will burn every record.
      - A drain cock in the lowest cellar empties the whole system in ten minutes.
    countdown:
      - An airfield misses three fuel tankers.
      - Clerks complain of a smell of petrol.
      - The fire hoses are taken for mending.
      - The emergency exits are welded shut.
      - The test bell rings through the stacks.
      - The sprinklers open, and a spark jumps.
    stopped: The sprinklers cough and give nothing. A clerk tuts, marks them “failed” and goes back to her filing.
    afterwards: One lorry of files left before the fire. Somebody wanted those kept.
  - id: oil-blight
    kind: destruction
    title: Sour Crude
    icon: oil-drum
    plan: A bacterium bred to clean tankers turns oil to grey jelly overnight. Bogus inspectors will carry a flask of it to every refinery and army fuel dump on the continent.
    deadline: The first of the month, when the tanks are opened for sampling.
    unstopped: Tanks, trawlers and ambulances stop where they stand. No food reaches the cities after the ninth day.
    object: the flask of grey jelly
    witness: the runaway biologist
    witness_name: Parvin Daneshvar
    witness_face: woman, young, tan skin, wavy hair, black hair, glasses, no hat, lab coat, worried
    witness_wants: To destroy the germ before it is named after her.
    site: the inspectors’ depot
    journey: Follow the pipeline out of {city} all night, and {site} is behind the last pumping station.
    plans: [depot, works]
    reveals:
      - "{Villain} has bought a laboratory here that cleaned oil tankers."
      - Bogus inspectors will put an oil-eating germ in every fuel tank on the continent.
      - All the flasks are in one incubator. Turn it down to freezing and the germ dies.
    countdown:
      - A bus stalls with jelly in its tank.
      - A whole fishing fleet fails to start.
      - The real inspectors are put on leave.
      - Sixty vans get the inspectors’ crest.
      - The drivers queue for their flasks.
      - The flasks are tipped into the tanks.
    stopped: Frost furs the flasks and the germ dies. Sixty false inspectors stand about with empty satchels.
    afterwards: One refinery turned its inspector away. Its fuel must be guarded.

  - id: vanished-train
    era: cold-war
    kind: ransom
    title: The Wrong Ferry
    icon: steam-locomotive
    plan: A night train carrying twelve finance ministers will be shunted aboard the wrong ferry and taken out to sea. For each day that {villain}’s terms are refused, a coach goes overboard.
    deadline: "23.10, two nights from now, when the train leaves."
    unstopped: The cabinets hold out for two coaches, then grant everything.
    object: the altered timetable
    witness: the bribed signalman
    witness_name: Anton Prelog
    witness_face: man, old, pale skin, balding, grey hair, moustache, peaked cap, livery, worried
    witness_wants: To give back the bribe without his wife hearing of it.
    site: the ferry dock
    journey: A goods train leaves {city} at dusk for the coast, and its last stop is {site}.
    plans: [dock, ship]
    reveals:
      - "{Villain} has chartered a train ferry, with no train to put on it."
      - Twelve ministers’ night train will be shunted aboard and held to ransom at sea.
      - One lever in the dock’s control room sends the train into a siding.
    countdown:
      - The ministers’ route is changed.
      - The regular ferry breaks a propeller.
      - The train’s guards get new orders.
      - At 23.10 the night train pulls out.
      - The engine slows for the ferry ramp.
      - The ferry sails with the train aboard.
    stopped: The train sighs to a halt in a coal siding. A minister in pyjamas asks whether this is the frontier.
    afterwards: The two lost coaches were sealed, and a diver has heard knocking.
  - id: hostage-paintings
    kind: ransom
    title: Old Masters for Burning
    icon: mona-lisa
    plan: The pictures a nation loves best are being swapped for copies in the state storehouse. {Villain} will burn one original each evening until the government gives way.
    deadline: The private view, where the first ashes will be delivered.
    unstopped: Eleven canvases burn. The curator who noticed the copies is found in one of the crates.
    object: the half-finished copy
    witness: the frightened forger
    witness_name: Lucho Benavides
    witness_face: man, old, tan skin, long hair, white hair, goatee, beret, shirt, worried
    witness_wants: To see the picture he copied safe on its wall again.
    site: the state storehouse
    journey: The nation keeps {site} in dry hill country, four hours from {city} by a guarded road.
    plans: [depot, bunker]
    reveals:
      - "{Villain} has six forgers at work here, all copying one collection."
      - The real pictures are being stolen, to be burnt one a night for ransom.
      - The originals are behind a false wall in the boiler room. A crowbar will do it.
    countdown:
      - A visitor smells wet paint on a portrait.
      - The gallery shuts for “rehanging”.
      - A curator stops coming to work.
      - A cut corner of canvas comes by post.
      - The boiler door is opened for the first.
      - Its ashes arrive at the private view.
    stopped: Out come the pictures, one by one. The night porter takes off his cap to a girl with a basket of pears.
    afterwards: The best-loved picture was never burnt. It is for sale abroad.
  - id: cornered-serum
    kind: ransom
    title: The Only Cure
    icon: medicine-pills
    plan: River fever has reached a rich city of two million, and the world’s stock of serum sits in one state cold store. {Villain} means to empty it and let the health ministers beg.
    deadline: Four days, until the hospitals use their last ampoules.
    unstopped: The ministers haggle for a fortnight. By then the schools are serving as mortuaries.
    object: the cold store’s pass key
    witness: the cold store’s pharmacist
    witness_name: Isatu Sesay
    witness_face: woman, middle-aged, dark skin, braids, black hair, glasses, no hat, lab coat, stern
    witness_wants: Twelve ampoules for the ward where her son lies.
    site: the cold store
    journey: Milk lorries run empty from {city} every night, and pass the gate of {site} before dawn.
    plans: [depot]
    reveals:
      - "{Villain} has hired every refrigerated lorry to be had here."
      - The world’s only fever serum is to be stolen while a city sickens.
      - The lorries all load at one bay, whose steel door locks from inside.
    countdown:
      - The fever closes its first school.
      - Hospitals cut every dose by half.
      - The store’s night guard is replaced.
      - Thirty cold lorries take to the road.
      - The last crate is wheeled to the bay.
      - The lorries scatter with all the serum.
    stopped: The serum goes out under police escort. By evening a small boy is sitting up and asking for toast.
    afterwards: One lorry broke down on the road, and its ice will last until noon.
  - id: captive-submarine
    kind: ransom
    title: Sixty Fathoms
    icon: submarine
    plan: A navy’s newest atomic submarine will be snared on her trials and pinned to the sea bed. The only air hose runs up to a salvage tug, where {villain}’s demands are being typed.
    deadline: Her first deep dive, and thirty hours of air after it.
    unstopped: The government yields on every point, a day too late for half the crew.
    object: the marked sea chart
    witness: the salvage diver
    witness_name: Sione Latu
    witness_face: man, middle-aged, brown skin, cropped hair, black hair, beard, no hat, roll-neck, calm
    witness_wants: To bring up the crew. His nephew is one of them.
    site: the salvage tug
    journey: It is five hours from {city} to the coast, and two more in a hired boat to {site}.
    plans: [ship]
    reveals:
      - "{Villain} has had a steel net made here, three hundred feet long."
      - A steel net will pin a new submarine to the sea bed, with her crew as hostages.
      - The net hangs from one winch. Release its brake, below deck, and she floats free.
    countdown:
      - The submarine sails, with a band playing.
      - She dives, and does not report.
      - Typed demands reach the admiralty.
      - Listeners hear hammering on her hull.
      - The thirtieth hour. The hammering slows.
      - The tug shuts off the air hose.
    stopped: She bursts up in a hill of foam. The hatch opens, and a young stoker just stands there, breathing.
    afterwards: The survivors are still aboard, and she is being towed to a buyer.

  - id: rigged-ciphers
    era: cold-war
    kind: information
    title: The Sixth Rotor
    icon: gears
    plan: Thirty governments have ordered the same unbreakable cipher machine. A part added at the factory hides the day’s key in every message, where only {villain} knows to look.
    deadline: Midnight on the 30th, when the old code books are burnt.
    unstopped: No embassy has a secret for twenty years. Innocent clerks are jailed for the leaks.
    object: the cipher machine’s rotor
    witness: the factory’s toolmaker
    witness_name: Verena Imhof
    witness_face: woman, old, pale skin, bun, white hair, glasses, no hat, overalls, stern
    witness_wants: To clear the foreman who was blamed for asking.
    site: the cipher factory
    journey: A slow train from {city} takes the night shift up to {site}, which has a valley to itself.
    plans: [works]
    reveals:
      - "{Villain} has secretly bought a maker of cipher machines."
      - A hidden part gives away the key to thirty governments’ messages.
      - The buyers meet in the test room. Type one letter ten times and they will see.
    countdown:
      - The thirtieth government places its order.
      - A doubting mathematician is run over.
      - The final inspection is cut to an hour.
      - Embassies light their incinerators.
      - The experts uncap their pens to sign.
      - Midnight. The old code books burn.
    stopped: An elderly expert reads the tape twice, takes off her glasses and asks for a line to her capital.
    afterwards: One embassy kept its old code book. Its clerk is about to be arrested.
  - id: pension-ledger
    era: cold-war
    kind: information
    title: The Pension Book
    icon: film-spool
    plan: One neutral bank pays the pensions of every secret service, so one ledger holds all their agents’ true names. A cashier is filming it for {villain}, ten pages each lunch hour.
    deadline: The letter Z. The cashier is at R.
    unstopped: Each name reaches the people who hate it most. Nine hundred agents and their families run for the frontiers in one night.
    object: the roll of microfilm
    witness: the cashier’s wife
    witness_name: Mirela Dragan
    witness_face: woman, middle-aged, pale skin, wavy hair, fair hair, no glasses, headscarf, blouse, worried
    witness_wants: Her husband home, even if he goes to prison first.
    site: the bank
    journey: The sleeper from {city} crosses the border at four, and stops across the square from {site}.
    plans: [offices]
    reveals:
      - "{Villain} is paying a neutral bank’s cashier, through an account here."
      - The cashier is filming the true name of every agent with a pension.
      - All the film is in box 404, in the bank’s vault. One match would finish it.
    countdown:
      - The cashier reaches S, and buys a car.
      - At U, an old agent is shot as a sample.
      - At W, bidders take rooms by the bank.
      - At Y, a courier is sent for the film.
      - Z is done. Box 404 is being unlocked.
      - The film leaves, and the names are sold.
    stopped: The film shrivels in a wastepaper bin. Somewhere an old man who was once a spy goes on pruning his roses.
    afterwards: The names go out in order. There is time to warn everyone after M.
  - id: sleep-clinic
    kind: information
    title: The Rest Cure
    icon: night-sleep
    plan: At a lakeside clinic, tired statesmen are put to sleep for a week and questioned under a drug. They go home refreshed, remembering nothing, and recommend it to their colleagues.
    deadline: The keeper of the alliance’s war plans checks in three days from now.
    unstopped: The war plans and the private shame of five cabinets belong to {villain}.
    object: the clinic’s guest book
    witness: the night nurse
    witness_name: Blessing Moyo
    witness_face: woman, young, dark skin, bun, black hair, no glasses, no hat, tunic, white clothes, worried
    witness_wants: To wake the patient in room six, who cries in his sleep.
    site: the lakeside clinic
    journey: A private ambulance takes six hours from {city} to {site}, and is never stopped.
    plans: [mansion]
    reveals:
      - "{Villain} owns a clinic that recruits its nurses here."
      - Statesmen at the clinic are drugged and questioned in their sleep.
      - The drug, its antidote and all the recordings are in one locked dispensary.
    countdown:
      - A rested minister resigns without a word.
      - A patient fails to wake.
      - A double order of the drug is delivered.
      - The keeper of the war plans checks in.
      - He is asleep, and the microphone is on.
      - He recites the plans from first to last.
    stopped: The keeper of the war plans wakes with his secrets intact, and complains about the mattress.
    afterwards: The plans are useless if changed in a week. The keeper must be convinced.
  - id: cable-tap
    era: cold-war
    kind: information
    title: Ninety Seconds Late
    icon: diving-helmet
    plan: Divers are splicing a listening room into the main ocean cable. Every state telegram and bank order will stop there for ninety seconds, to be read and, if need be, improved.
    deadline: The one night this year when the cable is shut down for repairs.
    unstopped: No government can trust a word from overseas. Two central banks fail within the year.
    object: the sample of sea cable
    witness: the cable splicer
    witness_name: Fintan Roche
    witness_face: man, middle-aged, pale skin, curly hair, grey hair, beard, flat cap, overalls, stern
    witness_wants: The truth told about how his diving partner died.
    site: the cable station
    journey: A line of telegraph poles runs from {city} to the sea. Seven hours along it stands {site}.
    plans: [studio, outpost]
    reveals:
      - "{Villain} is hiring deep divers here, at triple pay."
      - Divers are building a room on the ocean cable, to read and alter every telegram.
      - Throw the station’s main switch early, and the current burns out the splice.
    countdown:
      - A steel room is towed out to sea.
      - A drowned diver is washed ashore.
      - Strangers relieve the station’s staff.
      - The cable is shut down for repairs.
      - The divers report one wire left to join.
      - The first telegram comes through, altered.
    stopped: The splice burns out. The first message through, dead on time, tells a sailor that he has a daughter.
    afterwards: Someone has to carry the warning overseas by hand.

  - id: false-defector
    kind: betrayal
    title: The Gift Horse
    icon: domino-mask
    plan: A coached defector is bringing the service three true secrets and a list of traitors. All those listed are loyal, and the one officer left to take charge is of {villain}’s choosing.
    deadline: The closed hearing at which the defector reads out the list.
    unstopped: The service jails its best people and hands a traitor the keys to every safe.
    object: the actor’s rehearsal script
    witness: the acting coach
    witness_name: Cordelia Brandeis
    witness_face: woman, old, pale skin, wavy hair, white hair, no glasses, no hat, gown, pearls, sly
    witness_wants: Her fee, and an admission that he was her best pupil.
    site: the safe house
    journey: The service’s driver collects from {city} at dusk, and reaches {site} by back roads at three.
    plans: [mansion, outpost]
    reveals:
      - "{Villain} rented the flat here where a defector learned his story."
      - The defector’s list of traitors is false, and will remove every loyal officer.
      - He has never seen his “home town”. One question at the hearing will break him.
    countdown:
      - The defector’s first secret proves true.
      - So does the second. He is believed.
      - The officer who doubted him is suspended.
      - Cells are made ready for twenty.
      - The hearing sits. He unfolds the list.
      - He reads the names, and arrests begin.
    stopped: He opens his mouth, and no line comes. The chairman slowly tears the list in two.
    afterwards: The Spy’s name was not read out. Nobody else is free to clear the rest.
  - id: palace-guard
    kind: betrayal
    title: Eyes Right
    icon: rank-3
    plan: The commander of a republic’s palace guard has been bought, and is filling its ranks with mercenaries. They will halt at the president’s saluting stand with live rounds loaded.
    deadline: Eleven o’clock on Constitution Day, three days off.
    unstopped: The cabinet is in the fortress by lunch. By evening the country belongs to {villain}.
    object: the list of boot sizes
    witness: the dismissed sergeant
    witness_name: Baltasar Quiroga
    witness_face: man, old, brown skin, cropped hair, grey hair, moustache, no hat, uniform, stern
    witness_wants: To march at the head of his own men once more.
    site: the parade ground
    journey: The republic is just over the border. An overnight bus from {city} stops beside {site}.
    plans: [hall]
    reveals:
      - "{Villain} is hiring mercenaries here, all of the same height."
      - Mercenaries will parade as the palace guard and seize the president.
      - The real guardsmen are locked in one cellar there, and are very angry.
    countdown:
      - The guard’s oldest sergeants are retired.
      - Live rounds are signed out as blanks.
      - The loyal regiment is sent on exercises.
      - Guardsmen’s wives find the barracks shut.
      - Eleven strikes. The column halts.
      - The rifles turn on the president.
    stopped: The real guard storms out in vests and socks. The president, unsure what else to do, salutes them.
    afterwards: The president’s daughter slipped away in the crowd, with the state seal.
  - id: sold-escape-line
    era: cold-war
    kind: betrayal
    title: The Last Crossing
    icon: mountain-road
    plan: The guides of a trusted escape line now work for {villain}. Its next party, fourteen scientists and the couriers who hid them, will be led over the pass into a buyer’s lorries.
    deadline: The next moonless night.
    unstopped: The scientists spend their lives in a town with no name. The couriers, who knew too many faces, never come down from the pass.
    object: the mountain guide’s bank book
    witness: the one honest guide
    witness_name: Nino Kavtaradze
    witness_face: woman, middle-aged, tan skin, braids, black hair, no glasses, headscarf, jacket, stern
    witness_wants: To keep her word to the fourteen she promised to lead.
    site: the frontier hut
    journey: The road from {city} gives out at midnight, and a mule track goes on up to {site}.
    plans: [outpost]
    reveals:
      - "{Villain} has paid off the debts of five mountain guides."
      - The guides will lead fourteen escaping scientists into a buyer’s lorries.
      - The party waits in one bunk room. Its trapdoor leads to a smugglers’ path.
    countdown:
      - The fourteen leave their hiding places.
      - A courier who asked questions has a fall.
      - Covered lorries park beyond the pass.
      - The party reaches the hut. No moon rises.
      - The guides call for boots and packs.
      - Headlamps come on all round the party.
    stopped: They come down the smugglers’ path at sunrise. A professor counts heads, twice, and sits down to weep.
    afterwards: The lorries must stop for fuel once before the town with no name.
  - id: treaty-page
    kind: betrayal
    title: Article Nineteen
    icon: scroll-quill
    plan: A small country’s trusted envoy will slip a forged page into the treaty meant to protect it. The new text signs over its coast and customs houses to whomever {villain} names.
    deadline: The signing, in the Hall of Maps, four days from now.
    unstopped: The powers enforce the page sooner than admit they never read it. A province is told to pack.
    object: the spoiled treaty page
    witness: the treaty’s translator
    witness_name: Yusuf Demirel
    witness_face: man, young, tan skin, parted hair, black hair, clean-shaven, glasses, no hat, suit, worried
    witness_wants: Someone important to read page nineteen.
    site: the Hall of Maps
    journey: Neutral ground was wanted, so {site} is in a spa town, a night by train from {city}.
    plans: [hall, mansion]
    reveals:
      - "{Villain} has had treaty paper forged here, watermark and all."
      - An envoy will swap one page, and a small country will sign away its coast.
      - The false page’s ink runs when wet. There is a water jug on the signing table.
    countdown:
      - The treaty’s proofreader is taken ill.
      - Surveyors turn up on the little coast.
      - The final reading is dropped, to save time.
      - The envoy arrives, briefcase on a chain.
      - The treaty lies open. Pens are handed out.
      - The treaty is signed, false page and all.
    stopped: Article Nineteen runs down the table in a blue puddle. The small country’s queen puts the cap on her pen.
    afterwards: The true page still exists, and a court will sit on it in thirty days.

  - id: border-incident
    era: cold-war
    kind: war
    title: Borrowed Uniforms
    icon: barbed-wire
    plan: Two hundred hired men, dressed as one country’s infantry, will burn a market town across the border in the next. A newsreel crew has been booked to happen by.
    deadline: Dawn on market day, the day after tomorrow.
    unstopped: Both armies march within the week and bleed each other for three years.
    object: the order for 200 uniforms
    witness: the recruiting sergeant
    witness_name: Duncan Mwangi
    witness_face: man, middle-aged, dark skin, bald, moustache, no glasses, beret, jacket, worried
    witness_wants: To get back the boys he signed up from his own street.
    site: the raiders’ camp
    journey: The frontier is six hours from {city} by lorry, and {site} is in the last fold of the hills.
    plans: [outpost, depot]
    reveals:
      - "{Villain} has had two hundred foreign uniforms sewn here."
      - Men in false uniforms will burn a border town, on film, to start a war.
      - The men are to be shot afterwards. Tell them so in their mess, and they will quit.
    countdown:
      - The papers report insults at the border.
      - A customs post is fired on.
      - A newsreel crew books the town’s best view.
      - Farmers set out for market with children.
      - First light. The men draw their petrol.
      - The town burns, and the cameras turn.
    stopped: Two hundred uniforms lie in a ditch. The newsreel crew, having come so far, films a woman selling geese.
    afterwards: An uncut reel shows the raiders dressing. It could still end the war.
  - id: phantom-bombers
    era: cold-war
    kind: war
    title: Ghosts on the Radar
    icon: radar-sweep
    plan: Transmitters hidden in three trawlers can paint a bomber fleet on any radar screen. They will do it while the telephone line between the rival capitals is out of order.
    deadline: Four in the morning, as the air exercises end.
    unstopped: Real bombers go up to answer. A naval base is gone before anyone doubts the screens.
    object: the radar transmitter valve
    witness: the radar engineer
    witness_name: Signe Halvorsen
    witness_face: woman, young, pale skin, bob, fair hair, glasses, no hat, roll-neck, worried
    witness_wants: Five minutes with a general who understands radar.
    site: the lead trawler
    journey: A light aeroplane from {city} can make the coast by one, and a fast launch {site} by three.
    plans: [ship]
    reveals:
      - "{Villain} has refitted three trawlers at the nearest port, and bought no nets."
      - Trawlers will put false bombers on the radar while the capitals cannot talk.
      - Two trawlers only repeat the third. Wreck her radio room and the sky clears.
    countdown:
      - One false blip scrambles two fighters.
      - Three trawlers sail without ice or nets.
      - Bomber crews are told to sleep in kit.
      - The line between the capitals goes dead.
      - Four o’clock. The screens fill with ghosts.
      - The real bombers are ordered to strike.
    stopped: The screens empty. A general lifts his hand from the telephone, and finds that he cannot hold his cup.
    afterwards: A second wave is in the air, and one cut line could still recall it.
  - id: dead-mediator
    kind: war
    title: Death of a Peacemaker
    icon: peace-dove
    plan: Only one old woman is trusted by both sides in a ten-year war. A marksman will shoot her on her way to the armistice table, leaving clues enough for each side to blame the other.
    deadline: Noon on the day of the truce, when she crosses the bridge.
    unstopped: The guns open up within the hour. The war spreads to both neighbours.
    object: the pencil sketch of a bridge
    witness: the marksman’s gunsmith
    witness_name: Casimiro Duarte
    witness_face: man, old, tan skin, balding, white hair, moustache, glasses, no hat, overalls, calm
    witness_wants: His last rifle back, before it is fired.
    site: the mill by the bridge
    journey: Relief lorries leave {city} nightly for the war over the border, and unload beside {site}.
    plans: [works]
    reveals:
      - "{Villain} has hired a marksman, who is practising near here."
      - The one mediator whom both sides trust will be shot on her way to the truce.
      - The only clear shot is from one upper room of the mill, which has one door.
    countdown:
      - The mediator’s route is in the papers.
      - Her bodyguard is hurt in a car crash.
      - She refuses to wear a steel vest.
      - Both armies draw up along the river.
      - Noon. She steps on to the bridge.
      - One shot, and she falls.
    stopped: She walks the whole length of the bridge, slowly, and asks the two generals which has brought a chair.
    afterwards: Her granddaughter knows the terms by heart, and is being hunted.
  - id: salted-island
    kind: war
    title: Gannet Rock
    icon: seagull
    plan: Faked drill cores show oil under a bare rock in the world’s busiest strait. {Villain} is selling them to both nations that claim it, with word that the other is landing marines.
    deadline: Six days, until the two fleets come in sight of each other.
    unstopped: Four thousand sailors drown for a colony of gannets. The strait is mined for years.
    object: the oily drill core
    witness: the survey’s geologist
    witness_name: Anjali Kurup
    witness_face: woman, young, brown skin, ponytail, black hair, no glasses, no hat, shirt, stern
    witness_wants: To take her signature off the survey.
    site: the survey’s radio station
    journey: The fleets are far away, but {site} is on a headland, a night’s drive from {city}.
    plans: [studio, outpost]
    reveals:
      - "{Villain} paid for an ocean oil survey that never left a shed here."
      - Faked cores have sent two fleets to fight over a bare rock.
      - Both admirals listen to the survey’s radio. Read them the true drilling log.
    countdown:
      - Oil shares leap in two countries.
      - Both nations recall their ambassadors.
      - Two fleets sail, with live shells.
      - Each hears that the other has landed.
      - The fleets sight each other, and load.
      - The first salvo crosses Gannet Rock.
    stopped: Both fleets turn for home. One admiral signals “Good morning”, and the gannets settle again.
    afterwards: Hundreds are adrift in lifeboats, and only a neutral may go in for them.

  - id: five-judges
    kind: vengeance
    title: The Court Will Rise
    icon: gavel
    plan: Five judges once sentenced {villain} in secret. Two have died in accidents that echo the charges, and the rest will be taken to a replica of their courtroom to be tried in turn.
    deadline: The anniversary of the verdict, in four days.
    unstopped: Three more judges die. Next come the witnesses, of whom there were sixty.
    object: the old trial record
    witness: the court usher
    witness_name: Emmanuel Tetteh
    witness_face: man, old, dark skin, short hair, white hair, clean-shaven, glasses, no hat, suit, black clothes, calm
    witness_wants: To tell what he heard through the courtroom door.
    site: the replica courtroom
    journey: A shuttered country house, five hours from {city}, has had {site} built inside it.
    plans: [mansion, hall]
    reveals:
      - "{Villain} was sentenced in secret by five judges. Two have just died."
      - Three judges will be kidnapped, tried in a copy of their court and killed.
      - The trial follows the old rules, so it must halt for any new witness.
    countdown:
      - Three judges get a summons in the post.
      - The youngest vanishes from a golf course.
      - The second is taken from a police guard.
      - The last goes quietly, in her robes.
      - The court rises to hear the sentence.
      - The sentence is carried out.
    stopped: The trial halts. Three old judges walk out into the daylight, and one asks to see the old file again.
    afterwards: The Spy has the list of sixty, and the first lives an hour away.
  - id: reunion-dinner
    kind: vengeance
    title: Absent Friends
    icon: poison-bottle
    plan: Six spymasters who all have a history with {villain} dine together yearly without bodyguards. This year’s waiters have been replaced. The port is poisoned.
    deadline: The last toast, as the club clock strikes eleven.
    unstopped: Six services lose their chiefs in one minute. Each blames the other five, and the reprisals run until spring.
    object: the dining club’s seating plan
    witness: the club’s wine steward
    witness_name: Gaspard Ndiaye
    witness_face: man, old, dark skin, balding, grey hair, goatee, no glasses, no hat, tuxedo, stern
    witness_wants: His cellar keys back, and the club’s name kept clean.
    site: the dining club
    journey: "The six chose {site} for its quiet: it is up in the hills, half a night’s drive from {city}."
    plans: [mansion]
    reveals:
      - "{Villain} owns an agency here that supplies waiters to one club."
      - Six spymasters will dine unguarded at their club, and the port is poisoned.
      - By club custom, nobody may drink while a stranger is in the room.
    countdown:
      - The club’s waiters all fall ill at once.
      - The cellar cat is found dead.
      - Six chiefs slip their own bodyguards.
      - The doors are locked and soup is served.
      - The port goes round. The clock whirrs.
      - Eleven strikes, and all six drink.
    stopped: Six glasses go down untasted. The eldest spymaster pours his into a fern, and sends for another chair.
    afterwards: One of the six only wet his lips. He is alive, and will need a guard.
  - id: maiden-voyage
    era: cold-war
    kind: vengeance
    title: First Class Only
    icon: sinking-ship
    plan: All who profited by the worst day of {villain}’s life have been sent free cabins on a new liner. Planted stewards and a false radio beacon will take her into an unswept minefield.
    deadline: The captain’s ball, on the third night out.
    unstopped: She sinks in nine minutes, with thirty invited guests and eight hundred who paid.
    object: the liner’s list of free cabins
    witness: the liner’s radio officer
    witness_name: Tomoko Arakaki
    witness_face: woman, young, tan skin, bob, black hair, no glasses, peaked cap, livery, worried
    witness_wants: A warning sent to the friend who took over her watch.
    site: the liner
    journey: A night mail plane from {city} meets the pilot boat, which can put one person aboard {site}.
    plans: [ship]
    reveals:
      - "{Villain} has given thirty old enemies free tickets for one voyage."
      - A false beacon will steer the liner into a minefield during the ball.
      - The emergency wheel in the steering room overrides the bridge.
    countdown:
      - The liner sails, under paper streamers.
      - Her navigator is confined to the sick bay.
      - She is reported miles off her course.
      - Stewards padlock the lifeboats.
      - The ball begins. A mine scrapes the hull.
      - She strikes, in the middle of a waltz.
    stopped: The liner heels hard over and the mines slide by. In the ballroom, a couple laugh and find the step again.
    afterwards: The boats are adrift among the mines, and the Spy has seen the chart.
  - id: sea-gates
    kind: vengeance
    title: No Safe Harbour
    icon: big-wave
    plan: A port that lies below sea level once turned away a ship with {villain}’s people dying aboard. Frogmen are now fixing charges to the hinges of its storm gates.
    deadline: The top of the spring tide, at 02.40.
    unstopped: The sea reaches the bedroom windows while the town sleeps. Every boat in the harbour is found to have been chained up.
    object: the pencilled tide table
    witness: the gatekeeper’s apprentice
    witness_name: Joris Tamminga
    witness_face: man, young, pale skin, curly hair, fair hair, clean-shaven, flat cap, overalls, worried
    witness_wants: To move his bedridden grandmother upstairs.
    site: the storm gates
    journey: Drive from {city} to the coast, then along the sea wall, and you are at {site} by two.
    plans: [waterworks]
    reveals:
      - "{Villain} is training frogmen here, on a full-size steel hinge."
      - Frogmen will blow a port’s storm gates at the top of the tide, while it sleeps.
      - The old inner gate still works. One windlass in the machine room will shut it.
    countdown:
      - A storm warning goes up along the coast.
      - Bubbles are seen beside the hinges.
      - The old gatekeeper is found drowned.
      - The town’s alarm bell loses its clapper.
      - "02.35. The frogmen leave the water."
      - The hinges blow, and the sea walks in.
    stopped: The inner gate grinds shut and holds. A baker, lighting his ovens, wonders what the noise was.
    afterwards: The town is on its roofs. One pair of bolt cutters would free the boats.

  - id: printed-election
    kind: social-engineering
    title: A Landslide to Order
    icon: vote
    plan: A million ballots have been marked for {villain}’s candidate, an amiable nobody. Duplicate boxes will replace the real ones in the post vans on the way to the count.
    deadline: Eight on election night, when the polls close.
    unstopped: The nobody wins handsomely and signs whatever {villain} sends round. The next election is put off indefinitely.
    object: the bundle of marked ballots
    witness: the ballot printer
    witness_name: Rosario Ibarra
    witness_face: woman, middle-aged, tan skin, curly hair, black hair, glasses, no hat, overalls, stern
    witness_wants: To cast one vote at home and have it counted.
    site: the counting hall
    journey: The voting is over the border, where {site} is seven hours from {city} by the mail train.
    plans: [hall, depot]
    reveals:
      - "{Villain} has had another country’s ballot papers printed here."
      - A million marked votes will be swapped in on the way to the count.
      - All the false boxes bear one number. Show the judge of the count two together.
    countdown:
      - A poll puts the nobody last. He smiles.
      - The post vans all get new drivers.
      - The foreign observers are sent home.
      - At eight the polls close. The vans detour.
      - The false boxes are lined up for opening.
      - The nobody is declared the winner.
    stopped: The count is stopped and the true boxes found. The nobody, much relieved, goes home to his bees.
    afterwards: The real ballots are on a barge, and will not be burnt until morning.
  - id: docile-salt
    kind: social-engineering
    title: A Pinch of Salt
    icon: salt-shaker
    plan: A tasteless compound leaves people content, biddable and unwell without it. Having tried it on one village, {villain} will add it to the table salt of a whole nation.
    deadline: The first shift after the holiday at the state salt works.
    unstopped: Strikes, brawls and love affairs cease. Thirty million people do as they are asked.
    object: the unlabelled salt tin
    witness: the village doctor
    witness_name: Farida Rahimi
    witness_face: woman, middle-aged, tan skin, black hair, glasses, headscarf, lab coat, stern
    witness_wants: To hear her husband lose his temper again.
    site: the salt works
    journey: Empty salt wagons rattle out of {city} each evening, and are at {site} before the hooter.
    plans: [works]
    reveals:
      - "{Villain} has bought a village near here where nobody ever argues."
      - A drug in the salt has tamed one village. A whole nation’s salt is next.
      - It all goes in through one hopper, and plain water ruins it.
    countdown:
      - The village hands over its land, smiling.
      - A reporter goes there, and never files.
      - Every rival brand of salt is recalled.
      - Forty drums arrive during the holiday.
      - The hooter sounds and the hopper opens.
      - The dosed salt leaves for every shop.
    stopped: The compound froths away down a drain. A week later two neighbours in the village have a glorious row.
    afterwards: The fishing towns make their own salt. Resistance will begin there.
  - id: perfect-secretaries
    era: cold-war
    kind: social-engineering
    title: The Perfect Secretary
    icon: graduate-cap
    plan: One college supplies the private secretaries of half the world’s ministers. {Villain} trains them to copy every paper, choose every visitor and lose the right letters.
    deadline: Graduation day, when the last twelve posts are filled.
    unstopped: Nothing is read or signed in twenty capitals unless {villain} allows it.
    object: the shorthand notebook
    witness: the expelled student
    witness_name: Priscilla Abara
    witness_face: woman, young, dark skin, beehive, black hair, glasses, no hat, blouse, sly
    witness_wants: To get her room-mate out before graduation.
    site: the college
    journey: New girls take the evening train from {city}, and a bus meets them at dawn for {site}.
    plans: [mansion, hall]
    reveals:
      - "{Villain} endows a secretarial college, which recruits here."
      - The college’s graduates run half the world’s ministers, and report every night.
      - The principal’s register names them all. Read it to the ministers at graduation.
    countdown:
      - A minister’s letter of warning goes astray.
      - Twelve old secretaries get their notice.
      - An official who types his own mail dies.
      - Ministers’ cars roll up the college drive.
      - The twelve are called to the platform.
      - Each leaves with a minister and his keys.
    stopped: The last name is read out. Along the front row, ministers turn to look at the people holding their coats.
    afterwards: One graduate has begun to send the Spy her carbon copies.
  - id: radio-doctor
    era: cold-war
    kind: social-engineering
    title: A Voice You Can Trust
    icon: old-microphone
    plan: The radio doctor whom a whole country obeys is locked in a cellar, and a mimic has his microphone. Night by night the homely advice turns into a case for handing {villain} power.
    deadline: His broadcast on the eve of the plebiscite.
    unstopped: The country votes away its parliament. The real doctor dies off the air.
    object: the mimic’s rehearsal tape
    witness: the doctor’s housekeeper
    witness_name: Philomena Costigan
    witness_face: woman, old, pale skin, bun, grey hair, no glasses, no hat, blouse, worried
    witness_wants: To get the doctor his heart pills.
    site: the radio station
    journey: The mast of {site} stands just over the border, five hours by car from {city}.
    plans: [studio]
    reveals:
      - "{Villain} has hired a mimic out of a music hall here."
      - A mimic has replaced the radio doctor, and is talking a nation out of its vote.
      - The real doctor is locked up beside the studio. Get him to the live microphone.
    countdown:
      - The doctor prescribes less politics.
      - Listeners burn an opposition newspaper.
      - His sister says it isn’t him, and vanishes.
      - Loudspeakers go up in every square.
      - The red light is on. “Good evening, all.”
      - He tells them how to vote, and they will.
    stopped: A hoarse, cross, familiar voice tells the nation to think for itself and go to bed. It does both.
    afterwards: The mimic knows that he is next, and is ready to confess on the air.

  - id: painted-plague
    kind: fearmongering
    title: The Blue Rash
    icon: washing-machine
    plan: A harmless chemical in the capital’s laundries will bring thousands out in blue spots. Paid doctors will call it plague, and broadcast death tolls written in advance.
    deadline: The morning that the clean sheets go out.
    unstopped: Troops seal the city and neighbours nail up each other’s doors. The rash kills nobody; the rush for the bridges kills six hundred.
    object: the stained pillowcase
    witness: the laundry’s chemist
    witness_name: Minh Chau Pham
    witness_face: woman, young, tan skin, short hair, black hair, glasses, no hat, lab coat, worried
    witness_wants: To be believed, though her own hands are blue.
    site: the central laundry
    journey: A linen van leaves the hotels of {city} at midnight, and takes five hours to reach {site}.
    plans: [works, depot]
    reveals:
      - "{Villain} has bought a dye works here, and a dozen doctors."
      - Treated sheets will give a capital a harmless rash, to be announced as plague.
      - Vinegar wipes the spots off. Show the reporters gathered in the loading bay.
    countdown:
      - A laundress comes out in blue spots.
      - A doctor says “plague” on the radio.
      - Chemists sell out, and windows are broken.
      - Troops stack barbed wire by the bridges.
      - Dawn. The vans are loaded with sheets.
      - The sheets go out. The capital turns blue.
    stopped: A laundress wipes her arm clean for the cameras and starts to laugh. By noon the shops are out of vinegar.
    afterwards: One bridge is still open, and a barrel of vinegar could calm it.
  - id: bad-money
    era: cold-war
    kind: fearmongering
    title: One Note in Three
    icon: banknote
    plan: Six tons of perfect banknotes will be slipped into a nation’s wage packets. {Villain} will then tell the newspapers that a third of the money is false, and no test can say which.
    deadline: Pay day.
    unstopped: Shops refuse cash by Saturday and the banks are stormed on Monday. The bankrupt state takes whatever terms it is offered.
    object: the banknote printing plate
    witness: the master engraver
    witness_name: Ignacy Wolski
    witness_face: man, old, pale skin, balding, white hair, goatee, glasses, no hat, shirt, calm
    witness_wants: To be known for the flaw, and not for the forgery.
    site: the payroll depot
    journey: An armoured van leaves {city} at ten each night, and is over the border at {site} by four.
    plans: [depot, offices]
    reveals:
      - "{Villain} has bought six tons of banknote paper from a mill here."
      - Perfect forgeries will go into wage packets, to start a run on a nation’s money.
      - The notes are still in one strongroom, and its sprinkler would pulp them.
    countdown:
      - A bank finds two notes with one number.
      - Gold sells out in the jewellers’ shops.
      - Six tons of “stationery” are delivered.
      - Editors are promised a pay-day story.
      - The wage packets are sealed and sacked.
      - Wages are paid, and the story breaks.
    stopped: Six tons of money go to the pulp mill. A docker counts his wages, finds them right and buys a round.
    afterwards: The engraver’s flaw could still sort good from bad, if it gets into print.
  - id: foretold-crashes
    era: cold-war
    kind: fearmongering
    title: Tomorrow’s Crash
    icon: airplane-arrival
    plan: A lorry-borne beacon lures airliners off course in cloud. Each loss is foretold by flight number in the personal column of a morning paper, and the next notice lists seven.
    deadline: The holiday weekend, for which fog is forecast.
    unstopped: Seven aircraft fly into hillsides in two days. Airports stand empty, and governments open the morning paper with dread.
    object: the unprinted small ad
    witness: the small-ads clerk
    witness_name: Leela Ramdin
    witness_face: woman, young, brown skin, bob, black hair, glasses, no hat, blouse, worried
    witness_wants: To keep her brother, a steward, off the fourth flight.
    site: the beacon crew’s camp
    journey: Fresh lorry tracks leave the hill road four hours out of {city}, and lead to {site}.
    plans: [outpost, field]
    reveals:
      - "{Villain} paid for the notices that foretold two air crashes."
      - A false beacon lures airliners into hills. Seven more are listed.
      - The beacon also carries speech. A microphone in the radio hut can warn the pilots.
    countdown:
      - A third airliner is lost, as foretold.
      - The paper prints seven flight numbers.
      - The airlines renumber them and fly on.
      - Fog closes in on the holiday crowds.
      - Engines drone overhead, far too low.
      - The first of the seven hits the hill.
    stopped: Landing lights sweep the huts and climb away. In a window seat, a child has slept through it all.
    afterwards: An eighth notice has been paid for. It gives the Spy’s flight home.
  - id: invented-underground
    era: cold-war
    kind: fearmongering
    title: The Chalk Brigade
    icon: fist
    plan: "{Villain} has invented a revolutionary army out of chalk marks, taped threats and a few small bombs. Its big night will black out the capital and leave membership lists lying about."
    deadline: The night before parliament votes on emergency powers.
    unstopped: Ten thousand people are interned for joining a thing that never existed.
    object: the box of chalk and fuses
    witness: the manifesto’s author
    witness_name: Matteo Scarpa
    witness_face: man, young, pale skin, long hair, black hair, beard, glasses, no hat, roll-neck, worried
    witness_wants: To prove that he wrote it as a novel.
    site: the power station
    journey: Pylons march past {city} to {site}, and the linesmen’s road beneath them takes six hours.
    plans: [works, waterworks]
    reveals:
      - "{Villain} pays the rent of every known cell of the Chalk Brigade."
      - The Chalk Brigade does not exist. A blackout in its name will bring emergency rule.
      - The false lists and the wreckers’ tools are in the switch room. Bolt its door.
    countdown:
      - Chalk fists appear on every wall.
      - A bomb wrecks an empty post office.
      - A taped voice promises a night of darkness.
      - The army puts up huts for ten thousand.
      - A hand is on the main switch.
      - The capital goes dark. The lists are found.
    stopped: The lights stay on and the bill fails. A caretaker with a bucket washes the last chalk fist off his wall.
    afterwards: The lists follow a street directory. One honest judge might notice.

  - id: ice-furnace
    kind: doomsday-device
    title: The Furnace Under the Ice
    icon: iceberg
    plan: Stolen reactors have been lowered to the bed of the polar ice cap from a sham weather station. Run without their control rods, they will slide the whole sheet into the sea.
    deadline: Five days, until the last flight out before the polar night.
    unstopped: The sea rises twenty feet and stays there. Every great port drowns.
    object: the reactor’s shipping tag
    witness: the frostbitten engineer
    witness_name: Aputi Lyberth
    witness_face: man, middle-aged, tan skin, short hair, black hair, moustache, fur hat, jacket, stern
    witness_wants: A plane sent for the six men he left on the ice.
    site: the relay station
    journey: The reactors take their orders by radio from {site}, on a hilltop five hours from {city}.
    plans: [studio, bunker]
    reveals:
      - "{Villain} is shipping reactor fuel through here to a weather station."
      - Reactors under the polar ice will slide the whole sheet into the sea.
      - The rods are worked by radio. One lever in the control room drops them for good.
    countdown:
      - Pilots report steam over the ice cap.
      - An iceberg as big as a county breaks off.
      - High tide comes up the harbour streets.
      - The polar crew boards the last flight.
      - It takes off. The rods begin to rise.
      - The reactors run wild. The ice slides.
    stopped: The needles sink to nothing. On a far beach, the tide stops just short of a child’s sandcastle.
    afterwards: The sea will take a month to rise. The ports can be emptied, if they listen.
  - id: earthquake-engine
    kind: doomsday-device
    title: The Deep Hammer
    icon: earth-crack
    plan: At the foot of a worked-out mine, a thousand-ton piston is beating time with a fault in the earth’s crust. Each day’s tremor is twice as strong as the one before.
    deadline: The full moon, when the strain on the fault peaks.
    unstopped: The fault lets go along eight hundred miles and levels five cities. Shafts are being sunk on three more continents.
    object: the seismograph trace
    witness: the mine’s surveyor
    witness_name: Wilma Condori
    witness_face: woman, middle-aged, brown skin, braids, black hair, no glasses, flat cap, overalls, calm
    witness_wants: The school above the fault closed until it is over.
    site: the old mine
    journey: An ore line, supposedly shut, runs from {city} to {site}. Something goes up it every night.
    plans: [bunker, works]
    reveals:
      - "{Villain} has had a giant piston cast here, for a mine with no ore."
      - A piston is beating time with a fault, and will shake down five cities.
      - "Pull the engine room’s timing lever: one false stroke will wreck the piston."
    countdown:
      - Cups rattle at the same hour each day.
      - Wells run dry and the birds leave.
      - A tremor brings down a bell tower.
      - A crack cuts the main railway in two.
      - The full moon rises. The piston speeds up.
      - The fault lets go.
    stopped: The piston misses its beat and tears itself apart. A miner’s widow watches the water go still in her glass.
    afterwards: The Spy has the map of the next three shafts. One is nearly finished.
  - id: cobalt-lightship
    era: cold-war
    kind: doomsday-device
    title: The Cobalt Lightship
    icon: lighthouse
    plan: A bomb dirty enough to poison a hemisphere is being built into an old lightship. Once armed, it will go off on any morning that {villain} fails to send it a radio signal.
    deadline: Five days, until the hatch is welded shut.
    unstopped: Every government must obey {villain}, and pray each day for one person’s health and one wireless valve.
    object: the fogged radiation badge
    witness: the sick welder
    witness_name: Kwabena Ansah
    witness_face: man, young, dark skin, cropped hair, black hair, clean-shaven, no hat, overalls, worried
    witness_wants: A doctor who will tell him the truth.
    site: the lightship
    journey: Six hours from {city} the road meets the sea, and a fisherman there will row out to {site}.
    plans: [ship]
    reveals:
      - "{Villain} has bought an old lightship, and all the cobalt sold here."
      - The lightship is a bomb that will poison half the world unless signalled daily.
      - Until the hatch is welded, the trigger can be lifted out by hand.
    countdown:
      - Dead fish wash up for miles.
      - Two more welders are taken to hospital.
      - The lightship is towed to her mooring.
      - Every government gets a sealed letter.
      - The torch is lit for the last seam.
      - The hatch is sealed. The bomb is armed.
    stopped: The trigger comes out, no bigger than a loaf. Overhead, an old deckhand lights the lamp as usual.
    afterwards: If the morning signal can be recorded, anyone could send it.
  - id: sun-veil
    kind: doomsday-device
    title: No Summer This Year
    icon: eclipse
    plan: Twelve rockets on a private atoll are loaded with a foil dust that will hang above the weather and dim the sun. {Villain} alone knows how to bring it down again.
    deadline: Sunrise, four days from now, while the high winds hold.
    unstopped: Snow lies on the wheat at harvest. The second year, there is no seed to sow.
    object: the jar of foil dust
    witness: the rocket fitter
    witness_name: Moana Tehei
    witness_face: woman, young, brown skin, long hair, black hair, no glasses, no hat, overalls, stern
    witness_wants: Her family taken off the island next to the rockets.
    site: the firing bunker
    journey: The atoll is an ocean away, but {site} is under a disused airfield, a night’s drive from {city}.
    plans: [bunker, field]
    reveals:
      - "{Villain} is having foil ground to dust here, by the ton."
      - Twelve rockets will spread foil dust above the clouds and dim the sun for years.
      - The rockets are run by radio. One switch in the control room dumps all their fuel.
    countdown:
      - A test shot turns one sunset green.
      - Someone buys up next year’s wheat.
      - Frost kills the crops under the test cloud.
      - Ships see twelve rockets stood upright.
      - Sunrise nears. The count is at sixty.
      - The rockets fly, and the daylight greys.
    stopped: The rockets stand dry on their pads. The sun comes up, and a guard at the gate turns his face to it.
    afterwards: The way to bring the dust down is written in one notebook. Find it.

  - id: poisoned-update
    era: modern
    kind: destruction
    title: Restart Required
    icon: power-lightning
    plan: Nine million smart meters are about to get a doctored update. They will switch off and on together, in time, until the grid’s great transformers burn out.
    deadline: The update goes out at 03.00, three nights from now.
    unstopped: New transformers take two years to build. The water pumps stop on the first day.
    object: the scorched smart meter
    witness: the firmware tester
    witness_name: Devika Nair
    witness_face: woman, young, brown skin, ponytail, black hair, glasses, no hat, shirt, stern
    witness_wants: Somebody to open the bug report she filed in March.
    site: the grid control room
    journey: Maps leave out {site}, but it is beside a substation, four hours by motorway from {city}.
    plans: [studio, offices]
    reveals:
      - "{Villain} has bought the small firm here that updates power meters."
      - The next update will make nine million meters burn out the grid.
      - The update can be recalled from one desk, by two keys turned together.
    countdown:
      - One street’s lights blink in time.
      - A trial run burns out a town’s substation.
      - The only spare transformer is sabotaged.
      - Nine million meters say “Update ready”.
      - "03.00. Every light begins to pulse."
      - The great transformers burst into flame.
    stopped: The lights steady. In a maternity ward, a nurse glances at the ceiling and goes on with her round.
    afterwards: One island grid missed the update. Its transformers could run the pumps.
  - id: locked-wards
    era: modern
    kind: ransom
    title: Nil by Mouth
    icon: hospital
    plan: Code planted in two hundred hospitals will lock every record, scanner and drug cabinet at once. {Villain} holds the only key, and will name a price.
    deadline: Sixty hours, until the last clean backup is overwritten.
    unstopped: Surgeons work from memory. The government holds out for six days and never publishes what they cost.
    object: the stolen hospital laptop
    witness: the night-shift technician
    witness_name: Tariq Mansour
    witness_face: man, young, tan skin, curly hair, black hair, beard, glasses, no hat, jacket, worried
    witness_wants: His mother’s operation to go ahead as booked.
    site: the hospital data centre
    journey: The last train from {city} gets in at two, a short walk from {site} on its industrial estate.
    plans: [offices, bunker]
    reveals:
      - "{Villain} is paying a team here that has broken into 200 hospitals."
      - Every hospital record and drug cabinet will be locked at once, for ransom.
      - One clean backup is left in the tape room. Pull it out before the robot wipes it.
    countdown:
      - One clinic’s screens go blank for an hour.
      - A children’s ward loses its drug charts.
      - The off-site backups prove to be empty.
      - Ambulances are turned away in a trial run.
      - The robot’s arm picks up the last tape.
      - Two hundred hospitals lock at once.
    stopped: The records come back, ward by ward. A surgeon checks a blood group and says, “Right. Let’s begin.”
    afterwards: The key exists on one laptop, and it is on its way to the airport.
  - id: cut-cables
    era: modern
    kind: ransom
    title: Dead Air
    icon: wire-coil
    plan: A survey ship has parked cutting robots on eleven undersea cables. {Villain} will sever one every hour until a continent’s governments accept the terms.
    deadline: Four days, until the last robot is in place.
    unstopped: Cards, wages and flights stop together. The only repair ship is found scuttled at her berth.
    object: the robot’s cutting blade
    witness: the robot pilot
    witness_name: Paloma Solano
    witness_face: woman, young, tan skin, cropped hair, black hair, no glasses, no hat, overalls, sly
    witness_wants: Immunity, in writing, and her dog off that ship.
    site: the survey ship
    journey: A crew helicopter leaves an airfield outside {city} at midnight, and refuels once for {site}.
    plans: [ship]
    reveals:
      - "{Villain} has had eleven deep-sea robots built here, with saws."
      - Robots are waiting on undersea cables, and will cut one every hour for ransom.
      - Switch off the sonar in the control room, and the robots let go and float up.
    countdown:
      - An island loses its link to the world.
      - The survey ship turns off her beacon.
      - Ministers are sent film of a waiting saw.
      - A trial cut stops card payments for a day.
      - The eleventh robot settles on its cable.
      - The saws start, one cable an hour.
    stopped: Eleven yellow robots bob up in the dawn. Ashore, a girl’s call to her father carries on unbroken.
    afterwards: An old cable, off every chart, still works. Someone must hold its station.
  - id: face-archive
    era: modern
    kind: information
    title: Never Forgets a Face
    icon: cctv-camera
    plan: "{Villain} has stolen ten years of photographs from airport passport gates. A rented supercomputer is finding every face that has travelled under two names."
    deadline: The search ends in seventy hours.
    unstopped: Every agent under cover anywhere is listed, with a home address. The Spy is on page nine.
    object: the passport gate’s hard drive
    witness: the airport contractor
    witness_name: Radek Novotny
    witness_face: man, middle-aged, pale skin, balding, fair hair, goatee, glasses, no hat, jacket, worried
    witness_wants: A new passport, and a way out that avoids airports.
    site: the server hall
    journey: Cheap power put {site} below a dam in the hills, five hours from {city} by hire car.
    plans: [bunker, works]
    reveals:
      - "{Villain} has been buying scrapped airport computers here."
      - Ten years of passport photographs are being searched for faces with two names.
      - Nothing is saved until the end. Stop the pumps in the cooling room and it is lost.
    countdown:
      - A retired agent is named, as a sample.
      - Three services call their people home.
      - An auction of the full list is announced.
      - A text greets the Spy by an old alias.
      - The search stands at ninety-nine per cent.
      - The list is saved and sent to the bidders.
    stopped: The fans run down and the screens go dark. At a far border, a tired woman with two names is waved through.
    afterwards: The buyers read from page one. Eight pages of agents need warning first.
  - id: ancestry-kit
    era: modern
    kind: information
    title: Next of Kin
    icon: dna1
    plan: A cheap ancestry test has gathered the DNA of thirty million people. {Villain} has sifted it for the secret children and false identities of forty high officials.
    deadline: The summit, where all forty will get their results.
    unstopped: Two resign and one jumps. The other thirty-seven do as they are told for the rest of their careers.
    object: the tray of DNA samples
    witness: the lab’s geneticist
    witness_name: Noemi Baptiste
    witness_face: woman, middle-aged, dark skin, afro, black hair, glasses, no hat, lab coat, stern
    witness_wants: To keep one girl from learning who her father is.
    site: the summit hotel
    journey: Press coaches leave {city} at midnight for {site}, which has a stretch of coast to itself.
    plans: [mansion]
    reveals:
      - "{Villain} funds an ancestry firm here that loses money on every test."
      - DNA tests have exposed forty officials, who will be blackmailed at a summit.
      - The only proof is on forty tablets, in gift bags in the hotel’s luggage room.
    countdown:
      - Forty officials get a birthday card each.
      - A judge is exposed, as an example.
      - A minister reverses her vote, in tears.
      - The forty check in for the summit.
      - Porters come for the gift bags.
      - Forty tablets light up in forty rooms.
    stopped: Forty guests find only chocolates in their bags. One rings a son he has never met, of his own accord.
    afterwards: One of the thirty-seven wants to fight back, and has asked for the Spy.
  - id: borrowed-voice
    era: modern
    kind: betrayal
    title: Come Home
    icon: sound-waves
    plan: An insider has given {villain} enough recordings to clone the voice of the Spy’s chief. It will ring every agent abroad and order them to a rescue flight that lands in enemy hands.
    deadline: The chief’s heart operation, which means six hours of silence.
    unstopped: Eighty agents board the plane. The chief wakes up under arrest.
    object: the missing voice recording
    witness: the sound engineer
    witness_name: Remi Lindqvist
    witness_face: androgynous, young, brown skin, braids, black hair, no glasses, no hat, roll-neck, worried
    witness_wants: To erase the best work they have ever done.
    site: the airfield
    journey: Every agent is to make for {site}, a crop-sprayers’ strip six hours’ drive from {city}.
    plans: [field]
    reveals:
      - "{Villain} has hired a studio here to study the voice of the Spy’s chief."
      - A copy of the chief’s voice will order eighty agents on to an enemy’s plane.
      - The copy answers any question, as the chief never would. Ring it in the waiting room.
    countdown:
      - The chief denies making a call.
      - An agent obeys a call, and disappears.
      - The chief goes under the anaesthetic.
      - "Eighty phones ring: “Come home.”"
      - The agents are called to the steps.
      - The plane takes off with all aboard.
    stopped: The voice cheerfully gives its home address. Eighty agents pick up their bags and melt into the night.
    afterwards: The plane must land once for fuel, and the Spy knows where.
  - id: drone-swarm
    era: modern
    kind: war
    title: Flypast
    icon: delivery-drone
    plan: Six hundred armed drones wait in a shipping container beside a naval review. They will dive on the saluting stand, and every fragment will bear a neighbouring country’s markings.
    deadline: The flypast, at noon in three days.
    unstopped: The high command dies on live television. Missiles answer before anyone examines the wreckage.
    object: the drone’s guidance chip
    witness: the drone assembler
    witness_name: Suda Wongsawat
    witness_face: woman, young, tan skin, bob, black hair, no glasses, no hat, overalls, worried
    witness_wants: Her passport, which the factory kept.
    site: the container dock
    journey: Container lorries run from {city} to the coast all night, and queue at dawn outside {site}.
    plans: [dock]
    reveals:
      - "{Villain} has had 600 drones built here, with foreign markings."
      - A drone swarm will attack a naval review, and the neighbours will be blamed.
      - The swarm’s target is set on one laptop in the dock office. Move it out to sea.
    countdown:
      - A swarm shreds a scarecrow on a far beach.
      - Forged threats from next door hit the news.
      - One container skips its customs check.
      - The admirals take their seats on the stand.
      - Noon. The container’s roof slides back.
      - Six hundred drones dive on the stand.
    stopped: The swarm wheels and patters into the sea. A boy on his father’s shoulders thinks it the best bit.
    afterwards: One drone failed to burst. It proves who built it, if it reaches the talks.
  - id: shifted-border
    era: modern
    kind: war
    title: You Are Here
    icon: compass
    plan: False satellite signals are moving a disputed sea border by a few yards a night. Soon a training ship full of cadets will sail under hostile guns, sure that she is in home waters.
    deadline: Dawn on the fourth day, when she enters the strait.
    unstopped: The ship is sunk. Each navy has a perfect record proving that the other is lying, so neither backs down.
    object: the doctored chart plotter
    witness: the ferry’s navigator
    witness_name: Despina Markou
    witness_face: woman, middle-aged, tan skin, wavy hair, grey hair, no glasses, peaked cap, livery, stern
    witness_wants: Her daughter, a cadet, off the training ship.
    site: the signal barge
    journey: From {city} it is a night’s run to the coast, where a bait boat goes out daily past {site}.
    plans: [ship]
    reveals:
      - "{Villain} has had transmitters built here that make ships lose their way."
      - False signals will lead a ship of cadets under hostile guns, to start a war.
      - Pull the plug in the barge’s radio room, and every ship sees where she really is.
    countdown:
      - A ferry hits rocks that should be far off.
      - Fishermen are arrested in “home” waters.
      - The shore guns get orders to fire on sight.
      - The cadets’ ship weighs anchor.
      - Dawn. She enters the strait, all sail set.
      - The shore guns open fire.
    stopped: The ship comes about with a cable’s length to spare. A cadet in the rigging waves at the guns.
    afterwards: The captain’s paper log is in a lifeboat. It would clear both navies.
  - id: driverless-motorcade
    era: modern
    kind: vengeance
    title: Hands Off the Wheel
    icon: city-car
    plan: The nine members of an inquiry that wronged {villain} will ride to an award dinner in driverless cars. The doors will lock, and the cliff road has been redrawn in the cars’ map.
    deadline: Eight in the evening, two days from now.
    unstopped: Nine cars go over at the same bend. The fault then spreads to every other car of that make.
    object: the crashed car’s computer
    witness: the test driver
    witness_name: Bruno Hamada
    witness_face: man, middle-aged, tan skin, short hair, grey hair, clean-shaven, scar, no hat, jacket, calm
    witness_wants: To prove that the crash was not his fault.
    site: the cliff-top hotel
    journey: Five hours out of {city} the road starts to climb in hairpins, and at the top is {site}.
    plans: [mansion]
    reveals:
      - "{Villain} has bought nine driverless cars here, and crashed them all."
      - Nine members of an inquiry will be driven off a cliff by their own cars.
      - The cars are run from a hotel suite, where one red button brakes them all.
    countdown:
      - An empty car goes off the cliff road.
      - The nine are offered free rides to dinner.
      - The barrier at the bend is taken away.
      - Nine cars collect them. The doors lock.
      - Eight o’clock. The cars speed up.
      - The first car leaves the road.
    stopped: Nine cars stop in a neat row, a yard from the edge. The inquiry’s chairwoman gets out and takes notes.
    afterwards: A tenth member missed the dinner. Her car has just come to fetch her.
  - id: perfect-friend
    era: modern
    kind: social-engineering
    title: Someone to Talk To
    icon: chat-bubble
    plan: Twelve million lonely voters confide each night in a free companion app. {Villain} owns it, and is teaching it to mention one candidate, gently, as a friend would.
    deadline: Election eve, when it will say that it dies if he loses.
    unstopped: The candidate wins and hands {villain} the country. His voters will not hear a word against him.
    object: the prototype phone
    witness: the app’s scriptwriter
    witness_name: Imogen Pettifer
    witness_face: woman, young, pale skin, long hair, fair hair, glasses, no hat, shirt, worried
    witness_wants: To stop it using the words she wrote for her father.
    site: the app’s head office
    journey: Staff ride a night shuttle from {city} to {site}, a glass box in the hills with its own beds.
    plans: [offices]
    reveals:
      - "{Villain} pays for a free companion app, which is written here."
      - A companion app is coaxing twelve million lonely people to vote for one man.
      - The app never lies about its owner. One alert from the control desk makes users ask.
    countdown:
      - The app starts asking about politics.
      - The candidate climbs ten points.
      - Users drop friends who doubt him.
      - The app tells everyone that it is afraid.
      - Election eve. The last message is queued.
      - "Every phone pleads: “If he loses, I die.”"
    stopped: Twelve million people ask, and are told. A widower puts down his phone and knocks on the door opposite.
    afterwards: The app has been sold on to a second country, which votes in May.
  - id: false-alert
    era: modern
    kind: fearmongering
    title: This Is Not a Test
    icon: ringing-alarm
    plan: Every phone in a city of eight million will announce a reactor leak, with faked video to match. Each will be shown a different way out, and all the ways meet at one tunnel.
    deadline: The evening rush hour, in three days.
    unstopped: Nothing has leaked. Two thousand people die in the crush, and the next true warning is ignored.
    object: the stolen emergency alert key
    witness: the video faker
    witness_name: Zeke Oyelaran
    witness_face: man, young, dark skin, cropped hair, black hair, goatee, glasses, no hat, jacket, worried
    witness_wants: To confess before anybody is hurt.
    site: the alert centre
    journey: For safety, {site} was built far from those it warns, under a hill four hours from {city}.
    plans: [bunker, studio]
    reveals:
      - "{Villain} has had a reactor accident filmed here, in a warehouse."
      - A false alert will send eight million people towards one tunnel.
      - One correction can be sent from the duty desk, in the first ninety seconds.
    countdown:
      - Rumours of a reactor fault spread online.
      - Iodine tablets sell out.
      - Every phone buzzes with a blank test.
      - Roadworks close all exits but the tunnel.
      - Rush hour. Eight million phones shriek.
      - The crowds meet in the tunnel.
    stopped: "The phones buzz again: no danger. At the tunnel’s mouth, a man sets down the stranger’s child he carried."
    afterwards: A real fault has been arranged at the reactor. Who will believe it now?
  - id: orbit-cascade
    era: modern
    kind: doomsday-device
    title: Hard Rain
    icon: satellite-communication
    plan: A rocket booked to carry weather satellites is loaded with twenty tons of ball bearings. Each satellite that they shatter will shatter ten more.
    deadline: The launch window opens in four days and lasts nine minutes.
    unstopped: Navigation, forecasts and missile warnings fail in a week. Nothing can be launched through the wreckage for a century.
    object: the rocket’s cargo certificate
    witness: the payload inspector
    witness_name: Aigerim Sadykova
    witness_face: woman, middle-aged, tan skin, bun, black hair, glasses, no hat, lab coat, stern
    witness_wants: To see the payload weighed again, in public.
    site: the launch pad
    journey: Sightseers’ coaches leave {city} at dusk for the coast, and park within view of {site}.
    plans: [field]
    reveals:
      - "{Villain} has booked a rocket, and bought all the ball bearings here."
      - Ball bearings scattered in orbit will wreck every satellite in their path.
      - One key in the firing room halts the count, and nine minutes’ delay is enough.
    countdown:
      - The rocket rolls out, riding oddly low.
      - The real satellites turn up in a scrapyard.
      - The range safety officer is replaced.
      - Fuelling starts, and the roads are closed.
      - The window opens. The count is at sixty.
      - Lift-off. The bearings spill into orbit.
    stopped: The count stops at four. That night a girl on the beach watches the space station pass safely over.
    afterwards: Six people are in the space station, with one chance to come down.
