# Complications for Spy. SUPER Spy., 18 of each type. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: cuffed-to-the-bookkeeper
    type: captured
    text: You are handcuffed to their other prisoner, a bookkeeper who knows everything and is to be shot at six.
  - id: dinner-at-eight
    type: captured
    text: They put you in leg irons and set you to peeling potatoes for six unnamed guests, who dine at eight.
  - id: honest-inspector
    type: captured
    text: An incorruptible inspector arrests you for the one crime this week that you did not commit.
  - id: the-exchange
    type: captured
    text: "Held at gunpoint, you hear the terms: your network can have you back for the killer you spent a year catching."
  - id: runaway-physicist
    type: captured
    text: The men who seize you think you are a runaway physicist. They expect the work finished by Friday.
  - id: crated-for-shipment
    type: captured
    text: You wake from the chloroform in a nailed crate, sharing the straw with the enemy’s most secret shipment.
  - id: officer-would-defect
    type: captured
    text: The officer who takes you prisoner sends his men out of earshot and asks how one goes about defecting.
  - id: warrant-from-home
    type: captured
    text: Your own network picks you up. It has a warrant for treason, sworn by a witness whose funeral you attended.
  - id: private-clinic
    type: captured
    text: Two orderlies buckle you into a straitjacket while a weeping stranger signs the forms as your husband.
  - id: sold-at-noon
    type: captured
    text: Freelancers drop a sack over your head and invite bids. One of the three buyers is a friend of yours.
  - id: writing-on-the-wall
    type: captured
    text: Thrown into a cell, you find yesterday’s date scratched beside the bunk in your missing partner’s cipher.
  - id: two-in-the-trap
    type: captured
    text: A trap closes on you and the enemy’s second-in-command together. It was built for her, by her own chief.
  - id: hostage-and-errand
    type: captured
    text: They take a bystander hostage and you give yourself up. The price of his life is one burglary, under escort.
  - id: one-name-on-tape
    type: captured
    text: You come round tied to a chair, a tape spool flapping beside you. The drug got one name out of you. Whose?
  - id: partisan-court
    type: captured
    text: Local partisans take you for one of the enemy and rope your wrists. A grandmother will try your case tonight.
  - id: woman-in-your-coat
    type: captured
    text: Bound and gagged, you watch a woman with your face put on your coat and leave for your next rendezvous.
  - id: confession-in-advance
    type: captured
    text: Guards march you to a microphone and hand you a confession. The crime it describes is set for tomorrow.
  - id: click-underfoot
    type: captured
    text: Something clicks under your heel. The man who laid the mine strolls up, lights a pipe and begins his questions.
  - id: poisoned-scratch
    type: injured
    text: That scratch on your wrist is turning black. You have a day, and the poisoner keeps the only antidote.
  - id: struck-off-surgeon
    type: injured
    text: A struck-off surgeon will dig the bullet out of your shoulder, and wants his licence back in return.
  - id: lost-hour
    type: injured
    text: After a blow to the head you are missing an hour. There is a key in your fist and wet paint on your sleeve.
  - id: borrowed-eyes
    type: injured
    text: A flash leaves you blind until morning. The hand that takes your elbow belongs to a child of about ten.
  - id: rare-blood
    type: injured
    text: You are losing blood of a rare group. The only known supply travels everywhere with the villain.
  - id: friendly-calibre
    type: injured
    text: The stray round that creased your ribs lies at your feet. Only your own network issues that ammunition.
  - id: the-wrong-ambulance
    type: injured
    text: Your ankle snaps, and the only lift on offer is a police van taking the villain’s locksmith to jail.
  - id: branded-palm
    type: injured
    text: You grab a scalding pipe and cannot close your hand. The chemist who dresses it has seen that burn twice today.
  - id: cracked-phial
    type: injured
    text: Broken glass opens your thumb. It came from their laboratory, and their doctors now need you alive to study.
  - id: blade-meant-for-another
    type: injured
    text: You stop a knife meant for the queen of the local smugglers. She carries you off, swearing war on your behalf.
  - id: fever-talk
    type: injured
    text: An old wound reopens and brings on a fever. You keep calling your nearest ally by a name you swore to forget.
  - id: deafened
    type: injured
    text: A bang bursts your eardrum. Reduced to reading lips, you catch an order that you were never meant to have.
  - id: broken-gun-hand
    type: injured
    text: Two fingers of your good hand are broken. The next delicate job must go to an amateur, with you talking.
  - id: cracked-tooth
    type: injured
    text: One knock on the jaw splits the tooth with your suicide pill in it. You need a dentist within the hour.
  - id: radiation-sickness
    type: injured
    text: Nausea folds you in half, and your watch dial glows far too brightly. Something you handled was radioactive.
  - id: reported-dead
    type: injured
    text: A dart slows your pulse to nothing. You revive, sick and shaking, to find that both sides think you dead.
  - id: bandaged-face
    type: injured
    text: Flying splinters cut your face. Once bandaged, you are taken for a recluse whom the enemy has been expecting.
  - id: enemy-first-aid
    type: injured
    text: You fall hard and put your shoulder out. An enemy gunman sets it, tells you to say nothing, and slips away.
  - id: grey-motorcyclists
    type: pursued
    text: Three riders in grey are closing on you. They leave one way open each time, as dogs do with sheep.
  - id: price-on-the-wireless
    type: pursued
    text: The radio gives out your description and a reward. Every idler in the district begins looking for a weapon.
  - id: widow-with-a-rifle
    type: pursued
    text: A widow from your last mission has caught up with you. She has his rifle and one question to ask first.
  - id: reporter-on-the-scent
    type: pursued
    text: Wherever you turn, the same reporter follows. Her notebook holds more on the enemy than your briefing did.
  - id: hounds-and-a-fugitive
    type: pursued
    text: Dogs are loosed on your scent. The first cover you reach is occupied by an enemy deserter with a stolen map.
  - id: two-sets-of-hunters
    type: pursued
    text: Two teams are hunting you, each unaware of the other. You can hear both, and they will meet where you stand.
  - id: satchel-in-passing
    type: pursued
    text: A thief on a bicycle snatches your bag, sees who is chasing you, and begs you to get on behind.
  - id: helicopter-and-border
    type: pursued
    text: Their helicopter swings after you, loudhailer barking. The one place it dare not follow is over the frontier.
  - id: recalled-by-force
    type: pursued
    text: Your chief has sent two large colleagues to fetch you home. They are in sight, and will not hear arguments.
  - id: old-instructor
    type: pursued
    text: The tracker at your heels taught you the trade. He will foresee any move that you learned from him.
  - id: funeral-procession
    type: pursued
    text: With gunmen a minute behind, you run into a funeral. The chief mourner makes room and greets you by code name.
  - id: eager-recruit
    type: pursued
    text: The enemy has promised a job to whichever of five young thugs brings you in, and they are not taking turns.
  - id: passenger-in-the-back
    type: pursued
    text: They give chase, and you have driven a mile in a stolen car before the villain’s doctor sits up in the back.
  - id: sporting-start
    type: pursued
    text: The officer sent after you is an old friend, who looks at his watch, turns his back and starts counting aloud.
  - id: insurance-man
    type: pursued
    text: An insurance assessor has dogged you through four countries. Here he comes, with bailiffs and your real name.
  - id: hunters-turn-back
    type: pursued
    text: Your pursuers drive you into unknown territory, then halt at a row of yellow flags and put on gas masks.
  - id: the-empty-nest
    type: pursued
    text: Every guard they have is turned out to run you down. For as long as you keep running, their chief sits alone.
  - id: plague-carrier
    type: pursued
    text: Whistles and boots behind you. The police have been told you are a plague carrier, and a cordon is going up.
  - id: laundry-mark
    type: traced
    text: A laundry mark on your dropped glove leads them to your landlady. She is putting the kettle on for them now.
  - id: bug-in-the-keepsake
    type: traced
    text: There is a homing beacon in the one keepsake you always carry. It must have been there when it was given to you.
  - id: numbered-banknotes
    type: traced
    text: The notes you have been spending were numbered. Everyone you paid this week is being rounded up for questioning.
  - id: flowers-for-mother
    type: traced
    text: Word reaches you that your mother has had a charming visitor. He left roses, and a number for you to ring.
  - id: radio-fist
    type: traced
    text: Their listeners have learned your touch on the Morse key. Your network is now getting reports you never sent.
  - id: prints-on-two-files
    type: traced
    text: Your fingerprints go out on the wire and match two files. The second belongs to an heiress, missing since birth.
  - id: forger-kept-copies
    type: traced
    text: The forger kept copies of all your passports. The enemy has bought one, and the rest go on sale at midnight.
  - id: ultraviolet-footprints
    type: traced
    text: You have trodden in tracer dust. Under their lamps your footprints will lead to the next ally you visit.
  - id: tourist-snapshot
    type: traced
    text: You are in the background of a stranger’s holiday snap, and the enemy has arrested his whole family over it.
  - id: dead-drop-reply
    type: traced
    text: They have found your dead drop, and left in it a polite list of everyone who has called there this month.
  - id: scent-made-to-order
    type: traced
    text: Only one shop blends your perfume. The enemy has its ledger, and the address of the person who pays the bill.
  - id: school-accent
    type: traced
    text: One vowel gives away your home town. By morning a man will be there, asking for your old school register.
  - id: escape-booked
    type: traced
    text: They have worked out your way home and booked the next seat. The ticket is in the name of their chief.
  - id: punched-cards
    type: traced
    text: Every hotel card in the city has been run through a sorter. Four women fit, and the other three are missing.
  - id: embassy-serial-number
    type: traced
    text: Serial numbers tie your kit to a neutral embassy. The ambassador gives you until dawn to clear his name.
  - id: safe-house-ambush
    type: traced
    text: The enemy has followed your trail back to the safe house and laid an ambush. Your relief is due there first.
  - id: witness-sketch
    type: traced
    text: From a witness’s sketch, their oldest agent knows whose daughter you are. He asks to meet you alone.
  - id: expenses-claim
    type: traced
    text: Your expenses have reached the mole in Accounts, who now knows your every stop. Only three clerks see them.
  - id: villa-with-lemons
    type: seduced
    text: You are slipped the deeds to a house with lemon trees, in a name no service knows. The boat goes tonight.
  - id: one-dance
    type: seduced
    text: Your opposite number proposes a truce until the band goes home, and you hear yourself accept.
  - id: numbered-account
    type: seduced
    text: A banker murmurs a sum that would clear every debt your family has, for one look at your address book.
  - id: they-have-a-point
    type: seduced
    text: The villain’s manifesto falls into your hands. It names a wrong done to your people, and you cannot fault it.
  - id: place-at-the-table
    type: seduced
    text: A family of strangers takes you in and lays a place for you. Their adored eldest son works for the enemy.
  - id: sealed-file
    type: seduced
    text: An archivist offers the file on how your father really died, page for page against your mission orders.
  - id: just-one-night
    type: seduced
    text: You have not slept in three days. A kind voice offers to keep watch and mind your things, and your eyes close.
  - id: name-of-the-betrayer
    type: seduced
    text: The man who sold your first team is close by and unguarded, for one hour. A go-between holds out the address.
  - id: proper-appreciation
    type: seduced
    text: Their chief has studied your career and sends the first praise you have ever had, with an offer of a department.
  - id: old-flame-two-tickets
    type: seduced
    text: The lover you left without a word appears with two tickets and no reproaches. You do not ask who paid the fare.
  - id: the-cure
    type: seduced
    text: Their doctors can cure the person you love best. The first dose comes free, with a card about the second.
  - id: masters-last-job
    type: seduced
    text: A legendary thief needs a partner tonight for the safe that has never been opened. Your fingers itch.
  - id: orphan-courier
    type: seduced
    text: Their messenger is a hungry girl, much as you once were. You find yourself planning her escape before your own.
  - id: clean-record
    type: seduced
    text: Leave one name out of your report, says a minister’s aide, and your worst mistake will vanish from the record.
  - id: keep-the-weapon
    type: seduced
    text: It dawns on you what good you could do with the enemy’s prize. Its inventor sees your face and offers to help.
  - id: life-you-gave-up
    type: seduced
    text: An impresario recalls the talent you gave up for this work. You could be on stage tomorrow, in your own name.
  - id: cut-of-the-cards
    type: seduced
    text: A gambler will stake all he knows against all you know, on one cut of the cards. You never could refuse a bet.
  - id: a-good-listener
    type: seduced
    text: Over a shared cigarette, an off-duty enemy asks what the work has cost you. You start telling the truth.
  - id: counterfeit-orders
    type: tricked
    text: Your last orders were forged. Since Tuesday you have been running errands for the enemy, and doing it well.
  - id: ticking-gift
    type: tricked
    text: The lighter your contact lent you has begun to tick. You were told to pass it on to your chief.
  - id: hired-actor
    type: tricked
    text: Their supposed ringleader is an actor, hired by the week to draw you off. He is terrified and has not been paid.
  - id: you-are-the-decoy
    type: tricked
    text: Your network leaked your arrival on purpose. The real agent is a novice, and has just signalled you for help.
  - id: calendar-is-wrong
    type: tricked
    text: The date you were given was planted. What you came to prevent happens tonight, and a hundred miles away.
  - id: victim-in-charge
    type: tricked
    text: That frightened secretary you felt so sorry for snaps her fingers, and the gunmen stand to attention.
  - id: switched-pistol
    type: tricked
    text: Your pistol has been swapped for its twin. This one killed a judge at breakfast, and now bears your prints.
  - id: friendly-fire
    type: tricked
    text: One informant has briefed both you and an allied service, and you have spent the week wrecking each other.
  - id: dress-rehearsal
    type: tricked
    text: All this was staged to test their defences. A man with a stopwatch thanks you and asks where they fell short.
  - id: real-contact-arrives
    type: tricked
    text: A breathless stranger gives you the correct password. So did the person you told everything an hour ago.
  - id: signed-receipt
    type: tricked
    text: Under the last receipt you signed was a carbon. You are now sole director of the enemy’s front company.
  - id: heir-clears-the-way
    type: tricked
    text: Your best leads all came from the enemy’s heir, who needed the old guard removed. One name is left on her list.
  - id: microfilm-in-the-hem
    type: tricked
    text: There is microfilm sewn into your hem. You have carried it over two borders, and its owner has come to collect.
  - id: phoney-ransom
    type: tricked
    text: The kidnapping that drew you into this never happened. The supposed hostage walks past you, laughing, in furs.
  - id: planted-word
    type: tricked
    text: The password they let you overhear means “shoot the bearer”. You have just sent a friend in with it.
  - id: doctored-photograph
    type: tricked
    text: The proof that turned you against an old friend was faked. The report you filed will get him shot at dawn.
  - id: bought-your-backup
    type: tricked
    text: Your reinforcements arrive, salute, and leave with all your equipment. The real ones are locked in a cellar.
  - id: bait-for-the-chief
    type: tricked
    text: They let you get this far so that a distress call in your name would ring true. Your chief is coming in person.
