# By a problem's code: in place of a hint about files and options.
team-size: tick some agents, or have some made up
out-of-reach: move it into the studio's folder
empty-file: the studio can make a new one
deck-unfair: deal more cards for fairer odds
conflict: only one of the two can be kept
not-updated: to change that, open the agent
out-of-play: for a replacement, tick another agent or have one made up
not-remembered: see that the night is still as you played it
lost-night: put it back from Deleted on the Nights page, or remove “after”
dropped-out: if they are coming after all, move them back to a table, or tick them in its night
