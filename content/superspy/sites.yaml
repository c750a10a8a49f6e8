# Stock plans for the last Act of a drawn mission, each with an obstacle for every attribute.
# A scheme's `plans` names those that suit it, and its `site` is the title. In each plan a room's
# `secret` marks the villain, the lieutenant and the place to stop the scheme. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: works
    plan:
      grid: |
        .*....MMMMMMMM..========
        .BBBBBMMMMMMMMLLLLL...*.
        .BBBBBMMMMMMMMLLLLLSSS..
        .BBBBBMMMMMMMMLLLLLSSS.*
        ..WWWWMMMMMMMMHHHHHHHH..
        *.WWWWMMMMMMMMCCCOOOOO..
        ..WWWW..:::GGGCCCOOOOO.*
        .*......:::GGGCCCOOOOO..
      rooms:
        G: {name: Gate office, has: [counter], text: Visitors sign here for a badge and a white coat.}
        C: {name: Lockers, has: [lockers, bench], text: "Overalls in every size, and the shift list on the door."}
        M: {name: Machine hall, has: [3 machines centre, 2 machines north, console, tank], secret: Stop it here, text: Too loud for speech. A chain hoist runs the length of the roof.}
        L: {name: Loading bay, has: [3 crates, drums], secret: "{Lieutenant}", text: A forklift stands by the railway siding with its key in.}
        S: {name: Stores, has: [2 shelves], text: "Grease, solvent and a drum of spare cable."}
        O: {name: Manager, has: [desk, safe, cabinet], secret: "{Villain}", text: The microphone on the desk is heard all over the works.}
        B: {name: Boilers, has: [2 tanks], text: One lever blows off steam and blinds the room for a minute.}
        W: {name: Workshop, has: [workbench, shelf], text: "Bolt cutters, a welding torch and a mask that hides the face."}
      doors: [outside-G west, G-C, C-H, H-M double, H-O locked, H-S, H-L, L-M double, outside-L double north, M-B, B-W, W-M, outside-W locked south]
    conning: The clerk in the gate office knows the whole shift by sight, and rings the manager about strangers.
    fighting: Three fitters with long spanners hold the aisle of the machine hall, between moving belts.
    sneaking: The railway siding is floodlit. The only cover is a wagon rolling slowly past the loading bay.

  - id: waterworks
    plan:
      grid: |
        ##*..~~~~~~~~~~~~~~.*.##
        #CCCC~~~~GGGGG~~~~~KKK.#
        .CCCC~~~~GGGGG~~~~~KKK..
        :CCCCWWWWGGGGGWWWWWKKK::
        .SSSSYYYYYYYYYYYYYYTTT..
        .SSSS~~PPPPP~~~~~JJTTT.*
        #....~~PPPPP~~~~~JJ...##
        ##.*.~~PPPPP~~~~~JJ.####
      rooms:
        K: {name: Keeper, has: [desk, stove], text: "A kettle, a rack of oilskins and the button for the flood siren."}
        W: {name: Walkway, open: true, text: "Wet steel with one handrail, and deep water beside it."}
        G: {name: Gate gear, has: [2 machines], secret: Stop it here, text: "Winches, chains and a hand crank as tall as a man."}
        C: {name: Control room, has: [console, desk], secret: "{Villain}", text: "Gauges show the water on both sides, and the windows see all who cross."}
        Y: {name: Gallery, windows: none, text: A dripping passage inside the wall. Footsteps carry from end to end.}
        P: {name: Pump room, has: [2 machines], secret: "{Lieutenant}", text: "If the pumps stop, the gallery is knee deep in five minutes."}
        S: {name: Diving store, has: [lockers, shelf], text: "Two diving suits, full air bottles and plenty of rope."}
        J: {name: Jetty, open: true, text: "A launch can lie here unseen, at the foot of the back stairs."}
        T: {has: [stairs]}
      doors: [outside-K east, K-W, {between: G-W, at: [14, 4]}, {between: G-W, at: [10, 4]}, W-C, outside-C locked west, C-S, S-Y, Y-P, Y-G locked, Y-T, T-K, T-J]
    conning: The keeper lets nobody on to the walkway without a work order, and loves to ask about pumps.
    fighting: Two men with boathooks bar the walkway, where there is no room to get round them.
    sneaking: A sentry paces the gallery. Its puddles make every step ring, except while the pumps are running.

  - id: ship
    plan:
      style: ship
      grid: |
        ~~~~~~~~~~~~~~~~~~~~~~~~
        ~DDDDDPPPPPPPPPPPPPPFFF~
        ~DDDDDEEEEMMMCCCBBBBFFF~
        ~DDDDDEEEEMMMCCCBBBBFFF~
        ~DDDDDEEEEHHHHHHBBBBFFF~
        ~DDDDDEEEESSSRRRBBBBFFF~
        ~DDDDDDDDDSSSRRRFFFFFFF~
        ~~~~~~~~~~~~~~~~~~~~~~~~
      rooms:
        D: {name: After deck, open: true, has: [machine west, hatch, boat north, ladder south], secret: Stop it here, text: "The main winch, the mast stays and a hatch down to the steering gear."}
        E: {name: Engine room, has: [2 machines, drums], secret: "{Lieutenant}", text: "Hot, oily and deafening. One switch puts out every light aboard."}
        M: {name: Mess, has: [table], text: Oilskins hang by the door. The watch changes here every four hours.}
        C: {name: Captain, has: [bed, desk], text: The ship’s papers and a spare set of keys are under the mattress.}
        B: {name: Bridge, has: [console east, table], secret: "{Villain}", text: "The wheel, the charts and the foghorn, with a view of the whole deck."}
        R: {name: Radio, has: [console], text: The set can raise the coastguard in two minutes.}
        S: {name: Stores, has: [crates, shelf], text: "Flares, rope, paint and a life raft that inflates at one tug."}
        F: {name: Foredeck, open: true, has: [hatch east], text: The anchor chain can be climbed from a small boat.}
        P: {open: true}
      doors: [D-E west, E-H, H-M, M-P north, H-C locked, H-B, H-R locked, H-S, B-F east, S-D west]
    conning: The bosun meets every boat at the after deck, and has been told to expect nobody.
    fighting: Deckhands turn a fire hose along the narrow side deck, just as the ship begins to roll.
    sneaking: The foredeck lies right under the windows of the bridge, where a lookout works a searchlight.

  - id: depot
    plan:
      grid: |
        .*.VVVVWWWWWWWWW..*...*.
        ...VVVVWWWWWWWWWOOOO....
        ...VVVVWWWWWWWWWOOOORRR.
        ...BBBBWWWWWWWWWOOOORRR.
        *..BBBBLLLLLLYYYYYYYYY..
        ...BBBBLLLLLLYYYYYYYYY::
        .*.....LLLLLLYYYYYYGGG..
        ...*.........YYYYYYGGG.*
      rooms:
        G: {name: Gatehouse, has: [desk], text: "The barrier is worked from here, and each lorry is written in a book."}
        Y: {name: Lorry yard, open: true, has: [lorry, lorry], text: The drivers leave their keys behind the sun visors.}
        L: {name: Loading bay, has: [2 crates], secret: "{Lieutenant}", text: Its steel door comes down in four seconds and bolts on the inside.}
        W: {name: Warehouse, has: [3 shelves centre, 4 shelves north, 3 crates], text: "Racks rise to the roof. If one goes over, so will the next."}
        V: {name: Secure store, has: [2 shelves, crates], windows: none, secret: Stop it here, text: "Thick walls, cold air and one heavy door. The best stock is kept here."}
        O: {name: Dispatch, has: [desk, cabinet], secret: "{Villain}", text: A wall chart gives every load and the minute that it leaves.}
        B: {name: Boiler room, has: [tank, machine], text: The fuses and stopcocks are here. One wall has been newly plastered.}
        R: {name: Drivers, has: [table], text: "Stewed tea, a card game and a row of company jackets."}
      doors: [outside-G east, G-Y, Y-L double, L-W double, W-V locked, W-O, O-Y locked, R-Y, R-O, L-B, B-V secret, outside-B west, outside-W north]
    conning: The guard at the gatehouse wants a docket for every load, and checks its number with dispatch.
    fighting: A forklift charges down the warehouse aisle, with two loaders running behind it.
    sneaking: A dog on a long chain can reach all of the lorry yard except the strip beneath the lorries.

  - id: dock
    plan:
      grid: |
        .*..::SSSSSS.......*.~~~
        .GGG::SSSSSSBBBB.OOOO~~~
        .GGG::SSSSSSBBBB.OOOO~~~
        ====QQQQQQQQQQQQQOOOO~~~
        .WWWQQQQQQQQQQQQQQQQ~~~~
        .WWW~~RRRR~~~JJJJJJJ~~~~
        ~~~~~~RRRR~~~JJJJJJJ~~~~
        ~~~~~~RRRR~~~~~~~~~~~~~~
      rooms:
        G: {name: Customs, has: [counter], text: "Passes are stamped at the window, and the stamp is left lying there."}
        Q: {name: Quay, open: true, has: [crates, drums], secret: Stop it here, text: Rails and points run under a crane that can swing a load over the water.}
        S: {name: Cargo shed, has: [4 crates, drums], secret: "{Lieutenant}", text: "Freight is stacked head high, with nets and hooks lying about."}
        B: {name: Bonded store, has: [2 shelves], windows: none, text: "Seized brandy and fireworks, behind a wire and a lead seal."}
        O: {name: Harbour office, has: [desk, console], secret: "{Villain}", text: "Tide tables, a ship’s radio and the switches for the harbour lights."}
        R: {name: Ramp, open: true, text: It rises and falls on chains. The lever is at the landward end.}
        J: {name: Slipway, open: true, has: [boat east], text: "The pilot’s launch is fuelled, and one chock holds it on the slip."}
        W: {name: Winch house, has: [machine], text: Its cable can haul a loaded wagon along the quay.}
      doors: [outside-G north, outside-G east, outside-S north, S-Q double, S-B locked, B-Q locked, O-Q, outside-O north, W-Q]
    conning: The customs officer wants a dock pass, and has already been paid well to refuse a bribe.
    fighting: Dockers with cargo hooks close in along the quay, while the crane swings a crate at head height.
    sneaking: Lamps light the quay from end to end. The dark way is under the ramp, and the tide is rising.

  - id: offices
    plan:
      grid: |
        .*.DDDDDBBBBB.....*...*.
        ...DDDDDBBBBBMMMVVVVV...
        .*.DDDDDBBBBBMMMVVVVV.*.
        ..PPPHHHHHHHHHHHVVVVV...
        ..PPPCCCCCLLLLLSSSS...::
        *....CCCCCLLLLLSSSS.*.::
        ...*.CCCCCLLLLL.......::
        ::::::::::::::::::::::::
      rooms:
        L: {name: Lobby, has: [counter, bench, plant], text: Marble and echoes. There is an alarm button under the counter.}
        C: {name: General office, has: [4 desks], text: "Someone has left a pass in a jacket, and a telephone off the hook."}
        S: {name: Security, has: [console, lockers], secret: "{Lieutenant}", text: A board of lamps shows which doors are open.}
        V: {name: Records, has: [safe, 3 cabinets, desk], windows: none, secret: Stop it here, text: Whatever must not be lost or seen is kept behind this steel door.}
        B: {name: Boardroom, has: [table], text: "The table is set for a meeting, with name cards and full carafes."}
        D: {name: Director, has: [desk, sofa, painting], secret: "{Villain}", text: The padded door lets no sound out. The window gives on to a garden.}
        P: {name: Post room, has: [shelf], text: "A trolley, sacks big enough to hide in, and the messengers’ door."}
        M: {name: Washroom, has: [toilet, sink], text: The cleaner’s overall hangs by the valve for the sprinklers.}
      doors: [outside-L double south, L-H arch, L-C, C-H, L-S, outside-S east, H-V locked, H-M, H-B double, H-D locked, D-B secret, H-P, outside-P west]
    conning: Nobody passes the lobby without an appointment, and the receptionist wrote the diary herself.
    fighting: Two guards come out of security with batons, as a steel grille starts to drop across the corridor.
    sneaking: A clerk is working late in the general office, with the door open and a view of the corridor.

  - id: mansion
    plan:
      grid: |
        *..*..TTTTTTTTT..*..~~~~
        .SSSSSTTTTTTTTT....~~~~~
        .SSSSSRRRRRDDDDDD.BBBBB~
        .SSSSSRRRRRDDDDDD.BBBBB~
        ..LLLLRRRRRDDDDDD.BBBBB~
        ..LLLLHHHHHHHKKKK...~~~~
        *.LLLL.EEEE..KKKK.*..~~~
        .*.....EEEE::::::::..*~~
      rooms:
        E: {name: Entrance, has: [statue, plant], text: A porter takes coats and names. The keys hang behind him.}
        R: {name: Salon, has: [sofa, fireplace, chair], secret: "{Lieutenant}", text: "Deep chairs, long curtains and a poker in the grate."}
        D: {name: Dining room, has: [table, cabinet], secret: Stop it here, text: Everyone in the house comes here when the gong is struck.}
        K: {name: Kitchen, has: [stove, sink], text: "Hired staff come and go, and there is a spare white jacket."}
        S: {name: Best suite, has: [double bed, desk], secret: "{Villain}", text: The bags are packed. A bell by the bed brings two servants.}
        L: {name: Library, has: [2 shelves], text: One bookcase has worn a curve in the carpet.}
        T: {name: Terrace, open: true, has: [fountain, 2 plants], text: The French windows are left open for the smokers.}
        B: {name: Boathouse, has: [boat centre, shelf], text: "A fast launch, and a loft where things are put to be forgotten."}
      doors: [outside-E double south, E-H arch, H-R double, H-D, H-K, H-L, K-D, R-D double, R-T double, D-T, R-S locked, L-S secret, outside-K east, outside-B locked west, outside-B double east]
    conning: The porter at the entrance has a list of guests, and everyone on it has already arrived.
    fighting: Two large waiters shut the dining room doors. One of them has picked up the carving knife.
    sneaking: Light from the salon falls right across the terrace, and a bodyguard keeps coming out to smoke.

  - id: hall
    plan:
      grid: |
        ::*.......AAAACCCC...*..
        ::QQQQQQ..AAAACCCCRRRRR.
        ::QQQQQQFFMMMMMMMMRRRRR.
        ::QQQQQQFFMMMMMMMMRRRRR.
        ::QQQQQQFFMMMMMMMMPP...*
        ::QQQQQQFFMMMMMMMMPP....
        ::QQQQQQTTTGGGGGSSSS..*.
        ::*.....TTTGGGGGSSSS....
      rooms:
        Q: {name: Square, open: true, has: [fountain centre, 2 benches, seats north], text: "Flags, crowd barriers and a stand of seats on scaffolding."}
        M: {name: Great hall, has: [stage east, 2 seats centre], secret: Stop it here, text: A word spoken from the platform carries to every seat.}
        A: {name: Cloakroom, has: [counter], text: "Coats, hats and cases, each to be had for a numbered ticket."}
        C: {name: Press room, has: [2 desks], text: Bored reporters wait here with a line open to their editors.}
        R: {name: Robing room, has: [desk, sofa, cabinet], secret: "{Villain}", text: "Gowns, chains of office and the order of the day’s events."}
        G: {name: Guardroom, has: [lockers, bench], secret: "{Lieutenant}", text: "Dress uniforms on hangers, and a key for every door."}
        T: {name: Tower, has: [spiral], text: One stair climbs to the bell and a clear view of the square.}
        S: {name: Store, has: [crates, ladder], text: "Spare chairs, the fuse box and a crawlway under the platform."}
      doors: [Q-F double, F-M double, F-T locked, M-A, A-C, M-C, outside-C north, {between: M-P, at: [18, 6]}, P-R locked, R-C secret, P-S, S-G, G-M, outside-S east]
    conning: An usher at the doors of the great hall wants a printed invitation, and knows who was sent one.
    fighting: Guards in dress uniform form a line below the platform. Their swords are not ornaments.
    sneaking: The square has been cleared, and a watcher in the tower reports anything that crosses it.

  - id: bunker
    plan:
      style: bunker
      grid: |
        .*.###BBBB#OOOOO#XXX####
        ...###BBBB#OOOOO#XXX####
        ..GGG##H###OOOOO########
        ::GGGHHHHHHHHHHHHHHMMMMM
        ..GGG##H###########MMMMM
        ...##PPPP#SSSSS#LLLMMMMM
        *..##PPPPJSSSSSKLLLMMMMM
        ..###PPPP#SSSSS#LLL#####
      rooms:
        G: {name: Guardroom, has: [desk], text: Every visitor is given a helmet and a numbered tag.}
        B: {name: Bunks, has: [3 beds], text: "The night shift is asleep, with its boots and overalls laid out."}
        O: {name: Control room, has: [console, table], secret: "{Villain}", text: "A wall of dials, and a microphone that is heard in every tunnel."}
        M: {name: Main chamber, has: [2 machines, console], secret: Stop it here, text: Pipes and cables all end here. The floor hums underfoot.}
        P: {name: Power, has: [machine, drums], text: Stop the generator and there are ten seconds of total darkness.}
        S: {name: Stores, has: [2 crates, shelf], secret: "{Lieutenant}", text: "A year’s tinned food, breathing sets and a box of blasting caps."}
        L: {name: Fan room, has: [vent, ladder], text: A ladder climbs the air shaft to the surface.}
        X: {name: Bolt hole, hidden: true, has: [ladder, safe], text: "A packed bag, three passports and a private way up."}
      doors: [outside-G double west, G-H, H-B, H-O locked, H-M locked, H-P, P-J arch, J-S, S-K, K-L arch, L-M, O-X secret tunnel, outside-L tunnel south, outside-X secret tunnel]
    conning: The guardroom counts tags in and out, and by its count everybody is already inside.
    fighting: Guards advance up the main tunnel behind a steel trolley, and the bare rock gives no cover.
    sneaking: The air shaft ends in the fan room, above blades that stop for only twenty seconds in each hour.

  - id: outpost
    plan:
      grid: |
        ####.BBBBB...#..####MMM#
        ##...BBBBB.RRRRR.##.MMM#
        .....BBBBB.RRRRRPPPPMMM#
        .GGG.YYYYYYRRRRR.....###
        .GGGYYYYYYYYYYYWWWWW..##
        ::::YYYYYYYYYYYWWWWW...#
        #..SSSS.EEEE...WWWWW..##
        ##.SSSS.EEEE..#.....####
      rooms:
        G: {name: Sentry hut, has: [stove], text: A field telephone and the only clear view of the track.}
        Y: {name: Yard, open: true, has: [lorry, drums], text: The lorry is parked facing downhill. Only its handbrake holds it.}
        B: {name: Bunkhouse, has: [3 beds, stove], secret: "{Lieutenant}", text: Hooded coats dry by the stove. Anyone looks the same in one.}
        R: {name: Radio hut, has: [console, desk], secret: "{Villain}", text: "Maps, a pot of coffee and the only link to the outside world."}
        M: {name: Mast, open: true, has: [aerial centre], text: Four wires hold it up. From the top you can see a path behind the huts.}
        W: {name: Work shed, has: [machine, workbench], secret: Stop it here, text: "The newest building here, with a winch and heavy gear under canvas."}
        E: {name: Generator, has: [machine], text: It coughs and dies unless somebody fills it every hour.}
        S: {name: Stores, has: [crates, shelf], text: "Rope, an axe, signal flares and cans of paraffin."}
        P: {open: true}
      doors: [G-Y, B-Y, outside-B west, R-Y, R-P, W-Y locked, outside-W locked east, E-Y, S-Y]
    conning: Nobody comes here by chance, and the man in the sentry hut wants to know who sent for a stranger.
    fighting: Five men with pick handles pour out of the bunkhouse, and a sixth runs across the yard for the lorry.
    sneaking: Tins hang on a tripwire behind the huts, and a lookout on the mast listens for them.

  - id: studio
    plan:
      grid: |
        .*..MMMMMMM..*....*.AAA.
        .PPPMMMMMMMCCCCCC...AAA.
        .PPPMMMMMMMCCCCCCYYYAAA.
        .PPPMMMMMMMCCCCCC......*
        ...HHHHHHHHHHHHHHOOOO...
        *..WWWWEEEESSSSS.OOOO.*.
        ...WWWWEEEESSSSS.OOOO...
        .*......::.SSSSS...*...*
      rooms:
        E: {name: Reception, has: [counter, plant], text: The night porter opens the inner door with a buzzer.}
        C: {name: Control room, has: [2 consoles, desk], secret: Stop it here, text: All that leaves the building goes through this desk. The clock is exact.}
        M: {name: Machine room, has: [2 computers centre, 4 computers north], windows: none, secret: "{Lieutenant}", text: Rows of humming cabinets. The floor panels lift to show a crawlway.}
        P: {name: Plant room, has: [machine, vent], text: The cooling pumps and the main switch are side by side.}
        S: {name: Briefing room, has: [table], text: "Soundproof, with a live microphone and a trapdoor to the cellar."}
        O: {name: Director, has: [desk, safe], secret: "{Villain}", text: A loudspeaker on the desk repeats all that is said in the control room.}
        W: {name: Workshop, has: [workbench], text: "Wire cutters, spare fuses and an engineer’s coat with a pass in it."}
        A: {name: Mast, open: true, has: [aerial centre], text: A caged ladder goes up. A cable as thick as an arm comes down.}
        Y: {open: true}
      doors: [outside-E double south, E-H, H-C locked, H-M double, M-C, M-P, H-S, H-O, H-W, outside-P locked west, C-Y]
    conning: The porter in reception will buzz in an engineer, but asks first which fault was reported.
    fighting: Guards hunt in pairs between the cabinets of the machine room, and one has the fire gas ready.
    sneaking: A red lamp lights on the director’s desk whenever a door of the control room opens.

  - id: field
    plan:
      grid: |
        *.HHHHHHH..*..CCCC..*..~
        ..HHHHHHHWWW..CCCCRRRR.~
        ..HHHHHHHWWW..CCCCRRRR.~
        ..HHHHHHHAAAAAAAAAAA....
        GGG..AAAAAAAAAAAAAAAFFF.
        GGG::AAAAAAAAAAAAAAAFFF.
        ::...AAAAAAAAAAAAAAAFFF.
        ::::::::::::::::::::::::
      rooms:
        G: {name: Gatehouse, has: [desk], text: A pole bars the road. The passes are kept in a biscuit tin.}
        A: {name: Apron, open: true, has: [aeroplane centre, lorry west], secret: Stop it here, text: "Scorched concrete, where all that flies from here is made ready."}
        H: {name: Hangar, has: [helicopter, 2 crates], secret: "{Lieutenant}", text: A gantry runs overhead. The great doors take a minute to close.}
        W: {name: Workshop, has: [workbench], text: "Ground crew’s overalls, ear defenders and a pair of signal bats."}
        C: {name: Control tower, has: [console, stairs], secret: "{Villain}", text: "Glass on every side, with the radio and the switches for the lights."}
        R: {name: Crew room, has: [sofa, lockers], text: The weather and the time of departure are chalked on a board.}
        F: {name: Fuel store, has: [tank, drums], text: One wheel drains the tank into a ditch. A foam hose hangs by the door.}
      doors: [outside-G south, outside-G east, H-A double south, H-W, W-A, outside-H north, C-A locked, C-R, R-A, outside-R east, F-A locked]
    conning: The field is closed until after the departure, and the gatehouse will admit only ground crew.
    fighting: A fuel lorry comes across the apron with a gunman on its step. One stray shot would set it alight.
    sneaking: The control tower overlooks the whole apron. Only a slow train of trolleys ever crosses it.
