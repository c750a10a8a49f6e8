# Crews that a thief can run with. Model-written.
format: 1
licence: CC0-1.0
remove: [all]
entries:
  - id: early-closing-mob
    text: The Early Closing Mob
  - id: pargeter-removals
    text: Pargeter & Niece, Removals
  - id: gants-beurre
    text: Les Gants Beurre Frais
  - id: window-cleaners
    text: The Antwerp Window Cleaners
  - id: reformed-characters
    text: Reformed Characters Ltd
  - id: santa-pazienza
    text: Cousins of Santa Pazienza
  - id: cell-block-glee-club
    text: C Wing Glee Club
  - id: low-tide-syndicate
    text: Low Tide Syndicate, Macao
