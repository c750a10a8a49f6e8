title: Stakeout
colour: "#3b4a8c"
team: 2
agent:
  cover: {drawn_from: covers}
  patience: {kind: number, least: 1, most: 6}
  shift: {one_of: [day, night]}
  gear: {many: true}
lists:
  covers:
    fields: {text: line}
cards:
  sightings: {title: Sightings, kit: secret, draw: 2}
sheets:
  log: {title: Watch log, kit: public}
