# The words of the pages that reference.py makes.
commands: |
  # Commands

  `GAME` is `mirrors`, `superspy` or [a pack's own](games.md). Type `--help` after a command to see an example, and which
  [shared options](#shared-options) it takes. `spypress --version` names the release.

keys:
  - |
    # Keys

    A key is the word before a colon in [one of our text files](files.md#text-files). Those in bold are needed. Any file may also give its `kind` and `format: 1`.

    ## Agents
  - schemas: [mirrors-agent, superspy-agent]
    keys:
      game, name, player, notes: The game, the agent's name, who plays them, and anything else for their sheet.
      private_notes: These are printed only in the kit's `secret/players-notes.pdf`.
      pronouns: Write `he`, `they/them` or `ey/em/eir`. The Spy is "she" unless you say.
      quirk: A habit, printed as the Tell.
      face, portrait: "[Words for a drawn face](files.md#faces), or a picture's file."
      house_rules, track_marks: "[House rules](rules.md#house-rules), and the boxes marked on your own tracks."
      status, identity, missions: "In a [campaign](campaigns.md): one of CHOICES; a word that outlasts a change of name; and a count."
      expertise: "In `mirrors`, a rank in each of five Areas: `{saturn: 2, mars: 1, mercury: 5, vulcan: 3, pluto: 4}`. A role such as `hitman` stands for its Area."
      alias, organization, assignment, plan, mission_points, trust_dice, scars: The other boxes of a `mirrors` dossier. Scars are a list.
      motivations, attributes: "In `superspy`, a list of two, and `{conning: 3, fighting: 2, sneaking: 2}`."
      network, act, setbacks, assets_spent, resolve: The other boxes of the Spy's sheet. The last two are lists.
  - "## Nights"
  - schemas: [mirrors-night, superspy-night]
    keys:
      game, title, date, paper: A date that could have the day or the month first is an error.
      seed: This number fixes every draw. Without it, the title does.
      agents, columns: "Agents' files, spreadsheets, filled PDFs or folders; and what a spreadsheet's columns are, as in `{Who are you: player}`."
      pregenerate: How many agents to make up besides. With no `agents`, it is four for `mirrors` and one for `superspy`.
      mission: A mission's file or id. Without it, or with `drawn`, one is [put together from lists](missions.md#drawn-missions).
      era: One of CHOICES. Otherwise it is the mission's, or the first.
      parts: "[The kit's parts](printing.md#less-paper), as in `[short, deck, without planning]`."
      packs, house_rules: Folders of [your own content](packs.md), and [house rules](rules.md#house-rules).
      avoid: The ids of entries that you have played, which are drawn last.
      secrets: In `mirrors`, `abeyance` names an agent whom the leader is ordered not to bring back, or is `random`. In `superspy`, `villain` and `scheme` choose those of a drawn mission.
      leader, assignment: In `mirrors`, who leads on a tie; and the goal, in words or by its id.
      details, allocation: "In `mirrors`, a finished plan, as in `[{text: The ledger is forged., points: 3, by: Vera}]`; and each agent's share, without the leader's bonus."
      after, debrief, returning: In a campaign, the night before, your notes on this one, and a villain to bring back.
      table: The name on its sign at a convention.
      draws, played, identity, in_place_of_seed, room_seed: spypress writes these, to [remember a night](files.md#the-record-of-a-kit).
  - |
    ## Missions

    Everything is secret unless it is marked "public" here. Any entry of a list may be one line of text.
  - schemas: [mission]
    elsewhere: [id]
    keys:
      game, title, blurb, author, era: Public. A blurb is one line.
      banner, icon, picture: The top of the sheet and the pamphlet's cover. The banner is one of CHOICES.
      briefing, assets: Public, in `superspy`. Each Asset has a `title`, `text` and `use`.
      assignment, questions, sparks: Public, in `mirrors`. A question has `text`, `harder` and `topic`, and a spark has `title`, `text`, `use` and `icon`.
      truth, countdown: Lists of what is really going on, and of what happens while they delay.
      opening: It has `text` to read aloud, a `question`, a `title` and a `lead`.
      cast: "Each has `name`, `role`, `text`, `wants`, `knows`, `play`, `weakness`, `villain: true`, `face`, `portrait`, and `facts` under your own headings. With `public: true`, the name, role, face and `public_facts` are public."
      places: Each has `title`, `where`, `text`, `facts`, `coordinates`, `picture` and `public`.
      scenes: Each has `title`, `act`, `text`, `read_aloud`, `reveals` and `leads`.
      dilemmas: Each has `text`, a `question`, and the `motivations` that it presses on.
      site: One site, or a list of them.
      obstacles, endings: Each has a `title` and `text`, and what to `roll` or `when` it applies.
      showdown, notes: The last scene, and anything else for your sheet.
      orders: "[Private orders](missions.md#private-orders), in `mirrors`."
      props, cards: As below, each with `when` to hand it over, or `public`.
  - "### Sites"
  - schemas: [mission Site]
    keys:
      title, text, when: Its name, a note for you, and when to hand over the players' copy.
      grid, floors: "[The map](missions.md#sites); or a list of floors, each with a `title` and a `grid`."
      rooms, doors: Each letter's name or keys; and pairs such as `A-B` or `outside-A`.
      style: One of CHOICES.
      scale, north: The metres to a square (2), and the side that north is on (`top`).
      picture, players_picture: Your own pictures, in place of a grid. The players get only the second.
  - "A room has these keys:"
  - schemas: [mission Room]
    keys:
      name, text, secret: Its label, its line in your key, and a mark on your copy alone, which is only a "!" past 24 letters.
      has: Its furniture, as in `[desk, 2 beds, safe north-east]`.
      round, open, hidden: With `true`, it is round, has no walls, or is left off the players' copy.
      above, windows: The letter of the room that it lies over; and the sides that have windows, or `none`.
  - "## Cards"
  - schemas: [cards OwnCard]
    elsewhere: [id]
    keys:
      title, text: Either may be left out.
      kicker, tag, foot: Small words at the top left, the top right and the bottom.
      facts: "Your own headings, as in `{Cost: 2}`. Facts of up to 7 letters make a row of stats."
      picture, face, coordinates, icon: "The first of these is the card's picture: a file, [words for a face](files.md#faces), a place such as `48.2 N 16.4 E`, or an icon's name."
      layout: One of CHOICES.
      copies, era: From 0 to 99; and the only `--era` in which to print it.
  - "A file is a list of cards, or has these keys:"
  - schemas: [cards]
    keys:
      cards, title, game, layout: The list, its name, its game, and the layout of cards that give none.
      back: "A title, or `{title: …, picture: …}`. A picture alone fills the back."
      size: One of CHOICES.
  - |
    ## Props

    A file has its list under `props`, and may have `title`, `game`, `paper`, `era` and `packs`. Any prop may have `copies`, and a `note` to print outside the cut.
  - props:
      pass: 85.6×54
      telegram: 176×92
      memo: 112×121
      cutting: 69×121
      file: 112×121
      ticket: 112×52
      invitation: 112×52
      cipher: 112×62
      letter: 112×62
      photograph: 112×121
      site: 186×121
  - |
    A `size` is `small` (86×86), `medium` (112×121), `half` (186×121) or `full` (186×250).

    ## Zines
  - schemas: [zine]
    keys:
      title, subtitle, author, blurb, licence, colophon: Words for the covers and the credits.
      chapters: "Markdown, Word or mission files, in order. One may have its own keys: `file`, `columns`, `colour`, `fonts`, `icon`, `picture`, `level` (2 makes it a section) and `under` (headings to print above it)."
      size: One of CHOICES.
      orientation, columns: A Letter or A4 page can be `landscape`, and have 3 columns. Others have 1 or 2.
      look: One of CHOICES.
      colour: A name such as `teal`, or a code in quotes such as `"#1d4f91"`.
      fonts: Your `.ttf` or `.otf` files for `head`, `label`, `text`, `text-italic`, `text-bold`, `text-bold-italic` and `entry`. Check that their licences allow embedding.
      cover, back_cover: "A picture, cropped to the page. `cover: none` leaves out both covers."
      cover_title: One of CHOICES. The title is set there if that part of your picture is empty, and otherwise beside it.
      cover_style, icon: With no picture, a cover is drawn from an icon, or `none`, in one of the styles CHOICES.
      contents, openers: "`contents: false` leaves out that page. `openers: run-on` starts no new `page` for a chapter."
      language, words, curly_quotes: "A code such as `de`, [your own fixed words](zines.md#languages), and `false` to keep quotes straight."
      links: With `loose`, a broken link or a missing picture is a warning. With `strict`, it is an error.
      game, packs, house_rules: What its live blocks use. The game also gives a colour, unless it is `none`.
  - |
    ## Packs

    A set under `cards`, or a sheet under `sheets`, in [a pack's `game.yaml`](packs.md) has these keys:
  - schemas: [game CardsDeclaration, game SheetDeclaration]
    keys:
      title, about, audience: "Its name, its line on the kit's first page, and who sees it: `everyone`, `players` or `master`."
      kit: "`public` or `secret` gives it a file in every kit. It may also be a part to join, or `none`."
      list, draw: The list that it prints, or `none`; and how many entries a kit draws.
      front: "A card's places are `kicker`, `tag`, `over`, `title`, `ask`, `typed`, `text`, `facts`, `foot_label` and `foot`. Each takes a field's name, `{words: …}`, `{say: a.label}` or `none`. `ruled: true` adds lines."
      back: Another set's name, or a `title`, `emblem` and `picture`.
      layout, kicker, copies: These are as on a card.
      icons, icon: The terms whose icons an entry takes, and then one icon for all.
      stamp, template, agent: A sheet's rubber stamp, a template of another name, and `true` for an agent's sheet.
      kit_only, in_zines: Whether only kits have the sheet, and whether zines may.
  - "A part under `kit` is one PDF:"
  - schemas: [game PartDeclaration]
    keys:
      title, about, audience, secret, two_sided, cut: How it is listed and printed. Our secret parts cannot be made public.
      cards, sheets, props: The names of what it holds, or `true` for the night's props.
      need, short: Its rank, from 1, among the parts that a table with dice needs; and whether a short kit has it.
  - "A field of a list, or of [a third game's agents](games.md), is `line`, `text`, `number`, `flag` or `optional`, or has a `kind` and these keys:"
  - schemas: [game AgentFieldDeclaration]
    keys:
      label, say, hidden: Its printed name, or a label's key; `true` never prints it under that name.
      optional, required: A list's field is needed unless it is optional, and an agent's only if it is required.
      one_of, term, refers_to: Its choices, a closed list, or the list whose ids it holds.
      many, least, most: Whether it is a list, and bounds on its length or on a number.
      by, total, budget, costs: It has a value for each id of this term. An agent shares out a total, or buys ranks at these prices.
      choose, or_own: How many choices an agent makes, and whether a player may invent them.
      boxes, circled: A number is shown as ticks, or as a row to circle. A row has at most 20.
      drawn_from: The list that a made-up agent's value comes from.
      for_one_mission, in_story: A campaign clears it, or tells it in the story so far.
      item, headings, heading_has: Names for its columns in a spreadsheet.
  - "The [entries](packs.md#entries) of our lists have these keys, besides their `id`:"
  - entries: true

problems: |
  # Errors and warnings

  Each problem says what to do. For [programs](api.md) it also has a code, which keeps its meaning in later releases.
  Past five warnings of one kind, the rest are counted. The terminal shows twelve errors of a kind, and `--json` has them all.

codes:
  missing-file, unreadable-file, empty-file: A file is not there, cannot be opened, or holds nothing.
  out-of-reach, over-limit: It is outside [the folders that may be read](files.md#what-a-file-may-refer-to), or past a [limit](files.md#limits).
  wrong-file-type, wrong-kind, unclear-kind: It is not the sort of file that was wanted.
  unread-file, nothing-found: It is passed over, or there is nothing to work on.
  newer-format, template-version: It was written for another release.
  encoding, control-character: It is not plain text.
  yaml-syntax, needs-quotes, csv-syntax: It cannot be read, or would be misread.
  unreadable-workbook, no-headings, error-cell: A spreadsheet cannot be used as it is.
  unread-sheet, unread-column, unread-row, unread-field, sent-twice: Part of a spreadsheet or a form is passed over.
  hidden, struck-out: Something that you hid is left out.
  unreadable-pdf, no-form, not-filled-in: A PDF is damaged, or has no filled fields of ours.
  bad-picture, coarse-picture, bad-font: A picture or a font cannot be used, or will print badly.
  unknown-key, missing-key, given-twice: A key does not belong or is absent, or something is doubled.
  no-value, bad-value, wrong-shape, out-of-range, too-few: A value is empty, or of the wrong kind or size.
  unknown-choice, unknown-id, unknown-name, unknown-label, unknown-value: Nothing has this name.
  near-miss: It is used as typed, but looks like a slip.
  unclosed-bars: Hidden words have bars on one side only.
  bad-date, ambiguous-date: There is no such date, or it could be two.
  no-seed: A night's draws will change if its title does.
  look-alike: Two people have much the same face.
  overridden: Another value is used in its place.
  bad-declaration, empty-list: A `game.yaml` asks for what cannot be, or a list has too few entries.
  unclear-game, wrong-game: The game is not known, or is another.
  illegal-build, points-unspent, too-many-marks, motivation-count: An agent breaks the rules, or wastes points. In a pack's game, the last has its field's name.
  team-size, one-spy, leader-tie, rules-differ, shared-name: The team cannot play as it stands.
  unreached: Nothing leads to this scene or room.
  unknown-agent, ambiguous-agent, wrong-agent, ambiguous-villain: A name fits nobody, several, or the wrong person.
  illegal-award, wrong-shares: A plan's points do not add up.
  deck-unfair: The deck is too far from real dice.
  unclear-wish, wish-unmet: A player's wish is not understood, or not met.
  address-removed: An e-mail address was taken out of an answer.
  dropped-out, already-seated: The sign-up sheet no longer agrees with the room.
  bad-night, shared-seed: A room's night has errors, or shares a seed that may show a secret.
  chain-loop, lost-night: An `after` leads in a loop, or to no file.
  not-remembered, list-ran-out: The night before is drawn again, or its entries come round again.
  team-lost, out-of-play: Nobody is left to play, or an agent is left out.
  conflict, not-updated: A returned sheet clashes with its file, or is not all taken.
  bad-block, bad-box, dice-table, ragged-table: A live block, a box or a table is written wrongly.
  bad-link, ambiguous-link, bad-footnote, unused-footnote: A link or a footnote leads nowhere, or to two places.
  front-matter, no-description, no-hyphenation, no-words, no-index, stranded-heading, thin-page, cropped-picture, pale-colour, mixed-directions: A zine prints, but less well than it might.
  other-markup, open-comment: Another program's mark-up is not followed, or a comment is never closed.
  too-thick, wrong-target: It cannot be bound in this way.
  does-not-fit, continued, picture-left-out: Text has no room, goes on to another page, or crowds out a picture.
  missing-letter: No font has this letter.
  bad-template, typesetting-failed, no-pango, setup-failed: The page could not be set, or Pango could not be fetched.
  mixed-papers, not-calibrated, scaled-print, preflight: The paper, the printer or the shop would spoil it.
  in-the-way, write-failed, kept: A file of yours is in the way, the disk refused, or a copy was kept.
  left-over, damaged-ledger: An earlier file may be out of date, or the list of our files is damaged.
  not-as-recorded: A kit lacks something that is in its record.
  changed-on-disk, cannot-edit, port-unusable, bad-request, studio-fault: The studio or an update could not save, start or answer.
