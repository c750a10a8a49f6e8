# The lists that any game may draw on, and the sets of cards that a game takes by naming them.
format: 1
terms:
  region:
    noun: a part of the world
    ids: [western-europe, eastern-europe, mediterranean, africa, middle-east, south-asia, east-asia,
          north-america, latin-america, pacific]

icons:
  asset-kind: {gadget: swiss-army-knife, cover: domino-mask, cache: locked-box, contact: shaking-hands,
               weak-link: breaking-chain, planted: time-dynamite}

lists:
  names:
    fields:
      # Any given name goes with any family name.
      given: {many: true, least: 1, most: 500}
      family: {many: true, least: 1, most: 500}
      family_first: flag
      # For faces: which of the given names are whose, and looks that suit the tradition.
      women: {many: true, hidden: true}
      men: {many: true, hidden: true}
      faces: {many: true, hidden: true}
  titles: {fields: {text: line}}
  aliases: {fields: {text: line}}
  organizations: {fields: {text: line}}
  quirks: {fields: {text: line}}
  schemes:
    tag: kind
    slots: true
    fields:
      kind: {term: scheme-kind}
      title: line
      plan: text
      deadline: text
      unstopped: text
      object: &slot {optional: true, hidden: true}
      witness: *slot
      site: *slot
      reveals: {many: true, most: 3, hidden: true}
      # For a drawn mission.
      witness_name: *slot
      witness_face: &face {kind: face, optional: true, hidden: true}
      witness_wants: *slot
      journey: *slot
      plans: {many: true, hidden: true}
      countdown: {many: true, most: 12, hidden: true}
      stopped: *slot
      afterwards: *slot
  villains:
    people: true
    returning: villain
    tag: type
    slots: true
    fields:
      schemes: {many: true, refers_to: schemes, term: scheme-kind}
      type: {term: villain-type}
      name: line
      want: text
      method: text
      weakness: text
      lieutenant: text
      presses: {by: motivation}
      short_name: *slot
      lieutenant_name: *slot
      motives: {by: id, hidden: true}
      # Where they may be met. Left empty, it is anywhere.
      regions: {many: true, term: region, hidden: true}
      # For a drawn mission.
      lieutenant_face: *face
      play: *slot
      showdown: *slot
      escape: *slot
  assets:
    tag: kind
    fields: {kind: {term: asset-kind}, title: line, text: text, use: text}
  locations:
    fields:
      title: line
      where: line
      text: text
      opening: text
      danger: text
      region: &region {term: region, optional: true}
      phrase: *slot
      city: *slot
      # Whether any city has one, so that a mission puts it in its own.
      anywhere: flag
      # Whether it is far from any big city with a coast in reach, so that not every scheme could be set there.
      remote: flag
  contacts:
    people: true
    fields:
      name: line
      role: line
      offers: text
      price: text
      doubt: text
      region: *region
      # Left out, they may be met anywhere in their region.
      home_coordinates: {kind: coordinates, optional: true, hidden: true}

cards:
  villains:
    layout: banner
    icon: spy
    front: {tag: type, title: name, facts: [want, method, weakness, lieutenant]}
  assets:
    layout: disc
    icons: asset-kind
    icon: briefcase
    front: {tag: kind, foot_label: {say: facts.use}, foot: use}
  locations:
    layout: panorama
    icon: position-marker
    front: {over: where, facts: [opening, danger]}
  contacts:
    layout: portrait
    icon: shaking-hands
    front: {over: role, title: name, facts: [offers, price, doubt]}
  blank: {list: none, copies: 9, front: {ruled: true}}
