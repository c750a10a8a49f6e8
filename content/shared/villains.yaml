# Named villains, the Motivations they press on, and why each wants the schemes that suit them.
# `play` is how to act them. `showdown` is what they do when the Spy reaches the scheme's site, and
# how the `weakness` can be used there. `escape` is the ending in which the scheme is stopped but
# they get away. `regions` is where the team game may offer them; with none, it is anywhere.
# Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: marshal-drevnik
    era: cold-war
    type: rogue-nation
    regions: [eastern-europe, western-europe, mediterranean, middle-east]
    name: Marshal Casimir Drevnik
    short_name: Drevnik
    face: man, old, pale skin, grey hair, goatee, no glasses, peaked cap, uniform, white clothes, stern
    play: Bellow. Use naval terms, and get them wrong.
    want: A coastline for landlocked Ostravel, taken while its neighbours are distracted.
    method: Sends commandos abroad as folk dancers, wrestlers and trade delegates.
    weakness: Has made himself an admiral, and will go out of his way to inspect any boat.
    showdown: Drevnik offers the Spy a commission in his future navy. If the Spy calls him Admiral and reports that his first gunboat is outside on a lorry, he marches off to inspect it and takes all the sentries along as a guard of honour.
    escape: Drevnik gets home disguised as a wrestling coach, and proclaims a victory at sea.
    lieutenant: Major Zofia Halk, fencing champion. She also watches him for his mother.
    lieutenant_name: Major Halk
    lieutenant_face: woman, young, pale skin, bun, black hair, no hat, uniform, stern, scar
    presses:
      homeland: The Spy’s government needs Ostravel’s uranium, and has told {her} that Drevnik is a friend.
      loyalty: The Spy’s first radio operator is breaking stones in his quarries, on a sentence he can double.
      good-fight: Students who print the truth about him bring the Spy their evidence, and are followed home.
    schemes: [treaty-page, border-incident, dead-mediator]
    motives:
      treaty-page: The forged page gives Ostravel thirty miles of beach.
      border-incident: Once his two neighbours are at war, nobody will be guarding the road to the sea.
      dead-mediator: Peace would send both neighbours’ armies home, and they live between him and the sea.
  - id: regent-talavou
    era: cold-war
    type: rogue-nation
    name: Regent Oriana Talavou
    short_name: Talavou
    face: woman, middle-aged, brown skin, long hair, black hair, no glasses, no hat, gown, pearls, stern
    play: Speak low. Name a dead islander in each pause.
    want: To make the powers that tested bombs on her Meridel Isles beg pardon, and pay.
    method: Sells flags of convenience, and can call in a favour from two thousand ships.
    weakness: Rules for a homesick nephew of eleven, always at her side, who could dismiss her.
    showdown: Talavou asks the Spy to look at photographs of the burns before taking sides. Her nephew sits apart with his schoolbooks. Promise to take him home and he dismisses her aloud, and every islander present stops obeying her.
    escape: A freighter changes its name and flag overnight, and Talavou sails home in it unpaid.
    lieutenant: Commodore Pell, a cashiered foreigner who has never once been seasick or sober.
    lieutenant_name: Commodore Pell
    lieutenant_face: man, old, pale skin, white hair, beard, peaked cap, roll-neck, smiling
    presses:
      way-out: The Isles extradite nobody. Talavou sends the Spy a passport and the key to a beach house.
      homeland: The Spy’s own country ran the tests, and Talavou has film of what it did to the fishermen.
      love: The Spy’s lover nursed in the Isles, saw the burns, and now carries Talavou’s letters.
    schemes: [cobalt-lightship, captive-submarine, vanished-train]
    motives:
      cobalt-lightship: The powers can live under a bomb, as her islands did, until they apologize.
      captive-submarine: That navy towed the bombs to her lagoon. The ransom is its confession.
      vanished-train: These twelve ministers refused her islands’ claim. She is presenting it again.
  - id: premier-aldrask
    type: rogue-nation
    regions: [western-europe, eastern-europe, north-america, east-asia]
    name: Premier Sunniva Aldrask
    short_name: Aldrask
    face: woman, middle-aged, pale skin, fair hair, glasses, fur hat, gown, calm
    play: Short sentences. Complain that the room is hot.
    want: All the world’s traffic forced north, through the toll ports of icebound Skarvik.
    method: Lends out engineers and pilots free of charge, each with sealed orders.
    weakness: Her treasury is empty, and her soldiers have been paid in promises since March.
    showdown: Aldrask writes the Spy a draft on Skarvik’s treasury for any sum, as the price of going away. The Spy can hand it to her soldiers and ask when they last managed to cash one. They put down their rifles and refuse all orders until paid.
    escape: Aldrask flies north on the last of the state’s fuel. The ice closes behind her until spring.
    lieutenant: Captain Eskil Rauk, who commands the icebreakers and leaves prisoners on the floes.
    lieutenant_name: Captain Rauk
    lieutenant_face: man, middle-aged, pale skin, fair hair, beard, fur hat, uniform, black clothes, stern
    presses:
      curiosity: Skarvik has a town that is on no map. A postcard from it arrives in the Spy’s own writing.
      way-out: Aldrask offers to have the Spy certified lost on a glacier, with a body to match.
      homeland: The port where the Spy grew up is on Aldrask’s list of harbours that must close for good.
    schemes: [ice-furnace, canal-wreck, salted-island]
    motives:
      ice-furnace: Skarvik’s harbours stand on cliffs. When the ice goes, they will be the only ones left.
      canal-wreck: With the canal shut, the shortest way between the oceans runs past her toll ports.
      salted-island: Mines in the southern strait will send every ship north.
  - id: general-urrutel
    type: rogue-nation
    regions: [latin-america, north-america]
    name: General Anselmo Urrutel
    short_name: Urrutel
    face: man, middle-aged, tan skin, parted hair, black hair, moustache, sunglasses, no hat, uniform, smiling
    play: Open your arms and call everyone “my child”.
    want: To have the rich republic next door beg for union with his Costa Umbra.
    method: Arranges the calamity in private, then arrives in public with blankets and soup.
    weakness: Uses three doubles, one of whom has come to think he would govern better.
    showdown: Two Urrutels greet the Spy, and the real one offers a governorship. The other is the ambitious double. If the Spy salutes him and calls the General an impostor, he plays along, has the General seized and calls off the guards.
    escape: The man in handcuffs is a double. Urrutel is on his own balcony by Sunday, deploring the plot.
    lieutenant: Doña Pilar Esquen, chief of protocol, who seats people in order of arrest.
    lieutenant_name: Doña Pilar
    lieutenant_face: woman, old, tan skin, bun, grey hair, gown, black clothes, pearls, calm
    presses:
      homeland: Urrutel will give the Spy’s country the naval base it craves, if it calls {her} off.
      burned: The Spy’s dismissal was the price of a trade deal with him. He keeps the signed page framed.
      love: He has made the Spy’s lover an honoured guest at the summer palace, where the boats are locked.
    schemes: [printed-election, radio-doctor, bad-money]
    motives:
      printed-election: The candidate has one policy, which is union with Costa Umbra.
      radio-doctor: The plebiscite next door would make him Protector of both countries.
      bad-money: When the neighbours’ money is worthless, he will kindly offer them his.

  - id: marguerite-sauvel
    type: rogue-agent
    name: Marguerite Sauvel
    short_name: Sauvel
    face: woman, middle-aged, pale skin, cropped hair, grey hair, no glasses, no hat, trench coat, stern, scar
    play: Hoarse. Pace four steps, turn, and pace back.
    want: The ruin of the services that left her nine years in a foreign cell.
    method: Uses old passwords and letter drops that nobody thought to cancel.
    weakness: Cannot stay in a room with the door shut, whoever may be listening.
    showdown: Sauvel has wedged every door open. She tells the Spy to sit and hear what a service does for its captured agents. Kick away a wedge and slam the door, and she drops her pistol to claw at it. She will answer any question to have it opened.
    escape: Sauvel leaves by a route her service forgot to close. Tarn’s tin tray is found, washed.
    lieutenant: Osip Tarn, once her jailer, who still brings her meals on a tin tray.
    lieutenant_name: Osip Tarn
    lieutenant_face: man, old, pale skin, bald, moustache, jacket, grey clothes, worried
    presses:
      burned: The man who disowned Sauvel also burned the Spy. Sauvel has his memo, and proposes a pact.
      vengeance: To get a blanket in prison, Sauvel gave up a name. It belonged to the Spy’s best friend.
      loyalty: Sauvel took the blame for the Spy’s first blunder, and now calls in the debt.
    schemes: [reunion-dinner, pension-ledger, false-defector]
    motives:
      reunion-dinner: Each of the six was offered her in a prisoner exchange, and each declined.
      pension-ledger: The services would not own one agent. She will have them own nine hundred.
      false-defector: She wants her old service to learn how it feels to be jailed for loyalty.
  - id: doctor-moriyasu
    era: cold-war
    type: rogue-agent
    name: Dr Kenzo Moriyasu
    short_name: Moriyasu
    face: man, middle-aged, tan skin, parted hair, black hair, goatee, glasses, no hat, suit, calm
    play: Murmur. Finish other people’s sentences, correctly.
    want: A private bureau that reads every nation’s secrets and answers to none.
    method: Recruits the codebreakers and night clerks whom governments underpay.
    weakness: Shown a cipher he cannot break, he will miss meals, trains and alarms.
    showdown: Moriyasu recites the Spy’s last report from memory and offers triple pay. The Spy can hand him a page of random letters and call it a new cipher. He sits down with a pencil, and gives no more orders even when the alarm rings.
    escape: Moriyasu is gone. His farewell note takes the service eleven months to decipher.
    lieutenant: Miss Abernathy, who lip-reads in six languages through opera glasses.
    lieutenant_name: Miss Abernathy
    lieutenant_face: woman, middle-aged, pale skin, wavy hair, grey hair, glasses, blouse, pearls, sly
    presses:
      curiosity: He sends the Spy {their} own sealed file a page at a time, each in a harder code.
      burned: The signal that damned the Spy was forged. Moriyasu has the true text and can prove it.
      loyalty: The night clerk who once saved the Spy’s life has gone on his payroll to meet a hospital bill.
    schemes: [rigged-ciphers, cable-tap, sleep-clinic]
    motives:
      rigged-ciphers: Thirty nations’ traffic will be his bureau’s first morning’s reading.
      cable-tap: His bureau has the readers. The cable will keep them supplied.
      sleep-clinic: Some secrets are never put in cipher, and the gap in his files offends him.
  - id: colonel-hollin
    era: cold-war
    type: rogue-agent
    name: Colonel Wade Hollin
    short_name: Hollin
    face: man, old, pale skin, white hair, clean-shaven, no glasses, beret, uniform, stern
    play: Bark. Number your points, and give the exact time.
    want: An emergency big enough to make them reopen his disbanded section.
    method: Runs retired saboteurs who believe that their orders are still official.
    weakness: Files a full report of every crime to a head office that closed years ago.
    showdown: Hollin takes the Spy for the inspector from head office, come at last, and presents his report. The Spy can accept it and order him to stand down. He demands the password, but his weary men obey at once, and the report is a full confession.
    escape: Hollin withdraws in good order. His report on the defeat arrives by post, and commends the Spy.
    lieutenant: Sergeant Lomax Dupree, huge and trusting, has begun to check the signatures.
    lieutenant_name: Sergeant Dupree
    lieutenant_face: man, middle-aged, dark skin, cropped hair, moustache, beret, uniform, worried
    presses:
      loyalty: The Spy’s old unit has rallied to him, and is keeping a bunk for {her}.
      good-fight: Hollin gives dirty jobs to boys from a reformatory. One asks the Spy whether this is legal.
      vengeance: He called down fire on the Spy’s partner’s position, and still lectures on it as a success.
    schemes: [phantom-bombers, invented-underground, dead-mediator]
    motives:
      phantom-bombers: His section was closed because nobody believed in a surprise attack.
      invented-underground: He disbanded with a plan for crushing an uprising. Only the uprising is lacking.
      dead-mediator: If the armistice holds, nobody will ever send for him again.
  - id: stavros-kalamidis
    era: cold-war
    type: rogue-agent
    regions: [mediterranean, western-europe, eastern-europe, middle-east]
    name: Stavros Kalamidis
    short_name: Kalamidis
    face: man, old, tan skin, curly hair, grey hair, moustache, no glasses, no hat, jacket, smiling
    play: Rub your bad hip. Pour a drink before bad news.
    want: One enormous payment for thirty years of being shot at on a clerk’s wage.
    method: Visits old comrades with a bottle, and leaves with an impression of their keys.
    weakness: Has bought the olive farm in his real name, and telephones it about the rain.
    showdown: Kalamidis pours two glasses and offers the Spy a third of the takings. The Spy can name his olive farm and say that the police will have the address by morning. To keep it secret he hands over his keys and tells where each guard stands.
    escape: Kalamidis never dares go back to the farm. Each winter the Spy gets a tin of someone else’s oil.
    lieutenant: Nuray Esen drives. She takes her fee in advance and counts it twice.
    lieutenant_name: Nuray Esen
    lieutenant_face: woman, young, tan skin, ponytail, black hair, sunglasses, jacket, black clothes, calm
    presses:
      way-out: Kalamidis has cut the takings in two. Half would keep the Spy hidden for life.
      loyalty: He once carried the Spy over a frontier with a bullet in his hip. He asks for a day’s start.
      love: He introduced the Spy to {their} lover, and is the only other person who knows the address.
    schemes: [sold-escape-line, hostage-paintings, pension-ledger]
    motives:
      sold-escape-line: He built the line himself, unpaid, and considers it his to sell.
      hostage-paintings: He once guarded those pictures, and read what they were insured for.
      pension-ledger: He has seen his own pension in that book. The other entries are worth more.

  - id: beatrix-oberlin
    type: corporation
    name: Dr Beatrix Oberlin
    short_name: Oberlin
    face: woman, old, pale skin, braids, white hair, glasses, no hat, lab coat, calm, pearls
    play: Ask after symptoms. Take your own pulse.
    want: Whole nations unable to get through a week without Oberlin Pharmaceutical.
    method: Endows hospitals, and keeps a key to every dispensary and doctor in them.
    weakness: Needs a daily injection. Her chemist has walked out, and she carries the last dose.
    showdown: Oberlin offers free medicine for life to anyone the Spy cares to name. Her own injection is due, and the last ampoule lies ready on her bag. If the Spy gets hold of it, she sends her guards away sooner than see it dropped.
    escape: Oberlin leaves in her own ambulance. The firm blames a junior manager and raises its prices.
    lieutenant: Herr Stucki of Complaints, who wears rubber gloves to shake hands.
    lieutenant_name: Herr Stucki
    lieutenant_face: man, middle-aged, pale skin, parted hair, fair hair, clean-shaven, glasses, suit, grey clothes, smiling
    presses:
      good-fight: Oberlin’s free clinics treat a million children, and will shut the day the Spy wins.
      love: The tablets that keep the Spy’s lover alive come from Oberlin, thirty at a time.
      curiosity: A trial register lists the Spy as Subject 12, during a month that {she} cannot remember.
    schemes: [cornered-serum, painted-plague, docile-salt]
    motives:
      cornered-serum: She will sell the serum back, with a ninety-year contract attached.
      painted-plague: The rash fades in a week, but only her customers will be told they are cured.
      docile-salt: She holds the patent, and there is no giving it up.
  - id: cornelis-terhaag
    era: cold-war
    type: corporation
    name: Cornelis Terhaag
    short_name: Terhaag
    face: man, old, pale skin, balding, white hair, beard, no glasses, no hat, suit, black clothes, stern
    play: Growl. Look at your watch while others talk.
    want: A world in which no cargo or passenger moves except by Terhaag Line.
    method: Buys his rivals’ pilots and telegraphists, then their firms at the inquest.
    weakness: His fleet is mortgaged twice over, and the two banks have never been introduced.
    showdown: Terhaag opens his cheque book and asks the Spy’s price. The Spy can name both his banks within the crew’s hearing, and offer to introduce them. The hired men see that they will never be paid, and walk off the job.
    escape: The banks seize every Terhaag ship but one. He is aboard it, and never puts in to port.
    lieutenant: Purser Da Luz, who enters each killing in the accounts under Breakages.
    lieutenant_name: Purser Da Luz
    lieutenant_face: man, middle-aged, brown skin, parted hair, black hair, moustache, peaked cap, livery, white clothes, calm
    presses:
      way-out: A cabin is held for the Spy on every Terhaag ship, with no questions at the far end.
      vengeance: The Spy’s brother was mate of a freighter that Terhaag scuttled for the insurance.
      homeland: The grain that feeds the Spy’s country comes in his ships. One cable from him turns them all about.
    schemes: [canal-wreck, foretold-crashes, cable-tap]
    motives:
      canal-wreck: Only his ships are big enough to make the long way round pay.
      foretold-crashes: Every passenger who is afraid to fly must buy a berth.
      cable-tap: Ninety seconds is long enough to underbid every shipowner alive.
  - id: lady-garsdyke
    era: cold-war
    type: corporation
    regions: [western-europe, eastern-europe, mediterranean, middle-east, north-america]
    name: Lady Honoria Garsdyke
    short_name: Lady Garsdyke
    face: woman, old, pale skin, wavy hair, white hair, no glasses, no hat, fur coat, pearls, stern
    play: Rap the table. Address everyone by surname.
    want: A cold, dark world that must come back to Garsdyke Collieries for its coal.
    method: Funds promising inventors, and keeps the dangerous ones down a disused pit.
    weakness: Holds control by a single share, which her estranged son has pawned.
    showdown: Lady Garsdyke receives the Spy as she would a strike delegation, and gives {her} five minutes. The Spy can claim to have redeemed her son’s pawned share, and dismiss her from the chair. Her men work for the firm, and stop until it is settled.
    escape: Lady Garsdyke’s doctors find her unfit for questioning. She is seen out shooting that week.
    lieutenant: Idris Maddock, a shot-firer who takes a canary everywhere he goes.
    lieutenant_name: Idris Maddock
    lieutenant_face: man, middle-aged, pale skin, black hair, moustache, flat cap, overalls, calm, scar
    presses:
      homeland: Lady Garsdyke owns every pit in the Spy’s home county, and will shut one for each affront.
      good-fight: Widows of a hushed-up pit fire hand the Spy their savings and ask for justice.
      way-out: Garsdyke dines with the one official who can sign the Spy’s release, and has the form.
    schemes: [oil-blight, high-dam, sun-veil]
    motives:
      oil-blight: When the oil is jelly, they will have to bring back steam.
      high-dam: Three provinces gave up her coal for that dam.
      sun-veil: She has forty million tons unsold, and needs a long winter.
  - id: otavio-brandao-reis
    era: cold-war
    type: corporation
    name: Otávio Brandão Reis
    short_name: Reis
    face: man, middle-aged, brown skin, wavy hair, black hair, clean-shaven, no glasses, no hat, suit, white clothes, smiling
    play: Shape buildings in the air with both hands.
    want: Ruins bought cheap, and the contract for Reis Concrete to rebuild on them.
    method: Wins repair work with the lowest bid, and leaves something in the foundations.
    weakness: Brings a working model to every job, and longs to show it to somebody.
    showdown: Reis has a model of {site} on a trestle, and beckons the Spy over to admire it. Ask how it works and he lifts off the top, points out each device and sentry, and shows the one route that nobody is guarding.
    escape: Reis slips out through a passage on nobody’s plans. A cousin’s firm wins the repair work.
    lieutenant: Iolanda Prates, a surveyor who estimates casualties on a pocket slide rule.
    lieutenant_name: Iolanda Prates
    lieutenant_face: woman, young, tan skin, bob, black hair, glasses, shirt, calm
    presses:
      vengeance: The Spy’s parents lived on the ninth floor of a Reis block. He had saved on the steel.
      curiosity: Every building of his has one room that is not on the plans. The Spy has been sent a key.
      good-fight: He houses his labourers’ families on the site, where any raid will reach them first.
    schemes: [earthquake-engine, high-dam, registry-fire]
    motives:
      earthquake-engine: He has already drawn the five cities that will replace them.
      high-dam: He built the dam with bad cement. Better a bomb than an inspection, and he can bid again.
      registry-fire: With the deeds burnt, his forged ones will claim every site he wants.

  - id: nunzio-carraveo
    type: crime-lord
    regions: [mediterranean, western-europe, north-america, latin-america]
    name: Nunzio Carraveo
    short_name: Carraveo
    face: man, old, tan skin, white hair, clean-shaven, sunglasses, fedora, suit, calm
    play: Whisper, so that people have to lean in.
    want: To die respectable, with his conviction and all who recall it wiped away.
    method: Owns the dustcarts in forty cities, and has everything read before it is burnt.
    weakness: His granddaughter, a law student who travels as his secretary, thinks him honest.
    showdown: Carraveo asks the Spy, as a favour to an old man, to go home. His granddaughter is waiting nearby with his coat. Call her over, and he introduces the Spy as a friend. While she is watching, he lets nobody draw a gun or stand in the Spy’s way.
    escape: Carraveo rides out in the cab of a dustcart. His granddaughter returns his letters unopened.
    lieutenant: Tino Scalzetti shaves him each morning, and takes the day’s orders in the mirror.
    lieutenant_name: Tino Scalzetti
    lieutenant_face: man, middle-aged, tan skin, quiff, black hair, moustache, tunic, white clothes, sly
    presses:
      burned: The order that ruined the Spy was torn up and thrown away. Carraveo has all the pieces.
      vengeance: He had the Spy’s informant drowned, then sent a wreath with {their} code name on the ribbon.
      love: Carraveo took the Spy’s lover off the streets at nine, and has the only proof of an old stabbing.
    schemes: [registry-fire, printed-election, five-judges]
    motives:
      registry-fire: His police file is in there, and he does not know which shelf.
      printed-election: The new president’s first act will be a free pardon.
      five-judges: Each judge will sign a retraction before sentence is carried out.
  - id: celeste-serpa
    type: crime-lord
    name: Celeste Lau Serpa
    short_name: Serpa
    face: woman, middle-aged, tan skin, beehive, black hair, no glasses, no hat, gown, earrings, sly
    play: Shuffle cards as you talk. Quote the odds.
    want: A government of her own, too compromised or too broke to say no.
    method: Lets officials win at her casinos for exactly one year.
    weakness: Honours any bet made before witnesses, however much it costs her.
    showdown: Serpa breaks the seal on a pack and offers to cut for the Spy’s life. With her staff listening, the Spy can raise the stake to the whole operation, and is free to cheat. If Serpa loses, she hands over the keys and tells her people to go home.
    escape: Serpa pays off her staff and leaves. The Spy is sent one gold chip, good for a return game.
    lieutenant: Lucky Fonseca, head croupier. Debtors who go out in his launch do not come back.
    lieutenant_name: Lucky Fonseca
    lieutenant_face: man, young, tan skin, parted hair, black hair, clean-shaven, tuxedo, smiling
    presses:
      way-out: Serpa offers one hand of baccarat, a new life for the Spy against ten years’ service.
      love: The Spy’s lover has signed for losses that no salary could meet, and has not told {her}.
      burned: The officer who framed the Spy owes Serpa a fortune, and could be made to confess.
    schemes: [sleep-clinic, perfect-secretaries, bad-money]
    motives:
      sleep-clinic: Some ministers will not gamble. All of them sleep.
      perfect-secretaries: A secretary costs less than a minister, and stays bought through an election.
      bad-money: When the state is bankrupt she will be its only lender.
  - id: captain-rakotte
    era: cold-war
    type: crime-lord
    name: Captain Désiré Rakotte
    short_name: Rakotte
    face: man, middle-aged, dark skin, black hair, beard, no glasses, peaked cap, roll-neck, smiling
    play: Laugh loudly, then check who laughed with you.
    want: Tribute from a great power, paid in gold and in front of the newsreels.
    method: Steals what cannot be replaced, using the cranes and crews of his salvage firm.
    weakness: His captains elect him yearly, and the vote is next week.
    showdown: Rakotte has brought his captains to watch him win, and invites the Spy to beg. Anyone may stand against him. The Spy can demand the vote now, and offer them pardons and a salvage fee. If the hands go up, his crews take the Spy’s orders.
    escape: Rakotte is voted out and cast adrift. Within a month he commands the ship that picked him up.
    lieutenant: Bosun Marie-Ange dived for pearls, and prefers to settle quarrels under water.
    lieutenant_name: Bosun Marie-Ange
    lieutenant_face: woman, young, dark skin, braids, black hair, shirt, earrings, stern
    presses:
      vengeance: Rakotte set the Spy’s team adrift without water. Only the Spy lasted.
      loyalty: A friend the Spy gave up for dead is alive in his engine room, working off a ransom.
      homeland: He flies an ensign taken from the Spy’s own navy, upside down, and sends {her} snapshots.
    schemes: [captive-submarine, cornered-serum, hostage-paintings]
    motives:
      captive-submarine: A navy paying gold on his own deck should settle next week’s vote.
      cornered-serum: He has priced the serum at its weight in gold, crates included.
      hostage-paintings: Gold is replaceable, he tells the cabinet, and strikes a match.
  - id: mother-zabrana
    era: cold-war
    type: crime-lord
    regions: [eastern-europe, western-europe, mediterranean, middle-east]
    name: Mother Zabrana
    short_name: Zabrana
    face: woman, old, pale skin, glasses, headscarf, fur coat, smiling, earrings
    play: Press food on everyone. Save the wrappers.
    want: Ration books again, for she was never so rich or so loved as in the blockade.
    method: Fills her cellars with whatever is about to run short, then sees that it does.
    weakness: Can throw nothing away. Her bag holds thirty years of incriminating delivery notes.
    showdown: Zabrana says that the Spy looks thin, unwraps a sausage and offers a partnership. Upset her bulging bag and the delivery notes fly everywhere. She orders every guard to drop everything and gather them, and any one note would convict her.
    escape: Zabrana crosses the frontier under a load of cabbages. She has other cellars.
    lieutenant: Her son Miklos, fifty, who breaks arms and is not allowed to smoke.
    lieutenant_name: Miklos
    lieutenant_face: man, middle-aged, pale skin, balding, black hair, clean-shaven, suit, worried
    presses:
      way-out: Zabrana’s lorries cross every frontier unsearched, and one has a space the Spy’s size.
      good-fight: A whole slum eats on Zabrana’s credit, and its children work off the debt in minefields.
      loyalty: The Spy’s network gets its papers and petrol from Zabrana, who knows all their doorbells.
    schemes: [painted-plague, oil-blight, salted-island]
    motives:
      painted-plague: A sealed city must eat, and her cellars are inside the cordon.
      oil-blight: She has the last clean petrol on the continent, in wine bottles.
      salted-island: One mined strait, and it will be the blockade all over again.

  - id: professor-ravindral
    type: megalomaniac
    name: Professor Anand Ravindral
    short_name: Ravindral
    face: man, old, brown skin, wavy hair, white hair, goatee, glasses, no hat, jacket, stern
    play: Lecture. Rap for silence when nobody is talking.
    want: To prove, at full scale, the theory of the earth that the Academy laughed at.
    method: Spends a mining fortune on expeditions from which the staff do not return.
    weakness: Will halt any countdown to rebut a claim that his arithmetic is wrong.
    showdown: Ravindral has set out a blackboard and one chair, since the proof needs a witness. The Spy has only to point at a line and say that it is wrong. He halts the countdown and works it all through again with his back turned.
    escape: Ravindral gets away with his notes. A journal receives his paper on why the trial was unfair.
    lieutenant: Dr Greta Lisk, his eternal assistant, who did the arithmetic.
    lieutenant_name: Dr Lisk
    lieutenant_face: woman, middle-aged, pale skin, bun, fair hair, glasses, lab coat, worried
    presses:
      curiosity: He predicts three natural wonders to the minute, and invites the Spy to watch the fourth.
      good-fight: Two hundred of his students think they are ending famine, and will shield him bodily.
      homeland: The Spy’s own science ministry gave him his first grant, and wants his results saved.
    schemes: [sun-veil, ice-furnace, earthquake-engine]
    motives:
      sun-veil: He said that an ice age could begin in one year. The Academy will see.
      ice-furnace: His rejected paper said that the ice could slide in a night.
      earthquake-engine: The Academy meets in the second of the five cities.
  - id: prince-leontin
    era: cold-war
    type: megalomaniac
    regions: [western-europe, eastern-europe, mediterranean, middle-east]
    name: Prince Leontin of Varrau
    short_name: Prince Leontin
    face: man, young, pale skin, parted hair, fair hair, moustache, monocle, no hat, tuxedo, calm
    play: Say “we”. Wait for others to open doors.
    want: The throne his grandfather lost, with a grateful people calling him to it.
    method: Pays colonels and broadcasters in dukedoms, redeemable on the day.
    weakness: Is a chauffeur’s son, and keeps the midwife’s letter that proves it in his coat.
    showdown: Prince Leontin offers the Spy a dukedom, to be conferred here and now. Kneeling for it brings the midwife’s letter within reach. If the Spy takes it and reads it out, his officers see that their titles are worthless and desert him.
    escape: Leontin drives himself over the border in a chauffeur’s cap. Nobody looks at him twice.
    lieutenant: Countess Ottilie Zenn, eighty, with a swordstick and a list.
    lieutenant_name: Countess Zenn
    lieutenant_face: woman, old, pale skin, bun, white hair, gown, black clothes, pearls, stern
    presses:
      homeland: The throne he claims is that of the Spy’s own country, and {their} father drinks to him.
      love: He courted the Spy under another name, meant every word, and now offers {her} half a throne.
      loyalty: The Spy’s old commander has sworn him an oath, and asks {her} to trust an old man’s judgement.
    schemes: [palace-guard, radio-doctor, invented-underground]
    motives:
      palace-guard: The republic’s palace was his grandfather’s, and he has measured for curtains.
      radio-doctor: The question on the ballot is the return of the crown.
      invented-underground: A country frightened enough of revolution will send for a king.
  - id: ambrose-okonta
    era: cold-war
    type: megalomaniac
    name: Sir Ambrose Okonta
    short_name: Okonta
    face: man, old, dark skin, cropped hair, grey hair, clean-shaven, glasses, no hat, suit, calm
    play: Announce how many seconds each reply will take.
    want: Mankind run to one sensible timetable, drawn up by himself.
    method: Forecasts what people will do from a hangar full of punched cards.
    weakness: Has no answer to an opponent who decides things by tossing a coin.
    showdown: Okonta notes that the Spy is on time, and shows a card listing {their} next three moves. He has a guard posted for each. If the Spy lets a tossed coin choose the way, it is unguarded, and Okonta can give no orders until he has recalculated.
    escape: Okonta had allowed a two per cent chance of failure, and booked a seat on the 6.14.
    lieutenant: Mr Pym-Adair carries two stopwatches and gives one warning.
    lieutenant_name: Mr Pym-Adair
    lieutenant_face: man, middle-aged, pale skin, parted hair, grey hair, moustache, suit, black clothes, stern
    presses:
      curiosity: Wherever the Spy goes, an envelope is waiting that describes what {she|has|have} just done.
      way-out: His tables show one date on which the Spy could quit and live to be old. He will trade it.
      burned: The Spy was dismissed because his machine rated {her} likely to defect. He still thinks so.
    schemes: [perfect-secretaries, docile-salt, printed-election]
    motives:
      perfect-secretaries: Once he keeps every minister’s diary, the world will run to time.
      docile-salt: His forecasts fail only because people will keep wanting things.
      printed-election: His tables show the voters about to make a mistake. He is correcting it.
  - id: lavinia-del-orme
    era: cold-war
    type: megalomaniac
    name: Lavinia del Orme
    short_name: del Orme
    face: woman, old, pale skin, wavy hair, fair hair, sunglasses, no hat, gown, earrings, smiling
    play: Call everyone “darling”, and look just past them.
    want: An audience of millions that can never again tire of her.
    method: Stages crimes with her old studio’s actors, carpenters and effects men.
    weakness: Is nearly blind from the arc lamps, and moves by chalk marks on the floor.
    showdown: Del Orme makes an entrance, pistol in hand, and offers the Spy second billing. Her route is chalked on the floor. Rub out a mark and draw another, and she delivers her great speech to a wall, or walks into any room the Spy wants to lock.
    escape: The police arrest del Orme’s stand-in. The star has all the front pages sent to her hotel.
    lieutenant: Buck Tolliver, a stunt man who has been killed in ninety pictures.
    lieutenant_name: Buck Tolliver
    lieutenant_face: man, middle-aged, tan skin, quiff, fair hair, clean-shaven, jacket, smiling, scar
    presses:
      love: The Spy’s lover was cast in the part by del Orme, and has lately stopped using the script.
      curiosity: A film shot before the Spy was recruited shows {their} first mission, scene for scene.
      vengeance: The Spy’s sister was del Orme’s stand-in on the night the set burnt, with the doors locked.
    schemes: [radio-doctor, docile-salt, cobalt-lightship]
    motives:
      radio-doctor: The post on the ballot is hers for life, with a nightly broadcast.
      docile-salt: A contented public never asks for somebody younger.
      cobalt-lightship: Her signal will be a song, and the whole world will tune in every morning.

  - id: doctor-wennerholt
    type: sociopath
    name: Dr Emil Wennerholt
    short_name: Wennerholt
    face: man, middle-aged, pale skin, bald, clean-shaven, glasses, no hat, lab coat, calm
    play: Never change your tone. Write down every reaction.
    want: To measure exactly how much fright it takes to turn a city on itself.
    method: Starts a rumour, supplies one piece of proof and takes a room with a view.
    weakness: Cannot read a face, and relies on his nurse to tell him who is lying.
    showdown: Wennerholt asks the Spy to rate {their} fear from one to ten. After each answer he looks to Nurse Kivi. If she is absent, or won over by one kind word, he believes any lie. Told that his results are already spoiled, he suspends the trial.
    escape: Wennerholt leaves with the crowd. The Spy is sent a questionnaire and a stamped envelope.
    lieutenant: Nurse Tuula Kivi, who smiles on his behalf and is tired of it.
    lieutenant_name: Nurse Kivi
    lieutenant_face: woman, middle-aged, pale skin, braids, fair hair, tunic, white clothes, smiling
    presses:
      curiosity: He posts the Spy his case notes on {her}. They are right, and the last page is missing.
      burned: As the service’s psychiatrist he certified the Spy unsound, to see what {she} would do.
      good-fight: His next trial needs a crowded station. He will cancel it if the Spy picks him another crowd.
    schemes: [painted-plague, invented-underground, bad-money]
    motives:
      painted-plague: No real disease is involved, so every death will count towards his result.
      invented-underground: He wants to know how many people will inform on an army that does not exist.
      bad-money: He has predicted the hour of the first lynching, and wishes to check it.
  - id: bunny-ashgrove
    era: cold-war
    type: sociopath
    name: Peregrine “Bunny” Ashgrove
    short_name: Ashgrove
    face: man, young, pale skin, quiff, fair hair, clean-shaven, no glasses, no hat, tuxedo, smiling
    play: Drawl. Get everybody’s name slightly wrong.
    want: To win a club wager that he can bring governments to panic within the month.
    method: Hires the best of everything by telephone, usually from the bath.
    weakness: His money is in trust, and the old solicitor who travels with him can stop it.
    showdown: Ashgrove hands the Spy champagne and offers a sporting minute’s start. His solicitor is dozing nearby, believing this to be a treasure hunt. Wake him and explain, and he announces that no cheque will be met. The hired help leave at once.
    escape: Ashgrove is packed off abroad by his family. He wires the club to ask for double or quits.
    lieutenant: Hobday, the valet, a former hangman who guesses weights aloud.
    lieutenant_name: Hobday
    lieutenant_face: man, old, pale skin, balding, grey hair, clean-shaven, livery, black clothes, calm
    presses:
      curiosity: To make it sporting he sends the Spy a rhymed clue each day, and each is true.
      vengeance: He ran down the Spy’s closest friend in a road race, and cannot recall the name.
      loyalty: He has drawn the Spy’s colleagues in a sweepstake, and telephones to say whose ticket is next.
    schemes: [phantom-bombers, vanished-train, foretold-crashes]
    motives:
      phantom-bombers: Under the club’s rules, two air forces in the sky at once counts as a panic.
      vanished-train: He has bet that twelve cabinets will give in together. His demands are for silly things.
      foretold-crashes: He wins if every airline is grounded by the end of the month.
  - id: ines-valcourt
    type: sociopath
    name: Inês Valcourt
    short_name: Valcourt
    face: woman, middle-aged, tan skin, bob, black hair, sunglasses, no hat, fur coat, black clothes, sly, pearls
    play: Offer condolences to people who are still alive.
    want: To bury every judge, spymaster and friend who did well out of her treason trial.
    method: Marries whoever has the access she needs, and looks well in black.
    weakness: Must be there to see it happen, near enough to be recognized.
    showdown: Valcourt waits in a veil, and asks the Spy only to stand aside. Nobody is to die before they have seen her face. If the Spy says that they have all forgotten her, she holds back the signal and goes to show herself, alone and unguarded.
    escape: Valcourt leaves in Mr Quill’s hearse. By spring she has a new husband and a new surname.
    lieutenant: Mr Quill, an undertaker who has proposed to her after every funeral.
    lieutenant_name: Mr Quill
    lieutenant_face: man, old, pale skin, parted hair, black hair, clean-shaven, suit, black clothes, worried
    presses:
      vengeance: Valcourt’s third husband was the Spy’s father. The doctor put it down to his heart.
      love: The Spy’s old flame has just announced an engagement to Valcourt, and taken out insurance.
      way-out: Valcourt has five spotless identities left over, and lays them out for the Spy to choose.
    schemes: [five-judges, maiden-voyage, reunion-dinner]
    motives:
      five-judges: They sentenced her for treason, and all five were promoted for it.
      maiden-voyage: Everyone who testified against her has accepted. She has kept one lifeboat for herself.
      reunion-dinner: All six knew she was innocent. She has married the club’s secretary to get in.
  - id: edith-voll
    era: cold-war
    type: sociopath
    name: Miss Edith Voll
    short_name: Voll
    face: woman, old, pale skin, bun, grey hair, no glasses, no hat, blouse, black clothes, smiling
    play: Sweetly correct posture. Count slowly to three.
    want: To own important people as others own porcelain, in complete sets.
    method: Was governess to the best families, and knows what each child is afraid of.
    weakness: Takes her evidence everywhere in a doll’s house, and would run into a fire for it.
    showdown: Voll is unpacking her doll’s house, and shows the Spy a new doll with {their} face. If the Spy puts a match to the house or shouts “Fire!”, she forgets all else to save it. It holds her staff’s secrets too, and once it burns they desert her.
    escape: The police chief, whom she once nursed, lets Voll go. The Spy’s doll goes with her.
    lieutenant: Young Anatole, her first charge, now a grey strangler with lovely manners.
    lieutenant_name: Young Anatole
    lieutenant_face: man, middle-aged, pale skin, parted hair, grey hair, clean-shaven, suit, smiling
    presses:
      love: The Spy’s lover grew up under Voll, and still writes every Sunday, telling everything.
      loyalty: Pride of place in the collection goes to the Spy’s chief, who begs {her} not to ask why.
      curiosity: Voll calls the Spy by a nursery name that {she} had forgotten and never told a soul.
    schemes: [perfect-secretaries, sleep-clinic, false-defector]
    motives:
      perfect-secretaries: She lacks twelve ministers to complete the set.
      sleep-clinic: These statesmen grew up in other people’s nurseries, and she must catch up.
      false-defector: The officer left in charge was her charge first, and is still afraid of the cupboard.

  - id: farid-desmarais
    type: arms-dealer
    name: Farid Desmarais
    short_name: Desmarais
    face: man, middle-aged, tan skin, balding, black hair, clean-shaven, no glasses, no hat, shirt, worried
    play: Mop your brow. Drop your price unasked.
    want: A war, anywhere, before the loan on his two million surplus rifles falls due.
    method: Keeps a brother-in-law on each general staff and alarms them by turns.
    weakness: Half his stock has rusted solid, and the customers have not opened the crates.
    showdown: Desmarais offers the Spy five per cent, then ten, while his guards level rifles fresh from his own crates. The Spy can invite them to fire. Not one bolt will move, and he will give up the whole plan to keep that from his customers.
    escape: Desmarais flees with one suitcase, a day ahead of his bankers and two ahead of his customers.
    lieutenant: Gunnar Sele, who demonstrates the rifles and can kill at nine hundred yards.
    lieutenant_name: Gunnar Sele
    lieutenant_face: man, middle-aged, pale skin, cropped hair, fair hair, beard, sunglasses, jacket, calm
    presses:
      good-fight: The rebels the Spy believes in get their cartridges from him, on credit he can stop.
      vengeance: He sold the Spy’s unit ammunition filled with sand. Four of them found out under fire.
      homeland: The rifles came from the Spy’s own country, and {their} minister took ten per cent.
    schemes: [border-incident, salted-island, dead-mediator]
    motives:
      border-incident: Both armies are short of rifles, and he has a million for each.
      salted-island: Both nations will raise conscripts, and conscripts need rifles.
      dead-mediator: Both sides have ordered from him, with a clause that cancels on an armistice.
  - id: dolores-kincannon
    era: cold-war
    type: arms-dealer
    name: Dolores Kincannon
    short_name: Kincannon
    face: woman, middle-aged, pale skin, beehive, fair hair, glasses, no hat, suit, smiling
    play: Beam. Call people “honey” and ask about the kids.
    want: Such dread that every state buys her missiles and every home her shelter.
    method: Invents the threat in one laboratory and the remedy in the one next door.
    weakness: Believes her own brochures, and bolts for her portable shelter at any siren.
    showdown: Kincannon greets the Spy with a sales talk and the offer of a free family shelter. Any siren will do against her, even a fire alarm or a wail over a loudhailer. She dives into her steel demonstration model, whose time lock holds for a day.
    escape: Kincannon seals herself in one of her nine hundred shelters, with tinned peaches for ten years.
    lieutenant: Chip Landry, vice-president of sales, who garrottes with a tape measure.
    lieutenant_name: Chip Landry
    lieutenant_face: man, young, pale skin, quiff, fair hair, clean-shaven, suit, grey clothes, smiling
    presses:
      homeland: Every missile guarding the Spy’s country needs a part that only Kincannon makes.
      curiosity: Kincannon’s catalogue has an Item 90, with no picture, that three spies died asking about.
      love: Two berths in the deepest shelter are booked for the Spy and {their} lover, who has accepted.
    schemes: [phantom-bombers, cobalt-lightship, border-incident]
    motives:
      phantom-bombers: Shelter sales have been flat for two quarters.
      cobalt-lightship: She sells the only shelter proof against cobalt.
      border-incident: A border war will show the neighbours what comes of having no missiles.
  - id: baron-gvelani
    type: arms-dealer
    name: Baron Vakhtang Gvelani
    short_name: Gvelani
    face: man, old, pale skin, parted hair, grey hair, goatee, no glasses, no hat, fur coat, sly
    play: Courteous and slow. Cite clauses by number.
    want: To foreclose on a small country that never paid for its artillery.
    method: Lends guns to the desperate. Collects with mercenaries.
    weakness: Keeps any contract to the letter, even one that has been tampered with.
    showdown: Gvelani lays out a contract that buys the Spy’s silence, already signed, and lends {her} his pen. The Spy can slip in one clause, such as that the debt is paid or the mercenaries must withdraw. He reads it, turns pale and carries it out.
    escape: Gvelani produces a safe conduct, valid in every particular. He adds the day’s costs to the debt.
    lieutenant: Maître Solange Bru, a notary with a derringer in her seal case.
    lieutenant_name: Maître Bru
    lieutenant_face: woman, middle-aged, pale skin, bob, black hair, glasses, suit, black clothes, sly
    presses:
      way-out: He has bought up every warrant and bounty on the Spy, and could tear up the lot.
      burned: The Spy was sacked over a missing shipment. It is in his warehouse, with {their} tags on.
      homeland: The Spy’s own country is next in his ledger, and he will forgive the debt if {she|goes|go} home.
    schemes: [palace-guard, treaty-page, printed-election]
    motives:
      palace-guard: The republic pledged its government as security, and has missed three payments.
      treaty-page: The coast is worth exactly what he is owed, with interest.
      printed-election: His candidate will acknowledge the debt and hand over the country in settlement.
  - id: hedwig-stahlau
    era: cold-war
    type: arms-dealer
    regions: [western-europe, eastern-europe, mediterranean, africa, middle-east]
    name: Hedwig Stahlau
    short_name: Stahlau
    face: woman, old, pale skin, short hair, grey hair, eyepatch, no hat, jacket, stern
    play: Be blunt. Tap things to hear if they are sound.
    want: Ruin for everyone who had a hand in confiscating her steelworks.
    method: Supplies both sides of small wars, and takes her fee in errands.
    weakness: Stamps her proof mark on every piece, down to the detonators.
    showdown: Stahlau tells the Spy exactly what was taken from her, and says that nothing here can be traced. The Spy can pick up any of her gear and show her the proof mark. It would hang her old workmen too, so she halts the job to file off the marks.
    escape: Stahlau walks out with the workmen. Small, well-made guns begin to turn up, bearing no mark.
    lieutenant: Old Wenzel, her foreman, who would walk into the furnace if she asked.
    lieutenant_name: Old Wenzel
    lieutenant_face: man, old, pale skin, bald, white hair, moustache, flat cap, overalls, stern
    presses:
      burned: Stahlau and the Spy were scapegoats for one scandal. Either could clear the other.
      vengeance: The bomb that killed the Spy’s teacher came from Stahlau, who will sell the buyer’s name.
      good-fight: Stahlau’s enemies really did use slave labour, and the Spy is all that protects them.
    schemes: [five-judges, maiden-voyage, high-dam]
    motives:
      five-judges: These are the judges who took her steelworks and gave her twelve years.
      maiden-voyage: The thirty guests are the shareholders who divided up her steelworks.
      high-dam: The steelworks below the dam were hers.

  - id: aubrey-lisle
    era: cold-war
    type: double-agent
    regions: [western-europe, eastern-europe, mediterranean, middle-east, north-america]
    name: Aubrey Lisle-Carne
    short_name: Lisle-Carne
    face: man, middle-aged, pale skin, parted hair, grey hair, clean-shaven, no glasses, no hat, suit, grey clothes, worried
    play: Apologize often. Polish your cuff links.
    want: The service he was passed over to lead, delivered whole to his other masters.
    method: Heads every hunt for the traitor, and always catches one.
    weakness: His foreign controller has stopped answering, and he is frantic for a word.
    showdown: Lisle-Carne says sadly that the Spy is under arrest as the traitor. The Spy can murmur that his controller sent {her}. He asks for no proof, sends the guards out, and obeys any one order that is said to come from his masters.
    escape: Lisle-Carne reaches the other side. Nobody meets his train, but he has plenty to tell them.
    lieutenant: Mrs Tibbet of Registry, who can make a person’s file say anything.
    lieutenant_name: Mrs Tibbet
    lieutenant_face: woman, old, pale skin, curly hair, grey hair, glasses, blouse, pearls, calm
    presses:
      burned: The Spy was the last traitor he caught. He writes kindly, offering to reopen the case.
      loyalty: He recruited the Spy, taught {her} everything, and has never yet asked for anything.
      homeland: Exposing him would void twenty years’ work and lose the Spy’s country every ally.
    schemes: [false-defector, reunion-dinner, rigged-ciphers]
    motives:
      false-defector: The one officer missing from the list is himself.
      reunion-dinner: The six have compared notes on their leaks, and are one dinner from his name.
      rigged-ciphers: He sat on the committee that chose the machine. His masters will read everything.
  - id: milena-vrabec
    era: cold-war
    type: double-agent
    regions: [eastern-europe, western-europe, mediterranean, middle-east]
    name: Milena Vrabec
    short_name: Vrabec
    face: woman, middle-aged, pale skin, bob, black hair, no glasses, beret, roll-neck, calm
    play: Echo the accent of whoever spoke last.
    want: An end to every paper and person that could show she served six masters.
    method: Interprets at secret meetings, and tells each side something slightly different.
    weakness: Asleep or startled, she talks in the one language she claims not to know.
    showdown: Vrabec claims to be on the Spy’s side, and has papers to prove it. Her gunmen each think that she serves their country. Startle her with a shot or a shout and she cries out in their enemy’s language. They turn their guns on her.
    escape: Vrabec interprets for the police at the scene, and is thanked and driven to her train.
    lieutenant: Jonas Eckel, a forger who is going blind and hiding it from her.
    lieutenant_name: Jonas Eckel
    lieutenant_face: man, old, pale skin, wavy hair, white hair, goatee, glasses, jacket, worried
    presses:
      burned: Vrabec’s worst treason was done under the Spy’s name, and the Spy is still paying for it.
      way-out: If Vrabec succeeds, the last trace of the Spy goes too, and nobody will come looking.
      vengeance: One word that Vrabec chose to mistranslate put the Spy’s partner before a firing squad.
    schemes: [registry-fire, sold-escape-line, reunion-dinner]
    motives:
      registry-fire: Six files on her, under six names, are about to be cross-indexed.
      sold-escape-line: The couriers have seen her on both sides of the pass.
      reunion-dinner: Each believes that she was his alone, and this year they mean to swap stories.
  - id: rustam-vakharia
    era: cold-war
    type: double-agent
    name: Rustam Vakharia
    short_name: Vakharia
    face: man, middle-aged, brown skin, quiff, black hair, moustache, no glasses, no hat, tuxedo, sly
    play: Agree warmly. Pat your breast pocket.
    want: To be the only channel between East and West, and draw commission both ways.
    method: Passes in each camp for its man in the other, and betrays every rival source.
    weakness: Needs a pocket diary to remember what he has told to whom.
    showdown: Vakharia has a minder from each camp with him, and tells each in a whisper that the Spy is theirs. If the Spy lifts his diary, he cannot answer their simplest question. Read out a page, and both minders help to shut his operation down.
    escape: Each camp spirits Vakharia away from the other. He bills them both for the journey.
    lieutenant: Perpetua Shaw, a failed novelist, keeps his stories straight and wants a byline.
    lieutenant_name: Perpetua Shaw
    lieutenant_face: woman, middle-aged, pale skin, curly hair, black hair, glasses, beret, roll-neck, sly
    presses:
      love: The Spy’s lover is his courier, and believes that every packet goes to the right side.
      burned: He buys each camp’s trust with one agent a year. Last year’s was the Spy.
      curiosity: A third service pays him, in coins of a country that no longer exists. He can introduce the Spy.
    schemes: [perfect-secretaries, cable-tap, rigged-ciphers]
    motives:
      perfect-secretaries: The secretaries will lose every letter that does not come through him.
      cable-tap: Direct messages between the camps will turn insulting, and both will need a go-between.
      rigged-ciphers: Once he reads both sides’ signals, no rival source can keep up.
  - id: major-tesfane
    type: double-agent
    name: Major Dawit Tesfane
    short_name: Tesfane
    face: man, middle-aged, dark skin, cropped hair, black hair, moustache, glasses, no hat, uniform, calm
    play: Stand very straight. Say “when I am governor”.
    want: To hand a country over helpless, and govern it for the power that pays him.
    method: Holds a liaison officer’s pass to every depot and ministry.
    weakness: His paymasters have promised his post to another. His driver carries the letter.
    showdown: Tesfane offers the Spy a ministry in his coming government. The Spy can tell him to look in Corporal Brisk’s map case, which is with his baggage. Once he has read the letter there, he orders his men to stand down and names his paymasters.
    escape: Tesfane’s pass gets him through one last checkpoint. Both sides are now looking for him.
    lieutenant: Corporal Yelena Brisk, his driver, who has orders to shoot him if he wavers.
    lieutenant_name: Corporal Brisk
    lieutenant_face: woman, young, pale skin, short hair, fair hair, peaked cap, uniform, stern
    presses:
      homeland: The country he is selling is the Spy’s own, and it has just given him its highest medal.
      vengeance: He won his promotion in an ambush he arranged. The Spy’s cousin led the patrol.
      love: The Spy nearly married him. He still has the ring, and has put {her} on the list to be spared.
    schemes: [palace-guard, treaty-page, oil-blight]
    motives:
      palace-guard: He vetted the new guardsmen himself, and has been promised the palace.
      treaty-page: The page names his paymasters, with a Resident Governor to be appointed.
      oil-blight: An army with no fuel cannot stop his paymasters at the frontier.

  - id: tomas-iriarte
    type: terrorist
    name: Tomás Iriarte
    short_name: Iriarte
    face: man, middle-aged, tan skin, black hair, beard, no glasses, flat cap, roll-neck, stern
    play: Speak heavily. Keep listening for something far off.
    want: To terrify the ports and shipowners who let his people drown within sight of land.
    method: Has a survivor or an orphan of the wreck wherever freight is handled.
    weakness: Cannot hear a distress call and fail to answer it.
    showdown: Iriarte gives the Spy time to get clear, and starts reading out the names of the drowned. His radio is always tuned to the distress channel. Send a mayday from any other set, and he drops everything and takes his best hands to the rescue.
    escape: Iriarte gets away by boat. That winter a stranger saves a trawler’s crew and gives no name.
    lieutenant: Little Sabe, pulled from the water at six, now twenty. She sets the fuses.
    lieutenant_name: Little Sabe
    lieutenant_face: woman, young, tan skin, cropped hair, black hair, overalls, calm
    presses:
      vengeance: His first bomb, in a shipping office, killed the Spy’s mother at the ticket counter.
      good-fight: All that he says about the wreck is true, and no court will hear it unless the Spy makes it.
      love: The Spy’s lover was the harbour radio operator that night, and obeyed the order not to reply.
    schemes: [sea-gates, maiden-voyage, canal-wreck]
    motives:
      sea-gates: This is the port that watched the wreck from its sea wall.
      maiden-voyage: The owners of the wreck are aboard. He wants them to call for help.
      canal-wreck: The shipowners who paid nothing for the wreck hold the canal’s shares.
  - id: oona-tarrasch
    era: cold-war
    type: terrorist
    name: Oona Tarrasch
    short_name: Tarrasch
    face: woman, young, pale skin, long hair, black hair, no glasses, no hat, jacket, stern
    play: State each demand once. Never raise your voice.
    want: The release of the nineteen comrades who went to prison while she got away.
    method: Takes hostages of a kind nobody has thought to guard, and never bluffs.
    weakness: She bought her escape with her comrades’ names, and has never been able to deny it.
    showdown: Tarrasch hands the Spy her terms and starts a kitchen timer. The Spy can ask, in front of her followers, how she alone got away when nineteen were caught. She cannot answer. They lower their guns, and nobody will carry out her threat.
    escape: Tarrasch is the only one to get away, for the second time. Word of it reaches the nineteen.
    lieutenant: Felix Amadou, a philosophy lecturer who drafts the ultimatums and faints at blood.
    lieutenant_name: Felix Amadou
    lieutenant_face: man, middle-aged, dark skin, afro, black hair, goatee, glasses, roll-neck, worried
    presses:
      loyalty: One of the nineteen is the Spy’s own agent, left inside by a service that will not own him.
      love: Tarrasch has taken the Spy’s lover as a go-between, to be returned if all goes well.
      good-fight: The prisoners are being tortured. Tarrasch gives the Spy proof, and the next man’s name.
    schemes: [vanished-train, captive-submarine, hostage-paintings]
    motives:
      vanished-train: Her comrades are in the jails of twelve countries, so she needs a minister from each.
      captive-submarine: Nineteen cell doors, or ninety sailors. She thinks it a generous rate.
      hostage-paintings: The government let hostages die last time. She has found something it cares for.
  - id: pavel-orlik
    era: cold-war
    type: terrorist
    name: Pavel “Nought” Orlik
    short_name: Orlik
    face: man, young, pale skin, short hair, black hair, goatee, glasses, no hat, shirt, stern
    play: Talk fast. Count any coins in sight.
    want: The end of money and property, and of the state that keeps the score.
    method: Was a bank examiner, and commands cells of tellers who have never met.
    weakness: Has a savings account that he cannot bear to close, and keeps the passbook on him.
    showdown: Orlik invites the Spy to burn {their} wallet, as all his followers have done. The Spy can insist that he turn out his own pockets first. Out comes the passbook, made up to last week, and his tellers leave their posts to read it.
    escape: Orlik vanishes. Every quarter, at a different branch, someone has his interest entered.
    lieutenant: Bettina Roux, an heiress who pays for everything and is despised for it.
    lieutenant_name: Bettina Roux
    lieutenant_face: woman, young, pale skin, long hair, fair hair, beret, fur coat, earrings, worried
    presses:
      burned: His cells sheltered the Spy when {their} own side froze {their} account and took {their} name.
      way-out: He asks who could hunt the Spy in a world with no payroll for the hunters.
      good-fight: He buys poor families’ debts and burns them in the street. They meet the Spy with stones.
    schemes: [registry-fire, bad-money, cable-tap]
    motives:
      registry-fire: Every debt in seven nations, cancelled in an afternoon.
      bad-money: He wants one whole country to see that it was only ever paper.
      cable-tap: He will alter one digit in every bank order until no two ledgers agree.
  - id: nell-rusk
    era: cold-war
    type: terrorist
    name: Nell Rusk
    short_name: Rusk
    face: woman, middle-aged, tan skin, braids, grey hair, no glasses, no hat, overalls, stern
    play: Turn a bolt in your fingers. Recite death tolls.
    want: Every engine and turbine stopped, and people too afraid to start them again.
    method: Once a crash investigator, she knows the one bolt that matters in any machine.
    weakness: Hates engines, and will not ride behind one or stay near one that is running.
    showdown: Rusk has had every motor near her stopped, and asks the Spy to listen to the quiet. Start any engine, even a pump or a motorcycle, and she backs away from her work with her ears covered. She flees on foot, so the Spy can overtake her.
    escape: Rusk takes a bicycle up a track too narrow for cars. Each police car is short of one bolt.
    lieutenant: Tama Whitlock, steeplejack, can get on to any roof with a sack of spanners.
    lieutenant_name: Tama Whitlock
    lieutenant_face: man, young, brown skin, curly hair, black hair, clean-shaven, overalls, smiling
    presses:
      curiosity: Rusk resigned after hearing one cockpit recording. The spool arrives in the Spy’s post.
      loyalty: The mechanic who kept the Spy alive for years has joined Rusk, and begs the Spy not to fly.
      way-out: Rusk’s followers farm a valley with no road or telephone. The Spy sleeps well there.
    schemes: [foretold-crashes, oil-blight, high-dam]
    motives:
      foretold-crashes: Her reports were ignored. These will be read.
      oil-blight: One flask stops more engines than she could in a lifetime.
      high-dam: It has the biggest turbines in the world, so she is starting there.

  - id: doctor-han
    era: cold-war
    type: crusader
    name: Dr Han Seol-mi
    short_name: Han
    face: woman, middle-aged, tan skin, bob, grey hair, glasses, no hat, roll-neck, worried
    play: Be gentle and tired. Give every figure exactly.
    want: Every warhead on earth dismantled within the year, whatever it takes.
    method: Calls on the guilty consciences of the scientists who built the bomb with her.
    weakness: Has never seen anyone die, and could not go on if it happened before her.
    showdown: Han shows the Spy her figures and promises that nobody need be hurt. The Spy can bring an injured person before her, or take a shot and pretend to be dying. Han kneels to help, then tells the Spy how to undo everything.
    escape: Old colleagues pass Han from one laboratory to the next. She is checking her figures.
    lieutenant: Lucas Verhey, once a bomb aimer, does whatever she must not be told about.
    lieutenant_name: Lucas Verhey
    lieutenant_face: man, middle-aged, pale skin, short hair, grey hair, clean-shaven, jacket, stern, scar
    presses:
      good-fight: Han hands the Spy the generals’ own death toll for the next war, and asks for a better cure.
      way-out: Han’s peace would have no use for spies. The Spy is asked what {she} wanted to be at sixteen.
      curiosity: The world nearly ended one night last April. Han will tell the Spy how, in person only.
    schemes: [cobalt-lightship, docile-salt, captive-submarine]
    motives:
      cobalt-lightship: She will go on signalling for as long as the powers go on disarming.
      docile-salt: People who do as they are asked can be asked to lay down their arms.
      captive-submarine: Her price is the scrapping of its sister ships. She has been told the air will last.
  - id: doctor-mbeleko
    type: crusader
    name: Dr Josiah Mbeleko
    short_name: Mbeleko
    face: man, old, dark skin, bald, white hair, beard, no glasses, no hat, lab coat, calm
    play: A bedside voice. Wash your hands as you talk.
    want: To make rich cities feel what his fever ship felt when no port would take it.
    method: Travels as a famous healer, with crates that no customs man likes to open.
    weakness: Will stop to treat any sick child, whatever is on his heels.
    showdown: Mbeleko dresses the Spy’s cuts and asks who spoke up for his ship. Tell him that a child nearby has a high fever, and he takes his bag and his orderlies and goes, even if he suspects a lie. Nothing is done until he returns.
    escape: Mbeleko is back upriver within the week. No patient of his has ever heard of him.
    lieutenant: Matron Agnes Thule, who sewed the ship’s dead into their sheets.
    lieutenant_name: Matron Thule
    lieutenant_face: woman, old, brown skin, grey hair, headwrap, tunic, white clothes, stern
    presses:
      good-fight: His is the only hospital for six hundred miles, and it closes on the day of his arrest.
      love: He kept the Spy’s lover alive aboard the fever ship, and has now written to ask a favour.
      way-out: There is a job for the Spy running his launch upriver, where nobody asks for a surname.
    schemes: [cornered-serum, painted-plague, sea-gates]
    motives:
      cornered-serum: This city kept its serum ashore while his ship lay outside. Now it can ask him.
      painted-plague: The capital will learn what it is to be shut out as unclean.
      sea-gates: It was the last port that his fever ship tried.
  - id: judge-szalai
    era: cold-war
    type: crusader
    name: Judge Renata Szalai
    short_name: Szalai
    face: woman, old, pale skin, short hair, grey hair, glasses, no hat, tunic, black clothes, stern
    play: Peer over your glasses. Say “answer the question”.
    want: Every state secret dragged into print, whoever is killed by the reading.
    method: Turns the witnesses from her suppressed inquiry into burglars.
    weakness: Will not tell a lie, even to a direct question about her plans.
    showdown: Szalai seats the Spy as a witness and demands an account of {their} career. The Spy can claim the right to cross-examine. Szalai answers each direct question truly, including where the guards are, who has the keys and how she means to leave.
    escape: Szalai gets to a country that will not extradite her, and reopens her inquiry in a hotel room.
    lieutenant: Dermot Flay, a court shorthand writer who forgets nothing he has heard.
    lieutenant_name: Dermot Flay
    lieutenant_face: man, middle-aged, pale skin, curly hair, fair hair, clean-shaven, glasses, suit, calm
    presses:
      burned: Szalai will publish the file that clears the Spy, together with all the rest.
      good-fight: Szalai has evidence of a massacre by the Spy’s own side, and asks {her} to swear to it.
      loyalty: The galley proofs name the Spy’s oldest friend, who is still under cover and cannot run.
    schemes: [pension-ledger, sleep-clinic, rigged-ciphers]
    motives:
      pension-ledger: She means to print the ledger entire, in alphabetical order.
      sleep-clinic: They refused to testify to her inquiry. Now they are answering every question.
      rigged-ciphers: Each day’s secret telegrams will appear in the next day’s newspaper.
  - id: aurelio-roth
    type: crusader
    name: Aurelio Huamán Roth
    short_name: Roth
    face: man, middle-aged, brown skin, long hair, grey hair, clean-shaven, no glasses, no hat, shirt, calm
    play: Hush people, as if a bird had just landed.
    want: The cities emptied and the earth handed back to its animals.
    method: Spends the bequests to his wildlife fund on engineers and remote estates.
    weakness: Carries the last egg of a kind of crane, and would give up anything for it.
    showdown: Roth offers the Spy a place among the few wardens that the new world will need. The egg is beside him in a heated case. If the Spy takes the case or pulls its plug, he forbids all shooting and will trade the controls to get it back warm.
    escape: Roth walks off into the wild with the egg inside his shirt. It hatches in May.
    lieutenant: Katinka Marais, a tracker who can lie still for two days to get one shot.
    lieutenant_name: Katinka Marais
    lieutenant_face: woman, middle-aged, tan skin, ponytail, fair hair, shirt, stern
    presses:
      curiosity: One valley on his estates is fenced to keep something in. The wardens will not say what.
      homeland: His map of the future shows the Spy’s country as marsh, with a note on the expected wildfowl.
      vengeance: The Spy’s partner trespassed on his reserve. He returned the wristwatch and praised the lions.
    schemes: [sun-veil, earthquake-engine, ice-furnace]
    motives:
      sun-veil: Wild things can outlast a few bad summers. Farming cannot.
      earthquake-engine: The five cities stand on what was the cranes’ wintering ground.
      ice-furnace: Where others see drowned ports, he sees ten thousand miles of new marsh.

  - id: chancellor-maravec
    era: modern
    type: rogue-nation
    name: Chancellor Ilka Maravec
    short_name: Maravec
    face: woman, middle-aged, pale skin, short hair, fair hair, no glasses, no hat, suit, black clothes, sly
    play: Be brisk. Correct anyone who calls Velmark small.
    want: To make tiny Velmark the country that no great power dares switch off.
    method: Gives wanted hackers passports in return for one job a year.
    weakness: Her whole state runs on one server hall, and its engineers are about to strike.
    showdown: Maravec claims immunity and offers the Spy a passport. Her engineers at home are on an open call, waiting to hear about their pay. Tell them what this operation cost and they strike. Her people’s phones, passes and wages all stop together.
    escape: Maravec leaves under diplomatic seal, and puts up the rent on every government’s data.
    lieutenant: Colonel Teo Brandvold, who trains divers and carries no phone.
    lieutenant_name: Colonel Brandvold
    lieutenant_face: man, middle-aged, pale skin, cropped hair, grey hair, beard, uniform, black clothes, calm
    presses:
      burned: The logs that would clear the Spy are stored in Velmark. Maravec offers an hour alone with them.
      good-fight: Velmark hosts the only news that three dictatorships cannot block. It falls with Maravec.
      way-out: Maravec can make the Spy a citizen by tonight, with a past that will check out anywhere.
      loyalty: The Spy’s old technician took a Velmark passport, and this year’s job is the Spy.
    schemes: [cut-cables, shifted-border, face-archive]
    motives:
      cut-cables: The one cable that she will spare comes ashore in Velmark.
      shifted-border: Two navies are planning to blockade Velmark. She would rather they fought each other.
      face-archive: No power will sanction a country that can name all its spies.
  - id: noor-haldane
    era: modern
    type: rogue-agent
    name: Noor Haldane
    short_name: Haldane
    face: woman, young, brown skin, ponytail, black hair, no glasses, no hat, tunic, stern
    play: Talk in flat radio calls. Hardly blink.
    want: To make those who ordered her last drone strike see one from below.
    method: Watches a target for forty days before she moves. Her clearances still work.
    weakness: Calls off any attack if she sees a child on the screen.
    showdown: Haldane does not look up from her screen. She tells the Spy where to stand to be safe. Get any sign of a child on to that screen, such as a pushchair or an old video cut into the feed, and she calls a hold until she has checked every frame.
    escape: Haldane was packed forty days ago. On still evenings the Spy hears a small motor overhead.
    lieutenant: Deacon, her old sensor operator, who has not slept properly in six years.
    lieutenant_name: Deacon
    lieutenant_face: man, middle-aged, dark skin, cropped hair, black hair, beard, shirt, grey clothes, worried
    presses:
      vengeance: The Spy’s partner was in the house that was hit. Haldane knows who gave the order.
      love: Haldane sends the Spy live video of {their} lover walking home, from above.
      curiosity: Nine minutes are missing from the strike footage. The Spy is in them.
      homeland: The strike was ordered by the Spy’s government, which still calls it a gas explosion.
    schemes: [drone-swarm, borrowed-voice, driverless-motorcade]
    motives:
      drone-swarm: The officers who ordered her strike will all be on the reviewing stand.
      borrowed-voice: Those agents picked her targets. Let them obey a voice on a line, as she did.
      driverless-motorcade: The inquiry cleared the generals and blamed the pilot. She was the pilot.
  - id: kit-sandoval
    era: modern
    type: corporation
    name: Kit Sandoval
    short_name: Sandoval
    face: man, young, tan skin, wavy hair, black hair, clean-shaven, no glasses, no hat, jacket, grey clothes, smiling
    play: Call everything “exciting”. Keep checking a phone.
    want: Every message and every watt on earth billed through his firm, Halcyon Arc.
    method: Breaks a public service in secret, then offers his own free for a year.
    weakness: Answers every insult online, personally, from wherever he is hiding.
    showdown: Sandoval offers the Spy a job and shares, with one eye on his phone. The Spy can post that he is a fraud who never built anything. He stops work to answer on live video, showing the world where he is and what he is doing there.
    escape: Sandoval steps down to spend more time on his yacht. His next firm is funded within a week.
    lieutenant: Ms Achterberg, head of Trust and Safety, who has a private prison ship.
    lieutenant_name: Ms Achterberg
    lieutenant_face: woman, middle-aged, pale skin, bob, fair hair, glasses, suit, grey clothes, smiling
    presses:
      burned: One line in his database has the Spy refused by every bank and airline. He can delete it.
      good-fight: A besieged city has no link to the world but his. He asks the Spy whether to leave it on.
      vengeance: He cut the signal during the Spy’s last rescue, over an unpaid invoice. Two people died.
      love: The Spy’s lover has just been hired by him, and has never been so happy.
    schemes: [orbit-cascade, cut-cables, poisoned-update]
    motives:
      orbit-cascade: His own satellites fly higher than the wreckage will reach.
      cut-cables: Paid or not, he will cut them. His satellites are ready to take the traffic.
      poisoned-update: The only towns with lights on will be the ones that bought his batteries.
  - id: rosalind-teague
    era: modern
    type: crime-lord
    name: Rosalind Teague
    short_name: Teague
    face: woman, middle-aged, pale skin, ponytail, fair hair, sunglasses, no hat, blouse, earrings, smiling
    play: Chirp like a helpline. Overuse first names.
    want: To graduate from robbing pensioners to robbing governments.
    method: Keeps four thousand captive workers typing lies in a fenced resort.
    weakness: Is in love with a man she has met only online. One of her captives invented him.
    showdown: Teague offers the Spy a hundred captives’ freedom for walking away, and breaks off whenever her sweetheart writes. The Spy can message her as him, saying that he is outside at last. She runs out alone and leaves her laptop unlocked.
    escape: Teague flies out under a stock identity. She still waits at arrivals gates with his photograph.
    lieutenant: Smiler Quoc, the floor manager, who holds the passports and the cattle prod.
    lieutenant_name: Smiler Quoc
    lieutenant_face: man, middle-aged, tan skin, short hair, black hair, clean-shaven, sunglasses, shirt, smiling
    presses:
      way-out: Teague has a thousand well-aged false lives in stock, and sends the Spy the catalogue.
      loyalty: A missing colleague is at desk 212, hiding calls for help in the spelling mistakes.
      curiosity: Someone in her compound is sending the Spy messages in a dead agent’s private code.
      homeland: The Spy’s own defence minister fell for one of her scripts, and is still writing back.
    schemes: [locked-wards, borrowed-voice, perfect-friend]
    motives:
      locked-wards: It is her usual business, with a customer who cannot hang up.
      borrowed-voice: Three hostile services have bid for the agents, by the head.
      perfect-friend: The winning party has promised her the treasury’s payment system.
  - id: lucan-adeyemi
    era: modern
    type: megalomaniac
    name: Dr Lucan Adeyemi
    short_name: Adeyemi
    face: man, middle-aged, dark skin, bald, clean-shaven, no glasses, no hat, tunic, white clothes, smiling
    play: Breathe in for four. Guess everybody’s age.
    want: To live for three hundred years, in a country with no laws against his methods.
    method: Sells the powerful ten more years, in monthly doses.
    weakness: Obeys the health monitor on his wrist, and drops everything if it shows red.
    showdown: Adeyemi keeps two yards away and offers the Spy fifty more years of life. Cough on him, make him run or tell him that he looks ill, and his monitor turns red. He lies down where he is and calls all his guards over to tend him.
    escape: Adeyemi leaves by air ambulance. He expects to outlive the warrant, and the Spy.
    lieutenant: Coach Ingrid, a former biathlete, who is also his spare kidney.
    lieutenant_name: Coach Ingrid
    lieutenant_face: woman, young, pale skin, braids, fair hair, roll-neck, white clothes, stern
    presses:
      burned: The Spy failed a medical that he falsified. He wanted {her} out of work and available.
      way-out: His surgeons can give the Spy a face and a walk that no camera knows.
      vengeance: The Spy’s brother joined one of his trials for the rent money, and left it in an urn.
      curiosity: He has been collecting the Spy’s blood for eleven years, and offers to say why.
    schemes: [ancestry-kit, perfect-friend, locked-wards]
    motives:
      ancestry-kit: He needs forty officials to change the law on human trials, and a donor who matches.
      perfect-friend: He has chosen his country. Now it has to choose him.
      locked-wards: His price is every patient’s records, and the right to experiment on the dying.
  - id: jace-korhonen
    era: modern
    type: sociopath
    name: Jace Korhonen
    short_name: Korhonen
    face: man, young, pale skin, curly hair, fair hair, clean-shaven, sunglasses, no hat, jacket, sly
    play: Shout to an unseen audience. Read out comments.
    want: To win the biggest bet ever placed on a disaster, and stream it.
    method: Splits a crime into harmless errands and hires strangers by app.
    weakness: Cannot refuse a dare while his subscribers are watching.
    showdown: Korhonen welcomes the Spy to his live stream and opens a poll on how {she} should die. The Spy can dare him, on camera, to send the guards home and hand over his unlocked phone for one minute. The viewers love it, so he does.
    escape: Korhonen loses the bet and swaps jackets with a fan. His apology video breaks all his records.
    lieutenant: Pixie Marsh, his camera operator, who films first and shoots second.
    lieutenant_name: Pixie Marsh
    lieutenant_face: woman, young, pale skin, bob, white hair, overalls, earrings, sly
    presses:
      good-fight: His errand runners are teenagers who need the money. They are the ones who will be jailed.
      loyalty: He has opened betting on which of the Spy’s colleagues dies first.
      love: He has posted a photograph of the Spy’s lover, with a prize for the address.
      homeland: Half the Spy’s parliament has accounts with him, and has bet against the country.
    schemes: [false-alert, shifted-border, poisoned-update]
    motives:
      false-alert: He has staked everything on the death toll, to the nearest hundred.
      shifted-border: The odds on war by the end of the month were ninety to one.
      poisoned-update: He has bet on a week of darkness, and rented a penthouse with a generator.
  - id: ximena-rao
    era: modern
    type: arms-dealer
    name: Ximena Rao
    short_name: Rao
    face: woman, middle-aged, brown skin, curly hair, black hair, no glasses, no hat, suit, white clothes, sly, earrings
    play: Pitch every threat as a choice of three plans.
    want: Every army on a monthly subscription to weapons that she can turn off.
    method: Stages an attack, then sends the footage to buyers as an advertisement.
    weakness: Her famous autonomous weapons are flown by students in a basement.
    showdown: Rao surrounds the Spy with drones and starts filming for her buyers. The students flying them can hear, and think it is a simulation. If the Spy speaks to a camera and proves that the people are real, they land every machine and log off.
    escape: Rao leaves in a customer’s jet. Her next advertisement shows the Spy, labelled “the threat”.
    lieutenant: Major Stroud, retired, who walks with two armed robot dogs at heel.
    lieutenant_name: Major Stroud
    lieutenant_face: man, old, pale skin, cropped hair, white hair, moustache, jacket, stern
    presses:
      burned: The Spy reported that Rao’s tests were faked, and was dismissed within the week.
      good-fight: A town under bombardment lives beneath a free trial, which ends if Rao is touched.
      curiosity: One of her drones has followed the Spy for days, and twice saved {their} life. Rao did not send it.
      homeland: The air defences of the Spy’s country come up for renewal at midnight.
    schemes: [drone-swarm, shifted-border, orbit-cascade]
    motives:
      drone-swarm: She sells the only thing that could have stopped it.
      shifted-border: Both navies will want ships that cannot be fooled, and she has the brochure ready.
      orbit-cascade: Her missiles steer by the stars. Everyone else’s need satellites.
  - id: gideon-ellery
    era: modern
    type: double-agent
    name: Gideon Ellery
    short_name: Ellery
    face: man, middle-aged, pale skin, balding, black hair, beard, glasses, no hat, shirt, smiling
    play: Be patient and helpful. Say “bear with me”.
    want: To deliver one last haul to his foreign masters and be met with a parade.
    method: Runs the service’s help desk. Everybody has told him a password.
    weakness: His masters have no plan to get him out, as messages he dares not open would show.
    showdown: Ellery has his suitcase packed, and kindly explains that the Spy’s accounts are all closed. The Spy can ask who is collecting him, and make him open his masters’ messages. He reads them twice, then offers every password for protection.
    escape: Nobody comes for Ellery, so he takes a bus. Somewhere a help desk has a very good new man.
    lieutenant: Wren Takeda, a motorcycle courier, sent to guard him and then to tidy him away.
    lieutenant_name: Wren Takeda
    lieutenant_face: androgynous, young, tan skin, short hair, black hair, jacket, black clothes, calm
    presses:
      way-out: He can mark the Spy dead in every system at once. The cursor is on the button.
      loyalty: He once wiped a recording that would have jailed the Spy’s whole team. He kept a copy.
      vengeance: He switched off the tracker on the Spy’s partner, eleven minutes before help would have come.
      love: He has read every message between the Spy and {their} lover, and written some of them.
    schemes: [face-archive, borrowed-voice, ancestry-kit]
    motives:
      face-archive: His masters asked for one agent’s name. He wants to be remembered.
      borrowed-voice: He has ten years of the chief’s calls, and his masters want the whole network.
      ancestry-kit: He cannot leave until he has recruited forty replacements.
  - id: maren-sool
    era: modern
    type: terrorist
    name: Maren Sool
    short_name: Sool
    face: woman, young, pale skin, cropped hair, fair hair, sunglasses, no hat, roll-neck, black clothes, stern
    play: Avoid eyes. Turn any phone in sight face down.
    want: The internet ended, for good.
    method: Recruits others who once screened its worst videos for a living. They meet on foot.
    weakness: Runs everything from one paper notebook, and has no copy.
    showdown: Sool takes the Spy’s phone and describes, calmly, one thing she had to watch. All her codes and timings are in the notebook under her arm. If the Spy snatches, soaks or burns it, she cannot give the next order, and her people can only wait.
    escape: Sool walks away, and no camera records it. In a village shop she buys a new notebook.
    lieutenant: Brother Static, a mast rigger whose van kills every signal in the street.
    lieutenant_name: Brother Static
    lieutenant_face: man, middle-aged, brown skin, long hair, black hair, beard, overalls, calm
    presses:
      burned: A faked video ruined the Spy. If Sool wins, nobody will ever see it again.
      way-out: With no cameras and no databases, the Spy could simply walk away. Sool describes it well.
      love: The Spy’s lover worked at the next desk, still wakes up screaming, and has a key to Sool’s door.
      homeland: The Spy’s government knew what that work did to people, and sealed the report.
    schemes: [cut-cables, orbit-cascade, false-alert]
    motives:
      cut-cables: Her price is the closing of every data centre. She expects to be refused.
      orbit-cascade: Cables can be mended. She wants something that cannot.
      false-alert: After that night, nobody will believe a screen again.
  - id: samira-quist
    era: modern
    type: crusader
    name: Dr Samira Quist
    short_name: Quist
    face: woman, middle-aged, tan skin, long hair, black hair, glasses, no hat, shirt, stern
    play: Sigh. Give the date on which you reported it.
    want: To force governments to mend their systems, by showing what happens if they don’t.
    method: Uses only the flaws that she reported years ago.
    weakness: Sends a formal warning before each attack, to an inbox that nobody reads.
    showdown: Quist asks whether anybody has read her warning. It is in a public inbox, and the Spy can call it up on any phone. Acknowledge it formally, with a promise of repairs, and she gives up her own access and helps the Spy against her student.
    escape: Quist slips away, leaving a list of eleven faults in the police cordon. It is filed unread.
    lieutenant: Anselm Obuya, her best student, who has been removing her safety limits.
    lieutenant_name: Anselm Obuya
    lieutenant_face: man, young, dark skin, cropped hair, black hair, clean-shaven, glasses, jacket, sly
    presses:
      good-fight: Quist is right that a worse enemy will do it next year, and shows the Spy who.
      loyalty: Quist ran the Spy’s communications for five years and never once left {her} stranded.
      vengeance: Her first demonstration stopped a lift for nine hours. The Spy’s father died in it.
      curiosity: In every system she breaks, someone has been there first and left the Spy’s code name.
    schemes: [poisoned-update, false-alert, locked-wards]
    motives:
      poisoned-update: She asked for a ten-minute blackout as a lesson. Her student has made it permanent.
      false-alert: She told them that the alert system had no lock, and was escorted from the building.
      locked-wards: The ransom is the repair budget that she was refused, to the penny.
  - id: hollis-nakagawa
    era: modern
    type: corporation
    name: Hollis Nakagawa
    short_name: Nakagawa
    face: man, old, tan skin, short hair, grey hair, clean-shaven, no glasses, no hat, roll-neck, grey clothes, calm
    play: Mildly mention what people bought last week.
    want: A file on everyone alive, and a law that makes it his property.
    method: Buys failing apps for their data. Knows who is ill, in debt or in love.
    weakness: Has erased himself so well that he cannot prove he owns the company.
    showdown: Nakagawa offers to delete the Spy’s file for ever. His guards have never seen their employer’s face. The Spy can report him as an intruder and ask them to check his identity. No record of him exists, so they march him out and lock the door.
    escape: The police can find no such person as Nakagawa, and have nobody to put on the warrant.
    lieutenant: Mr Fenn, a debt collector, who is always already inside the flat.
    lieutenant_name: Mr Fenn
    lieutenant_face: man, middle-aged, pale skin, bald, clean-shaven, trench coat, grey clothes, calm
    presses:
      burned: His software scored the Spy a security risk. He admits that it had the wrong person.
      loyalty: He has worked out which of the Spy’s friends will betray {her}, and offers the name.
      vengeance: He sold the address of the Spy’s safe house for eleven cents. Three people were in it.
      homeland: The Spy’s service gets half its intelligence from him, and would be blind without it.
    schemes: [ancestry-kit, perfect-friend, face-archive]
    motives:
      ancestry-kit: Forty officials stand between him and his law.
      perfect-friend: People tell it everything, and the new government will let him keep the lot.
      face-archive: Spies are the last people whose files he knows to be wrong.
  - id: benedita-falk
    era: modern
    type: crusader
    name: Benedita Falk
    short_name: Falk
    face: woman, middle-aged, dark skin, afro, grey hair, no glasses, no hat, trench coat, black clothes, stern
    play: Stay level. Speak of your son in the present tense.
    want: Justice for the sixty who died when a driverless train failed, her son among them.
    method: Turns machines on the people who swore that they were safe.
    weakness: Keeps her son’s last voice message on one cracked phone.
    showdown: Falk asks the Spy to hear her son’s last message before interfering, and holds out the phone. The Spy can keep it as a hostage, or ask what he would say to her now. Either takes her away from the controls, and only the second keeps her away.
    escape: Sixty families swear that Falk was with them all night. She is at the graveside on Sunday.
    lieutenant: Jun Halloran, who wrote the train’s software and will do anything to be forgiven.
    lieutenant_name: Jun Halloran
    lieutenant_face: man, young, tan skin, wavy hair, black hair, clean-shaven, glasses, shirt, worried
    presses:
      good-fight: The sixty families trust Falk. Their lawsuit dies on the day that she is arrested.
      way-out: Falk offers the Spy the whole settlement, untouched, to take a long holiday.
      love: The Spy’s lover survived that train, and has been lending Falk a garage.
      curiosity: The train carried a sixty-first body that is in no report. It had the Spy’s passport.
    schemes: [driverless-motorcade, poisoned-update, locked-wards]
    motives:
      driverless-motorcade: The inquiry blamed the passengers and called the software safe. Let them ride in it.
      poisoned-update: The same firm wrote the train’s code, and has yet to be blamed for anything.
      locked-wards: The ransom is the true crash report, read aloud by the minister.
