# A ready agent. Model-written.
game: mirrors
name: Dunja Perhavec
alias: Thimble
organization: The Tuesday Section
expertise: {saturn: 1, mars: 5, mercury: 2, vulcan: 3, pluto: 4}
quirk: Eats whatever is left on other people’s plates.
notes: A watchmaker’s daughter who can get into anything but a conversation. Was once sent to kill Adjei, and has not been told to stop.
