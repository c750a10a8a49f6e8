# The following night of a campaign.
title: Next week’s night
link: Next week
about: The same team, a new mission, and nothing that has come up before.
night: Night {number}
after: After the game
after-about: Your notes, and the night that follows.
debrief: What happened, for the story so far
save-first: Save this night first. Next week's is made from its file.
no-night: this is not the file of one night
follows: After “{title}”
later: "A night follows this one already:"
changes: What changes
mission: The mission, the places and the cards are drawn anew.
from-record: “{title}” is remembered as its kit was last downloaded or printed.
from-file: No printed kit of “{title}” was found, so its file is taken to say what was played.
settled: There is a tie, so {name} leads. You can change that on the next page.
files: It is saved as {night}, with its own copy of each agent in {agents}. Earlier nights stay as they are.
team: The team
team-about: If someone was lost, open them and set their status, under In play.
made-up: Say here what became of each made-up agent.
status-of: What became of {name}
stays: Plays on
cleared: "Cleared: {keys}"
out:
  dead: Dead, and not carried over
  retired: Retired, and not carried over
  missing: Missing, and sits out
  away: Away, and sits out
joins: Joins as a replacement
offered: A replacement, who plays if you tick them in the new night
returning: Bring back a villain
nobody: No, a new one
met: "{name}, of night {number}"
replace-lost: Put a new agent in for each one lost
make: Make the night
back: Back to the nights
wiped-out: everyone in this night is out of play, so it has no kit to print
go-on: go on to next week's night, under After the game
