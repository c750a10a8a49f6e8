# A ready agent. Model-written.
game: mirrors
name: Noor Haddane
alias: Fusebox
organization: The Tuesday Section
expertise: {saturn: 2, mars: 3, mercury: 1, vulcan: 5, pluto: 4}
quirk: Takes the back off the radio in every hotel room.
notes: Bugged the Section’s own office to test a microphone. Has listened to the tape once, and now sleeps in her shoes.
