format: 1
kind: mission
game: mirrors
title: The Last Act
picture: portrait.png
assignment: Bring the prompter across the border.
questions:
  - Who notices first?
  - {topic: The stage door, text: "Who keeps it?", harder: "Whom does he know by sight?"}
sparks:
  - {title: The storm scene, text: It is very loud., use: Cover a shot., icon: anchor}
orders:
  - {for: leader, text: Her score matters more than she does.}
  - {for: hitman, text: "{subject} is on page 40.", about: leader, earns: Read it unseen.}
  - {abeyance: true, about: Pluto, text: "Leave {subject} behind.", truth: The charge is false.}
