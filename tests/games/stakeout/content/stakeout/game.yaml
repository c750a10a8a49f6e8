title: Stakeout
colour: "#3b4a8c"
team: 2
agent:
  cover: {drawn_from: covers}
  patience: {kind: number, least: 1, most: 6}
  shift: {one_of: [day, night]}
  skills: {by: skill, least: 1, most: 3, total: 6}
  vices: {choose: 2, one_of: [Coffee, Crosswords, Grudges, The radio]}
  yawns: {boxes: 4, for_one_mission: true}
  gear: {many: true}
terms:
  skill: {noun: a skill, ids: [watching, waiting, driving]}
lists:
  covers:
    fields: {text: line}
cards:
  sightings: {title: Sightings, kit: secret, draw: 2}
sheets:
  log: {title: Watch log, kit: public}
