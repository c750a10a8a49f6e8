# The fixed words of props, and those of a kit's. Every body named here is invented. Model-written.
format: 1
# For a pack's wordings of a drawn mission's props. In mirrors, the size of the team and one less
# than that. In superspy, the first place and, in a secret prop, the place of the last scene.
values: [team, seats, place, site]
titles: {public: Props, secret: Secret props, passes: Field passes}
foot: Print at 100% and cut on the thin lines. An unofficial play aid.
sheet: Sheet {number} of {sheets}
hidden: blacked out
picture: A picture of {name}
unknown: an unnamed person
no-picture: No photograph
fields: {to: To, from: From, date: Date, subject: Subject, number: No., alias: Known as}

pass:
  name: pass
  title: Field pass
  organization: The Service
  bearer: Bearer
  role: Cleared for
  stamp: Deniable
telegram:
  name: telegram
  title: Telegram
  organization: Meridian Overseas Cable Office
  count: "{words} {words|word|words} · paid"
  message: Message
  postmark: Received
  terms: The office answers for neither delay nor error. Doubtful words are repeated free of charge.
  # What ends a sentence.
  stop: stop
  # A full stop after one of these does not end a sentence. With a #, that is only before a number.
  abbreviations: Dr Mr Mrs Ms St Col Capt Lt Sgt Gen Prof Hr Fr Mme Mlle Sr Sra No# Nr#
  # A number's dot is no STOP before one of the first, or after one of the second.
  months: >-
    Januar Jänner Februar März April Mai Juni Juli August September Oktober November Dezember
    January February March May June July October December Jan Feb Mär Mar Apr Jun Jul Aug Sep Sept Okt Oct Nov Dez Dec
  before-ordinals: am im vom zum zur beim der die das den dem des
memo:
  name: memo
  title: Memorandum
  organization: Central Registry
  terms: Not to be copied or taken from the building
cutting:
  name: cutting
  newspaper: The Evening Lantern
  edition: Late edition
  price: Daily
file:
  name: file
  title: Surveillance file
  organization: Watchers’ Section
  subject: Subject
  text: Observations
  terms: Return to Registry after reading
ticket:
  name: ticket
  organization: Halcyon Lines
  holder: Issued to
  seat: Seat
invitation:
  name: invitation
  host: The Committee
  asks: requests the company of
  asks-anyone: requests your company
  occasion: for
cipher:
  name: cipher
  title: Signal
  key: Key {number}
  how: Write each sign under its number. A slash ends a word.
letter: {name: letter}
photograph: {name: photograph, uncaptioned: A photograph}
site: {name: plan}
key:
  name: key
  title: Key {number}
  how: The first digit is the row, and the second is the column.
  corner: Row
  terms: Burn after use
  note: The key. Hand it over apart from its signal.

# In a modern night these stand in for the labels above.
modern:
  telegram: {title: Flash cable, stop: ".", organization: Meridian Secure Relay, count: "{words} {words|word|words} · one copy", terms: This message was not stored. The relay keeps no record of who sent it.}
  cutting: {edition: City edition}

# For a name that an entry does not give.
unnamed:
  city: the capital
  figure: a local official
  place: the meeting place
  other-place: a lonely spot
  contact: our contact
  lieutenant: a stranger
  object: a sealed packet
  witness: a key witness
  site: the target

