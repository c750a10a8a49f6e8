# Named villains, the Motivations they press on and the schemes that serve them. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: marshal-drevnik
    type: rogue-nation
    name: Marshal Casimir Drevnik
    want: A coastline for landlocked Ostravel, taken while its neighbours are distracted.
    method: Sends commandos abroad as folk dancers, wrestlers and trade delegates.
    weakness: Has made himself an admiral, and will inspect any boat he is invited aboard.
    lieutenant: Major Zofia Halk, fencing champion. She also watches him for his mother.
    presses:
      homeland: The Spy’s government needs Ostravel’s uranium, and has told her that Drevnik is a friend.
      loyalty: The Spy’s first radio operator is breaking stones in his quarries, on a sentence he can double.
      good-fight: Students who print the truth about him bring her their evidence, and are followed home.
    schemes: [treaty-page, border-incident, dead-mediator]
  - id: regent-talavou
    type: rogue-nation
    name: Regent Oriana Talavou
    want: To make the powers that tested bombs on her Meridel Isles beg pardon, and pay.
    method: Sells flags of convenience, and can call in a favour from two thousand ships.
    weakness: Rules for a nephew of eleven, who could dismiss her with a word and is homesick.
    lieutenant: Commodore Pell, a cashiered foreigner who has never once been seasick or sober.
    presses:
      way-out: The Isles extradite nobody. Talavou sends the Spy a passport and the key to a beach house.
      homeland: The Spy’s own country ran the tests, and Talavou has film of what it did to the fishermen.
      love: The Spy’s lover nursed in the Isles, saw the burns, and now carries Talavou’s letters.
    schemes: [cobalt-lightship, captive-submarine, vanished-train]
  - id: premier-aldrask
    type: rogue-nation
    name: Premier Sunniva Aldrask
    want: All the world’s traffic forced north, through the toll ports of icebound Skarvik.
    method: Lends out engineers and pilots free of charge, each with sealed orders.
    weakness: Her treasury is empty, and her soldiers have been paid in promises since March.
    lieutenant: Captain Eskil Rauk of the icebreaker fleet has seven fingers and no small talk.
    presses:
      curiosity: Skarvik has a town that is on no map. A postcard from it arrives in the Spy’s own writing.
      way-out: Aldrask offers to have the Spy certified lost on a glacier, with a body to match.
      homeland: The port where the Spy grew up is on Aldrask’s list of harbours that must close for good.
    schemes: [ice-furnace, canal-wreck, salted-island]
  - id: general-urrutel
    type: rogue-nation
    name: General Anselmo Urrutel
    want: To have the rich republic next door beg for union with his Costa Umbra.
    method: Arranges the calamity in private, then arrives in public with blankets and soup.
    weakness: Uses three doubles, one of whom has come to think he would govern better.
    lieutenant: Doña Pilar Esquen, chief of protocol, who seats people in order of arrest.
    presses:
      homeland: Urrutel will give the Spy’s country the naval base it craves, if it calls her off.
      burned: The Spy’s dismissal was the price of a trade deal with him. He keeps the signed page framed.
      love: He has made her lover an honoured guest at the summer palace, where the boats are locked.
    schemes: [printed-election, radio-doctor, bad-money]

  - id: marguerite-sauvel
    type: rogue-agent
    name: Marguerite Sauvel
    want: The ruin of the services that left her nine years in a foreign cell.
    method: Uses old passwords and letter drops that nobody thought to cancel.
    weakness: Cannot stay in a room with the door shut, whoever may be listening.
    lieutenant: Osip Tarn, once her jailer, who still brings her meals on a tin tray.
    presses:
      burned: The man who disowned Sauvel also burned the Spy. Sauvel has his memo, and proposes a pact.
      vengeance: To get a blanket in prison, Sauvel gave up a name. The Spy went to the funeral.
      loyalty: Sauvel took the blame for the Spy’s first blunder, and now calls in the debt.
    schemes: [reunion-dinner, pension-ledger, false-defector]
  - id: doctor-moriyasu
    type: rogue-agent
    name: Dr Kenzo Moriyasu
    want: A private bureau that reads every nation’s secrets and answers to none.
    method: Recruits the codebreakers and night clerks whom governments underpay.
    weakness: Shown a cipher he cannot break, he will miss meals, trains and alarms.
    lieutenant: Miss Abernathy, who lip-reads in six languages through opera glasses.
    presses:
      curiosity: He sends the Spy her own sealed file a page at a time, each in a harder code.
      burned: The signal that damned her was forged. Moriyasu has the true text and can prove it.
      loyalty: The night clerk who once saved her life has gone on his payroll to meet a hospital bill.
    schemes: [rigged-ciphers, cable-tap, sleep-clinic]
  - id: colonel-hollin
    type: rogue-agent
    name: Colonel Wade Hollin
    want: An emergency big enough to make them reopen his disbanded section.
    method: Runs retired saboteurs who believe that their orders are still official.
    weakness: Files a full report of every crime to a head office that closed years ago.
    lieutenant: Sergeant Lomax Dupree, huge and trusting, has begun to check the signatures.
    presses:
      loyalty: The Spy’s old unit has rallied to him, and is keeping a bunk for her.
      good-fight: Hollin gives dirty jobs to boys from a reformatory. One asks her whether this is legal.
      vengeance: He called down fire on her partner’s position, and still lectures on it as a success.
    schemes: [phantom-bombers, invented-underground, dead-mediator]
  - id: stavros-kalamidis
    type: rogue-agent
    name: Stavros Kalamidis
    want: One enormous payment for thirty years of being shot at on a clerk’s wage.
    method: Visits old comrades with a bottle, and leaves with an impression of their keys.
    weakness: Has bought the olive farm in his real name, and telephones it about the rain.
    lieutenant: Nuray Esen drives. She takes her fee in advance and counts it twice.
    presses:
      way-out: Kalamidis has cut the takings in two. Half would keep the Spy hidden for life.
      loyalty: He once carried her over a frontier with a bullet in his hip. He asks for a day’s start.
      love: He introduced her to her lover, and is the only other person who knows the address.
    schemes: [sold-escape-line, hostage-paintings, pension-ledger]

  - id: beatrix-oberlin
    type: corporation
    name: Dr Beatrix Oberlin
    want: Whole nations unable to get through a week without Oberlin Pharmaceutical.
    method: Endows hospitals, and keeps a key to every dispensary and doctor in them.
    weakness: Needs a daily injection, which only one disgruntled chemist can make.
    lieutenant: Herr Stucki of Complaints, who wears rubber gloves to shake hands.
    presses:
      good-fight: Oberlin’s free clinics treat a million children, and will shut the day the Spy wins.
      love: The tablets that keep the Spy’s lover alive come from Oberlin, thirty at a time.
      curiosity: A trial register lists the Spy as Subject 12, during a month that she cannot remember.
    schemes: [cornered-serum, painted-plague, docile-salt]
  - id: cornelis-terhaag
    type: corporation
    name: Cornelis Terhaag
    want: A world in which no cargo or passenger moves except by Terhaag Line.
    method: Buys his rivals’ pilots and telegraphists, then their firms at the inquest.
    weakness: His fleet is mortgaged twice over, and the two banks have never been introduced.
    lieutenant: Purser Da Luz, who enters each killing in the accounts under Breakages.
    presses:
      way-out: A cabin is held for the Spy on every Terhaag ship, with no questions at the far end.
      vengeance: The Spy’s brother was mate of a freighter that Terhaag scuttled for the insurance.
      homeland: The grain that feeds the Spy’s country comes in his ships. One cable from him turns them all about.
    schemes: [canal-wreck, foretold-crashes, cable-tap]
  - id: lady-garsdyke
    type: corporation
    name: Lady Honoria Garsdyke
    want: A cold, dark world that must come back to Garsdyke Collieries for its coal.
    method: Funds promising inventors, and keeps the dangerous ones down a disused pit.
    weakness: Holds control by a single share, which her estranged son has pawned.
    lieutenant: Idris Maddock, a shot-firer who takes a canary everywhere he goes.
    presses:
      homeland: Lady Garsdyke owns every pit in the Spy’s home county, and will shut one for each affront.
      good-fight: Widows of a hushed-up pit fire hand the Spy their savings and ask for justice.
      way-out: Garsdyke dines with the one official who can sign the Spy’s release, and has the form.
    schemes: [oil-blight, high-dam, sun-veil]
  - id: otavio-brandao-reis
    type: corporation
    name: Otávio Brandão Reis
    want: Ruins bought cheap, and the contract for Reis Concrete to rebuild on them.
    method: Wins repair work with the lowest bid, and leaves something in the foundations.
    weakness: Builds a model of each project beforehand and longs to show it to somebody.
    lieutenant: Iolanda Prates, a surveyor who estimates casualties on a pocket slide rule.
    presses:
      vengeance: The Spy’s parents lived on the ninth floor of a Reis block. He had saved on the steel.
      curiosity: Every building of his has one room that is not on the plans. She has been sent a key.
      good-fight: He houses his labourers’ families on the site, where any raid will reach them first.
    schemes: [earthquake-engine, high-dam, registry-fire]

  - id: nunzio-carraveo
    type: crime-lord
    name: Nunzio Carraveo
    want: To die respectable, with his conviction and all who recall it wiped away.
    method: Runs the city’s dustcarts, and has everything read before it is burnt.
    weakness: His granddaughter, a law student, thinks him honest and has the run of his desk.
    lieutenant: Tino Scalzetti shaves him each morning, and takes the day’s orders in the mirror.
    presses:
      burned: The order that ruined the Spy was torn up and thrown away. Carraveo has all the pieces.
      vengeance: He had her informant drowned, then sent a wreath with her code name on the ribbon.
      love: Carraveo took her lover off the streets at nine, and has the only proof of an old stabbing.
    schemes: [registry-fire, printed-election, five-judges]
  - id: celeste-serpa
    type: crime-lord
    name: Celeste Lau Serpa
    want: A government of her own, too compromised or too broke to say no.
    method: Lets officials win at her floating casinos for exactly one year.
    weakness: Honours any bet made before witnesses, however much it costs her.
    lieutenant: Lucky Fonseca, head croupier, collects overdue markers with a lead-cored rake.
    presses:
      way-out: Serpa offers one hand of baccarat, a new life for the Spy against ten years’ service.
      love: The Spy’s lover has signed for losses that no salary could meet, and has not told her.
      burned: The officer who framed the Spy owes Serpa a fortune, and could be made to confess.
    schemes: [sleep-clinic, perfect-secretaries, bad-money]
  - id: captain-rakotte
    type: crime-lord
    name: Captain Désiré Rakotte
    want: Tribute from a great power, paid in gold and in front of the newsreels.
    method: Steals what cannot be replaced, using the cranes and crews of his salvage fleet.
    weakness: His captains elect him yearly, and the vote is next week.
    lieutenant: Bosun Marie-Ange dived for pearls, and prefers to settle quarrels under water.
    presses:
      vengeance: Rakotte set the Spy’s team adrift without water. She was the one who lasted.
      loyalty: A friend she gave up for dead is alive in his engine room, working off a ransom.
      homeland: He flies an ensign taken from her country’s navy, upside down, and sends her snapshots.
    schemes: [captive-submarine, cornered-serum, hostage-paintings]
  - id: mother-zabrana
    type: crime-lord
    name: Mother Zabrana
    want: Ration books again, for she was never so rich or so loved as in the blockade.
    method: Fills her cellars with whatever is about to run short, then sees that it does.
    weakness: Can throw nothing away, including thirty years of incriminating delivery notes.
    lieutenant: Her son Miklos, fifty, who breaks arms and is not allowed to smoke.
    presses:
      way-out: Zabrana’s lorries cross every frontier unsearched, and one has a space the Spy’s size.
      good-fight: A whole slum eats on Zabrana’s credit, and its children work off the debt in minefields.
      loyalty: The Spy’s network gets its papers and petrol from Zabrana, who knows all their doorbells.
    schemes: [painted-plague, oil-blight, salted-island]

  - id: professor-ravindral
    type: megalomaniac
    name: Professor Anand Ravindral
    want: To prove, at full scale, the theory of the earth that the Academy laughed at.
    method: Spends a mining fortune on expeditions from which the staff do not return.
    weakness: Will halt any countdown to rebut a claim that his arithmetic is wrong.
    lieutenant: Dr Greta Lisk, his eternal assistant, who did the arithmetic.
    presses:
      curiosity: He predicts three natural wonders to the minute, and invites the Spy to watch the fourth.
      good-fight: Two hundred of his students think they are ending famine, and will shield him bodily.
      homeland: The Spy’s own science ministry gave him his first grant, and wants his results saved.
    schemes: [sun-veil, ice-furnace, earthquake-engine]
  - id: prince-leontin
    type: megalomaniac
    name: Prince Leontin of Varrau
    want: The throne his grandfather lost, with a grateful people calling him to it.
    method: Pays colonels and broadcasters in dukedoms, redeemable on the day.
    weakness: Is a chauffeur’s son, as the midwife, still living, could testify.
    lieutenant: Countess Ottilie Zenn, eighty, with a swordstick and a list.
    presses:
      homeland: The throne he claims is that of the Spy’s own country, and her father drinks to him.
      love: He courted her under another name, meant every word, and now offers her half a throne.
      loyalty: The Spy’s old commander has sworn him an oath, and asks her to trust an old man’s judgement.
    schemes: [palace-guard, radio-doctor, invented-underground]
  - id: ambrose-okonta
    type: megalomaniac
    name: Sir Ambrose Okonta
    want: Mankind run to one sensible timetable, drawn up by himself.
    method: Forecasts what people will do from a hangar full of punched cards.
    weakness: Has no answer to an opponent who decides things by tossing a coin.
    lieutenant: Mr Pym-Adair carries two stopwatches and gives one warning.
    presses:
      curiosity: Wherever the Spy goes, an envelope is waiting that describes what she has just done.
      way-out: His tables show one date on which she could quit and live to be old. He will trade it.
      burned: The Spy was dismissed because his machine rated her likely to defect. He still thinks so.
    schemes: [perfect-secretaries, docile-salt, printed-election]
  - id: lavinia-del-orme
    type: megalomaniac
    name: Lavinia del Orme
    want: An audience of millions that can never again tire of her.
    method: Stages crimes with her old studio’s actors, carpenters and effects men.
    weakness: Is nearly blind from the arc lamps, and moves by chalk marks on the floor.
    lieutenant: Buck Tolliver, a stunt man who has been killed in ninety pictures.
    presses:
      love: The Spy’s lover was cast in the part by del Orme, and has lately stopped using the script.
      curiosity: A film shot before the Spy was recruited shows her first mission, scene for scene.
      vengeance: The Spy’s sister was del Orme’s stand-in on the night the set burnt, with the doors locked.
    schemes: [radio-doctor, docile-salt, cobalt-lightship]

  - id: doctor-wennerholt
    type: sociopath
    name: Dr Emil Wennerholt
    want: To measure exactly how much fright it takes to turn a city on itself.
    method: Starts a rumour, supplies one piece of proof and takes a room with a view.
    weakness: Cannot read a face, and relies on his nurse to tell him who is lying.
    lieutenant: Nurse Tuula Kivi, who smiles on his behalf and is tired of it.
    presses:
      curiosity: He posts the Spy his case notes on her. They are right, and the last page is missing.
      burned: As the service’s psychiatrist he certified her unsound, to see what she would do.
      good-fight: His next trial needs a crowded school. He will cancel it if the Spy picks him another.
    schemes: [painted-plague, invented-underground, bad-money]
  - id: bunny-ashgrove
    type: sociopath
    name: Peregrine “Bunny” Ashgrove
    want: To win a club wager that he can bring governments to panic within the month.
    method: Hires the best of everything by telephone, usually from the bath.
    weakness: His money is in trust, and one elderly solicitor can stop the cheques.
    lieutenant: Hobday, the valet, a former hangman who guesses weights aloud.
    presses:
      curiosity: To make it sporting he sends the Spy a rhymed clue each day, and each is true.
      vengeance: He ran down her closest friend in a road race, and cannot recall the name.
      loyalty: He has drawn her colleagues in a sweepstake, and telephones to say whose ticket is next.
    schemes: [phantom-bombers, vanished-train, foretold-crashes]
  - id: ines-valcourt
    type: sociopath
    name: Inês Valcourt
    want: To bury every judge, spymaster and friend who did well out of her treason trial.
    method: Marries whoever has the access she needs, and looks well in black.
    weakness: Must be there to see it happen, near enough to be recognized.
    lieutenant: Mr Quill, an undertaker who has proposed to her after every funeral.
    presses:
      vengeance: Valcourt’s third husband was the Spy’s father. The doctor put it down to his heart.
      love: The Spy’s old flame has just announced an engagement to Valcourt, and taken out insurance.
      way-out: Valcourt has five spotless identities left over, and lays them out for the Spy to choose.
    schemes: [five-judges, maiden-voyage, reunion-dinner]
  - id: edith-voll
    type: sociopath
    name: Miss Edith Voll
    want: To own important people as others own porcelain, in complete sets.
    method: Was governess to the best families, and knows what each child is afraid of.
    weakness: Keeps her evidence in a doll’s house, and would run into a fire for it.
    lieutenant: Young Anatole, her first charge, is now a grey strangler with lovely manners.
    presses:
      love: The Spy’s lover grew up under Voll, and still writes every Sunday, telling everything.
      loyalty: Pride of place in the collection goes to the Spy’s chief, who begs her not to ask why.
      curiosity: Voll calls the Spy by a nursery name that she had forgotten and never told a soul.
    schemes: [perfect-secretaries, sleep-clinic, false-defector]

  - id: farid-desmarais
    type: arms-dealer
    name: Farid Desmarais
    want: A war, anywhere, before the loan on his two million surplus rifles falls due.
    method: Keeps a brother-in-law on each general staff and alarms them by turns.
    weakness: Half his stock has rusted solid, and the customers have not opened the crates.
    lieutenant: Gunnar Sele, the demonstrator, who is deaf and never misses.
    presses:
      good-fight: The rebels the Spy believes in get their cartridges from him, on credit he can stop.
      vengeance: He sold her unit ammunition filled with sand. Four of them found out under fire.
      homeland: The rifles came from her own country’s arsenals, and her minister took ten per cent.
    schemes: [border-incident, salted-island, dead-mediator]
  - id: dolores-kincannon
    type: arms-dealer
    name: Dolores Kincannon
    want: Such dread that every state buys her missiles and every home her shelter.
    method: Invents the threat in one laboratory and the remedy in the one next door.
    weakness: Believes her own brochures, and bolts underground at the sound of a siren.
    lieutenant: Chip Landry, vice-president of sales, who garrottes with a tape measure.
    presses:
      homeland: Every missile guarding the Spy’s country needs a part that only Kincannon makes.
      curiosity: Kincannon’s catalogue has an Item 90, with no picture, that three spies died asking about.
      love: Two berths in the deepest shelter are booked for the Spy and her lover, who has accepted.
    schemes: [phantom-bombers, cobalt-lightship, border-incident]
  - id: baron-gvelani
    type: arms-dealer
    name: Baron Vakhtang Gvelani
    want: To foreclose on a small country that never paid for its artillery.
    method: Lends guns to the desperate, and reads them the small print afterwards.
    weakness: Keeps any contract to the letter, even one that has been tampered with.
    lieutenant: Maître Solange Bru, a notary with a derringer in her seal case.
    presses:
      way-out: He has bought up every warrant and bounty on the Spy, and could tear up the lot.
      burned: The Spy was sacked over a missing shipment. It is in his warehouse, with her tags on.
      homeland: The Spy’s own country is next in his ledger, and he will forgive the debt if she goes home.
    schemes: [palace-guard, treaty-page, printed-election]
  - id: hedwig-stahlau
    type: arms-dealer
    name: Hedwig Stahlau
    want: To see her confiscated steelworks in ruins, with all who had a hand in the taking.
    method: Supplies both sides of small wars, and takes her fee in errands.
    weakness: Stamps her proof mark on every piece, down to the detonators.
    lieutenant: Old Wenzel, her foreman, tests each bulletproof vest with a volunteer inside.
    presses:
      burned: Stahlau and the Spy were scapegoats for one scandal. Either could clear the other.
      vengeance: The bomb that killed the Spy’s teacher came from Stahlau, who will sell the buyer’s name.
      good-fight: Stahlau’s enemies really did use slave labour, and the Spy is all that protects them.
    schemes: [five-judges, maiden-voyage, high-dam]

  - id: aubrey-lisle
    type: double-agent
    name: Aubrey Lisle-Carne
    want: The service he was passed over to lead, delivered whole to his other masters.
    method: Heads every hunt for the traitor, and always catches one.
    weakness: His foreign controller has stopped answering, and he is frantic for a word.
    lieutenant: Mrs Tibbet of Registry, who can make a person’s file say anything.
    presses:
      burned: The Spy was the last traitor he caught. He writes kindly, offering to reopen her case.
      loyalty: He recruited her, stood by her mother’s grave, and has never yet asked for anything.
      homeland: Exposing him would void twenty years of her country’s work and lose it every ally.
    schemes: [false-defector, reunion-dinner, rigged-ciphers]
  - id: milena-vrabec
    type: double-agent
    name: Milena Vrabec
    want: An end to every paper and person that could show she served six masters.
    method: Interprets at secret meetings, and tells each side something slightly different.
    weakness: Talks in her sleep, in the one language she claims not to know.
    lieutenant: Jonas Eckel, a forger who is going blind and hiding it from her.
    presses:
      burned: Vrabec’s worst treason was done under the Spy’s name, and the Spy is still paying for it.
      way-out: If Vrabec succeeds, the last trace of the Spy goes too, and nobody will come looking.
      vengeance: One word that Vrabec chose to mistranslate put the Spy’s partner before a firing squad.
    schemes: [registry-fire, sold-escape-line, reunion-dinner]
  - id: rustam-vakharia
    type: double-agent
    name: Rustam Vakharia
    want: To be the only channel between East and West, and draw commission both ways.
    method: Passes in each camp for its man in the other, and betrays every rival source.
    weakness: Needs a pocket diary to remember what he has told to whom.
    lieutenant: Perpetua Shaw, a failed novelist, keeps his stories straight and wants a byline.
    presses:
      love: The Spy’s lover is his courier, and believes that every packet goes to the right side.
      burned: He buys each camp’s trust with one agent a year. Last year’s was the Spy.
      curiosity: A third service pays him, in coins of a country that no longer exists. He can introduce her.
    schemes: [perfect-secretaries, cable-tap, rigged-ciphers]
  - id: major-tesfane
    type: double-agent
    name: Major Dawit Tesfane
    want: To hand a country over helpless, and govern it for the power that pays him.
    method: Serves as the perfect liaison officer, with a pass to every depot and ministry.
    weakness: His paymasters have promised the same post to another man, in writing.
    lieutenant: Corporal Yelena Brisk, his driver, who has orders to shoot him if he wavers.
    presses:
      homeland: The country he is selling is the Spy’s own, and it has just given him its highest medal.
      vengeance: He won his promotion in an ambush he arranged. The Spy’s cousin led the patrol.
      love: The Spy nearly married him. He still has the ring, and has put her on the list to be spared.
    schemes: [palace-guard, treaty-page, oil-blight]

  - id: tomas-iriarte
    type: terrorist
    name: Tomás Iriarte
    want: To terrify the ports and shipowners who let his people drown within sight of land.
    method: Has a survivor or an orphan of the wreck in every dock gang and galley.
    weakness: Cannot hear a distress call and fail to answer it.
    lieutenant: Little Sabe, pulled from the water at six, now twenty and good with fuses.
    presses:
      vengeance: His first bomb, in a shipping office, killed the Spy’s mother at the ticket counter.
      good-fight: All that he says about the wreck is true, and no court will hear it unless the Spy makes it.
      love: The Spy’s lover was the harbour radio operator that night, and obeyed the order not to reply.
    schemes: [sea-gates, maiden-voyage, canal-wreck]
  - id: oona-tarrasch
    type: terrorist
    name: Oona Tarrasch
    want: The release of the nineteen comrades who went to prison while she got away.
    method: Takes hostages of a kind nobody has thought to guard, and never bluffs.
    weakness: She bought her escape with their names, and a retired warder has the list.
    lieutenant: Felix Amadou, a philosophy lecturer who drafts the ultimatums and faints at blood.
    presses:
      loyalty: One of the nineteen is the Spy’s own agent, left inside by a service that will not own him.
      love: Tarrasch has taken the Spy’s lover as a go-between, to be returned if all goes well.
      good-fight: The prisoners are being tortured. Tarrasch gives the Spy proof, and the next man’s name.
    schemes: [vanished-train, captive-submarine, hostage-paintings]
  - id: pavel-orlik
    type: terrorist
    name: Pavel “Nought” Orlik
    want: The end of money and property, and of the state that keeps the score.
    method: Was a bank examiner, and commands cells of tellers who have never met.
    weakness: Has a savings account, and cannot bring himself to close it.
    lieutenant: Bettina Roux, an heiress who pays for everything and is despised for it.
    presses:
      burned: His cells sheltered the Spy when her own side froze her account and took her name.
      way-out: He asks who could hunt her in a world with no payroll for the hunters.
      good-fight: He buys poor families’ debts and burns them in the street. They stone her when she comes.
    schemes: [registry-fire, bad-money, cable-tap]
  - id: nell-rusk
    type: terrorist
    name: Nell Rusk
    want: Every engine and turbine stopped, and people too afraid to start them again.
    method: Once a crash investigator, she knows the one bolt that matters in any machine.
    weakness: Will travel only by horse, sail or bicycle, and so can always be overtaken.
    lieutenant: Tama Whitlock, steeplejack, can get on to any roof with a sack of spanners.
    presses:
      curiosity: Rusk resigned after hearing one cockpit recording. The spool arrives in the Spy’s post.
      loyalty: The mechanic who kept the Spy alive for years has joined Rusk, and begs the Spy not to fly.
      way-out: Rusk’s followers farm a valley with no road or telephone. The Spy sleeps well there.
    schemes: [foretold-crashes, oil-blight, high-dam]

  - id: doctor-han
    type: crusader
    name: Dr Han Seol-mi
    want: Universal disarmament, with or without the consent of mankind.
    method: Calls on the guilty consciences of the scientists who built the bomb with her.
    weakness: Has never seen anyone die, and could not go on if it happened before her.
    lieutenant: Lucas Verhey, once a bomb aimer, does whatever she must not be told about.
    presses:
      good-fight: Han hands the Spy the generals’ own death toll for the next war, and asks for a better cure.
      way-out: Han’s peace would have no use for spies. The Spy is asked what she wanted to be at sixteen.
      curiosity: The world nearly ended one night last April. Han will tell the Spy how, in person only.
    schemes: [cobalt-lightship, docile-salt, captive-submarine]
  - id: doctor-mbeleko
    type: crusader
    name: Dr Josiah Mbeleko
    want: To make rich cities feel what his fever ship felt when no port would take it.
    method: Travels as a famous healer, with crates that no customs man likes to open.
    weakness: Will stop to treat any sick child, whatever is on his heels.
    lieutenant: Matron Agnes Thule, who survived the ship and has forgiven even less.
    presses:
      good-fight: His is the only hospital for six hundred miles, and it closes on the day of his arrest.
      love: He kept the Spy’s lover alive aboard the fever ship, and has now written to ask a favour.
      way-out: There is a job for her running his launch upriver, where nobody asks for a surname.
    schemes: [cornered-serum, painted-plague, sea-gates]
  - id: judge-szalai
    type: crusader
    name: Judge Renata Szalai
    want: Every state secret dragged into print, whoever is killed by the reading.
    method: Turns the witnesses from her suppressed inquiry into burglars.
    weakness: Will not tell a lie, even to a direct question about her plans.
    lieutenant: Dermot Flay, a court shorthand writer who forgets nothing he has heard.
    presses:
      burned: Szalai will publish the file that clears the Spy, together with all the rest.
      good-fight: Szalai has evidence of a massacre by the Spy’s own side, and asks her to swear to it.
      loyalty: The galley proofs name the Spy’s oldest friend, who is still under cover and cannot run.
    schemes: [pension-ledger, sleep-clinic, rigged-ciphers]
  - id: aurelio-roth
    type: crusader
    name: Aurelio Huamán Roth
    want: The cities emptied and the earth handed back to its animals.
    method: Spends the bequests to his wildlife fund on engineers and remote estates.
    weakness: Owns the last pair of a kind of crane, and would give up anything for the egg.
    lieutenant: Katinka Marais, once a big-game hunter, who now shoots only people.
    presses:
      curiosity: One valley on his estates is fenced to keep something in. The wardens will not say what.
      homeland: His map of the future shows her country as marsh, with a note on the expected wildfowl.
      vengeance: The Spy’s partner trespassed on his reserve. He returned the wristwatch and praised the lions.
    schemes: [sun-veil, earthquake-engine, ice-furnace]
