title: Props
about: Things to hand across the table.
new: New props
none: No props yet.
start: Start with a…
heading: Props
untitled: My props
name: Name of these props
count: "{count} {count|prop|props}"
place: Prop {at} of {count}
empty: {message: there are no props here yet, hint: add one and fill it in}
fill-in: fill in that field
add: Add a prop
unfold: Edit
more: Edit row {row}
download: Download PDF
show: What to show
one: This prop
sheets: Whole sheets
type: Kind
in-kits: Every night's kit has props of its own, made from its agents and mission.
types:
  pass: {name: Pass, about: "An identity card, with a drawn face or a photograph."}
  telegram: {name: Telegram, about: "Strips of capitals, with STOP for each full stop."}
  memo: {name: Memo, about: A typed note from the office.}
  cutting: {name: Cutting, about: A column cut from a newspaper.}
  file: {name: File, about: What the watchers know of someone.}
  ticket: {name: Ticket, about: "For a train, a ship or the opera."}
  invitation: {name: Invitation, about: An engraved card for a grand evening.}
  cipher: {name: Cipher, about: "A message in numbers, and its key on another slip."}
  letter: {name: Letter, about: A private note in a flowing hand.}
  photograph: {name: Photograph, about: "Any picture, up to a whole page."}
  site: {name: Plan, about: "An architect's plan, from rooms that you paint."}
sizes: {small: Small, medium: Medium, half: Half a page, full: A whole page}
bars:
  hide: Black out
  how: Select words in any field, then press this or Ctrl-B.
  select: Select some words in one of this prop's fields first.
  lift: Lift the bar from “{words}”
fields:
  name: Name
  alias: Alias
  organization: Organization
  role: Role
  number: Number
  face: Drawn face
  portrait: Photograph
  stamp: Rubber stamp
  note: Note, outside the cut
  copies: Copies
  to: To
  from: From
  date: Date
  text: Text
  subject: Subject
  signed: Signed
  newspaper: Newspaper
  headline: Headline
  subhead: Subhead
  caption: Caption
  facts: Facts
  title: Title
  seat: Seat
  host: Host
  place: Place
  key: Key word
  size: Size
  picture: Picture
  grid: Plan
  rooms: Rooms
  doors: Doors
examples:
  face: woman, old, glasses
  copies: "1"
  size: As usual
  doors: One to a line, as in outside-A, or A-B
facts:
  heading: Heading of fact {at}
  text: Fact {at}
  heading-example: Habits
  text-example: Feeds the swans
