# By a problem's code: in place of a hint about files and options.
team-size: tick some agents, or have some made up
out-of-reach: move it into the studio's folder
empty-file: the studio can make a new one
deck-unfair: deal more cards for fairer odds