# A kit's props. Each label is a field of that kind of prop; one of the numbered wordings is drawn.
# A pilcrow with a space on each side starts a paragraph.
mirrors:
  see-dossier: Orders too long for the wire. Read your dossier.
  telegram: {to: "{leader} and party", from: Operations, date: Today, stamp: Urgent}
  memo:
    note: Hand to anyone, the first time that Trust Dice change hands.
    to: Operations, by hand
    from: Internal Security
    subject: "{title}"
    stamp: Eyes only
    signed: "||name||"
    1: {text: "You asked whether the whole party can be relied on in {city}. It cannot. ¶ On two evenings last month ||name|| left the building with a flat parcel and came back without it. The account given to us was ||what the agent said when asked about it||. ¶ We have not told {leader}."}
    2: {text: "Someone drew the papers on {figure} from Registry nine days before the assignment existed. ¶ The slip is signed ||name||. We have compared the hand with those of the team, and ||what the comparison of the hands showed||. ¶ It is too late to replace anyone. Let them go to {city}, and keep their reports apart."}
    3: {text: "Accounts has queried a second telephone bill from the team’s hotel in {city}. ¶ We replied that ||name|| has private instructions, and must be free to ||what one of the agents has been told to do||. ¶ {leader} has seen a different version of this note."}
  cutting:
    note: Hand over at the end, however it went.
    1:
      headline: Nothing happened, say police
      subhead: "{city} told to go back to bed"
      text: "The authorities in {city} denied last night that there had been an incident, and appealed for witnesses to it. ¶ Asked about {figure}, a spokesman said that the name meant nothing to him, then spelt it for our reporter. ¶ A party of foreign visitors is thought to have left early. Their rooms had been paid for until the end of the month. The beds had not been slept in."
    2:
      headline: Visitors sought in {city}
      subhead: Descriptions do not agree
      text: "Detectives wish to interview a party of foreigners seen in {city} this week. They have been described as surveyors, as musicians and as a wedding. ¶ The inquiry is understood to concern {figure}, about whom this newspaper has been asked to say no more. ¶ One of the party is said to have telephoned the police in advance. The officer who took the call has since been promoted abroad."
    3:
      headline: Minister denies all knowledge
      subhead: Questions over {city} affair
      text: "No servant of the government has been anywhere near {city}, the House was told yesterday. ¶ Pressed on the matter of {figure}, the minister said that a full inquiry had been held that morning and its papers mislaid by noon. ¶ He added that if any such persons had existed, their families would be looked after. Nobody had asked him about families."
  cipher:
    note: Hand to one agent, when alone. It only sows doubt, and has no set answer.
    from: A friend
    1: {text: One of you has other orders.}
    2: {text: Watch who reads their card twice.}
    3: {text: Ask who chose you for this.}
  ticket:
    note: Hand to the leader when the team turns for home.
    title: Night passage
    name: "{leader} and party"
    from: "{city}"
    to: Home
    stamp: No baggage

superspy:
  telegram:
    to: "{spy}"
    note: Hand over with the briefing.
    from: Control
    date: Today
    stamp: Urgent
    1: {text: "Operation {title} begins. Proceed to {city} at once. {contact} expects you. Do not reply."}
    2: {text: "Operation {title} is on. Leave cancelled. Find {contact} in {city}. Believe about half."}
    3: {text: "Operation {title} is yours. Ticket to {city} enclosed. {contact} will meet you. We have not heard of you."}
  ticket: {title: First class, name: "{spy}", to: "{city}", date: Tonight, seat: Window, stamp: One way}
  file:
    note: Hand over when the Spy learns who is behind it.
    stamp: Most secret
  facts: {want: Wants, method: Method, lieutenant: Seen with, weakness: Weakness}
  cutting:
    note: Hand over in Act 1, or when a lead is needed.
    1:
      headline: Mystery caller flees in {city}
      subhead: Police see no cause for alarm
      text: "Police in {city} are looking for {witness}, who asked to make a statement yesterday and left before anyone could be found to take it. ¶ The desk sergeant recalls some talk of {object}, and that the caller kept watching the door. ¶ Anyone with news is asked to tell {lieutenant}, a friend of the family, who has offered a reward."
    2:
      headline: Thieves take nothing
      subhead: Third break-in puzzles {city}
      text: "A room rented by {witness} was searched on Sunday night by intruders who slit the mattress, lifted the floor and left the money. ¶ The tenant was out, and has stayed out. A neighbour heard one of the men ask another about {object}. ¶ A car seen in the street had been hired by {lieutenant}, who says that it was stolen for the evening."
    3:
      headline: Fortune offered for lost property
      subhead: Queues form in {city}
      text: "A notice in our own columns, offering the price of a house for {object}, has brought half of {city} out to look. ¶ It was placed by {lieutenant}, who says that the value is sentimental. ¶ The item was last seen in the hands of {witness}, who rang this office at midnight to beg us not to print the notice. The line then went dead."
  invitation:
    note: Use it if you want the two to meet before Act 3.
    host: "{villain}"
    name: "{spy}"
    place: At {other_place}
    1: {title: A quiet supper, date: Tonight at nine, text: Weapons may be left with the staff.}
    2: {title: A frank conversation, date: Tomorrow at dusk, text: A car will call. It knows the address.}
    3: {title: A farewell drink, date: Midnight, text: No reply is needed.}
  cipher:
    note: Hand over before Act 3. It sends the Spy to the last scene.
    from: "{lieutenant}"
    1: {text: "It ends at {site}"}
    2: {text: "All hands to {site}"}
    3: {text: "Meet at {site}"}
