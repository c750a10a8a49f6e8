format: 1
kind: agent
game: mirrors
name: Łucja Koslova
alias: "007"
organization: Бюро Девять
player: Sam
quirk: Counts the exits aloud.
portrait: portrait.png
expertise: {saturn: 5, mars: 1, mercury: 2, vulcan: 3, pluto: 4}
assignment: Empty the vault.
plan: |
  In with the caterers.
  Out with the laundry.
mission_points: 7
trust_dice: 3
scars: [A bad knee, A debt]
notes: Owes the porter.
house_rules: {time: drain}
