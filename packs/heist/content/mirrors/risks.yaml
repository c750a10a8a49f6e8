# Example risks for thieves, three for each Area. The Areas keep their ids under their new names. Model-written.
format: 1
licence: CC0-1.0
remove: [all]
entries:
  - id: keep-them-digging
    aoe: saturn
    text: Keep the tunnellers digging as the water comes in.
  - id: old-cellmate
    aoe: saturn
    text: Borrow a crane from an old cellmate by midnight.
  - id: quarrel-over-shares
    aoe: saturn
    text: Settle a row over shares with the alarm ringing.
  - id: watchman-and-bell
    aoe: mars
    text: Fell the watchman before he reaches the bell.
  - id: ram-the-van
    aoe: mars
    text: Ram the wages van with a borrowed coal lorry.
  - id: rival-crew
    aoe: mars
    text: See off three rival thieves in a goods lift.
  - id: loss-adjuster
    aoe: mercury
    text: Call as the insurer and ask to be shown the weak spots.
  - id: real-is-fake
    aoe: mercury
    text: Persuade a duchess that her real pearls are paste.
  - id: helpful-constable
    aoe: mercury
    text: Talk a constable into helping you load the van.
  - id: time-lock
    aoe: vulcan
    text: Make a time lock believe that it is Monday.
  - id: burn-the-door
    aoe: vulcan
    text: Burn through a safe without scorching the notes.
  - id: stall-the-lift
    aoe: vulcan
    text: Stall the manager’s lift between two floors.
  - id: key-on-the-chain
    aoe: pluto
    text: Take the key from a jeweller’s watch chain as he bows.
  - id: dumb-waiter
    aoe: pluto
    text: Ride the dumb waiter past a kitchen full of guards.
  - id: sleeping-mastiff
    aoe: pluto
    text: Roll up a carpet with a mastiff asleep on the fringe.
