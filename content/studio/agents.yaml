title: Agents
about: Build a spy or roll one, and print the sheet. Then make a night of it.
heading: Agent
new: New agent
roll-one: Roll one
none: No agents saved yet.
roll: Roll a random one
rolled: Rolled {name}.
rolled-new: Rolled {name}, as a new agent. {file} is as it was.
budget:
  points-left: "{count} {count|point|points} left"
  points-over: "{count} {count|point|points} over"
  dice-left: "{count} {count|die|dice} left"
  dice-over: "{count} {count|die|dice} over"
  placed: All placed
  not-placed: Not yet placed
roll-unsaved: You have changes to {file} that are not saved. The agent who is rolled will be a new one.
save-and-roll: Save them and roll
private-notes: Notes for the game master alone
in-play: In play
in-play-about: Status, notes, and what has happened so far.
status: Status
statuses: {active: Active, missing: Missing, away: Away, dead: Dead, retired: Retired}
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
  about: Drop filled PDF sheets or a roster (CSV or Excel) anywhere on this page. For someone who is saved already, you see the differences first.
  choose: Choose files
  reading: Reading {name}…
  done: Imported {names}.
  updated: Updated {names}.
  here: "Already here, with nothing new: {names}."
  review: What {name} would change
  unwritten: Nothing is changed until you say so.
  what-to-do: What to do with {name}
  choose-one: Choose…
  update: Update {name} ({file})
  add: Add as a new agent
  skip: Leave as they are
  doubt: It is not plain who this is.
  same: Nothing is new.
  what: What
  saved: Saved
  returned: Becomes
  blank: blank
  prefer: Both the sheet and the saved agent have changed. Which is right?
  sides: {sheet: "The sheet, in every field", file: The saved agent}
  agree: Make these changes
  leave: Leave it
  moved-on: The saved agents have changed meanwhile, so look again.
  undone: "{name}: undone. The agents are as they were."
  edited-since: this has been changed since the import, so nothing was undone
  in-bin: its earlier version is under Deleted, below
  nothing: Nothing was imported.
  column-hint: head each column as a sheet labels it, such as Name, Player or Notes
  nobody: there is no agent in this file
  wrong-type: agents cannot be read from this kind of file
  types: drop a filled PDF sheet, or a roster saved as CSV or xlsx
