format: 1
kind: pack
name: Heist
description: Wilderness of Mirrors as a caper about thieves, with new names for the rules, twelve jobs and eight crews. Model-written.
licence: CC0-1.0
