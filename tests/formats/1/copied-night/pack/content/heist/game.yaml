title: Heist
agent:
  talents: {by: talent, least: 0, most: 3, budget: 9, costs: [0, 1, 3, 6]}
  mottoes: {by: side}
  tools: {choose: 2, term: tool}
  heat: {circled: true, least: 1, most: 4}
  favours: {many: true, boxes: 2, item: favour}
terms:
  talent: {noun: a talent, ids: [safe-cracking, talking, running]}
  side: {noun: a side, ids: [public, private]}
  tool: {noun: a tool, ids: [night-glasses, rope, wax]}
