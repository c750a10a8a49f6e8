# Dilemmas for each pair of Motivations, and eight for any Motivation. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: ferry-or-hostel
    motivations: [burned, good-fight]
    title: The Man Who Can Clear You
    text: The clerk who can swear you were framed is boarding the night ferry under a new name. Behind you, the villain’s men are chaining the doors of a dockers’ hostel and unloading petrol.
    choice: Do you catch the ferry or go back for the dockers?
  - id: dead-on-paper
    motivations: [burned, way-out]
    title: Officially Dead
    text: A body from the canal has been identified as yours, and the hunt is off. Tomorrow an inquiry will record that you died a traitor, unless you walk in with the proof.
    choice: Will you be free and guilty, or cleared and back on their books?
  - id: friends-signature
    motivations: [burned, loyalty]
    title: The Second Signature
    text: At last you hold the false report that finished you. Your oldest friend countersigned it, under threat, and has hidden you ever since. The review board needs the whole page.
    choice: Do you hand it in and send your friend to prison?
  - id: confession-or-bullet
    motivations: [burned, vengeance]
    title: Worth More Alive
    text: The man you swore to kill is cornered in a boathouse. He can prove your innocence, and will, in exchange for a pardon and a villa. The magistrate’s car is in the lane.
    choice: Does he leave the boathouse alive?
  - id: the-alibi
    motivations: [burned, love]
    title: Where You Were That Night
    text: You could not have sold the codes, because you spent that night with your lover, who works for the other side. One hotel bill would clear you, and be read over there by morning.
    choice: Does the bill go to the inquiry or into the fire?
  - id: appeal-or-rendezvous
    motivations: [burned, curiosity]
    title: Ten O’Clock Tomorrow
    text: Your only appeal is heard at ten tomorrow. Tonight a transmitter silent since the war sends your call sign, a map reference three hundred miles off, and the same hour.
    choice: Where are you at ten?
  - id: necessary-scapegoat
    motivations: [burned, homeland]
    title: For the Good of the Realm
    text: A retired minister explains that you were disgraced to shield your country’s best source, who is still in place. He lays the proof on the tea table and goes out to see to his roses.
    choice: Do you take your good name back at the price of the source?
  - id: last-seat
    motivations: [good-fight, way-out]
    title: The Last Seat
    text: One seat is left on the last plane that will ever take you out of this life. Behind you in the queue is a schoolteacher who testified against the police and will be taken tonight.
    choice: Which of you walks out to the plane?
  - id: comrades-sideline
    motivations: [good-fight, loyalty]
    title: Where the Money Came From
    text: Your partner has kept the network fed by selling refugees worthless visas. A woman whose husband was shot with one in his hand shows you a photograph and asks if you know the man.
    choice: What do you tell her?
  - id: useful-monster
    motivations: [good-fight, vengeance]
    title: A Steady Pair of Hands
    text: You have tracked your old torturer to a field hospital, where he is the only surgeon. Thirty wounded lie in the yard. At dusk he flies out to a country where you can never follow.
    choice: Do you take him now, or let him work until the plane leaves?
  - id: one-coin
    motivations: [good-fight, love]
    title: One Coin for the Telephone
    text: Gunmen are on their way to a strikers’ meeting and to your lover’s flat, and will reach both at eight. It is two minutes to. You have a call box and a single coin.
    choice: Which number do you dial?
  - id: let-it-run
    motivations: [good-fight, curiosity]
    title: Follow the Van
    text: The van you are tailing will lead you to the place nobody has ever found. At a red light you hear a girl kicking its doors from inside. It will not make this trip again.
    choice: Do you open the doors or stay three cars behind?
  - id: our-own-shells
    motivations: [good-fight, homeland]
    title: Made at Home
    text: The gas shells that emptied a hill village bear the stamp of your country’s arsenal. You have the only fragment. A foreign reporter and your military attaché are both in the hotel bar.
    choice: Whose table do you go to?
  - id: price-of-discharge
    motivations: [way-out, loyalty]
    title: Leaving Formalities
    text: Your discharge is typed, with a pension and a new name. The officer needs only one thing for the file, the address of the colleague who deserted last spring and trusted you with it.
    choice: What goes on the last line?
  - id: face-on-the-quay
    motivations: [way-out, vengeance]
    title: A Face on the Quay
    text: You are aboard, with papers good for this sailing only. As the gangway is unlashed, the killer you have hunted for six years sits down outside a café on the quay and orders lunch.
    choice: Are you on the ship when it sails?
  - id: lover-will-not-leave
    motivations: [way-out, love]
    title: No Suitcase
    text: The guide will take you both over the mountains tonight and never again. Your lover comes to the barn with no suitcase. There is a father who cannot be moved and will not be left.
    choice: Do you cross alone?
  - id: unopened-envelope
    motivations: [way-out, curiosity]
    title: The Seal Unbroken
    text: They will let you retire because you never learned what your last mission was for. The answer is in the envelope you are to hand in at noon, and its seal cannot be mended.
    choice: Do you open it?
  - id: ten-more-years
    motivations: [way-out, homeland]
    title: Ten More Years
    text: On the day your service ends, the enemy offers you a desk in its war ministry. Your country has never had anyone so close, and will not again. Nobody comes back from such a post.
    choice: Do you take the desk or the train to the coast?
  - id: night-watch
    motivations: [loyalty, vengeance]
    title: Under Our Protection
    text: The man who murdered your family has changed sides, and your best friend has staked career and neck on delivering him alive. Worn out, your friend asks you to take the night watch.
    choice: Is the prisoner breathing in the morning?
  - id: errand-after-supper
    motivations: [loyalty, love]
    title: An Errand After Supper
    text: Your team has set a trap for whoever has been leaking its plans, and tonight will shoot the person who comes to the drop. At supper your lover glances at the clock and mentions an errand.
    choice: What do you say before the door closes?
  - id: promised-not-to-look
    motivations: [loyalty, curiosity]
    title: Burn It Unread
    text: Your dying chief made you swear to burn a deed box unopened. The stove is lit. Through a split in the lid you can see a photograph of yourself as a child, beside the villain.
    choice: Does the box go into the stove?
  - id: expendable-network
    motivations: [loyalty, homeland]
    title: An Acceptable Loss
    text: Your country has broken the enemy’s code, and so you know that your old team will be raided at dawn. If they run, the enemy will guess why and change it. Their door is across the street.
    choice: Do you cross the street?
  - id: lovers-father
    motivations: [vengeance, love]
    title: Meeting the Family
    text: Taken home to dinner at last, you know your lover’s adored father by the scar on his wrist. You saw it once before, holding the gun. He suggests a stroll along the cliff, just you two.
    choice: How many of you come back from the walk?
  - id: the-only-one-who-knows
    motivations: [vengeance, curiosity]
    title: The Rest of the Story
    text: The woman who destroyed your life hangs from your hand over a lift shaft. She says that you have never understood why, and will explain once she is safe among her guards.
    choice: Do you pull her up?
  - id: indispensable-enemy
    motivations: [vengeance, homeland]
    title: Guest of the Nation
    text: The general who had your comrades shot is here to sign the pact that will keep your country from invasion. You are on the roof opposite with a rifle, posted there to guard him.
    choice: He pauses on the steps. Do you fire?
  - id: thursdays
    motivations: [love, curiosity]
    title: Thursdays
    text: Your lover will leave you if you ever pry into Thursdays. That was the one condition. It is Thursday, and the car you are tailing has just stopped for a figure in a raincoat you bought.
    choice: The lights are changing. Which way do you turn?
  - id: lover-with-the-plans
    motivations: [love, homeland]
    title: Nothing to Declare
    text: Your country’s coastal defences are on microfilm in your lover’s coat, the price of a sister’s freedom. At a frontier where spies are hanged, the guard asks you to vouch for your companion.
    choice: What do you tell the guard?
  - id: founders-cylinder
    motivations: [curiosity, homeland]
    title: The Founder’s Last Words
    text: You have the only wax cylinder of your nation’s founder, labelled “My Confession”. The one phonograph that can play it is in a foreign embassy, which would keep a copy and use it.
    choice: Do you hear it or break it?

  - id: prize-on-the-ice
    motivations: []
    title: Both Sinking
    text: The one paper that could win you your heart’s desire blows out across the frozen lake, towards open water. Behind you, the guide who got you this far has just gone through the ice.
    choice: Which way do you crawl?
  - id: an-hour-of-your-time
    motivations: []
    title: Paid to Be Late
    text: The lieutenant lays on the café table solid proof that what you want most can be yours tonight. You need only sit here until four. At half past three a witness is expecting your protection.
    choice: Do you order another coffee?
  - id: renounce-it-on-air
    motivations: []
    title: A Prepared Statement
    text: The villain will free six hostages once you have read a page on the air, in your own name. It sneers at all that you have lived for, and the people who believed you will be listening.
    choice: Do you read it, and sound as if you mean it?
  - id: two-halves-of-the-train
    motivations: []
    title: The Coupling
    text: The pin is out and the train is parting on the grade. Your best hope for one Motivation rides on with the engine. All that you have gained for the other is rolling back in the guard’s van.
    choice: You have a foot on each half. Which do you lift?
  - id: the-keepsake
    motivations: []
    title: Something of Value
    text: The only pilot who will fly you after the villain wants no money. She wants the keepsake that reminds you why you do this work, with its story, and she sells such stories to your enemies.
    choice: Do you put it in her hand?
  - id: young-believer
    motivations: []
    title: The Volunteer
    text: A hotel page of seventeen has heard why you fight, and made the cause his own. He offers to carry your parcel past the guards, who would know you at once. They shot the last one who tried.
    choice: Do you give him the parcel, or give up your one chance?
  - id: one-favour
    motivations: []
    title: The Last Favour
    text: An old ambassador who owes you his life has until morning, and strength for one telephone call. It could settle either of your Motivations for good, by trading away the other.
    choice: Whom do you ask him to ring?
  - id: another-like-you
    motivations: []
    title: The Same Reason
    text: The guard at your gunpoint is here for the very reason that you are, and one more night’s service will earn her what you both want. If you pass this door, she loses it for ever.
    choice: Do you go through her, or turn back?
