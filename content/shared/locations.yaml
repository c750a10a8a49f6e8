# Places around the world, each with an opening and a danger. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: ghost-station
    title: The Bricked-Up Station
    where: Berlin
    text: Trains slow down but never stop. Pre-war posters peel under one bulb, and a sentry coughs behind a slit in the wall.
    opening: Drivers take the curve at walking pace, and the rear door has no lock.
    danger: The live rail is switched back on at five, ten minutes from now.
  - id: glass-furnace
    title: The Glassworks
    where: Murano, Venice
    text: Furnaces roar all night. Men in vests swing molten glass on iron pipes beneath a hundred unsold chandeliers.
    opening: Crates packed in straw leave at dawn under a customs seal.
    danger: One rope holds up the showpiece, and a stray shot would part it.
  - id: chess-baths
    title: The Steam Baths
    where: Budapest
    text: Old men play chess chest-deep in green water. Voices roll round the dome, and nothing is visible beyond two yards.
    opening: The corner board passes messages in its moves, and is a player short.
    danger: Your clothes, and all that was in them, have left with another bather.
  - id: cable-car
    title: The Winding House
    where: Bernese Oberland
    text: A wheel as tall as a cottage hauls cable out of the cloud. Milk churns wait on the platform, and the greaser sings at his work.
    opening: The summit hotel’s post comes down in a bucket, unguarded.
    danger: The only catwalk runs between the spokes.
  - id: herring-quay
    title: The Herring Quay
    where: Siglufjörður, Iceland
    text: Gulls scream under the midnight sun. Women gut fish at long troughs while trawlers of five nations unload side by side.
    opening: Any hand with a knife is hired on the spot, with no questions.
    danger: One trawler has twelve aerials and has just trained a lens on you.
  - id: museum-cellars
    title: The Museum Cellars
    where: Leningrad
    text: Heating pipes knock above miles of sheeted statues. Cats patrol the aisles, and an attendant’s slippers shuffle after them.
    opening: A loan to Paris is being crated, with room to spare beside the nymph.
    danger: The river is rising, and the flood doors close from outside.
  - id: sherry-bodega
    title: The Sherry Cellars
    where: Jerez
    text: Black casks rise four high in the gloom, chalked with the cellarman’s signs. A cooper’s hammer rings across the yard.
    opening: Kick out one wedge and a whole row rolls towards the gate.
    danger: Fumes in the lower vault will drop a grown man in a minute.
  - id: rock-light
    title: The Rock Light
    where: Outer Hebrides
    text: Spray bursts over the gallery and the horn shakes the teacups twice a minute. The table is laid for one keeper too many.
    opening: The log lists every vessel that has passed, submarines included.
    danger: At half tide the landing goes under, along with any boat tied there.
  - id: cistern
    title: The Sunken Cistern
    where: Istanbul
    text: Columns march off into black water. Pale carp circle under a dripping vault, and tram bells sound faintly through the roof.
    opening: Householders above let down buckets, and will haul up what they find.
    danger: The smallest splash carries to the smugglers at the far end.
  - id: tannery
    title: The Dye Pits
    where: Fez
    text: Vats of red and saffron lie packed like a paintbox. Barefoot men walk the rims, and mules clatter in under wet hides.
    opening: Drying racks make a road across the roofs to the city wall.
    danger: One slip and you are crimson to the waist for a week.
  - id: temple-move
    title: The Temple in Pieces
    where: Nubia
    text: Saws whine under floodlights as a stone king is cut up for removal. His face swings overhead on a crane, numbered in paint.
    opening: With engineers from twenty countries here, any accent will pass.
    danger: The cliff is blasted at noon, and the warning siren has been stolen.
  - id: ore-train
    title: The Iron Ore Train
    where: Mauritania
    text: A mile of wagons booms through the dunes. Traders ride on top of the load, brewing tea among their goats.
    opening: At the halfway loop it waits beside a train going the other way.
    danger: When the driver brakes, the jolt throws off anyone standing.
  - id: highlife-club
    title: The Roof Garden Club
    where: Accra
    text: Twelve brass players in white jackets drown the generator. Ministers and airline crews dance under strings of coloured bulbs.
    opening: The set is broadcast live, and the bandleader reads out any dedication.
    danger: A house photographer snaps each table and sells the prints twice.
  - id: falls-bridge
    title: The Bridge at the Falls
    where: Zambezi Gorge
    text: A railway carriage stands across the border line, streaming with mist. Inside, two delegations shout over the water.
    opening: A painters’ cradle runs under the deck from bank to bank.
    danger: Each army has mined its own end and is nervous of the other.
  - id: dhow-harbour
    title: The Dhow Anchorage
    where: Mombasa
    text: Teak hulls groan at their ropes. Porters chant the tally of carpets and dried shark, and a coffee seller clinks his cups.
    opening: Captains carry sealed letters to Arabia and keep no list.
    danger: The wind has turned, so every berth out will be gone by morning.
  - id: diamond-town
    title: The Buried Mining Town
    where: Namib Desert
    text: Sand fills the ballroom to the window sills. A shutter bangs, and fresh tyre tracks end at the old skittle alley.
    opening: The manager’s telephone is still connected to company headquarters.
    danger: Diamond police fly over hourly and follow any footprints.
  - id: casino-show
    title: The Casino Floor Show
    where: Beirut
    text: A live elephant crosses the stage between fountains. Beyond the curtain, roulette balls rattle for bankers and exiled kings.
    opening: The stage lift drops straight to the corridor behind the cashier.
    danger: A cheat at your table has slipped the forged chips into your pocket.
  - id: pigeon-tower
    title: The Pigeon Tower
    where: Isfahan
    text: Ten thousand birds mutter in a honeycomb of mud brick. Shafts of sun fall through the feathers to a single low door.
    opening: Six pigeons with red rings will fly to a loft over the frontier.
    danger: A cough sends up the whole flock, visible for miles.
  - id: film-lot
    title: Sound Stage Three
    where: Bombay
    text: Sixty dancers wait on a plaster palace stair. Playback blares, the wind machine starts, and the director calls for more moon.
    opening: Wardrobe has police uniforms in all sizes, and a jeep to match.
    danger: You have walked into the take, and tonight the rushes go to the censor.
  - id: hill-railway
    title: The Hill Railway
    where: Darjeeling
    text: A tiny blue engine pants through the bazaar, brushing the awnings. Two men sit on the buffers, sprinkling sand on the rails.
    opening: Jump off at the loop and run uphill, and you gain ten minutes on it.
    danger: A landslip ahead means a night stranded with your fellow passengers.
  - id: floating-market
    title: The Floating Market
    where: Thonburi, Bangkok
    text: Sampans knock together, heaped with limes and charcoal stoves. A long-tailed boat snarls past and sets them all rocking.
    opening: For five minutes at the morning crush you can walk from bank to bank.
    danger: River police have chained the canal’s only outlet.
  - id: flight-path
    title: Under the Flight Path
    where: Kowloon
    text: Washing and aerials crowd the tenement roofs. Airliners come in so low that you can see the passengers fold their papers.
    opening: Each landing gives eight seconds in which no noise can be heard.
    danger: The typhoon signal is up and the bamboo scaffolding is coming loose.
  - id: pachinko
    title: The Pachinko Parlour
    where: Osaka
    text: Steel balls cascade through three hundred machines to a military march. Rows of players stare ahead, elbow to elbow.
    opening: The woman who refills the machines has a hidden passage behind them.
    danger: You have won too much, and the owner’s nephews wish to meet you.
  - id: sulphur-crater
    title: The Sulphur Crater
    where: East Java
    text: Blue flames creep over the rocks at night. Miners climb out of the smoke with creaking baskets and wet rags in their teeth.
    opening: Loads are weighed at the road but never looked into.
    danger: When the wind backs, the only path fills with gas.
  - id: tracking-station
    title: The Big Dish
    where: South Australia
    text: A white bowl the size of a cricket ground ticks round above the sheep. In the hut, pens scratch at rolls of paper.
    opening: During the satellite’s nine-minute pass, all eyes are on the dials.
    danger: The dish tips upright at sunset, with or without you on it.
  - id: geyser-walk
    title: The Geyser Walk
    where: Rotorua
    text: Duckboards wind between plopping mud pools. Steam drifts over a coach party, and the guide counts them in a carrying voice.
    opening: The big geyser blows at a quarter past ten and hides the far path.
    danger: The warning posts have been moved off the thin crust.
  - id: flying-boat
    title: The Flying Boat Base
    where: Laucala Bay, Fiji
    text: Rain drums on a tin hangar. Four engines tick as they cool, and a launch putters out along the line of flare buoys.
    opening: The mail plane is fuelled at dusk and left at its mooring till dawn.
    danger: A gap in the reef is the only way out, and its marker lamp is dead.
  - id: automat
    title: The Automat
    where: New York
    text: Walls of little glass doors glow with pie. Nickels clatter, and night workers sit one to a table, reading other people’s papers.
    opening: The hand that refills the lemon meringue will pass on anything.
    danger: Two federal agents eat here nightly, and one has put down his fork.
  - id: bomb-party
    title: The Bomb-Watching Party
    where: Nevada
    text: Guests in dark glasses carry cocktails to the motel roof. A radio counts down to the dawn test while the pianist plays on.
    opening: At the flash, every guard and guest will be facing north.
    danger: A Geiger counter, brought for fun, is clicking at your suitcase.
  - id: radar-line
    title: The Radar Station
    where: Baffin Island
    text: One white dome hums on a black headland. Ropes link the huts, and the mess is showing its only film for the fortieth time.
    opening: The cook has a dog team and a low opinion of the commander.
    danger: A bear is at the rubbish tip, between you and the airstrip.
  - id: cigar-factory
    title: The Rolling Room
    where: Havana
    text: Two hundred blades tap on two hundred boards. From a high chair, a reader declaims a novel over the smell of damp leaf.
    opening: Pencil a line into tomorrow’s chapter and the whole room will hear it.
    danger: A box meant for the palace is missing, and the foreman is barring the doors.
  - id: wrestling-arena
    title: Friday Night Wrestling
    where: Mexico City
    text: Masked giants crash on the canvas. Grandmothers howl for blood through the smoke, and coins rain into the ring.
    opening: No official would dare ask a wrestler to unmask.
    danger: Whoever wears the green mask is due in the ring next.
  - id: canal-locks
    title: The Canal Locks
    where: Gatún, Panama
    text: A freighter rises between wet concrete walls. Electric locomotives clang along beside her, holding the cables taut.
    opening: For a moment the deck is level with the quay and one stride away.
    danger: The inspection tunnel floods each time the lockmaster turns a handle.
  - id: jungle-opera
    title: The Opera House
    where: Manaus
    text: Moths circle a French chandelier. A soprano rehearses to seven hundred empty seats while thunder walks up the river.
    opening: Air ducts open under the stalls, and carry every whisper to the cellar.
    danger: Termites have left little of the fly gallery but its paint.
  - id: salt-flat
    title: The Salt Flat
    where: Uyuni, Bolivia
    text: An inch of water mirrors the sky to the horizon. Dead locomotives rust at the edge, pinging as the sun goes down.
    opening: The crust will take a transport plane, and a salt cutter knows where.
    danger: Headlamps show at thirty miles, and the night will freeze a radiator.
  - id: funicular
    title: The Harbour Funicular
    where: Valparaíso
    text: A wooden car rattles up between tin houses and their laundry. Below, warships lie at anchor and a bugle sounds.
    opening: The third bedroom window you pass overlooks the admiral’s desk.
    danger: A tremor has set the dogs barking, and the cable dates from 1902.
