# yaml-language-server: $schema=$schemas/props.json
# Things to hand across the table. Print them with "spypress props" and this file's name.
# Words between || and || are blacked out, and are not in the PDF at all.
# Put quotes around text that starts with bars or has a colon in it.
format: 1
kind: props

# Take away the # to use any of these.
# game: superspy    # for its colour
# era: modern

props:
  - type: pass
    name: Felix Adjei
    alias: Almanac
    organization: The Double Nine
    role: Vulcan
    face: man, brown skin, moustache    # or "portrait: felix.jpg"
    stamp: Deniable

  - type: pass
    name: Irena Solt
    alias: Kestrel
    organization: The Double Nine
    role: Pluto

  - type: telegram
    to: Almanac, Hotel Borealis, Helsinki
    from: Uncle
    date: 12 March
    text: Aunt is unwell. Come at once. Bring the blue umbrella and tell nobody.
    stamp: Urgent

  - type: memo
    to: Head of Station
    from: Registry
    date: 9 March
    subject: The leak
    text: |
      The source is ||Dr Voss||. We have known since the thaw.
      Each week's papers leave the building in ||the lining of a cello case, by the side door||.
      Do nothing until the concert.
    signed: H. Quist
    stamp: Eyes only

  - type: cutting
    date: 11 March
    headline: Cellist misses her own encore
    subhead: Instrument found on night train
    face: woman, middle-aged, pale skin, bun
    caption: Last seen in the interval
    text: |
      Two thousand people applauded an empty chair last night. Her cello reached the frontier at dawn, in a first-class seat.

  - type: file
    name: Dr Emeric Voss
    alias: The Tuner
    face: man, old, glasses, goatee
    facts:
      Trade: Repairs pianos at three embassies.
      Habits: Feeds the swans at noon, whatever the weather.
      Reports to: "||Colonel Brandt||"
    text: Carries no tools. None of the pianos has improved.
    stamp: Watch
    note: Hand over when they search the flat.    # printed outside the cut

  - type: cipher    # prints the message, and its key as a separate slip
    to: Kestrel
    text: Locker 19, north pier.

  - type: ticket
    title: Sleeping car
    name: Miss I. Solt
    from: Helsinki
    to: Trieste
    date: 13 March
    seat: Berth 7
    stamp: One way

  - type: invitation
    host: The Ambassador of Ostravel
    name: Mr Felix Adjei
    title: A masked ball
    place: At the Winter Residence
    date: Saturday at ten
    text: Masks will be removed at midnight.

  - type: letter
    to: My dear Irena
    date: Trieste, Sunday
    text: The swans are back. I have left your gloves where we always leave them.
    signed: E.

  - type: site
    title: The tuner's flat
    size: medium
    grid: |
      WWWWBBB
      WWWWBBB
      WWWWHKK
      WWWWHKK
    rooms:
      W: {name: Workshop, has: [piano, workbench, shelf]}
      B: {name: Bedroom, has: [bed]}
      K: {name: Kitchen, has: [stove]}
    doors: [outside-H, H-W, H-B, H-K]

  # A photograph needs a picture of yours, beside this file.
  # - type: photograph
  #   picture: swans.jpg
  #   caption: Noon, 10 March
