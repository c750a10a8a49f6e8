title: Zines
about: Your words and the games' tables, set as a booklet.
new: New zine
none: No zines yet.
heading: Zine
length: "{count} {count|chapter|chapters}"
ask-title: Its title
begin: Start writing
stays: Deleting a zine leaves its chapters and pictures in their folder.
shared: "Chapters here are also in {names}. A change to their text shows in both."
bundled:
  start: Copy Safe House
  about: Safe House is the bundled zine. It is model-written, and uses both games.
  name: safe-house
drop:
  title: Have you written it already?
  about: Drop Markdown or Word files here, with their pictures. They are copied into a new folder.
  choose: Choose files
  no-text: None of those is a Markdown (.md) or Word (.docx) file, so no zine was started.
  folder: "{name} is a folder, and was left out. Open it, and drop the files that are in it."
  reading: Reading {name}…
  added: "Added {names}."
  renamed: "The folder has another {name}, so this one is {reference}."
  replace-title: Replace {name}?
  replace-about: The zine has an earlier version of this file, which is then kept under Deleted. Cancel to keep both.
  replace: Replace it
  replaced: "{name} has been replaced."
  save-first: Save the zine first, so that its files have a folder.
  open: Open the zine
fields:
  title: Title
  subtitle: Subtitle
  author: Author
  look: Look
  colour: Colour
  pick-colour: Pick a colour
  usual-colour: teal, or a code
  size: Size
  usual-size: Half of your paper
  columns: Columns
  usual-columns: To suit the size
  openers: Chapters start
  cover: Front picture
  back_cover: Back picture
  drawn: It is drawn
  drawn-or-none: It is drawn. Type “none” for no covers
  choose: Choose
  cover_title: Title on the picture
  blurb: Back cover
  licence: Licence
  colophon: More for the colophon
  language: Language code
  orientation: Way up
  contents: Page of contents
  cover_style: Drawn cover
  usual-style: Chosen for you
  icon: Its icon
  words:
    quotes: Quotation marks, outer and inner
    contents: Heading of the contents
    reference: Reference to a page
    index: Heading of the index
    notes: Heading of a page for notes
    footnotes: Heading of an EPUB’s footnotes
    read-aloud: Title of a read-aloud box
    colophon: {title: Heading of the colophon, by: Author’s credit, set: Last line of the colophon}
    alphabet: Order of the index’s letters
    shared:
      mission: {keys: {secret: "On a map: a secret"}}
      plan:
        north: "On a map: north"
        locked: "On a map: a locked door"
        secret-door: "On a map: a secret door"
        tunnel: "On a map: a tunnel"
        hidden: "On a map: a hidden room"
choices:
  paperback: Paperback
  classic: Classic
  typewriter: Typewriter
  half-letter: Half Letter
  a5: A5
  letter: Letter
  a4: A4
  mini: "Mini: eight pages, one sheet"
  pamphlet: "Pamphlet: one sheet, folded in three"
  portrait: Upright
  landscape: On its side (Letter or A4)
  with-contents: Printed
  "false": Left out
  beam: Spotlight
  split: Split
  rings: Rings
  bars: Bars
  skyline: Skyline
  airmail: Airmail
  waves: Waves
  one: One
  two: Two
  three: Three (Letter or A4)
  page: On a new page
  run-on: Straight on
  none: Left off
  top: At the top
  middle: In the middle
  bottom: At the foot
  home: My own printer
  epub: E-readers, as an EPUB
  store: "A shop’s page: covers, spreads and a preview"
  screen: The screen
  spreads: The screen, as facing pages
  png: Pictures of the pages
  drivethru: DriveThruRPG
  lulu: Lulu
  mixam: Mixam
  long-edge: The long edge
  short-edge: The short edge
design:
  title: Look
  about: Type, colour, size and columns.
covers:
  title: Covers
  about: Pictures, the blurb and the small print.
  chosen: The picture is on the cover.
language:
  title: Language
  about: Hyphenation, quotation marks and fixed words.
  help: The codes de, fr, es, it, pt, pl and nl bring their own words, which are model-translated. For any other language, or to change a word, type it here, and keep what is in braces. A mission’s headings are changed in zine.yaml.
