# yaml-language-server: $schema=$schemas/mirrors-night.json
# A night of Wilderness of Mirrors. Print it with "spypress kit" and this file's name.
format: 1
kind: night
game: mirrors

# The seed fixes everything that is drawn. Change it for another team and assignment.
seed: $seed

# How many agents to make, besides any that you list under "agents".
pregenerate: $pregenerate

# Take away the # to use any of these.
# mission: heist.yaml               # your own; "spypress new mission" starts one
# title: Paper Lantern
# era: modern
# date: Friday 12 March
# agents: [vera.yaml, team/]
# leader: Nightjar                  # a name or an alias; needed only on a tie
# assignment: Get the ledger out of the embassy.
# house_rules: {time: penalty, tick_minutes: 15}
# secrets: {abeyance: random}       # or a name or an alias; never the leader
