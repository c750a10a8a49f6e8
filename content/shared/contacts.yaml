# Contacts of doubtful loyalty: what each offers, asks and leaves unexplained. One with a `home_coordinates`
# works near those coordinates. One with none may be met in any city of their region, and one with
# no region travels. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: night-porter
    era: cold-war
    region: western-europe
    name: Leopold Zwerenz
    face: man, old, pale skin, balding, white hair, moustache, glasses, no hat, livery, calm
    role: Night porter
    offers: Ten minutes with the pass key, and the contents of any guest’s wastepaper basket.
    price: Get his son out of the Foreign Legion before the boy’s regiment sails.
    doubt: He greeted you by a name that you have used only once, in another country.
  - id: reindeer-vet
    region: western-europe
    home_coordinates: "69.73, 30.05"
    name: Ragnhild Skjervold
    face: woman, young, pale skin, braids, fair hair, sunglasses, fur hat, jacket, calm
    role: Reindeer vet in Kirkenes
    offers: A night crossing of the frontier in the middle of six hundred animals.
    price: Bring back a soil sample from the valley where the calves are dying.
    doubt: The border dogs on the other side wag their tails when they see her.
  - id: freeport-keeper
    era: modern
    region: western-europe
    home_coordinates: "46.2, 6.14"
    name: Maëlle Zufferey
    face: woman, middle-aged, pale skin, bun, fair hair, glasses, no hat, suit, black clothes, calm
    role: Freeport registrar in Geneva
    offers: One hour in any client’s vault while the cameras are updating.
    price: Take a looted statue with you and send it home.
    doubt: Her own vault is the largest in the building.
  - id: food-courier
    era: modern
    region: western-europe
    name: Idris Warsame
    face: man, young, dark skin, curly hair, black hair, clean-shaven, glasses, no hat, jacket, smiling
    role: Food courier
    offers: A jacket and a hot bag that get you past any front desk. Two hundred riders will watch a street for him.
    price: Make his deportation order disappear.
    doubt: His app shows your safe house as a saved address.

  - id: cipher-clerk
    era: cold-war
    region: eastern-europe
    name: Ludwika Zaremska
    face: woman, young, pale skin, bob, fair hair, glasses, beret, uniform, worried
    role: Army cipher clerk
    offers: Tomorrow’s key settings, pricked with a pin into a knitting pattern.
    price: A flight west for her father, who must go on thinking it is a holiday.
    doubt: The rest of her section was dismissed last month. She was given a larger flat.
  - id: chess-second
    era: cold-war
    region: eastern-europe
    name: Guram Lomtadze
    face: man, old, pale skin, wavy hair, white hair, moustache, no glasses, no hat, roll-neck, worried
    role: Chess trainer
    offers: He travels to every tournament and can memorize a dossier as easily as a game.
    price: Western heart pills, and an honest opponent for one evening.
    doubt: His minder, a man who never sleeps, has now dozed off during all three of your meetings.
  - id: river-captain
    region: eastern-europe
    home_coordinates: "44.82, 20.46"
    name: Doina Vulpescu
    face: woman, old, pale skin, grey hair, no glasses, peaked cap, jacket, worried
    role: Barge captain on the Danube
    offers: Five frontiers in nine days, under eight hundred tons of gravel.
    price: One unscheduled stop, at night. You stay below.
    doubt: She is afraid of her new deckhand.
  - id: flight-tracker
    era: modern
    region: eastern-europe
    name: Zlata Horvatek
    face: woman, young, pale skin, wavy hair, black hair, glasses, no hat, jacket, sly
    role: Online investigator
    offers: Send her any photograph, and in an hour she will say where and when it was taken.
    price: She publishes everything after thirty days.
    doubt: She has already worked out who you are. She has not said whom she told.
  - id: retired-hacker
    era: modern
    region: eastern-europe
    name: Priit Kallaste
    face: man, young, pale skin, ponytail, fair hair, goatee, no glasses, no hat, shirt, black clothes, sly
    role: Reformed hacker
    offers: The back doors that he left out of his confession.
    price: He is banned from touching a computer. You type, and the fingerprints are yours.
    doubt: His ankle tag has been on the cat since spring.

  - id: ferry-purser
    region: mediterranean
    home_coordinates: "37.94, 23.65"
    name: Stamatia Vlachaki
    face: woman, middle-aged, tan skin, bob, black hair, no glasses, no hat, livery, white clothes, sly
    role: Purser on the Piraeus night boat
    offers: A cabin that appears on no passenger list, with a ladder to the pilot’s door.
    price: Carry a cake tin ashore for her, level and unopened.
    doubt: Her last two stowaways have not been heard from.
  - id: money-changer
    region: mediterranean
    name: Hamid Bouzekri
    face: man, middle-aged, tan skin, short hair, grey hair, moustache, no glasses, no hat, shirt, calm
    role: Money changer
    offers: Who has been paid this week, in what currency, and how new the notes were.
    price: A day’s warning of any event likely to move the price of gold.
    doubt: He knew of the last police raid a day early, and did not warn you.
  - id: archivist-priest
    era: cold-war
    region: mediterranean
    name: Father Nuno Carrapiço
    face: man, old, pale skin, balding, grey hair, clean-shaven, glasses, no hat, tunic, black clothes, calm
    role: Parish archivist
    offers: A baptism, a marriage and two dead parents, entered in period ink.
    price: A full confession, once a year, with nothing left out.
    doubt: There is a new lead roof on the church, and a new wire running down behind the confessional.
  - id: rescue-skipper
    era: modern
    region: mediterranean
    home_coordinates: "35.9, 14.51"
    name: Carmela Zammit
    face: woman, middle-aged, tan skin, ponytail, grey hair, glasses, no hat, overalls, stern
    role: Rescue boat skipper in Malta
    offers: Her own radar record of every ship that sails with its tracker off.
    price: If a distress call comes, your mission waits.
    doubt: Someone paid off her fines last month.
  - id: yacht-steward
    era: modern
    region: mediterranean
    home_coordinates: "37.03, 27.43"
    name: Emre Karabulut
    face: man, young, tan skin, quiff, black hair, moustache, glasses, no hat, livery, white clothes, calm
    role: Superyacht steward in Bodrum
    offers: The guest list, the wireless password and a uniform in your size.
    price: Get his passport out of the captain’s safe.
    doubt: He is very well dressed for a prisoner.

  - id: air-hostess
    era: cold-war
    region: africa
    name: Tigist Alemneh
    face: woman, young, dark skin, wavy hair, black hair, no glasses, no hat, livery, earrings, calm
    role: Air hostess
    offers: A parcel flown to any of nine capitals, or a chosen passenger seated next to you.
    price: The suppressed report on the crash that killed her fiancé.
    doubt: Your last packet arrived on time and intact, tied with a slightly better knot.
  - id: police-inspector
    region: africa
    name: Bankole Odunaike
    face: man, middle-aged, dark skin, black hair, moustache, no glasses, peaked cap, uniform, stern
    role: Police inspector
    offers: He can mislay a warrant for two days, or serve one on whomever you like.
    price: One real arrest. He is honest, and tired of being alone in it.
    doubt: A file with your name on it lies on his desk, and is thicker at each visit.
  - id: bush-pilot
    region: africa
    name: Marthinus Oelofse
    face: man, middle-aged, pale skin, wavy hair, fair hair, beard, sunglasses, no hat, jacket, smiling
    role: Bush pilot
    offers: A landing anywhere flat, by the light of three burning oil drums.
    price: Cash, by weight.
    doubt: The fuel gauge shows two hundred miles more flying than his logbook does.
  - id: mobile-money
    era: modern
    region: africa
    name: Wanjiru Gathogo
    face: woman, middle-aged, dark skin, glasses, headwrap, blouse, earrings, smiling
    role: Mobile money agent
    offers: Any sum, moved across six borders as ten thousand bus fares.
    price: Three per cent.
    doubt: Your last payment arrived with a tiny sum added, from a number that you do not know.

  - id: society-dentist
    era: cold-war
    region: middle-east
    name: Dr Nazli Gabbour
    face: woman, middle-aged, tan skin, curly hair, black hair, no glasses, no hat, lab coat, pearls, smiling
    role: Society dentist
    offers: Whatever the general staff mumble as they come round from the gas.
    price: Recover six letters that she wrote, unwisely, to a cavalry officer.
    doubt: The filling that she replaced unasked has begun to ache near wireless sets.
  - id: falcon-doctor
    region: middle-east
    home_coordinates: "26.23, 50.59"
    name: Dr Rashid Marzouq
    face: man, middle-aged, brown skin, short hair, black hair, goatee, glasses, no hat, lab coat, worried
    role: Falcon doctor in Bahrain
    offers: A seat on any royal aircraft, as the person who holds the bird.
    price: Steal back an egg.
    doubt: He has been told what happens to him if a certain falcon dies, and it is off its food.
  - id: drone-wedding
    era: modern
    region: middle-east
    name: Layal Haddadin
    face: woman, young, tan skin, sunglasses, headscarf, tunic, smiling
    role: Wedding drone pilot
    offers: Aerial video of any compound, so long as somebody nearby is getting married.
    price: Wipe one clip from a general’s phone.
    doubt: She flies like someone who was trained to do it with missiles.
  - id: compliance-officer
    era: modern
    region: middle-east
    name: Faisal Darwazeh
    face: man, middle-aged, tan skin, wavy hair, grey hair, beard, glasses, no hat, suit, worried
    role: Bank investigator
    offers: The living person behind any shell company.
    price: A way out for himself and two daughters, ready at an hour’s notice.
    doubt: He reported your account as suspicious. He says it would have looked odd not to.

  - id: astrologer
    era: cold-war
    region: south-asia
    name: Kamakshi Vedantam
    face: woman, old, brown skin, bun, white hair, glasses, no hat, tunic, earrings, calm
    role: Astrologer to ministers
    offers: She can move any journey, wedding or coup to a date that suits you.
    price: Your true date and place of birth, and your mother’s name.
    doubt: She warned you off the very street where the gunmen waited, and gives the credit to the moon.
  - id: lorry-owner
    region: south-asia
    name: Gulzar Shinwari
    face: man, middle-aged, tan skin, black hair, beard, no glasses, turban, tunic, smiling
    role: Long-distance lorry owner
    offers: Space behind a false bulkhead, through eleven roadblocks.
    price: Thirty phials of insulin a month, kept cold, for a person he will not name.
    doubt: At the last roadblock the officer began to salute him, and turned it into a wave.
  - id: mountain-guide
    region: south-asia
    home_coordinates: "27.72, 85.32"
    name: Pasang Dolma
    face: woman, middle-aged, brown skin, braids, black hair, glasses, no hat, jacket, stern
    role: Mountain guide in Kathmandu
    offers: A way over the border that no soldier believes is possible.
    price: Help her carry down a body that has lain up there for six years.
    doubt: It has a bullet in it, and she came back alone that year.
  - id: id-enroller
    era: modern
    region: south-asia
    name: Tanvir Mozumder
    face: man, young, brown skin, parted hair, black hair, moustache, glasses, no hat, shirt, worried
    role: Identity card clerk
    offers: A real entry in the national register, with your fingerprints and any name.
    price: Find who has been using his own. Officially he died last year.
    doubt: The dead man had his face, too.

  - id: tailor
    era: cold-war
    region: east-asia
    name: Yam Sui-lun
    face: man, old, tan skin, wavy hair, grey hair, clean-shaven, glasses, no hat, shirt, white clothes, calm
    role: Officers’ tailor
    offers: Any uniform overnight, and the next posting of each officer who has one on order.
    price: Get his master’s shears, and his master, out of a village across the border.
    doubt: On his cutting table is a second suit in your measurements. You ordered one.
  - id: bar-owner
    region: east-asia
    name: Kayoko Shiomitsu
    face: woman, middle-aged, pale skin, parted hair, black hair, no glasses, no hat, tuxedo, smiling, earrings
    role: Owner of a six-seat bar
    offers: An introduction to any of five company chairmen, at the hour when they grow sentimental.
    price: Frighten off the man who is buying up her street, without his learning why.
    doubt: Your missing predecessor’s private bottle is still on her shelf. The level keeps going down.
  - id: press-photographer
    era: cold-war
    region: east-asia
    name: Lâm Thục Đoan
    face: woman, young, tan skin, ponytail, black hair, no glasses, no hat, shirt, sly
    role: News photographer
    offers: A press card, a place on her scooter and the frames her editor dared not print.
    price: To be there with a camera when whatever you are planning happens.
    doubt: Her contact sheet jumps from 14 to 19, just where you met your courier.
  - id: harbour-pilot
    era: cold-war
    region: east-asia
    home_coordinates: "-7.25, 112.75"
    name: Hendrik Latuheru
    face: man, old, brown skin, white hair, clean-shaven, glasses, peaked cap, livery, white clothes, worried
    role: Harbour pilot in Surabaya
    offers: He will put you aboard any ship in the roads, or put the ship on a sandbank.
    price: His name cleared of a wreck in 1957, for which he was to blame.
    doubt: Twice he has lit his pipe while passing the patrol boat. He does not smoke.
  - id: chip-smuggler
    era: modern
    region: east-asia
    name: Peggy Hsiao
    face: woman, old, tan skin, short hair, white hair, sunglasses, no hat, shirt, smiling
    role: Chip broker
    offers: Name any machine, and she will tell you who bought the parts.
    price: Wear a rather heavy coat through an airport.
    doubt: The phone that she gave you is warm even when it is off.
  - id: rented-relative
    era: modern
    region: east-asia
    name: Goro Umezaki
    face: man, middle-aged, tan skin, short hair, grey hair, clean-shaven, glasses, no hat, suit, smiling
    role: Relative for hire
    offers: He will be your father, boss or lawyer, with ten years of photographs online to prove it.
    price: Play his child at one dinner.
    doubt: You cannot tell whether he has been hired to be your contact.

  - id: stenographer
    era: cold-war
    region: north-america
    home_coordinates: "38.9, -77.04"
    name: Eunice Threadgill
    face: woman, middle-aged, dark skin, bob, black hair, glasses, no hat, suit, pearls, calm
    role: Senate stenographer in Washington
    offers: The closed hearings word for word, with the parts struck from the record.
    price: The name of the informer who had her father blacklisted.
    doubt: Her carbons used to be full of slips. Since June the typing has been perfect.
  - id: safe-breaker
    era: cold-war
    region: north-america
    name: Aurèle Thivierge
    face: man, old, pale skin, grey hair, clean-shaven, glasses, flat cap, jacket, sly
    role: Retired safe-breaker
    offers: One last job, with his own tools, on any door made before 1960.
    price: Five minutes alone with the safe after you have taken what you came for.
    doubt: Eight years of his sentence remained when they let him out. He puts it down to his chest.
  - id: bail-agent
    region: north-america
    name: Lucille Broussard
    face: woman, middle-aged, dark skin, afro, black hair, glasses, no hat, shirt, earrings, sly
    role: Tracer of bail jumpers
    offers: She can find anyone on the continent in two days.
    price: Help her bring in a client who has barricaded himself in a church.
    doubt: There is a reward out for you, and she knows it to the dollar.
  - id: casino-watcher
    era: modern
    region: north-america
    name: Darnell Okimoto
    face: man, middle-aged, brown skin, bald, black hair, goatee, no glasses, no hat, suit, black clothes, stern
    role: Casino camera chief
    offers: He can find a face on any camera in the city, or lose yours for a night.
    price: Tell him how the woman at table six is doing it.
    doubt: He has no footage of himself.
  - id: data-recovery
    era: modern
    region: north-america
    name: Bernice Yahola
    face: woman, old, brown skin, ponytail, grey hair, glasses, no hat, lab coat, stern
    role: Data recovery expert
    offers: Whatever was on a phone that has been burnt, drowned or shot.
    price: She reads it first, and keeps it if a child is in danger.
    doubt: Federal agents are her best customers.

  - id: bolero-singer
    era: cold-war
    region: latin-america
    name: Zoila Berroa
    face: woman, young, brown skin, curly hair, black hair, glasses, no hat, gown, earrings, smiling
    role: Bolero singer
    offers: A way into the colonel’s villa as her accompanist, on any Saturday night.
    price: The colonel is to come to no harm, whatever you find there.
    doubt: You agreed on one song as the danger signal. Last night she hummed it in the taxi.
  - id: emerald-dealer
    region: latin-america
    home_coordinates: "4.71, -74.07"
    name: Efraín Tibaduiza
    face: man, middle-aged, tan skin, black hair, moustache, glasses, fedora, suit, white clothes, smiling
    role: Emerald dealer in Bogotá
    offers: Twenty armed riders and safe conduct through the hills.
    price: Vouch for him, by name and in writing, to a bank in Geneva.
    doubt: The men who ambushed you both fired forty rounds, and not one touched his car.
  - id: opposite-number
    region: latin-america
    name: Ofelia Zubiaurre
    face: woman, middle-aged, tan skin, long hair, black hair, sunglasses, no hat, trench coat, sly
    role: Your rival in another service
    offers: A look at her own service’s files, whenever you have an enemy in common.
    price: One secret of equal weight, chosen by her, payable on demand.
    doubt: Two years ago she had a clear shot at you and hit the wall. She has never said why.
  - id: armoured-driver
    era: modern
    region: latin-america
    name: Yesenia Quispe
    face: woman, young, brown skin, ponytail, black hair, sunglasses, no hat, roll-neck, calm
    role: Armoured taxi driver
    offers: Anywhere in the city in twenty minutes, by streets with no cameras.
    price: Ride along while she pays a kidnapper.
    doubt: The back doors have no handles on the inside.

  - id: radio-teacher
    era: cold-war
    region: pacific
    home_coordinates: "-23.7, 133.88"
    name: Thelma Gorringe
    face: woman, middle-aged, pale skin, curly hair, grey hair, glasses, no hat, blouse, smiling
    role: Outback radio teacher
    offers: She hears every transmitter for a thousand miles and can hide a message in a spelling test.
    price: New valves, and a doctor flown out to a pupil whose father shoots at visitors.
    doubt: One child on her roll never answers, yet she reads him a long list of sums every day.
  - id: customs-officer
    region: pacific
    name: Viliami Fonokalafi
    face: man, middle-aged, brown skin, curly hair, black hair, goatee, no glasses, no hat, livery, stern
    role: Customs officer
    offers: A clean stamp in a dirty passport, dated whenever you please.
    price: Find out who is bringing in the drugs that killed his deputy.
    doubt: He has stopped counting the money, and last time he asked if you had any family.
  - id: pearl-buyer
    region: pacific
    home_coordinates: "-17.54, -149.57"
    name: Heimana Teriitahi
    face: woman, middle-aged, brown skin, short hair, grey hair, no glasses, no hat, blouse, white clothes, pearls, smiling
    role: Pearl buyer in Tahiti
    offers: Her schooner, and an atoll that is charted in the wrong place.
    price: Dive to a wreck and bring up the captain’s safe.
    doubt: She described the inside of the cabin before anyone had been down.
  - id: fisheries-watch
    era: modern
    region: pacific
    name: Selwyn Tafoa
    face: man, young, dark skin, afro, black hair, beard, glasses, no hat, shirt, calm
    role: Fisheries analyst
    offers: Last night’s satellite pictures of any patch of the ocean.
    price: Board one trawler and find the observer who stopped reporting.
    doubt: One square is always cloudy.

  - id: retired-courier
    name: Augustin Mbarga
    face: man, old, dark skin, white hair, moustache, no glasses, fedora, trench coat, smiling
    role: Retired diplomatic courier
    offers: A sealed bag that no customs officer may open. He never handed it in.
    price: Deliver the last letter in it, twenty years late.
    doubt: The seal is this year’s pattern.
  - id: loss-adjuster
    name: Winifred Okoro
    face: woman, middle-aged, dark skin, cropped hair, black hair, glasses, no hat, trench coat, calm
    role: Travelling loss adjuster
    offers: A reason to walk into any fire, wreck or crime scene and ask questions.
    price: Sign as witness to a report that you may not read.
    doubt: She booked her hotel two days before the explosion.

  - id: piano-tuner
    region: western-europe
    name: Wouter Dekeyser
    face: man, middle-aged, pale skin, long hair, grey hair, goatee, no glasses, beret, jacket, worried
    role: Piano tuner to the embassies
    offers: Two undisturbed hours in any ambassador’s drawing room, if you carry his bag.
    price: He is going deaf. Stand by him at the concert hall and nod when the note is true.
    doubt: He turned round when you eased off your safety catch.
  - id: office-cleaner
    region: western-europe
    name: Graça Semedo
    face: woman, old, dark skin, grey hair, no glasses, headscarf, overalls, earrings, stern
    role: Head cleaner at a ministry
    offers: Every office between four and six in the morning, and a mop to explain you.
    price: One of her women was sacked for a theft. Prove that the under-secretary did it.
    doubt: Your hotel room has been searched, and left much cleaner.
  - id: undertaker
    region: western-europe
    name: Torben Lyngholm
    face: man, young, pale skin, parted hair, fair hair, clean-shaven, no glasses, no hat, suit, black clothes, smiling
    role: Undertaker
    offers: A sealed coffin to any country, with air holes and the proper certificates.
    price: Be the only mourner on Thursday for a man whom nobody has claimed.
    doubt: He already has a brass plate engraved with your cover name.
  - id: tram-driver
    region: eastern-europe
    name: Bozhidara Tenekova
    face: woman, middle-aged, pale skin, beehive, black hair, no glasses, no hat, livery, grey clothes, stern
    role: Driver of the night tram
    offers: She will break down across any junction at the minute you name.
    price: Her son has started carrying parcels for someone. Frighten him out of it.
    doubt: She has blocked the same junction three times this year and never been reprimanded.
  - id: puppet-maker
    region: eastern-europe
    name: Kazimír Vrablec
    face: man, old, pale skin, bald, white hair, beard, glasses, no hat, overalls, smiling
    role: Puppet maker
    offers: A dummy of you, good enough to sit in a lit window all evening and turn pages.
    price: Bring back the puppet that the police took away as evidence.
    doubt: He finished your likeness the day before you met.
  - id: pharmacist
    region: mediterranean
    name: Nives Scognamiglio
    face: woman, old, tan skin, bun, white hair, glasses, no hat, lab coat, sly
    role: Night pharmacist
    offers: Stitches in the back room, and word of anyone else who has come in for dressings.
    price: Find out who is selling chalk in her boxes. A child has died of it.
    doubt: Your painkillers made you sleep for fourteen hours, and she says that you talked.
  - id: ruins-guide
    region: mediterranean
    name: Lotfi Benzarti
    face: man, young, brown skin, curly hair, black hair, clean-shaven, sunglasses, flat cap, shirt, white clothes, smiling
    role: Unlicensed tourist guide
    offers: Thirty sightseers to stand among, and a way under the old town by its drains.
    price: A licence, with a real stamp, that he can show his mother.
    doubt: The same couple have taken his tour on all four days that you have.
  - id: notary
    region: mediterranean
    name: Eulàlia Montcada
    face: woman, young, tan skin, long hair, fair hair, glasses, no hat, suit, grey clothes, pearls, stern
    role: Notary
    offers: She can tell you who really owns any house, and have it sealed for a day as a dead man’s estate.
    price: Trace the missing heir to a will that her father mislaid on purpose.
    doubt: The house where you were ambushed is held in her name.
  - id: letter-writer
    region: africa
    name: Souleymane Kaboré
    face: man, old, dark skin, bald, white hair, goatee, glasses, no hat, tunic, white clothes, calm
    role: Public letter writer
    offers: He writes home for the servants of every big house, and remembers what they tell him.
    price: For years he has invented letters from a widow’s son. Find the real one.
    doubt: The unsigned note that denounced you was beautifully phrased.
  - id: carpet-mender
    region: middle-east
    name: Mahvash Tabrizian
    face: woman, old, tan skin, white hair, glasses, headscarf, tunic, black clothes, sly
    role: Carpet mender
    offers: Whatever you roll in a mended carpet is carried into its owner’s house, yourself included.
    price: Buy back the rug that her mother wove. A police chief wipes his boots on it.
    doubt: She has been washing blood out of a carpet from your own safe house.
  - id: generator-man
    region: middle-east
    name: Sarkis Boyadjian
    face: man, middle-aged, tan skin, balding, black hair, moustache, no glasses, no hat, overalls, scar, smiling
    role: Generator mechanic
    offers: When the power fails, he decides which buildings stay dark and for how long.
    price: Two hundred gallons of diesel for the maternity clinic, by tonight.
    doubt: A new cable runs from his shed to a cellar that he says is empty.
  - id: film-censor
    era: cold-war
    region: middle-east
    name: Munir Qabbani
    face: man, old, tan skin, parted hair, grey hair, clean-shaven, sunglasses, no hat, suit, grey clothes, worried
    role: Government film censor
    offers: Every foot that he has cut from the newsreels, showing who stood next to whom.
    price: Smuggle out the film that he has made from twenty years of forbidden kisses.
    doubt: In his reel from the airport, the frames of your arrival have been snipped out.
  - id: matchmaker
    region: south-asia
    name: Nasreen Chughtai
    face: woman, middle-aged, brown skin, long hair, grey hair, no glasses, no hat, tunic, pearls, earrings, sly
    role: Matchmaker
    offers: The debts and scandals of every good family, and tea with any of them as a suitor’s cousin.
    price: Look into a bridegroom who seems to have no faults.
    doubt: She has been making enquiries about you, and will not say for which client.
  - id: ticket-inspector
    region: south-asia
    name: Velu Arumugam
    face: man, old, dark skin, white hair, moustache, glasses, peaked cap, livery, black clothes, stern
    role: Railway ticket inspector
    offers: A berth on a full train, and a passenger list that puts you on a different one.
    price: He retires on Friday. Help him catch the fare dodger who has beaten him for nineteen years.
    doubt: He punched your ticket with a star. Everyone else’s has a round hole.
  - id: seal-carver
    region: east-asia
    name: Pang Xiuzhi
    face: woman, young, tan skin, cropped hair, black hair, glasses, no hat, overalls, grey clothes, stern
    role: Seal carver
    offers: Any official stamp overnight, worn in the right places.
    price: Recover a stamp that she cut last year. It is being used to evict her street.
    doubt: She hides one tiny flaw in each, so that somebody can tell.
  - id: answering-service
    region: north-america
    name: Dolly Wojtasik
    face: woman, old, pale skin, beehive, fair hair, glasses, no hat, blouse, earrings, sly
    role: Owner of an answering service
    offers: She takes the night calls of sixty doctors and lawyers, and will be the head office of any firm you invent.
    price: A man rings at three every morning and says nothing. Find out if he is all right.
    doubt: She passed on a message ten minutes before it was sent.
  - id: tow-driver
    region: north-america
    name: Ignacio Begay
    face: man, young, brown skin, long hair, black hair, clean-shaven, no glasses, flat cap, overalls, calm
    role: Tow truck driver
    offers: Any parked car, taken away in daylight and left with you for an hour.
    price: There is something in the boot of a car in his yard. Deal with it, and do not tell him.
    doubt: His truck was outside your hotel before you rang for it.
  - id: lottery-seller
    region: latin-america
    name: Eustaquio Marmolejo
    face: man, old, brown skin, curly hair, white hair, beard, eyepatch, flat cap, jacket, smiling
    role: Lottery ticket seller
    offers: He has stood opposite police headquarters for thirty years, and knows everyone who uses the side door.
    price: Collect a prize for him. If he claims it himself, he will be robbed by nightfall.
    doubt: Twice he has cried the number of your hotel room as a patrol went by.
  - id: serial-writer
    region: latin-america
    name: Iolanda Bittencourt
    face: woman, middle-aged, pale skin, curly hair, fair hair, glasses, beret, roll-neck, worried
    role: Writer of a nightly serial
    offers: Every guard in the city stops for her programme. She can make tonight’s run ten minutes over.
    price: She is out of ideas. Tell her one true thing that happened to you.
    doubt: Next week’s script has a foreign spy in it, who dies on Thursday.
  - id: rugby-coach
    region: pacific
    name: Losaline Vaipulu
    face: woman, young, brown skin, bun, black hair, no glasses, no hat, jacket, scar, smiling
    role: Rugby coach and furniture mover
    offers: Fifteen large friends and a van, to shift anything or stand in any doorway.
    price: An agent has taken her best player abroad and kept his passport. Get him home.
    doubt: The new team shirts carry the name of a firm that you are investigating.
  - id: weather-observer
    region: pacific
    name: Hemi Paraone
    face: man, old, brown skin, ponytail, grey hair, moustache, glasses, no hat, roll-neck, white clothes, calm
    role: Airport weather forecaster
    offers: One storm warning, which will keep every aircraft on the ground until morning.
    price: Get him the true readings from a test site. His brother worked there.
    doubt: He closed the airport last Tuesday under a clear sky, and not for you.
  - id: cable-clerk
    era: cold-war
    region: pacific
    name: Noeline Prasad
    face: woman, young, brown skin, bob, black hair, glasses, no hat, livery, earrings, worried
    role: Overseas telegram clerk
    offers: A look at any cable before it is delivered, and one word changed on the way.
    price: Stop the telegram that will tell her parents whom she has married.
    doubt: She corrected a mistake in your coded message.
  - id: conference-interpreter
    name: Saule Akhmetzhan
    face: woman, middle-aged, tan skin, parted hair, grey hair, no glasses, no hat, roll-neck, black clothes, pearls, calm
    role: Conference interpreter
    offers: What the two ministers said when everyone else had left the room.
    price: She once mistranslated a sentence, and a man is in prison for it. Get him out.
    doubt: She murmured along with your phone call, slightly ahead of you.
  - id: circus-rigger
    name: Fiorello Bazsó
    face: man, middle-aged, tan skin, bald, black hair, moustache, no glasses, no hat, shirt, black clothes, earrings, scar, smiling
    role: Rigger with a touring circus
    offers: A wire between any two roofs, and a bunk in a convoy that no border guard likes to search.
    price: The knife thrower’s partner has left. Stand in for two nights.
    doubt: The circus has played three capitals this year, each in the week of a coup.
  - id: lift-engineer
    name: Marit Oyelaran
    face: woman, young, brown skin, braids, black hair, glasses, no hat, overalls, white clothes, sly
    role: Travelling lift engineer
    offers: She can hold anyone between floors for twenty minutes, with you for company.
    price: Go down a shaft with her to see a floor that is on no drawing.
    doubt: Lifts that you ride alone have started stopping on the way for nobody.
  - id: vaccine-doctor
    name: Dr Anselm Rajaratnam
    face: man, middle-aged, dark skin, wavy hair, grey hair, beard, no glasses, no hat, lab coat, worried
    role: Touring epidemic doctor
    offers: He can put any building in quarantine for a day, and you are the nurse.
    price: Get forty boxes of vaccine past a customs chief before the ice melts.
    doubt: He insisted on giving you an injection, and took the label off first.
  - id: hotel-inspector
    name: Cosima Thurnherr
    face: woman, old, pale skin, bob, white hair, sunglasses, fedora, suit, white clothes, earrings, stern
    role: Inspector for a hotel guide
    offers: At the sight of her card, a manager will open any room and show her the register.
    price: Dine with her as an old friend. She has eaten alone for thirty years.
    doubt: Her guide ceased publication some time ago.
  - id: horse-groom
    name: Tadhg Mulqueeny
    face: man, young, pale skin, curly hair, fair hair, clean-shaven, no glasses, flat cap, roll-neck, scar, worried
    role: Travelling racehorse groom
    offers: A place in the straw on a cargo flight. The horse’s passport is the only one that gets read.
    price: Sit up with a mare tonight, and see who comes to her stall with a needle.
    doubt: The mare shies from him as if they had never met.
