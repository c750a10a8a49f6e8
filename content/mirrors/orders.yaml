# Private orders from Operations, abeyance and harmless. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: sole-survivor
    kind: abeyance
    charge: Five officers went to the farmhouse at Lienz and the subject alone came back. The account given has never varied by a word.
    method: See that the subject does not survive a second time. A fall from a height would suit, with no other marks on the body.
    truth: Innocent. The subject is shielding a second survivor, who now works at the site and will risk anything to repay the debt.
  - id: second-account
    kind: abeyance
    charge: The subject has received eleven payments through a bank in Basle. Each followed the arrest of one of our people by a week.
    method: The subject is not to return. Let it look like enemy fire during the withdrawal, and recommend a decoration in your report.
    truth: Guilty. The twelfth payment is for this team. The bank’s advice slip, dated tomorrow, is in the subject’s shoe.
  - id: sunday-flowers
    kind: abeyance
    charge: Every Sunday the subject leaves flowers on a stranger’s grave. Within the hour a foreign attaché comes to rearrange them.
    method: Provide the subject with a grave abroad. Use the enemy’s ammunition and leave the cases where the local police will find them.
    truth: The grave is a private line between both services’ chiefs, and has stopped two wars. One more message is due at midnight.
  - id: informants-warning
    kind: abeyance
    charge: An informant of the highest standing states that the subject will kill a colleague before the month is out. No motive is given.
    method: Forestall this by killing the subject first. It must pass for self-defence, so have a teammate near enough to hear a struggle.
    truth: Innocent. The informant is the opposition’s chief, who has never beaten this team and hopes that it will now thin itself out.
  - id: copied-keys
    kind: abeyance
    charge: Wax was found in the wards of the cipher room key after the subject’s night on duty. Our signals have been read ever since.
    method: No passage home is booked. The subject is to drown, or be found as if drowned, with drink enough to satisfy a coroner.
    truth: Innocent. The duty officer took the impression and drafted this order, and is the voice on the team’s radio tonight.
  - id: publishers-advance
    kind: abeyance
    charge: A publisher has been offered three hundred pages on the work of this service. The typing matches the subject’s machine.
    method: The subject must not live to correct the proofs. Stage a street robbery, and take the watch and wallet to complete the picture.
    truth: Guilty. The last chapter describes this mission, plan included, and the opposition’s chief has an advance copy.
  - id: source-magpie
    kind: abeyance
    charge: Our new defector has picked the subject’s name from our staff list as the source called Magpie, and has been right about all else.
    method: We do not want the subject back alive. A road accident is preferred, on a bad bend, in a vehicle that the service does not own.
    truth: Innocent. The defector was sent to make us kill our best, and the enemy’s files hold the script, with the leader’s name next.
  - id: wrong-teeth
    kind: abeyance
    charge: The subject’s teeth do not match the chart taken on enlistment. We cannot say who has been drawing the salary since.
    method: Whoever it is, the subject dies on this mission. It should appear that a fire got out of hand. Leave nothing for a dentist.
    truth: The subject is a double whom we trained, then made to forget it. The original is alive and guards the objective.
  - id: missing-gold
    kind: abeyance
    charge: Forty gold bars entrusted to the subject for the partisans never reached them. The partisans did not last the winter.
    method: Close the account for good. The subject should seem to have deserted, so pack a suitcase and see that no body is found.
    truth: Guilty. The last partisan has traced the gold, followed the team here with a grenade, and does not care who else is in the room.
  - id: easy-escape
    kind: abeyance
    charge: After nine days in enemy custody the subject escaped, shaved and two pounds heavier. The board finds this hard to admire.
    method: Have the subject captured again, and make sure that this time it is fatal. To the team it must seem that you did all you could.
    truth: Guilty. The subject turned on the first day, and carries a cigarette case that lets the enemy track the team.
  - id: night-transmissions
    kind: abeyance
    charge: Detector vans have traced a nightly transmission to the subject’s lodgings. It lasts four minutes and is not in our cipher.
    method: The subject is to die before the journey home, apparently by careless handling of our equipment. Bad wiring would serve.
    truth: Innocent. The landlady’s child is playing spies with a home-made set, and has just picked up the enemy’s orders for tonight.
  - id: allied-proof
    kind: abeyance
    charge: An allied service has shown us proof that the subject is hostile. We were not allowed to keep it, copy it or turn it over.
    method: Do not let the subject leave the country alive. Our allies would like it done in public and put down to a stray police bullet.
    truth: There is no case. Each side agreed to kill one agent as a pledge of good faith. Theirs has run, and will seek out the subject.
  - id: spared-target
    kind: abeyance
    charge: Two years ago the subject claimed a kill in Antwerp. The deceased was seen last month buying gloves, in excellent health.
    method: This time there is to be a corpse, and it is to be the subject’s. Let it seem an act of revenge, and bring us a photograph.
    truth: Guilty. They are married. The spouse is second in command of the opposition and hears the team’s plans every evening.
  - id: embassy-photograph
    kind: abeyance
    charge: We hold a photograph of the subject leaving a hostile embassy by the kitchen door, on a day claimed as sick leave.
    method: When the team comes out, the subject stays behind a locked door and dies there. Your report will blame a faulty catch.
    truth: Innocent. The picture is a paste-up by a rejected lover in our darkroom, who has repented and is flying out to confess.
  - id: four-sponsors
    kind: abeyance
    charge: No record of the subject’s recruitment exists. Each of the four officers named as sponsor believed it was one of the others.
    method: Strike the subject off the strength, fatally. An explosion is best, timed so that it appears to be part of the job.
    truth: The subject’s file is missing because the subject heads the service, and is in the field to see who obeys such orders.
  - id: failed-polygraph
    kind: abeyance
    charge: Asked on the machine whether any secret was being kept from the service, the subject said no. The needle left the paper.
    method: We shall not ask again. Give the subject a task that cannot be survived, and let the team believe it was volunteered for.
    truth: Innocent. The secret is a child of six, raised under another name. The opposition found the school this morning.
  - id: private-commissions
    kind: abeyance
    charge: Three recent deaths in which we had no interest show the subject’s training. The widows all made large withdrawals.
    method: Retire the subject beyond any hope of recall. Suggest an underworld quarrel, with cards on the table and money on the floor.
    truth: Guilty. A fourth contract is open, on the one person the mission needs alive. Their photograph is in the subject’s passport.
  - id: sealed-minute
    kind: abeyance
    charge: Last month the subject read a minute meant for three people only. Registry has since been asked two well-informed questions.
    method: The subject’s enquiries end on this trip, permanently. Make it look like heart failure. Our doctor has signed the certificate.
    truth: The minute orders each team leader killed after carrying out an abeyance. The subject is trying to save the leader.
  - id: slow-watch
    kind: harmless
    charge: Twice this year the subject has been ninety seconds late at a rendezvous. We believe the wristwatch has been got at.
    method: Ask the subject the time on three separate occasions. After each answer consult your own watch, frown and write it down.
  - id: tasted-first
    kind: harmless
    charge: A poisoner known to favour hotel kitchens has been making enquiries about the subject’s tastes. The subject has not been told.
    method: Taste whatever the subject is about to eat or drink, before the subject does. If challenged, say that you missed lunch.
  - id: left-ear
    kind: harmless
    charge: Last spring’s explosion may have dulled the subject’s left ear. Pride has kept the matter out of every report submitted since.
    method: Guard the subject’s left side at all times, changing places with others if need be. Now and then, whisper a number as a test.
  - id: long-service
    kind: harmless
    charge: In closed session, the honours committee has discussed the subject. The decision is final, but one particular is wanting.
    method: Obtain the subject’s hat, glove and collar sizes before the mission ends. Estimate by eye where you can. Give no reason.
  - id: borrowed-pen
    kind: harmless
    charge: Stores issued the subject with a pen from a batch since found to detonate. To admit as much would embarrass a senior officer.
    method: Borrow every writing implement the subject produces. Carry each away at arm’s length, and be vague about giving it back.
  - id: window-seat
    kind: harmless
    charge: A marksman of some reputation has been sold a description of the subject. It is a poor one, but we prefer not to rely on that.
    method: Put yourself between the subject and any window. Draw the curtains in each room you enter, remarking on the glare.
  - id: next-of-kin
    kind: harmless
    charge: Line nine of the subject’s personal declaration has been left blank three years running. Personnel will wait no longer.
    method: Find out who should be told if anything were to happen to the subject. Raise it casually, just before a dangerous moment.
  - id: commendation
    kind: harmless
    charge: Comparison with other sources shows that the subject’s reports are too modest. The Director wishes to know what is left out.
    method: Whenever the subject does something well, note the exact time and ask who else saw it. Keep the page covered with your hand.
  - id: dormant-phrase
    kind: harmless
    charge: The subject’s blotter is covered in drawings of a lighthouse. Analysis has spent four months on it and requires more data.
    method: Work a lighthouse into conversation with the subject twice. Each time, stop talking and observe the face for a count of five.
  - id: unlucky-door
    kind: harmless
    charge: Our actuary reports that the subject has been first through the door on nine missions. The tables do not allow for a tenth.
    method: Go through every door ahead of the subject, running if necessary. Once on the other side, look both ways and nod to nobody.
  - id: birthday
    kind: harmless
    charge: Records show that a significant date in the subject’s past falls during this mission. The subject hopes we have forgotten.
    method: Procure a cake, or the nearest thing to one, and keep it hidden. At the first lull, ask the subject to step outside with you.
  - id: laundry-mark
    kind: harmless
    charge: "Chalk has been found on the subject’s overcoat: a small cross, of the kind that pavement teams use to pick out their quarry."
    method: Brush down the subject’s back and shoulders after every crowd or vehicle. Pocket anything you find, even if it is only fluff.
  - id: understudy
    kind: harmless
    charge: The subject has become too valuable to be seen everywhere the work requires. The service has resolved to train a decoy.
    method: You are the decoy. Adopt one of the subject’s gestures and one turn of phrase, and practise both. Deny any resemblance.
  - id: low-spirits
    kind: harmless
    charge: For six weeks the subject has carried a letter of resignation, signed. The service cannot at present afford to receive it.
    method: Tell the subject, at two well-chosen moments, that it has been an honour. Shake hands for a little longer than is usual.
  - id: old-photograph
    kind: harmless
    charge: The only likeness of the subject on file was lost in a flood. In an emergency our own rescue party would not know whom to save.
    method: Secure a full face and both profiles of the subject, by camera or pencil. Pretend to be interested in something just behind.
  - id: blood-group
    kind: harmless
    charge: Only one other serving officer shares the subject’s blood group. You were not chosen for this mission on merit alone.
    method: Know where the subject is at all times. After any violence, ask whether the subject is bleeding, and roughly how much.
  - id: unclaimed-expenses
    kind: harmless
    charge: Not one claim for expenses has come from the subject since March. Accounts regards this as without precedent and has opened a red file.
    method: Pay for everything the subject needs, from fares to bribes, before the subject can. If thanked, say that it is all being noted.
  - id: instructors-post
    kind: harmless
    charge: Certain persons have the subject in mind for the training school, where officers are judged on how they bear with fools.
    method: Have the subject explain one simple part of the plan to you three times. Dwell on exactly where the subject will be standing.
