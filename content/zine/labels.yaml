# The fixed words of a zine. Model-written.
format: 1
# Opening and closing quotation marks, and then those for a quotation inside another.
quotes: “”‘’
# The order of an index. A letter that is not here sorts as if it had no accent.
alphabet: abcdefghijklmnopqrstuvwxyz
contents: Contents
index: Index
read-aloud: Read aloud
footnotes: Notes
cover-of: The cover of {title}
notes: Notes
back-cover: Back cover
picture: Picture
no-picture: Missing picture
unofficial: An unofficial play aid
photocopy: Copy this page for your table
reference: "(page {page})"
address: "({address})"
presses: Where it hurts a Spy
effects: Special effects are in italics.
assets-spent: Assets spent
spy-dice: Share **{attribute_dice} dice** among them, from {least_dice} to {most_dice} each.
colophon:
  title: Colophon
  by: by {author}
  games: Game names and terms belong to their authors. This is no substitute for the rules, and where they are silent the rulings are ours.
  set: Set with spypress.
  made: Set with spypress. The missions, entries, tables and rules summaries that come with spypress are model-written.
cards:
  title: "{name}, to cut out"
  front: Cut along the dashes
  back: Card backs
mini:
  print: Print on {paper} at 100%, one side. Fold on the dots.
  cut: Slit along the solid line.
  ruler: "{length} mm"
pamphlet:
  secret: To be handed over during play, and not before
  print: Print at 100% and flip on the {flip}. This panel folds in first.
epub:
  summary: The text reflows, with headings, a table of contents and linked notes.
  described: Every picture has a description.
  undescribed: Some pictures have only a name for a description.
odds: {dice: Dice, setbacks: Setbacks, penalty: Penalty}
mission:
  ask: Put these to the table
  for-game: A mission for {game}
  assets: Things you may have arranged
  dilemmas-aside: Raise one early, and leave it open until the last Act.
  questions-aside: Ask one if talk stalls.
  players-copy: Players’ copy
  harder: Harder
  use: Use
  order: Order {number}
  order-for: For {name}
  abeyance: Abeyance
  orders-aside: Deal one to each agent, from the first down, and write in a teammate as its subject. Abeyance is for the leader, if you wish.
facts:
  operations: Operations
  yes-but: Yes, but
  yes-and: Yes, and
  harder: Make it worth more
  truth: The truth
  earns: Earns Trust Dice when
  choice: Ask
  given: Given names
  family: Family names
lists:
  agents: {one: Agent, many: Agents}
  aliases: {one: Alias, many: Aliases}
  assets: {one: Asset, many: Assets}
  assignments: {one: Assignment, many: Assignments}
  complications: {one: Complication, many: Complications}
  contacts: {one: Contact, many: Contacts}
  dilemmas: {one: Dilemma, many: Dilemmas}
  locations: {one: Location, many: Locations}
  names: {one: Names, many: Names}
  openings: {one: Opening, many: Openings}
  orders: {one: Order, many: Orders}
  organizations: {one: Organization, many: Organizations}
  prompts: {one: Twist, many: Twists}
  questions: {one: Question, many: Questions}
  quirks: {one: Tell, many: Tells}
  risks: {one: Risk, many: Risks}
  scenes: {one: Scene, many: Scenes}
  schemes: {one: Scheme, many: Schemes}
  titles: {one: Title, many: Titles}
  villains: {one: Villain, many: Villains}
