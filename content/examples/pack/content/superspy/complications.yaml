# yaml-language-server: $schema=$schemas/content/superspy/complications.json
# An entry with a new id is added. One with an id of ours replaces it.
format: 1
entries:
  - id: borrowed-umbrella
    type: traced
    text: The umbrella you borrowed has the hotel’s name on it. You left it at the scene.

# To take entries of ours out, list their ids. "all" clears the file for your own.
# remove: [all]
