# A convention's tables.
title: Tables
listed: Tables for a convention
about: From your sign-up sheet, a night and a kit for every table.
new: Seat a sign-up sheet
name: Name of its folder
usual-name: room
table-size: Players at a table
same-mission: One mission for all tables
sheet: The sign-up sheet
sheet-about: Drop it anywhere on this page, as CSV or Excel. Only the players' names are needed.
late: Late arrivals
late-about: Drop the longer sheet anywhere on this page. Nobody moves, and only the newcomers are added.
choose: Choose a file
reading: Seating {name}…
wrong-type: a sign-up sheet cannot be read from this kind of file
types: save it as CSV, xlsx, ods or xls
empty: this room has no tables
mend: put its nights back from Deleted on the Nights page
seating: Who sits where
unsaved: From {name}. Nothing is saved yet.
table: Table {name}
open-night: Open its night
players: "{count} {count|player|players}"
newcomer: New
wished: asked for {roles}
save: Save these tables
seat-late: Seat {count} {count|newcomer|newcomers}
nobody-new: Everyone on this sheet is seated already.
seated-late: The newcomers are seated. Download the kits again.
reprint: To print again
whole: all of it
columns: Columns
columns-about: What each was taken for.
column: "{column}: {heading}"
column-hint: say what each column is under Columns, below
column-keys: {player: The player, table: Their table, role: Their role, ignore: Passed over}
no-headings: The sheet has no headings, so its first row is a player too
move: Move
move-title: Move {name}
move-to: To
not-coming: Not coming
moved: "{name} has moved. Download the kits again."
has-dropped: "{name} is not coming. Download the kits again."
dropped: Not coming
no-free-seat: No table has a free seat. To seat them afresh, delete their agent and drop the sheet again.
moved-on: the room has changed since this page was opened
full: that table is full
choose-another: choose another
last-player: this is the room's last player
delete-it: delete the room instead
portrait-elsewhere: the photograph of {name} is not beside their file
choose-again: open the agent and remove the photograph; choose it again after the move
name-taken: another file has this name there
is-the-studio: this room is the studio's own folder
open-above: open the studio in the folder above it
settings: Era, packs and house rules
settings-about: For every table.
save-settings: Change every table
settings-saved: Every table has been changed. Download the kits again.
delete-about: All its tables and agents go with it. You can put it back from the Nights page.
deleted: Deleted {when}
download: Download every kit
packets: Download packets to send
files:
  seating.pdf: Seating list
  signs.pdf: Table signs
  print-sheets.pdf: Sheets to print
  print-cards.pdf: Cards to print
  secret-print-sheets.pdf: Secret sheets
  secret-print-cards.pdf: Secret cards
