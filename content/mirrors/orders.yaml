# Private orders: abeyance and agendas. Model-written.
# {subject} is a teammate. {city}, {prize} and {figure} come from the assignment.
# No slot starts a sentence, and {prize} is only ever talked about, since it may be an event.
format: 1
licence: CC0-1.0
entries:
  - id: sole-survivor
    kind: abeyance
    charge: Five officers went to the farmhouse at Lienz. Only {subject} came back, with a story that never varies.
    method: They must not survive a second time. A fall from a height would suit.
    earns: You lead them to the edge, or stage a fall that fools us.
    truth: Innocent. The subject is shielding a second survivor, who now works at the site and will risk anything to repay the debt.
  - id: second-account
    kind: abeyance
    charge: A bank in Basel has paid {subject} eleven times, each a week after we lost someone.
    method: They are not to return from {city}. Let it look like enemy fire.
    earns: You send them into the line of fire, or warn them of this order.
    truth: Guilty. The twelfth payment is for this team. The bank’s advice slip, dated tomorrow, is in the subject’s shoe.
  - id: sunday-flowers
    kind: abeyance
    era: cold-war
    charge: Every Sunday {subject} leaves flowers on a stranger’s grave. A foreign attaché rearranges them.
    method: Provide them with a grave in {city}. Use the enemy’s ammunition.
    earns: You take the shot, or report a death that never happened.
    truth: The grave is a private line between both services’ chiefs, and has stopped two wars. One more message is due at midnight.
  - id: informants-warning
    kind: abeyance
    charge: Our best informant says that {subject} will kill a colleague this month. No motive is given.
    method: Kill them first. It must pass for self-defence.
    earns: You get them alone and strike, or show them this accusation.
    truth: Innocent. The informant is the opposition’s chief, who has never beaten this team and hopes that it will now thin itself out.
  - id: copied-keys
    kind: abeyance
    era: cold-war
    charge: There was wax on the cipher room key after {subject} had night duty. Our signals have been read ever since.
    method: No passage home is booked. They are to be found drowned.
    earns: You lure them to the water, or buy them a way home yourself.
    truth: Innocent. The duty officer took the impression, drafted this order and is the voice on the team’s radio tonight.
  - id: publishers-advance
    kind: abeyance
    era: cold-war
    charge: A publisher has three hundred pages about this service, typed on a machine that {subject} owns.
    method: The author must not live to see the proofs. Stage a robbery in {city}.
    earns: You set the ambush, or tip them off in time.
    truth: Guilty. The last chapter describes this mission, plan included, and the opposition’s chief has an advance copy.
  - id: source-magpie
    kind: abeyance
    charge: Our new defector names {subject} as the source called Magpie, and has been right about all else.
    method: We do not want them back alive. A road accident is preferred.
    earns: You tamper with their transport, or wreck it empty and report them dead.
    truth: Innocent. The defector was sent to make us kill our best, and the enemy’s files hold the script, with the leader’s name next.
  - id: wrong-teeth
    kind: abeyance
    charge: The dentist says that {subject} is not the person we enlisted. We cannot say who draws the salary.
    method: Whoever it is dies on this mission. Let a fire get out of hand.
    earns: You start the fire, or help them vanish under a new name.
    truth: The subject is a double whom we trained, then made to forget it. The original is alive and guards the objective.
  - id: missing-gold
    kind: abeyance
    era: cold-war
    charge: We gave {subject} forty gold bars for the partisans. The partisans starved.
    method: Close the account for good. It should look like desertion, so no body may be found.
    earns: You make the attempt on their life, or let them really desert.
    truth: Guilty. The last partisan has traced the gold, followed the team here with a grenade, and does not care who else is in the room.
  - id: easy-escape
    kind: abeyance
    charge: After nine days in enemy hands {subject} escaped, shaved and two pounds heavier.
    method: Have them captured again in {city}, fatally this time.
    earns: You give the enemy their position, or defy us and get them out.
    truth: Guilty. The subject turned on the first day, and carries a lighter that lets the enemy track the team.
  - id: night-transmissions
    kind: abeyance
    era: cold-war
    charge: Detector vans have traced a nightly signal to the house where {subject} lodges. The cipher is not ours.
    method: They are to die before the journey home. Bad wiring would serve.
    earns: You rig their equipment, or tell them what the vans found.
    truth: Innocent. The landlady’s child is playing spies with a home-made set, and has just picked up the enemy’s orders for tonight.
  - id: allied-proof
    kind: abeyance
    charge: An allied service showed us proof that {subject} is hostile. We were not allowed to keep it.
    method: They must not leave {city} alive. Blame a stray police bullet.
    earns: You put them in front of the guns, or hide them from us.
    truth: There is no case. Each side agreed to kill one agent as a pledge of good faith. Theirs has run, and will seek out the subject.
  - id: spared-target
    kind: abeyance
    charge: Two years ago {subject} claimed a kill in Antwerp. The deceased was seen last month, buying gloves.
    method: "This time we want a corpse: the killer’s. Bring a photograph."
    earns: You try to take their life, or send us a faked picture.
    truth: Guilty. They are married. The spouse is second in command of the opposition and hears the team’s plans every evening.
  - id: embassy-photograph
    kind: abeyance
    era: cold-war
    charge: We hold a photograph of {subject} leaving a hostile embassy by the kitchen door.
    method: When the team comes out, they stay behind a locked door and die there.
    earns: You turn the key on them, or go back for them against this order.
    truth: Innocent. The picture is a paste-up by a rejected lover in our darkroom, who has repented and is flying out to confess.
  - id: four-sponsors
    kind: abeyance
    charge: Nobody recruited {subject}. Each of four supposed sponsors thought it was one of the others.
    method: Strike them off, fatally. An explosion is best, timed to seem part of the job.
    earns: You place them in the blast, or read them this order.
    truth: The subject’s file is missing because the subject heads the service, and is in the field to see who obeys such orders.
  - id: failed-polygraph
    kind: abeyance
    charge: The lie detector shows that {subject} is keeping a secret from us. We shall not ask twice.
    method: Give them a task in {city} that cannot be survived.
    earns: You talk them into volunteering, or secretly make the task safe.
    truth: Innocent. The secret is a child of six, raised under another name. The opposition found the school this morning.
  - id: private-commissions
    kind: abeyance
    charge: We trained {subject} to kill, and three strangers have since died in that style without our orders.
    method: The next death is to be the killer’s. Suggest an underworld quarrel.
    earns: You hire the killer or do it yourself, or take their money to fake it.
    truth: Guilty. A fourth contract is open, on the one person the mission needs alive. Their photograph is in the subject’s passport.
  - id: sealed-minute
    kind: abeyance
    charge: Last month {subject} read a minute meant for three people only, and has begun asking questions.
    method: The questions end in {city}. Our doctor has already certified heart failure.
    earns: You slip them the dose, or ask them what the minute said.
    truth: The minute orders each team leader killed after carrying out an abeyance. The subject is trying to save the leader.
  - id: two-phones
    kind: abeyance
    era: modern
    charge: A second phone travels wherever {subject} does. It woke up before each of our last three losses.
    method: Neither it nor its owner is to leave {city}. Make it a fatal mugging.
    earns: You arrange the attack, or warn them to ditch the phone.
    truth: Innocent. The phone is sewn into their bag. Whoever listens has heard the whole plan, and has just sent a text.
  - id: risk-score
    kind: abeyance
    era: modern
    charge: Our software rates {subject} 97 per cent likely to defect. It does not give reasons.
    method: Above 95, an agent must die. Keep this one in the open, and a drone will do the rest.
    earns: You send us their position, or give the drone a false one.
    truth: Innocent so far. The enemy feeds the software its data, and has a recruiter waiting for whoever survives the strike.
  - id: midnight-download
    kind: abeyance
    era: modern
    charge: At 03:12 our whole file on {prize} was copied. The log names {subject}.
    method: They must die before they can deliver it. Bring back their laptop.
    earns: You make the attempt, or hand us the laptop and let them run.
    truth: Guilty. The file shows that the service means to abandon the team. It goes public an hour after the subject dies.
  - id: video-confession
    kind: abeyance
    era: modern
    charge: We have forty seconds of video in which {subject} swears loyalty to the other side.
    method: There will be no hearing. See that they die in a crash in {city}.
    earns: You sabotage their ride, or let them see the video.
    truth: Innocent. The video is a fake. Its maker has one of the leader too, and wants paying by midnight.
  - id: slow-watch
    kind: agenda
    charge: Twice this year {subject} has been late, and twice you took the blame.
    method: In {city}, see that they are given the wrong time for something that matters.
    earns: They miss their moment because of what you told them.
  - id: tasted-first
    kind: agenda
    charge: We need {subject} out of the way for an hour while we talk to {figure}.
    method: The sachet in your cuff is not dangerous. Find them something to drink.
    earns: They take it from your hand.
  - id: left-ear
    kind: agenda
    charge: An explosion has left {subject} half deaf, and they have kept it from us.
    method: We cannot retire them without proof. Give a warning that they will not hear.
    earns: They walk into trouble that you saw coming.
  - id: long-service
    kind: agenda
    charge: There will be one medal for {prize}. The committee leans towards {subject}.
    method: Change its mind.
    earns: You take the credit for their work, in front of the team.
  - id: borrowed-pen
    kind: agenda
    era: cold-war
    charge: Stores gave {subject} a weapon that can be traced to us. It must not be fired in {city}.
    method: Disable it or swap it. They are not to know.
    earns: They reach for it, and it lets them down.
  - id: window-seat
    kind: agenda
    charge: A marksman is waiting for you in {city}. All he knows is your coat.
    method: Lend it to {subject}.
    earns: They go out in the open, dressed as you.
  - id: next-of-kin
    kind: agenda
    charge: There is someone whom {subject} would do anything to protect. We would like the name.
    method: Ask when they are frightened, and swear to keep it to yourself.
    earns: You learn the name and pass it on.
  - id: commendation
    kind: agenda
    charge: Every report that {subject} files makes you look slow.
    method: Tonight you handle the radio. Whatever we ask about {prize}, see that they get the blame.
    earns: You report something false about {subject}.
  - id: dormant-phrase
    kind: agenda
    era: cold-war
    charge: Under hypnosis, {subject} was taught to freeze at the word “lighthouse”. We wonder if it has worn off.
    method: Try it when the stakes are high.
    earns: You say it while they are in danger.
  - id: unlucky-door
    kind: agenda
    charge: Somebody has talked, and one of the ways to {prize} is a trap. You know which.
    method: Do not warn the team, or our source is exposed. Let {subject} go first.
    earns: They go in ahead of you.
  - id: birthday
    kind: agenda
    charge: A year ago tonight, {subject} shot someone you loved. It was an order.
    method: You do not want them dead. You want them to need you, and to ask.
    earns: They ask for your help, and you refuse.
  - id: laundry-mark
    kind: agenda
    era: cold-war
    charge: The watchers in {city} follow whoever carries a chalk cross. One is on your sleeve now.
    method: Brush it off, and put another on {subject}.
    earns: The tail leaves you and follows them.
  - id: understudy
    kind: agenda
    charge: You can do a fair imitation of {subject}, on the page and on the line.
    method: Send {figure} a promise in their name, one that they cannot keep.
    earns: The promise is delivered and believed.
  - id: low-spirits
    kind: agenda
    charge: After this job {subject} means to resign. They know too much for that.
    method: Give us a hold over them. A crime would do, with you as the only witness.
    earns: You steer them into it, and keep the proof.
  - id: old-photograph
    kind: agenda
    era: cold-war
    charge: A newspaper will pay your debts for one clear picture of a spy at work in {city}.
    method: It need not be you. Stay close to {subject}.
    earns: You take the picture and get it away.
  - id: blood-group
    kind: agenda
    charge: The doctors give you a year, unless you get the drug that {subject} is carrying.
    method: It is meant for {figure}. Take it.
    earns: It is in your pocket, and a dummy in theirs.
  - id: unclaimed-expenses
    kind: agenda
    charge: You have spent the money that was meant for {prize}. The auditors come when you get home.
    method: Get {subject} to sign for the bag, or to lose it.
    earns: The empty bag becomes their fault.
  - id: instructors-post
    kind: agenda
    charge: We are thinking of giving {subject} a section, and must know how they bear a disaster.
    method: Supply one. Spoil a step of the plan that they are in charge of.
    earns: It goes wrong in their hands.
  - id: left-in-the-cold
    kind: agenda
    charge: On the last job {subject} drove off and left you. It cost you eleven months in a cell.
    method: Let them learn in {city} how it feels. Promise to be somewhere when they need you.
    earns: They count on you in a tight spot, and you stay away.
  - id: one-promotion
    kind: agenda
    charge: There is one desk free at headquarters. It goes to you or to {subject}, on tonight’s showing.
    method: Let the job in {city} succeed, and their part in it fail.
    earns: You spoil a task of theirs, then step in and save it.
  - id: ready-culprit
    kind: agenda
    charge: There will be an inquiry into {prize}, and we need a culprit. We have chosen {subject}.
    method: Get hold of something that could only be theirs.
    earns: You plant a belonging of theirs where the police will find it.
  - id: poisoned-well
    kind: agenda
    charge: Years ago {figure} saw you do something unforgivable, and may confide in {subject}.
    method: Make sure that those two never trust each other.
    earns: You tell one of them a damaging lie about the other, and are believed.
  - id: canary-story
    kind: agenda
    charge: We think that {subject} talks to the other side. We need to see where a story travels.
    method: Invent a fact about {prize} and tell it to them alone.
    earns: They act on your lie, at some risk to themselves.
  - id: pocket-search
    kind: agenda
    charge: Your sister vanished on a job with {subject}, who has carried her notebook ever since.
    method: You glimpsed a page about {figure}. Go through their things.
    earns: You steal the notebook, and deny it if asked.
  - id: second-passport
    kind: agenda
    charge: We hear that {subject} means to disappear in {city} once the job is done.
    method: Cut off their way out. They must have no road home but through you.
    earns: You take or destroy their papers, money or transport.
  - id: nerve-test
    kind: agenda
    charge: The doctors doubt that {subject} still has the nerve. We want it tested in {city}.
    method: See that they get the worst job in the plan, then make it worse.
    earns: You hold back a warning, and they walk into danger.
  - id: collector
    kind: agenda
    charge: You owe a lender in {city} more than you can earn. He would settle for ten minutes with {subject}.
    method: He swears that he only wants to talk. Think of an errand.
    earns: You send them, alone, to a place where he is waiting.
  - id: stolen-thunder
    kind: agenda
    charge: Your best work went into the record under the name of {subject}. They accepted the medal.
    method: Whatever they achieve in {city}, headquarters must hear that it was you.
    earns: You report a success of theirs as your own.
  - id: short-rations
    kind: agenda
    charge: A fortune teller said that {subject} would shoot you in {city}. Her other two predictions have come true.
    method: Take no chances. Offer to check their kit.
    earns: You disable a weapon or tool of theirs before they need it.
  - id: old-friend-opposite
    kind: agenda
    charge: Someone you love is working for the opposition in {city}, and {subject} shows no mercy.
    method: During planning, secretly pick which of the enemy it is.
    earns: You wreck your teammate’s move so that this person gets away.
  - id: leverage
    kind: agenda
    charge: We have no hold over {subject}, and we like to have one over everybody.
    method: Tempt them to take a bribe, or to talk about {prize} to an outsider. Keep proof.
    earns: You show them the proof and name your price.
  - id: night-in-the-cells
    kind: agenda
    charge: We need {subject} out of the way while their home is searched. An hour will do.
    method: The police in {city} act on anonymous tips.
    earns: Your tip gets them stopped, chased or arrested.
  - id: usurper
    kind: agenda
    charge: The last time {subject} made a decision under fire, two of your friends died.
    method: Agree to whatever they propose about {prize}. Then use your own judgement.
    earns: You promise them one thing and do another, when it matters.
  - id: false-recruiter
    kind: agenda
    charge: We wish to know what {subject} would sell us for.
    method: Pose as a traitor. Say that you have a buyer for the facts about {prize}, and offer them half.
    earns: You make the offer, then report their answer to us.
  - id: private-audience
    kind: agenda
    charge: We believe that {subject} has a private message for {figure}. It did not come from us.
    method: Never leave the two alone, whatever it does to the plan.
    earns: You break up their meeting, or spy on it and report what passed.
  - id: your-own-leak
    kind: agenda
    charge: It was you who leaked the file on {prize}. Headquarters is hunting for the source.
    method: Make the trail lead to {subject}. Some enemy money in a coat pocket would be a start.
    earns: You plant the evidence, and see that someone else finds it.
  - id: bait
    kind: agenda
    charge: An assassin we want has followed {subject} to {city}. You will give no warning.
    method: Draw the killer out. Bait works best when it is easy to see.
    earns: You blow your teammate’s cover in a public place.
  - id: unpaid-favour
    kind: agenda
    charge: You once took the blame for {subject}, and have had no thanks. Tonight you collect.
    method: When something goes wrong in {city} by your hand, have their name ready.
    earns: They are blamed or punished for a thing that you did.
  - id: pension-plan
    kind: agenda
    against: operations
    charge: Headquarters has cancelled your pension. A broker in {city} pays well to know what the team intends about {prize}.
    method: Slip away long enough to do business.
    earns: You sell the broker one true detail of the plan.
  - id: conscience
    kind: agenda
    against: operations
    charge: Headquarters lied to you about {prize}. You have seen the real file, and cannot sleep.
    method: Decide what the file said. Find a reporter in {city}.
    earns: You hand an outsider proof of what the team was sent to do.
  - id: life-debt
    kind: agenda
    against: operations
    charge: You owe your life to {figure}. Headquarters has no idea that you two have met.
    method: Get a private word, and pay the debt with a secret.
    earns: You tell them something about the mission that they were never meant to know.
  - id: own-funeral
    kind: agenda
    against: operations
    charge: This is your last job, though headquarters does not let people leave.
    method: Work a moment into the plan at which you could seem to die. A new name is waiting in {city}.
    earns: You plant false evidence of your own death.
  - id: skimming
    kind: agenda
    against: operations
    charge: Someone at home needs a surgeon by the end of the month. Headquarters refused you the loan.
    method: Insist that the plan needs a large bribe paid in {city}, and offer to carry it.
    earns: You keep the money, and report it paid.
  - id: insurance-policy
    kind: agenda
    against: operations
    charge: The last team to learn this much about {prize} was dead within the year.
    method: Gather something that would ruin headquarters, and find it a keeper in {city}.
    earns: You leave the evidence with someone outside the service.
  - id: abandoned-source
    kind: agenda
    against: operations
    charge: Headquarters abandoned an informer of yours in {city}, and forbids all contact.
    method: You gave your word. Use the team’s way out.
    earns: You bring the informer into the mission, or onto the transport home.
  - id: other-employer
    kind: agenda
    against: operations
    charge: A rival service has made you a handsome offer, subject to a trial piece.
    method: It wants to hear about {prize} before your own side does.
    earns: You brief its officer first, and give headquarters a false version.
  - id: cut-the-lead
    kind: agenda
    against: operations
    charge: Someone at headquarters is selling every report on {prize}. You cannot prove who.
    method: Let nothing true go home until the job is over.
    earns: You report the team in the wrong place, or cut its line to headquarters.
  - id: fogged-film
    kind: agenda
    era: cold-war
    charge: There is a picture of you with the wrong people, on a film that {subject} has yet to develop.
    method: The same roll holds their work on {prize}. That cannot be helped.
    earns: You steal the film, or open it to the light.
  - id: wrong-crystal
    kind: agenda
    era: cold-war
    charge: Each night {subject} radios a report on your drinking. One more from {city} will finish you.
    method: Get at the set. They must go on believing that help can hear them.
    earns: They call for help, and your sabotage leaves it unheard.
  - id: party-card
    kind: agenda
    era: cold-war
    charge: At nineteen you joined a banned party. The only one who knows is {subject}, who joined with you.
    method: The loyalty board sits next week. Denounce them before you leave {city}.
    earns: You wire headquarters an accusation with their name in it.
  - id: pillow-tape
    kind: agenda
    era: cold-war
    charge: The Director wants to hear what {subject} really thinks of him.
    method: A recorder is strapped to your ribs. Grumble about him and his interest in {prize} until they join in.
    earns: You get something disloyal on tape, and post us the reel.
  - id: swap-list
    kind: agenda
    era: cold-war
    charge: The other side has your old partner, and will trade for an agent of the same rank. That is {subject}.
    method: A black saloon will wait in {city} with its engine running.
    earns: You tell the driver where and when to find them.
  - id: unwitting-courier
    kind: agenda
    era: cold-war
    charge: You have a microfilm about {prize} that would hang anyone caught with it.
    method: Let {subject} carry it for you. A coat lining is usual.
    earns: They pass a guard or a frontier with it, not knowing.
  - id: altered-telegram
    kind: agenda
    era: cold-war
    charge: You are holding a cable that calls {subject} home to a dying father. We need them in {city}.
    method: Keep them away from telephones and newspapers.
    earns: You burn the cable, and tell them that all is well at home.
  - id: over-the-wire
    kind: agenda
    against: operations
    era: cold-war
    charge: Your child lives behind the frontier. A consul in {city} can sign an exit visa.
    method: His price is one page of the team’s code book.
    earns: You copy the page and leave it at his dead drop.
  - id: balance-of-terror
    kind: agenda
    against: operations
    era: cold-war
    charge: Peace lasts only while neither bloc gets ahead. This mission would put yours ahead.
    method: Keep things level. Write down all you learn about {prize}.
    earns: You post your notes to the other side’s embassy.
  - id: numbers-station
    kind: agenda
    against: operations
    era: cold-war
    charge: Last night the short wave played the lullaby that you were told to wait for, twenty years ago.
    method: You were planted in this service as a student. Wake up.
    earns: You mark a wall in {city} with the time of the team’s next move.
  - id: cloned-phone
    kind: agenda
    era: modern
    charge: Someone in {city} has been texting {subject} at four every morning. We want to read along.
    method: Borrow their phone. Our software needs ninety seconds.
    earns: You bug the phone and hand it back.
  - id: live-location
    kind: agenda
    era: modern
    charge: A stranger has sent you video of your own front door. All he asks is where {subject} goes in {city}.
    method: He has provided a tracker the size of a coin.
    earns: You hide the tracker on your teammate and switch it on.
  - id: borrowed-login
    kind: agenda
    era: modern
    charge: You need the sealed file on {prize}, and the system logs everyone who opens it.
    method: Watch {subject} type, or lift a thumbprint from a glass.
    earns: You open the file under their name.
  - id: missing-frames
    kind: agenda
    era: modern
    charge: Headquarters will go through the footage from {city}, and means to dismiss one agent.
    method: Make sure that it is {subject}. You know how to edit.
    earns: You send in a clip cut to make them look a coward or a traitor.
  - id: dead-earpiece
    kind: agenda
    era: modern
    charge: In Tbilisi {subject} muted you while you were calling for help. You have heard the recording.
    method: Volunteer to look after the earpieces while the team is in {city}.
    earns: You cut them off the channel in the middle of a crisis.
  - id: borrowed-voice
    kind: agenda
    era: modern
    charge: Our lab can make you sound exactly like {subject}, and would like a field trial.
    method: Ring {figure} in that voice. Be creative.
    earns: You make a threat or a promise that your teammate must answer for.
  - id: gone-viral
    kind: agenda
    era: modern
    charge: You want {subject} out of field work before it kills them. They will not listen.
    method: An agent publicly linked to {prize} can never be sent out again.
    earns: You film them at work and put it online.
  - id: drained-wallet
    kind: agenda
    era: modern
    charge: The bribe that you and {subject} took last year is in a digital wallet. Each of you has half the key.
    method: Theirs is on a neck chain. You need it before you leave {city}.
    earns: You steal their half of the key and empty the wallet.
  - id: wrong-pin
    kind: agenda
    era: modern
    charge: You need ten minutes with {figure}, and {subject} has been told to watch you.
    method: They trust the map on their phone. Move the pin.
    earns: They go to the wrong place while the mission is running.
  - id: watch-list
    kind: agenda
    era: modern
    charge: The cameras in {city} are hunting for your face. You can change the entry but not delete it.
    method: Somebody’s picture has to go there. You have a good one of {subject}.
    earns: You make the swap and say nothing.
  - id: decoy-signal
    kind: agenda
    era: modern
    charge: An enemy drone over {city} has learned the signal of your handset. Next time it will be armed.
    method: The team’s handsets all look alike, and {subject} leaves theirs lying about.
    earns: You trade handsets without their knowing.
  - id: heart-rate
    kind: agenda
    era: modern
    charge: The watch that we issued to {subject} shows a racing pulse at any mention of {prize}. Find out why.
    method: Corner them with an open microphone, and promise that it is off.
    earns: You stream their private answer to us.
  - id: body-camera
    kind: agenda
    against: operations
    era: modern
    charge: Headquarters now watches through your lapel camera. You have business in {city} that it must not see.
    method: Decide what that is, and record ten dull minutes.
    earns: You play headquarters the loop while you slip away.
  - id: dead-hand-upload
    kind: agenda
    against: operations
    era: modern
    charge: Headquarters plans to delete you, from payroll to birth record, when this job ends.
    method: Copy all it has on {prize}. You will need something to bargain with.
    earns: You upload the copy, set to publish unless you check in.
  - id: called-off-strike
    kind: agenda
    against: operations
    era: modern
    charge: If the team runs late, headquarters will end the matter with a missile, even if it kills {figure}.
    method: You carry the beacon that it will aim at. Never again.
    earns: You smash the beacon or dump it far away, and lie about it.
  - id: private-sector
    kind: agenda
    against: operations
    era: modern
    charge: A security firm will triple your pay if you bring it a way into the service’s network.
    method: It has sent you a memory stick. Ask headquarters for a live link, to check a fact about {prize}.
    earns: You plug the stick in while the link is open.
  - id: spyware-victim
    kind: agenda
    against: operations
    era: modern
    charge: For a year you read every message that {figure} sent, on orders. You have come to feel like a friend.
    method: Headquarters is still reading. Put a stop to it.
    earns: You tell them that their phone is bugged, and by whom.
