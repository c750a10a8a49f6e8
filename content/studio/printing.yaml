title: Printing
sheets: Blank sheets
one: Download this sheet
all: Download all sheets
no-sheet: this game has no such sheet
cards: Cards and their backs
cards-about: Used for every kit and deck. If your printer has only one side, choose to fold.
calibrate: Line up fronts and backs
calibrate-about: If the backs of cards are always off by the same amount.
needs-flip: Only two-sided printing needs this. Choose a flip above.
steps:
  print: Print the test page
  print-about: On both sides of one sheet, at 100%, with the paper and tray that you use for cards.
  measure: Measure its ruler
  measure-about: It should be {length} mm long. If it is not, turn off “fit to page” and print again.
  read: Hold it up to the light
  read-about: A cross shows through behind each pair of scales. Type where its lines meet them, to the nearest half. Mind the minus signs.
  save: Save the readings
  save-about: They are kept in your spypress settings, and used from then on.
test-page: Download the test page
ruler: Length of the ruler, in mm
top_across: Top, across
top_up: Top, up
bottom_across: Bottom, across
bottom_up: Bottom, up
printer: A name for this printer
printer-usual: home
save: Save the readings
in-force: "The backs of cards are moved to suit “{name}”, which puts them {right} mm across and {up} mm up, turned {skew}°."
remove: Stop moving them
