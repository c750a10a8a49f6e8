# yaml-language-server: $schema=$schemas/mirrors-night.json
# A night of Wilderness of Mirrors. Print it with "spypress kit" and this file's name.
format: 1
kind: night
game: mirrors

# The seed fixes everything that is drawn. Change it for another team.
seed: $seed

# One that "spypress missions mirrors" lists; a file of your own; or "drawn", to put one together.
mission: $mission

# How many agents to make, besides any that you list under "agents".
pregenerate: $pregenerate

# Take away the # to use any of these.
# title: Paper Lantern
# date: Friday 12 March
# agents: [vera.yaml, team/]
# leader: Nightjar                  # a name or an alias; needed only on a tie
# house_rules: {time: penalty, tick_minutes: 15}
# secrets: {abeyance: random}       # or a name or an alias; never the leader

# These are for a drawn mission.
# era: modern
# assignment: Get the ledger out of the embassy.
