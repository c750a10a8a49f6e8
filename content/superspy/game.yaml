# What Spy. SUPER Spy. prints. Its words are in labels.yaml, and its numbers in rules.yaml.
format: 1
team: 1

agent:
  network: {say: spy.network}
  motivations: {say: spy.motivations, required: true, term: motivation, choose: motivations_held, or_own: true,
                item: motivation, heading_has: [motivation, motivations, motivates]}
  attributes: {say: spy.attributes, required: true, by: attribute, least: 1, most: 3, total: attribute_dice}
  act: {say: spy.act, least: 1, most: 3, circled: true, for_one_mission: true}
  setbacks: {say: spy.setbacks, most: 99, boxes: setback_boxes, item: setback, for_one_mission: true}
  assets_spent: {say: spy.assets, many: true, boxes: assets, item: asset, for_one_mission: true,
                 headings: assets used}
  resolve: {say: spy.resolve, many: true, boxes: resolve_boxes, for_one_mission: true}

terms:
  attribute: {noun: an attribute, rule: attributes, labels: "attributes.{}.name", about: "attributes.{}.roll"}
  motivation: {noun: a listed Motivation, rule: motivations, labels: "motivations.{}.name"}
  complication:
    noun: a type of Complication
    rule: complications
    labels: complications.{}.name
    also: {trapped: captured}
  asset-kind: {noun: a kind of Asset, rule: asset_kinds, labels: "asset-kinds.{}"}
  villain-type: {noun: a type of villain, rule: villain_types, labels: "villain-types.{}"}
  scheme-kind: {noun: a kind of scheme, rule: scheme_kinds, labels: "scheme-kinds.{}"}

icons:
  complication: {captured: handcuffs, injured: arm-sling, pursued: run, seduced: lips, traced: radar-sweep,
                 tricked: fishing-hook}
  scheme-kind: {destruction: dynamite, ransom: money-stack, information: full-folder, betrayal: double-face-mask,
                war: tank, vengeance: fist, social-engineering: puppet, fearmongering: screaming,
                doomsday-device: mushroom-cloud}

lists:
  complications:
    tag: type
    fields: {type: {term: complication}, text: text}
  openings:
    slots: true
    fields:
      schemes: {many: true, refers_to: schemes, term: scheme-kind}
      title: line
      text: text
      question: text
      lead: text
      # For a drawn mission: how the briefing brings the Spy here, and the scene that the lead leads to.
      arrival: &slot {optional: true, hidden: true}
      next_title: *slot
      next_scene: *slot
  scenes:
    tag: {say: acts.number}
    slots: true
    fields:
      act: {kind: number, least: 1, most: 3}
      thread: {one_of: [scheme, cast], optional: true}
      title: line
      text: text
      reveals: text
      clues: {many: true, most: 2, hidden: true}
  dilemmas:
    tag: sides
    slots: true
    fields: {motivations: {many: true, term: motivation}, title: line, text: text, choice: text}
  sites:
    slots: true
    fields: {plan: site, conning: text, fighting: text, sneaking: text}

cards:
  villains:
    front: {foot_label: {say: facts.presses}, foot: presses}
  schemes:
    layout: poster
    icons: scheme-kind
    front: {tag: kind, text: plan, facts: [deadline, unstopped]}
  openings:
    layout: slate
    icon: film-projector
    front: {facts: [question, lead]}
  scenes:
    layout: spine
    icon: magnifying-glass
    front:
      tag: {say: acts.number}
      over: {say: "acts.{act}.name"}
      foot_label: {say: facts.reveals}
      foot: reveals
  dilemmas:
    layout: split
    icon: scales
    front: {over: sides, foot_label: {say: facts.question}, foot: choice}
  assets:
  locations:
  contacts:
  blank:

sheets:
  spy-sheet: {template: spy, agent: true}
  how-to-play: {in_zines: false}
  handler:
  briefing: {kit_only: true}
  mission: {kit_only: true}

kit:
  spy-sheet: {sheets: agents, audience: players, need: 1}
  how-to-play: {sheets: how-to-play, need: 2}
  handler: {sheets: handler, audience: master, need: 2}
  briefing: {sheets: briefing, audience: players, need: 4}
  blank-spy-sheet: {sheets: spy-sheet, audience: players}
  props: {props: true, audience: players, cut: true}
  mission-cards: {cards: cards-of-mission, audience: players}
  deck: {cards: deck}
  mission: {sheets: mission, need: 3, secret: true}
  secret-site: {sheets: sites-of-mission, secret: true}
  secret-props: {props: true, cut: true, secret: true}
  secret-cards: {cards: secret-cards-of-mission, secret: true}
