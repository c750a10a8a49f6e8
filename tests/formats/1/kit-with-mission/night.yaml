# This kit as it was drawn. Give this file to "spypress kit" to print the same kit again,
# even after spypress's content has changed. To draw something afresh, delete it from "draws".
# If it has a key of its own as well, as an assignment does, delete that too.
format: 1
kind: night
game: superspy
seed: 1
paper: a4
mission: mission.yaml
agents:
- agents/chae-yeong-suk.yaml
draws:
  complications:
  - id: officer-would-defect
    type: captured
    text: The officer who takes you prisoner sends his men out of earshot and asks how one goes about defecting.
  - id: sold-at-noon
    type: captured
    text: Freelancers put a sack over your head and auction you to three buyers, one of whose voices you know.
  - id: runaway-physicist
    type: captured
    text: The men who seize you think you are a runaway physicist. They lock you in with the unfinished bomb.
  - id: writing-on-the-wall
    type: captured
    text: Thrown into a cell, you find yesterday’s date scratched beside the bunk in your missing partner’s cipher.
  - id: warrant-from-home
    type: captured
    text: Your own network arrests you for treason. The escort will take you home on the next flight.
  - id: hostage-and-errand
    type: captured
    text: “Drop it, or the waiter dies.” You drop it. They have a burglary for you to do, under escort.
  - id: woman-in-your-coat
    type: captured
    text: Bound and gagged, you watch your double put on your coat and leave for your next rendezvous.
  - id: one-name-on-tape
    era: cold-war
    type: captured
    text: You come round tied to a chair, a tape spool flapping beside you. The drug got one name out of you. Whose?
  - id: crated-for-shipment
    era: cold-war
    type: captured
    text: You wake from the chloroform in a nailed crate, next to the enemy’s secret cargo. A ship’s engine starts.
  - id: dinner-at-eight
    type: captured
    text: The van doors lock. Through the partition you hear them deciding where to dig.
  - id: click-underfoot
    type: captured
    text: Click. Do not lift your foot. The man who laid the mine sits down, well back, and begins his questions.
  - id: partisan-court
    era: cold-war
    type: captured
    text: Partisans rope your wrists and march you uphill to be tried as an enemy informer.
  - id: confession-in-advance
    era: cold-war
    type: captured
    text: Guards march you to a microphone and hand you a confession. The crime it describes is set for tomorrow.
  - id: cuffed-to-the-bookkeeper
    type: captured
    text: You are handcuffed to their other prisoner, a bookkeeper who knows everything and is to be shot at six.
  - id: honest-inspector
    type: captured
    text: An incorruptible inspector arrests you for the one crime this week that you did not commit.
  - id: the-exchange
    type: captured
    text: They will trade you at dawn for the killer you spent a year catching.
  - id: two-in-the-trap
    type: captured
    text: A steel door drops, shutting you in with the enemy’s second-in-command. Water starts coming in.
  - id: private-clinic
    era: cold-war
    type: captured
    text: Two orderlies buckle you into a straitjacket while a weeping stranger signs as your next of kin.
  - id: friendly-calibre
    type: injured
    text: The stray round that creased your ribs lies at your feet. Only your own network issues that ammunition.
  - id: enemy-first-aid
    type: injured
    text: You fall hard and put your shoulder out. An enemy gunman sets it, tells you to say nothing, and slips away.
  - id: rare-blood
    type: injured
    text: You are losing blood of a rare group. The only known supply travels everywhere with the villain.
  - id: the-wrong-ambulance
    type: injured
    text: Your ankle snaps. You will go no further tonight unless you trust a stranger to carry you.
  - id: fever-talk
    type: injured
    text: The wound turns bad. In your fever you tell whoever is nursing you the whole plan.
  - id: borrowed-eyes
    type: injured
    text: A flash blinds you until morning. Someone takes your elbow and will not give a name.
  - id: blade-meant-for-another
    type: injured
    text: You stop a knife meant for a smuggler, who carries you off to her boat and swears war on your behalf.
  - id: radiation-sickness
    era: cold-war
    type: injured
    text: You are sick, then sick again. Whatever you just handled was radioactive, and your ally has it now.
  - id: reported-dead
    type: injured
    text: A dart slows your pulse to nothing. You revive, sick and shaking, to find that both sides think you dead.
  - id: struck-off-surgeon
    type: injured
    text: The bullet is still in your shoulder. The only surgeon near enough works for the villain.
  - id: bandaged-face
    era: cold-war
    type: injured
    text: Flying splinters cut your face. Once bandaged, you are taken for a recluse whom the enemy has been expecting.
  - id: poisoned-scratch
    type: injured
    text: That scratch on your wrist is turning black. You have a day, and the poisoner keeps the only antidote.
  - id: lost-hour
    type: injured
    text: After a blow to the head you are missing an hour. There is a key in your fist and wet paint on your sleeve.
  - id: broken-gun-hand
    type: injured
    text: With two fingers broken, you will have to talk an amateur through the next delicate job.
  - id: deafened
    type: injured
    text: The blast takes your hearing. Your contact is shouting something and pointing behind you.
  - id: branded-palm
    type: injured
    text: You grab a scalding valve, and it burns their emblem into your palm for any guard to see.
  - id: cracked-phial
    type: injured
    text: Broken glass opens your thumb. It came from their laboratory, and their doctors now need you alive to study.
  - id: cracked-tooth
    era: cold-war
    type: injured
    text: A punch cracks the tooth that holds your suicide pill. Do not bite down. Find a dentist.
  - id: passenger-in-the-back
    type: pursued
    text: They give chase, and you have driven a mile in a stolen car before the villain’s doctor sits up in the back.
  - id: funeral-procession
    type: pursued
    text: You run for the last ferry and make it. So do four of them. The crossing takes an hour.
  - id: hounds-and-a-fugitive
    type: pursued
    text: They loose the dogs. Your only cover is a culvert, and an enemy deserter is already hiding in it.
  - id: recalled-by-force
    type: pursued
    text: Your chief has sent two colleagues to bring you home by force, and they have just seen you.
  - id: sporting-start
    type: pursued
    text: The officer sent after you is an old friend. “One minute,” he says. “Then I do it properly.”
  - id: grey-motorcyclists
    type: pursued
    text: Three motorcycles, closing fast. They keep leaving you one way open, and it leads to the docks.
  - id: price-on-the-wireless
    era: cold-war
    type: pursued
    text: The wireless gives out your description and a reward. The café goes quiet. Someone bolts the door.
  - id: widow-with-a-rifle
    type: pursued
    text: A rifle shot chips the wall by your head. The widow from your last mission has found you.
  - id: reporter-on-the-scent
    type: pursued
    text: A reporter is following you, and will publish at midnight unless you give her a better story.
  - id: two-sets-of-hunters
    type: pursued
    text: Two teams are hunting you, each unaware of the other. You can hear both, and they will meet where you stand.
  - id: plague-carrier
    era: cold-war
    type: pursued
    text: Whistles and boots. The police have been told that you carry plague, and they are closing the streets.
  - id: eager-recruit
    type: pursued
    text: Five young thugs are racing each other to catch you, because the winner gets a job with the villain.
  - id: hunters-turn-back
    type: pursued
    text: Your pursuers drive you into unknown territory, then halt at a row of yellow flags and put on gas masks.
  - id: satchel-in-passing
    type: pursued
    text: 'They are ten paces behind. A thief on a bicycle brakes beside you: “Get on. It’ll cost you the bag.”'
  - id: the-empty-nest
    type: pursued
    text: Every guard they have is after you, which leaves their chief alone if you can double back.
  - id: insurance-man
    era: cold-war
    type: pursued
    text: An insurance assessor has dogged you for years. Here he comes, with bailiffs.
  - id: old-instructor
    type: pursued
    text: The tracker at your heels taught you the trade. He will foresee any move that you learned from him.
  - id: helicopter-and-border
    type: pursued
    text: A helicopter’s searchlight finds you and drives you towards the frontier.
  - id: name-of-the-betrayer
    type: seduced
    text: The man who sold your first team is unguarded for one hour, across town. You are already walking.
  - id: villa-with-lemons
    type: seduced
    text: You are slipped the deeds to a house with lemon trees, in a name no service knows. The boat goes tonight.
  - id: orphan-courier
    type: seduced
    text: Their messenger is a hungry girl, much as you once were. You find yourself planning her escape before your own.
  - id: old-flame-two-tickets
    era: cold-war
    type: seduced
    text: The lover you left without a word appears with two tickets and no reproaches. You do not ask who paid the fare.
  - id: clean-record
    type: seduced
    text: Leave one name out of your report, says a minister’s aide, and your worst mistake will vanish from the record.
  - id: one-dance
    era: cold-war
    type: seduced
    text: Your opposite number proposes a truce until the band goes home, and you hear yourself accept.
  - id: they-have-a-point
    type: seduced
    text: The villain is right about what your side did. You checked. Now you are asked to help put it right.
  - id: the-cure
    type: seduced
    text: Their doctors can cure the person you love best, for as long as you do as you are told.
  - id: numbered-account
    type: seduced
    text: “Every debt your family has, gone by morning. I only want one name.” You have not said no.
  - id: a-good-listener
    type: seduced
    text: An off-duty enemy asks what the work has cost you, and you start telling the truth.
  - id: masters-last-job
    type: seduced
    text: A legendary thief needs a partner tonight for the safe that has never been opened. Your fingers itch.
  - id: sealed-file
    era: cold-war
    type: seduced
    text: An archivist offers the file on how your father really died, page for page against your mission orders.
  - id: place-at-the-table
    type: seduced
    text: The family hiding you has made you happy for the first time in years. Their son is your target.
  - id: life-you-gave-up
    era: cold-war
    type: seduced
    text: An impresario recalls the talent you gave up for this work. You could be on stage tomorrow, in your own name.
  - id: just-one-night
    type: seduced
    text: You have not slept in three days. A kind voice offers to keep watch and mind your things, and your eyes close.
  - id: cut-of-the-cards
    type: seduced
    text: 'You cannot resist a gambler’s offer: all he knows against all you know, on one cut of the cards.'
  - id: keep-the-weapon
    type: seduced
    text: “Why destroy it?” asks the inventor. “Think what you could do with it.” You do think.
  - id: proper-appreciation
    type: seduced
    text: Their chief offers you a department of your own, and the respect that your side never showed.
  - id: punched-cards
    era: cold-war
    type: traced
    text: The police have sorted every hotel card in the city. Four guests fit your description. They have visited three.
  - id: prints-on-two-files
    type: traced
    text: You left one fingerprint. By tonight every border post will have your real name.
  - id: bug-in-the-keepsake
    type: traced
    text: They have been following a beacon in the one keepsake you always carry. Who gave it to you?
  - id: forger-kept-copies
    type: traced
    text: Your forger has talked. Every passport you own is now a trap.
  - id: scent-made-to-order
    era: cold-war
    type: traced
    text: The tailor who made your coat has given them his order book, with your address in it.
  - id: expenses-claim
    era: cold-war
    type: traced
    text: A mole in Accounts has read your expense slips and passed on every address.
  - id: dead-drop-reply
    era: cold-war
    type: traced
    text: They are watching your dead drop. Your best source empties it in twenty minutes.
  - id: safe-house-ambush
    type: traced
    text: They have followed your trail to the safe house and are waiting inside for whoever comes next.
  - id: numbered-banknotes
    type: traced
    text: Your banknotes were marked, and everyone you paid this week is being rounded up.
  - id: witness-sketch
    type: traced
    text: Their oldest agent sees a sketch of you and knows whose child you are. He asks to meet alone.
  - id: radio-fist
    era: cold-war
    type: traced
    text: Their listeners have learned your touch on the Morse key. Your network is now getting reports you never sent.
  - id: flowers-for-mother
    type: traced
    text: They have found your family. A photograph arrives, taken this morning from across the street.
  - id: school-accent
    era: cold-war
    type: traced
    text: One vowel gives away your home town. By morning a man will be there, asking for your old school register.
  - id: laundry-mark
    era: cold-war
    type: traced
    text: A laundry mark on your dropped glove leads them to your landlady. She is putting the kettle on for them now.
  - id: tourist-snapshot
    era: cold-war
    type: traced
    text: They find you in the background of a holiday snap and arrest the family that took it.
  - id: ultraviolet-footprints
    type: traced
    text: You have trodden in tracer dust. Under their lamps your footprints will lead to the next ally you visit.
  - id: escape-booked
    type: traced
    text: They know your way home. Their chief has booked the seat next to yours.
  - id: embassy-serial-number
    type: traced
    text: Serial numbers tie your kit to a neutral embassy. The ambassador gives you until dawn to clear his name.
  - id: doctored-photograph
    era: cold-war
    type: tricked
    text: The photograph was faked. On your word, an innocent friend will be shot at dawn.
  - id: dress-rehearsal
    type: tricked
    text: All this was staged to test their defences. A man with a stopwatch thanks you and asks where they fell short.
  - id: heir-clears-the-way
    type: tricked
    text: Your best leads all came from the enemy’s heir, who needed the old guard removed. One name is left on her list.
  - id: microfilm-in-the-hem
    era: cold-war
    type: tricked
    text: There is microfilm sewn into your hem. You have carried it over two borders, and its owner has come to collect.
  - id: switched-pistol
    type: tricked
    text: Someone has swapped your pistol for the one that killed a judge this morning.
  - id: victim-in-charge
    type: tricked
    text: The frightened secretary you were protecting snaps her fingers, and the gunmen stand to attention.
  - id: calendar-is-wrong
    type: tricked
    text: They fed you the wrong date. It happens tonight, a hundred miles away.
  - id: bait-for-the-chief
    type: tricked
    text: They let you get this far so that a distress call in your name would ring true. Your chief is coming in person.
  - id: ticking-gift
    era: cold-war
    type: tricked
    text: The lighter that your contact lent you has begun to tick.
  - id: bought-your-backup
    type: tricked
    text: Your reinforcements take your equipment and drive off. They were not your reinforcements.
  - id: planted-word
    type: tricked
    text: The password they let you overhear means “shoot the bearer”. You have just sent a friend in with it.
  - id: phoney-ransom
    type: tricked
    text: There was no kidnapping. The hostage planned it, and you have just delivered what she wanted.
  - id: hired-actor
    type: tricked
    text: The ringleader you have been chasing is a hired actor. He begs you to get him out alive.
  - id: real-contact-arrives
    type: tricked
    text: A breathless stranger gives you the correct password. So did the person you told everything an hour ago.
  - id: you-are-the-decoy
    type: tricked
    text: Your network leaked your arrival on purpose. The real agent is a novice, and has just signalled you for help.
  - id: signed-receipt
    era: cold-war
    type: tricked
    text: Under the last receipt you signed was a carbon. You are now sole director of the enemy’s front company.
  - id: counterfeit-orders
    type: tricked
    text: Your orders were forged. Everything you have done since you landed was for the enemy.
  - id: friendly-fire
    type: tricked
    text: The enemy cell that you just wrecked belonged to an ally. Your informant has vanished.
  in_kit:
  - agents
  - how-to-play
  - handler
  - briefing
  - spy-sheet
  - deck
  - mission
