# Titles for a night. They are public, so none refers to a villain or a scheme. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: a-room-facing-north
    text: A Room Facing North
  - id: no-forwarding-address
    text: No Forwarding Address
  - id: the-long-way-home
    text: The Long Way Home
  - id: strictly-between-friends
    text: Strictly Between Friends
  - id: locksmiths-holiday
    text: Locksmith’s Holiday
  - id: the-quiet-half
    text: The Quiet Half
  - id: nobodys-guest
    text: Nobody’s Guest
  - id: a-strangers-umbrella
    text: A Stranger’s Umbrella
  - id: late-for-supper
    text: Late for Supper
  - id: second-thoughts-at-midnight
    text: Second Thoughts at Midnight
  - id: the-usual-table
    text: The Usual Table
  - id: paper-lanterns
    text: Paper Lanterns
  - id: three-kinds-of-silence
    text: Three Kinds of Silence
  - id: ask-for-magpie
    text: Ask for Magpie
  - id: the-narrow-stair
    text: The Narrow Stair
  - id: cold-breakfast
    text: Cold Breakfast
  - id: leave-the-light-on
    text: Leave the Light On
  - id: a-debt-in-small-coins
    text: A Debt in Small Coins
  - id: the-left-hand-glove
    text: The Left-Hand Glove
  - id: thin-alibi
    text: Thin Alibi
  - id: kingfisher
    text: Kingfisher
  - id: what-the-porter-saw
    text: What the Porter Saw
  - id: travelling-light
    text: Travelling Light
  - id: the-hour-before-curfew
    text: The Hour Before Curfew
  - id: tell-them-nothing
    text: Tell Them Nothing
  - id: borrowed-shoes
    text: Borrowed Shoes
  - id: an-honest-face
    text: An Honest Face
  - id: the-second-best-suit
    text: The Second-Best Suit
  - id: the-patient-fox
    text: The Patient Fox
  - id: exit-by-the-kitchen
    text: Exit by the Kitchen
  - id: low-company
    text: Low Company
  - id: one-for-the-doorman
    text: One for the Doorman
  - id: hold-your-applause
    text: Hold Your Applause
  - id: the-spare-room
    text: The Spare Room
  - id: bitter-oranges
    text: Bitter Oranges
  - id: short-notice
    text: Short Notice
  - id: small-hours-small-change
    text: Small Hours, Small Change
  - id: marigold
    text: Marigold
  - id: not-known-at-this-hotel
    text: Not Known at This Hotel
  - id: the-last-polite-word
    text: The Last Polite Word

  - id: carbon-copy
    era: cold-war
    text: Carbon Copy
  - id: reverse-the-charges
    era: cold-war
    text: Reverse the Charges
  - id: the-man-from-accounts
    era: cold-war
    text: The Man from Accounts
  - id: shortwave-lullaby
    era: cold-war
    text: Shortwave Lullaby
  - id: a-wire-from-aunt-maud
    era: cold-war
    text: A Wire from Aunt Maud
  - id: smoking-compartment
    era: cold-war
    text: Smoking Compartment
  - id: poste-restante
    era: cold-war
    text: Poste Restante
  - id: nylons-and-nerve
    era: cold-war
    text: Nylons and Nerve
  - id: the-ribbon-is-worn
    era: cold-war
    text: The Ribbon Is Worn
  - id: sixpence-for-the-meter
    era: cold-war
    text: Sixpence for the Meter
  - id: hats-will-be-worn
    era: cold-war
    text: Hats Will Be Worn
  - id: please-turn-the-record-over
    era: cold-war
    text: Please Turn the Record Over
  - id: by-hand-of-officer
    era: cold-war
    text: By Hand of Officer
  - id: cocktails-at-the-legation
    era: cold-war
    text: Cocktails at the Legation

  - id: read-receipt
    era: modern
    text: Read Receipt
  - id: flight-mode
    era: modern
    text: Flight Mode
  - id: last-seen-yesterday
    era: modern
    text: Last Seen Yesterday
  - id: unknown-caller
    era: modern
    text: Unknown Caller
  - id: terms-and-conditions
    era: modern
    text: Terms and Conditions
  - id: forgot-your-password
    era: modern
    text: Forgot Your Password
  - id: low-power
    era: modern
    text: Low Power
  - id: this-message-was-deleted
    era: modern
    text: This Message Was Deleted
  - id: location-unavailable
    era: modern
    text: Location Unavailable
  - id: accept-all
    era: modern
    text: Accept All
  - id: you-are-on-mute
    era: modern
    text: You Are on Mute
  - id: prove-you-are-human
    era: modern
    text: Prove You Are Human
  - id: draft-unsent
    era: modern
    text: Draft, Unsent
  - id: out-of-office
    era: modern
    text: Out of Office
