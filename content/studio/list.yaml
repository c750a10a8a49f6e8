# Every list of saved documents.
several: "{count} in one file"
copy: "{name} (copy)"
broken: Needs mending
rename: Rename
duplicate: Duplicate
delete: Delete
new-name: New name
rename-title: Rename {name}
renamed: Renamed to {name}.
duplicated: Made a copy of {name}.
delete-title: Delete {name}?
in-use: "These use it, and will need mending: {names}."
deleted: Deleted {name}.
restored: Put back as {file}.
restore: Put back
bin: Deleted
bin-about: "{count} that can be put back."
unreadable: Files that cannot be read
unreadable-about: "{count} in this folder."
unsaved: "{name} has unsaved changes."
untitled: A draft with no name
carry-on: Carry on
discard: Discard
discarded: Discarded the changes to {name}.
of: ({name})
