format: 1
kind: zine
title: Folded
size: pamphlet
contents: false
chapters: [one.md]
