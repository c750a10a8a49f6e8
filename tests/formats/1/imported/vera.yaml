format: 1
kind: agent
game: mirrors
name: Vera Koslova
expertise: {saturn: 2, mars: 1, mercury: 5, vulcan: 3, pluto: 4}
notes: Changed since
