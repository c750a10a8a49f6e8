# yaml-language-server: $schema=$schemas/superspy-night.json
# A night of Spy. SUPER Spy. Print it with "spypress kit" and this file's name.
format: 1
kind: night
game: superspy

# The seed fixes everything that is drawn. Change it for another Spy.
seed: $seed

# One that "spypress missions superspy" lists; a file of your own; or "drawn", to put one together.
mission: $mission

# To play a saved Spy, put her file here. Without one, a Spy is made for you.
# agents: [ida.yaml]

# Take away the # to use any of these.
# title: Paper Lantern
# date: Friday 12 March
# house_rules: {assets: 4}

# These are for a drawn mission.
# era: modern
# secrets: {villain: arms dealer, scheme: war}    # each an id, a name or a whole kind
# avoid: [marshal-drevnik]                        # ids that you have played already
