# yaml-language-server: $schema=$schemas/mirrors-agent.json
# An agent for Wilderness of Mirrors, drawn with --seed $seed. Change anything you like.
# Put text in "double quotes" if it has a colon or a # in it.
format: 1
kind: agent
game: mirrors
name: $name
alias: $alias
organization: $organization
quirk: $quirk

# Ranks go from 1 to 5. "spypress check" adds up their cost and says what to change.
expertise: $expertise

# Change a word or the number to redraw the face, or write none. A portrait takes its place.
face: $face

# Take away the # to use any of these.
# player: Sam
# portrait: photo.jpg
# assignment: Get the ledger out of the embassy.
# plan: In with the caterers, out with the laundry.
# mission_points: 6
# trust_dice: 0
# scars: [A bad knee]
# notes: Owes the night porter a favour.
