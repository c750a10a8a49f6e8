title: Missions
about: Write an adventure of your own, with a map, and print it like a published one.
heading: Mission
new: New mission
none: No missions of your own yet.
untitled: My mission
play: Play it
secrecy: Fill in only what you need. The players see the title, the blurb and the first section, and whatever you mark as known to them. All else is secret.
sections:
  told: {title: What the players are told, about: Everyone may read this.}
  story: {title: The truth and the opening, about: "What is really going on, and how it starts."}
  cast: {title: The cast, about: "A face is drawn from a usual first name, or from words such as “woman, old”."}
  scenes: {title: Scenes and leads, about: The leads become a diagram.}
  site: {title: Sites and places, about: "Paint the rooms, and a plan is drawn."}
  orders: {title: Private orders, about: Whoever has none gets a harmless one.}
  finish: {title: The finish, about: "Obstacles, the showdown and the endings."}
  handouts: {title: Props and cards, about: Things to hand over.}
  look: {title: Banner and era, about: How the sheet begins.}
parts:
  mission: Your sheet
  secret-mission: Your sheet
  briefing: Briefing
  secret-site: Players' plan
  orders: Orders
  prep-cards: Cards
  mission-cards: Cards
  secret-cards: Secret cards
  props: Props
  secret-props: Secret props
fields:
  title: Title
  author: Your name
  blurb: Blurb
  briefing: Briefing
  assignment: Assignment
  questions: Planning questions
  harder: To make it harder
  sparks: Sparks for the plan
  assets: Assets that may be arranged
  use: Good for
  truth: The truth
  opening-text: The opening, to read aloud
  opening-question: Then ask
  cast: People
  name: Name
  role: Role
  face: Drawn face
  portrait: Or a photograph
  text: Text
  wants: Wants
  knows: Knows
  play: How to play them
  weakness: Weakness
  villain: Villain
  public: Known to the players
  scenes: Scenes
  act: Act
  read-aloud: To read aloud
  leads: Leads
  countdown: Countdown
  dilemmas: Dilemmas
  motivations: For these Motivations
  site: Sites
  style: Kind of site
  floors: Plan
  rooms: Rooms
  doors: Doors
  when: When to hand it over
  picture: Picture
  players-picture: The players' picture
  places: Other places
  where: Where
  coordinates: Latitude and longitude
  orders: Orders
  for: For
  about: About
  earns: Earns Trust Dice when
  abeyance: Abeyance
  obstacles: Obstacles
  roll: Roll
  showdown: The showdown
  endings: Endings
  notes: Anything else
  props: Props
  cards: Cards
  banner: Style of banner
  icon: Icon
  era: Era
in-cast: {text: About them}
in-questions: {text: Question}
in-orders: {text: Order, truth: What is really so}
in-endings: {when: When}
in-site: {picture: Or a picture of the plan}
in-rooms: {name: Name, has: "Furniture: desk, 2 beds", text: For the key, secret: Secret mark,
           round: Round, open: No walls, hidden: Hidden}
examples:
  blurb: One line that gives nothing away
  truth: One fact to a line
  countdown: One step to a line, each worse than the last
  face: woman, old, glasses
  leads: "One to a line, as in The harbour: a wet ticket"
  doors: One to a line, as in outside-A, or A-B locked
  for: leader, hitman or a name
  about: any teammate
  coordinates: 48.2, 16.4
  icon: lighthouse
  style: Building
  banner: By the title
  era: Either
choices: {beam: Beam, split: Split, rings: Rings, bars: Bars, skyline: Skyline, airmail: Airmail, ship: Ship,
          train: Train, bunker: Bunker, roof: Rooftop, cold-war: The Cold War, modern: The present day}
painter:
  grid: The plan's grid
  how: Choose a brush and drag. With the keyboard, move with the arrows and type a letter, or hold Shift to paint as you go.
  brushes: Brushes
  new-room: New room {letter}
  ground: Ground
  water: Water
  trees: Trees
  road: Road
  track: Railway
  rock: Rock
  nothing: Nothing
  square: "{what}, column {column}, row {row}"
  columns: Squares across
  rows: Squares down
  floor: Name of this floor
  add-floor: Add a floor
  remove-floor: Remove this floor
  of-room: "{field}, room {letter}"
  forget: Forget room {letter}, which is not on the plan
files:
  print-sheets.pdf: Sheets to print
  print-cards.pdf: Cards to print
  secret-print-sheets.pdf: Secret sheets
  secret-print-cards.pdf: Secret cards
