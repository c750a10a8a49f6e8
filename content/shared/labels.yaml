# The printed words that both games share. Model-written.
# {name} is a value, {name|one|many} is a word that follows a count, and **stars** make bold.
format: 1
language: en
games:
  mirrors: Wilderness of Mirrors
  superspy: Spy. SUPER Spy.
list:
  and: "{rest} and {last}"
  or: "{rest} or {last}"
fields:
  name: Name
  player: Player
  quirk: Tell
  notes: Notes
  portrait: Photograph
  portrait-of: Portrait of {name}
form:
  box: "{name}: box"
  unnamed: Not named
date:
  long: "{day} {month} {year}"
  months:
    1: January
    2: February
    3: March
    4: April
    5: May
    6: June
    7: July
    8: August
    9: September
    10: October
    11: November
    12: December
house-rules: "**House rules:** {rules}."
continued:
  note: continues on the next page
  title: Continued
handout:
  title: "{name}: {game}"
  joined: Handouts
press:
  front: "{title} · sheet {sheet} of {sheets}, front · print on {paper} at 100%, both sides, flipped on the long edge · cut from cross to cross"
  back: "{title} · sheet {sheet} of {sheets}, back · cut from the other side"
  ruler: "{length} mm at 100%"
deck:
  error: Over its {cards} {cards|card|cards}, the chance of every outcome is within {within} points of real dice (largest gap {gap}).
  exact: Over its {cards} cards, every outcome has exactly its chance with real dice.
facts:
  want: Wants
  method: Method
  weakness: Weakness
  lieutenant: Lieutenant
  presses: Presses on
  deadline: Deadline
  unstopped: If nobody stops it
  use: Good for
  opening: Your chance
  danger: The danger
  offers: Offers
  price: Price
  doubt: And yet
  question: Ask
  lead: The lead
  reveals: Reveals
sets:
  slip: {name: Using the deck, back: Instructions}
  villains: {name: Villain, back: Villains}
  assets: {name: Asset, back: Assets}
  locations: {name: Location, back: Locations}
  contacts: {name: Contact, back: Contacts}
  blank: {name: Field note, back: Field notes}
start:
  title: Start here
  stamp: Read first
  print: What to print
  total: "{sheets} sheets of {paper} in all, this one included. Print at 100%, never “fit to page”."
  enough: "With real dice, the {sheets} sheets marked ● are enough."
  file: File
  what: What it is
  sheets: Sheets
  sides: Sides
  cut: Cut
  audience: Who sees it
  self: This page.
  one-side: One
  two-sides: Both
  cut-yes: Cut out
  cut-no: "–"
  flip: For both sides, flip on the long edge.
  order: How the evening goes
  house: House rules
  no-house: None tonight. Where the game is silent, the sheets follow our own rulings.
  slip: Using the deck
  slip-aside: Cut this off and keep it with the cards.
