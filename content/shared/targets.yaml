# What each value of --for asks of a file. Lengths are in millimetres; 3.175 mm is 0.125 in.
# None of these has been tried with the vendor. Each figure's source stands beside it.
format: 1
cards:
  screen: {}
  png:
    ppi: 300            # The Game Crafter is reported to take 825 x 1125 px with bleed: second-hand
  drivethru:
    bleed: 3.175        # DriveThruCards' help pages: 2.75 x 3.75 in, bleed included
    safe: 3.175         # the same pages: text stays this far inside the trim
    standard: PDF/X-1a:2003   # the same pages
    most_ink: 240       # the same pages
    black_text_to: 24   # DriveThruRPG's help pages for books; we hold cards to it too
    ppi: 300            # our own choice, as for Lulu
  tts:
    columns: 10         # Tabletop Simulator's knowledge base
    rows: 7             # the same
    most_pixels: 4096   # the same
sheets:
  png:
    ppi: 300            # our own choice, as for cards
  players:
    ppi: 200            # our own choice: a chat, or a free Roll20 account, takes files of 10 MB
    token_pixels: 512   # Foundry's help pages; Roll20's ask for 280, and scale a larger one
    square_pixels: 70   # Roll20's help pages
books:
  png:
    ppi: 300            # our own choice, as for cards
  drivethru:
    bleed: 3.175        # second-hand
    inner_bleed: false  # second-hand: bleed on the three outer edges only
    safe: 12.7          # our own choice, as for Lulu
    standard: PDF/X-1a:2001   # DriveThruRPG's help pages
    most_ink: 240       # the same pages
    black_text_to: 24   # the same pages
    least_pages: 18     # the same pages, for colour books
    page_multiple: 6    # help article 360021475971 of its printer, Lightning Source
    large_page_multiple: 4    # for pages over 6 x 9 in: second-hand
    blank_last_page: true     # the same article of Lightning Source's
    ppi: 300            # our own choice, as for Lulu
  store:
    most_pixels: 2000   # our own choice, for the width of a spread
    covers:
      itch: [630, 500]        # second-hand
      drivethru: [736, 953]   # what its sister shop asks for: second-hand
  lulu:
    bleed: 3.175        # Lulu's help pages
    safe: 12.7          # the same pages
    ppi: 300            # the same pages, which also ask for sRGB and no marks
    page_multiple: 4    # our own choice, so that it can be stapled
  mixam:
    bleed: 3.175        # second-hand
    safe: 6.35          # Mixam's help pages, which call it the quiet area
    ppi: 300            # our own choice, as for Lulu
    page_multiple: 4    # our own choice, so that it can be stapled
