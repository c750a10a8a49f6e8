game: mirrors
name: Vera Koslova
alias: Nightjar
organization: Bureau Nine
expertise: {saturn: 2, mars: 1, mercury: 5, vulcan: 3, pluto: 4}
notes: Owes the porter.
