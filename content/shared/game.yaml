# The lists that any game may draw on, and the sets of cards that a game takes by naming them.
format: 1
lists:
  names:
    fields:
      # Any given name goes with any family name.
      given: {many: true, least: 1, most: 500}
      family: {many: true, least: 1, most: 500}
      family_first: flag
  aliases: {fields: {text: line}}
  organizations: {fields: {text: line}}
  quirks: {fields: {text: line}}
  schemes:
    tag: kind
    fields: {kind: {term: scheme-kind}, title: line, plan: text, deadline: text, unstopped: text}
  villains:
    tag: type
    fields:
      schemes: {many: true, refers_to: schemes, term: scheme-kind}
      type: {term: villain-type}
      name: line
      want: text
      method: text
      weakness: text
      lieutenant: text
      presses: {by: motivation}
  assets:
    tag: kind
    fields: {kind: {term: asset-kind}, title: line, text: text, use: text}
  locations:
    fields: {title: line, where: line, text: text, opening: text, danger: text}
  contacts:
    fields: {name: line, role: line, offers: text, price: text, doubt: text}

cards:
  villains:
    front: {tag: type, title: name, facts: [want, method, weakness, lieutenant]}
  assets:
    front: {tag: kind, foot_label: {say: facts.use}, foot: use}
  locations:
    front: {over: where, facts: [opening, danger]}
  contacts:
    front: {over: role, title: name, facts: [offers, price, doubt]}
  blank: {list: none, copies: 9, front: {ruled: true}}