chapters:
  title: Chapters
  new: New chapter
  fresh: New chapter
  add: Add files
  started: Started a chapter.
  up: Move {name} up
  down: Move {name} down
  remove: Take out {name}
  removed: Took out {name}. Its text is kept, and can be put back.
  spare: "Not in the zine:"
  put-in: Put in {name}
  text: Text of {name}
  help: "# starts a chapter and ## a section. Write *italic* and **bold**, and leave a line between paragraphs."
  elsewhere: "{name} is edited in its own program, and prints as it was last saved there. This page edits only Markdown, up to {count} MB in a zine."
insert:
  title: Insert
  about: A box, a picture, or something from the games.
  group: Kind
  which: Which
  button: Insert
  picture: Insert a picture
  inserted: Inserted {name}.
  groups:
    layout: Boxes, people and breaks
    own-agent: Your agents
    own-mission: Your missions
    own-props: Your props
    own-cards: Your cards
    mission: Missions
    props: The props of a mission
    odds: Odds
    rules: Rules
    sheet: Blank sheets
    cards: Cards
    d6: Tables for a d6
    d66: Tables for a d66
    entry: "One of the {list}"
  layout:
    sidebar: {name: Sidebar, text: "::: sidebar Title\nYour words.\n:::"}
    memo: {name: Typed memo, text: "::: memo Eyes only\nYour words.\n:::"}
    quote: {name: Pull quote, text: "::: quote Who said it\nYour words.\n:::"}
    d6: {name: A dice table of your own, text: "::: d6 Title\n- One thing\n- Another\n- A third\n:::"}
    table: {name: Table, text: "| Who | Wants |\n|---|---|\n| Someone | Something |"}
    read-aloud: {name: Words to read aloud, text: "::: read-aloud\nYour words.\n:::"}
    person: {name: A person, text: "::: person Their name\nRole: What they do\nFace: woman, old, glasses\nWants: Something\n:::"}
    stats: {name: A stat block, text: "::: stats Its name\nArmour: 1\nAttack: Bite, d6\n:::"}
    site: {name: A site with a plan, text: "::: site Its name\ngrid: |\n  ..........\n  .AAAABBBB.\n  .AAAABBBB.\n  .AAAABBBB.\n  ..........\nrooms:\n  A: {name: Hall, text: What is here.}\n  B: {name: Study, has: [desk]}\ndoors: [outside-A, A-B]\n:::"}
    opener: {name: A chapter with an icon, text: "# Its title {icon=key}"}
    indexed: {name: A word for the index, text: "[Your word]{index}"}
    index: {name: The index, text: "# Index\n\n::index"}
    pagebreak: {name: Page break, text: "::pagebreak"}
parts:
  title: What to preview
  covers: Covers
  chapter: This chapter
  whole: Every spread
  chapter-about: This is the chapter alone. For true page numbers, choose Every spread.
  whole-about: The whole zine, as it will print. It takes a little while.
  covers-about: The back beside the front.
place:
  pair: Pages {first}–{last} of {pages}
  single: Page {first} of {pages}
  view: Part {first} of {pages}, in reading order
  last-shown: Pages {first}–{last} of {pages}; download it to see the rest
download:
  button: Download
  title: Download the zine
  target: For
  flip: My printer flips on
  thickness: A sheet's thickness, in mm
  spine: The shop's spine, in mm
  greyscale: Insides
  in-colour: In colour
  in-grey: In greyscale
  type: Type
  usual-type: The usual size
  large-type: Large print
  counting: Counting the pages…
  no-pages-added: It has {own} {own|page|pages} inside the cover, and this shop needs no more.
  pages-added: It has {own} {own|page|pages} inside the cover. This shop needs {all}, so {added} will be added at the end.
trouble:
  control: there is a control character here ({code})
  delete-it: delete it; it may have come with pasted text
  file-kind: "{name} is not a Markdown file, a Word file or a picture"
  save-as: save a text as .md or .docx, and a picture as .png or .jpg
