# yaml-language-server: $schema=$schemas/pack.json
# A pack adds to, replaces or removes spypress's own content. Delete the files that you do not need.
format: 1
kind: pack
name: My pack
# author: Your name
# licence: CC-BY-4.0

# Needed only if you add a templates folder: the version of ours that you started from.
template_version: 3
