# What a villain means to do, by when, and what follows if nobody stops it. `reveals` has one fact
# for each Act: who is behind it, what it is, and how it can be stopped. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: high-dam
    kind: destruction
    title: High Water
    icon: dam
    plan: A repair gang is packing explosive into the galleries of the continent’s tallest dam. Its turbines light three provinces, and the national steelworks lie directly below.
    deadline: Three days, until the thaw brings the lake to the brim.
    unstopped: The valley is scoured to the rock for forty miles, mills, towns and all.
    object: the repair gang’s pay book
    witness: the dam’s inspector
    site: the dam
    reveals:
      - "{Villain} pays the dam’s repair gang, through an office here."
      - A repair gang is packing a great dam with explosive, to go when the lake is full.
      - Opening the spillway would flood the galleries and drown the charges.
  - id: canal-wreck
    kind: destruction
    title: A Cork in the Canal
    icon: cargo-ship
    plan: An old freighter with nine thousand tons of nitrate under her hatches has booked passage through the great ship canal. Her crew will step ashore at the middle lock and fire the cargo.
    deadline: The next northbound convoy, which weighs anchor at five.
    unstopped: The canal drains. For six years trade must find a longer road, and bread doubles in price.
    object: the freighter’s manifest
    witness: the freighter’s mate
    site: the middle lock
    reveals:
      - "{Villain} has bought a worn-out freighter at the nearest port."
      - A freighter full of nitrate will be blown up inside the great canal.
      - One sea valve in the engine room will flood the hold and spoil the cargo.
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
    site: the depository
    reveals:
      - "{Villain} owns the firm that is overhauling a depository’s pipes."
      - The depository’s sprinklers hold fuel. The annual test will burn every record.
      - A drain cock in the lowest cellar empties the whole system in ten minutes.
  - id: oil-blight
    kind: destruction
    title: Sour Crude
    icon: oil-drum
    plan: A bacterium bred to clean tankers turns oil to grey jelly overnight. Bogus inspectors will carry a flask of it to every refinery and army fuel dump on the continent.
    deadline: The first of the month, when the tanks are opened for sampling.
    unstopped: Tanks, trawlers and ambulances stop where they stand. No food reaches the cities after the ninth day.
    object: the flask of grey jelly
    witness: the runaway biologist
    site: the inspectors’ depot
    reveals:
      - "{Villain} has bought a laboratory here that cleaned oil tankers."
      - Bogus inspectors will put an oil-eating germ in every fuel tank on the continent.
      - All the flasks are still in one incubator. Ten minutes of frost kills the germ.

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
    site: the ferry dock
    reveals:
      - "{Villain} has chartered a train ferry, with no train to put on it."
      - Twelve ministers’ night train will be shunted aboard and held to ransom at sea.
      - The last points before the ramp can still be thrown by hand.
  - id: hostage-paintings
    kind: ransom
    title: Old Masters for Burning
    icon: mona-lisa
    plan: The pictures a nation loves best are being swapped for copies in the state storehouse. {Villain} will burn one original each evening until the government gives way.
    deadline: The private view, where the first ashes will be delivered.
    unstopped: Eleven canvases burn. The curator who noticed the copies is found in one of the crates.
    object: the half-finished copy
    witness: the frightened forger
    site: the state storehouse
    reveals:
      - "{Villain} has six forgers at work here, all copying one collection."
      - The real pictures are being stolen, to be burnt one a night for ransom.
      - The originals never left. They are behind a false wall, next to the boiler.
  - id: cornered-serum
    kind: ransom
    title: The Only Cure
    icon: medicine-pills
    plan: River fever has reached a rich city of two million, and the world’s stock of serum sits in one state cold store. {Villain} means to empty it and let the health ministers beg.
    deadline: Four days, until the hospitals use their last ampoules.
    unstopped: The ministers haggle for a fortnight. By then the schools are serving as mortuaries.
    object: the cold store’s pass key
    witness: the cold store’s pharmacist
    site: the cold store
    reveals:
      - "{Villain} has hired every refrigerated lorry to be had here."
      - The world’s only fever serum is to be stolen while a city sickens.
      - The lorries all load at one bay, whose steel door locks from inside.
  - id: captive-submarine
    kind: ransom
    title: Sixty Fathoms
    icon: submarine
    plan: A navy’s newest atomic submarine will be snared on her trials and pinned to the sea bed. The only air hose runs up to a salvage tug, where {villain}’s demands are being typed.
    deadline: Her first deep dive, and thirty hours of air after it.
    unstopped: The government yields on every point, a day too late for half the crew.
    object: the marked sea chart
    witness: the salvage diver
    site: the salvage tug
    reveals:
      - "{Villain} has had a steel net made here, three hundred feet long."
      - A steel net will pin a new submarine to the sea bed, with her crew as hostages.
      - The net hangs from one winch on the tug. Release the brake and she floats free.

  - id: rigged-ciphers
    era: cold-war
    kind: information
    title: The Sixth Rotor
    icon: gears
    plan: Thirty governments have ordered the same unbreakable cipher machine. A part added at the factory hides the day’s key in every message, where only {villain} knows to look.
    deadline: Midnight on the 30th, when the old code books are burnt.
    unstopped: No embassy has a secret for twenty years. Innocent clerks are jailed for the leaks.
    object: the extra rotor
    witness: the factory’s toolmaker
    site: the cipher factory
    reveals:
      - "{Villain} has secretly bought a maker of cipher machines."
      - A hidden part gives away the key to thirty governments’ messages.
      - The buyers’ experts are at the factory. Type one letter ten times and they will see.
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
    site: the bank
    reveals:
      - "{Villain} is paying a neutral bank’s cashier, through an account here."
      - The cashier is filming the true name of every agent with a pension.
      - No film has left the bank yet. It is all in one deposit box, number 404.
  - id: sleep-clinic
    kind: information
    title: The Rest Cure
    icon: night-sleep
    plan: At a lakeside clinic, tired statesmen are put to sleep for a week and questioned under a drug. They go home refreshed, remembering nothing, and recommend it to their colleagues.
    deadline: The keeper of the alliance’s war plans checks in three days from now.
    unstopped: The war plans and the private shame of five cabinets belong to {villain}.
    object: the clinic’s guest book
    witness: the night nurse
    site: the lakeside clinic
    reveals:
      - "{Villain} owns a clinic that recruits its nurses here."
      - Statesmen at the clinic are drugged and questioned in their sleep.
      - The recordings are in the boathouse, and a sleeper will believe anything whispered.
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
    site: the cable station
    reveals:
      - "{Villain} is hiring deep divers here, at triple pay."
      - Divers are building a room on the ocean cable, to read and alter every telegram.
      - Switch the current back on early, and the splice burns out.

  - id: false-defector
    kind: betrayal
    title: The Gift Horse
    icon: domino-mask
    plan: A coached defector is bringing the service three true secrets and a list of traitors. All those listed are loyal, and the one officer left to take charge is of {villain}’s choosing.
    deadline: The closed hearing at which the defector reads out the list.
    unstopped: The service jails its best people and hands a traitor the keys to every safe.
    object: the rehearsal script
    witness: the acting coach
    site: the safe house
    reveals:
      - "{Villain} rented the flat here where a defector learned his story."
      - The defector’s list of traitors is false, and will remove every loyal officer.
      - He has never seen the town he claims to come from. One question will break him.
  - id: palace-guard
    kind: betrayal
    title: Eyes Right
    icon: rank-3
    plan: The commander of a republic’s palace guard has been bought, and is filling its ranks with mercenaries. They will halt at the president’s saluting stand with live rounds loaded.
    deadline: Eleven o’clock on Constitution Day, three days off.
    unstopped: The cabinet is in the fortress by lunch. By evening the country belongs to {villain}.
    object: the list of boot sizes
    witness: the dismissed sergeant
    site: the parade ground
    reveals:
      - "{Villain} is hiring mercenaries here, all of the same height."
      - Mercenaries will parade as the palace guard and seize the president.
      - The real guardsmen are locked under the grandstand, and are very angry.
  - id: sold-escape-line
    era: cold-war
    kind: betrayal
    title: The Last Crossing
    icon: mountain-road
    plan: The guides of a trusted escape line now work for {villain}. Its next party, fourteen scientists and the couriers who hid them, will be led over the pass into a buyer’s lorries.
    deadline: The next moonless night.
    unstopped: The scientists spend their lives in a town with no name. The couriers, who knew too many faces, never come down from the pass.
    object: the guide’s bank book
    witness: the one honest guide
    site: the frontier hut
    reveals:
      - "{Villain} has paid off the debts of five mountain guides."
      - The guides will lead fourteen escaping scientists into a buyer’s lorries.
      - A smugglers’ path leaves the route behind the hut. The buyer has not heard of it.
  - id: treaty-page
    kind: betrayal
    title: Article Nineteen
    icon: scroll-quill
    plan: A small country’s trusted envoy will slip a forged page into the treaty meant to protect it. The new text signs over its coast and customs houses to whomever {villain} names.
    deadline: The signing, in the Hall of Maps, four days from now.
    unstopped: The powers enforce the page sooner than admit they never read it. A province is told to pack.
    object: the spoiled treaty page
    witness: the treaty’s translator
    site: the Hall of Maps
    reveals:
      - "{Villain} has had treaty paper forged here, watermark and all."
      - An envoy will swap one page, and a small country will sign away its coast.
      - The false page is in the envoy’s briefcase. Its ink runs when wet.

  - id: border-incident
    era: cold-war
    kind: war
    title: Borrowed Uniforms
    icon: barbed-wire
    plan: Two hundred hired men, dressed as one country’s infantry, will burn a market town across the border in the next. A newsreel crew has been booked to happen by.
    deadline: Dawn on market day, the day after tomorrow.
    unstopped: Both armies march within the week and bleed each other for three years.
    object: the uniform order
    witness: the recruiting sergeant
    site: the border town
    reveals:
      - "{Villain} has had two hundred foreign uniforms sewn here."
      - Men in false uniforms will burn a border town, on film, to start a war.
      - The men have not been told that they are to be shot afterwards, as evidence.
  - id: phantom-bombers
    era: cold-war
    kind: war
    title: Ghosts on the Radar
    icon: radar-sweep
    plan: Transmitters hidden in three trawlers can paint a bomber fleet on any radar screen. They will do it while the telephone line between the rival capitals is out of order.
    deadline: Four in the morning, as the air exercises end.
    unstopped: Real bombers go up to answer. A naval base is gone before anyone doubts the screens.
    object: the transmitter valve
    witness: the radar engineer
    site: the lead trawler
    reveals:
      - "{Villain} has refitted three trawlers at the nearest port, and bought no nets."
      - Trawlers will put false bombers on the radar while the capitals cannot talk.
      - Two trawlers only repeat the third. Bring down her mast and the sky clears.
  - id: dead-mediator
    kind: war
    title: Death of a Peacemaker
    icon: peace-dove
    plan: Only one old woman is trusted by both sides in a ten-year war. A marksman will shoot her on her way to the armistice table, leaving clues enough for each side to blame the other.
    deadline: Noon on the day of the truce, when she crosses the bridge.
    unstopped: The guns open up within the hour. The war spreads to both neighbours.
    object: the sketch of a bridge
    witness: the marksman’s gunsmith
    site: the truce bridge
    reveals:
      - "{Villain} has hired a marksman, who is practising near here."
      - The one mediator whom both sides trust will be shot on her way to the truce.
      - The only clear shot is from the mill tower, which has one stair.
  - id: salted-island
    kind: war
    title: Gannet Rock
    icon: seagull
    plan: Faked drill cores show oil under a bare rock in the world’s busiest strait. {Villain} is selling them to both nations that claim it, with word that the other is landing marines.
    deadline: Six days, until the two fleets come in sight of each other.
    unstopped: Four thousand sailors drown for a colony of gannets. The strait is mined for years.
    object: the oily drill core
    witness: the survey’s geologist
    site: Gannet Rock
    reveals:
      - "{Villain} paid for an ocean oil survey that never left a shed here."
      - Faked cores have sent two fleets to fight over a bare rock.
      - The borehole is six feet deep. Both admirals would come and look, if asked.

  - id: five-judges
    kind: vengeance
    title: The Court Will Rise
    icon: gavel
    plan: Five judges once sentenced {villain} in secret. Two have died in accidents that echo the charges, and the rest will be taken to a replica of their courtroom to be tried in turn.
    deadline: The anniversary of the verdict, in four days.
    unstopped: Three more judges die. Next come the witnesses, of whom there were sixty.
    object: the old trial record
    witness: the court usher
    site: the replica courtroom
    reveals:
      - "{Villain} was sentenced in secret by five judges. Two have just died."
      - Three judges will be kidnapped, tried in a copy of their court and killed.
      - The trial follows the old rules, so it must halt for any new witness.
  - id: reunion-dinner
    kind: vengeance
    title: Absent Friends
    icon: poison-bottle
    plan: Six spymasters who all have a history with {villain} dine together yearly without bodyguards. This year’s waiters have been replaced. The port is poisoned.
    deadline: The last toast, as the club clock strikes eleven.
    unstopped: Six services lose their chiefs in one minute. Each blames the other five, and the reprisals run until spring.
    object: the seating plan
    witness: the club’s wine steward
    site: the dining club
    reveals:
      - "{Villain} owns an agency here that supplies waiters to one club."
      - Six spymasters will dine unguarded at their club, and the port is poisoned.
      - By club custom, nobody may drink while a stranger is in the room.
  - id: maiden-voyage
    era: cold-war
    kind: vengeance
    title: First Class Only
    icon: sinking-ship
    plan: All who profited by the worst day of {villain}’s life have been sent free cabins on a new liner. Planted stewards and a false radio beacon will take her into an unswept minefield.
    deadline: The captain’s ball, on the third night out.
    unstopped: She sinks in nine minutes, with thirty invited guests and eight hundred who paid.
    object: the list of free cabins
    witness: the liner’s radio officer
    site: the liner
    reveals:
      - "{Villain} has given thirty old enemies free tickets for one voyage."
      - A false beacon will steer the liner into a minefield during the ball.
      - The emergency wheel in the stern overrides the bridge.
  - id: sea-gates
    kind: vengeance
    title: No Safe Harbour
    icon: big-wave
    plan: A port that lies below sea level once turned away a ship with {villain}’s people dying aboard. Frogmen are now fixing charges to the hinges of its storm gates.
    deadline: The top of the spring tide, at 02.40.
    unstopped: The sea reaches the bedroom windows while the town sleeps. Every boat in the harbour is found to have been chained up.
    object: the ringed tide table
    witness: the gatekeeper’s apprentice
    site: the storm gates
    reveals:
      - "{Villain} is training frogmen here, on a full-size steel hinge."
      - Frogmen will blow a port’s storm gates at the top of the tide, while it sleeps.
      - The old inner gate still works, if enough people can be woken to wind it.

  - id: printed-election
    kind: social-engineering
    title: A Landslide to Order
    icon: vote
    plan: A million ballots have been marked for {villain}’s candidate, an amiable nobody. Duplicate boxes will replace the real ones in the post vans on the way to the count.
    deadline: Eight on election night, when the polls close.
    unstopped: The nobody wins handsomely and signs whatever {villain} sends round. The next election is put off indefinitely.
    object: the bundle of marked ballots
    witness: the ballot printer
    site: the counting hall
    reveals:
      - "{Villain} has had another country’s ballot papers printed here."
      - A million marked votes will be swapped in on the way to the count.
      - Every false box has the same serial number. Two side by side would prove it.
  - id: docile-salt
    kind: social-engineering
    title: A Pinch of Salt
    icon: salt-shaker
    plan: A tasteless compound leaves people content, biddable and unwell without it. Having tried it on one village, {villain} will add it to the table salt of a whole nation.
    deadline: The first shift after the holiday at the state salt works.
    unstopped: Strikes, brawls and love affairs cease. Thirty million people do as they are asked.
    object: the unlabelled salt tin
    witness: the village doctor
    site: the salt works
    reveals:
      - "{Villain} has bought a village near here where nobody ever argues."
      - A drug in the salt has tamed one village. A whole nation’s salt is next.
      - It all goes in through one hopper, and plain water ruins it.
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
    site: the college
    reveals:
      - "{Villain} endows a secretarial college, which recruits here."
      - The college’s graduates run half the world’s ministers, and report every night.
      - The principal’s register names them all, and the ministers are coming to graduation.
  - id: radio-doctor
    era: cold-war
    kind: social-engineering
    title: A Voice You Can Trust
    icon: old-microphone
    plan: The radio doctor whom a whole country obeys is locked in a cellar, and a mimic has his microphone. Night by night the homely advice turns into a case for handing {villain} power.
    deadline: His broadcast on the eve of the plebiscite.
    unstopped: The country votes away its parliament. The real doctor dies off the air.
    object: the rehearsal tape
    witness: the doctor’s housekeeper
    site: the radio station
    reveals:
      - "{Villain} has hired a mimic out of a music hall here."
      - A mimic has replaced the radio doctor, and is talking a nation out of its vote.
      - The real doctor is under the studio, forty steps from a live microphone.

  - id: painted-plague
    kind: fearmongering
    title: The Blue Rash
    icon: washing-machine
    plan: A harmless chemical in the capital’s laundries will bring thousands out in blue spots. Paid doctors will call it plague, and broadcast death tolls written in advance.
    deadline: The morning that the clean sheets go out.
    unstopped: Troops seal the city and neighbours nail up each other’s doors. The rash kills nobody; the rush for the bridges kills six hundred.
    object: the stained pillowcase
    witness: the laundry’s chemist
    site: the central laundry
    reveals:
      - "{Villain} has bought a dye works here, and a dozen doctors."
      - Treated sheets will give a capital a harmless rash, to be announced as plague.
      - Vinegar wipes the spots off. Someone has to show that in public.
  - id: bad-money
    era: cold-war
    kind: fearmongering
    title: One Note in Three
    icon: banknote
    plan: Six tons of perfect banknotes will be slipped into a nation’s wage packets. {Villain} will then tell the newspapers that a third of the money is false, and no test can say which.
    deadline: Pay day.
    unstopped: Shops refuse cash by Saturday and the banks are stormed on Monday. The bankrupt state takes whatever terms it is offered.
    object: the engraving plate
    witness: the master engraver
    site: the payroll depot
    reveals:
      - "{Villain} has bought six tons of banknote paper from a mill here."
      - Perfect forgeries will go into wage packets, to start a run on a nation’s money.
      - The notes are still in one strongroom, and the engraver hid a flaw in each.
  - id: foretold-crashes
    era: cold-war
    kind: fearmongering
    title: Tomorrow’s Crash
    icon: airplane-arrival
    plan: A lorry-borne beacon lures airliners off course in cloud. Each loss is foretold by flight number in the personal column of a morning paper, and the next notice lists seven.
    deadline: The holiday weekend, for which fog is forecast.
    unstopped: Seven aircraft fly into hillsides in two days. Airports stand empty, and governments open the morning paper with dread.
    object: the unprinted notice
    witness: the small-ads clerk
    site: the beacon lorry
    reveals:
      - "{Villain} paid for the notices that foretold two air crashes."
      - A false beacon lures airliners into hills. Seven more are listed.
      - The beacon also carries speech. Whoever holds it can warn the pilots.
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
    site: the power station
    reveals:
      - "{Villain} pays the rent of every known cell of the Chalk Brigade."
      - The Chalk Brigade does not exist. A blackout in its name will bring emergency rule.
      - The lists of members, copied from a street directory, are all in one van.

  - id: ice-furnace
    kind: doomsday-device
    title: The Furnace Under the Ice
    icon: iceberg
    plan: Stolen reactors have been lowered to the bed of the polar ice cap from a sham weather station. Run without their control rods, they will slide the whole sheet into the sea.
    deadline: Five days, until the last flight out before the polar night.
    unstopped: The sea rises twenty feet and stays there. Every great port drowns.
    object: the reactor’s shipping tag
    witness: the frostbitten engineer
    site: the polar station
    reveals:
      - "{Villain} is shipping reactor fuel through here to a weather station."
      - Reactors under the polar ice will slide the whole sheet into the sea.
      - The control rods hang from one cable. Cut it and they drop back in.
  - id: earthquake-engine
    kind: doomsday-device
    title: The Deep Hammer
    icon: earth-crack
    plan: At the foot of a worked-out mine, a thousand-ton piston is beating time with a fault in the earth’s crust. Each day’s tremor is twice as strong as the one before.
    deadline: The full moon, when the strain on the fault peaks.
    unstopped: The fault lets go along eight hundred miles and levels five cities. Shafts are being sunk on three more continents.
    object: the seismograph trace
    witness: the mine’s surveyor
    site: the old mine
    reveals:
      - "{Villain} has had a giant piston cast here, for a mine with no ore."
      - A piston is beating time with a fault, and will shake down five cities.
      - One stroke out of time will calm the fault and wreck the engine.
  - id: cobalt-lightship
    era: cold-war
    kind: doomsday-device
    title: The Cobalt Lightship
    icon: lighthouse
    plan: A bomb dirty enough to poison a hemisphere is being built into an old lightship. Once armed, it will go off on any morning that {villain} fails to send it a radio signal.
    deadline: Five days, until the hatch is welded shut.
    unstopped: Every government must obey {villain}, and pray each day for one person’s health and one wireless valve.
    object: the fogged film badge
    witness: the sick welder
    site: the lightship
    reveals:
      - "{Villain} has bought an old lightship, and all the cobalt sold here."
      - The lightship is a bomb that will poison half the world unless signalled daily.
      - Until the hatch is welded, the trigger can be lifted out by hand.
  - id: sun-veil
    kind: doomsday-device
    title: No Summer This Year
    icon: eclipse
    plan: Twelve rockets on a private atoll are loaded with a foil dust that will hang above the weather and dim the sun. {Villain} alone knows how to bring it down again.
    deadline: Sunrise, four days from now, while the high winds hold.
    unstopped: Snow lies on the wheat at harvest. The second year, there is no seed to sow.
    object: the jar of foil dust
    witness: the rocket fitter
    site: the atoll
    reveals:
      - "{Villain} is having foil ground to dust here, by the ton."
      - Twelve rockets will spread foil dust above the clouds and dim the sun for years.
      - All twelve are fuelled from one tank, which can be emptied into the lagoon.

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
    site: the grid control room
    reveals:
      - "{Villain} has bought the small firm here that updates power meters."
      - The next update will make nine million meters burn out the grid.
      - The update can be recalled from one desk, by two keys turned together.
  - id: locked-wards
    era: modern
    kind: ransom
    title: Nil by Mouth
    icon: hospital
    plan: Code planted in two hundred hospitals will lock every record, scanner and drug cabinet at once. {Villain} holds the only key, and will name a price.
    deadline: Sixty hours, until the last clean backup is overwritten.
    unstopped: Surgeons work from memory. The government holds out for six days and never publishes what they cost.
    object: the stolen ward laptop
    witness: the night-shift technician
    site: the hospital data centre
    reveals:
      - "{Villain} is paying a team here that has broken into 200 hospitals."
      - Every hospital record and drug cabinet will be locked at once, for ransom.
      - One clean backup is left, on a tape that the library robot is about to reach.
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
    site: the survey ship
    reveals:
      - "{Villain} has had eleven deep-sea robots built here, with saws."
      - Robots are waiting on undersea cables, and will cut one every hour for ransom.
      - If the ship’s sonar goes silent, the robots let go and float up.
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
    site: the server hall
    reveals:
      - "{Villain} has been buying scrapped airport computers here."
      - Ten years of passport photographs are being searched for faces with two names.
      - No result is saved until the end. Without cooling, the machine lasts six minutes.
  - id: ancestry-kit
    era: modern
    kind: information
    title: Next of Kin
    icon: dna1
    plan: A cheap ancestry test has gathered the DNA of thirty million people. {Villain} has sifted it for the secret children and false identities of forty high officials.
    deadline: The summit, where all forty will get their results.
    unstopped: Two resign and one jumps. The other thirty-seven do as they are told for the rest of their careers.
    object: the tray of sample tubes
    witness: the lab’s geneticist
    site: the summit hotel
    reveals:
      - "{Villain} funds an ancestry firm here that loses money on every test."
      - DNA tests have exposed forty officials, who will be blackmailed at a summit.
      - The proof is on forty tablets in the gift bags. The geneticist wiped the rest.
  - id: borrowed-voice
    era: modern
    kind: betrayal
    title: Come Home
    icon: sound-waves
    plan: An insider has given {villain} enough recordings to clone the voice of the Spy’s chief. It will ring every agent abroad and order them to a rescue flight that lands in enemy hands.
    deadline: The chief’s heart operation, which means six hours of silence.
    unstopped: Eighty agents board the plane. The chief wakes up under arrest.
    object: the drive of voice samples
    witness: the sound engineer
    site: the airfield
    reveals:
      - "{Villain} has hired a studio here to study the voice of the Spy’s chief."
      - A copy of the chief’s voice will order eighty agents on to an enemy’s plane.
      - The copy answers any question. The real chief never would, as the agents know.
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
    site: the container dock
    reveals:
      - "{Villain} has had 600 drones built here, with foreign markings."
      - A drone swarm will attack a naval review, and the neighbours will be blamed.
      - The swarm follows one beacon, which can be carried out to sea.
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
    site: the signal barge
    reveals:
      - "{Villain} has had transmitters built here that make ships lose their way."
      - False signals will lead a ship of cadets under hostile guns, to start a war.
      - Her captain still takes star sights, and would turn back at one good reason.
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
    site: the cliff-top hotel
    reveals:
      - "{Villain} has bought nine driverless cars here, and crashed them all."
      - Nine members of an inquiry will be driven off a cliff by their own cars.
      - Whatever their orders, the cars will brake for a person standing in the road.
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
    site: the app’s head office
    reveals:
      - "{Villain} pays for a free companion app, which is written here."
      - A companion app is coaxing twelve million lonely people to vote for one man.
      - The app never lies about who owns it. One alert could prompt every user to ask.
  - id: false-alert
    era: modern
    kind: fearmongering
    title: This Is Not a Test
    icon: ringing-alarm
    plan: Every phone in a city of eight million will announce a reactor leak, with faked video to match. Each will be shown a different way out, and all the ways meet at one tunnel.
    deadline: The evening rush hour, in three days.
    unstopped: Nothing has leaked. Two thousand people die in the crush, and the next true warning is ignored.
    object: the stolen alert key
    witness: the video faker
    site: the city’s alert centre
    reveals:
      - "{Villain} has had a reactor accident filmed here, in a warehouse."
      - A false alert will send eight million people towards one tunnel.
      - The duty officer can send one correction, in the first ninety seconds.
  - id: orbit-cascade
    era: modern
    kind: doomsday-device
    title: Hard Rain
    icon: satellite-communication
    plan: A rocket booked to carry weather satellites is loaded with twenty tons of ball bearings. Each satellite that they shatter will shatter ten more.
    deadline: The launch window opens in four days and lasts nine minutes.
    unstopped: Navigation, forecasts and missile warnings fail in a week. Nothing can be launched through the wreckage for a century.
    object: the payload certificate
    witness: the payload inspector
    site: the launch pad
    reveals:
      - "{Villain} has booked a rocket, and bought all the ball bearings here."
      - Ball bearings scattered in orbit will wreck every satellite in their path.
      - The launch stops itself if anybody is detected on the pad.
