# Complications for Spy. SUPER Spy., at least 18 of each type in each era.
# Each turns the scene and leaves the Spy within reach of the goal tonight. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: cuffed-to-the-bookkeeper
    type: captured
    text: You are handcuffed to their other prisoner, a bookkeeper who cannot run and is to be shot at six.
  - id: dinner-at-eight
    type: captured
    text: The van doors lock. Through the partition you hear them deciding where to dig.
  - id: honest-inspector
    type: captured
    text: An incorruptible inspector arrests you for the one crime this week that you did not commit.
  - id: the-exchange
    type: captured
    text: They lock you in their chief’s own quarters, to be traded at dawn for a killer you once caught.
  - id: runaway-physicist
    type: captured
    text: The men who seize you take you for a runaway physicist. They lock you in a workshop and expect results.
  - id: crated-for-shipment
    type: captured
    era: cold-war
    text: You wake from the chloroform in a nailed crate. It is being wheeled into the enemy’s own storeroom.
  - id: officer-would-defect
    type: captured
    text: The officer who takes you prisoner sends his men out of earshot and asks how one goes about defecting.
  - id: warrant-from-home
    type: captured
    text: Your own network arrests you for treason. You are held in a hotel nearby, by an escort who has doubts.
  - id: private-clinic
    type: captured
    era: cold-war
    text: Two orderlies strap you down in a back room while a weeping stranger signs as your next of kin.
  - id: sold-at-noon
    type: captured
    text: Freelancers put a sack over your head and auction you to three buyers, one of whose voices you know.
  - id: writing-on-the-wall
    type: captured
    text: Thrown into a cell, you find yesterday’s date scratched beside the bunk in your missing partner’s cipher.
  - id: two-in-the-trap
    type: captured
    text: A steel door drops, shutting you in with the enemy’s second-in-command. Water starts coming in.
  - id: hostage-and-errand
    type: captured
    text: “Drop it, or the waiter dies.” You drop it. They have a burglary for you to do, under escort.
  - id: one-name-on-tape
    type: captured
    era: cold-war
    text: You come round tied to a chair, a tape spool flapping beside you. The drug got one name out of you. Whose?
  - id: partisan-court
    type: captured
    era: cold-war
    text: Partisans rope your wrists and try you as an informer in the nearest cellar. They hate your enemy too.
  - id: woman-in-your-coat
    type: captured
    text: Bound and gagged, you watch your double put on your coat and leave for your next rendezvous.
  - id: confession-in-advance
    type: captured
    era: cold-war
    text: Guards march you to a microphone and hand you a confession. The crime it describes is set for tomorrow.
  - id: click-underfoot
    type: captured
    text: Click. Do not lift your foot. The man who laid the mine sits down, well back, and begins his questions.
  - id: car-locks-itself
    type: captured
    era: modern
    text: Your taxi has no driver. Its doors lock, and it circles the block while a voice asks you questions.
  - id: airport-side-room
    type: captured
    era: modern
    text: The passport gate flashes red, and two officers walk you to a side room where the villain’s lawyer sits.
  - id: ankle-tag
    type: captured
    era: modern
    text: They lock a tag on your ankle and let you go. It hears all you say, and explodes if it is cut.
  - id: server-hall-gas
    type: captured
    era: modern
    text: The server hall seals. “Ninety seconds until the fire gas,” says the speaker. “Who sent you?”
  - id: streamed-hostage
    type: captured
    era: modern
    text: You come round zip-tied in front of a camera, with your own chief on the call.
  - id: lift-override
    type: captured
    era: modern
    text: Someone takes remote control of the lift and sends you down to a floor that has no button.
  - id: container-ship
    type: captured
    era: modern
    text: You wake in a container in their yard, with a stranger and a phone. It has one bar and three per cent.
  - id: poisoned-scratch
    type: injured
    text: That scratch on your wrist is turning black. You have a day, and the poisoner keeps the only antidote.
  - id: struck-off-surgeon
    type: injured
    text: The bullet is still in your shoulder. The only surgeon near enough works for the villain.
  - id: lost-hour
    type: injured
    text: After a blow to the head you are missing an hour. There is a key in your fist and wet paint on your sleeve.
  - id: borrowed-eyes
    type: injured
    text: A flash blinds you for the next few minutes. Someone takes your elbow and will not give a name.
  - id: rare-blood
    type: injured
    text: You are losing blood of a rare group. The only known supply travels everywhere with the villain.
  - id: friendly-calibre
    type: injured
    text: The stray round that creased your ribs lies at your feet. Only your own network issues that ammunition.
  - id: the-wrong-ambulance
    type: injured
    text: Your ankle turns. You can go on, but only by leaning on a stranger who asks a lot of questions.
  - id: branded-palm
    type: injured
    text: You grab a scalding valve, and it burns their emblem into your palm for any guard to see.
  - id: cracked-phial
    type: injured
    text: Broken glass opens your thumb. It came from their laboratory, and their doctors now need you alive to study.
  - id: blade-meant-for-another
    type: injured
    text: You stop a knife meant for a smuggler, who binds the cut and swears a very noisy war on your behalf.
  - id: fever-talk
    type: injured
    text: The wound needs morphine. It gets you back on your feet, after you have told the nurse your whole plan.
  - id: deafened
    type: injured
    text: The blast takes your hearing. Your contact is shouting something and pointing behind you.
  - id: broken-gun-hand
    type: injured
    text: With two fingers broken, you will have to talk an amateur through the next delicate job.
  - id: cracked-tooth
    type: injured
    era: cold-war
    text: A punch cracks the tooth that holds your suicide pill. Do not bite down. Someone must pull it, here.
  - id: radiation-sickness
    type: injured
    era: cold-war
    text: Your fingers are blistering. Whatever you just handled was radioactive, and your ally has it now.
  - id: reported-dead
    type: injured
    text: A dart slows your pulse to nothing. You revive minutes later under a sheet. Both sides think you dead.
  - id: bandaged-face
    type: injured
    era: cold-war
    text: Flying splinters cut your face. Once bandaged, you are taken for a recluse whom the enemy has been expecting.
  - id: enemy-first-aid
    type: injured
    text: You fall hard and put your shoulder out. An enemy gunman sets it, tells you to say nothing, and slips away.
  - id: drone-blades
    type: injured
    era: modern
    text: A drone flies into your face. One eye is swelling shut, and its camera is still on you.
  - id: phone-battery
    type: injured
    era: modern
    text: Your phone explodes in your hand. The rest of your network carries the same model.
  - id: stun-gun-heart
    type: injured
    era: modern
    text: Since the stun gun your heart keeps missing beats, and your watch has called an ambulance.
  - id: door-handle-toxin
    type: injured
    era: modern
    text: Something on the door handle has numbed your hands for the next hour. Who else touched it?
  - id: airbag-ribs
    type: injured
    era: modern
    text: Your car brakes by itself, cracking a rib. You can walk from here, but it is dialling the police.
  - id: hospital-record
    type: injured
    era: modern
    text: You need a quick injection. On the medic’s tablet, you see your one allergy vanish from the record.
  - id: sonic-headache
    type: injured
    era: modern
    text: A sound you can barely hear drops you to your knees. When it stops, you cannot remember the passcode.
  - id: grey-motorcyclists
    type: pursued
    text: Three motorcycles, closing fast. They keep leaving you one way open, and it leads to the docks.
  - id: price-on-the-wireless
    type: pursued
    era: cold-war
    text: The wireless gives out your description and a reward. The café goes quiet. Someone bolts the door.
  - id: widow-with-a-rifle
    type: pursued
    text: A rifle shot chips the wall by your head. The widow from your last mission has found you.
  - id: reporter-on-the-scent
    type: pursued
    text: A reporter is following you, and will publish at midnight unless you give her a better story.
  - id: hounds-and-a-fugitive
    type: pursued
    text: They loose the dogs. Your only cover is a culvert, and an enemy deserter is already hiding in it.
  - id: two-sets-of-hunters
    type: pursued
    text: Two teams are hunting you, each unaware of the other. You can hear both, and they will meet where you stand.
  - id: satchel-in-passing
    type: pursued
    text: "They are ten paces behind. A thief on a bicycle brakes beside you: “Get on. It’ll cost you the bag.”"
  - id: helicopter-and-border
    type: pursued
    text: A helicopter’s searchlight finds you. The only cover is a house where a party is in full swing.
  - id: recalled-by-force
    type: pursued
    text: Your chief has sent two colleagues to stop you. They have just seen you, and one owes you a favour.
  - id: old-instructor
    type: pursued
    text: The tracker at your heels taught you the trade. He will foresee any move that you learned from him.
  - id: funeral-procession
    type: pursued
    text: You slip into a funeral procession. So do four of them, and they are working their way up the line.
  - id: eager-recruit
    type: pursued
    text: Five young thugs are racing each other to catch you, because the winner gets a job with the villain.
  - id: passenger-in-the-back
    type: pursued
    text: They give chase, and you have just started a stolen car when the villain’s doctor sits up in the back.
  - id: sporting-start
    type: pursued
    text: The officer sent after you is an old friend. “One minute,” he says. “Then I do it properly.”
  - id: insurance-man
    type: pursued
    era: cold-war
    text: An insurance assessor has dogged you for years. Here he comes, with bailiffs.
  - id: hunters-turn-back
    type: pursued
    text: Your pursuers drive you into unknown territory, then halt at a row of yellow flags and put on gas masks.
  - id: the-empty-nest
    type: pursued
    text: Every guard they have is after you. The one door that opens leads to their chief’s elderly mother.
  - id: plague-carrier
    type: pursued
    era: cold-war
    text: Whistles and boots. The police have been told that you carry plague, and they are closing the streets.
  - id: drone-relay
    type: pursued
    era: modern
    text: A drone hangs above you wherever you run, showing the vans where to turn.
  - id: bounty-app
    type: pursued
    era: modern
    text: An app is offering a fortune for your location. All along the platform, phones come up.
  - id: viral-accusation
    type: pursued
    era: modern
    text: A video says that you hurt a child. It is false, but the crowd behind you has seen it.
  - id: silent-bikes
    type: pursued
    era: modern
    text: Two electric motorbikes, no lights, no sound. They follow you down the metro steps.
  - id: traffic-herding
    type: pursued
    era: modern
    text: Every light ahead turns red as the black cars gain on you. Only the tunnel is open.
  - id: thermal-woods
    type: pursued
    era: modern
    text: They are sweeping the woods for you with heat cameras, and the only cold place is the river.
  - id: robot-hound
    type: pursued
    era: modern
    text: A four-legged robot has your trail. It is slower than you, but it has nine hours of battery.
  - id: laundry-mark
    type: traced
    era: cold-war
    text: A laundry mark on your dropped glove leads them to your landlady. She is putting the kettle on for them now.
  - id: bug-in-the-keepsake
    type: traced
    text: They have been following a beacon in the one keepsake you always carry. Who gave it to you?
  - id: numbered-banknotes
    type: traced
    text: Your banknotes were marked, and everyone you paid this week is being rounded up.
  - id: flowers-for-mother
    type: traced
    text: They have found your family. A photograph of the house arrives, with a number for you to ring now.
  - id: radio-fist
    type: traced
    era: cold-war
    text: Their listeners have learned your touch on the Morse key. Your network is now getting reports you never sent.
  - id: prints-on-two-files
    type: traced
    text: You left one fingerprint. By tonight every border post will have your real name.
  - id: forger-kept-copies
    type: traced
    text: Your forger has talked. Every passport you own is now a trap.
  - id: ultraviolet-footprints
    type: traced
    text: You have trodden in tracer dust. Under their lamps your footprints will lead to the next ally you visit.
  - id: tourist-snapshot
    type: traced
    era: cold-war
    text: They find you in the background of a holiday snap and arrest the family that took it.
  - id: dead-drop-reply
    type: traced
    era: cold-war
    text: They are watching your dead drop. Your best source empties it in twenty minutes.
  - id: scent-made-to-order
    type: traced
    era: cold-war
    text: The tailor who made your coat has given them his order book, with your address in it.
  - id: school-accent
    type: traced
    era: cold-war
    text: One vowel gives away your home town. By morning a man will be there, asking for your old school register.
  - id: escape-booked
    type: traced
    text: They know your way home. Their chief has booked the seat next to yours.
  - id: punched-cards
    type: traced
    era: cold-war
    text: The police have sorted every hotel card in the city. Four guests fit your description. They have visited three.
  - id: embassy-serial-number
    type: traced
    text: Serial numbers tie your kit to a neutral embassy. Its security chief arrives, and will not leave your side.
  - id: safe-house-ambush
    type: traced
    text: They have followed your trail to the safe house and are waiting inside for whoever comes next.
  - id: witness-sketch
    type: traced
    text: Their oldest agent sees a sketch of you and knows whose child you are. He asks to meet alone.
  - id: expenses-claim
    type: traced
    era: cold-war
    text: A mole in Accounts has read your expense slips and passed on every address.
  - id: burner-pinged
    type: traced
    era: modern
    text: Your burner was on for eleven seconds. That gave them the street and the last person you rang.
  - id: gait-match
    type: traced
    era: modern
    text: The cameras have learned your walk. No disguise will work until you change that too.
  - id: reflected-window
    type: traced
    era: modern
    text: From a reflection in one photograph, strangers online have found your safe house.
  - id: cousins-dna
    type: traced
    era: modern
    text: Your blood at the scene matches a cousin on an ancestry site. She rings you, with them listening.
  - id: hire-car-log
    type: traced
    era: modern
    text: The hire car has sent them every stop you made, including ten minutes at your informer’s flat.
  - id: laptop-light
    type: traced
    era: modern
    text: The light beside your laptop’s camera blinks off. How long was it on?
  - id: one-card-payment
    type: traced
    era: modern
    text: One coffee, paid by card. Now all your accounts are frozen and the hotel wants a word.
  - id: leaked-database
    type: traced
    era: modern
    text: Your network’s staff list is for sale online, with your entry as the free sample.
  - id: known-wifi
    type: traced
    era: modern
    text: Your phone joins their wi-fi by itself and begins handing over your contacts.
  - id: message-from-home
    type: traced
    era: modern
    text: "A message from your child’s tablet: “Your friend is here. He wants to know where you are.”"
  - id: villa-with-lemons
    type: seduced
    text: You are slipped the deeds to a house with lemon trees. The giver will be close by, and wants one small favour.
  - id: one-dance
    type: seduced
    era: cold-war
    text: Your opposite number proposes a truce until the band goes home, and you hear yourself accept.
  - id: numbered-account
    type: seduced
    text: “Every debt your family has, gone by morning. I only want one name.” You have not said no.
  - id: they-have-a-point
    type: seduced
    text: The villain is right about what your side did. You checked. Now you are asked to help put it right.
  - id: place-at-the-table
    type: seduced
    text: The family hiding you has made you happy for the first time in years. Their son is your target.
  - id: sealed-file
    type: seduced
    era: cold-war
    text: An archivist offers the file on how your father really died, page for page against your mission orders.
  - id: just-one-night
    type: seduced
    text: You have not slept in three days. A kind voice offers to mind your things for ten minutes, and your eyes close.
  - id: name-of-the-betrayer
    type: seduced
    text: The man who sold your first team is in the next room, unguarded. You are already walking.
  - id: proper-appreciation
    type: seduced
    text: Their chief offers you a department of your own, and the respect that your side never showed.
  - id: old-flame-two-tickets
    type: seduced
    era: cold-war
    text: The lover you left without a word appears with no reproaches, and asks to come along. You do not ask who sent them.
  - id: the-cure
    type: seduced
    text: Their doctors can cure the person you love best, for as long as you do as you are told.
  - id: masters-last-job
    type: seduced
    text: A legendary thief is after a safe close by, and needs a second pair of hands for ten minutes. Your fingers itch.
  - id: orphan-courier
    type: seduced
    text: Their messenger is a hungry girl, much as you once were. You find yourself planning her escape before your own.
  - id: clean-record
    type: seduced
    text: Leave one name out of your report, says a minister’s aide, and your worst mistake will vanish from the record.
  - id: keep-the-weapon
    type: seduced
    text: “Why destroy it?” asks the inventor. “Think what you could do with it.” You do think.
  - id: life-you-gave-up
    type: seduced
    era: cold-war
    text: An impresario recalls the talent you gave up for this work, and begs for one song. Heads turn as you begin.
  - id: cut-of-the-cards
    type: seduced
    text: "You cannot resist a gambler’s offer: his pass key against your real name, on one cut of the cards."
  - id: a-good-listener
    type: seduced
    text: An off-duty enemy asks what the work has cost you, and you start telling the truth.
  - id: erase-everything
    type: seduced
    era: modern
    text: A hacker offers to erase you from every database on earth. She shows you by deleting one old crime.
  - id: voice-of-the-dead
    type: seduced
    era: modern
    text: They have rebuilt the voice of someone you lost. It is on the phone now, and you cannot hang up.
  - id: late-messages
    type: seduced
    era: modern
    text: The stranger you message every sleepless night is on their side, and wants to meet anyway.
  - id: wallet-on-screen
    type: seduced
    era: modern
    text: "Ten million lands in your account, with a note: “Yours, if you leave one door unlocked.”"
  - id: publish-it-all
    type: seduced
    era: modern
    text: A leaker hands you her laptop. One key publishes your own side’s worst secret. You want to press it.
  - id: see-everyone
    type: seduced
    era: modern
    text: Their system can find anyone alive. They leave you alone with it, logged in, and you type a name.
  - id: counterfeit-orders
    type: tricked
    text: Your latest order was forged. The mission stands, but you have just done the enemy an errand.
  - id: ticking-gift
    type: tricked
    era: cold-war
    text: The lighter that your contact lent you has begun to tick.
  - id: hired-actor
    type: tricked
    text: The one you have cornered is an actor, hired as a double. He begs you to get him out alive.
  - id: you-are-the-decoy
    type: tricked
    text: Your network leaked your arrival to cover a second agent. He is a novice, close by, and signalling for help.
  - id: calendar-is-wrong
    type: tricked
    text: They fed you the wrong hour. It happens sooner, and your help will come too late.
  - id: victim-in-charge
    type: tricked
    text: The frightened secretary you were protecting snaps her fingers, and the gunmen stand to attention.
  - id: switched-pistol
    type: tricked
    text: Someone has swapped your pistol for the one that killed a judge this morning.
  - id: friendly-fire
    type: tricked
    text: The enemy cell that you just wrecked belonged to an ally. Your informant has vanished.
  - id: dress-rehearsal
    type: tricked
    text: They left that way open to test their guards. A man with a stopwatch thanks you and asks where they fell short.
  - id: real-contact-arrives
    type: tricked
    text: A breathless stranger gives you the correct password. So did the person you told everything an hour ago.
  - id: signed-receipt
    type: tricked
    era: cold-war
    text: Under the last receipt you signed was a carbon. You are now sole director of the enemy’s front company.
  - id: heir-clears-the-way
    type: tricked
    text: Your best leads all came from the enemy’s heir, who needed the old guard removed. One name is left on her list.
  - id: microfilm-in-the-hem
    type: tricked
    era: cold-war
    text: There is microfilm sewn into your hem. You have carried it over two borders, and its owner has come to collect.
  - id: phoney-ransom
    type: tricked
    text: The prisoner you have just freed was planted for you to find. She has your gun, and is calling the others.
  - id: planted-word
    type: tricked
    text: The password they let you overhear means “shoot the bearer”. You have just sent a friend in with it.
  - id: doctored-photograph
    type: tricked
    era: cold-war
    text: The photograph was faked. On your word, an innocent friend is being held at gunpoint next door.
  - id: bought-your-backup
    type: tricked
    text: Your reinforcements take your equipment and drive off. They were not your reinforcements.
  - id: bait-for-the-chief
    type: tricked
    text: They let you get this far so that a distress call in your name would ring true. Your chief is coming in person.
  - id: cloned-handler
    type: tricked
    era: modern
    text: The voice in your earpiece has been a machine since noon. Your real controller thinks you have defected.
  - id: poisoned-drive
    type: tricked
    era: modern
    text: The files you stole were bait, and they are now unlocking your network’s computers from inside.
  - id: spoofed-map
    type: tricked
    era: modern
    text: Your map has been lying. You are one street from where you should be, inside a police compound.
  - id: looped-feed
    type: tricked
    era: modern
    text: The camera feed you trusted is a loop. The empty room is full of people.
  - id: invented-source
    type: tricked
    era: modern
    text: Your source never existed. The face was generated, and the villain wrote every message.
  - id: you-pressed-send
    type: tricked
    era: modern
    text: The code you typed to stop their clock has taken an hour off it, under your name.
