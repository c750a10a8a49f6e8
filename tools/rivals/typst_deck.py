"""The cards in cards.json as a two-sided deck, set by Typst."""

from pathlib import Path

import typst

SOURCE = """
#set page(paper: "a4", margin: (x: 9.75mm, y: 15mm))
#set text(8.5pt)
#let card(body) = box(width: 63.5mm, height: 88.9mm, inset: 4mm, stroke: 0.3pt, body)
#let front(c) = card(grid(columns: (14mm, 1fr),
  c.dice.zip(c.totals).map(((die, total)) => [#die #h(2mm) *#total*]).join(linebreak()),
  [*#c.title* #parbreak() #c.operations #parbreak() #c.yes_but #parbreak() #c.yes_and]))
#let back = card(align(center + horizon)[#circle(radius: 20mm, fill: red) TAKE A RISK])
#for sheet in json("cards.json").chunks(9) {
  grid(columns: 3, ..sheet.map(front))
  grid(columns: 3, ..sheet.map(_ => back))
}
"""

Path("deck.typ").write_text(SOURCE, "utf-8")
typst.compile("deck.typ", output="typst-deck.pdf")
