"""The cards in cards.json as a two-sided deck, set by protograf."""

import json
from pathlib import Path

import protograf as p

TEXTS = ("title", "operations", "yes_but", "yes_and")
rows = [
    [
        "\n".join(f"{d}  {t}" for d, t in zip(c["dice"], c["totals"], strict=True)),
        *map(c.get, TEXTS),
    ]
    for c in json.loads(Path("cards.json").read_text("utf-8"))
]

p.Create(filename="protograf-deck.pdf", paper="A4", margin=0.9)
p.Data(data_list=[["DICE", *map(str.upper, TEXTS)], *rows])
p.Deck(cards=len(rows), width=6.35, height=8.89, grid_marks=True)
box = {"wrap": True, "align": "left", "font_size": 8.5}
p.Card("all", p.text(text=p.T("{{DICE}}"), x=0.4, y=0.4, width=1.4, height=8, **box))
for at, name in enumerate(TEXTS):
    words = p.T(f"{{{{{name.upper()}}}}}")
    p.Card("all", p.text(text=words, x=2, y=0.4 + 2 * at, width=4, height=2, **box))
p.CardBack("all", p.circle(cx=3.175, cy=3.8, radius=2, fill="red"))
p.CardBack("all", p.text(text="TAKE A RISK", x=3.175, y=7))
p.Save()
