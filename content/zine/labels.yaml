# The fixed words of a zine. Model-written.
format: 1
contents: Contents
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
  made: Set with spypress. The entries, tables and rules summaries that come with spypress are model-written.
cards:
  title: "{name}, to cut out"
  front: Cut along the dashes
  back: Card backs
mini:
  print: Print on {paper} at 100%, one side. Fold on the dots.
  cut: Slit along the solid line.
  ruler: "{length} mm"
odds: {dice: Dice, setbacks: Setbacks, penalty: Penalty}
mission: {ask: Put these to the table}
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
