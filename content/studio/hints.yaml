# By a problem's code: in place of a hint about files and options.
team-size: tick some agents, or have some made up
out-of-reach: move it into the studio's folder
empty-file: the studio can make a new one
deck-unfair: deal more cards for fairer odds
conflict: only one of the two can be kept
not-updated: to change that, open the agent
unclear-game: add a column headed Game, or put the pack that has the game in the studio's folder
already-seated: to change that, open their agent or move them
wish-unmet: tell them, or move them once the tables are saved
unread-file: tick them in a table's night, or delete them
out-of-play: if the night is yet to be played, untick them and tick another agent or have one made up
not-remembered: see that the night is still as you played it
lost-night: put the night before back from Deleted on the Nights page
dropped-out: if they are coming after all, move them back to a table, or tick them in its night
# In place of any other hint that is all about files and options.
no-words: type them in the fields here
nothing-left: change it on this page, or in its file if the page has no field for it
