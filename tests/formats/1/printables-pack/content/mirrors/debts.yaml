format: 1
entries:
  - {name: The tailor, size: ruinous, aoe: mercury, weeks: 2, story: Six suits and a silence.}
