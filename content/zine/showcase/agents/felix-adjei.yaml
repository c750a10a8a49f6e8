# A ready agent. Model-written.
game: mirrors
name: Felix Adjei
alias: Matinee
organization: The Tuesday Section
expertise: {saturn: 4, mars: 1, mercury: 5, vulcan: 2, pluto: 3}
quirk: Remembers everyone’s birthday, and uses it.
notes: Engaged in three capitals, all in the line of duty. Believes that he should be leading, and has said so to the other side.
