# Contacts of doubtful loyalty: what each offers, asks and leaves unexplained. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: night-porter
    name: Leopold Zwerenz
    role: Night porter in Vienna
    offers: Ten minutes with the pass key, and the contents of any guest’s wastepaper basket.
    price: Get his son out of the Foreign Legion before the boy’s regiment sails.
    doubt: He greeted you by a name that you have used only once, in another country.
  - id: ferry-purser
    name: Stamatia Vlachaki
    role: Purser on the Piraeus night boat
    offers: A cabin that appears on no passenger list, with a ladder to the pilot’s door.
    price: Carry a cake tin ashore for her, level and unopened.
    doubt: Her last two stowaways have not been heard from. She says that is what they paid for.
  - id: cipher-clerk
    name: Ludwika Zaremska
    role: Cipher clerk in Warsaw
    offers: Tomorrow’s key settings, pricked with a pin into a knitting pattern.
    price: A flight west for her father, who must go on thinking it is a holiday.
    doubt: The rest of her section was dismissed last month. She was given a larger flat.
  - id: money-changer
    name: Hamid Bouzekri
    role: Money changer in Tangier
    offers: Who has been paid this week, in what currency, and how new the notes were.
    price: A day’s warning of any event likely to move the price of gold.
    doubt: On the morning your network was raided, his shutters stayed down for the first time in years.
  - id: air-hostess
    name: Tigist Alemneh
    role: Air hostess out of Addis Ababa
    offers: A parcel flown to any of nine capitals, or a chosen passenger seated next to you.
    price: The suppressed report on the crash that killed her fiancé.
    doubt: Your last packet arrived on time and intact, tied with a slightly better knot.
  - id: police-inspector
    name: Bankole Odunaike
    role: Police inspector in Lagos
    offers: He can mislay a warrant for two days, or serve one on whomever you like.
    price: An arrest fit for the front page, with himself in the photograph.
    doubt: A file with your name on it lies on his desk, and is thicker at each visit.
  - id: society-dentist
    name: Dr Nazli Gabbour
    role: Society dentist in Cairo
    offers: Whatever the general staff mumble as they come round from the gas.
    price: Recover six letters that she wrote, unwisely, to a cavalry officer.
    doubt: The filling that she replaced unasked has begun to ache near wireless sets.
  - id: bush-pilot
    name: Marthinus Oelofse
    role: Bush pilot in the Kalahari
    offers: A landing anywhere flat, by the light of three burning oil drums.
    price: Cash by weight, and you sit up front to keep him off the bottle.
    doubt: The fuel gauge shows two hundred miles more flying than his logbook does.
  - id: astrologer
    name: Kamakshi Vedantam
    role: Astrologer to ministers in Madras
    offers: She can move any journey, wedding or coup to a date that suits you.
    price: Your true date and place of birth, and your mother’s name.
    doubt: She warned you off the very street where the gunmen waited, and gives the credit to the moon.
  - id: lorry-owner
    name: Gulzar Shinwari
    role: Lorry owner on the Khyber road
    offers: Space behind a false bulkhead, and a cousin at every roadblock.
    price: Thirty phials of insulin a month, kept cold, for a person he will not name.
    doubt: At the last roadblock the officer began to salute him, and turned it into a wave.
  - id: tailor
    name: Yam Sui-lun
    role: Naval tailor in Hong Kong
    offers: Any uniform overnight, and the sailing date of each officer who has one on order.
    price: Get his master’s shears, and his master, out of a village across the border.
    doubt: On his cutting table is a second suit in your measurements. You ordered one.
  - id: bar-owner
    name: Kayoko Shiomitsu
    role: Owner of a six-seat bar in Tokyo
    offers: An introduction to any of five company chairmen, at the hour when they grow sentimental.
    price: Frighten off the man who is buying up her street, without his learning why.
    doubt: Your missing predecessor’s private bottle is still on her shelf. The level keeps going down.
  - id: press-photographer
    name: Lâm Thục Đoan
    role: News photographer in Saigon
    offers: A press card, a place on her scooter and the frames her editor dared not print.
    price: To be there with a camera when whatever you are planning happens.
    doubt: Her contact sheet jumps from 14 to 19, just where you met your courier.
  - id: harbour-pilot
    name: Hendrik Latuheru
    role: Harbour pilot in Surabaya
    offers: He will put you aboard any ship in the roads, or put the ship on a sandbank.
    price: His name cleared of a wreck in 1957, for which he was to blame.
    doubt: Twice he has lit his pipe while passing the patrol boat. You have never seen him smoke it ashore.
  - id: radio-teacher
    name: Thelma Gorringe
    role: Outback radio teacher
    offers: She hears every transmitter for a thousand miles and can hide a message in a spelling test.
    price: New valves, and a doctor flown out to a pupil whose father shoots at visitors.
    doubt: One child on her roll never answers, yet she reads him a long list of sums every day.
  - id: customs-officer
    name: Viliami Fonokalafi
    role: Customs officer in Tonga
    offers: A clean stamp in a dirty passport, dated whenever you please.
    price: A place at a foreign medical school for his niece, starting this term.
    doubt: He has stopped counting the money, and last time he asked if you had any family.
  - id: stenographer
    name: Eunice Threadgill
    role: Senate stenographer in Washington
    offers: The closed hearings word for word, with the parts struck from the record.
    price: The name of the informer who had her father blacklisted.
    doubt: Her carbons used to be full of slips. Since June the typing has been perfect.
  - id: safe-breaker
    name: Aurèle Thivierge
    role: Retired safe-breaker in Montreal
    offers: One last job, with his own tools, on any door made before 1960.
    price: Five minutes alone with the safe after you have taken what you came for.
    doubt: Eight years of his sentence remained when they let him out. He puts it down to his chest.
  - id: bolero-singer
    name: Zoila Berroa
    role: Bolero singer in Santo Domingo
    offers: A way into the colonel’s villa as her accompanist, on any Saturday night.
    price: The colonel is to come to no harm, whatever you find there.
    doubt: You agreed on one song as the signal for danger. Last night she hummed it in the taxi and seemed not to notice.
  - id: emerald-dealer
    name: Efraín Tibaduiza
    role: Emerald dealer in Bogotá
    offers: Safe conduct through the hills, on the strength of his hat and his handshake.
    price: Vouch for him, by name and in writing, to a bank in Geneva.
    doubt: The men who ambushed you both fired forty rounds, and not one touched his car.
  - id: archivist-priest
    name: Father Nuno Carrapiço
    role: Parish archivist in Lisbon
    offers: A baptism, a marriage and two dead parents, entered in period ink.
    price: A full confession, once a year, with nothing left out.
    doubt: There is a new lead roof on the church, and a new wire running down behind the confessional.
  - id: chess-second
    name: Guram Lomtadze
    role: Chess trainer from Tbilisi
    offers: He travels to every tournament and can memorize a dossier as easily as a game.
    price: Western heart pills, and an honest opponent for one evening.
    doubt: His minder, a man who never sleeps, has now dozed off during all three of your meetings.
  - id: reindeer-vet
    name: Ragnhild Skjervold
    role: Reindeer vet in Kirkenes
    offers: A night crossing of the frontier in the middle of six hundred animals.
    price: Bring back a soil sample from the valley where the calves are dying.
    doubt: The border dogs on the other side wag their tails when they see her.
  - id: opposite-number
    name: Ofelia Zubiaurre
    role: Your rival in Buenos Aires
    offers: A look at her own service’s files, whenever you have an enemy in common.
    price: One secret of equal weight, chosen by her, payable on demand.
    doubt: In Montevideo she had a clear shot at you and hit the wall. Her orders that day are the one file she withholds.
