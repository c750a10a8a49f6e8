# Every editor.
save: Save
new: Not saved yet
unsaved: Unsaved changes
saved: Saved as {file}
not-saved: Not saved.
not-done: Nothing was changed.
carried: "Changed to match: {names}."
mend: "{what} Mend what is marked, then try again."
to-mend: "{count} to mend"
resumed: Your unsaved changes are back.
discard: Discard them
discarded: Your changes are discarded.
save-copy: Save mine as a copy
discard-mine: Discard mine
"yes": "Yes"
"no": "No"
usual: As usual ({it})
one-to-a-line: One to a line
house-rules: House rules
own-rules: Rules of your own
tracks: {title: Tracks of your own, name: Track, boxes: Boxes}
house-rules-about: Leave them blank to play as usual.
open-file: Open it
replaced: “{old}” made way for “{new}”.
all-in: All in “{name}”
stray:
  holds: "“{key}” says: {text}"
  also: "“{key}” already says: {text}"
  move: Yes, “{key}”
  join: Keep both in “{key}”
  replace: Use this as “{key}”
  remove: Remove “{key}”
  moved: Moved to “{key}”.
  removed: Removed “{key}”.
rows:
  add: Add a row
  cell: "{column}, row {row}"
  remove: Remove row {row}
  up: Move row {row} up
  removed: Row removed.
  fill-in: fill it in, or remove the row
picture:
  reading: Reading the picture…
