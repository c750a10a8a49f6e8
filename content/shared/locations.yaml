# Places around the world, each with an opening and a danger. `phrase` names the place inside a
# sentence, and `city` is the town, within 600 km, from which it is reached. A place marked
# `anywhere` is found in any big city, and has an `icon` in place of coordinates. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: cable-car
    region: western-europe
    title: The Winding House
    where: Bernese Oberland
    coordinates: "46.56, 7.89"
    phrase: the Alpine cable station
    city: Bern
    remote: true
    text: A wheel as tall as a cottage hauls cable out of the cloud. It is too loud to hear anyone come in.
    opening: The summit hotel’s post comes down in a bucket, unguarded.
    danger: The only catwalk runs between the spokes.
  - id: herring-quay
    era: cold-war
    region: western-europe
    title: The Herring Quay
    where: Siglufjörður, Iceland
    coordinates: "66.15, -18.91"
    phrase: the Iceland herring quay
    city: Reykjavík
    remote: true
    text: Gulls scream under the midnight sun. Women gut fish at long troughs while trawlers of five nations unload side by side.
    opening: Any hand with a knife is hired on the spot, with no questions.
    danger: One trawler has twelve aerials and has just trained a lens on you.
  - id: rock-light
    era: cold-war
    region: western-europe
    title: The Rock Light
    where: Outer Hebrides
    coordinates: "58.29, -7.59"
    phrase: the Hebrides lighthouse
    city: Glasgow
    remote: true
    text: Spray bursts over the gallery and the horn shakes the teacups twice a minute. The table is laid for one keeper too many.
    opening: The log lists every vessel that has passed, submarines included.
    danger: At half tide the landing goes under, along with any boat tied there.
  - id: flower-auction
    region: western-europe
    title: The Flower Auction
    where: Aalsmeer, Netherlands
    coordinates: "52.26, 4.78"
    phrase: the Dutch flower auction
    city: Amsterdam
    text: Trains of roses weave through a shed the size of a town. Each lot is sold in two seconds.
    opening: Anything put in a bucket here is in another country by noon.
    danger: The trolleys do not stop for people.
  - id: wind-farm
    era: modern
    region: western-europe
    title: The Wind Farm
    where: North Sea
    coordinates: "55.53, 7.91"
    phrase: the North Sea wind farm
    city: Copenhagen
    text: Eighty turbines stand in grey water, with nobody aboard. Each has a bunk, a kettle and a fibre link to the shore.
    opening: The service boat calls every nine days and counts no heads.
    danger: The blades can be started from an office on land.
  - id: seed-vault
    era: modern
    region: western-europe
    title: The Seed Vault
    where: Svalbard
    coordinates: "78.24, 15.49"
    phrase: the Svalbard seed vault
    city: Longyearbyen
    remote: true
    text: A concrete wedge juts from the mountain. Inside, at eighteen below, enemy nations’ boxes share a shelf.
    opening: No box may be opened except by the country that sent it.
    danger: The door has logged you out. You are still inside.

  - id: ghost-station
    era: cold-war
    region: eastern-europe
    title: The Bricked-Up Station
    where: Berlin
    coordinates: "52.53, 13.39"
    phrase: the bricked-up station
    city: Berlin
    text: Trains slow down but never stop. Pre-war posters peel under one bulb, and a sentry coughs behind a slit in the wall.
    opening: Drivers take the curve at walking pace, and the rear door has no lock.
    danger: The live rail is switched back on at five, ten minutes from now.
  - id: chess-baths
    region: eastern-europe
    title: The Steam Baths
    where: Budapest
    coordinates: "47.5, 19.04"
    phrase: the Budapest baths
    city: Budapest
    remote: true
    text: Old men play chess chest-deep in green water. The steam hides everything beyond two yards.
    opening: The corner board passes messages in its moves, and is a player short.
    danger: Your clothes, and all that was in them, have left with another bather.
  - id: museum-cellars
    era: cold-war
    region: eastern-europe
    title: The Museum Cellars
    where: Leningrad
    coordinates: "59.94, 30.31"
    phrase: the Leningrad museum
    city: Leningrad
    text: Heating pipes knock above miles of sheeted statues. Cats patrol the aisles, and an attendant’s slippers shuffle after them.
    opening: A loan to Paris is being crated, with room to spare beside the nymph.
    danger: The river is rising, and the flood doors close from outside.
  - id: salt-mine-chapel
    region: eastern-europe
    title: The Salt Mine
    where: Wieliczka, Poland
    coordinates: "49.98, 20.05"
    phrase: the Wieliczka salt mine
    city: Kraków
    remote: true
    text: Three hundred feet down is a chapel carved from salt, chandeliers and all. Behind the altar begin a hundred miles of unlit tunnel.
    opening: An old miner knows a shaft that comes up in somebody’s garden.
    danger: The last lift has gone.
  - id: concrete-saucer
    era: modern
    region: eastern-europe
    title: The Concrete Saucer
    where: Buzludzha, Bulgaria
    coordinates: "42.74, 25.39"
    phrase: the Buzludzha monument
    city: Sofia
    text: Snow blows through an abandoned congress hall on a mountain top. In the middle of the floor, a laptop is charging.
    opening: The tower has a clear line to phone masts fifty miles off.
    danger: The roof is coming down a panel at a time.
  - id: coin-mine
    era: modern
    region: eastern-europe
    title: The Coin Mine
    where: Kutaisi, Georgia
    coordinates: "42.26, 42.66"
    phrase: the Kutaisi coin mine
    city: Tbilisi
    text: A dead lorry factory howls with twenty thousand computers. Snow never settles on its roof.
    opening: Rack 88 is not mining anything, and its owner pays in cash.
    danger: The fire system floods the hall with gas after a ten-second warning.

  - id: glass-furnace
    region: mediterranean
    title: The Glassworks
    where: Murano, Venice
    coordinates: "45.46, 12.35"
    phrase: the Murano glassworks
    city: Venice
    text: Furnaces roar all night. Men in vests swing molten glass on iron pipes beneath a hundred unsold chandeliers.
    opening: Crates packed in straw leave at dawn under a customs seal.
    danger: The furnace door is open, and the floor in front of it is oiled.
  - id: sherry-bodega
    region: mediterranean
    title: The Sherry Cellars
    where: Jerez
    coordinates: "36.68, -6.14"
    phrase: the Jerez sherry cellars
    city: Seville
    text: Black casks, four high, in aisles a hundred yards long.
    opening: Kick out one wedge and a whole row rolls towards the gate.
    danger: Fumes in the lower vault will drop a grown man in a minute.
  - id: cistern
    era: cold-war
    region: mediterranean
    title: The Sunken Cistern
    where: Istanbul
    coordinates: "41.01, 28.98"
    phrase: the Istanbul cistern
    city: Istanbul
    text: Columns march off into black water. Somewhere among them an oar dips, stops, dips again.
    opening: Householders above let down buckets, and will haul up what they find.
    danger: The smallest splash carries to the smugglers at the far end.
  - id: tannery
    region: mediterranean
    title: The Dye Pits
    where: Fez
    coordinates: "34.07, -4.97"
    phrase: the Fez dye pits
    city: Casablanca
    text: A hundred stone vats of dye and quicklime, with rims one foot wide. Every terrace around looks down on them.
    opening: Drying racks make a road across the roofs to the city wall.
    danger: The white vats burn skin.
  - id: yacht-show
    era: modern
    region: mediterranean
    title: The Yacht Show
    where: Monaco
    coordinates: "43.73, 7.42"
    phrase: the Monaco yacht show
    city: Nice
    text: Shoes come off at every gangway. Phones go into a numbered velvet bag.
    opening: Anyone who looks rich enough is shown the panic room.
    danger: The yacht that you are viewing has cast off.
  - id: plastic-sea
    era: modern
    region: mediterranean
    title: The Greenhouses
    where: Almería, Spain
    coordinates: "36.75, -2.75"
    phrase: the Almería greenhouses
    city: Málaga
    text: White plastic covers the plain from the mountains to the sea. No drone can see what moves beneath it.
    opening: The pickers have no papers, and know a boat that needs none.
    danger: It is fifty degrees inside, and the sprayers have just come on.

  - id: ore-train
    region: africa
    title: The Iron Ore Train
    where: Mauritania
    coordinates: "21.3, -13.07"
    phrase: the ore train’s desert halt
    city: Nouakchott
    remote: true
    text: A mile of open wagons, twenty hours of desert and no stations. The dust turns every rider the same black.
    opening: At the halfway loop it waits beside a train going the other way.
    danger: When the driver brakes, the jolt throws off anyone standing.
  - id: highlife-club
    era: cold-war
    region: africa
    title: The Roof Garden Club
    where: Accra
    coordinates: "5.56, -0.2"
    phrase: the Accra roof club
    city: Accra
    text: Twelve brass players in white jackets drown the generator. Ministers and airline crews dance under strings of coloured bulbs.
    opening: The set is broadcast live, and the bandleader reads out any dedication.
    danger: A house photographer snaps each table and sells the prints twice.
  - id: falls-bridge
    era: cold-war
    region: africa
    title: The Bridge at the Falls
    where: Zambezi Gorge
    coordinates: "-17.93, 25.86"
    phrase: the Zambezi bridge
    city: Lusaka
    remote: true
    text: A railway carriage stands across the border line, streaming with mist. Inside, two delegations shout over the water.
    opening: A painters’ cradle runs under the deck from bank to bank.
    danger: Each army has mined its own end and is nervous of the other.
  - id: dhow-harbour
    era: cold-war
    region: africa
    title: The Dhow Anchorage
    where: Mombasa
    coordinates: "-4.06, 39.68"
    phrase: the Mombasa anchorage
    city: Mombasa
    text: Forty teak hulls are moored rail to rail. You can cross the harbour on their decks without being seen from the shore.
    opening: Captains carry sealed letters to Arabia and keep no list.
    danger: The wind has turned, so every berth out will be gone by morning.
  - id: diamond-town
    era: cold-war
    region: africa
    title: The Buried Mining Town
    where: Namib Desert
    coordinates: "-26.7, 15.23"
    phrase: the Namib ghost town
    city: Windhoek
    remote: true
    text: Sand fills the ballroom to the window sills. A shutter bangs, and fresh tyre tracks end at the old skittle alley.
    opening: The manager’s telephone is still connected to company headquarters.
    danger: Diamond police fly over hourly and follow any footprints.
  - id: phone-market
    era: modern
    region: africa
    title: The Phone Market
    where: Ikeja, Lagos
    coordinates: "6.59, 3.34"
    phrase: the Lagos phone market
    city: Lagos
    text: Three thousand stalls under umbrellas, each with a soldering iron.
    opening: A girl of nineteen can open any handset while you finish a drink.
    danger: She keeps a copy, and the owner’s friends are two stalls away.
  - id: drone-port
    era: modern
    region: africa
    title: The Drone Port
    where: Muhanga, Rwanda
    coordinates: "-2.08, 29.78"
    phrase: the Muhanga drone port
    city: Kigali
    remote: true
    text: Every few minutes a catapult throws a small white aircraft over the hills, carrying blood to a clinic.
    opening: It will drop two kilos anywhere within fifty miles.
    danger: Each flight that you borrow was on its way to a patient.
  - id: solar-tower
    era: modern
    region: africa
    title: The Solar Tower
    where: Upington, South Africa
    coordinates: "-28.54, 21.08"
    phrase: the Upington solar tower
    city: Kimberley
    remote: true
    text: Four thousand mirrors turn together to face one white-hot tower.
    opening: The glare blinds every camera on the north fence at ten past four.
    danger: Someone in the control room can aim them.

  - id: temple-move
    era: cold-war
    region: middle-east
    title: The Temple in Pieces
    where: Nubia
    coordinates: "22.34, 31.63"
    phrase: the Nubian temple works
    city: Aswan
    remote: true
    text: Saws whine under floodlights as a stone king is cut up for removal. His face swings overhead on a crane, numbered in paint.
    opening: With engineers from twenty countries here, any accent will pass.
    danger: The cliff is blasted at noon, and the warning siren has been stolen.
  - id: casino-show
    era: cold-war
    region: middle-east
    title: The Casino Floor Show
    where: Beirut
    coordinates: "33.89, 35.5"
    phrase: the Beirut casino
    city: Beirut
    text: A live elephant crosses the stage between fountains. Beyond the curtain, roulette balls rattle for bankers and exiled kings.
    opening: The stage lift drops straight to the corridor behind the cashier.
    danger: A cheat at your table has slipped the forged chips into your pocket.
  - id: pigeon-tower
    region: middle-east
    title: The Pigeon Tower
    where: Isfahan
    coordinates: "32.65, 51.67"
    phrase: the Isfahan pigeon tower
    city: Tehran
    remote: true
    text: A hollow tower of mud brick, alone in the melon fields. It has ten thousand birds and one low door.
    opening: Six pigeons with red rings will fly to a loft over the frontier.
    danger: A cough sends up the whole flock, visible for miles.
  - id: cliff-tombs
    region: middle-east
    title: The Rock Tombs
    where: Petra, Jordan
    coordinates: "30.32, 35.45"
    phrase: the tombs of Petra
    city: Amman
    remote: true
    text: The way in is a crack in the mountain, most of a mile long and in places ten feet wide.
    opening: A goatherd rents out a tomb with a view of everyone who arrives.
    danger: It is raining in the hills. The flood will take twenty minutes to get here.
  - id: indoor-ski
    era: modern
    region: middle-east
    title: The Indoor Ski Slope
    where: Dubai
    coordinates: "25.12, 55.2"
    phrase: the Dubai ski slope
    city: Dubai
    text: Real snow falls inside a shopping centre. Bankers who cannot be seen together share the chairlift in hired goggles.
    opening: Each ride gives them four minutes, and chair 12 has a microphone.
    danger: Diners watch the whole slope through glass, filming.
  - id: tanker-roads
    era: modern
    region: middle-east
    title: The Tanker Anchorage
    where: Fujairah
    coordinates: "25.2, 56.45"
    phrase: the Fujairah anchorage
    city: Dubai
    text: A hundred ships wait offshore. After dark, some switch off their trackers and change names.
    opening: One crew has gone unpaid for a year and will hide anyone who brings food.
    danger: A diver has just left your hull.

  - id: film-lot
    era: cold-war
    region: south-asia
    title: Sound Stage Three
    where: Bombay
    coordinates: "19.05, 72.9"
    phrase: the Bombay film studio
    city: Bombay
    text: Sixty dancers wait on a plaster palace stair. Playback blares, the wind machine starts, and the director calls for more moon.
    opening: Wardrobe has police uniforms in all sizes, and a jeep to match.
    danger: You have walked into the take, and tonight the rushes go to the censor.
  - id: hill-railway
    region: south-asia
    title: The Hill Railway
    where: Darjeeling
    coordinates: "27.04, 88.26"
    phrase: the Darjeeling railway
    city: Darjeeling
    remote: true
    text: A tiny blue engine pants through the bazaar, brushing the awnings. Two men sit on the buffers, sprinkling sand on the rails.
    opening: Jump off at the loop and run uphill, and you gain ten minutes on it.
    danger: A landslip ahead means a night stranded with your fellow passengers.
  - id: kite-roofs
    region: south-asia
    title: The Kite Festival
    where: Ahmedabad
    coordinates: "23.03, 72.59"
    phrase: the Ahmedabad kite festival
    city: Ahmedabad
    text: The whole city is on its roofs, looking up.
    opening: A kite can carry a key across four streets and a police cordon.
    danger: The strings are coated with ground glass, and one is stretched across your way down.
  - id: tea-factory
    region: south-asia
    title: The Tea Factory
    where: Nuwara Eliya
    coordinates: "6.97, 80.77"
    phrase: the hill tea factory
    city: Colombo
    text: Four wooden floors of drying leaf stand above the cloud. The fans run all night.
    opening: Chests with a green stencil go straight to an embassy kitchen.
    danger: The dust in the sifting room needs only a spark.
  - id: ship-breakers
    era: modern
    region: south-asia
    title: The Breakers’ Beach
    where: Alang, India
    coordinates: "21.4, 72.19"
    phrase: the Alang breakers’ beach
    city: Mumbai
    text: Tankers are run on to the mud at full speed and cut up by hand.
    opening: A spy ship came in last night with her computers still aboard.
    danger: The cutters started on the deck beneath you an hour ago.
  - id: call-centre
    era: modern
    region: south-asia
    title: The Night Shift
    where: Bengaluru
    coordinates: "12.97, 77.59"
    phrase: the Bengaluru call centre
    city: Bengaluru
    text: Nine hundred people in headsets answer for foreign banks, under clocks set to other countries’ time.
    opening: Any desk can reset any customer’s password.
    danger: Every door wants a badge, and yours belongs to someone who has just clocked in.

  - id: floating-market
    region: east-asia
    title: The Floating Market
    where: Thonburi, Bangkok
    coordinates: "13.72, 100.48"
    phrase: the Thonburi market
    city: Bangkok
    text: Boats heaped with limes and lit stoves jam the canal from wall to wall.
    opening: For five minutes at the morning crush you can walk from bank to bank.
    danger: River police have chained the canal’s only outlet.
  - id: flight-path
    era: cold-war
    region: east-asia
    title: Under the Flight Path
    where: Kowloon
    coordinates: "22.33, 114.19"
    phrase: the Kowloon tenements
    city: Hong Kong
    text: Washing and aerials crowd the tenement roofs. Airliners come in so low that you can see the passengers fold their papers.
    opening: Each landing gives eight seconds in which no noise can be heard.
    danger: The typhoon signal is up and the bamboo scaffolding is coming loose.
  - id: pachinko
    region: east-asia
    title: The Pachinko Parlour
    where: Osaka
    coordinates: "34.67, 135.5"
    phrase: the Osaka pachinko hall
    city: Osaka
    text: Three hundred machines, all roaring. Nobody looks up, and no microphone can pick out a word.
    opening: The woman who refills the machines has a hidden passage behind them.
    danger: Your winnings were meant for a gang’s courier, who has just arrived.
  - id: sulphur-crater
    region: east-asia
    title: The Sulphur Crater
    where: East Java
    coordinates: "-8.06, 114.24"
    phrase: the Java sulphur crater
    city: Surabaya
    text: Blue flames creep over the rocks above a lake of acid. Everybody here has a covered face.
    opening: Loads are weighed at the road but never looked into.
    danger: When the wind backs, the only path fills with gas.
  - id: robot-warehouse
    era: modern
    region: east-asia
    title: The Dark Warehouse
    where: Shenzhen
    coordinates: "22.54, 114.06"
    phrase: the Shenzhen warehouse
    city: Shenzhen
    text: No people work here, so there are no lights. Shelves glide past in the blackness.
    opening: Climb into a crate and you will be delivered anywhere in the city within the hour.
    danger: The robots only avoid things that wear a tag.
  - id: games-final
    era: modern
    region: east-asia
    title: The Gaming Final
    where: Seoul
    coordinates: "37.57, 126.9"
    phrase: the Seoul gaming final
    city: Seoul
    text: Forty thousand fans scream at ten teenagers in glass booths.
    opening: The booths are soundproof, and swept for bugs before each match.
    danger: The crowd camera has put your face on a screen six storeys high.

  - id: automat
    era: cold-war
    region: north-america
    title: The Automat
    where: New York
    coordinates: "40.75, -73.97"
    phrase: the New York automat
    city: New York
    text: Walls of little glass doors glow with pie. Nickels clatter, and night workers sit one to a table, reading other people’s papers.
    opening: The hand that refills the lemon meringue will pass on anything.
    danger: Two federal agents eat here nightly, and one has put down his fork.
  - id: bomb-party
    era: cold-war
    region: north-america
    title: The Bomb-Watching Party
    where: Nevada
    coordinates: "36.17, -115.14"
    phrase: the Nevada motel
    city: Las Vegas
    remote: true
    text: Guests in dark glasses carry cocktails to the motel roof. A radio counts down to the dawn test while the pianist plays on.
    opening: At the flash, every guard and guest will be facing north.
    danger: A Geiger counter, brought for fun, is clicking at your suitcase.
  - id: radar-line
    era: cold-war
    region: north-america
    title: The Radar Station
    where: Baffin Island
    coordinates: "66.66, -61.36"
    phrase: the Baffin radar station
    city: Frobisher Bay
    remote: true
    text: Eleven men, one white dome, and no daylight until February. Somebody has been sending signals that are not in the log.
    opening: The cook has a dog team and a low opinion of the commander.
    danger: In a whiteout the ropes between the huts are the only way back. One has been cut.
  - id: falls-tunnels
    region: north-america
    title: Behind the Falls
    where: Niagara
    coordinates: "43.08, -79.08"
    phrase: the Niagara tunnels
    city: Toronto
    text: A dripping tunnel ends at a wall of falling water. Every visitor wears the same hooded raincoat.
    opening: A locked side door leads to the old power station and the river.
    danger: Nobody would hear a shot.
  - id: data-alley
    era: modern
    region: north-america
    title: The Data Centre
    where: Ashburn, Virginia
    coordinates: "39.02, -77.46"
    phrase: the Ashburn data centre
    city: Washington
    text: Blue lights blink down aisles of locked cages. The building has no name and no windows.
    opening: Dead drives wait overnight in a bin for the shredder.
    danger: The exit weighs you, and compares that with your weight on the way in.
  - id: airliner-graveyard
    era: modern
    region: north-america
    title: The Airliner Graveyard
    where: Mojave, California
    coordinates: "35.06, -118.15"
    phrase: the Mojave jet graveyard
    city: Los Angeles
    text: Rows of jets stand in the desert with their windows taped over. One has fresh tyres.
    opening: It is listed as scrapped, so nobody is looking for it.
    danger: A security drone with a heat camera passes every six minutes.
  - id: smart-house
    era: modern
    region: north-america
    title: The Smart House
    where: Vancouver
    coordinates: "49.34, -123.16"
    phrase: the Vancouver mansion
    city: Vancouver
    text: A glass mansion, owned by a company and lived in by nobody. The lights act out a family every evening.
    opening: It obeys any recording of the owner’s voice.
    danger: It has just said, “Welcome back.”

  - id: cigar-factory
    region: latin-america
    title: The Rolling Room
    where: Havana
    coordinates: "23.13, -82.36"
    phrase: the Havana cigar factory
    city: Havana
    text: Two hundred blades tap on two hundred boards. From a high chair, a reader declaims a novel over the smell of damp leaf.
    opening: Pencil a line into tomorrow’s chapter and the whole room will hear it.
    danger: A box meant for the palace is missing, and the foreman is barring the doors.
  - id: wrestling-arena
    region: latin-america
    title: The Wrestling Arena
    where: Mexico City
    coordinates: "19.42, -99.15"
    phrase: the Mexico City arena
    city: Mexico City
    remote: true
    text: Masked giants crash on the canvas. Grandmothers howl for blood through the smoke, and coins rain into the ring.
    opening: No official would dare ask a wrestler to unmask.
    danger: Whoever wears the green mask is due in the ring next.
  - id: canal-locks
    region: latin-america
    title: The Canal Locks
    where: Gatún, Panama
    coordinates: "9.27, -79.92"
    phrase: the Gatún locks
    city: Panama City
    text: A freighter rises between wet concrete walls, with two feet to spare on either side.
    opening: For a moment the deck is level with the quay and one stride away.
    danger: The inspection tunnel floods each time the lockmaster turns a handle.
  - id: jungle-opera
    region: latin-america
    title: The Opera House
    where: Manaus
    coordinates: "-3.13, -60.02"
    phrase: the Manaus opera house
    city: Manaus
    remote: true
    text: Moths circle a French chandelier. A soprano rehearses to seven hundred empty seats while thunder walks up the river.
    opening: Air ducts open under the stalls, and carry every whisper to the cellar.
    danger: Termites have left little of the fly gallery but its paint.
  - id: salt-flat
    region: latin-america
    title: The Salt Flat
    where: Uyuni, Bolivia
    coordinates: "-20.13, -67.49"
    phrase: the Uyuni salt flat
    city: La Paz
    remote: true
    text: An inch of water mirrors the sky to the horizon. There is no cover for sixty miles.
    opening: The crust will take a transport plane, and a salt cutter knows where.
    danger: Headlamps show at thirty miles, and the night will freeze a radiator.
  - id: funicular
    region: latin-america
    title: The Harbour Funicular
    where: Valparaíso
    coordinates: "-33.03, -71.63"
    phrase: the Valparaíso funicular
    city: Santiago
    text: A wooden car rattles up between tin houses and their laundry. Below, warships lie at anchor and a bugle sounds.
    opening: Halfway up, the car passes a window that overlooks the admiral’s desk.
    danger: A tremor has set the dogs barking, and the cable dates from 1902.
  - id: helipad-roofs
    era: modern
    region: latin-america
    title: The Rooftop Helipads
    where: São Paulo
    coordinates: "-23.56, -46.66"
    phrase: the São Paulo helipads
    city: São Paulo
    text: The rich cross the city from roof to roof, above a hundred miles of stopped traffic.
    opening: Helicopters are booked by app, and the pilot checks only a first name.
    danger: The stair door opens from the other side.
  - id: desert-telescope
    era: modern
    region: latin-america
    title: The Observatory
    where: Atacama, Chile
    coordinates: "-24.63, -70.4"
    phrase: the Atacama observatory
    city: Antofagasta
    remote: true
    text: Four domes fire orange lasers at the stars. Headlights are forbidden for miles around.
    opening: Last night’s pictures caught a satellite that no country admits to.
    danger: The domes turn without warning, ladders and all.

  - id: tracking-station
    era: cold-war
    region: pacific
    title: The Big Dish
    where: South Australia
    coordinates: "-31.38, 136.89"
    phrase: the outback radio dish
    city: Adelaide
    remote: true
    text: A white bowl the size of a cricket ground ticks round above the sheep. In the hut, pens scratch at rolls of paper.
    opening: During the satellite’s nine-minute pass, all eyes are on the dials.
    danger: The dish tips upright at sunset, with or without you on it.
  - id: geyser-walk
    region: pacific
    title: The Geyser Walk
    where: Rotorua
    coordinates: "-38.16, 176.25"
    phrase: the Rotorua geysers
    city: Auckland
    text: One plank path crosses half a mile of boiling mud. Steam closes it off ahead and behind.
    opening: The big geyser blows at a quarter past ten and hides the far path.
    danger: The warning posts have been moved off the thin crust.
  - id: flying-boat
    era: cold-war
    region: pacific
    title: The Flying Boat Base
    where: Laucala Bay, Fiji
    coordinates: "-18.15, 178.45"
    phrase: the Fiji flying boat base
    city: Suva
    remote: true
    text: Rain drums on a tin hangar. Four engines tick as they cool, and a launch putters out along the line of flare buoys.
    opening: The mail plane is fuelled at dusk and left at its mooring till dawn.
    danger: A gap in the reef is the only way out, and its marker lamp is dead.
  - id: opal-town
    region: pacific
    title: The Opal Diggings
    where: Coober Pedy
    coordinates: "-29.01, 134.75"
    phrase: the opal diggings
    city: Alice Springs
    remote: true
    text: People live underground to escape the heat, under whatever names they like.
    opening: The shop sells explosives over the counter.
    danger: The desert is full of open shafts, ninety feet deep. Never step backwards.
  - id: cable-landing
    era: modern
    region: pacific
    title: The Cable Station
    where: Piti, Guam
    coordinates: "13.46, 144.69"
    phrase: the Guam cable station
    city: Hagåtña
    remote: true
    text: Half an ocean’s traffic comes ashore in a beige shed behind a beach.
    opening: The typhoon drill leaves it empty for twelve minutes.
    danger: Three navies watch this door, and each will take you for one of the others.
  - id: rich-bunker
    era: modern
    region: pacific
    title: The Billionaire’s Bunker
    where: Wānaka, New Zealand
    coordinates: "-44.7, 169.13"
    phrase: the Wānaka bunker
    city: Christchurch
    remote: true
    text: Under a sheep station lie thirty bedrooms, a cinema and food for ten years. The owner has never visited.
    opening: The caretaker lets rooms on the quiet.
    danger: Any alarm seals the doors for ninety days.

  - id: lost-property
    anywhere: true
    icon: locked-box
    title: The Lost Property Office
    where: In any city
    phrase: the lost property office
    text: Suitcases, crutches and false teeth climb to the ceiling, each with a dated label. One parcel has been handed in every Monday for a year.
    opening: The clerk gives anything to whoever can describe it.
    danger: A stranger is at the counter, describing your bag.
  - id: night-market
    anywhere: true
    icon: cooking-pot
    title: The Night Market
    where: In any city
    phrase: the night market
    text: At dusk a six-lane road fills with stalls, frying smoke and bare bulbs. Every lamp hangs from the same stolen cable.
    opening: Pull one plug behind the soup stall and half a mile goes dark.
    danger: At the cry of “Police!” it all packs up in a minute, leaving you in the open.
  - id: bus-station-roof
    anywhere: true
    icon: bus
    title: The Bus Station Roof
    where: In any city
    phrase: the bus station
    text: Off-duty drivers sleep in rows behind the giant letters of the city’s name. Forty engines shake the roof beneath them.
    opening: It is a four-foot drop on to any departing bus.
    danger: The skylights have been tarred over and look just like the rest.
  - id: hospital-laundry
    anywhere: true
    icon: washing-machine
    title: The Hospital Laundry
    where: In any city
    phrase: the hospital laundry
    text: Wet sheets travel overhead on rails, making corridors that move. You see other people only from the knees down.
    opening: Every ward has a chute, the guarded one included, and doctors’ coats hang by the door.
    danger: The mangle is twelve feet wide and takes hold of any loose sleeve.
  - id: sorting-office
    anywhere: true
    icon: envelope
    title: The Sorting Office
    where: In any city
    phrase: the sorting office
    text: Sacks thump down brass slides, and two hundred sorters flick letters into pigeonholes without looking. In a side room a kettle is always boiling.
    opening: The woman who deciphers bad addresses knows where everyone really lives.
    danger: Inspectors watch through slits from a closed gallery overhead.
  - id: water-tower
    anywhere: true
    icon: water-tower
    title: The Water Tower
    where: In any city
    phrase: the water tower
    text: Ninety feet above the street, a rowing boat floats in the dark. Every drip rings like a bell.
    opening: The hatch overlooks the yard of police headquarters.
    danger: At six the city turns on its taps, and a whirlpool opens over the outlet.
  - id: behind-the-screen
    anywhere: true
    icon: film-projector
    title: Behind the Screen
    where: In any city
    phrase: the old cinema
    text: Faces twenty feet high kiss in reverse. Through the pinholes in the screen you can study the whole audience, and they cannot see you.
    opening: The last reel has four minutes of gunfire.
    danger: Any light back here throws your shadow across the picture.
  - id: night-bakery
    anywhere: true
    icon: bread
    title: The Night Bakery
    where: In any city
    phrase: the night bakery
    text: It is three in the morning, and the radio is on. Six brothers, floured to the eyebrows, feed whoever knocks.
    opening: Their van is waved into the barracks, the prison and two embassies before dawn.
    danger: Flour sticks to shoes, and you will leave prints for three streets.
  - id: wedding-halls
    anywhere: true
    icon: stairs-cake
    title: The Wedding Halls
    where: In any city
    phrase: the wedding halls
    text: Three weddings on three floors share one kitchen and one staircase. The bands are trying to drown each other.
    opening: Each family assumes that you belong to the other.
    danger: An uncle has put the microphone in your hand and called for silence.
  - id: unfinished-tower
    anywhere: true
    icon: crane
    title: The Unfinished Tower
    where: In any city
    phrase: the unfinished tower
    text: The money ran out at the nineteenth floor, before the walls went in. Families have moved up as far as the twelfth, with their hens.
    opening: The crane still turns, and its hook reaches the ministry roof next door.
    danger: Some doorways hung with blankets are bedrooms. One is the lift shaft.
  - id: scrapyard
    anywhere: true
    icon: car-door
    title: The Scrapyard
    where: In any city
    phrase: the scrapyard
    text: Dead cars lean five high over lanes of oily mud. A magnet swings above them, trailing bicycle chains.
    opening: Last night’s getaway car is fourth in line for the crusher, and nobody has searched it.
    danger: The magnet will lift a pistol, with its owner if the holster is strong.
  - id: under-the-stands
    anywhere: true
    icon: soccer-field
    title: Under the Stands
    where: In any city
    phrase: the stadium
    text: Daylight falls in stripes between thirty thousand pairs of heels. Coins and peel patter down whenever the home side attacks.
    opening: A note dropped from any seat lands here, and no watcher sees it passed.
    danger: At the final whistle the whole crowd leaves by the tunnel that you are in.
  - id: press-hall
    anywhere: true
    icon: newspaper
    title: The Press Hall
    where: In any city
    phrase: the printing works
    text: Tomorrow’s news pours through three storeys of rollers. The printers have given up shouting and talk with their hands.
    opening: The night foreman will change one paragraph, in one copy, for one address.
    danger: The front page going past has your photograph on it.
  - id: station-clock
    anywhere: true
    icon: clock-tower
    title: Inside the Clock
    where: In any city
    phrase: the clock tower
    text: Four glass faces light a room full of slow wheels. Somebody has left a stool, a flask and a neat hole beside the figure six.
    opening: The whole square goes by this clock, sentries too, and one crank moves the hands.
    danger: The bell is level with your head, and it is two minutes to twelve.
  - id: statue-yard
    anywhere: true
    icon: stone-bust
    title: The Statue Yard
    where: In any city
    phrase: the statue yard
    text: The council keeps its fallen heroes behind the dustcart depot in case they are wanted again. Nine bronze arms point at the same wall.
    opening: The general on horseback is hollow, and goes back to the palace forecourt tomorrow.
    danger: There were thirty figures when you came in. Now you count thirty-one.
  - id: record-office
    anywhere: true
    icon: papers
    title: The Record Office
    where: In any city
    phrase: the record office
    text: Every birth and boundary in the city is here, in bundles tied with tape. Clerks on ladders lower them in baskets to a queue that has brought its lunch.
    opening: There is no index, so a page that you add has always been there.
    danger: The shelves run on rails, and someone is winding your aisle shut.
  - id: telephone-exchange
    era: cold-war
    anywhere: true
    icon: rotary-phone
    title: The Telephone Exchange
    where: In any city
    phrase: the telephone exchange
    text: Eighty operators murmur at a wall of winking lamps, their arms crossing like weavers’. A supervisor paces behind them in felt slippers.
    opening: Any call in the city can be heard, or sent to the wrong room.
    danger: The lines with red tags are already tapped. Your hotel’s has one.
  - id: typing-school
    era: cold-war
    anywhere: true
    icon: keyboard
    title: The Typing School
    where: In any city
    phrase: the typing school
    text: Fifty blindfolded pupils hammer in time to a gramophone march.
    opening: They practise on the ministry’s used carbons and ribbons, which can still be read.
    danger: The principal reports to the police, and can identify any machine by its letter e.
  - id: radio-theatre
    era: cold-war
    anywhere: true
    icon: old-microphone
    title: The Radio Theatre
    where: In any city
    phrase: the radio theatre
    text: The nation’s favourite serial goes out live. Actors in stockinged feet circle one microphone while a man walks on the spot in a tray of gravel.
    opening: Three extra knocks on the effects door will reach every agent in the country.
    danger: The red light is on, and the blank pistol on the table has been changed for a real one.
  - id: photo-works
    era: cold-war
    anywhere: true
    icon: film-strip
    title: The Developing Works
    where: In any city
    phrase: the photo laboratory
    text: Under red lamps, the whole city’s birthdays hang dripping from the ceiling. The staff know each other by voice.
    opening: Somebody’s family snaps will show who else was in the square on Sunday.
    danger: Your only negative is in the tank, and a hand is feeling for the light switch.
  - id: delivery-kitchen
    era: modern
    anywhere: true
    icon: scooter
    title: The Delivery Kitchen
    where: In any city
    phrase: the delivery kitchen
    text: Fourteen restaurants turn out to be one shed and three cooks. Riders crowd the hatch with their visors down, holding up numbers.
    opening: The order screen shows which empty house sends out for nine dinners a night.
    danger: Take a rider’s bag and a customer can follow you on a map.
  - id: traffic-control
    era: modern
    anywhere: true
    icon: traffic-lights-red
    title: The Traffic Room
    where: In any city
    phrase: the traffic control room
    text: Two bored people and a pot plant face three hundred silent junctions. A third of the screens are dead.
    opening: One key, meant for the head of state, turns a whole route green.
    danger: Screen 41 shows armed men getting out of a van. It is the street outside.
  - id: escape-room
    era: modern
    anywhere: true
    icon: locked-door
    title: The Escape Room
    where: In any city
    phrase: the escape rooms
    text: Above a shoe shop, office parties pay to be locked in a plywood spy’s study. No neighbour here has ever reported a scream.
    opening: One of the toy safes is a real dead drop, and the attendant sells hints.
    danger: Your door has locked, and the voice on the speaker is no longer the attendant’s.
  - id: video-billboard
    era: modern
    anywhere: true
    icon: tv
    title: Inside the Billboard
    where: In any city
    phrase: the giant billboard
    text: Five floors of ladders hum behind a toothpaste advertisement. Everything in here turns pink, then blue, then blinding white.
    opening: The laptop that feeds the screen has no password, and the whole square is looking.
    danger: The panels hinge outwards, over the traffic, if you lean on them.
