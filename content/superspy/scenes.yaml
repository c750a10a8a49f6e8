# Our own three-Act framework of fallback scenes, each with one thing revealed. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: left-luggage
    act: 1
    title: Left Luggage
    text: A ticket dropped by the opposition claims a trunk at the central station. The lieutenant is two places ahead of her in the queue.
    reveals: The villain’s name, under the trunk’s newest label.
  - id: bankers-steam-bath
    act: 1
    title: The Banker Takes the Steam
    text: The man who moves the money wears his deposit key even in the steam baths. It is men’s day, and his bodyguard is the masseur.
    reveals: Whose account has paid for everything so far.
  - id: widows-tea
    act: 1
    title: Tea with the Widow
    text: The last agent on the case left a widow and a locked desk. She wants no more spies in the house, and the man reading her gas meter is armed.
    reveals: Whom the dead agent went to see on his last night.
  - id: street-photographer
    act: 1
    title: Ready in an Hour
    text: A seafront photographer snapped the wrong couple. He is in his darkroom with the negative while two men break up the front of the shop.
    reveals: The face of the person who gives the lieutenant orders.
  - id: charity-gala
    act: 1
    title: In Aid of Orphans
    text: At a charity ball, the seat beside each guest at supper is being auctioned. A stranger outbids the room for the one next to hers.
    reveals: That the high bidder is the one behind it all.
  - id: mortuary-drawer
    act: 1
    title: Drawer Nineteen
    text: A gunman who was following her has turned up in the city mortuary. His “sister” is at the desk, signing for an immediate cremation.
    reveals: Where the villain’s crew lodge, from the dead man’s latchkey.
  - id: night-exchange
    act: 1
    title: Trunk Call
    text: The hirelings ring one number at midnight. She can listen from the telephone exchange, if she can pass as an operator under the supervisor’s eye.
    reveals: Where the villain will next be seen in public.
  - id: prison-visit
    act: 1
    title: Visiting Hour
    text: A safe-breaker who turned the job down is in jail for his health. He will talk if she gets him moved before his new cellmate arrives at six.
    reveals: How the villain goes to work, and through whom.
  - id: newspaper-basement
    act: 1
    title: Spiked
    text: A sacked reporter wrote the whole story a year ago. The only proof sheet is in the newspaper’s basement, in a bale on its way to the pulper.
    reveals: What the villain has always wanted.
  - id: bespoke-cartridge
    act: 1
    title: Spent Brass
    text: A boy picked up the cartridge cases after the shooting, and saw who dropped them. He is swapping them at the school gate, and a car has slowed.
    reveals: What the lieutenant looks like, and the number of the car.
  - id: zoo-meeting
    act: 1
    title: Feeding Time
    text: A servant dismissed without a reference will meet her in the reptile house. The keeper has locked the doors early and is opening the tanks.
    reveals: The villain’s weakness, as seen from below stairs.
  - id: lift-from-a-stranger
    act: 1
    title: A Lift into Town
    text: It is pouring, her car will not start, and a limousine draws up. The lieutenant, in the back, offers a rug, a cheque and a ticket home.
    reveals: Who wants her gone, from the signature on the cheque.

  - id: dinner-with-the-villain
    act: 2
    title: Eight for Half Past
    text: The villain has her to dinner. Across the table sits a person she cares for, who thinks it a social evening and is drinking whatever is poured.
    reveals: What the scheme is, as told by the villain over the cheese.
  - id: dress-rehearsal
    act: 2
    title: Dress Rehearsal
    text: In an airship hangar the villain’s crew walk through their parts on a chalked floor. Her informant is among them, and a head count has begun.
    reveals: What the scheme is aimed at.
  - id: friends-kitchen
    act: 2
    title: Soup and a Bandage
    text: An old ally takes her in, feeds her and hangs her coat, with the gun in it, out in the hall. The telephone gives one ring and stops.
    reveals: That this ally has been reporting to the villain.
  - id: recalled
    act: 2
    title: Recalled
    text: At the airport a man from her own network takes her passport and walks her to a plane. Her evidence is in his briefcase, and the gate shuts at ten.
    reveals: Which of her own side is shielding the villain.
  - id: questions-in-the-pool
    act: 2
    title: The Deep End
    text: The lieutenant has her contact tied to a chair in an empty swimming bath, and has turned on the water. She is watching from the gallery, unseen.
    reveals: Which part of the scheme the villain fears has leaked.
  - id: expert-on-the-sleeper
    act: 2
    title: Upper Berth
    text: The expert who worked out the details has bolted with his small son. Hunters are searching the night train, and her berth will hide only one.
    reveals: How the scheme is meant to work.
  - id: framed-in-the-suite
    act: 2
    title: Room Service
    text: Her best witness lies dead in her hotel room, strangled with her scarf. The police are in the lift, and the dictating machine is still turning.
    reveals: Whose familiar voice the witness let in.
  - id: lieutenants-price
    act: 2
    title: Out of Season
    text: The lieutenant asks for a parley on a deserted chairlift, and will trade one page of the plan for the name of her source.
    reveals: That the lieutenant is ready to turn on the villain.
  - id: family-wedding
    act: 2
    title: Friend of the Bride
    text: A courier’s handover is set for a wedding where the guests know her by her real name. The villain chose it for that, and has sent a large present.
    reveals: How the villain came to know so much about her.
  - id: customs-shed
    act: 2
    title: Bonded Goods
    text: The villain’s last consignment is in a customs shed overnight. The officer who could let her in is an old friend, one month short of his pension.
    reveals: The one thing the scheme still lacks.
  - id: swap-on-the-sands
    act: 2
    title: Low Tide
    text: The villain will return a captured friend for everything she has gathered. The swap is a mile out on the sands, with the tide on the turn.
    reveals: What the friend overheard of the villain’s true purpose.
  - id: ministers-shoot
    act: 2
    title: A Word with the Minister
    text: The one official who could act gives her five minutes at a duck shoot. He hears her out, asks who else knows, and sends his loader away.
    reveals: What the villain has promised the official.

  - id: emptied-villa
    act: 3
    title: Dust Sheets
    text: The villain’s house is shut up and wired to burn. Maps are curling in the study grate, and a forgotten cook is hammering on the cellar door.
    reveals: Where the villain has gone to see it through.
  - id: clock-put-forward
    act: 3
    title: Ahead of Schedule
    text: A dispatch rider is taking fresh orders to the villain’s crews along a cliff road. She has a baker’s van and three miles in which to catch him.
    reveals: The new hour, sooner than she had been told.
  - id: last-supply-run
    act: 3
    title: With the Groceries
    text: One last launch is taking stores to the villain’s command post. The boatman’s daughter has seen her among the crates and has not yet screamed.
    reveals: The one way in that is not guarded.
  - id: traitors-amends
    act: 3
    title: Amends
    text: A friend who sold her out is in a roadside telephone box, shot and short of coins. The villain’s car is turning round to make sure.
    reveals: The word that calls off the villain’s people.
  - id: guest-of-honour
    act: 3
    title: The Best Seat
    text: The villain has saved her a chair in the command post, with straps. Reports come in by loudspeaker, and the champagne is within reach of her foot.
    reveals: The single step on which the whole scheme hangs.
  - id: lieutenant-on-the-bridge
    act: 3
    title: No Handrail
    text: The lieutenant has orders to hold an iron footbridge for ten minutes, and has spent the first five taking up the planks. It is starting to sleet.
    reveals: That the means of stopping it hangs round the lieutenant’s neck.
  - id: radio-mast
    act: 3
    title: The Mast
    text: The order to begin will pass through a hilltop radio hut. Its operator is nineteen, has bolted the door and believes he is on the right side.
    reveals: The signal that sets the scheme going.
  - id: cavalry-misdirected
    act: 3
    title: The Wrong Address
    text: Help has come at last, forty men under a major, and is about to storm an empty warehouse that is mined. His orders are to arrest her on sight.
    reveals: The true site, on the delivery notes left in the decoy.
  - id: paying-off-the-crew
    act: 3
    title: Pay Parade
    text: In a locked canteen the villain’s workers queue for their bonus and a farewell drink. She has seen what went into the urn.
    reveals: The flaw that a foreman left in the work as insurance.
  - id: roadblock-carnival
    act: 3
    title: Against the Procession
    text: Carnival has closed every street between her and the villain’s messenger. Only the floats are moving, and the lieutenant is driving the last.
    reveals: Where the villain will stand to watch it happen.
  - id: second-string
    act: 3
    title: Belt and Braces
    text: In the villain’s map room a clerk surrenders a little too readily. Two telephones stand on his desk, and he is trying not to look at the second.
    reveals: Where a reserve team waits in case the first is stopped.
  - id: seaplane-at-the-jetty
    act: 3
    title: One Seat Spare
    text: A seaplane is warming up at the jetty. The villain stands on the float with a briefcase, a hostage and a last offer aimed at what she wants most.
    reveals: That the order to cancel it all is in the briefcase.
