# yaml-language-server: $schema=$schemas/superspy-agent.json
# A Spy for Spy. SUPER Spy., drawn with --seed $seed. Change anything you like.
# Put text in "double quotes" if it has a colon or a # in it.
format: 1
kind: agent
game: superspy
name: $name
network: $network
quirk: $quirk
pronouns: $pronouns

# Two different ones: your own words, or Burned, The Good Fight, A Way Out, Loyalty, Vengeance,
# Love, Curiosity or The Homeland.
motivations: $motivations

# Seven dice in all, from 1 to 3 in each.
attributes: $attributes

# Change a word or the number to redraw the face, or write none. A portrait takes its place.
face: $face

# Take away the # to use any of these.
# player: Sam
# portrait: photo.jpg
# act: 2
# setbacks: 1
# assets_spent: [A second passport]
# resolve: [Left the courier on the quay]
# notes: Owes the night porter a favour.
