format: 1
kind: night
game: superspy
title: Cold Harbour
agents: [superspy-sheet.pdf]
secrets: {villain: marshal-drevnik, scheme: war}
