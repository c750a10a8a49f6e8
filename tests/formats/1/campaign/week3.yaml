# Night 3 of a campaign. It is for the game master's eyes only.
format: 1
kind: night
game: superspy
after: week2.yaml
seed: 672826954
paper: a4
returning: general-urrutel

# This night's own copies. The earlier nights' files are left as they were.
agents:
  - week3-agents/ylva-ekvarn.yaml

# Take away the # to use any of these.
# title: Paper Lantern
# date: Friday 12 March

# Once it has been played, type your notes from the debrief here, for the story so far.
# debrief: |
#   The courier got away with the second key.

# The night before, as it was printed, so that nothing in it comes round again. It holds secrets.
played:
  - number: 2
    title: The Usual Table
    team: [Ida Brandt]
    out:
      Ida Brandt: dead
    story:
      Villain: General Anselmo Urrutel. To have the rich republic next door beg for union with his Costa Umbra.
      Scheme: 'One Note in Three. Six tons of perfect banknotes will be slipped into a nation’s wage packets. Urrutel will then tell the newspapers that a third of the money is false, and no test can say which.'
      Dilemma: 'Which way do you crawl?'
    drew:
      assets: [reversible-coat, ribbed-waistcoat, loosened-bolts]
      contacts: [pearl-buyer, customs-officer]
      dilemmas: [prize-on-the-ice]
      locations: [geyser-walk, opal-town]
      openings: [burning-print-shop]
      scenes: [handover-watched, street-photographer, dress-rehearsal, ministers-shoot, guest-of-honour, last-supply-run]
      schemes: [bad-money]
      titles: [the-usual-table]
      villains: [general-urrutel]
