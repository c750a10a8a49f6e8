# Night 2 of a campaign. It is for the game master's eyes only.
format: 1
kind: night
game: superspy
after: week1.yaml
seed: 88552943
paper: a4

# This night's own copies. The earlier nights' files are left as they were.
agents:
  - week2-agents/ida.yaml

# Take away the # to use any of these.
# title: Paper Lantern
# date: Friday 12 March
# returning: last        # or the name of any earlier villain who got away

# Once it has been played, type your notes from the debrief here, for the story so far.
# debrief: |
#   The courier got away with the second key.

# The night before, as it was printed, so that nothing in it comes round again. It holds secrets.
played:
  - number: 1
    title: Second Thoughts at Midnight
    team: [Ida Brandt]
    story:
      Villain: 'Celeste Lau Serpa. A government of her own, too compromised or too broke to say no.'
      Scheme: 'The Rest Cure. At a lakeside clinic, tired statesmen are put to sleep for a week and questioned under a drug. They go home refreshed, remembering nothing, and recommend it to their colleagues.'
      Dilemma: 'Does the bill go to the inquiry or into the fire?'
    drew:
      assets: [armourer, second-oboe, dry-cleaner]
      contacts: [police-inspector, air-hostess]
      dilemmas: [the-alibi]
      locations: [dhow-harbour, falls-bridge]
      openings: [minister-on-the-ledge]
      scenes: [newspaper-basement, zoo-meeting, swap-on-the-sands, recalled, traitors-amends, contact-comes-through]
      schemes: [sleep-clinic]
      titles: [second-thoughts-at-midnight]
      villains: [celeste-serpa]
