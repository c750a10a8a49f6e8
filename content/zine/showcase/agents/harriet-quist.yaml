# A ready agent. Model-written.
game: mirrors
name: Harriet Quist
alias: Verger
organization: The Tuesday Section
expertise: {saturn: 5, mars: 2, mercury: 4, vulcan: 1, pluto: 3}
quirk: Thanks people just before she spends them.
notes: Has never lost an agent by accident. Keeps a signed resignation from each of the others in her sewing box.
