# Mission assignments: a code name and a one-sentence goal. Model-written.
# city, prize and figure fill the slots of those names in orders.yaml.
format: 1
licence: CC0-1.0
entries:
  - id: late-supper
    title: Late Supper
    text: Keep the bookkeeper in Palermo alive until she has given her evidence on Monday.
    region: mediterranean
    icon: gavel
    city: Palermo
    prize: the evidence
    figure: the bookkeeper
  - id: amber-stork
    title: Amber Stork
    text: Bring our radio operator and her newborn twins out of Khartoum by the end of the week.
    era: cold-war
    region: africa
    icon: stork-delivery
    city: Khartoum
    prize: the escape route
    figure: the radio operator
  - id: salt-widow
    title: Salt Widow
    text: Make sure that the wreck being raised off the Lofoten Islands on Friday is found to be empty.
    region: western-europe
    icon: ship-wreck
    city: Narvik
    prize: the wreck
    figure: the salvage master
  - id: borrowed-halo
    title: Borrowed Halo
    text: Put the stolen crown back on the Madonna in Cuzco in time for Sunday’s procession.
    region: latin-america
    icon: imperial-crown
    city: Cuzco
    prize: the crown
    figure: the Madonna’s keeper
  - id: lame-bishop
    title: Lame Bishop
    text: See that our own grandmaster loses the final in Manila and believes the fault was his.
    region: east-asia
    icon: chess-bishop
    city: Manila
    prize: the chess final
    figure: the grandmaster
  - id: long-winter
    title: Long Winter
    text: Find out why a weather station of nine men in Antarctica has ordered rations for thirty.
    region: pacific
    icon: person-in-blizzard
    city: Hobart
    prize: the weather station
    figure: the station chief
  - id: velvet-spade
    title: Velvet Spade
    text: Kill the man who sold our Lisbon network and is booked to sail for Rio on the ninth.
    era: cold-war
    region: western-europe
    icon: crosshair
    city: Lisbon
    prize: the lost network
    figure: the traitor
  - id: tin-canary
    title: Tin Canary
    text: Silence the Caribbean radio station that reads out one of our agents’ names every midnight.
    era: cold-war
    region: latin-america
    icon: radio-tower
    city: Kingston
    prize: the broadcasts
    figure: the announcer
  - id: damp-confetti
    title: Damp Confetti
    text: Stop Saturday’s wedding in Jaipur without disgracing either family.
    region: south-asia
    icon: linked-rings
    city: Jaipur
    prize: the wedding
    figure: the bride
  - id: stray-comet
    title: Stray Comet
    text: Find the pilot who baled out west of Alice Springs last night from an aircraft we deny having built.
    region: pacific
    icon: parachute
    city: Alice Springs
    prize: the aircraft
    figure: the pilot
  - id: family-silver
    title: Family Silver
    text: Steal your own personnel files from our London registry before Friday’s inquiry opens.
    era: cold-war
    region: western-europe
    icon: files
    city: London
    prize: the personnel files
    figure: the registrar
  - id: honest-piranha
    title: Honest Piranha
    text: Get all sixty ballot boxes from the upper Amazon to the count in Manaus with their seals unbroken.
    region: latin-america
    icon: vote
    city: Manaus
    prize: the ballot boxes
    figure: the election officer
  - id: early-lilies
    title: Early Lilies
    text: Convince the whole of Beirut that our head of station is dead, his wife included.
    region: middle-east
    icon: coffin
    city: Beirut
    prize: the staged death
    figure: the head of station
  - id: deep-pantry
    title: Deep Pantry
    text: Disarm the atomic bomb that has been under a Montreal department store since Christmas.
    era: cold-war
    region: north-america
    icon: nuclear-bomb
    city: Montreal
    prize: the bomb
    figure: the store manager
  - id: sour-quince
    title: Sour Quince
    text: Bankrupt the richest arms dealer in Macao by the last night of the New Year festival.
    region: east-asia
    icon: asian-lantern
    city: Macao
    prize: the arms fortune
    figure: the arms dealer
  - id: idle-compass
    title: Idle Compass
    text: Divert a freighter full of rifles, two days out of Mombasa, to any port but the one on her papers.
    region: africa
    icon: cargo-ship
    city: Mombasa
    prize: the rifles
    figure: the ship’s captain
  - id: even-money
    title: Even Money
    text: Exchange our prisoner for theirs in Berlin on Tuesday, and come home with both.
    era: cold-war
    region: eastern-europe
    icon: arch-bridge
    city: Berlin
    prize: the exchange
    figure: our prisoner
  - id: patient-heron
    title: Patient Heron
    text: Recruit the submarine navigator who is spending his last three days of leave in Kyoto.
    region: east-asia
    icon: submarine
    city: Kyoto
    prize: the submarine
    figure: the navigator
  - id: yellow-orchard
    title: Yellow Orchard
    text: Destroy every sample of the wheat blight bred at a Saskatchewan research farm this winter.
    region: north-america
    icon: wheat
    city: Saskatoon
    prize: the blight
    figure: the farm’s director
  - id: spare-admiral
    title: Spare Admiral
    text: Delay the coup planned for dawn in an Indian Ocean sultanate by exactly forty-eight hours.
    era: cold-war
    region: south-asia
    icon: sunrise
    city: Colombo
    prize: the coup
    figure: the coup’s leader
  - id: second-fiddle
    title: Second Fiddle
    text: Learn which member of a string quartet touring Argentina has been passing on our codes.
    region: latin-america
    icon: violin
    city: Buenos Aires
    prize: the leaked codes
    figure: the cellist
  - id: hollow-molar
    title: Hollow Molar
    text: Plant a microphone in the room in Addis Ababa where six oil ministers meet on Wednesday.
    region: africa
    icon: old-microphone
    city: Addis Ababa
    prize: the oil talks
    figure: the conference host
  - id: empty-berth
    title: Empty Berth
    text: Make the third sleeping car of Thursday’s Paris to Istanbul express disappear.
    era: cold-war
    region: eastern-europe
    icon: steam-locomotive
    city: Istanbul
    prize: the sleeping car
    figure: the train’s conductor
  - id: coral-lullaby
    title: Coral Lullaby
    text: Evacuate the last eleven people from a Pacific atoll before a bomb test that officially does not exist.
    era: cold-war
    region: pacific
    icon: island
    city: Suva
    prize: the bomb test
    figure: the eldest islander
  - id: clean-collar
    title: Clean Collar
    text: Prove the innocence of the customs officer who is to hang in Singapore in five days.
    region: east-asia
    icon: scales
    city: Singapore
    prize: the customs case
    figure: the customs officer
  - id: vulgar-fraction
    title: Vulgar Fraction
    text: Introduce one error into the guidance tables of the rocket due to leave New Mexico on the first.
    era: cold-war
    region: north-america
    icon: rocket
    city: Albuquerque
    prize: the rocket
    figure: the chief engineer
  - id: prodigal-aunt
    title: Prodigal Aunt
    text: Persuade our retired director to come home from Tangier and leave her memoirs unfinished.
    region: mediterranean
    icon: fountain-pen
    city: Tangier
    prize: the memoirs
    figure: the retired director
  - id: thin-air
    title: Thin Air
    text: Reach the courier’s aeroplane that crashed above Kathmandu and account for everyone aboard.
    region: south-asia
    icon: mountaintop
    city: Kathmandu
    prize: the crash
    figure: the mountain guide
  - id: copper-wren
    title: Copper Wren
    text: Free the union leader held at a mine in the Atacama so that she can address the May Day rally.
    region: latin-america
    icon: mine-wagon
    city: Antofagasta
    prize: the mine
    figure: the union leader
  - id: wet-ink
    title: Wet Ink
    text: Keep two delegations at the table in Geneva until Sunday, although war was declared this morning.
    region: western-europe
    icon: peace-dove
    city: Geneva
    prize: the peace talks
    figure: the chief delegate
  - id: distant-cousin
    title: Distant Cousin
    text: Establish whether the man who walked into our Dakar consulate is the agent we buried six years ago.
    region: africa
    icon: finger-print
    city: Dakar
    prize: the dead agent’s case
    figure: the man at the consulate
  - id: gilt-ostrich
    title: Gilt Ostrich
    text: Win the deeds to a uranium claim from their owner before he checks out of his Las Vegas hotel.
    era: cold-war
    region: north-america
    icon: poker-hand
    city: Las Vegas
    prize: the uranium claim
    figure: the claim’s owner
  - id: small-mercy
    title: Small Mercy
    text: Bring a dying defector to her village in the Hindu Kush in time to show us where she buried it all.
    region: south-asia
    icon: treasure-map
    city: Chitral
    prize: the buried cache
    figure: the defector
  - id: rough-crossing
    title: Rough Crossing
    text: Sink the salvage ship fitting out in Sydney Harbour, with no loss of life.
    region: pacific
    icon: sinking-ship
    city: Sydney
    prize: the salvage ship
    figure: the ship’s captain
  - id: pewter-moth
    title: Pewter Moth
    text: Photograph the face of the spymaster known as the Notary during his one night in Prague.
    era: cold-war
    region: eastern-europe
    icon: photo-camera
    city: Prague
    prize: the Notary’s visit
    figure: the Notary’s driver
  - id: short-trousers
    title: Short Trousers
    text: Escort the heir to a mountain throne, aged eight, from her boarding school to her coronation.
    icon: stone-throne
    prize: the coronation
    figure: the heir’s governess
  - id: bad-penny
    title: Bad Penny
    text: Get back the million we paid a colonel in Bogotá, without his ceasing to feel bribed.
    region: latin-america
    icon: money-stack
    city: Bogotá
    prize: the million
    figure: the colonel
  - id: loose-thread
    title: Loose Thread
    text: Call off the assassin we sent to Bangkok last week on the strength of a typing error.
    era: cold-war
    region: east-asia
    icon: stop-sign
    city: Bangkok
    prize: the mistaken order
    figure: the assassin
  - id: high-table
    title: High Table
    text: Discredit the professor whose lecture in Uppsala tomorrow will reveal, correctly, what we did.
    region: western-europe
    icon: teacher
    city: Uppsala
    prize: the lecture
    figure: the professor
  - id: dry-season
    title: Dry Season
    text: Prevent the new dam on the Niger from being opened until the valley behind it has been searched.
    region: africa
    icon: dam
    city: Niamey
    prize: the valley
    figure: the dam’s engineer
  - id: plain-wrapper
    title: Plain Wrapper
    text: Return a kidnapped physicist to his bed in Trieste before anyone learns that we took the wrong man.
    region: mediterranean
    icon: person-in-bed
    city: Trieste
    prize: the kidnapping
    figure: the physicist
  - id: merry-sexton
    title: Merry Sexton
    text: Remove whatever we hid in a New Orleans tomb before the family opens it for Tuesday’s funeral.
    region: north-america
    icon: tombstone
    city: New Orleans
    prize: the tomb
    figure: the undertaker
  - id: blind-auction
    title: Blind Auction
    text: Acquire lot 114 at tomorrow’s sale in Hong Kong without the service appearing to want it.
    region: east-asia
    icon: porcelain-vase
    city: Hong Kong
    prize: lot 114
    figure: the auctioneer
  - id: wooden-nickel
    title: Wooden Nickel
    text: Sell the plans of a torpedo that cannot work to a naval attaché in Mexico City.
    region: latin-america
    icon: torpedo
    city: Mexico City
    prize: the torpedo
    figure: the attaché
  - id: slack-water
    title: Slack Water
    text: Hold the lighthouse on an island south of New Zealand, lamp burning, from dusk on Friday until dawn.
    region: pacific
    icon: lighthouse
    city: Invercargill
    prize: the lighthouse
    figure: the lighthouse keeper
  - id: bitter-clove
    title: Bitter Clove
    text: Reconcile the two smuggling families of Zanzibar, whose boats we shall need when the monsoon turns.
    region: africa
    icon: small-fishing-sailboat
    city: Zanzibar
    prize: the feud
    figure: the eldest smuggler
  - id: rare-vintage
    title: Rare Vintage
    text: Arrange for our most trusted agent in Helsinki to defect, and to be believed.
    era: cold-war
    region: western-europe
    icon: matryoshka-dolls
    city: Helsinki
    prize: the defection
    figure: our defector
  - id: drowsy-leopard
    title: Drowsy Leopard
    text: Warn our sleeper in the palace at Marrakesh, whose name we have lost, to be gone by sunrise.
    region: africa
    icon: arabic-door
    city: Marrakesh
    prize: the sleeper’s cover
    figure: the palace steward
  - id: cold-storage
    title: Cold Storage
    text: Erase the list of our informants from a Reykjavík data centre before it is copied abroad at dawn.
    era: modern
    region: western-europe
    icon: server-rack
    city: Reykjavík
    prize: the stolen list
    figure: the night engineer
  - id: glass-parrot
    title: Glass Parrot
    text: Prove that the president’s surrender video is a fake before it is broadcast in Tallinn tonight.
    era: modern
    region: eastern-europe
    icon: video-camera
    city: Tallinn
    prize: the fake video
    figure: the president’s aide
  - id: paper-wasp
    title: Paper Wasp
    text: Find the one armed drone among the three thousand that will fly over Doha at the closing ceremony.
    era: modern
    region: middle-east
    icon: delivery-drone
    city: Doha
    prize: the drone display
    figure: the display’s designer
  - id: night-nurse
    title: Night Nurse
    text: Get the key that unlocks the computers of nine São Paulo hospitals, and pay nothing for it.
    era: modern
    region: latin-america
    icon: hospital
    city: São Paulo
    prize: the ransom
    figure: the hospital’s director
  - id: long-tail
    title: Long Tail
    text: Recover the minister’s phone from a pop singer in Seoul before she notices that it is not hers.
    era: modern
    region: east-asia
    icon: smartphone
    city: Seoul
    prize: the phone
    figure: the singer
  - id: low-tide
    title: Low Tide
    text: Learn who keeps cutting Tonga’s only undersea cable, and be there when they try again.
    era: modern
    region: pacific
    icon: unplugged
    city: Nuku’alofa
    prize: the cable
    figure: the repair ship’s mate
  - id: open-secret
    title: Open Secret
    text: Bring a whistleblower out of Nairobi while two million followers are trying to spot her.
    era: modern
    region: africa
    icon: laptop
    city: Nairobi
    prize: the leak
    figure: the whistleblower
  - id: tame-lightning
    title: Tame Lightning
    text: Take back the program we hid in the Texas power grid, which has stopped obeying us.
    era: modern
    region: north-america
    icon: power-generator
    city: Houston
    prize: the power grid
    figure: the programmer
  - id: fools-gold
    title: Fool’s Gold
    text: Empty a warlord’s digital wallet during the one night that his yacht lies off Valletta.
    era: modern
    region: mediterranean
    icon: usb-key
    city: Valletta
    prize: the digital fortune
    figure: the yacht’s owner
  - id: blank-stare
    title: Blank Stare
    text: Walk our agent through Dubai airport, where every camera has been taught his face.
    era: modern
    region: middle-east
    icon: cctv-camera
    city: Dubai
    prize: the face database
    figure: our stranded agent
  - id: falling-star
    title: Falling Star
    text: Borrow a satellite from its control room in Bengaluru for eleven minutes, unnoticed.
    era: modern
    region: south-asia
    icon: satellite
    city: Bengaluru
    prize: the satellite
    figure: the flight controller
  - id: second-wind
    title: Second Wind
    text: Keep a peace envoy alive in Vienna, although someone else now controls her pacemaker.
    era: modern
    region: western-europe
    icon: heart-beats
    city: Vienna
    prize: the pacemaker
    figure: the peace envoy
  - id: false-bearing
    title: False Bearing
    text: Stop a crewless gas tanker that is making for Piraeus and believes itself to be in open sea.
    era: modern
    region: mediterranean
    icon: gps
    city: Piraeus
    prize: the gas tanker
    figure: the harbour pilot
  - id: model-pupil
    title: Model Pupil
    text: Swap a prototype chip for our flawed copy somewhere between its Taipei clean room and the airport.
    era: modern
    region: east-asia
    icon: microchip
    city: Taipei
    prize: the prototype chip
    figure: the chip’s designer
  - id: loud-hailer
    title: Loud Hailer
    text: Make a Bucharest rumour factory post the truth on all its accounts on the eve of the vote.
    era: modern
    region: eastern-europe
    icon: megaphone
    city: Bucharest
    prize: the rumour factory
    figure: the factory’s manager
  - id: blue-ledger
    title: Blue Ledger
    text: Follow one load of battery cobalt from Lusaka to its real buyer, who is on our own side.
    era: modern
    region: africa
    icon: mine-truck
    city: Lusaka
    prize: the cobalt
    figure: the mine’s auditor
  - id: personal-best
    title: Personal Best
    text: Find the runner in Colombo whose fitness app has traced a route past all six of our safe houses.
    era: modern
    region: south-asia
    icon: running-shoe
    city: Colombo
    prize: the safe houses
    figure: the runner
  - id: house-guest
    title: House Guest
    text: Steal one saliva sample from a Vancouver ancestry lab before it shows whose son our best source is.
    era: modern
    region: north-america
    icon: dna1
    city: Vancouver
    prize: the DNA sample
    figure: the lab’s founder
