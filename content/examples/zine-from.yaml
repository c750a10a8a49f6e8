# yaml-language-server: $schema=$schemas/zine.json
# A zine of your own text. Put text in "double quotes" if it has a colon or a # in it.
format: 1
kind: zine
$keys

# Take away the # to use any of these. A size is half-letter, a5, letter, a4, mini or pamphlet.
# subtitle: An adventure for one evening
# author: Your name
# licence: CC BY 4.0
# language: en
# look: classic    # or paperback, or typewriter
# colour: "#0d6b73"
# columns: 2
# fonts: {head: MyTitles.ttf}
# cover_style: skyline    # or beam, split, rings, bars, airmail or waves
# icon: lighthouse
# cover: front.jpg    # or none
# cover_title: top    # or middle, or bottom
# back_cover: back.jpg
# blurb: One line for the back cover, to catch the eye.
