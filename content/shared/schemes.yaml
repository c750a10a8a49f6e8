# What a villain means to do, by when, and what follows if nobody stops it. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: high-dam
    kind: destruction
    title: High Water
    plan: A repair gang is packing explosive into the galleries of the continent’s tallest dam. Its turbines light three provinces, and the national steelworks lie directly below.
    deadline: Sunday, when the thaw brings the lake to the brim.
    unstopped: The valley is scoured to the rock for forty miles. The mills and the towns that worked them are left off the next map.
  - id: canal-wreck
    kind: destruction
    title: A Cork in the Canal
    plan: An old freighter with nine thousand tons of nitrate under her hatches has booked passage through the great ship canal. Her crew will step ashore at the middle lock and fire the cargo.
    deadline: Thursday’s northbound convoy, which weighs anchor at five.
    unstopped: The canal drains into the desert. For six years trade must find a longer road, and bread doubles in price on two continents.
  - id: registry-fire
    kind: destruction
    title: The Clean Slate
    plan: Seven nations keep their deeds, debts and police files in one bombproof depository. Contractors have drained its sprinklers and are refilling them with aviation spirit.
    deadline: The annual sprinkler test, Friday at noon.
    unstopped: Three hundred clerks are caught in the stacks. Afterwards no one can prove who owns a field, owes a penny or did a murder.
  - id: oil-blight
    kind: destruction
    title: Sour Crude
    plan: A bacterium bred to clean tankers turns oil to grey jelly overnight. Bogus inspectors will carry a flask of it to every refinery and army fuel dump on the continent.
    deadline: The first of the month, when the tanks are opened for sampling.
    unstopped: Tanks, trawlers and ambulances stop where they stand. By midwinter the cities are burning their park benches.

  - id: vanished-train
    kind: ransom
    title: The Wrong Ferry
    plan: A night train carrying twelve finance ministers will be shunted aboard the wrong ferry and taken out to sea. For each day that the villain’s terms are refused, a coach goes overboard.
    deadline: Monday at 23.10, when the train leaves for the monetary conference.
    unstopped: The cabinets hold out for two coaches and then grant everything. The villain is never refused anything again.
  - id: hostage-paintings
    kind: ransom
    title: Old Masters for Burning
    plan: The pictures a nation loves best are being swapped for copies in the state storehouse. The villain will burn one original each evening until the government gives way.
    deadline: Saturday’s private view, when the first ashes are delivered.
    unstopped: Eleven canvases burn before the cabinet surrenders. The curator who noticed the copies is found in one of the crates.
  - id: cornered-serum
    kind: ransom
    title: The Only Cure
    plan: River fever has reached a rich city of two million, and the world’s stock of serum sits in one state cold store. The villain means to empty it and let the health ministers beg.
    deadline: Four days, until the hospitals use their last ampoules.
    unstopped: The ministers haggle for a fortnight before they give in. By that time the schools are serving as mortuaries.
  - id: captive-submarine
    kind: ransom
    title: Sixty Fathoms
    plan: A navy’s newest atomic submarine will be snared on her trials and pinned to the sea bed. The only air hose runs up to a salvage tug, where the villain’s demands are being typed.
    deadline: Wednesday’s deep dive, and thirty hours of air after it.
    unstopped: The government yields on every point, a day too late for half the crew. The villain keeps the torpedoes as security.

  - id: rigged-ciphers
    kind: information
    title: The Sixth Rotor
    plan: Thirty governments have ordered the same unbreakable cipher machine. A part added at the factory hides the day’s key in every message, where only the villain knows to look.
    deadline: Midnight on the 30th, when the old code books are burnt.
    unstopped: Every ambassador and field agent reports to the villain first. Twenty years of leaks are blamed on innocent cipher clerks.
  - id: pension-ledger
    kind: information
    title: The Pension Book
    plan: One neutral bank pays the pensions of every secret service, so one ledger holds all their agents’ true names. A cashier is filming it for the villain, ten pages each lunch hour.
    deadline: Friday, when the cashier reaches the letter Z.
    unstopped: Each name reaches the people who hate it most. Nine hundred agents and their families run for the frontiers in one night.
  - id: sleep-clinic
    kind: information
    title: The Rest Cure
    plan: At a lakeside clinic, tired statesmen are put to sleep for a week and questioned under a drug. They go home refreshed, remembering nothing, and recommend it to their colleagues.
    deadline: Tuesday, when the keeper of the alliance’s war plans checks in.
    unstopped: The villain holds the war plans and the private shame of five cabinets on tape, to be sold, published or merely mentioned.
  - id: cable-tap
    kind: information
    title: Ninety Seconds Late
    plan: Divers are splicing a listening room into the main ocean cable. Every state telegram and bank order will stop there for ninety seconds, to be read and, if need be, improved.
    deadline: Sunday night, when the cable is shut down for maintenance.
    unstopped: The villain learns each secret and each price before the person it was sent to. Two central banks fail within the year.

  - id: false-defector
    kind: betrayal
    title: The Gift Horse
    plan: A coached defector is bringing the service three true secrets and a list of traitors. All those listed are loyal, and the one officer left to take charge is of the villain’s choosing.
    deadline: Monday at ten, when the defector testifies in closed session.
    unstopped: The service jails its best people and gives the real traitor a medal, the top floor and the keys to every safe.
  - id: palace-guard
    kind: betrayal
    title: Eyes Right
    plan: The commander of a republic’s palace guard has been bought, and is filling its ranks with mercenaries. They will halt at the president’s saluting stand with live rounds loaded.
    deadline: Eleven o’clock on Constitution Day, three days off.
    unstopped: The president and cabinet are in the fortress by lunch. That evening the wireless announces that the villain has consented to serve.
  - id: sold-escape-line
    kind: betrayal
    title: The Last Crossing
    plan: The guides of a trusted escape line now work for the villain. Its next party, fourteen scientists and the couriers who hid them, will be led over the pass into a buyer’s lorries.
    deadline: The next moonless night, which is Thursday.
    unstopped: The scientists spend their lives in a town with no name. The couriers, who knew too many faces, never come down from the pass.
  - id: treaty-page
    kind: betrayal
    title: Article Nineteen
    plan: A small country’s trusted envoy will slip a forged page into the treaty meant to protect it. The new text signs over its coast and customs houses to whomever the villain names.
    deadline: The signing, in the Hall of Maps on Saturday at three.
    unstopped: The great powers enforce the page sooner than admit they never read it. Half a million people are given a week to pack.

  - id: border-incident
    kind: war
    title: Borrowed Uniforms
    plan: Two hundred hired men, dressed as one country’s infantry, will burn a market town across the border in the next. A newsreel crew has been booked to happen by.
    deadline: Dawn on market day, the day after tomorrow.
    unstopped: Both armies march within the week and bleed each other for three years. The villain is the only party to gain a thing.
  - id: phantom-bombers
    kind: war
    title: Ghosts on the Radar
    plan: Transmitters hidden in three trawlers can paint a bomber fleet on any radar screen. They will do it while the telephone line between the rival capitals is out of order.
    deadline: Four in the morning, on the last night of the autumn air exercises.
    unstopped: Real bombers go up to answer the false ones. A naval base is gone before anyone doubts the screens, and the whole world rearms.
  - id: dead-mediator
    kind: war
    title: Death of a Peacemaker
    plan: Only one old woman is trusted by both sides in a ten-year war. A marksman will shoot her on her way to the armistice table, leaving clues enough for each side to blame the other.
    deadline: Noon on Friday, when she crosses the bridge between the lines.
    unstopped: The guns open up during her funeral. With nobody left to carry a message, the war spreads to both neighbours.
  - id: salted-island
    kind: war
    title: Gannet Rock
    plan: Faked drill cores show oil under a bare rock in the world’s busiest strait. The villain is selling them to both nations that claim it, with word that the other is landing marines.
    deadline: Six days, until the two fleets come in sight of each other.
    unstopped: Four thousand sailors drown for a colony of gannets. The strait is mined, and a dozen countries go back to ration books.

  - id: five-judges
    kind: vengeance
    title: The Court Will Rise
    plan: Five judges once sentenced the villain in secret. Two have died in accidents that echo the charges, and the rest will be taken to a replica of their courtroom to be tried in turn.
    deadline: The anniversary of the verdict, this Wednesday.
    unstopped: Three more judges die, the chief justice among them. The villain moves on to the witnesses, of whom there were sixty.
  - id: reunion-dinner
    kind: vengeance
    title: Absent Friends
    plan: Six spymasters, each of whom once used the villain badly, dine together yearly without bodyguards. This year’s waiters have been replaced, and the port for the last toast is poisoned.
    deadline: Saturday, as the club clock strikes eleven.
    unstopped: Six services lose their chiefs in one minute. Each blames the other five, and the reprisals run until spring.
  - id: maiden-voyage
    kind: vengeance
    title: First Class Only
    plan: All who profited by the worst day of the villain’s life have been sent free cabins on a new liner. Planted stewards and a false radio beacon will take her into an unswept minefield.
    deadline: The captain’s ball, on the third night out.
    unstopped: The liner goes down with the band still seated, taking thirty people the villain hated and eight hundred who paid their fare.
  - id: sea-gates
    kind: vengeance
    title: No Safe Harbour
    plan: A port that lies below sea level once turned away a ship with the villain’s family aboard. Frogmen are now fixing charges to the hinges of its storm gates.
    deadline: The spring tide, at 02.40 on Tuesday.
    unstopped: The sea reaches the bedroom windows while the town sleeps. Every boat in the harbour is found to have been chained up.

  - id: printed-election
    kind: social-engineering
    title: A Landslide to Order
    plan: A million ballots have been marked for the villain’s candidate, an amiable nobody. Duplicate boxes will replace the real ones in the post vans on the way to the count.
    deadline: Sunday at eight, when the polls close.
    unstopped: The nobody wins handsomely and signs whatever the villain sends round. The next election is put off indefinitely.
  - id: docile-salt
    kind: social-engineering
    title: A Pinch of Salt
    plan: A tasteless compound leaves people content, biddable and unwell without it. Having tried it on one village, the villain will add it to the table salt of a whole nation.
    deadline: Monday’s early shift at the state salt works.
    unstopped: Strikes, brawls and love affairs cease by Easter. Thirty million people do as they are asked, and exports begin.
  - id: perfect-secretaries
    kind: social-engineering
    title: The Perfect Secretary
    plan: One college supplies the private secretaries of half the world’s ministers. The villain trains them to copy every paper, choose every visitor and lose the right letters.
    deadline: Thursday’s graduation, when the last twelve posts are filled.
    unstopped: Ministers go on believing that they govern. Nothing is read, signed or forgotten in twenty capitals without the villain’s consent.
  - id: radio-doctor
    kind: social-engineering
    title: A Voice You Can Trust
    plan: The radio doctor whom a whole country obeys is locked in a cellar, and a mimic has his microphone. Night by night the homely advice turns into a case for handing the villain power.
    deadline: His Friday broadcast, on the eve of the plebiscite.
    unstopped: The country votes away its parliament in a glow of good sense. The real doctor, no longer needed for study, dies off the air.

  - id: painted-plague
    kind: fearmongering
    title: The Blue Rash
    plan: A harmless chemical in the capital’s laundries will bring thousands out in blue spots. Paid doctors will call it plague, and broadcast death tolls written in advance.
    deadline: Monday morning, when the clean sheets go out.
    unstopped: Troops seal the city and neighbours nail up each other’s doors. The rash kills nobody; the rush for the bridges kills six hundred.
  - id: bad-money
    kind: fearmongering
    title: One Note in Three
    plan: Six tons of perfect banknotes will be slipped into a nation’s wage packets. The villain will then tell the newspapers that a third of the money is false, and no test can say which.
    deadline: Pay day, this Friday.
    unstopped: Shops refuse cash by Saturday and the banks are stormed on Monday. The bankrupt state takes whatever terms it is offered.
  - id: foretold-crashes
    kind: fearmongering
    title: Tomorrow’s Crash
    plan: A lorry-borne beacon lures airliners off course in cloud. Each loss is foretold by flight number in the personal column of a morning paper, and the next notice lists seven.
    deadline: The holiday weekend, for which fog is forecast.
    unstopped: Seven aircraft fly into hillsides in two days. Airports stand empty, and governments open the morning paper with dread.
  - id: invented-underground
    kind: fearmongering
    title: The Chalk Brigade
    plan: The villain has invented a revolutionary army out of chalk marks, taped threats and a few small bombs. Its big night will black out the capital and leave membership lists lying about.
    deadline: The night before parliament votes on emergency powers.
    unstopped: Ten thousand people are interned for joining a thing that never existed. A terrified public welcomes anyone who promises order.

  - id: ice-furnace
    kind: doomsday-device
    title: The Furnace Under the Ice
    plan: Stolen reactors have been lowered to the bed of the polar ice cap from a sham weather station. Run without their control rods, they will slide the whole sheet into the sea.
    deadline: Five days, until the last flight out before the polar night.
    unstopped: The sea rises twenty feet and stays there. Every great port drowns, and the villain has the only charts of the new coast.
  - id: earthquake-engine
    kind: doomsday-device
    title: The Deep Hammer
    plan: At the foot of a worked-out mine, a thousand-ton piston is beating time with a fault in the earth’s crust. Each day’s tremor is twice as strong as the one before.
    deadline: The full moon on Saturday, when the strain on the fault peaks.
    unstopped: The fault lets go along eight hundred miles and levels five cities. Shafts are being sunk on three more continents.
  - id: cobalt-lightship
    kind: doomsday-device
    title: The Cobalt Lightship
    plan: A bomb dirty enough to poison a hemisphere is being built into an old lightship. Once armed, it will go off on any morning that the villain fails to send it a radio signal.
    deadline: Noon on Thursday, when the hatch is welded shut.
    unstopped: Every government must obey the villain, and pray each day for one person’s health and one wireless valve.
  - id: sun-veil
    kind: doomsday-device
    title: No Summer This Year
    plan: Twelve rockets on a private atoll are loaded with a foil dust that will hang above the weather and dim the sun. The villain alone knows how to bring it down again.
    deadline: Sunrise on Midsummer Day, four days from now.
    unstopped: Snow lies on the wheat in August. After the second failed harvest, nations send envoys to ask the price of daylight.
