# One site of each kind that the plans must look right for. Model-written.
kind: mission
game: superspy
title: Six Places to Be Caught
site:
  - title: The villa
    grid: |
      *.*....*....*..*..~~~~
      .SSSSSLLLLBBBB...*.~~~
      .SSSSSLLLLBBBB.TTT.~~~
      .SSSSSHHHHHHHHHTTT..~~
      .SSDDDDEEEKKWW.TTT..~~
      ...DDDDEEEKKWW......~~
      *..DDDDEEE.PPPPPP.JJJJ
      .*.....::..PPPPPP...~~
      *..*...::..PPPPPP..~~~
    rooms:
      E: {name: Entrance, has: [statue, plant]}
      S: {name: Salon, has: [piano, sofa, fireplace, chair], text: It is an L.}
      L: {name: Library, has: [2 shelves, desk], secret: The ledger}
      B: {name: Bedroom, has: [double bed, wardrobe]}
      D: {name: Dining room, has: [table, sideboard]}
      K: {name: Kitchen, has: [stove, sink]}
      W: {name: Bath, has: [bath, toilet]}
      T: {name: Tower, round: true, has: [stairs]}
      P: {name: Terrace, open: true, has: [pool]}
      J: {name: Jetty, open: true}
    doors: [outside-E double, E-H arch, H-S, H-L locked, H-B, H-K, H-W, H-T, E-D, D-S, L-B secret, W-P]
  - title: The embassy
    floors:
      - title: Ground floor
        grid: |
          ................
          .BBBBBBSSKKKGGG.
          .BBBBBBSSKKKGGG.
          .BBBBBBHHHHHGGG.
          .BBBBBBLLLVVVVV.
          .......LLLVVVVV.
          ::::::::::::::::
      - title: First floor
        grid: |
          _AAAAXXSSCCCRRR
          _AAAAXXSSCCCRRR
          _AAAAUUUUUUUUUU
          _AAAAOOOOOFFFFF
          _____OOOOOFFFFF
    rooms:
      L: {name: Lobby, has: [counter, guard]}
      B: {name: Ballroom, has: [stage west, 2 round tables, bar]}
      S: {name: Stairs, has: [stairs]}
      K: {name: Kitchen, has: [stove, sink]}
      G: {name: Garage, has: [car]}
      V: {name: Visa office, has: [2 desks, bench, files]}
      A: {name: Ambassador, has: [desk north, rug, sofa, painting]}
      X: {name: Listening room, hidden: true, has: [console]}
      C: {name: Cipher room, has: [computers, safe], secret: One-time pads}
      R: {name: Radio, has: [radio]}
      O: {name: Conference, has: [table, map]}
      F: {name: Registry, has: [3 cabinets, desk]}
    doors: [outside-L double, L-H arch, L-B double, L-V, H-S arch, H-K, H-G, outside-G double east, S-U arch, U-A, U-C locked, U-R, U-O, U-F, A-X secret]
  - title: The night train
    style: train
    scale: 1.5
    grid: |
      .*....*.......*....*......*...*.
      ................................
      ==GGGGGG112233DDDDDDDKKBBBBLLLL=
      ==GGGGGG112233DDDDDDDKKBBBBLLLL=
      ==GGGGGGCCCCCCDDDDDDDEEBBBBLLLL=
      ................................
      ...*.......*.........*......*...
    rooms:
      G: {name: Luggage van, has: [2 crates, safe]}
      1: {name: Hers, has: [bed]}
      2: {name: His, has: [bed]}
      3: {name: Empty, has: [bed]}
      D: {name: Dining car, has: [4 booths]}
      K: {name: Galley, has: [stove]}
      B: {name: Bar, has: [bar]}
      L: {name: Engine, has: [engine], windows: none}
    doors: [outside-G double, G-C locked, C-1, C-2, C-3, C-D, D-E, E-K, E-B, B-L locked, outside-C]
  - title: The yacht
    style: ship
    floors:
      - title: Main deck
        grid: |
          DDDDDDDDDDDDDDDDDD
          DDDDDSSSSSTTWWWDDD
          DDDDDSSSSSTTWWWDDD
          DDDDDDDDDDDDDDDDDD
      - title: Below
        grid: |
          EEEEGGGAAATTBBBCCC
          EEEEGGGAAATTBBBCCC
          EEEEHHHHHHHHHHHCCC
          EEEEMMMMMMOOOOOCCC
    rooms:
      D: {name: Deck, open: true, has: [lifeboat west, hatch east]}
      S: {name: Saloon, has: [sofa, round table]}
      T: {name: Ladder, has: [stairs]}
      W: {name: Bridge, has: [helm east]}
      E: {name: Engines, has: [2 engines]}
      G: {name: Galley, has: [stove, sink]}
      A: {name: Owner, has: [double bed]}
      B: {name: Guest, has: [bed]}
      C: {name: Hold, has: [crates, drums], secret: Torpedo}
      M: {name: Crew, has: [2 bunks]}
      O: {name: Stores, has: [shelves]}
    doors: [D-S double west, S-T, T-W, D-W, T-H, H-E, H-G, H-A, H-B, H-C locked, H-M, H-O]
  - title: The bunker
    style: bunker
    grid: |
      ...#################
      ...###BBBB#OOOOO#XX#
      ..GGG#BBBB#OOOOO#XX#
      ..GGGHHHHHHOOOOO####
      ...###H##H#OOOOO####
      ..###PPP#H###H###RRR
      ..###PPP#HHHHHHHHRRR
      ..###PPP#########RRR
    rooms:
      G: {name: Guardroom, has: [desk, gun], secret: 2 guards}
      B: {name: Bunks, has: [4 beds]}
      P: {name: Power, has: [generator, drums]}
      O: {name: Operations, has: [table, console, computers, map]}
      R: {name: Silo, round: true, has: [tank centre]}
      X: {name: Vault, hidden: true, has: [safe]}
    doors: [outside-G locked, G-H, H-B, H-P, H-O, H-R locked, O-X secret, P-outside secret tunnel]
  - title: The roof
    style: roof
    north: left
    grid: |
      RRRRRRRRRRRR__NNNNNN
      RSSRRRRRRRRR__NNNNNN
      RSSRRRRRRRRRBBNNNNNN
      RRRRRRRRLLRR__NNNNNN
      RRRRRRRRLLRR__NNNNNN
      RRRRRRRRRRRR
    rooms:
      R: {name: Hotel roof, open: true, has: [2 skylights, water tank, 2 vents, aerial]}
      S: {name: Stair, has: [stairs]}
      L: {name: Lift, has: [machine]}
      B: {name: Plank, open: true}
      N: {name: The bank, open: true, has: [helicopter], secret: Sniper}
    doors: [S-R east, L-R locked]
