# A crew's papers in place of a service's. Model-written.
format: 1
pass: {title: Works pass, organization: The Firm, role: Trade, stamp: Genuine}
mirrors:
  see-dossier: Job too long for the wire. Read your sheet.
  telegram: {to: "{leader} and friends", from: A well-wisher, stamp: Reply paid}
  memo:
    to: The client, by hand
    from: Your enquiry agent
    stamp: Private
    1: {text: "You asked whether all {team} can be left alone with the goods in {city}. They cannot. ¶ Last week ||name|| lunched with a buyer who is not you, and came away with ||what the buyer handed over at lunch||. ¶ I would not mention this to {leader}."}
    2: {text: "Somebody has been asking the insurers what they would pay for news of {figure}. ¶ The letter is signed ||name||. I have compared the hand with those of the crew, and ||what the comparison of the hands showed||. ¶ Let them go to {city}, and count the takings yourself."}
    3: {text: "You remarked that the money does not divide well. ¶ It may not have to, since ||name|| has already arranged to ||what one of the crew has arranged to do||. ¶ {leader} has seen a different version of this note."}
  cutting:
    3:
      headline: Insurers decline to pay
      subhead: Questions over {city} affair
      text: "The locks in {city} were the best that money could buy, their makers said yesterday, and cannot have been opened. ¶ Pressed on the matter of {figure}, the insurers said that a full inquiry had been held that morning and had found the customer to blame. ¶ A reward is offered. It is understood to be rather less than a share."
  cipher: {1: {text: One of you has another buyer.}}
  ticket: {note: Hand to the leader when the crew makes its getaway.}
