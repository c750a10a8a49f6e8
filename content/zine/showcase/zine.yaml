# The zine that "spypress zine" builds. Model-written.
format: 1
kind: zine
title: Safe House
subtitle: No. 1 · Two spy games, and everything but the nerve
author: spypress
language: en
cover_style: rings
icon: spy
licence: CC0 1.0
colophon: This whole zine, text and art, is model-written.
blurb:
  - The key is under the third flowerpot.
  - Inside are a team with its grudges already in place, three lone spies, three people who want them dead, a whole mission with its plan and its props, and sheets for the photocopier.
  - For Wilderness of Mirrors and Spy. SUPER Spy.
chapters:
  - arrival.md
  - operations.md
  - team.md
  - assignment.md
  - handling.md
  - spies.md
  - opposition.md
  - mission.md
  - house.md
  - field-kit.md
  - publish.md
  - debrief.md
