# Example risks for each Area of Expertise. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: hold-the-driver
    aoe: saturn
    text: Order the driver to wait while the sirens close in.
  - id: ministers-debt
    aoe: saturn
    text: Wake a minister at three to call in a wartime debt.
  - id: dock-strike
    aoe: saturn
    text: Get a dock gang to load one crate in mid-strike.
  - id: talk-down-the-clerk
    aoe: saturn
    text: Talk a frightened clerk across a minefield by radio.
  - id: three-doors
    aoe: saturn
    text: Send three squads through three doors on one whistle.
  - id: rally-the-passengers
    aoe: saturn
    text: Rally the ferry passengers to rush the wheelhouse.
  - id: cymbal-crash
    aoe: mars
    text: Shoot the colonel on parade from among the bandsmen.
  - id: cable-car
    aoe: mars
    text: Knife the informer on a packed San Francisco tram.
  - id: towpath-sentry
    aoe: mars
    text: Drown the towpath sentry before his relief arrives.
  - id: bankers-brandy
    aoe: mars
    text: Poison the banker’s brandy while he cuts your cigar.
  - id: coast-road
    aoe: mars
    text: Run the paymaster’s limousine off the coast road.
  - id: one-revolver
    aoe: mars
    text: Hold the stairs against five men with one revolver.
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
    text: Stake a shipping line you do not own at baccarat.
  - id: frame-the-deputy
    aoe: mercury
    text: Convince your interrogator that his deputy is the mole.
  - id: propose-marriage
    aoe: mercury
    text: Propose to the envoy’s secretary under a dead man’s name.
  - id: limpet-mine
    aoe: vulcan
    text: Defuse a limpet mine by touch in black water.
  - id: live-rail
    aoe: vulcan
    text: Splice into the hotline from beside a live rail.
  - id: casino-blackout
    aoe: vulcan
    text: Black out the casino and spare the hospital next door.
  - id: seaplane-fuel-line
    aoe: vulcan
    text: Mend the seaplane’s fuel line in mid-air.
  - id: recut-tape
    aoe: vulcan
    text: Recut the general’s taped speech into a surrender.
  - id: phantom-bombers
    aoe: vulcan
    text: Draw off the night fighters with a foil-hung balloon.
  - id: key-in-the-waltz
    aoe: pluto
    text: Lift the vault key from your partner during a waltz.
  - id: icy-ledge
    aoe: pluto
    text: Edge along an icy ledge to the ninth-floor code room.
  - id: under-the-train
    aoe: pluto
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
