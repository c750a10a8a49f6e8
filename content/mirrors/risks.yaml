# Example risks for each Area of Expertise. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: hold-the-driver
    aoe: saturn
    text: Order the driver to wait while the sirens close in.
  - id: ministers-debt
    aoe: saturn
    era: cold-war
    text: Wake a minister at three to call in a wartime debt.
  - id: dock-strike
    aoe: saturn
    era: cold-war
    text: Get a dock gang to load one crate in mid-strike.
  - id: talk-down-the-clerk
    aoe: saturn
    text: Talk a frightened clerk across a minefield by radio.
  - id: three-doors
    aoe: saturn
    era: cold-war
    text: Send three squads through three doors on one whistle.
  - id: rally-the-passengers
    aoe: saturn
    text: Rally the ferry passengers to rush the wheelhouse.
  - id: flash-crowd
    aoe: saturn
    era: modern
    text: Fill the square with strangers by one group message.
  - id: abort-the-strike
    aoe: saturn
    era: modern
    text: Get a drone pilot to hold fire for one more minute.
  - id: four-feeds
    aoe: saturn
    era: modern
    text: Steer the team by earpiece as the cameras go dark.
  - id: borrowed-satellite
    aoe: saturn
    era: modern
    text: Call in a favour for six minutes of satellite time.
  - id: cymbal-crash
    aoe: mars
    text: Shoot the colonel on parade from among the bandsmen.
  - id: cable-car
    aoe: mars
    text: Knife the informer on a packed tram.
  - id: towpath-sentry
    aoe: mars
    text: Drown the towpath sentry before his relief arrives.
  - id: bankers-brandy
    aoe: mars
    era: cold-war
    text: Poison the banker’s brandy while he cuts your cigar.
  - id: coast-road
    aoe: mars
    text: Run the paymaster’s limousine off the coast road.
  - id: one-revolver
    aoe: mars
    era: cold-war
    text: Hold the stairs against five men with one revolver.
  - id: between-cameras
    aoe: mars
    era: modern
    text: Kill the courier in the gap between two cameras.
  - id: tower-shot
    aoe: mars
    era: modern
    text: Shoot from a crane into a glass lift as it climbs.
  - id: smart-car
    aoe: mars
    era: modern
    text: Send the broker’s self-driving car off the pier.
  - id: night-goggles
    aoe: mars
    era: modern
    text: Take on four men in night goggles with one flare.
  - id: visiting-surgeon
    aoe: mercury
    text: Pass as the surgeon with the patient on the table.
  - id: widows-letter
    aoe: mercury
    text: Swear to the widow that her husband is alive and talking.
  - id: false-confession
    aoe: mercury
    text: Confess to the wrong crime to get into the right cell.
  - id: baccarat-bluff
    aoe: mercury
    era: cold-war
    text: Stake a shipping line you do not own at baccarat.
  - id: frame-the-deputy
    aoe: mercury
    text: Convince your interrogator that his deputy is the mole.
  - id: propose-marriage
    aoe: mercury
    text: Propose to the envoy’s secretary under a false name.
  - id: help-desk
    aoe: mercury
    era: modern
    text: Talk the admiral out of his password as the help desk.
  - id: video-call
    aoe: mercury
    era: modern
    text: Chair a video call wearing the chairman’s face.
  - id: investor-pitch
    aoe: mercury
    era: modern
    text: Pitch a firm that does not exist to an arms dealer.
  - id: dating-profile
    aoe: mercury
    era: modern
    text: Meet the guard you have been courting online.
  - id: limpet-mine
    aoe: vulcan
    text: Defuse a limpet mine by touch in black water.
  - id: live-rail
    aoe: vulcan
    era: cold-war
    text: Splice into the hotline from beside a live rail.
  - id: casino-blackout
    aoe: vulcan
    text: Black out the casino and spare the hospital next door.
  - id: seaplane-fuel-line
    aoe: vulcan
    text: Mend the seaplane’s fuel line in mid-air.
  - id: recut-tape
    aoe: vulcan
    era: cold-war
    text: Recut the general’s taped speech into a surrender.
  - id: phantom-bombers
    aoe: vulcan
    era: cold-war
    text: Draw off the night fighters with a foil-hung balloon.
  - id: loop-the-feed
    aoe: vulcan
    era: modern
    text: Loop the lobby camera while the guard is watching it.
  - id: hijack-drone
    aoe: vulcan
    era: modern
    text: Take over their drone before it rounds the corner.
  - id: wiping-server
    aoe: vulcan
    era: modern
    text: Copy a server that has begun to wipe itself.
  - id: printed-thumb
    aoe: vulcan
    era: modern
    text: Fool the vault’s scanner with a printed thumb.
  - id: key-in-the-waltz
    aoe: pluto
    text: Lift the vault key from your partner during a waltz.
  - id: icy-ledge
    aoe: pluto
    text: Edge along an icy ledge to the ninth-floor code room.
  - id: under-the-train
    aoe: pluto
    era: cold-war
    text: Cross the frontier slung beneath a mail train.
  - id: sleeping-courier
    aoe: pluto
    text: Unchain the briefcase from a sleeping courier’s wrist.
  - id: cabinet-table
    aoe: pluto
    text: Lie under the table while the war cabinet sits.
  - id: fish-market-tail
    aoe: pluto
    text: Tail your old instructor through an empty fish market.
  - id: unlocked-phone
    aoe: pluto
    era: modern
    text: Lift a phone in the seconds before it locks.
  - id: thermal-lawn
    aoe: pluto
    era: modern
    text: Crawl past heat cameras under a wet blanket.
  - id: cooling-duct
    aoe: pluto
    era: modern
    text: Enter the data centre through its cooling duct.
  - id: tailgate
    aoe: pluto
    era: modern
    text: Slip through the badge gate in a director’s shadow.
