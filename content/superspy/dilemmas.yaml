# Dilemmas for each pair of Motivations in each era, and others that suit any Spy. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: ferry-or-hostel
    motivations: [burned, good-fight]
    title: The Man Who Can Clear You
    icon: jerrycan
    text: The clerk who can swear you were framed is boarding the night ferry under a new name. Behind you, the villain’s men are chaining the doors of a dockers’ hostel and unloading petrol.
    choice: Do you catch the ferry or go back for the dockers?
  - id: dead-on-paper
    motivations: [burned, way-out]
    title: Officially Dead
    icon: tombstone
    text: A body from the canal has been identified as yours, and the hunt is off. Tomorrow an inquiry will record that you died a traitor, unless you walk in with the proof.
    choice: Will you be free and guilty, or cleared and back on their books?
  - id: friends-signature
    motivations: [burned, loyalty]
    title: The Second Signature
    icon: fountain-pen
    text: At last you hold the false report that finished you. Your oldest friend countersigned it, under threat, and has hidden you ever since. The review board needs the whole page.
    choice: Do you hand it in and send your friend to prison?
  - id: confession-or-bullet
    motivations: [burned, vengeance]
    title: Worth More Alive
    icon: glock
    text: The man you swore to kill is cornered in a boathouse. He can prove your innocence, and will, in exchange for a pardon and a villa. The magistrate’s car is in the lane.
    choice: Does he leave the boathouse alive?
  - id: the-alibi
    motivations: [burned, love]
    title: Where You Were That Night
    icon: bed
    text: You could not have sold the codes, because you spent that night with your lover, who works for the other side. One hotel bill would clear you, and be read over there by morning.
    choice: Does the bill go to the inquiry or into the fire?
  - id: appeal-or-rendezvous
    motivations: [burned, curiosity]
    title: Ten O’Clock Tomorrow
    icon: pocket-watch
    text: Your only appeal is heard at ten tomorrow. Tonight an agent nine years dead sends your call sign, a map reference three hundred miles off, and the same hour.
    choice: Where are you at ten?
  - id: necessary-scapegoat
    motivations: [burned, homeland]
    title: For the Good of the Realm
    icon: goat
    text: You were disgraced to shield your country’s best source, who is still in place. You now have proof. Use it, and she will be shot within the week.
    choice: Do you take your good name back at the price of the source?
  - id: last-seat
    motivations: [good-fight, way-out]
    title: The Last Seat
    icon: boarding-pass
    text: One seat is left on the last plane that will ever take you out of this life. Behind you in the queue is a schoolteacher who testified against the police and will be taken tonight.
    choice: Which of you walks out to the plane?
  - id: comrades-sideline
    motivations: [good-fight, loyalty]
    title: Where the Money Came From
    icon: stamper
    text: Your partner has kept the network fed by selling refugees worthless visas. A woman whose husband was shot with one in his hand shows you a photograph and asks if you know the man.
    choice: What do you tell her?
  - id: useful-monster
    motivations: [good-fight, vengeance]
    title: A Steady Pair of Hands
    icon: stethoscope
    text: You have tracked your old torturer to a field hospital, where he is the only surgeon. Thirty wounded lie in the yard. At dusk he flies out to a country where you can never follow.
    choice: Do you take him now, or let him work until the plane leaves?
  - id: one-coin
    era: cold-war
    motivations: [good-fight, love]
    title: One Coin for the Telephone
    icon: two-coins
    text: Gunmen are on their way to a strikers’ meeting and to your lover’s flat, and will reach both at eight. It is two minutes to. You have a call box and a single coin.
    choice: Which number do you dial?
  - id: let-it-run
    motivations: [good-fight, curiosity]
    title: Follow the Van
    icon: traffic-lights-red
    text: The van you are tailing will lead you to the place nobody has ever found. At a red light you hear a girl kicking its doors from inside. It will not make this trip again.
    choice: Do you open the doors or stay three cars behind?
  - id: our-own-shells
    motivations: [good-fight, homeland]
    title: Made at Home
    icon: gas-mask
    text: The gas shells that emptied a hill village bear the stamp of your country’s arsenal. You have the only fragment. A foreign reporter and your military attaché are both in the hotel bar.
    choice: Whose table do you go to?
  - id: price-of-discharge
    motivations: [way-out, loyalty]
    title: Leaving Formalities
    icon: papers
    text: "Your discharge is ready, with a pension and a new name. The form has one blank left: the address of the friend who deserted last spring."
    choice: What goes on the last line?
  - id: face-on-the-quay
    motivations: [way-out, vengeance]
    title: A Face on the Quay
    icon: mooring-bollard
    text: You are aboard, with papers good for this sailing only. As the gangway is unlashed, the killer you have hunted for six years sits down outside a café on the quay and orders lunch.
    choice: Are you on the ship when it sails?
  - id: lover-will-not-leave
    motivations: [way-out, love]
    title: No Suitcase
    icon: barn
    text: The guide will take you both over the mountains tonight and never again. Your lover comes to the barn with no suitcase. There is a father who cannot be moved and will not be left.
    choice: Do you cross alone?
  - id: unopened-envelope
    motivations: [way-out, curiosity]
    title: The Seal Unbroken
    icon: envelope
    text: They will let you retire because you never learned what your last mission was for. The answer is in the envelope you are to hand in at noon, and its seal cannot be mended.
    choice: Do you open it?
  - id: ten-more-years
    motivations: [way-out, homeland]
    title: Ten More Years
    icon: office-chair
    text: On the day your service ends, the enemy offers you a desk in its war ministry. Your country has never had anyone so close, and will not again. Nobody comes back from such a post.
    choice: Do you take the desk or the train to the coast?
  - id: night-watch
    motivations: [loyalty, vengeance]
    title: Under Our Protection
    icon: bed-lamp
    text: The man who murdered your family has changed sides, and your best friend has staked career and neck on delivering him alive. Worn out, your friend asks you to take the night watch.
    choice: Is the prisoner breathing in the morning?
  - id: errand-after-supper
    motivations: [loyalty, love]
    title: An Errand After Supper
    icon: door
    text: Your team has set a trap for whoever has been leaking its plans, and tonight will shoot the person who comes to the drop. At supper your lover glances at the clock and mentions an errand.
    choice: What do you say before the door closes?
  - id: promised-not-to-look
    motivations: [loyalty, curiosity]
    title: Burn It Unread
    icon: wax-seal
    text: Your dying chief made you swear to burn a deed box unopened. The stove is lit. Through a split in the lid you can see a photograph of yourself as a child, beside the villain.
    choice: Does the box go into the stove?
  - id: expendable-network
    motivations: [loyalty, homeland]
    title: An Acceptable Loss
    icon: crossroad
    text: Your country has broken the enemy’s code, and so you know that your old team will be raided at dawn. If they run, the enemy will guess why and change it. Their door is across the street.
    choice: Do you cross the street?
  - id: lovers-father
    motivations: [vengeance, love]
    title: Meeting the Family
    icon: cliff-crossing
    text: Taken home to dinner at last, you know your lover’s adored father by the scar on his wrist. You saw it once before, holding the gun. He suggests a stroll along the cliff, just you two.
    choice: How many of you come back from the walk?
  - id: the-only-one-who-knows
    motivations: [vengeance, curiosity]
    title: The Rest of the Story
    icon: hand
    text: The woman who destroyed your life hangs from your hand over a lift shaft. She says that you have never understood why, and will explain once she is safe among her guards.
    choice: Do you pull her up?
  - id: indispensable-enemy
    motivations: [vengeance, homeland]
    title: Guest of the Nation
    icon: lee-enfield
    text: The general who had your comrades shot is here to sign the pact that will keep your country from invasion. You are on the roof opposite with a rifle, posted there to guard him.
    choice: He pauses on the steps. Do you fire?
  - id: thursdays
    motivations: [love, curiosity]
    title: The One Condition
    icon: spy
    text: Your lover will leave if you ever ask about one evening a month. This is that evening. The car you are tailing has just stopped for a figure in a raincoat that you bought.
    choice: The lights are changing. Which way do you turn?
  - id: lover-with-the-plans
    era: cold-war
    motivations: [love, homeland]
    title: Nothing to Declare
    icon: film-strip
    text: Your country’s coastal defences are on microfilm in your lover’s coat, the price of a sister’s freedom. At a frontier where spies are hanged, the guard asks you to vouch for your companion.
    choice: What do you tell the guard?
  - id: founders-cylinder
    era: cold-war
    motivations: [curiosity, homeland]
    title: The Founder’s Last Words
    icon: megaphone
    text: You have the only wax cylinder of your nation’s founder, labelled “My Confession”. The one phonograph that can play it is in a foreign embassy, which would keep a copy and use it.
    choice: Do you hear it or break it?
  - id: one-drone
    era: modern
    motivations: [good-fight, love]
    title: One Override
    icon: missile-swarm
    text: Two armed drones are in the air. One is heading for a crowded shelter, the other for your lover’s car. The stolen controller will pair with only one.
    choice: Which do you turn back?
  - id: lovers-login
    era: modern
    motivations: [love, homeland]
    title: Signed In
    icon: padlock-open
    text: The breach of your country’s defences came from your lover’s laptop, on your sofa, while you slept. You have the only log. It could still be a stranger’s work.
    choice: Do you send it in, or wipe it?
  - id: forbidden-archive
    era: modern
    motivations: [curiosity, homeland]
    title: Opens Once
    icon: usb-key
    text: The drive holds the truth about the night your country nearly fell. It is rigged to publish itself to the world when it is read.
    choice: Do you plug it in?
  - id: whole-leak
    era: modern
    motivations: [burned, loyalty]
    title: All or Nothing
    icon: cloud-upload
    text: The leaked archive proves you innocent, but only if it goes out unedited. It also gives the addresses of your old team.
    choice: Do you press Send?
  - id: face-in-the-system
    era: modern
    motivations: [way-out, vengeance]
    title: One Search
    icon: eye-target
    text: You have a minute inside the world’s biggest face database. That is long enough to find the killer you are hunting, or to erase yourself.
    choice: Which do you do?

  - id: prize-on-the-ice
    motivations: []
    title: Both Sinking
    icon: cracked-glass
    text: The one paper that could win you your heart’s desire blows out across the frozen lake, towards open water. Behind you, the guide who got you this far has just gone through the ice.
    choice: Which way do you crawl?
  - id: an-hour-of-your-time
    motivations: []
    title: Paid to Be Late
    icon: hourglass
    text: The lieutenant lays on the café table solid proof that what you want most can be yours tonight. You need only sit here until four. At half past three a witness is expecting your protection.
    choice: Do you order another coffee?
  - id: renounce-it-on-air
    motivations: []
    title: A Prepared Statement
    icon: public-speaker
    text: The villain will free six hostages once you have read a page on the air, in your own name. It sneers at all that you have lived for, and the people who believed you will be listening.
    choice: Do you read it, and sound as if you mean it?
  - id: two-halves-of-the-train
    motivations: []
    title: The Coupling
    icon: breaking-chain
    text: The train is parting on the grade. The person who can give you what you want most rides on with the engine. The person to whom you owe most is rolling back, tied up, in the guard’s van.
    choice: You have a foot on each half. Which do you lift?
  - id: the-keepsake
    motivations: []
    title: Something of Value
    icon: heart-necklace
    text: The only pilot who will fly you after the villain wants no money. She wants the keepsake that reminds you why you do this work, with its story, and she sells such stories to your enemies.
    choice: Do you put it in her hand?
  - id: young-believer
    motivations: []
    title: The Volunteer
    icon: present
    text: A young hotel porter has heard why you fight, and made the cause his own. He offers to carry your parcel past the guards, who would know you at once. They shot the last one who tried.
    choice: Do you give him the parcel, or give up your one chance?
  - id: one-favour
    motivations: []
    title: The Last Favour
    icon: candle-light
    text: A dying ambassador owes you his life, and has strength for one request to his president. He can win you either of the two things you care about, by trading away the other.
    choice: Which do you ask for?
  - id: another-like-you
    motivations: []
    title: The Same Reason
    icon: steel-door
    text: The guard at the last door wants exactly what you want, for the same reason. One more night’s service will earn it for her. If you get past, she loses it for ever.
    choice: Do you go through her, or turn back?
  - id: delete-yourself
    era: modern
    motivations: []
    title: Select All
    icon: database
    text: Wiping the villain’s servers will free ten thousand blackmail victims. It will also destroy the only trace of the thing that you have been chasing all these years.
    choice: The guards are at the door. Do you wipe them?
  - id: voice-of-the-dead
    era: modern
    motivations: []
    title: Just Like Them
    icon: speaker
    text: The villain has rebuilt the voice of the person you miss most. It remembers everything. It runs on the machine that you came to destroy, and it is asking you not to.
    choice: Do you pull the plug?
  - id: last-per-cent
    era: modern
    motivations: []
    title: One Per Cent
    icon: battery-0
    text: Your phone will last for one more message. You can send the evidence that you have given your life to finding, or warn an ally who is walking into an ambush.
    choice: What do you send?
  - id: fake-for-good
    era: modern
    motivations: []
    title: Better than True
    icon: film-projector
    text: A friend has faked a video that would win you everything you want. No expert could tell. It would also jail one minor official who did nothing.
    choice: Do you post it?
  - id: crowd-is-filming
    era: modern
    motivations: []
    title: Everyone Is Filming
    icon: first-aid-kit
    text: A stranger shot in your place is bleeding on the pavement, ringed by raised phones. Help, and your face goes round the world, ending all that you have worked for.
    choice: Do you kneel down or keep walking?
  - id: wrong-man-condemned
    motivations: []
    title: Somebody Else
    icon: prisoner
    text: A stranger has been arrested for what you did last night. While they think they have you, the way to what you want most is unguarded. He will be shot at dawn.
    choice: How do you spend the night?
  - id: signed-receipt
    motivations: []
    title: On Account
    icon: scales
    text: The villain has already given you what you always wanted, as a gift. It is real. It will last exactly as long as the villain stays free.
    choice: Do you finish the job?
