# The pocket reference that "spypress zine superspy" builds. Model-written.
format: 1
kind: zine
title: Pocket Spy
subtitle: For Spy. SUPER Spy.
size: mini
game: superspy
licence: CC0 1.0
colophon: This reference is model-written.
blurb: Small enough to swallow.
chapters: [reference.md]
