# Examples of Assets: things a spy reveals were arranged all along. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: saw-bootlace
    kind: gadget
    icon: boots
    title: The Left Bootlace
    text: They took the gun and left the boots. The left lace is a wire saw.
    use: Tied to a chair, or on the wrong side of one iron bar.
  - id: flash-compact
    kind: gadget
    era: cold-war
    icon: bright-explosion
    title: Magnesium Compact
    text: Open it facing outward and shut your eyes. You packed it with flash powder, enough to blind a room for a count of ten.
    use: Three pistols between you and the door.
  - id: ribbed-waistcoat
    kind: gadget
    icon: kevlar-vest
    title: A Very Stiff Waistcoat
    text: Your tailor wept, but he sewed in all forty steel plates. It is the reason you have declined to dance this evening.
    use: A bullet or a blade that should have ended the matter.
  - id: antidote-lozenge
    kind: gadget
    icon: pill
    title: After-Dinner Antidote
    text: You found out which poison your host prefers and took the antidote with the soup.
    use: Something bitter at the bottom of the glass.
  - id: voice-in-the-bath
    kind: gadget
    era: cold-war
    icon: bathtub
    title: Twenty Minutes of Bathing
    text: A pocket tape machine plays you splashing and singing off key. You recorded it on Sunday and left it running behind a bolted door.
    use: Watchers who must swear you never left the room.
  - id: aniseed-heel
    kind: gadget
    icon: sniffing-dog
    title: The Pepper Heel
    text: Stamp twice. The cayenne you loaded into your heel spills across the trail, and no dog will go near it.
    use: Dogs on your scent and open country ahead.
  - id: cord-belt
    kind: gadget
    icon: rope-coil
    title: Ninety Feet of Belt
    text: Your belt is plaited from parachute cord and unravels into a line, with the buckle for a hook.
    use: A high window and boots on the stairs.
  - id: vanishing-ink
    kind: gadget
    icon: fountain-pen
    title: The Forgetful Pen
    text: You signed with your own pen. In an hour the page will be blank.
    use: A confession, cheque or register you had to sign.
  - id: air-flask
    kind: gadget
    icon: scuba-tanks
    title: A Flask of Nothing
    text: Bite the valve and breathe slowly. You filled your hip flask with compressed air, and it holds six minutes. Start counting.
    use: Gas under the door, or a car going off the quay.
  - id: hearing-aid
    kind: gadget
    icon: human-ear
    title: Borrowed Deafness
    text: The hearing aid you have fussed with all week is tuned to the guards’ radios. You have heard each order as soon as they have.
    use: An ambush waiting round the next corner.
  - id: magnet-case
    kind: gadget
    era: cold-war
    icon: magnet
    title: Magnetic Cigarette Case
    text: The lining came out of a radar set. You made a point of laying it on the tape recorder each time you offered a smoke.
    use: A recording of something you should not have said.
  - id: sobering-ring
    kind: gadget
    icon: diamond-ring
    title: The Sobering Ring
    text: Twist the stone. A needle goes in, your heart kicks, and the room comes back into focus.
    use: Drugged, dazzled or about to say yes.
  - id: pocket-jammer
    kind: gadget
    era: modern
    icon: walkie-talkie
    title: Pocket Jammer
    text: Hold down the button on your car key. Every phone and radio within thirty metres goes dead for two minutes.
    use: A guard is about to call it in.
  - id: glare-glasses
    kind: gadget
    era: modern
    icon: spectacles
    title: Camera-Shy Glasses
    text: Infrared lamps in the frames have been on since you arrived. On every recording your head is a white blur.
    use: They are checking the camera footage.
  - id: palm-drone
    kind: gadget
    era: modern
    icon: delivery-drone
    title: Eye in the Sky
    text: It has been circling overhead since you threw it from the car park. Your watch shows every guard, and the one gap between them.
    use: Surrounded, with no idea which way to run.
  - id: printed-fingertip
    kind: gadget
    era: modern
    icon: finger-print
    title: Someone Else’s Thumb
    text: You lifted the director’s thumbprint from a wine glass and are wearing it in silicone.
    use: A scanner between you and the exit.
  - id: duress-code
    kind: gadget
    era: modern
    icon: smartphone
    title: The Other Passcode
    text: “All right. It’s 4417.” That code wipes the real phone and opens a very dull one that you spent a weekend filling.
    use: Forced to unlock your phone.
  - id: stun-charger
    kind: gadget
    era: modern
    icon: battery-pack
    title: Fully Charged
    text: Security handed your power bank back without a glance. Press both ends to his neck.
    use: An arm round your throat.
  - id: ambulance
    kind: cover
    era: cold-war
    icon: ambulance
    title: A Case of Typhoid
    text: You booked it yesterday for a patient of your description, suspected of typhoid. It arrives on the minute with its bell going.
    use: A cordon that is searching every car.
  - id: wedding-card
    kind: cover
    icon: linked-rings
    title: The Bride’s Side
    text: One magnificent fish kettle, sent ahead, got you an invitation by return. Both families assume that you belong to the other one.
    use: Pursuers at your heels and a party next door.
  - id: reversible-coat
    kind: cover
    icon: lab-coat
    title: Coat with Two Careers
    text: Round the corner, coat inside out, cap on. Four seconds, as you rehearsed it, and they run past a tram conductor.
    use: Your description has gone out to every patrol.
  - id: inspector-of-prisons
    kind: cover
    era: cold-war
    icon: window-bars
    title: Inspector of Cells
    text: Last week you wrote to the governor, on ministry paper, that an inspector would test his staff by getting arrested. Show the carbon.
    use: Booked, searched and locked up for the night.
  - id: hearse
    kind: cover
    icon: coffin
    title: The Eleven O’Clock Hearse
    text: Lie still. The air holes are by your left ear, the export papers are in order, and the driver has been paid not to open the lid.
    use: A frontier closed to the living.
  - id: rally-entry
    kind: cover
    era: cold-war
    icon: race-car
    title: Car Number Forty-One
    text: You entered the mountain rally under a false name and left the coupé in a barn. Today the police are holding the road open for you.
    use: A chase in which you need every light to be green.
  - id: beekeeper
    kind: cover
    icon: beehive
    title: Six Hives and a Veil
    text: You have driven a lorry of bees down this road every day for a week. The sentries now wave you through from a distance.
    use: A checkpoint where your face is known.
  - id: second-oboe
    kind: cover
    era: cold-war
    icon: clarinet
    title: Second Oboe
    text: An orchestra leaves tonight on one group visa. You paid the second oboe to stay behind, and the tailcoat fits.
    use: No papers, and an hour to leave the country.
  - id: glider
    kind: cover
    icon: hang-glider
    title: Glider on the Ridge
    text: It is where you pegged it down yesterday, nose to the drop. The wind is nearly right.
    use: Cornered on high ground with the road cut.
  - id: honorary-consul
    kind: cover
    icon: flying-flag
    title: A Very Small Embassy
    text: A republic of nine thousand souls made you honorary consul after you paid for its fire engine. The post comes with a flag and immunity.
    use: A policeman’s hand on your shoulder.
  - id: grain-barge
    kind: cover
    icon: ship-wheel
    title: A Berth on the Barge
    text: A grain barge is waiting at the lock. You have been on its crew list since spring, and your bunk is made up.
    use: Police on every road and platform out of town.
  - id: masked-ball
    kind: cover
    icon: carnival-mask
    title: Twelve Harlequins
    text: You hired twelve copies of your costume and gave eleven away. At your signal they all make for different doors.
    use: Picked out across a crowded ballroom.
  - id: delivery-rider
    kind: cover
    era: modern
    icon: scooter
    title: Five-Star Rider
    text: Helmet on, box on your back. You signed up last month, and there are two hundred riders in this jacket within a mile.
    use: A manhunt in the city centre.
  - id: online-life
    kind: cover
    era: modern
    icon: laptop
    title: Nine Years Online
    text: Let them search. You built nine years of holiday pictures, bad reviews and quarrels about football, and all of it checks out.
    use: Someone looks up your cover name.
  - id: support-ticket
    kind: cover
    era: modern
    icon: id-card
    title: Here About the Fault
    text: You broke their network this morning. You are also the engineer they sent for, and the ticket is in their system.
    use: Found in the server room.
  - id: summoned-car
    kind: cover
    era: modern
    icon: car-key
    title: No Driver
    text: An empty car comes round the corner with its back door open. You called it from your watch a minute ago. Dive.
    use: Under fire at the kerb.
  - id: film-permit
    kind: cover
    era: modern
    icon: clapperboard
    title: Permit to Film
    text: Shout “Cut!” You hold a permit to film an action scene on this street, and the police outside are there to keep it clear.
    use: Gunfire, a crash and fifty witnesses.
  - id: pawn-ticket
    kind: cache
    icon: trumpet
    title: Pawned for Safe Keeping
    text: You pawned a trumpet in March and have kept up the interest. Rolled inside the bell are a passport and money in three currencies.
    use: Stripped of everything, including your name.
  - id: hatbox-surgery
    kind: cache
    era: cold-war
    icon: first-aid-kit
    title: Surgery in a Hatbox
    text: Morphine, sutures, two bottles of plasma. The hatbox is where you left it, in the station cloakroom, and you can just about walk that far.
    use: A wound you cannot take to a hospital.
  - id: stuffed-bear
    kind: cache
    icon: bear-head
    title: Inside the Bear
    text: Reach down the stuffed bear’s throat. The revolver has been there since you took the guided tour.
    use: Frisked at the door and outnumbered inside.
  - id: library-book
    kind: cache
    era: cold-war
    icon: book-pile
    title: Volume Nine
    text: The city library last lent its history of land drainage in 1911, so you chose that spine for the duplicate negatives.
    use: The evidence has been seized or burned.
  - id: family-vault
    kind: cache
    icon: graveyard
    title: The Family Vault
    text: You own a tomb in the old cemetery. It has a camp bed, a stove, food for two weeks and a bolt on the inside.
    use: Every hotel and safe house is being watched.
  - id: lobster-pot
    kind: cache
    icon: buoy
    title: The Yellow Lobster Pot
    text: Haul on the third float past the harbour light for the wetsuit, fins and compass that you sank there.
    use: Run to the water’s edge with no boat.
  - id: sash-weights
    kind: cache
    icon: gold-bar
    title: Sash Weights
    text: “Break open that window frame,” you tell him. “The weights are gold. I hung them myself, and I know where there are more.”
    use: A hired gun who would listen to a better offer.
  - id: organ-radio
    kind: cache
    era: cold-war
    icon: pipe-organ
    title: Wireless in the Organ Loft
    text: You built a transmitter into the church organ and ran its aerial up the spire. Home is listening until the hymn ends.
    use: Cut off from home with the telephones tapped.
  - id: dry-cleaner
    kind: cache
    icon: hanger
    title: Ready for Collection
    text: In every district a dry cleaner is holding a full change of clothes for you, with a taxi fare in the pocket.
    use: Soaked, bloodstained and due at dinner.
  - id: snow-hut
    kind: cache
    icon: skis
    title: The Shepherd’s Rafters
    text: Two hundred yards more. In the rafters of that hut are the skis and the white smock you carried up in August.
    use: Hunted above the snow line in town shoes.
  - id: soap-keys
    kind: cache
    icon: keyring
    title: Keys in the Geraniums
    text: Copies of all the caretaker’s keys are in the window box, where you buried them.
    use: A door has locked behind you.
  - id: real-article
    kind: cache
    icon: cardboard-box-closed
    title: The Real One
    text: Let them have it. You posted the original to yourself this morning.
    use: Forced to hand over the prize.
  - id: parcel-locker
    kind: cache
    era: modern
    icon: lockers
    title: Awaiting Pickup
    text: Six digits open a parcel locker at the petrol station. You sent yourself a clean phone, cash and a pistol.
    use: On the street with empty pockets.
  - id: twelve-words
    kind: cache
    era: modern
    icon: two-coins
    title: Twelve Words
    text: Twelve words that you learned by heart unlock half a million in digital coin. Offer him the first six.
    use: Your accounts are frozen and the guard wants paying.
  - id: cloud-copy
    kind: cache
    era: modern
    icon: cloud-upload
    title: Already Uploaded
    text: The upload finished two seconds before the boot came down on your phone.
    use: The evidence is destroyed in front of you.
  - id: defibrillator-box
    kind: cache
    era: modern
    icon: bandage-roll
    title: In Case of Emergency
    text: Behind the station’s defibrillator you taped clotting gauze, a stapler and one shot of adrenaline. It will hold for tonight.
    use: Bleeding, with the hospitals watched.
  - id: storage-unit
    kind: cache
    era: modern
    icon: home-garage
    title: Self Storage
    text: Unit 212 is paid up for five years. Inside are a bed and a motorbike, and nothing that has ever been online.
    use: Every device you own is giving you away.
  - id: night-vet
    kind: contact
    icon: stethoscope
    title: The Racecourse Vet
    text: “On the table, and don’t frighten the horses.” You kept her out of a doping inquiry, and she has sat up for you tonight.
    use: A bullet to be removed with no report filed.
  - id: switchboard
    kind: contact
    era: cold-war
    icon: rotary-phone
    title: The Trunk Operator
    text: Ever since you got the operator’s brother out of a labour camp, all your calls appear to come from the Ministry of Fisheries.
    use: They have traced the line.
  - id: taxi-rank
    kind: contact
    icon: city-car
    title: The Whole Taxi Rank
    text: You fed the drivers’ families through the strike. One whistle, and fourteen cabs block the junction behind you.
    use: A black car gaining in the mirror.
  - id: barrister
    kind: contact
    icon: gavel
    title: Counsel in a Dressing Gown
    text: You missed your midnight call, so your lawyer is at the front desk with a court order.
    use: Held without charge in a back room.
  - id: gossip-columnist
    kind: contact
    era: cold-war
    icon: newspaper
    title: Page Five
    text: You promised a gossip columnist the scandal of the year at this address. She bursts in on cue, with two photographers.
    use: A killing that depends on there being no witnesses.
  - id: double
    kind: contact
    icon: drama-masks
    title: Your Understudy
    text: An actor with your build and your walk is on a weekly retainer. Tonight’s engagement was to insult a bishop, memorably, across town.
    use: A witness puts you at the scene.
  - id: sewer-foreman
    kind: contact
    icon: hole-ladder
    title: The Man Under the Street
    text: The manhole at your feet lifts an inch. The sewer foreman is exactly where you asked him to be, with a lamp and spare waders.
    use: A blind alley with both roofs covered.
  - id: indignant-spouse
    kind: contact
    icon: glass-celebration
    title: The Indignant Spouse
    text: Ordering champagne was the signal. A friend in a borrowed wedding ring storms in, shouts “So this is Brussels!” and drags you out.
    use: An evening that is going far too well.
  - id: shoeshine-union
    kind: contact
    era: cold-war
    icon: chelsea-boot
    title: Eyes at Ankle Height
    text: The bootblack has his rag over his left shoulder. You pay him to notice police boots, and that means keep walking.
    use: The rendezvous is a trap.
  - id: crop-sprayer
    kind: contact
    icon: biplane
    title: The Crop Sprayer
    text: Wave the red scarf and get down. The pilot whose debts you cleared comes in at hedge height, laying half a mile of white dust.
    use: Caught in the open by riflemen.
  - id: old-forger
    kind: contact
    icon: magnifying-glass
    title: A Second Opinion
    text: You show every document to the old forger who trained you. He spotted this fake days ago.
    use: Orders or a map that turn out to be false.
  - id: convent-gate
    kind: contact
    icon: church
    title: Sister Portress
    text: You ran medicine to this convent during the siege. Knock once; the sister at the gate has been told to expect you.
    use: A house-to-house search closing in.
  - id: night-hacker
    kind: contact
    era: modern
    icon: earbuds
    title: A Voice in Your Ear
    text: “Left. Now wait. Now go.” You kept her out of prison at seventeen, and she has been in their door system since dusk.
    use: Locked in with the guards closing.
  - id: traffic-controller
    kind: contact
    era: modern
    icon: traffic-lights-green
    title: Green Wave
    text: A friend at traffic control has your route. Every light turns green for you and red behind you.
    use: A car chase at rush hour.
  - id: streamer
    kind: contact
    era: modern
    icon: video-camera
    title: Live in Three, Two
    text: You tipped off a streamer, who walks in live to eighty thousand people. Nobody wants to be the one holding a gun.
    use: About to be quietly taken away.
  - id: video-surgeon
    kind: contact
    era: modern
    icon: video-conference
    title: Surgeon on Call
    text: Prop up the phone and wash your hands. The army surgeon you put on standby will talk you through it.
    use: Wounded, alone and far from help.
  - id: image-analyst
    kind: contact
    era: modern
    icon: satellite
    title: The Hobbyist
    text: "You asked an amateur who studies satellite pictures to check the address. Her message says: “Six vans since noon. Don’t.”"
    use: A meeting that is really an ambush.
  - id: gambling-sergeant
    kind: weak-link
    icon: poker-hand
    title: The Sergeant’s IOUs
    text: You bought up his card debts. Hold one where he can see it, tear it in half, and look at the lock.
    use: A cell with one man on the night shift.
  - id: passed-over-deputy
    kind: weak-link
    icon: stamper
    title: Nineteen Years a Deputy
    text: The deputy gets the big office if the chief fails tonight. You pointed this out over lunch, and now the official stamp cannot be found.
    use: An order for your arrest needs a second signature.
  - id: poet-interrogator
    kind: weak-link
    icon: quill-ink
    title: The Interrogator’s Poems
    text: He writes under a pen name, and you are the publisher who has been so encouraging. Quote his third stanza and he sends the guards out.
    use: The questioning is about to turn rough.
  - id: armourer
    kind: weak-link
    icon: lee-enfield
    title: The Unpaid Armourer
    text: Ready. Aim. Six clicks. You paid the armourer the wages she was owed, and the firing pins are in her apron.
    use: Stood against a wall.
  - id: filing-clerk
    kind: weak-link
    era: cold-war
    icon: files
    title: A Clerk in Registry
    text: You got his daughter an audition at the conservatoire. In return, your file now holds the face and fingerprints of a dead piano teacher.
    use: They are checking who you really are.
  - id: homesick-chauffeur
    kind: weak-link
    icon: steering-wheel
    title: The Homesick Chauffeur
    text: He meets your eye in the mirror. You promised him a ticket home, and at the next bend he will slow down and unlock the doors.
    use: Being taken for a drive in the woods.
  - id: doctor-with-scruples
    kind: weak-link
    icon: syringe
    title: A Doctor with Scruples
    text: The syringe holds salt water. You showed the doctor what became of her last patients, and she asks only that you act the part.
    use: The truth drug, or something more final.
  - id: villains-mother
    kind: weak-link
    icon: rocking-chair
    title: The Chief’s Mother
    text: You have lost to her at cards every week for a year. She thinks you are lovely, and she is coming downstairs to see about the noise.
    use: At the mercy of the head of the house.
  - id: sparring-partner
    kind: weak-link
    icon: boxing-glove
    title: The Bodyguard’s Dive
    text: He will go down on your second left, as agreed, because you know which title fight he threw.
    use: A fight you have no business winning.
  - id: radar-sweethearts
    kind: weak-link
    icon: radar-dish
    title: Sweethearts on Watch
    text: Nobody is watching the radar. You lent its two operators the key to the boathouse.
    use: Your boat or plane is about to show on the screen.
  - id: slighted-engineer
    kind: weak-link
    icon: gears
    title: The Uncredited Inventor
    text: The machine shudders and stops. You told its real inventor whose name went on the patent, and she has taken out a pin.
    use: The lever is pulled with you strapped underneath.
  - id: padded-accounts
    kind: weak-link
    icon: fedora
    title: The Tail’s Expenses
    text: The man following you claims for a team of four and works alone. You mentioned this to him, and now you write his reports together.
    use: Seen going where you had sworn not to go.
  - id: sacked-admin
    kind: weak-link
    era: modern
    icon: server-rack
    title: Still Has the Password
    text: They sacked their systems manager by text and forgot to close his account. You bought him a drink.
    use: Your name is in their database.
  - id: guild-mate
    kind: weak-link
    era: modern
    icon: gamepad
    title: Player Two
    text: Say your screen name. You have played online with this guard every night for months, and he has sworn that he would die for you.
    use: Caught by the night watch.
  - id: drone-pilot
    kind: weak-link
    era: modern
    icon: crosshair
    title: A Near Miss
    text: The pilot has not slept since her last strike. You wrote to her, and she wrote back. The missile goes into an empty field.
    use: A drone has you in its sights.
  - id: oversharing-son
    kind: weak-link
    era: modern
    icon: vibrating-smartphone
    title: The Heir Overshares
    text: The chief’s son posts everything, and you follow him. His latest shows the back stairs, the keypad and most of the code.
    use: Lost inside the villain’s house.
  - id: tired-moderator
    kind: weak-link
    era: modern
    icon: trash-can
    title: Content Removed
    text: You pay the rent of a moderator on the night shift. Any picture of you is gone within a minute of being posted.
    use: Your face is spreading online.
  - id: fuse-clock
    kind: planted
    icon: alarm-clock
    title: Lights Out at Ten
    text: Three, two, one. The timer you wired across the main fuse goes off, and you alone know where the door is.
    use: Surrounded in a brightly lit room.
  - id: chained-axle
    kind: planted
    icon: crossed-chains
    title: Chain and Padlock
    text: On your way in, you chained their back axle to the gatepost.
    use: They are running for the car to come after you.
  - id: rivals-cufflink
    kind: planted
    icon: shirt-button
    title: The Colonel’s Cufflink
    text: “What is that, by the safe?” It is the colonel’s cufflink. You took it off him at the opera for just this moment.
    use: Suspicion is settling on you.
  - id: sugar-glass
    kind: planted
    icon: window
    title: A Pane of Sugar
    text: Run at the third window. You had the pane replaced with stage glass.
    use: No way out but through the glass.
  - id: mattress-lorry
    kind: planted
    icon: flatbed
    title: A Load of Mattresses
    text: Go over the rail at the chalk mark. Four floors down is the lorry of mattresses that you parked at noon.
    use: Pushed, dropped or obliged to leap.
  - id: false-diary
    kind: planted
    icon: notebook
    title: A Careless Diary
    text: The diary they found was written to be found. Their best people are now surrounding the zoo.
    use: Your room has been searched and your plans read.
  - id: laundry-smoke
    kind: planted
    icon: smoke-bomb
    title: Smoke in the Linen Chute
    text: You dropped a slow smoke canister down the linen chute. Any second now, four hundred guests will fill the stairs.
    use: Trapped upstairs with the lobby guarded.
  - id: beacon-transfer
    kind: planted
    icon: aerial-signal
    title: The Travelling Beacon
    text: You found their tracker on the first night and taped it under a train to the coast.
    use: They have been tracking you all along.
  - id: notary-envelope
    kind: planted
    icon: wax-seal
    title: In the Event of My Death
    text: “If I am not at the notary’s by nine, he sends it all to the papers. You have read page one. There are sixty.”
    use: They have no more reason to keep you alive.
  - id: loosened-bolts
    kind: planted
    icon: rope-bridge
    title: Four Missing Bolts
    text: Keep to the left and do not stop. Since your work last night, the footbridge will bear one person, once.
    use: A whole squad a few strides behind.
  - id: bedside-microphone
    kind: planted
    icon: flower-pot
    title: Flowers from an Admirer
    text: The orchids you sent had a microphone among the roots. You heard your charming companion rehearse this speech, pauses and all.
    use: A declaration you might otherwise have believed.
  - id: advanced-clocks
    kind: planted
    icon: clock-tower
    title: Eleven Stolen Minutes
    text: Let them gloat. You put every clock in the building forward, so you still have eleven minutes.
    use: The deadline has just passed.
  - id: camera-loop
    kind: planted
    era: modern
    icon: cctv-camera
    title: Yesterday’s Footage
    text: Since you clipped a box to the cable, the control room has been watching yesterday.
    use: You walked straight past a camera.
  - id: dropped-stick
    kind: planted
    era: modern
    icon: usb-key
    title: Lost Property
    text: You left a memory stick marked “Salaries” in their car park. Someone plugged it in, and now the alarms answer to you.
    use: The sirens are about to start.
  - id: chiefs-voice
    kind: planted
    era: modern
    icon: sound-waves
    title: Orders from the Top
    text: “All units stand down.” It is their chief’s voice on every radio. You made it from one podcast and set it for now.
    use: Outgunned, with more on the way.
  - id: travelling-phone
    kind: planted
    era: modern
    icon: bus
    title: Phone Without Owner
    text: Your phone is on the night bus to the border, sending the messages that you scheduled.
    use: They are closing in on your signal.
