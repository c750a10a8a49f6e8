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
download: Download every kit
files:
  seating.pdf: Seating list
  signs.pdf: Table signs
  print-sheets.pdf: Sheets to print
  print-cards.pdf: Cards to print
  secret-print-sheets.pdf: Secret sheets
  secret-print-cards.pdf: Secret cards
