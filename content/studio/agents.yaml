title: Agents
about: Build a spy or roll one, and print the sheet. Then make a night of it.
heading: Agent
new: New agent
roll-one: Roll one
none: No agents saved yet.
roll: Roll a random one
rolled: Rolled {name}.
rolled-new: Rolled {name}, as a new agent. {file} is as it was.
pronouns: Pronouns
in-play: In play
in-play-about: Notes, and what has happened so far.
download: Download PDF
face:
  title: Face
  picture: The face on the sheet
  describe: Describe it
  example: woman, old, bun, glasses
  words: Words that you can use
  redraw: Draw another face
  redrawn: Drew another face.
  none: No face
  removed: The sheet has no face now.
portrait:
  choose: Use a photograph
  remove: Remove the photograph
  added: Portrait added.
  removed: Portrait removed.
import:
  title: Import agents
  about: Drop filled PDF sheets or a roster (CSV or Excel) anywhere on this page.
  choose: Choose files
  reading: Reading {name}…
  done: Imported {names}.
  here: "Already here: {names}."
  nothing: Nothing was imported.
  wrong-type: agents cannot be read from this kind of file
  types: drop a filled PDF sheet, or a roster saved as CSV or xlsx
