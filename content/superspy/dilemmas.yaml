# Dilemmas for each pair of Motivations in each era, and others that suit any Spy. Each involves one
# of the mission’s cast, is raised in Act 1 or 2, and stays open until the finale. No `text` names
# the site or says which contact is false, since the player hears it early. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: ferry-or-hostel
    motivations: [burned, good-fight]
    title: The One Who Can Clear You
    icon: jerrycan
    text: "{Lieutenant} helped to frame you, and will swear to it if allowed to slip away at the end. The same hands set fire to a dockers’ hostel. The widows have asked you for justice."
    choice: At {site}, do you take the statement or make the arrest?
  - id: dead-on-paper
    motivations: [burned, way-out]
    title: Officially Dead
    icon: tombstone
    text: "{Ally} can have a body identified as yours, and the file closed on a traitor. Come home from this job alive, and you will be cleared and put back to work for good."
    choice: Do you officially die at {site}, or live to clear your name?
  - id: friends-signature
    motivations: [burned, loyalty]
    title: The Second Signature
    icon: fountain-pen
    text: "{Traitor} hands you the false report that finished you. Your oldest friend countersigned it, under threat. It will clear you only if it goes in whole, with your account of this job."
    choice: Do you hand it in and send your friend to prison?
  - id: confession-or-bullet
    motivations: [burned, vengeance]
    title: Worth More Alive
    icon: glock
    text: The killer you swore to destroy is {lieutenant}, who also knows who framed you. Nothing is written down. You can have the testimony in exchange for a pardon and a villa.
    choice: Does {lieutenant} leave {site} alive?
  - id: the-alibi
    motivations: [burned, love]
    title: Where You Were That Night
    icon: bed
    text: "{Witness} once worked in a hotel, and saw you there on the night of your supposed treason. Say the word and it will be sworn to. Your lover, who was with you, would be jailed for it."
    choice: When this is over, do you let {witness} speak?
  - id: appeal-or-rendezvous
    motivations: [burned, curiosity]
    title: One File Only
    icon: full-folder
    text: "{Villain} travels with two files, in a case that burns either one when the other is drawn out. The first proves that you were framed. The second solves the mystery you could never leave alone."
    choice: When you reach the case at {site}, which file do you pull?
  - id: necessary-scapegoat
    motivations: [burned, homeland]
    title: For the Good of the Realm
    icon: goat
    text: You were disgraced to shield your country’s best source, who is still in place. {Ally} has found the proof, and will publish whenever you ask. The source would not last a week.
    choice: Do you take your good name back at the price of the source?
  - id: last-seat
    motivations: [good-fight, way-out]
    title: The Last Seat
    icon: boarding-pass
    text: "{Ally} has one seat on a plane out of this life, and will hold it until the job is done. A schoolteacher who spoke out against the police has begged for it too. There will be no other flight."
    choice: When you leave {site}, which of you gets the seat?
  - id: comrades-sideline
    motivations: [good-fight, loyalty]
    title: Where the Money Came From
    icon: stamper
    text: Your old partner is selling refugees worthless visas. {Witness} lost a brother that way, and shows you a photograph of the seller. “You needn’t answer now. Tell me when this is finished.”
    choice: Do you name your partner, or let the trade go on?
  - id: useful-monster
    motivations: [good-fight, vengeance]
    title: The Monster’s Charity
    icon: stethoscope
    text: You know {lieutenant} at once as your old torturer. You also learn whose wages keep a field hospital open. Thirty beds depend on that money, and it stops with a death or an arrest.
    choice: At {site}, do you settle the score or spare the hospital?
  - id: one-coin
    era: cold-war
    motivations: [good-fight, love]
    title: One Telephone Call
    icon: rotary-phone
    text: "{Villain} has gunmen outside a strikers’ hall and your lover’s flat. Both go in when you make your final move. You have stolen a password that will call off one team, and work only once."
    choice: From the telephone at {site}, which number do you dial?
  - id: let-it-run
    motivations: [good-fight, curiosity]
    title: Follow the Van
    icon: traffic-lights-red
    text: "{Lieutenant} keeps a kidnapped girl in a van. When the job ends she will be driven to the secret prison that you have spent years trying to find. Free her, and the van never goes there."
    choice: At {site}, do you open the van’s doors or let it lead you?
  - id: our-own-shells
    motivations: [good-fight, homeland]
    title: Made at Home
    icon: gas-mask
    text: "{Witness} gives you a piece of the gas shell that emptied a hill village. It bears the stamp of your country’s arsenal. The survivors need it as proof, and your embassy wants it lost."
    choice: When the press reach {site}, do you show them the fragment?
  - id: price-of-discharge
    motivations: [way-out, loyalty]
    title: Leaving Formalities
    icon: papers
    text: "{Traitor} can get you a pension and a new name, starting the day this job ends. The form is yours to keep. Its one blank is for the address of the friend who deserted last spring."
    choice: What goes on the last line?
  - id: face-on-the-quay
    motivations: [way-out, vengeance]
    title: Clean Hands
    icon: passport
    text: A quiet country will take you in for good, provided that you finish this job without harming a prisoner or settling a score. Then you learn that {villain} ordered the killing you swore to avenge.
    choice: At {site}, do you take your revenge or keep your refuge?
  - id: lover-will-not-leave
    motivations: [way-out, love]
    title: No Suitcase
    icon: barn
    text: "{Ally} will take you over the frontier when the job is done, once and for ever. There is room for two, but your lover has written to say no. There is a father who cannot be moved or left."
    choice: When {ally} comes for you at {site}, do you go alone?
  - id: unopened-envelope
    motivations: [way-out, curiosity]
    title: The Seal Unbroken
    icon: envelope
    text: You may retire after this job because you never learned what your first was for. {Traitor} has brought you the answer, in an envelope that your chief expects back. The seal cannot be mended.
    choice: Is the envelope still sealed when you leave {site}?
  - id: ten-more-years
    motivations: [way-out, homeland]
    title: Ten More Years
    icon: office-chair
    text: This was to be your last job. Now {lieutenant} offers to flee with you and vouch for you to your country’s worst enemy. Home has never had an agent so well placed. It would take ten years.
    choice: Do you leave {site} with {lieutenant}, or retire?
  - id: night-watch
    motivations: [loyalty, vengeance]
    title: Under Our Protection
    icon: bed-lamp
    text: "{Witness} drove the car for the people who murdered your family. Your best friend has staked career and neck on delivering this informant alive, and asks for your promise to help."
    choice: Once you need nothing more from {witness}, do you keep that promise?
  - id: errand-after-supper
    motivations: [loyalty, love]
    title: The Leak
    icon: envelope
    text: Your lover has been leaking your old team’s plans, and two of them are dead. {Traitor} shows you the letters. The survivors trust you to find the leak before this job ends, and will shoot.
    choice: What name do you give your team?
  - id: promised-not-to-look
    motivations: [loyalty, curiosity]
    title: Burn It Unread
    icon: wax-seal
    text: "Your dying chief made you swear to burn a deed box unopened. {Villain} has it, keeps it close, and sends you a sample: half a photograph of you as a child, holding someone’s hand."
    choice: When you find the box at {site}, do you burn it or look?
  - id: expendable-network
    motivations: [loyalty, homeland]
    title: An Acceptable Loss
    icon: crossroad
    text: Your country has broken a code that {lieutenant} shares with a hostile power. So you know that your old team, sent to back you up at the end, will be ambushed. Warn them, and the code changes.
    choice: Do you let your team walk into {site}?
  - id: lovers-father
    motivations: [vengeance, love]
    title: One of the Family
    icon: wine-glass
    text: You know {villain} by a scar on the wrist, which you last saw above a gun on the worst night of your life. Your lover turns out to be family, and will never forgive you if blood is spilt.
    choice: At {site}, do you avenge that night or keep your lover?
  - id: the-only-one-who-knows
    motivations: [vengeance, curiosity]
    title: The Rest of the Story
    icon: hand
    text: "{Villain} admits to destroying your life, and says that you have never understood why. Nobody else alive knows. The whole story will come by post, once its author is safely abroad."
    choice: At {site}, do you strike, or let {villain} go and learn why?
  - id: indispensable-enemy
    motivations: [vengeance, homeland]
    title: Guest of the Nation
    icon: lee-enfield
    text: "{Lieutenant} had your comrades shot, and has since become your country’s only warning of invasion. Your orders are to see that this one enemy gets away unhurt. Nobody would see you disobey."
    choice: When you have a clear shot at {site}, do you fire?
  - id: thursdays
    motivations: [love, curiosity]
    title: The One Condition
    icon: spy
    text: Your lover will leave if you ever pry into one evening a month. {Traitor} knows where those evenings go, and that it bears on your oldest unsolved case. You have only to ask.
    choice: Do you ask {traitor} before you part for good?
  - id: lover-with-the-plans
    era: cold-war
    motivations: [love, homeland]
    title: A Sister’s Ransom
    icon: film-strip
    text: Your lover photographed your country’s coastal defences to buy a sister’s freedom. {Lieutenant} carries the film, to pass on after this job. If it never arrives, your lover will be shot.
    choice: At {site}, do you take the film or let it go?
  - id: founders-cylinder
    era: cold-war
    motivations: [curiosity, homeland]
    title: The Founder’s Last Words
    icon: megaphone
    text: "{Witness} has a wax cylinder of your nation’s founder, labelled “My Confession”, and leaves its fate to you. Only a foreign archive can play it, and would broadcast whatever it heard."
    choice: When the job is done, do you hear it or break it?
  - id: one-drone
    era: modern
    motivations: [good-fight, love]
    title: One Override
    icon: missile-swarm
    text: "{Villain} keeps two armed drones aloft, over a crowded shelter and your lover’s street. Both will dive if the scheme is stopped. You have stolen an override that pairs with only one."
    choice: At {site}, which drone do you turn back?
  - id: lovers-login
    era: modern
    motivations: [love, homeland]
    title: Signed In
    icon: padlock-open
    text: The breach of your country’s defences came from your lover’s laptop. {Ally} has the only log, and will sit on it until this job ends. Without it, the hole cannot be found and closed.
    choice: Do you tell {ally} to send it in, or to wipe it?
  - id: forbidden-archive
    era: modern
    motivations: [curiosity, homeland]
    title: Opens Once
    icon: usb-key
    text: "{Witness} stole a drive that holds the truth about the night your country nearly fell. It opens only on the enemy’s own computer, and will publish itself to the world as you read."
    choice: When you reach that computer at {site}, do you plug it in?
  - id: whole-leak
    era: modern
    motivations: [burned, loyalty]
    title: All or Nothing
    icon: cloud-upload
    text: "{Traitor} offers you a leaked archive that proves you innocent, but only if it goes out unedited. It also gives the addresses of your old team. The link will last as long as this job."
    choice: Before you leave {site}, do you press Send?
  - id: face-in-the-system
    era: modern
    motivations: [way-out, vengeance]
    title: One Search
    icon: eye-target
    text: "{Ally} can get you into the world’s biggest face database once, during the uproar when this job ends. There will be time to find the killer you are hunting, or to erase yourself and retire."
    choice: When {ally} rings you at {site}, which do you ask for?

  - id: prize-on-the-ice
    motivations: []
    title: A Fair Price
    icon: price-tag
    text: "{Traitor} can get you the thing you want most in the world. A guide who once saved your life would have to be handed over to the police in exchange. “No hurry. Tell me at the end.”"
    choice: Do you give up the guide, or the thing you want most?
  - id: an-hour-of-your-time
    motivations: []
    title: Paid to Be Late
    icon: hourglass
    text: "{Lieutenant} shows you solid proof that what you want most can be yours. Stop the scheme if you can. You need only be ten minutes late in raising the alarm, while the guilty get away."
    choice: At {site}, do you give them their ten minutes?
  - id: renounce-it-on-air
    motivations: []
    title: A Prepared Statement
    icon: public-speaker
    text: "{Villain} takes six hostages everywhere, and will free them whenever you record a statement in your own name. It sneers at all you have lived for. Everyone who believed in you will hear it."
    choice: At {site}, do you read it, or gamble with six lives?
  - id: two-halves-of-the-train
    motivations: []
    title: The Debt
    icon: breaking-chain
    text: Years ago {ally} went to prison in your place, and has never mentioned it. Now you hold one blank pardon, meant to buy what you want most. The police will come for your friend when this ends.
    choice: Whose name goes on the pardon?
  - id: the-keepsake
    motivations: []
    title: Something of Value
    icon: heart-necklace
    text: "{Traitor} can have a door left unlocked for you on the last night. The price, payable at the door, is the keepsake that reminds you why you do this, and the name of the person who gave it."
    choice: At {site}, do you pay, or go in past the guns?
  - id: young-believer
    motivations: []
    title: The Volunteer
    icon: present
    text: "{Witness} has heard why you fight, and taken up the cause. When the time comes, your convert means to draw the guards away from you. It would work, and they shot the last one who tried."
    choice: At {site}, do you let {witness} do it?
  - id: one-favour
    motivations: []
    title: The Last Favour
    icon: candle-light
    text: "{Ally} is dying, and is owed one favour by a president. It can win you either of the two things you care about, by trading away the other. “Finish the job, and then tell me which.”"
    choice: Which do you ask {ally} for?
  - id: another-like-you
    motivations: []
    title: The Same Reason
    icon: steel-door
    text: "{Lieutenant} wants exactly what you want, for the same reason, and took this job only to earn it. The promised fee, in the enemy’s strongbox, would buy it for just one of you."
    choice: At {site}, do you take the fee, or leave it to {lieutenant}?
  - id: delete-yourself
    era: modern
    motivations: []
    title: Select All
    icon: database
    text: "{Witness} gives you a code that wipes the enemy’s files from inside, freeing ten thousand blackmail victims. The same files hold the only trace of what you have chased all these years."
    choice: At {site}, do you type the code?
  - id: voice-of-the-dead
    era: modern
    motivations: []
    title: Just Like Them
    icon: speaker
    text: "{Villain} has rebuilt the voice of the person you miss most, and lets it ring you every night. It remembers everything. It will be erased if the scheme fails, and it is frightened."
    choice: At {site}, do you let the voice die with the scheme?
  - id: last-per-cent
    era: modern
    motivations: []
    title: One Message
    icon: smartphone
    text: "{Ally} is out of contact, and will walk into an ambush on the last night. Your phone can beat the jamming there once: to warn your friend, or to send the proof you have spent your life seeking."
    choice: At {site}, what do you send?
  - id: fake-for-good
    era: modern
    motivations: []
    title: Better than True
    icon: film-projector
    text: "{Traitor} has faked a video that would win you everything you want, if it were found among the enemy’s things. No expert could tell. It would also jail one minor official who did nothing."
    choice: Do you plant it at {site}?
  - id: crowd-is-filming
    era: modern
    motivations: []
    title: On Camera
    icon: video-camera
    text: "{Witness} will be hunted for life unless you confirm the story on camera when this is over. Your face would go round the world, and end your chance of getting what you became a spy for."
    choice: When the cameras reach {site}, do you step forward?
  - id: wrong-man-condemned
    motivations: []
    title: Somebody Else
    icon: prisoner
    text: "{Witness} is being blamed for something that you did, and faces twenty years once this is over. A confession would put it right, and cost you everything that you have been working towards."
    choice: When the police reach {site}, do you own up?
  - id: signed-receipt
    motivations: []
    title: On Account
    icon: scales
    text: "{Villain} has already given you what you always wanted, as a gift. It is real. It will last exactly as long as the giver stays free, whatever becomes of the scheme."
    choice: At {site}, do you let {villain} walk away?
