title: Nights
about: Choose a game and who plays, and download everything that the table needs.
heading: Game night
new: New night
none: No nights saved yet.
name: Title
date: Date
era: Era
eras: {cold-war: The Cold War, modern: The present day}
mission: Mission
mission-drawn: Drawn from the lists
ready-made: "{title} (ready to play)"
write-one: Write your own
team: Who plays
make-one-up: Make one up
nobody-saved: No agents are saved for this game yet, so these are made up.
build-one: Build your own
pregenerate: Made-up agents to add
made-up: made up
at-the-table: At the table
others-made: Made up afresh. All else is as it was.
drawn-again: Drawn again.
afresh: Draw the mission and cards afresh
drawn-afresh: Drew afresh all that you had not chosen. The team stays.
redrawn: Some of what was drawn is not in this era or these packs, so that was drawn again.
plan: A finished plan
plan-about: If you have planned already, and how its points are shared.
setting: Era and packs
setting-about: When it is set, and whose material it uses.
packs: Packs
no-packs: Put a pack's folder in the studio's folder, and it is offered here.
secrets: Secrets
show: Show secrets
hide: Hide secrets
parts: Parts of the kit
blank: "{title} (blank)"
no-part: this part is secret, or not in the kit
what-to-print: What to print
what-to-print-about: A short kit, or just the parts that you choose.
short: "Short kit: one-sided, for a table with dice"
counting: Counting the sheets…
count: "{sheets} {sheets|sheet|sheets} of paper, and {pieces} {pieces|piece|pieces} to cut."
online: Playing online
online-about: A packet to send to each player, and pictures for you to show.
packets: Download the packets
download: Download the kit
files:
  print-sheets.pdf: Sheets to print
  print-cards.pdf: Cards to print
  secret-print-sheets.pdf: Secret sheets
  secret-print-cards.pdf: Secret cards
