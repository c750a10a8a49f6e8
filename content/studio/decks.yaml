title: Decks
heading: A deck in place of dice
cards: Cards
seed: Seed
deal: Deal a new deck
download: Download the deck
usual-size: leave it blank for the usual deck
the-cards: The cards
place: Cards {first}–{last} of {size}
back: Previous cards
forward: Next cards
odds: Against real dice
which: Which rolls
this-deck: This deck
real-dice: Real dice
figures: The figures
figures-about: This deck / real dice.
plot: "{outcome}: the deck against real dice. The table below has the figures."
pool: Dice in the pool
dice: Dice
