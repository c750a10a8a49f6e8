# Mission assignments: a code name and a one-sentence goal that no single special effect can win.
# city, prize and figure fill the slots of those names in orders.yaml. `home_coordinates` is the city's
# coordinates: the mission takes entries within 600 km of it first. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: late-supper
    title: Late Supper
    text: Keep the bookkeeper in Palermo alive until she has given her evidence on Monday.
    region: mediterranean
    icon: gavel
    city: Palermo
    home_coordinates: "38.12, 13.36"
    prize: the evidence
    figure: the bookkeeper
  - id: amber-stork
    title: Amber Stork
    text: Bring our radio operator and her newborn twins out of Khartoum, yet keep her set on the air all week.
    era: cold-war
    region: africa
    icon: stork-delivery
    city: Khartoum
    home_coordinates: "15.59, 32.53"
    prize: the escape route
    figure: the radio operator
  - id: salt-widow
    title: Salt Widow
    text: Empty the wreck being raised off the Lofoten Islands on Friday, and learn who gave away its position.
    region: western-europe
    icon: ship-wreck
    city: Narvik
    home_coordinates: "68.44, 17.43"
    prize: the wreck
    figure: the salvage master
  - id: borrowed-halo
    title: Borrowed Halo
    text: Track down the Madonna of Cuzco’s stolen crown and have it back on her head for Sunday’s procession.
    region: latin-america
    icon: imperial-crown
    city: Cuzco
    home_coordinates: "-13.52, -71.97"
    prize: the crown
    figure: the Madonna’s keeper
  - id: lame-bishop
    title: Lame Bishop
    text: See that our grandmaster loses the final in Manila, then collect the prisoner we were promised for it.
    region: east-asia
    icon: chess-bishop
    city: Manila
    home_coordinates: "14.6, 120.98"
    prize: the chess final
    figure: the grandmaster
  - id: long-winter
    title: Long Winter
    text: Find out why nine men at an Antarctic weather station need rations for thirty, and bring back a witness.
    region: pacific
    icon: person-in-blizzard
    city: Hobart
    home_coordinates: "-42.88, 147.33"
    prize: the weather station
    figure: the station chief
  - id: velvet-spade
    title: Velvet Spade
    text: Kill the man who sold our Lisbon network before he sails for Rio, but not until he has named the buyer.
    era: cold-war
    region: western-europe
    icon: crosshair
    city: Lisbon
    home_coordinates: "38.72, -9.14"
    prize: the lost network
    figure: the traitor
  - id: tin-canary
    title: Tin Canary
    text: Silence both the Caribbean radio station that names one of our agents every midnight and its source.
    era: cold-war
    region: latin-america
    icon: radio-tower
    city: Kingston
    home_coordinates: "17.97, -76.79"
    prize: the broadcasts
    figure: the announcer
  - id: damp-confetti
    title: Damp Confetti
    text: Stop Saturday’s wedding in Jaipur without a scandal, once you have stolen one of the gifts.
    region: south-asia
    icon: linked-rings
    city: Jaipur
    home_coordinates: "26.91, 75.79"
    prize: the wedding
    figure: the bride
  - id: stray-comet
    title: Stray Comet
    text: Find the pilot who baled out west of Alice Springs last night, and burn the aircraft we deny having built.
    region: pacific
    icon: parachute
    city: Alice Springs
    home_coordinates: "-23.7, 133.88"
    prize: the aircraft
    figure: the pilot
  - id: family-silver
    title: Family Silver
    text: Steal your own files from our London registry before Friday’s inquiry, and win over its chief witness.
    era: cold-war
    region: western-europe
    icon: files
    city: London
    home_coordinates: "51.51, -0.13"
    prize: the personnel files
    figure: the registrar
  - id: honest-piranha
    title: Honest Piranha
    text: Get sixty ballot boxes down the Amazon to the count in Manaus, including the five that were stolen.
    region: latin-america
    icon: vote
    city: Manaus
    home_coordinates: "-3.12, -60.02"
    prize: the ballot boxes
    figure: the election officer
  - id: early-lilies
    title: Early Lilies
    text: Convince all Beirut that our head of station is dead, then get him out of the grave and the country.
    region: middle-east
    icon: coffin
    city: Beirut
    home_coordinates: "33.89, 35.5"
    prize: the staged death
    figure: the head of station
  - id: deep-pantry
    title: Deep Pantry
    text: Disarm the atomic bomb under a Montreal department store, and catch whoever comes to service it.
    era: cold-war
    region: north-america
    icon: nuclear-bomb
    city: Montreal
    home_coordinates: "45.5, -73.57"
    prize: the bomb
    figure: the store manager
  - id: sour-quince
    title: Sour Quince
    text: Bankrupt the richest arms dealer in Macao during the New Year festival, and ship his stock to us.
    region: east-asia
    icon: asian-lantern
    city: Macao
    home_coordinates: "22.2, 113.54"
    prize: the arms fortune
    figure: the arms dealer
  - id: idle-compass
    title: Idle Compass
    text: Divert a freighter two days out of Mombasa to another port, then steal her cargo of rifles.
    region: africa
    icon: cargo-ship
    city: Mombasa
    home_coordinates: "-4.04, 39.67"
    prize: the rifles
    figure: the ship’s captain
  - id: even-money
    title: Even Money
    text: Exchange our prisoner for theirs in Berlin on Tuesday, and come home with both.
    era: cold-war
    region: eastern-europe
    icon: arch-bridge
    city: Berlin
    home_coordinates: "52.52, 13.4"
    prize: the exchange
    figure: our prisoner
  - id: patient-heron
    title: Patient Heron
    text: Recruit the submarine navigator on three days’ leave in Kyoto, whose price is his brother’s rescue.
    region: east-asia
    icon: submarine
    city: Kyoto
    home_coordinates: "35.01, 135.77"
    prize: the submarine
    figure: the navigator
  - id: yellow-orchard
    title: Yellow Orchard
    text: Destroy the wheat blight bred at a Saskatchewan farm, along with the three samples already posted.
    region: north-america
    icon: wheat
    city: Saskatoon
    home_coordinates: "52.13, -106.67"
    prize: the blight
    figure: the farm’s director
  - id: spare-admiral
    title: Spare Admiral
    text: Delay the dawn coup in an Indian Ocean sultanate by two days, and use them to empty its prison.
    era: cold-war
    region: south-asia
    icon: sunrise
    city: Colombo
    home_coordinates: "6.93, 79.86"
    prize: the coup
    figure: the coup’s leader
  - id: second-fiddle
    title: Second Fiddle
    text: Learn which of a string quartet touring Argentina is selling our codes, then trap the buyer.
    region: latin-america
    icon: violin
    city: Buenos Aires
    home_coordinates: "-34.6, -58.38"
    prize: the leaked codes
    figure: the cellist
  - id: hollow-molar
    title: Hollow Molar
    text: Bug the room in Addis Ababa where six oil ministers meet on Wednesday, and see that all six turn up.
    region: africa
    icon: old-microphone
    city: Addis Ababa
    home_coordinates: "9.03, 38.74"
    prize: the oil talks
    figure: the conference host
  - id: empty-berth
    title: Empty Berth
    text: Make the third sleeping car of Thursday’s Istanbul express disappear, and its passengers arrive.
    era: cold-war
    region: eastern-europe
    icon: steam-locomotive
    city: Istanbul
    home_coordinates: "41.01, 28.98"
    prize: the sleeping car
    figure: the train’s conductor
  - id: coral-lullaby
    title: Coral Lullaby
    text: Evacuate an atoll before a secret bomb test, once you have recovered its people’s stolen relics.
    era: cold-war
    region: pacific
    icon: island
    city: Suva
    home_coordinates: "-18.14, 178.44"
    prize: the bomb test
    figure: the eldest islander
  - id: clean-collar
    title: Clean Collar
    text: Clear the customs officer who is to hang in Singapore in five days, and hand over the real culprit.
    region: east-asia
    icon: scales
    city: Singapore
    home_coordinates: "1.29, 103.85"
    prize: the customs case
    figure: the customs officer
  - id: vulgar-fraction
    title: Vulgar Fraction
    text: Introduce one error into the guidance of a rocket in New Mexico, and be first to the wreckage.
    era: cold-war
    region: north-america
    icon: rocket
    city: Albuquerque
    home_coordinates: "35.08, -106.65"
    prize: the rocket
    figure: the chief engineer
  - id: prodigal-aunt
    title: Prodigal Aunt
    text: Persuade our retired director to come home from Tangier, and round up every copy of her memoirs.
    region: mediterranean
    icon: fountain-pen
    city: Tangier
    home_coordinates: "35.77, -5.8"
    prize: the memoirs
    figure: the retired director
  - id: thin-air
    title: Thin Air
    text: Reach the courier’s aeroplane that crashed above Kathmandu and account for everyone aboard.
    region: south-asia
    icon: mountaintop
    city: Kathmandu
    home_coordinates: "27.72, 85.32"
    prize: the crash
    figure: the mountain guide
  - id: copper-wren
    title: Copper Wren
    text: Free the union leader held at an Atacama mine, and keep her alive to the end of her May Day speech.
    region: latin-america
    icon: mine-wagon
    city: Antofagasta
    home_coordinates: "-23.65, -70.4"
    prize: the mine
    figure: the union leader
  - id: wet-ink
    title: Wet Ink
    text: Keep two delegations talking in Geneva, although war began this morning, until you find who fired first.
    region: western-europe
    icon: peace-dove
    city: Geneva
    home_coordinates: "46.2, 6.14"
    prize: the peace talks
    figure: the chief delegate
  - id: distant-cousin
    title: Distant Cousin
    text: Establish who has walked into our Dakar consulate, and who lies in the grave where we buried him.
    region: africa
    icon: finger-print
    city: Dakar
    home_coordinates: "14.69, -17.45"
    prize: the dead agent’s case
    figure: the man at the consulate
  - id: gilt-ostrich
    title: Gilt Ostrich
    text: Win the deeds to a uranium claim from their owner in Las Vegas, then evict the gunmen camped on it.
    era: cold-war
    region: north-america
    icon: poker-hand
    city: Las Vegas
    home_coordinates: "36.17, -115.14"
    prize: the uranium claim
    figure: the claim’s owner
  - id: small-mercy
    title: Small Mercy
    text: Bring a dying defector to her village in the Hindu Kush, and carry away everything that she buried there.
    region: south-asia
    icon: treasure-map
    city: Chitral
    home_coordinates: "35.85, 71.79"
    prize: the buried cache
    figure: the defector
  - id: rough-crossing
    title: Rough Crossing
    text: Sink the salvage ship in Sydney Harbour with no loss of life, after emptying her safe.
    region: pacific
    icon: sinking-ship
    city: Sydney
    home_coordinates: "-33.87, 151.21"
    prize: the salvage ship
    figure: the ship’s captain
  - id: pewter-moth
    title: Pewter Moth
    text: Photograph the spymaster known as the Notary on his one night in Prague, and put a name to the face.
    era: cold-war
    region: eastern-europe
    icon: photo-camera
    city: Prague
    home_coordinates: "50.08, 14.44"
    prize: the Notary’s visit
    figure: the Notary’s driver
  - id: short-trousers
    title: Short Trousers
    text: Escort an heir, aged eight, from boarding school to her mountain throne, and unmask her enemy at court.
    icon: stone-throne
    prize: the coronation
    figure: the heir’s governess
  - id: bad-penny
    title: Bad Penny
    text: Get our million back from a colonel in Bogotá, who must still feel bribed, and from his two partners.
    region: latin-america
    icon: money-stack
    city: Bogotá
    home_coordinates: "4.71, -74.07"
    prize: the million
    figure: the colonel
  - id: loose-thread
    title: Loose Thread
    text: Call off the assassin whom a typing error sent to Bangkok, and defuse what she has already planted.
    era: cold-war
    region: east-asia
    icon: stop-sign
    city: Bangkok
    home_coordinates: "13.76, 100.5"
    prize: the mistaken order
    figure: the assassin
  - id: high-table
    title: High Table
    text: Discredit the professor who will reveal in Uppsala tomorrow what we did, and steal her proof.
    region: western-europe
    icon: teacher
    city: Uppsala
    home_coordinates: "59.86, 17.64"
    prize: the lecture
    figure: the professor
  - id: dry-season
    title: Dry Season
    text: Hold up the opening of the new dam on the Niger while you find our lost courier in the valley behind it.
    region: africa
    icon: dam
    city: Niamey
    home_coordinates: "13.51, 2.11"
    prize: the valley
    figure: the dam’s engineer
  - id: plain-wrapper
    title: Plain Wrapper
    text: Return the physicist we kidnapped by mistake to his bed in Trieste, and leave with the right one.
    region: mediterranean
    icon: person-in-bed
    city: Trieste
    home_coordinates: "45.65, 13.78"
    prize: the kidnapping
    figure: the physicist
  - id: merry-sexton
    title: Merry Sexton
    text: Remove what we hid in a New Orleans tomb before Tuesday’s funeral, and find the body that we took out.
    region: north-america
    icon: tombstone
    city: New Orleans
    home_coordinates: "29.95, -90.07"
    prize: the tomb
    figure: the undertaker
  - id: blind-auction
    title: Blind Auction
    text: Acquire lot 114 at tomorrow’s Hong Kong sale without seeming to want it, and trace the seller.
    region: east-asia
    icon: porcelain-vase
    city: Hong Kong
    home_coordinates: "22.32, 114.17"
    prize: lot 114
    figure: the auctioneer
  - id: wooden-nickel
    title: Wooden Nickel
    text: Sell a dud torpedo’s plans to a naval attaché in Mexico City, and intercept his expert’s report.
    region: latin-america
    icon: torpedo
    city: Mexico City
    home_coordinates: "19.43, -99.13"
    prize: the torpedo
    figure: the attaché
  - id: slack-water
    title: Slack Water
    text: Hold the lighthouse on an island south of New Zealand, lamp burning, from dusk on Friday until dawn.
    region: pacific
    icon: lighthouse
    city: Invercargill
    home_coordinates: "-46.41, 168.35"
    prize: the lighthouse
    figure: the lighthouse keeper
  - id: bitter-clove
    title: Bitter Clove
    text: Reconcile Zanzibar’s two smuggling families, and free their impounded boats before the monsoon turns.
    region: africa
    icon: small-fishing-sailboat
    city: Zanzibar
    home_coordinates: "-6.16, 39.19"
    prize: the feud
    figure: the eldest smuggler
  - id: rare-vintage
    title: Rare Vintage
    text: Have our best agent in Helsinki defect and be believed, then bring her first report home.
    era: cold-war
    region: western-europe
    icon: matryoshka-dolls
    city: Helsinki
    home_coordinates: "60.17, 24.94"
    prize: the defection
    figure: our defector
  - id: drowsy-leopard
    title: Drowsy Leopard
    text: Identify our sleeper in the palace at Marrakesh, whose name we have lost, and get them out by sunrise.
    region: africa
    icon: arabic-door
    city: Marrakesh
    home_coordinates: "31.63, -7.99"
    prize: the sleeper’s cover
    figure: the palace steward
  - id: cold-storage
    title: Cold Storage
    text: Erase the list of our informants from a Reykjavík data centre by dawn, and seize whoever put it there.
    era: modern
    region: western-europe
    icon: server-rack
    city: Reykjavík
    home_coordinates: "64.15, -21.94"
    prize: the stolen list
    figure: the night engineer
  - id: glass-parrot
    title: Glass Parrot
    text: Prove the president’s surrender video a fake before it airs in Tallinn tonight, and find the president.
    era: modern
    region: eastern-europe
    icon: video-camera
    city: Tallinn
    home_coordinates: "59.44, 24.75"
    prize: the fake video
    figure: the president’s aide
  - id: paper-wasp
    title: Paper Wasp
    text: Find the one armed drone among three thousand at Doha’s closing ceremony, and take its pilot alive.
    era: modern
    region: middle-east
    icon: delivery-drone
    city: Doha
    home_coordinates: "25.29, 51.53"
    prize: the drone display
    figure: the display’s designer
  - id: night-nurse
    title: Night Nurse
    text: Unlock the computers of nine São Paulo hospitals without paying, and put the blackmailers in a cell.
    era: modern
    region: latin-america
    icon: hospital
    city: São Paulo
    home_coordinates: "-23.55, -46.63"
    prize: the ransom
    figure: the hospital’s director
  - id: long-tail
    title: Long Tail
    text: Recover the minister’s phone from a pop singer in Seoul, and give her back her own, which he has lost.
    era: modern
    region: east-asia
    icon: smartphone
    city: Seoul
    home_coordinates: "37.57, 126.98"
    prize: the phone
    figure: the singer
  - id: low-tide
    title: Low Tide
    text: Learn who keeps cutting Tonga’s only undersea cable, and be there when they try again.
    era: modern
    region: pacific
    icon: unplugged
    city: Nuku’alofa
    home_coordinates: "-21.14, -175.2"
    prize: the cable
    figure: the repair ship’s mate
  - id: open-secret
    title: Open Secret
    text: Bring a whistleblower out of Nairobi past her two million followers, and fetch her hidden files.
    era: modern
    region: africa
    icon: laptop
    city: Nairobi
    home_coordinates: "-1.29, 36.82"
    prize: the leak
    figure: the whistleblower
  - id: tame-lightning
    title: Tame Lightning
    text: Take back the program we hid in the Texas power grid, and find out whom it has begun to obey.
    era: modern
    region: north-america
    icon: power-generator
    city: Houston
    home_coordinates: "29.76, -95.37"
    prize: the power grid
    figure: the programmer
  - id: fools-gold
    title: Fool’s Gold
    text: Empty a warlord’s digital wallet on his yacht’s one night off Valletta, and get his hostage ashore.
    era: modern
    region: mediterranean
    icon: usb-key
    city: Valletta
    home_coordinates: "35.9, 14.51"
    prize: the digital fortune
    figure: the yacht’s owner
  - id: blank-stare
    title: Blank Stare
    text: Walk our agent through Dubai airport, where every camera knows his face, and expose whoever sold it.
    era: modern
    region: middle-east
    icon: cctv-camera
    city: Dubai
    home_coordinates: "25.2, 55.27"
    prize: the face database
    figure: our stranded agent
  - id: falling-star
    title: Falling Star
    text: Borrow a Bengaluru satellite for eleven minutes to locate a lost agent, then go and fetch him.
    era: modern
    region: south-asia
    icon: satellite
    city: Bengaluru
    home_coordinates: "12.97, 77.59"
    prize: the satellite
    figure: the flight controller
  - id: second-wind
    title: Second Wind
    text: Keep a peace envoy alive in Vienna while you hunt down whoever now controls her pacemaker.
    era: modern
    region: western-europe
    icon: heart-beats
    city: Vienna
    home_coordinates: "48.21, 16.37"
    prize: the pacemaker
    figure: the peace envoy
  - id: false-bearing
    title: False Bearing
    text: Stop a crewless gas tanker that is making blindly for Piraeus, and catch whoever is misleading her.
    era: modern
    region: mediterranean
    icon: gps
    city: Piraeus
    home_coordinates: "37.94, 23.65"
    prize: the gas tanker
    figure: the harbour pilot
  - id: model-pupil
    title: Model Pupil
    text: Swap a prototype chip for our flawed copy on its way to Taipei airport, and recruit its designer.
    era: modern
    region: east-asia
    icon: microchip
    city: Taipei
    home_coordinates: "25.03, 121.57"
    prize: the prototype chip
    figure: the chip’s designer
  - id: loud-hailer
    title: Loud Hailer
    text: Get proof of who pays a Bucharest rumour factory, and make it post that on the eve of the vote.
    era: modern
    region: eastern-europe
    icon: megaphone
    city: Bucharest
    home_coordinates: "44.43, 26.1"
    prize: the rumour factory
    figure: the factory’s manager
  - id: blue-ledger
    title: Blue Ledger
    text: Follow a load of cobalt from Lusaka to its real buyer, who is on our side, and get a confession.
    era: modern
    region: africa
    icon: mine-truck
    city: Lusaka
    home_coordinates: "-15.42, 28.28"
    prize: the cobalt
    figure: the mine’s auditor
  - id: personal-best
    title: Personal Best
    text: Find the Colombo runner whose fitness app has mapped our six safe houses, and clear all six by dawn.
    era: modern
    region: south-asia
    icon: running-shoe
    city: Colombo
    home_coordinates: "6.93, 79.86"
    prize: the safe houses
    figure: the runner
  - id: house-guest
    title: House Guest
    text: Steal our best source’s sample from a Vancouver ancestry lab, and get his real father into hiding.
    era: modern
    region: north-america
    icon: dna1
    city: Vancouver
    home_coordinates: "49.28, -123.12"
    prize: the DNA sample
    figure: the lab’s founder
