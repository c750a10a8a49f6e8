# The pocket reference that "spypress zine mirrors" builds. Model-written.
format: 1
kind: zine
title: Pocket Mirrors
subtitle: For Wilderness of Mirrors
size: mini
game: mirrors
licence: CC0 1.0
colophon: This reference is model-written.
blurb: If found, you never saw it.
chapters: [reference.md]
