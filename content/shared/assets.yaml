# Examples of Assets: things a spy reveals were arranged all along. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: saw-bootlace
    kind: gadget
    title: The Left Bootlace
    text: Under the waxed cotton runs a surgeon’s wire saw. You threaded it at breakfast, reasoning that guards take the gun and leave the boots.
    use: Tied to a chair, or on the wrong side of one iron bar.
  - id: flash-compact
    kind: gadget
    title: Magnesium Compact
    text: A press photographer repacked the powder for you. Open it facing outward, shut your eyes, and the room is blind for a count of ten.
    use: Three pistols between you and the door.
  - id: ribbed-waistcoat
    kind: gadget
    title: A Very Stiff Waistcoat
    text: Your tailor wept, but he sewed in all forty steel plates. It is the reason you have declined to dance this evening.
    use: A bullet or a blade that should have ended the matter.
  - id: antidote-lozenge
    kind: gadget
    title: After-Dinner Antidote
    text: The service chemist studied your host’s last three funerals and made you up a lozenge. You took it with the soup.
    use: Something bitter at the bottom of the glass.
  - id: voice-in-the-bath
    kind: gadget
    title: Twenty Minutes of Bathing
    text: A pocket tape machine plays you splashing and singing off key. You recorded it on Sunday and left it running behind a bolted door.
    use: Watchers who must swear you never left the room.
  - id: aniseed-heel
    kind: gadget
    title: The Pepper Heel
    text: Stamp twice and your shoe leaks cayenne and aniseed. A retired poacher built it for you in return for a word with the magistrate.
    use: Dogs on your scent and open country ahead.
  - id: cord-belt
    kind: gadget
    title: Ninety Feet of Belt
    text: A parachute rigger plaited your belt from silk cord. Pull the tab and it runs out into a line, with the buckle for a hook.
    use: A high window and boots on the stairs.
  - id: vanishing-ink
    kind: gadget
    title: The Forgetful Pen
    text: Whatever it writes looks binding for an hour, then fades to clean paper. This morning you took care to fill it from the green bottle.
    use: A confession, cheque or register you had to sign.
  - id: air-flask
    kind: gadget
    title: A Flask of Nothing
    text: Your hip flask holds six minutes of compressed air. A navy diver fitted the valve, and you practised in the hotel pool before dawn.
    use: Gas under the door, or a car going off the quay.
  - id: hearing-aid
    kind: gadget
    title: Borrowed Deafness
    text: The hearing aid you have fussed with all week is tuned to the guards’ radios. You have heard each order as soon as they have.
    use: An ambush waiting round the next corner.
  - id: magnet-case
    kind: gadget
    title: Magnetic Cigarette Case
    text: The lining came out of a radar set. You made a point of laying it on the tape recorder each time you offered a smoke.
    use: A recording of something you should not have said.
  - id: sobering-ring
    kind: gadget
    title: The Sobering Ring
    text: Twist the stone and a needle delivers enough stimulant to wake a carthorse. You had the doctor load it when you saw the guest list.
    use: Drugged, dazzled or about to say yes.
  - id: ambulance
    kind: cover
    title: A Case of Typhoid
    text: You booked it yesterday for a patient of your description, suspected of typhoid. It arrives on the minute with its bell going.
    use: A cordon that is searching every car.
  - id: wedding-card
    kind: cover
    title: The Bride’s Side
    text: One magnificent fish kettle, sent ahead, got you an invitation by return. Both families assume that you belong to the other one.
    use: Pursuers at your heels and a party next door.
  - id: reversible-coat
    kind: cover
    title: Coat with Two Careers
    text: Camel hair outside, tram conductor’s serge within. A theatre dresser lined it for you and hid the cap in the shoulder padding.
    use: Your description has gone out to every patrol.
  - id: inspector-of-prisons
    kind: cover
    title: Inspector of Cells
    text: Last week you wrote to the governor, on ministry paper, that an inspector would test his staff by getting arrested. Show the carbon.
    use: Booked, searched and locked up for the night.
  - id: hearse
    kind: cover
    title: The Eleven O’Clock Hearse
    text: Oak, brass handles and air holes, as you specified. The export papers for the deceased are in perfect order, and the mourners are on a day rate.
    use: A frontier closed to the living.
  - id: rally-entry
    kind: cover
    title: Car Number Forty-One
    text: You entered the mountain rally under a false name and left the coupé in a barn. Today the police are holding the road open for you.
    use: A chase in which you need every light to be green.
  - id: beekeeper
    kind: cover
    title: Six Hives and a Veil
    text: The lorry, the gloves and the bees are hired by the week. You drove this road daily until the sentries learned to wave from a distance.
    use: A checkpoint where your face is known.
  - id: second-oboe
    kind: cover
    title: Second Oboe
    text: The real one is at the seaside at your expense, and the tailcoat fits. The touring orchestra travels on a single visa and is counted by the case.
    use: No papers, and an hour to leave the country.
  - id: glider
    kind: cover
    title: Glider on the Ridge
    text: That bad landing you made up here with the flying club was deliberate. The machine is still pegged down, nose to the drop.
    use: Cornered on high ground with the road cut.
  - id: honorary-consul
    kind: cover
    title: A Very Small Embassy
    text: A republic of nine thousand souls made you honorary consul after you paid for its fire engine. The post comes with a flag and immunity.
    use: A policeman’s hand on your shoulder.
  - id: grain-barge
    kind: cover
    title: The Bargee’s Wife
    text: You have been married, on paper, to the master of a grain barge since spring. He is at the lock now, with your washing on the line.
    use: Police on every road and platform out of town.
  - id: masked-ball
    kind: cover
    title: The Back of the Horse
    text: The front half of the pantomime horse is a student you hired on Monday. He has been waiting by the cloakroom with the rear unbuttoned.
    use: Picked out across a crowded ballroom.
  - id: pawn-ticket
    kind: cache
    title: Pawned for Safe Keeping
    text: You pledged a trombone in March and have kept up the interest. Rolled inside the bell are a passport and money in three currencies.
    use: Stripped of everything, including your name.
  - id: hatbox-surgery
    kind: cache
    title: Surgery in a Hatbox
    text: Morphine, sutures and two bottles of plasma wait in the station cloakroom. You packed them yourself and marked the lid “Aunt’s, fragile”.
    use: A wound you cannot take to a hospital.
  - id: stuffed-bear
    kind: cache
    title: Inside the Bear
    text: When you toured the house as a paying visitor, you pushed an oilskin packet down the stuffed bear’s throat. It holds a loaded revolver.
    use: Frisked at the door and outnumbered inside.
  - id: library-book
    kind: cache
    title: Volume Nine
    text: The city library last lent its history of land drainage in 1911, so you chose that spine for the duplicate negatives.
    use: The evidence has been seized or burned.
  - id: family-vault
    kind: cache
    title: The Family Vault
    text: The family never lived. You bought the tomb in their name and furnished it with a camp bed, a stove and a fortnight’s tins.
    use: Every hotel and safe house is being watched.
  - id: lobster-pot
    kind: cache
    title: The Yellow Lobster Pot
    text: Haul on the third float past the harbour light. You sank a rubber suit, fins and a compass there while pretending to fish.
    use: Run to the water’s edge with no boat.
  - id: sash-weights
    kind: cache
    title: Sash Weights
    text: Posing as a joiner, you rehung the windows of your lodgings. The weights on the cords are gold, under a coat of grey paint.
    use: A hired gun who would listen to a better offer.
  - id: organ-radio
    kind: cache
    title: Wireless in the Organ Loft
    text: Your gift to the restoration fund bought an afternoon alone with the pipes. The transmitter is in the bellows and the spire is its aerial.
    use: Cut off from home with the telephones tapped.
  - id: dry-cleaner
    kind: cache
    title: Ready on Thursday
    text: A cleaner in each district of town is holding a complete outfit for you. Every jacket has a comb and a taxi fare in the pocket.
    use: Soaked, bloodstained and due at dinner.
  - id: snow-hut
    kind: cache
    title: The Shepherd’s Rafters
    text: In August you carried skis, a white smock and a pound of chocolate up to the hut. The herdsman took you for a botanist.
    use: Hunted above the snow line in town shoes.
  - id: soap-keys
    kind: cache
    title: Keys in the Geraniums
    text: While the caretaker slept, you pressed his keys into soap. A full set of copies has been lying in the window box ever since.
    use: A door has locked behind you.
  - id: real-article
    kind: cache
    title: The Real One
    text: What you have guarded so bravely is a copy. The original went into the post, addressed to you, within ten minutes of your getting it.
    use: Forced to hand over the prize.
  - id: night-vet
    kind: contact
    title: The Racecourse Vet
    text: You once kept her name out of a doping inquiry. She has left the stable door unlatched tonight and boiled her smallest instruments.
    use: A bullet to be removed with no report filed.
  - id: switchboard
    kind: contact
    title: The Trunk Operator
    text: Ever since you got the operator’s brother out of a labour camp, all your calls appear to come from the Ministry of Fisheries.
    use: They have traced the line.
  - id: taxi-rank
    kind: contact
    title: The Whole Taxi Rank
    text: Whistle, and fourteen cabs will break down across the junction behind you. It was your money that saw the drivers through their strike.
    use: A black saloon gaining in the mirror.
  - id: barrister
    kind: contact
    title: Counsel in a Dressing Gown
    text: Your lawyer has instructions to act if you fail to ring by midnight. He is at the front desk now with a writ and a judge he woke for it.
    use: Held without charge in a back room.
  - id: gossip-columnist
    kind: contact
    title: Page Five
    text: You promised a gossip columnist the scandal of the year at this address. She bursts in on cue, with two photographers.
    use: A killing that depends on there being no witnesses.
  - id: double
    kind: contact
    title: Your Understudy
    text: An actor with your build and your walk is on a weekly retainer. Tonight’s engagement was to insult a bishop, memorably, across town.
    use: A witness puts you at the scene.
  - id: sewer-foreman
    kind: contact
    title: The Man Under the Street
    text: Below the nearest manhole waits the sewer foreman, with a lamp and waders in your size. You asked him at his twins’ christening.
    use: A blind alley with both roofs covered.
  - id: indignant-spouse
    kind: contact
    title: The Indignant Spouse
    text: A friend from drama school sits in the lobby wearing a wedding ring. You arranged that if you ordered champagne, there would be a scene.
    use: An evening that is going far too well.
  - id: shoeshine-union
    kind: contact
    title: Eyes at Ankle Height
    text: The bootblacks on the square are paid double to notice police boots. A rag over the left shoulder tells you to keep walking.
    use: The rendezvous is a trap.
  - id: crop-sprayer
    kind: contact
    title: The Crop Sprayer
    text: You cleared the debt on her biplane and asked only that she watch for a red scarf. She lays half a mile of white dust for you to run behind.
    use: Caught in the open by riflemen.
  - id: old-forger
    kind: contact
    title: A Second Opinion
    text: Every paper you are given goes first to the old forger who taught you. He spotted this one on Monday, and you have been playing along.
    use: Orders or a map that turn out to be false.
  - id: convent-gate
    kind: contact
    title: Sister Portress
    text: You ran penicillin to the convent during the siege and sent word that you might call. The gate opens just wide enough, and just once.
    use: A house-to-house search closing in.
  - id: gambling-sergeant
    kind: weak-link
    title: The Sergeant’s IOUs
    text: You bought up his card debts from three different clubs. Each time he forgets to lock something, you tear one up where he can see.
    use: A cell with one man on the night shift.
  - id: passed-over-deputy
    kind: weak-link
    title: Nineteen Years a Deputy
    text: Over lunch you explained who would get the big office if the chief had one public failure. The deputy asked for the cheese and a date.
    use: An order for your arrest needs a second signature.
  - id: poet-interrogator
    kind: weak-link
    title: The Interrogator’s Poems
    text: He writes under a pen name, and you are the publisher who has been so encouraging. Quote his third stanza and he sends the guards out.
    use: The questioning is about to turn rough.
  - id: armourer
    kind: weak-link
    title: The Unpaid Armourer
    text: Her wages are five months late, so you made up the arrears. Every rifle she issued this morning is short of its firing pin.
    use: Stood against a wall.
  - id: filing-clerk
    kind: weak-link
    title: A Clerk in Registry
    text: You got his daughter an audition at the conservatoire. In return, your file now holds the face and fingerprints of a dead piano teacher.
    use: They are checking who you really are.
  - id: homesick-chauffeur
    kind: weak-link
    title: The Homesick Chauffeur
    text: Since Easter you have carried letters from his village, and the last held a boat ticket. He will take the bend slowly, doors unlocked.
    use: Being taken for a drive in the woods.
  - id: doctor-with-scruples
    kind: weak-link
    title: A Doctor with Scruples
    text: You showed the staff physician what became of her last few patients. She said nothing, but the syringe she is holding is full of saline.
    use: The truth drug, or something more final.
  - id: villains-mother
    kind: weak-link
    title: The Chief’s Mother
    text: You have lost to her at cards every Wednesday for a year. She thinks you are lovely, and she is coming downstairs to see about the noise.
    use: At the mercy of the head of the house.
  - id: sparring-partner
    kind: weak-link
    title: The Bodyguard’s Dive
    text: He threw a title fight once, and you know who paid him. It was agreed in the washroom that he would go down to your second left.
    use: A fight you have no business winning.
  - id: radar-sweethearts
    kind: weak-link
    title: Sweethearts on Watch
    text: The two radar operators are forbidden to meet. You lent them a key to the boathouse and suggested an hour.
    use: Your boat or plane is about to show on the screen.
  - id: slighted-engineer
    kind: weak-link
    title: The Uncredited Inventor
    text: Her employer put his own name on her machine. You brought her the patent to read, and she has since left out one small, essential pin.
    use: The lever is pulled with you strapped underneath.
  - id: padded-accounts
    kind: weak-link
    title: The Tail’s Expenses
    text: The man following you claims for a team of four and works alone. You mentioned this to him, and now you write his reports together.
    use: Seen going where you had sworn not to go.
  - id: fuse-clock
    kind: planted
    title: Lights Out at Ten
    text: Calling to read the meter, you wired an alarm clock across the main fuse. You have kept one eye shut for the last minute to be ready.
    use: Surrounded in a brightly lit room.
  - id: chained-axle
    kind: planted
    title: Chain and Padlock
    text: On the way in you stopped to tie a shoelace behind their car. Its back axle is now shackled to the gatepost.
    use: They are running for the car to come after you.
  - id: rivals-cufflink
    kind: planted
    title: The Colonel’s Cufflink
    text: You lifted it at the opera and dropped it beside the safe. The search party is about to find it, with the colonel looking on.
    use: Suspicion is settling on you.
  - id: sugar-glass
    kind: planted
    title: A Pane of Sugar
    text: The glazier who came on Friday was in your pay and learned his trade at a film studio. You have been edging towards that window since.
    use: No way out but through the glass.
  - id: mattress-lorry
    kind: planted
    title: A Load of Mattresses
    text: A chalk mark on the balcony rail shows where to go over. You parked the open lorry beneath it at noon and paid the fine in advance.
    use: Pushed, dropped or obliged to leap.
  - id: false-diary
    kind: planted
    title: A Careless Diary
    text: You left it where a competent searcher would feel clever to find it. It puts your meeting at the zoo, and their best men have gone there.
    use: Your room has been searched and your plans read.
  - id: laundry-smoke
    kind: planted
    title: Smoke in the Linen Chute
    text: A bundle of damp sheets and a slow match went down the chute as you arrived. Four hundred guests are about to fill the stairs in pyjamas.
    use: Trapped upstairs with the lobby guarded.
  - id: beacon-transfer
    kind: planted
    title: The Travelling Beacon
    text: Their homing device turned up in your first unpacking. This morning you taped it under a dining car, and it is now making good time to the coast.
    use: They have been tracking you all along.
  - id: notary-envelope
    kind: planted
    title: In the Event of My Death
    text: A notary holds a fat envelope for the newspapers, unless you call for it in person. You sent your captor page one as a courtesy.
    use: They have no more reason to keep you alive.
  - id: loosened-bolts
    kind: planted
    title: Four Missing Bolts
    text: After your night’s work with a spanner, the footbridge will bear just one person who keeps to the left-hand girder.
    use: A whole squad a few strides behind.
  - id: bedside-microphone
    kind: planted
    title: Flowers from an Admirer
    text: The orchids you sent had a microphone among the roots. You heard your charming companion rehearse this speech, pauses and all.
    use: A declaration you might otherwise have believed.
  - id: advanced-clocks
    kind: planted
    title: Eleven Stolen Minutes
    text: Hired to wind the clocks, you put every one in the building forward. Let the other side gloat, for the real hour has yet to strike.
    use: The deadline has just passed.
