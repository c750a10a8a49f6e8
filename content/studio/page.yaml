# The frame of every screen. A key is used with its file's name in front: page.skip.
name: spypress studio
studio: studio
skip: Skip to the page
menu: Studio
folder: Folder
no-script: The studio needs JavaScript. Turn it on for this page.
colophon: Unofficial play aids. All that you make here stays on this computer, in ordinary files.
game: Game
for-game: " for {game}"
cancel: Cancel
close: Close
undo: Undo
redo: Redo
options:
  title: Printing
  about: Remembered for next time.
  paper: Paper
  ink: Ink
  full: Full colour
  saver: "Saver: black lines only"
  backs: Backs of cards
  long-edge: Two-sided, flipped on the long edge
  short-edge: Two-sided, flipped on the short edge
  fold: One-sided, to fold and glue
  none: No backs
  style: Kind of sheet
  plain: To write on
  fillable: Fillable, to type into
  large: Large print
job:
  working: Printing…
  step: Printing, step {step} of {steps}…
  cancelled: Cancelled. Nothing was downloaded.
  downloaded: Downloaded {name}.
  actual-size: Print at 100%.
  nothing: Nothing was downloaded.
viewer:
  title: Preview
  enlarge: Enlarge the page
  enlarged: The page, enlarged
  setting: Setting the type
  none: No preview
  unready: Not ready yet
  place: Page {page} of {pages}
  continued: Page {page} of {pages}, continued
  picture: "{place}, as it will print"
  back: Previous page
  forward: Next page
