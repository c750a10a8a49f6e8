format: 1
kind: props
game: superspy
title: The Voss papers
paper: letter
era: cold-war
props:
  - {type: pass, name: Ida Marsh, alias: Heron, organization: Section Nine, role: Archives, number: "007", portrait: portrait.png, stamp: Valid, copies: 2}
  - {type: telegram, organization: Polar Cable, to: Heron, from: Uncle, date: 3 May, text: Aunt is unwell. Come at once., stamp: Urgent}
  - {type: memo, organization: Section Nine, to: Heron, from: Registry, date: 4 May, subject: The leak, text: "The source is ||Dr Voss||.", signed: H. Quist, stamp: Eyes only}
  - {type: cutting, newspaper: The Harbour Post, date: 5 May, headline: Tuner missing, subhead: Pianos suffer, face: "man, old", caption: Last week, text: He left his forks behind.}
  - {type: file, name: Emeric Holt, alias: The Tuner, organization: Desk Four, number: 12/B, face: "man, old", facts: {Trade: Pianos, Weakness: "||Marzipan||"}, text: Walks quickly., stamp: Watch, note: For Act 2}
  - {type: ticket, organization: Polar Lines, title: Sleeping car, name: Miss Marsh, from: Oulu, to: Trieste, date: 6 May, seat: Berth 7, number: A113, text: No dogs., stamp: One way}
  - {type: invitation, host: The Consul, name: Miss Marsh, title: A recital, place: At the villa, date: Friday, text: Black tie.}
  - {type: cipher, to: Heron, from: Uncle, key: marsh, text: "Locker 19, north pier."}
