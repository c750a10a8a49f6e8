format: 1
kind: game
lists:
  debts:
    title: Debts
    tag: size
    fields:
      name: line
      size: {one_of: [small, ruinous]}
      aoe: {term: aoe, optional: true, label: Settled by}
      weeks: {kind: number, least: 1, most: 9}
      story: text
cards:
  favours: {title: Favours}
  owed:
    title: What you owe
    kicker: Debt
    about: One each, face down.
    list: debts
    front: {tag: size, title: name, text: story, facts: [aoe, weeks], foot: {words: Pay up.}}
    back: {title: Owed, emblem: contacts}
    copies: 2
    kit: secret
    draw: 1
    audience: players
  assets: {kit: extras, draw: 3}
sheets:
  safehouse: {title: Safe house, stamp: Keep out, list: favours, kit: public}
kit:
  extras: {title: Extras, about: Odds and ends., cards: [favours], need: 9}
