# What Wilderness of Mirrors prints. Its words are in labels.yaml, and its numbers in rules.yaml.
format: 1
team: 4

agent:
  alias: {say: dossier.alias}
  organization: {say: dossier.organization}
  expertise: {say: dossier.aoes, required: true, by: aoe, least: 1, most: 5, budget: budget, costs: rank_costs}
  assignment: {say: dossier.assignment, kind: text, for_one_mission: true}
  plan: {say: dossier.plan, kind: text, for_one_mission: true}
  mission_points: {say: dossier.points, kind: number, for_one_mission: true}
  trust_dice: {say: dossier.trust-dice, kind: number, for_one_mission: true}
  scars: {say: dossier.scars, many: true, most: 50, item: scar, in_story: true, heading_has: scars}

terms:
  aoe:
    noun: an Area of Expertise
    rule: aoes
    labels: ["aoes.{}.name", "aoes.{}.role"]
    about: aoes.{}.role
    symbol: aoes.{}.symbol
  topic:
    noun: a planning topic
    ids: [opposition, site, way-in, way-out, goes-wrong]
    rule: aoes
    labels: ["aoes.{}.name", "topics.{}"]
  step: {noun: a step of mission prep, ids: [assignment, planning, allocation, mission], labels: "steps.{}.title"}

icons:
  aoe: {saturn: chess-king, mars: pistol-gun, mercury: drama-masks, vulcan: spanner, pluto: lockpicks}
  topic: {opposition: spy, site: watchtower, way-in: key-lock, way-out: airplane-departure, goes-wrong: hazard-sign}
  step: {assignment: briefcase, planning: pencil-ruler, allocation: coins, mission: stopwatch}

lists:
  prompts:
    fields: {title: line, operations: text, yes_but: text, yes_and: text}
  assignments:
    fields:
      title: line
      text: text
      region: {term: region, optional: true}
      city: &slot {optional: true, hidden: true}
      prize: *slot
      figure: *slot
      home_coordinates: {kind: coordinates, optional: true, hidden: true}
  risks:
    tag: aoe
    fields: {aoe: {term: aoe}, text: line}
  questions:
    tag: topic
    fields: {topic: {term: topic}, text: text, harder: text}
  orders:
    tag: secret_kind
    slots: true
    fields:
      kind: {one_of: [agenda, abeyance, harmless]}
      against: {one_of: operations, optional: true}
      charge: text
      method: text
      earns: {kind: text, optional: true}
      truth: {kind: text, optional: true}

# A set with "list: none" and no front is worked out from the rules.
cards:
  steps: {list: none, layout: badge, icons: step}
  assignments:
    layout: stamp
    icon: briefcase
    front: {over: {say: assignments.over}, typed: text, foot: {say: assignments.foot}}
  questions:
    layout: speech
    icons: [topic, aoe]
    front: {tag: topic, ask: text, foot_label: {say: questions.harder}, foot: harder}
  effects: {list: none, layout: ribbon, icons: aoe}
  orders: {list: none, layout: letter, icon: envelope}
  villains: {front: {foot: {say: villains.foot}}, draw: 2}
  assets:
  locations: {draw: 2}
  contacts: {draw: 1}
  blank:

sheets:
  dossier: {agent: true}
  how-to-play: {in_zines: false}
  operations: {in_zines: false}
  planning:
  allocation: {in_zines: false}
  clock: {in_zines: false}
  tokens: {in_zines: false}

kit:
  dossiers: {sheets: agents, audience: players, need: 1}
  how-to-play: {sheets: how-to-play, need: 2}
  operations: {sheets: operations, audience: master, need: 2}
  planning: {sheets: planning, need: 3}
  allocation-and-clock: {sheets: allocation, need: 4, short: false}
  clock: {sheets: clock, need: 5, short: false}
  prep-cards: {cards: [steps, effects, assignments, questions, villains, locations, contacts, cards-of-mission]}
  tokens: {sheets: tokens, cut: true}
  blank-dossier: {sheets: dossier, audience: players}
  props: {props: true, audience: players, cut: true}
  deck: {cards: deck}
  secret-mission: {sheets: sheet-of-mission, need: 3, secret: true}
  orders: {cards: orders, need: 6, short: true, secret: true}
  secret-site: {sheets: sites-of-mission, secret: true}
  secret-props: {props: true, cut: true, secret: true}
  secret-cards: {cards: secret-cards-of-mission, secret: true}
