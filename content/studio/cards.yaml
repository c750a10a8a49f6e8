title: Cards
about: Print our sets and decks, or write your own.
new: New cards
none: No cards of your own yet.
heading: Your own cards
untitled: My cards
count: "{count} {count|card|cards}"
place: Card {at} of {count}
empty: {message: there are no cards here yet, hint: give one a title or a text}
sample: {title: Your title, text: "Type in the first row, and your card appears here.", icon: spy}
other-era: the {era} cards are left out of this print
choose-era: choose that era under Printing
no-set: this game has no such set of cards
the-deck: The deck, in place of dice
sets: Sets
download: Download
download-set: Download this set
download-all: Download every set
front: Front
back: Back
side: Side of the card
size: "{name}, {width} × {height} mm"
add: Add a card
unfold: More
more: More of row {row}
markup: "In a text: {stars}bold{stars}, *italic*, “- ” to start a list, and :key: for that icon."
backs-about: Blank backs bear the name of the cards.
colour: Game, for its colour
fields:
  name: Name of the cards
  size: Size
  layout: Layout
  usual-layout: To suit the picture
  file-layout: Like the others
  title: Title
  text: Text
  copies: Copies
  kicker: Top left
  tag: Top right
  foot: Line at the foot
  icon: Icon
  picture: Picture
  face: Drawn face
  face-example: woman, old, glasses
  coordinates: Map
  coordinates-example: 48.2 N 16.4 E
  era: Era
  any-era: Any
  target: Print for
  back-title: Title on the back
  back-picture: Picture on the back
eras: {cold-war: Cold War, modern: Modern}
picture:
  choose: Choose a picture
targets:
  home: Home printer
  screen: A screen
  png: Picture files
  drivethru: DriveThruCards
layouts:
  plain: Words alone
  banner: Banner
  poster: Black panel
  portrait: Photograph in a file
  ribbon: Low black bar
  badge: Pale panel
  slate: Clapperboard
  letter: Airmail letter
  disc: Disc
  panorama: Picture from side to side
  split: Two colours
  spine: Coloured column
  stamp: Rubber stamp
  speech: Speech bubble
icons:
  title: Choose an icon
  for-row: Choose an icon for row {row}
  search: Search, in English
  found: "{count} {count|icon|icons}"
  more: Show more
  remove: No icon
  # Shown before anything is searched for.
  first: >-
    spy key briefcase envelope pistol-gun binoculars magnifying-glass passport padlock
    poison-bottle martini fedora photo-camera film-spool rotary-phone radio-tower dynamite
    handcuffs coins finger-print domino-mask steam-locomotive submarine pocket-watch
import:
  title: From a spreadsheet
  about: Drop one on the page. It needs a row of headings, such as Title, Text, Icon and Copies, and then a row for each card.
  choose: Choose a spreadsheet
  reading: Reading {name}…
  done: "Added {count} {count|row|rows} from {name}."
  wrong-type: cards cannot be read from this kind of file
  types: use a .csv, .tsv, .xlsx, .xls or .ods file
  headings: the headings that are read are Title, Text, Kicker, Tag, Foot, Icon, Picture, Face, Coordinates, Copies, Layout and Era
  one: Drop one file at a time.
  too-large: This is too large to carry over. Choose New cards, and drop it there.
